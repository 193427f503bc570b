"""The games in tests/twins: each cart shows the same frames as its model-written Lua twin, and must not grow."""

from functools import cache
from itertools import product
from pathlib import Path
from statistics import geometric_mean

import pytest

from p8py.compiler.lua.tokens import count_tokens
from p8py.project import build_game, load_game
from p8py.runners.cart import CartRunner
from p8py.runners.keys import parse_keys

TWINS = Path(__file__).parents[1] / "twins"

# Lower a figure when the optimiser improves.
FIRST_FIVE = {"breakout": 593, "platformer": 730, "shooter": 882, "snake": 436, "tiles2048": 608}
EXTRA = {  # these use more of the language
    "extra/asteroids": 585,
    "extra/blocks": 627,
    "extra/crates": 511,
    "extra/dungeon": 790,
    "extra/flappy": 439,
    "extra/four": 464,
    "extra/frogger": 510,
    "extra/gems": 480,
    "extra/invaders": 650,
    "extra/mines": 510,
    "extra/poker": 667,
    "extra/towers": 563,
}
MID = {
    "mid/battle": 2698,
    "mid/cavern": 1913,
    "mid/delve": 1424,
    "mid/raid": 1300,
    "mid/rally": 2450,
    "mid/towers": 2274,
}
HELD_OUT = {  # never read these, or their carts, to tune the optimiser
    "held_out/ascent": 2849,
    "held_out/banners": 2696,
    "held_out/market": 983,
    "held_out/rescue": 2531,
}
MOST_TOKENS = FIRST_FIVE | EXTRA | MID | HELD_OUT


@cache
def compiled(name, optimize=True):
    return build_game(load_game(TWINS / f"{name}.py"), optimize=optimize).compiled.lua


def twin(name):
    return (TWINS / f"{name}.lua").read_text(encoding="utf-8")


def frames(lua, keys):
    with CartRunner(lua, seed=0) as runner:
        runner.start()
        for buttons in keys:
            runner.step(buttons)
            yield runner.console.pixels()


def test_every_twin_has_a_limit():
    assert {TWINS / f"{name}.py" for name in MOST_TOKENS} == set(TWINS.rglob("*.py"))


@pytest.mark.parametrize(("name", "optimize"), [*product(MOST_TOKENS, [True]), *product(FIRST_FIVE, [False])])
def test_every_frame_is_the_same(name, optimize):
    keys = parse_keys((TWINS / f"{name}.keys").read_text(encoding="utf-8"))
    pairs = zip(frames(compiled(name, optimize), keys), frames(twin(name), keys), strict=True)
    assert [number for number, (ours, theirs) in enumerate(pairs, 1) if ours != theirs] == []


@pytest.mark.parametrize("name", MOST_TOKENS)
def test_tokens_do_not_grow(name):
    assert count_tokens(compiled(name)) <= MOST_TOKENS[name]


@pytest.mark.parametrize(("names", "most"), [(FIRST_FIVE, 1.10), (EXTRA, 1.20)], ids=["first five", "extra"])
def test_python_costs_about_as_much_as_lua(names, most):
    assert geometric_mean(count_tokens(compiled(name)) / count_tokens(twin(name)) for name in names) <= most
