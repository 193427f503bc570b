"""Intervals with whole ends, and what each operation makes of them. A fraction widens an end outwards."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from p8py.hardware import fixed
from p8py.hardware.console_functions import console_function


class Interval(NamedTuple):
    low: int
    high: int

    @property
    def is_empty(self) -> bool:
        return self.low > self.high

    @property
    def size(self) -> int:
        """The greatest magnitude."""
        return max(-self.low, self.high)

    def is_within(self, other: Interval) -> bool:
        return other.low <= self.low and self.high <= other.high


ANY = Interval(fixed.MIN, fixed.MAX)
EMPTY = Interval(ANY.high, ANY.low)  # no number gets here
NATURAL = Interval(0, ANY.high)
INT = Interval(-32768, 32767)
FLOAT = Interval(-32768, 32768)
COUNT = Interval(0, 32767)
BIT = Interval(0, 1)


def around(*values: float) -> Interval:
    return Interval(math.floor(min(values)), math.ceil(max(values)))


def join(a: Interval, b: Interval) -> Interval:
    return Interval(min(a.low, b.low), max(a.high, b.high))


def meet(a: Interval, b: Interval) -> Interval:
    both = Interval(max(a.low, b.low), min(a.high, b.high))
    return EMPTY if both.is_empty else both


def widen(old: Interval, new: Interval) -> Interval:
    """Jumps ahead of an end that keeps moving. It stops at 0 and -1, where the sign is at stake."""
    low = old.low if new.low >= old.low else 0 if new.low >= 0 else -1 if new.low == -1 else ANY.low
    return Interval(low, old.high if new.high <= old.high else ANY.high)


def _corners(operation: Callable[[int, int], float]) -> Callable[[Interval, Interval], Interval]:
    return lambda a, b: around(*(operation(x, y) for x in a for y in b))


def _quotient(a: Interval, b: Interval) -> Interval:
    if b.low > 0 or b.high < 0:
        return _corners(operator.truediv)(a, b)
    return NATURAL if a.low >= 0 and b.low == 0 else ANY


def _remainder(a: Interval, b: Interval) -> Interval:
    return Interval(min(b.low, 0), max(b.high, 0))


def _and(a: Interval, b: Interval) -> Interval:
    return reduce(meet, [Interval(0, side.high) for side in (a, b) if side.low >= 0], ANY)


def _or(a: Interval, b: Interval) -> Interval:
    return Interval(0, (1 << max(a.high, b.high).bit_length()) - 1) if min(a.low, b.low) >= 0 else ANY


def _rounded(a: Interval) -> Interval:
    return a


def _middle(*given: Interval) -> Interval:
    return Interval(*(sorted(ends)[len(given) // 2] for ends in zip(*given))) if len(given) == 3 else ANY


def _power(base: Interval, exponent: Interval) -> Interval:
    return NATURAL if base.low >= 0 else ANY


# By the name of an operation or an API function. No operand is empty.
RULES: dict[str, Callable[..., Interval]] = {
    "add": lambda a, b: Interval(a.low + b.low, a.high + b.high),
    "sub": lambda a, b: Interval(a.low - b.high, a.high - b.low),
    "mul": _corners(operator.mul),
    "square": lambda a: Interval(0, a.size**2),
    "truediv": _quotient,
    "floordiv": _quotient,
    "mod": lambda a, b: Interval(0, b.size),
    "signed_mod": _remainder,
    "neg": lambda a: Interval(-a.high, -a.low),
    "abs": lambda a: Interval(max(a.low, -a.high, 0), a.size),
    "min": lambda a, b: Interval(min(a.low, b.low), min(a.high, b.high)),
    "max": lambda a, b: Interval(max(a.low, b.low), max(a.high, b.high)),
    "mid": _middle,
    "and": _and,
    "or": _or,
    "xor": _or,
    "lshift": _corners(lambda x, y: x << max(0, min(y, 32))),
    "counter": lambda a: meet(a, NATURAL),
    "rnd": lambda limit=BIT: Interval(0, limit.high) if limit.low >= 0 else ANY,
    **dict.fromkeys(["floor", "flr", "ceil", "round", "truncate", "narrowed", "long_text"], _rounded),
    **dict.fromkeys(["long_times", "long_scaled"], _corners(operator.mul)),
    **dict.fromkeys(["long_divided", "long_quotient"], _quotient),
    **dict.fromkeys(["pow", "power", "fractional_power", "long_power"], _power),
    **dict.fromkeys(["rshift", "shift_bits"], lambda a, b: Interval(min(a.low, 0), max(a.high, 0))),
}

_RESULTS: dict[str, Interval] = {
    **dict.fromkeys(["len", "clamp_bound"], Interval(0, fixed.LONGEST)),
    **dict.fromkeys(["size", "str_count", "long_sqrt"], COUNT),
    **dict.fromkeys(["str_find", "str_rfind"], Interval(-1, fixed.LONGEST)),
}


def result_of(name: str) -> Interval | None:
    """For an operation whose bounds do not depend on its operands."""
    bounds = console_function(name).bounds
    return Interval(*bounds) if bounds else _RESULTS.get(name)


def _unequal(a: Interval, b: Interval) -> Interval:
    return meet(a, Interval(a.low + (a.low == b.low), a.high - (a.high == b.low))) if b.low == b.high else a


# What is left of `a` where `a op b` holds. Those that step by one are for whole numbers only.
GUARDS: dict[str, Callable[[Interval, Interval], Interval]] = {
    "le": lambda a, b: meet(a, Interval(ANY.low, b.high)),
    "ge": lambda a, b: meet(a, Interval(b.low, ANY.high)),
    "lt": lambda a, b: meet(a, Interval(ANY.low, b.high - 1)),
    "gt": lambda a, b: meet(a, Interval(b.low + 1, ANY.high)),
    "eq": meet,
    "ne": _unequal,
}


def counted(first: Interval, last: Interval, step: Interval = BIT) -> Interval:
    """The values of a numeric `for`."""
    rising, falling = Interval(first.low, last.high), Interval(last.low, first.high)
    return rising if step.low >= 0 else falling if step.high <= 0 else join(first, last)
