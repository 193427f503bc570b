"""Gems: swap two neighbours to line up three of a colour, and watch the rest fall."""

from enum import Enum, auto

from p8py import btn, btnp, circfill, cls, flr, print, rect, rnd, srand

SIZE = 7
PITCH = 16
SWAP = 5
RUN = 3
SETTLE_FRAMES = 3
WHITE, YELLOW = 7, 10
COLORS = [8, 9, 11, 12, 14]
DIRECTIONS = {0: (-1, 0), 1: (1, 0), 2: (0, -1), 3: (0, 1)}

Cell = tuple[int, int]


class Phase(Enum):
    CHOOSING = auto()
    SETTLING = auto()


def random_gem() -> int:
    return COLORS[flr(rnd(len(COLORS)))]


def on_board(x: int, y: int) -> bool:
    return 0 <= x < SIZE and 0 <= y < SIZE


class Board:
    def __init__(self) -> None:
        self.columns = [[random_gem() for _ in range(SIZE)] for _ in range(SIZE)]

    def swap(self, first: Cell, second: Cell) -> None:
        (x0, y0), (x1, y1) = first, second
        self.columns[x0][y0], self.columns[x1][y1] = self.columns[x1][y1], self.columns[x0][y0]

    def matches(self) -> set[Cell]:
        found: set[Cell] = set()
        for x in range(SIZE):
            for y in range(SIZE):
                for dx, dy in ((1, 0), (0, 1)):
                    run = [(x + dx * i, y + dy * i) for i in range(RUN)]
                    if all(on_board(a, b) and self.columns[a][b] == self.columns[x][y] for a, b in run):
                        found.update(run)
        return found

    def remove(self, cells: set[Cell]) -> None:
        for x, column in enumerate(self.columns):
            kept = [gem for y, gem in enumerate(column) if (x, y) not in cells]
            while len(kept) < SIZE:
                kept.insert(0, random_gem())
            self.columns[x] = kept


class Game:
    def __init__(self) -> None:
        self.board = Board()
        self.cursor: Cell = (3, 3)
        self.phase = Phase.SETTLING
        self.timer = 0
        self.combo = 0
        self.score = 0

    def settle(self) -> None:
        self.timer += 1
        if self.timer < SETTLE_FRAMES:
            return
        self.timer = 0
        matched = self.board.matches()
        if matched:
            self.combo += 1
            self.score += len(matched) * self.combo
            self.board.remove(matched)
        else:
            self.combo = 0
            self.phase = Phase.CHOOSING

    def move(self, dx: int, dy: int) -> None:
        x, y = self.cursor
        target = (x + dx, y + dy)
        if not on_board(*target):
            return
        if btn(SWAP):
            self.board.swap(self.cursor, target)
            if self.board.matches():
                self.phase = Phase.SETTLING
            else:
                self.board.swap(self.cursor, target)
        self.cursor = target

    def update(self) -> None:
        if self.phase is Phase.SETTLING:
            self.settle()
            return
        for button, (dx, dy) in DIRECTIONS.items():
            if btnp(button):
                self.move(dx, dy)


game: Game


def _init() -> None:
    global game
    srand(7)
    game = Game()


def _update() -> None:
    game.update()


def _draw() -> None:
    cls()
    for x, column in enumerate(game.board.columns):
        for y, gem in enumerate(column):
            centre_x, centre_y = 16 + x * PITCH, 22 + y * PITCH
            circfill(centre_x, centre_y, 6, gem)
            if (x, y) == game.cursor:
                rect(centre_x - 8, centre_y - 8, centre_x + 8, centre_y + 8, YELLOW if btn(SWAP) else WHITE)
    print(f"score {game.score}", 8, 4, WHITE)
    if game.combo > 1:
        print(f"combo x{game.combo}", 84, 4, YELLOW)
