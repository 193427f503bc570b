"""Sets give their members in the order of insertion. Python leaves that open, so CPython is no guide to these."""

import pytest

from tests.language.support import agreed_output, compiled

START = "a, b = {3, 1, 2}, set([9, 2, 3, 7])\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("print(a, b, list(a), [n * 2 for n in b])", "{3, 1, 2} {9, 2, 3, 7} [3, 1, 2] [18, 4, 6, 14]"),
        ("print(a | b, b & a, b - a, a ^ b)", "{3, 1, 2, 9, 7} {2, 3} {9, 7} {1, 9, 7}"),
        ("a.discard(3); a.add(0); a.add(3); a.add(1); print(a)", "{1, 2, 0, 3}"),
        ("print(b.pop(), b.pop(), b, len(b))", "9 2 {3, 7} 2"),
        ("b ^= a; b -= {9}; b |= {5, 4}; b &= {4, 5, 7}; print(b)", "{7, 5, 4}"),
        ("a ^= a; b -= b; print(a, b, bool(a), a.isdisjoint(b), a <= b)", "set() set() False True True"),
        ("b.difference_update(n for n in a if len(b) > 3); print(b)", "{9, 2, 7}"),
        ("a.update(n for n in b if len(a) < 4); print(a)", "{3, 1, 2, 9}"),
        ("a.symmetric_difference_update([5, 3]); print(a.union([8], b))", "{1, 2, 5, 8, 9, 3, 7}"),
        (
            "d = {7: 0, 3: 0, 4: 0}; keys = d.keys(); print(keys & b, b - keys, keys | {0})",
            "{7, 3} {9, 2} {7, 3, 4, 0}",
        ),
        ("print(max(b, key=lambda n: n % 2), sorted(b, key=lambda n: n % 2), next(iter(a)))", "9 [2, 9, 3, 7] 3"),
        ("both = [a, b]; print(set().union(*both), set.intersection(*both), a)", "{3, 1, 2, 9, 7} {3, 2} {3, 1, 2}"),
        ("x, y, z = a; print(x, y, z, {(n % 2, 0) for n in b}, {*b, 0})", "3 1 2 {(1, 0), (0, 0)} {9, 2, 3, 7, 0}"),
        ("print([n for key in 'xy' for n in {'x': a}.get(key, ())])", "[3, 1, 2]"),
    ],
)
def test_order(code, expected):
    assert agreed_output(START + code) == [expected]


@pytest.mark.parametrize(
    "use",
    [
        "len(b)",
        "4 in b",
        "sorted(b)",
        "sum(b)",
        "max(b)",
        "any(b)",
        "sorted(a - b)",
        "a == b",
        "sum(n * n for n in b if n > 2)",
        "all(n in a for n in b)",
    ],
)
def test_set_is_a_bare_table_where_order_cannot_show(use):
    assert "[pairs]" not in compiled(f"{START}b.add(4)\nprint({use})", optimize=False).lua
    assert "[pairs]" in compiled(f"{START}b.add(4)\nprint({use}, b)", optimize=False).lua


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("print(sum((last := n) for n in b), last)", "21 7"),
        ("seen = []; print(sum(seen.append(n) or 1 for n in b), seen)", "4 [9, 2, 3, 7]"),
        ("sizes = {9: 1}; print(any(sizes[n] > 0 for n in b))", "True"),
        ("sizes = {9: 1}; print(any(sizes.get(n) > 0 for n in b))", "True"),
        ("print(sum(len(b) + (a.pop() if a else 0) * n for n in {9, 2, 3, 7}))", "51"),
    ],
)
def test_order_is_kept_where_a_generator_expression_could_show_it(code, expected):
    assert agreed_output(START + code) == [expected]


TIMERS = """
timers = {}
for name in ("slow", "burn", "stun", "haste", "blind"):
    timers[name] = len(timers) + 1
def noisy(value):
    print(value)
    return value
"""


@pytest.mark.parametrize(
    ("code", "expected", "shows_order"),
    [
        ("timers = {k: n - 1 for k, n in timers.items() if n > 1}; print(len(timers), timers['stun'])", "4 2", False),
        ("print({k: timers[k] * 2 for k in timers}['haste'])", "8", False),
        ("print(*{k: n for k, n in timers.items() if n % 2})", "slow stun blind", True),
        ("print(len({k: noisy(n) for k, n in timers.items()}))", "1 2 3 4 5 5", True),
        ("print({n % 2: k for k, n in timers.items()}[0])", "haste", True),
        ("print(len({k: (last := k) for k in timers}), last)", "5 blind", True),
    ],
)
def test_dict_comprehension_keeps_order_only_where_it_can_show(code, expected, shows_order):
    assert " ".join(agreed_output(TIMERS + code)) == expected
    assert ("[pairs]" in compiled(TIMERS + code, optimize=False).lua) == shows_order
