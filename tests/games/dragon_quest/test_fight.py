import numpy as np
import pytest

from game.dragon_quest.fight import Fight
from tests.games.dragon_quest.support import BY_CODE, stack

RAT, DRAGON = BY_CODE["JC"], BY_CODE["AS"]


def fight_with(codes, advantage=0, foe=RAT):
    fight = Fight(foe.fs + advantage, foe)
    fight.deck = stack(codes)
    return fight


@pytest.mark.parametrize(
    ("codes", "advantage", "score"),
    [
        ("8H 7S", 0, (1, 0)),
        ("7H 8S", 0, (0, 1)),
        ("JH 10S", 0, (1, 0)),
        ("QH JS", 0, (1, 0)),
        ("KH QS", 0, (1, 0)),
        # The stronger side adds the difference.
        ("5H 7S", 3, (1, 0)),
        ("5H 9S", 3, (0, 1)),
        ("9H 7S", -3, (0, 1)),
        ("JH 7S", -3, (1, 0)),
        # Aces and 2s override any bonus, for both sides.
        ("AH KS", -10, (1, 0)),
        ("KH AS", 30, (0, 1)),
        ("2H 3S", 30, (0, 1)),
        ("3H 2S", -10, (1, 0)),
        # Ties are not rounds.
        ("7H 7S", 0, (0, 0)),
        ("5H 8S", 3, (0, 0)),
        ("AH AS", 5, (0, 0)),
        ("2H 2S", -5, (0, 0)),
    ],
)
def test_one_draw(codes, advantage, score):
    fight = fight_with(codes, advantage)
    fight.draw()
    assert (fight.wins, fight.losses) == score


@pytest.mark.parametrize(("foe", "needed"), [(RAT, 3), (DRAGON, 5)])
@pytest.mark.parametrize("last", ["AH 2S", "2S AH"])
def test_a_fight_ends_when_one_side_has_enough_rounds(foe, needed, last):
    fight = fight_with("9H 3S 3S 9H 5H 5S " * (needed - 1) + last, foe=foe)
    while fight.deck:
        assert not fight.over
        fight.draw()
    assert fight.over
    assert sorted([fight.wins, fight.losses]) == [needed - 1, needed]


def test_a_fight_deals_from_one_full_deck_and_reshuffles_if_it_runs_out():
    fight = Fight(11, RAT)
    dealt = set()
    for _ in range(26):
        fight.draw()
        dealt |= {fight.card, fight.foe_card}
    assert len(dealt) == 52
    fight.draw()
    assert len(fight.deck) == 50


def test_the_odds_never_claim_certainty():
    assert (Fight(1, DRAGON).odds(), Fight(60, DRAGON).odds()) == (1, 99)


def simulated_odds(decks, advantage, needed):
    """The rules of a fight over again, on many shuffled decks at once."""

    def totals(ranks, bonus):
        return np.select([ranks == 14, ranks == 2], [999, -999], ranks + max(bonus, 0))

    lead = totals(decks[:, 0::2], advantage) - totals(decks[:, 1::2], -advantage)
    draws_to_win = ((lead > 0).cumsum(axis=1) < needed).sum(axis=1)
    draws_to_lose = ((lead < 0).cumsum(axis=1) < needed).sum(axis=1)
    return 100 * (draws_to_win < draws_to_lose).mean()


@pytest.mark.parametrize(("foe", "needed"), [(BY_CODE["AC"], 3), (DRAGON, 5)])
def test_the_odds_shown_are_within_two_points_of_simulation(foe, needed):
    ranks = np.repeat(np.arange(2, 15, dtype=np.int16), 4)
    decks = np.random.default_rng(0).permuted(np.tile(ranks, (30_000, 1)), axis=1)
    for advantage in range(-12, 13):
        shown = Fight(foe.fs + advantage, foe).odds()
        assert shown == pytest.approx(simulated_odds(decks, advantage, needed), abs=2), advantage
