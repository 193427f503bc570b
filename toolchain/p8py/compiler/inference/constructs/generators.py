"""Generator expressions, the loops of comprehensions, and generator functions."""

from __future__ import annotations

import ast
import re

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding, Instance
from ...ir.nodes import Expr
from ...names.scopes import results
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ..checker import Checker, expression
from ..operations import iterators, sequences, stopping
from ..references import Body, Iteration, Lazy, LoopRequirements, Value
from . import conditions, targets

# A trait of what a generator yields, if it recurses through an override, through a variable, or at other types.
_HANDS_OUT = "hands out iterators"
_SEES_EXIT = "BaseException|GeneratorExit"
_STARTERS = ("generator", "relaying_generator")


def comprehension(
    c: Checker, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp, first: Value | None = None
) -> Lazy:
    source = c.refer(node.generators[0].iter) if first is None else first

    def clause(walk: Iteration, index: int, body: Body, needs: LoopRequirements) -> None:
        def visit(item: Expr, position: Expr | None) -> None:
            targets.assign(c, node.generators[index].target, item)
            filtered(node.generators[index].ifs)

        def filtered(tests: list[ast.expr]) -> None:
            if tests:
                test = conditions.branch(c, tests[0])
                c.facts = test.yes
                with c.when(test.value):
                    if test.yes is not None:
                        filtered(tests[1:])
            elif index + 1 < len(node.generators):
                inner = node.generators[index + 1].iter
                clause(c.iterate(c.refer(inner), node=inner), index + 1, body, needs)
            else:
                values = [c.value(part) for part in results(node)]
                body(values[0] if len(values) == 1 else sequences.make_tuple(values), None)

        walk.each(visit, LoopRequirements(needs.ignores_order, runs_user_code=True))

    def each(walk: Iteration, body: Body, needs: LoopRequirements) -> None:
        names = (part for clause in node.generators for part in ast.walk(clause.target) if isinstance(part, ast.Name))
        for binding in dict.fromkeys(c.binding(c.module.variables[n]) for n in names if isinstance(n.ctx, ast.Store)):
            if not binding.is_loop_local:
                c.emit(ir.Let(binding, None))
        clause(walk, 0, body, needs)

    def open_(now: bool) -> Iteration:
        walk = c.iterate(source, now, node.generators[0].iter)
        return Iteration(lambda body, needs: each(walk, body, needs))

    return Lazy(open_)


def _yields(instance: Instance) -> Cell:
    return instance.sites.setdefault("yields", Cell())


def function_body(c: Checker, body: list[ast.stmt]) -> None:
    _yields(c.instance).add_trait(stopping.FROM_DEF)
    closure = c.unit = ir.Closure(t.OPAQUE, [], [])
    with c.block() as closure.body, stopping.generator_body(c, _outcomes(c)):
        _heed_close(c)
        statements = c.check_block(body, {})
        c.out += statements
        if c.facts is not None:
            finish(c, b.none())
    item, result = c.read(_yields(c.instance)), c.instance.result
    if not (isinstance(result.held, t.Series) and result.held.item is item):
        result.held = t.Iterator(item, yielders=frozenset([_yields(c.instance)]))
        result.changed()
    if c.instance.scope.relays:
        c.emit(ir.Return(b.as_type(result.held, closure)))
    else:
        c.emit(ir.Return(b.op(result.held, "generator", closure)))


def started(c: Checker, call: Expr, instance: Instance) -> Expr:
    """Loops over coroutines nest only 98 deep. So a recursive generator returns its bare body, which it can call."""
    if not instance.scope.relays:
        return call
    c.read(yields := _yields(instance))
    return b.op(call.type, "relaying_generator" if _HANDS_OUT in yields.root.traits else "generator", call)


def yield_node(c: Checker, node: ast.Yield) -> Expr:
    step = _yield(c, c.value(node.value) if node.value else b.none())
    if c.statics.is_decorated(c.scope, "contextlib.contextmanager"):
        return ir.Sequence(t.NONE, [ir.Evaluate(step), ir.Resumed(c.instance.scope)], b.none())
    return step


@expression
def _yield(c: Checker, item: Expr, relayed: Expr | None = None) -> Expr:
    if c.expansion:
        c.expansion.yields(item)
        return b.none()
    sent = iterators.yield_item(c, _yields(c.instance), item, relayed is not None)
    if _is_closed(c):
        sent = c.temp(sent, "sent")
        _heed_close(c, relayed)
    return sent


def _is_closed(c: Checker) -> bool:
    c.watch(yields := _yields(c.instance).root)
    return stopping.CLOSED in yields.traits


def _heed_close(c: Checker, relayed: Expr | None = None) -> None:
    """Python raises GeneratorExit here. A `return` does the same, if only a `finally` can see it."""
    if not _is_closed(c):
        return
    for node in ast.walk(c.instance.scope.node):
        named = ast.unparse(node.type or ast.Name("BaseException")) if isinstance(node, ast.ExceptHandler) else ""
        if isinstance(node, ast.With) or node in c.instance.scope.relays or re.search(_SEES_EXIT, named):
            raise c.refusal(node, "a generator that is closed cannot have this", "clean up in a `finally` instead")
    with c.when(ir.Truthy(t.BOOL, ir.Load(t.OPAQUE, c.program.closing))):
        stopping.set_closing(c, False)
        if relayed:
            stopping.close(c, relayed)
        leave(c, b.none())


def leave(c: Checker, value: Expr) -> None:
    finish(c, value)
    c.emit(ir.Exit(c.ending[0]) if c.ending else ir.Return(None))


def _outcome(c: Checker, yielders: frozenset[Cell]) -> Binding:
    """Holds what these generators return. Nothing runs between that and `yield from` reading it, so one will do."""
    if (yielders, "outcome") not in c.program.globals:
        binding = c.program.globals[yielders, "outcome"] = Binding("returned", Cell(), None, True)
        binding.is_volatile = True
    for cell in sorted(yielders, key=lambda each: each.serial):
        cell.add_trait(c.program.globals[yielders, "outcome"])
    return c.program.globals[yielders, "outcome"]


def _outcomes(c: Checker) -> list[Binding]:
    """Where each `yield from` looks for this generator's result."""
    c.watch(yields := _yields(c.instance).root)
    return sorted((each for each in yields.traits if isinstance(each, Binding)), key=lambda each: each.cell.serial)


def finish(c: Checker, value: Expr) -> None:
    outcomes = [c.ending[1]] if c.ending else _outcomes(c)
    if len(outcomes) != 1:
        value = c.temp(value, "result")
    for outcome in outcomes:
        c.assign_to(outcome, value)


def yield_from(c: Checker, node: ast.YieldFrom) -> Expr:
    if c.statics.is_decorated(c.scope, "contextlib.contextmanager"):
        raise Refusal("a @contextmanager cannot use `yield from`", "give it one `yield` of its own")
    source = call = c.refer(node.value)
    before: ir.Block = []
    while isinstance(call, ir.Sequence):
        before, call = before + call.body, call.value
    if isinstance(call, ir.Op) and call.name in _STARTERS and isinstance(call.args[0], ir.Call):
        call = call.args[0]
    outcome = None if node in c.marks.discarded else _outcome_of(c, source, call)
    if isinstance(call, ir.Call) and call.instance is c.instance and c.instance.scope.relays:
        c.out += before
        c.evaluate(b.effect(t.NONE, "next", call))
    else:
        if outcome and not _is_fresh(call) and not _is_fresh_override(call):  # one that has already ended gives None
            assert isinstance(source, Expr)
            source = c.temp(source, "generator")
            c.assign(ir.Load(t.NONE, outcome), c.store(outcome.cell, b.none()))
        if node in c.instance.scope.relays and isinstance(source, Expr) and t.present(source.type).kind == "iterator":
            _yields(c.instance).add_trait(_HANDS_OUT)
            source = b.op(t.present(source.type), "handed_out", source)
        relayed, kinds = None, {each.kind for each in t.members(source.type)} if isinstance(source, Expr) else set()
        if isinstance(source, Expr) and t.present(source.type).kind == "iterator":
            source = relayed = b.present(c.temp(source, "generator") if _is_closed(c) else source)
        elif _is_closed(c) and kinds & {"iterator", "class"}:
            raise Refusal("`close` could not reach what this yields from", "yield from a generator here, or use `for`")
        walk = c.iterate(source, node=node.value)

        def relay(item: Expr, position: Expr | None) -> None:
            c.evaluate(_yield(c, item, relayed))
            if outcome and not _is_fresh(call) and not _is_fresh_override(call):  # others may have ended it meanwhile
                c.assign_to(outcome, b.none())

        walk.each(relay, LoopRequirements())
    if outcome:
        return c.temp(ir.Load(c.read(outcome.cell), outcome), "result")
    return b.never() if b.any_never(call) and node not in c.marks.discarded else b.none()


def _is_fresh(call: Value) -> bool:
    return isinstance(call, ir.Call) and call.instance.scope.is_generator


def _is_fresh_override(call: Value) -> bool:
    entries = call.dispatch.entries.values() if isinstance(call, ir.CallVirtual) else ()
    lasts = [entry.body[-1] if entry.body else None for entry in entries]
    results = [ir.unconverted(last.value) for last in lasts if isinstance(last, ir.Return) and last.value]
    return len(results) == len(lasts) > 0 and all(map(_is_fresh, results))


def _outcome_of(c: Checker, source: Value, call: Value) -> Binding | None:
    """None if it can only give None."""
    if isinstance(call, ir.Call) and _is_fresh(call):
        return _outcome(c, frozenset([_yields(call.instance)]))
    type_ = t.present(source.type) if isinstance(source, Expr) else None
    if isinstance(type_, t.Iterator) and all(stopping.FROM_DEF in cell.root.traits for cell in type_.yielders):
        return _outcome(c, type_.yielders)
    scopes = (scope for module in c.program.modules.values() for scope in module.scopes.values())
    if type_ is not t.NEVER and any(scope.is_generator and scope.returns_value for scope in scopes):
        hint = "have it always be a generator made with `def`, or store its result in an attribute"
        raise Refusal("cannot tell which generator's result this is", hint)
    return None
