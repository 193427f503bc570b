-- rescue
-- shoot the landers, catch the colonists, and set them back on the ground

-- things are their own _ENV and fall back
-- on the globals, which they write through g
g,__index=_ENV,_ENV
ramps={split"7,10,9,8,2",split"7,12,12,13,1",split"7,11,11,3,1"}

function class(base,props)
 local k={}
 k.__index=k
 for p in all(split(props)) do
  local name,v=unpack(split(p,"="))
  k[name]=v
 end
 return setmetatable(k,base)
end

function spawn(kind,x,y,dx,dy)
 return add(kind.effect and effects or things,setmetatable({x=x,y=y,dx=dx,dy=dy},kind))
end

function wrapped(dx)
 return (dx+128)%256-128
end

function screen_x(x)
 return 64+wrapped(x-view)
end

function announce(s)
 message,message_t=s,20
end

function offset(_ENV,o)
 return wrapped(o.x-x),o.y-y
end

function touches(a,b)
 local dx,dy=offset(a,b)
 return max(abs(dx),abs(dy))<a.r+b.r and not b.dead
end

function explode(_ENV,n)
 dead=true
 for i=1,n or 10 do
  local a,speed=rnd(),1+rnd()*3
  spawn(spark,x,y,cos(a)*speed,sin(a)*speed).ramp=ramp
 end
end

function award(n,o)
 if ((score+n)\500>score\500) bombs+=1
 score+=n
 best=max(best,score)
 spawn(label,o.x,o.y).text=n
end

function destroy(_ENV)
 explode(_ENV)
 g.combo+=1
 g.combo_t=30
 award(points*combo,_ENV)
 for i=1,brood do
  spawn(swarmer,x,y,rnd()*4-2,rnd()*2-1)
 end
end

function chase(_ENV,push,top)
 local ox,oy=offset(_ENV,hero)
 dx,dy=mid(-top,dx+sgn(ox)*push,top),mid(-1,dy+sgn(oy)*push,1)
end

function shoot(_ENV,reload)
 local ox,oy=offset(_ENV,hero)
 if (age%reload==0 and abs(ox)<64) spawn(bullet,x,y,ox/24,oy/24)
end

thing=class(g,"dx=0,dy=0,age=0,r=4,c=7,ramp=1,brood=0")
thing.think=max

function thing.draw(_ENV,x)
 circfill(x,y,r,c)
end

spark,label=class(thing,"effect=1"),class(thing,"effect=1")

function spark.think(_ENV)
 x+=dx
 y+=dy
 dx*=.875
 dy=dy*.875+.0625
end

function spark.draw(_ENV,x)
 line(x,y,x-dx,y-dy,ramps[ramp][age*.375\1+1])
end

function label.think(_ENV)
 y-=.5
end

function label.draw(_ENV,x)
 ?text,x-6,y,7+age%4
end

colonist=class(thing,"r=3,c=15,state=walking")

function attach(_ENV,s,o)
 state,carrier,dx,dy=s,o,0,0
end

function colonist.think(_ENV)
 if carrier then
  x,y=carrier.x,carrier.y+7
  if (carrier.dead) attach(_ENV,"falling")
 end
 if state=="walking" then
  if (age%30==1) dx=rnd{-.25,0,.25}
 elseif state=="falling" then
  dy+=.0625
  if touches(_ENV,hero) then
   attach(_ENV,"riding",hero)
   award(250,_ENV)
  elseif y>=116 then
   (dy>1.75 and explode or walk)(_ENV)
  end
 elseif state=="riding" and y>=116 then
  walk(_ENV)
  award(250,_ENV)
  announce"thank you!"
 end
end

function walk(o)
 attach(o,"walking")
end

function colonist.draw(_ENV,x)
 line(x,y-1,x,y+2,14)
 pset(x,y-2,c)
 local wave=age\2%2
 if (state!="walking") line(x-2,y-wave,x+2,y-1+wave)
end

hazard=class(thing,"deadly=1")
bullet,mine=class(hazard,"r=1,life=30"),class(hazard,"r=2,life=50")

function mine.draw(_ENV,x)
 circ(x,y,1+age\3%2,8)
end

lander=class(hazard,"c=11,ramp=3,points=50")

function lander.think(_ENV)
 if climbing then
  if y<=20 then
   explode(prey)
   dead=spawn(mutant,x,y)
  end
 elseif not prey then
  local near=999
  for o in all(things) do
   local d=abs(offset(_ENV,o))
   if (o.state=="walking" and d<near) near,prey=d,o
  end
  if (not prey) chase(_ENV,.125,1)
 elseif prey.dead or prey.state!="walking" then
  prey=nil
 else
  local ox,oy=offset(_ENV,prey)
  dx,dy=mid(-1.5,ox,1.5),mid(-2,oy-7,2)
  if abs(ox)<2 and oy<9 then
   attach(prey,"abducted",_ENV)
   dx,dy,climbing=0,-1.25,true
   announce"help!"
  end
 end
 shoot(_ENV,40)
end

function lander.draw(_ENV,x)
 circfill(x,y-1,3,c)
 for leg=-4,4,4 do
  line(x,y,x+leg,y+4)
 end
 pset(x-2+age\2%5,y-1,0)
end

mutant,bomber,swarmer,pod=class(lander,"c=14,points=80"),class(hazard,"c=13,ramp=2,points=100,dx=-1"),class(hazard,"r=2,c=9,points=30"),class(hazard,"c=2,points=150,dx=.5,brood=3")

function mutant.think(_ENV)
 chase(_ENV,.25,2)
 y+=rnd()*2-1
 shoot(_ENV,20)
end

function bomber.think(_ENV)
 dy=sin(age/64)
 if (age%16==0) spawn(mine,x,y)
end

function bomber.draw(_ENV,x)
 rectfill(x-3,y-3,x+3,y+3,c)
 rect(x-1,y-5,x+5,y+1,10)
end

function swarmer:think()
 chase(self,.125,2.5)
end

function pod.draw(_ENV,x)
 circfill(x,y,r,c)
 for a=age/32,age/32+.75,.25 do
  line(x,y,x+cos(a)*6,y+sin(a)*6,14)
 end
end

laser=class(thing,"life=8")

function laser.think(_ENV)
 for o in all(things) do
  if o.points and touches(_ENV,o) then
   dead=true
   return destroy(o)
  end
 end
end

function laser.draw(_ENV,x)
 line(x,y,x-dx*2,y,8+age%5)
end

ship=class(thing,"r=3,ramp=2,facing=1,cooldown=0")

function ship.think(_ENV)
 local thrust=tonum(btn(➡️))-tonum(btn(⬅️))
 if thrust!=0 then
  facing=thrust
  spawn(spark,x-thrust*5,y,-thrust,rnd()-.5)
 end
 dx,dy=(dx+thrust/2)*.875,(tonum(btn(⬇️))-tonum(btn(⬆️)))*2.5
 cooldown-=1
 if btn(🅾️) and cooldown<=0 then
  cooldown=4
  spawn(laser,x,y,facing*8)
 end
 if btnp(❎) and bombs>0 then
  g.bombs-=1
  g.flash=4
  for o in all{unpack(things)} do
   if (o.points and not o.dead and screen_x(o.x)\128==0) destroy(o)
  end
 end
 for o in all(things) do
  if age>23 and o.deadly and touches(_ENV,o) then
   g.lives-=1
   g.flash,g.respawn_t=2,12
   return explode(_ENV,30)
  end
 end
end

function ship.draw(_ENV,x)
 ovalfill(x-5,y-1,x+5,y+2,6)
 line(x-5*facing,y-3,x-2*facing,y-1,8)
 pset(x+2*facing,y-1,12)
 if (age<24 and age%2>0) circ(x,y,8)
end

function new_game()
 score,combo,lives,bombs,wave,view,message_t,combo_t,flash,respawn_t=unpack(split"0,0,2,1,0,64,0,0,0,0")
 things,effects,hills,stars={},{},{},{}
 hero=spawn(ship,64,64)
 for x=20,255,64 do
  spawn(colonist,x,116)
 end
 for i=0,15 do
  hills[i]=100+rnd(15)\1
 end
 for i=0,15 do
  stars[i]={rnd(128)\1,20+rnd(77)\1}
 end
end

function _init()
 srand(9)
 best=0
 new_game()
end

function tally(field)
 local n=0
 for o in all(things) do
  if (o[field]) n+=1
 end
 return n
end

function _update()
 if (lives==0 and btnp(❎)) new_game()
 for timer in all(split"message_t,combo_t,flash,respawn_t") do
  g[timer]=max(g[timer]-1)
 end
 if (combo_t==0) combo=0
 if (hero.dead and lives>0 and respawn_t==0) hero=spawn(ship,hero.x,64)
 if tally"points"==0 then
  wave+=1
  announce("wave "..wave)
  for kind in all(split(split("lander,lander,lander|lander,lander,pod,bomber|lander,lander,lander,lander,pod,bomber,bomber","|")[min(wave,3)])) do
   spawn(g[kind],hero.x+40+rnd()*176,40+rnd()*40)
  end
 end
 for _ENV in all(things) do
  if not dead then
   age+=1
   think(_ENV)
   x,y=(x+dx)%256,mid(20,y+dy,116)
  end
 end
 for _ENV in all(things) do
  if (dead or life and age>life) del(things,_ENV)
 end
 for _ENV in all(effects) do
  age+=1
  think(_ENV)
  if (age==14) del(effects,_ENV)
 end
 view+=wrapped(hero.x+hero.facing*24-view)/4
end

function shout(s,y,c)
 ?s,65-#s*2,y+1,1
 ?s,64-#s*2,y,c
end

function digits(n)
 return sub("0000"..n,-5)
end

function draw_one(_ENV)
 draw(_ENV,screen_x(x))
end

function _draw()
 cls(flash>2 and 7 or 0)
 camera(0,flash%2*2)
 for i=0,15 do
  pset((stars[i][1]-view/2)%128,stars[i][2],5+i%3)
 end
 for i=0,15 do
  local x=screen_x(i*16)
  line(x,hills[i],x+16,hills[(i+1)%16],4)
 end
 rectfill(0,119,127,127,2)
 foreach(things,draw_one)
 foreach(effects,draw_one)

 camera()
 rectfill(0,0,127,15,0)
 rect(31,0,96,15,1)
 rect(48,0,79,15,5)
 for _ENV in all(things) do
  if (not life) pset(48+screen_x(x)/4,y/8-1,c)
 end
 ?digits(score),2,2,7
 ?digits(best),2,9,5
 ?sub("♥♥",1,lives),99,2,8
 ?sub("●●●●",1,bombs),99,9,9
 if (combo>1) print("combo x"..combo,2,121,10)
 if lives==0 then
  shout("game over",52,8)
  shout(tally"state".." colonists live on",62,7)
 elseif message_t>0 then
  shout(message,30,10)
 end
end
