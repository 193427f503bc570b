"""Settles the operations whose Lua depends on a sign: the plain form where it is known, and Python's rule elsewhere.

xs[i+1]    a%b                 where `i` and `b` are never negative
xs[i%#xs+1]    signed_mod(a,b)    where they may be
"""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...types import model as t
from ...types.cells import Cell
from ..proofs import purity
from .builder import Ranges
from .intervals import GUARDS, INT

# The shorter operation, and the operand that must not be negative.
_IF_NATURAL = {
    "signed_mod": ("mod", 1),
    "truncate": ("floor", 0),
    "zero_padded": ("pad_number", 0),
    "clamp_bound": ("min", 0),
    "zero_padded_text": ("pad_text", 0),
}


def settle_signs(ranges: Ranges) -> None:
    for loop in ranges.counted_loops:
        _drop_stop_test(ranges, loop)
    for node in ranges.operations:
        match node:
            case ir.Op(name=name, args=args) if name in _IF_NATURAL:
                shorter, operand = _IF_NATURAL[name]
                node.name = shorter if ranges.is_natural(args[operand]) else name
            case ir.Op(name="long_divided" | "long_scaled", args=args) if all(map(ranges.is_natural, args)):
                node.name = "truediv" if node.name == "long_divided" else "mul"
            case ir.Op(t.BOOL, name, [ir.Op(name="narrowed", args=[remainder]), ir.Const(t.INT, value)]) if (
                name in GUARDS
            ):
                node.args = [remainder, ir.Const(t.LONG, value)]
            case ir.Op(name="substring" | "items_from" | "items_between"):
                _drop_clamps(ranges, node)
            case ir.Op(args=[sequence, ir.Op(name="position", args=[index])]):
                node.args = (
                    [sequence, b.plus(index, 1)] if ranges.is_natural(index) else _from_either_end(sequence, index)
                )


def _drop_clamps(ranges: Ranges, part: ir.Op) -> None:
    """A slice may start past the end, if adding 1 cannot wrap round. A string's may stop there too."""
    whole, first, *rest = part.args

    def unclamped(bound: ir.Expr) -> ir.Expr | None:
        match bound:
            case ir.Op(name="min", args=[index, ir.Op(name="len", args=[measured])]) if measured is whole:
                return index
            case ir.Op(name="min", args=[index, ir.Const(value=32766)]) if ranges.of(index).high < INT.high:
                return index
        return None

    start = unclamped(first.args[0]) if isinstance(first, ir.Op) and first.name == "add" else None
    if start and ranges.of(start).high < INT.high:
        part.args[1] = b.plus(start, 1)
    if part.name == "substring" and rest:
        part.args[2] = unclamped(rest[0]) or rest[0]


def _drop_stop_test(ranges: Ranges, loop: ir.For) -> None:
    """A loop over a `range` tests for its end, unless stepping back from that cannot wrap around."""
    _, stop, *steps = loop.args
    match loop.body:
        case [ir.If(ir.Op(name="eq", args=[_, tested]), [ir.Exit()], []), *rest] if tested is stop:
            ends = ranges.of(stop)
            if all(map(ranges.is_natural, steps)) and ends.low > INT.low:
                loop.args[1], loop.body = b.plus(stop, -1), rest
            elif steps and ranges.of(steps[0]).high <= 0 and ends.high < INT.high:
                loop.args[1], loop.body = b.plus(stop, 1), rest


def _from_either_end(sequence: ir.Expr, index: ir.Expr) -> list[ir.Expr]:
    """An index past either end raises in Python, so the remainder is right wherever it matters."""
    owner = ir.unconverted(sequence)
    owner = ir.unconverted(owner.owner) if isinstance(owner, ir.Attribute) else owner
    measured = sequence
    if not (isinstance(owner, (ir.Load, ir.Const)) and purity.is_inert([index])):
        kept = Binding("items", Cell(), None)
        kept.cell.held, kept.is_steady = sequence.type, True
        measured = ir.Load(sequence.type, kept)
        sequence = ir.Sequence(sequence.type, [ir.Let(kept, sequence)], measured)
    return [sequence, b.plus(b.op(t.INT, "mod", index, b.op(t.INT, "len", measured)), 1)]
