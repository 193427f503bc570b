"""The one thing kept between games: the lowest starting FS that has beaten the Dragon."""

from p8py import cartdata, dget, dset, flr
from quest import STRONGEST, WEAKEST

BEST_SLOT = 0


def load() -> None:
    cartdata("p8py_dragon_quest")


def best() -> int:
    """The record, or 0 if there is none."""
    fs = flr(dget(BEST_SLOT))
    return fs if WEAKEST <= fs <= STRONGEST else 0


def record_win(starting_fs: int) -> bool:
    """Keep a win if it is a new record, and say whether it was."""
    if 0 < best() <= starting_fs:
        return False
    dset(BEST_SLOT, starting_fs)
    return True
