"""What the native runner computes, and where it refuses to."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from p8py.hardware import fixed
from p8py.runners.native import operators
from tests.printing import lua_output
from tests.runners.support import failure, printed

PRELUDE = "import math, random\nfrom p8py import rnd\nxs = [1, 2, 3]\nlow = 0\nlow = -1\n"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 / 3, 2 / 2, -7 // 2, -7.5 // 2, 7.5 % 2", "0.3333 1 -4 -4 1.5"),
        ("0.1 * 10 == 1, 0.1 == 6553 / 256 / 256, -0.1 == -(0.1)", "False True True"),
        ("0.0 * -1, -0.0, -(1.0 - 1), 0 / -5, 4.0 % -2", "0 0 0 0 0"),
        ("7 % -3, 7.5 % -2, divmod(7, -2)", "-2 -0.5 (-4, -1)"),
        ("0x8000, 0xffff, 0b1000000000000001, -32768, -0xffff", "32768 65535 32769 -32768 -65535"),
        ("2 ** 14, (-2) ** 15, (-1) ** 31001, 1.5 ** 2, 2.0 ** -2, 0.5 ** 0", "16384 -32768 -1 2.25 0.25 1"),
        ("round(2.5), round(3.5), round(2.675, 2), round(-1.26, 1), round(2.5, 0), round(7, 9)", "2 4 2.67 -1.3 2 7"),
        ("int(-2.9), int(' -007 '), float('1e2'), float('-.1') == -0.1", "-2 -7 100 True"),
        ("f'{1 / 3:8}|{1.5:<+6}|{-2.0:05}|{1 / 3:.6f}|{2.0}'", "  0.3333|+1.5  |-0002|0.333328|2"),
        ("[1 / 3, (2.0,)], {1: 0.5}, list(map(str, [1 / 3]))", "[0.3333, (2,)] {1: 0.5} ['0.3333']"),
        ("isinstance(1, int), isinstance(1.0, (str, float)), isinstance([], list | None)", "True True True"),
        ("[str][0](1 / 3), (str,)[:][0](1 / 3), [str].copy()[0](1 / 3)", "0.3333 0.3333 0.3333"),
        ("[(f is int, f != int, f in (str, int), int in [f]) for f in [int]]", "[(True, False, True, True)]"),
        ("type(1) is int, type('a') in (int, str)", "True True"),
        ("xs[-1], xs[-len(xs)], xs[-low], xs[low:], xs.pop(-2), {-1: 5}[low]", "3 1 2 [3] 2 5"),
        ("len('🅾️'), len('🅾'), ord('♥'), chr(135), '\\x87' == '♥', ord('¥'), ord('\\xa5')", "1 1 135 ♥ True 26 165"),
        ("'■' < 'a' < '○' < '█' < '♥', ('♥', 1) < ('⬅️', 0), ''.join(sorted('➡️♥a■'))", "True True ■a♥➡️"),
        ("max(f'{1}♥', '1' + '█'), '⬅️x'[0], '⬅️x'[1], f'{\"⬅️\":➡️>3}'", "1♥ ⬅️ x ➡️➡️⬅️"),
        ("'あ'.isalpha(), 'aあ'.upper(), list(map(str.isdigit, '1²'))", "False Aあ [True, False]"),
        ("len('a\\x0bb c'.split()), len('\\x0ca '.strip()), len('a\\rb\\n'.splitlines())", "2 2 1"),
        ("' a  b c '.split(None, 1), 'a\\n\\nb'.splitlines(), ''.split()", "['a', 'b c '] ['a', '', 'b'] []"),
        ("math.hypot(3, -4), math.hypot(300, 400), math.atan2(0, 0), math.cos(0), math.sin(0)", "5 500 0 1 0"),
    ],
)
def test_value(expression, expected):
    assert printed(f"{PRELUDE}print({expression})") == [expected]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("x = 2147483648", "2147483648 is outside"),
        ("x = 40000.5", "40000.5 is outside"),
        ("x = -32768 // (len(xs) - 4)", "is 32768"),
        ("x = -16384 / 0.5", "outside"),
        ("x = 200.0 * 200", "200 * 200 is 40000"),
        ("x = 1 / 0.00001", "ZeroDivisionError"),
        ("x = 3 ** 10000", "3 ** 10000 is outside"),
        ("x = (-2) ** 0.5", "is complex"),
        ("x = abs(-32768)", "abs(-32768)"),
        ("x = round(32767.75)", "outside"),
        ("x = round(1.5, -5)", "outside"),
        ("x = math.ceil(32767.5)", "outside"),
        ("x = math.erf(1)", "a cart has no math.erf"),
        ("x = int('40000')", "outside"),
        ("x = int('1_0')", "cannot read"),
        ("x = float('nan')", "cannot read"),
        ("x = list(map(int, ['99999']))", "outside"),
        ("x = chr(256)", "0 to 255"),
        ("x = 'é'", "no character 'é'"),
        ("n = 20000; n += 0; x = random.randint(-n, n)", "outside"),
        ("x = random.randrange(0)", "empty range"),
        ("x = list(enumerate('abc', 32766))", "outside"),
        ("x = len(range(-20000, 20000, 1000))", "width"),
        ("x = 5 in range(-20000, 20000)", "width"),
        ("x = [0] * 32765; list.append(x, 1)", "list would be 32766"),
        ("x = [[0] * 30000] * 30000 * 30000", "list would be"),
        ("x = 'ab' * 16000 + 'a' * 1000", "string would be 33000"),
        ("x = ('a' * 20000).replace('a', 'bb')", "string would be"),
        ("x = [0] * 32765; x.append(1)", "list would be 32766"),
        ("x = [n for n in dict.fromkeys(range(32767))]", "dict would be 32767"),
        ("x = [0] * 20000; x += x", "list would be"),
        ("x = [0] * 20000; x[:0] = x", "list would be"),
        ("x = [0] * 20000; x = [*x, *x]", "list would be"),
        ("x = [0 for a in range(200) for b in range(200)]", "list would be"),
        ("x = list(range(-20000, 20000))", "list would be"),
        ("x = next(n for n in xs if n > 5)", "StopIteration"),
    ],
)
def test_raises_on_its_line(statement, message):
    error = failure(printed, PRELUDE + statement)
    assert message in error.message
    assert (error.span.line, error.span.text) == (6, statement)


# The dict is full and has a hole, so that CPython packs it when the key is added, and skips 3. A cart does not.
CHANGING_DICT = """
d = {}
for n in range(1, 6): d[n] = n
del d[1]
def swap(key):
    if 5 in d:
        del d[5]
        d[9] = 9
    return key
def keys():
    yield from d
"""


@pytest.mark.parametrize(
    "walk",
    [
        "for key in d: swap(key)",
        "[swap(key) for key in d]",
        "sum(swap(value) for value in d.values())",
        "for _, key in enumerate(d): swap(key)",
        "for _, key in zip(range(9), d.items()): swap(key)",
        "for key in reversed(d): swap(key)",
        "for key in iter(d.keys()): swap(key)",
        "for key in keys(): swap(key)",
        "list(map(swap, d))",
        "list(filter(swap, d))",
        "max(d, key=swap)",
    ],
)
def test_swapping_a_key_during_any_walk_raises(walk):
    assert "keys changed during the loop" in failure(printed, CHANGING_DICT + walk).message


def test_dicts_that_are_not_walked_reach_min_and_max_as_they_are():
    assert printed("print(max({1: 2}, {}, key=len))\ndef min(d, key): return d[key]\nprint(min({1: 2}, key=1))") == [
        "{1: 2}",
        "2",
    ]


@pytest.mark.parametrize(
    ("python", "lua"),
    [
        ("random.random()", "rnd(1)"),
        ("random.randint(-3, 9)", "-3+flr(rnd(13))"),
        ("random.randrange(7)", "flr(rnd(7))"),
        ("random.randrange(20, 3, -4)", "20-4*flr(rnd(5))"),
        ("random.uniform(-1, 2.5)", "-1+rnd(1)*3.5"),
        ("random.choice('abcde')", "rnd{'a','b','c','d','e'}"),
        ("rnd(xs)", "rnd{1,2,3}"),
        ("math.sin(rnd(9))", "-sin(rnd(9)/0x6.487e)"),
        ("math.atan2(-rnd(9), 2)", "(atan2(2,rnd(9))-1)*0x6.487e"),
    ],
)
def test_random_and_math_follow_the_console(python, lua):
    expected = lua_output(f"for i=1,20 do printh({lua}) end")
    assert printed(f"{PRELUDE}for _ in range(20): print({python})") == expected
    assert len(set(expected)) > 2


def test_shuffle_follows_the_console():
    lua = "t={1,2,3,4,5,6} for i=#t,2,-1 do j=flr(rnd(i))+1 t[i],t[j]=t[j],t[i] end foreach(t,printh)"
    assert printed("import random\nt = [1, 2, 3, 4, 5, 6]\nrandom.shuffle(t)\nprint(*t, sep='\\n')") == lua_output(lua)


RAW = st.one_of(st.integers(fixed.MIN, fixed.MAX), st.integers(-(2**22), 2**22), st.sampled_from([fixed.MIN, 65536]))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(RAW, RAW.filter(bool))
def test_an_operator_gives_the_consoles_result_or_raises_because_that_is_wrong(a, b):
    x, y = a / 65536, b / 65536
    for ours, consoles, true in [
        (operators.add, fixed.wrap(a + b), x + y),
        (operators.subtract, fixed.wrap(a - b), x - y),
        (operators.multiply, fixed.mul(a, b), x * y),
        (operators.divide, fixed.div(a, b), x / y),
        (operators.floor_divide, fixed.floordiv(a, b), x / y),
    ]:
        try:
            result = ours(x, y)
        except OverflowError:
            assert abs(true) >= 32768
        else:
            assert result * 65536 == consoles
            assert result != 0 or math.copysign(1, result) == 1


@pytest.mark.parametrize("name", ["sprite", "sound", "song"])
def test_a_function_with_an_assets_name_gets_the_consoles_strings(name):
    source = f"def {name}(*texts): print(texts[0][1], *map(ord, texts[0]))\n{name}('🅾️x¥\\xa5')"
    assert printed(source) == ["x 142 120 26 165"]


def test_patterns_hold_the_consoles_literals():
    assert printed("""
        for value in [0.1, -0.1, 0x8000, "\\x8e", 3]:
            match value:
                case 0.1 | -0.1 | 0x8000 | "🅾️":
                    print("hit")
                case int(n):
                    print(n)
    """) == ["hit"] * 4 + ["3"]


def test_annotations_and_aliases_keep_the_real_types():
    assert printed("""
        from dataclasses import dataclass, field
        from enum import Enum
        Row = list[int | None]
        Count = int
        class Suit(str, Enum):
            HEART = "♥"
        @dataclass
        class Hand:
            size: Count | None
            weight: float = 1 / 3
            cards: "Row" = field(default_factory=list)
        print(Hand(1), Suit.HEART.value, Hand.__annotations__["weight"] is type(0.5), isinstance(2, Count))
    """) == ["Hand(size=1, weight=0.3333, cards=[]) ♥ True True"]


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("def h(): return hash(3)\nprint(h())\ndef hash(x): return 9", 1),
        ("def total(): return sum([1, 2])\nsum = total()", 1),
        ("if len('') > 0:\n    def hex(n): return '?'\nprint(hex(1))", 3),
        ("class Purse:\n    def __init__(self): self.most = max(1, 2)\nPurse()\nmax = lambda a, b: 0", 2),
        ("def h(): return bool(abs)\nprint(h())\nabs = 0", 1),
        ("h = lambda: bool(abs)\nprint(h())\nabs = abs(0)", 1),
        ("if len('') > 0:\n    abs = 0\nprint(bool(abs))", 3),
        ("for n in range(2):\n    print(bool(id))\n    id = 0", 2),
        ("def reset():\n    global max\n    max = 0\nprint(bool(max))\nreset()", 4),
        ("import math\ndef h(): return bool(map)\nh()\nfrom p8py import map", 2),
    ],
)
def test_a_builtin_does_not_stand_in_for_a_variable_that_has_no_value_yet(source, line):
    error = failure(printed, source)
    assert "is still Python's own here" in error.message
    assert error.span.line == line


def test_a_variable_may_have_a_builtins_name():
    assert printed("""
        def total(scores: list[int], id=0): return sum + len(scores) + id
        class Limits:
            min = 1
            low = min
        if Limits.low:
            sum = sum([1, 2])
        class range:
            TOP = 3
        match sum:
            case range.TOP if sum: print(total([4]))
        match range():
            case range(): print(Limits.low)
        list = id = min = 0
    """) == ["4", "1"]
