"""Falling blocks: turn and drop the pieces, and fill rows to clear them."""

import random
from dataclasses import dataclass
from enum import Enum, auto

from p8py import btn, btnp, cls, print, rect, rectfill, srand

COLUMNS = 8
ROWS = 16
CELL = 7
WELL_LEFT, WELL_TOP = 10, 8
LEFT, RIGHT, UP, DOWN, DROP, START = range(6)
EMPTY = 0
GREY, WHITE, RED = 6, 7, 8
LINE_POINTS = [0, 40, 100, 300, 1200]

Cell = tuple[int, int]

SHAPES: list[list[Cell]] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (0, 1)],
    [(-1, 1), (0, 1), (0, 0), (1, 0)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
]
FIRST_COLOR = 8


class State(Enum):
    PLAYING = auto()
    GAME_OVER = auto()


@dataclass(frozen=True)
class Piece:
    cells: list[Cell]
    color: int
    x: int = 3
    y: int = 0

    def moved(self, dx: int, dy: int) -> "Piece":
        return Piece(self.cells, self.color, self.x + dx, self.y + dy)

    def turned(self) -> "Piece":
        return Piece([(-y, x) for x, y in self.cells], self.color, self.x, self.y)

    def squares(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for x, y in self.cells]


def random_piece() -> Piece:
    index = random.randrange(len(SHAPES))
    return Piece(SHAPES[index], FIRST_COLOR + index)


class Game:
    def __init__(self) -> None:
        self.well = [[EMPTY] * COLUMNS for _ in range(ROWS)]
        self.piece = random_piece()
        self.upcoming = random_piece()
        self.score = 0
        self.lines = 0
        self.timer = 0
        self.state = State.PLAYING

    @property
    def level(self) -> int:
        return self.lines // 2 + 1

    def fits(self, piece: Piece) -> bool:
        return all(
            0 <= x < COLUMNS and 0 <= y < ROWS and self.well[y][x] == EMPTY
            for x, y in piece.squares()
        )

    def attempt(self, piece: Piece) -> bool:
        if not self.fits(piece):
            return False
        self.piece = piece
        return True

    def lock(self) -> None:
        for x, y in self.piece.squares():
            self.well[y][x] = self.piece.color
        kept = [row for row in self.well if EMPTY in row]
        cleared = ROWS - len(kept)
        self.well = [[EMPTY] * COLUMNS for _ in range(cleared)] + kept
        self.score += LINE_POINTS[cleared] * self.level
        self.lines += cleared
        self.piece, self.upcoming = self.upcoming, random_piece()
        if not self.fits(self.piece):
            self.state = State.GAME_OVER

    def update(self) -> None:
        if btnp(LEFT):
            self.attempt(self.piece.moved(-1, 0))
        if btnp(RIGHT):
            self.attempt(self.piece.moved(1, 0))
        if btnp(UP):
            self.attempt(self.piece.turned())
        if btnp(DROP):
            while self.attempt(self.piece.moved(0, 1)):
                self.score += 1
        self.timer += 1
        if btn(DOWN) or self.timer >= max(2, 8 - self.level):
            self.timer = 0
            if not self.attempt(self.piece.moved(0, 1)):
                self.lock()


game: Game


def _init() -> None:
    global game
    srand(7)
    game = Game()


def _update() -> None:
    global game
    if game.state is State.PLAYING:
        game.update()
    elif btnp(START):
        game = Game()


def draw_square(x: int, y: int, color: int) -> None:
    left = WELL_LEFT + x * CELL
    top = WELL_TOP + y * CELL
    rectfill(left, top, left + CELL - 2, top + CELL - 2, color)


def draw_piece(piece: Piece) -> None:
    for x, y in piece.squares():
        draw_square(x, y, piece.color)


def _draw() -> None:
    cls()
    rect(WELL_LEFT - 2, WELL_TOP - 2, WELL_LEFT + COLUMNS * CELL, WELL_TOP + ROWS * CELL, GREY)
    for y, row in enumerate(game.well):
        for x, color in enumerate(row):
            if color != EMPTY:
                draw_square(x, y, color)
    draw_piece(game.piece)
    draw_piece(game.upcoming.moved(9, 2))
    print("next", 80, 10, GREY)
    print(f"score {game.score:05}", 76, 60, WHITE)
    print(f"lines {game.lines}", 76, 70, WHITE)
    print(f"level {game.level}", 76, 80, WHITE)
    if game.state is State.GAME_OVER:
        print("game over", 76, 100, RED)
