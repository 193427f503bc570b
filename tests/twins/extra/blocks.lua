-- blocks
-- turn and drop the pieces, and fill rows to clear them

shapes=split"-1:0:0:0:1:0:2:0,0:0:1:0:0:1:1:1,-1:0:0:0:1:0:0:1,-1:1:0:1:0:0:1:0,-1:0:0:0:1:0:1:1"

function _init()
 srand(7)
 new_game()
end

function new_game()
 well,score,lines,timer,over={},0,0,0
 refill()
 deal()
 deal()
end

function refill()
 while #well<16 do
  add(well,split"0,0,0,0,0,0,0,0",1)
 end
end

function deal()
 local n=flr(rnd(5))
 cells,col,px,py,ncells,ncol=ncells,ncol,3,0,split(shapes[n+1],":"),8+n
end

function try(dx,dy,c)
 c=c or cells
 for i=1,8,2 do
  local row=well[py+dy+c[i+1]+1]
  if (not row or row[px+dx+c[i]+1]!=0) return
 end
 px+=dx
 py+=dy
 cells=c
 return true
end

function _update()
 if over then
  if (btnp(❎)) new_game()
  return
 end
 if (btnp(⬅️)) try(-1,0)
 if (btnp(➡️)) try(1,0)
 if btnp(⬆️) then
  local c={}
  for i=1,8,2 do
   c[i],c[i+1]=-cells[i+1],cells[i]
  end
  try(0,0,c)
 end
 if btnp(🅾️) then
  while (try(0,1)) score+=1
 end
 timer+=1
 if btn(⬇️) or timer>=max(2,7-lines\2) then
  timer=0
  if not try(0,1) then
   for i=1,8,2 do
    well[py+cells[i+1]+1][px+cells[i]+1]=col
   end
   for row in all(well) do
    if (count(row,0)==0) del(well,row)
   end
   score+=split"0,40,100,300,1200"[17-#well]*(lines\2+1)
   lines+=16-#well
   refill()
   deal()
   over=not try(0,0)
  end
 end
end

function square(x,y,c)
 x,y=10+x*7,8+y*7
 rectfill(x,y,x+5,y+5,c)
end

function piece(p,x,y,c)
 for i=1,8,2 do
  square(x+p[i],y+p[i+1],c)
 end
end

function _draw()
 cls()
 rect(8,6,66,120,6)
 for y,row in ipairs(well) do
  for x,c in ipairs(row) do
   if (c>0) square(x-1,y-1,c)
  end
 end
 piece(cells,px,py,col)
 piece(ncells,12,2,ncol)
 print("next",80,10,6)
 print("score "..sub("0000"..score,-5),76,60,7)
 print("lines "..lines,76,70,7)
 print("level "..lines\2+1,76,80,7)
 if (over) print("game over",76,100,8)
end
