for y=0,127 do for x=0,127,2 do poke(0x6000+y*64+x/2,(x\8+y\5*3+x*y\97)%16*17+(y%3)) end end
