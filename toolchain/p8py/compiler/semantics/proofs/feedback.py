"""Whether a loop that changes a set reads that set too, so that an earlier pass decides what a later one does."""

from __future__ import annotations

from dataclasses import fields

from .. import typed as ir
from .. import types as t
from ..cells import Cell
from . import reach


def feeds_back(loop: ir.For, receiver: ir.Expr, members: Cell) -> bool:
    """The loop adds its items to `receiver`. To look up the very item that is about to be added does no harm."""
    operations = (node for node in ir.descendants(loop.body) if isinstance(node, ir.Op))
    added = [node.args[1] for node in operations if node.name == "set_add" and node.args[0] is receiver]
    for node, _ in reach.everything_run_by(loop.body) if added else ():
        match node:
            case ir.Op(name="set_add"):
                pass
            case ir.Op(name="lookup", args=[_, key]) if any(_is_same(key, item) for item in added):
                pass
            case ir.Op(args=args) | ir.For(args=args) if any(_may_be(arg, members) for arg in args):
                return True
    return False


def _may_be(value: ir.Expr, members: Cell) -> bool:
    type_ = t.present(value.type)
    return isinstance(type_, t.Container) and type_.item.root is members.root


def _is_same(first: object, second: object) -> bool:
    """Of two pieces of pure code in one pass."""
    if isinstance(first, ir.Expr) and isinstance(second, ir.Expr):
        first, second = ir.unconverted(first), ir.unconverted(second)
        if type(first) is not type(second) or (isinstance(first, ir.Load) and not first.binding.is_steady):
            return False
        names = [field.name for field in fields(first) if field.name not in ("type", "spelled")]
        return all(_is_same(getattr(first, name), getattr(second, name)) for name in names)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_is_same, first, second))
    return first == second
