import pytest

from game.dragon_quest.dungeon import route
from tests.games.dragon_quest.support import exits, explore, fight_out, rigged, walk

N, NE, E, SE, S, SW, W, NW = range(8)


def spot(quest):
    return quest.here.x, quest.here.y


@pytest.mark.parametrize(
    ("code", "headings"),
    [
        ("9C", [N]),
        ("AH", [N]),
        ("9S", [N]),
        ("8D", [NE]),
        ("7D", [NW]),
        ("9D", [E]),
        ("6D", [W]),
        ("5D", [N, W]),
        ("4D", [N, E]),
        ("3D", [N, W, E]),
        ("2D", [W, E]),
    ],
)
def test_the_exits_of_each_shape(code, headings):
    assert exits(explore(rigged(code))) == headings


def test_turns_are_relative_to_the_heading():
    quest = explore(rigged("8D 9D 3D"), 3)
    assert spot(quest) == (2, -1)
    assert exits(quest) == [SE, NE, SW]


def test_the_exits_not_taken_stay_open():
    quest = explore(rigged("3D 9C"))
    walk(quest, quest.dungeon.goals[2])
    assert spot(quest) == (1, -1)
    assert exits(quest) == [N, W, E]


def test_a_passage_passes_under_to_the_next_free_cell_as_one_step():
    quest = explore(rigged("9C 9D 9H 2D"), 4)
    walk(quest, next(goal for goal in quest.dungeon.goals if goal.heading == W))
    assert spot(quest) == (-1, -1)
    assert (quest.here.length, quest.here.parent.length) == (2, 1)
    assert len(route(quest.here, quest.here.parent)) == 1


def test_a_dead_end_is_dead_while_another_exit_is_open():
    assert exits(explore(rigged("2D 10D"), 2)) == [E]


def test_the_last_dead_end_goes_straight_on():
    assert exits(explore(rigged("2D 10D 10H"), 3)) == [E]


def test_an_exit_behind_a_living_monster_does_not_keep_a_dead_end_dead():
    quest = explore(rigged("2D JC 10D"), 2)
    quest.retreat()
    explore(quest)
    assert exits(quest) == [E]
    assert quest.dungeon.goals[-1].parent is quest.here


def test_a_monster_blocks_its_passage_until_it_is_slain():
    quest = explore(rigged("JC"))
    assert exits(quest) == []
    fight_out(quest, "WWW")
    assert exits(quest) == [N]


def test_exits_close_when_the_deck_is_empty():
    quest = explore(rigged("3D AS 4D", only=True), 2)
    dragon = quest.here
    quest.retreat()
    explore(quest)
    assert quest.dungeon.goals == [dragon]


def test_no_exit_opens_behind_a_monster_slain_after_the_deck_is_empty():
    quest = explore(rigged("2D AS JC", only=True), 2)
    dragon = quest.here
    quest.retreat()
    fight_out(explore(quest), "WWW")
    assert quest.dungeon.goals == [dragon]


def test_a_route_goes_back_to_the_fork_and_then_on():
    quest = explore(rigged("2D 9C 8C"), 3)
    assert [(cell.x, cell.explored) for cell in route(quest.here, quest.dungeon.goals[0])] == [
        (-1, True),
        (0, True),
        (0, False),
    ]
