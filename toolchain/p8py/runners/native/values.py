"""Keeps values to those that the console can hold. A float is always a whole number of 65536ths, and never -0.0."""

from collections import deque
from typing import Any

from p8py.runners.native.errors import LONGEST, out_of_range, too_long
from p8py.runners.native.text import adopt

__tracebackhide__ = True

SEQUENCES = (list, str, tuple, deque)


def cut(value: float) -> float:
    """A float as the console holds it, cut toward zero."""
    if not -32768 <= value < 32768:
        raise out_of_range(f"{value:.10g}")
    return int(value * 65536) / 65536


def admit(value: Any) -> Any:
    """A value that may have come from a test, as the game would hold it."""
    return cut(value) if type(value) is float else adopt(value) if type(value) is str else value


def in_range(value: Any, working: str = "") -> Any:
    if -32768 <= value < 32768:
        return value
    raise out_of_range(working, value) if working else out_of_range(f"{value:.10g}")


def sized(value: Any) -> Any:
    if isinstance(value, SEQUENCES):
        if len(value) > LONGEST:
            raise too_long(value, len(value))
        if type(value) is str:
            return adopt(value)
    return value
