import csv
from collections import Counter
from pathlib import Path

import pytest

from game.dragon_quest.cards import CARDS, Kind, Shape, shuffled_deck
from tests.games.dragon_quest.support import BY_CODE, code_of

# The published rules' table, a row for each card.
ROWS = list(csv.DictReader(Path(__file__).with_name("table.csv").read_text(encoding="utf-8").splitlines()))

SHAPES = {
    "straight": Shape.STRAIGHT,
    "left45": Shape.LEFT_45,
    "right45": Shape.RIGHT_45,
    "left90": Shape.LEFT_90,
    "right90": Shape.RIGHT_90,
    "branch_left": Shape.SIDE_LEFT,
    "branch_right": Shape.SIDE_RIGHT,
    "cross": Shape.CROSSING,
    "tee": Shape.T_JUNCTION,
    "dead_end": Shape.DEAD_END,
    "chamber": Shape.CHAMBER,
}


def test_the_table_has_each_card_once_in_the_published_order():
    assert [code_of(card) for card in CARDS] == [row["card"] for row in ROWS]
    assert len(BY_CODE) == 52


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["card"])
def test_a_card_means_what_the_published_table_says(row):
    card = BY_CODE[row["card"]]
    assert card.kind == Kind[row["kind"].upper()]
    assert card.name == row["name"].lower()
    assert card.fs == int(row["fs"]) + int(row["elixir"])
    assert card.reward == int(row["reward"])
    assert card.shape == SHAPES[row["passage"]]
    assert card.is_red == (row["card"][-1] in "HD")


def test_the_make_up_of_the_deck():
    kinds = Counter(card.kind.name for card in CARDS)
    assert kinds == {"DRAGON": 1, "MONSTER": 7, "WEAPON": 4, "ARMOUR": 4, "TRAP": 9, "PASSAGE": 27}
    assert sum(card.fs for card in CARDS if card.kind == Kind.PASSAGE) == 9


def test_every_shuffle_is_a_full_deck_in_a_new_order():
    first, second = shuffled_deck(), shuffled_deck()
    assert sorted(first) == sorted(second) == sorted(CARDS)
    assert first != second
