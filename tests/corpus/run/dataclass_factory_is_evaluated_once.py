from dataclasses import dataclass, field
from typing import ClassVar as Shared


def counter():
    last = 0

    def take():
        nonlocal last
        last += 1
        return last

    return take


class Dice:
    def __init__(self, value):
        self.value = value

    def roll(self):
        self.value += 1
        return self.value

    @classmethod
    def loaded(cls):
        return cls(6).value


def one():
    return 1


def two():
    return 2


dice, make, STARTERS, MAKERS = Dice(0), one, [1, 2], [one, two]


@dataclass
class Enemy:
    serial: int = field(default_factory=counter())
    hp: int = field(default_factory=dice.roll)
    luck: int = field(default_factory=lambda first=dice.value: first)
    level: int = field(default_factory=make)
    rank: int = field(default_factory=MAKERS[0])
    loot: list[int] = field(default_factory=STARTERS.copy)
    tags: list[str] = field(default_factory=list[str])
    best: int = field(default_factory=Dice.loaded)
    spawned: Shared[int] = 0


@dataclass
class Boss(Enemy):
    phase: int = 1


def restart():
    global dice, make
    dice, make = Dice(100), two
    MAKERS.reverse()


first = Enemy()
first.loot.append(3)
restart()
print(first, Enemy(), Boss())
