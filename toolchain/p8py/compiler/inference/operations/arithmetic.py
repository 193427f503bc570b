"""Binary and unary operators."""

from __future__ import annotations

import ast

from ...ir import build as b
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..behaviour import behaviour
from ..checker import Checker, expression
from . import operands, unions

OPERATORS: dict[type[ast.operator | ast.unaryop], tuple[str, str]] = {
    ast.Add: ("add", "+"),
    ast.Sub: ("sub", "-"),
    ast.Mult: ("mul", "*"),
    ast.Div: ("truediv", "/"),
    ast.FloorDiv: ("floordiv", "//"),
    ast.Mod: ("mod", "%"),
    ast.Pow: ("pow", "**"),
    ast.BitAnd: ("and", "&"),
    ast.BitOr: ("or", "|"),
    ast.BitXor: ("xor", "^"),
    ast.LShift: ("lshift", "<<"),
    ast.RShift: ("rshift", ">>"),
    ast.MatMult: ("matmul", "@"),
    ast.USub: ("neg", "-"),
    ast.UAdd: ("pos", "+"),
    ast.Invert: ("invert", "~"),
}
SYMBOLS = dict(OPERATORS.values())


@expression
def binary(c: Checker, name: str, left: Expr, right: Expr, node: ast.AST | None = None) -> Expr:
    """`node` is where the source spells the operation, if it does."""
    if name == "or" and any(isinstance(each, t.Classes) for side in (left, right) for each in t.members(side.type)):
        raise b.unsupported("use `|` on", left, right, hint="a union of classes can only be an annotation")
    left = operands.as_str(b.present(left))
    right = right if left.type is t.STR and name == "mod" else operands.as_str(b.present(right))
    if b.any_never(left, right):
        return b.never(left, right)
    if name not in ("and", "or", "xor"):
        left, right = operands.unmixed(left, right)
    if unions.is_mixed(left, right):
        return unions.split_value(c, [left, right], lambda x, y: binary(c, name, x, y, node))
    found = behaviour(c, right.type).reflected(name, left, right)
    if found := found or behaviour(c, left.type).binary(name, left, right, node):
        return found
    raise _unsuited(name, left, right)


def in_place(c: Checker, name: str, old: Expr, operand: Expr, node: ast.AST) -> Expr:
    """The value to store back, as for `+=`."""
    old = b.present(old)
    if unions.is_mixed(old, operand) and any(member.lua_type == "table" for member in t.members(old.type)):
        return unions.split_value(c, [old, operand], lambda x, y: in_place(c, name, x, y, node))
    changed = None if operand.type is t.NEVER else behaviour(c, old.type).in_place(name, old, operand)
    return changed or binary(c, name, old, operand, node)


@unions.distributed
def unary(c: Checker, name: str, value: Expr) -> Expr:
    value = b.present(value)
    if found := value if value.type is t.NEVER else behaviour(c, value.type).unary(name, value):
        return found
    raise _unsuited(name, value)


def _unsuited(name: str, *sides: Expr) -> Refusal:
    types = [side.type for side in sides]
    hint = 'use an f-string, as in f"score {score}"' if t.STR in types and len(sides) > 1 else ""
    if isinstance(own := types[0], t.Object):
        hint = "use `.value`, or make it an IntEnum" if own.cls.is_enum else f"define `__{name}__` on `{own}`"
    is_valid = any(isinstance(each, (t.View, t.Classes)) for each in types)
    return (b.unsupported if is_valid else b.inapplicable)(f"use `{SYMBOLS[name]}` on", *sides, hint=hint)
