import math
import subprocess
import sys

import pytest

from tests.games.dragon_quest.support import GAME

GAMES = 4000


def simulate(*arguments):
    return subprocess.run([sys.executable, GAME / "simulate.py", *arguments], capture_output=True, text=True)


def rate(*arguments):
    return float(simulate(*arguments).stdout.split(":")[1].split("%")[0]) / 100


# The rates that two independent simulations of the rules found.
@pytest.mark.parametrize(("fs", "expected"), [(1, 0.004), (8, 0.070), (15, 0.409)])
def test_always_fighting_wins_as_often_as_it_should(fs, expected):
    three_sigma = 3 * math.sqrt(expected * (1 - expected) / GAMES)
    assert rate(str(fs), "--games", str(GAMES)) == pytest.approx(expected, abs=three_sigma)


def test_retreating_from_bad_odds_pays():
    assert rate("15", "--games", "1000", "--retreat-below", "50") > 0.47


@pytest.mark.parametrize("arguments", [["16"], ["--games", "0"]])
def test_bad_arguments_are_refused(arguments):
    result = simulate(*arguments)
    assert result.returncode == 2
    assert "error:" in result.stderr
