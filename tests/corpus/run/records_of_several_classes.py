from collections import Counter
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Item:
    name: str
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Potion(Item):
    heals: int = 0


ROPE, TONIC, ELIXIR = Item("rope", ("tool",)), Potion("tonic", heals=5), Potion("rope", ("tool",))
bag = Counter({ROPE: 1, TONIC: 2})
bag[ELIXIR] += 4
print([(item.name, count) for item, count in bag.items()], ROPE == ELIXIR, {TONIC, ROPE} == {ROPE, TONIC})


@dataclass(frozen=True)
class Tile:
    name: str
    costs: tuple[int, ...]


FIRST, SECOND = Tile("mud", (1, 2)), Tile("mud", (1, 2))
print(FIRST == SECOND, len({FIRST, SECOND}))


@dataclass(frozen=True)
class Hit:
    amount: int
    times: int = 1


@dataclass(frozen=True)
class Block:
    amount: int


@dataclass(frozen=True)
class Flee:
    pass


effects = [Hit(3, 2), Block(5), Hit(5, 2), Flee()]
better = [replace(effect, amount=effect.amount + 2) for effect in effects[:3]]
print(better, better[0] == effects[2], [replace(effect) for effect in effects] == effects)


@dataclass(frozen=True)
class Twice:
    effect: object


seen = {*effects, *better, Twice(Hit(3, 2)), Twice(Block(3)), Twice(Twice(Flee()))}
print(len(seen), Hit(5, 2) in seen, Block(3) in seen, Twice(Block(3)) in seen, sorted(map(repr, seen)))
