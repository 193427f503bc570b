"""Flags, and enums whose members are strings."""

from __future__ import annotations

import ast
from enum import Flag, IntFlag, StrEnum

from ...ir import build as b
from ...ir.nodes import Expr
from ...types import model as t
from ..operations import flags, operands
from ..references import Iteration
from .objects import EnumMember, IntEnumMember
from .scalars import String


class FlagValue(EnumMember, kinds="Flag"):
    python_types: tuple[type, ...] = (Flag,)
    is_iterable = True

    def is_true_as_in_lua(self) -> bool:
        return False

    def truth(self, value: Expr) -> Expr:
        return self.c.truth(flags.bits(value))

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


class IntFlagValue(FlagValue, IntEnumMember, kinds="IntFlag"):
    python_types = (IntFlag,)  # type: ignore[assignment]

    def text(self, value: Expr) -> Expr:
        return IntEnumMember.text(self, value)


class StringMember(EnumMember, kinds="StrEnum"):
    """It is its string, but for its text."""

    python_types = (StrEnum,)
    is_iterable = True

    def is_true_as_in_lua(self) -> bool:
        return False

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
