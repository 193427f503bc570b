"""Crates: push every crate onto a goal. Moves can be undone, and a script tells the story."""

from collections.abc import Iterator
from dataclasses import dataclass

from p8py import btnp, circfill, cls, print, rect, rectfill, srand

LEVELS = [
    """\
#######
#@ $ .#
#######""",
    """\
#######
#     #
# $$@ #
#. .  #
#######""",
    """\
########
#  .   #
# $#$  #
#.@ $ .#
########""",
]
TILE = 12
LEFT, TOP = 16, 24
BUTTON_UNDO, BUTTON_RESET = 4, 5
BROWN, DARK_GREY, GREY, WHITE, YELLOW, GREEN, BLUE = 4, 5, 6, 7, 10, 11, 12
PAUSE_FRAMES = 8


@dataclass(frozen=True)
class Point:
    x: int
    y: int

    def __add__(self, other: "Point") -> "Point":
        return Point(self.x + other.x, self.y + other.y)


DIRECTIONS = [Point(-1, 0), Point(1, 0), Point(0, -1), Point(0, 1)]


class Level:
    def __init__(self, text: str) -> None:
        self.walls: list[Point] = []
        self.goals: list[Point] = []
        self.crates: list[Point] = []
        self.history: list[tuple[Point, list[Point]]] = []
        for y, row in enumerate(text.splitlines()):
            for x, symbol in enumerate(row):
                point = Point(x, y)
                match symbol:
                    case "#":
                        self.walls.append(point)
                    case ".":
                        self.goals.append(point)
                    case "$":
                        self.crates.append(point)
                    case "@":
                        self.player = point

    @property
    def solved(self) -> bool:
        return all(crate in self.goals for crate in self.crates)

    def push(self, direction: Point) -> None:
        target = self.player + direction
        beyond = target + direction
        if target in self.walls:
            return
        pushing = target in self.crates
        if pushing and (beyond in self.walls or beyond in self.crates):
            return
        self.history.append((self.player, list(self.crates)))
        if pushing:
            self.crates[self.crates.index(target)] = beyond
        self.player = target

    def undo(self) -> None:
        if self.history:
            self.player, self.crates = self.history.pop()


level = Level(LEVELS[0])
caption = ""
total_moves = 0


def wait(frames: int) -> Iterator[None]:
    for _ in range(frames):
        yield


def tell(text: str) -> Iterator[None]:
    global caption
    for length in range(1, len(text) + 1):
        caption = text[:length]
        yield
    yield from wait(PAUSE_FRAMES)


def story() -> Iterator[None]:
    global level, total_moves
    for number, text in enumerate(LEVELS, start=1):
        level = Level(text)
        yield from tell(f"room {number} of {len(LEVELS)}")
        while not level.solved:
            for button, direction in enumerate(DIRECTIONS):
                if btnp(button):
                    level.push(direction)
            if btnp(BUTTON_UNDO):
                level.undo()
            if btnp(BUTTON_RESET):
                level = Level(text)
            yield
        total_moves += len(level.history)
        yield from tell("well done!")
    yield from tell(f"all clear in {total_moves} moves")


script = story()


def _init() -> None:
    srand(7)


def _update() -> None:
    next(script, None)


def corner(point: Point) -> tuple[int, int]:
    return LEFT + point.x * TILE, TOP + point.y * TILE


def draw_box(point: Point, color: int) -> None:
    x, y = corner(point)
    rectfill(x, y, x + TILE - 2, y + TILE - 2, color)


def _draw() -> None:
    cls()
    for wall in level.walls:
        draw_box(wall, DARK_GREY)
    for goal in level.goals:
        x, y = corner(goal)
        rect(x + 3, y + 3, x + 7, y + 7, YELLOW)
    for crate in level.crates:
        draw_box(crate, GREEN if crate in level.goals else BROWN)
    x, y = corner(level.player)
    circfill(x + 5, y + 5, 4, BLUE)
    print(caption, 64 - len(caption) * 2, 8, WHITE)
    moves = len(level.history)
    print(f"{moves} move{'' if moves == 1 else 's'}", 4, 118, GREY)
