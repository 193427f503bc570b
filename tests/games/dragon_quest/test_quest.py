import pytest

from game.dragon_quest.dungeon import route
from game.dragon_quest.quest import Fate
from tests.games.dragon_quest.support import explore, fight_out, rigged, walk


def test_items_and_elixirs_all_add_up_without_a_cap():
    quest = explore(rigged("AH KH AD JH 8H 7H 9C", fs=15), 7)
    assert quest.fs == 15 + 4 + 3 + 4 + 1 + 1 + 1
    assert [item.fs for item in quest.gear] == [4, 3, 4, 1]


def test_a_red_card_dodges_a_trap_and_a_black_one_does_not():
    outcomes = set()
    for _ in range(20):
        quest = explore(rigged("10S"))
        outcomes.add((quest.dodge().is_red, quest.fs, len(quest.deck)))
    assert outcomes == {(True, 10, 51), (False, 7, 51)}


def test_a_trap_can_kill():
    quest = explore(rigged("10S", fs=2))
    while quest.dodge().is_red:
        assert not quest.over
    assert (quest.fs, quest.fate) == (0, Fate.TRAP)


def test_walking_back_over_a_trap_or_an_item_does_nothing():
    quest = explore(rigged("2D 10S AH 10D 9C"), 5)
    assert (quest.steps_back, quest.fs, len(quest.gear)) == (3, 14, 1)


@pytest.mark.parametrize(("rounds", "fs"), [("WWW", 14), ("WLWW", 13), ("LLWWW", 12)])
def test_a_won_fight_costs_a_wound_for_each_lost_round_and_earns_the_reward(rounds, fs):
    quest = explore(rigged("AC"))
    fight_out(quest, rounds)
    assert (quest.fs, quest.kills, quest.over) == (fs, 1, False)


@pytest.mark.parametrize(("fs", "fate"), [(2, Fate.UNDECIDED), (1, Fate.WOUNDS)])
def test_death_is_checked_once_after_both_wounds_and_reward(fs, fate):
    quest = explore(rigged("JC", fs=fs))
    fight_out(quest, "LLWWW")
    assert (quest.fs, quest.fate) == (fs - 1, fate)


def test_losing_a_fight_is_death_at_any_strength():
    quest = explore(rigged("JC", fs=15))
    fight_out(quest, "WWLLL")
    assert quest.fate == Fate.BEATEN


def test_beating_the_dragon_wins_at_once_whatever_the_wounds():
    quest = explore(rigged("AS", fs=1))
    fight_out(quest, "LLLLWWWWW")
    assert quest.fate == Fate.VICTORY


@pytest.mark.parametrize("foe", ["JC", "AS"])
def test_retreat_costs_one_and_leaves_the_foe_waiting(foe):
    quest = explore(rigged("2D " + foe), 2)
    lair = quest.here
    assert quest.can_retreat
    quest.retreat()
    assert (quest.fs, quest.steps_back) == (9, 0)
    assert quest.here is lair.parent
    assert lair in quest.dungeon.goals
    assert quest.nearest_goal() is not lair


def test_a_waiting_foe_can_be_fought_later_at_the_new_strength():
    quest = explore(rigged("2D JC AD"), 2)
    lair = quest.here
    quest.retreat()
    walk(explore(quest), lair)
    assert quest.steps_back == 2
    assert quest.face_foe().bonus == 13 - 11


def test_no_retreat_at_fs_1():
    assert not explore(rigged("2D JC", fs=1), 2).can_retreat


def test_no_retreat_with_nowhere_else_to_go():
    assert not explore(rigged("9C JC"), 2).can_retreat


def test_another_waiting_foe_is_somewhere_else_to_go():
    quest = explore(rigged("2D JC AS"), 2)
    quest.retreat()
    assert explore(quest).can_retreat


def test_every_fifth_step_back_costs_one_and_the_remainder_carries_over():
    quest = explore(rigged("2D 9C 8C 7C 6C"), 4)
    for steps, cost, fs in [(3, 0, 10), (4, 1, 9)]:
        far = quest.dungeon.goals[0]
        assert (quest.steps_to(far), quest.cost_of(steps)) == (steps, cost)
        walk(quest, far)
        assert quest.fs == fs
    assert [quest.cost_of(steps) for steps in (2, 3, 7, 8)] == [0, 1, 1, 2]


def test_weariness_kills_on_the_very_step():
    quest = explore(rigged("2D 9C 8C 7C 6C 5C 10D", fs=1), 7)
    for cell in route(quest.here, quest.nearest_goal())[:5]:
        assert not quest.over
        quest.step(cell)
    assert (quest.fs, quest.fate) == (0, Fate.WEARINESS)
