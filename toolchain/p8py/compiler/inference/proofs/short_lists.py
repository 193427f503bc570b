"""Whether a list is sure to be short, so that a quadratic sort will do for it."""

from __future__ import annotations

from ...ir import nodes as ir
from ...types import model as t
from ...types.cells import Cell
from ..program import Program

LONGEST = 16
_KEEP_LENGTH = frozenset(
    ["at", "clear", "count", "len", "lookup", "position", "remove", "sort", "take_at", "take_last"]
)
_COPY_FIRST = frozenset(["backwards", "copy", "items_between", "items_from", "slice"])


def are_all_sorts_short(program: Program) -> bool:
    """One long sort links the long helper, which then serves the others too."""
    nodes = [node for instance in program.reached for node in ir.descendants(instance.body)]
    makers = [node for node in nodes if isinstance(node, (ir.Op, ir.MakeList, ir.Api))]
    sorts = [node for node in makers if isinstance(node, ir.Op) and node.name in ("sort", "sort_by_key")]
    return all(node.name == "sort" and _is_short(node.type, makers, set()) for node in sorts)


def _is_short(type_: t.Type, makers: list[ir.Op | ir.MakeList | ir.Api], seen: set[Cell]) -> bool:
    if not isinstance(type_, t.Container):
        return len(type_.tuple_items or [0] * (LONGEST + 1)) <= LONGEST
    if (cell := type_.item.root) in seen:
        return True
    seen.add(cell)

    def is_it(value: ir.Expr) -> bool:
        return isinstance(inner := t.present(value.type), t.Container) and inner.item.root is cell

    def keeps_it_short(node: ir.Op | ir.MakeList | ir.Api) -> bool:
        if isinstance(node, ir.MakeList):
            is_spread = any(isinstance(item, ir.Op) and item.name == "unpack" for item in node.items)
            return not is_it(node) or (len(node.items) <= LONGEST and not is_spread)
        if node.name in _COPY_FIRST and isinstance(node, ir.Op):
            return not is_it(node) or _is_short(ir.unconverted(node.args[0]).type, makers, seen)
        is_touched = is_it(node) or (isinstance(node, ir.Op) and node.has_effect and any(map(is_it, node.args[:2])))
        return node.name in _KEEP_LENGTH or not (is_touched or (node.name.startswith("append") and is_it(node.args[0])))

    return all(map(keeps_it_short, makers))
