"""The screens around a quest: title, story, help and endings."""

import save
from arena import draw_backdrop
from art import SHEPHERD, figure, great_dragon, picture_of
from map_view import MapView
from p8py import btnp, mid, music, print, sfx, song, sound, spr, sprite
from quest import STRONGEST, WEAKEST, Fate
from ui import (
    BUTTON_O,
    BUTTON_X,
    GREEN,
    GREY,
    LEFT,
    LILAC,
    RED,
    RIGHT,
    WHITE,
    YELLOW,
    Scene,
    ask,
    big,
    blink,
    centred,
    pause,
    prompt,
)

# ui.py explains the codes, such as \fa.
STORY = """\fathe shepherd's errand\f6

a dragon has carried off the
king's daughter. knight after
knight went into the caves,
and none came out.

the king will send no more.
so you leave your flock, take
up your crook, and go."""

HELP = [
    """\faexploring\f6

each new step draws a card:
a passage, some gear, a trap,
a monster, or the dragon.

\f7⬅️➡️⬆️⬇️\f6 pick an exit or foe
\f7🅾️\f6 walk there
\f7❎\f6 see the whole map""",
    """\fafighting strength (fs)\f6

fs is your skill and your
life: at 0 you die. gear,
elixirs and victories add to
it. traps take from it.

walking back over old ground
costs 1 fs every 5 steps.""",
    """\fafights\f6

you each draw a card, and the
stronger adds the gap in fs.
an ace always wins, a 2 always
loses. j, q, k are 11, 12, 13.

win 3 rounds, or 5 against the
dragon. lose, and you die.""",
    """\fawounds and retreat\f6

after a win, each round you
lost costs 1 fs, and then you
gain the monster's reward.

before a fight you may pay
1 fs to retreat, if there is
another way to go. the foe
waits for your return.""",
]

# By Fate.
EPITAPHS = [
    "",
    "the dragon is slain, and the\nprincess walks home with you.",
    "you fought, and fell to the\n",
    "you won, but bled to death\nbeside the ",
    "you were too slow for the\n",
    "lost and weary, you lay down\nand did not get up again.",
]


def draw_lair(floor: int) -> None:
    draw_backdrop(floor)
    spr(sprite("hoard"), 60, floor - 8, 8, 1)
    great_dragon(58, floor - 46 + blink())
    spr(sprite("hoard"), 64, floor - 2, 8, 1)
    figure(SHEPHERD, 10, floor - 29)


def page(text: str) -> Scene:
    def draw() -> None:
        draw_lair(48)
        print(text, 5, 60)

    sfx(sound("card"))
    yield from ask(draw, "🅾️ go on", LILAC, allow_x=True)


class Title:
    def __init__(self) -> None:
        self.fs = 12

    def run(self) -> Scene:
        music(song("title"))
        while True:
            self.draw()
            yield
            change = btnp(RIGHT) - btnp(LEFT)
            if change:
                self.fs = mid(WEAKEST, self.fs + change, STRONGEST)
                sfx(sound("select"))
            if btnp(BUTTON_O):
                return
            if btnp(BUTTON_X):
                for text in HELP:
                    yield from page(text)

    def draw(self) -> None:
        draw_lair(82)
        spr(sprite("logo"), 4, 6, 15, 2)
        centred("s o l i t a i r e", 23, LILAC)
        centred(f"⬅️ starting fs {self.fs} ➡️", 94, WHITE)
        centred("1 is hardest, 15 easiest", 102, LILAC)
        if save.best():
            centred(f"best: won from fs {save.best()}", 110, YELLOW)
        prompt("🅾️ begin   ❎ help")


def ending(view: MapView) -> Scene:
    quest = view.quest
    won = quest.fate == Fate.VICTORY
    record = won and save.record_win(quest.starting_fs)
    epitaph = EPITAPHS[quest.fate]
    killed = not won and quest.fate != Fate.WEARINESS
    if killed:
        epitaph += quest.here.card.name + "."

    def draw() -> None:
        draw_backdrop(60)
        big("victory!" if won else "you died", 18, YELLOW if won else RED)
        figure(SHEPHERD if won else sprite("grave"), 30, 31)
        if won or killed:
            figure(sprite("princess") if won else picture_of(quest.here.card), 66, 31)
        print(epitaph, 6, 71, WHITE)
        print(
            f"fs \f7{quest.starting_fs}\f6 at first, \f7{quest.fs}\f6 at last\n"
            f"\f7{len(quest.dungeon.cells) - 1}\f6 of 52 cards drawn\n"
            f"\f7{quest.kills}\f6 of 8 foes slain\n"
            f"\f7{len(quest.gear)}\f6 of 8 items found",
            6,
            86,
            GREY,
        )
        if record:
            print("★ a new record!", 6, 111, GREEN)

    music(song("victory") if won else song("death"))
    yield from pause(draw, 20)
    while True:
        yield from ask(draw, "🅾️ again   ❎ map", allow_x=True)
        if btnp(BUTTON_O):
            return
        yield from ask(view.draw_overview, "🅾️ back", allow_x=True)
