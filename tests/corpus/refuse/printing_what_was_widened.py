"""A NamedTuple or IntEnum prints its own way, even after it has been put among plain tuples or ints."""

from enum import IntEnum
from typing import NamedTuple


class Point(NamedTuple):
    x: int
    y: int


class Suit(IntEnum):
    HEARTS = 1


for spot in [(0, 0), Point(1, 2)]:
    print(spot)  # refused
print([0, Suit.HEARTS])  # refused
