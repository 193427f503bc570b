"""Specialises an `@inline` library function on its arguments, by checking its body in place of the call.

`for n in islice(count(), 3): print(n)` becomes one `while` loop, with the `print` where the `yield` was.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names.symbols import Scope
from ...types.cells import Cell
from ..checker import Checker, expression
from ..facts import meet
from ..operations import arguments, closures, sequences, wide
from ..proofs import purity
from ..references import (
    Applied,
    Arguments,
    Body,
    Bound,
    Expansion,
    FunctionRef,
    Iteration,
    Lazy,
    Library,
    LoopRequirements,
    Range,
    Value,
)
from . import variables

_NEEDS_A_CALL = "needs a call"  # a trait of the call's site: its body would repeat the caller's code


def is_wanted(c: Checker, function: Scope, args: Arguments) -> bool:
    if function.module.marks.get(function.node) != "inline":
        return False
    c.read(site := c.site(function))
    if args.shape.starred or "**" in args.keywords or _NEEDS_A_CALL in site.root.traits:
        wide.site(c, c.node)  # so that no other instance, which inlines the call, loosens the native run's checks
        return False
    return True


def call(c: Checker, function: Scope, args: Arguments) -> Value:
    bound = arguments.bind(c, function.name, arguments.parameters_of(function), args, bool(function.arguments.vararg))
    arguments.hold_to_annotations(c, function, args, bound)
    expansion = Expansion(c.site_key(function), function, c.place, (c.module, c.node))
    site, caller = c.site(function), _context(c)

    def start() -> None:
        with caller():
            _pass_arguments(c, expansion, site, args, bound)

    def open_(now: bool) -> Iteration:
        start()
        return Iteration(lambda body, needs: _run_generator(c, expansion, site, body))

    return Lazy(open_) if function.is_generator else _run_function(c, expansion, start)


def _context(c: Checker, expansion: Expansion | None = None) -> Callable[[], AbstractContextManager[None]]:
    """A way into an expansion, or else back to the code that is being checked at this moment."""
    there = (expansion.function.module, expansion, c.node) if expansion else (c.module, c.expansion, c.node)

    @contextmanager
    def enter() -> Iterator[None]:
        here = c.module, c.expansion, c.node
        c.module, c.expansion, c.node = there
        try:
            yield
        finally:
            c.module, c.expansion, c.node = here

    return enter


def _pass_arguments(c: Checker, expansion: Expansion, site: Cell, args: Arguments, bound: dict[str, int]) -> None:
    function = expansion.function
    params = {param.arg: function.module.variables[param] for param in function.parameters}
    as_written = {bound[name] for name in bound if len(params[name].definitions) == 1}
    values = [
        _borrowed(c, value, site) if index in as_written else c.temp(c.materialise(value))
        for index, value in enumerate(args.values)
    ]
    with _context(c, expansion)():
        for name, variable in params.items():
            if name in bound:
                value = values[bound[name]]
            elif name in function.defaults:
                value = closures.default(c, function, name)
            else:
                rest = [c.materialise(value) for index, value in enumerate(values) if index not in bound.values()]
                value = c.temp(sequences.make_tuple(rest), name)
            if len(variable.definitions) == 1:
                expansion.arguments[variable] = value
            else:
                binding = c.binding(variable)
                c.emit(ir.Let(binding, variables.prepare(c, binding, c.materialise(value))[1]))


def _borrowed(c: Checker, value: Value, site: Cell) -> Value:
    """Evaluates an argument. What is left of the caller's code in it will be checked as the caller's."""
    caller = _context(c)
    if isinstance(value, Range):
        return Range(*(c.temp(bound, "bound") for bound in (value.start, value.stop, value.step)), node=value.node)
    if isinstance(value, (Lazy, Iteration)):
        return _walked_once(c, c.iterate(value, now=False), site)
    if not isinstance(value, (FunctionRef, Bound, Library, Applied)):
        given = c.materialise(value)
        if isinstance(held := c.temp(given), ir.Load) and held is not given:
            held.binding.is_natural = b.is_natural(given)
        return held
    pinned = closures.pin(c, value)

    def call_back(args: Arguments) -> Value:
        given = arguments.spread_out(c, args)
        with caller():
            c.node = value.node or c.node
            return c.materialise(c.invoke(pinned, Arguments(given.values, [], given.keywords)))

    return Applied(call_back)


def _walked_once(c: Checker, walk: Iteration, site: Cell) -> Iteration:
    caller, once = _context(c), _only_once(site)

    def each(body: Body, needs: LoopRequirements) -> None:
        callee = _context(c)

        def visit(item: Expr, position: Expr | None) -> None:
            with callee():
                body(item, position)

        once()
        with caller():
            walk.each(visit, needs)

    return Iteration(each, has_position=walk.has_position)


def _only_once(site: Cell) -> Callable[[], None]:
    """A second call of it has the next check make an ordinary call."""
    times = iter([True])
    return lambda: None if next(times, False) else site.add_trait(_NEEDS_A_CALL)


def _run_body(c: Checker, expansion: Expansion, returned: Callable[[Expr], None]) -> None:
    function, known = expansion.function, [c.facts]  # at the start, and at each way out
    assert isinstance(function.node, ast.FunctionDef)
    names = (node for node in ast.walk(function.node) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    own = dict.fromkeys(filter(None, map(function.module.variables.get, names)))

    def leave(value: Expr) -> None:
        returned(value)
        known.append(c.facts)
        c.exit(done)

    expansion.returns = leave
    with _context(c, expansion)():
        for variable in own:
            is_parameter = any(isinstance(node, ast.arg) for node in variable.definitions)
            if variable.scope is function and not (is_parameter or c.binding(variable).is_loop_local):
                c.emit(ir.Let(c.binding(variable), None))
        with c.labelled() as done:
            c.run(function.node.body)
            if c.facts is not None:
                returned(b.none())
    c.facts = meet(*known, c.facts)


@expression
def _run_function(c: Checker, expansion: Expansion, start: Callable[[], None]) -> Expr:
    start()
    cell = c.site((expansion.function, "result"))
    results: dict[ir.Stmt, Expr] = {}

    def returned(value: Expr) -> None:
        c.assign(result, c.store(cell, value))
        results[c.out[-1]] = value

    with c.block() as body:
        result = c.let("result", None)
        result.binding.cell = cell
        _run_body(c, expansion, returned)
    _, *declarations, whole = body
    assert isinstance(whole, ir.Labelled)
    steps = [step for step in whole.body if not _does_nothing(step)]
    if len(results) == 1 and steps and steps[-1] in results:  # the one way out is at the end, so it needs no variable
        c.out += declarations + steps[:-1]
        return results[steps[-1]]
    c.out += body
    return c.load(result.binding)


def _does_nothing(step: ir.Stmt) -> bool:
    """Such as the jump to the end, and what is left of a test for an error that no handler is waiting for."""
    match step:
        case ir.Evaluate(test) | ir.If(test, [], []):
            return purity.is_inert([test])
    return isinstance(step, ir.Exit)


def _run_generator(c: Checker, expansion: Expansion, site: Cell, body: Body) -> None:
    consumer, once = _context(c), _only_once(site)

    def hand_over(item: Expr) -> None:
        once()
        before = c.facts
        with consumer():
            body(item, None)
        c.facts = meet(before, c.facts)
        c.forget_volatile()

    expansion.yields = hand_over
    _run_body(c, expansion, c.evaluate)
