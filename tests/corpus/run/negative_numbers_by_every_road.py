"""Zero padding is shorter for a number that is never negative, so each way that one can arrive must be seen."""

from collections import deque
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple


class Base:
    shared = 1
    overridden = 1

    def __init__(self):
        self.own = 1

    def value(self):
        return 1


class Child(Base):
    overridden = -2

    def __init__(self):
        self.own = -3

    def value(self):
        return -4


@dataclass
class Data:
    plain: int = 1
    made: int = field(default_factory=lambda: -5)


class Pair(NamedTuple):
    x: int
    y: int


class Level(Enum):
    HIGH = 1
    LOW = -6


def default(n=-7):
    return f"{n:03}"


def rest(*numbers):
    return f"{numbers[0]:03}"


def spread(n):
    return f"{n:03}"


def callback(n):
    return f"{n:03}"


def numbers():
    yield -8


def closure():
    n = 1

    def lower():
        nonlocal n
        n = -9

    lower()
    return f"{n:03}"


Base.shared = -1
for thing in (Base(), Child()):
    print(f"{thing.shared:03} {thing.overridden:03} {thing.own:03} {thing.value():03}")
print(f"{replace(Data(), plain=-1).plain:03} {Data().made:03} {Pair(1, 1)._replace(x=-1).x:03} {Pair(*(1, -1)).y:03}")
print(default(1), default(), rest(1), rest(-1), spread(1), spread(*[-1]), callback(1), *map(callback, [-1]), closure())
print([callback][0](-2), *(f"{level.value:03}" for level in Level))

a, b, c, d, e, f, g = [1], [1], [1], [1], [1], deque([1]), [1]
a += (-1,)
b[1:] = [-1]
c[:] = [1, -1]
d.insert(1, -1)
e.extend(numbers())
f.appendleft(-1)
g[0] -= 2
print(f"{a[1]:03} {b[1]:03} {c[1]:03} {d[1]:03} {e[1]:03} {f[0]:03} {g[0]:03} {([1] + g)[1]:03} {sorted(a)[0]:03}")

h, i, j = {1: 1}, {1: 1}, dict.fromkeys([1], -1)
h.update({1: -1})
i.setdefault(2, -1)
print(f"{h[1]:03} {i[2]:03} {j[1]:03} {({1: 1}).get(2, -1):03} {sum([1], -2):03} {next(numbers()):03}")

k = m = 1
for turn in range(2):
    print(f"{k:03} {m:03}")
    k, _ = [-1, 0]
    match (-1, 0):
        case (m, _):
            pass
