"""Passes that recognise what lowering writes. Each program must print what it prints natively."""

from textwrap import dedent

import pytest

from tests.language.support import agreed_output, compiled

FAMILY = """
class Foe:
    speed = 1
    def __init__(self, x): self.x = x
    def step(self): self.x += self.speed
class Bat(Foe):
    speed = 3
    def step(self):
        super().step()
        self.x += 1
foes = [Foe(0), Bat(0)]
for foe in foes:
    foe.step()
    print(foe.x)
"""
BODIES = """
from dataclasses import dataclass
@dataclass
class Body:
    x: int
    y: int
@dataclass
class Slime(Body):
    dx: int = 0
bodies = [Body(1, 2), Slime(1, 2), Slime(1, 2, 3), Body(1, 2), Slime(1, 2)]
"""
COUNT = "def count_to(n):\n    for i in range(n):\n        print('at', i)\n        yield i\n"
TWICE = "def twice(n):\n    yield n\n    print('between')\n    yield n + 1\n"

LANES = """
class Frog:
    def __init__(self): self.x = 0
class Lane:
    def carry(self, frog): frog.x += 1
class River(Lane):
    def carry(self, frog):
        super().carry(frog)
        frog.x *= 2
def restart():
    global hero
    hero = Frog()
for _ in range(2):
    restart()
    for lane in [Lane(), River()]:
        lane.carry(hero)
        print(hero.x)
"""

# The program, and a word that the pass removes from its Lua.
GONE = {
    "every override gets the same global": (LANES, "hero"),
    "class tables": (FAMILY, "setmetatable"),
    "clear": (
        "xs = [1, 2]\ndef wipe(): xs.clear()\nprint(len(xs))\nwipe()\nxs.append(3)\nwipe()\nprint(len(xs))",
        "next",
    ),
    "one yield": (COUNT + "for v in count_to(5):\n    if v == 2: break\n    print(v)", "cocreate"),
    "several yields": (TWICE + "for v in twice(1): print(v)\nfor v in twice(5): print(-v)", "cocreate"),
    "recursive generator": (
        "def down(n):\n    if n:\n        yield from down(n - 1)\n        yield n\nfor v in down(3): print(v)",
        "cocreate",
    ),
    "yield from": (
        TWICE
        + "def both():\n    yield from twice(1)\n    yield from twice(7)\n"
        + "g = both()\nfor _ in range(4): print(next(g))",
        " in twice",
    ),
    "remove among relatives": (
        BODIES
        + "bodies.remove(Slime(1, 2))\nbodies.remove(Body(1, 2))\n"
        + "for b in bodies: print(b.x, b.y)\nprint(len(bodies))",
        "metatable",
    ),
    "repeated constant": ("row = [7] * 5\nrow[1] = 0\nprint(sum(row), sum(row + [2] * len(row)))", "filled"),
    "last case": (
        "from enum import Enum\nclass E(Enum):\n    A = 5\n    B = 6\n    C = 9\n"
        "for e in E:\n    match e:\n        case E.A: print(1)\n"
        "        case E.B: print(2, 2)\n        case E.C: print(3)",
        "==9",
    ),
}

# The program, and a word that stays because the precondition fails.
KEPT = {
    "an override gets another object": (
        LANES + "for lane in [River(), Lane()]: lane.carry(frog := Frog())\nprint(hero.x, frog.x)",
        "hero",
    ),
    "a class is asked for": (FAMILY + "print(type(foes[0]) is type(foes[1]))", "metatable"),
    "clear with an alias": ("xs = [1, 2]\nys = [xs, []]\nxs.clear()\nfor y in ys: print(len(y))", "next"),
    "clear during a walk": (
        "xs = [1, 2, 3]\ndef wipe(): xs.clear()\nfor x in xs:\n    print(x)\n    wipe()\nwipe()",
        "next",
    ),
    "a generator is kept": (COUNT + "g = count_to(3)\nprint(next(g))\nfor v in g: print(v)", "cocreate"),
    "several yields, left early": (TWICE + "for v in twice(1):\n    print(v)\n    break", "cocreate"),
}

SAME = {
    "an object is made for nothing": FAMILY.replace("foes = [", "Bat(1)\nfoes = [")
    + "class Ghost(Foe):\n    def __init__(self): pass\nGhost()",
    "remove takes the first equal item": BODIES
    + "last = bodies[4]\nbodies.remove(last)\nprint(bodies[3] is last, len(bodies))",
    "remove sees a field that nothing reads": BODIES
    + "kept = bodies[1]\nbodies.remove(Slime(1, 2, 3))\nprint(bodies[1] is kept)",
    "lists of unequal length": "a, b = [1, 2], [1, 2, 3]\nprint(a == b, b == a, a == b[:2], a == [])",
    "a match that misses a member": "from enum import Enum\nclass E(Enum):\n    A = 1\n    B = 2\n"
    "for e in E:\n    match e:\n        case E.A: print('a')",
    "a function builds the only object": """
        from typing import NamedTuple
        class Point(NamedTuple):
            x: int
            y: int = 2
            def moved(self): return Point(self.x % 9, self.y)
        def nothing(): pass
        point = Point(y=7, x=7).moved()._replace(y=nothing())
        print(point.x, point.y)
    """,
    "two inlined tests in a row": """
        n = [0]
        def won():
            for i in range(3):
                if i == n[0] + 5: return True
            return False
        def stuck():
            if n[0] > 0: return False
            for i in range(3):
                if i == n[0] + 7: return False
            return True
        if won(): print("won")
        elif stuck(): print("stuck")
    """,
}


def agreed_lua(source):
    source = dedent(source)
    agreed_output(source)
    return compiled(source).lua


@pytest.mark.parametrize(("source", "word"), GONE.values(), ids=GONE)
def test_rewrites(source, word):
    assert word not in agreed_lua(source)


@pytest.mark.parametrize(("source", "word"), KEPT.values(), ids=KEPT)
def test_leaves(source, word):
    assert word in agreed_lua(source)


@pytest.mark.parametrize("source", SAME.values(), ids=SAME)
def test_keeps_the_meaning(source):
    assert agreed_output(dedent(source))


def test_what_a_pass_adds_is_named_for_what_it_does():
    source = """
        class Ship:
            def __init__(self, x): self.x = x
            def reach(self, n): return sum(self.x * i for i in range(n))
            def report(self, n):
                print(self.reach(n), self.reach(n), self.reach(n), self.reach(n), self.reach(n + 1))
                print("far", self.x * 3 + n * n, abs(n - 3), "off")
                print("far", self.x * 5 + n * n, abs(n - 5), "off")
                print("far", self.x * 7 + n * n, abs(n - 7), "off")
        for ship in [Ship(1), Ship(2)]:
            ship.report(ship.x)
            ship.report(3)
    """
    lua = agreed_lua(source)
    assert "function call_printh(" in lua
    assert "reach_result" in lua
