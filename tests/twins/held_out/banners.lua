-- banners
-- move each unit, fight, take towns, and march on the enemy's castle

-- a tile is packed as col*16+row, and a team is its colour: 12 or 8
-- units are their own _ENV and fall back on their kind, then the globals
g,__index=_ENV,_ENV

function records(keys,rows)
 local t={}
 for row in all(split(rows,"\n")) do
  local r=add(t,setmetatable({},g))
  r.__index=r
  for i,v in inext,split(row) do
   r[split(keys)[i]]=v
  end
 end
 return t
end

-- a cost of 200 bars the way
grounds=records("name,c,cover,foot,hoof,wing",[[plain,11,0,1,1,1
bridge,4,0,1,1,1
forest,11,1,2,3,1
peak,11,3,3,200,1
river,1,0,200,200,1
town,11,2,1,1,1
castle,6,2,1,1,1]])

kinds=records("name,glyph,gait,moves,power,reach,price,prey",[[pike,웃,foot,3,5,1,4,rider
archer,∧,foot,3,5,2,5,drake
rider,◆,hoof,5,6,1,7,archer
drake,ˇ,wing,4,7,1,9,pike]])

terrain,tiles,castle,team_names={},{},{[12]=1,[8]=150},{[12]="blue",[8]="red"}
for i=0,79 do
 terrain[add(tiles,i%10*16+i\10)]=grounds[ord("11311511447131651131111112111131411516111161151413111112111113111531174413151111",i+1)-48]
end

function xy(p)
 return p\16*12+10,p%16*12+16
end

function splash(s,p,c)
 add(splashes,{s=s,p=p,c=c,age=0})
end

function spawn(kind,team,p)
 return add(units,setmetatable({team=team,p=p,hp=10},kinds[kind]))
end

function unit_at(p)
 for u in all(units) do
  if (u.p==p) return u
 end
end

function can_stop(u,p)
 return (unit_at(p) or u)==u
end

function can_take(u,p)
 return terrain[p].cover==2 and u.gait=="foot" and owner[p]!=u.team
end

function damage(_ENV,foe)
 return max(1,(foe.name==prey and power+3 or power)*(hp+10)\20-(foe.gait=="wing" and 0 or terrain[foe.p].cover))
end

function targets_from(u,p)
 local t={}
 for o in all(units) do
  if (o.team!=u.team and abs(p\16-o.p\16)+abs(p%16-o.p%16)==u.reach) add(t,o)
 end
 return t
end

-- dijkstra: the queue holds cost+tile/256, in order
function search(u,start,budget)
 local cost,from,queue,blocked={[start]=0},{},{start/256},{}
 for o in all(units) do
  blocked[o.p]=o.team!=u.team and budget<99
 end
 while #queue>0 do
  local p=deli(queue)%1*256
  for _,d in inext,dirs do
   local q=p+d
   if terrain[q] and not blocked[q] then
    local total=cost[p]+terrain[q][u.gait]
    if total<=budget and not cost[q] then
     cost[q],from[q]=total,p
     local i=#queue+1
     total+=q/256
     while i>1 and queue[i-1]<total do
      i-=1
     end
     add(queue,total,i)
    end
   end
  end
 end
 return cost,from
end

function select_unit(u)
 sel,costs,came=u,search(u,u.p,u.moves)
end

function begin_turn(side)
 turn=side
 for p in all(tiles) do
  if owner[p]==turn then
   gold[turn]+=2
   splash("$2",p,10)
  end
 end
 for _ENV in all(units) do
  done=false
  if (team==turn and owner[p]==turn) hp=min(hp+2,10)
 end
end

function recruit(kind)
 local price=kinds[kind].price
 if price<=gold[turn] and not unit_at(castle[turn]) then
  gold[turn]-=price
  spawn(kind,turn,castle[turn]).done=true
  return true
 end
end

function wound(u,_ENV)
 local n=damage(u,_ENV)+rnd(2)\1
 hp-=n
 splash(-n,p,7)
 if hp<=0 then
  del(units,_ENV)
  g.winner=u.team
  for o in all(units) do
   if (o.team==team) g.winner=nil
  end
 end
 yield()
end

function fight(foe)
 wound(sel,foe)
 yield()
 if (foe.hp>0 and foe.reach==sel.reach) wound(foe,sel)
end

function walk(p)
 if came[p] then
  walk(came[p])
  sel.p=p
  yield()
 end
end

function march(p)
 walk(p)
 if can_take(sel,p) then
  owner[p]=turn
  splash("taken",p,turn)
  if (p==castle[20-turn]) winner=turn
 end
end

function best_target(p)
 local top,best=-99
 for o in all(targets_from(sel,p)) do
  local n=damage(sel,o)-o.hp
  if (n>top) top,best=n,o
 end
 return best
end

function computer_turn()
 begin_turn(8)
 for u in all(units) do
  if u.team==8 then
   select_unit(u)
   yield()
   local way_in,top,best=search(u,1,99),-999
   for p=0,151 do
    if costs[p] and can_stop(u,p) then
     local score,foe=terrain[p].cover-2*(way_in[p] or 99),best_target(p)
     if (can_take(u,p)) score+=20
     if (foe) score+=30+damage(u,foe)
     if (score>top) top,best=score,p
    end
   end
   march(best)
   local foe=best_target(best)
   if (foe) fight(foe)
   u.done=true
  end
 end
 for kind=4,1,-1 do
  recruit(kind)
 end
 day+=1
 begin_turn(12)
end

function start(f)
 task,mode,targets=cocreate(f),"busy",{}
end

function new_game()
 units,splashes,owner,gold,dirs={},{},{12,[150]=8},{[12]=3,[8]=3},split"-16,16,-1,1"
 day,frame,cur,mode,winner=unpack(split"1,0,50,browse")
 for u in all(split("1,12,50|2,12,34|3,12,51|1,8,131|2,8,133|4,8,146","|")) do
  spawn(unpack(split(u)))
 end
 begin_turn(12)
end

function _init()
 srand(2)
 new_game()
end

function _update()
 frame+=1
 local dy,ok,back=tonum(btnp(⬇️))-tonum(btnp(⬆️)),btnp(🅾️),btnp(❎)
 if winner then
  if (ok) new_game()
 elseif mode=="busy" then
  coresume(task)
  if (costatus(task)=="dead") mode,choice=#targets>0 and "target" or "browse",1
  if (winner) mode="over"
 elseif back and mode!="browse" then
  mode="browse"
 elseif mode=="target" then
  choice=(choice+dy-1)%#targets+1
  local foe=targets[choice]
  if (ok) start(function() fight(foe) end)
 elseif mode=="recruit" then
  choice=(choice+dy-1)%4+1
  if (ok and recruit(choice)) mode="browse"
 else
  local p=cur+dy+16*(tonum(btnp(➡️))-tonum(btnp(⬅️)))
  if (terrain[p]) cur=p
  local u=unit_at(cur)
  if back then
   start(computer_turn)
  elseif ok then
   if mode=="move" then
    if sel.team==12 and costs[cur] and can_stop(sel,cur) then
     start(function()
      march(cur)
      sel.done,targets=true,targets_from(sel,cur)
     end)
    else
     splash("no",cur,8)
    end
   elseif u and not u.done then
    mode="move"
    select_unit(u)
   else
    mode,choice="recruit",1
   end
  end
 end
 shake=0
 for s in all(splashes) do
  s.age+=1
  if (s.age==9) del(splashes,s)
  if (s.age<3 and s.c==7) shake=frame%2
 end
end

function square(f,p,c)
 local x,y=xy(p)
 f(x-6,y-6,x+5,y+5,c)
 return x,y
end

function panel(x,y,x2,y2)
 rectfill(x,y,x2,y2,0)
 rect(x,y,x2,y2,turn)
end

function _draw()
 cls()
 camera(shake)
 for p in all(tiles) do
  local _ENV=terrain[p]
  local x,y=square(rectfill,p,c)
  if cover==1 then
   line(x,y,x,y+4,4)
   circfill(x,y-1,3,3)
  elseif cover==2 then
   rectfill(x-4,y-1,x+3,y+4,15)
   rectfill(x-5,y-4,x+4,y-2,owner[p] or 13)
  elseif cover==3 then
   for i=0,4 do
    rectfill(x-i,y-5+i*2,x+i,y-4+i*2,i<2 and 7 or 5)
   end
  elseif c==1 then
   pset(x-3+p%16%3*2,y-6+frame\2%12,12)
  end
 end

 if mode=="move" then
  fillp(0x5a5a.8)
  for p in next,costs do
   square(rectfill,p,sel.team)
  end
  fillp()
  local p=cur
  while came[p] do
   local x,y=xy(p)
   p=came[p]
   color(7)
   line(x,y,xy(p))
  end
 end
 for _ENV in all(units) do
  local x,y=xy(p)
  if (not done and team==turn) y-=frame\8%2
  circfill(x,y,5,0)
  circfill(x,y,4,done and 5 or team)
  ?glyph,x-3,y-2,7
  if hp<10 then
   rectfill(x+2,y,x+6,y+6,0)
   ?hp,x+3,y+1,10
  end
 end
 if (mode!="busy") square(rect,cur,7)
 for s in all(splashes) do
  local x,y=xy(s.p)
  ?s.s,x-3,y-5-s.age,0
  ?s.s,x-4,y-6-s.age,s.c
 end

 camera()
 ?"day "..day.."  "..team_names[turn].."'s turn",4,2,turn
 ?"$"..gold[12],108,2,10
 ?terrain[cur].name..sub(" ★★★",1,terrain[cur].cover+1),4,110,6
 if mode=="target" then
  local _ENV=targets[choice]
  square(rect,p,8)
  ?"hit "..name.." "..hp.."/10 for "..damage(sel,_ENV).."+",4,118,9
 elseif unit_at(cur) then
  local _ENV=unit_at(cur)
  ?name.." "..hp.."/10 mv"..moves.." atk"..power,4,118,team
 end
 if mode=="recruit" then
  panel(32,34,95,72)
  rectfill(34,29+choice*8,93,35+choice*8,1)
  for i,_ENV in inext,kinds do
   ?sub(glyph.." "..name.."   ",1,9).."$"..price,37,30+i*8,price<=gold[12] and 7 or 5
  end
 elseif winner then
  panel(24,44,103,66)
  ?team_names[winner].." wins, day "..day,30,48,7
  ?"🅾️ to play again",30,57,6
 end
end
