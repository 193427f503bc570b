"""Emits the loops that iteration is built from."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...ir.nodes import Expr
from ...types import model as t
from ..checker import Checker
from . import sequences


def loop(
    c: Checker,
    kind: Literal["count", "items", "keys", "characters", "iterator"],
    bindings: list[Binding],
    args: list[Expr],
    body: Callable[[], None],
) -> None:
    c.forget_volatile()
    before = c.facts
    c.walks += 1
    with c.perhaps() as statements:
        body()
    c.walks -= 1
    c.emit(ir.For(kind, bindings, args, statements))
    c.facts = before


def each_item(c: Checker, sequence: Expr, body: Callable[[Expr, Expr], None]) -> None:
    """The body is given each item, and its position from 1."""
    position, item = c.temporary("position", t.INT), c.temporary("item", sequences.item_type(c, sequence.type))
    position.is_natural = True
    item.cell.sources = [sequences.at(c, sequence, c.load(position))]
    loop(c, "items", [position, item], [sequence], lambda: body(b.unboxed(c.load(item)), c.load(position)))


def consecutive(values: list[ir.Scalar]) -> int | None:
    """The first of the values, if they count up by one."""
    first = values[0] if values else None
    is_counting = all(type(value) is int for value in values) and isinstance(first, int)
    return first if is_counting and isinstance(first, int) and values == [*range(first, first + len(values))] else None
