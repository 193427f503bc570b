"""Dragon Quest solitaire: a shepherd, a deck of cards and a dragon."""

import save
from journey import Journey
from menus import STORY, Title, ending, page
from p8py import poke
from quest import Quest
from ui import Scene

BUTTON_REPEAT_DELAY = 0x5F5C  # an address in PICO-8's memory
NEVER = 255


def play() -> Scene:
    title = Title()
    while True:
        yield from title.run()
        yield from page(STORY)
        journey = Journey(Quest(title.fs))
        yield from journey.run()
        yield from ending(journey.view)


game = play()


def _init() -> None:
    save.load()
    # A button held a little too long must not start a fight.
    poke(BUTTON_REPEAT_DELAY, NEVER)


def _update() -> None:
    next(game)
