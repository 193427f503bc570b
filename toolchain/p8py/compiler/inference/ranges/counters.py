"""Finds the counters that only grow, such as `frames += 1`, and that are only compared, shown or divided by constants.

Making one wide costs next to nothing, and it no longer wraps round after 18 minutes.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Container, Hashable, Iterator, Sequence
from typing import TypeAlias

from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..operations import records
from ..program import Program

Edges: TypeAlias = defaultdict[Hashable, list[Hashable]]

_COMPARISONS = ("lt", "le", "gt", "ge", "eq", "ne")
_TEXT = ("concat", "tostr", "printh", "zero_padded", "pad_number", "pad_number_after", "grouped_text")
_PLAIN_USE = "a use that needs a plain number"


def widths(program: Program) -> dict[ast.AST, bool]:
    """True for each counter's sum, and False for each of its quotients that is to be a plain number again."""
    if not any(_is_step(site) for instance in program.reached for site in instance.operations):
        return {}
    flow = _Flow()
    for instance in program.reached:
        flow.scan(instance.body, instance)
    steps = [(step, step.site.node, place) for step, place in flow.steps if step.site and _is_step(step.site)]
    flow.follow([place for _, _, place in steps])
    plain = _reach([_PLAIN_USE], flow.sources)
    refused = {node for step, node, place in steps if place in plain or place in flow.timers}
    steps = [(step, node, place) for step, node, place in steps if node not in refused]
    ends = _reach([place for _, _, place in steps], flow.users, plain) & plain
    narrowed = {end.site.node: False for end in ends if isinstance(end, ir.Op) and end.site}
    return narrowed | {site.node: True for step, _, _ in steps for site in _sum_and_products(step)}


def _is_step(site: ir.Site) -> bool:
    """In the library only `+=` counts, as in `itertools.count`. The total of a `sum` ends with its call."""
    node = site.operator if isinstance(site.operator, ast.AugAssign) else site.node
    return isinstance(node, ast.AugAssign | ast.BinOp) and isinstance(node.op, ast.Add)


def _sum_and_products(step: ir.Op) -> list[ir.Site]:
    """In `score += points * combo`, the product is wide too."""
    parts = [part for part in ir.children(step) if isinstance(part, ir.Op) and part.name in ("add", "mul")]
    return [step.site, *(site for part in parts for site in _sum_and_products(part))] if step.site else []


def _timers(block: Sequence[ir.Expr | ir.Stmt]) -> Iterator[Hashable]:
    """The places that a test of their own value sets back, as in `if timer >= 30: timer = 0`."""
    for index, node in enumerate(block):
        if isinstance(node, ir.If):
            returns = bool(node.body) and isinstance(node.body[-1], ir.Return)
            guarded = [*node.body, *node.orelse, *block[index + 1 : index + 3 * returns]]
            resets = (each for each in guarded if isinstance(each, ir.Assign))
            if places := {_place(each.targets[0]) for each in resets if ir.known(ir.unconverted(each.values[0]))}:
                tests = (each for each in ir.descendants([ir.Evaluate(node.test)]) if isinstance(each, ir.Op))
                yield from places & {_place(arg) for each in tests if each.name in _COMPARISONS for arg in each.args}


def _reach(first: list[Hashable], edges: Edges, ends: Container[Hashable] = ()) -> set[Hashable]:
    reached, pending = set(first), first
    while pending:
        found = set(edges.get(pending.pop(), ())) - reached
        reached |= found
        pending += [each for each in found if each not in ends]
    return reached


def _place(value: Expr) -> Hashable:
    match value:
        case ir.Load(binding=binding):
            return binding
        case ir.Attribute(family=family, name=name) if name not in family.virtual_attributes:
            return family, name
        case ir.Call(instance=instance):
            return instance
        case ir.Op(name="lookup", args=[ir.Expr(t.Dict(_, values)), key]) if slots := values.root.slots:
            return None if slots.is_mixed or (text := records.key_of(key)) is None else (slots, text)
    return None


class _Flow:
    """Where each int goes, among expressions, variables, fields and results."""

    def __init__(self) -> None:
        self.users: Edges = defaultdict(list)
        self.sources: Edges = defaultdict(list)
        self._reads: Edges = defaultdict(list)  # of each place
        self._uses: defaultdict[Hashable, list[tuple[ir.Expr | ir.Stmt, Expr, Hashable]]] = defaultdict(list)
        self.timers: set[Hashable] = set()
        self.steps: list[tuple[ir.Op, Hashable]] = []

    def follow(self, places: list[Hashable]) -> None:
        """Finds the users of these places, and theirs in turn."""
        while places:
            if (source := places.pop()) not in self.users:
                users = self.users[source] = [*self._reads.get(source, ())]
                for parent, value, result in self._uses.get(source, ()):
                    users += _users(parent, value, result) if value.type is t.INT else [_PLAIN_USE]
                places += users
                for user in users:
                    if not (isinstance(user, ir.Op) and user.name == "floordiv"):  # it can be narrowed where it is made
                        self.sources[user].append(source)

    def scan(self, block: Sequence[ir.Expr | ir.Stmt], result: Hashable) -> None:
        pending = list(block)
        self.timers.update(_timers(block))
        while pending:
            parts = ir.children(node := pending.pop())
            if isinstance(node, ir.Closure):
                self.scan(parts, _PLAIN_USE)
                continue
            pending += parts
            for part in parts:
                if isinstance(part, Expr) and not isinstance(part, ir.Const) and t.INT in t.members(part.type):
                    self._reads[_place(part)].append(part)
                    self._uses[part].append((node, part, result))
            if isinstance(node, Expr):
                continue
            self.timers.update(_timers(parts))
            match node:
                case ir.Assign([target], [ir.Convert(value=ir.Op(t.INT, "add") as step)]) if place := _place(target):
                    self.steps += [(step, place)] * (place in map(_place, step.args))


def _users(parent: ir.Expr | ir.Stmt, value: Expr, result: Hashable) -> list[Hashable]:
    """What would be wide if the value were."""
    match parent:
        case ir.Convert(t.INT, _, cell) if cell is None or cell.layout is t.INT:
            return [parent]
        case ir.Sequence(t.INT) | ir.Choice(t.INT) | ir.Op(t.INT, "min" | "max" | "neg"):
            return [parent]
        case ir.Op(t.INT, "add", site=ir.Site(check="narrow")):
            return [parent]
        case ir.Op(t.INT, "floordiv", [_, ir.Const()], site=ir.Site(node=ast.BinOp())):
            return [parent]
        case ir.Op(_, "mod" | "truediv" | "and", [_, ir.Const(t.INT)]) | ir.Evaluate():
            return []
        case ir.Op(_, name, args) if name in _TEXT or (name in _COMPARISONS and all(a.type is t.INT for a in args)):
            return []
        case ir.Api(_, "print", [shown, *others]) if value is shown and value not in others:
            return []
        case ir.Let(binding):
            return [binding]
        case ir.Assign(targets, values) if len(targets) == len(values):
            return [_place(target) or _PLAIN_USE for target, each in zip(targets, values) if each is value]
        case ir.Call(_, callee, args):
            return [param for param, each in zip(callee.params, args) if each is value]
        case ir.MakeObject(_, cls, names, values):
            return [(cls.family, name) for name, each in zip(names, values) if each is value]
        case ir.Return():
            return [result]
    return [_PLAIN_USE]
