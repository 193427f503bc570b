"""The 52 playing cards, and what each one means in the dungeon."""

import random
from enum import IntEnum
from typing import NamedTuple

JACK = 11
QUEEN = 12
KING = 13
ACE = 14


class Suit(IntEnum):
    SPADES = 0
    CLUBS = 1
    HEARTS = 2
    DIAMONDS = 3


class Kind(IntEnum):
    PASSAGE = 0
    TRAP = 1
    WEAPON = 2
    ARMOUR = 3
    MONSTER = 4
    DRAGON = 5


class Shape(IntEnum):
    STRAIGHT = 0
    LEFT_45 = 1
    RIGHT_45 = 2
    LEFT_90 = 3
    RIGHT_90 = 4
    SIDE_LEFT = 5
    SIDE_RIGHT = 6
    CROSSING = 7
    T_JUNCTION = 8
    DEAD_END = 9
    CHAMBER = 10


class Card(NamedTuple):
    """`fs` is a foe's Fighting Strength, or the change to yours: on a passage, that is an elixir."""

    rank: int
    suit: Suit
    kind: Kind
    name: str
    fs: int = 0
    reward: int = 0
    shape: Shape = Shape.STRAIGHT

    @property
    def is_face_down(self) -> bool:
        return self.rank == 0

    @property
    def is_red(self) -> bool:
        return self.suit >= Suit.HEARTS

    @property
    def is_foe(self) -> bool:
        return self.kind >= Kind.MONSTER


CARDS = [
    Card(ACE, Suit.SPADES, Kind.DRAGON, "dragon", fs=25, shape=Shape.CHAMBER),
    Card(ACE, Suit.CLUBS, Kind.MONSTER, "giant viper", fs=17, reward=4),
    Card(ACE, Suit.HEARTS, Kind.ARMOUR, "full plate armour and shield", fs=4),
    Card(ACE, Suit.DIAMONDS, Kind.WEAPON, "broad sword", fs=4),
    Card(KING, Suit.SPADES, Kind.MONSTER, "stone troll", fs=16, reward=3),
    Card(KING, Suit.CLUBS, Kind.MONSTER, "goblin", fs=15, reward=3),
    Card(KING, Suit.HEARTS, Kind.ARMOUR, "half plate armour and shield", fs=3),
    Card(KING, Suit.DIAMONDS, Kind.WEAPON, "short sword", fs=3),
    Card(QUEEN, Suit.SPADES, Kind.MONSTER, "giant centipede", fs=14, reward=2),
    Card(QUEEN, Suit.CLUBS, Kind.MONSTER, "giant spider", fs=13, reward=2),
    Card(QUEEN, Suit.HEARTS, Kind.ARMOUR, "chain mail armour and shield", fs=2),
    Card(QUEEN, Suit.DIAMONDS, Kind.WEAPON, "morning star", fs=2),
    Card(JACK, Suit.SPADES, Kind.MONSTER, "cave wolf", fs=12, reward=1),
    Card(JACK, Suit.CLUBS, Kind.MONSTER, "giant rat", fs=11, reward=1),
    Card(JACK, Suit.HEARTS, Kind.WEAPON, "dagger", fs=1),
    Card(JACK, Suit.DIAMONDS, Kind.ARMOUR, "leather armour and shield", fs=1),
    Card(10, Suit.SPADES, Kind.TRAP, "poison dart trap", fs=-3),
    Card(10, Suit.CLUBS, Kind.PASSAGE, "passage"),
    Card(10, Suit.HEARTS, Kind.PASSAGE, "dead end", fs=1, shape=Shape.DEAD_END),
    Card(10, Suit.DIAMONDS, Kind.PASSAGE, "dead end", shape=Shape.DEAD_END),
    Card(9, Suit.SPADES, Kind.TRAP, "spiked pit trap", fs=-2),
    Card(9, Suit.CLUBS, Kind.PASSAGE, "passage"),
    Card(9, Suit.HEARTS, Kind.PASSAGE, "90 turn right", fs=1, shape=Shape.RIGHT_90),
    Card(9, Suit.DIAMONDS, Kind.PASSAGE, "90 turn right", shape=Shape.RIGHT_90),
    Card(8, Suit.SPADES, Kind.TRAP, "slicing blade trap", fs=-2),
    Card(8, Suit.CLUBS, Kind.PASSAGE, "passage"),
    Card(8, Suit.HEARTS, Kind.PASSAGE, "45 turn right", fs=1, shape=Shape.RIGHT_45),
    Card(8, Suit.DIAMONDS, Kind.PASSAGE, "45 turn right", shape=Shape.RIGHT_45),
    Card(7, Suit.SPADES, Kind.TRAP, "smashing walls trap", fs=-2),
    Card(7, Suit.CLUBS, Kind.PASSAGE, "passage"),
    Card(7, Suit.HEARTS, Kind.PASSAGE, "45 turn left", fs=1, shape=Shape.LEFT_45),
    Card(7, Suit.DIAMONDS, Kind.PASSAGE, "45 turn left", shape=Shape.LEFT_45),
    Card(6, Suit.SPADES, Kind.TRAP, "flame trap", fs=-2),
    Card(6, Suit.CLUBS, Kind.PASSAGE, "passage"),
    Card(6, Suit.HEARTS, Kind.PASSAGE, "90 turn left", fs=1, shape=Shape.LEFT_90),
    Card(6, Suit.DIAMONDS, Kind.PASSAGE, "90 turn left", shape=Shape.LEFT_90),
    Card(5, Suit.SPADES, Kind.TRAP, "water gush trap", fs=-1),
    Card(5, Suit.CLUBS, Kind.PASSAGE, "passage"),
    Card(5, Suit.HEARTS, Kind.PASSAGE, "side passage left", fs=1, shape=Shape.SIDE_LEFT),
    Card(5, Suit.DIAMONDS, Kind.PASSAGE, "side passage left", shape=Shape.SIDE_LEFT),
    Card(4, Suit.SPADES, Kind.TRAP, "pit trap", fs=-1),
    Card(4, Suit.CLUBS, Kind.PASSAGE, "passage"),
    Card(4, Suit.HEARTS, Kind.PASSAGE, "side passage right", fs=1, shape=Shape.SIDE_RIGHT),
    Card(4, Suit.DIAMONDS, Kind.PASSAGE, "side passage right", shape=Shape.SIDE_RIGHT),
    Card(3, Suit.SPADES, Kind.TRAP, "swinging pendulum trap", fs=-1),
    Card(3, Suit.CLUBS, Kind.PASSAGE, "passage"),
    Card(3, Suit.HEARTS, Kind.PASSAGE, "4-way intersection", fs=1, shape=Shape.CROSSING),
    Card(3, Suit.DIAMONDS, Kind.PASSAGE, "4-way intersection", shape=Shape.CROSSING),
    Card(2, Suit.SPADES, Kind.TRAP, "falling rock trap", fs=-1),
    Card(2, Suit.CLUBS, Kind.PASSAGE, "passage"),
    Card(2, Suit.HEARTS, Kind.PASSAGE, "t-intersection", fs=1, shape=Shape.T_JUNCTION),
    Card(2, Suit.DIAMONDS, Kind.PASSAGE, "t-intersection", shape=Shape.T_JUNCTION),
]

# Stands for no card at all: at the way in, and beyond an exit that is still unexplored.
FACE_DOWN = Card(0, Suit.SPADES, Kind.PASSAGE, "the cave mouth")


def shuffled_deck() -> list[Card]:
    deck = CARDS.copy()
    random.shuffle(deck)
    return deck
