--- `*` on two ints of 32 bits
-- the product of the two numbers' bits, taken as whole numbers
function long_times(a,b)
 return a*(b<<16)+(a*flr(b+.5)<<16)
end

--- `**` with a result of 32 bits
function long_power(base,exponent)
 local result=0x.0001
 for i=1,exponent do
  result*=base
 end
 return result
end

--- `int` of a product of 32 bits
-- * rounds down, and int() toward zero
function long_scaled(a,b)
 return a*b<0 and -(-a*b) or a*b
end

--- `//` on an int of 32 bits
-- by a plain number. / rounds toward zero, and the complement turns that into down
function long_divided(a,b)
 if b<0 then a,b=-a,-b end
 return a<0 and ~(~a/b) or a/b
end

--- `round` with a result of 32 bits
-- a tie goes to the even neighbour
function long_round(whole,fraction)
 return whole+((fraction>.5 or fraction==.5 and whole&0x.0001>0) and 0x.0001 or 0)
end

--- `round` of a product of 32 bits
function long_round_product(a,b)
 return long_round(a*b,long_times(a,b)%1)
end

--- `round` of a quotient of 32 bits
function long_round_quotient(a,b)
 return long_round(long_divided(a,b),signed_mod(a,b>>16)/(b>>16))
end

--- the square root of an int of 32 bits
-- a large one's root is good to a 256th
function long_sqrt(a)
 return a<.5 and sqrt(a<<16) or sqrt(a)<<8
end

--- a random int of 32 bits
-- a short range draws as it does for plain ints
function long_random(limit)
 return limit<.5 and flr(rnd(limit<<16))>>16 or rnd(limit)
end

--- `//` on two ints of 32 bits
-- by another wide int, a bit at a time
function long_quotient(a,b)
 if b<0 then a,b=-a,-b end
 if a<0 then return ~long_quotient(~a,b) end
 local quotient=0
 for i=30,0,-1 do
  if a>>i>=b then
   a-=b<<i
   quotient+=0x.0001<<i
  end
 end
 return quotient
end

--- formats an int of 32 bits in base 2, 8 or 16
-- works below zero, where the least value fits
function long_base_text(n,digits,prefix)
 local sign,text=n<0 and "-" or "",""
 if n>0 then n=-n end
 repeat
  local digit=-n%(#digits>>16)
  text,n=digits[(digit<<16)+1]..text,n/#digits
 until n==0
 return sign..prefix..text
end

--- `int` of text with a base, in 32 bits
function long_digits(text,base)
 local total,sign=0,1
 for character in all(text) do
  local code=ord(character)
  local digit=code>64 and (code|32)-87 or code-48
  if code==45 then sign=-1 end
  if digit>=0 and digit<base then total=total*base+(digit>>16) end
 end
 return total*sign
end

--- formats an int of 32 bits with commas
function grouped_digits(text)
 return #text>3 and text[-4]!="-" and grouped_digits(sub(text,1,-4))..","..sub(text,-3) or text
end

--- pads an int of 32 bits with zeros
function zero_padded_text(text,zeros)
 zeros=sub(zeros,#text+1)
 return text[1]=="-" and "-"..zeros..sub(text,2) or zeros..text
end
