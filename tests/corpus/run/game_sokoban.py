from dataclasses import dataclass
from enum import Enum

LEVEL = ["#######", "#@ $ .#", "# $   #", "# .   #", "#######"]


@dataclass(frozen=True)
class P:
    x: int
    y: int

    def __add__(self, other: "P") -> "P":
        return P(self.x + other.x, self.y + other.y)


class Dir(Enum):
    U = (0, -1)
    D = (0, 1)
    L = (-1, 0)
    R = (1, 0)

    @property
    def step(self) -> P:
        return P(*self.value)


def where(chars: str) -> list[P]:
    return [P(x, y) for y, row in enumerate(LEVEL) for x, c in enumerate(row) if c in chars]


class Game:
    def __init__(self) -> None:
        self.walls = set(where("#"))
        self.goals = set(where("."))
        self.boxes = set(where("$"))
        [self.player] = where("@")
        self.history: list[tuple[P, set[P]]] = []

    def move(self, d: Dir) -> bool:
        target = self.player + d.step
        beyond = target + d.step
        if target in self.walls or (target in self.boxes and beyond in self.walls | self.boxes):
            return False
        self.history.append((self.player, set(self.boxes)))
        if target in self.boxes:
            self.boxes.remove(target)
            self.boxes.add(beyond)
        self.player = target
        return True

    def undo(self) -> None:
        if self.history:
            self.player, self.boxes = self.history.pop()

    @property
    def won(self) -> bool:
        return self.boxes == self.goals


game = Game()
for key in "URRzRRLLD":
    if key == "z":
        game.undo()
    else:
        print(key, game.move(Dir[key]), game.player, game.won)
print(len(game.history))
