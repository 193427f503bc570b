"""Whether code has effects, which decides if the order that it runs in can show."""

from __future__ import annotations

from collections.abc import Callable

from p8py.hardware.console_functions import console_function

from ...ir import nodes as ir
from ...ir.instances import Instance
from ...refusal import Refusal
from ...types import model as t
from .. import error_flow
from ..checker import Checker
from . import call_graph

_NEVER_FAIL = frozenset(
    ["add", "count", "eq", "floor", "ge", "gt", "is_nil", "le", "lt", "mul", "ne", "pack_pair", "pair_second", "sub"]
)


def is_inert(values: list[ir.Expr]) -> bool:
    """Whether evaluating these runs none of the game's code and changes nothing."""
    block: ir.Block = [ir.Evaluate(value) for value in values]
    return not any(
        _runs_code(node) or isinstance(node, ir.Assign) or has_effect(node) for node in ir.descendants(block)
    )


def _runs_code(node: ir.Expr | ir.Stmt) -> bool:
    return isinstance(node, ir.CallVirtual) or (isinstance(node, ir.Call) and not node.is_pure)


def may_shrink_lists(block: ir.Block) -> bool:
    return any(
        _runs_code(node) or (has_effect(node) and not isinstance(node, ir.Api | ir.Raise))
        for node in ir.descendants(block)
    )


def require(c: Checker, block: ir.Block, refusal: Refusal) -> None:
    """Refuses the block if it turns out to have effects."""

    def calls_pure(call: ir.CallValue) -> bool:
        called = error_flow.callees(call)
        bodies = ((body, home) for node, body, home in error_flow.units(c.program) if node in called)
        return bool(called) and all(_is_pure(body, home) for body, home in bodies)

    c.require(lambda: _is_pure(block, c.instance, calls_pure), refusal)


def is_same_in_any_order(block: ir.Block, instance: Instance) -> bool:
    """For the body of a loop whose consumer cannot tell the order, such as a generator expression in `sum`.

    A search stops early, so it must also not fail on an item that Python would never reach.
    """
    nodes = list(ir.descendants(block))
    if any(_runs_code(node) or isinstance(node, ir.Closure) for node in nodes) or not _is_pure(block, instance):
        return False
    return not any(isinstance(node, ir.Exit) for node in nodes) or not any(map(_may_fail, nodes))


def _may_fail(node: ir.Expr | ir.Stmt) -> bool:
    if isinstance(node, ir.Op) and node.name not in _NEVER_FAIL and (node.name, node.type) != ("lookup", t.OPAQUE):
        return True
    is_uncertain = isinstance(node, ir.Expr) and isinstance(node.type, t.Mixed)
    return is_uncertain or isinstance(node, (ir.Attribute, ir.While, ir.Call))


def changes_state(block: ir.Block) -> bool:
    """Whether the functions that it calls do more than compute, raise, and step through iterators."""
    for node, callee in call_graph.everything_run_by(block):
        targets = node.targets if isinstance(node, ir.Assign) else []
        is_step = isinstance(node, ir.For | ir.Raise) or getattr(node, "name", "") in ("next", "yield_item")
        if callee and ((has_effect(node) and not is_step) or not all(map(callee.owns, targets))):
            return True
    return False


def _is_pure(block: ir.Block, instance: Instance, calls_pure: Callable[[ir.CallValue], bool] | None = None) -> bool:
    def is_temporary(target: ir.Expr) -> bool:
        if isinstance(target, ir.Op) and target.name == "lookup":
            return isinstance(table := target.args[0], ir.Load) and table.binding.is_being_filled
        is_own = call_graph.Callee(instance).owns(target)
        return is_own and isinstance(target, ir.Load) and not target.binding.is_volatile

    for node, callee in call_graph.everything_run_by(block):
        targets = node.targets if isinstance(node, ir.Assign) else []
        is_followed = calls_pure and isinstance(node, ir.CallValue) and calls_pure(node)
        if (has_effect(node) and not is_followed) or not all(map(callee.owns if callee else is_temporary, targets)):
            return False
    return True


def has_effect(node: ir.Expr | ir.Stmt) -> bool:
    """Of the node itself, leaving aside assignments and the functions that `reach` can follow."""
    if isinstance(node, ir.Op):
        return node.has_effect and node.name != "assert"
    if isinstance(node, ir.For):
        return node.kind == "iterator"
    return isinstance(node, (ir.CallValue, ir.Raise, ir.Reraise)) or (
        isinstance(node, ir.Api) and not console_function(node.name).only_looks
    )
