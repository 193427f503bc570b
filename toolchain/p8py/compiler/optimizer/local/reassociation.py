"""Sums in one standard form: the terms in their order, then one constant.

The console's numbers wrap around, so regrouping a sum, or multiplying it out by a whole number, changes no bit.
"""

from typing import TypeAlias

from p8py.compiler.lua.tree import ONE, Binary, Expr, Number, Unary
from p8py.hardware import fixed

from ..analysis.effects import Effects
from ..analysis.equality import same
from ..analysis.values import LARGEST, SMALLEST, bounds, is_numeric, is_sum, kind_of

Term: TypeAlias = tuple[bool, Expr]  # whether it is subtracted, and the operand


def take_apart(expr: Expr) -> tuple[list[Term], int]:
    terms: list[Term] = []
    return terms, fixed.wrap(_collect(expr, False, terms))


def _collect(expr: Expr, negative: bool, terms: list[Term]) -> int:
    if type(expr) is Number:
        return -expr.raw if negative else expr.raw
    if type(expr) is Binary and (expr.op == "+" or expr.op == "-"):
        return _collect(expr.left, negative, terms) + _collect(expr.right, negative != (expr.op == "-"), terms)
    if type(expr) is Unary and expr.op == "-":
        return _collect(expr.operand, not negative, terms)
    terms.append((negative, expr))
    return 0


def put_together(terms: list[Term], constant: int) -> Expr:
    if not terms:
        return Number(constant)
    negative, total = terms[0]
    if negative and constant:
        total, constant = Binary("-", Number(constant), total), 0
    elif negative:
        total = Unary("-", total)
    for negative, term in terms[1:]:
        total = Binary("-" if negative else "+", total, term)
    if constant:
        return (
            Binary("+", total, Number(constant)) if constant > 0 else Binary("-", total, Number(fixed.wrap(-constant)))
        )
    return total


def negated(terms: list[Term]) -> list[Term]:
    return [(not negative, term) for negative, term in terms]


def plus(expr: Expr, raw: int) -> Expr:
    terms, constant = take_apart(expr)
    return put_together(terms, fixed.wrap(constant + raw))


def tidy_sum(expr: Expr, effects: Effects) -> Expr:
    terms, constant = take_apart(expr)
    if len(terms) > 1 and any(negative for negative, _ in terms) and effects.is_pure(expr):
        terms = _cancelled(terms)
        if terms and terms[0][0] and not constant:
            terms.sort(key=lambda term: term[0])  # b-a is shorter than -a+b
    return put_together(terms, constant)


def _cancelled(terms: list[Term]) -> list[Term]:
    kept: list[Term] = []
    for negative, term in terms:
        opposite = next((other for other in kept if other[0] != negative and same(other[1], term)), None)
        if opposite:
            kept.remove(opposite)
        else:
            kept.append((negative, term))
    return kept


def tidy_product(expr: Binary, effects: Effects) -> Expr:
    if type(expr.left) is Number:
        expr.left, expr.right = expr.right, expr.left
    left, factor = expr.left, expr.right
    if type(factor) is not Number:
        return expr
    if factor.raw % ONE:  # the product is rounded
        return expr
    if type(left) is Unary and left.op == "-" and (joined := _joined(left.operand, -ONE, factor.raw)):
        return tidy_product(joined, effects)
    if factor.raw == ONE:
        return left
    if factor.raw == 0 and effects.is_pure(left):
        return factor
    if type(left) is Binary and left.op == "*" and type(left.right) is Number and not left.right.raw % ONE:
        joined = _joined(left.left, left.right.raw, factor.raw)
        return tidy_product(joined, effects) if joined else expr
    if type(left) is Binary and left.op == "<<" and type(left.right) is Number and factor.raw.bit_count() == 1:
        places = left.right.raw + (factor.raw // ONE - 1).bit_length() * ONE
        if factor.raw > 0 and left.right.raw >= 0 and places in range(0, 32 * ONE, ONE):
            return Binary("<<", left.left, Number(places))
    if is_sum(left):
        terms, constant = take_apart(left)
        if len(terms) == 1:
            product = tidy_product(Binary("*", terms[0][1], factor), effects)
            return tidy_sum(put_together([(terms[0][0], product)], fixed.mul(constant, factor.raw)), effects)
    return expr


def _joined(operand: Expr, first: int, second: int) -> Binary | None:
    """`operand*first*second` with one whole factor. If that wraps, it loses bits that a fraction would bring back."""
    product = first * second // ONE
    is_exact = SMALLEST <= product <= LARGEST or kind_of(operand) == "int"
    return Binary("*", operand, Number(fixed.wrap(product))) if is_exact else None


def tidy_comparison(expr: Binary) -> Expr:
    """Gather the constants of both sides. An ordering survives that only where no side can wrap around."""
    if not (is_sum(expr.left) or is_sum(expr.right)):
        return expr
    (left_terms, left_constant), (right_terms, right_constant) = take_apart(expr.left), take_apart(expr.right)
    if not (left_constant or right_constant) or not left_terms:
        return expr
    if expr.op in ("==", "!="):
        if not left_constant or (right_terms and not right_constant) or not is_numeric(expr.right):
            return expr
        return Binary(expr.op, put_together(left_terms, 0), plus(expr.right, -left_constant))
    left = put_together(left_terms, 0)
    if not right_terms and _cannot_wrap(left, left_constant) and SMALLEST <= right_constant - left_constant <= LARGEST:
        return Binary(expr.op, left, Number(right_constant - left_constant))
    # Between integers, a<=b-1 is a<b, and a>b-1 is a>=b.
    right = put_together(right_terms, 0)
    op = _ONE_APART.get((expr.op, right_constant - left_constant))
    exact = kind_of(left) == "int" == kind_of(right)
    if op and right_terms and exact and _cannot_wrap(left, left_constant) and _cannot_wrap(right, right_constant):
        return Binary(op, left, right)
    return expr


_ONE_APART = {("<=", -ONE): "<", (">", -ONE): ">=", ("<", ONE): "<=", (">=", ONE): ">"}


def _cannot_wrap(expr: Expr, added: int) -> bool:
    low, high = bounds(expr)
    return low + added >= SMALLEST and high + added <= LARGEST
