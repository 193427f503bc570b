"""PICO-8's arithmetic on raw numbers, for the operands that leave no doubt about the result."""

import operator
from collections.abc import Callable, Sequence

from p8py.hardware import fixed
from p8py.hardware.fixed import MAX, ONE

WRAPPING: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": fixed.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^^": operator.xor,
}
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_DIVISIONS: dict[str, Callable[[int, int], int]] = {"/": fixed.div, "\\": fixed.floordiv, "%": fixed.mod}
_FUNCTIONS: dict[tuple[str, int], Callable[..., int]] = {
    ("flr", 1): lambda raw: raw & -ONE,
    ("ceil", 1): lambda raw: -(-raw & -ONE),
    ("abs", 1): lambda raw: min(abs(raw), MAX),
    ("sgn", 1): lambda raw: -ONE if raw < 0 else ONE,
    ("sqrt", 1): fixed.sqrt,
    ("min", 1): lambda raw: min(raw, 0),
    ("max", 1): lambda raw: max(raw, 0),
    ("min", 2): min,
    ("max", 2): max,
    ("mid", 3): lambda *raws: sorted(raws)[1],
}


def apply_operator(op: str, left: int, right: int) -> int | None:
    if op in WRAPPING:
        return fixed.wrap(WRAPPING[op](left, right))
    if op in _DIVISIONS and right > 0:
        return _DIVISIONS[op](left, right)
    if op in ("<<", ">>", ">>>") and right in range(0, 32 * ONE, ONE):
        left = left & 0xFFFFFFFF if op == ">>>" else left
        return fixed.wrap(left << right // ONE if op == "<<" else left >> right // ONE)
    return None


def apply_function(name: str, raws: Sequence[int]) -> int | None:
    compute = _FUNCTIONS.get((name, len(raws)))
    return fixed.wrap(compute(*raws)) if compute else None
