"""Tests for the errors that Python's own operations raise. Each is made only where a handler is waiting for it.

The native run lets a handler catch exactly these, with these words: see `runners/native/handlers.py`.
"""

from __future__ import annotations

from collections.abc import Callable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..checker import Checker
from . import exceptions, layouts, operands, sequences, tables, text

_BY_ZERO = {
    "truediv": "division by zero",
    "floordiv": "integer division or modulo by zero",
    "mod": "integer modulo by zero",
}


def is_caught(c: Checker, kind: type[BaseException]) -> bool:
    return bool(c.caught) and c.catches(c.statics.exception(kind))


def fail_if(c: Checker, test: Expr, kind: type[BaseException], *message: str | Expr) -> None:
    """A value in the message is shown as `repr` shows it."""

    def piece(part: str | Expr) -> Expr:
        return b.string(part) if isinstance(part, str) else text.repr_piece(c, exceptions.fixed_text(part))

    _fail_if(c, test, kind, (lambda: b.concatenate([*map(piece, message)])) if message else None)


def _fail_if(c: Checker, test: Expr, kind: type[BaseException], message: Callable[[], Expr] | None) -> None:
    if (certain := ir.known(test)) and not certain.value:
        return c.evaluate(test)
    with c.when(test):
        exceptions.fail(c, kind, message)


def missing_key(c: Checker, test: Expr, key: Expr) -> None:
    _fail_if(c, test, KeyError, lambda: key)


def keyed(c: Checker, table: Expr, key: Expr, is_read: bool = False) -> tuple[Expr, Expr]:
    """The dict or set, and a key that it has."""
    if is_caught(c, KeyError) and not (is_read and layouts.fills_gaps(c, table)):
        table, key = c.temp_if_volatile(table), sequences.held(c, key)
        missing_key(c, b.negation(tables.contains(c, key, table)), key)
    return table, key


def filled(c: Checker, source: Expr, kind: type[LookupError], message: str) -> Expr:
    """The container, which has an item."""
    if is_caught(c, kind):
        source = c.temp_if_volatile(source)
        _fail_if(c, b.negation(c.truth(source)), kind, lambda: b.string(message))
    return source


def found(c: Checker, result: Expr, *message: str | Expr) -> Expr:
    """The result of a search or a conversion, which gives None where Python raises a ValueError."""
    result = c.temp(result, "found")
    fail_if(c, b.is_none(result), ValueError, *message)
    return b.present(result)


def indexed(c: Checker, sequence: Expr, index: Expr, message: str = "{} index out of range") -> tuple[Expr, Expr]:
    """The sequence, and an index that it has."""
    if not is_caught(c, IndexError):
        return sequence, index
    sequence, index = c.temp_if_volatile(sequence), c.temp_if_volatile(operands.whole(index, "an index"))
    items = sequence.type.tuple_items
    size = b.op(t.INT, "len", sequence) if items is None else b.integer(len(items))
    if (number := ir.whole_constant(index)) is not None:
        test: Expr = b.test("le", size, b.integer(max(number, ~number)))
    else:
        before_start = [] if b.is_natural(index) else [b.test("lt", index, b.op(t.INT, "neg", size))]
        test = b.any_of([b.test("ge", index, size), *before_start])
    kind = {"str": "string", "NamedTuple": "tuple"}.get(sequence.type.kind, sequence.type.kind)
    message = "{} index out of range" if kind == "deque" and "pop" not in message else message
    fail_if(c, test, IndexError, message.format("range object" if kind == "range" else kind))
    return sequence, index


def divided(c: Checker, name: str, left: Expr, right: Expr) -> tuple[Expr, Expr]:
    """The operands of an operator on numbers, once it is sure not to divide by zero."""
    is_fixed = isinstance(right, ir.Const) and (right.value if name != "pow" else b.is_natural(right))
    if (name not in _BY_ZERO and name != "pow") or is_fixed or not is_caught(c, ZeroDivisionError):
        return left, right
    left, right = c.temp_if_volatile(left), c.temp_if_volatile(right)
    if name == "pow":
        test = b.all_of([b.negation(c.truth(left)), b.test("lt", operands.number(right), b.integer(0))])
        fail_if(c, test, ZeroDivisionError, "0.0 cannot be raised to a negative power")
    else:
        fail_if(c, b.negation(c.truth(right)), ZeroDivisionError, _BY_ZERO[name])
    return left, right
