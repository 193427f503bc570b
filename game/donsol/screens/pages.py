"""Pages to leaf through: the story, how to play, and the credits."""

from dataclasses import dataclass

from cards import Card, card_named
from p8py import btnp, print, sfx, sound
from screens.card_art import draw_card
from screens.ui import Button, Color, Screen, draw_torches, draw_wall, print_centered, steer


@dataclass(frozen=True)
class Page:
    heading: str
    card: Card
    lines: list[str]  # up to six, of up to 31 characters


HOW_TO_PLAY = [
    Page(
        "the story",
        card_named("ember donsol"),
        [
            "you won the last hand of the",
            "night, against two sore losers.",
            "now you wake inside their deck.",
            "",
            "face all 54 cards, four to a",
            "room, and the donsols let go.",
        ],
    ),
    Page(
        "monsters",
        card_named("goblin thief"),
        [
            "clubs and spades are monsters.",
            "flip one to slay it, and lose",
            "its value in health.",
            "",
            "you have 21 health.",
            "a donsol hits for 21.",
        ],
    ),
    Page(
        "shields",
        card_named("red wizard"),
        [
            "diamonds take their value off",
            "each blow. once hit, they only",
            "hold against weaker monsters.",
            "",
            "8/6 blocks 6 from monsters up",
            "to 8. a 9 would break it.",
        ],
    ),
    Page(
        "potions",
        card_named("white seraph"),
        [
            "hearts heal by their value,",
            "up to 21.",
            "",
            "a heart straight after a heart",
            "is wasted. see an hourglass?",
            "flip another suit first.",
        ],
    ),
    Page(
        "running",
        card_named("reaper"),
        [
            "press up for the run button.",
            "unflipped cards are shuffled",
            "back into the deck.",
            "",
            "before your first flip, run",
            "as often as you like.",
        ],
    ),
    Page(
        "when you may run",
        card_named("elder wyrm"),
        [
            "normal: not twice in a row.",
            "hard: only from a safe room,",
            "with no monsters left in it.",
            "easy: if either rule allows.",
            "expert: never.",
        ],
    ),
]

CREDITS = [
    Page(
        "credits",
        card_named("frost donsol"),
        [
            "donsol is by hundredrabbits.",
            "pico-8 version by /dev/urandom.",
            "",
            "this cart is a separate",
            "implementation, written in",
            "python and built with p8py.",
        ],
    ),
]


class PagesScreen(Screen):
    def __init__(self, pages: list[Page], back: Screen) -> None:
        self.pages = pages
        self.back = back
        self.number = 0
        sfx(sound("page"))

    def update(self) -> Screen:
        self.number += steer()
        if btnp(Button.CONFIRM):
            self.number += 1
            sfx(sound("page"))
        return self if 0 <= self.number < len(self.pages) else self.back

    def draw(self) -> None:
        page = self.pages[self.number]
        draw_wall(5)
        draw_torches(32)
        print_centered(page.heading, 1, Color.YELLOW)
        draw_card(page.card, 49, 19)
        for row, text in enumerate(page.lines):
            print_centered(text, 77 + 7 * row, Color.GREY)
        print(f"{self.number + 1}/{len(self.pages)}", 3, 121, Color.LAVENDER)
        print("🅾️ next" if self.number + 1 < len(self.pages) else "🅾️ back", 98, 121, Color.LAVENDER)
