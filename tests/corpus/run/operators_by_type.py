from collections import deque
from collections.abc import Iterable
from enum import Enum, Flag
from typing import NamedTuple


class Step(NamedTuple):
    x: int
    y: int

    def __mul__(self, times):
        return Step(self.x * times, self.y * times)


class Anything:
    def __ne__(self, other):
        return False


class Door(Enum):
    OPEN = 1


class Side(Flag):
    TOP = 1


class Wall:
    pass


print(Step(1, 2) * 2, 2 * Step(1, 2), 2 * "ab", 2 * [0])

for thing in [None, 3, Anything()]:
    print(thing != Anything(), Anything() != thing)

for value in [Door.OPEN, "ab", (1, 2), {1: 2}, 3, None, Wall()]:
    print(isinstance(value, Iterable), isinstance(value, object), hasattr(value, "keys"), hasattr(value, "value"))
print(isinstance(Side.TOP, Iterable), isinstance(Door, Iterable), isinstance(Wall, Iterable))

walls = [Wall(), None]
print([type(a) is type(b) for a in walls for b in walls], [type(wall).__name__ for wall in walls])

for items in [[1, 2, 3], "abc", deque([1])]:
    if isinstance(items, list) or len(items) > 3:
        items[:1] = [7, 8]
        del items[-1:]
    print(items)
