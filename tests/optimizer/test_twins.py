"""The games in tests/twins: each compiled cart shows the same frames as its Lua twin, and must not grow."""

from functools import cache
from pathlib import Path
from statistics import geometric_mean

import pytest

from p8py.compiler.lua.tokens import count_tokens
from p8py.project import build_game, load_game
from p8py.runners.cart import CartRunner
from p8py.runners.keys import parse_keys

TWINS = Path(__file__).parents[1] / "twins"

# Lower a figure when the optimiser improves.
MOST_TOKENS = {"breakout": 583, "platformer": 748, "shooter": 901, "snake": 460, "tiles2048": 596}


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
    assert sorted(MOST_TOKENS) == sorted(path.stem for path in TWINS.glob("*.py"))


@pytest.mark.parametrize("optimize", [True, False])
@pytest.mark.parametrize("name", MOST_TOKENS)
def test_every_frame_is_the_same(name, optimize):
    keys = parse_keys((TWINS / f"{name}.keys").read_text(encoding="utf-8"))
    pairs = zip(frames(compiled(name, optimize), keys), frames(twin(name), keys), strict=True)
    assert [number for number, (ours, theirs) in enumerate(pairs, 1) if ours != theirs] == []


@pytest.mark.parametrize("name", MOST_TOKENS)
def test_tokens_do_not_grow(name):
    assert count_tokens(compiled(name)) <= MOST_TOKENS[name]


def test_python_costs_about_as_much_as_lua():
    assert geometric_mean(count_tokens(compiled(name)) / count_tokens(twin(name)) for name in MOST_TOKENS) <= 1.10
