pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- donsol
-- by the p8py project
local inext,abs,sfx,print,btnp,assert,next,dget,dset,music,foreach,camera,map,rrectfill,rrect,split,
 unpack=inext,abs,sfx,print,btnp,assert,next,dget,dset,music,foreach,camera,map,rrectfill,rrect,
 split,unpack

local function unpack_fields(text,object)
 object=object or {}
 for pair in all(split(text)) do
  rawset(object,unpack(split(pair,"=")))
 end
 return object
end

local NAMES,DONSOLS,FIGURES,places,PORTRAITS,TRADITIONAL_NAMES,MINIMAL_NAMES=
 {split"pot lid,barrel top,wicker guard,hide targe,oak roundel,bronze pelta,iron pavise,steel bulwark,wyrmscale,red pupil,red sorceress,red wizard,red oracle",
  split"cellar moth,blind newt,cave toad,giant leech,pit viper,tusked boar,moss spider,mad badger,cave bear,goblin thief,bog witch,horned tyrant,elder wyrm",
  split"grave wisp,crawling hand,bone crow,shambler,crypt hound,hanged man,barrow wight,mummy,headsman,hollow knight,blood countess,lich king,reaper",
  [0]=split"dewdrop,nettle tea,moss salve,honey tonic,plum cordial,amber draught,troll broth,moon elixir,phoenix tear,white novice,white abbess,white hermit,white seraph"},
 {unpack_fields"name=ember donsol,suit=4,value=21",
  unpack_fields"name=frost donsol,suit=4,value=21"},
 {dewdrop="\n        .................\n        ........c........\n        ........c........\n        .......ccc.......\n        .......ccc.......\n        ......c7ccc......\n        .....c7ccccc.....\n        .....c7ccccc.....\n        ....c7ccccccc....\n        ....c7ccccccc....\n        ....ccccccccc....\n        ....dcccccccd....\n        b....dcccccd....b\n        bb3...ddddd...3bb\n        3bbbb3333333bbbb3\n        .33bbbbbbbbbbb33.\n        ...33333333333...\n    ",
  ["nettle tea"]="\n        .....6...6.......\n        ....6...6........\n        ....6...6........\n        .....6...6.......\n        ....6...6........\n        .................\n        ..7777777777.....\n        .77bbbbb3b376....\n        .77733333776666..\n        .777777777766..6.\n        .777777b77766..6.\n        .77777bb37766..6.\n        ..7777b37766666..\n        ..7773777766.....\n        ...77777666......\n        777777777666666..\n        ..dddddddddd.....\n    ",
  ["moss salve"]="\n        .................\n        ......bb.bb......\n        ....bbbbbbbbb....\n        ...bbabb3bbbbb...\n        ..3bbb3bbb3bbb3..\n        ..333b33333b333..\n        .ffffffff9999999.\n        .999999994444444.\n        ..4444444444444..\n        .494444444444444.\n        .494fffff9999444.\n        .494fff3b3999444.\n        .494ff3bbb399444.\n        .494ffff39999444.\n        .444444444444444.\n        ..2222222222222..\n        .................\n    ",
  ["honey tonic"]="\n        .................\n        ......44444......\n        ......49494......\n        .....6666ddd.....\n        ......6...d......\n        ......6...d......\n        .....6aaaaad.....\n        ...66aaaaaaadd...\n        ..6a7aaaaaaaaad..\n        .6a7aaa444aaaaad.\n        .6a7aa4aaa4aaaad.\n        .6aaaa4aaa4aaaad.\n        .699aa4aaa4aa99d.\n        .69999944499999d.\n        .69999999999999d.\n        ..699999999999d..\n        ...666666ddddd...\n    ",
  ["plum cordial"]="\n        ........4........\n        .......444.......\n        .......66d.......\n        .......6.d.......\n        .......6.d.......\n        .......62d.......\n        ......6222d......\n        .....6e2222d.....\n        ....6e222222d....\n        ....6e222222d....\n        ....6fffffffd....\n        ....6fff3fffd....\n        ....6ff222ffd....\n        ....6ff222ffd....\n        ....6fffffffd....\n        ....62222222d....\n        .....6666ddd.....\n    ",
  ["amber draught"]="\n        .................\n        ....77..777......\n        ..7777777777.....\n        .777777777776....\n        .777677776766....\n        .676996779966....\n        .679999679996666.\n        .679a99799496..66\n        .669a99999496...6\n        .669a999a9496...6\n        .669a99999496...6\n        .669a9a999496..66\n        .669a99999496666.\n        .669999999496....\n        .669444444446....\n        .666666666666....\n        ..dddddddddd.....\n    ",
  ["troll broth"]="\n        ....b.......7.7..\n        ........bb...77..\n        ............77...\n        ....bb..b..77....\n        ..bbbabbbbbabbb..\n        .666b6666dbddddd.\n        ..55b5555555555..\n        .5dd555555555555.\n        5d6d5555555555d55\n        5d655555555555d55\n        5dd55555555555555\n        .555555555555555.\n        ..5555555555555..\n        ..55.8..9..8.55..\n        .55.898999898.55.\n        ...89a9aaa9a98...\n        ..4444444444444..\n    ",
  ["moon elixir"]="\n        .................\n        ........7........\n        ..7....ccd.......\n        .7c7..66666......\n        ..7....6.6....7..\n        .......6.6.......\n        .....666.666.....\n        ....6ddddddd6....\n        ...6ddd77dddd6...\n        ..6dcd77dd7ddd6..\n        ..6cdd77dddddd6..\n        ..6cdd777d7ddd6..\n        ..6dddd777dddd6..\n        ..6ddddddddddd6..\n        ...6ddddddddd6...\n        ....6ddddddd6....\n        .....6666666.....\n    ",
  ["phoenix tear"]="\n        ........8........\n        8.......8.......8\n        88.....898.....88\n        898....898....898\n        8998..89a98..8998\n        .8998.89a98.8998.\n        88999899a99899988\n        .889989777989988.\n        ..8889a777a9888..\n        .88989a777a98988.\n        ..8889aa7aa9888..\n        ....89aaaaa98....\n        ....899aaa998....\n        .....8999998.....\n        ......88888......\n        .......9.9.......\n        ......9.a.9......\n    ",
  ["pot lid"]="\n        .................\n        .................\n        .......444.......\n        ......49494......\n        .......444.......\n        ........5........\n        .....6666ddd.....\n        ...667766d66dd...\n        ..6776666ddd66d..\n        .67666666ddddd6d.\n        .67666666ddddd6d.\n        666666666dddddddd\n        55555555555555555\n        676666666dddddd6d\n        .ddddddddddddddd.\n        .................\n        .................\n    ",
  ["barrel top"]="\n        .................\n        ......66666......\n        ....662444266....\n        ...66424442465...\n        ..6644294424455..\n        ..6444294429445..\n        .624442444294425.\n        .624442444244425.\n        .629442444244425.\n        .629442944244425.\n        .6244429f4294425.\n        ..64442f9f29445..\n        ..664424f424455..\n        ...55424442455...\n        ....552944255....\n        ......55555......\n        .................\n    ",
  ["wicker guard"]="\n        ...44444444444...\n        ..4f44ff44ff444..\n        ..49ff99ff99ff4..\n        ..44ff44ff44ff4..\n        ..4f99ff99ff994..\n        ..4f44ff44ff444..\n        ..49ff99ff99ff4..\n        ..44ff44ff44ff4..\n        ..4f99ff99ff994..\n        ..4f44ff44ff444..\n        ..49ff99ff99ff4..\n        ..44ff44ff44ff4..\n        ..4f99ff99ff994..\n        ..4f44ff44ff444..\n        ..49ff99ff99ff4..\n        ..44ff44ff44ff4..\n        ...44444444444...\n    ",
  ["hide targe"]="\n        .................\n        ......74747......\n        ....47fffff74....\n        ...47fffff4474...\n        ..47f4ffff44474..\n        ..7f444fff444f7..\n        .7f44444fffffff7.\n        .4ff444f6ffffff4.\n        .7fff4f675fffff7.\n        .4ffffff5f444ff4.\n        .7fffffff44444f7.\n        ..7ff4fff444447..\n        ..47444ff444474..\n        ...474ffff4474...\n        ....47fffff74....\n        ......74747......\n        .................\n    ",
  ["oak roundel"]="\n        ......66666......\n        ....664444466....\n        ..6644339994466..\n        ..644333999944d..\n        .64433339999944d.\n        .64333339999994d.\n        6433335777599994d\n        6433337776699994d\n        6499997766d33334d\n        649999766dd33334d\n        64999956dd533334d\n        .64999993333334d.\n        .64499993333344d.\n        ..644999333344d..\n        ..6d449933344dd..\n        ....dd44444dd....\n        ......ddddd......\n    ",
  ["bronze pelta"]="\n        .................\n        .a.............4.\n        a9.............94\n        a99...........994\n        a99a....a....4994\n        a999a..a94..49994\n        a9499aa9994499494\n        a9499999999999494\n        a9949994449994994\n        a994994aa44994994\n        .a99494a74494994.\n        .a99944aa4449994.\n        ..a999944499994..\n        ...a9999999994...\n        ....449999944....\n        ......44444......\n        .................\n    ",
  ["iron pavise"]="\n        ......66655......\n        ...666d675d555...\n        ..6dddd675dddd5..\n        ..6d7dd675dd7d5..\n        ..6dddd675dddd5..\n        ..6555567555555..\n        ..6dddd675dddd5..\n        ..6dddd675dddd5..\n        ..6d7dd675dd7d5..\n        ..6dddd675dddd5..\n        ..6dddd675dddd5..\n        ..6555567555555..\n        ..6dddd675dddd5..\n        ..6d7dd675dd7d5..\n        ..6dddd675dddd5..\n        ..6666667555555..\n        ...5.........5...\n    ",
  ["steel bulwark"]="\n        77......7......66\n        77777777766666666\n        76666666addddddd6\n        76cccccaa9cccccd6\n        76c7cccaa9ccc6cd6\n        76cccccaa9cccccd6\n        76aaaaaa7999999d6\n        76aaaaaaa999999d6\n        76cccccaa9cccccd6\n        .76ccccaa9ccccd6.\n        .76ccccaa9ccccd6.\n        ..76cccaa9cccd6..\n        ..76cccaa9cccd6..\n        ...76ccaa9ccd6...\n        ....766cacdd6....\n        ......77666......\n        ........7........\n    ",
  wyrmscale="\n        7.......a.......7\n        77.....aaa.....77\n        .77aaaaa9aaaaa77.\n        .a7b3bbb3bbb3b7a.\n        .abb3bbb3bbb3bba.\n        .a33b333b333b33a.\n        .a3bbb88888bbb3a.\n        .a3bb8aa2aa8bb3a.\n        .ab38aaa2aaa83ba.\n        .abb38aa2aa83bba.\n        ..a3b3888883b3a..\n        ..abb3bbbbb3bba..\n        ...a3b33333b3a...\n        ....abb3b3bba....\n        .....a3bbb3a.....\n        ......aa3aa......\n        ........a........\n    ",
  ["cellar moth"]="\n        .................\n        ....6.......6....\n        .....6.....6.....\n        ff....6...6....ff\n        f9ff...6.6...ff9f\n        f99fff.848.fff99f\n        f9449ff444ff9449f\n        f94749ff4ff94749f\n        .f9449f4f4f9449f.\n        .ff99ff444ff99ff.\n        ..fffff4f4fffff..\n        ...4444f4f4444...\n        ..ff9ff4f4ff9ff..\n        ..f949f444f949f..\n        ..ff9f..4..f9ff..\n        ...ff...4...ff...\n        .................\n    ",
  ["blind newt"]="\n        .................\n        ..8..8...........\n        ...8.8..8........\n        ..ffffe8.........\n        .ffffffe88.......\n        ff7ff7fee........\n        fffffffff8.......\n        f2222fffff.......\n        .fffeefffff......\n        ....eeffffff.....\n        ...fe.effffff....\n        .fff...effeff....\n        .f.f...feeffff...\n        .....fff..efff..e\n        .....f.f..ffef..f\n        .........ff.effff\n        ........f.f..eee.\n    ",
  ["cave toad"]="\n        .................\n        ...333.....333...\n        ..3aaa3...3aaa3..\n        ..3a1a33333a1a3..\n        ..3bbbbbbbbbbb3..\n        .3bbbbb3b3bbbbb3.\n        .3bbbbbbbbbbbbb3.\n        .322222222222223.\n        .3bbfffffffffbb3.\n        33bbfffffffffbb33\n        3b3bbfffffffbb3b3\n        3bb3bfffffffb3bb3\n        3bb3bb3fff3bb3bb3\n        .333bb39993bb333.\n        bbbb.bb...bb.bbbb\n        b.b.b.b...b.b.b.b\n        .................\n    ",
  ["giant leech"]="\n        .................\n        ...22222.........\n        ..2e7e7e2........\n        .2e78887e2.......\n        .27881887d2......\n        .2e81118e2d2.....\n        .278818872d2.....\n        .2e78887e2dd2....\n        ..2e7e7e22222....\n        ...222222ddd2....\n        ......2dddd22....\n        .....2d2222d2....\n        ....2dddddd2...2.\n        ....2d2222d2..2d2\n        ....2ddddd2d22dd2\n        .....2dd2dd2dd22.\n        ..88..22222222...\n    ",
  ["pit viper"]="\n        .................\n        .....bbbbb.......\n        ...bbbbbbbb......\n        ..bba1bbbbb3.....\n        ..bbbbbbb3b3.....\n        ...7.7222bb3.....\n        .88882223bb3.....\n        8...aaa9bb3......\n        ......a9bb3......\n        .....aa9b3.....9.\n        .....a9bb3.....a.\n        ....3a9bbb33...9.\n        ...bbbbb3bbbb3.b.\n        ...3b3bbbb3b33bb.\n        .bbb33333333bbb3.\n        .bb3bbb3bbb3bb3..\n        ..333aaaaaa333...\n    ",
  ["tusked boar"]="\n        .................\n        .44.....2.....44.\n        .4e4...222...4e4.\n        .4ee444222444ee4.\n        ..4444442444444..\n        ..4444444444444..\n        .442244444442244.\n        .444a8244428a444.\n        7444444f4f4444447\n        74444eeeeeee44447\n        7744ee2eee2ee4477\n        .774ee2eee2ee477.\n        .2777eeeeeee7772.\n        ..2277222227722..\n        ...22444444422...\n        .....2222222.....\n        .................\n    ",
  ["moss spider"]="\n        .................\n        ........6........\n        ........6........\n        ......33333......\n        .d...3bbbbb3...d.\n        d.d.3bba3abb3.d.d\n        d..d3b3bbb3b3d..d\n        d...dbbbabbbd...d\n        ..d..3b3b3b3..d..\n        .d.ddd33b33ddd.d.\n        d.....ddddd.....d\n        d..dddd8d8dddd..d\n        ..d..d8ddd8d..d..\n        .d..d.ddddd.d..d.\n        .d.d..7...7..d.d.\n        .d.d...7.7...d.d.\n        ...d.........d...\n    ",
  ["mad badger"]="\n        ..66.........66..\n        .6556..777..6556.\n        .655555777555556.\n        ..7555577755557..\n        .775555777555577.\n        .778555777555877.\n        67778857775887776\n        67775557775557776\n        56777557775577765\n        55677757775777655\n        55567771117776555\n        5555677f1f7765555\n        .555267777762555.\n        .555287878782555.\n        6555.2888882.5556\n        7667..77777..7667\n        7.7.7.......7.7.7\n    ",
  ["cave bear"]="\n        ..44.........44..\n        .4f44.44444.44f4.\n        .4f44444444444f4.\n        ..4444444444444..\n        .442244444442244.\n        .444a2444442a444.\n        .4444449f9444444.\n        .44444f111f44444.\n        244444ff1ff444442\n        24444472227444442\n        22444472827444422\n        .224442888244422.\n        22224472727442222\n        44422.fffff.22444\n        44442.22222.24444\n        4444.........4444\n        7.7.7.......7.7.7\n    ",
  ["grave wisp"]="\n        .................\n        .........c.......\n        ........cc.......\n        ....c..ccc.......\n        .......cccc...c..\n        ......cc7cc......\n        .....ccc7ccc.....\n        ..c..cc777cc.c...\n        ....cc77777cc....\n        ...cc7777777cc...\n        ...c771777177c...\n        ...c711777117c...\n        ...c777777777c...\n        ...cc7771777cc...\n        ....cc77177cc....\n        .....dcccccd.....\n        .......ddd.......\n    ",
  ["crawling hand"]="\n        .................\n        .................\n        ............88...\n        ...........8778..\n        ..........bb882..\n        .........bbbb3...\n        .....bbbbbbb3....\n        ...bbbbbbbbb3....\n        ..bb3bbbbbbb3....\n        .bb3bb3bb3bbb3...\n        bb3bb3.bb3.3bb3..\n        bb.bb..bb3..3bb..\n        b3.bb..bb.b3.bb3.\n        b3.b3..b3.b3..bb.\n        7..b3..b3.b3..7..\n        ...7...7..7......\n        .................\n    ",
  ["bone crow"]="\n        .................\n        ....7777.........\n        ...777776........\n        .aa718776........\n        aaa711776........\n        9..a7776dd.......\n        .....66ddddd.....\n        .....7ddd5ddd....\n        ....777d5d5ddd...\n        ....7.77d5d5ddd..\n        ....777.7d5d5dd..\n        .....7.777d5d5dd.\n        ......77.6.dd5ddd\n        .......666...dd.d\n        .......9.9.......\n        .......9.9.......\n        .....99999.......\n    ",
  shambler="\n        .......5555......\n        ......bbbb55.....\n        ......bbbbb5.....\n        ......a1bab3.....\n        ......bbbbb3.....\n        .......27bb3.....\n        .......bb33......\n        .bbbbb4444444....\n        b.3..44444442....\n        ..bbbbb444242....\n        .b.3...44b442....\n        .......4.4442....\n        .......ddddd.....\n        ......dd..dd.....\n        ......dd...dd....\n        ......b3....b3...\n        ....bbb3...bb3...\n    ",
  ["crypt hound"]="\n        .................\n        .................\n        ....6.6..........\n        ...66.66.........\n        ..777777........6\n        .7718776........6\n        77711776.......6.\n        7777776d7.7.7..6.\n        7.7.767777777776.\n        .8...6.7.7.7.776.\n        .7777..7.7.7.776.\n        ......76.6.6..76.\n        ......76......776\n        .....7.6.....7..6\n        .....7.6.....7..6\n        ....77.6....77.66\n        .................\n    ",
  ["hanged man"]="\n        444444444444444..\n        42.4.....9.......\n        424......9.......\n        44......666......\n        42.....66666.....\n        42.....61616.....\n        42.....66666.....\n        42......999......\n        42....2229222....\n        42...222222222...\n        42...2.22222.2...\n        42...6.22222.6...\n        42.....d5.d5.....\n        42.....d5.d5.....\n        42.....6...6.....\n        42...............\n        4444.............\n    ",
  ["barrow wight"]="\n        .....9.9a9.9.....\n        .....9999999.....\n        ....ddddddddd....\n        ...dd6666666dd...\n        ...d6cc666cc6d...\n        ...d6c16661c6d...\n        ...dd6661666dd...\n        6..ddd61116ddd..6\n        66.5dd66666dd5.66\n        6.dd5ddd9ddd5dd.6\n        .ddddd59a95ddddd.\n        ..ddd5dd9dd5ddd..\n        ...dd5ddddd5dd...\n        ...d.5d5d5d5.d...\n        ...d.dd.d.dd.d...\n        .....d..d..d.....\n        ........d........\n    ",
  mummy="\n        ......7777f......\n        .....7ff7777.....\n        .....5555555.....\n        .....5a555a5.....\n        .....777ff7f.....\n        .....ff7777f.....\n        .77...7f77f...77.\n        .f77.7777f77.77f.\n        ..7ff7ff7777ff7..\n        ..f.7777ff7f7.f..\n        ..f..ff7777f..f..\n        .f...777ff77...f.\n        .....7ff777f.....\n        .....777.ff7.....\n        .....ff7.777f....\n        .....777.7ff.ff..\n        ....77ff.777f..f.\n    ",
  headsman="\n        ......2.......4..\n        .....222...76.46.\n        ....22222.776666.\n        ....22222.766664.\n        ...2272722766.4..\n        ...228282287..4..\n        ...2222222.8..4..\n        ....22222.....4..\n        ..fff222fff...4..\n        .ffff4ffffff..4..\n        .ff9ff4ff9ffffff.\n        .ff.fff4f9.fffff.\n        .55.444a44....4..\n        .ff.555555....4..\n        ....55..55....4..\n        ....55..55....4..\n        ...444..444......\n    "},
 {},
 unpack_fields"white novice=211,white abbess=204,white hermit=208,white seraph=214,red pupil=163,red sorceress=166,red wizard=169,red oracle=160,goblin thief=112,bog witch=67,horned tyrant=118,elder wyrm=70,hollow knight=115,blood countess=64,lich king=121,reaper=156,ember donsol=73,frost donsol=108",
 unpack_fields"heart=heart,clubs=clubs,spades=spades",
 unpack_fields"heart=disc,clubs=crosses,spades=spikes"

function new_deck()
 local deck={unpack(DONSOLS)}
 for suit=0,3 do
  for position,name in inext,NAMES[suit] do
   local rank=position+1
   add(deck,
    {name=name,suit=suit,value=rank<11 and rank or (suit==0 or suit==1) and 11 or rank*2-11})
  end
 end
 return deck
end

function card_named(name2)
 for _,_ENV in inext,new_deck() do
  if (name==name2) return _ENV
 end
end

function new_page(cards,lines,heading)
 return {heading=heading,cards=cards,lines=lines}
end

local HOW_TO_PLAY,CREDITS,HEALTH,DEFENCE,DURABILITY,EXPERIENCE,CHOICES,ON_SHOW,screen=
 {new_page({card_named"ember donsol",card_named"frost donsol"},
   split("you beat the two donsols at|cards. the sore losers cast a|curse: you wake in their deck.||survive all 54 cards, four to|a room, to break the curse.",
    "|"),
   "the story"),
  new_page({card_named"goblin thief",card_named"mummy"},
   split("{clubs} and {spades} are foes.|flip one to slay it, and lose|its value in health.||you have 21 health, and each|donsol hits for 21.",
    "|"),
   "monsters"),
  new_page({card_named"oak roundel",card_named"red wizard"},
   split("a diamond is a shield. it takes|its value off every blow.||a new shield always replaces|the old, even a better one.",
    "|"),
   "shields"),
  new_page({card_named"moss spider",card_named"pit viper"},
   split("each foe must be weaker than|the last, or your shield breaks|and you take the whole blow.||the number by the skull is the|strongest foe it will bear.",
    "|"),
   "shields wear out"),
  new_page({card_named"moon elixir",card_named"white seraph"},
   split("a {heart} heals by its value,|up to 21 health.||a {heart} straight after a {heart}|is wasted. see an hourglass?|flip another suit first.",
    "|"),
   "healing"),
  new_page({card_named"cave bear",card_named"reaper"},
   split("press up for the run button.|unflipped cards are shuffled|back into the deck.||before your first flip, run|as often as you like.",
    "|"),
   "running"),
  new_page({card_named"crypt hound",card_named"elder wyrm"},
   split"normal: not twice in a row.,hard: only from a room with,no monsters left in it.,easy: if either rule allows.,expert: never.",
   "when you may run")},
 {new_page({card_named"white hermit",card_named"red oracle"},
  split("donsol is by hundredrabbits.|pico-8 version by /dev/urandom.||this cart is a separate|implementation, written in|python and built with p8py.",
   "|"),
  "credits")},
 unpack_fields"icon=31,x=2,width=24,full=21,color_=8",
 unpack_fields"icon=63,x=30,width=16,full=11,color_=12",
 unpack_fields"icon=79,x=50,width=19,full=21,color_=13",
 unpack_fields"icon=95,x=73,width=27,full=54,color_=9",
 {split"easy,the most chances to run away",split"normal,no running away twice in a row",
  split"hard,no running away from monsters",split"expert,no running away at all",
  split"credits,who made all this"},
 {},{choice=1}

function parse_digits(text)
 local total,sign=0,1
 for character in all(text) do
  local code=ord(character)
  local digit=code>64 and (code|32)-87 or code-48
  if (code==45) sign=-1
  if (digit&-16==0) total=total*16+digit
 end
 return total*sign
end

local function fill_braces(template,text_of)
 local text,number="",-1
 local field,is_closing
 for character in all(template) do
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
 return text
end

local function truncate(x)
 return x<0 and ceil(x) or flr(x)
end

local room

local function find(wanted)
 for position,_ENV in inext,room do
  if (name==wanted.name and suit==wanted.suit and value==wanted.value) return position
 end
end

local deck

local function shuffle()
 for count=#deck,2,-1 do
  local other=flr(rnd(count))+1
  deck[count],deck[other]=deck[other],deck[count]
 end
end

local function DealtCard_update(_ENV,face_up,raised)
 turn,lift=mid(-3,turn+(face_up and 1 or -1),3),mid(lift+(raised and 2 or -2),6)
end

local function traditional_suits()
 return dget"0"==1
end

local function print_centered(text,y,color,x)
 ?text,x-#text*2,y,color
end

local function draw_card(card,x,y,turn)
 local inset=14-abs(turn)*14\3
 local left,width=x+inset-3,29-inset*2
 clip(left,0,width,128)
 if turn>0 then
  rrectfill(left,y,width,45,2,7)
  local ink=card.suit\2!=0 and 1 or 8
  ?card.value,x,y+3,ink
  spr((traditional_suits() and 249 or 6)+card.suit,x+16,y+2)
  rectfill(x-1,y+10,x+23,y+34,0)
  if PORTRAITS[card.name] then
   spr(PORTRAITS[card.name],x,y+11,3,3)
  else
   local name=card.name
   local routine=cocreate(function()
    poke(24404,128)
    resumed=nil
    repeat
     yield(false)
    until resumed
    poke(24404,0)
   end)
   local function manager()
    if costatus(routine)!="dead" then
     resumed=true
     assert(coresume(routine))
    end
   end
   manager()
   if not places[name] then
    local total=0
    for key in next,places do
     total+=1
    end
    local value,value2,words,word=total%7*17,total\7*17,{},""
    places[name]={value,value2}
    for character in all(FIGURES[name].." ") do
     if character!=" " and character!="\n" and character!="\t" and character!="\r" then
      word..=character
     elseif word!="" then
      add(words,word)
      word=""
     end
    end
    for position,pixels in inext,words do
     for position2=1,#pixels do
      local item=pixels[position2]
      sset(value+position2-1,value2+position-1,item=="." and 0 or parse_digits(item))
     end
    end
   end
   local left,top=unpack(places[name])
   sspr(left,top,17,17,x+3,y+14)
   manager()
  end
  print_centered(({"guards",[0]="heals"})[card.suit] or "hurts",y+37,ink,x+12)
 else
  rrectfill(left,y,width,45,2,5)
  rrect(left+2,y+2,width-4,41,1,13)
  spr(11,x+8,y+19)
 end
 clip()
end

local function DealtCard_draw(_ENV,scroll)
 draw_card(card,place*31+scroll+6,46-lift,turn)
end

local function Table_init()
 return {cards={},leaving={},dealing=0}
end

local function Table_deal(_ENV,room)
 local items={}
 for position,card in inext,room do
  add(items,unpack_fields("turn=-3,lift=0",{card=card,place=position-1}))
 end
 leaving,cards,dealing=cards,items,24
end

local function scroll(_ENV,place)
 local frames=max(dealing+place*2-6)
 return min(frames*frames,128)
end

local function x_of(_ENV,card2)
 for _,_ENV in inext,cards do
  if (card==card2) return place*31+3
 end
end

local function effect_of(_ENV,card)
 return card.suit==0 and ((sick or health==21) and 2 or 1) or card.suit==1 and 3 or defence==0 and 4
  or card.value<=durability and 5 or 6
end

local function new_status(detail,headline,color_)
 return {headline=headline,detail=detail,color_=color_}
end

local hero

local function announce_flip(_ENV,before)
 local name="the "..name
 local victory,change,subject="you slay "..name,abs(hero.health-before.health),
  effect_of(before,_ENV)
 if subject==1 then
  sfx"6"
  return new_status("you gain "..change.." health",name.." heals you",11)
 end
 if subject==2 then
  sfx"7"
  return new_status(before.sick and "no healing twice in a row" or "your health is already full",
   name.." is wasted",9)
 end
 if subject==3 then
  sfx"8"
  return new_status("it takes "..value.." off each blow",name.." guards you",12)
 end
 if subject==4 then
  sfx"9"
  return new_status("you lose "..change.." health",victory,14)
 end
 if subject==5 then
  sfx"10"
  return new_status("shield holds: you lose "..(change!=0 and change or "nothing"),victory,12)
 end
 sfx"11"
 return new_status("shield breaks: you lose "..change,victory,9)
end

local function fill(_ENV,value,color)
 if value>0 then
  rectfill(x,11,x+width*value\full,15,color)
 end
end

local function blink()
 return time()%.5<.25
end

local function Gauge_draw(_ENV,label,value,forecast)
 spr(icon,x,2)
 ?label,x+9,3,7
 fill(_ENV,full,1)
 fill(_ENV,forecast,blink() and 11 or 3)
 fill(_ENV,value,blink() and 7 or 6)
 fill(_ENV,min(value,forecast),color_)
end

local function durability_label(_ENV)
 return durability==21 and "any" or durability!=0 and durability or "-"
end

local function unpack_values(text)
 return unpack(split(text))
end

local function draw_button(text,enabled,selected)
 rrectfill(104,3,23,13,1,enabled and (selected and 10 or 7) or 5)
 print_centered(text,unpack_values"7,0,116")
 if (selected) spr(15,112,tonum(blink())+17)
end

local function Dungeon_deal()
 while deck[1] and #room<4 do
  add(room,deli(deck))
 end
end

local function enter_room(_ENV)
 Table_deal(table,room)
 on_button,cursor_=false,0
 return _ENV
end

local difficulty,experience,escaped,old_best

local function PlayScreen_init(difficulty2)
 difficulty,hero,room,deck,experience,escaped=difficulty2,
  unpack_fields"health=21,defence=0,durability=0",{},new_deck(),0
 shuffle()
 Dungeon_deal()
 old_best=truncate(dget(difficulty2))
 music"-1"
 sfx"3"
 return enter_room(unpack_fields("cursor_=0,shake=0",
  {draw=PlayScreen_draw,update=PlayScreen_update,on_button=false,table=Table_init(),
   status=new_status("flip all 54 cards, and live","you enter the dungeon",6)}))
end

local function selected(_ENV)
 return not on_button and table.dealing==0 and room[cursor_+1] or nil
end

local function ready(_ENV)
 return (ending and ending.wait or table.dealing)==0
end

local function steer()
 local step=tonum(btnp"1")-tonum(btnp"0")
 if (step!=0) sfx"0"
 return step
end

local function lost()
 return hero.health==0
end

local function over()
 return lost() or experience==54
end

local function after(_ENV)
 local health,defence,durability,subject=hero.health,hero.defence,hero.durability,
  effect_of(hero,_ENV)
 if subject==1 then
  health=min(health+value,21)
 elseif subject==3 then
  defence,durability=value,21
 elseif subject==5 then
  health-=max(value-defence)
  durability=value-1
 elseif subject|2==6 then
  health-=value
  defence,durability=0,0
 end
 return {health=max(health),defence=defence,durability=durability,sick=suit==0}
end

local function won()
 return over() and not lost()
end

local function wins(difficulty)
 return truncate(dget(difficulty+4))
end

local function label()
 return split"easy,normal,hard,expert"[difficulty]
end

local function can_run()
 if (over()) return false
 if (experience==0) return true
 local result
 for _,_ENV in inext,room do
  if suit\2!=0 then
   result=true
   break
  end
 end
 if (difficulty==1) return not result or not escaped
 if (difficulty==2) return not escaped
 return difficulty==3 and not result
end

function PlayScreen_update()
 do
  local _ENV=screen
  if not ending then
   if btnp"2" or btnp"3" then
    on_button=not on_button
    sfx"0"
   end
   local step=steer()
   if (step!=0) cursor_,on_button=(cursor_+step)%#room,false
  end
  if btnp"4" and ready(_ENV) then
   if ending then
    return PlayScreen_init(difficulty)
   end
   if selected(_ENV) then
    local card,before,last_in_room=selected(_ENV),hero,#room==1
    assert(not over(),"the game is over")
    for position,item in inext,room do
     for key,value in next,item do
      if (card[key]!=value) goto differs
     end
     deli(room,position)
     break
     ::differs::
    end
    hero=after(card)
    experience+=1
    if not room[1] and not lost() then
     escaped=nil
     Dungeon_deal()
    end
    dset(difficulty,max(experience,truncate(dget(difficulty))))
    if won() then
     dset(difficulty+4,wins(difficulty)+1)
    end
    local x=x_of(table,card)
    status,flourish=announce_flip(card,before),{effect=effect_of(before,card),x=x+14,age=0}
    if hero.health<before.health then
     shake=8
    end
    if over() then
     local result
     if won() then
      music"2"
      result=new_status("you walk out with "..hero.health.." health","the curse is broken",10)
     else
      music"3"
      result=new_status("you flipped "..experience.." of 54 cards","slain by the "..card.name,8)
     end
     local self={won=won(),last_card=card,card_x=x+3,wait=30}
     status,self.banner,ending,on_button=result,
      self.won and wins(difficulty)>1 and "win number "..wins(difficulty).." on "..label()
       or self.won and "new record: first win on "..label()
       or experience>old_best and "new record on "..label()
       or "your best on "..label().." is "..old_best,
      self,true
     if won() then
      Table_deal(table,{})
     else
      table=Table_init()
     end
    elseif last_in_room then
     enter_room(_ENV)
    else
     cursor_%=#room
    end
   elseif can_run() then
    assert(can_run(),"there is no running now")
    for _,item in inext,room do
     add(deck,item)
    end
    escaped,room=experience>0,{}
    shuffle()
    Dungeon_deal()
    enter_room(_ENV)
    sfx"5"
    status=unpack_fields"headline=you slip away,detail=those cards will be back,color_=6"
   else
    sfx"2"
    status=new_status(({"not twice in a row","not while a monster is left",
      "experts stand and fight",[0]="you just ran, and foes remain"})[difficulty-1],
     "you cannot run",9)
   end
  end
 end
 local _ENV,selected=screen.table,selected(screen)
 dealing,screen.shake=max(dealing-1),max(screen.shake-1)
 if dealing==12 and cards[1] then
  sfx"4"
 end
 foreach(leaving,DealtCard_update)
 for _,dealt in inext,cards do
  DealtCard_update(dealt,scroll(_ENV,dealt.place)<29 and find(dealt.card),dealt.card==selected)
 end
 local _ENV=screen
 if ending then
  local _ENV=ending
  wait=max(wait-1)
  card_x+=(83-card_x)\5
 end
 if flourish then
  flourish.age+=1
  if flourish.age>=14 then
   flourish=nil
  end
 end
 return _ENV
end

local function draw_torches(y,scroll)
 for x=6,115,109 do
  spr(tonum(blink())+254,x+scroll,y)
 end
end

function PlayScreen_draw(_ENV)
 camera(0,-(shake%3))
 if shake>0 then
  pal(1,2)
 end
 local scroll_result=scroll(table,0)
 map(0,0,scroll_result-128,unpack_values"32,32,9")
 pal()
 if ending then
  draw_torches(60,scroll_result)
  if ending.won then
   rrectfill(scroll_result+37,unpack_values"46,54,50,4,0")
   sspr(96,0,24,24,scroll_result+41,unpack_values"48,48,48")
  else
   rrectfill(unpack_values"19,46,54,50,4,0")
   sspr(unpack_values"96,24,24,24,23,48,48,48")
   draw_card(ending.last_card,ending.card_x,49,3)
  end
 else
  for place=3,96,31 do
   rrectfill(place+scroll_result,unpack_values"46,29,45,2,0")
   rrect(place+scroll_result,unpack_values"46,29,45,2,5")
  end
 end
 local self,selected2=table,selected(_ENV)
 if self.dealing>0 then
  for _,dealt in inext,self.leaving do
   DealtCard_draw(dealt,scroll(self,0)-128)
  end
 end
 for _,_ENV in inext,self.cards do
  DealtCard_draw(_ENV,scroll(self,place))
 end
 if (selected2) spr(15,x_of(self,selected2)+11,tonum(blink())+88)
 if flourish then
  local x,age,subject=flourish.x,flourish.age,flourish.effect
  if subject==1 then
   for speed=1,3 do
    spr(31,x+speed*8-19,72-age*speed\2)
   end
  elseif subject==2 then
   spr(47,x-2,66-age)
  elseif subject==3 then
   spr(217,x-8,58-age,2,2)
  elseif subject==5 then
   spr(217,x+age%2-8,unpack_values"58,2,2")
  elseif subject==6 then
   local fall=age*(age-8)\4+58
   spr(217,x-age-8,fall,1,2)
   spr(218,x+age,fall,1,2)
  else
   local reach=min(age*4,16)
   for _,claw in inext,split"2,3,8,9,14,15" do
    line(x+claw,54,x+claw-reach,reach*3\2+54,8)
   end
  end
 end
 camera()
 if ending then
  rectfill(unpack_values"0,32,127,43,0")
  ?"⁶w⁶t"..(ending.won and "you win!" or "you died"),33,25,ending.won and 10 or 8
  print_centered(ending.banner,unpack_values"37,9,64")
 elseif selected(_ENV) then
  print_centered(selected(_ENV).name,unpack_values"28,7,64")
 elseif on_button then
  print_centered(can_run() and "run to another room" or "no running from here",
   unpack_values"28,6,64")
 end
 local selected=selected(_ENV)
 local after=selected and after(selected) or hero
 Gauge_draw(HEALTH,hero.health,hero.health,after.health)
 Gauge_draw(DEFENCE,hero.defence!=0 and hero.defence or "-",hero.defence,after.defence)
 Gauge_draw(DURABILITY,durability_label(hero),hero.durability,after.durability)
 Gauge_draw(EXPERIENCE,experience.."/54",experience,experience)
 if not over() then
  ?label(),unpack_values"73,18,13"
 end
 if hero.sick then
  spr(unpack_values"47,21,2")
 end
 if selected then
  local effect,change=effect_of(hero,selected),after.health-hero.health
  if after.health==0 then
   ?"fatal!",2,18,blink() and 8 or 10
  elseif change<0 then
   ?change,unpack_values"2,18,14"
  end
  if effect==1 then
   ?"+"..change,unpack_values"2,18,11"
  elseif effect==2 then
   ?unpack_values"wasted,2,18,9"
  elseif effect==6 then
   ?unpack_values"breaks!,30,18,9"
  elseif effect==3 then
   ?"▶"..after.defence,unpack_values"30,18,12"
  end
  if (effect==3 or effect==5) ?"▶"..durability_label(after),unpack_values"50,18,12"
 end
 if ending then
  draw_button("again",ready(_ENV),true)
 else
  draw_button("run",can_run(),on_button)
 end
 print_centered(status.headline,unpack_values"109,7,64")
 print_centered(status.detail,118,status.color_,64)
end

function PagesScreen_init(pages)
 sfx"1"
 return {draw=PagesScreen_draw,update=PagesScreen_update,number=0,pages=pages,back=screen}
end

function PagesScreen_update()
 local _ENV=screen
 number+=steer()
 if btnp"4" then
  number+=1
  sfx"1"
 end
 return number>=0 and number<#pages and _ENV or back
end

function PagesScreen_draw(_ENV)
 local page=pages[number%#pages+1]
 map(unpack_values"0,0,-128,5,32,9")
 draw_torches(32,0)
 print_centered(page.heading,unpack_values"1,10,64")
 for position,card in inext,page.cards do
  draw_card(card,position*35,19,3)
 end
 local suits=traditional_suits() and TRADITIONAL_NAMES or MINIMAL_NAMES
 for position,text in inext,page.lines do
  print_centered(fill_braces(text,function(field)
   if (field=="clubs") return suits.clubs
   if (field=="spades") return suits.spades
   if (field=="heart") return suits.heart
  end),position*7+70,6,64)
 end
 ?number+1 .."/"..#pages,unpack_values"3,121,13"
 ?number+1<#pages and "🅾️ next" or "🅾️ back",unpack_values"98,121,13"
end

function _update()
 screen=screen.update()
end

function _draw()
 cls()
 screen:draw()
end

function add_suits_to_pause_menu()
 menuitem(1,"trad. suits: "..(traditional_suits() and "on" or "off"),function()
  dset(0,tonum(not traditional_suits()))
  add_suits_to_pause_menu()
 end)
end

for _,name in inext,split"white seraph,ember donsol,frost donsol,red wizard" do
 add(ON_SHOW,card_named(name))
end
music"0"

function screen.update()
 ;(screen or screen).choice=(screen.choice+steer()-1)%5+1
 return btnp"4"
   and (screen.choice==5 and PagesScreen_init(CREDITS) or PlayScreen_init(screen.choice))
  or btnp"3" and PagesScreen_init(HOW_TO_PLAY) or screen
end

function screen.draw(_ENV)
 map(unpack_values"0,0,-128,19,32,9")
 draw_torches(12,0)
 spr(unpack_values"16,16,3,12,3")
 for position,card in inext,ON_SHOW do
  local place=position-1
  draw_card(card,place*31+6,flr(sin(time()%2/2+place/4)*2+34),3)
 end
 local name,description=unpack(CHOICES[choice])
 ?unpack_values"⬅️,36,92,9"
 ?unpack_values"➡️,85,92,9"
 print_centered(name,unpack_values"92,10,64")
 print_centered(description,unpack_values"101,6,64")
 if choice!=5 then
  print_centered("best: "..truncate(dget(choice)).."/54 cards   wins: "..wins(choice),
   unpack_values"109,9,64")
 end
 ?unpack_values"⬇️ how to play,3,121,13"
 ?unpack_values"🅾️ choose,90,121,13"
end

cartdata"p8py_donsol"
add_suits_to_pause_menu()
poke(24412,255)
--preserve: *=*.*,*.clubs,*.color_,*.cursor_,*.defence,*.detail,*.dewdrop,*.durability,*.full
--preserve: *.headline,*.headsman,*.health,*.heart,*.icon,*.lift,*.mummy,*.name,*.shake,*.shambler
--preserve: *.spades,*.suit,*.turn,*.value,*.width,*.wyrmscale,*.x,clubs,color_,cursor_,defence
--preserve: detail,dewdrop,durability,full,headline,headsman,health,heart,icon,lift,mummy,name,shake
--preserve: shambler,spades,suit,turn,value,width,wyrmscale,x
__gfx__
00000000111111101111111000000000dddddddd111111100088800000080000001110000001000020020020000d0000000000005666665000000000000a0000
000000001111111011101110000000005555555013311110088888000088800000111000000100000202020000d0d000000000666d666d66d000000000a7a000
00000000111111101101111001010100555555501311111088888880088088001111111000111000002220000d000d000000566d5555555d665000000aaaaa00
0000000000000000000000000000000000000000030000008888888088000880111111100011100022202220d00600d0000666d5ccccccd5d66d000099999990
00000000111011111110111110101010101010101110111188888880088088001111111001111100002220000d000d00005d65ccccccccccd56d500000000000
000000001110111111101101010011010000000011101131088888000088800000111000011111000202020000d0d000006655c77ccccc77c556600000000000
0000000011101111011011111110111100000000111013310088800000080000001110001111111020020020000d00000566577777ccc7777656650000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006d55ccccccccccccd55d60000000000
0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000555cccccc999cccccd5550008808800
0077777777777000000000077777000000777770000077777000077777700700000007777700000077777777000000000666ccccc9aaa9ccccd66d008e888880
00277777777777700000077777777700002777770000277720077777777777000007777777770000277777720000000006d5cccc9aa7aa9cccd5d6008e888820
0022777722277777000077772227777000227777000027772007777222777700007777222777700022777722000000000555ffff9a777a9ffff5550088888820
0002777722227777000777722222777700027777700007770077772222277700077772222277770002777720000000000666fff9aa777aa9fff66d0008888200
00007777000227777007777200027777000077777000077700777720002277000777720002777700007777000000000006d533ff9aaaaa9ff335d60000882000
00007777000027777077772000002777700077777700077700777770000222007777200c0027777000777700000000000555333333aaa3333335550000020000
0000a7a7000007a7a0a7a720080027a7a000a7a7a70007a70027a7a7a0002200a7a720ccc027a7a000a7a700000000000666bb3333fff3333bb66d0000000000
0000aaaa00000aaaa0aaaa0088800aaaa000aaa2aaa00aaa002aaaaaaaa00000aaaa0ccccc0aaaa000aaaa000000000006d5bbbbbbfffbbbbb35d60099999000
0000aaaa00000aaaa0aaaa0888880aaaa000aaa2aaa00aaa0002aaaaaaaaa000aaaa0ccccc0aaaa000aaaa00000000000555bbbbbfffffbbbb35550006060000
0000aaaa00000aaaa0aaaa0888880aaaa000aaa02aaa0aaa000222aaaaaaaa00aaaa0ccccc0aaaa000aaaa00000000000666bbabbfffffbbabb66d0006a60000
0000aaaa00000aaaa0aaaa0088800aaaa000aaa02aaa0aaa00002222aaaaaaa0aaaa000c000aaaa000aaaa000000000006d5bbbbfffffffbbb35d60000a00000
00009a9a00000a9a909a9a0008000a9a90009a90029a9a9a00000022229a9a909a9a00ccc00a9a90009a9a00000000000555bbbfffffffffbb35550006060000
0000999900000999909999000000099990009990029999990099000022299990999900000009999000999900000009005555d9999999999994d555500aaa0000
000099990000099990299990000099992000999000299999009900000029999029999000009999200099990000009900000999aaaaaaaaaa9994000099999000
000099990000999920299990000099992000999000299999009990000009999029999000009999200099990000099900099aaaaaaaaaaaaaaaa9990000000000
00009999000999992002999900099992000099900002999900999990009999200299990009999200009999000099990000000000000000000000000077777760
0009999999999998000289999999998200009990000299990099999999999820028999999999820009999999999999000000000000000000000000007cccdd60
00999999999998820000288999998820000999990000899900988999999882000028899999882000999999999999990000000000666666d0000000007cccdd60
0088888888888220000002288888220000088888000028880082288888822000000228888822000088888888888888000000006677777761600000007cccdd60
00222222222220000000000222220000000222220000022200200222222000000000022222000000222222222222220000000677666666177600000007ccd600
000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006766666661d76000000007c6000
000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000067666ddddd66d760000000060000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006766dddddd566760000000000000
00000000a00a00a000000000000000000000222000000000000a000000000000000a000000a00000008080000000a00000006766d11d11d66760000006666600
00000000aaa8aa9000000000000000000002222200000000000a900000000000009a00000a9000080089800800009a0000006766d11d11d66760000067777760
0000001119999911100000000000000000222012000000000009a9000009000009a900000a9000880899980880009a0000006766ddd1dd566760000070070070
000001d111111111d100000000000000002220000000000030009a90003930009a900030aa9000898999998980009aa0000067666ddddd66d760000070070070
00001d11111111111d100000000000000222220000000000330009a333393333a9000330a99008899a9a9a99880099a0000067666d6d6d66d760000067707760
00001d11777177611d10000000000000222222200000000032300033bbb3bb3330003230a9940899aaaaaa99980499a00000676666666666d760000007777700
8000d1177777777611d0008000000000999a9940000000003223033bbbbbbbb3330322300a9948888888888882499a000000676dddddddd56760000007070700
88001171117771117110088000000002999a99420000000032233bb3bbbbbb33bb3322300999488888888888824994000000676666666666d760000000000000
828011788777778871108280002222222222222222222000322333303bbbbb303333223000448828888888822884400000006766dddddd5667608000000a0000
82281177777777776118228022222222222222222222222032203baa03bbb30aab3022308008820028888820028800800000636666666666d368a800000a0000
82221167777677766112228001116633333333333661110032033b9a80bbb08a9b33023088088aa002888200aa8808800b0033366666666d33308b00aaa7aa90
0822116777777776611228000000663bbbbbbbb336600000300033bbb3bbb3bb333000308888897aa08880aa79888820030dd3dddddddddd53dd33000aaaa900
082211d678888876d1122800000666b0a3bbb3a0b66d0000009933333bbbbb333339900002888899928882994888220003b5555555b5b5555555b30000aa9000
0082111677808776111280000006d6bbb3bbb3bb36d600000009033bbbbbbbb3330900000028888888828888888220003333444333333333442333300aa09900
0082111067777760111280000006d6bbb3bbb3bb36d600000000003b03bbb30b300000000008808888020888208800000344444444444444444423000a000900
000811100d666d00111800000066d63bbb3b3bb336d660000000003bbbbbbbb33000000000088702222222220788000000044244244444244244000000000000
000821108677768011280000006d06d30bb3bb03d60d600000000037070707073000000000028770707070707782000070000000000700000000007000000000
000021188677768811200000006d066b0070700b660d6000000003302288822033000000000028009999994008200000c700007000070000700007c000000000
008881827a777a7281882000006026d3bbbbbb33d6206000000003302899982033000000002028709aaaaa9078202000c700007c007c700c700007c000000000
0888212877a8a7782128820000d2226203bbb3026222d00000003b37078987073b300000022802870707070782082200cc70007c007c700c70007cc000000000
888821288777778821288820002222d221333122d222200000033b3333bbb3333b3300002288802888888882208822200cc7007cc7ccc7cc7007cc0000000000
88828288888788882282882002222122221a122221222200003bb339a33333a933bb30002888980228888822089882200dcc77ccccccccccd77ccd0000000000
88202888882828888220288022222122222122222122222003b3b3399999999433b3b3008889a9800288820089a9882000dccc77777777776ccdd00000000000
88202888888288888220288022221222222122222212222033bb3339aaaaaa99333bb330889aaa98802220889aa99880700dcc77ccccccd77ccd007000000000
00000000000000000000000000000000000888800000000007000000000000000000070000000a00a00a00a00a000000c70cc1ccccccccccd1cc07c000000000
00000000000400000000000000000000008888888000000077000000000000000000077000000a00a0aaa0a00a0000000cccc001ccccccd100cccd0000000000
00000000044444000000000000000000002820028000000076000000a00a00a00000067000000aaaaaaaaaaaa900000000dcc77001ccc10077ccd00000000000
00000004444444420000000000000000666666d00000000077600000aaaaaa9000006770000009b99a989a99b9000000700cc7e770ccc077e7cc007000000000
000000444444444420000000000000067776776600000000677600009a989a9000067760000009999999999994000000c7ccccddd1c7c1dd5cccd7c000000000
0000044442222244420000000000006776666677600000000677764499999944467766000000006666666666d00000000dccccccccccccccccccdd0000000000
b000044223333322440000b000000067666666d760000000006776444444444426776000000006777777777766000000000dc0cccc010cccd0cd000000000000
bb000423bbbbbb3324000bb00000006666666666d0000000000664444444444442660000000007777777777776000000000dc7011111111107cd000000000000
0bbb023bbbbbbbb3320bb300000000dddddddddd500000000044242224444422242440000000070007777700070000000000c7707070707077c0000000000000
0b3bb3333bbbbb3333bb3b0000000060000000006000000004f44498024442089442f4000000070b0077700b070000000000dc70000000007cd0000000000000
00b3bbaa03bbb30aabb3b00000000060cc000cc0600000000044244444444444422440000000070000777000070000000700dc00707070700cd0070000000000
00bb3b9aa3bbb3aa9b3bb0000000006d0000000d600000000000024444444444220000000000067777606777660000007c700dccccccccccdd007c7000000000
00abbbbbb3bbb3bbbbb370000000006666d0d666d000000000000244444444442200000000d00066770007766000d000ccc701c7cc7c7cc7c107ccd000000000
00900bbbb3bbb3bbb30760000000006d6d606d6d6000000000000024fffffff42000000000dd006077777760600dd000cdcc70c70c7c7c07c07ccdc000000000
000003b0bb333bb0b30760000000006666606666d00000000000502ff0fff0ff2050000000d2d0607070707060d2d000dddccc0700c7c0070ccddd5000000000
0000023b0707070b320760000000000d666d66dd000000000070552fffffffff2550700000d22d60000000006d22d0001dddccc000070000ccddd51000000000
00000423b00000b32407600000666601dddddd510666d00000665524e09090e42556600000d22206707070760222d00000000000067777777777044000000000
000044423bbbbb32442760000677766d1111111d66776600066665524292924255666d00000d222067777760222d0000000000677766666666ddd44000000000
0004444423333324449aa90067766666d66666d6666d7760666d665522a9a225566d66d00222d2220666660222d2220000006766d00500000000042000000000
0044244442222244422bb3006766666d6777776d6666d76066ddd5444222224425dd566022222dd220000022dd22222000066d00055555000000042000000000
04442444444a4444422bb300ddddddd1676c6761dddddd506dd55444444444444255dd602212222a2206022a2222122000000000551115500000042000000000
04442444442924444224420006666d1d66ccc66d1d666d0005544444244244244442550022122222a66066a22222122000000005511011550000042000000000
4444244444222444422444200dddd01d666c66dd10ddd500044424444424244442244200221222222aabaa222222122000000055100000155000042000000000
4444244444222444422444200666d01dd66666dd10d66d0044442444444444444224442021122222222922222222112000000051006660015000042000000000
00000900000a00000900000000000000000000000000000000000000000000000000000000000000000888000000000000000551067776015500042000000000
00000090000a00009000000000000000000000000000000000000000999999400000000000000000000880800000000000000510677777601500042000000000
009000008888882000009000000000000088800000000000000000999aa9aa994000000000000000008880000000000000000510700700701500042000000000
0009008888888888200900000000000088888820000000000000099aa99999aa9900000000000000088888000000000000000510708780701500042000000000
00000888aaaaaa988200000000a000088888888200000000000009a999999994a900000000000000088a88000000000000000510677077601500042000000000
0000088a4447442a880000000a7a00888222228820000000000099999aa8aa999940000000000000888888200000000000000510067776001500042000000000
9900888447c1c7448820099000a00888244444288200000000009a99fffffff99a90000000000008888888820000000000000551070707015500042000000000
00008884444744428820000000000882494449428800000000009994444f4442994000000000002aaaaaaaa92000000000000051006060015000042000000000
000088aaaaaaaaaa98800000000088244f444f44288090000000999f73fff37f9940000000888888888888888888200000000555100000155500077000000000
00008899999999994880000000008824fffffff42889a9000009999fffffffff9994000000022222222222222222000000005515510001551550066000000000
0000882444444442288000000000882f1fffff1f288090000089a99efffffffe99a900000cc0066777fff7766600000000055511551015511555042000000000
0000882444222442288000000000882f1fffff1f288000000889a94fff888fff49a90000c7cc066f1fffff1f6600000000555111555155511155542000000000
0008888244444422888200000000882efffffffe288000000898a994fffffff499a99000cccd066ffffeffff6600000000551151551115515115542000000000
00088888244444288882000000008882fff2fff28820000089a989904fffff40999940000dd00677f77e77f77600000005551151155155115115542000000000
008882888222228822882000000008882fffff28820000008a7a899004fff400994a900004400677777777776600000005511551115151115511542000000000
008882880ccccc088288200000000088822222882000000009a9949888fff8829499940004208677762226776680000055511511115151111511542000000000
08888280c77c77c08288820000000288888a8888220000000fff9488fffffff88494990004288677777777776688000000000000000000000000000000000000
0888288cc7ccc7cc8828820000008882888988228820000000ff8888afffffa88824900004288267777777766288200070000000000000000000007000000000
8888288ccccccccd88288820000888888282828888820000008888888aaaaa8888882000fff88267677777676288200077700000077777000000776000000000
8882844ccccdcccd44828820008884444404044442882000088828888888888882288200ff488226767776762288820067777007777777760077766000000000
8828444dccdddccd4428288000888477774d47776488200008882888888888888228820004282882677777628828820006777777788788777777660000000000
8828aa44dddddd544aa828800888ff7dd77477dd7ff8820088822888882228888222882084282888267776288228882000667777788888777766600000000000
8228888249999942888222800888ff77777477776ff882008882028aaaaaaaa98202882084228888a26762a88822882000006677777877776660000000000000
22888882aaaaaa928888222008882444444244444228820088820288888888882202882084228888a22622a888228820000006dddddddddd5600000000000000
00000000000000000000000000000000000000000000000000000000aaaaaa90000000007777777777777776000000000000067fffffffff7600000000000000
0000000000777000000000000000000000000000000000000000000a0000000a000000007666666776666666000000000000067f44fff44f7600000000000000
000000007777776000000000000000000000000000000000700000009aaaaa900000007076cccccccddddd66000000000000067f1fffff1f7600000000000000
00000007777777760000000000000000444444200000000077000000000000000000077076c7cccccddddd66000000000000067fffffffff7600000000000000
000000777666667760000000000e00044fffff440000000077700000aaaaaa900000776076c7ccccddddddd6000000000000067efffffffe7600000000000000
0000077766ddd6677600000000e7e0444fffff44200000006777000aaaaaaaa90007766076cccccaaddddd660000000000000677ffeeeff77600000000000000
00000776d44444d677000000000e00444444444420000000777770aaaa9f9aaa9077776076cccaaa99addd6600000000000066777fffff776660000000000000
0000776d666466dd677000000000004f44f4f44f40000000667770aa9fffff9aa077666076ccccaa999ddd660000000000006d77777777776d60000000000000
0000776d4144414d6770000000000fffffffffffff0e0000777767a9f44f44f9a7677760076cccca9ddddd600000000000066d67777777766d66000000000000
0000776d4444442d6770440000000fff1fffff1fffe7e000667776a9fcfffcf9a6776660076cccccdddddd600000000000677dd677777766dd77600000000000
0000776d4442442d67705000000000ff1fffff1ff00e0000077776a9fffffff9a67776000076ccccddddd60000000000007777dd666666ddd777600000000000
0000776d666666dd67755500000000fefffffffef0000000066776a9efffffe9a67766000076ccccdddd660000000000077777a777777776a777760000000000
000077766622266d7759a9500000000fff444fff00000000007776aa9ffeff9aa6776000000776ccddd66000000000000777677a7777776a7767760000000000
000007766666666d775a7a5000000000fffffff000000000006676aa09fff90aa67660000000776cdd6600000000000077776777aaaaaa977667776000000000
000067776d666d67765a7a500000066604fff4066d00000000077d9a009f900a9d77000000000076660000000000000077766777777a77777666776000000000
00077767766666776759a95000006777664446677660000000066d7977fff7797d660000000000076000000000000000777677777aaaaa777766776000000000
007777767d666d76777555000007776777666776677600000000d777777f777776d0000008808800000800000011100000010000000200000008000000008000
0077777776d6d6777777600000777776677777667777600000007776c77777c67760000088888880008880000011100000111000002220000089000000098000
0777677777d6d77776677600007767777887887776677000000777767c777c767776000088888880088888001101011001111100020202000099800000899000
07776777776d6777766776000777677778888877766776000007776777ccc776677600008888888088888880111111101111111090222090089a9800089aa800
77776777777777777667776007776777ff888ff776677600007776777777777766776000088888000888880011010110111111100022200009a7a90009a7a900
77766799999999994766776077776677fff8fff77667776000776677aaaaaa977667700000888000008880000001000001010100022222000555550005555500
77767777777977777766776077767766fff6fff66776776000ff677677777766776ff00000080000000800000011100000111000099999000054500000545000
77767777777977777766776077767777666766d77766776000ff077677767766770ff00000000000000000000000000000000000000000000004000000040000
__label__
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000077777777777000000000077777000000777770000077777000077777700700000007777700000077777777000000000000000000000000
00000000000000000027777777777770000007777777770000277777000027772007777777777700000777777777000027777772000000000000000000000000
00000000000000000022777722277777000077772227777000227777000027772007777222777700007777222777700022777722000000000000000000000000
00000000000000000002777722227777000777722222777700027777700007770077772222277700077772222277770002777720000000000000000000000000
00000000000000000000777700022777700777720002777700007777700007770077772000227700077772000277770000777700000000000000000000000000
000000000000000000007777000027777077772000002777700077777700077700777770000222007777200c0027777000777700000000000000000000000000
00000000000000000000a7a7000007a7a0a7a720080027a7a000a7a7a70007a70027a7a7a0002200a7a720ccc027a7a000a7a700000000000000000000000000
00000000000000000000aaaa00000aaaa0aaaa0088800aaaa000aaa2aaa00aaa002aaaaaaaa00000aaaa0ccccc0aaaa000aaaa00000000000000000000000000
00000000000000000000aaaa00000aaaa0aaaa0888880aaaa000aaa2aaa00aaa0002aaaaaaaaa000aaaa0ccccc0aaaa000aaaa00000000000000000000000000
00000000008000000000aaaa00000aaaa0aaaa0888880aaaa000aaa02aaa0aaa000222aaaaaaaa00aaaa0ccccc0aaaa000aaaa00000000000000000800000000
00000000098000000000aaaa00000aaaa0aaaa0088800aaaa000aaa02aaa0aaa00002222aaaaaaa0aaaa000c000aaaa000aaaa00000000000000009800000000
000000008990000000009a9a00000a9a909a9a0008000a9a90009a90029a9a9a00000022229a9a909a9a00ccc00a9a90009a9a00000000000000089900000000
000000089aa80000000099990000099990999900000009999000999002999999009900002229999099990000000999900099990000000900000089aa80000000
00000009a7a9000000009999000009999029999000009999200099900029999900990000002999902999900000999920009999000000990000009a7a90000000
00000005555500000000999900009999202999900000999920009990002999990099900000099990299990000099992000999900000999000000555550000000
00000000545000000000999900099999200299990009999200009990000299990099999000999920029999000999920000999900009999000000054500000000
00000000040000000009999999999998000289999999998200009990000299990099999999999820028999999999820009999999999999000000004000000000
00000000000000000099999999999882000028899999882000099999000089990098899999988200002889999988200099999999999999000000000000000000
00000000000000000088888888888220000002288888220000088888000028880082288888822000000228888822000088888888888888000000000000000000
00000000000000000022222222222000000000022222000000022222000002220020022222200000000002222200000022222222222222000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000777777777777777777777777777777777777777777777777777000000000000000000000000000000000000000
00000000000000000000000000000000000077777777777777777777777777777777777777777777777777777770000000000000000000000000000000000000
00000000000000000000000000000000000077777777777777777777777777777777777777777777777777777770000000000000000000000000000000000000
00000000000000000000000000000000000777777777777777777777777777777777777777777777727727727777000000000000000000000000000000000000
01010100010101000101010001010100010777711171177777777777777777777777777777777777772727277777010001010100010101000101010001010100
00000000000000000000000000000000000777777177177777777777777777777777777777777777777222777777000000000000000000000000000000000000
10101010101010101010101010101010100777711177177777777777777777777777777777777777722272227777001010101010101010101010101010101010
01001101010011010100110101001101010777717777177777777777777777777777777777777777777222777777010101001101010011010100110101001101
11101111111011111110111111101111110777711171117777777777777777777777777777777777772727277777011111101111111011111110111111101111
00000000000000000000000000000000000777777777777777777777777777777777777777777777727727727777000000000000000000000000000000000000
11111110111111101111111011111110110777777777777777777777777777777777777777777777777777777777011011111110111111101111111011111110
11111110111111101111111011101110110777777777777777777777777777777777777777777777777777777777011011111110111111101111111011111110
11111110111111101111111011011110110777000000000000000000000000000000000000000000000000000777011011111110111111101111111011111110
000000000000000000000000000000000007770000000aa0000000000000088008800000000000000aa000000777000000000000000000000000000000000000
111011111110111111101111111011111107770000000aa0000000000000088008800000000000000aa000000777011111101111111011111110111111101111
1110111111101111111011111110110111077700000aa99000000008800008899880000880000000099aa0000777011111101111111011111110111111101111
1110111111101111111011110110111101077700000aa99000000008800008899880000880000000099aa0000777011111101111111011111110111111101111
0000000000000000000000000000000000077700000aa99000000888800889999998800888800000099aa0000777000000000000000000000000000000000000
1111111011111110111111101111111011077700000aa99000000888800889999998800888800000099aa0000777011011111110111111101111111011111110
11111110111111101111111011111110110777000aaaa99000000889988999999999988998800000099aaaa00777011011111110111011101111111011111110
11111110111111101111111011111110110777000aaaa99000000889988999999999988998800000099aaaa00777011011111110110111101111111011111110
00000000000000000000000000000000000777000aa9999000088889999aa99aa99aa9999888800009999aa00777000000000000000000000000000000000000
11177777777777777777777777777111110777000aa9999000088889999aa99aa99aa9999888800009999aa00777011111177777777777777777777777777111
11777777777777777777777777777711110777000aa99994400889999aaaaaaaaaaaa9999998800449999aa00777011111777777777777777777777777777711
17777777777777777777778887777771110777000aa99994400889999aaaaaaaaaaaa9999998800449999aa00777011117777777777777777777777717777771
0777888777777777777778888877777000077700000aa99994488888888888888888888888822449999aa0000777000007777111777777777777777717777770
1777878777777777777788888887777011077700000aa99994488888888888888888888888822449999aa0000777011017777171777777777777777111777770
17778887777777777777888888877770110777000009999994488888888888888888888888822449999440000777011017777111777777777777777111777770
17777787777777777777888888877770110777000009999994488888888888888888888888822449999440000777011017777771777777777777771111177770
07777787777777777777788888777770000777000000044448888228888888888888888222288884444000000777000007777771777777777777771111177770
17777777777777777777778887777771110777000000044448888228888888888888888222288884444000000777011117777777777777777777711111117771
17777777777777777777777777777771110777000880000888822000022888888888822000022888800008800777011117777777777777777777777777777771
17700000000000000000000000007771110777000880000888822000022888888888822000022888800008800777011107770000000000000000000000000771
077000000000000000000000000077700007770008888008888aaaa000022888888220000aaaa888800888800777000007770000000000000000000000000770
177000000000000000000000000077701107770008888008888aaaa000022888888220000aaaa888800888800777011017770000000000000000000000000770
1770000000000000000000000000777011077700088888888889977aaaa0088888800aaaa7799888888882200777011017770000000000000000000000000770
1770000000000000000000000000777011077700088888888889977aaaa0088888800aaaa77998888888822007770110177700000000007777f0000000000770
07700000000000070000000000007770000777000002288888888999999228888882299994488888822220000777000007770000000007ff7777000000000770
17700000070000ccd000000000007771110777000002288888888999999228888882299994488888822220000777011117770000000005555555000000000771
177000007c7006666600000000007771110777000000022888888888888888822888888888888882222000000777011117770000000005a555a5000000000771
1770000007000060600007000000777111077700000002288888888888888882288888888888888222200000077701111777000000000777ff7f000000000771
0770000000000060600000000000777000077700000000088880088888888002200888888220088880000000077700000777000000000ff7777f000000000770
177000000000666066600000000077701107770000000008888008888888800220088888822008888000000007770110177700000770007f77f0007700000770
177000000006ddddddd60000000077701107770000000008888770022222222222222222200778888000000007770110177700000f7707777f77077f00000770
17700000006ddd77dddd600000007770110777000000000888877002222222222222222220077888800000000777011017770000007ff7ff7777ff7000000770
0770000006dcd77dd7ddd6000000777000077700000000022887777007700770077007700777788220000000077700000777000000f07777ff7f70f000000770
1770000006cdd77dddddd6000000777111077700000000022887777007700770077007700777788220000000077701111777000000f00ff7777f00f000000771
1770000006cdd777d7ddd600000077711107770000000000022880000999999999999440000882200000000007770111177700000f000777ff77000f00000771
0770000006dddd777dddd60000007771010777000000000002288000099999999999944000088220000000000777011117770000000007ff777f000000000771
0770000006ddddddddddd60000007770000777000000022002288770099aaaaaaaaaa99007788220022000000777000007770000000007770ff7000000000770
17700000006ddddddddd600000007770110777000000022002288770099aaaaaaaaaa9900778822002200000077701101777000000000ff70777f00000000770
177000000006ddddddd60000000077701107770000022228800228877007700770077007788220088222200007770110177700000000077707ff0ff000000770
17700000000066666660000000007770110777000002222880022887700770077007700778822008822220000777011017770000000077ff0777f00f00000770
07700000000000000000000000007770000777000222288888800228888888888888888222200888822222200777000007770000000000000000000000000770
17700000000000000000000000007771110777000222288888800228888888888888888222200888822222200777011117770000000000000000000000000771
17700000000000000000000000007771110777000228888889988002222888888888822220088998888222200777011117770000000000000000000000000771
17700000000000000000000000007771110777000228888889988002222888888888822220088998888222200777011117770000000000000000000000000771
0777777777777777777777777777777000077700088888899aa99880000228888882200008899aa9988882200777000007777777777777777777777777777770
1777777777777777777777777777777011077700088888899aa99880000228888882200008899aa9988882200777011017777777777777777777777777777770
17777787878887888787777887777770110777000888899aaaaaa9988880022222200888899aaaa9999888800777011017777771717171711171117711777770
17777787878777878787778777777770110777000888899aaaaaa9988880022222200888899aaaa9999888800777011017777771717171717177177177777770
07777788878877888787778887777770000777777777777777777777777777777777777777777777777777777777000007777771117171711777177111777770
17777787878777878787777787777771110777777777777777777777777727727727777777777777777777777777011117777771717171717177177771777771
17777787878887878788878877777771110777777777777777777777777772727277777777777777777777777777011117777771717711717177177117777771
17777777777777777777777777777771110777777777777777777777777777222777777777777777777777777777011107777777777777777777777777777771
00777777777777777777777777777700000777777777777777777777777722272227777777777777777777777777000000777777777777777777777777777700
ddd77777777777777777777777777ddddd07777777777777777777777777772227777777777777777777777777770dddddd77777777777777777777777777ddd
55555550555555505555555055555550550777777777777777777777777772727277777777777777777777777777055055555550555555505555555055555550
55555550555555505555555055555550550077777777777777777777777727727727777777777777777777777770055055555550555555505555555055555550
00000000000000000000000000000000000077777777777777777777777777777777777777777777777777777770000000000000000000000000000000000000
10101010101010101010101010101010101000777777777777777777777777777777777777777777777777777000101010101010101010101010101010101010
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000666000006600606066000660666006606600000066606600000066600000660066600660606000000660666000000660666066606600066000000000
00000000606000006060606060606000600060606060000006006060000060600000606060006000606000006060600000006000606060606060600000000000
00000000666000006060606060606000660060606060000006006060000066600000606066006000660000006060660000006000666066006060666000000000
00000000606000006060606060606060600060606060000006006060000060600000606060006000606000006060600000006000606060606060006000000000
00000000606000006660066060606660666066006060000066606060000060600000666066600660606000006600600000000660606060606660660000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
__map__
0303030303030303030303030303030303030303030303030303030303030303000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0101010202010101010201010101010101010102020101010102010101010101000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0101010101010101010101010102010101010101010101010101010101020101000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0102010101010101010202010202010101020101010101010102020102020101000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0101010101020105050201010101020101010101010201050502010101010201000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0201010102010501010101010101010102010101020105010101010101010101000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0101020101010101010101010101020101010201010101010101010101010201000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0101020101010201010101010201010101010201010102010101010102010101000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0404040404040404040404040404040404040404040404040404040404040404000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
__sfx__
010202002d03034035000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010303002d620260402d0450000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010604000e330000000d3300d33500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010606001a5401d540215402654026540265450000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01020e002d6303261000000000002f630346100000000000306303561000000000003263037610000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010311001a6401562000000000001d6401862000000000001a6301561000000000001d6201861000000000001a610000000000000000000000000000000000000000000000000000000000000000000000000000
010409001a050210511e05026051210502a0512d04032032320350000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0107050021140201411d1411a14219143000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0104060032630264402d4403243032420324250000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010306002d670266701a26315650116400e6250000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01030700326602c350323402c330323202c3103231500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01030e003e67039670383503235035660353402f3402d650324302c43026640216301a62015615000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
01160000265402654026540215402654028540295402954028540285402654026540215402154021542215452254022540225401d540225402454026540265402554025540285402854021540215402154221545
0116000029540295402954028540295402b5402d5402d5402b5402b54028540285402454024540245422454526540265402254022540285402854025540255402654026540265402654226542265450000000000
011600001a0351d035210351d0351a0351d035210351d035180351d035210351d035180351c035210351c035160351a0351d0351a035160351a0351f0351a03515035190351c03519035150351c0351f0351c035
01160000180351d035210351d035180351d035210351d035180351c0351f0351c035180351c0351f0351c035160351a0351f0351a03515035190351f0351c0351a0351d035210351d0351a035150351103515035
011600000e0500e0500e0500e0500e0500e05509050090500c0500c0500c0500c0500c0500c05509050090500a0500a0500a0500a0500a0500a05507050070500905009050090500905009050090550d0500d050
011600001105011050110501105011050110550c0500c0501005010050100501005010050100550c0500c05007050070500705007055090500905009050090550e0500e0500e0500e0500e0500e0550000000000
010e16000000000000000000000021440264402a4402d4402d4402a4402d4402d4402f4402f440314403144032440324403244032442324423244500000000000000000000000000000000000000000000000000
010e1600000000000000000000000e0600e06015060150601a0601a0601206012060130601306015060150600e0600e0600e0600e0600e0600e06500000000000000000000000000000000000000000000000000
011a1000000000000021540215401f5401f5401d5401c5401d5401d5401c540195401a5401a5401a5421a54500000000000000000000000000000000000000000000000000000000000000000000000000000000
011a100000000000000e0600e0600a0600a0600706007060090600906009060090650206002060020600206500000000000000000000000000000000000000000000000000000000000000000000000000000000
__music__
01 0c0e1044
02 0d0f1144
04 12134344
04 14154344
__meta:p8py__
lua 7aaa3cec
gfx 3812e85d
shared 3c0020c6
gff 0d968558
map e63eb9a4
sfx db2df832
music fd094e45
label 3f091e11
