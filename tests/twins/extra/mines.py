"""Minesweeper: open every safe square, and flag the ones you do not trust."""

from collections.abc import Iterator
from enum import Enum

from p8py import btnp, circfill, cls, flr, mid, print, rect, rectfill, rnd, srand

WIDTH, HEIGHT = 12, 10
MINE_COUNT = 12
CELL = 10
LEFT, TOP = 4, 20
BUTTON_FLAG, BUTTON_OPEN = 4, 5
BLACK, DARK_GREY, GREY, WHITE, RED, YELLOW = 0, 5, 6, 7, 8, 10
NUMBER_COLORS = [12, 11, 8, 2, 4, 3, 1, 0]
MOVES = {0: (-1, 0), 1: (1, 0), 2: (0, -1), 3: (0, 1)}

Square = tuple[int, int]


class Status(Enum):
    PLAYING = "good luck"
    WON = "you win!"
    LOST = "boom!"


def neighbours(square: Square) -> Iterator[Square]:
    x, y = square
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            if (dx, dy) != (0, 0) and 0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT:
                yield x + dx, y + dy


class Field:
    def __init__(self) -> None:
        self.mines: set[Square] = set()
        self.flags: set[Square] = set()
        self.opened: dict[Square, int] = {}
        self.cursor = (WIDTH // 2, HEIGHT // 2)
        self.status = Status.PLAYING
        self.frames = 0

    def lay_mines(self) -> None:
        """The first square opened is always safe."""
        while len(self.mines) < MINE_COUNT:
            square = (flr(rnd(WIDTH)), flr(rnd(HEIGHT)))
            if square != self.cursor:
                self.mines.add(square)

    def flood(self, start: Square) -> None:
        pending = [start]
        while pending:
            square = pending.pop()
            if square in self.opened:
                continue
            nearby = sum(1 for other in neighbours(square) if other in self.mines)
            self.opened[square] = nearby
            self.flags.discard(square)
            if nearby == 0:
                pending.extend(neighbours(square))

    def open(self) -> None:
        if not self.mines:
            self.lay_mines()
        if self.cursor in self.mines:
            self.status = Status.LOST
            return
        self.flood(self.cursor)
        if len(self.opened) == WIDTH * HEIGHT - MINE_COUNT:
            self.status = Status.WON

    def toggle_flag(self) -> None:
        if self.cursor in self.flags:
            self.flags.remove(self.cursor)
        elif self.cursor not in self.opened:
            self.flags.add(self.cursor)

    def update(self) -> None:
        self.frames += 1
        for button, (dx, dy) in MOVES.items():
            if btnp(button):
                x, y = self.cursor
                self.cursor = (mid(0, x + dx, WIDTH - 1), mid(0, y + dy, HEIGHT - 1))
        if btnp(BUTTON_FLAG):
            self.toggle_flag()
        elif btnp(BUTTON_OPEN) and self.cursor not in self.flags:
            self.open()


field = Field()


def _init() -> None:
    srand(7)


def _update() -> None:
    global field
    if field.status is Status.PLAYING:
        field.update()
    elif btnp(BUTTON_OPEN):
        field = Field()


def draw_square(x: int, y: int) -> None:
    left, top = LEFT + x * CELL, TOP + y * CELL
    nearby = field.opened.get((x, y))
    rectfill(left, top, left + CELL - 2, top + CELL - 2, GREY if nearby is None else DARK_GREY)
    if nearby:
        print(nearby, left + 3, top + 2, NUMBER_COLORS[nearby - 1])
    if (x, y) in field.flags:
        print("f", left + 3, top + 2, RED)
    if field.status is Status.LOST and (x, y) in field.mines:
        circfill(left + 4, top + 4, 2, BLACK)
    if (x, y) == field.cursor:
        rect(left - 1, top - 1, left + CELL - 1, top + CELL - 1, YELLOW)


def _draw() -> None:
    cls()
    for y in range(HEIGHT):
        for x in range(WIDTH):
            draw_square(x, y)
    minutes, seconds = divmod(field.frames // 30, 60)
    print(f"mines {MINE_COUNT - len(field.flags)}", 4, 8, WHITE)
    print(field.status.value, 50, 8, YELLOW)
    print(f"{minutes}:{seconds:02d}", 106, 8, WHITE)
