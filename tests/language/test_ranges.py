"""What range analysis proves, and which ints it makes wide, as the Lua shows."""

import pytest

from tests.language.support import compiled, tokens

PRELUDE = """\
from p8py import btn, fillp, peek, poke, pset
xs, n = [peek(0), 2, 3], peek(1) - 9
class Menu:
    def __init__(self): self.at = 0
menu = Menu()
def inside(x, y): return 0 <= x < 3 and 0 <= y < 3
def back(): menu.at -= 1
"""


def lua(text):
    return compiled(PRELUDE + text, optimize=False).lua


@pytest.mark.parametrize(
    "text",
    [
        "if n >= 0: print(xs[n])",
        "if n > 0: print(xs[n - 1], 7 % n)",
        "if n < 0: n = 0\nprint(xs[n])",
        "while n > 0:\n    n -= 1\n    print(xs[n])",
        "for i in range(len(xs) - 1, -1, -1): print(xs[i])",
        "for i in range(1, 3): print(xs[i - 1])",
        "menu.at = (menu.at + n) % 3\nprint(xs[menu.at])",
        "if btn(0) and menu.at > 0: menu.at -= 1\nprint(xs[menu.at])",
        "m = n * 2\nif inside(n, m): print(xs[n], xs[m])",
        "spot = (n, 1)\nif inside(*spot): menu.at = spot[0]\nprint(xs[menu.at])",
        "if 0 <= n + xs[0] < 3: print(xs[max(n, 0)])",
        "at = 'abc'.find(chr(n))\nif at != -1: print(xs[at])",
        "for x, y in [(i, 2 - i) for i in range(3)]: print(xs[x], xs[y])",
        "def row():\n    yield 1\n    yield xs[0]\nfor i in row(): print(xs[i])",
    ],
)
def test_a_known_sign_keeps_the_plain_form(text):
    assert "%#" not in lua(text)
    assert "signed_mod" not in lua(text)


@pytest.mark.parametrize(
    "text",
    [
        "print(xs[n])",
        "if n >= 0 or btn(0): print(xs[n])",
        "if n >= 0:\n    for _ in xs:\n        print(xs[n])\n        n -= 1",
        "if menu.at >= 0:\n    back()\n    print(xs[menu.at])",
        "other = menu\nif menu.at >= 0:\n    other.at = n\n    print(xs[menu.at])",
        "xs.append(n)\nif xs[0] >= 0: print(xs[xs[1]])",
        "if not inside(n, 0): print(xs[n])",
        "left, up, at = btn(0), btn(2), xs[0]\nif at - left >= 0: print(xs[at - up])",
    ],
)
def test_an_unknown_sign_counts_from_either_end(text):
    assert "%#" in lua(text)


@pytest.mark.parametrize(
    ("use", "is_wide"),
    [
        ("print(f'{age // 30}:{age % 60:02}', age > 5)", True),
        ("pset(age // 8, age % 128)", True),
        ("pset(age, 0)", False),
        ("age -= n", False),
        ("xs.append(age)", False),
        ("if age > n: age = 0", False),
    ],
)
def test_a_counter_is_wide_unless_it_is_needed_as_a_plain_number(use, is_wide):
    assert ("age+=1\n" not in lua(f"age = 0\ndef _update():\n    global age\n    age += 1\n    {use}")) is is_wide


@pytest.mark.parametrize(
    "call", ["poke({} + n, 1)", "print(peek({}))", "fillp({} + 0.5)", "AT = {}\npoke(AT + n * 2, 0)"]
)
def test_a_high_address_or_pattern_costs_what_a_low_one_does(call):
    assert tokens(PRELUDE + call.format("0x8300")) == tokens(PRELUDE + call.format("0x4300"))


@pytest.mark.parametrize(("stop", "is_tested"), [("n + xs[0]", False), ("peek2(2)", True)])
def test_a_range_tests_for_its_end_only_if_that_may_be_the_least_int(stop, is_tested):
    assert ("break" in lua(f"from p8py import peek2\nfor i in range(n, {stop}): print(i)")) == is_tested
