"""Builds the graph of where values come from, in one walk over the typed program.

Each variable, field and container has a home: a node for all that is ever stored there.
"""

from __future__ import annotations

from collections.abc import Hashable
from itertools import islice

from ...ir import nodes as ir
from ...ir.instances import Binding, Instance
from ...ir.nodes import Expr
from ...types import model as t
from ...types.cells import Cell
from ..program import Program
from . import intervals
from .facts import (
    MIRRORED,
    OPPOSITE,
    FactKeeper,
    Facts,
    distinct,
    holds_numbers,
    may_change,
    merge,
    names_one_value,
    outside,
)
from .graph import NOTHING, UNKNOWN, Either, Fixed, Formula, Group, Item, Node, Solver
from .intervals import Interval

_LONGEST_PREDICATE, _DEEPEST_PREDICATE = 100, 2  # in nodes, and in calls
_TAKE_AN_ITEM = frozenset({"at", "take_at", "take_last", "take_first", "next", "rnd"})
_POSITION = Fixed(Interval(1, 32767))
_BOOL = Fixed(intervals.BIT)


def limit_of(type_: t.Type) -> Interval:
    return intervals.INT if type_.is_whole else intervals.FLOAT if type_ in (t.FLOAT, t.NUMBER) else intervals.ANY


class Ranges:
    def __init__(self, program: Program) -> None:
        self.program, self.solver = program, Solver()
        self.nodes: dict[Expr, Either] = {}  # an expression can stand in several places
        self.operations: dict[ir.Op, None] = {}
        self.counted_loops: dict[ir.For, None] = {}
        self.formulas: dict[ir.Op | ir.Api, Formula] = {}
        self.homes: dict[Hashable, Either] = {}
        self.constants: dict[ir.Scalar, Node] = {}
        self._is_short: dict[Instance, bool] = {}
        for instance in program.reached:
            _Walk(self, instance).function(instance.params, instance.body, self.home(instance))
        for instance in program.reached:
            for cell, source in instance.stores:
                node: Node = UNKNOWN
                if source:
                    node = self.nodes.get(source) or _Walk(self, instance, is_detached=True).value(source)
                self.home(cell.root).options.append(node)
        for home in self.homes.values():
            home.options = home.options or [UNKNOWN]

    def home(self, place: Hashable) -> Either:
        if place not in self.homes:
            self.homes[place] = Either([])
        return self.homes[place]

    def is_short(self, instance: Instance) -> bool:
        if instance not in self._is_short:
            self._is_short[instance] = not next(islice(ir.descendants(instance.body), _LONGEST_PREDICATE, None), None)
        return self._is_short[instance]

    def of(self, value: Expr) -> Interval:
        node = self.nodes.get(value, UNKNOWN)
        return intervals.meet(self.solver.interval((node, ())), limit_of(value.type))

    def may_overflow(self, operation: ir.Op | ir.Api) -> bool:
        if not (formula := self.formulas.get(operation)):
            return False
        given = [intervals.meet(self.solver.interval((each, ())), intervals.INT) for each in formula.operands]
        return intervals.EMPTY not in given and not formula.rule(*given).is_within(intervals.INT)

    def is_natural(self, value: Expr) -> bool:
        return self.of(value).low >= 0


class _Walk(FactKeeper):
    def __init__(self, ranges: Ranges, instance: Instance, is_detached: bool = False) -> None:
        super().__init__(instance)
        self.ranges = ranges
        self.is_detached = is_detached  # the value was stored by a rule, and only its parts may be in the body
        self.exits: dict[ir.Labelled, list[Facts]] = {}
        self.results, self.yields = Either([]), Either([])
        self.outcomes: dict[Instance, list[tuple[Facts, Facts]]] = {}  # of the predicates that are being followed

    def function(self, params: list[Binding], body: ir.Block, results: Either) -> None:
        self.results = results
        for param in params:
            self.ranges.home(param).options.append(self.ranges.home(param.cell.root))
        self.run(body)

    # Tests

    def branch(self, test: Expr) -> tuple[Facts, Facts]:
        """The facts where it holds, and where it fails."""
        match test:
            case ir.Op(name=name, args=[left, right]) if name in MIRRORED:
                self.ranges.operations[test] = None
                sides = self.value(left), self.value(right)
                return self.guarded(name, left, right, *sides), self.guarded(OPPOSITE[name], left, right, *sides)
            case ir.Not(value=inner):
                return self.branch(inner)[::-1]
            case ir.Logic(t.BOOL, "and", left, right):
                self.facts, stopped = self.branch(left)
                yes, no = self.branch(right)
                return yes, merge([stopped, no])
            case ir.Logic(t.BOOL, "or", left, right):
                stopped, self.facts = self.branch(left)
                yes, no = self.branch(right)
                return merge([stopped, yes]), no
            case ir.Sequence(_, body, inner):
                self.run(body)
                return self.branch(inner)
            case ir.Call(t.BOOL, instance, args) if self.can_follow(instance):
                return self.follow(instance, [self.held(arg) for arg in args])
            case ir.Narrowing(test=inner) | ir.Convert(t.BOOL, ir.Expr(t.BOOL) as inner):
                return self.branch(inner)
            case ir.Const(t.BOOL, value):
                return (self.facts, None) if value else (None, self.facts)
        self.value(test)
        return self.facts, self.snapshot()

    def can_follow(self, callee: Instance) -> bool:
        is_open = callee is self.instance or callee in self.outcomes or len(self.outcomes) == _DEEPEST_PREDICATE
        return not (is_open or callee.parent) and self.ranges.is_short(callee)

    def follow(self, callee: Instance, args: list[Node]) -> tuple[Facts, Facts]:
        """Walks a short predicate such as `on_board(x, y)` in place, so that its tests count for the caller."""
        for param, node in zip(callee.params, args, strict=True):
            self.bind(param, node)
        outcomes = self.outcomes[callee] = []
        self.run(callee.body)
        del self.outcomes[callee]
        yes, no = (merge([outcome[side] for outcome in outcomes] + [self.snapshot()]) for side in (0, 1))
        return outside(callee, yes), outside(callee, no)

    # Expressions

    def value(self, expr: Expr) -> Node:
        nodes = self.ranges.nodes
        if self.is_detached and expr in nodes:
            return nodes[expr]
        node = self.evaluate(expr)
        if expr.type is t.NONE or expr.type is t.BOOL:
            node = NOTHING if expr.type is t.NONE else _BOOL
        if expr in nodes:
            nodes[expr].options.append(node)
        elif not self.is_detached:
            nodes[expr] = Either([node])
        return node

    def evaluate(self, expr: Expr) -> Node:
        ranges = self.ranges
        match expr:
            case ir.Load(type_, binding):
                return self.read((binding,), ranges.home(binding), type_) if holds_numbers(type_) else UNKNOWN
            case ir.Const(_, value):
                if value not in ranges.constants:
                    ranges.constants[value] = (
                        Fixed(intervals.around(value)) if isinstance(value, int | float) else NOTHING
                    )
                return ranges.constants[value]
            case ir.Convert(_, inner):
                node = self.value(inner)
                is_container = isinstance(t.present(inner.type), t.Container)
                return Group([Either([self.item_of(inner, node)])]) if is_container else node
            case ir.Attribute(type_, owner):
                self.value(owner)
                return self.read(ir.path_of(expr), self.field(expr), type_) if holds_numbers(type_) else UNKNOWN
            case ir.Op(name=name) if name in MIRRORED:
                self.facts = merge(list(self.branch(expr)))
                return _BOOL
            case ir.Op(name="assert", args=[test, *message]):
                yes, self.facts = self.branch(test)
                for part in message:
                    self.value(part)
                self.facts = yes
                return UNKNOWN
            case ir.Op(name="generator", args=[ir.Closure() as closure]):
                return Group([self.closure(closure)])
            case ir.Op() | ir.Api():
                return self.operation(expr)
            case ir.Call(_, instance, args):
                for arg in args:
                    self.value(arg)
                if not expr.is_pure:
                    self.forget_volatile()
                return Either([ranges.home(instance)])
            case ir.Sequence(_, body, inner):
                self.run(body)
                return self.value(inner)
            case ir.Unbox(_, inner):
                return self.value(inner)
            case ir.MakeTuple(_, items):
                return Group([self.held(item) for item in items])
            case ir.MakeList(_, items):
                return (
                    Group([Either([self.value(item) for item in items])])
                    if expr.type.kind == "tuple"
                    else self.unknown(items)
                )
            case ir.Logic(t.BOOL) | ir.Not() | ir.Narrowing():
                self.facts = merge(list(self.branch(expr)))
                return _BOOL
            case ir.Logic(_, _, left, right):
                first, before = self.value(left), self.snapshot()
                second = self.value(right)
                self.facts = merge([before, self.facts])
                return Either([first, second])
            case ir.Choice(_, test, yes, no):
                self.facts, otherwise = self.branch(test)
                first, after, self.facts = self.value(yes), self.facts, otherwise
                second = self.value(no)
                self.facts = merge([after, self.facts])
                return Either([first, second])
            case ir.Closure():
                self.closure(expr)
                return UNKNOWN
        self.unknown([part for part in ir.children(expr) if isinstance(part, Expr)])
        if not isinstance(expr, (ir.Truthy, ir.IsInstance, ir.MakeObject, ir.MakeTable)):
            self.forget_volatile()
        callee = t.present(expr.callee.type) if isinstance(expr, ir.CallValue) else None
        signature = expr.dispatch.signature if isinstance(expr, ir.CallVirtual) else getattr(callee, "signature", None)
        return ranges.home(signature.root.result.root) if signature else UNKNOWN

    def unknown(self, operands: list[Expr]) -> Node:
        for operand in operands:
            self.value(operand)
        return UNKNOWN

    def operation(self, expr: ir.Op | ir.Api) -> Node:
        name, args = expr.name, expr.args
        operands = [self.value(arg) for arg in args]
        if isinstance(expr, ir.Op):
            self.ranges.operations[expr] = None
        if bounds := intervals.result_of(name):
            return Fixed(bounds)
        if name in ("tonum", "parse_digits") and getattr(expr, "site", None):  # it may yet be made wide
            self.ranges.formulas[expr] = Formula(lambda: intervals.ANY, [], operation=expr)
            return self.ranges.formulas[expr]
        if name in intervals.RULES and not any(
            isinstance(t.present(arg.type), t.Mutable | t.Tuple | t.Series) for arg in args
        ):
            is_named = all(map(names_one_value, args, operands))
            key = (name, *operands) if is_named and name in ("add", "sub") else ()
            formula = self.ranges.formulas[expr] = Formula(intervals.RULES[name], operands, limit_of(expr.type), expr)
            return (self.facts or {}).get(key) or self.note(key, formula)
        if name == "yield_item":
            self.yields.options.append(operands[0])
        if name == "flip" or (isinstance(expr, ir.Op) and (expr.has_effect or any(map(_may_be_function, args)))):
            self.forget_volatile()
        if name in _TAKE_AN_ITEM:
            position = ir.whole_constant(args[1]) if name == "at" else None
            return self.item_of(args[0], operands[0], position - 1 if position and position > 0 else None)
        if name == "lookup" and (table := _dict_of(args[0])):
            slots, text = table.value.root.slots, getattr(ir.unconverted(args[1]), "value", None)
            slot = slots.cells.get(text) if slots and slots.rest.type is t.NEVER and isinstance(text, str) else None
            return self.ranges.home((slot or table.value).root)
        return UNKNOWN

    def item_of(self, source: Expr, node: Node, index: int | None = None) -> Node:
        type_ = t.present(source.type)
        if isinstance(type_, t.Container):
            return self.ranges.home(type_.item.root) if type_.kind != "set" else UNKNOWN
        if isinstance(type_, t.Tuple | t.Series):
            index = index if isinstance(type_, t.Tuple) else None
            if type(node) is Group and index is not None and len(node.items) == len(type_.tuple_items or ()):
                return node.items[index]
            return Item(node, index)
        return UNKNOWN

    def field(self, place: ir.Attribute) -> Node:
        """Classes of one family may keep the attribute in different cells, and a class attribute may stand in."""
        ranges, family, name = self.ranges, place.family, place.name
        home = ranges.home((family, name))
        if not home.options:
            cells: list[Cell] = [cell for (_, each), cell in family.cells.items() if each == name]
            variables = [getattr(cls.members.get(name), "variable", None) for cls in family.classes]
            if name in family.virtual_attributes:
                cells += [binding.cell for each in variables if (binding := ranges.program.globals.get(each))]
            home.options = [ranges.home(cell.root) for cell in cells if cell.type is not t.NEVER]
        return home

    def closure(self, closure: ir.Closure) -> Node:
        """Walks a body that runs later, and gives what it yields."""
        inner = _Walk(self.ranges, self.instance)
        inner.is_deferred = True
        inner.function(closure.params, closure.body, Either([]))
        return inner.yields

    # Statements

    def run(self, block: ir.Block) -> None:
        for node in block:
            match node:
                case ir.At() | ir.Define():
                    pass
                case ir.Evaluate(value):
                    self.value(value)
                case ir.Assign(targets, values):
                    self.assign(targets, values)
                case ir.Let(binding, value):
                    self.bind(binding, self.held(value) if value else NOTHING)
                case ir.If(test, body, orelse):
                    self.facts, otherwise = self.branch(test)
                    self.run(body)
                    after, self.facts = self.facts, otherwise
                    self.run(orelse)
                    self.facts = merge([after, self.facts])
                case ir.Return(value) if self.outcomes:
                    [*self.outcomes.values()][-1].append(self.branch(value or ir.Const(t.NONE, None)))
                    self.facts = None
                case ir.Return(value):
                    self.results.options.append(self.value(value) if value else NOTHING)
                    self.facts = None
                case ir.While() | ir.For():
                    self.loop(node)
                case ir.Labelled(body):
                    self.run(body)
                    self.facts = merge([self.facts, *self.exits.pop(node, [])])
                case ir.Exit(label):
                    self.exits.setdefault(label, []).append(self.facts)
                    self.facts = None
                case ir.DefineClass(_, body):
                    self.run(body)
                case ir.Run():
                    self.forget_volatile()
                case _:  # `try` and its like, which the program has only while widths are being chosen
                    for part in ir.children(node):
                        self.run([ir.Evaluate(part) if isinstance(part, Expr) else part])
                    self.facts = {}

    def held(self, value: Expr) -> Node:
        """The value, as a node that no other value has."""
        node, plain = self.value(value), ir.unconverted(value)
        is_item = isinstance(plain, ir.Op) and plain.name == "at" and isinstance(plain.args[0].type, t.Tuple)
        is_named = is_item or isinstance(plain, (ir.Load, ir.Attribute, ir.MakeTuple))
        return node if is_named and type(node) is not Fixed and not self.is_detached else distinct(node, value.type)

    def assign(self, targets: list[Expr], values: list[Expr]) -> None:
        if isinstance(source := values[0], ir.Op) and source.name == "unpack" and len(values + source.args) == 2:
            packed = source.args[0]
            whole, is_tuple = self.held(packed), isinstance(packed.type, t.Tuple)
            nodes = [self.item_of(packed, whole, index) for index in range(len(targets))]
            nodes = nodes if is_tuple else [Either([node]) for node in nodes]
        else:
            nodes = [self.held(value) for value in values]
            nodes = nodes if len(nodes) == len(targets) else [Either([UNKNOWN]) for _ in targets]
        for target in targets:
            if not isinstance(target, ir.Load):
                self.value(target.owner if isinstance(target, ir.Attribute) else target)
        for target, node in zip(targets, nodes):
            self.store(target, node)

    def store(self, target: Expr, node: Node) -> None:
        if isinstance(target, ir.Load):
            self.bind(target.binding, node)
        elif isinstance(target, ir.Attribute):
            self.forget(target.name)
            if holds_numbers(target.type) and target.name not in (path := ir.path_of(target))[:-1]:
                self.path_homes[path] = self.field(target)
                self.note(path, node)

    def bind(self, binding: Binding, node: Node) -> None:
        self.path_homes[binding,] = home = self.ranges.home(binding)
        home.options.append(node)
        self.forget(binding)
        if holds_numbers(binding.cell.type):
            self.note((binding,), node)

    def loop(self, loop: ir.While | ir.For) -> None:
        given = [self.value(arg) for arg in loop.args] if isinstance(loop, ir.For) else []
        if isinstance(loop, ir.For) and loop.kind == "iterator":
            self.forget_volatile()
        entering = {key: Either([node]) for key, node in (self.facts or {}).items() if may_change(key)}
        self.facts = self.facts and {**self.facts, **entering}
        if isinstance(loop, ir.While):
            self.facts, leaving = self.branch(loop.test)
        else:
            leaving = self.snapshot()
            for binding, node in zip(loop.bindings, self.loop_values(loop, given), strict=False):
                self.bind(binding, distinct(node, binding.cell.type))
        self.run(loop.body)
        for key, node in entering.items() if self.facts is not None else ():
            node.options.append((self.facts or {}).get(key) or self.path_homes[key])
        self.facts = leaving

    def loop_values(self, loop: ir.For, given: list[Node]) -> list[Node]:
        if loop.kind == "count":
            self.ranges.counted_loops[loop] = None
            return [Formula(intervals.counted, given, limit_of(loop.bindings[0].cell.type))]
        if loop.kind in ("items", "iterator"):
            return [_POSITION, self.item_of(loop.args[0], given[0])][-len(loop.bindings) :]
        if loop.kind == "keys" and (table := _dict_of(loop.args[0])):
            return [UNKNOWN, self.ranges.home(table.value.root)]
        return [UNKNOWN] * len(loop.bindings)


def _may_be_function(value: Expr) -> bool:
    return value.type is t.OPAQUE or isinstance(value.type, t.Callback) or value.type.kind == "iterator"


def _dict_of(value: Expr) -> t.Dict | None:
    type_ = t.present(value.type)
    return type_.of if isinstance(type_, t.View) else type_ if isinstance(type_, t.Dict) else None
