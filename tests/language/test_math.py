"""`math` against CPython's, within the errors that the manual states, and `random` against its distributions."""

import math
from collections import Counter
from statistics import NormalDist

import pytest

from tests.language.support import agreed_output


def steps(low, high, count=60):
    return [int((low + (high - low) * n / count) * 65536) / 65536 for n in range(count + 1)]


POSITIVE = [*steps(1 / 65536, 1), *steps(1, 40), *steps(40, 32767)]
ERRORS = [  # an expression, the values of x, and the error allowed for a result
    ("math.sqrt(x)", POSITIVE, lambda y: 0.00002),
    ("math.radians(x)", steps(-720, 720), lambda y: 0.00002),
    ("math.sin(x)", steps(-20, 20), lambda y: 0.0004),
    ("math.cos(x)", steps(-20, 20), lambda y: 0.0004),
    ("math.tan(x)", steps(-1.55, 4.6), lambda y: 0.0004 * (1 + y * y)),
    ("math.atan(x)", [*steps(-3, 3), *steps(-900, 900)], lambda y: 0.001),
    ("math.atan2(x, -1.5)", steps(-9, 8), lambda y: 0.001),
    ("math.asin(x)", steps(-0.99, 0.99), lambda y: 0.001),
    ("math.acos(x)", steps(-0.99, 0.99), lambda y: 0.001),
    ("math.acos(x)", [*steps(-1, -0.99), *steps(0.99, 1)], lambda y: 0.003),
    ("math.degrees(x)", steps(-100, 100), lambda y: 0.004),
    ("math.hypot(x, x / 2)", [*steps(0, 0.1), *steps(0, 300), *steps(300, 29000)], lambda y: 0.004 + y * 0.00003),
    ("math.dist((x, 1, 2), (0, 3, -4))", steps(-500, 500), lambda y: 0.004 + y * 0.00003),
    ("math.log(x)", POSITIVE, lambda y: 0.0002),
    ("math.log2(x)", POSITIVE, lambda y: 0.0002),
    ("math.log10(x)", POSITIVE, lambda y: 0.0002),
    ("math.log(x, 500)", POSITIVE, lambda y: 0.0002),
    ("math.exp(x)", steps(-20, 10.3), lambda y: 0.0002 + y * 0.0003),
    ("2 ** x", steps(-20, 14.9), lambda y: 0.0002 + y * 0.0003),
    ("math.pow(x, 1.375)", steps(0.5, 1900), lambda y: 0.0002 + y * 0.0003),
    ("0.5 ** x", steps(-14.9, 20), lambda y: 0.0002 + y * 0.0003),
    ("x ** -0.8125", steps(0.5, 900), lambda y: 0.0002 + y * 0.0003),
]


@pytest.mark.parametrize(("expression", "values", "allowed"), ERRORS, ids=[case[0] for case in ERRORS])
def test_error_is_within_what_the_manual_states(expression, values, allowed):
    lines = agreed_output(f"import math\nfor x in {values}:\n    print(f'{{{expression}:.7f}}')")
    for x, line in zip(values, lines, strict=True):
        exact = eval(expression, {"math": math, "x": x})
        assert abs(float(line) - exact) <= allowed(exact), x


def test_whole_degrees_come_back_whole():
    text = "from math import *\nprint([d for d in range(-720, 721) if degrees(radians(d)) != d], degrees(pi))"
    assert agreed_output(text) == ["[] 180"]


def draws(expression, count=1500):
    return agreed_output(f"import random\nrandom.seed(1)\nfor _ in range({count}):\n    print({expression})")


@pytest.mark.parametrize(
    ("expression", "shares"),
    [
        ("random.choices('abc')[0]", {"a": 1 / 3, "b": 1 / 3, "c": 1 / 3}),
        ("random.choices('abc', [3, 0, 1], k=2)[1]", {"a": 0.75, "c": 0.25}),
        ("random.choices([None, 5], weights=(0.1, 0.4))[0]", {"None": 0.2, "5": 0.8}),
        ("random.choices('abc', cum_weights=[1, 1, 5])[0]", {"a": 0.2, "c": 0.8}),
        ("''.join(random.sample('abc', 2))", dict.fromkeys(["ab", "ac", "ba", "bc", "ca", "cb"], 1 / 6)),
        ("min(int(random.expovariate(2)), 1)", {"0": 0.865, "1": 0.135}),
        ("random.getrandbits(2)", dict.fromkeys("0123", 0.25)),
        ("int(random.triangular(0, 4, 1))", {"0": 0.25, "1": 5 / 12, "2": 0.25, "3": 1 / 12}),
    ],
)
def test_choices_have_pythons_odds(expression, shares):
    counts = Counter(lines := draws(expression))
    assert {value: count / len(lines) for value, count in counts.items()} == pytest.approx(shares, abs=0.04)


@pytest.mark.parametrize("name", ["gauss", "normalvariate"])
def test_bell_curve(name):
    values = [*map(float, draws(f"random.{name}(10, 2)"))]
    for bound in (6, 8, 10, 12, 14):
        assert sum(value < bound for value in values) / len(values) == pytest.approx(
            NormalDist(10, 2).cdf(bound), abs=0.04
        )


def test_random_object_gives_what_the_module_does_and_leaves_it_alone():
    calls = """R.random(), R.randint(1, 9), R.randrange(5), R.randrange(2, 20, 3), R.uniform(1, 2), R.choice("abc"),
        R.gauss(0, 1), R.sample(range(9), 2), R.choices([1, 2], [1, 3], k=2), R.shuffle(deck := [1, 2, 3, 4]), deck"""
    own, shared = (f"print({calls.replace('R.', name)})\n" for name in ("own.", "random."))
    start = "import random\nrandom.seed(7)\nown = random.Random(7)\n"
    first, second, third = agreed_output(f"{start}{own}{shared}own.seed(7)\nrandom.Random().random()\n{own}")
    assert first == second == third
