"""None, optionals and unions. A union passes each operation on to the member that it holds at run time."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Mismatch
from ...types import model as t
from .. import library
from ..behaviour import Behaviour, Bounds, behaviour
from ..checker import Checker
from ..constructs import attributes
from ..operations import comparisons, copying, failures, hierarchy, items, iterators, text, unions
from ..references import Arguments, Bound, Iteration, Value


class NoneValue(Behaviour[t.Simple], kinds="None", like=[type(None)]):
    is_plain = True

    def truth(self, value: Expr) -> Expr:
        return b.after([value], b.boolean(False))

    def text(self, value: Expr) -> Expr:
        return b.after([value], b.string("None"))


class Optional(Behaviour[t.Maybe], kinds="optional"):
    is_true_as_in_lua = False

    def truth(self, value: Expr) -> Expr:
        c, inner, path = self.c, self.type.inner, ir.path_of(value)
        if behaviour(c, inner).is_true_as_in_lua:
            test: Expr = ir.Truthy(t.BOOL, value)
        else:
            value = c.temp_if_complex(value)
            is_filled = b.test("has_text", b.present(value)) if inner is t.STR else c.truth(b.present(value))
            test = b.all_of([ir.Truthy(t.BOOL, value), is_filled])
        return ir.Narrowing(t.BOOL, test, path, inner, self.type)

    @property
    def is_plain(self) -> bool:
        return behaviour(self.c, self.type.inner).is_plain

    def text(self, value: Expr) -> Expr:
        return self._shown(value, text.piece)

    def repr(self, value: Expr) -> Expr:
        return self._shown(value, text.repr_piece)

    def _shown(self, value: Expr, piece: Callable[[Checker, Expr], Expr]) -> Expr:
        value = self.c.temp_if_complex(value)
        shown = b.concatenate([piece(self.c, b.present(value))])
        return ir.Choice(t.STR, b.negation(b.is_none(value)), shown, b.string("None"))


class Union(Behaviour[t.Union], kinds="union"):
    @property
    def is_true_as_in_lua(self) -> bool:
        return all(behaviour(self.c, member).is_true_as_in_lua for member in self.type.members)

    def truth(self, value: Expr) -> Expr:
        c, members = self.c, self.type.members
        if (merged := unions.as_one_sequence(c, value)) is not value:
            return c.truth(merged)
        doubtful = [member for member in members if not behaviour(c, member).is_true_as_in_lua]
        blanks = [b.string("") if member is t.STR else b.integer(0) for member in doubtful]
        others = t.one_of([member for member in members if member is not t.BOOL])
        are_scalars = all(member is t.STR or member.numeric for member in doubtful)
        if not (are_scalars and all(hierarchy.compare_plainly(c, others, blank.type) for blank in blanks)):
            return c.call_helper("truth", {"value": value}, lambda c, x: unions.split_value(c, [x], c.truth))
        if not blanks and t.BOOL not in members:
            return super().truth(value)
        value = c.temp_if_complex(value) if len(blanks) + (t.BOOL in members) > 1 else value
        return b.all_of([ir.Truthy(t.BOOL, value)] * (t.BOOL in members) + [b.test("ne", value, x) for x in blanks])

    @property
    def is_plain(self) -> bool:
        return hierarchy.compare_plainly(self.c, self.type, self.type)

    def length(self, value: Expr) -> Expr:
        value = unions.as_one_sequence(self.c, value)
        return unions.split_value(self.c, [value], lambda each: items.length(self.c, each), at=0)

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration | None:
        c = self.c
        if not any(behaviour(c, member).is_iterable for member in self.type.members):
            return None
        value = unions.as_one_sequence(c, unions.only(value, lambda member: behaviour(c, member).is_iterable))
        if unions.is_mixed(value):
            value = unions.split_value(c, [value], lambda each: iterators.over(c, each, "members"))
        return c.iterate(value, now, node)

    def contains(self, item: Expr, value: Expr) -> Expr:
        c = self.c
        value = unions.as_one_sequence(c, value)
        return unions.split_value(c, [item, value], lambda x, each: comparisons.contains(c, x, each), at=1)

    def get_item(self, value: Expr, index: Expr) -> Expr:
        c = self.c
        if not failures.is_caught(c, IndexError):  # its message names the type
            value = unions.as_one_sequence(c, value)
        return unions.split_value(c, [value, index], partial(items.get, c), at=0)

    def set_item(self, value: Expr, index: Expr, item: Expr, is_present: bool) -> None:
        unions.split_statement(self.c, [item, value, index], lambda v, x, i: items.put(self.c, x, i, v, is_present), 1)

    def delete_item(self, value: Expr, index: Expr) -> None:
        unions.split_statement(self.c, [value, index], partial(items.delete_item, self.c), at=0)

    def set_slice(self, value: Expr, bounds: Bounds, source: Expr | None) -> None:
        unions.split_statement(self.c, [source, value, *bounds], partial(items.set_slice, self.c), at=1)

    def get_attribute(self, value: Expr, name: str) -> Value:
        c = self.c
        attributes.refuse_if_lost(c, value, name)
        having = [member for member in self.type.members if behaviour(c, member).has_attribute(name)]
        if not having:
            raise Mismatch(f"`{self.type}` has no attribute `{name}`")
        value = b.as_type(t.one_of(having), value)
        if len(having) == 1:
            return attributes.get(c, value, name)
        with c.block():  # only a look: nothing that it emits is kept
            are_methods = all(isinstance(attributes.get(c, b.as_type(each, value), name), Bound) for each in having)
        return Bound(value, name) if are_methods else unions.split_value(c, [value, name], partial(attributes.get, c))

    def set_attribute(self, value: Expr, name: str, new: Expr) -> None:
        unions.split_statement(self.c, [new, value], lambda v, each: attributes.store(self.c, each, name, v), at=1)

    def call(self, value: Expr, args: Arguments) -> Value:
        return library.split(self.c, args.after(value), self.c.invoke)

    def call_method(self, method: Bound, args: Arguments) -> Value:
        def call(receiver: Expr, rest: Arguments) -> Value:
            return self.c.invoke(attributes.get(self.c, receiver, method.name), rest)

        return library.split(self.c, args.after(method.receiver), call)

    def deep_copy(self, value: Expr, copies: Expr) -> Expr:
        return unions.split_value(self.c, [value, copies], partial(copying.deep, self.c))

    def text(self, value: Expr) -> Expr:
        if not all(member in (t.STR, t.INT, t.FLOAT, t.NUMBER) for member in self.type.members):
            return self._shown("text", value, text.piece)
        for member in self.type.members:
            text.piece(self.c, ir.Convert(member, value))  # it may refuse
        return value

    def repr(self, value: Expr) -> Expr:
        return self._shown("repr", value, text.repr_piece)

    def _shown(self, name: str, value: Expr, piece: Callable[[Checker, Expr], Expr]) -> Expr:
        def single(c: Checker, each: Expr) -> Expr:
            stand_in = behaviour(c, each.type).placeholder
            return b.string(stand_in) if stand_in else b.concatenate([piece(c, each)])

        return self.c.call_helper(name, {"value": value}, lambda c, x: unions.split_value(c, [x], partial(single, c)))
