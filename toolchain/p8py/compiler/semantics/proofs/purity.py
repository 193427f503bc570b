"""Whether code has effects, which decides if the order that it runs in can show."""

from __future__ import annotations

from .. import typed as ir
from .. import types as t
from ..checker import Checker
from ..program import Instance
from ..refusal import Refusal

_READING_API = frozenset(
    [
        "atan2",
        "btn",
        "btnp",
        "ceil",
        "cos",
        "dget",
        "fget",
        "flr",
        "mget",
        "mid",
        "peek",
        "peek2",
        "peek4",
        "pget",
        "sget",
        "sgn",
        "sin",
        "sqrt",
    ]
)


def is_inert(values: list[ir.Expr]) -> bool:
    """Whether evaluating these runs none of the game's code and changes nothing."""
    block: ir.Block = [ir.Evaluate(value) for value in values]
    return not any(
        isinstance(node, (ir.Call, ir.Assign, ir.Update)) or has_effect(node) for node in ir.descendants(block)
    )


def may_shrink_lists(block: ir.Block) -> bool:
    return any(
        isinstance(node, ir.Call) or (has_effect(node) and not isinstance(node, ir.Api))
        for node in ir.descendants(block)
    )


def require(c: Checker, block: ir.Block, refusal: Refusal) -> None:
    """Refuses the block later, once all that it calls has been checked, if it turns out to have effects."""
    c.instance.must_be_pure.append((block, refusal.diagnostic(c.place)))


def is_pure(block: ir.Block, instance: Instance, seen: set[Instance]) -> bool:
    for node in ir.descendants(block):
        targets = node.targets if isinstance(node, ir.Assign) else [node.target] if isinstance(node, ir.Update) else []
        if not all(is_private(target, instance, bool(seen)) for target in targets):
            return False
        callees = [node.instance] if isinstance(node, ir.Call) else []
        if isinstance(node, ir.CallVirtual):
            callees = list(node.dispatch.entries.values())
        elif has_effect(node):
            return False
        for callee in callees:
            if callee not in seen:
                seen.add(callee)
                if not is_pure(callee.body, callee, seen):
                    return False
    return True


def has_effect(node: ir.Expr | ir.Stmt) -> bool:
    if isinstance(node, ir.Op):
        return node.has_effect and node.name != "assert"
    if isinstance(node, ir.Call) and node.type is t.NONE and node.instance.scope.name.endswith(".__init__"):
        return not _is_being_made(node.args[0])  # called by name, it changes an object that others can see
    if isinstance(node, ir.For):
        return node.kind == "iterator"
    return isinstance(node, (ir.CallValue, ir.CallVirtual)) or (
        isinstance(node, ir.Api) and node.name not in _READING_API
    )


def _is_being_made(value: ir.Expr) -> bool:
    if isinstance(value, ir.Convert):
        return _is_being_made(value.value)
    owner = value.binding.owner if isinstance(value, ir.Load) else None
    return bool(owner and owner.scope.name.endswith(".__init__") and ir.path_of(value) == tuple(owner.params[:1]))


def is_private(target: ir.Expr, instance: Instance, is_callee: bool) -> bool:
    if isinstance(target, ir.Load):
        binding = target.binding
        return binding.owner is instance and not binding.is_global and (is_callee or not binding.is_volatile)
    is_init = instance.scope.name.endswith("init__") and is_callee
    return is_init and isinstance(target, ir.Attribute) and ir.path_of(target.owner) == (instance.params[0],)
