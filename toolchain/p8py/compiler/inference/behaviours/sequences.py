"""What collections share, and what lists, tuples and ranges do."""

from __future__ import annotations

import ast

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..behaviour import Behaviour, Bounds, T
from ..checker import Checker
from ..operations import comparisons, failures, lists, loops, operands, searches, sequences, text
from ..proofs import purity
from ..references import Iteration, LoopRequirements, Spread


class Collection(Behaviour[T]):
    """It is compared and shown by its items, each in a helper."""

    is_plain = False

    def text(self, value: Expr) -> Expr:
        return self.c.call_helper("show", {"items": value}, lambda c, items: type(self)(c, items.type).show(items))

    def show(self, value: Expr) -> Expr:
        """The body of the helper."""
        return b.concatenate([b.string("["), self.joined(value), b.string("]")])

    def joined(self, source: Expr) -> Expr:
        """The items with commas between."""
        result = self.c.let("text", b.string(""))

        def add(item: Expr, position: Expr | None) -> None:
            shown = [item] if item.type is t.NEVER else self.show_item(item)
            self.c.assign(result, b.concatenate([result, b.string(", "), *shown]))

        self.c.iterate(source).each(add, LoopRequirements())
        return b.op(t.STR, "substring", result, b.integer(3))

    def show_item(self, item: Expr) -> list[Expr]:
        return [text.repr_piece(self.c, item)]


class Sequence(Collection[T], kinds="sequence", like=[list]):
    if_unchangeable = "build a new one from slices, or use a list"

    def is_like(self, other: t.Type) -> bool:
        return other.kind == self.type.kind

    def equal(self, left: Expr, right: Expr) -> Expr:
        if not self.is_like(right.type):
            return super().equal(left, right)
        return self.c.call_helper("equal", self._sides(left, right), _equal_lists)

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        if not self.is_like(right.type):
            return None
        return self.c.call_helper(name, self._sides(left, right), lambda c, x, y: _order_lists(c, name, x, y))

    def _sides(self, left: Expr, right: Expr) -> dict[str, Expr]:
        return {"a": sequences.as_sequence(left), "b": sequences.as_sequence(right)}

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        if name == "mul" and right.type.numeric:
            return self.repeated(left, operands.whole(right, "a count"))
        return self.concatenated(left, right) if name == "add" and self.is_like(right.type) else None

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        is_repeated = name == "mul" and left.type.numeric
        return self.repeated(right, operands.whole(self.c.temp_if_volatile(left), "a count")) if is_repeated else None

    def repeated(self, value: Expr, count: Expr) -> Expr:
        value = sequences.as_sequence(value)
        return b.op(lists.copy_type(self.c, value), "repeated", value, count)

    def concatenated(self, left: Expr, right: Expr) -> Expr:
        """As a list."""
        c = self.c
        if not purity.is_inert([right]):
            left, right = c.temp_if_volatile(left), c.temp_if_volatile(right)  # the right side may change the left list
        return lists.make_list(c, [Spread(left), Spread(right)], purpose="sum")

    def length(self, value: Expr) -> Expr:
        return b.op(t.INT, "len", value)

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        value = sequences.as_sequence(value)
        value = value if now else self.c.temp(value, "items")
        return Iteration(lambda body, needs: loops.each_item(self.c, value, body), value, has_position=True)

    def contains(self, item: Expr, value: Expr) -> Expr:
        item = self.c.temp_if_volatile(item)
        return searches.contains(self.c, sequences.as_sequence(value), item)

    def get_item(self, value: Expr, index: Expr) -> Expr:
        value, index = failures.indexed(self.c, value, index)
        return sequences.at(self.c, *sequences.locate(self.c, sequences.as_sequence(value), index))

    def get_slice(self, value: Expr, bounds: Bounds) -> Expr:
        return lists.slice_of(self.c, value, *bounds)


class Range(Sequence[t.Range], kinds="range", like=[range]):
    has_identity = False
    text = Behaviour.text

    def order(self, name: str, left: Expr, right: Expr) -> None:
        return None


def _equal_lists(c: Checker, left: Expr, right: Expr) -> Expr:
    def check_item(item: Expr, position: Expr) -> None:
        with c.when(b.negation(c.same_item(item, sequences.at(c, right, position)))):
            c.emit(ir.Return(b.boolean(False)))

    sizes = b.op(t.INT, "len", left), b.op(t.INT, "len", right)
    types = [sequences.item_type(c, side.type) for side in (left, right)]
    if types[0] is types[1] and types[0] in (t.INT, t.STR):  # an item past the end is nil, which is simply unequal
        loops.each_item(c, left, check_item)
        return b.test("eq", *sizes)
    with c.when(b.test("ne", *sizes)):
        c.emit(ir.Return(b.boolean(False)))
    loops.each_item(c, left, check_item)
    return b.boolean(True)


def _order_lists(c: Checker, name: str, left: Expr, right: Expr) -> Expr:
    def decide(item: Expr, position: Expr) -> None:
        with c.when(b.test("le", position, b.op(t.INT, "len", right))):
            comparisons.decide(c, name, c.temp_if_volatile(item), c.temp_if_volatile(sequences.at(c, right, position)))

    loops.each_item(c, left, decide)
    return b.test(name, b.op(t.INT, "len", left), b.op(t.INT, "len", right))
