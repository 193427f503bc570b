"""Decides which operations on ints are 32 bits wide, beyond those that are given a wide operand.

Types flow forwards, but width is also asked for from behind: by `score > 100_000`, the sums that made `score`.
Each round marks such operations, and inference goes on from there. No choice here can make a result wrong, since the
native run checks each operation at the width that it ends up with.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator

from ...ir import nodes as ir
from ...types import model as t
from ..operations import wide
from ..program import Program
from . import counters, infinity
from .builder import Ranges
from .facts import MIRRORED
from .graph import Formula, Part, inputs

_SUMS, _PRODUCTS = ("add", "sub"), ("mul", "square", "lshift", "pow", "tonum", "parse_digits")
_KEEP_SIZE = ("min", "max", "mid", "abs", "neg", "or", "xor")
_SHRINK = ("floordiv", "rshift")


def choose(program: Program, settle: Callable[[Program], None]) -> None:
    """Counters come last, so that nothing else is made wide for their sake."""
    while program.origins and _mark(program, dict.fromkeys(_asked_for(Ranges(program)), True)):
        settle(program)
    wanted = counters.widths(program)
    while _mark(program, wanted):
        settle(program)
    infinity.guard_sums(program)


def _mark(program: Program, wanted: dict[ast.AST, bool]) -> bool:
    """Wakes the code that has to change, and tells whether there is any. What is wide in one instance is so in all."""
    sites = [(site, instance) for instance in program.reached for site in instance.operations]
    wanted = {site.node: True for site, _ in sites if site.check == "wide"} | wanted
    added = {node: is_wide for node, is_wide in wanted.items() if node not in program.widths}
    program.widths |= added
    stale = [instance for site, instance in sites if site.check in ("narrow", "float") and site.node in added]
    for instance in stale:
        instance.wake()
    return bool(stale)


def _demands(ranges: Ranges) -> Iterator[tuple[Part, bool]]:
    """Each narrow value that is made wide, and whether it meets a wide literal, comparison, key or place."""
    for expr in ranges.nodes:
        if isinstance(expr, ir.Convert) and (node := ranges.nodes.get(expr.value)):
            for indices in _widened(expr.value.type, expr.target):
                yield (node, indices), bool(expr.cell or expr.is_boxed or indices)
    for operation in ranges.operations:
        is_compared = operation.name in (*MIRRORED, "min", "max") and any(arg.type is t.LONG for arg in operation.args)
        if is_compared or (operation.name not in ("mul", "long_scaled") and any(map(wide.is_literal, operation.args))):
            for arg in map(ir.unconverted, operation.args):
                if arg in ranges.nodes and t.present(arg.type) is t.INT:
                    yield (ranges.nodes[arg], ()), True


def _widened(source: t.Type, target: t.Type) -> Iterator[tuple[int, ...]]:
    """The indices that lead through tuples to each int that the target holds wide."""
    if source is t.INT and t.has_wide(target):
        yield ()
    elif isinstance(source, t.Tuple) and (wider := t.counterpart(source, target)):
        for index, pair in enumerate(zip(source.items, wider.tuple_items or ())):
            yield from ((index, *rest) for rest in _widened(*pair))


def _asked_for(ranges: Ranges) -> Iterator[ast.AST]:
    """Follows values back to the operations that made them and may overflow.

    In a mere operand only products count: `score += combo * 100` makes `combo * 100` wide, but not `combo += 1`.
    """
    pending = [*_demands(ranges)]
    seen = set(pending)
    while pending:
        part, takes_sums = pending.pop()
        formula, onward = part[0], inputs(part)
        if isinstance(formula, Formula) and (made := formula.operation):
            name = made.name
            site = getattr(made, "site", None)
            if site and (name in _PRODUCTS or (name in _SUMS and takes_sums)) and ranges.may_overflow(made):
                yield site.node
            if (product := _rounded_product(made)) and product.site and ranges.may_overflow(product):
                yield product.site.node
            takes_sums &= name in _KEEP_SIZE + _SUMS
            onward = onward[:1] if name in _SHRINK else onward if name in _SUMS + _PRODUCTS + _KEEP_SIZE else []
        elif isinstance(formula, Formula):
            onward = onward[:1]
        found = {(each, takes_sums) for each in onward} - seen
        seen |= found
        pending += found


def _rounded_product(made: ir.Op | ir.Api) -> ir.Op | None:
    """The product in `int(cost * 1.15)`, which is wide once its int is."""
    match made:
        case ir.Op(_, name, [ir.Op(_, "mul", args) as product]) | ir.Api(_, name, [ir.Op(_, "mul", args) as product]):
            is_scaling = [arg.type for arg in args].count(t.INT) == 1
            return product if is_scaling and name in ("truncate", "floor", "flr", "ceil", "round") else None
    return None
