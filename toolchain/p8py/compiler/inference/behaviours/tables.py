"""What dicts and sets share. `operations/tables.py` reads and writes their entries."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import origins
from ...types.classes import Method
from ..behaviour import Lineage, T
from ..checker import Checker
from ..operations import copying, hierarchy, layouts, loops, sequences, tables, text
from ..operations.layouts import WALKED, dict_type, is_ordered, key_cell
from ..proofs import purity
from ..references import Body, Iteration, LoopRequirements
from .sequences import Collection

_HOOKS = ("__bool__", "__len__", "__eq__", "__radd__")  # what `any`, `in` and `sum` call on each item


class Table(Collection[T]):
    def truth(self, value: Expr) -> Expr:
        if is_ordered(self.c, value):
            return b.test("gt", self.length(value), b.integer(0))
        if t.may_be_false(self.c.read(key_cell(value))):
            return b.test("has_keys", value)
        return ir.Truthy(t.BOOL, b.op(t.OPAQUE, "any_key", value))

    def length(self, value: Expr) -> Expr:
        return tables.length(self.c, value)

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        value = self.c.temp(value, "items")
        return Iteration(partial(_walk, self.c, value), has_position=True)

    def contains(self, item: Expr, value: Expr) -> Expr | None:
        return tables.contains(self.c, item, value)

    def lineages(self) -> list[Lineage]:
        self.c.read(cell := t.cells_in(self.type)[0])
        bases = ["dict"] * (self.type.kind == "dict")
        return [(each.name, *bases) for each in origins(cell)] or super().lineages()

    def copy(self, value: Expr) -> Expr:
        return tables.copy(self.c, value)

    def deep_copy(self, value: Expr, copies: Expr) -> Expr:
        if copying.can_change(self.c, self.c.read(key_cell(value))):
            raise Refusal("cannot make a deep copy of keys or members that are objects", "build the copy yourself")
        copying.return_if_copied(self.c, value, copies)
        return copying.noted(self.c, value, self.copy(value), copies)

    def braced(self, value: Expr, shown: Expr) -> Expr:
        """In braces, inside the name of its class unless that is `dict` or `set`."""
        name = layouts.origin(self.c, value).name
        plain = b.concatenate([b.string("{"), self.joined(shown), b.string("}")])
        return plain if name in ("dict", "set", "defaultdict") else text.wrapped(name, plain)


def have_same_entries(c: Checker, left: Expr, right: Expr) -> Expr:
    """The body of a helper. They must have one type."""

    def check(packed: ir.Load, value: Expr, position: Expr | None) -> None:
        same = [tables.is_there(c, right, tables.raw_entry(right, packed))]
        if isinstance(left.type, t.Dict):
            same.append(c.same_item(value, b.unboxed(tables.slot(c, right, packed))))
        with c.when(b.negation(b.all_of(same))):
            c.emit(ir.Return(b.boolean(False)))

    each_entry(c, left, check, in_order=False)
    return b.test("eq", tables.length(c, left), tables.length(c, right))


def each_entry(c: Checker, table: Expr, body: Callable[[ir.Load, Expr, Expr | None], None], in_order: bool) -> None:
    """Emits a loop that gives the body each packed key, its value and, if `in_order`, its position from 1.

    The table must have been held.
    """
    key = ir.Load(t.OPAQUE, c.temporary("key", t.OPAQUE))
    if in_order:
        key_cell(table).add_trait(WALKED)
    if not (in_order or is_ordered(c, table)):
        held = t.BOOL if table.type.kind == "set" else c.read(dict_type(table).value)
        value = ir.Load(held, c.temporary("value", held))
        return loops.loop(c, "keys", [key.binding, value.binding], [table], lambda: body(key, b.unboxed(value), None))
    listed = layouts.fixed_keys(c, table)
    counter = c.temporary("position", t.INT)
    position: Expr = ir.Load(t.INT, counter)
    visit = lambda: body(key, b.unboxed(tables.slot(c, table, key)), position)  # noqa: E731
    if listed is not None and (first := loops.consecutive(list(listed))) is not None:
        position = b.plus(ir.Load(t.INT, key.binding), 1 - first)
        return loops.loop(c, "count", [key.binding], [b.integer(first), b.integer(first + len(listed) - 1)], visit)
    source: Expr = b.op(t.OPAQUE, "key_list", table)
    if listed is not None:
        held = c.read(key_cell(table))
        constants = [b.none() if each is None else ir.Const(t.present(held), each) for each in listed]
        source = ir.MakeList(t.OPAQUE, [b.boxed(each, held) for each in constants])
    loops.loop(c, "items", [counter, key.binding], [source], visit)


def _walk(c: Checker, table: Expr, body: Body, needs: LoopRequirements) -> None:
    kind = table.type.kind if isinstance(table.type, t.View) else "keys"

    def visit(packed: ir.Load, value: Expr, position: Expr | None) -> None:
        key = tables.unpacked(c, table, packed) if kind != "values" else value
        body(sequences.make_tuple([key, value]) if kind == "items" else key, position)

    compared = key_cell(table) if kind == "keys" else dict_type(table).value
    classes = hierarchy.possible_classes(c, t.present(c.read(compared)))
    has_hooks = any(isinstance(cls.lookup(name), Method) for cls in classes for name in _HOOKS)
    c.read(key_cell(table))
    is_known_to_show = needs.runs_user_code and WALKED in key_cell(table).root.traits
    with c.block() as loop:
        each_entry(c, table, visit, in_order=has_hooks or not needs.ignores_order or is_known_to_show)
    c.out += loop
    if needs.runs_user_code and not purity.is_same_in_any_order(loop, c.instance):
        key_cell(table).add_trait(WALKED)
