for y=0,127 do for x=0,127 do sset(x,y,(x*3+y*5+x*y\7)%16) end end
for y=0,31 do for x=0,127 do mset(x,y,(x*7+y*3)%64+(x\16%4)*64) end end
for n=0,255 do fset(n,n*5%256) end
for a=0x5600,0x5dff do poke(a,a*37+a\5) end
poke(0x5600,5,7,7,0,0,0,0,0)
