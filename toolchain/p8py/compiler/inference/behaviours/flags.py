"""`Flag` and `IntFlag`. A value is its bits, and need not be one of the members."""

from __future__ import annotations

import ast
from enum import Flag, IntFlag

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class
from ..checker import Checker
from ..operations import hierarchy, operands, sequences, tables, unions
from ..references import Iteration
from .enums import EnumMember, IntEnumMember


class FlagValue(EnumMember, kinds="Flag", like=[Flag]):
    def truth(self, value: Expr) -> Expr:
        return self.c.truth(_bits(value))

    def unary(self, name: str, value: Expr) -> Expr | None:
        if name != "invert":
            return super().unary(name, value)
        cls, mask, number = self.cls, _mask(self.c, self.cls), ir.whole_constant(value)
        everything = mask if cls.kind == "Enum" else (1 << mask.bit_length()) - 1
        if number is not None and number <= everything:
            return ir.Const(cls.type, number ^ everything)
        if cls.kind == "Enum":
            return _typed(cls, b.op(t.INT, "xor", _bits(value), b.integer(mask)))
        return _from_bits(self.c, cls, b.op(t.INT, "invert", _bits(value)))  # an IntFlag may have unnamed bits

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        return self._combined(name, left, right) or super().binary(name, left, right, node)

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        return None if _class_of(left.type) else self._combined(name, left, right)

    def _combined(self, name: str, left: Expr, right: Expr) -> Expr | None:
        are_suited = left.type is right.type or (self.type.numeric and left.type.is_whole and right.type.is_whole)
        if name not in ("or", "and", "xor") or not are_suited:
            return None
        sides = _bits(left), _bits(right)
        if None not in (numbers := [*map(ir.whole_constant, sides)]):
            return _from_bits(self.c, self.cls, b.integer(getattr(int, f"__{name}__")(*numbers)))
        result, is_natural = b.op(t.INT, name, *sides), name == "and" or left.type is right.type
        return _typed(self.cls, result) if is_natural else _from_bits(self.c, self.cls, result)

    def length(self, value: Expr) -> Expr:
        return b.op(t.INT, "len", self._members_in(value))

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        return self.c.iterate(self._members_in(value), now, node)

    def _members_in(self, value: Expr) -> Expr:
        members = sequences.make_tuple([*hierarchy.canonical(self.c, self.cls).values()])
        return self.c.apply(self.c.written("enum._members_in"), value, members)

    def contains(self, item: Expr, value: Expr) -> Expr:
        part = unions.only(b.present(item), lambda member: _class_of(member) is self.cls)
        part = self.c.temp_if_volatile(_bits(part))
        shared, number = b.op(t.INT, "and", _bits(value), part), ir.whole_constant(part) or 0
        return b.test("ne", shared, b.integer(0)) if number.bit_count() == 1 else b.test("eq", shared, part)

    def name_of(self, value: Expr) -> Expr:
        """Such as "RED|BLUE", or None for no bits."""
        c, cls = self.c, self.cls

        def build(c: Checker, value: Expr) -> Expr:
            first = {member.value: name for name, member in reversed(cls.enum_members.items())}
            pairs: list[tuple[Expr, Expr]] = [
                (_bits(member), b.string(name))
                for name, member in cls.enum_members.items()
                if first[member.value] == name
            ]
            return c.apply(c.written("enum._flag_name"), _bits(value), tables.make_dict(c, pairs, purpose=cls))

        c.watch(cls.family)
        return c.call_helper(f"{cls.name}_name", {"flags": value}, build)

    def default_text(self, value: Expr, is_repr: bool) -> Expr:
        value, written = self.c.temp_if_volatile(value), self.c.written(f"enum._flag_{'repr' if is_repr else 'text'}")
        return self.c.apply(written, b.string(self.cls.name), self.name_of(value), _bits(value))

    def from_value(self, given: Expr) -> Expr:
        if any(isinstance(each, t.Object) and each.cls is not self.cls for each in t.members(given.type)):
            raise Refusal(f"a `{self.cls.name}` cannot be made from a `{given.type}`", "give it the `.value`")
        return _from_bits(self.c, self.cls, _bits(b.present(given)))


class IntFlagValue(FlagValue, IntEnumMember, kinds="IntFlag", like=[IntFlag]):
    pass


def _class_of(type_: t.Type) -> Class | None:
    return type_.cls if isinstance(type_, t.Object) and type_.cls.is_flag else None


def _bits(value: Expr) -> Expr:
    if isinstance(value, ir.Const) and not isinstance(value.value, str):
        return b.integer(int(value.value or 0))
    return operands.whole(ir.Convert(t.INT, value) if _class_of(value.type) else value, "a flag")


def _typed(cls: Class, number: Expr) -> Expr:
    return ir.Const(cls.type, number.value) if isinstance(number, ir.Const) else ir.Convert(cls.type, number)


def _mask(c: Checker, cls: Class) -> int:
    return sum(ir.whole_constant(member) or 0 for member in hierarchy.canonical(c, cls).values())


def _from_bits(c: Checker, cls: Class, number: Expr) -> Expr:
    """Python reads a negative number as all the bits but some."""
    if not b.is_natural(number):
        number = c.apply(c.written("enum._positive"), number, b.integer(1 << _mask(c, cls).bit_length()))
    return _typed(cls, number)
