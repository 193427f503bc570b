"""Truth, `and`, `or`, `not` and conditional expressions, with what each outcome proves."""

from __future__ import annotations

import ast
from typing import NamedTuple

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..facts import Facts, meet
from ..operations import choices, comparisons, iterators, type_tests
from ..proofs import purity


class Branch(NamedTuple):
    value: Expr
    yes: Facts
    no: Facts


def branch(c: Checker, node: ast.expr, keeps_value: bool = False) -> Branch:
    """Checks a condition. Unless its value is kept, the result is a bool."""
    if isinstance(node, ast.BoolOp):
        return _chain(c, node, node.values, keeps_value)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        inner = branch(c, node.operand)
        return Branch(b.negation(inner.value), inner.no, inner.yes)
    value = c.value(node)
    outer, c.node = c.node, node
    test = truth(c, value)
    c.node = outer
    return outcomes(c, test)._replace(value=value if keeps_value else test)


def outcomes(c: Checker, test: Expr) -> Branch:
    if (certain := ir.known(test)) and certain.type is t.BOOL:
        return Branch(test, c.facts, None) if certain.value else Branch(test, None, c.facts)
    if inner := ir.narrowing_of(test):
        return Branch(test, c.knowing(inner.subject, inner.yes), c.knowing(inner.subject, inner.no))
    return Branch(test, c.facts, c.facts)


@expression
def truth(c: Checker, value: Expr) -> Expr:
    return behaviour(c, value.type).truth(value)


def _chain(c: Checker, whole: ast.BoolOp, nodes: list[ast.expr], keeps_value: bool) -> Branch:
    is_and = isinstance(whole.op, ast.And)
    if not is_and and len(nodes) > 1:
        c.marks.before_or.add(nodes[0])
    left = branch(c, nodes[0], keeps_value)
    going_on, stopping = (left.yes, left.no) if is_and else (left.no, left.yes)
    if len(nodes) == 1 or going_on is None:
        return left
    c.facts = going_on
    right = _chain(c, whole, nodes[1:], keeps_value)
    if stopping is None:
        value = b.after([truth(c, left.value)], right.value)
    elif is_and and whole in c.marks.before_or and not _has_bool_or_nothing(right.value.type):
        value = choices.choice(c, truth(c, left.value), right.value, b.none())  # as in `test and "yes" or "no"`
    else:
        value = _either(c, is_and, left.value, right.value)
    if is_and:
        return Branch(value, right.yes, meet(stopping, right.no))
    return Branch(value, meet(stopping, right.yes), right.no)


def _has_bool_or_nothing(type_: t.Type) -> bool:
    return t.BOOL in t.members(type_) or t.present(type_) is t.NEVER


@expression
def _either(c: Checker, is_and: bool, left: Expr, right: Expr) -> Expr:
    inner, right = t.present(left.type), choices.fallback(c, right, left.type)
    is_native = inner is t.NEVER or behaviour(c, inner).is_true_as_in_lua
    if not is_and and isinstance(right, ir.Const) and isinstance(left.type, t.Maybe):  # a 0 would only become 0
        is_native |= (right.type, right.value) == ((t.INT, 0) if inner.is_whole and inner.numeric else (inner, ""))
    kept = inner if not is_and else t.NONE if is_native and not _has_bool_or_nothing(inner) else left.type
    type_ = t.join(kept, right.type)
    if is_native and t.same_layout(kept, type_):
        return ir.Logic(type_, "and" if is_and else "or", left, b.as_type(type_, right))
    left = c.temp_if_volatile(left) if isinstance(inner, t.Object) else c.temp_if_complex(left)
    result = b.as_type(type_, b.none() if kept is t.NONE else b.as_type(kept, left))
    sides = b.as_type(type_, right), result
    return ir.Choice(type_, truth(c, left), *(sides if is_and else sides[::-1]))


def boolean_value(c: Checker, node: ast.BoolOp | ast.UnaryOp, keeps_value: bool = True) -> Expr:
    found = branch(c, node, keeps_value and node not in c.marks.discarded)
    c.facts = meet(found.yes, found.no)
    return found.value


def conditional(c: Checker, node: ast.IfExp) -> Expr:
    test = branch(c, node.test)
    sides, ends = [], []
    for facts, side in ((test.yes, node.body), (test.no, node.orelse)):
        if facts is not None:
            c.facts = facts
            sides.append(c.value(side))
            ends.append(c.facts)
    c.facts = meet(*ends)
    if len(sides) < 2:
        return b.after([test.value], sides[0] if sides else b.never())
    return choices.choice(c, test.value, sides[0], sides[1])


def _type_test(c: Checker, node: ast.Compare) -> Expr | None:
    """`type(x) is int`, `type(x) in (int, str)` or `type(x) is type(y)`. A builtin type is not a value in the cart."""
    op, wanted, subject = node.ops[0], node.comparators[0], type_tests.asked_of(c, node.left)
    ops = (ast.In, ast.NotIn) if isinstance(wanted, (ast.Tuple, ast.List)) else (ast.Is, ast.IsNot, ast.Eq, ast.NotEq)
    if not subject or len(node.ops) > 1 or not isinstance(op, ops):
        return None
    if other := type_tests.asked_of(c, wanted):
        test = type_tests.have_one_type(c, c.value(subject), c.value(other))
    elif type_tests.names_types(c, wanted):
        test = type_tests.is_exactly(c, c.value(subject), wanted)
    else:
        return None
    return test if isinstance(op, (ast.Is, ast.Eq, ast.In)) else b.negation(test)


def compare_node(c: Checker, node: ast.Compare) -> Expr:
    def rest(c: Checker, left: Expr, index: int) -> Expr:
        operand = node.comparators[index]
        is_last = index == len(node.ops) - 1
        if is_last and isinstance(node.ops[index], (ast.In, ast.NotIn)) and isinstance(operand, (ast.List, ast.Set)):
            operand = ast.copy_location(ast.Tuple(operand.elts, ast.Load()), operand)  # no need to build it
        right = c.refer(operand)
        if is_last:
            return comparisons.compare(c, node.ops[index], left, right)
        shared = c.materialise(right)
        if all(side.type.numeric for side in (left, shared)) and purity.is_inert([left, shared]):
            shared = c.temp_if_complex(shared)
        else:
            left, shared = c.temp_if_volatile(left), c.temp_if_volatile(shared)
        first = comparisons.compare(c, node.ops[index], left, shared)
        before = c.facts
        with c.perhaps():
            others = expression(rest)(c, shared, index + 1)
        c.facts = meet(before, c.facts)
        return b.all_of([first, others])

    if test := _type_test(c, node):
        return test
    is_identity = isinstance(node.ops[0], ast.Is | ast.IsNot)
    return rest(c, iterators.glance(c, node.left) if is_identity else c.value(node.left), 0)
