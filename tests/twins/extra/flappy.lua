-- flap
-- keep the bird in the air and slip through the gaps. the five best scores are kept

function _init()
 srand(7)
 best={}
 new_game()
end

function new_game()
 y,dy,pipes,frame,score,flying,crashed=60,0,{},0,0
end

function _update()
 if crashed then
  if (btnp(🅾️)) new_game()
 elseif flying then
  if (btnp(🅾️)) dy=-2.75
  dy=min(dy+.375,4)
  y=max(y+dy)
  if (frame%30==0) add(pipes,{x=128,top=24+flr(rnd(24))})
  frame+=1
  crashed=y>118
  for p in all(pipes) do
   p.x-=2
   if (p.x==14) score+=1
   if (p.x<-14) del(pipes,p)
   if (p.x<33 and p.x>13 and (y<=p.top+3 or y>=p.top+45)) crashed=true
  end
  if crashed then
   local i=1
   while (best[i] and best[i]>=score) i+=1
   add(best,score,i)
   best[6]=nil
  end
 else
  flying=btnp(🅾️)
 end
end

function cprint(s,y)
 print(s,64-#s*2,y,7)
end

function _draw()
 cls(12)
 for p in all(pipes) do
  rectfill(p.x,0,p.x+14,p.top,3)
  rectfill(p.x,p.top+48,p.x+14,118,3)
 end
 rectfill(0,118,127,127,4)
 circfill(30,y,3,10)
 line(27,y,24,y-sgn(dy)*2,9)
 cprint(tostr(score),4)
 if crashed then
  cprint(split"no,bronze,silver,gold"[min(score,3)+1].." medal",30)
  for i,s in ipairs(best) do
   cprint(i..". "..sub("  "..s,-3),40+i*8)
  end
 elseif not flying then
  cprint("press o to flap",40)
 end
end
