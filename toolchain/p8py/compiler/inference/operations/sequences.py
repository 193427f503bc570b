"""What lists, tuples and deques share: item types, positions and slice bounds."""

from __future__ import annotations

from collections.abc import Callable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ...types.cells import Cell
from ..checker import Checker
from . import operands, records


def cell_of(value: Expr) -> Cell:
    assert isinstance(value.type, t.Container)
    return value.type.item


def item_type(c: Checker, type_: t.Type) -> t.Type:
    if isinstance(type_, t.Container):
        return c.read(type_.item)
    return type_.item if isinstance(type_, t.Series) else t.NEVER


def as_sequence(value: Expr) -> Expr:
    """A tuple of known length as one of any length, so that its items have one type."""
    types = value.type.tuple_items
    if types is None:
        return value
    return b.as_type(t.Series(t.join_all(types)), value)


def at(c: Checker, sequence: Expr, position: Expr) -> Expr:
    """The item at a position counted from 1."""
    cell = sequence.type.item if isinstance(sequence.type, t.Container) else None
    index = records.index_of(b.plus(position, -1)) if isinstance(position, ir.Const) else None
    type_ = records.type_for(c, cell, index) if cell else item_type(c, sequence.type)
    return b.unboxed(b.op(type_, "at", sequence, position, cell=cell))


def make_tuple(values: list[Expr]) -> Expr:
    if b.any_never(*values):
        return b.never(*values)
    return ir.MakeTuple(t.Tuple(tuple(value.type for value in values)), values)


def tuple_of(c: Checker, fresh_list: Expr) -> Expr:
    return b.as_type(t.Series(item_type(c, fresh_list.type)), fresh_list)


def of_tuple(c: Checker, value: Expr, hold: Callable[[Expr], Expr] | None = None) -> list[Expr]:
    """Each item of a tuple of known length, to be used in any order."""
    hold = hold or c.temp_if_volatile
    if isinstance(value, ir.MakeTuple):
        return [
            ir.MakeTuple(item.type, of_tuple(c, item, hold)) if isinstance(item, ir.MakeTuple) else hold(item)
            for item in value.items
        ]
    value = hold(value)
    return [tuple_item(c, value, index) for index in range(len(value.type.tuple_items or ()))]


def tuple_item(c: Checker, value: Expr, index: int) -> Expr:
    if isinstance(value.type, t.Object):
        return c.attribute(value, list(value.type.cls.record_fields)[index])
    assert isinstance(value.type, t.Tuple)
    return b.unboxed(b.op(value.type.items[index], "at", value, b.integer(index + 1)))


def optional(*bounds: Expr | None) -> list[Expr]:
    given = list(bounds)
    while given and given[-1] is None:
        given.pop()
    return [bound or b.none() for bound in given]


def position_after(count: Expr) -> Expr:
    """Where a slice starts once it has skipped this many items. 32767, the usual "no limit", must not wrap round."""
    return b.plus(b.op(t.INT, "min", count, b.integer(32766)) if _may_be_largest(count, set()) else count, 1)


def _may_be_largest(value: Expr, seen: set[Cell]) -> bool:
    """Of a number that is not negative. Lengths, remainders and loop counters stay below the top of the range."""
    match value:
        case ir.Const(value=number):
            return number == 32767
        case ir.Convert(value=inner) | ir.Sequence(value=inner):
            return _may_be_largest(inner, seen)
        case ir.Load(binding=binding) if binding.is_natural:
            cell = binding.cell.root
            return cell not in seen and any(_may_be_largest(each, seen | {cell}) for each in cell.sources if each)
        case ir.Op(name="sub", args=[_, amount]) if (ir.whole_constant(amount) or 0) > 0:
            return False
        case ir.Op(name="max" | "add" | "mul", args=args):
            return any(_may_be_largest(arg, seen) for arg in args)
        case ir.Op(name="sub", args=[first, amount]):
            return not b.is_natural(amount) or _may_be_largest(first, seen)
        case ir.Op(name="abs"):
            return True
    return not b.is_natural(value)


def clamp(index: Expr, size: Expr) -> Expr:
    """A slice's bound as a count of items, from 0 to the size."""
    if (number := ir.whole_constant(index) or 0) < 0:
        return b.op(t.INT, "max", b.plus(size, number), b.integer(0))
    return b.op(t.INT, "clamp_bound", index, size)


def is_plain_bound(bound: Expr | None) -> bool:
    return bound is None or (bound.type is t.INT and ir.whole_constant(bound) not in (32767, -32768))


def locate(c: Checker, sequence: Expr, index: Expr) -> tuple[Expr, Expr]:
    """The sequence, and the position from 1 that a Python index means in it. They must be an operation's operands."""
    index = operands.whole(index, "an index")
    if (number := ir.whole_constant(index) or 0) < 0:
        sequence = c.temp_if_complex(sequence)
        return sequence, b.plus(b.op(t.INT, "len", sequence), number + 1)
    # Range analysis settles whether a `position` may count from the end.
    return sequence, b.plus(index, 1) if b.is_natural(index) else b.op(t.INT, "position", index)


def held(c: Checker, value: Expr) -> Expr:
    """Evaluates it now. A tuple that is written out stays so, as it may never have to be built."""
    if isinstance(value, ir.MakeTuple):
        return ir.MakeTuple(value.type, of_tuple(c, value))
    return c.temp_if_volatile(value)
