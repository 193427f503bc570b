"""Calls a definition's decorators."""

from __future__ import annotations

import ast

from ...declarations import decorators
from ...ir import build as b
from ...ir.nodes import Expr
from ...names.symbols import Scope
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import closures
from ..references import Applied, Arguments, FunctionRef, Value

Evaluated = list[tuple[ast.expr, Value]]


def evaluate(c: Checker, decorated: Scope) -> Evaluated:
    """Python does this before it makes the function or class."""
    return [(node, _decorator(c, decorated, node)) for node in decorators.called(c.statics, decorated)]


def _decorator(c: Checker, decorated: Scope, node: ast.expr) -> Value:
    name = decorators.library_name(c.statics, decorated, node)
    if name in ("functools.cache", "functools.lru_cache"):
        given = [*node.args, *(each.value for each in node.keywords[:1])] if isinstance(node, ast.Call) else []
        limit = c.temp(c.value(given[0])) if given else b.integer(128) if "lru" in name else b.none()
        return Applied(lambda args: _cached(c, args.values[0], limit))
    c.marks.decorators.add(node)
    return closures.pin(c, c.refer(node))


def _cached(c: Checker, function: Value, limit: Expr) -> Expr:
    cached = c.apply(c.written("functools._cached"), function, limit)
    if isinstance(type_ := cached.type, t.Callback):
        refusal = Refusal("a cached function cannot be called with keywords", "pass its arguments by position")
        c.require(
            lambda: all(name.startswith("__") for shape in type_.signature.root.shapes for name in shape.keywords),
            refusal,
        )
    return cached


def apply(c: Checker, decorated: Scope, evaluated: Evaluated, target: Value) -> Value:
    outer = c.node
    for node, decorator in reversed(evaluated):
        c.node = node
        hands_back = decorators.hands_back(c.statics, decorated, node)
        target = closures.pin(c, target) if isinstance(target, FunctionRef) else c.temp(c.materialise(target))
        result = c.materialise(c.invoke(decorator, Arguments([target], [node], is_discarded=hands_back)))
        if hands_back:
            c.evaluate(result)
        else:
            target = result
    c.node = outer
    return target
