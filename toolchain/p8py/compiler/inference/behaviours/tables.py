"""Dicts, sets, a dict's views, and SimpleNamespace."""

from __future__ import annotations

import ast
from collections import Counter, OrderedDict, defaultdict

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..behaviour import Behaviour
from ..checker import Checker
from ..operations import layouts, reprs, tables
from ..references import Iteration
from .sequences import Collection


class Table(Collection):
    def truth(self, value: Expr) -> Expr:
        if layouts.is_ordered(self.c, value):
            return b.test("gt", self.length(value), b.integer(0))
        if t.may_be_false(self.c.read(layouts.key_cell(value))):
            return b.test("has_keys", value)
        return ir.Truthy(t.BOOL, b.op(t.OPAQUE, "any_key", value))

    def equal(self, left: Expr, right: Expr) -> Expr:
        left, right = tables.as_sets(self.c, left, right)
        if left.type.kind == right.type.kind in ("dict", "set"):
            return self.c.call_helper("equal", {"a": left, "b": right}, tables.equal)
        if isinstance(left.type, t.View) and isinstance(right.type, t.View):
            raise b.unsupported("compare", left, right, hint="turn each into a list first")
        return super().equal(left, right)

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        left, right = tables.as_sets(self.c, left, right)
        are_counters = layouts.is_counter(self.c, left) and layouts.is_counter(self.c, right)
        if not (are_counters or left.type.kind == right.type.kind == "set"):
            return None
        return self.c.call_helper(name, {"a": left, "b": right}, lambda c, x, y: tables.order(c, name, x, y))

    def length(self, value: Expr) -> Expr:
        return tables.length(self.c, value)

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        value = self.c.temp(value, "items")
        return Iteration(lambda body, needs: tables.walk(self.c, value, body, needs), has_position=True)

    def contains(self, item: Expr, value: Expr) -> Expr | None:
        return tables.contains(self.c, item, value) if tables.is_keyed(self.type) else None

    def braced(self, value: Expr) -> Expr:
        """In braces, inside the name of its class unless that is `dict` or `set`."""
        name = layouts.origin(self.c, value).name
        plain = b.concatenate([b.string("{"), reprs.joined(self.c, value), b.string("}")])
        if name in ("dict", "set", "defaultdict"):
            return plain
        return reprs.wrapped(name, plain)


class Set(Table, kinds="set"):
    python_types = (set,)

    def show(self, value: Expr) -> Expr:
        empty = reprs.wrapped(layouts.origin(self.c, value).name)
        return ir.Choice(t.STR, tables.is_empty(self.c, value), empty, self.braced(value))


class Dict(Table, kinds="dict"):
    python_types = Counter, OrderedDict, defaultdict

    def show(self, value: Expr) -> Expr:
        origin = layouts.origin(self.c, value)
        if origin.name == "Counter":
            return self.c.apply(self.c.written("Counter._text"), value)
        if origin.name == "OrderedDict":
            return ir.Choice(t.STR, tables.is_empty(self.c, value), reprs.wrapped(origin.name), self.braced(value))
        if origin.name != "defaultdict":
            return self.braced(value)
        if origin.factory not in ("bool", "dict", "float", "int", "list", "set", "str"):
            raise Refusal("the text of this defaultdict names its function", "print `dict(...)` of it")
        return reprs.wrapped(origin.name, b.string(f"<class '{origin.factory}'>, "), self.braced(value))


class View(Table, kinds="keys values items"):
    python_types, has_identity = (type({0: 0}.keys()),), False

    def show(self, value: Expr) -> Expr:
        is_ordered = layouts.origin(self.c, b.as_type(layouts.dict_type(value), value)).name == "OrderedDict"
        return reprs.wrapped(f"{'o' * is_ordered}dict_{self.type.kind}", super().show(value))


class Namespace(Behaviour[t.View], kinds="namespace"):
    def has_attribute(self, name: str) -> bool:
        return True

    def is_plain(self) -> bool:
        return False

    def equal(self, left: Expr, right: Expr) -> Expr:
        others = b.entries_of(right)
        return self.c.equal(b.as_type(self.type.of, left), others) if others else super().equal(left, right)

    def text(self, value: Expr) -> Expr:
        def show(c: Checker, namespace: Expr) -> Expr:
            return reprs.wrapped("namespace", reprs.joined(c, b.as_type(layouts.dict_type(namespace), namespace), "="))

        return self.c.call_helper("show", {"items": value}, show)
