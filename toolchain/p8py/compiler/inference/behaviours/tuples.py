"""Tuples. Where the length is known, each item has its own type."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable, counted
from ...types import model as t
from ..checker import Checker
from ..library.table import rule
from ..operations import comparisons, copying, failures, hierarchy, lists, loops, sequences, text
from ..references import Value
from .sequences import Sequence


class Tuple(Sequence[t.Type], kinds="tuple", like=[tuple]):
    has_identity = False

    @property
    def is_true_as_in_lua(self) -> bool:
        return bool(self.type.tuple_items)

    def truth(self, value: Expr) -> Expr:
        return b.after([value], b.boolean(False)) if self.type.tuple_items == () else super().truth(value)

    def is_like(self, other: t.Type) -> bool:
        return other.kind == "tuple" or other.tuple_items is not None

    def equal(self, left: Expr, right: Expr) -> Expr:
        mine, theirs = left.type.tuple_items, right.type.tuple_items
        if mine is None or theirs is None:
            return super().equal(left, right)
        if len(mine) != len(theirs):
            return b.after([left, right], b.boolean(False))
        if isinstance(left, ir.MakeTuple) or isinstance(right, ir.MakeTuple):
            return _equal_tuples(self.c, left, right)
        return self.c.call_helper("equal", {"a": left, "b": right}, _equal_tuples)

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        def build(c: Checker, left: Expr, right: Expr) -> Expr:
            return comparisons.order_fields(c, name, sequences.of_tuple(c, left), sequences.of_tuple(c, right))

        if left.type.kind == "tuple" and hierarchy.defines(self.c, right.type, f"__{comparisons.MIRRORED[name]}__"):
            return None  # Python asks a subclass first
        if left.type.tuple_items is None or right.type.tuple_items is None:
            return super().order(name, left, right)
        return self.c.call_helper(name, {"a": left, "b": right}, build)

    def length(self, value: Expr) -> Expr:
        items = self.type.tuple_items
        return super().length(value) if items is None else b.after([value], b.integer(len(items)))

    def concatenated(self, left: Expr, right: Expr) -> Expr:
        if left.type.tuple_items is None or right.type.tuple_items is None:
            return sequences.tuple_of(self.c, super().concatenated(left, right))
        return sequences.make_tuple([*sequences.of_tuple(self.c, left), *sequences.of_tuple(self.c, right)])

    def get_item(self, value: Expr, index: Expr) -> Expr:
        types, number = self.type.tuple_items, ir.whole_constant(index)
        if types is None or number is None:
            return super().get_item(value, index)
        if -len(types) <= number < len(types):
            return sequences.tuple_item(self.c, value, number % len(types))
        if failures.is_caught(self.c, IndexError):
            return b.never(*failures.indexed(self.c, value, index))
        raise Inapplicable(f"there is no item {number} in a tuple of {counted(len(types), 'item')}")

    def key_types(self) -> tuple[t.Type, ...]:
        return super().key_types() if self.type.tuple_items is None else self.type.tuple_items

    def key_parts(self, value: Expr) -> list[Expr]:
        return value.items if isinstance(value, ir.MakeTuple) else sequences.of_tuple(self.c, value)

    def from_key_parts(self, parts: list[Expr]) -> Expr:
        return ir.MakeTuple(self.type, parts)

    def deep_copy(self, value: Expr, copies: Expr) -> Expr:
        c = self.c
        if self.type.tuple_items is not None:
            made = sequences.make_tuple([copying.deep(c, item, copies) for item in sequences.of_tuple(c, value)])
            return b.as_type(self.type, made)
        made = c.temp(lists.make_list(c, []), "items")
        loops.each_item(c, value, lambda item, _: c.evaluate(lists.append(c, made, copying.deep(c, item, copies))))
        return b.as_type(self.type, sequences.tuple_of(c, made))

    def show(self, value: Expr) -> Expr:
        if isinstance(value.type, t.Tuple):
            items = sequences.of_tuple(self.c, value)
            pieces = [part for item in items for part in (b.string(", "), text.repr_piece(self.c, item))][1:]
            return b.concatenate([b.string("("), *pieces, b.string(",)" if len(pieces) == 1 else ")")])
        inside, is_single = self.joined(value), b.test("eq", self.length(value), b.integer(1))
        return b.concatenate([b.string("("), inside, ir.Choice(t.STR, is_single, b.string(",)"), b.string(")"))])


def _equal_tuples(c: Checker, left: Expr, right: Expr) -> Expr:
    mine, theirs = sequences.of_tuple(c, left), sequences.of_tuple(c, right)
    return b.all_of([c.same_item(*pair) for pair in zip(mine, theirs)])


@rule("tuple", is_lazy=True)
def tuple_(c: Checker, source: Value | None = None, /) -> Expr:
    if isinstance(source, Expr) and source.type.tuple_items is not None:
        return b.as_type(t.Tuple(source.type.tuple_items or ()), source)
    return sequences.tuple_of(c, lists.list_of(c, source) if source else lists.make_list(c, []))
