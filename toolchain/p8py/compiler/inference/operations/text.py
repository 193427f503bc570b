"""Strings: turning values into text, joining, repeating and slicing."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..proofs import provenance
from . import sequences


def of(c: Checker, value: Expr) -> Expr:
    return b.concatenate([piece(c, value)])


@expression
def piece(c: Checker, value: Expr) -> Expr:
    """The value as str() shows it, except that a number stays a number: Lua joins and prints those by itself."""
    return behaviour(c, value.type).text(value)


def refuse_if_widened(c: Checker, value: Expr, message: str, hint: str) -> None:
    """For text that would differ if the value had started as an enum member or a named tuple."""
    c.require(lambda: provenance.was_never_widened(value), Refusal(message, hint))


def repeat(value: Expr, count: Expr) -> Expr:
    times = ir.whole_constant(count)
    if isinstance(value, ir.Const) and times is not None and len(str(value.value)) * times <= 256:
        return b.string(str(value.value) * times)
    return b.op(t.STR, "str_repeat", value, count)


@expression
def slice_of(c: Checker, value: Expr, start: Expr | None, stop: Expr | None, step: Expr | None) -> Expr:
    if step or not (sequences.is_plain_bound(start) and sequences.is_plain_bound(stop)):
        return b.op(t.STR, "str_slice", value, *sequences.optional(start, stop, step or b.integer(1)))
    if not all(bound is None or isinstance(bound, ir.Const) or b.is_natural(bound) for bound in (start, stop)):
        value, start, stop = (
            c.temp_if_volatile(value),
            start and c.temp_if_volatile(start),
            stop and c.temp_if_volatile(stop),
        )

    def position(bound: Expr, if_negative: int, otherwise: int) -> Expr:
        if (ir.whole_constant(bound) or 0) < 0:
            return b.plus(bound, if_negative)  # sub() counts from the end too
        return b.plus(bound if b.is_natural(bound) else sequences.clamp(bound, b.op(t.INT, "len", value)), otherwise)

    start = start or b.integer(0)
    first = sequences.position_after(start) if b.is_natural(start) else position(start, 0, 1)
    return b.op(t.STR, "substring", value, first, *([position(stop, -1, 0)] if stop else []))
