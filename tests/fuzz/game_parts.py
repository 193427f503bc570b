"""What random games are made of. A game takes a few `FEATURES`, so that each object is used in only a few ways.

«int» and «test» are expressions, «small» is a literal and «place» is an int that can be assigned. «body» and «loop» are
blocks, and «body+foe» is one that may also use `SCOPES["foe"]`. «more» goes on with the block that it is in, and
«body!int» ends by returning an int. A routine is written when something first calls it.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Part:
    """Each of `places`, `ints`, `tests` and `actions` lists its choices with ` ; ` between them."""

    state: dict = field(default_factory=dict)  # each global's annotation and first value
    header: str = ""
    places: str = ""
    ints: str = ""
    tests: str = ""
    actions: str = ""
    shown: str = ""
    routines: dict = field(default_factory=dict)  # by name. An indented one is a method of the header's last class


PRELUDE = """\
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple
from p8py import flip, run
frame = 0
"""

BASE = Part(
    ints="«small» ; frame ; («int» + «small») ; («int» - 1) ; («int» + «int») ; («int» * 8) ; («int» % 4) ; "
    "(«int» if «test» else «int») ; helper(«int») ; pick(«small», «int») ; min(«int», 9)",
    tests="«int» < «int» ; «int» == «small» ; frame % 2 ; frame == 2 ; frame > 1 ; not («test») ; «int» % 3 ; "
    "(«test» and «test») ; («test» or «test») ; check() ; allows(«int»)",
    actions="«place» = «int» % 20 ; «place» = «small» ; «place» += «int» % 5 ; «place» -= 1 ; «place» += 1 ; "
    "«place» = «int» + 1 ; «place», «place» = «int» % 9, «int» % 9 ; print(«int») ; if «test»:«body» ; "
    "if «test»:«body» ; if «test»:«body»\nelse:«body» ; for i in range(«int» % 4):«loop+i» ; "
    "for i in range(3):«loop+i» ; for i in (2, 4, 6):«loop+i» ; step() ; helper(«int») ; "
    "kept = «int»\n«action»\nprint(kept) ; if «test»:\n    reset() ; if frame == 3:\n    _init()",
    routines={
        "step": "def step():«body!»",
        "helper": "def helper(n):«body+n!int»",
        "pick": "def pick(k, n):\n    return «int+n» + k",
        "check": "def check():«body!bool»",
        "allows": "def allows(n):«body+n!bool»",
    },
)

SCOPES = {
    "i": Part(ints="i ; (i + 1) ; (i + 1) ; (i * 8)", tests="i < 2 ; i == 1"),
    "n": Part(places="n", ints="n ; n ; (n + 1)", tests="n > 2"),
    "me": Part(places="self.x ; self.hp", ints="self.x ; (self.x + 1)", tests="self.hp > 2", actions="print(self.x)"),
    "foe": Part(places="foe.x", ints="foe.x ; (foe.hp - 1)", tests="foe.hp > 2", actions="foe.hp -= 1"),
    "shot": Part(places="shot.x", ints="shot.x ; shot.speed", tests="shot.is_live", actions="shot.is_live = False"),
    "fight": Part(
        actions="foe = Fight(«int» % 9) ; yield foe.x ; yield from Fight(«small»).rounds() ; "
        "peek = (lambda old: lambda: old.x)(foe) ; turns = foe.rounds()\n«action»\nyield from turns"
    ),
    "count": Part(places="count", ints="count"),
}

FEATURES = [
    Part(
        state={"score": ("int", "0"), "timer": ("int", "«small»"), "is_over": ("bool", "False")},
        places="score ; timer",
        ints="(timer + 1) ; (score - 1)",
        tests="is_over ; timer == 0",
        actions="is_over = True ; is_over = bool(«test») ; score = helper(«int») % 9",
        shown="score ; timer ; is_over",
    ),
    Part(
        state={"hero": ("Hero", "Hero(«small»)")},
        header="class Hero:\n    def __init__(self, x):\n        self.x = x\n        self.hp = 3\n"
        "        self.is_hurt = False\n        self.goal = None",
        places="hero.x ; hero.hp",
        ints="hero.power() ; (hero.x + 1) ; (hero.goal or 7) ; weigh(hero) ; weigh(Hero(«int»)) ; Hero(«int»).x",
        tests="hero.is_hurt ; hero.goal is None ; hero.can_move()",
        actions="hero.move(«int») ; hero.move(1) ; hero = Hero(«int» % 9) ; hero = Hero(hero.hp) ; "
        "hero.is_hurt = True ; hero.goal = «int» if «test» else None ; old = hero\n«action»\nprint(old.x) ; "
        "hero.x = hero.power() % 9",
        shown="hero.x ; hero.hp ; hero.goal ; hero.is_hurt",
        routines={
            "move": "    def move(self, n):«body+me+n!»",
            "power": "    def power(self):«body+me!int»",
            "can_move": "    def can_move(self):«body+me!bool»",
            "weigh": "def weigh(foe):«body+foe!int»",
        },
    ),
    Part(
        state={"world": ("World", "World()")},
        header="class Camera:\n    def __init__(self):\n        self.x = 0\n        self.hp = 1\n"
        "class World:\n    def __init__(self):\n        self.x = 1\n        self.hp = «small»\n"
        "        self.camera = Camera()\n        self.log: list[int] = []",
        places="world.x ; world.camera.x",
        ints="len(world.log) ; world.camera.hp ; world.level",
        actions="world.tick() ; world.tick() ; world.log.append(«int») ; world.log.clear() ; world.__init__() ; "
        "world.camera = Camera() ; world = World() ; view = world.camera\n«action»\nview.x += 1\nprint(view.x)",
        shown="world.x ; world.camera.x ; world.log",
        routines={"tick": "    def tick(self):«body+me!»", "level": "    @property\n    def level(self):«body+me!int»"},
    ),
    Part(  # a game that restarts, whose parts point back at it
        state={"game": ("Game", "Game(1)"), "hook": ("Callable[[], int]", "lambda: 0")},
        header="class Unit:\n    def __init__(self, game):\n        self.game = game\n        self.x = game.hp\n"
        "class Game:\n    def __init__(self, hp):\n        self.hp = hp\n        self.x = 0\n"
        "        self.goal: int | None = None\n        self.units = [Unit(self)]\n        self.script = self.plot()\n"
        "    def plot(self):\n        while True:\n            self.x += 1\n            yield self.hp",
        places="game.x ; game.hp",
        ints="next(game.script) ; game.units[0].game.hp ; hook() ; (game.goal or 7) ; restart() ; Game(2).hp",
        tests="game.goal is None",
        actions="game = Game(«int» % 9) ; game = Game(game.x % 9) ; game.play() ; restart() ; game.goal = «small» ; "
        "hook = (lambda old: lambda: old.hp)(game) ; for unit in game.units:\n    «action»\n    print(unit.game.hp) ; "
        "game.x += restart() ; print(compare(game, restart())) ; unit = game.units[0]\n«action»\nunit.game.x += 1",
        shown="game.x ; game.hp ; game.goal",
        routines={
            "play": "    def play(self):«body+me!»",
            "restart": "def restart():\n    global game\n    game = Game(frame)\n    return 1",
            "compare": "def compare(foe, n):\n    return foe.hp + n",
        },
    ),
    Part(  # objects that hold a small one, which is sometimes shared
        state={"bodies": ("list[Body]", "[Body(Spot(1, 2)), Body(Spot(«small», 0))]")},
        header="@dataclass\nclass Spot:\n    x: int\n    hp: int\n"
        "    def __add__(self, other):\n        return Spot((self.x + other.x) % 9, (self.hp + other.hp) % 9)\n"
        "class Body:\n    def __init__(self, at):\n        self.at = at\n        self.pace = Spot(at.hp, 1)",
        places="bodies[0].at.x ; bodies[1].at.hp ; bodies[0].pace.x",
        ints="sum(body.at.x * body.at.hp - body.pace.x for body in bodies) ; gauge(bodies[0].at)",
        actions="for body in bodies:\n    body.at += body.pace\n    body.at.x -= body.at.hp ; bodies.reverse() ; "
        "print(gauge(bodies[0].at), gauge(bodies[1].at)) ; "
        "bodies[0] = Body(Spot(«int» % 9, 1)) ; bodies[1] = Body(bodies[0].at) ; bodies[0].nudge() ; "
        "for body in bodies:\n    foe = body.at\n    «action»\n    print(foe.x) ; bodies[1].nudge()",
        shown="[(body.at.x, body.at.hp, body.at.x + body.pace.x + body.pace.hp) for body in bodies]",
        routines={
            "nudge": "    def nudge(self):\n        self.at.x += «int» % 3\n        self.at.hp = gauge(self.pace) % 9",
            "gauge": "def gauge(foe):«body+foe!int»",
        },
    ),
    Part(
        state={"boss": ("Boss | None", "None")},
        header="@dataclass\nclass Boss:\n    hp: int\n    x: int = 0\n    is_angry: bool | None = None",
        ints="(boss.hp if boss else 0) ; (0 if boss is None else boss.x + 1)",
        tests="boss ; boss is None ; (boss and boss.is_angry is None) ; boss == Boss(2)",
        actions="boss = Boss(«int» % 9) ; boss = Boss(2, «int» % 9, False) ; boss = None ; "
        "if boss:\n    boss.hp += «int» % 3 ; if boss:\n    boss.fight() ; if boss:\n    boss = Boss(boss.x, boss.hp)",
        shown="boss.hp if boss else -1 ; boss.is_angry if boss else True",
        routines={"fight": "    def fight(self):«body+me!»"},
    ),
    Part(
        state={"foes": ("list[Foe]", "[Foe(1), Bat(«small»)]")},
        header="class Foe:\n    speed = 1\n    def __init__(self, x):\n        self.x = x\n        self.hp = 3\n"
        "    def act(self):\n        self.x += self.speed\nclass Bat(Foe):\n    speed = 2",
        ints="len(foes) ; sum(foe.x for foe in foes) ; (foes[0].speed if foes else 0)",
        tests="foes ; any(isinstance(foe, Bat) for foe in foes)",
        actions="for foe in foes[:3]:«loop+foe» ; for foe in foes[:3]:\n    foe.act() ; foes.append(Bat(«int» % 9)) ; "
        "foes.clear() ; foes = [foe for foe in foes if foe.hp > 2] ; if foes:\n    foes[-1].speed = «small»",
        shown="[foe.x for foe in foes] ; [foe.hp + foe.speed for foe in foes]",
        routines={"act": "    def act(self):«body+me!»"},
    ),
    Part(
        state={"shots": ("list[Shot]", "[Shot(«small»)]")},
        header="@dataclass\nclass Shot:\n    x: int\n    speed: int = 2\n    is_live: bool = True",
        ints="len(shots) ; len([shot for shot in shots if shot.is_live]) ; sum(shot.x for shot in live())",
        tests="shots ; Shot(1) in shots",
        actions="for shot in shots:«loop+shot» ; if len(shots) < 4:\n    shots.append(Shot(«int» % 9)) ; "
        "shots.clear() ; shots = [] ; if shots:\n    shots.pop(0) ; for shot in live():«loop+shot»",
        shown="[shot.x for shot in shots] ; [shot.is_live for shot in shots]",
        routines={"live": "def live():\n    return [shot for shot in shots if «test+shot»]"},
    ),
    Part(
        state={"mode": ("Mode", "Mode.TITLE"), "way": ("Way", "Way.UP")},
        header="class Way(IntEnum):\n    UP = 0\n    LEFT = 1\n    DOWN = 2\n"
        "class Mode(Enum):\n    TITLE = auto()\n    PLAY = auto()\n    OVER = auto()",
        ints="(way + 0) ; mode.value ; (way // 2) ; {Way.UP: 4, Way.LEFT: 0, Way.DOWN: 9}[way]",
        tests="mode == Mode.PLAY ; mode is Mode.TITLE ; mode != Mode.OVER ; way == Way.UP ; way == Way.DOWN",
        actions="mode = Mode.PLAY ; mode = Mode.OVER ; mode = Mode.TITLE ; way = Way.DOWN ; way = Way.LEFT ; "
        "way = Way(«int» % 3) ; if mode == Mode.TITLE:«body»\nelif mode == Mode.PLAY:«body»",
        shown="mode == Mode.PLAY ; mode.name ; way == Way.UP",
    ),
    Part(
        state={"phase": ("int", "0"), "tile": ("int", "16")},
        ints="(tile // 8)",
        tests="phase == 0 ; phase == 1 ; phase != 2",
        actions="phase = 1 ; phase = 2 ; phase = 0 ; tile = 24 ; tile = 0",
        shown="phase == 1 ; tile // 8",
    ),
    Part(
        state={"cells": ("list[int]", "[0, «small», 2]"), "cursor": ("int", "0")},
        header="SPEEDS = [3, 0, 5, 1]\nCOSTS = {0: 4, 1: 0, 2: 7, 3: 1}\nSTEPS = (1, 3, 5)",
        places="cells[0] ; cells[2] ; cells[cursor]",
        ints="SPEEDS[«int» % 4] ; SPEEDS[1] ; len(SPEEDS) ; COSTS[«int» % 4] ; COSTS.get(«int», 2) ; SPEEDS[cursor]",
        tests="«int» in SPEEDS ; «int» in COSTS ; cursor < 2",
        actions="cursor = (cursor + 1) % 3 ; cursor = 2 ; cells = [cells[1], «int» % 9, cells[0]] ; "
        "SPEEDS[1] = «small» ; for i in STEPS:«loop+i» ; for i in SPEEDS:«loop+i» ; cells = shuffled(cells) ; "
        "for i in range(len(cells)):\n    cells[i] += i ; copy = list(cells)\n«action»\nprint(copy)",
        shown="cells[0] ; cells[cursor] ; cells[1]",
        routines={
            "shuffled": "def shuffled(row):\n    for i in range(2):\n        made = list(row)\n"
            "        made[i] = «int+i» % 9\n        row = [1, i, 2]\n    return made"
        },
    ),
    Part(
        state={"spot": ("tuple[int, int]", "(1, «small»)"), "home": ("Point", "Point(0, 2)")},
        header="class Point(NamedTuple):\n    x: int\n    hp: int",
        ints="spot[0] ; spot[1] ; home.x ; home.hp ; aim()[1] ; pick(*spot) ; home.far()",
        tests="spot == (1, 2) ; home == Point(0, 2) ; spot in {(1, 2), (0, 0), (3, 1)}",
        actions="spot = (spot[1], «int» % 9) ; spot = aim() ; «place», «place» = aim() ; «place», «place» = spot ; "
        "home = Point(home.hp, «int» % 9) ; home = home._replace(x=«int» % 9) ; home = Point(*spot) ; "
        "was = home\n«action»\nprint(was.x) ; last = spot\n«action»\nspot = last",
        shown="spot[0] ; spot[1] ; home.x ; home.hp",
        routines={"aim": "def aim():«body!pair»", "far": "    def far(self):\n        return self.x + «int» + self.hp"},
    ),
    Part(
        state={"seen": ("set[tuple[int, int]]", "{(0, 1)}"), "marks": ("dict[tuple[int, int], int]", "{(1, 1): 2}")},
        ints="len(seen) ; marks.get((«int» % 3, «int» % 3 - 1), 0) ; sum(x * 3 + y for x, y in sorted(seen))",
        tests="(«int» % 3, 1) in seen ; (1, «int») in marks",
        actions="seen.add((«int» % 3, «int» % 3 - 1)) ; seen.discard((0, 1)) ; seen.clear() ; marks.clear() ; "
        "marks[«int», «int» % 2] = «int» ; for (i, _), n in list(marks.items())[:2]:«loop+i»",
        shown="len(seen) ; [x - y for x, y in marks]",
    ),
    Part(
        state={"script": ("Iterator[int]", "scene()")},
        ints="sum(wave(2))",
        actions="for i in wave(«int» % 3):«loop+i» ; for i in wave(2):«loop+i» ; script = scene()",
        shown="next(script, -1) ; next(script, -1)",
        routines={
            "scene": "def scene():«body!yield»\n    yield from pause(2)«more!yield»",
            "pause": "def pause(n):«body+n!yield»",
            "wave": "def wave(n):\n    for i in range(n):«loop+i!yield»",
        },
    ),
    Part(
        state={"todo": ("list[Callable[[], None]]", "[]"), "screen": ("Callable[[], None]", "lambda: None")},
        ints="tally()",
        actions="todo.append(lambda: step()) ; todo.append(later(«int»)) ; screen = title ; screen = later(«int») ; "
        "screen = lambda: title()",
        shown="screen() ; todo.pop(0)() if todo else None",
        routines={
            "title": "def title():«body!»",
            "later": "def later(n):\n    def go():\n        nonlocal n«more+n!»\n    return go",
            "tally": "def tally():\n    count = «int» % 9\n    def bump():\n        nonlocal count«more+count!int»\n"
            "    return count + bump() + count",
        },
    ),
    Part(
        ints="descend(2)",
        actions="flip() ; for i in range(2):\n    «place» += 1\n    flip() ; if frame == 4:\n    run()",
        routines={
            "descend": "def descend(depth):\n    if depth == 0:\n        return «int» % 9\n"
            "    if «test»:«body»\n    return «int» + descend(depth - 1)"
        },
    ),
    Part(
        state={"game": ("Game", "Game(«small»)")},
        header="class Game:\n    def __init__(self, x):\n        self.x = x\n        self.hp = 2",
        places="game.x",
        tests="game.has_ended()",
        actions="game.play() ; game.play() ; game = Game(«int» % 9) ; game.survey()",
        shown="game.x ; game.hp",
        routines={
            "play": "    def play(self):\n        if self.has_ended():\n            return«more+me!»\n"
            "        self.hp += 1",
            "has_ended": "    def has_ended(self):\n        if «test+me»:«body+me»\n            if «test»:\n"
            "                return False\n            print(«int»)\n            return True\n        return «bool»",
            "survey": "    def survey(self):\n        for i in around(«int» % 3):«loop+me+i»",
            "around": "def around(n):\n    yield n\n    if «test»:\n        yield «int+n» % 9",
        },
    ),
    Part(
        state={"sparks": ("list[Spark]", "[Spark(1), Spark(«small»)]")},
        header="class Spark:\n    def __init__(self, x):\n        self.x = x\n        self.hp = 3",
        ints="len(sparks) ; (sparks[-1].x if sparks else 0)",
        actions="sparks = [foe for foe in sparks if «test+foe»] ; sparks.insert(0, Spark(«int» % 9)) ; "
        "for foe in list(sparks):\n    «action+foe»\n    if foe.x % 2 and foe in sparks:\n        sparks.remove(foe) ; "
        "for foe in sparks[:3]:«loop+foe» ; burn() ; burn() ; sparks.clear() ; sparks.extend(sparks[:1]) ; "
        "blast(«small») ; "
        "spark = Spark(«int» % 9)\n«action»\nsparks.append(spark) ; if len(sparks) < 4:\n    sparks.append(Spark(2))",
        shown="[foe.hp for foe in sparks] ; [foe.x for foe in sparks]",
        routines={
            "burn": "def burn():\n    for foe in sparks:\n        if len(sparks) > 9:\n            run()«more+foe»\n"
            "    sparks = [foe for foe in sparks if foe.hp > «small»]",
            "blast": "def blast(n):\n    for foe in list(sparks):\n        print(foe.x)\n"
            "        if foe.hp > 0 and foe.x >= n:\n"
            "            foe.hp = 0\n            sparks.remove(foe)\n            blast(foe.x - 2)",
        },
    ),
    Part(
        state={"hand": ("list[int]", "[3, «small»]")},
        ints="len(hand) ; len(deal(«int» % 3)) ; sum(deal(2)) ; sum([i + «int» for i in hand[:3]]) ; sift(hand)",
        actions="hand = deal(«int» % 3) ; hand = list(deal(2)) ; hand.clear() ; hand.append(«int» % 9) ; "
        "for i in deal(3):«loop+i» ; for i in [i + 1 for i in hand[:3] if «test+i»]:«loop+i» ; sift(hand) ; "
        "for i in [«int+i» for i in range(3)]:«loop+i» ; sift([1, «int»]) ; hand += [«int+i» % 9 for i in range(2)] ; "
        "row = [«int», 2]\nhand = list(row)\n«action»\nprint(len(row))",
        shown="hand ; len(hand)",
        routines={
            "deal": "def deal(n):\n    cards = []\n    for i in range(n):\n        if «test+i»:\n"
            "            cards.append(«int+i+n» % 9)\n    return cards",
            "sift": "def sift(row):\n    for _ in range(2):\n        for i in range(2):\n            row.append(i)\n"
            "        for i in row:\n            print(i)\n        row = []\n    return «int»",
        },
    ),
    Part(
        state={"speed": ("Vector", "Vector(1, «small»)")},
        header="@dataclass(frozen=True)\nclass Vector:\n    x: int\n    hp: int\n"
        "    def __add__(self, other):\n        return Vector((self.x + other.x) % 9, (self.hp + other.hp) % 9)\n"
        "STILL = Vector(0, 0)",
        ints="speed.x ; speed.hp ; (speed + STILL).x ; length(speed) ; length(Vector(«int», «int»)) ; steer().hp",
        tests="speed == STILL",
        actions="speed = STILL ; speed = Vector(speed.hp, «int» % 9) ; speed += Vector(1, «int») ; speed = steer() ; "
        "push = Vector(«int», 1)\nif «test»:\n    push = STILL\n«action»\nprint(push.x, push.hp)",
        shown="speed.x ; speed.hp",
        routines={
            "length": "def length(arrow):\n    return arrow.x + «int» + arrow.hp",
            "steer": "def steer():\n    if «test»:«body»\n        return speed\n    return Vector(«int» % 9, speed.x)",
        },
    ),
    Part(
        state={"trail": ("list[tuple[int, int]]", "[(frame, 1), (2, frame)]"), "words": ("list[str]", '["ab", "cd"]')},
        ints="newest(trail)[0] ; trail[0][1] ; ord(newest(words)[1]) % 9 ; sum(x * y for x, y in trail)",
        tests='(1, 2) in trail ; words[0][0] == "a" ; trail[0] == trail[-1]',
        actions="for i, n in trail:«loop+i+n» ; for i, n in trail:«loop+i+n» ; «place», «place» = newest(trail) ; "
        "trail[0] = («int» % 9, «int» % 9) ; trail.reverse() ; words.reverse() ; trail.sort() ; words.sort() ; "
        "trail = [(y, x) for x, y in trail]",
        shown="[x - y for x, y in trail] ; [word[0] for word in words]",
        routines={"newest": "def newest(items):\n    print(len(items))\n    return items[-1]"},
    ),
    Part(
        state={"actors": ("list[Actor]", "[Actor(), Ghost()]"), "stage": ("Stage", "Stage(«small»)")},
        header="class Stage:\n    def __init__(self, x):\n        self.x = x\n        self.hp = 1\n"
        "class Actor:\n    def __init__(self):\n        self.x = 0\n        self.hp = 2\n"
        "    def perform(self, foe, n):\n        self.x += foe.x + n\n"
        "class Ghost(Actor):\n    def perform(self, foe, n):\n        super().perform(foe, n)\n"
        "        self.haunt(foe)\n        print(foe.x, n)",
        places="stage.x",
        actions="for actor in actors:\n    actor.perform(stage, 2) ; actors[1].perform(stage, «int» % 3) ; "
        "stage = Stage(«int» % 9) ; actors.reverse()",
        shown="[actor.x for actor in actors] ; stage.x",
        routines={"haunt": "    def haunt(self, foe):\n        if «test»:\n            stage = Stage(foe.x + 1)"},
    ),
]
