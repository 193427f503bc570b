from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Suit(Enum):
    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Rank(IntEnum):
    HIGH_CARD = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    TRIPS = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    QUADS = auto()

    def __str__(self) -> str:
        return self.name.replace("_", " ").title()


FACES = "23456789TJQKA"


class Card(NamedTuple):
    value: int
    suit: Suit

    @classmethod
    def parse(cls, text: str) -> "Card":
        face, suit = text
        return cls(FACES.index(face) + 2, Suit(suit))

    def __repr__(self) -> str:
        return FACES[self.value - 2] + self.suit.value


def evaluate(hand: list[Card]) -> tuple[Rank, list[int]]:
    counts = {c.value: sum(d.value == c.value for d in hand) for c in hand}
    groups = sorted(counts.items(), key=lambda g: (g[1], g[0]), reverse=True)
    values = [v for v, _ in groups]
    shape = tuple(n for _, n in groups)
    flush = len({c.suit for c in hand}) == 1
    straight = len(values) == 5 and values[0] - values[-1] == 4
    match shape:
        case (4, 1):
            return Rank.QUADS, values
        case (3, 2):
            return Rank.FULL_HOUSE, values
        case _ if flush:
            return Rank.FLUSH, values
        case _ if straight:
            return Rank.STRAIGHT, values
        case (3, *_):
            return Rank.TRIPS, values
    if shape == (2, 2, 1):
        return Rank.TWO_PAIR, values
    return (Rank.PAIR if shape[0] == 2 else Rank.HIGH_CARD), values


def combinations(items, size):
    if size == 0:
        yield ()
        return
    for i, item in enumerate(items):
        for rest in combinations(items[i + 1 :], size - 1):
            yield (item, *rest)


hands = [list(map(Card.parse, h.split())) for h in ["2c 2d 5h 5s Kc", "Th Jh Qh Kh 9c", "Ac Ad Ah 3s 3c", "2h 7h 9h Jh Ah", "4c 4d 4h 9s Kd"]]
for i, hand in enumerate(sorted(hands, key=evaluate), 1):
    rank, values = evaluate(hand)
    print(f"{i}. {str(rank):<12}", hand, sum(c.suit.red for c in hand))
seven = hands[0] + hands[2][:2]
print(max(evaluate(list(five)) for five in combinations(seven, 5))[0])
