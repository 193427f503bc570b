-- battle
-- three heroes, three fights, and a menu for every turn

-- fighters are their own _ENV and fall back on the globals
g,__index=_ENV,_ENV

-- rows of values to records, each a global by its name
function records(keys,rows)
 for row in all(split(rows,"\n")) do
  local r={}
  for i,v in inext,split(row) do
   r[split(keys)[i]]=v~="" and v
  end
  g[r.name],r.__index=setmetatable(r,g),r
 end
end

-- aim: 1 foes, 2 allies, 3 the fallen, 4 self
records("name,aim,c,cost,wide,power,element,status,life,mana,drains",[[attack,1,7,0,,0
guard,4,6,0,1,,,guard
cleave,1,9,3,1,1
roar,4,8,1,1,,,rage
fire,1,9,3,,6,1
frost,1,12,5,1,3,2
lull,1,13,2,,,,sleep
mend,2,11,2,,,,,12
hymn,2,11,5,1,,,,8
smite,1,10,3,,4,3
spit,1,11,0,,0,,poison
bite,1,8,0,,1,,,,,1
quake,1,4,0,1,2
potion,2,11,0,,,,,20
ether,2,12,0,,,,,,8
feather,3,10,0,,,,,10
bomb,1,8,0,1,4,1]])

records("name,maxhp,maxmp,atk,def,speed,c,xp,skills,weak,loot",[[bram,30,5,8,3,4,8,0,cleave roar
ivy,16,12,3,1,8,12,0,fire frost lull
oda,22,10,5,2,7,14,0,mend hymn smite
slime,12,0,5,1,3,11,4,,1
bat,9,0,5,0,9,13,5,,3,ether
witch,20,9,4,1,6,2,8,,,bomb
golem,60,1,10,3,5,4,20,,2]])

statuses,status_cols=split"poison,sleep,guard,rage",split"11,13,6,8"

function wait(n)
 for i=1,n do
  yield()
 end
end

function say(s)
 older,newer=newer,s
end

function line_up(names,left)
 local side,names={},split(names," ")
 for i,name in inext,names do
  local _ENV=add(side,setmetatable({x=left+i*6,y=51-#names*9+i*19,st={},side=side},g[name]))
  hp,mp=maxhp,maxmp
  add(fighters,_ENV)
 end
 return side
end

function living(side,fallen)
 local t={}
 for f in all(side) do
  if (f.hp>0==not fallen) add(t,f)
 end
 return t
end

function candidates(_ENV,aim)
 return aim==4 and {_ENV} or living(aim>1 and side or skills and monsters or heroes,aim==3)
end

function pop(f,s,c)
 add(popups,{s=s,x=f.x-#s*2,y=f.y-6,c=c,born=ticks})
end

function hurt(_ENV,n,c)
 hp,flash=max(hp-n),4
 pop(_ENV,""..n,c)
 if hp==0 then
  st,g.shake={},4
  say(name.." falls.")
 end
end

function heal(_ENV,n)
 hp=min(hp+n,maxhp)
 pop(_ENV,"+"..n,11)
end

function apply(s,_ENV)
 if s.power then
  local n=actor.atk*(actor.st.rage and 2 or 1)+s.power+rnd(3)\1
  if not s.element then
   n-=def
   if rnd()<.125 then
    n*=2
    say"a critical hit!"
   end
  elseif s.element==weak then
   n*=2
   say(name.." reels!")
  end
  if (st.guard) n\=2
  n,st.sleep=max(n,1)
  hurt(_ENV,n,s.c)
  if (s.drains) heal(actor,n\2)
 end
 if s.life then
  heal(_ENV,s.life)
  st.poison=nil
 end
 if s.mana then
  mp=min(mp+8,maxmp)
  pop(_ENV,"+8mp",12)
 end
 if s.status and hp>0 then
  st[s.status]=2
  say(name..": "..s.status.."!")
 end
end

-- describe gives an entry's label, and whether it is barred
function choose(entries,describe)
 menu,label,pick=entries,describe,1
 repeat
  yield()
  pick=(pick+tonum(btnp(⬇️))-tonum(btnp(⬆️))-1)%#menu+1
  if btnp(🅾️) and not btnp(❎) then
   local _,barred=label(menu[pick])
   if (not barred) return menu[pick]
   say"you can't do that."
  end
 until btnp(❎)
end

function command()
 while true do
  local s=choose(split"attack,skill,item,guard",tostr)
  if s=="skill" then
   s=choose(split(actor.skills," "),function(s)
    return s.." "..g[s].cost,g[s].cost>actor.mp
   end)
  elseif s=="item" then
   s=choose(split"potion,ether,feather,bomb",function(s)
    return s.." x"..bag[s],bag[s]==0
   end)
  end
  s=g[s]
  if s then
   local t=candidates(actor,s.aim)
   if #t==0 then
    say"nobody needs it."
   else
    if (not s.wide) t={choose(t,function(f) return f.name end)}
    if (#t>0) return s,t
   end
  end
 end
end

function plot(_ENV)
 yield()
 local s=think(_ENV)
 local t=candidates(_ENV,s.aim)
 if (s.wide) return s,t
 if (s.aim==1) return s,{rnd(t)}
 local weakest=t[1]
 for f in all(t) do
  if (f.hp<weakest.hp) weakest=f
 end
 return s,{weakest}
end

function slime.think()
 return rnd()<.5 and spit or attack
end

function slime.body(x,y)
 local squash=ticks\8%2
 ovalfill(x-5-squash,y-3+squash,x+5+squash,y+5)
 pset(x+2,y,0)
end

function bat.think()
 return bite
end

function bat.body(x,y)
 local tip=y-4+sin(ticks/8)*3
 circfill(x,y-3,2)
 line(x-7,tip,x,y-3)
 line(x+7,tip)
end

function witch.think(_ENV)
 local s
 for f in all(living(side)) do
  if (f.hp*2<f.maxhp) s=mend
 end
 s=s or rnd{fire,lull}
 return s.cost<=mp and s or attack
end

function witch.body(x,y)
 for i=0,13 do
  line(x-i\3,y-8+i,x+i\3,y-8+i)
 end
 circfill(x+1,y-2,1,11)
end

function golem.think(_ENV)
 if (mp>0 and hp<30) return roar
 turns+=1
 return ({attack,quake,guard})[turns%3+1]
end

function golem.body(x,y,f)
 rectfill(x-7,y-7,x+7,y+5)
 rectfill(x-3,y-13,x+4,y-8)
 line(x,y-11,x+3,y-11,f.st.rage and 8 or 10)
end

-- the heroes fall back on this one
function body(x,y,f)
 rectfill(x-2,y-1,x+2,y+5)
 circfill(x,y-4,2,15)
 line(x-4,y+2,x-4-f.lunge,y-5,6)
end

function wear_off(st)
 for k,n in next,st do
  st[k]=n>1 and n-1 or nil
 end
end

function take_turn(_ENV)
 g.actor=_ENV
 if st.poison then
  hurt(_ENV,1+maxhp\8,11)
  wait(2)
 end
 if st.sleep then
  pop(_ENV,"zzz",13)
  wear_off(st)
  wait(2)
 elseif hp>0 then
  local s,t=(skills and command or plot)(_ENV)
  wear_off(st)
  say(name.." uses "..s.name..".")
  mp-=s.cost
  if (bag[s.name]) bag[s.name]-=1
  g.aimed,g.glow,g.menu=t,s.c
  for i=2,6,2 do
   lunge=i
   yield()
  end
  lunge,g.aimed=0
  for f in all(t) do
   apply(s,f)
  end
  yield()
 end
end

function undecided()
 return #living(heroes)*#living(monsters)>0
end

function adventure()
 for n,names in inext,split"slime bat slime,bat witch,golem" do
  fighters={unpack(heroes)}
  monsters=line_up(names,14)
  say("fight "..n.." of 3!")
  while undecided() do
   for speed=9,3,-1 do
    for f in all(fighters) do
     if (f.speed==speed and f.hp>0 and undecided()) take_turn(f)
    end
   end
  end
  local survivors,won=living(heroes),0
  if #survivors==0 then
   ending="the party is lost"
   return
  end
  for m in all(monsters) do
   won+=m.xp
  end
  say("victory! "..won.." xp each.")
  for _ENV in all(survivors) do
   xp+=won
   while xp>=level*12 do
    level+=1
    maxhp+=4
    maxmp+=2
    atk+=1
    hp,mp=maxhp,maxmp
    pop(_ENV,"level "..level,10)
   end
  end
  for _ENV in all(monsters) do
   if loot then
    bag[loot]+=1
    say("found: "..loot..".")
   end
  end
  wait(6)
 end
 ending="the road is safe"
end

function new_game()
 -- level, lunge, flash and turns are every fighter's defaults
 level,lunge,flash,turns,shake,ticks=unpack(split"1,0,0,0,0,0")
 fighters,popups,bag,script,ending,newer={},{},{potion=2,ether=0,feather=1,bomb=1},cocreate(adventure)
 heroes=line_up("bram ivy oda",90)
end

function _init()
 srand(7)
 new_game()
end

function _update()
 if (ending and btnp(❎)) new_game()
 ticks+=1
 shake=max(shake-1)
 for _ENV in all(fighters) do
  flash=max(flash-1)
 end
 for p in all(popups) do
  if (ticks-p.born>11) del(popups,p)
 end
 coresume(script)
end

function window(...)
 color(1)
 rectfill(...)
 color(6)
 rect(...)
end

function bar(x,y,w,n,most,c)
 line(x,y,x+w,y,5)
 if (n>0) line(x,y,x+w*n\most,y,c)
end

function _draw()
 cls(3)
 camera(rnd(shake))
 rectfill(0,0,127,34,12)
 for i=0,4 do
  circfill(i*32,38,12+i%2*6,3)
 end
 for _ENV in all(fighters) do
  local x=x+(skills and -lunge or lunge)
  ovalfill(x-6,y+4,x+6,y+7,1)
  if hp>0 then
   color(flash%2>0 and 7 or c)
   body(x,y,_ENV)
   bar(x-6,y+8,12,hp,maxhp,8)
   for i,s in inext,statuses do
    if (st[s]) circfill(x-10,y-10+i*4,1,status_cols[i])
   end
  else
   line(x-4,y+4,x+4,y+4,c)
  end
 end
 for f in all(aimed) do
  circ(f.x,f.y,14-actor.lunge*2,glow)
 end
 for p in all(popups) do
  local y=p.y-min(ticks-p.born,6)
  ?p.s,p.x+1,y+1,0
  ?p.s,p.x,y,p.c
 end

 camera()
 window(0,0,127,17)
 if (older) print(older,4,3,13)
 ?newer,4,older and 10 or 3,7
 window(0,96,127,127)
 for i,_ENV in inext,heroes do
  local y=90+i*9
  ?name,54,y,_ENV==actor and 10 or 7
  ?hp.."/"..maxhp,76,y,hp*4<=maxhp and 8 or 7
  ?mp.."mp",108,y,12
  bar(54,y+6,68,xp%12,12,9)
 end
 if menu then
  window(0,96,50,127)
  for i,entry in inext,menu do
   local s,barred=label(entry)
   ?(i==pick and ">" or " ")..s,3,92+i*7,barred and 5 or 7
  end
  local f=menu[pick]
  if (f.x) print("⬇️",f.x-3,f.y-18+ticks%2,10)
 end
 if ending then
  window(24,46,103,68)
  ?ending,64-#ending*2,51,10
  ?"❎ to start again",30,60,6
 end
end
