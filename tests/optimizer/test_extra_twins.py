"""The games in tests/twins/extra, which use more of the language. Both sides of each are model-written."""

from statistics import geometric_mean

import pytest

from p8py.compiler.lua.tokens import count_tokens
from p8py.runners.keys import parse_keys
from tests.optimizer.test_twins import TWINS, compiled, frames, twin

# Lower a figure when the compiler improves.
MOST_TOKENS = {
    "asteroids": 573,
    "blocks": 618,
    "crates": 511,
    "dungeon": 805,
    "flappy": 394,
    "four": 475,
    "frogger": 524,
    "gems": 502,
    "invaders": 646,
    "mines": 522,
    "poker": 615,
    "towers": 583,
}


def test_every_twin_has_a_limit():
    assert sorted(MOST_TOKENS) == sorted(path.stem for path in TWINS.glob("extra/*.py"))


@pytest.mark.parametrize("name", MOST_TOKENS)
def test_every_frame_is_the_same(name):
    keys = parse_keys((TWINS / f"extra/{name}.keys").read_text(encoding="utf-8"))
    pairs = zip(frames(compiled(f"extra/{name}"), keys), frames(twin(f"extra/{name}"), keys), strict=True)
    assert [number for number, (ours, theirs) in enumerate(pairs, 1) if ours != theirs] == []


@pytest.mark.parametrize("name", MOST_TOKENS)
def test_tokens_do_not_grow(name):
    assert count_tokens(compiled(f"extra/{name}")) <= MOST_TOKENS[name]


def test_python_costs_at_most_a_fifth_more_than_lua():
    paths = [f"extra/{name}" for name in MOST_TOKENS]
    assert geometric_mean(count_tokens(compiled(path)) / count_tokens(twin(path)) for path in paths) <= 1.20
