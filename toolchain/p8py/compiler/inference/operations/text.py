"""Turning values into text."""

from __future__ import annotations

from ...ir import build as b
from ...ir.nodes import Expr
from ...refusal import Refusal
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..proofs import provenance
from . import hierarchy


def of(c: Checker, value: Expr) -> Expr:
    return b.concatenate([piece(c, value)])


@expression
def piece(c: Checker, value: Expr) -> Expr:
    """The value as `str` shows it, except that a number stays a number: Lua joins and prints those by itself."""
    _refuse_other_text(c, value, is_repr=False)
    return behaviour(c, value.type).text(value)


@expression
def repr_piece(c: Checker, value: Expr) -> Expr:
    """Likewise as `repr` shows it, which is also how it is printed inside a list, tuple, dict or dataclass."""
    _refuse_other_text(c, value, is_repr=True)
    return behaviour(c, value.type).repr(value)


def _refuse_other_text(c: Checker, value: Expr, is_repr: bool) -> None:
    for cls in hierarchy.widened_to(c, value.type):
        if is_repr or not cls.is_enum or cls.lookup("__str__"):
            hint = "store the member's `.value` in its place" if cls.is_enum else "print its items instead"
            refuse_if_widened(c, value, f"this {value.type.kind} may be a `{cls.name}`, which prints differently", hint)


def refuse_if_widened(c: Checker, value: Expr, message: str, hint: str) -> None:
    """For text that would differ if the value had started as an enum member or a named tuple."""
    c.require(lambda: provenance.was_never_widened(value), Refusal(message, hint))


def wrapped(name: str, *pieces: Expr) -> Expr:
    return b.concatenate([b.string(f"{name}("), *pieces, b.string(")")])
