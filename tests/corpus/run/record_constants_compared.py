"""Records that are all distinct constants compare by identity. Only Kind and Tile do: each of the others has twins."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple


@dataclass(frozen=True)
class Kind:
    color: int
    name: str = "?"


class Tile(NamedTuple):
    code: int


@dataclass(frozen=True)
class Written:
    size: float
    note: str = field(compare=False)


class Looped(NamedTuple):
    code: int


class Tested(NamedTuple):
    code: int


class Listed(NamedTuple):
    code: int


class Called(NamedTuple):
    code: int


class Keyed(NamedTuple):
    code: int


@dataclass(frozen=True)
class Replaced:
    code: int


@dataclass(frozen=True)
class Defaulted:
    code: int = 1


@dataclass
class Enemy:
    kind: Kind
    x: int
    y: int = 0


@dataclass
class Holder:
    held: Defaulted = field(default_factory=Defaulted)


def call():
    return Called(1)


def report(pair):
    print(pair[0] == pair[1], pair[0] != pair[1], pair[0] in pair[1:], pair.count(pair[1]))


KINDS, TILES = [Kind(1), Kind(1, "bat")], [Tile(1), Tile(2)]
report(KINDS)
report(TILES)
print(TILES[0] == (1,), KINDS[0] == KINDS[0])
report([Written(1, "a"), Written(1.0, "b")])
looped = []
while len(looped) < 2:
    looped.append(Looped(1))
report(looped)
tested = []
while (latest := Tested(1)).code + len(tested) < 3:
    tested.append(latest)
report(tested)
report([Listed(1) for _ in range(2)])
report([call(), call()])
key = Keyed(1)
report([key, *{key: 0}])
original = Replaced(1)
report([original, replace(original)])
report([Holder().held, Holder().held])

enemies = [Enemy(KINDS[0], 1), Enemy(KINDS[1], 1), Enemy(KINDS[0], 2), Enemy(KINDS[1], 1)]
enemies.remove(enemies[3])
print([(enemy.x, len(enemy.kind.name)) for enemy in enemies])
