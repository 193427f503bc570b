"""The compiler, front to back."""

from dataclasses import dataclass

from p8py.reporting.diagnostics import Diagnostic, GameError, Span, fault

from .inference.analysis import analyse, infer, inspect
from .inference.knowledge import Knowledge
from .lowering.program import lower
from .lua.cart_names import CartRequest, find_cart_requests
from .lua.emit import Emitted, emit
from .lua.libraries import joined, read_library, symbols_in
from .lua.mentions import Mentions
from .lua.requirements import ENVIRONMENT_VERSION, Requirement, environments_in, find_requirements
from .lua.spread import note_origins, spread
from .lua.tree import Origin
from .optimizer import optimize
from .range_checks import RangeChecks
from .source import Request, Source


@dataclass(frozen=True)
class Compiled:
    lua: str  # spelled as in a .p8 file
    origins: list[Origin | None]  # for each line
    costs: dict[Origin, int]  # in tokens, adding up to the total
    warnings: list[Diagnostic]
    sources: dict[str, Source]  # by path
    requirements: list[Requirement]  # what it uses that the oldest PICO-8 lacks
    cart_requests: list[CartRequest]
    range_checks: RangeChecks
    spread: Emitted | None = None  # for the profiler


def compile_program(request: Request) -> Compiled:
    """Raises GameError with everything that is wrong with the program.

    It changes nothing in the interpreter. A very deep program needs its host to raise the recursion limit.
    """
    try:
        return _compile(request)
    except RecursionError:
        raise _too_deep(request) from None


def inspect_program(request: Request) -> Knowledge:
    """The errors, warnings and types, for an editor. It raises nothing, and stops short of writing any Lua."""
    try:
        return inspect(request)
    except RecursionError:
        return Knowledge([*_too_deep(request).diagnostics], [])


def _too_deep(request: Request) -> GameError:
    hint = "split the longest chain of calls or operators into steps"
    return fault(Span(request.main.path), "the program is nested too deeply to compile", hint)


def range_checks(request: Request) -> RangeChecks:
    """For the native run, which also runs what does not compile: as much as inference can tell."""
    try:
        return infer(request)[0].range_checks
    except (GameError, RecursionError):
        return {}


def _compile(request: Request) -> Compiled:
    program, warnings = analyse(request)
    tree = lower(program)
    libraries = [read_library(name, each.source.lua) for name, each in program.modules.items() if each.source.lua]
    everything = Mentions([*(stmt for library in libraries for stmt in library.statements(symbols_in(tree))), *tree])
    requirements, cart_requests = find_requirements(everything), find_cart_requests(everything)
    note_origins(tree)
    if request.optimize:
        tree = optimize(tree, skip=["use_environments"] if request.version < ENVIRONMENT_VERSION else [])
    emitted = emit(tree, compact=request.optimize)
    if request.version >= ENVIRONMENT_VERSION:
        requirements += environments_in(emitted)
    sources = {module.source.path: module.source for module in program.modules.values()}
    sources |= {library.source.path: library.source for library in libraries}
    linked = [library.link(symbols_in(tree)) for library in libraries]
    for_profiler = joined(*linked, spread(tree)) if request.for_profiler else None
    lua, origins, costs = joined(*linked, emitted)
    return Compiled(
        lua, origins, costs, warnings, sources, requirements, cart_requests, program.range_checks, for_profiler
    )
