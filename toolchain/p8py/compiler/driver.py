"""The compiler, front to back."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from p8py.diagnostics import Diagnostic, GameError, Span
from p8py.garbage import collection_paused

from .lowering.functions import lower
from .lua.emit import emit
from .lua.tree import Origin
from .optimizer import optimize
from .semantics.analysis import analyse
from .source import Request, Source

_STACK_DEPTH = 100_000  # passes recurse over the tree and inference over the calls; the parser caps the nesting


@dataclass(frozen=True)
class Compiled:
    lua: str  # spelled as in a .p8 file
    origins: list[Origin | None]  # for each line
    costs: dict[Origin, int]  # in tokens, adding up to the total
    warnings: list[Diagnostic]
    sources: dict[str, Source]  # by path
    api_used: frozenset[str]


def compile_program(request: Request) -> Compiled:
    """Raises GameError with everything that is wrong with the program."""
    with collection_paused(), _deep_stack(request.main):
        program, warnings = analyse(request)
        tree = lower(program)
        if request.optimize:
            tree = optimize(tree)
        emitted = emit(tree, compact=request.optimize)
    sources = {module.source.path: module.source for module in program.modules.values()}
    return Compiled(emitted.lua, emitted.origins, emitted.costs, warnings, sources, emitted.api_used)


@contextmanager
def _deep_stack(main: Source) -> Iterator[None]:
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(max(depth, _STACK_DEPTH))
    try:
        yield
    except RecursionError:
        hint = "split the longest chain of calls or operators into steps"
        raise GameError(Diagnostic(Span(main.path), "the program is nested too deeply to compile", hint)) from None
    finally:
        sys.setrecursionlimit(depth)
