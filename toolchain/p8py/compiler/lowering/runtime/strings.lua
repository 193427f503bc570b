--- `str.find`, and `in` on a string
function str_find(text,part,start)
 for i=start or 0,#text-#part do
  if sub(text,i+1,i+#part)==part then return i end
 end
 return -1
end

--- `str.rfind`
function str_rfind(text,part,start)
 for i=#text-#part,start or 0,-1 do
  if sub(text,i+1,i+#part)==part then return i end
 end
 return -1
end

--- `str.count`
function str_count(text,part,start)
 local total,at=0,str_find(text,part,start)
 while at>=0 do
  total+=1
  at=str_find(text,part,at+max(#part,1))
 end
 return total
end

--- `str.split`
function str_split(text,separator,times)
 local parts,from={},0
 while #parts!=times do
  local at=str_find(text,separator,from)
  if at<0 then break end
  add(parts,sub(text,from+1,at))
  from=at+#separator
 end
 add(parts,sub(text,from+1))
 return parts
end

--- `str.split` at spaces
function str_words(text)
 local words,word={},""
 for character in all(text.." ") do
  if character!=" " and character!="\n" and character!="\t" and character!="\r" then
   word..=character
  elseif word!="" then
   add(words,word)
   word=""
  end
 end
 return words
end

--- `str.splitlines`
function str_lines(text)
 local lines=split(text,"\n",false)
 if lines[#lines]=="" then deli(lines) end
 return lines
end

--- `str.replace` with a count
-- here and in the next two, a negative number of times is no limit
function str_replace_some(text,old,new,times)
 local result,from,at="",0,str_find(text,old)
 while at>=0 and times!=0 do
  result..=sub(text,from+1,at)..new
  from=at+#old
  at,times=str_find(text,old,max(from,at+1)),max(times,-1)-1
 end
 return result..sub(text,from+1)
end

--- `str.rsplit`
function str_rsplit(text,separator,times)
 local parts={}
 while #parts!=times do
  local at=str_rfind(text,separator)
  if at<0 then break end
  add(parts,sub(text,at+#separator+1),1)
  text=sub(text,1,at)
 end
 add(parts,text,1)
 return parts
end

--- `str.split` at spaces, with a limit
function str_some_words(text,times)
 local words=str_words(text)
 for i,word in inext,words do
  text=sub(text,str_find(text,word)+1)
  if i-1==times then
   words[i]=text
   return {unpack(words,1,i)}
  end
  text=sub(text,#word+1)
 end
 return words
end

--- `str.partition`
function str_partition(text,separator)
 local at=str_find(text,separator)
 return at<0 and {text,"",""} or {sub(text,1,at),separator,sub(text,at+#separator+1)}
end

--- `str.rpartition`
function str_rpartition(text,separator)
 local at=str_rfind(text,separator)
 return at<0 and {"","",text} or {sub(text,1,at),separator,sub(text,at+#separator+1)}
end

--- `str.removesuffix`
function str_removesuffix(text,part)
 return sub(text,#text-#part+1)==part and sub(text,1,#text-#part) or text
end

--- `str.join`
function str_join(separator,parts)
 local text=""
 for _,part in inext,parts do
  text..=separator..part
 end
 return sub(text,#separator+1)
end

--- a string's slice with a step
function str_slice(text,start,stop,step)
 return str_join("",slice(text,start,stop,step))
end

--- `int` of text, under a handler
-- nil for what tonum reads and Python's int does not, such as "1.5", "1e3" and "0x10"
function parse_int(text)
 for character in all(text) do
  if character>"9" or character=="." then return end
 end
 return tonum(text)
end

--- `float` of text, under a handler
function parse_float(text)
 for character in all(text) do
  if count({"x","X","b","B"},character)>0 then return end
 end
 return tonum(text)
end

--- `int` of text with a base
-- anything else, such as a space or the x of 0x, is skipped
function parse_digits(text,base)
 local total,sign=0,1
 for character in all(text) do
  local code=ord(character)
  local digit=code>64 and (code|32)-87 or code-48
  if code==45 then sign=-1 end
  if digit>=0 and digit<base then total=total*base+digit end
 end
 return total*sign
end

--- formats a number with commas
function grouped_text(n)
 local text=tostr(n)
 return (n>999 or n<-999) and sub(text,1,-4)..","..sub(text,-3) or text
end

--- pads a number that may be negative with zeros
function zero_padded(x,zeros)
 zeros=sub(zeros,#tostr(x))
 return x<0 and "-"..zeros..sub(tostr(x),2) or zeros..x
end

--- formats a number with places
-- for 1 to 4 places, where the digits fit in a number. 32768 wraps, so its sign is cut off
function short_fixed_text(x,scale)
 local digits=round(abs(x)%1*scale)
 local whole=abs(x)\1+digits\scale
 return (x<0 and "-" or "")..sub(tostr(whole),whole<0 and 2 or 1).."."..sub(tostr(scale+digits),2)
end

--- formats a number with places
-- exact, and a tie goes to the even digit. 32768 wraps, so its sign is cut off
function fixed_text(x,places)
 local sign,text=x<0 and "-" or "",""
 if x<0 then x=-x end
 local digits={x\1}
 for i=1,places do
  x=x%1*10
  add(digits,x\1)
 end
 local carry=x%1>.5 or x%1==.5 and x%2>1
 for i=1,places do
  local digit=deli(digits)+tonum(carry)
  carry,text=digit>9,digit%10 ..text
 end
 x=digits[1]+tonum(carry)
 return sign..sub(tostr(x),x<0 and 2 or 1)..(places>0 and "." or "")..text
end

--- formats a number in base 2, 8 or 16
-- works below zero, where -32768 fits
function base_text(n,digits,prefix)
 local sign,text=n<0 and "-" or "",""
 if n>0 then n=-n end
 repeat
  local digit=-n%#digits
  text,n=digits[digit+1]..text,(n+digit)\#digits
 until n==0
 return sign..prefix..text
end
