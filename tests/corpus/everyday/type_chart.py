from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


class Type(Enum):
    FIRE, WATER, GRASS, NORMAL = "fire", "water", "grass", "normal"


CHART = {
    Type.FIRE: {Type.GRASS: 2, Type.WATER: .5},
    Type.WATER: {Type.FIRE: 2, Type.GRASS: .5},
    Type.GRASS: {Type.WATER: 2, Type.FIRE: .5},
}


class MoveData(NamedTuple):
    type: Type
    power: int
    pp: int = 5


class Move(Enum):
    TACKLE = MoveData(Type.NORMAL, 40)
    EMBER = MoveData(Type.FIRE, 40, pp=2)
    BUBBLE = MoveData(Type.WATER, 30)
    VINE_WHIP = MoveData(Type.GRASS, 45, 3)

    def __str__(self):
        return self.name.replace("_", " ").title()


@dataclass
class Mon:
    name: str
    types: tuple
    moves: dict
    level: int = 10

    def __post_init__(self):
        self.hp = self.max_hp = 20 + self.level * 2
        self.moves = {m: m.value.pp for m in self.moves}

    def multiplier(self, move):
        result = 1
        for t in self.types:
            result *= CHART.get(move.value.type, {}).get(t, 1)
        return result

    def bar(self, width=10):
        full = -(-self.hp * width // self.max_hp)
        return f"[{'=' * full:{width}}]"


def attack(a, b):
    usable = [m for m, pp in a.moves.items() if pp]
    move = max(usable, key=lambda m: m.value.power * b.multiplier(m))
    a.moves[move] -= 1
    stab = 1.5 if move.value.type in a.types else 1
    mult = b.multiplier(move)
    damage = int((a.level * move.value.power // 100 + 2) * stab * mult)
    b.hp = max(0, b.hp - damage)
    note = {2: "super effective!", 0.5: "not very effective", 4: "wow"}.get(mult, "")
    print(f"{a.name} used {move}! {b.name} {b.bar()} {note}".rstrip())


red = [Mon("Char", (Type.FIRE,), [Move.TACKLE, Move.EMBER]), Mon("Bulb", (Type.GRASS,), [Move.VINE_WHIP, Move.TACKLE], 12)]
blue = [Mon("Lotad", (Type.WATER, Type.GRASS), [Move.BUBBLE, Move.TACKLE], 14)]
sides = [red, blue]
while all(sides):
    attack(sides[0][0], sides[1][0])
    if not sides[1][0].hp:
        print(sides[1].pop(0).name, "fainted")
    sides.reverse()
print("red" if red else "blue", "wins")
