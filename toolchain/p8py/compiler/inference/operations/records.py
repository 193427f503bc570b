"""The type for each constant key of a dict, and for each constant index of a list such as `[text, 0]`."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ...types.cells import Cell
from .. import facts
from ..checker import Checker

_LONGEST = 12  # of the lists that may be records


def key_of(key: Expr) -> str | None:
    plain = ir.unconverted(key)
    return plain.value if isinstance(plain, ir.Const) and isinstance(plain.value, str) else None


def index_of(index: Expr) -> int | None:
    number = ir.whole_constant(index)
    return number if number is not None and 0 <= number < _LONGEST else None


def is_record(items: Sequence[object]) -> bool:
    """Whether the items of a list display may differ in type."""
    types = [item.type for item in items if isinstance(item, Expr)]
    groups = {type_.group for type_ in types}
    return 1 < len(types) == len(items) <= _LONGEST and (len(groups) > 1 or t.NEVER in types or t.is_mixed(types[0]))


def cell_for(values: Cell, key: str | int | None) -> Cell:
    """Where to store a value under the key; None is one that is not a constant."""
    if isinstance(key, int):
        values.keyed().mix()  # a list's items are all held in one way, since they can move
    return values if key is None else values.keyed().cell(key)


def type_for(c: Checker, values: Cell, key: str | int | None) -> t.Type:
    """The type of what is under the key, as the table holds it."""
    if key is None or (isinstance(key, int) and not t.is_mixed(c.read(values))):
        return c.read(values)
    slot, slots = cell_for(values, key), values.keyed()
    c.watch(slots)
    if values.root.is_shifted:
        return c.read(values)
    own = t.join(c.read(slot), c.read(slots.rest))
    if not slots.is_mixed or t.same_layout(own, whole := c.read(values)):
        return own
    narrowed = facts.refine(whole, own)
    return t.join(narrowed, t.BOOL) if t.is_tristate(whole) and t.may_be_none(narrowed) else narrowed


def keys_in(c: Checker, values: Cell) -> list[str] | None:
    """The keys that may be there, if nothing treats the values alike."""
    if not (slots := values.root.slots) or slots.is_mixed:
        return None
    c.watch(slots)
    return [str(key) for key, cell in [*slots.cells.items()] if c.read(cell) is not t.NEVER]


def holds_itself(c: Checker, type_: t.Type) -> bool:
    """Whether this list, dict or dataclass may be among its own contents, as rooms that lead to each other are."""
    own, seen, pending = _compared_cells(c, type_), set[Cell](), [type_]
    while own and pending:
        inner = pending.pop()
        roots = _compared_cells(c, inner)
        if seen and roots & own:
            return True
        for root in roots:
            for watched in [root.slots, *root.slots.cells.values()] if root.slots else ():
                c.watch(getattr(watched, "root", watched))
            c.watch(root)
        pending += [held for root in roots - seen for held in root.types] if roots else inner.parts
        seen |= roots
    return False


def _compared_cells(c: Checker, type_: t.Type) -> set[Cell]:
    if not isinstance(type_, t.Object):
        return {cell.root for cell in t.cells_in(type_)}
    classes = [cls for cls in c.made(type_.cls) if cls.kind == "NamedTuple" or cls.lookup("__eq__")]
    return {cls.cell(name, type_).root for cls in classes for name in cls.record_fields}
