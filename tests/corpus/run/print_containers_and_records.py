# What is inside a list, tuple, dict or dataclass is shown as repr() shows it.
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import NamedTuple


class Mood(Enum):
    CALM = "calm"


class Way(Enum):
    UP = (0, -1)


class Rank(IntEnum):
    JACK = 11

    def __str__(self):
        return self.name[0]


class Cell(NamedTuple):
    x: int
    y: int


@dataclass
class Item:
    name: str
    inside: "Item | None" = None
    secret: int = field(default=0, repr=False)


@dataclass
class Sword(Item):
    at: Cell = Cell(1, 2)


class Dagger(Sword):
    pass


class Coin:
    def __repr__(self):
        return "coin"

    __str__ = __repr__


print(["a", "it's", 'say "hi"', "'\"", "a\\b\n\t\r\x01", ""], [0.5, -1.25], [None, "x"])
print({"a": [1], "b": []}, {(1, 2): True}, {}, {1: None})
print([Mood.CALM], (Way.UP,), [Rank.JACK], Rank.JACK, f"{Rank.JACK} {Rank.JACK:>3} {Rank.JACK!r}")
print([Item("box", Item("key")), Sword("sword"), Dagger("dagger")], Item("map"), Cell(3, 4), Coin(), [Coin()])
name = "ann"
print(f"{name=} {name!r:>7}", repr(name), repr(3))


@dataclass(repr=False)
class Potion(Item):
    doses: int = 3


print(Potion("potion"))
