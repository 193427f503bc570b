"""Donsol: a dungeon in a deck of cards.

The game itself is in cards.py and rules.py. The `screens` package shows it, and reads the buttons.
"""

import saves
from p8py import cls, menuitem, poke
from screens.title import TitleScreen
from screens.ui import Screen

BUTTON_REPEAT_DELAY = 0x5F5C  # an address in PICO-8's memory
NEVER = 255

screen: Screen = TitleScreen()


def _init() -> None:
    saves.open_file()
    add_suits_to_pause_menu()
    poke(BUTTON_REPEAT_DELAY, NEVER)  # a button held too long must not flip a second card


def _update() -> None:
    global screen
    screen = screen.update()


def _draw() -> None:
    cls()
    screen.draw()


def add_suits_to_pause_menu() -> None:
    state = "on" if saves.traditional_suits() else "off"
    menuitem(1, f"trad. suits: {state}", swap_suits)


def swap_suits(buttons: int) -> None:
    saves.set_traditional_suits(not saves.traditional_suits())
    add_suits_to_pause_menu()
