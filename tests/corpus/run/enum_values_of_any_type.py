from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


class Vec:
    def __init__(self, x, y):
        print("making", x, y)
        self.x, self.y = x, y

    def __eq__(self, other):
        return self.x == other.x and self.y == other.y


class Way(Enum):
    UP = Vec(0, -1)
    DOWN = Vec(0, 1)
    FORWARD = UP

    @property
    def opposite(self):
        return Way(Vec(-self.value.x, -self.value.y))


print([way.name for way in Way], Way.FORWARD, Way.DOWN.opposite is Way.UP, Way["DOWN"].value.y)


class Move(NamedTuple):
    power: int
    uses: int = 5


@dataclass
class Stock:
    count: int


class Thing(Enum):
    KICK = Move(4)
    ARROWS = Stock(3)
    WALL = {"solid": True}
    ROUTE = [1, 2]
    LABEL = "ab" * len(Way)
    PLAIN = 7


Thing.ARROWS.value.count -= 1
print(Thing.KICK.value, repr(Thing.ARROWS), Thing.WALL.value["solid"], Thing([1, 2]), Thing("abab"), Thing(7))
print({thing: len(thing.name) for thing in Thing}[Thing.WALL])


class Weapon(Enum):
    AXE = ([8, 9], lambda hp: hp - 8)
    WAND = ([1], lambda hp: hp // 2)

    def __init__(self, rolls, hit):
        self.rolls, self.hit = rolls, hit


print([(weapon.rolls, weapon.hit(20)) for weapon in Weapon])


class Fish(Enum):
    PERCH = ("perch", 1.5, 3)
    EEL = ("eel", 2.25, -9)

    def __init__(self, label, kilos, fight):
        self.label = label.title()
        self.price = int(kilos * abs(fight))


print([(fish.label, fish.price) for fish in Fish])
