"""Strings. Their methods are in `library/strings.py` and `stdlib/str.py`."""

from __future__ import annotations

import ast
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..behaviour import Behaviour, Bounds
from ..checker import Checker
from ..operations import failures, loops, operands, searches, sequences, templates, unions
from ..references import Body, Iteration, LoopRequirements

_LONGEST_LISTED_TEXT = 5  # up to this, listing all its substrings is fewer tokens than a search


class String(Behaviour[t.Type], kinds="str", like=[str]):
    has_identity, is_plain = False, True
    if_unchangeable = "build a new one from slices, or use a list"

    def truth(self, value: Expr) -> Expr:
        if isinstance(value, ir.Const) and value.spelled is None:
            return b.boolean(bool(value.value))
        return b.test("ne", value, b.string(""))

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        return b.test(name, left, right) if right.type is t.STR else None

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        if name == "mod":
            return templates.percent(self.c, left, right)
        if name == "add" and right.type is t.STR:
            return b.concatenate([left, right])
        if name != "mul" or not right.type.numeric:
            return None
        times = ir.whole_constant(count := operands.whole(right, "a count"))
        if isinstance(left, ir.Const) and times is not None and len(str(left.value)) * times <= 256:
            return b.string(str(left.value) * times)
        return self.c.apply(self.c.written("str._repeated"), left, count)

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        is_repeated = name == "mul" and left.type.numeric
        return self.binary(name, right, self.c.temp_if_volatile(left), None) if is_repeated else None

    def length(self, value: Expr) -> Expr:
        size = b.op(t.INT, "len", value)
        return ir.Const(t.INT, len(str(value.value)), value.spelled and size) if isinstance(value, ir.Const) else size

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        value = value if now else self.c.temp(value, "items")
        return Iteration(partial(_characters, self.c, value), value, has_position=True)

    def contains(self, item: Expr, value: Expr) -> Expr:
        item = unions.only(operands.as_str(b.present(item)), lambda member: member is t.STR)
        if item.type not in (t.STR, t.NEVER):
            raise b.inapplicable("search a string for", item, hint="convert it with `str()`")
        if not isinstance(value, ir.Const) or len(whole := str(value.value)) > _LONGEST_LISTED_TEXT:
            return b.test("in_text", item, value)
        parts = dict.fromkeys(whole[at : at + n] for n in range(len(whole) + 1) for at in range(len(whole) + 1))
        listed = ir.MakeList(t.Series(t.STR), [*map(b.string, parts)])
        return searches.contains(self.c, listed, self.c.temp_if_volatile(item))

    def get_item(self, value: Expr, index: Expr) -> Expr:
        number = ir.whole_constant(index) or 0
        value, index = failures.indexed(self.c, value, index)
        place = (value, b.integer(number)) if number < 0 else sequences.locate(self.c, value, index)
        return b.op(t.STR, "at", *place)

    def get_slice(self, value: Expr, bounds: Bounds) -> Expr:
        start, stop, step = bounds
        if step or not (sequences.is_plain_bound(start) and sequences.is_plain_bound(stop)):
            return b.op(t.STR, "str_slice", value, *sequences.optional(start, stop, step or b.integer(1)))
        if not all(bound is None or isinstance(bound, ir.Const) or b.is_natural(bound) for bound in (start, stop)):
            value = self.c.temp_if_volatile(value)
            start, stop = (bound and self.c.temp_if_volatile(bound) for bound in (start, stop))

        def position(bound: Expr, if_negative: int, otherwise: int) -> Expr:
            if (ir.whole_constant(bound) or 0) < 0:
                return b.plus(bound, if_negative)  # sub() counts from the end too
            clamped = bound if b.is_natural(bound) else sequences.clamp(bound, b.op(t.INT, "len", value))
            return b.plus(clamped, otherwise)

        start = start or b.integer(0)
        first = sequences.position_after(start) if b.is_natural(start) else position(start, 0, 1)
        return b.op(t.STR, "substring", value, first, *([position(stop, -1, 0)] if stop else []))

    def text(self, value: Expr) -> Expr:
        return value

    def repr(self, value: Expr) -> Expr:
        return self.c.apply(self.c.written("str._quoted"), value)


def _characters(c: Checker, value: Expr, body: Body, needs: LoopRequirements) -> None:
    if not needs.wants_position:
        character = c.temporary("character", t.STR)
        return loops.loop(c, "characters", [character], [value], lambda: body(c.load(character), None))
    value, position = c.temp(value, "text"), c.temporary("position", t.INT)
    bounds: list[Expr] = [b.integer(1), b.op(t.INT, "len", value)]
    loops.loop(
        c, "count", [position], bounds, lambda: body(b.op(t.STR, "at", value, c.load(position)), c.load(position))
    )
