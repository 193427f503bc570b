"""Making lists, tuples, deques, dicts and sets, and their methods."""

from __future__ import annotations

from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Origin
from ..checker import Checker
from ..operations import items, layouts, lists, loops, operands, sequences, tables
from ..proofs import purity
from ..references import LoopRequirements, Spread, Value
from .table import rule


@rule("list", is_lazy=True)
def list_(c: Checker, source: Value | None = None, /) -> Expr:
    return lists.list_of(c, source) if source else lists.make_list(c, [])


@rule("tuple", is_lazy=True)
def tuple_(c: Checker, source: Value | None = None, /) -> Expr:
    if isinstance(source, Expr) and source.type.tuple_items is not None:
        return b.as_type(t.Tuple(source.type.tuple_items or ()), source)
    return sequences.tuple_of(c, list_(c, source))


@rule("collections.deque", is_lazy=True)
def deque(c: Checker, iterable: Value | None = None, maxlen: Value | None = None) -> Expr:
    made = c.temp(list_(c, iterable), "items") if maxlen else list_(c, iterable)
    limit = c.materialise(maxlen) if maxlen else b.none()
    made = b.as_type(t.Deque(sequences.cell_of(made)), made)
    return lists.limited(c, made, limit, is_empty=not iterable)


@rule("set", is_lazy=True)
def set_(c: Checker, source: Value | None = None, /) -> Expr:
    return tables.set_of(c, source) if source else tables.make_set(c, [])


@rule("frozenset", is_lazy=True)
def frozenset_(c: Checker, source: Value | None = None, /) -> Expr:
    return tables.set_of(c, source, "frozenset") if source else tables.make_set(c, [], "frozenset")


@rule("dict", is_lazy=True)
def dict_(c: Checker, source: Value | None = None, /, **entries: Value) -> Expr:
    pairs: list[tuple[Expr, Expr]] = [(b.string(key), c.materialise(value)) for key, value in entries.items()]
    if source is None:
        return tables.make_dict(c, pairs)
    is_copy = isinstance(source, Expr) and isinstance(source.type, t.Dict) and not layouts.special_origins(c, source)
    result = tables.copy(c, source) if isinstance(source, Expr) and is_copy else tables.dict_of(c, source)
    for key, value in pairs:
        tables.put(c, result := c.temp(result), key, value, is_fresh=True)
    return result


@rule("dict.fromkeys", is_lazy=True)
def fromkeys(c: Checker, source: Value, value: Value | None = None, /) -> Expr:
    return with_keys(c, source, value, Origin("dict"))


def with_keys(c: Checker, source: Value, value: Value | None, origin: Origin) -> Expr:
    walk, shared = c.iterate(source, now=False), c.temp(c.materialise(value or b.none()))
    result = c.temp(tables.make_dict(c, [], origin=origin), "entries")
    walk.each(lambda key, _: tables.put(c, result, key, shared, is_fresh=True), LoopRequirements())
    return result


# Lists and deques


@rule("list.append", "deque.append")
def append(c: Checker, target: Expr, item: Expr, /) -> Expr:
    return lists.append(c, target, item)


@rule("list.extend", "deque.extend", is_lazy=True)
def extend(c: Checker, target: Expr, source: Value, /) -> Expr:
    lists.extend(c, target, source)
    return b.none()


@rule("list.insert", "deque.insert")
def insert(c: Checker, target: Expr, index: Expr, item: Expr, /) -> Expr:
    stored = c.store(sequences.cell_of(target), item, boxed=True)
    if ir.whole_constant(index) == 0:
        return b.effect(t.NONE, "prepend", target, stored)
    return b.effect(t.NONE, "insert", target, operands.whole(index, "an index"), stored)


@rule("deque.appendleft")
def appendleft(c: Checker, target: Expr, item: Expr, /) -> Expr:
    if lists.is_limited(c, target):
        c.evaluate(insert(c, target := c.temp_if_volatile(target), b.integer(0), item))
        return b.effect(t.NONE, "shorten", target, lists.longest(c, target))
    return insert(c, target, b.integer(0), item)


@rule("list.pop", "deque.pop")
def pop(c: Checker, target: Expr, index: Expr | None = None, /) -> Expr:
    type_ = sequences.item_type(c, target.type)
    if index is None or ir.whole_constant(index) == -1:
        return b.unboxed(b.effect(type_, "take_last", target))
    return b.unboxed(b.effect(type_, "take_at", *items.locate(c, target, index)))


@rule("deque.popleft")
def popleft(c: Checker, target: Expr, /) -> Expr:
    return pop(c, target, b.integer(0))


@rule("list.remove", "deque.remove")
def remove(c: Checker, target: Expr, item: Expr, /) -> Expr:
    if probe := lists.as_probe(c, target, item):
        return b.effect(t.NONE, "remove", target, probe)
    return lists.remove_equal(c, target, item)


@rule("list.index", "deque.index", "tuple.index")
def index(c: Checker, source: Expr, item: Expr, start: Expr | None = None, stop: Expr | None = None, /) -> Expr:
    if start:
        source, item = c.temp_if_volatile(sequences.as_sequence(c, source)), c.temp_if_volatile(item)
        start = c.temp_if_volatile(operands.whole(start, "the start"))
        part = lists.slice_of(c, source, start, stop and c.temp_if_volatile(operands.whole(stop, "the end")), None)
        skipped = start if b.is_natural(start) else sequences.clamp(start, items.length(c, source))
        return b.op(t.INT, "add", c.temp_if_volatile(skipped), index(c, part, item))
    return b.plus(b.as_type(t.INT, lists.find(c, sequences.as_sequence(c, source), item)), -1)


@rule("list.count", "deque.count", "tuple.count")
def count(c: Checker, source: Expr, item: Expr, /) -> Expr:
    def tally(c: Checker, source: Expr, wanted: Expr) -> Expr:
        def look(item: Expr, position: Expr | None) -> None:
            with c.when(c.same_item(item, wanted)):
                c.emit(ir.Update(total, "add", b.integer(1)))

        total = c.let("total", b.integer(0))
        loops.each_item(c, source, look)
        return total

    source = sequences.as_sequence(c, source)
    if probe := lists.as_probe(c, source, item):
        return b.op(t.INT, "count", source, probe)
    return c.call_helper("count_equal", {"items": source, "wanted": item}, tally)


@rule("list.copy", "deque.copy")
def copy(c: Checker, source: Expr, /) -> Expr:
    if source.type.kind == "deque":
        source = c.temp_if_volatile(source)
        return lists.with_limit_of(c, b.op(source.type, "copy", source), source)
    return b.op(lists.copy_type(c, source), "copy", source)


@rule("list.clear", "deque.clear")
def clear(c: Checker, target: Expr, /) -> Expr:
    return b.effect(t.NONE, "clear", target)


# Dicts and sets


@rule("dict.get")
def get(c: Checker, table: Expr, key: Expr, default: Expr | None = None, /) -> Expr:
    return tables.get_or(c, table, key, default or b.none())


@rule("dict.pop")
def pop_key(c: Checker, table: Expr, key: Expr, default: Expr | None = None, /) -> Expr:
    return tables.pop(c, table, key, default)


@rule("dict.setdefault")
def setdefault(c: Checker, table: Expr, key: Expr, default: Expr | None = None, /) -> Expr:
    return tables.set_default(c, table, key, default or b.none())


@rule("dict.update", is_lazy=True)
def update(c: Checker, table: Expr, source: Value | None = None, /, **entries: Value) -> Expr:
    table = c.temp(table)
    values = {key: c.temp_if_volatile(c.materialise(value)) for key, value in entries.items()}
    if source:
        tables.update(c, table, source)
    for key, value in values.items():
        tables.put(c, table, b.string(key), value)
    return b.none()


def _view(kind: str, c: Checker, table: Expr, /) -> Expr:
    return b.as_type(t.View(kind, layouts.dict_type(table)), table)


for _kind in ("keys", "values", "items"):
    rule(f"dict.{_kind}")(partial(_view, _kind))


@rule("dict.copy", "set.copy")
def copy_table(c: Checker, table: Expr, /) -> Expr:
    return tables.copy(c, table)


@rule("dict.clear", "set.clear")
def clear_table(c: Checker, table: Expr, /) -> Expr:
    return tables.clear(c, table)


@rule("set.add")
def add(c: Checker, table: Expr, member: Expr, /) -> Expr:
    return tables.add(c, table, member)


@rule("set.discard", "set.remove")
def discard(c: Checker, table: Expr, member: Expr, /) -> Expr:
    table = c.temp_if_volatile(table)
    tables.delete(c, table, c.temp_if_volatile(member) if not isinstance(member, ir.MakeTuple) else member)
    return b.none()


@rule("set.pop")
def pop_member(c: Checker, table: Expr, /) -> Expr:
    return tables.take_end(c, table, is_last=False)


def _combine(operator: str, is_in_place: bool, c: Checker, table: Expr, other: Value, /, *more: Value) -> Expr:
    if any(isinstance(value, Spread) for value in (other, *more)):
        others = c.temp(lists.make_list(c, [other, *more], "others"), "others")
        total = c.temp(table if is_in_place else tables.copy(c, table), "members")
        loops.each_item(c, others, lambda each, _: c.evaluate(_combine(operator, True, c, total, c.temp(each))))
        return b.none() if is_in_place else total
    if more:
        table = c.temp_if_volatile(table)
        for each in [c.temp_if_volatile(c.materialise(value)) for value in (other, *more)]:
            combined = c.temp_if_volatile(_combine(operator, is_in_place, c, table, each))
            table = table if is_in_place else combined
        return b.none() if is_in_place else table
    is_set = isinstance(other, Expr) and other.type.kind == "set"
    is_lazy = not isinstance(other, Expr) or other.type.kind == "iterator"
    if is_in_place and ((operator == "or" and not is_set) or (operator == "sub" and is_lazy)):
        table = c.temp(table)
        if operator == "or":
            tables.add_all(c, table, other)
        else:
            c.iterate(other).each(
                lambda item, _: tables.delete(c, table, c.temp(item)), LoopRequirements(ignores_order=True)
            )
        return b.effect(t.NONE, "changed")
    operand = other if isinstance(other, Expr) and is_set else tables.set_of(c, other)
    if is_lazy and operator == "and":
        refusal = Refusal("Python takes these items one at a time, and making them has effects", "wrap them in `set()`")
        purity.require(c, [ir.Evaluate(operand)], refusal)
    result = (tables.operate_in_place if is_in_place else tables.operate)(c, operator, table, operand)
    if result is None:
        raise Refusal("a frozenset cannot be changed", "make a new one, or use a set")
    return b.after([result], b.none()) if is_in_place else result


for _name, _operator in {
    "union": "or",
    "intersection": "and",
    "difference": "sub",
    "symmetric_difference": "xor",
}.items():
    _in_place = "update" if _name == "union" else f"{_name}_update"
    rule(f"set.{_name}", is_lazy=True, takes_spread=_operator != "xor")(partial(_combine, _operator, False))
    rule(f"set.{_in_place}", is_lazy=True, takes_spread=_operator != "xor")(partial(_combine, _operator, True))
