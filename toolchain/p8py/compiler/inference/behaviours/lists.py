"""Lists and deques, and their methods."""

from __future__ import annotations

import collections

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..behaviour import Bounds
from ..checker import Checker
from ..library.table import rule
from ..operations import copying, failures, hierarchy, items, lists, loops, operands, records, searches, sequences, text
from ..proofs import purity
from ..references import Value
from .sequences import Sequence

_ASSIGNED = "list assignment index out of range"


class List(Sequence[t.List], kinds="list"):
    def repeated(self, value: Expr, count: Expr) -> Expr:
        if not (isinstance(value, ir.MakeList) and len(value.items) == 1):
            return super().repeated(value, count)
        times = ir.whole_constant(count) or 0
        if isinstance(ir.unconverted(value.items[0]), ir.Const) and 0 < times <= lists.LONGEST_WRITTEN_OUT:
            return ir.MakeList(value.type, value.items * times, value.cell)
        return b.op(value.type, "filled", value.items[0], count)

    def in_place(self, name: str, old: Expr, operand: Expr) -> Expr | None:
        c = self.c
        is_taken_over = hierarchy.defines(c, t.present(operand.type), f"__r{name}__")
        if is_taken_over or name not in ("add", "mul") or (name == "mul" and lists.is_limited(c, old)):
            return None
        old = c.temp_if_volatile(old)
        if name == "add":
            lists.extend(c, old, operand)
        else:
            repeated = b.op(old.type, "repeated", old, operands.whole(operand, "a count"))
            c.evaluate(b.effect(t.NONE, "splice", repeated, old))
        return old

    def set_item(self, value: Expr, index: Expr, item: Expr, is_present: bool) -> None:
        c, cell = self.c, self.type.item
        if failures.is_caught(c, IndexError) or (ir.whole_constant(ir.unconverted(index)) or 0) < 0:
            item = c.temp_if_volatile(item)
        if not is_present:
            value, index = failures.indexed(c, value, index, _ASSIGNED)
        stored = c.store(records.cell_for(cell, records.index_of(index)), item, boxed=True)
        c.assign(b.op(item.type, "at", *sequences.locate(c, value, index), cell=cell), stored)

    def delete_item(self, value: Expr, index: Expr) -> None:
        place = sequences.locate(self.c, *failures.indexed(self.c, value, index, _ASSIGNED))
        self.c.evaluate(b.effect(t.NONE, "take_at", *place))

    def set_slice(self, value: Expr, bounds: Bounds, source: Expr | None) -> None:
        if not source:
            return self._delete_slice(value, bounds)
        c, cell, given = self.c, self.type.item, [*bounds]
        source = c.temp(source) if not isinstance(value, ir.Load) or any(given) else source
        if not purity.is_inert([value, *filter(None, given)]):  # they may change the source before it is copied
            value, given = c.temp_if_volatile(value), [bound and c.temp_if_volatile(bound) for bound in given]
        if isinstance(source.type, t.List) and c.read(source.type.item) is c.read(cell) is not t.NEVER:
            c.put(cell, source.type.item.type)
            replacement = c.let("items", b.op(value.type, "copy", source))
        else:
            replacement = c.let("items", ir.MakeList(value.type, [], cell))
            lists.extend(c, replacement, source, is_fresh=True)
        if not any(given):
            value = c.temp_if_volatile(value)
            c.evaluate(b.effect(t.NONE, "clear", value), b.effect(t.NONE, "append_all", value, replacement))
        elif given[2] is None or ir.whole_constant(given[2]) == 1:
            c.evaluate(b.effect(t.NONE, "splice", replacement, value, *sequences.optional(*given[:2])))
        else:
            c.evaluate(b.effect(t.NONE, "store_slice", replacement, value, *sequences.optional(*given)))

    def _delete_slice(self, value: Expr, bounds: Bounds) -> None:
        match bounds:
            case ir.Expr(t.INT) as start, None, None if b.is_natural(start):
                change = b.effect(t.NONE, "shorten", value, start)
            case None, ir.Expr(t.INT) as stop, None:
                change = b.effect(t.NONE, "delete_head", value, stop)
            case _, _, None:
                change = b.effect(t.NONE, "splice", ir.MakeList(t.OPAQUE, []), value, *sequences.optional(*bounds))
            case _:
                change = b.effect(t.NONE, "delete_slice", value, *sequences.optional(*bounds))
        self.c.evaluate(change)

    def copy(self, value: Expr) -> Expr:
        value = self.c.temp_if_volatile(value)
        return lists.with_limit_of(self.c, b.op(self.type, "copy", value), value)

    def deep_copy(self, value: Expr, copies: Expr) -> Expr:
        def replace(item: Expr, position: Expr) -> None:
            stored = c.store(cell, copying.deep(c, item, copies), boxed=True)
            c.assign(b.op(item.type, "at", made, position, cell=cell), stored)

        c, cell = self.c, self.type.item
        copying.return_if_copied(c, value, copies)
        made = copying.noted(c, value, self.copy(value), copies)
        if copying.can_change(c, c.read(cell)):
            loops.each_item(c, value, replace)
        return made


class Deque(List, kinds="deque", like=[collections.deque]):
    def repeated(self, *operands: Expr, **named: Expr) -> Expr:
        raise Refusal("a deque has no operators but `+=` here", "turn it into a list first")

    concatenated = repeated

    def show(self, value: Expr) -> Expr:
        limit = lists.maxlen(self.c, value)
        shown = b.concatenate([b.string(", maxlen="), b.as_type(t.INT, limit)])
        return text.wrapped("deque", super().show(value), ir.Choice(t.STR, b.is_none(limit), b.string(""), shown))

    def get_attribute(self, value: Expr, name: str) -> Value | None:
        return lists.maxlen(self.c, value) if name == "maxlen" else None


@rule("list", is_lazy=True, takes_unions=True)
def list_(c: Checker, source: Value | None = None, /) -> Expr:
    return lists.list_of(c, source) if source else lists.make_list(c, [])


@rule("collections.deque", is_lazy=True)
def deque(c: Checker, iterable: Value | None = None, maxlen: Value | None = None) -> Expr:
    made = c.temp(list_(c, iterable), "items") if maxlen else list_(c, iterable)
    limit = c.materialise(maxlen) if maxlen else b.none()
    made = b.as_type(t.Deque(sequences.cell_of(made)), made)
    return lists.limited(c, made, limit, is_empty=not iterable)


@rule("list.append", "deque.append", takes_unions=True)
def append(c: Checker, target: Expr, item: Expr, /) -> Expr:
    return lists.append(c, target, item)


@rule("list.extend", "deque.extend", is_lazy=True)
def extend(c: Checker, target: Expr, source: Value, /) -> Expr:
    lists.extend(c, target, source)
    return b.none()


@rule("list.insert", "deque.insert", takes_unions=True)
def insert(c: Checker, target: Expr, index: Expr, item: Expr, /) -> Expr:
    stored = c.store(sequences.cell_of(target), item, boxed=True)
    if ir.whole_constant(index) == 0:
        return b.effect(t.NONE, "prepend", target, stored)
    return b.effect(t.NONE, "insert", target, operands.whole(index, "an index"), stored)


@rule("deque.appendleft", takes_unions=True)
def appendleft(c: Checker, target: Expr, item: Expr, /) -> Expr:
    if lists.is_limited(c, target):
        c.evaluate(insert(c, target := c.temp_if_volatile(target), b.integer(0), item))
        return b.effect(t.NONE, "shorten", target, lists.longest(c, target))
    return insert(c, target, b.integer(0), item)


@rule("list.pop", "deque.pop")
def pop(c: Checker, target: Expr, index: Expr | None = None, /) -> Expr:
    if failures.is_caught(c, IndexError):
        target, index = c.temp_if_volatile(target), index and c.temp_if_volatile(index)
        message = "pop from an empty deque" if target.type.kind == "deque" else "pop from empty list"
        failures.filled(c, target, IndexError, message)
        if index and ir.whole_constant(index) not in (0, -1):
            failures.indexed(c, target, index, "pop index out of range")
    type_ = sequences.item_type(c, target.type)
    if index is None or ir.whole_constant(index) == -1:
        return b.unboxed(b.effect(type_, "take_last", target))
    return b.unboxed(b.effect(type_, "take_at", *sequences.locate(c, target, index)))


@rule("list.remove", "deque.remove", takes_unions=True)
def remove(c: Checker, target: Expr, item: Expr, /) -> Expr:
    if failures.is_caught(c, ValueError):
        target, item = c.temp_if_volatile(target), sequences.held(c, item)
        is_missing = b.negation(searches.contains(c, target, item))
        failures.fail_if(c, is_missing, ValueError, *_not_there(target, item, "remove"))
    return searches.remove_equal(c, target, item)


@rule("list.index", "deque.index", "tuple.index", takes_unions=True)
def index(c: Checker, source: Expr, item: Expr, start: Expr | None = None, stop: Expr | None = None, /) -> Expr:
    if start:
        source, item = c.temp_if_volatile(sequences.as_sequence(source)), c.temp_if_volatile(item)
        start = c.temp_if_volatile(operands.whole(start, "the start"))
        part = lists.slice_of(c, source, start, stop and c.temp_if_volatile(operands.whole(stop, "the end")), None)
        skipped = start if b.is_natural(start) else sequences.clamp(start, items.length(c, source))
        return b.op(t.INT, "add", c.temp_if_volatile(skipped), index(c, part, item))
    if not failures.is_caught(c, ValueError):
        return b.plus(b.as_type(t.INT, searches.find(c, sequences.as_sequence(source), item)), -1)
    source, item = c.temp_if_volatile(sequences.as_sequence(source)), sequences.held(c, item)
    position = failures.found(c, searches.find(c, source, item), *_not_there(source, item, "index"))
    return b.plus(b.as_type(t.INT, position), -1)


def _not_there(source: Expr, item: Expr, method: str) -> list[str | Expr]:
    """Python's words for it."""
    kind = source.type.kind
    if kind == "deque" or (kind, method) == ("list", "index"):
        return [item, f" is not in {kind}"]
    return [f"{kind}.{method}(x): x not in {kind}"]


@rule("list.count", "deque.count", "tuple.count", takes_unions=True)
def count(c: Checker, source: Expr, item: Expr, /) -> Expr:
    source = sequences.as_sequence(source)
    if probe := searches.as_probe(c, source, item):
        return b.op(t.INT, "count", source, probe)
    return c.apply(c.written("list._count"), source, item)


@rule("list.copy")
def copy(c: Checker, source: Expr, /) -> Expr:
    return b.op(lists.copy_type(c, source), "copy", source)


rule("deque.copy")(copying.shallow)


@rule("list.clear", "deque.clear")
def clear(c: Checker, target: Expr, /) -> Expr:
    return b.effect(t.NONE, "clear", target)
