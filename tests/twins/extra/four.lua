-- four in a row
-- drop your discs against a computer that looks one move ahead

function _init()
 srand(7)
 wins={[8]=0,[10]=0}
 new_game()
end

function new_game()
 cols,turn,pick,verdict,fall={},8,4
 for x=1,7 do
  cols[x]={}
 end
end

function run_length(x,y,dx,dy,side)
 x+=dx
 y+=dy
 return cols[x] and cols[x][y]==side and 1+run_length(x,y,dx,dy,side) or 0
end

function would_win(x,side)
 local y=#cols[x]+1
 for i,dx in ipairs(split"1,0,1,1") do
  local dy=split"0,1,1,-1"[i]
  if (run_length(x,y,dx,dy,side)+run_length(x,y,-dx,-dy,side)>2) return true
 end
end

function open_cols()
 local open={}
 for x=1,7 do
  if (#cols[x]<6) add(open,x)
 end
 return open
end

function computer_move()
 local open=open_cols()
 for side=10,8,-2 do
  for x in all(open) do
   if (would_win(x,side)) return x
  end
 end
 return open[flr(rnd(#open))+1]
end

function _update()
 if verdict then
  if (btnp(❎)) new_game()
 elseif fall then
  height-=1.5
  if height<=#cols[fall] then
   if would_win(fall,turn) then
    verdict=turn==8 and "red wins" or "yellow wins"
    wins[turn]+=1
   end
   add(cols[fall],turn)
   if (not verdict and #open_cols()==0) verdict="a draw"
   turn,fall=18-turn
  end
 elseif turn==10 then
  fall,height=computer_move(),6
 elseif btnp(❎) and #cols[pick]<6 then
  fall,height=pick,6
 else
  pick=(pick+tonum(btnp(➡️))-tonum(btnp(⬅️))-1)%7+1
 end
end

function _draw()
 cls()
 rectfill(7,27,121,125,1)
 for x=1,7 do
  for y=1,6 do
   circfill(x*16,132-y*16,6,cols[x][y] or 0)
  end
 end
 if (fall) circfill(fall*16,116-height*16,6,turn)
 circ(pick*16,20,6,7)
 if (verdict) print(verdict,44,4,7)
 print(wins[8],4,4,8)
 print(wins[10],120,4,10)
end
