"""The two lines at the foot of the main screen, and the sounds that go with them."""

from dataclasses import dataclass

from cards import Card
from p8py import music, sfx, song, sound
from rules import Difficulty, Dungeon, Effect
from screens.ui import Color, print_centered

NO_RUNNING = {
    Difficulty.EASY: "not twice, with monsters near",
    Difficulty.NORMAL: "not twice in a row",
    Difficulty.HARD: "not while a monster is left",
    Difficulty.EXPERT: "experts stand and fight",
}


@dataclass(frozen=True)
class Status:
    headline: str
    detail: str
    color: Color

    def draw(self) -> None:
        print_centered(self.headline, 109, Color.WHITE)
        print_centered(self.detail, 118, self.color)


def announce_start() -> Status:
    music(-1)
    sfx(sound("start"))
    return Status("you enter the dungeon", "flip all 54 cards, and live", Color.GREY)


def announce_escape() -> Status:
    sfx(sound("run"))
    return Status("you slip away", "those cards will be back", Color.GREY)


def announce_no_escape(difficulty: Difficulty) -> Status:
    sfx(sound("refuse"))
    return Status("you cannot run", NO_RUNNING[difficulty], Color.ORANGE)


def announce_flip(card: Card, effect: Effect, health: int) -> Status:
    """`health` is how much was gained or lost."""
    name = f"the {card.name}"
    victory = f"you slay {name}"
    match effect:
        case Effect.HEAL:
            sfx(sound("heal"))
            return Status(f"{name} heals you", f"you gain {health} health", Color.GREEN)
        case Effect.WASTE:
            sfx(sound("waste"))
            return Status(f"{name} does nothing", "too soon after the last heart", Color.ORANGE)
        case Effect.EQUIP:
            sfx(sound("equip"))
            return Status(f"{name} guards you", f"your defence is {card.value}", Color.BLUE)
        case Effect.WOUND:
            sfx(sound("wound"))
            return Status(victory, f"you lose {health} health", Color.PINK)
        case Effect.BLOCK:
            sfx(sound("block"))
            return Status(victory, f"shield holds: {health} damage", Color.BLUE)
        case Effect.BREAK:
            sfx(sound("break"))
            return Status(victory, f"shield breaks: {health} damage", Color.ORANGE)


def announce_end(dungeon: Dungeon, last_card: Card) -> Status:
    if dungeon.won:
        music(song("victory"))
        return Status("the curse is broken", f"you walk out with {dungeon.hero.health} health", Color.YELLOW)
    music(song("death"))
    return Status(f"slain by the {last_card.name}", f"you flipped {dungeon.experience} of 54 cards", Color.RED)
