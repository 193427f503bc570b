"""Sets and frozensets, and their methods."""

from __future__ import annotations

import ast
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker, expression
from ..library.table import rule
from ..operations import failures, layouts, lists, loops, tables, text
from ..proofs import purity
from ..references import LoopRequirements, Spread, Value
from .tables import Table, have_same_entries

_HELPERS = {"or": "merge", "and": "sift", "sub": "sift", "xor": "toggle"}  # for each operator


class Set(Table[t.Type], kinds="set", like=[set, frozenset]):
    def _as_sets(self, left: Expr, right: Expr) -> dict[str, Expr] | None:
        """Beside a set or each other, `keys()` and `items()` act as sets."""
        kinds, sides = {left.type.kind, right.type.kind}, [left, right]
        if not kinds <= {"set", "keys", "items"}:
            return None
        if kinds != {"set"}:
            sides = [self.c.temp_if_volatile(side) for side in sides]
            sides = [side if side.type.kind == "set" else tables.set_of(self.c, side) for side in sides]
        return dict(zip("ab", sides))

    def equal(self, left: Expr, right: Expr) -> Expr:
        def build(c: Checker, left: Expr, right: Expr) -> Expr:
            return have_same_entries(c, left, c.temp(tables.alike(c, left, right)))

        if sides := self._as_sets(left, right):
            return self.c.call_helper("equal", sides, build)
        if isinstance(left.type, t.View) and isinstance(right.type, t.View):
            raise b.unsupported("compare", left, right, hint="turn each into a list first")
        return super().equal(left, right)

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        def build(c: Checker, left: Expr, right: Expr) -> Expr:
            extra = _combined(c, "sub", *((left, right) if name in ("lt", "le") else (right, left)))
            return b.all_of([tables.is_empty(c, extra), b.test(name, tables.length(c, left), tables.length(c, right))])

        return self.c.call_helper(name, sides, build) if (sides := self._as_sets(left, right)) else None

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        sides = self._as_sets(left, right) if name in _HELPERS else None
        return _combined(self.c, name, *sides.values()) if sides else None

    def in_place(self, name: str, old: Expr, operand: Expr) -> Expr | None:
        operand = b.present(operand)
        if name in _HELPERS and old.type.kind == operand.type.kind == "set" == layouts.origin(self.c, old).name:
            return _updated(self.c, name, old, operand, is_fresh=False)
        return None

    def show(self, value: Expr) -> Expr:
        empty = text.wrapped(layouts.origin(self.c, value).name)
        return ir.Choice(t.STR, tables.is_empty(self.c, value), empty, self.braced(value, value))


def _combined(c: Checker, name: str, left: Expr, right: Expr) -> Expr:
    if not purity.is_inert([right]):
        left, right = c.temp_if_volatile(left), c.temp_if_volatile(right)
    return _updated(c, name, tables.copy(c, left), right, is_fresh=True)


@expression
def _updated(c: Checker, name: str, old: Expr, operand: Expr, is_fresh: bool) -> Expr:
    operand = tables.alike(c, old, operand)
    is_sifted = _HELPERS[name] == "sift"
    args = [old, operand, b.boolean(name == "and")] if is_sifted else tables.with_keys_of(c, old, operand)
    layouts.key_cell(old).add_trait(layouts.RESIZED)
    return ir.Op(old.type, "dict_" * layouts.is_ordered(c, old) + _HELPERS[name], args, not is_fresh)


@rule("set", is_lazy=True, takes_unions=True)
def set_(c: Checker, source: Value | None = None, /) -> Expr:
    return tables.set_of(c, source) if source else tables.make_set(c, [])


@rule("frozenset", is_lazy=True, takes_unions=True)
def frozenset_(c: Checker, source: Value | None = None, /) -> Expr:
    return tables.set_of(c, source, "frozenset") if source else tables.make_set(c, [], "frozenset")


@rule("set.add", takes_unions=True)
def add(c: Checker, table: Expr, member: Expr, /) -> Expr:
    return tables.add(c, table, member)


@rule("set.discard", takes_unions=True)
def discard(c: Checker, table: Expr, member: Expr, /) -> Expr:
    table = c.temp_if_volatile(table)
    tables.delete(c, table, c.temp_if_volatile(member) if not isinstance(member, ir.MakeTuple) else member)
    return b.none()


@rule("set.remove", takes_unions=True)
def remove(c: Checker, table: Expr, member: Expr, /) -> Expr:
    return discard(c, *failures.keyed(c, table, member))


@rule("set.pop")
def pop_member(c: Checker, table: Expr, /) -> Expr:
    return tables.take_end(c, failures.filled(c, table, KeyError, "pop from an empty set"), is_last=False)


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
    if not is_in_place:
        return _combined(c, operator, table, operand)
    return b.after([_updated(c, operator, table, operand, is_fresh=False)], b.none())


for _name, _operator in {
    "union": "or",
    "intersection": "and",
    "difference": "sub",
    "symmetric_difference": "xor",
}.items():
    _in_place = "update" if _name == "union" else f"{_name}_update"
    rule(f"set.{_name}", is_lazy=True, takes_spread=_operator != "xor")(partial(_combine, _operator, False))
    rule(f"set.{_in_place}", is_lazy=True, takes_spread=_operator != "xor")(partial(_combine, _operator, True))
