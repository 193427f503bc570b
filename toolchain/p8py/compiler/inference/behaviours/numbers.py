"""Ints, floats and bools."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable

from p8py.hardware import fixed

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..behaviour import Behaviour, Lineage
from ..checker import Checker
from ..operations import arithmetic, failures, operands, wide
from ..proofs import provenance
from ..ranges.builder import Ranges

_BITWISE = ("and", "or", "xor", "lshift", "rshift")


_ON_RAW: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": lambda a, b: a * b >> 16,
    "truediv": lambda a, b: (abs(a << 16) // abs(b)) * (1 if (a < 0) == (b < 0) else -1),
    "mod": operator.mod,
}


class Number(Behaviour[t.Type], kinds="int float", like=[int, float]):
    has_identity, is_plain = False, True

    def truth(self, value: Expr) -> Expr:
        if isinstance(value, ir.Const) and value.spelled is None:
            return b.boolean(bool(value.value))
        return b.test("ne", value, b.integer(0))

    def comparable(self, left: Expr, right: Expr) -> tuple[Expr, Expr] | None:
        types = self.type, t.present(right.type)
        if not types[1].numeric:
            return None
        if t.LONG in types:
            may_be_none = t.may_be_none(left.type) or t.may_be_none(right.type)
            return wide.alike(left, right) if may_be_none else wide.alike(wide.number(left), wide.number(right))
        if types.count(t.BOOL) == 1:
            left, right = (
                b.as_type(t.maybe(t.NUMBER) if t.may_be_none(v.type) else t.NUMBER, v) for v in (left, right)
            )
        return left, right

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        if not right.type.numeric:
            return None
        left, right = wide.number(left), wide.number(right)
        if isinstance(left, ir.Const) and isinstance(right, ir.Const) and not (left.spelled or right.spelled):
            return b.boolean(getattr(operator, name)(left.value, right.value))
        return wide.compare(name, left, right)

    def unary(self, name: str, value: Expr) -> Expr | None:
        c = self.c
        if name == "invert" and value.type is t.INT and (mixed := c.program.widened("IntFlag", c.instance)):
            hint = f"keep it a flag, starting from `{mixed[0].name}(0)` and not 0; or wrap it in `int()`"
            if not isinstance(value, (ir.Const, ir.Op)) and not ast.unparse(c.node).startswith("~int("):
                raise Refusal(f"this number may be a `{mixed[0].name}`, for which `~` has another meaning", hint)
        value = wide.whole(value, "the operand of `~`") if name == "invert" else wide.number(value, "the operand")
        if name == "pos":
            return value
        result = b.op(value.type, "invert_bits" if name == "invert" and value.type is t.LONG else name, value)
        if name == "neg":
            wide.note_result(wide.site(c, c.node), result)
        if isinstance(value, ir.Const) and isinstance(value.value, (int, float)):
            folded = -value.value - (name == "invert")
            if folded < (1 << 31 if value.type is t.LONG else 1 << 15):
                return ir.Const(value.type, folded, spelled=value.spelled and result)
        return result

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        if name in ("or", "xor") and left.type is right.type is t.INT:
            _refuse_negative_beside_a_flag(self.c, left, right)
        if not right.type.numeric or name == "matmul":
            return None
        left, right = failures.divided(self.c, name, left, right)
        return _on_numbers(self.c, name, left, right, wide.site(self.c, node) if node else None)

    def lineages(self) -> list[Lineage]:
        is_either = self.type is t.NUMBER or (self.type is t.LONG and self.c.program.is_infinity_wide)
        return [("int",), ("float",)] if is_either else super().lineages()

    def text(self, value: Expr) -> Expr:
        return wide.text(value) if self.type is t.LONG else operands.number(value)


class Boolean(Number, kinds="bool", like=[bool]):
    has_identity = is_true_as_in_lua = True

    def truth(self, value: Expr) -> Expr:
        return value

    def lineages(self) -> list[Lineage]:
        return [("bool", "int")]

    def text(self, value: Expr) -> Expr:
        return b.string(str(value.value)) if isinstance(value, ir.Const) else b.op(t.STR, "bool_text", value)


def _on_numbers(c: Checker, name: str, left: Expr, right: Expr, site: ir.Site | None) -> Expr:
    kinds = [kind for kind in (left.type.numeric, right.type.numeric) if kind]
    is_shift = name in ("lshift", "rshift")
    if name in _BITWISE and (t.FLOAT in kinds or (is_shift and any(kind.may_be_float for kind in kinds))):
        message = f"`{arithmetic.SYMBOLS[name]}` needs whole numbers, but this may be a float"
        raise Refusal(message, "wrap it in `int()`")
    left, right = (wide.whole(side) if name in _BITWISE else wide.number(side) for side in (left, right))
    if name in ("and", "or", "xor") and kinds == [t.BOOL, t.BOOL]:
        return b.test("ne", b.op(t.INT, name, left, right), b.integer(0))
    folded = _fold(name, left, right) if isinstance(left, ir.Const) and isinstance(right, ir.Const) else None
    is_large = isinstance(folded, int) and not -0x8000 <= folded < 0x8000
    is_fractional = name == "pow" and _is_negative(right)
    if name == "mul" and folded is None and any(kind.may_be_float for kind in kinds) and wide.is_wanted(c, site):
        left, right = (wide.widened(side) if side.type is t.INT else side for side in (left, right))
    has_wide = left.type is t.LONG or (right.type is t.LONG and not is_shift and name != "pow")
    if (
        {left.type, right.type} <= {t.INT, t.LONG}
        and not is_fractional
        and (has_wide or is_large or wide.is_wanted(c, site))
    ):
        result = wide.compute(c, name, left, right)
    elif name == "pow" and left.type is t.LONG and isinstance(right, ir.Const) and right.value == 0.5:
        result = b.op(t.FLOAT, "long_sqrt", left)
    elif name == "mul" and {left.type, right.type} == {t.LONG, t.FLOAT}:
        result = b.op(t.FLOAT, "long_times", left, right)
    else:
        result = _compute(name, operands.number(left), operands.number(right), is_fractional)
    if site:
        wide.note_result(site, result, is_fractional=name == "pow" and result.type is t.NUMBER)
    if folded is None:
        return wide.at_site(c, site, result)
    is_declared_wide = any(side.type is t.LONG and not wide.is_literal(side) for side in (left, right))
    type_ = t.INT if result.type is t.LONG and not (is_large or is_declared_wide) else result.type
    is_spelt_out = type_ is result.type and any(getattr(side, "spelled", None) for side in (left, right))
    return ir.Const(type_, folded, result if is_spelt_out else None)


def _is_negative(exponent: Expr) -> bool:
    """Whether it is written as negative, so that an int to that power is meant to be a float."""
    if isinstance(exponent, ir.Op) and exponent.name in ("neg", "mul"):
        return exponent.name == "neg" or any(map(_is_negative, exponent.args))
    return (ir.whole_constant(exponent) or 0) < 0


def _compute(name: str, left: Expr, right: Expr, is_fractional: bool) -> Expr:
    types, amount = (left.type, right.type), ir.whole_constant(right)
    may_be_float = t.NUMBER in types or is_fractional
    type_ = t.FLOAT if name == "truediv" or t.FLOAT in types else t.NUMBER if may_be_float else t.INT
    if name == "mod" and not b.is_natural(right):
        return b.op(type_, "signed_mod", left, right)
    if name == "rshift" and amount is not None and 0 <= amount < 15:
        return b.op(type_, "floordiv", left, b.integer(1 << amount))
    if name != "pow":
        return b.op(type_, name, left, right)
    if amount == 2:
        return b.op(type_, "square", left)
    if isinstance(right, ir.Const) and right.value == 0.5:
        return b.op(type_, "sqrt", left)
    return b.op(type_, "pow" if type_ is t.INT else "power" if right.type is t.INT else "fractional_power", left, right)


def _fold(name: str, left: ir.Const, right: ir.Const) -> float | None:
    """The result, unless working it out would raise."""
    x, y = left.value, right.value
    assert isinstance(x, (int, float)) and isinstance(y, (int, float))
    result: float
    if y == 0 and name in ("truediv", "floordiv", "mod"):
        return None
    if isinstance(x, int) and isinstance(y, int) and name != "truediv":
        if name in ("pow", "lshift", "rshift") and not 0 <= y < 64:
            return None
        result = getattr(operator, f"__{name}__")(x, y)
    elif max(abs(x), abs(y)) > 32767:
        return None
    elif name in _ON_RAW:
        result = _ON_RAW[name](fixed.from_float(x), fixed.from_float(y)) / 0x10000
    elif name == "floordiv":
        result = float(_ON_RAW["truediv"](fixed.from_float(x), fixed.from_float(y)) >> 16)
    elif name == "pow" and isinstance(y, int) and 0 <= y < 64:
        raw = 0x10000
        for _ in range(y):
            raw = _ON_RAW["mul"](raw, fixed.from_float(x))
        result = raw / 0x10000
    else:
        return None
    limit = 1 << 31 if isinstance(result, int) else 1 << 15
    return result if -limit <= result < limit else None


def _refuse_negative_beside_a_flag(c: Checker, left: Expr, right: Expr) -> None:
    """An `IntFlag` keeps the result positive, which the cart cannot do for one that it holds as a plain int."""

    def is_safe(flag: Expr, other: Expr) -> bool:
        return b.is_natural(other) or provenance.was_never_widened(flag) or Ranges(c.program).is_natural(other)

    for cls in c.program.widened("IntFlag", c.instance)[:1]:
        hint = f"keep it a flag, starting from `{cls.name}(0)` and not 0"
        refusal = Refusal(f"one side may be a `{cls.name}` and the other negative, which has another meaning", hint)
        c.require(lambda: is_safe(left, right) and is_safe(right, left), refusal)
