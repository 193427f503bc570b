from dataclasses import dataclass, replace
from typing import Callable, Generic, Iterable, Iterator, Protocol, Sequence, TypeVar

T = TypeVar("T")
U = TypeVar("U")
EntityId = int


class Store(Generic[T]):
    def __init__(self) -> None:
        self._items: dict[EntityId, T] = {}

    def __setitem__(self, e: EntityId, c: T) -> None:
        self._items[e] = c

    def __getitem__(self, e: EntityId) -> T:
        return self._items[e]

    def __contains__(self, e: EntityId) -> bool:
        return e in self._items

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[EntityId]:
        return iter(self._items)

    def get(self, e: EntityId) -> T | None:
        return self._items.get(e)


def join(a: Store[T], b: Store[U]) -> Iterator[tuple[EntityId, T, U]]:
    for e in a:
        if e in b:
            yield e, a[e], b[e]


@dataclass(slots=True)
class Position:
    x: int
    y: int


@dataclass(frozen=True)
class Velocity:
    dx: int = 0
    dy: int = 0


class System(Protocol):
    def run(self) -> None: ...


positions: Store[Position] = Store()
velocities = Store[Velocity]()
names: Store[str] = Store()


class Movement(System):
    def run(self) -> None:
        for _, p, v in join(positions, velocities):
            p.x += v.dx
            p.y += v.dy


class Gravity(System):
    def run(self) -> None:
        for e in velocities:
            velocities[e] = replace(velocities[e], dy=velocities[e].dy + 1)


def first(items: Iterable[T], test: Callable[[T], bool]) -> T | None:
    return next((i for i in items if test(i)), None)


def last(items: Sequence[T]) -> T:
    return items[-1]


systems: list[System] = [Gravity(), Movement()]
for n, name in enumerate(["ball", "wall", "bird"]):
    e = EntityId(n)
    names[e] = name
    positions[e] = Position(n * 10, 0)
    if name != "wall":
        velocities[e] = Velocity(dx=n + 1)
for _ in range(3):
    for system in systems:
        system.run()
for e, name, p in join(names, positions):
    print(e, name, p)
print(first(names, lambda e: e not in velocities), first(["a", "bb"], lambda s: len(s) > 1), last([1, 2]), last("xyz"), last((4, 5, 6)))
