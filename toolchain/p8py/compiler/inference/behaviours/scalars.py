"""None, bools, numbers and strings."""

from __future__ import annotations

import ast
import operator

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import Class
from ..behaviour import Behaviour
from ..operations import iterables, lists, operands, text, unions, wide
from ..references import Iteration

_LONGEST_LISTED_TEXT = 5  # up to this, listing all its substrings is fewer tokens than a search


class NoneValue(Behaviour[t.Simple], kinds="None"):
    python_types = (type(None),)

    def is_true_as_in_lua(self) -> bool:
        return False

    def truth(self, value: Expr) -> Expr:
        return b.after([value], b.boolean(False))

    def text(self, value: Expr) -> Expr:
        return b.after([value], b.string("None"))


class Number(Behaviour[t.Type], kinds="int float"):
    python_types: tuple[type, ...] = int, float
    has_identity = False

    def is_true_as_in_lua(self) -> bool:
        return False

    def truth(self, value: Expr) -> Expr:
        if isinstance(value, ir.Const) and value.spelled is None:
            return b.boolean(bool(value.value))
        return b.test("ne", value, b.integer(0))

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        if not right.type.numeric:
            return None
        left, right = wide.number(left), wide.number(right)
        if isinstance(left, ir.Const) and isinstance(right, ir.Const) and not (left.spelled or right.spelled):
            return b.boolean(getattr(operator, name)(left.value, right.value))
        return wide.compare(name, left, right)

    def text(self, value: Expr) -> Expr:
        for cls in self._members_it_may_be():
            if cls.lookup("__str__"):
                hint = f"wrap it in `int()` where it is mixed with plain numbers, or rename `{cls.name}.__str__`"
                text.refuse_if_widened(
                    self.c, value, f"this number may be a `{cls.name}`, which prints differently", hint
                )
        return wide.text(value) if self.type is t.LONG else operands.number(value)

    def repr(self, value: Expr) -> Expr:
        for cls in self._members_it_may_be():
            message = f"this number may be a `{cls.name}`, which shows differently here"
            text.refuse_if_widened(self.c, value, message, "join the items yourself")
        return self.text(value)

    def _members_it_may_be(self) -> list[Class]:
        return self.c.program.widened("IntEnum") if getattr(self.type, "may_be_int", False) else []


class Boolean(Number, kinds="bool"):
    has_identity = True

    def is_true_as_in_lua(self) -> bool:
        return True

    def truth(self, value: Expr) -> Expr:
        return value

    def text(self, value: Expr) -> Expr:
        return b.string(str(value.value)) if isinstance(value, ir.Const) else b.op(t.STR, "bool_text", value)


class String(Behaviour[t.Simple], kinds="str"):
    python_types, is_iterable, has_identity = (str,), True, False

    def is_true_as_in_lua(self) -> bool:
        return False

    def truth(self, value: Expr) -> Expr:
        if isinstance(value, ir.Const) and value.spelled is None:
            return b.boolean(bool(value.value))
        return b.test("ne", value, b.string(""))

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        return b.test(name, left, right) if right.type is t.STR else None

    def length(self, value: Expr) -> Expr:
        size = b.op(t.INT, "len", value)
        return (
            ir.Const(t.INT, len(str(value.value)), spelled=value.spelled and size)
            if isinstance(value, ir.Const)
            else size
        )

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        value = value if now else self.c.temp(value, "items")
        return Iteration(lambda body, needs: iterables.characters(self.c, value, body, needs), value, has_position=True)

    def contains(self, item: Expr, value: Expr) -> Expr:
        if (item := unions.only(operands.as_str(b.present(item)), lambda member: member is t.STR)).type not in (
            t.STR,
            t.NEVER,
        ):
            raise b.inapplicable("search a string for", item, hint="convert it with `str()`")
        if not isinstance(value, ir.Const) or len(whole := str(value.value)) > _LONGEST_LISTED_TEXT:
            return b.test("in_text", item, value)
        parts = dict.fromkeys(whole[at : at + n] for n in range(len(whole) + 1) for at in range(len(whole) + 1))
        listed = ir.MakeList(t.Series(t.STR), [*map(b.string, parts)])
        return lists.contains(self.c, listed, self.c.temp_if_volatile(item))

    def text(self, value: Expr) -> Expr:
        for cls in self.c.program.widened("StrEnum"):
            if cls.lookup("__str__"):
                message = f"this string may be a `{cls.name}`, which prints differently"
                text.refuse_if_widened(self.c, value, message, "store its `.value`")
        return value

    def repr(self, value: Expr) -> Expr:
        for cls in self.c.program.widened("StrEnum"):
            message = f"this string may be a `{cls.name}`, which shows differently here"
            text.refuse_if_widened(self.c, value, message, "store its `.value`")
        return b.op(t.STR, "str_repr", value)
