"""Video poker: hold the cards you like, draw the rest, and get paid for the hand."""

import random
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from p8py import btnp, cls, print, rect, rectfill, srand

LEFT, RIGHT, HOLD, DEAL = 0, 1, 4, 5
BLACK, DARK_GREEN, GREY, WHITE, RED, YELLOW = 0, 3, 6, 7, 8, 10
HAND_SIZE = 5
STAKE = 5
RANK_NAMES = "23456789tjqka"
SUIT_GLYPHS = ["♥", "◆", "★", "●"]


class Suit(IntEnum):
    HEARTS = 0
    DIAMONDS = 1
    STARS = 2
    COINS = 3


class Phase(Enum):
    HOLDING = auto()
    PAID = auto()


PAYOUTS = {
    "four of a kind": 125,
    "full house": 45,
    "flush": 30,
    "straight": 20,
    "three of a kind": 15,
    "two pair": 10,
    "pair": 5,
}


@dataclass
class Card:
    rank: int
    suit: Suit
    held: bool = False

    @property
    def color(self) -> int:
        return RED if self.suit in (Suit.HEARTS, Suit.DIAMONDS) else BLACK

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + SUIT_GLYPHS[self.suit]


def classify(hand: list[Card]) -> str:
    """The hand is sorted by rank."""
    counts: dict[int, int] = {}
    for card in hand:
        counts[card.rank] = counts.get(card.rank, 0) + 1
    most = max(counts.values())
    if most == 4:
        return "four of a kind"
    if len(counts) == 2:
        return "full house"
    if all(card.suit == hand[0].suit for card in hand):
        return "flush"
    if most == 1 and hand[-1].rank - hand[0].rank == HAND_SIZE - 1:
        return "straight"
    if most == 3:
        return "three of a kind"
    if len(counts) == 3:
        return "two pair"
    return "pair" if most == 2 else "nothing"


class Table:
    def __init__(self) -> None:
        self.credits = 100
        self.cursor = 0
        self.history: list[int] = []
        self.deal()

    def deal(self) -> None:
        self.credits -= STAKE
        self.deck = [Card(rank, suit) for suit in Suit for rank in range(len(RANK_NAMES))]
        random.shuffle(self.deck)
        self.hand: list[Card] = []
        self.fill_hand()
        self.result = ""
        self.phase = Phase.HOLDING

    def fill_hand(self) -> None:
        while len(self.hand) < HAND_SIZE:
            self.hand.append(self.deck.pop())
        self.hand.sort(key=lambda card: card.rank)

    def exchange(self) -> None:
        self.hand = [card for card in self.hand if card.held]
        self.fill_hand()
        self.result = classify(self.hand)
        prize = PAYOUTS.get(self.result, 0)
        self.credits += prize
        self.history = self.history[-4:] + [prize]
        self.phase = Phase.PAID

    def update(self) -> None:
        if self.phase is Phase.PAID:
            if btnp(DEAL):
                self.deal()
        elif btnp(LEFT):
            self.cursor = (self.cursor - 1) % HAND_SIZE
        elif btnp(RIGHT):
            self.cursor = (self.cursor + 1) % HAND_SIZE
        elif btnp(HOLD):
            card = self.hand[self.cursor]
            card.held = not card.held
        elif btnp(DEAL):
            self.exchange()


table: Table


def _init() -> None:
    global table
    srand(7)
    table = Table()


def _update() -> None:
    table.update()


def _draw() -> None:
    cls(DARK_GREEN)
    for row, (name, prize) in enumerate(PAYOUTS.items()):
        print(f"{name:<18}{prize:>3}", 22, 4 + row * 7, YELLOW if name == table.result else GREY)
    for index, card in enumerate(table.hand):
        x = 6 + index * 24
        y = 60 if card.held else 66
        rectfill(x, y, x + 19, y + 27, WHITE)
        print(str(card), x + 4, y + 11, card.color)
        if table.phase is Phase.HOLDING and index == table.cursor:
            rect(x - 2, y - 2, x + 21, y + 29, YELLOW)
    print(f"credits {table.credits}", 6, 104, WHITE)
    if table.history:
        print("last wins: " + " ".join(str(prize) for prize in table.history), 6, 112, GREY)
        print(f"best {max(table.history)}  total {sum(table.history)}", 6, 120, GREY)
