"""Generator expressions, the loops of comprehensions, and generator functions."""

from __future__ import annotations

import ast

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding, Instance
from ...ir.nodes import Expr
from ...names.scopes import results
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ..checker import Checker
from ..operations import iterators, sequences, stopping
from ..references import Body, Iteration, Lazy, LoopRequirements, Value
from . import conditions, targets

# A trait of what a generator yields, if it recurses through an override, through a variable, or at other types.
_HANDS_OUT = "hands out iterators"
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
    with c.block() as closure.body, stopping.generator_body(c):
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


def _yield(c: Checker, item: Expr, passes_on: bool = False) -> Expr:
    if not c.expansion:
        return iterators.yield_item(c, _yields(c.instance), item, passes_on)
    c.expansion.yields(item)
    return b.none()


def _outcome(c: Checker, instance: Instance) -> Binding:
    """Holds what a generator returns. Nothing runs between that and `yield from` reading it, so one will do."""
    if (instance, "outcome") not in c.program.globals:
        binding = c.program.globals[instance, "outcome"] = Binding(f"{instance.name}_result", Cell(), None, True)
        binding.is_volatile = True
    return c.program.globals[instance, "outcome"]


def finish(c: Checker, value: Expr) -> None:
    value = stopping.note_result(c, value)
    if not c.instance.scope.returns_value:
        return c.evaluate(value)
    outcome = _outcome(c, c.instance)
    c.assign(ir.Load(value.type, outcome), c.store(outcome.cell, value))


def yield_from(c: Checker, node: ast.YieldFrom) -> Expr:
    if c.statics.is_decorated(c.scope, "contextlib.contextmanager"):
        raise Refusal("a @contextmanager cannot use `yield from`", "give it one `yield` of its own")
    source = call = c.refer(node.value)
    before: ir.Block = []
    while isinstance(call, ir.Sequence):
        before, call = before + call.body, call.value
    if isinstance(call, ir.Op) and call.name in _STARTERS and isinstance(call.args[0], ir.Call):
        call = call.args[0]
    if isinstance(call, ir.Call) and call.instance is c.instance and c.instance.scope.relays:
        c.out += before
        c.evaluate(b.effect(t.NONE, "next", call))
    else:
        if node in c.instance.scope.relays and isinstance(source, Expr) and t.present(source.type).kind == "iterator":
            _yields(c.instance).add_trait(_HANDS_OUT)
            source = b.op(t.present(source.type), "handed_out", source)
        is_generator = isinstance(source, Expr) and t.present(source.type).kind == "iterator"
        walk = c.iterate(source, node=node.value)
        walk.each(lambda item, _: c.evaluate(_yield(c, item, is_generator)), LoopRequirements())
    if node in c.marks.discarded or b.any_never(call):
        return b.none() if node in c.marks.discarded else b.never()
    if isinstance(call, ir.Call) and call.instance.scope.is_generator:
        outcome = _outcome(c, call.instance)
        return (
            c.temp(ir.Load(c.read(outcome.cell), outcome), "result") if call.instance.scope.returns_value else b.none()
        )
    scopes = (scope for module in c.program.modules.values() for scope in module.scopes.values())
    if any(scope.is_generator and scope.returns_value for scope in scopes):
        hint = "call it by name, as in `yield from ask()`, or store its result in an attribute"
        raise Refusal("cannot tell which generator's result this is", hint)
    return b.none()
