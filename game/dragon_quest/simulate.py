"""Balance the game without playing it: how often does a shepherd win, at each starting FS?

Run it with `python game/dragon_quest/simulate.py`. It is no part of the cart, so it may use all of Python.
"""

import argparse
import math
import random

from cards import Kind
from dungeon import route
from quest import STRONGEST, WEAKEST, Fate, Quest


def play(fs: int, retreat_below: int = 0) -> Quest:
    """A whole game by a bot that takes the nearest exit, and backs off from a new foe at poor odds."""
    quest = Quest(fs)
    while not quest.over:
        goal = quest.nearest_goal()
        first_meeting = not goal.explored
        for cell in route(quest.here, goal):
            quest.step(cell)
            if quest.over:
                return quest
        if goal.card.kind == Kind.TRAP:
            quest.dodge()
        elif goal.card.is_foe:
            fight = quest.face_foe()
            if retreat_below and first_meeting and quest.can_retreat and fight.odds() < retreat_below:
                quest.retreat()
                continue
            while not fight.over:
                fight.draw()
            quest.settle(fight)
    return quest


def win_rate(fs: int, games: int, retreat_below: int = 0) -> float:
    return sum(play(fs, retreat_below).fate == Fate.VICTORY for _ in range(games)) / games


def main() -> None:
    parser = argparse.ArgumentParser(description="Estimate how often a simple bot beats the Dragon.")
    parser.add_argument("fs", nargs="*", type=int, default=[1, 8, 15], help="starting FS (default: 1 8 15)")
    parser.add_argument("--games", type=int, default=10_000, help="games at each FS (default: 10000)")
    parser.add_argument("--retreat-below", type=int, default=0, metavar="PERCENT", help="default: always fight")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    if not all(WEAKEST <= fs <= STRONGEST for fs in options.fs):
        parser.error(f"a starting FS is from {WEAKEST} to {STRONGEST}")

    random.seed(options.seed)
    for fs in options.fs:
        rate = win_rate(fs, options.games, options.retreat_below)
        margin = 1.96 * math.sqrt(rate * (1 - rate) / options.games)
        print(f"FS {fs:2}: {rate:6.2%} +/- {margin:.2%}")


if __name__ == "__main__":
    main()
