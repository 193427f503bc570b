"""Stacked decks and scripted fights for the rule tests."""

from pathlib import Path

from game.dragon_quest.cards import CARDS
from game.dragon_quest.dungeon import route
from game.dragon_quest.quest import Quest

GAME = Path(__file__).parents[3] / "game" / "dragon_quest"


def code_of(card):
    return {11: "J", 12: "Q", 13: "K", 14: "A"}.get(card.rank, str(card.rank)) + "SCHD"[card.suit]


BY_CODE = {code_of(card): card for card in CARDS}


def stack(codes):
    """A deck that deals these cards first to last."""
    return [BY_CODE[code] for code in reversed(codes.split())]


def rigged(codes, fs=10, only=False):
    """A quest whose deck starts with these cards, or holds `only` them."""
    quest = Quest(fs)
    top = stack(codes)
    quest.deck = top if only else [card for card in quest.deck if card not in top] + top
    return quest


def walk(quest, goal):
    for cell in route(quest.here, goal):
        quest.step(cell)
        if quest.over:
            break


def explore(quest, times=1):
    for _ in range(times):
        walk(quest, quest.nearest_goal())
    return quest


def exits(quest):
    return [goal.heading for goal in quest.dungeon.goals if not goal.explored]


def fight_out(quest, rounds):
    """Fight the foe here, with each round won (W) or lost (L) as given."""
    fight = quest.face_foe()
    for result in rounds:
        fight.deck = stack("AH 2C" if result == "W" else "2C AH")
        fight.draw()
    assert fight.over
    quest.settle(fight)
