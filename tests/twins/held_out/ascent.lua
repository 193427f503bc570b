-- ascent
-- climb the tower a floor at a time, and improve the deck on the way

-- creatures are their own _ENV and fall back on the globals
__index=_ENV

-- a card is its row: name,cost,ink,once,effects...
-- an effect is "verb amount times"
jab,parry,bash,slime=unpack(split("jab,1,8,0,hit 6|parry,1,12,0,block 5|bash,2,8,0,hit 8,frail 2|slime,1,5,1","|"))

-- hp,size,ink,moves...
species={
 rat="7,4,4,hit 4,venom 2",
 ooze="14,6,11,curse 2,hit 6,weak 2",
 guard="20,7,6,block 6,hit 3 2,thorn 1",
 lich="36,10,13,might 2,hit 5 2,frail 2,hit 12"
}
lairs={rats="rat,rat",lair="ooze,rat"}
floors,powers=split("rats,ooze|forge,shrine|guard,lair|fire,forge,shrine|lich","|"),split"might,frail,weak,venom,thorn"

-- might, thorn and the rest are 0 until a creature has its own
might,frail,weak,venom,thorn,block,frame,best=unpack(split"0,0,0,0,0,0,0,0")

function words(s)
 return unpack(split(s," "))
end

function effects(card)
 return {unpack(split(card),5)}
end

function helpful(verb)
 return verb=="might" or verb=="thorn"
end

function describe(e)
 local verb,n,times=words(e)
 return times and verb.." "..n.."x"..times or e
end

function card_text(card)
 local s=""
 for e in all(effects(card)) do
  s..=", "..describe(e)
 end
 if (split(card)[4]>0) s..=", once"
 return sub(s,3)
end

function upgraded(card)
 local name,cost,ink,once=unpack(split(card))
 local s=name.."+,"..cost..","..ink..","..once
 for e in all(effects(card)) do
  local verb,n,times=words(e)
  s..=","..verb.." "..n+2
  if (times) s..=" "..times
 end
 return s
end

function shuffled(t)
 for i=#t,2,-1 do
  local j=rnd(i)\1+1
  t[i],t[j]=t[j],t[i]
 end
 return t
end

function creature(hp,x)
 return setmetatable({hp=hp,maxhp=hp,x=x},_ENV)
end

function note(c,s,ink)
 add(notes,{s,c.x,40,ink})
end

function lose(_ENV,n,ink)
 if n>0 then
  hp=max(hp-n)
  note(_ENV,"-"..n,ink)
 end
end

function strike(user,_ENV,n)
 n+=user.might
 if (user.weak>0) n=n*3\4
 if (frail>0) n=n*3\2
 lose(_ENV,n-block,8)
 block=max(block-n)
 lose(user,thorn,3)
end

function end_turn(_ENV)
 lose(_ENV,venom,11)
 frail,weak,venom=max(frail-1),max(weak-1),max(venom-1)
end

function draw_cards(n)
 for i=1,n do
  if (#pile==0) pile,discards=shuffled(discards),{}
  if (#hand<6 and #pile>0) add(hand,deli(pile))
 end
end

function start_turn()
 hero.block,energy,cur=0,3,1
 draw_cards(4)
end

function resolve(e,user,target)
 local verb,n,times=words(e)
 if verb=="hit" then
  for i=1,times or 1 do
   strike(user,target,n)
  end
 elseif verb=="sweep" then
  for m in all(monsters) do
   strike(user,m,n)
  end
 elseif verb=="block" then
  user.block+=n
 elseif verb=="draw" then
  draw_cards(n)
 elseif verb=="charge" then
  energy+=n
 elseif verb=="curse" then
  for i=1,n do
   add(discards,slime)
  end
  note(target,"slimed",11)
 else
  if (helpful(verb)) target=user
  target[verb]+=n
  note(target,verb,9)
 end
end

function play(card,target)
 local _,cost,_,once=unpack(split(card))
 energy-=cost
 cur,aiming=1
 for e in all(effects(card)) do
  resolve(e,hero,target)
 end
 if (once==0) add(discards,card)
end

function intent(_ENV)
 return row[turn%(#row-3)+4]
end

function monsters_act()
 for m in all{unpack(monsters)} do
  m.block=0
  resolve(intent(m),m,hero)
  end_turn(m)
  m.turn+=1
  for i=1,4 do
   yield()
  end
 end
 start_turn()
 acting=nil
end

-- a scene: its title, what it draws, what o and x do, and the cursor's row
function show(...)
 cur,title,draw_scene,confirm,back,options=1,...
end

function pick_card()
 local card=hand[cur]
 if aiming then
  play(aiming,monsters[cur])
 elseif not card or split(card)[2]>energy then
  note(hero,"can't",10)
 else
  deli(hand,cur)
  local verb=words(split(card)[5] or "none")
  if #monsters>1 and (verb=="hit" or verb=="venom") then
   aiming,cur=card,1
  else
   play(card,monsters[1])
  end
 end
end

function pass()
 if aiming then
  add(hand,aiming)
  aiming=nil
 else
  while #hand>0 do
   add(discards,deli(hand,1))
  end
  end_turn(hero)
  acting=cocreate(monsters_act)
 end
end

function offer(title,cards,on_pick)
 show(title,draw_offer,function()
  on_pick(deck,cards[cur])
  next_floor()
 end,next_floor,cards)
end

function enter()
 local door=options[cur]
 if door=="fire" then
  hero.hp=min(hero.hp+12,30)
  show("you rest by the fire",draw_fire,next_floor,max,{})
 elseif door=="forge" then
  offer("improve a card",deck,function(_,card)
   for i,c in inext,deck do
    if (c==card) deck[i]=upgraded(c) return
   end
  end)
 elseif door=="shrine" then
  offer("give up a card",deck,del)
 else
  monsters,pile,hand,discards,acting={},{},{},{unpack(deck)}
  for i,kind in inext,split(lairs[door] or door) do
   local r=split(species[kind])
   local _ENV=add(monsters,creature(r[1]+rnd(3)\1,36+36*i))
   name,row,turn=kind,r,0
  end
  for p in all(powers) do
   hero[p]=0
  end
  show("",draw_combat,pick_card,pass)
  start_turn()
 end
end

function next_floor()
 floor+=1
 best=max(best,floor)
 show("choose a door",draw_doors,enter,max,split(floors[floor]))
end

function restart()
 hero,deck,notes,floor=creature(30,22),{jab,jab,jab,parry,parry,bash},{},0
 next_floor()
end

function _init()
 srand(4)
 restart()
end

function finish(s)
 show(s,max,restart,max,{})
end

function _update()
 frame+=1
 local fighting=not options
 if fighting and acting then
  coresume(acting)
 else
  cur=(cur+tonum(btnp(➡️))-tonum(btnp(⬅️))-1)%max(#(options or aiming and monsters or hand),1)+1
  if btnp(🅾️) then
   confirm()
  elseif btnp(❎) then
   back()
  end
 end
 if fighting then
  for m in all(monsters) do
   if (m.hp==0) del(monsters,m)
  end
  if hero.hp==0 then
   finish("you fell on floor "..floor)
  elseif #monsters==0 then
   if floor==5 then
    finish"the tower is yours"
   else
    offer("add a card",{unpack(shuffled(split([[fury,1,8,0,hit 3 3
whirl,1,8,0,sweep 5,block 2
study,0,13,1,draw 2
surge,0,10,1,charge 1,draw 1
sting,1,11,0,venom 5,weak 1
flex,1,9,1,might 3
briar,1,3,0,block 4,thorn 3]],"\n")),1,3)},add)
   end
  end
 end
 for n in all(notes) do
  n[3]-=1
  if (n[3]==30) del(notes,n)
 end
end

function centred(s,x,y,ink)
 ?s,x-#s*2,y,ink or 7
end

function draw_card(card,x,y,selected,funds)
 local name,cost,ink=unpack(split(card))
 rectfill(x,y,x+26,y+32,1)
 rectfill(x+3,y+11,x+23,y+28,ink)
 rect(x,y,x+26,y+32,selected and 10 or 6)
 ?name,x+2,y+3,cost<=funds and 7 or 5
 circfill(x+6,y+15,4,0)
 ?cost,x+5,y+13,10
end

function draw_vitals(_ENV)
 rectfill(x-12,60,x+12,66,2)
 rectfill(x-12,60,x-12+24*hp\maxhp,66,block>0 and 12 or 8)
 centred(hp..(block>0 and "+"..block or ""),x+1,61)
 local y=69
 for p in all(powers) do
  if _ENV[p]>0 then
   centred(p.." ".._ENV[p],x,y,helpful(p) and 9 or 13)
   y+=6
  end
 end
end

function draw_combat()
 rectfill(0,56,127,127,0)
 rectfill(18,46,26,57,8)
 circfill(22,43,3,6)
 line(27,51,34,42,7)
 draw_vitals(hero)
 for i,_ENV in inext,monsters do
  local _,size,ink=unpack(row)
  local top=56-size*2+sin(frame/32+x/64)
  ovalfill(x-size,top,x+size,57,ink)
  pset(x-3,top+size-1,0)
  pset(x,top+size-1)
  centred(describe(intent(_ENV)),x,26,words(intent(_ENV))=="hit" and 8 or 6)
  if aiming and i==cur then
   circ(x,50,13,10)
   centred(name,x,19,10)
  end
  draw_vitals(_ENV)
 end
 for i,card in inext,hand do
  local selected=i==cur and not aiming
  draw_card(card,2+(i-1)*min(28,120\#hand),selected and 94 or 99,selected,energy)
  if (selected) centred(card_text(card),64,87)
 end
 ?"◆"..energy.."/3 \f6deck "..#pile.." used "..#discards,2,11,10
end

function draw_offer()
 for i,card in inext,options do
  draw_card(card,51+(i-cur)*30,44,i==cur,9)
 end
 centred(card_text(options[cur]),64,84)
 ?"o take   x skip",34,100,6
end

function draw_doors()
 for i,door in inext,options do
  local x=44+i*40-#options*20
  circfill(x,56,12,i==cur and 9 or 4)
  rectfill(x-12,56,x+12,84)
  pset(x+8,68,0)
  centred(door,x,90)
 end
end

function draw_fire()
 for r=9,3,-3 do
  circfill(64,80-r,r+frame%2,11-r/3)
 end
end

function _draw()
 cls(1)
 centred(title,64,24,10)
 draw_scene()
 for n in all(notes) do
  centred(unpack(n))
 end
 rectfill(0,0,127,8,0)
 ?"♥"..hero.hp.." \f7floor "..floor.." \f6best "..best.." \fccards "..#deck,2,2,8
end
