"""Checks statements, and with them the bodies of functions and modules."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from .. import facts
from ..checker import Checker
from ..facts import Facts, meet
from ..operations import items, properties, searches, sequences
from ..proofs import purity
from ..references import LoopRequirements
from . import conditions, definitions, generators, handlers, patterns, reflection, targets

_PATH_PARTS = (ast.Name, ast.Attribute, ast.Subscript, ast.Tuple, ast.Constant, ast.BinOp, ast.operator, ast.Load)


def run(c: Checker, body: list[ast.stmt]) -> None:
    outer = c.node
    for node in body:
        if c.facts is None:
            break
        c.node = node
        if not c.expansion:
            c.emit(ir.At(node.lineno))
        try:
            if node not in c.program.refused:
                _RULES[type(node)](c, node)
        except Refusal as refusal:
            c.node, c.facts = node, {}
            c.report(refusal)
    c.node = outer


def block(c: Checker, body: list[ast.stmt], known: Facts) -> ir.Block:
    c.facts = known
    with c.block() as statements:
        run(c, body)
    return statements


def _expression(c: Checker, node: ast.Expr) -> None:
    if not isinstance(node.value, ast.Constant):
        c.marks.discarded.add(node.value)
        c.evaluate(c.value(node.value))


def _assign(c: Checker, node: ast.Assign | ast.AnnAssign) -> None:
    names = node.targets if isinstance(node, ast.Assign) else [node.target]
    variable = c.module.variables.get(names[0]) if isinstance(names[0], ast.Name) else None
    if node.value is None or (variable and c.statics.meaning(variable) is not variable):
        return
    if (variable and variable.name == "__all__") or (isinstance(node, ast.Assign) and targets.swap(c, node)):
        return
    value = c.refer(node.value)
    if len(names) > 1 and isinstance(value, ir.MakeTuple) and any(isinstance(n, ast.Tuple) for n in names):
        value = sequences.make_tuple(
            sequences.of_tuple(c, value, c.temp)
        )  # in `SIZE = W, H = 8, 8`, each is a constant
    elif len(names) > 1:
        value = c.temp(c.materialise(value))
    for target in names:
        targets.assign(c, target, value)


def _delete(c: Checker, node: ast.Delete | ast.Tuple | ast.List) -> None:
    for target in node.targets if isinstance(node, ast.Delete) else node.elts:
        if isinstance(target, ast.Subscript):
            items.store(c, c.value(target.value), target.slice, None)
        elif isinstance(target, (ast.Tuple, ast.List)):
            _delete(c, target)
        elif isinstance(target, ast.Attribute):
            properties.delete(c, b.present(c.value(target.value)), target.attr)


def _if(c: Checker, node: ast.If) -> None:
    removal = _removal(c, node)
    test = conditions.outcomes(c, removal) if removal else conditions.branch(c, node.test)
    body = block(c, node.body[1:] if removal else node.body, test.yes)
    after_body = c.facts
    orelse = block(c, node.orelse, test.no)
    c.facts = meet(after_body, c.facts)
    if test.yes is None or test.no is None:
        c.evaluate(test.value)
        c.out += body + orelse
    else:
        c.emit(ir.If(test.value, body, orelse))


def _removal(c: Checker, node: ast.If) -> Expr | None:
    """`if x in xs: xs.remove(x)` needs only one search, which is both the test and the first statement."""
    match node.test, node.body[0]:
        case ast.Compare(item, [ast.In()], [source]), ast.Expr(
            ast.Call(ast.Attribute(owner, "remove"), [argument], [])
        ):
            is_path = all(isinstance(part, _PATH_PARTS) for side in (item, source) for part in ast.walk(side))
            if is_path and ast.dump(item) == ast.dump(argument) and ast.dump(source) == ast.dump(owner):
                value, target = c.value(item), c.refer(source)
                if isinstance(target, Expr) and purity.is_inert([value, target]):
                    return searches.remove_if_there(c, target, value)
    return None


def _loop(c: Checker, node: ast.For | ast.While) -> None:
    if reflection.copy_entries(c, node):
        return
    walk = c.iterate(c.refer(node.iter), node=node.iter) if isinstance(node, ast.For) else None
    assigned = c.module.assigned_in[node]
    c.forget_volatile()
    c.facts = facts.without(c.facts, facts.is_among(assigned))
    finished = c.facts
    breaks: list[Facts] = []

    def body(item: Expr | None = None, position: Expr | None = None) -> None:
        if item and isinstance(node, ast.For):
            targets.assign(c, node.target, item)
        with c.labelled("continue") as this_pass:
            c.loops.append((whole_loop, this_pass, breaks))
            run(c, node.body)
            c.loops.pop()

    with c.labelled() as whole_loop:
        if walk:
            walk.each(body, LoopRequirements())
        elif isinstance(node, ast.While):
            c.walks += 1  # the test repeats too
            test = conditions.branch(c, node.test)
            c.walks -= 1
            c.facts, finished = test.yes, test.no
            with c.block() as statements:
                body()
            c.emit(ir.While(test.value, statements))
        c.facts = finished
        run(c, node.orelse)
    c.facts = meet(c.facts, *breaks)


def _leave(c: Checker, node: ast.Break | ast.Continue) -> None:
    whole_loop, this_pass, breaks = c.loops[-1]
    if isinstance(node, ast.Break):
        breaks.append(c.facts)
    c.exit(whole_loop if isinstance(node, ast.Break) else this_pass)
    c.facts = None


def _return(c: Checker, node: ast.Return) -> None:
    value = c.value(node.value) if node.value else b.none()
    if c.expansion:
        c.expansion.returns(value)
    elif not c.instance.scope.is_generator:
        definitions.finish(c, value)
    else:
        generators.leave(c, value)
    c.facts = None


_RULES: dict[type[ast.stmt], Callable[[Checker, Any], None]] = {
    ast.Expr: _expression,
    ast.Assign: _assign,
    ast.AnnAssign: _assign,
    ast.Delete: _delete,
    ast.If: _if,
    ast.For: _loop,
    ast.While: _loop,
    ast.Break: _leave,
    ast.Continue: _leave,
    ast.Return: _return,
    ast.Assert: handlers.assert_,
    ast.Raise: handlers.raise_,
    ast.Try: handlers.try_,
    ast.With: handlers.with_,
    ast.AugAssign: targets.augment,
    ast.Match: patterns.match,
    ast.FunctionDef: definitions.function,
    ast.ClassDef: definitions.class_,
    ast.Import: definitions.import_,
    ast.ImportFrom: definitions.import_,
    **dict.fromkeys([ast.Pass, ast.Global, ast.Nonlocal], lambda c, node: None),
}
