from collections.abc import Iterable
from enum import Enum

SIZE = 3, "wide"


def chase(foe, speed=1):
    return foe.x + speed


def flee(foe):
    return foe.x - 1


def halve(amount):
    return amount // 2


class Foe(Iterable[int]):
    x = y = 4
    seen = heard = []
    width, shape = SIZE
    think = chase
    armour = staticmethod(halve)

    def __iter__(self):
        yield self.x


class Coward(Foe):
    think = flee


class Mood(Enum):
    CALM = USUAL = 1


Foe.seen.append(1)
print([(foe.think(), foe.armour(9), list(foe)) for foe in (Foe(), Coward())], Foe().think(5), Coward.think is flee)
print(Foe.y, Foe.heard, Foe.width + 1, Foe.shape, Mood.USUAL, Coward().think.__name__)
costs = [5, 1, 3]
print(sorted(range(3), key=costs.__getitem__), list(map({"a": 1}.__getitem__, "a")))
