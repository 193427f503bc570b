from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from p8py.compiler.lowering.primitives import OPERATORS
from tests.fuzz import control, definitions, edits, layouts, mixed, numbers, oracle, unwinding
from tests.fuzz.programs import program

QUICK = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def test_random_programs_print_the_same_natively_and_as_carts():
    seen = Counter()

    @settings(QUICK, max_examples=30, phases=[Phase.generate])
    @given(st.randoms(use_true_random=True))
    def check(random):
        text = program(random)
        seen[found := oracle.verdict(text)] += 1
        assert found in oracle.FINE, oracle.shrink(text, lambda smaller: oracle.verdict(smaller) == found)

    check()
    assert seen[oracle.AGREES] >= 0.85 * seen.total(), "too few programs get as far as being compared"


def test_a_miscompile_is_noticed_and_cut_down(monkeypatch):
    monkeypatch.setitem(OPERATORS, "sub", "+")
    text = "print('a')\nfor n in [5]:\n    print(n * 2)\n    print(n - 1)\n"
    found = oracle.verdict(text)
    assert found not in oracle.FINE
    smallest = oracle.shrink(text, lambda smaller: oracle.verdict(smaller) == found)
    assert smallest == "for n in [5]:\n    print(n - 1)"


def test_edited_programs_still_agree():
    seen = {oracle.verdict(edits.program(Random(seed))) for seed in range(6)}
    assert {oracle.AGREES} <= seen <= set(oracle.FINE)


@pytest.mark.parametrize("write", [control.program, unwinding.program])
def test_random_programs_catch_the_same_errors_natively_and_as_carts(write):
    seen = Counter(oracle.verdict(write(Random(seed))) for seed in range(12))
    assert set(seen) <= set(oracle.FINE)
    assert seen[oracle.AGREES] >= 6, "too few programs get as far as being compared"


def test_random_programs_of_mixed_types_agree():
    seen = Counter(oracle.verdict(mixed.program(Random(seed))) for seed in range(10))
    assert set(seen) <= set(oracle.FINE)
    assert seen[oracle.AGREES] >= 6, "too few programs get as far as being compared"


@pytest.mark.parametrize("write", [numbers.signs_program, numbers.wide_program, layouts.program])
def test_random_programs_about_numbers_and_layouts_print_the_same_natively_and_as_carts(write):
    seen = Counter(oracle.verdict(write(Random(seed))) for seed in range(12))
    assert set(seen) <= set(oracle.FINE)
    assert seen[oracle.AGREES] >= 6, "too few programs get as far as being compared"


def test_random_mixins_and_calls_do_the_same_natively_and_as_carts():
    assert {oracle.verdict(definitions.program(Random(seed))) for seed in range(30, 42)} == {oracle.AGREES}
