"""What every screen shares."""

from abc import ABC, abstractmethod
from enum import IntEnum

from p8py import btnp, map, print, sfx, sound, spr, sprite, time

SCREEN_WIDTH = 128


class Color(IntEnum):
    BLACK = 0
    NAVY = 1
    PLUM = 2
    DARK_GREEN = 3
    BROWN = 4
    DARK_GREY = 5
    GREY = 6
    WHITE = 7
    RED = 8
    ORANGE = 9
    YELLOW = 10
    GREEN = 11
    BLUE = 12
    LAVENDER = 13
    PINK = 14
    PEACH = 15


class Button(IntEnum):
    LEFT = 0
    RIGHT = 1
    UP = 2
    DOWN = 3
    CONFIRM = 4  # 🅾️


class Screen(ABC):
    @abstractmethod
    def update(self) -> "Screen":
        """Advance one frame, and return the screen to show: this one, or the next."""

    @abstractmethod
    def draw(self) -> None: ...


def steer() -> int:
    """-1 for a press of left and 1 for right, with a click. Otherwise 0."""
    step = btnp(Button.RIGHT) - btnp(Button.LEFT)
    if step != 0:
        sfx(sound("move"))
    return step


def blink() -> bool:
    """True half of the time, changing four times a second."""
    return time() % 0.5 < 0.25


def print_centered(text: str, y: int, color: Color, x: int = 64) -> None:
    print(text, x - 2 * len(text), y, color)


def draw_wall(top: int, scroll: int = 0) -> None:
    """The map holds the same stretch of wall twice, so it can slide by a whole screen unnoticed."""
    map(0, 0, scroll - SCREEN_WIDTH, top, 32, 9)


def draw_torches(y: int, scroll: int = 0) -> None:
    for x in (6, 115):
        spr(sprite("torch") + blink(), x + scroll, y)
