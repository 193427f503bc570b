"""The 54 cards of the dungeon: what each is called, and what it is worth."""

from dataclasses import dataclass
from enum import IntEnum

JACK = 11
DONSOL_VALUE = 21


class Suit(IntEnum):
    HEARTS = 0  # potions and white mages
    DIAMONDS = 1  # shields and red mages
    CLUBS = 2  # beasts
    SPADES = 3  # the restless dead
    JOKER = 4  # the two Donsols


@dataclass(frozen=True)
class Card:
    name: str
    suit: Suit
    value: int

    @property
    def is_monster(self) -> bool:
        return self.suit is not Suit.HEARTS and self.suit is not Suit.DIAMONDS


# From the two up to the ten, then the jack, queen, king and ace.
# fmt: off
NAMES = {
    Suit.HEARTS: [
        "dewdrop", "nettle tea", "moss salve", "honey tonic", "plum cordial",
        "amber draught", "troll broth", "moon elixir", "phoenix tear",
        "white novice", "white abbess", "white hermit", "white seraph",
    ],
    Suit.DIAMONDS: [
        "pot lid", "barrel top", "wicker guard", "hide targe", "oak roundel",
        "bronze pelta", "iron pavise", "steel bulwark", "wyrmscale",
        "red pupil", "red sorceress", "red wizard", "red oracle",
    ],
    Suit.CLUBS: [
        "cellar moth", "blind newt", "cave toad", "giant leech", "pit viper",
        "tusked boar", "moss spider", "mad badger", "cave bear",
        "goblin thief", "bog witch", "horned tyrant", "elder wyrm",
    ],
    Suit.SPADES: [
        "grave wisp", "crawling hand", "bone crow", "shambler", "crypt hound",
        "hanged man", "barrow wight", "mummy", "headsman",
        "hollow knight", "blood countess", "lich king", "reaper",
    ],
}
# fmt: on


def card_value(suit: Suit, rank: int) -> int:
    """A number card is worth its number. From the jack up, mages are worth 11, and monsters 11, 13, 15 and 17."""
    if rank < JACK:
        return rank
    if suit is Suit.HEARTS or suit is Suit.DIAMONDS:
        return JACK
    return JACK + 2 * (rank - JACK)


DONSOLS = [Card("ember donsol", Suit.JOKER, DONSOL_VALUE), Card("frost donsol", Suit.JOKER, DONSOL_VALUE)]


def new_deck() -> list[Card]:
    """All the cards, unshuffled."""
    deck = DONSOLS.copy()
    for suit, names in NAMES.items():
        for rank, name in enumerate(names, start=2):
            deck.append(Card(name, suit, card_value(suit, rank)))
    return deck


def card_named(name: str) -> Card:
    return next(card for card in new_deck() if card.name == name)
