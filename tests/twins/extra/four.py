"""Four in a row: drop your discs against a computer that looks one move ahead."""

from dataclasses import dataclass
from enum import IntEnum

from p8py import btnp, circ, circfill, cls, flr, print, rectfill, rnd, srand

COLUMNS, ROWS = 7, 6
CELL = 16
LEFT, RIGHT, DROP = 0, 1, 5
NAVY, WHITE = 1, 7
FALL_SPEED = 1.5
LINES = [(1, 0), (0, 1), (1, 1), (1, -1)]


class Side(IntEnum):
    """Each is numbered by its colour."""

    RED = 8
    YELLOW = 10

    @property
    def other(self) -> "Side":
        return Side.YELLOW if self is Side.RED else Side.RED


class Board:
    def __init__(self) -> None:
        self.columns: list[list[Side]] = [[] for _ in range(COLUMNS)]

    def at(self, x: int, y: int) -> Side | None:
        if 0 <= x < COLUMNS and 0 <= y < len(self.columns[x]):
            return self.columns[x][y]
        return None

    def open_columns(self) -> list[int]:
        return [x for x, column in enumerate(self.columns) if len(column) < ROWS]

    def run_length(self, x: int, y: int, dx: int, dy: int, side: Side) -> int:
        length = 0
        while self.at(x + dx * (length + 1), y + dy * (length + 1)) == side:
            length += 1
        return length

    def would_win(self, x: int, side: Side) -> bool:
        y = len(self.columns[x])
        return any(
            self.run_length(x, y, dx, dy, side) + self.run_length(x, y, -dx, -dy, side) >= 3 for dx, dy in LINES
        )


@dataclass
class FallingDisc:
    column: int
    height: float = ROWS


class Match:
    def __init__(self) -> None:
        self.board = Board()
        self.turn = Side.RED
        self.cursor = COLUMNS // 2
        self.falling: FallingDisc | None = None
        self.verdict = ""

    def computer_move(self) -> int:
        options = self.board.open_columns()
        for side in (self.turn, self.turn.other):
            for x in options:
                if self.board.would_win(x, side):
                    return x
        return options[flr(rnd(len(options)))]

    def land(self, x: int) -> None:
        if self.board.would_win(x, self.turn):
            self.verdict = f"{self.turn.name.lower()} wins"
            wins[self.turn] += 1
        self.board.columns[x].append(self.turn)
        if not self.verdict and not self.board.open_columns():
            self.verdict = "a draw"
        self.turn = self.turn.other
        self.falling = None

    def update(self) -> None:
        if self.falling is not None:
            self.falling.height -= FALL_SPEED
            if self.falling.height <= len(self.board.columns[self.falling.column]):
                self.land(self.falling.column)
        elif self.turn is Side.YELLOW:
            self.falling = FallingDisc(self.computer_move())
        elif btnp(DROP) and self.cursor in self.board.open_columns():
            self.falling = FallingDisc(self.cursor)
        else:
            self.cursor = (self.cursor + btnp(RIGHT) - btnp(LEFT)) % COLUMNS


wins = {side: 0 for side in Side}
match = Match()


def _init() -> None:
    srand(7)


def _update() -> None:
    global match
    if not match.verdict:
        match.update()
    elif btnp(DROP):
        match = Match()


def centre(x: int, y: float) -> tuple[int, float]:
    return 16 + x * CELL, 116 - y * CELL


def _draw() -> None:
    cls()
    rectfill(7, 27, 121, 125, NAVY)
    for x in range(COLUMNS):
        for y in range(ROWS):
            circfill(*centre(x, y), 6, match.board.at(x, y) or 0)
    if match.falling:
        circfill(*centre(match.falling.column, match.falling.height), 6, match.turn)
    circ(*centre(match.cursor, ROWS), 6, WHITE)
    print(match.verdict, 44, 4, WHITE)
    for i, (side, count) in enumerate(wins.items()):
        print(count, 4 + i * 116, 4, side)
