--- `int` of a float that may be negative
function truncate(x)
 return x<0 and ceil(x) or flr(x)
end

--- `%` by a number that may be negative
-- the console's own % is never negative
function signed_mod(a,b)
 a%=b
 return b<0 and a>0 and a+b or a
end

--- `round`
-- a tie goes to the even neighbour
function round(x)
 return flr(x+.5)-tonum(x%2==.5)
end

--- `round` with places
function round_to(x,places)
 local scale=10^places
 return places==0 and round(x) or flr(x)+round(x%1*scale)/scale
end

--- `round` to tens or more
function round_whole(x,scale)
 local rest=x%scale
 return x-rest+((rest*2>scale or rest*2==scale and x%(scale*2)>scale) and scale or 0)
end

--- `round` with computed places
-- a number has fewer than five places
function round_any(x,places)
 return places>4 and x or places<0 and round_whole(x,10^-places) or round_to(x,places)
end

--- `**` on a float
-- ^ is not exact on fractions. Dividing lets a small result fade to 0, where its inverse would overflow
function power(x,exponent)
 local result=1
 for i=1,abs(exponent) do
  result=exponent<0 and result/x or result*x
 end
 return result
end

--- `**` with a fraction
-- each binary digit of the exponent's fraction stands for a further square root
function fractional_power(x,exponent)
 local result,digits=power(x,exponent),abs(exponent)%1
 while digits>0 do
  x=sqrt(x)
  digits*=2
  result=digits<1 and result or exponent<0 and result/x or result*x
  digits%=1
 end
 return result
end

--- adds to a number that may be infinite
-- infinity is the largest number
function unbounded_sum(a,b)
 return abs(a)==0x7fff.ffff and a or abs(b)==0x7fff.ffff and b or a+b
end
