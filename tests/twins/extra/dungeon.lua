-- dungeon
-- every step is a turn, and the monsters know the shortest way to you

-- a place is an index into this, 16 to a row
level="#################......#.......##.##...#..###..##..#........#..##..#...##...#..##......##......####.#......##.###...#..#.......##......#...#...#################"
steps=split"-1,1,-16,16"

function _init()
 srand(7)
 new_game()
end

function actor(kind,p)
 local name,c,hp,dmg=unpack(split(kind,":"))
 return {name=name,c=c,hp=hp,dmg=dmg,p=p}
end

function new_game()
 hero,monsters,log,depth=actor"you:7:12:3",{},{},0
 descend()
end

function say(s)
 add(log,s)
 if (#log>4) deli(log,1)
end

function is_floor(p)
 return level[p+1]!="#"
end

function monster_at(p)
 for m in all(monsters) do
  if (m.p==p) return m
 end
end

function free_tile()
 local p=flr(rnd(11))+flr(rnd(8))*16+20
 return is_floor(p) and not monster_at(p) and p or free_tile()
end

function descend()
 depth+=1
 hero.p=17
 for i=-1,depth do
  add(monsters,actor(rnd(split"rat:4:2:1,goblin:11:4:2,ogre:14:7:4"),free_tile()))
 end
 potions={free_tile(),free_tile()}
 say("welcome to floor "..depth)
end

function attack(a,b)
 local dmg=flr(rnd(a.dmg))+1
 b.hp=max(b.hp-dmg)
 say(a.name.." hit "..b.name.." for "..dmg)
end

function turn(p)
 local m=monster_at(p)
 if m then
  attack(hero,m)
  if m.hp==0 then
   del(monsters,m)
   say("the "..m.name.." dies")
  end
 elseif is_floor(p) then
  hero.p=p
  if (del(potions,p)) hero.hp=min(12,hero.hp+4)
 end

 local dist,queue={[hero.p]=0},{hero.p}
 for p in all(queue) do
  for s in all(steps) do
   if (is_floor(p+s) and not dist[p+s]) dist[add(queue,p+s)]=dist[p]+1
  end
 end
 for m in all(monsters) do
  local d=dist[m.p]
  if d==1 then
   attack(m,hero)
  elseif d<=8 then
   local best,to=999
   for s in all(steps) do
    d=dist[m.p+s] or 99
    if (d<best) best,to=d,m.p+s
   end
   if (not monster_at(to)) m.p=to
  end
 end
 if (#monsters==0) descend()
end

function _update()
 if hero.hp==0 then
  if (btnp(❎)) new_game()
  return
 end
 for i,s in ipairs(steps) do
  if (btnp(i-1)) return turn(hero.p+s)
 end
end

function glyph(s,p,c)
 print(s,p%16*8+2,p\16*8+1,c)
end

function _draw()
 cls()
 for p=0,159 do
  local x,y=p%16*8,p\16*8
  if (not is_floor(p)) rectfill(x,y,x+6,y+6,5)
 end
 for p in all(potions) do
  glyph("!",p,10)
 end
 for m in all(monsters) do
  glyph(m.name[1],m.p,m.c)
 end
 glyph("@",hero.p,hero.hp>0 and 7 or 8)
 print("hp "..hero.hp.."/12  floor "..depth,2,84,10)
 for i,s in ipairs(log) do
  print(s,2,89+i*7,i==#log and 7 or 6)
 end
end
