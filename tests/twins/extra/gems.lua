-- gems
-- swap two neighbours to line up three of a colour, and watch the rest fall

function gem()
 return split"8,9,11,12,14"[flr(rnd(5))+1]
end

function _init()
 srand(7)
 cols,cx,cy,timer,combo,score,settling={},4,4,0,0,0,true
 for x=1,7 do
  cols[x]={}
  for y=1,7 do
   cols[x][y]=gem()
  end
 end
end

function at(x,y)
 return cols[x] and cols[x][y]
end

function matches()
 local found={}
 for x=1,7 do
  for y=1,7 do
   for dx=0,1 do
    local dy,c=1-dx,at(x,y)
    if at(x-dx,y-dy)==c and at(x+dx,y+dy)==c then
     for i=-1,1 do
      found[x+dx*i+(y+dy*i)*8]=true
     end
    end
   end
  end
 end
 return next(found) and found
end

function swap(x,y)
 cols[x][y],cols[cx][cy]=at(cx,cy),at(x,y)
end

function _update()
 if settling then
  timer+=1
  if (timer%3>0) return
  settling=matches()
  combo=settling and combo+1 or 0
  if (not settling) return
  for x,col in ipairs(cols) do
   for y=1,7 do
    if settling[x+y*8] then
     deli(col,y)
     add(col,gem(),1)
     score+=combo
    end
   end
  end
  return
 end
 for b=1,4 do
  local x,y=cx+split"-1,1,0,0"[b],cy+split"0,0,-1,1"[b]
  if btnp(b-1) and at(x,y) then
   if btn(❎) then
    swap(x,y)
    settling=matches()
    if (not settling) swap(x,y)
   end
   cx,cy=x,y
  end
 end
end

function _draw()
 cls()
 for x,col in ipairs(cols) do
  for y,c in ipairs(col) do
   circfill(x*16,y*16+6,6,c)
  end
 end
 local x,y=cx*16,cy*16
 rect(x-8,y-2,x+8,y+14,btn(❎) and 10 or 7)
 print("score "..score,8,4,7)
 if (combo>1) print("combo x"..combo,84,4,10)
end
