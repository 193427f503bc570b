function str_find(text,part,start)
 for i=start or 0,#text-#part do
  if sub(text,i+1,i+#part)==part then return i end
 end
 return -1
end

function str_count(text,part)
 local total,at=0,str_find(text,part)
 while at>=0 do
  total+=1
  at=str_find(text,part,at+max(#part,1))
 end
 return total
end

function str_replace(text,old,new)
 local result,i="",0
 while i<=#text do
  local is_hit=sub(text,i+1,i+#old)==old
  if is_hit then result..=new end
  if is_hit and old!="" then
   i+=#old
  else
   i+=1
   result..=sub(text,i,i)
  end
 end
 return result
end

function str_split(text,separator)
 local parts={}
 while true do
  local at=str_find(text,separator)
  if at<0 then break end
  add(parts,sub(text,1,at))
  text=sub(text,at+#separator+1)
 end
 add(parts,text)
 return parts
end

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

function str_lines(text)
 local lines=split(text,"\n",false)
 if lines[#lines]=="" then deli(lines) end
 return lines
end

function str_join(separator,parts)
 local text=""
 for _,part in inext,parts do
  text..=separator..part
 end
 return sub(text,#separator+1)
end

function str_repeat(part,times)
 local text=""
 for i=1,times do
  text..=part
 end
 return text
end

function str_slice(text,start,stop,step)
 return str_join("",slice(text,start,stop,step))
end

function str_lstrip(text,characters)
 while text!="" and str_find(characters,text[1])>=0 do
  text=sub(text,2)
 end
 return text
end

function str_rstrip(text,characters)
 while text!="" and str_find(characters,text[-1])>=0 do
  text=sub(text,1,-2)
 end
 return text
end

function shift_letters(text,first,last,shift)
 local result=""
 for character in all(text) do
  result..=character>=first and character<=last and chr(ord(character)+shift) or character
 end
 return result
end

function str_isdigit(text)
 for character in all(text) do
  if character<"0" or character>"9" then return false end
 end
 return text!=""
end

function str_isalpha(text)
 for character in all(text) do
  if ((ord(character)|32)-97)\26!=0 then return false end
 end
 return text!=""
end

function str_ljust(text,width,fill)
 while #text<width do
  text..=fill
 end
 return text
end

function str_rjust(text,width,fill)
 while #text<width do
  text=fill..text
 end
 return text
end

-- an odd space goes on the left when the width is odd
function str_center(text,width,fill)
 return str_ljust(str_rjust(text,(width+#text+width%2)\2,fill),width,fill)
end

function pad_around(text,width,fill)
 return str_ljust(str_rjust(text,(width+#text)\2,fill),width,fill)
end

function pad_after_sign(text,width,fill)
 local sign=text[1]
 if sign=="-" or sign=="+" then return sign..str_rjust(sub(text,2),max(width)-1,fill) end
 return str_rjust(text,width,fill)
end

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
