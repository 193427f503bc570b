-- crates
-- push every crate onto a goal. moves can be undone, and a script tells the story

levels=split[[
#######
#@ $ .#
#######,#######
#     #
# $$@ #
#. .  #
#######,########
#  .   #
# $#$  #
#.@ $ .#
########]]

-- a place is x+y*16
function start(text)
 walls,goals,crates,history={},{},{},{}
 for y,row in ipairs(split(text,"\n")) do
  for x=1,#row do
   local c,p=row[x],x+y*16-17
   if (c=="#") add(walls,p)
   if (c==".") add(goals,p)
   if (c=="$") add(crates,p)
   if (c=="@") player=p
  end
 end
end

function has(list,p)
 return count(list,p)>0
end

function solved()
 for c in all(crates) do
  if (not has(goals,c)) return
 end
 return true
end

function push(d)
 local to,beyond=player+d,player+d*2
 if (has(walls,to) or has(crates,to) and (has(walls,beyond) or has(crates,beyond))) return
 add(history,{player,{unpack(crates)}})
 if (del(crates,to)) add(crates,beyond)
 player=to
end

function tell(text)
 for i=1,#text+8 do
  caption=sub(text,1,i)
  yield()
 end
end

function _init()
 srand(7)
 script=cocreate(function()
  local total=0
  for n,text in ipairs(levels) do
   start(text)
   tell("room "..n.." of 3")
   while not solved() do
    for i,d in ipairs(split"-1,1,-16,16") do
     if (btnp(i-1)) push(d)
    end
    if (btnp(🅾️) and #history>0) player,crates=unpack(deli(history))
    if (btnp(❎)) start(text)
    yield()
   end
   total+=#history
   tell"well done!"
  end
  tell("all clear in "..total.." moves")
 end)
end

function _update()
 coresume(script)
end

function corner(p)
 return 16+p%16*12,24+p\16*12
end

function box(p,c)
 local x,y=corner(p)
 rectfill(x,y,x+10,y+10,c)
end

function _draw()
 cls()
 for p in all(walls) do
  box(p,5)
 end
 for p in all(goals) do
  local x,y=corner(p)
  rect(x+3,y+3,x+7,y+7,10)
 end
 for p in all(crates) do
  box(p,has(goals,p) and 11 or 4)
 end
 local x,y=corner(player)
 circfill(x+5,y+5,4,12)
 print(caption,64-#caption*2,8,7)
 print(#history..(#history==1 and " move" or " moves"),4,118,6)
end
