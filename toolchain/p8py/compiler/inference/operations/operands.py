"""Checks that an operand is a number, or a whole one."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable
from ...types import model as t


def number(value: Expr, what: str = "this") -> Expr:
    """The value as a plain number, with True as 1 and a wide int narrowed."""
    value = b.present(value)
    if value.type is t.NEVER:
        return value
    if isinstance(value.type, t.Union) and (members := [each for each in value.type.members if each.numeric]):
        plain = number(b.as_type(next((each for each in members if each is not t.BOOL), t.BOOL), value))
        if len(members) > 1 and t.LONG in members:
            value = b.as_type(t.one_of([t.INT if each is t.LONG else each for each in value.type.members]), value)
        return b.op(t.INT if plain.type is t.INT else t.NUMBER, "tonum", value) if len(members) > 1 else plain
    if not (kind := value.type.numeric):
        is_enum = isinstance(value.type, t.EnumMember)
        hint = "use `.value`, or make it an IntEnum" if is_enum else "convert it with `int()`" * (value.type is t.STR)
        raise Inapplicable(f"{what} must be a number, not `{value.type}`", hint)
    type_ = t.INT if not kind.may_be_float else t.FLOAT if kind is t.FLOAT else t.NUMBER
    if isinstance(value, ir.Const) and isinstance(value.value, (int, float)) and -32768 <= value.value < 32768:
        return ir.Const(type_, value.value + 0, None if kind in (t.BOOL, t.LONG) else value.spelled)
    return b.as_type(type_, value)


def as_str(value: Expr) -> Expr:
    """A member of a StrEnum as its string, for an operation that `str` defines. Any other value is left alone."""
    members = t.members(value.type)
    if not any(isinstance(member, t.Object) and member.is_text for member in members):
        return value
    if isinstance(value, ir.Const):
        return b.string(str(value.value))
    return ir.Convert(t.one_of([*dict.fromkeys(t.STR if each.is_text else each for each in members)]), value)


def unmixed(*values: Expr) -> list[Expr]:
    """If each is a bool or a number, those that may be either become numbers."""
    options = [t.members(t.present(value.type)) for value in values]
    if not all(member.numeric for members in options for member in members):
        return [*values]
    return [
        number(each) if len(members) > 1 and t.LONG not in members else each for each, members in zip(values, options)
    ]


def whole(value: Expr, what: str) -> Expr:
    """For a place where Python raises on a float, so a number that may be one can be trusted not to be."""
    value = number(value, what)
    if value.type is t.FLOAT:
        hint = "wrap it in `int()`, or divide with `//`"
        raise Inapplicable(f"{what} must be a whole number, but this is a float", hint)
    return value if value.type is t.NEVER else b.as_type(t.INT, value)
