pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- dragon quest solitaire
-- by the p8py project
local unpack,inext,cls,camera,print,split,abs,sfx,btnp=unpack,inext,cls,camera,print,split,abs,sfx,
 btnp

local function unpack_values(text)
 return unpack(split(text))
end

function new_card(rank,suit,kind,name,fs,shape,reward)
 return {rank=rank,suit=suit,kind=kind,name=name,fs=fs,shape=shape,reward=reward}
end

function unpack_rows(make,text)
 local list=split(text,"|")
 for at,row in inext,list do
  list[at]=make(unpack(split(row)))
 end
 return list
end

local CARDS,FACE_DOWN,DX,DY,TURNS,COURT,FLAMES=
 unpack_rows(new_card,
  "14,0,5,dragon,25,11,0|14,1,4,giant viper,17,1,4|14,2,3,full plate armour and shield,4,1,0|14,3,2,broad sword,4,1,0|13,0,4,stone troll,16,1,3|13,1,4,goblin,15,1,3|13,2,3,half plate armour and shield,3,1,0|13,3,2,short sword,3,1,0|12,0,4,giant centipede,14,1,2|12,1,4,giant spider,13,1,2|12,2,3,chain mail armour and shield,2,1,0|12,3,2,morning star,2,1,0|11,0,4,cave wolf,12,1,1|11,1,4,giant rat,11,1,1|11,2,2,dagger,1,1,0|11,3,3,leather armour and shield,1,1,0|10,0,1,poison dart trap,-3,1,0|10,1,0,passage,0,1,0|10,2,0,dead end,1,10,0|10,3,0,dead end,0,10,0|9,0,1,spiked pit trap,-2,1,0|9,1,0,passage,0,1,0|9,2,0,90 turn right,1,5,0|9,3,0,90 turn right,0,5,0|8,0,1,slicing blade trap,-2,1,0|8,1,0,passage,0,1,0|8,2,0,45 turn right,1,3,0|8,3,0,45 turn right,0,3,0|7,0,1,smashing walls trap,-2,1,0|7,1,0,passage,0,1,0|7,2,0,45 turn left,1,2,0|7,3,0,45 turn left,0,2,0|6,0,1,flame trap,-2,1,0|6,1,0,passage,0,1,0|6,2,0,90 turn left,1,4,0|6,3,0,90 turn left,0,4,0|5,0,1,water gush trap,-1,1,0|5,1,0,passage,0,1,0|5,2,0,side passage left,1,6,0|5,3,0,side passage left,0,6,0|4,0,1,pit trap,-1,1,0|4,1,0,passage,0,1,0|4,2,0,side passage right,1,7,0|4,3,0,side passage right,0,7,0|3,0,1,swinging pendulum trap,-1,1,0|3,1,0,passage,0,1,0|3,2,0,4-way intersection,1,8,0|3,3,0,4-way intersection,0,8,0|2,0,1,falling rock trap,-1,1,0|2,1,0,passage,0,1,0|2,2,0,t-intersection,1,9,0|2,3,0,t-intersection,0,9,0"),
 new_card(unpack_values"0,0,0,the cave mouth,0,1,0"),split"0,1,1,1,0,-1,-1,-1",
 split"-1,-1,0,1,1,1,0,-1",
 {{0},{-1},{1},{-2},{2},split"0,-2",split"0,2",split"0,-2,2",split"-2,2",{},{}},
 split"93,120,146,124,118,112,148,154,91,116,126,152,122,114,144,150",split"7,10,9,8"

local function yield_item()
 resumed=nil
 repeat
  yield(false)
 until resumed
end

function generator(body)
 local routine=cocreate(body)
 return function()
  if costatus(routine)!="dead" then
   resumed=true
   local ok,item=coresume(routine)
   assert(ok,item)
   return item
  end
 end
end

function str_find(text,part)
 for i=0,#text-#part do
  if (sub(text,i+1,i+#part)==part) return i
 end
 return -1
end

local function append_all(items,more)
 for _,item in inext,more do
  add(items,item)
 end
 return items
end

function sort(items,precedes)
 if #items>1 then
  local left,right=sort({unpack(items,1,#items\2)},precedes),
   sort({unpack(items,#items\2+1)},precedes)
  for i=#items,1,-1 do
   items[i]=deli(#left>0 and (#right<1 or precedes(right[#right],left[#left])) and left or right)
  end
 end
 return items
end

local goals

function sort_by_key(key)
 local items,rows={unpack(goals)},{}
 for i,item in inext,items do
  rows[i]={key(item),item}
 end
 for i,row in inext,sort(rows,function(a,b)
  local a,b=a[1],b[1]
  if (a[1]!=b[1]) return a[1]<b[1]
  if (a[2]!=b[2]) return a[2]<b[2]
  if (a[3]!=b[3]) return a[3]<b[3]
  return a[4]<b[4]
 end) do
  items[i]=row[2]
 end
 return items
end

local function replace(text)
 local result,at="",0
 while at<=#text do
  if sub(text,at+1,at+4)==" and" then
   result..="\nand"
   at+=4
  else
   at+=1
   result..=sub(text,at,at)
  end
 end
 return result
end

local function find(items,wanted)
 for position,item in inext,items do
  if (item==wanted) return position
 end
end

local function centred(text,y,colour,x)
 ?text,x-print(text,0,-20)\2,y,colour
end

local function prompt(text,colour)
 rectfill(unpack_values"0,119,127,127,0")
 centred(text,121,colour,64)
end

local function ask(draw,question,colour)
 while true do
  draw()
  prompt(question,colour)
  yield_item()
  for position,glyph in inext,split"⬅️,➡️,⬆️,⬇️,🅾️,❎" do
   if (btnp(position-1) and str_find(question,glyph)>=0) return
  end
 end
end

function draw_cavern(floor)
 cls()
 ovalfill(-16,floor-48,143,floor+50,1)
 rectfill(-16,floor,unpack_values"143,127,0")
 ovalfill(-8,floor-7,135,floor+6,2)
end

local function figure(number,x,y,scale,width,height,flip)
 local function stamp(dx,dy)
  sspr(number%16*8,number\16*8,width,height,x+dx,y+dy,width*scale,height*scale,flip)
 end
 for colour=0,15 do
  pal(colour,0)
 end
 for side=-1,1,2 do
  stamp(side,0)
  stamp(0,side)
 end
 pal()
 stamp(0,0)
end

function draw_princess(x,floor)
 figure(158,x,floor-32,unpack_values"2,16,16")
end

function draw_cage(bottom)
 local top=bottom-36
 line(111,top-14,111,top,5)
 for x=97,127,7 do
  line(x,top,x,bottom,13)
 end
 foreach({top,bottom},function(y)
  rectfill(96,y,126,y+1,6)
 end)
end

local function blink()
 return time()%.6<.3
end

function draw_lair(floor,lunge)
 draw_cavern(floor)
 draw_princess(96,floor)
 draw_cage(floor)
 spr(212,36,floor-8,8,1)
 figure(1,lunge+35,floor+tonum(blink())-46,unpack_values"2,32,24")
 spr(212,38,floor-2,8,1)
end

local function draw_shepherd(gear,x,y,scale,flip)
 local function best(kind2)
  local best
  for _,_ENV in inext,gear do
   if (kind==kind2 and (not best or fs>best)) best=fs
  end
  return best or 0
 end
 figure(best(2)+80,flip and x or x+scale*8,y,scale,8,16,flip)
 figure(best(3)*2+5,x,y,scale,16,16,flip)
end

function draw_standoff(floor,gear)
 draw_lair(floor,0)
 draw_shepherd(gear,1,floor-29,2,false)
end

function draw_weariness(steps,x,y)
 spr(16,x,y)
 for step=0,3 do
  local mark_y=y-step*2+7
  rectfill(x+8,mark_y,x+10,mark_y,step<steps%.00008<<16 and 9 or 5)
 end
end

function page(text)
 sfx"2"
 ask(function()
  draw_standoff(48,{})
  ?text,5,60
  if text=="ᶜawearinessᶜ6\n\nthe boot in the top bar counts\nyour steps over old ground.\neach one lights a mark, and\nevery fifth costs 1 fs.\n\nbeside it is the number of\ncards left to explore." then
   draw_weariness(flr(time()%5)>>16,46,58)
  end
 end,"🅾️ go on",13)
end

function how_to_play()
 for _,text in inext,
  split("ᶜaexploringᶜ6\n\neach new step draws a card:\na passage, some gear, a trap,\na monster, or the dragon.\n\nᶜ7⬅️➡️ᶜ6 pick an exit or a foe\nᶜ7🅾️ᶜ6 walk there\nᶜ7❎ᶜ6 see the whole map|ᶜafighting strength (fs)ᶜ6\n\nfs is your skill and your\nlife: at 0 you die.\n\ngear, elixirs and victories\nadd to it. traps, wounds and\nweariness take from it.|ᶜawearinessᶜ6\n\nthe boot in the top bar counts\nyour steps over old ground.\neach one lights a mark, and\nevery fifth costs 1 fs.\n\nbeside it is the number of\ncards left to explore.|ᶜafightsᶜ6\n\nyou each draw a card, and the\nstronger adds the gap in fs.\nan ace always wins, a 2 always\nloses. j, q, k are 11, 12, 13.\n\nwin 3 rounds first, or 5 with\nthe dragon. if not, you die.|ᶜawounds and retreatᶜ6\n\nafter a win, each round you\nlost costs 1 fs, and then you\ngain the monster's reward.\n\nbefore a fight you may pay\n1 fs to retreat, if there is\nanother way to go. the foe\nwaits for your return.",
   "|") do
  page(text)
 end
end

function best()
 local fs=flr(dget"0")
 return fs>=1 and fs<=15 and fs or 0
end

local function find_tonum_btnp(value,value2)
 return tonum(btnp(value))-tonum(btnp(value2))
end

function Title_run()
 music"0"
 while true do
  draw_standoff(82,{})
  spr(unpack_values"48,4,6,15,2")
  centred(unpack_values"s o l i t a i r e,23,13,64")
  centred("⬅️ fighting strength "..title_fs.." ➡️",unpack_values"94,7,64")
  centred("1 is hardest, 15 easiest",unpack_values"102,13,64")
  if best()!=0 then
   centred("record: won from strength "..best(),unpack_values"110,10,64")
  end
  prompt("🅾️ begin   ❎ help",6)
  yield_item()
  local change=find_tonum_btnp(1,0)
  if change!=0 then
   title_fs=mid(1,title_fs+change,15)
   sfx"0"
  end
  if (btnp"4") return
  if (btnp"5") how_to_play()
 end
end

local function x_of(_ENV,pitch)
 return x*pitch+(explored and 0 or pitch*2\3*DX[heading])
end

local function y_of(_ENV,pitch)
 return y*pitch+(explored and 0 or pitch*2\3*DY[heading])
end

local function draw_dot(cell,radius,colour,pitch)
 circfill(x_of(cell,pitch),y_of(cell,pitch),radius,colour)
end

local function draw_passage(_ENV,radius,colour,start,stop)
 for along=start,stop,2 do
  local dx,dy=DX[heading]*along,DY[heading]*along
  circfill(parent.x*22+dx,parent.y*22+dy,radius,colour)
  if explored then
   circfill(x*22-dx,y*22-dy,radius,colour)
  end
 end
end

local function draw_link(cell,other,colour,pitch)
 line(x_of(cell,pitch),y_of(cell,pitch),x_of(other,pitch),y_of(other,pitch),colour)
end

local function route(_ENV,end_)
 local back,onward={},{}
 while _ENV!=end_ do
  if depth>end_.depth then
   _ENV=add(back,parent)
  else
   add(onward,end_,1)
   end_=end_.parent
  end
 end
 append_all(back,onward)
 return back
end

local here

local function draw_route(_ENV,pitch)
 local previous,has_previous
 for _,item in inext,{here,unpack(route(here,goal))} do
  if (has_previous) draw_link(previous,item,9,pitch)
  previous,has_previous=item,true
 end
end

local function draw_cursor(_ENV,pitch,radius)
 if goal!=here then
  circ(x_of(goal,pitch),y_of(goal,pitch),radius+tonum(blink()),7)
 end
end

local function set_best(items)
 local best=-32768
 for _,item in inext,items do
  best=max(best,item)
 end
 return best
end

local function set_best2(items)
 local best=32767
 for _,item in inext,items do
  best=min(best,item)
 end
 return best
end

local cells

function draw_overview(_ENV)
 local items,items2={},{}
 for _,_ENV in inext,cells do
  add(items,x)
 end
 for _,_ENV in inext,cells do
  add(items2,y)
 end
 local pitch=min(min(12,118\(set_best(items)-set_best2(items)+2)),
  84\(set_best(items2)-set_best2(items2)+2))
 cls()
 camera((set_best2(items)+set_best(items))*pitch\2-64,
  (set_best2(items2)+set_best(items2))*pitch\2-60)
 for _,_ENV in inext,append_all({unpack(cells)},goals) do
  draw_link(_ENV,parent,length>1 and 12 or 4,pitch)
  draw_dot(_ENV,pitch\5,4,pitch)
 end
 draw_route(_ENV,pitch)
 circfill(unpack_values"0,0,2,13")
 for _,_ENV in inext,goals do
  draw_dot(_ENV,tonum(explored)+1,explored and 8 or 10,pitch)
 end
 for _,_ENV in inext,cells do
  if card.kind==5 then
   figure(32,x_of(_ENV,pitch)-4,y_of(_ENV,pitch)-4,1,8,8)
  end
 end
 draw_dot(here,tonum(blink())+1,11,pitch)
 draw_cursor(_ENV,pitch,goal.explored and 6 or 4)
 camera()
 ?unpack_values"●you ᶜa●exit ᶜ8●foe    dragon,6,105,11"
 spr(unpack_values"32,84,103")
 ?unpack_values"●cave mouth  ᶜc-underpass,16,112,13"
end

local quest_fs,gear,steps_back,quest_deck

function draw_status()
 rectfill(unpack_values"0,0,127,11,1")
 ?unpack_values"fs,1,6,13"
 centred("⁶w⁶t"..quest_fs,1,quest_fs<=3 and 8 or 7,19)
 rectfill(unpack_values"29,1,94,10,0")
 for slot=33,89,8 do
  pset(slot,6,5)
 end
 foreach(gear,function(_ENV)
  local slot=fs+(kind==3 and 4 or 0)+227
  spr(slot,slot*8-1794,2)
 end)
 draw_weariness(steps_back,97,2)
 spr(unpack_values"31,111,2")
 ?#quest_deck,unpack_values"120,3,6"
end

function draw_fire(x,y,size)
 local index=-1
 for position=4,1,-1 do
  index+=1
  circfill(x,y,size-index*2,FLAMES[position])
 end
end

local function pause(draw,frames)
 for i=1,frames do
  draw()
  yield_item()
 end
end

local function picture_of(_ENV)
 return rank==0 and 89 or kind==1 and split"188,184,186,210,182,208,178,190,180"[(rank-2)%9+1]
  or COURT[57-rank*4+suit]
end

local function draw_frame(_ENV,x,y)
 rectfill(x-1,y-11,x+36,y+35,0)
 rectfill(x+1,y-10,x+34,y+34,7)
 rect(x,y-9,x+35,y+33,7)
 if rank!=0 then
  spr(suit+220,
   print(split("2,3,4,5,6,7,8,9,10,j,q,k,a",",",false)[(rank-2)%13+1],x+3,y-7,suit>=2 and 8 or 1)+1,
   y-8)
 end
end

local function draw_plain_card(_ENV,x,y)
 draw_frame(_ENV,x,y)
 if rank==0 then
  fillp(23130)
  rectfill(x+2,y-8,x+33,y+32,33)
  fillp()
 else
  figure(suit+220,x+7,y+5,unpack_values"3,7,7")
 end
end

local function draw_dungeon_card(_ENV,heading,y)
 draw_frame(_ENV,1,y)
 rectfill(2,y,35,y+33,1)
 if kind!=0 or rank==0 then
  figure(picture_of(_ENV),3,y+1,unpack_values"2,16,16")
 else
  clip(2,y,34,34)
  local items={}
  for _,turn in inext,TURNS[shape] do
   add(items,(heading+turn-1)%8)
  end
  for item=7.0002,5.00007,-2.00014 do
   for _,way in inext,{(heading+3)%8,unpack(items)} do
    for along=0,18,2 do
     circfill(DX[way+1]*along+18,y+DY[way+1]*along+16,item\1,item<<16)
    end
   end
  end
  for _,way in inext,items do
   figure(way+37,DX[way+1]*11+15,y+DY[way+1]*11+13,unpack_values"1,8,8")
  end
  if fs!=0 then
   figure(15,11,y+8,unpack_values"2,8,8")
  end
  clip()
 end
end

function over()
 return max(wins,losses>>16)==needed>>16
end

function draw_side(x,card,bonus,rounds,colour)
 for i=1,needed do
  circfill(x+i*7-needed*7\2+14,68,2,i-1>>16<rounds and colour or 5)
 end
 draw_plain_card(card,x,lunge+83)
 if (bonus!=0) ?"²0+"..bonus,x+23,lunge+76,10
end

function total(rank,bonus)
 return rank==14 and 1000 or rank==2 and -1000 or rank+bonus
end

function Arena_draw()
 lunge=max(lunge-1)
 local shove,fallen,in_lair=lunge*winner,over() and lunge==0,foe.kind==5
 if in_lair then
  draw_lair(58,shove)
 else
  draw_cavern(58)
  if fallen and winner>0 then
   figure(unpack_values"244,90,45,2,8,8")
  else
   figure(picture_of(foe),shove+82,unpack_values"28,2,16,16")
  end
 end
 local x=shove+(in_lair and 1 or 14)
 if fallen and winner<0 then
  figure(156,x,unpack_values"28,2,16,16")
 else
  draw_shepherd(gear,x,28,2,false)
 end
 centred("²0fs "..quest_fs,59,6,in_lair and 14 or 28)
 centred("²0fs "..foe.fs,59,6,in_lair and 66 or 98)
 if in_lair and shove<0 then
  for puff=18,23 do
   draw_fire(shove-puff*4+106,puff*2,puff+lunge%2-15)
  end
 end
 draw_side(2,fight_card,bonus,wins,11)
 draw_side(90,foe_card,foe_bonus,losses>>16,8)
 centred("first to "..needed,unpack_values"69,13,64")
 centred("⁶w⁶t"..tostr(wins,2).."-"..losses,unpack_values"78,7,64")
 local result
 if fight_card.rank==0 then
  result=bonus!=0 and {"you add "..bonus,"to each card"}
   or foe_bonus!=0 and {"it adds "..foe_bonus,"to each card"} or split"the higher,card wins"
 else
  local ranks,yours,theirs={fight_card.rank,foe_card.rank},total(fight_card.rank,bonus),
   total(foe_card.rank,foe_bonus)
  result=yours==theirs and split"a tie does,not count"
   or count(ranks,14)>0 and split"an ace,always wins"
   or count(ranks,2)>0 and split"a two,always loses"
   or {"your "..yours,yours>theirs and "beats "..theirs or "loses to "..theirs}
 end
 local first,second=unpack(result)
 centred(first,unpack_values"94,10,64")
 centred(second,unpack_values"101,10,64")
 centred(verdict,unpack_values"111,6,64")
 draw_status()
end

local function title_of(_ENV)
 return kind>=4 and name..", fs "..fs or (kind!=0 or rank==0) and replace(name)
  or ({"a gentle bend","a gentle bend","a sharp corner","a sharp corner","a side passage",
   "a side passage","a crossroads","a t-junction","a dead end",[0]="a straight passage"})[shape-1]
end

local function draw_panel(text)
 rectfill(unpack_values"0,96,127,118,1")
 ?text,unpack_values"40,99,7"
end

local view

local function move_cursor(goals,step)
 ;(view or view).goal=goals[(find(goals,view.goal)+step-1)%#goals+1]
 sfx"0"
end

local entrance,slide,note,shown,overview

local function Journey_draw(panel)
 local short=count(goals,here)>0 and 14 or 0
 do
  local _ENV=view
  local dx,dy=mid(-3,x_of(here,22)-DX[here.heading]*short-hero_x,3),
   mid(-3,y_of(here,22)-DY[here.heading]*short-hero_y,3)
  hero_x+=dx
  hero_y+=dy
  if (dx!=0) facing_left=dx<0
  camera_x+=(x_of(goal,22)-camera_x+2)\5
  camera_y+=(y_of(goal,22)-camera_y+2)\5
  if quest_fs!=shown_fs then
   fs_change,shown_fs,fs_change_frames=quest_fs-shown_fs,quest_fs,30
  end
  walking,fs_change_frames=dx|dy!=0,max(fs_change_frames-1)
 end
 if overview then
  draw_overview(view)
 else
  local _ENV,items=view,{}
  cls()
  camera(camera_x%32,camera_y%32)
  for tile=0,19 do
   spr(176,tile%5*32+tile\5%2*16,tile\5*32,2,2)
  end
  camera(camera_x-68,camera_y-50)
  for _,cell in inext,cells do
   local reach=cell.length*22
   if abs(x_of(cell,22)-camera_x)<reach+80 and abs(y_of(cell,22)-camera_y)<reach+60 then
    add(items,cell)
   end
  end
  for _,_ENV in inext,items do
   draw_dot(_ENV,card.kind==5 and 17 or 7,5,22)
  end
  local items2=append_all({unpack(items)},goals)
  for position=#items2,1,-1 do
   local item=items2[position]
   if (not item) break
   if item!=entrance then
    draw_passage(item,4,5,3,11)
    draw_passage(item,2,4,3,11)
   end
  end
  for _,_ENV in inext,items do
   draw_dot(_ENV,card.kind==5 and 15 or 5,4,22)
   spr(card.kind+240,x_of(_ENV,22)-4,y_of(_ENV,22)-4)
  end
  for _,_ENV in inext,items do
   if length>1 then
    draw_passage(_ENV,unpack_values"2,1,9,11")
    draw_passage(_ENV,0,12,9,length*22\2)
   end
  end
  spr(unpack_values"89,-8,-6,2,2")
  draw_route(_ENV,22)
  for _,_ENV in inext,goals do
   if card.kind==5 then
    figure(158,x_of(_ENV,22)+DX[heading]*14-8,y_of(_ENV,22)+DY[heading]*14-9,unpack_values"1,16,16")
   end
   if explored then
    figure(picture_of(card),x_of(_ENV,22)-8,y_of(_ENV,22)-9,1,16,16)
   end
  end
  draw_shepherd(gear,hero_x-8,hero_y-tonum(walking and time()%.2<.1)-11,1,facing_left)
  for _,_ENV in inext,goals do
   if not explored then
    figure(heading+36,x_of(_ENV,22)-3,y_of(_ENV,22)-3,1,8,8)
   end
  end
  draw_cursor(_ENV,22,goal.explored and 10 or 6)
  camera()
  if fs_change_frames!=0 then
   ?"²0"..(fs_change<0 and "" or "+")..fs_change.." fs",2,fs_change_frames\4+14,fs_change>0 and 11 or 8
  end
  if panel then
   slide\=2
   draw_panel(title_of(shown.card).."\nᶜ6"..note)
   draw_dungeon_card(shown.card,shown.heading,slide+83)
  end
 end
 prompt("",6)
 draw_status()
end

local function draw_warning()
 Journey_draw()
 rectfill(unpack_values"0,96,127,118,8")
 ?unpack_values"you are too weary for that.\nthis walk will kill you!,10,102,7"
end

function race(wins,losses,chance)
 return wins==0 and 1 or losses==0 and 0
  or chance*race(wins-1,losses,chance)+(1-chance)*race(wins,losses-1,chance)
end

local function Cell_init(parent2,heading2)
 local _ENV={}
 parent,heading,x,y,depth,card,explored,length=parent2 or _ENV,heading2,parent2 and parent2.x or 0,
  parent2 and parent2.y or 0,parent2 and parent2.depth+1 or 0,FACE_DOWN,not parent2,0
 return _ENV
end

local function is_taken(x2,y2)
 for _,_ENV in inext,cells do
  if (x==x2 and y==y2) return true
 end
end

local function open_up(_ENV)
 del(goals,_ENV)
 local shape=card.shape
 if shape==10 then
  for _,_ENV in inext,goals do
   if (not explored) goto done
  end
  shape=1
  ::done::
 end
 for _,turn in inext,TURNS[shape] do
  add(goals,Cell_init(_ENV,(heading+turn-1)%8+1))
 end
end

function shuffled_deck()
 local deck={unpack(CARDS)}
 for count=#deck,2,-1 do
  local other=flr(rnd(count))+1
  deck[count],deck[other]=deck[other],deck[count]
 end
 return deck
end

local function steps_to(_ENV)
 local steps=#route(here,_ENV)
 return explored and steps or steps-1
end

local function cost_of(steps)
 return ((steps_back%.00008<<16)+steps)\5
end

function nearest_goal()
 local best,best_key
 for _,_ENV in inext,goals do
  local key=steps_to(_ENV)+(explored and 100 or 0)
  if (not best or key<best_key) best,best_key=_ENV,key
 end
 return best
end

local fate

local function change_fs(change,fate_at_zero)
 quest_fs=max(quest_fs+change)
 peak_fs=max(peak_fs,quest_fs)
 if (quest_fs==0) fate=fate_at_zero
end

local function close_exits_if_out_of_cards()
 if not quest_deck[1] then
  local items={}
  for _,_ENV in inext,goals do
   if (explored) add(items,_ENV)
  end
  goals=items
 end
end

function record_win()
 if (best()>0 and best()<=starting_fs) return false
 dset(0,starting_fs)
 return true
end

function _update()
 game()
end

scene=generator(function()
 title_fs=12
 Title_run()
 page"ᶜathe shepherd's errandᶜ6\n\na dragon has carried off the\nking's daughter. knight after\nknight went into the caves,\nand none came out.\n\nthe king will send no more.\nso you leave your flock, take\nup your crook, and go."
 while true do
  starting_fs,quest_fs,peak_fs,quest_deck,entrance=title_fs,title_fs,title_fs,shuffled_deck(),
   Cell_init(nil,1)
  cells,goals,here,gear,kills,steps_back,fate={entrance},{Cell_init(entrance,1)},entrance,{},
   unpack_values"0,0,0"
  view,shown,note,slide,overview=
   {goal=here,hero_x=0,hero_y=0,walking=false,facing_left=false,camera_x=0,camera_y=0,
    shown_fs=quest_fs,fs_change=0,fs_change_frames=0},
   here,"somewhere below, the\ndragon is waiting.",0
  music"4"
  while fate==0 do
   if steps_to(nearest_goal())!=0 then
    ask(function()
     Journey_draw(true)
    end,"🅾️ look for another way",6)
   end
   local view2=view
   view2.goal=nearest_goal()
   local across=sort_by_key(function(_ENV) return {parent.x,parent.y,x_of(_ENV,22),
    y_of(_ENV,22)} end)
   local down=sort_by_key(function(_ENV) return {parent.y,parent.x,y_of(_ENV,22),x_of(_ENV,22)} end)
   while true do
    local steps=steps_to(view2.goal)
    local cost,_ENV=cost_of(steps),view.goal
    Journey_draw(steps==0)
    if steps!=0 and not overview then
     draw_panel((explored and title_of(card) or "an unexplored exit").."\nᶜ6"..steps.." step"
      ..(steps>1 and "s" or "").." away\n"
      ..(cost!=0 and "ᶜ9the walk costs "..cost.." fs" or "the walk is free"))
     if explored then
      draw_dungeon_card(card,heading,83)
     else
      draw_plain_card(FACE_DOWN,1,83)
     end
    end
    if #across>1 then
     local hint="⬅️➡️ way "..find(across,_ENV).." of "..#across
     ?"²0"..hint,119-#hint*4,14,13
    end
    if not quest_deck[1] then
     centred(unpack_values"²0no cards left: only foes remain,22,9,64")
    end
    prompt("🅾️ "..(cost!=0 and "walk (-"..cost.." fs)" or steps!=0 and "walk" or "explore").."   ❎ "
      ..(overview and "close map" or "map"),
     cost>=quest_fs and 8 or cost!=0 and 9 or 6)
    yield_item()
    local step=find_tonum_btnp(1,0)
    if step!=0 then
     move_cursor(across,step)
    else
     local step=find_tonum_btnp(3,2)
     if step!=0 then
      move_cursor(down,step)
     elseif btnp"5" then
      overview=not overview
      sfx"2"
     elseif btnp"4" then
      overview=nil
      if (cost<quest_fs) break
      sfx"5"
      pause(draw_warning,20)
      ask(draw_warning,"🅾️ walk anyway   ❎ stay",8)
      if (btnp"4") break
     end
    end
   end
   local near=steps_to(view.goal)==0
   for _,_ENV in inext,route(here,view.goal) do
    here,view.goal=_ENV,_ENV
    if explored then
     change_fs(-cost_of"1",5)
     steps_back+=.00002
    else
     local card2=deli(quest_deck)
     while is_taken(x,y) do
      x+=DX[heading]
      y+=DY[heading]
      length+=1
     end
     card,explored=card2,true
     add(cells,_ENV)
     if card2.kind<4 then
      open_up(_ENV)
     end
     close_exits_if_out_of_cards()
     if card2.kind|1==3 then
      add(gear,card2)
     end
     if card2.kind!=1 and card2.kind<4 then
      change_fs(card2.fs,0)
     end
    end
    sfx"1"
    repeat
     Journey_draw(near)
     yield_item()
    until not view.walking
    if (fate!=0) break
   end
   if fate==0 then
    local card=here.card
    shown,slide=here,48
    if card.kind>=4 then
     bonus,foe_bonus,needed,fight_card,foe_card,fight_deck,wins,losses=max(quest_fs-here.card.fs),
      max(here.card.fs-quest_fs),here.card.kind==5 and 5 or 3,FACE_DOWN,FACE_DOWN,{},0,0
     local is_dragon,good,bad=card.kind==5,0,0
     for rank=2,14 do
      for foe_rank=2,14 do
       local ways,lead=rank==foe_rank and 3 or 4,total(rank,bonus)-total(foe_rank,foe_bonus)
       if lead>0 then
        good+=ways
       end
       if lead<0 then
        bad+=ways
       end
      end
     end
     local x=race(needed,needed,good/(good+bad))*100
     local odds="ᶜachance to win: "..mid(1,flr(x+.5)-tonum(x%2==.5),99).."%"
     note=(is_dragon and "it has the princess!" or "slay it for +"..card.reward.." fs").."\n"..odds
     local function draw_lair()
      draw_standoff(76,gear)
      draw_status()
      centred(unpack_values'"help! over here!",20,14,64')
      centred(unpack_values"the dragon rises between you,90,7,64")
      centred("and the princess. its fs is "..card.fs..".",unpack_values"97,7,64")
      centred(odds,unpack_values"108,7,64")
     end
     sfx"6"
     pause(function()
      Journey_draw(true)
     end,is_dragon and 40 or 20)
     ask(is_dragon and function()
      draw_lair()
     end or function()
      Journey_draw(true)
     end,"🅾️ fight   "..(quest_fs>1 and #goals>1 and "❎ retreat (-1 fs)" or "(no retreat)"),6)
     if btnp"4" then
      foe,winner,lunge,verdict=here.card,unpack_values"0,0,"
      music(foe.kind==5 and 9 or 6)
      while not over() do
       ask(Arena_draw,"🅾️ draw cards",6)
       if not fight_deck[1] then
        fight_deck=shuffled_deck()
       end
       fight_card,foe_card,lunge=deli(fight_deck),deli(fight_deck),10
       local lead=total(fight_card.rank,bonus)-total(foe_card.rank,foe_bonus)
       if lead>0 then
        wins+=.00002
       end
       if lead<0 then
        losses+=1
       end
       if lead>0 then
        winner,verdict=1,"ᶜbyou strike!"
        sfx"8"
       elseif lead<0 then
        winner,verdict=-1,"ᶜ8you are hit"
        sfx"9"
       else
        winner,verdict=0,"parried"
        sfx"10"
       end
       pause(Arena_draw,10)
      end
      if winner>0 and foe.kind==5 then
       pause(Arena_draw,20)
       local gear=gear
       music"-1"
       sfx"11"
       for frame=0,59 do
        camera(frame%3-1,frame%2)
        draw_standoff(76,gear)
        for blast=0,frame\5-1 do
         draw_fire(blast*29%48+44,70-blast*13%34,(frame+blast*5)%9+frame\8)
        end
        camera()
        centred(unpack_values"the dragon bursts into flame!,92,9,64")
        yield_item()
       end
       local age=0
       local function draw()
        age=min(age+1,100)
        local run=min(max(age-40)*3\2,64)
        draw_cavern(76)
        spr(unpack_values"212,60,71,8,1")
        figure(unpack_values"85,63,42,2,32,16")
        draw_shepherd(gear,1,47,2,false)
        draw_princess(96-run,run\20-flr(abs(sin(run/32))*3)+76)
        draw_cage(76-age*age\20)
        draw_fire(68,56,100-age*14)
        centred(unpack_values"the dragon is dead.,92,7,64")
        if run==64 then
         ?"♥",29,36-tonum(blink()),14
         centred('"all those knights, and it',unpack_values"102,14,64")
         centred(unpack_values'took a shepherd!",109,14,64')
        end
       end
       sfx"12"
       while age<90 do
        draw()
        yield_item()
       end
       ask(draw,"🅾️ take her home",6)
      else
       music"-1"
       ask(Arena_draw,winner>0 and "it falls!   🅾️ go on" or "you fall...   🅾️ go on",7)
      end
      local foe=here.card
      if losses>>16>wins then
       change_fs(-quest_fs,2)
      else
       kills+=.00002
       open_up(here)
       close_exits_if_out_of_cards()
       if foe.kind==5 then
        fate=1
       else
        change_fs(foe.reward-losses,3)
       end
      end
      if fate==2 then
       note="ᶜ8it was too strong."
      elseif not is_dragon then
       note="ᶜbslain! reward: +"..card.reward.." fs\n"
        ..(losses!=0 and "ᶜ8wounds: -"..losses.." fs" or "ᶜ6not a scratch on you")
       music"4"
       sfx"4"
      end
     else
      quest_fs-=1
      here=here.parent
      view.goal,note=here,"you back away.\nit waits for you..."
      sfx"7"
     end
    elseif card.kind==1 then
     local luck
     note,luck="a red card dodges it,\na black one costs "..-card.fs.." fs",FACE_DOWN
     sfx"5"
     local function draw()
      Journey_draw(true)
      draw_plain_card(luck,90,58)
     end
     ask(draw,"🅾️ draw a card to dodge",6)
     local luck2=deli(shuffled_deck())
     if luck2.suit<2 then
      change_fs(here.card.fs,4)
     end
     luck=luck2
     note=luck.suit>=2 and "ᶜbred: you leap clear!" or "ᶜ8black: caught! "..card.fs.." fs"
     sfx(luck.suit>=2 and 7 or 9)
     pause(draw,30)
    elseif card.kind==0 then
     local items={}
     for _,_ENV in inext,goals do
      if (parent==shown) add(items,_ENV)
     end
     note=#items==0 and "no way on from here"
      or #items==1 and shown.card.shape==10 and "but a crack leads on"
      or #items==1
       and "it leads "
        ..split"north,north-east,east,south-east,south,south-west,west,north-west"[items[1].heading]
      or #items.." ways lead on"
     if card.fs!=0 then
      note..="\nᶜban elixir! +1 fs"
     end
     sfx(card.fs!=0 and 3 or 2)
    else
     note="ᶜbyou take it: +"..card.fs.." fs"
     sfx"4"
    end
    pause(function()
     Journey_draw(true)
    end,6)
   end
  end
  if fate!=1 then
   pause(function()
    Journey_draw(true)
   end,30)
  end
  local view,won=view,fate==1
  local record,value,text,number=won and record_win(),here.card.name,"",-1
  local function text_of(field)
   if (field=="0") return value
  end
  local field,is_closing
  for character in all(split("the {} is slain, and the\nprincess walks home with you.|you fought, and fell to the\n{}.|you won, but bled to death\nbeside the {}.|you were too slow for the\n{}.|lost and weary, you lay down\nand did not get up again.",
   "|")[fate]) do
   if field then
    if character=="}" then
     local character=text_of(field)
     if not character then
      number+=1
      character=text_of(number..field)
     end
     text..=character
     field=nil
    elseif character=="{" then
     text..=character
     field=nil
    else
     field..=character
    end
   elseif character=="{" then
    field=""
   else
    is_closing=character=="}" and not is_closing
    if (not is_closing) text..=character
   end
  end
  local epitaph=text
  local function draw()
   draw_cavern(60)
   centred("⁶w⁶t"..(won and "victory!" or "you died"),18,won and 10 or 8,64)
   if won then
    draw_shepherd(gear,30,31,2,false)
    draw_princess(66,63)
   elseif fate==5 then
    figure(unpack_values"156,48,31,2,16,16")
   else
    figure(unpack_values"156,30,31,2,16,16")
    figure(picture_of(here.card),unpack_values"66,31,2,16,16")
   end
   ?epitaph,unpack_values"6,71,7"
   ?"began at fs ᶜ7"..starting_fs.."ᶜ6, peaked at ᶜ7"..peak_fs.."ᶜ6\nᶜ7"..#cells-1 .."ᶜ6 of 52 cards drawn\nᶜ7"..tostr(kills,2).."ᶜ6 of 8 foes slain\nᶜ7"..#gear.."ᶜ6 of 8 pieces of gear found",unpack_values"6,86,6"
   if (record) ?"★ new record: won from fs "..starting_fs,unpack_values"6,111,11"
  end
  music(won and 13 or 14)
  pause(draw,30)
  while true do
   ask(draw,"🅾️ again   ❎ map   ⬅️ title",6)
   if (not btnp"5") break
   ask(function()
    draw_overview(view)
   end,"🅾️ or ❎ close map",6)
  end
  if (btnp"0") Title_run()
 end
end)
game=generator(function()
 for item in scene do
  yield_item()
  if help_wanted then
   how_to_play()
   help_wanted=nil
   yield_item()
  end
 end
end)
cartdata"p8py_dragon_quest"
menuitem(1,"how to play",function()
 help_wanted=true
end)
poke(24412,255)
--preserve: *=*.*
__gfx__
00000000000000000700070000000700000000000000000000000000000000000000000000000000000000000000000000000000008880000000000000044000
00000000000000007f007f00000088800000000000000aaa9000000000000aaa9000000000000aaa900000000000067760000000088088776000000000677600
0000000000000007f077f00000088288800000000000aaaaa90000000000aaaaa90000000000aaaaa90000000000677666000000080077766600000000066000
0000000000000888887f0000008822e28880000000aaa88889aa000000aaa88889aa000000aaa88889aa00000000676666000000000077666600000000688600
0000000000008ee88882090000822e2ee2888000000999999900000000099999990000000009999999000000000ddddddddd000000007aaaaaa00000068e8860
0000000000082288888829900082ee2eee22880000004fffff00000000004fffff000000000d6fffff00000000004fffff000000000076ffff00000006e88860
000000007088aa02888820000882ee2eeee2288000004f0ff000000000004f0ff00000000006df0ff000000000004f0ff00000000000760ff000000006888260
0000000088888888888829000822ee2eeeee2e800000fffffe0000000000fffffe000000000d6ffffe0000000000fffffe000000000076fffe00000000666600
0944000080888888288829a0082eee2eeeee2ee800000ffff000000000000ffff00000000000d6fff000000000000ffff0000000000066666600000000777770
044400008888888228888220882eee2eee0ee2e80000776777600ff00000944944400ff00000d6d6d6d00ff00007767776600ff000777a777a76076006666670
094400000707072289888290822ee02ee000e2080007767767677f000099944f44477f0000999d6d6d6d6f00066666777666df00aaaaaa777666760006222670
04440000000022288a98882982ee002e00000200000f677677600000094449494420000009444966d6d0000006888d7766d00000acc7c97766d0000006282670
04449900007072880a9888228820000000000000000f044a44000000094a495a55000000094649a444000000068a8d4a44000000a77779aaa900000006222670
0444444008888880099888888882090090000000000003333300000009444944420000000944496d6d00000006888dd6d6000000acc7c9766d00000006222600
0550555000222200aaa8888888888909900009000000033033000000009993303300000000999d60d60000000068d330330000000ac797607600000006666600
0000000000000000999888888888888920009990000004424420000000000442442000000000044244200000000d04424420000000a907767760000000000000
000700700000000aaaa8828888ee888820099899000a00000aaaaaa0000a00000a00000000aaa00000000a00000a0000aaaaaa00000000000000000000000000
00700700000008899998828888e888882200082000aaa00000aaaaa0000aa000aaa000a000aaa000a000aaa000aa0000aaaaa000000000000000000000000000
088888090000882aaa88829828888888222008200aaaaa00000aaaa0aaaaaa000aaa0aa000aaa000aa0aaa000aaaaaa0aaaa0000000000000000000000000000
88a8888000070709998829aa2888888822888822aaaaaaa000aaaaa0aaaaaaa000aaaaa0aaaaaaa0aaaaa000aaaaaaa0aaaaa000000000000000000000000000
8888888000000000aa882aa9928888822888822000aaa0000aaa0aa0aaaaaa00000aaaa00aaaaa00aaaa00000aaaaaa0aa0aaa00000000000000000000000000
707028800000000008822999992288222222222000aaa000aaa000a0000aa00000aaaaa000aaa000aaaaa00000aa0000a000aaa0000000000000000000000000
088888900000000088882002228888200000000000aaa0000a000000000a00000aaaaaa0000a0000aaaaaa00000a000000000a00000000000000000000000000
000aa880000000070707200007070782000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
07777777000777777700000007000000077777070007777700077700077700000000000777770007777007770777777770007777707007777777770000000000
02aa222aa002aa222aa00000aaa00000aa222aaa00aa222aa002aaa002a20000000000aa222aa002aa2002a202aa222aa00aa222aaa00aa2aaa2aa0000000000
00aa0002aa00aa000aa00000aaa0000aa20002aa0aa20002aa00aaa000a0000000000aa20002aa00aa0000a000aa0002a00aa0002aa00a20aaa02a0000000000
00aa0000aa00aa000aa0000aa2aa000aa00000220aa00000aa00aaaa00a0000000000aa00000aa00aa0000a000aa0000200aaa0002200200aaa0020000000000
00aa0000aa00aa00aa20000aa0aa000aa00000000aa00a00aa00a2aa00a0000000000aa00000aa00aa0000a000aa00a00002aaaa00000000aaa0000000000000
00990000990099999200000990990009900099990990090099009099909000000000099000009900990000900099999000002999990000009990000000000000
00aa0000aa00aa2aa00000aaaaaaa00aa00022aa0aa00a00aa00a02aa0a0000000000aa00000aa00aa0000a000aa22a00000022aaaa00000aaa0000000000000
00990000990099029900009922299009900000990990020099009009999000000000099009009900990000900099002000000002299900009990000000000000
00990000990099009900009900099009900000990990000099009002999000000000099009909900990000900099000009099000029900009990000000000000
00880008820088002880008800088002880008880288000882008000888000000000028802888200888008800088000088088800088800008880000000000000
08888888200888800888088880888800288888280028888820088800288000000000002888888000288888200888888888082888888200088888000000000000
02222222000222200222022220222200022222020002222200022200022000000000000222228800022222000222222222020222222000022222000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000002800000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000200000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00009900000000000000070000000000000007000000000000000000000000000000000000000dd66dd00000a0000a0000000000000000000700007000000000
0009004000000000000706070000007000007c6000000000000000000000000000000000000d66d66d66d0000a00a00000000000000000007f0007f000000000
0009004000000000000067600000076000007c600000000000000000000000000000000000d66d5555d66d00009994000000000000000007f0077f0000000000
0000004000000070007676d60000076000007c60000000000000000000088000000000000d6d55000055d6d009999940a00a0000000008888877f00000000000
000000400000076000006dd00000076000007c6000000000000000000882288000000000066d50000005d660989989949940a00000008ee88888209000000000
000000400000076000060d060000076000007c600000000000000000822e228800000000ddd5000000005ddd9999994999942000000882288888829900000000
0000004000000760000000400000076000007c60000000000000000822ee2e288000000066d50a800a805d6604444049994240a07088aa028888820000000000
000000400000aaa90000004000009999000aa8aa000000000700709082ee2ee2280000006dd5000000005dd67000700a44299942888888888888829000000000
0000004000000040000000400000004000000040000000007f07f888882e2eee22800000dd550000000055dd700770a004999420808888888288829900000000
000000400000004000000040000000400000004000000007f07f8888882ee2eee280000066d5000000005d6607000000a2442299888888822888820000000000
00000040000000400000004000000040000000400000888887f288888882e2ee2e2800006dd5000000005dd6000000000a499994070707228888829900000000
00000040000000800000004000000090000000a0008ee888888828888882028e02e80000dd550002200055dd0009990994299940000002289888882900000000
00000040000000000000004000000000000000007882228288882888888888822008000066d5002442005d6600999429994240a000707288a988882000000000
00000040000000000000009000000000000000008888882888822a9882888882200000906db5024444205bd6094442499420a00008888880aa98882000000000
000000400000000000000000000000000000000007070722888229aa9288882228809990b3b324444442b3b3900a0a0440a00000002222009998882000000000
000000400000000000000000000000000000000088ee8888820707099970707222288299333444499444433300a00a0a000a00000000000aaa98882200000000
00000000000000000000000000000000000000222200000004400006666000000000bbbb00000000000600600000000000000000000007770000000000000000
070000bbbbb000000000000000000000000002eeee200000499400666666d00000bbbbbbb3000000006606d00000000000000000000777660000000000000000
076b0bbbbbbb00bb0000000000000ee000d022e88e220d0049446d6666dd6d000bba0bbbbb300000006666dd00000060000000000077c66d0006d600006d5000
076bbbbbbbbbbbb3000440044000e00e0d0d22288222d0d044426055d55d6dd0bbbbbbbb3bb300000666666dd000006600000000077c66d0006d6d6006d6d500
0760b33bbb33b330004ee44ee400000e0d0d22888822d0d00442d6a06a06d6ddbbbbb33bbbb3000006a0666d5d00006d0000000077c66dd006d6d6d66d6d6d50
0760ba8bbba8b300004e444ee400000ed002d222222d200d0420d66dd666d6660707022abb33000066666666d500066d000000077c66dd000d6d7d7d6d6d5d50
0760bbbb3bbbb30000044444444400e0d0d02dddddd20d0d0420d7000007d66d070022aabbb300000666776ddd5ddd5000a00077c66dd00006d0d7d6d6d505d0
07600b70707b300000444444994440e00d0dd8d88d8dd0d00420d77666775d6d8808809a3b30000077777766d6666d5000aa077c66dd00000d607d6d6d666600
999900bbbb33000004484444444442e00d00d888888d00d066660dddddd56d6d008bbbaabb300000070787766666dd50000aa7c66dd000000000d6d6d69494d0
04bb04444442b000e444444444444422d00dddddddddd00d6d6d6d66666dd66d0000099bb30000a0000887776666ddd00000aa66dd00000000006d6d6949494d
0bb3b4494442bb000ff4444444444422d0d0dd8dd8dd0d0d0ddd0d66b6dd06d60000aab3300000b3077707776dd66dd00000988dd0000000000044a469476445
0400044444220b30070ff4444424442200d0d070070d0d0004200d6336dd0666000aabb3bb3b00b300000676d55d6dd00004489a0000000000006d6d69466445
00000555a5550bb00700fff4424444220d00d070070d00d00000044444420ddd00b9bbbbbb3bbbb300000660550066d000442099a00000000000d6d6d9494445
0000042424220000000004fff24442200d0d00077000d0d000000424244200000bb333333333bb30000006d055055060aa4200099a00000000006d6d6d444450
00000b3000b3000000000420002222000d0d00000000d0d0000066d00d66d0000b3bb3bb3bb3bb30000006d055050060a9900000000000000000d0d0d0555500
0000bb300bbb3000000eee000eeee000000d00000000d000000666d006666d000039a9a9a9a93300000077d55505076099900000000000000000000000000000
000000000000000000000888000000000000000000000000000000000000000000000000007000000000000000000000000000000000000000000a0aa0a00000
000000000000000000008077600000000000000000000000000000000000000000000007006007000000000000000000000000000000099000000aaaaaa00000
0000000000000000000007766d0000000077600000066d000000990000440000000000006776d00000000000000077000000066666009004000099a88a990000
0000000000000000000007000d00000007766d0000766dd00009944004442000000000067766d50000000000000776000000677766609004000094ffff490000
0000000000070000000007606d0000000766d77777d66dd00099444444442200000007667666d5670000000000776d000006766666dd000400009f0ff0f90000
000000000076000007760066d0066d0004407777666d04200094094f4f4202000000000666ddd500000000000776d0000006766566dd004000009effffe90000
00000000077600007766d7776d766dd00440777666dd042000000944f44200000000000d6ddd550000000000776d00000006655555dd0040000994ffff499000
0000000077600000766d777666aaaaaa04207766666666660000094f4f42000000000000dd5550000000900776d000000006666566dd004000094ee77ee49000
00000a077600000006d0776666ac77c9000077666d68888d00000944f4fff9000000000694060600000099776d0000000006666566dd04000009eee77eee9000
000000a660000000076077666da7777900000766dd68aa8d000009444f999940000000942007000000000996d00000000006666566dd0400000f0eeeee20f000
0000022a0000000006d00766ddac77c9000009999968aa8d0000055a5f9769400000094200000000000004990000000000066666665d0400000000aaaa000000
000082209000000007600999a9ac77c9000044244268888d000094444f96d94000009420000000000000442090000000000b66666d5d400000000eee7ee00000
00008800000000000000766d6d0a779000004424424688d0000094424f999940000dd5000000000000094200000000000e03b6666ddd40000000eee7eee20000
0000000000000000000076d076d0a9000000000000006d0000004204204444000094200000000000000990000000000003bbb3bbb3bbb300000eeee7eeee2000
000000000000000000006d0006d000000000000000000000000000000000000009420000000000000000000000000000333333333333333300eeee777eee2200
000000000000000000076d00076d00000000000000000000000000000000000006d0000000000000000000000000000000000000000000000077777777776600
000000000000000000000000000000000000000000000ddd0000000800000000555555dddddd5555000000000000000055d5505005055d550000000000000000
011100000000000000000007000000000000000000808d55000000880000800000000000066d0000000000000000000005500060060005500000000000000000
111110000000000000070007700070000b67444444888d0000800088800000000000000009400000004444444444000000060060060060000000000000000000
011110000001000000077777666060000b00000000808d0000000089880080000000000009400000049944444494444400060000000060000000000000000000
0000000000000000000077766666d0000000000000000d550008088998088000000000009400000044442222222244940000066666d000009990000000000999
00000000000000000007776dd666d0600b00000000000ddd00088899988898000000000094000000442225522552224400006776666d00d04440000700000444
000000000011000007777655556ddd000000000080800d5500889899a9899800000000094000000042255211551122240d0677666d6dd0004420000800000244
000000000111100000776d5aa5d6d000b674444888060d000089999aa9999880000000094000000042511111111115240006766665ddd0004200700800700024
000000001111110000076d5a95d6dd00b000000080800d00088999aaaa9999807000009400000060421111100111112400666666d5ddd5004200700760800024
000100001111011000666655556dddd00000000000000d5508999aaa7aaa9980760006dd50000006421110000001112400666d66ddddd5004400760760760044
00000000011011000606666dd6ddd0000000000000000ddd0899aaa777aa9980776666dd50000600442100000000124400d665dddddd55004200760760760024
00000000000000000008866666dd00000000000000808d550089aa77777a9800077666ddd00000604944200000024444000dd5ddd5d55000420776776d76d024
000000000000000000080888dddddd00000b674444888d0000089a7777a980000877666dddd00700444499900999449400005dddd555006042076d766d76d024
0000011000000000000000088000d000000b000000808d0000666666666ddd000088776666d677000444444994444444060005555550000044766d766d66dd44
000011100000001055555500000555550000000000000d55000d0d0d0d0550000000877777770000000449444444440000000000000000004422222222222244
0000000000000000dddddddddddddddd000b000000000ddd55555555555555550000000000000000000000000000000044442222222224444444244442444444
66d6d000000d6d66ddd0000000000000000000000000000000000000000000000000000000000000000000000000000000010000001110000880880000080000
ddd5d700007d5dddd556660000000000000000000000000000000000000000000000070000000000000000000000000000111000001110008888888000888000
5555560770655555d55d00ccc700700000000000000000000000000000aa7a000000777000000000000000000000000001111100111111108888888008888800
6d66d000000d66d6dddd0cc777c00000000000000000a0000000a7aaaa9aaaa9aa0007000000aa00000000000000000011111110111111108888888088888880
d5ddd700007ddd5dd55d0ccccc7700c00000000000aa7aa00aaaa9aa8aaaa9aaa7aaaa900aa7aa9a000000070000000011010110110101100888880008888800
5555560000655555d55d00cccccc700000000a0aaa9aaa9aa9aaa9a989aa9a9aaa9acaaaa9aaa9aaa9a000000000000000010000000100000088800000888000
66d6d0a00a0d6d66ddd5550ccc7cc00000aa7a9a9aaca9a9a99a99a9a9a99a9a99a9c9a99a9b9a9a99a9aa9000a9000000111000001110000008000000080000
ddd5d7aaaa7d5dddd5500000cc7cc700a9a99a9949949949949499494994949949499499494994949949949a90940a9000000000000000000000000000000000
555556a00a655555d5500c00ccc7cc00000000000000070000000000000007770000000006d00d5006666660aaaaaaaa00000000000000000000000000000000
6d66d000000d66d6ddd000000cc7cc0700000000000776d70000077000007c6d094004206d6d6d5d068888d0acc77cc900000000000000000000000000000000
d5ddd700007ddd5dd55000700ccccc0000000700007666d0000077600a07c6d009444420d0d6d605068aa8d0a777777900000000000000000000000000000000
5555560770655555d55000007cc7cc70000076000000dd50090776000aac6d00009f4200006d6d00068aa8d0acc77cc900000000000000000000000000000000
66d6d000000d6d66ddd007077c777c7700a76000000906000097600000a8d0000094f200004a4400068888d00ac77c9000000000000000000000000000000000
ddd5d700007d5dddd55cc7777777777c002a00000090000000490000044aa000005a5500006d6d0000688d0000a7790000000000000000000000000000000000
5555560000655555dccccccc7ccc7ccc080000000900000009009000a400a0000094420000d6d5000006d000000a900000000000000000000000000000000000
4444444444444444cccccccccccccccc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000007007000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000020000200999999009999990007777000070070000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000060220600922229009222290077777600777770000000000000000000000000000000000000000000000000000000000000000000000000000000000
002000000d0620d00922229009222290072772607722776000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000020222d2222099aa990099aa990077777607777776000000000000000000000000000000000000000000000000000000000000000000000000000000000
00020000022222200944449009444490007676007070776000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000999999009999990000000000777760000000000000000000000000000000000000000000000000000000000000000000000000000000000
__label__
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000777777700077777770000000700000007777707000777770007770007770000000000077777000777700777077777777000777770700777777777000000
000002aa222aa002aa222aa00000aaa00000aa222aaa00aa222aa002aaa002a20000000000aa222aa002aa2002a202aa222aa00aa222aaa00aa2aaa2aa000000
000000aa0002aa00aa000aa00000aaa0000aa20002aa0aa20002aa00aaa000a0000000000aa20002aa00aa0000a000aa0002a00aa0002aa00a20aaa02a000000
000000aa0000aa00aa000aa0000aa2aa000aa00000220aa00000aa00aaaa00a0000000000aa00000aa00aa0000a000aa0000200aaa0002200200aaa002000000
000000aa0000aa00aa00aa20000aa0aa000aa00000000aa00a00aa00a2aa00a0000000000aa00000aa00aa0000a000aa00a00002aaaa00000000aaa000000000
00000099000099009999920000099099000990009999099009009900909990900000000009900000990099000090009999900000299999000000999000000000
000000aa0000aa00aa2aa00000aaaaaaa00aa00022aa0aa00a00aa00a02aa0a0000000000aa00000aa00aa0000a000aa22a00000022aaaa00000aaa000000000
00000099000099009902990000992229900990000099099002009900900999900000000009900900990099000090009900200000000229990000999000000000
00000099000099009900990000990009900990000099099000009900900299900000000009900990990099000090009900000909900002990000999000000000
00000088000882008800288000880008800288000888028800088200800088800000000002880288820088800880008800008808880008880000888000000000
00000888888820088880088808888088880028888828002888882008880028800000000000288888800028888820088888888808288888820008888800000000
00000222222200022220022202222022220002222202000222220002220002200000000000022222880002222200022222222202022222200002222200000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000280000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000020000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0000000000000000000000000000000dd000000dd00000d0000000ddd00000ddd00000ddd00000ddd00000ddd00000ddd0000000000000000000000000000000
000000000000000000000000000000d0000000d0d00000d00000000d0000000d000000d0d000000d000000d0d00000d000000000000000000000000000000000
000000000000000000000000000000ddd00000d0d00000d00000000d0000000d000000ddd000000d000000dd000000dd00000000000000000000000000000000
00000000000000000000000000000000d00000d0d00000d00000000d0000000d000000d0d000000d000000d0d00000d000000000000000000000000000000000
000000000000000000000000000000dd000000dd000000ddd00000ddd000000d000000d0d00000ddd00000d0d00000ddd0000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000050000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000050000000000000000
00000000000000000000000000000000000000000000000000001111111111111111111111110000000000000000000000000000000000050000000000000000
00000000000000000000000000000000000000000000111111111111111111111111111111111111111100000000000000000000000000050000000000000000
00000000000000000000000000000000000000011111111111111001111110011111111111111001111111111000000000000000000000050000000000000000
00000000000000000000000000000000001111111111111111110770111107701111111111110770111111111111110000000000000000050000000000000000
00000000000000000000000000000011111111111111111111100770111007701111111111100770011111111111111111000000000000050000000000000000
00000000000000000000000000011111111111111111111111077ff011077ff01111111111088888801111111111111111111000000000050000000000000000
00000000000000000000000011111111111111111111111110077ff000077ff01111111110088888800001111111111111111111000000050000000000000000
000000000000000000000111111111111111111111111111077ff007777ff0011111111108888228888880111111111111111111111000050000000000000000
000000000000000000011111111111111111111111111000077ff007777ff0111111111008888228888880000111111111111111111110050000000000000000
000000000000000001111111111111111111111111110888888888877ff00111111111088882222ee22888888011111111111111111111150000000000000000
000000000000000111111111111111111111111111100888888888877ff01001111111088882222ee22888888000011111111111111111151000000000000000
000000000000011111111111111111111111111111088eeee8888888822009901111110882222ee22eeee2288888801111111111111111151110000000000000
000000000001111111111111111111111111111110088eeee8888888822009900111110882222ee22eeee2288888800166666666666666666666666666666660
000000000111111111111111111111111111111108822228888888888882299990111108822eeee22eeeeee22228888066666666666666666666666666666660
000000011111111111111111111111111110011008822228888888888882299990111008822eeee22eeeeee2222888800d111111d111111d111111d110000d00
0000001111111111111111111111111111077008888aaaa0022888888882200001110888822eeee22eeeeeeee222288880111111d100110d001100d111000d00
0000111111111111111111111111111111077008888aaaa0022888888882200111110888822eeee22eeeeeeee222288880111111d0aa00adaa00aad111110d00
000111111111111111111111111111111108888888888888888888888882299011110882222eeee22eeeeeeeeee22ee880111111d0aa00adaa00aad111111d00
001111111111111111111111100001111108888888888888888888888882299001110882222eeee22eeeeeeeeee22ee880011111d0aaaaadaaaaaad111111d00
111111111111111111111111099990111108800888888888888228888882299aa01108822eeeeee22eeeeeeeeee22eeee8801111d0aaaaadaaaaaad011111d11
111111111110000000011110099990011108800888888888888228888882299aa01008822eeeeee22eeeeeeeeee22eeee8801110d999aa8d88aa99d901111d11
11111111110aaaaaa99011099000044011088888888888888222288888888222200888822eeeeee22eeeeee00eeee22ee8801110d999aa8d88aa99d901111d11
11111111100aaaaaa99001099011044011088888888888888222288888888222200888822eeeeee22eeeeee00eeee22ee8801110d944fffdffff44d901111d11
111111110aaaaaaaaaa990099011044011100770077007722228899888888229900882222eeee0022eeee001100ee22008801110d944fffdffff44d901111d11
111110000aaaaaaaaaa990000011044011110770077007722228899888888229900882222eeee0022eeee011110ee22008801110d9ff00fdff00ffd901111d11
11110aaaaaa8888888899aaaa0110440111110011002222228888aa9988888822998822eeee001022ee001111110022010011110d9ff00fdff00ffd901111d11
11110aaaaaa8888888899aaaa0110440111111100102222228888aa9988888822998822eeee011022ee01111111102201d111110d9eefffdffffeed901111d11
11111009999999999999900001110440111111077007722888800aa998888882222888822001111000011111111110011d111100d9eefffdffffeed900111d11
11111109999999999999901111110440111110077007722888800aa998888882222888822001100111100111111111111d111099d944fffdffff44d999011d11
11111110044ffffffffff0111111044011110888888888888001099998888888888888888220099011099011111111111d111099d944fffdffff44d999011d11
11111111044ffffffffff0111111044011110888888888888010099998888888888888888220099010099011111110011d111099d4eeee7d77eeeed499011d11
11111111044ff00ffff00111111104401111100222222220010aaaaaa8888888888888888888899009999011111109901d111099d4eeee7d77eeeed499011d11
11111111044ff00ffff00111111104401111110222222220110aaaaaa8888888888888888888899009999011111009900d111099deeeee7d77eeeede99011d11
111111110ffffffffffee01111110440111111100000000111099999988888888888888888888888899220111109999990111099deeeee7d77eeeede99011d11
111111110ffffffffffee011111104401111111111111111100999999888888888888888888888888992201110099999900110ffd0eeeeedeeee22d0ff011d11
11111111100ffffffff001111111044011111111111111110aaaaaaaa88882288888888eeee888888882201109999889999010ffd0eeeeedeeee22d0ff011d11
11111111100ffffffff000011110000011111111111110000aaaaaaaa88882288888888eeee88888888220010999988999901100d100aaadaaaa00d100111d11
111111110777766777777660110ffff0111111111111088889999999988882288888888ee8888888888222201000088220011111d100aaadaaaa00d111111d11
111111100777766777777660000ffff0111111111110088889999999988882288888888ee8888888888222200111088220111111d0eeeeed77eeeed111111d11
111111077776677776677667777ff00011111111110888822aaaaaa8888882299882288888888888888222222011088220111111d0eeeeed77eeeed011111d11
111111077776677776677667777ff04011111111100888822aaaaaa8888882299882288888888888888222222000088220011110deeeee7deeeeeed201111d11
1111110ff667777667777660000004401112222207700770099999988882299aaaa2288888888888888222288888888222201100deeeee7deeeeeed200111d11
1111110ff667777667777660222204402222222207700770099999988882299aaaa22888888888888882222888888882222020eedeeeee7deeeeeede22011d11
1111110ff004444aa4444002222204402222222220022002a00aaaa888822aaaa9999228888888888222288888888222200200eedeeeee7deeeeeede22001d11
2222220ff004444aa44440222222044022222222222222aa7a0aaaa888822aaaa99992288888888882222888888882222020eeeedeee777d77eeeede22220d22
22222220020333333333302222220440222222222a2aaa9aaa90088882222999999999922228888222222222222222222020eeeedeee777d77eeeede22220d22
22222222220333333333302222220440222222aa7a9a9aaca9a00888822229999999999222288882222222222222222220207777d777777d777777d766660d22
222222222203333003333022222204402222a9a99a9949949908888888822000022222288887888220000000000000000a907777d777777d777777d766660d22
2222222222033330033330022222044022222222222222222008888888822022aa7a222888777882200222222222222266666666666666666666666666666662
22222222220444422444422022220440222222222222222207a0077007a7aaaa9aaaa9aa0777077882aa22222222222266666666666666666666666666666662
222222222204444224444220222204402222222222222222aa7aa77aaaa9aa8aaaa9aaa7aaaa977aa7aa9a222222272222222222222222222222222222222222
2222222222200000000000022222200222222222222a2aaa9aaa9aa9aaa9a989aa9a9aaa9acaaaa9aaa9aaa9a222222222222222222222222222222222222222
0000002222222222222222222222222222222222aa7a9a9aaca9a9a99a99a9a9a99a9a99a9c9a99a9b9a9a99a9aa9222a9222222222222222222222222000000
00000000000000000222222222222222222222a9a99a9949949949949499494994949949499499494994949949949a92942a9222222222200000000000000000
00000000000000000000000000000000000222222222222222222222222222222222222222222222222222222222200000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000222222222200777777777777777777777777777777777700222222222200000000000000000000000000000000000
00000000000000000000000000000000000000000000007777777777777777777777777777777777770000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000007777777777111777777777777777777777770000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000007771717777111777777777777777777777770000000000000000000000000000000000000000000000
00000007777777777777777777777777777777777000007771717711111117777777777777777777770000077777777777777777777777777777777770000000
00000077777777777777777777777777777777777700007771177711111117777777777777777777770000777777777777777777777777777777777777000000
00000077777777777877777777777777777777777700007771717711717117777777777777777777770000777777777771777777777777777777777777000000
00000077788877778887777777777777777777777700007771717777717777777777777777777777770000777177777711177777777777777777777777000000
00000077787877788888777777777777777777777700007777777777111777777777777777777777770000777177777111117777777777777777777777000000
00000077788877888888877777777777777777777700007777777777777777777777777777777777770000777111771111111777777777777777777777000000
00000077787877788888777777777777777777777700007111111111111111111111111111111111170000777171771171711777777777777777777777000000
00000077787877778887777777777777777777777700007111111111111111111111111111111111170000777111777771777777777777777777777777000000
00000077777777777877777777777777777777777700007111001111111100000000001111111111170000777777777711177777777777777777777777000000
000000777777777777777777777777777777777777000071107701111110bbbbbbbbbb0111111111170000777777777777777777777777777777777777000000
000000711111111111111111111111111100000017000071107700001100bbbbbbbbbb0011110000170000711111111111111100111111111111111117000000
000000711111111111111111111111111077777707000071107766bb00bbbbbbbbbbbbbb0110bbbb070000711111111111111088011111111111111117000000
000000711111111111111111111111000077777707000071107766bb00bbbbbbbbbbbbbb0000bbbb070000711111111111110088011111110011111117000000
000000711111111111111111111110777777666607000071107766bbbbbbbbbbbbbbbbbbbbbbbb33070000711111111111108888011111108801111117000000
000000711111111111111111111100777777666607000071107766bbbbbbbbbbbbbbbbbbbbbbbb33070000711111001111108888001111108801111117000000
00000071111111111111111111107777cc6666dd0700007110776600bb3333bbbbbb3333bb333300170000711110880111108888880111110011111117000000
00000071111111111111111111007777cc6666dd0700007110776600bb3333bbbbbb3333bb333301170000711110880111108888880011110011111117000000
000000711111111111111111107777cc6666dd001700007110776600bbaa88bbbbbbaa88bb330011170000711111001111108899888801108801111117000000
000000711111111111111111007777cc6666dd011700007110776600bbaa88bbbbbbaa88bb330111170000711111110011008899888801008801111117000000
0000007111111111111111107777cc6666dddd011700007110776600bbbbbbbb33bbbbbbbb330111170000711111108800888899998800888801111117000000
0000007111111111111111007777cc6666dddd011700007110776600bbbbbbbb33bbbbbbbb330111170000711111108800888899998800888800111117000000
00000071111111111111107777cc6666dddd0011170000711077660100bb7700770077bb33001111170000711111108888889999998888889988011117000000
00000071111100111111007777cc6666dddd0111170000710077660010bb7700770077bb33011111170000711111008888889999998888889988011117000000
000000711110aa0111107777cc6666dddd00111117000070999999990100bbbbbbbb333300111111170000711110888899889999aa9988999988011117000000
000000711110aa0011007777cc6666dddd01111117000070999999990100bbbbbbbb333300111111170000711110888899889999aa9988999988001117000000
000000711110aaaa007777cc6666dddd00111111170000710044bbbb0044444444444422bb0111111700007111108899999999aaaa9999999988880117000000
000000711110aaaa007777cc6666dddd01111111170000711044bbbb0044444444444422bb0011111700007111008899999999aaaa9999999988880117000000
00000071111100aaaa77cc6666dddd00111111111700007110bbbb33bb44449944444422bbbb011117000071108888999999aaaaaaaa99999999880117000000
00000071111110aaaa77cc6666dddd01111111111700007110bbbb33bb44449944444422bbbb001117000071108888999999aaaaaaaa99999999880117000000
0000007111111100aaaa6666dddd0011111111111700007110440000004444444444222200bb3301170000711088999999aaaaaa77aaaaaa9999880117000000
0000007111111110aaaa6666dddd0111111111111700007110440111104444444444222200bb3301170000711088999999aaaaaa77aaaaaa9999880117000000
0000007111111110998888dddd00111111111111170000711100111110555555aa55555500bbbb011700007110889999aaaaaa777777aaaa9999880117000000
0000007111111100998888dddd01111111111111170000711111111110555555aa55555500bbbb011700007110889999aaaaaa777777aaaa9999880117000000
0000007111111044448899aa001111111111111117000071111111111044224422442222010000111700007111008899aaaa7777777777aa9988001117000000
__sfx__
010302002d43032435000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010305000c62500000000000000010625000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010204003062034620396303c61500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01040900260512d05029051300502d051320503505039050390550000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01060a00264402a4402d44032440000002d4403244032440324423244500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01060600203401a34000000203401a3401a3450000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01050c000e250112511525118660156601326211262106600e6400c64009620096250000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01030800186301f630246302b630260502d0513205132055000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010306003c660376602d4503245032450324550000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010405001f6701a2630e6500925305635000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010405003d340373303d3203d3203d325000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01080000152611a2611d2621c262246701f6701a26218261266702167015262132612867024670112721027129670266700e272092732b670286702d67029670306702d67032670246701f6501a640156300e625
010c17001a670156500e635000000e3251032512325133251532517325193251a32500000260552a0552d055320552d0553205536055390553905539055000000000000000000000000000000000000000000000
011600002654026540265402854029540295402b5402b5402d5402d5402d5402d54230540305402d5402d5402b5402b5402b54029540285402854024540245402654026540285402454021540215402154221545
011600002654026540265402854029540295402b5402b5402d5402d5403054030540325403254032542305402f5402f5402b5402b5402d5402b54029540285402654026540265402654026542265422654500000
0116000029540295402d5402d5403054030540305403254030540305402b5402b54028540285402854228545295402954026540295402e5402e5402d5402b5402d5402d5402d5402d54228540285402554025540
011600000e045150451a0451d0450e045150451a0451504511045180451d0452104511045180451d045180450c04513045180451c0450c0451304518045130450904510045150451804509045100451504510045
011600000e045150451a0451d0450e045150451a0451504511045180451d0452104511045180451d04518045130451a0451f0451a0450904510045150451c0450e045150451a0451d045210451d0451a04515045
0116000011045180451d0452104511045180451d045180450c04513045180451c0450c0451304518045130450a04511045160451a0450a0451104516045110450904510045150451904509045100451504510045
012800000e0340e0300e0300e0300e0300e0300e0300e0350a0340a0300a0300a0300a0300a0300a0300a0350c0340c0300c0300c0300c0300c0300c0300c0350903409030090300903009030090300903009035
3128000000000000002d0250000000000000000000032025000000000000000000002902500000000000000000000000002b0250000000000340250000000000000000000000000000002d025000000000000000
312800002652500000000002852529525000002d5250000029525000000000000000265250000000000000002b525000000000029525285250000024525000002852500000000000000021525000000000000000
010d00000e1450e1451a1450e1450e1451a14518145151450e1450e1451a1450e1450e1451a14518145151450a1450a145161450a1450a145161451514511145091450914515145091450d145101451314515145
010d000800645000003c615000002b635000003c6153c615000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010d0000264302643026430214302643026430284302843029430294302843028430264302643026432264352943029430294302643029430294302b4302b4302d4302d4302c4302c4302d4302d4302d4322d435
010b00000e2450e2450e2450f2450e2450e24514245152450e2450e2450e2450f2450e2450e24514245152450a2450a2450a2450b2450a2450a2451024511245092450924515245142451524513245112450f245
010b0008006553c615006453c6152b6453c615006452b635000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010b00002655026550265502855029550295502c5502c5502d5502d5502d5502d55232550325502d5502d5502e5502e5502e5502d5502b5502b55029550295502855028550275502755021550215502155221555
010e000021450264502a4502d4502d4502d4502a4502d4502f4502f4502b4502b4502f4502f450314503145032450324502d4502a4502b4502b4502845028450264502a4502d4503245032450324523245232455
010e00000e0500e05015050150501a0501a050150501505013050130501a0501a0501305013050150501505012050120501a0501a050150501505009050090500e0500e050150500e0500e0500e0500e0500e055
011c16002154021540215401f5401d5401d5401c5401c5401d5401d5401a5401a54019540195401c5401c5401a5401a5401a5401a5421a5421a54500000000000000000000000000000000000000000000000000
011c16000e0500e0500e0500e0500c0500c0500c0500c0500a0500a0500a0500a050090500905009050090500e0500e0500e0500e0500e0500e05500000000000000000000000000000000000000000000000000
__music__
01 0d104344
00 0e114344
00 0f124344
02 0e114344
01 13144344
02 13154344
01 16174344
00 16171844
02 16171844
01 191a4344
00 191a1b44
00 191a1b44
02 191a1b44
04 1c1d4344
04 1e1f4344
__meta:p8py__
lua 8c9555a7
gfx 9cc92f01
shared a1588664
gff 0d968558
map c71c0011
sfx bda848c3
music abd8b7e4
label b9cac52a
