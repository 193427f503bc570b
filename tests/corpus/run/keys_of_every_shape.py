"""Nested, named, open-ended and optional tuples, and frozen dataclasses, as keys and members."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Tile:
    x: int
    y: int
    name: str = "floor"


class Cell(NamedTuple):
    x: int
    y: int


came_from = {Cell(0, 0): None, Cell(-1, 32767): Cell(0, 0)}
for cell, before in came_from.items():
    print(cell.x, cell.y, before is None, (0, 0) in came_from)
costs = {Tile(1, 2): 3, Tile(1, 2, "a,b"): 4}
costs[Tile(1, 2)] += 10
print([cost for cost in costs.values()], "/".join(tile.name for tile in costs))
seen = {tuple(sorted(hand)) for hand in [[3, 1], [1, 3], [2], []]}
print(len(seen), (1, 3) in seen, sorted(seen))
states = {((1, 2), True, None): "a", ((1, 2), False, 0.5): "b"}
for (pair, flag, part), label in states.items():
    print(pair, flag, part is None, label)
spots = {None: 0, (1, 1): 1}
print([spot for spot in spots], spots[None])
