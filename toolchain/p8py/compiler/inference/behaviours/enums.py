"""The members of each kind of enum."""

from __future__ import annotations

import ast
from enum import Enum, Flag, IntEnum, IntFlag, StrEnum

from ...ir import build as b
from ...ir.nodes import Expr
from ...types import model as t
from ..operations import enums, flags, methods, operands, text
from ..references import Iteration
from .numbers import Number
from .objects import Instance
from .strings import String


class EnumMember(Instance, kinds="Enum", like=[Enum]):
    def text(self, value: Expr) -> Expr:
        return super().text(value) if self.defines("__str__") else enums.as_text(self.c, value, self.cls)

    def repr(self, value: Expr) -> Expr:
        if self.defines("__repr__"):
            return methods.text(self.c, value, ("__repr__",))
        value = self.c.temp_if_volatile(value)
        name, inner = enums.as_text(self.c, value, self.cls), enums.attribute(self.c, value, self.cls, "value")
        if inner is None:
            raise b.unsupported("show", value, hint="print its `name`")
        return b.concatenate([b.string("<"), name, b.string(": "), text.repr_piece(self.c, inner), b.string(">")])


class IntEnumMember(Number, EnumMember, kinds="IntEnum", like=[IntEnum]):
    has_identity = True

    def text(self, value: Expr) -> Expr:
        return methods.text(self.c, value) if self.defines("__str__") else operands.number(value)


class FlagValue(EnumMember, kinds="Flag", like=[Flag]):
    def truth(self, value: Expr) -> Expr:
        return self.c.truth(flags.bits(value))

    def unary(self, name: str, value: Expr) -> Expr | None:
        return flags.inverted(self.c, self.cls, value) if name == "invert" else super().unary(name, value)

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        return flags.combine(self.c, self.cls, name, left, right) or super().binary(name, left, right, node)

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        return None if flags.class_of(left.type) else flags.combine(self.c, self.cls, name, left, right)

    def length(self, value: Expr) -> Expr:
        return b.op(t.INT, "len", flags.members_of(self.c, self.cls, value))

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        return self.c.iterate(flags.members_of(self.c, self.cls, value), now, node)

    def contains(self, item: Expr, value: Expr) -> Expr:
        return flags.contains(self.c, item, value)

    def text(self, value: Expr) -> Expr:
        return super().text(value) if self.defines("__str__") else flags.as_text(self.c, self.cls, value, False)

    def repr(self, value: Expr) -> Expr:
        return super().repr(value) if self.defines("__repr__") else flags.as_text(self.c, self.cls, value, True)


class IntFlagValue(FlagValue, IntEnumMember, kinds="IntFlag", like=[IntFlag]):
    def text(self, value: Expr) -> Expr:
        return IntEnumMember.text(self, value)


class StringMember(EnumMember, kinds="StrEnum", like=[StrEnum]):
    """It is its string, but for its text."""

    def truth(self, value: Expr) -> Expr:
        return self.c.truth(operands.as_str(value))

    def length(self, value: Expr) -> Expr:
        return b.op(t.INT, "len", value)

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        return self.c.iterate(operands.as_str(value), now, node)

    def contains(self, item: Expr, value: Expr) -> Expr:
        return String(self.c, t.STR).contains(item, operands.as_str(value))

    def text(self, value: Expr) -> Expr:
        is_bare = self.cls.enum_base == "StrEnum" and not self.defines("__str__")
        return operands.as_str(value) if is_bare else super().text(value)
