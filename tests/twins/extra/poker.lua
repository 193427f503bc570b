-- poker
-- hold the cards you like, draw the rest, and get paid for the hand

names,prizes=split"four of a kind,full house,flush,straight,three of a kind,two pair,pair",split"125,45,30,20,15,10,5"

function _init()
 srand(7)
 credits,pick,history=100,0,{}
 deal()
end

function deal()
 credits-=5
 deck,hand,result={},{}
 for i=0,51 do
  add(deck,{rank=i%13+1,suit=i\13+1})
 end
 for i=52,2,-1 do
  local j=flr(rnd(i))+1
  deck[i],deck[j]=deck[j],deck[i]
 end
 fill_hand()
end

function fill_hand()
 while #hand<5 do
  local c,i=deli(deck),1
  while (hand[i] and hand[i].rank<=c.rank) i+=1
  add(hand,c,i)
 end
end

function _update()
 if result then
  if (btnp(❎)) deal()
 elseif btnp(⬅️) then
  pick=(pick-1)%5
 elseif btnp(➡️) then
  pick=(pick+1)%5
 elseif btnp(🅾️) then
  local c=hand[pick+1]
  c.held=not c.held
 elseif btnp(❎) then
  for c in all(hand) do
   if (not c.held) del(hand,c)
  end
  fill_hand()
  local counts,most,kinds,flush={},0,0,true
  for c in all(hand) do
   local n=(counts[c.rank] or 0)+1
   counts[c.rank],most=n,max(most,n)
   if (n==1) kinds+=1
   if (c.suit!=hand[1].suit) flush=false
  end
  result=most==4 and 1
   or kinds==2 and 2
   or flush and 3
   or most==1 and hand[5].rank-hand[1].rank==4 and 4
   or most==3 and 5
   or kinds==3 and 6
   or most==2 and 7
   or 8
  credits+=add(history,prizes[result] or 0)
  if (#history>5) deli(history,1)
 end
end

function _draw()
 cls(3)
 for i,name in ipairs(names) do
  local y,prize=i*7-3,tostr(prizes[i])
  print(name,22,y,i==result and 10 or 6)
  print(prize,106-#prize*4,y)
 end
 for i,c in ipairs(hand) do
  local x,y=i*24-18,c.held and 60 or 66
  rectfill(x,y,x+19,y+27,7)
  print(("23456789tjqka")[c.rank]..("♥◆★●")[c.suit],x+4,y+11,c.suit<3 and 8 or 0)
  if (not result and i==pick+1) rect(x-2,y-2,x+21,y+29,10)
 end
 print("credits "..credits,6,104,7)
 if #history>0 then
  local s,best,total="last wins:",0,0
  for p in all(history) do
   s..=" "..p
   best=max(best,p)
   total+=p
  end
  print(s,6,112,6)
  print("best "..best.."  total "..total,6,120,6)
 end
end
