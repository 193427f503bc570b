"""For any text the compiler gives a cart or a diagnostic, and it accepts nothing that CPython rejects."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz import oracle, texts
from tests.fuzz.test_agreement import QUICK


@settings(QUICK, max_examples=150)
@given(st.text() | st.text("ab=()[]{}:,.'\"#\\ \n\t\f01+-*fdeilrs"))
def test_any_text(text):
    assert texts.is_compiled(text) <= texts.cpython_accepts(text)


def test_damaged_programs():
    assert {texts.is_compiled(texts.damaged(Random(seed))) for seed in range(150)} == {True, False}


def test_programs_with_wrong_types_are_refused_or_still_agree():
    verdicts = set()
    for seed in range(120):
        text = texts.swapped_expressions(Random(seed))
        verdicts.add(oracle.verdict(text) if texts.is_compiled(text) else oracle.REFUSED)
    assert {oracle.AGREES, oracle.REFUSED} <= verdicts <= set(oracle.FINE)


@pytest.mark.parametrize("name", ["bisect", "colorsys", "fractions", "heapq", "shlex", "textwrap"])
def test_standard_library(name):
    (path,) = (path for path in texts.LIBRARY if path.stem == name)
    assert not texts.is_compiled(texts.called_library(path, Random(0)))
