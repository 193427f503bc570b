"""Finding an item in a list or tuple, and taking it out."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..behaviour import behaviour
from ..checker import Checker
from ..proofs import interned_records
from . import hierarchy, loops, sequences


def as_probe(c: Checker, sequence: Expr, value: Expr) -> Expr | None:
    """The value as the list would hold it, if Lua's own == can find it there."""
    item = sequences.item_type(c, sequence.type)
    held, sought = t.present(item), t.present(value.type)
    if t.may_be_none(value.type) > t.may_be_none(item) or isinstance(held, t.Callback):
        return None
    if t.is_mixed(held) or t.is_mixed(sought):
        is_clear = t.BOOL not in t.members(sought) or t.BOOL in t.members(held)  # or False might be taken for None
        return b.boxed(value, item) if is_clear and hierarchy.compare_plainly(c, held, sought) else None
    if t.LONG in (held, sought) and sought not in (held, t.INT):
        return None
    if isinstance(held, t.Object) and isinstance(sought, t.Object):
        is_alike = held.cls.family is sought.cls.family
    else:
        is_alike = held is sought or sought is t.NEVER or bool(held.numeric and sought.numeric and held is not t.BOOL)
    is_plain = hierarchy.is_plain(c, held) and hierarchy.is_plain(c, sought)
    is_plain = is_plain or (held is sought and interned_records.is_interned(c, held))
    return b.boxed(value, item) if is_alike and is_plain else None


def find(c: Checker, sequence: Expr, value: Expr) -> Expr:
    """The position from 1 of the first equal item, or None."""

    def search(c: Checker, sequence: Expr, value: Expr) -> Expr:
        def look(item: Expr, position: Expr | None) -> None:
            with c.when(c.same_item(item, value)):
                c.emit(ir.Return(position))

        c.put(c.instance.result, t.INT)
        loops.each_item(c, sequence, look)
        return b.none()

    return c.call_helper("find", {"items": sequence, "wanted": value}, search)


def contains(c: Checker, sequence: Expr, value: Expr) -> Expr:
    if probe := as_probe(c, sequence, value):
        return b.test("gt", b.op(t.INT, "count", sequence, probe), b.integer(0))
    return ir.Truthy(t.BOOL, find(c, sequence, value))


def remove_equal(c: Checker, sequence: Expr, value: Expr) -> Expr:
    """Takes out the first equal item. Python raises if there is none."""
    if probe := as_probe(c, sequence, value):
        return b.effect(t.NONE, "remove", sequence, probe)
    if behaviour(c, sequences.item_type(c, sequence.type)).is_equal_by_walking(value):
        return b.effect(t.NONE, "remove_equal", sequence, b.entries_of(value) or value)
    return _search_and_remove(c, "remove", sequence, value, b.none(), b.none())


def remove_if_there(c: Checker, sequence: Expr, value: Expr) -> Expr | None:
    """Takes out the first equal item, and tells whether there was one. None if two searches could be told from one."""
    held = sequences.item_type(c, sequence.type)
    if not isinstance(sequence.type, t.List) or t.may_be_false(held) or t.NEVER in (held, value.type):
        return None
    if probe := as_probe(c, sequence, value):
        return ir.Truthy(t.BOOL, b.effect(t.OPAQUE, "remove", sequence, probe))
    parts = held.tuple_items
    if parts is None or not all(hierarchy.is_plain(c, part) for part in parts):
        return None
    return _search_and_remove(c, "discard", sequence, value, b.boolean(True), b.boolean(False))


def _search_and_remove(c: Checker, name: str, sequence: Expr, value: Expr, if_found: Expr, otherwise: Expr) -> Expr:
    def search(c: Checker, sequence: Expr, value: Expr) -> Expr:
        def look(item: Expr, position: Expr) -> None:
            with c.when(c.same_item(item, value)):
                c.evaluate(b.effect(t.NONE, "take_at", sequence, position))
                c.emit(ir.Return(if_found))

        loops.each_item(c, sequence, look)
        return otherwise

    return c.call_helper(name, {"items": sequence, "wanted": value}, search)
