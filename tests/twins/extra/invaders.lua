-- invaders
-- shoot the marching rows before they land, and hide behind the bunkers

function _init()
 srand(7)
 best=0
 new_game()
end

function new_game()
 px,wave,bombs,bunkers,score,lives,shot,lost=64,0,{},split"3,3,3",0,3
 new_fleet()
end

function new_fleet()
 fleet,dir,timer={},4,0
 for row,c in ipairs(split"14,12,9") do
  for x=20,90,14 do
   add(fleet,{x=x,y=6+wave*4+row*10,c=c,pts=40-row*10})
  end
 end
end

function absorbed(s)
 for i,hp in ipairs(bunkers) do
  if hp>0 and abs(s.x+16-i*40)<8 and s.y>=102 and s.y<108 then
   bunkers[i]-=1
   return true
  end
 end
end

function _update()
 if lost then
  if (btnp(❎)) new_game()
  return
 end
 px=mid(6,px+2*(tonum(btn(➡️))-tonum(btn(⬅️))),121)
 if shot then
  shot.y-=5
  for e in all(fleet) do
   if abs(shot.x-e.x)<=4 and abs(shot.y-e.y)<=4 then
    score+=del(fleet,e).pts
    shot.y=-1
    break
   end
  end
  if (shot.y<0 or absorbed(shot)) shot=nil
 elseif btn(🅾️) then
  shot={x=px,y=118}
 end
 for b in all(bombs) do
  b.y+=2
  if abs(b.x-px)<6 and b.y>=118 then
   lives-=1
   del(bombs,b)
  elseif b.y>=124 or absorbed(b) then
   del(bombs,b)
  end
 end
 if #fleet==0 then
  wave+=1
  new_fleet()
 end
 timer+=1
 if timer>#fleet\4 then
  timer=0
  local edge
  for e in all(fleet) do
   if (e.x+dir<6 or e.x+dir>121) edge=true
  end
  if (edge) dir*=-1
  for e in all(fleet) do
   if edge then e.y+=6 else e.x+=dir end
   if (e.y>=102) lost=true
  end
  if rnd()<.25 then
   local e=fleet[flr(rnd(#fleet))+1]
   add(bombs,{x=e.x,y=e.y})
  end
 end
 if (lives<=0) lost=true
 best=max(best,score)
end

function draw_shot(s,c)
 line(s.x,s.y,s.x,s.y+2,c)
end

function pad(n)
 return sub("000"..n,-4)
end

function _draw()
 cls()
 for e in all(fleet) do
  rectfill(e.x-4,e.y-2,e.x+4,e.y+2,e.c)
 end
 for i,hp in ipairs(bunkers) do
  if (hp>0) rectfill(i*40-23,108-hp*2,i*40-9,107,11)
 end
 rectfill(px-5,118,px+5,121,7)
 if (shot) draw_shot(shot,10)
 for b in all(bombs) do
  draw_shot(b,8)
 end
 print(pad(score).."  hi "..pad(best).."  lives "..lives,1,1,7)
 if (lost) print("game over",46,60,8)
end
