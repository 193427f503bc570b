"""Builtins that make one iterable out of others. They are fused into the loop that consumes them."""

from __future__ import annotations

from collections.abc import Callable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import (
    closures,
    hierarchy,
    items,
    iterators,
    lists,
    loops,
    methods,
    operands,
    sequences,
    stopping,
    wide,
)
from ..proofs import purity
from ..references import Arguments, Body, Iteration, Lazy, LoopRequirements, Range, Spread, Value
from .table import rule


@rule("range", takes_unions=True)
def range_(c: Checker, first: Expr, stop: Expr | None = None, step: Expr | None = None, /) -> Value:
    bounds = [b.integer(0), first] if stop is None else [first, stop]
    if any(map(wide.is_literal, bounds)) and c.node in c.module.only_walked:
        return _wide_range(c, [wide.widened(wide.whole(bound, "a range's bound")) for bound in bounds], step)
    return Range(*(operands.whole(bound, "a range's bound") for bound in [*bounds, step or b.integer(1)]))


def _wide_range(c: Checker, bounds: list[Expr], step: Expr | None) -> Value:
    stride = ir.whole_constant(step) if step else 1
    if not stride:
        raise Refusal("a range beyond 32767 needs a constant step", "write a `while` loop")

    def open_(now: bool) -> Iteration:
        first, stop = (c.temp(bound, "bound") for bound in bounds)
        last = b.op(t.LONG, "sub", stop, ir.Const(t.LONG, 1 if stride > 0 else -1))
        counter, args = c.temporary("i", t.LONG), [first, last, ir.Const(t.LONG, stride)]
        return Iteration(lambda body, _: loops.loop(c, "count", [counter], args, lambda: body(c.load(counter), None)))

    return Lazy(open_)


@rule("iter", is_lazy=True)
def iter_(c: Checker, source: Value, sentinel: Value | None = None, /) -> Value:
    if sentinel:
        return c.invoke(c.written("_call_until"), Arguments([source, sentinel]))
    if isinstance(source, Expr) and source.type.kind == "iterator":
        return source
    if isinstance(source, Expr) and hierarchy.defines(c, t.present(source.type), "__next__"):
        return methods.special(c, b.present(source), "__iter__")
    return Lazy(lambda now: c.iterate(source, now))


@rule("enumerate", is_lazy=True, takes_unions=True)
def enumerate_(c: Checker, iterable: Value, start: Value | None = None) -> Value:
    first = operands.whole(c.materialise(start), "`start`") if start else b.integer(0)
    offset = ir.whole_constant(first)

    def open_(now: bool) -> Iteration:
        walk = c.iterate(iterable, now and offset is not None)
        counter = c.let("index", b.plus(first, -1)) if offset is None or not walk.has_position else None

        def each(body: Body, needs: LoopRequirements) -> None:
            def visit(item: Expr, position: Expr | None) -> None:
                if counter:
                    c.assign(counter, b.plus(counter, 1))
                index = counter or b.plus(position or first, (offset or 0) - 1)
                index = b.op(t.INT, "counter", index) if b.is_natural(first) else index
                body(sequences.make_tuple([index, item]), position)

            walk.each(visit, LoopRequirements(wants_position=True))

        return Iteration(each, has_position=walk.has_position)

    return Lazy(open_)


@rule("zip", is_lazy=True, takes_unions=True, takes_spread=True)
def zip_(c: Checker, first: Value, /, *others: Value, strict: Value | None = None) -> Value:
    if strict and not isinstance(strict, ir.Const):
        raise Refusal("`strict` must be a constant", "write True or False")
    if isinstance(strict, ir.Const) and strict.value and not all(map(_is_stored, others)):
        raise Refusal("`strict=True` would run a generator one step further", "leave it out, or make a list first")
    if isinstance(first, Spread) and not others:
        return _columns(c, first.value)
    if any(isinstance(source, Spread) for source in (first, *others)):
        return _columns(c, lists.make_list(c, [first, *others], "rows"))
    node = c.node

    def open_(now: bool) -> Iteration:
        lead = c.iterate(first, now=False)
        pulls = [stepper(c, c.iterate(source, now=False), (node, index)) for index, source in enumerate(others)]
        counter = None if lead.has_position else c.let("position", b.integer(0))

        def each(body: Body, needs: LoopRequirements) -> None:
            def visit(item: Expr, position: Expr | None) -> None:
                row = sequences.of_tuple(c, sequences.make_tuple([item]), c.temp) or [item]
                if counter:
                    c.assign(counter, b.plus(counter, 1))
                for pull in pulls:
                    row.append(_or_exit(c, *pull(counter or position or b.none()), done))
                body(sequences.make_tuple(row), counter or position)

            with c.labelled() as done:
                lead.each(visit, LoopRequirements(wants_position=True))

        return Iteration(each, has_position=True)

    return Lazy(open_)


def _is_stored(source: Value) -> bool:
    if isinstance(source, Expr):
        return not isinstance(source.type, t.Object) and t.present(source.type).kind != "iterator"
    return isinstance(source, Range)


def stepper(c: Checker, walk: Iteration, purpose: object) -> Callable[[Expr], tuple[Expr, t.Type]]:
    """Gives the boxed item at a position, or nil past the end, and the item's type."""
    if listed := walk.items:
        item = t.STR if listed.type is t.STR else sequences.item_type(c, listed.type)
        return lambda position: (b.op(t.OPAQUE, "at", listed, position), item)
    source = c.temp(iterators.iterator(c, walk, purpose), "iterator")
    return lambda position: (b.effect(t.OPAQUE, "next", source), sequences.item_type(c, source.type))


def _or_exit(c: Checker, raw: Expr, type_: t.Type, done: ir.Labelled) -> Expr:
    raw = c.temp(raw, "item")
    with c.when(b.is_missing(raw, type_)):
        c.exit(done)
    return b.unboxed(ir.Convert(type_, raw))


def _columns(c: Checker, source: Value) -> Value:
    """zip(*rows)"""
    rows = lists.list_of(c, source, "rows")
    can_index = all(row.is_sequence or row is t.STR for row in t.members(t.present(sequences.item_type(c, rows.type))))
    return c.invoke(c.written("_columns" if can_index else "_zipped"), Arguments([rows]))


@rule("reversed", is_lazy=True)
def reversed_(c: Checker, source: Value, /) -> Value:
    if isinstance(source, Range) and ir.whole_constant(source.step) == 1 and isinstance(source.start, ir.Const):
        stop = source.stop if b.is_natural(source.stop) else b.op(t.INT, "max", source.stop, b.integer(0))
        if b.is_natural(source.start):
            backwards = Range(b.plus(stop, -1), b.plus(source.start, -1), b.integer(-1))
            return Lazy(lambda now: c.iterate(backwards, now))
    value = b.present(operands.as_str(c.materialise(source)))
    node = c.node
    if isinstance(view := value.type, t.View) and view.kind != "keys":
        name = "_entries_at" if view.kind == "items" else "_items_at"
        return _looked_up(c, name, b.as_type(view.of, value), lambda table: reversed_(c, table))
    if hierarchy.defines(c, value.type, "__reversed__"):
        if not all(cls.lookup("__reversed__") for cls in hierarchy.possible_classes(c, value.type)):
            raise Refusal("only some of these classes have `__reversed__`", "define it on their base")
        return methods.special(c, value, "__reversed__")
    if isinstance(value.type, t.Object) and items.is_indexed_its_own_way(c, value.type):
        back = b.integer(-1)
        return _looked_up(c, "_items_at", value, lambda owner: Range(b.plus(items.length(c, owner), -1), back, back))

    def open_(now: bool) -> Iteration:
        is_indexable = value.type is t.STR or value.type.is_sequence
        listed = c.temp(sequences.as_sequence(value) if is_indexable else lists.list_of(c, value, node), "items")
        size = b.op(t.INT, "len", listed) if now else c.temp(b.op(t.INT, "len", listed), "size")
        position = c.temporary("position", t.INT)
        type_ = t.STR if listed.type is t.STR else sequences.item_type(c, listed.type)

        def each(body: Body, needs: LoopRequirements) -> None:
            def visit() -> None:
                raw = c.temp(b.op(t.OPAQUE, "at", listed, c.load(position)), "item")
                with c.block() as statements:
                    body(b.unboxed(ir.Convert(type_, raw)), None)
                if isinstance(value.type, t.Container) and purity.may_shrink_lists(statements):
                    with c.when(b.is_missing(raw, type_)):  # Python stops if the list has become too short
                        c.exit(done)
                c.out += statements

            with c.labelled() as done:
                loops.loop(c, "count", [position], [size, b.integer(1), b.integer(-1)], visit)

        return Iteration(each)

    return Lazy(open_)


def _looked_up(c: Checker, name: str, owner: Expr, keys_of: Callable[[Expr], Value]) -> Lazy:
    """Each item is read in its turn, as the loop may have changed it."""

    def open_(now: bool) -> Iteration:
        held = c.temp(owner, "items")
        return c.iterate(c.invoke(c.written(name), Arguments([held, keys_of(held)])), now)

    return Lazy(open_)


@rule("map", is_lazy=True, takes_unions=True)
def map_(c: Checker, function: Value, first: Value, /, *others: Value) -> Value:
    source = zip_(c, first, *others) if others else first

    def open_(now: bool) -> Iteration:
        pinned, walk = closures.pin(c, function), c.iterate(source, now)

        def each(body: Body, needs: LoopRequirements) -> None:
            def visit(item: Expr, position: Expr | None) -> None:
                args = [item] if not others or item.type is t.NEVER else sequences.of_tuple(c, item)
                body(item if item.type is t.NEVER else c.apply(pinned, *args), None)

            walk.each(visit, LoopRequirements(needs.ignores_order, runs_user_code=True))

        return Iteration(each)

    return Lazy(open_)


@rule("p8py.stdlib.in_any_order", is_lazy=True, takes_unions=True)
def in_any_order(c: Checker, source: Value, provided: Expr | None = None, /) -> Value:
    if provided and not getattr(ir.known(provided), "value", False):
        return source

    def open_(now: bool) -> Iteration:
        walk = c.iterate(source, now)
        return Iteration(lambda body, needs: walk.each(body, needs._replace(ignores_order=True)))

    return Lazy(open_)


@rule("iterator.close")
def close(c: Checker, generator: Expr, /) -> Expr:
    stopping.close(c, generator)
    return b.none()


@rule("iterator.send")
def send(c: Checker, generator: Expr, value: Expr, /) -> Expr:
    generator = c.temp_if_volatile(generator)
    iterators.set_sent(c, value)
    with c.block() as afterwards:
        iterators.set_sent(c, b.none())  # a generator that has ended does not take it
    raw = stopping.step(c, generator, afterwards)
    return b.unboxed(ir.Convert(sequences.item_type(c, generator.type), raw))
