-- asteroids
-- turn, thrust and shoot the rocks into ever smaller pieces

function _init()
 srand(7)
 new_game()
end

function new_game()
 rocks,shots,score,lives,wave={},{},0,3,0
 spawn()
end

function spawn()
 ship,angle,shield=body(64,64,0,0),.25,30
end

-- n is a rock's radius or a shot's life
function body(x,y,a,speed,n)
 return {x=x,y=y,dx=cos(a)*speed,dy=sin(a)*speed,n=n}
end

function add_rock(x,y,r)
 add(rocks,body(x,y,rnd(),6/r,r))
end

function move(o)
 o.x,o.y=(o.x+o.dx)%128,(o.y+o.dy)%128
end

function rock_at(o)
 for r in all(rocks) do
  local dx,dy=r.x-o.x,r.y-o.y
  if (dx*dx+dy*dy<r.n^2) return r
 end
end

function _update()
 if lives==0 then
  if (btnp(❎)) new_game()
  return
 end
 if #rocks==0 then
  wave+=1
  for i=-1,wave do
   add_rock(rnd(128),0,12)
  end
 end
 if (btn(⬅️)) angle+=.03125
 if (btn(➡️)) angle-=.03125
 if btn(⬆️) then
  ship.dx+=cos(angle)*.125
  ship.dy+=sin(angle)*.125
 end
 ship.dx*=.96875
 ship.dy*=.96875
 shield=max(shield-1)
 if (btnp(🅾️)) add(shots,body(ship.x,ship.y,angle,3,24))
 move(ship)
 foreach(rocks,move)
 for s in all(shots) do
  move(s)
  s.n-=1
  local r=rock_at(s)
  if r then
   del(rocks,r)
   score+=({[12]=20,[6]=50,[3]=100})[r.n]
   if r.n>3 then
    for i=1,2 do
     add_rock(r.x,r.y,r.n/2)
    end
   end
  end
  if (r or s.n==0) del(shots,s)
 end
 if shield==0 and rock_at(ship) then
  lives-=1
  spawn()
 end
end

function corner(a)
 return ship.x+cos(angle+a)*5,ship.y+sin(angle+a)*5
end

function _draw()
 cls()
 for r in all(rocks) do
  circ(r.x,r.y,r.n,6)
 end
 for s in all(shots) do
  pset(s.x,s.y,10)
 end
 if lives>0 then
  color(shield>0 and 8 or 7)
  line()
  for a in all(split"0,.375,.625,0") do
   line(corner(a))
  end
 else
  print("game over",46,60,8)
 end
 print("wave "..wave.."  score "..score,1,1,7)
 print(sub("♥♥♥",1,lives),102,1,8)
end
