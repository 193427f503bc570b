"""Lists, deques, tuples, ranges and iterators."""

from __future__ import annotations

import ast
from collections import deque
from types import GeneratorType

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..behaviour import Behaviour
from ..checker import Checker
from ..operations import comparisons, lists, loops, reprs, sequences, text
from ..references import Iteration


class Collection(Behaviour[t.Type]):
    """It is true if it has items, and is compared and shown by them, each in a helper."""

    is_iterable = True

    def is_true_as_in_lua(self) -> bool:
        return False

    def is_plain(self) -> bool:
        return False

    def text(self, value: Expr) -> Expr:
        return self.c.call_helper("show", {"items": value}, lambda c, items: type(self)(c, items.type).show(items))

    def show(self, value: Expr) -> Expr:
        """The body of the helper."""
        return b.concatenate([b.string("["), reprs.joined(self.c, value), b.string("]")])


class Sequence(Collection, kinds="list sequence"):
    python_types: tuple[type, ...] = (list,)

    def truth(self, value: Expr) -> Expr:
        return b.test("gt", self.length(value), b.integer(0))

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
        return {"a": sequences.as_sequence(self.c, left), "b": sequences.as_sequence(self.c, right)}

    def length(self, value: Expr) -> Expr:
        return b.op(t.INT, "len", value)

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        value = sequences.as_sequence(self.c, value)
        value = value if now else self.c.temp(value, "items")
        return Iteration(lambda body, needs: loops.each_item(self.c, value, body), value, has_position=True)

    def contains(self, item: Expr, value: Expr) -> Expr:
        item = self.c.temp_if_volatile(item)
        return lists.contains(self.c, sequences.as_sequence(self.c, value), item)


class Deque(Sequence, kinds="deque"):
    python_types = (deque,)

    def show(self, value: Expr) -> Expr:
        limit = lists.maxlen(self.c, value)
        shown = b.concatenate([b.string(", maxlen="), b.as_type(t.INT, limit)])
        return reprs.wrapped("deque", super().show(value), ir.Choice(t.STR, b.is_none(limit), b.string(""), shown))


class Range(Sequence, kinds="range"):
    python_types, has_identity = (range,), False

    def order(self, name: str, left: Expr, right: Expr) -> None:
        return None

    def text(self, value: Expr) -> Expr:
        return Behaviour.text(self, value)


class Tuple(Sequence, kinds="tuple"):
    """Where its length is known, each item has its own type."""

    python_types: tuple[type, ...] = (tuple,)
    has_identity = False

    def is_true_as_in_lua(self) -> bool:
        return bool(self.type.tuple_items)

    def truth(self, value: Expr) -> Expr:
        items = self.type.tuple_items
        return super().truth(value) if items is None else b.after([value], b.boolean(bool(items)))

    def is_like(self, other: t.Type) -> bool:
        return other.kind == "tuple" or other.tuple_items is not None

    def equal(self, left: Expr, right: Expr) -> Expr:
        mine, theirs = left.type.tuple_items, right.type.tuple_items
        if mine is None or theirs is None:
            return super().equal(left, right)
        if len(mine) != len(theirs):
            return Behaviour.equal(self, left, right)
        if isinstance(left, ir.MakeTuple) or isinstance(right, ir.MakeTuple):
            return _equal_tuples(self.c, left, right)
        return self.c.call_helper("equal", {"a": left, "b": right}, _equal_tuples)

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        def build(c: Checker, left: Expr, right: Expr) -> Expr:
            return comparisons.order_fields(c, name, sequences.of_tuple(c, left), sequences.of_tuple(c, right))

        if left.type.tuple_items is None or right.type.tuple_items is None:
            return super().order(name, left, right)
        return self.c.call_helper(name, {"a": left, "b": right}, build)

    def length(self, value: Expr) -> Expr:
        items = self.type.tuple_items
        return super().length(value) if items is None else b.after([value], b.integer(len(items)))

    def text(self, value: Expr) -> Expr:
        for cls in self.c.program.widened("NamedTuple") if getattr(self.type, "may_be_named", False) else ():
            message = f"this tuple may be a `{cls.name}`, which prints differently"
            text.refuse_if_widened(self.c, value, message, "print its items instead")
        return super().text(value)

    def show(self, value: Expr) -> Expr:
        if isinstance(value.type, t.Tuple):
            items = sequences.of_tuple(self.c, value)
            pieces = [part for item in items for part in (b.string(", "), reprs.piece(self.c, item))][1:]
            return b.concatenate([b.string("("), *pieces, b.string(",)" if len(pieces) == 1 else ")")])
        inside, is_single = reprs.joined(self.c, value), b.test("eq", self.length(value), b.integer(1))
        return b.concatenate([b.string("("), inside, ir.Choice(t.STR, is_single, b.string(",)"), b.string(")"))])


class Iterator(Behaviour[t.Type], kinds="iterator"):
    python_types, is_iterable = (GeneratorType,), True

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        c = self.c
        value, item = value if now else c.temp(value, "items"), c.temporary("item", sequences.item_type(c, self.type))
        return Iteration(
            lambda body, _: loops.loop(c, "iterator", [item], [value], lambda: body(b.unboxed(c.load(item)), None))
        )


class Nothing(Iterator, kinds="nothing"):
    """No value gets here, so anything goes. A loop's body is still checked, for what it assigns."""

    def is_true_as_in_lua(self) -> bool:
        return False

    def truth(self, value: Expr) -> Expr:
        return value

    length = text = truth


def _equal_tuples(c: Checker, left: Expr, right: Expr) -> Expr:
    mine, theirs = sequences.of_tuple(c, left), sequences.of_tuple(c, right)
    return b.all_of([c.same_item(*pair) for pair in zip(mine, theirs)])


def _equal_lists(c: Checker, left: Expr, right: Expr) -> Expr:
    def check_item(item: Expr, position: Expr | None) -> None:
        assert position is not None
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
    def decide(item: Expr, position: Expr | None) -> None:
        assert position is not None
        with c.when(b.test("le", position, b.op(t.INT, "len", right))):
            comparisons.decide(c, name, c.temp_if_volatile(item), c.temp_if_volatile(sequences.at(c, right, position)))

    loops.each_item(c, left, decide)
    return b.test(name, b.op(t.INT, "len", left), b.op(t.INT, "len", right))
