import pytest

from p8py.diagnostics import GameError
from tests.language.support import agreed_output, compiled
from tests.printing import lua_output


@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("for n in [1, 0]:\n    assert n, 'no lives'", "no lives"),
        ("for n in [1, 0]:\n    assert n > 0, f'{n} lives'", "0 lives"),
        ("for n in [1, 0]:\n    assert n", "assertion failed"),
        ("for n in [3]:\n    raise ValueError(f'{n} is odd')", "ValueError: 3 is odd"),
        ("class Full(Exception): pass\nraise Full", "Full"),
        ("def steps():\n    yield 1\n    raise KeyError('inside')\nprint(sum(steps()))", "KeyError: inside"),
    ],
)
def test_the_cart_halts_with_the_message(text, message, optimize):
    with pytest.raises(GameError, match=message):
        lua_output(compiled(text, optimize=optimize).lua)


def test_callbacks_may_be_imported_or_swapped_while_the_game_runs():
    text = """\
from scenes import _draw
def title():
    global _update
    print("title")
    _update = play
def play():
    print("play")
_update = title
"""
    printed = agreed_output(text, {"scenes.py": "def _draw():\n    print('draw')\n"}, frames=2)
    assert printed == ["title", "draw", "play", "draw"]
