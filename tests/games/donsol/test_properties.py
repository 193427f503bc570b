"""What holds in every game, however it is played."""

import random
from collections import Counter

import pytest

import p8py
from game.donsol.cards import new_deck
from game.donsol.rules import UNTOUCHED, Difficulty, Dungeon, Hero
from tests.games.donsol.support import RUN, find_game, make_move


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_54_cards_are_conserved(difficulty):
    player = random.Random(1)
    for seed in range(15):
        p8py.srand(seed)
        dungeon = Dungeon(difficulty)
        flipped = []
        while not dungeon.over:
            move = player.choice(dungeon.room + [RUN] * dungeon.can_run)
            dungeon.hero = Hero(defence=2, durability=UNTOUCHED)  # random play would not get far without help
            make_move(dungeon, move)
            flipped += [] if move is RUN else [move]
            assert Counter(dungeon.deck + dungeon.room + flipped) == Counter(new_deck())
            assert dungeon.experience == len(flipped) and len(dungeon.room) <= 4
        assert dungeon.won


def test_health_stays_in_range_for_every_hero_that_can_arise():
    cards = {(card.is_monster or card.suit.name, card.value): card for card in new_deck()}.values()
    seen = {Hero()}
    waiting = [Hero()]
    while waiting:
        hero = waiting.pop()
        assert 0 <= hero.health <= 21
        assert (hero.defence == 0) == (hero.durability == 0)
        if hero.health > 0:
            new = {hero.after(card) for card in cards} - seen
            seen |= new
            waiting += new
    assert {hero.health for hero in seen} == set(range(22))


def test_the_shuffle_puts_every_card_in_every_place_equally_often():
    games = 1080
    counts = Counter()
    p8py.srand(1)
    for _ in range(games):
        dungeon = Dungeon(Difficulty.NORMAL)
        counts.update((card.name, place) for place, card in enumerate(dungeon.deck + dungeon.room))
    expected = games / 54
    observed = [counts[card.name, place] for card in new_deck() for place in range(54)]
    chi_squared = sum((count - expected) ** 2 / expected for count in observed)
    # A fair shuffle averages 54 * 53 = 2862, with a standard deviation of 76.
    assert abs(chi_squared - 2862) < 4 * 76


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_game_can_be_won(difficulty):
    _, turns = find_game(difficulty, won=True)
    assert [dungeon.won for _, dungeon in turns] == [False] * (len(turns) - 1) + [True]
