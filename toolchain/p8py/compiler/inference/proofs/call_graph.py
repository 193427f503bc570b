"""The functions that a piece of typed code runs, and what each may write without its caller being able to tell."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...ir import nodes as ir
from ...ir.instances import Instance
from ...types import model as t


class Callee(NamedTuple):
    instance: Instance
    is_making: bool = False  # its first argument is an object that nothing else has seen yet

    def owns(self, target: ir.Expr) -> bool:
        if isinstance(target, ir.Load):
            return target.binding.owner is self.instance and not target.binding.is_global
        return isinstance(target, ir.Attribute) and self.is_new(target.owner)

    def is_new(self, value: ir.Expr) -> bool:
        value = ir.unconverted(value)
        if not (self.is_making and isinstance(value, ir.Load) and value.binding is self.instance.params[0]):
            return False
        return value.binding.is_steady or not self.instance.function  # the compiler's own never assign a parameter


def callees(node: ir.Expr | ir.Stmt, caller: Callee | None) -> list[Callee]:
    match node:
        case ir.Call(instance=instance, args=args):
            return [Callee(instance, bool(args) and _is_new(args[0], caller))]
        case ir.CallVirtual(dispatch=dispatch, args=[receiver, *_]):
            return [Callee(entry, _is_new(receiver, caller)) for entry in dispatch.entries.values()]
        case ir.FunctionValue(type=t.OPAQUE, instance=instance):  # for a runtime helper to call
            return [Callee(instance)]
    return []


def _is_new(value: ir.Expr, caller: Callee | None) -> bool:
    match ir.unconverted(value):
        case ir.MakeObject():
            return True
        case ir.Load(binding=binding) if binding.is_being_made:
            return True
    return caller is not None and caller.is_new(value)


def everything_run_by(block: ir.Block) -> Iterator[tuple[ir.Expr | ir.Stmt, Callee | None]]:
    """Each node, and the function that it is in; None for those of the block itself."""
    pending: list[tuple[ir.Block, Callee | None]] = [(block, None)]
    seen: set[Callee] = set()
    while pending:
        body, caller = pending.pop()
        for node in ir.descendants(body):
            yield node, caller
            for callee in callees(node, caller):
                if callee not in seen:
                    seen.add(callee)
                    pending.append((callee.instance.body, callee))
