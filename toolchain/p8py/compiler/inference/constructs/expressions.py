"""Checks an expression, by handing each kind of node to its rule."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Callable
from copy import copy
from typing import Any

from ...declarations.statics import python_exception
from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable, Refusal
from ...types import model as t
from .. import library, unknown_names
from ..behaviour import behaviour
from ..checker import Checker
from ..operations import arithmetic, formats, items, iterators, operands, type_tests, wide
from ..references import Applied, Bound, FunctionRef, Iteration, Lazy, Library, Range, Reference, Spread, Value
from . import attributes, callbacks, calls, conditions, displays, generators, literals, targets, variables


def refer(c: Checker, node: ast.expr) -> Value:
    """What the expression means. An error is reported here, and leaves a value that causes no further errors."""
    outer_node, outer_block, facts = c.node, c.out, c.facts
    body: ir.Block = []
    c.node, c.out = node, body
    try:
        found = b.never() if node in c.program.refused else _RULES[type(node)](c, node)
        if isinstance(found, Reference):
            found.node = found.node or node
            if not body:
                return found
            found = materialise(c, found)
        wide.note_origin(c, found, node)
        c.note_type(node, found.type)
        return ir.Sequence(found.type, body, found) if body else found
    except Refusal as refusal:
        c.node, c.facts = node, facts
        c.report(refusal)
        return b.never()
    finally:
        c.node, c.out = outer_node, outer_block


def value(c: Checker, node: ast.expr) -> Expr:
    found = refer(c, node)
    return found if isinstance(found, Expr) else materialise(c, found)


def materialise(c: Checker, found: Value) -> Expr:
    """Turns a reference into a value that exists in the cart."""
    if isinstance(found, Expr):
        return found
    outer, c.node = c.node, found.node or c.node
    try:
        if isinstance(found, (Lazy, Iteration)):
            return iterators.iterator(c, found)
        if isinstance(found, Range):
            return displays.range_value(c, found)
        if isinstance(found, (FunctionRef, Bound, Applied)) or (
            isinstance(found, Library) and library.exists(found.name)
        ):
            return callbacks.function_value(c, found)
        if isinstance(found, Spread):
            raise Refusal("`*` cannot be used here", "pass the items one by one")
        raise Refusal(f"`{ast.unparse(c.node)}` is not a value that a cart can hold")
    except Refusal as refusal:
        c.report(refusal)
        return b.never()
    finally:
        c.node = outer


def _name(c: Checker, node: ast.Name) -> Value:
    variable = c.module.variables.get(node)
    if c.expansion and variable in c.expansion.arguments:
        given = copy(c.expansion.arguments[variable])
        return c.narrowed(given) if isinstance(given, ir.Load) else given
    is_builtin = node.id in vars(builtins)
    if variable and c.module.means_builtin(node):
        variable = None
    if variable and variable.definitions:
        return variables.static_value(c, c.statics.meaning(variable))
    if variable and variable.is_volatile:
        return c.load(c.binding(variable))
    if variable:
        hint = "assign it first" if variable.scope.kind == "module" else f"assign it first, or add `global {node.id}`"
        raise Refusal(f"`{node.id}` is used before it has a value", hint)
    if node.id == "NotImplemented" and c.instance.scope.name.endswith(".__eq__"):
        return b.boolean(False)
    if kind := python_exception(node.id):
        return variables.static_value(c, c.statics.exception(kind))
    if is_builtin and not node.id.startswith("__"):
        return library.builtin(node.id)
    raise unknown_names.undefined(c.statics, c.instance.scope, node.id)


def _attribute(c: Checker, node: ast.Attribute) -> Value:
    if node.attr == "__name__" and (subject := type_tests.asked_of(c, node.value)):
        return type_tests.type_name(c, value(c, subject))
    owner = refer(c, node.value)
    try:
        return attributes.get(c, owner, node.attr)
    except Refusal as refusal:
        members = t.members(owner.type) if isinstance(owner, Expr) else ()
        if not members or any(behaviour(c, member).has_attribute(node.attr) for member in members):
            raise
        raise Inapplicable(refusal.message, refusal.hint, refusal.place, refusal.note) from None


def _binary(c: Checker, node: ast.BinOp) -> Expr:
    return arithmetic.binary(c, arithmetic.OPERATORS[type(node.op)][0], c.value(node.left), c.value(node.right), node)


def _unary(c: Checker, node: ast.UnaryOp) -> Expr:
    match node:
        case ast.UnaryOp(ast.Not()):
            return conditions.boolean_value(c, node)
        case ast.UnaryOp(ast.USub(), ast.Constant(number) as literal) if type(number) in (int, float):
            return literals.constant(c, literal, is_negated=True)
    return arithmetic.unary(c, arithmetic.OPERATORS[type(node.op)][0], *operands.unmixed(c.value(node.operand)))


def _walrus(c: Checker, node: ast.NamedExpr) -> Value:
    targets.assign(c, node.target, value(c, node.value))
    return c.load(c.binding(c.module.variables[node.target]))


def _lambda(c: Checker, node: ast.Lambda) -> Value:
    if c.module.scopes[node].is_generator:
        raise Refusal("a lambda cannot yield", "write it with `def`")
    return FunctionRef(c.module.scopes[node])


def _starred(c: Checker, node: ast.Starred) -> Value:
    source = refer(c, node.value)
    if not (isinstance(source, Range) or (isinstance(source, Expr) and source.type.is_sequence)):
        c.forget_volatile()  # walking it may run the game's code, before the operands that follow
    return Spread(source)


def _slice(c: Checker, node: ast.Slice) -> Value:
    raise Refusal("a slice cannot be used here", "index one dimension at a time, as in `grid[y][1:3]`")


_RULES: dict[type[ast.expr], Callable[[Checker, Any], Value]] = {
    ast.Name: _name,
    ast.NamedExpr: _walrus,
    ast.Lambda: _lambda,
    ast.Slice: _slice,
    ast.Starred: _starred,
    ast.Constant: literals.constant,
    ast.JoinedStr: formats.f_string,
    ast.Attribute: _attribute,
    ast.Subscript: items.subscript,
    ast.Call: calls.call_node,
    ast.BinOp: _binary,
    ast.UnaryOp: _unary,
    ast.BoolOp: conditions.boolean_value,
    ast.Compare: conditions.compare_node,
    ast.IfExp: conditions.conditional,
    ast.Tuple: displays.tuple_display,
    ast.List: displays.list_display,
    ast.Set: displays.set_display,
    ast.Dict: displays.dict_display,
    ast.ListComp: displays.list_comprehension,
    ast.SetComp: displays.set_comprehension,
    ast.DictComp: displays.dict_comprehension,
    ast.GeneratorExp: generators.comprehension,
    ast.Yield: generators.yield_node,
    ast.YieldFrom: generators.yield_from,
}
