"""What the cart remembers. Players' saves depend on these slots: add new ones, and never move one."""

from p8py import cartdata, dget, dset
from rules import Difficulty, Dungeon

TRADITIONAL_SUITS = 0
BEST_EXPERIENCE = 1  # 1 to 4, one for each difficulty
WINS = 5  # 5 to 8


def open_file() -> None:
    cartdata("p8py_donsol")


def traditional_suits() -> bool:
    return dget(TRADITIONAL_SUITS) == 1


def set_traditional_suits(on: bool) -> None:
    dset(TRADITIONAL_SUITS, 1 if on else 0)


def best_experience(difficulty: Difficulty) -> int:
    return int(dget(BEST_EXPERIENCE + difficulty))


def wins(difficulty: Difficulty) -> int:
    return int(dget(WINS + difficulty))


def record(dungeon: Dungeon) -> None:
    """Call after every flip, so that a game which is never finished counts too."""
    difficulty = dungeon.difficulty
    dset(BEST_EXPERIENCE + difficulty, max(dungeon.experience, best_experience(difficulty)))
    if dungeon.won:
        dset(WINS + difficulty, wins(difficulty) + 1)
