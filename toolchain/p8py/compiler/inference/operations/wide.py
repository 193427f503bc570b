"""Arithmetic on 32-bit ints. The cart holds one in all the bits of a number, as `value>>16`.

Sums, comparisons, remainders and bit operations are then the console's own, as is a product with a plain number.
A `Convert` widens or narrows. Which operations must be wide is worked out in `ranges/widths.py`.
"""

from __future__ import annotations

import ast

from p8py.hardware import fixed

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..checker import Checker
from . import operands

_ROUNDED = {  # a product, and a quotient
    "truncate": ("long_scaled", "truediv"),
    "floor": ("mul", "long_divided"),
    "ceil": ("mul", "long_divided"),
    "round": ("long_round_product", "long_round_quotient"),
}
_BITWISE_OR_SUM = ("add", "sub", "and", "or", "xor")


def site(c: Checker, node: ast.AST) -> ir.Site:
    """Notes an operation that the native run has to check. Inlined operators take their call's place."""
    is_inlined = isinstance(node, ast.BinOp | ast.AugAssign | ast.UnaryOp)
    made = ir.Site(*c.expansion.call, operator=node) if c.expansion and is_inlined else ir.Site(c.module, node)
    c.instance.operations.append(made)
    return made


def is_wanted(c: Checker, at: ir.Site | None) -> bool:
    return at is not None and c.program.widths.get(at.node, False)


def note_result(at: ir.Site, result: Expr, is_fractional: bool = False) -> None:
    operation = result.args[0] if isinstance(result, ir.Op) and result.name == "narrowed" else result
    if isinstance(operation, ir.Op):
        operation.site = at
    is_float = operation.type is t.FLOAT
    at.check = (
        "wide" if operation.type is t.LONG else "float" if is_float else "fractional" if is_fractional else "narrow"
    )


def at_site(c: Checker, at: ir.Site | None, result: Expr) -> Expr:
    """The result, narrowed if it is a counter's quotient that is wanted as a plain number."""
    if at and result.type is t.LONG and c.program.widths.get(at.node) is False:
        note_origin(c, result, at.node)
        return operands.number(result)
    return result


def note_origin(c: Checker, value: Expr, node: ast.AST) -> None:
    """If the value is narrowed, this is where the native run checks it."""
    if t.has_wide(value.type):
        c.program.origins.setdefault(value, []).append(ir.Site(c.module, node, "narrowed"))


def infinity(c: Checker, sign: int = 1) -> Expr:
    c.program.uses_infinity = True
    largest = sign * fixed.MAX
    return ir.Const(t.LONG, largest) if c.program.is_infinity_wide else ir.Const(t.FLOAT, fixed.to_float(largest))


def number(value: Expr, what: str = "this") -> Expr:
    """The value as a number, which stays wide if it is."""
    value = b.present(value)
    is_wide = t.has_wide(value.type) and t.BOOL not in t.members(value.type)
    return b.as_type(t.LONG, value) if is_wide else operands.number(value, what)


def whole(value: Expr, what: str = "this") -> Expr:
    value = number(value, what)
    return value if value.type is t.LONG else operands.whole(value, what)


def text(value: Expr, digits: str = "", prefix: str = "") -> Expr:
    """A whole number in decimal, or else in the base that has these digits."""
    if digits:
        name = "long_base_text" if value.type is t.LONG else "base_text"
        return b.op(t.STR, name, value, b.string(digits), b.string(prefix))
    return b.string(str(value.value)) if isinstance(value, ir.Const) else b.op(t.STR, "long_text", value)


def widened(value: Expr) -> Expr:
    if isinstance(value, ir.Op) and value.name == "narrowed":
        return value.args[0]
    return b.as_type(t.LONG, value)


def is_literal(value: Expr) -> bool:
    """Whether it is a constant beyond 16 bits."""
    return not -0x8000 <= (ir.whole_constant(value) or 0) < 0x8000


def _is_narrow(value: Expr) -> bool:
    return value.type is t.INT or (isinstance(value, ir.Const) and not is_literal(value))


def compute(c: Checker, name: str, left: Expr, right: Expr) -> Expr:
    """Of two whole numbers."""
    if name in ("lshift", "rshift"):
        return b.op(t.LONG, "lshift" if name == "lshift" else "shift_bits", widened(left), operands.number(right))
    if name == "pow" and ir.whole_constant(right) == 2:
        name, left = "mul", c.temp_if_complex(left)
        right = left
    if name == "pow":
        return b.op(t.LONG, "long_power", operands.number(left), operands.number(right))
    if name == "mul" and not (_is_narrow(left) or _is_narrow(right)):
        return b.op(t.LONG, "long_times", left, right)
    if name == "mul":
        if _is_narrow(right) and (left.type is t.LONG or not isinstance(right, ir.Const)):
            return b.op(t.LONG, "mul", widened(left), operands.number(right))
        return b.op(t.LONG, "mul", operands.number(left), widened(right))
    if name == "floordiv" and (divisor := ir.whole_constant(right) or 0) > 0 and divisor.bit_count() == 1:
        return b.op(t.LONG, "shift_bits", widened(left), b.integer(divisor.bit_length() - 1))
    if name == "floordiv" and _is_narrow(right):
        return b.op(t.LONG, "long_divided", widened(left), operands.number(right))
    if name == "truediv" and ir.whole_constant(right) == 0x10000:  # as for a save slot
        return b.op(t.FLOAT, "same_bits", widened(left))
    spelling = {"floordiv": "long_quotient", "mod": "mod" if b.is_natural(right) else "signed_mod"}.get(name, name)
    result = b.op(t.FLOAT if name == "truediv" else t.LONG, spelling, widened(left), widened(right))
    is_masked = name == "and" and any(_is_narrow(side) and b.is_natural(side) for side in (left, right))
    return b.op(t.INT, "narrowed", result) if is_masked or (name == "mod" and _is_narrow(right)) else result


def _unnarrowed(value: Expr) -> Expr:
    return value.value if isinstance(value, ir.Convert) and value.value.type is t.LONG else value


def made_whole(value: Expr, rounding: str) -> Expr | None:
    """`int(score * 1.5)` or `round(score / 3)`, whose fraction could not be held but is never needed."""
    if not (isinstance(value, ir.Op) and value.site and value.name in ("mul", "long_times", "truediv")):
        return None
    left, right = map(_unnarrowed, value.args)
    if value.name == "truediv":
        right = right.value if isinstance(right, ir.Convert) and right.value.type is t.INT else right
        is_fit = left.type is t.LONG and (right.type is t.INT or (rounding == "truncate" and right.type is not t.LONG))
    else:
        is_fit = (left.type is t.LONG) != (right.type is t.LONG) and value.type is not t.LONG
    if not is_fit:
        return None
    value.site.check = "scaled"
    if value.name != "truediv" and 0x10000 in map(ir.whole_constant, (left, right)):
        return b.op(t.LONG, "same_bits", right if left.type is t.LONG else left)  # as of a saved number
    name = _ROUNDED[rounding][value.name == "truediv"]
    if rounding == "ceil":
        left, right = (b.op(t.LONG, "neg", side) if side.type is t.LONG else side for side in (left, right))
    result = b.op(t.LONG, name, left, right)
    return b.op(t.LONG, "neg", result) if rounding == "ceil" else result


def compare(name: str, left: Expr, right: Expr) -> Expr:
    return b.test(name, *alike(left, right))


def alike(left: Expr, right: Expr) -> tuple[Expr, Expr]:
    """Two numbers, or Nones, held in one way so that they can be compared."""
    kinds = [kind for side in (left, right) if (kind := t.present(side.type).numeric)]
    if t.LONG not in kinds:
        return left, right
    shared = t.NUMBER if any(kind.may_be_float for kind in kinds) else t.LONG

    def converted(side: Expr) -> Expr:
        if isinstance(side, ir.Const) and shared is t.NUMBER and not is_literal(side):
            return operands.number(side)
        return b.as_type(t.maybe(shared) if t.may_be_none(side.type) else shared, side)

    return converted(left), converted(right)


def low_bits(value: Expr) -> Expr:
    """An address or a pattern, of which the console takes 16 bits whatever its sign."""
    match value:
        case ir.Const(t.LONG, int(whole)):
            return b.plus(b.integer(whole), 0)
        case ir.Convert(t.LONG, inner, None) if inner.type is t.INT:
            return inner
        case ir.Op(t.LONG, name, args) if name in _BITWISE_OR_SUM and not all(map(_needs_shifting, args)):
            return b.op(t.INT, name, *map(low_bits, args))
        case ir.Op(type_, "add", args, site=ir.Site() as at) if any(_unnarrowed(arg) is not arg for arg in args):
            at.check = "scaled"  # as in `fillp(0xA5A5 + 0.5)`
            return b.op(type_, "add", *(low_bits(_unnarrowed(arg)) for arg in args))
    return b.op(t.INT, "low_bits", value) if value.type is t.LONG else value


def _needs_shifting(value: Expr) -> bool:
    return getattr(low_bits(value), "name", "") == "low_bits"
