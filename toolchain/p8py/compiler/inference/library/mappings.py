"""The dicts of `collections`. Each is a dict with an `Origin`, which `operations/tables.py` acts on."""

from __future__ import annotations

from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Origin
from ..checker import Checker
from ..operations import closures, layouts, tables
from ..references import Library, Value
from . import containers
from .table import rule


def _made(c: Checker, origin: Origin, source: Value | None, entries: dict[str, Value]) -> Expr:
    result = c.temp(tables.make_dict(c, [], origin=origin), "entries")
    if source:
        tables.update(c, result, source, is_fresh=True)
    for key, value in entries.items():
        tables.put(c, result, b.string(key), c.materialise(value), is_fresh=True)
    return result


@rule("collections.Counter", is_lazy=True)
def counter(c: Checker, source: Value | None = None, /, **entries: Value) -> Expr:
    result = _made(c, Origin("Counter"), None, {} if source else entries)
    c.put(layouts.dict_type(result).value, t.INT)
    if source:
        c.evaluate(_count("update", c, result, source, **entries))
    return result


def _count(name: str, c: Checker, counts: Expr, source: Value | None = None, /, **entries: Value) -> Expr:
    if not entries:
        return c.apply(c.written(f"Counter.{name}"), counts, source or b.none())
    if source:
        raise Refusal("this takes either an iterable or keywords", "call `update` again with the rest")
    counts, amounts = c.temp(counts), {key: c.temp(c.materialise(value)) for key, value in entries.items()}
    sign = b.integer(1 if name == "update" else -1)
    for key, amount in amounts.items():
        c.evaluate(c.apply(c.written("Counter._add"), counts, b.string(key), amount, sign))
    return b.none()


for _name in ("update", "subtract"):
    rule(f"Counter.{_name}", is_lazy=True)(partial(_count, _name))


@rule("collections.OrderedDict.fromkeys", is_lazy=True)
def ordered_keys(c: Checker, source: Value, value: Value | None = None, /) -> Expr:
    return containers.with_keys(c, source, value, Origin("OrderedDict"))


@rule("collections.OrderedDict", is_lazy=True)
def ordered_dict(c: Checker, source: Value | None = None, /, **entries: Value) -> Expr:
    return _made(c, Origin("OrderedDict"), source, entries)


@rule("collections.defaultdict", is_lazy=True)
def defaultdict(c: Checker, factory: Value | None = None, source: Value | None = None, /, **entries: Value) -> Expr:
    if factory is None or (isinstance(factory, Expr) and factory.type is t.NONE):
        raise Refusal("a defaultdict needs a function that makes its items", "use a plain dict")
    pinned = closures.pin(c, factory)
    result = _made(c, Origin("defaultdict", pinned.name if isinstance(pinned, Library) else "..."), source, entries)
    if not layouts.keeps_factory(c, result):
        return result
    with c.closure([]) as closure:
        c.emit(ir.Return(c.store(layouts.dict_type(result).value, c.apply(pinned), boxed=True)))
    closure.type = t.OPAQUE
    return b.op(result.type, "attach", result, closure)


@rule("dict.popitem")
def popitem(c: Checker, table: Expr, /, last: Expr | None = None) -> Expr:
    if last and not isinstance(last, ir.Const):
        raise Refusal("`last` must be a constant", "write True or False")
    return tables.take_end(c, table, not last or ir.whole_constant(last) != 0)
