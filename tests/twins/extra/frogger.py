"""Crossing: hop over the road, ride the logs, and fill every lily pad."""

from dataclasses import dataclass, field
from enum import Enum

from p8py import btnp, circfill, cls, print, rectfill, srand

TILE = 12
SCREEN = 128
START_ROW = 8
LOOP = 160
TIME_LIMIT = 200
BUTTON_X = 5
NAVY, DARK_GREEN, BROWN, DARK_GREY, WHITE, RED, GREEN = 1, 3, 4, 5, 7, 8, 11
PADS = (16, 64, 112)


class Hop(Enum):
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


@dataclass
class Lane:
    row: int
    speed: float
    length: int
    count: int
    offsets: list[float] = field(init=False)

    background = DARK_GREY
    color = RED

    def __post_init__(self) -> None:
        self.offsets = [i * LOOP / self.count for i in range(self.count)]

    def update(self) -> None:
        self.offsets = [(offset + self.speed) % LOOP for offset in self.offsets]

    def covers(self, x: float) -> bool:
        return any(offset - self.length <= x <= offset for offset in self.offsets)

    def carry(self, frog: "Frog") -> bool:
        """Returns whether the frog survives this lane."""
        return not self.covers(frog.x)

    def draw(self) -> None:
        top = self.row * TILE + 10
        rectfill(0, top, SCREEN - 1, top + TILE - 1, self.background)
        for offset in self.offsets:
            rectfill(offset - self.length, top + 2, offset, top + TILE - 3, self.color)


class River(Lane):
    background = NAVY
    color = BROWN

    def carry(self, frog: "Frog") -> bool:
        frog.x += self.speed
        return self.covers(frog.x)


@dataclass
class Frog:
    x: float = 64
    row: int = START_ROW
    time_left: int = TIME_LIMIT

    def hop(self, hop: Hop) -> None:
        dx, dy = hop.value
        self.x += dx * TILE
        self.row = min(self.row + dy, START_ROW)


lanes = [
    River(1, 0.5, 32, 4),
    River(2, -0.75, 30, 4),
    River(3, 1, 32, 4),
    Lane(5, -1.5, 12, 2),
    Lane(6, 1, 20, 2),
    Lane(7, -0.5, 12, 4),
]
frog = Frog()
filled: set[int] = set()
lives = 3


def _init() -> None:
    srand(7)


def reach_pad() -> bool:
    for pad in PADS:
        if abs(frog.x - pad) < 10 and pad not in filled:
            filled.add(pad)
            return True
    return False


def result() -> str | None:
    if lives == 0:
        return "game over"
    if len(filled) == len(PADS):
        return "all home!"
    return None


def _update() -> None:
    global frog, lives
    for lane in lanes:
        lane.update()
    if result():
        if btnp(BUTTON_X):
            filled.clear()
            lives = 3
        return
    for button, hop in enumerate(Hop):
        if btnp(button):
            frog.hop(hop)
    frog.time_left -= 1
    safe = all(lane.carry(frog) for lane in lanes if lane.row == frog.row)
    if frog.row == 0:
        safe = reach_pad()
    if not safe or frog.time_left == 0 or not 0 <= frog.x < SCREEN:
        lives -= 1
        frog = Frog()
    elif frog.row == 0:
        frog = Frog()


def _draw() -> None:
    cls(DARK_GREEN)
    for lane in lanes:
        lane.draw()
    for pad in PADS:
        circfill(pad, 15, 5, GREEN if pad in filled else NAVY)
    circfill(frog.x, frog.row * TILE + 15, 4, GREEN)
    print(f"lives {lives}  time {round(frog.time_left / 30)}", 2, 2, WHITE)
    if message := result():
        print(message, 46, 61, WHITE)
