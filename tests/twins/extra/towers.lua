-- towers
-- build beside the road, and stop the creeps before they reach its end

road_x,road_y=split"4,100,100,28,28",split"28,28,68,68,124"
-- name,cost,reach,damage,reload,colour
designs={split"arrow,10,28,1,6,6",split"cannon,25,20,5,20,0"}

function _init()
 srand(7)
 new_game()
end

function new_game()
 towers,creeps,cx,cy,choice,gold,lives,frame={},{},unpack(split"60,44,1,40,5,0")
end

function axis(b)
 return 8*(tonum(btnp(b+1))-tonum(btnp(b)))
end

function build()
 local _,cost,reach,dmg,wait,c=unpack(designs[choice])
 for t in all(towers) do
  if (t.x==cx and t.y==cy) return
 end
 if gold>=cost then
  gold-=cost
  add(towers,{x=cx,y=cy,reach=reach,dmg=dmg,wait=wait,c=c,cool=0})
 end
end

function _update()
 if lives<=0 then
  if (btnp(🅾️)) new_game()
  return
 end
 cx,cy=mid(4,cx+axis(0),124),mid(12,cy+axis(2),124)
 if (btnp(❎)) choice=3-choice
 if (btnp(🅾️)) build()
 frame+=1
 if (frame%16==0) add(creeps,{x=4,y=28,hp=3+frame\40,leg=2})
 for t in all(towers) do
  t.cool-=1
  local best
  for c in all(creeps) do
   if (t.cool<=0 and abs(c.x-t.x)+abs(c.y-t.y)<=t.reach and (not best or c.hp<best.hp)) best=c
  end
  t.target=best
  if best then
   best.hp-=t.dmg
   t.cool=t.wait
  end
 end
 for c in all(creeps) do
  local dx,dy=road_x[c.leg]-c.x,road_y[c.leg]-c.y
  c.x+=mid(-2,dx,2)
  c.y+=mid(-2,dy,2)
  if (dx==0 and dy==0) c.leg+=1
  if c.hp<=0 then
   gold+=4
   del(creeps,c)
  elseif c.leg==6 then
   lives-=1
   del(creeps,c)
  end
 end
end

function _draw()
 cls(3)
 for i=1,4 do
  local x0,y0,x1,y1=road_x[i],road_y[i],road_x[i+1],road_y[i+1]
  rectfill(min(x0,x1)-4,min(y0,y1)-4,max(x0,x1)+3,max(y0,y1)+3,4)
 end
 for t in all(towers) do
  rectfill(t.x-3,t.y-3,t.x+3,t.y+3,t.c)
  if (t.target) line(t.x,t.y,t.target.x,t.target.y,10)
 end
 for c in all(creeps) do
  circfill(c.x,c.y,1+min(c.hp\2,2),8)
 end
 rect(cx-4,cy-4,cx+4,cy+4,7)
 local name,cost=unpack(designs[choice])
 print(name.." $"..cost.."  gold "..gold.."  lives "..lives,1,1,7)
 if (lives<=0) print("overrun!",48,90,8)
end
