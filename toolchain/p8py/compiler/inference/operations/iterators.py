"""Turns an iterable into an iterator that exists at run time."""

from __future__ import annotations

import ast

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ..checker import Checker, expression
from ..references import Iteration, Lazy, LoopRequirements


@expression
def iterator(c: Checker, source: Lazy | Iteration, purpose: object = None) -> Expr:
    if source.node in c.module.consumers:
        raise Refusal("this generator expression may be kept for later", "use a list comprehension")
    if source.node and purpose is None:
        c.instance.operations.append(ir.Site(c.module, source.node, "nested"))
    walk, cell = c.iterate(source, now=False), c.site(("iterator", purpose))
    with c.closure([]) as closure:
        walk.each(lambda item, _: c.evaluate(yield_item(c, cell, item)), LoopRequirements())
    return b.op(t.Iterator(c.read(cell), yielders=frozenset([cell])), "generator", closure)


def glance(c: Checker, node: ast.expr) -> Expr:
    """A value of which only the type is asked. An inlined function's iterable is left for its one loop."""
    found = c.refer(node)
    return ir.Const(t.Iterator(t.NEVER), None) if isinstance(found, Iteration) else c.materialise(found)


def over(c: Checker, value: Expr, purpose: object) -> Expr:
    """`iter(value)`"""
    if value.type.kind == "iterator":
        return value
    return iterator(c, Lazy(lambda now: c.iterate(value, now)), purpose)


def yield_item(c: Checker, cell: Cell, value: Expr, passes_on: bool = False) -> Expr:
    """Gives what `send` sent, unless it `passes_on` that to the generator that it is relaying."""
    stored = c.store(cell, value, boxed=True)
    c.forget_volatile()
    step, sent = b.effect(t.NONE, "yield_item", stored), c.program.sent
    if passes_on or c.read(sent.cell) is t.NEVER:
        return step
    with c.block() as body:
        c.evaluate(step)
        received = c.temp(ir.Load(sent.cell.type, sent), "sent")
        set_sent(c, b.none())
    return ir.Sequence(received.type, body, received)


def set_sent(c: Checker, value: Expr) -> None:
    c.assign_to(c.program.sent, value)
