-- mines
-- open every safe square, and flag the ones you do not trust

function _init()
 srand(7)
 new_game()
end

function new_game()
 mines,flags,opened,cx,cy,frames,unflagged,safe,ending={},{},{},6,5,0,12,108
end

function around(x,y,f)
 for j=max(y-1),min(y+1,9) do
  for i=max(x-1),min(x+1,11) do
   f(i,j)
  end
 end
end

function flag(k,on)
 unflagged+=tonum(flags[k]==true)-tonum(on)
 flags[k]=on
end

function flood(x,y)
 local k,n=x+y*12,0
 if (opened[k]) return
 around(x,y,function(i,j)
  if (mines[i+j*12]) n+=1
 end)
 opened[k]=n
 safe-=1
 flag(k,false)
 if (n==0) around(x,y,flood)
end

function _update()
 if ending then
  if (btnp(❎)) new_game()
  return
 end
 frames+=1
 if (btnp(⬅️)) cx=max(cx-1)
 if (btnp(➡️)) cx=min(cx+1,11)
 if (btnp(⬆️)) cy=max(cy-1)
 if (btnp(⬇️)) cy=min(cy+1,9)
 local k=cx+cy*12
 if btnp(🅾️) then
  flag(k,not (flags[k] or opened[k]))
 elseif btnp(❎) and not flags[k] then
  if safe==108 then
   for i=1,12 do
    repeat
     m=flr(rnd(12))+flr(rnd(10))*12
    until m!=k and not mines[m]
    mines[m]=true
   end
  end
  if mines[k] then
   ending="boom!"
  else
   flood(cx,cy)
   if (safe==0) ending="you win!"
  end
 end
end

function _draw()
 cls()
 for k=0,119 do
  local x,y,n=4+k%12*10,20+k\12*10,opened[k]
  rectfill(x,y,x+8,y+8,n and 5 or 6)
  if (n and n>0) print(n,x+3,y+2,split"12,11,8,2,4,3,1,0"[n])
  if (flags[k]) print("f",x+3,y+2,8)
  if (ending=="boom!" and mines[k]) circfill(x+4,y+4,2,0)
  if (k==cx+cy*12) rect(x-1,y-1,x+9,y+9,10)
 end
 print("mines "..unflagged,4,8,7)
 print(ending or "good luck",50,8,10)
 print(frames\1800 ..":"..sub("0"..frames\30%60,-2),106,8,7)
end
