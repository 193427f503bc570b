-- rally
-- two laps against three rivals; metres and turns

-- things are their own _ENV and fall back on the globals
g,__index=_ENV,_ENV

function make(list,t)
 return add(list,setmetatable(t,g))
end

function len(x,y)
 return sqrt(x*x+y*y)
end

function ahead(_ENV,d)
 return x+cos(a)*d,y+sin(a)*d
end

-- d metres along, and side metres to the left
function beside(_ENV,d,side)
 local x,y=ahead(_ENV,d)
 return x+cos(a+.25)*side,y+sin(a+.25)*side
end

function along(_ENV,o)
 return (o.x-x)*cos(a)+(o.y-y)*sin(a)
end

function turn_to(_ENV,tx,ty)
 return (atan2(tx-x,ty-y)-a+.5)%1-.5
end

function disc(r,c,x,y)
 circfill(x*4,y*4,r,c)
end

function stroke(c,x,y,x2,y2)
 line(x*4,y*4,x2*4,y2*4,c)
end

function shadowed(s,x,y,c)
 ?s,x,y+1,0
 ?s,x,y,c or 7
end

function lap_time(n)
 return n\30 .."."..sub(100+n%30*100\30,2)
end

track,trees,ordinals={},{},split"1st,2nd,3rd,4th"
corners=split"18,6,36,6,44,14,42,24,32,28,24,24,14,28,5,22,6,10,18,6"
for i=1,17,2 do
 local x,y,x2,y2=unpack(corners,i)
 make(track,{x=x,y=y,x2=x2,y2=y2,length=len(x2-x,y2-y),a=atan2(x2-x,y2-y)})
end
for t in all(split"16 16,26 14,34 17,49 8,24 32,0 6,49 26") do
 add(trees,split(t," "))
end

function puff(c,n,x,y)
 for i=1,n do
  make(puffs,{x=x,y=y,a=rnd(),c=c,life=8})
 end
end

function announce(s)
 banner,banner_until=s,clock+20
end

function new_race()
 cars,props,puffs,skids,clock={},{},{},{},-18
 for i,row in inext,split("viper,11,.1,.3,-1,8|comet,12,.105,.25,1,9|wasp,10,.095,.4,0,7|you,8,.115,.3,0,8","|") do
  local _ENV=make(cars,{place=i})
  name,c,power,grip,lane,look,vx,vy,a,checks,boost,spin,total=unpack(split(row..",0,0,0,0,0,0,0"))
  x,y=beside(track[1],8-i*2,1.5-i%2*3)
  g.player,g.camx,g.camy=_ENV,x,y
 end
 for i=2,7,5 do
  for lane=-2.5,2.5,2.5 do
   drop("crate",beside(track[i],6,lane))
  end
 end
end

function drop(kind,x,y)
 return make(props,{kind=kind,x=x,y=y,timer=0})
end

function _init()
 srand(3)
 new_race()
end

function bounce(_ENV,ox,oy,other)
 local overlap=2-len(x-ox,y-oy)
 if overlap>0 then
  local a=atan2(x-ox,y-oy)
  local px,py=cos(a)*(overlap/2),sin(a)*(overlap/2)
  shove(_ENV,px,py)
  if (other) shove(other,-px,-py)
  puff(7,1,ox,oy)
 end
end

function shove(_ENV,px,py)
 x+=px
 y+=py
 vx+=px
 vy+=py
end

function drive(_ENV,seg)
 local steer,gas,use=tonum(btn(⬅️))-tonum(btn(➡️)),btn(🅾️) and 1 or btn(⬇️) and -.5 or 0,btnp(❎)
 if _ENV!=player or robot then
  local d=along(seg,_ENV)+look
  if d>seg.length then
   d-=seg.length
   seg=track[(checks+1)%9+1]
  end
  local turn=turn_to(_ENV,beside(seg,d,lane))
  steer,gas,use=mid(turn*16,-1,1),abs(turn)<.15 and 1 or .5,item=="boost" and abs(turn)<.03 or item=="oil" and place<4 or item=="rocket" and place>1
 end
 a+=steer*.025
 gas*=power
 if boost>0 then
  boost-=1
  gas*=2
  puff(10,1,ahead(_ENV,-1))
 end
 vx+=cos(a)*gas
 vy+=sin(a)*gas

 -- the tyres take away part of any sideways slide
 local sx,sy=cos(a+.25),sin(a+.25)
 local slide=vx*sx+vy*sy
 vx-=sx*(slide*grip)
 vy-=sy*(slide*grip)
 if abs(slide)>.3 then
  add(skids,{1,x,y,x+vx,y+vy})
  if (#skids>40) deli(skids,1)
 end

 if use then
  if (item=="boost") boost=12
  if (item=="oil") drop(item,ahead(_ENV,-3))
  if item=="rocket" then
   local r=drop(item,ahead(_ENV,3))
   r.a=a
   for o in all(cars) do
    if (o.place==place-1) r.target=o
   end
  end
  item=nil
 end
end

function update_car(_ENV)
 local seg,drag=track[checks%9+1],.8
 if spin>0 then
  spin-=1
  a+=.125
 else
  drive(_ENV,seg)
 end
 for s in all(track) do
  local px,py=ahead(s,mid(along(s,_ENV),s.length))
  if (len(x-px,y-py)<4) drag=.92 break
 end
 if (drag==.8) puff(4,1,x,y)
 vx*=drag
 vy*=drag
 x+=vx
 y+=vy
 for t in all(trees) do
  bounce(_ENV,unpack(t))
 end

 robot=done
 if along(seg,_ENV)>=seg.length then
  checks+=1
  if checks%9==0 and not done then
   local lap=clock-total
   total,best,done=clock,min(lap,best or lap),best
   if (_ENV==player) announce("lap "..lap_time(lap))
  end
 end
end

function update_prop(_ENV)
 timer-=1
 if kind=="rocket" then
  if (target) a+=mid(turn_to(_ENV,target.x,target.y),-.04,.04)
  puff(6,1,x,y)
  x,y=ahead(_ENV,1.75)
  if (timer==-25) del(props,_ENV)
 end
 for car in all(cars) do
  if timer<0 and len(car.x-x,car.y-y)<(a and 2 or 1.5) then
   if kind=="crate" then
    timer=40
    puff(15,3,x,y)
    car.item=car.item or rnd(split"boost,oil,rocket")
   else
    car.spin,car.boost=8,0
    puff(9,5,car.x,car.y)
    del(props,_ENV)
   end
   return
  end
 end
end

function progress(_ENV)
 return done and 10000-total or checks*100+along(track[checks%9+1],_ENV)
end

function _update()
 if (player.done and btnp(❎)) new_race()
 clock+=1
 if (clock==0) announce"go!"
 if clock>0 then
  foreach(cars,update_car)
  for i,car in inext,cars do
   for j,o in inext,cars,i do
    bounce(car,o.x,o.y,o)
   end
  end
  foreach(props,update_prop)
  for _ENV in all(puffs) do
   x,y=ahead(_ENV,.25)
   life-=1
   if (life==0) del(puffs,_ENV)
  end
  for car in all(cars) do
   car.place=1
   for o in all(cars) do
    if (progress(o)>progress(car)) car.place+=1
   end
  end
 end
 local x,y=ahead(player,6)
 camx+=(x-camx)*.25
 camy+=(y-camy)*.25
end

function draw_road(r,c)
 for s in all(track) do
  for d=0,s.length,2 do
   disc(r,c,ahead(s,d))
  end
 end
end

function _draw()
 cls(3)
 camera(camx*4-64,camy*4-64)
 draw_road(18,15)
 draw_road(16,5)
 for s in all(track) do
  local x,y=ahead(s,3)
  stroke(6,x,y,ahead(s,6))
 end
 for y=8,38,2 do
  for x=72,74,2 do
   rectfill(x,y,x+1,y+1,(x+y)%4*3.5)
  end
 end
 for s in all(skids) do
  stroke(unpack(s))
 end

 for _ENV in all(props) do
  if a then
   stroke(7,x,y,ahead(_ENV,-1))
   disc(1,8,x,y)
  elseif kind=="oil" then
   disc(4,0,x,y)
   disc(1,1,x+.25,y-.25)
  elseif timer<=0 then
   local x,y=x*4,y*4
   rectfill(x-3,y-3,x+3,y+3,9)
   ?"?",x-1,y-2,7
  end
 end
 for _ENV in all(puffs) do
  disc(life\3,c,x,y)
 end
 for _ENV in all(cars) do
  for d=-.75,.75,1.5 do
   local x,y=beside(_ENV,d,-.75)
   stroke(0,x,y,beside(_ENV,d,.75))
  end
  for d=-.5,.5,.5 do
   disc(2,c,ahead(_ENV,d))
  end
  disc(1,7,ahead(_ENV,.25))
 end
 for t in all(trees) do
  local x,y=unpack(t)
  disc(6,1,x+.5,y+.5)
  disc(6,11,x,y)
 end

 camera(-100,-108)
 for _ENV in all(track) do
  line(x/2,y/2,x2/2,y2/2,7)
 end
 for _ENV in all(cars) do
  circfill(x/2,y/2,1,c)
 end
 camera()

 local _ENV=player
 if clock<0 then
  rectfill(46,24,82,36,0)
  for i=0,2 do
   circfill(53+i*11,30,4,clock+18>i*6 and 8 or 2)
  end
 elseif done then
  rectfill(14,34,113,92,1)
  rect(14,34,113,92,7)
  shadowed(place==1 and "you win!" or "race over",20,38,10)
  for _ENV in all(cars) do
   local y=40+place*8
   shadowed(ordinals[place].." "..name,20,y,c)
   if (done) shadowed(lap_time(total).." ("..lap_time(best)..")",64,y)
  end
  shadowed("❎ to race again",20,83,6)
 else
  shadowed(ordinals[place].."  lap "..checks\9+1 .."/2",2,2)
  shadowed(lap_time(clock),108,2)
  if (item) shadowed("❎ "..item,2,10,10)
  local speed=len(vx,vy)
  circfill(14,124,12,0)
  line(14,124,14+cos(.5-speed/4)*10,124+sin(.5-speed/4)*10,8)
  shadowed(speed*108\1 .."kph",29,120)
  if (clock<banner_until) shadowed(banner,64-#banner*2,30,10)
 end
end
