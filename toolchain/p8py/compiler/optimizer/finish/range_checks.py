"""Range check merging: makes one comparison of two. Two such tests share their `==0`.

    if n>=0 and n<16 then  ->  if n\\16==0 then
    if x<0 or x>=128 then      if x&-128!=0 then
    if n==4 or n==6 then       if n|2==6 then

A number with a fraction takes the second form, since `\\` does not round the least of them down.

Precondition: both comparisons are pure. The second is now computed even when the first decides, so it must be unable to
fail.
"""

from p8py.compiler.lua import forms
from p8py.compiler.lua.tree import ONE, Binary, Expr, Member, Name, Number
from p8py.compiler.lua.walk import map_expressions, map_operands

from ..analysis.equality import same
from ..analysis.program import Program
from ..analysis.values import ATOMS, MIRRORED, is_logical, is_number, is_numeric, kind_of
from ..local.booleans import OPPOSITES


def merge_range_checks(program: Program) -> None:
    def visit(expr: Expr) -> Expr:
        if type(expr) in ATOMS:
            return expr
        map_operands(expr, visit)
        if is_logical(expr) and (joined := _joined(program, expr)):
            program.edited(site)
            return joined
        return expr

    for unit in program.units:
        for site in program.indexes[unit].sites:
            map_expressions(site.stmt, visit)


def _joined(program: Program, expr: Binary) -> Expr | None:
    """For `a and b` or `a or b`. The last comparison of a chain `a` may join `b`."""
    before, first, second = None, expr.left, expr.right
    if type(first) is Binary and first.op == expr.op:
        before, first = first.left, first.right
    if type(first) is not Binary or type(second) is not Binary or first.op not in MIRRORED or second.op not in MIRRORED:
        return None
    joined = _within(first, second, expr.op == "and") or _both_zero(program, first, second, expr.op == "and")
    if joined is None or program.effects.of_all([first, second])[1]:
        return None
    if before is None:
        return joined
    chain = Binary(expr.op, before, joined)
    return _joined(program, chain) or chain


def _within(first: Binary, second: Binary, is_and: bool) -> Expr | None:
    subject, limits = None, []
    for test in first, second:
        op, left, right = test.op, test.left, test.right
        if type(left) is Number:
            op, left, right = MIRRORED[op], right, left
        if type(right) is not Number or right.raw % ONE or (subject and not same(subject, left)):
            return None
        subject = left
        limits.append((op if is_and else OPPOSITES[op], right.raw // ONE))
    if subject is None or not is_numeric(subject):
        return None
    is_whole, (inside, outside) = kind_of(subject) == "int", ("==", "!=") if is_and else ("!=", "==")
    match sorted(limits):
        case [("!=", low), ("!=", high)] if (low ^ high).bit_count() == 1 and low >= 0:
            if is_whole and high == 1:
                return Binary(outside, Binary("\\", subject, Number(2 * ONE)), Number(0))
            return Binary(outside, Binary("|", subject, Number((high - low) * ONE)), Number(high * ONE))
        case [("<", stop), (">=", 0)] if not is_whole and stop > 0 and stop.bit_count() == 1:
            return Binary(inside, Binary("&", subject, Number(-stop * ONE)), Number(0))
    starts = [limit + (op == ">") for op, limit in limits if op in (">", ">=")]
    stops = [limit + (op == "<=") for op, limit in limits if op in ("<", "<=")]
    if not is_whole or starts != [0] or len(stops) != 1 or not 1 < stops[0] <= 0x7FFF:
        return None
    return Binary(inside, Binary("\\", subject, Number(stops[0] * ONE)), Number(0))


def _both_zero(program: Program, first: Binary, second: Binary, is_and: bool) -> Expr | None:
    op = "==" if is_and else "!="
    if not all(test.op == op and is_number(test.right, 0) and is_numeric(test.left) for test in (first, second)):
        return None
    if not _cannot_fail(program, second.left, first.left):
        return None
    joined = Binary("|", first.left, second.left)
    return None if forms.wraps_left(joined) or forms.wraps_right(joined) else Binary(op, joined, Number(0))


def _cannot_fail(program: Program, expr: Expr, earlier: Expr) -> bool:
    if type(expr) is Binary and expr.op in ("+", "-", "*", "\\", "&"):
        return _cannot_fail(program, expr.left, earlier) and _cannot_fail(program, expr.right, earlier)
    if type(expr) is Name:
        return is_numeric(expr) and program.is_bound_with_value(expr.var)
    if type(expr) is Member and is_numeric(expr) and program.is_in_every_table(expr.field):
        while type(earlier) is Binary and not is_logical(earlier):
            earlier = earlier.left
        return type(earlier) is Member and same(earlier.table, expr.table)
    return type(expr) is Number
