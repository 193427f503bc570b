"""Points-to analysis (Andersen's): which tables and functions each expression may give.

An object is the constructor, function or builtin call that makes it. A set of objects is an int, with a bit for each.
The order of statements is ignored. A function's calls all share its parameters, and all its results are one set. So is
each field, whichever table it is read from.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeAlias

from p8py.compiler.lua.tree import (
    Assign,
    Binary,
    Builtin,
    Call,
    Expr,
    ForIn,
    Function,
    Index,
    Local,
    Member,
    Name,
    Number,
    Return,
    Single,
    String,
    Table,
    Varargs,
)
from p8py.hardware.console_functions import console_function

from .effects import Place, builtin_effect, is_plain_walk
from .index import Site
from .program import Program
from .values import is_call_to, is_logical, is_open, kind_of

Object: TypeAlias = Table | Function | Call | str

UNKNOWN = 1  # stands for builtins, and all else that the program does not make
TEXT = 2  # stands for every string

_PLAIN = ("int", "number", "bool")


class Flow:
    """A set of objects that grows. The rules have been run on those that are `handled`."""

    __slots__ = ("handled", "objects")

    def __init__(self) -> None:
        self.objects = self.handled = 0


def each_bit(objects: int) -> Iterator[int]:
    while objects:
        yield objects & -objects
        objects &= objects - 1


class PointsTo:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.objects: dict[int, Object] = {}
        self.bits: dict[Object, int] = {}
        self.places: defaultdict[Place, Flow] = defaultdict(Flow)
        self.values: dict[Expr, Flow] = {}
        self.keys: defaultdict[int, Flow] = defaultdict(Flow)  # of each table
        self.items: defaultdict[int, Flow] = defaultdict(Flow)  # likewise; of a function, its `...`
        self.results: defaultdict[int, Flow] = defaultdict(Flow)
        self.holdings: list[tuple[Flow, Flow]] = []  # tables and their fields or metatables; closures and their locals
        self.callees: defaultdict[Function, set[Flow]] = defaultdict(set)
        self.yielders: set[Function] = set()  # those that call `yield` themselves
        self.escaped = Flow()  # what code that cannot be followed may hold
        self.resumed = Flow()  # what passes between coroutines
        self.coroutines = Flow()  # their bodies
        self._pending: list[Flow] = []
        self._successors: defaultdict[Flow, list[Flow]] = defaultdict(list)
        self._rules: defaultdict[Flow, list[Callable[[int], None]]] = defaultdict(list)
        self._nothing, self.metatables = Flow(), Flow()
        self._unknown, self._text = self._made("unknown"), self._made("text")
        self._by_kind = {**dict.fromkeys(_PLAIN, self._nothing), "string": self._text}
        self._link(self._text, self.items[TEXT])
        self._link(self._unknown, self.escaped)
        self._for_each(self.escaped, self._escape)
        for unit in program.units:
            index = program.indexes[unit]
            if unit.var:
                self._link(self._made(unit.function), self.places[unit.var])
            for site in index.sites:
                self._statement(site)
            for closure in index.closures:
                self.holdings += [(self.values[closure.node], self.places[var]) for var in index.upvalues(closure.node)]
        self._solve()

    def of(self, expr: Expr) -> int:
        return self.values[expr].objects if expr in self.values else 0

    def functions(self, objects: int) -> list[Function]:
        """Those that a call of one of these objects may run first."""
        objects |= self.escaped.objects if objects & UNKNOWN else 0
        return [each for bit in each_bit(objects) if type(each := self.objects[bit]) is Function]

    def reaching(self, objects: int) -> int:
        """These objects, and all from which one can be reached."""
        before = 0
        while objects != before:
            before = objects
            for holders, held in self._containment:
                if held & objects:
                    objects |= holders & ~TEXT
        return objects

    @cached_property
    def _containment(self) -> set[tuple[int, int]]:
        """Some objects, and those that they may hold."""
        edges = {(holder.objects, held.objects) for holder, held in self.holdings}
        return edges | {(bit, flow.objects) for part in (self.keys, self.items) for bit, flow in part.items()}

    # The solver

    def _made(self, maker: Object) -> Flow:
        flow = Flow()
        flow.objects = flow.handled = self._bit(maker)
        return flow

    def _bit(self, maker: Object) -> int:
        bit = self.bits.setdefault(maker, 1 << len(self.bits))
        self.objects[bit] = maker
        return bit

    def _link(self, source: Flow, sink: Flow) -> None:
        if source is not self._nothing:
            self._successors[source].append(sink)
            if source.objects:
                self._grow(sink, source.objects)

    def _grow(self, flow: Flow, objects: int) -> None:
        if objects & ~flow.objects:
            flow.objects |= objects
            self._pending.append(flow)

    def _for_each(self, flow: Flow, rule: Callable[[int], None]) -> None:
        self._rules[flow].append(rule)
        for bit in each_bit(flow.handled) if flow.handled else ():
            rule(bit)

    def _solve(self) -> None:
        while self._pending:
            flow = self._pending.pop()
            if new := flow.objects & ~flow.handled:
                flow.handled = flow.objects
                for rule in list(self._rules.get(flow, ())):
                    for bit in each_bit(new):
                        rule(bit)
                for successor in self._successors.get(flow, ()):
                    self._grow(successor, new)
        self._successors.clear()
        self._rules.clear()  # they refer back to this, which would keep it all from being freed

    # The constraints

    def _escape(self, bit: int) -> None:
        for part in self.keys[bit], self.items[bit], self.results[bit]:
            if bit != TEXT:
                self._link(part, self.escaped)
                self._link(self.escaped, part)
        function = self.objects[bit]
        for param in function.params if type(function) is Function else ():
            self._assign(param, self.escaped)

    def _assign(self, place: Place, value: Flow) -> None:
        if place.kind not in _PLAIN:
            self._link(value, self.places[place])

    def _load(self, table: Flow, part: defaultdict[int, Flow]) -> Flow:
        loaded = Flow()
        self._for_each(table, lambda bit: self._link(part[bit], loaded))
        return loaded

    def _store(self, table: Flow, part: defaultdict[int, Flow], value: Flow) -> None:
        if value is not self._nothing:
            self._for_each(table, lambda bit: None if bit == TEXT else self._link(value, part[bit]))

    def _joined(self, flows: list[Flow]) -> Flow:
        joined = Flow()
        for flow in flows:
            self._link(flow, joined)
        return joined

    def _statement(self, site: Site) -> None:
        stmt = site.stmt
        if type(stmt) is ForIn:
            for var, value in zip(stmt.vars, self._walked(stmt, site)):
                self._assign(var, value)
            return
        values = [self._value(expr, site) for expr in stmt.expressions]
        if type(stmt) is Return:
            for value in values:
                self._link(value, self.results[self._bit(site.function)])
        elif type(stmt) is Local:
            for var, value in zip(stmt.vars, values + values[-1:] * is_open(stmt.values) * len(stmt.vars)):
                self._assign(var, value)
        elif type(stmt) is Assign:
            given = values[len(stmt.targets) :] + values[-1:] * is_open(stmt.values) * len(stmt.targets)
            for target, value in zip(stmt.targets, given):
                if type(target) is Name:
                    self._assign(target.var, value)
                elif type(target) is Member:
                    self._assign(target.field, value)
                    self.holdings.append((self.values[target.table], value))
                elif type(target) is Index:
                    self._store(self.values[target.table], self.keys, self.values[target.key])
                    self._store(self.values[target.table], self.items, value)

    def _walked(self, loop: ForIn, site: Site) -> list[Flow]:
        first = loop.values[0]
        if not is_plain_walk(loop):
            iterator, *state = [self._value(value, site) for value in loop.values]
            return [self._call(iterator, state, True, site)] * len(loop.vars)
        sources = first.args if type(first) is Call else loop.values[1:]
        table = self._joined([self._value(source, site) for source in sources])
        return [self._load(table, self.keys), self._load(table, self.items)][is_call_to(first, "all") :]

    def _value(self, expr: Expr, site: Site) -> Flow:
        """For an expression that gives several values, all of them."""
        if type(expr) is Name:
            flow = self._by_kind.get(expr.var.kind) or self.places[expr.var]
        elif type(expr) is Number:
            flow = self._nothing
        elif type(expr) is Member:
            self._value(expr.table, site)
            flow = self._by_kind.get(expr.field.kind) or self.places[expr.field]
        elif type(expr) is Binary and expr.op not in ("and", "or"):
            self._value(expr.left, site)
            self._value(expr.right, site)
            flow = self._text if expr.op == ".." else self._nothing
        else:
            flow = self._evaluate(expr, site)
            if flow is not self._nothing and not (type(expr) is Call and expr.spread):
                flow = self._by_kind.get(kind_of(expr), flow)
        self.values[expr] = flow
        return flow

    def _evaluate(self, expr: Expr, site: Site) -> Flow:
        if type(expr) is Builtin:
            return self._unknown
        if type(expr) is String:
            return self._text
        if type(expr) is Function:
            return self._made(expr)
        if type(expr) is Varargs:
            return self.items[self._bit(site.function)]
        parts = [self._value(operand, site) for operand in expr.operands]
        if type(expr) is Index:
            return self._by_kind.get(expr.kind) or self._load(parts[0], self.items)
        if type(expr) is Call and type(expr.function) is Builtin:
            return self._builtin(expr.function.name, expr, parts[1:], site)
        if type(expr) is Call:
            return self._call(parts[0], parts[1:], is_open(expr.args), site)
        if type(expr) is Table:
            return self._table(expr)
        if is_logical(expr) or type(expr) is Single:
            return parts[1] if is_logical(expr) and expr.op == "and" else self._joined(parts)
        return self._nothing

    def _table(self, table: Table) -> Flow:
        made = self._made(table)
        for item in [*table.items, *(value for _, value in table.pairs)]:
            self._link(self.values[item], self.items[made.objects])
        for key, _ in table.pairs:
            self._link(self.values[key], self.keys[made.objects])
        for field, value in table.fields:
            self._assign(field, self.values[value])
            self.holdings.append((made, self.values[value]))
        return made

    def _call(self, callee: Flow, args: list[Flow], is_spread: bool, site: Site) -> Flow:
        def enter(bit: int) -> None:
            function = self.objects[bit]
            if type(function) is not Function:
                for arg in args if bit == UNKNOWN else ():
                    self._link(arg, self.escaped)
                self._link(self.escaped if bit == UNKNOWN else self._nothing, result)
                return
            for param, arg in zip(function.params, args + args[-1:] * is_spread * len(function.params)):
                self._assign(param, arg)
            for arg in args if function.varargs else ():
                self._link(arg, self.items[bit])
            self._link(self.results[bit], result)

        result = Flow()
        self.callees[site.function].add(callee)
        self._for_each(callee, enter)
        return result

    def _builtin(self, name: str, call: Call, args: list[Flow], site: Site) -> Flow:
        if name == "yield":
            self.yielders.add(site.function)
        first = args[0] if args else self._nothing
        rest = first if len(args) < 2 else args[1] if len(args) == 2 else self._joined(args[1:])
        if console_function(name).gives_item:
            return self._load(first, self.items)
        if name == "add":
            self._store(first, self.items, rest)
            return rest
        if name == "setmetatable":
            self.holdings.append((first, rest))
            self._link(rest, self.metatables)
            return first
        if name == "getmetatable":
            return self.metatables
        if name == "next" or name == "inext":
            return self._joined([self._load(first, self.keys), self._load(first, self.items)])
        if name == "split":
            self._link(self._text, self.items[self._bit(call)])
            return self._made(call)
        if name == "cocreate":  # a coroutine is known by its body
            self._link(first, self.coroutines)
            return first
        if name == "coresume" or name == "yield":
            self._link(self._call(first, [self.resumed], True, site) if name == "coresume" else first, self.resumed)
            self._link(rest if len(args) > 1 or is_open(call.args) else self._nothing, self.resumed)
            return self.resumed
        if name == "assert" or name == "select":
            return self._joined(args)
        if console_function(name).passes_on or (name != "costatus" and builtin_effect(name, call.args) is None):
            return self._call(self._unknown, args, False, site)
        return self._text
