"""The `StopIteration` of an iterator that has run out. Its `value` is kept only if the game reads one."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ..checker import Checker
from . import exceptions, failures, hierarchy, sequences

FROM_DEF = "from def"  # a trait of what a generator function yields
CLOSED = "closed"  # another, if something may `close` it


def _is_read(c: Checker) -> bool:
    return c.read(c.program.returned.cell) is not t.NEVER


def ask_for_value(c: Checker) -> None:
    c.put(c.program.returned.cell, t.NONE)


@contextmanager
def generator_body(c: Checker, outcomes: list[Binding]) -> Iterator[None]:
    """Gives out the result last, as a `finally` or a `with` may run other generators to their end."""
    may_clean_up = any(isinstance(node, ast.Try | ast.With) for node in ast.walk(c.instance.scope.node))
    if not (_is_read(c) or (outcomes and may_clean_up)):
        yield
        return
    result = Binding("result", c.instance.sites.setdefault("returns", Cell()), c.instance)
    c.emit(ir.Let(result, c.store(result.cell, b.none()) if _is_read(c) else None))
    with c.labelled() as label:
        c.ending = label, result
        yield
    for outcome in [c.program.returned] * _is_read(c) + outcomes:
        c.assign_to(outcome, ir.Load(c.read(result.cell), result))


def step(c: Checker, iterator: Expr, afterwards: Sequence[ir.Stmt] = ()) -> Expr:
    """The next item, boxed. Under a handler it raises if there is none."""
    c.forget_volatile()
    type_, is_caught = iterator.type, failures.is_caught(c, StopIteration)
    if is_caught and _is_read(c):
        if not all(FROM_DEF in cell.root.traits for cell in getattr(type_, "yielders", ())):
            refuse_other(c)
        iterator = c.temp(iterator, "iterator")
        c.assign_to(c.program.returned, b.none())  # a generator that ended earlier has none
    raw: Expr = b.effect(t.OPAQUE, "next", iterator)
    raw = c.temp(raw, "item") if is_caught or afterwards else raw
    c.out += afterwards
    if is_caught:
        with c.when(b.is_missing(raw, sequences.item_type(c, type_))):
            made = exceptions.own_error(c, cls := c.statics.exception(StopIteration), None)
            if made and "value" in made.names:
                made.values[made.names.index("value")] = hierarchy.as_field(c, cls, "value", c.load(c.program.returned))
            c.emit(ir.Raise(cls, made))
    return raw


def close(c: Checker, generator: Expr) -> None:
    """Runs it once more, with a flag that makes it return from the `yield` that it is at."""
    for cell in sorted(getattr(generator.type, "yielders", ()), key=lambda each: each.serial):
        if FROM_DEF not in cell.root.traits:
            raise Refusal("only a generator made with `def` can be closed", "drop it, as in `script = None`")
        cell.add_trait(CLOSED)
    generator = c.temp(generator, "generator")
    set_closing(c, True)
    c.evaluate(b.effect(t.OPAQUE, "next", generator))
    c.forget_volatile()
    set_closing(c, False)  # one that has ended does not take it


def set_closing(c: Checker, is_on: bool) -> None:
    value = b.integer(1) if is_on else b.none()  # it starts as nil
    c.assign_to(c.program.closing, value)


def refuse_other(c: Checker) -> None:
    """`map` and its like pass on the value of a generator inside them."""
    if _is_read(c):
        message = "the game reads `StopIteration.value`, so this has to be a generator made with `def`"
        raise Refusal(message, "give `next` a default here, as in `next(items, None)`")
