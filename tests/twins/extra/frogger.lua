-- frogger
-- hop over the road, ride the logs, and fill every lily pad

function _init()
 srand(7)
 lanes={}
 for spec in all(split("1,.5,32,4|2,-.75,30,4|3,1,32,4|5,-1.5,12,2|6,1,20,2|7,-.5,12,4","|")) do
  local row,speed,len,n=unpack(split(spec))
  local xs={}
  for x=0,159,160/n do
   add(xs,x)
  end
  add(lanes,{row=row,speed=speed,len=len,xs=xs})
 end
 new_game()
 spawn()
end

function new_game()
 filled,home,lives,ending={},0,3
end

function spawn()
 fx,frow,left=64,8,200
end

function _update()
 for l in all(lanes) do
  for i,x in ipairs(l.xs) do
   l.xs[i]=(x+l.speed)%160
  end
 end
 if ending then
  if (btnp(❎)) new_game()
  return
 end
 if (btnp(⬅️)) fx-=12
 if (btnp(➡️)) fx+=12
 if (btnp(⬆️)) frow-=1
 if (btnp(⬇️)) frow=min(frow+1,8)
 left-=1
 local safe=frow>3
 for l in all(lanes) do
  if l.row==frow then
   if (frow<4) fx+=l.speed
   for x in all(l.xs) do
    if (x-l.len<=fx and fx<=x) safe=frow<4
   end
  end
 end
 for pad=16,112,48 do
  if frow==0 and abs(fx-pad)<10 and not filled[pad] then
   filled[pad],safe=true,true
   home+=1
  end
 end
 if not safe or left==0 or fx<0 or fx>=128 then
  lives-=1
  spawn()
 elseif frow==0 then
  spawn()
 end
 ending=lives==0 and "game over" or home==3 and "all home!"
end

function _draw()
 cls(3)
 for l in all(lanes) do
  local y,river=l.row*12+10,l.row<4
  rectfill(0,y,127,y+11,river and 1 or 5)
  for x in all(l.xs) do
   rectfill(x-l.len,y+2,x,y+9,river and 4 or 8)
  end
 end
 for pad=16,112,48 do
  circfill(pad,15,5,filled[pad] and 11 or 1)
 end
 circfill(fx,frow*12+15,4,11)
 -- a tie goes to the even second
 print("lives "..lives.."  time "..(left+15)\30-tonum(left%60==15),2,2,7)
 if (ending) print(ending,46,61,7)
end
