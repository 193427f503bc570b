"""The same code, spread over more lines so that each has the work of one Python line. The profiler counts by them.

The optimiser moves expressions into other statements, so here each expression keeps the origin that it began with:

    b = f(x)            spr(
    spr(b, 0, 0)        f(x)
                        ,0,0)
"""

from collections.abc import Iterable

from .forms import defined_function
from .naming import Names, choose_names
from .page import Emitted
from .printer import Printer
from .tree import Assign, Block, Expr, Function, Operation, Origin, Stmt, Var
from .walk import walk


def note_origins(block: Block) -> None:
    """Call this before the optimiser."""
    for node in walk(block, leaves=False):
        if type(node) is Assign and (function := defined_function(node)):
            function.origin = node.origin
        elif isinstance(node, Stmt) and not node.origin.helper:
            _note(node.expressions, node.origin)


def _note(exprs: Iterable[Expr], origin: Origin) -> None:
    for expr in exprs:
        if operands := expr.operands:
            _note(operands, origin)
        if isinstance(expr, Operation) and type(expr) is not Function:
            expr.origin = origin


def spread(block: Block) -> Emitted:
    """`block` has been emitted. This text compiles to the same instructions."""
    printer = _SpreadingPrinter(choose_names(block), compact=False)
    emitted = printer.print(block)
    origins = [  # a helper that was inlined belongs to the line that needed it
        origin._replace(helper="") if origin and line not in printer.in_helpers else origin
        for line, origin in enumerate(emitted.origins)
    ]
    return emitted._replace(origins=origins)


class _SpreadingPrinter(Printer):
    def __init__(self, names: Names, compact: bool) -> None:
        super().__init__(names, compact)
        self.in_helpers: set[int] = set()  # lines, from 0

    def signature_and_body(self, function: Function, params: list[Var], may_be_inline: bool = False) -> None:
        first, is_helper = len(self.origins) - 1, self.origin.helper
        super().signature_and_body(function, params, may_be_inline)
        if is_helper:
            self.in_helpers.update(range(first, len(self.origins)))

    def expr(self, expr: Expr) -> None:
        outer = self.origin
        if isinstance(expr, Operation) and expr.origin and expr.origin != outer and not outer.helper:
            self.line(expr.origin)
            super().expr(expr)
            self.line(outer)
        else:
            super().expr(expr)

    def gap(self) -> None:
        """`in_helpers` counts lines as they are written, so none is wrapped."""
