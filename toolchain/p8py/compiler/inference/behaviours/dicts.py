"""Dicts, their views and methods, and SimpleNamespace. Counter and its like are dicts with another `Origin`."""

from __future__ import annotations

import ast
import collections
from collections import Counter, OrderedDict
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Origin
from ..behaviour import Behaviour
from ..checker import Checker
from ..library.table import rule
from ..operations import choices, closures, copying, failures, hierarchy, layouts, records, sequences, tables, text
from ..proofs import purity
from ..references import Library, Value
from .sequences import Collection
from .sets import Set
from .tables import Table, each_entry, have_same_entries

_ON_COUNTERS = ("add", "sub", "and", "or")


class Dict(Table[t.Dict], kinds="dict", like=[dict, Counter, OrderedDict, collections.defaultdict]):
    def _are_counters(self, *values: Expr) -> bool:
        return all(layouts.is_counter(self.c, value) for value in values)

    def _as_counters(self, method: str, *values: Expr) -> Expr:
        return self.c.apply(self.c.written(f"Counter.{method}"), *values)

    def equal(self, left: Expr, right: Expr) -> Expr:
        if right.type.kind != "dict":
            return super().equal(left, right)
        return self.c.call_helper("equal", {"a": left, "b": right}, _equal)

    def is_equal_by_walking(self, other: Expr) -> bool:
        """All such dicts must have the same constant keys, and values that Lua's own == compares."""
        if other.type.kind != self.type.kind:
            return False
        t.join(self.type, other.type)
        c, names = self.c, [*map(b.string, records.keys_in(self.c, layouts.dict_type(other).value) or ())]
        is_flat = all(_is_flat(c, other, name) and _always_has(c, other, name) for name in names)
        return len(names) > 2 and is_flat and not layouts.is_ordered(c, other)

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        return self._as_counters(f"_{name}", left, right) if self._are_counters(left, right) else None

    def unary(self, name: str, value: Expr) -> Expr | None:
        return self._as_counters(f"__{name}__", value) if name != "invert" and self._are_counters(value) else None

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        c = self.c
        if name in _ON_COUNTERS and self._are_counters(left, right):
            return self._as_counters(f"__{name}__", left, right)
        if name != "or" or right.type.kind != "dict":
            return None
        if not tables.are_alike(c, left, right):
            raise Refusal("`|` needs two dicts of the same class", "write `{**first, **second}`")
        if not purity.is_inert([right]):
            left, right = c.temp_if_volatile(left), c.temp_if_volatile(right)
        tables.update(c, result := c.temp(tables.copy(c, left)), right)
        return result

    def in_place(self, name: str, old: Expr, operand: Expr) -> Expr | None:
        if name in _ON_COUNTERS and self._are_counters(old):
            return self._as_counters(f"__i{name}__", old, b.present(operand))
        if name != "or":
            return None
        tables.update(self.c, old := self.c.temp(old), b.present(operand))
        return old

    def get_item(self, value: Expr, index: Expr) -> Expr:
        return tables.get(self.c, *failures.keyed(self.c, value, index, is_read=True))

    def set_item(self, value: Expr, index: Expr, item: Expr, is_present: bool) -> None:
        tables.put(self.c, value, index, item, is_present)

    def delete_item(self, value: Expr, index: Expr) -> None:
        is_lenient = failures.is_caught(self.c, KeyError) and self._are_counters(value)
        tables.delete(self.c, *((value, index) if is_lenient else failures.keyed(self.c, value, index)))

    def mark(self, value: Expr, rivals: list[t.Type]) -> Expr | None:
        if any(isinstance(rival, t.View | t.Set) for rival in rivals):
            return None
        return ir.Truthy(t.BOOL, layouts.key_list(b.as_type(self.type, value)))

    def deep_copy(self, value: Expr, copies: Expr) -> Expr:
        def replace(key: Expr, item: Expr, position: Expr | None) -> None:
            stored = c.store(self.type.value, copying.deep(c, item, copies), boxed=True)
            c.assign(b.op(item.type, "lookup", made, key, cell=self.type.key), stored)

        c, made = self.c, super().deep_copy(value, copies)
        if copying.can_change(c, c.read(self.type.value)):
            each_entry(c, value, replace, in_order=False)
        return made

    def show(self, value: Expr) -> Expr:
        origin = layouts.origin(self.c, value)
        if origin.name == "Counter":
            return self._as_counters("_text", value)
        shown = self.braced(value, _view("items", self.c, value))
        if origin.name == "OrderedDict":
            return ir.Choice(t.STR, tables.is_empty(self.c, value), text.wrapped(origin.name), shown)
        if origin.name != "defaultdict":
            return shown
        if origin.factory not in ("bool", "dict", "float", "int", "list", "set", "str"):
            raise Refusal("the text of this defaultdict names its function", "print `dict(...)` of it")
        return text.wrapped(origin.name, b.string(f"<class '{origin.factory}'>, "), shown)

    def show_item(self, item: Expr) -> list[Expr]:
        key, held = sequences.of_tuple(self.c, item)
        return [text.repr_piece(self.c, key), b.string(": "), text.repr_piece(self.c, held)]


class View(Set, kinds="keys values items", like=[type({0: 0}.values()), type({0: 0}.keys())]):
    has_identity = False
    lineages, copy, deep_copy = Behaviour.lineages, Behaviour.copy, Behaviour.deep_copy

    def contains(self, item: Expr, value: Expr) -> Expr | None:
        return super().contains(item, value) if self.type.kind == "keys" else None

    def show(self, value: Expr) -> Expr:
        is_ordered = layouts.origin(self.c, value).name == "OrderedDict"
        return text.wrapped(f"{'o' * is_ordered}dict_{self.type.kind}", Collection.show(self, value))


class Namespace(Collection[t.Namespace], kinds="namespace"):
    def equal(self, left: Expr, right: Expr) -> Expr:
        others = b.entries_of(right)
        return self.c.equal(b.as_type(self.type.of, left), others) if others else super().equal(left, right)

    def is_equal_by_walking(self, other: Expr) -> bool:
        entries = b.entries_of(other)
        return entries is not None and Dict(self.c, self.type.of).is_equal_by_walking(entries)

    def has_attribute(self, name: str) -> bool:
        return True

    def entries(self, value: Expr, name: str) -> Expr:
        return b.as_type(self.type.of, value)

    def copy(self, value: Expr) -> Expr:
        return b.as_type(self.type, tables.copy(self.c, b.as_type(self.type.of, value)))

    def deep_copy(self, value: Expr, copies: Expr) -> Expr:
        copied = copying.deep(self.c, b.as_type(self.type.of, value), copies)
        return copied if copied.type is t.NEVER else b.as_type(t.Namespace(layouts.dict_type(copied)), copied)

    def show(self, value: Expr) -> Expr:
        return text.wrapped("namespace", self.joined(_view("items", self.c, value)))

    def show_item(self, item: Expr) -> list[Expr]:
        name, held = sequences.of_tuple(self.c, item)
        return [name, b.string("="), text.repr_piece(self.c, held)]


def _equal(c: Checker, left: Expr, right: Expr) -> Expr:
    """The body of a helper."""
    if layouts.is_counter(c, left) and layouts.is_counter(c, right):
        return c.apply(c.written("Counter._eq"), left, right)
    are_ordered = all(Origin("OrderedDict") in layouts.special_origins(c, side) for side in (left, right))
    if are_ordered and layouts.origin(c, left) == layouts.origin(c, right):
        return c.apply(c.written("OrderedDict._equal"), left, right)
    right = c.temp(tables.alike(c, left, right))
    if (names := records.keys_in(c, layouts.dict_type(left).value)) is None:
        return have_same_entries(c, left, right)
    return b.all_of([_same_entry(c, left, right, b.string(name)) for name in names])


def _is_flat(c: Checker, table: Expr, key: Expr) -> bool:
    held = tables.value_type(c, table, key)
    return hierarchy.is_plain(c, held) and t.present(held).kind != "function"


def _same_entry(c: Checker, left: Expr, right: Expr, key: Expr) -> Expr:
    if _is_flat(c, left, key):
        return b.test("eq", tables.raw_entry(left, key), tables.raw_entry(right, key))
    same = c.same_item(tables.get(c, left, key), tables.get(c, right, key))
    if _always_has(c, left, key):
        return same
    both = b.all_of([tables.contains(c, key, left), tables.contains(c, key, right)])
    return choices.choice(c, both, same, b.test("eq", tables.raw_entry(left, key), tables.raw_entry(right, key)))


def _always_has(c: Checker, table: Expr, key: Expr) -> bool:
    """Whether every display that makes such a dict has the key, and nothing takes one out."""
    c.read(cell := layouts.key_cell(table))
    listings = [trait for trait in cell.root.traits if isinstance(trait, tuple)]
    return layouts.SHRUNK not in cell.root.traits and all(records.key_of(key) in listing for listing in listings)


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


@rule("dict.get", takes_unions=True)
def get(c: Checker, table: Expr, key: Expr, default: Expr | None = None, /) -> Expr:
    return tables.get_or(c, table, key, default or b.none())


@rule("dict.pop", takes_unions=True)
def pop_key(c: Checker, table: Expr, key: Expr, default: Expr | None = None, /) -> Expr:
    table, key = (table, key) if default else failures.keyed(c, table, key)
    return tables.pop(c, table, key, default)


@rule("dict.setdefault", takes_unions=True)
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
    counts, pairs = c.temp(counts), [(b.string(key), c.materialise(value)) for key, value in entries.items()]
    for each in filter(None, [source, tables.make_dict(c, [*pairs], purpose="amounts") if pairs else None]):
        c.evaluate(c.apply(c.written(f"Counter.{name}"), counts, each))
    return b.none()


for _name in ("update", "subtract"):
    rule(f"Counter.{_name}", is_lazy=True)(partial(_count, _name))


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
    return b.op(result.type, "attach", result, closure)


@rule("dict.popitem")
def popitem(c: Checker, table: Expr, /, last: Expr | None = None) -> Expr:
    if last and not isinstance(last, ir.Const):
        raise Refusal("`last` must be a constant", "write True or False")
    if failures.is_caught(c, KeyError):
        is_plain = layouts.origin(c, table).name != "OrderedDict"
        table = failures.filled(c, table, KeyError, "popitem(): " * is_plain + "dictionary is empty")
    return tables.take_end(c, table, not last or ir.whole_constant(last) != 0)


@rule("types.SimpleNamespace", takes_unions=True)
def namespace(c: Checker, /, **entries: Expr) -> Expr:
    made = tables.make_dict(c, [(b.string(name), value) for name, value in entries.items()])
    return b.as_type(t.Namespace(layouts.dict_type(made)), made)
