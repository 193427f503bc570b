"""One walk over a top-level function that notes where it reads and stores each place."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from p8py.compiler.lua.tree import (
    Assign,
    Binary,
    Block,
    Builtin,
    Call,
    Expr,
    Field,
    ForIn,
    Function,
    If,
    Index,
    Local,
    Member,
    Name,
    Origin,
    Perform,
    Record,
    Return,
    Stmt,
    Table,
    Target,
    Unary,
    Update,
    Var,
    While,
)
from p8py.compiler.lua.walk import Node, bound_by, walk
from p8py.compiler.nodes import compiler_node

from .effects import (
    ALLOCATES,
    CAPTURED,
    CONSOLE,
    ITEMS,
    METATABLES,
    WALKED_FIELDS,
    Bits,
    Place,
    builtin_effect,
    group_bits,
    is_plain_walk,
    is_walked,
)
from .values import SCALARS, is_open


@compiler_node
class Unit:
    """A top-level function, or the top level itself: what is cleaned and indexed as one."""

    var: Var | None
    function: Function
    origin: Origin


@compiler_node
class Site:
    stmt: Stmt
    block: Block
    unit: Unit
    function: Function
    repeats: bool  # it is in a loop or a closure


@compiler_node
class Use:
    """A `Name` or `Member` that is read, or a `Table` or `Function` that is built."""

    node: Expr
    parent: Node
    site: Site


@compiler_node
class Store:
    """A place gets a value. A parameter's first value is not a store."""

    owner: Stmt | Table
    target: Target | None  # None for a binding, and for a field in a constructor
    value: Expr | None  # None when no one expression gives it
    site: Site


@dataclass(slots=True)
class Activity:
    """What one function does by itself, leaving out its own locals."""

    callees: dict[Var, None]  # the globals that it calls by name
    reads: int = 0
    writes: int = 0
    does_anything: bool = False
    calls_values: bool = False


def args_of(call: Use) -> list[Expr]:
    assert type(call.node) is Call
    return call.node.args


class UnitIndex:
    def __init__(self, unit: Unit, bits: Bits) -> None:
        self.reads: defaultdict[Place, list[Use]] = defaultdict(list)
        self.stores: defaultdict[Place, list[Store]] = defaultdict(list)
        self.tables: list[Use] = []  # constructors of records
        self.records: list[Record] = []  # of each of those
        self.calls: defaultdict[Var, list[Use]] = defaultdict(list)  # of globals by name; the node is the `Call`
        self.other_calls: list[Use] = []  # of values, and of builtins that may do anything
        self.returns: list[Site] = []  # of the unit's own function
        self.captured: dict[Var, None] = {}
        self.builtin_values: list[str] = []
        self.functions: list[Function] = []  # the unit's own, then its closures
        self.sites: list[Site] = []
        self.ends: dict[Stmt, int] = {}  # where in `sites` the statements inside each one end
        self.closures: list[Use] = []
        self.activities: dict[Function, Activity] = {}
        self.asks_for_metatables = False
        self.size = 0  # in tokens, once the inliner has asked
        self.locals = -1  # how many are in scope at once, likewise
        self.declined = 0, 0  # the calls, and those with a temporary, when the inliner last left it alone
        self._bits = bits
        self.unit = unit
        self._owners: dict[Var, Function] = {}
        self._upvalues: dict[Expr, list[Var]] = {}
        self._function(unit.function, repeats=False)
        self._add_places()

    def acts_like(self, other: UnitIndex) -> bool:
        """Whether it does and calls the same, as far as its callers can tell."""
        return self.activities == other.activities and self.builtin_values == other.builtin_values

    def upvalues(self, closure: Expr) -> list[Var]:
        """The locals from outside a closure that it uses."""
        if closure not in self._upvalues:
            nodes = walk(closure)
            used = {node.var: None for node in nodes if type(node) is Name and node.var in self.captured}
            inside = {node for node in nodes if type(node) is Function}
            self._upvalues[closure] = [var for var in used if self._owners.get(var) not in inside]
        return self._upvalues[closure]

    def _function(self, function: Function, repeats: bool) -> None:
        self.functions.append(function)
        self.activities[function] = Activity({})
        for param in function.params:
            self._owners[param] = function
        self._block(function.body, function, repeats)

    def _block(self, block: Block, function: Function, repeats: bool) -> None:
        for stmt in block:
            site = Site(stmt, block, self.unit, function, repeats or type(stmt) is While)
            self.sites.append(site)
            if type(stmt) is Perform:
                self._call(stmt.call, stmt, site)
            elif type(stmt) is Assign:
                for target, value in zip(stmt.targets, _paired(stmt.values, len(stmt.targets))):
                    self._target(target, value, site)
                self._each(stmt.values, stmt, site)
            elif type(stmt) is If:
                self._each((stmt.test,), stmt, site)
                self._block(stmt.body, function, repeats)
                if stmt.orelse:
                    self._block(stmt.orelse, function, repeats)
            elif type(stmt) is Local:
                self._each(stmt.values, stmt, site)
                self._bind(stmt.vars, stmt.values, site)
            elif type(stmt) is Update:
                self._target(stmt.target, None, site)
                self._each((stmt.value,), stmt, site)
            else:
                self._other(stmt, site)
            self.ends[stmt] = len(self.sites)

    def _other(self, stmt: Stmt, site: Site) -> None:
        exprs = stmt.expressions
        if type(stmt) is ForIn and is_plain_walk(stmt):
            self.activities[site.function].reads |= ITEMS | WALKED_FIELDS
            exprs = exprs[type(exprs[0]) is Builtin :]
        elif type(stmt) is ForIn:
            self.activities[site.function].calls_values = True
        elif type(stmt) is Return and site.function is self.unit.function:
            self.returns.append(site)
        self._each(exprs, stmt, site)
        for block in stmt.blocks:
            self._bind(bound_by(stmt), [], site)
            self._block(block, site.function, repeats=True)

    def _bind(self, variables: list[Var], values: list[Expr], site: Site) -> None:
        for var, value in zip(variables, _paired(values, len(variables))):
            self._owners[var] = site.function
            self.stores[var].append(Store(site.stmt, None, value, site))

    def _target(self, target: Target, value: Expr | None, site: Site) -> None:
        if type(target) is Name:
            self.stores[target.var].append(Store(site.stmt, target, value, site))
            return
        if type(target) is Member:
            self.stores[target.field].append(Store(site.stmt, target, value, site))
        elif type(target) is Index:
            activity = self.activities[site.function]
            activity.writes |= group_bits(target.group) or ITEMS
            if type(site.stmt) is Update:
                activity.reads |= group_bits(target.group)
        self._each(target.operands, target, site)

    def _each(self, exprs: Iterable[Expr], parent: Node, site: Site) -> None:
        for expr in exprs:
            if type(expr) is Name:
                self.reads[expr.var].append(Use(expr, parent, site))
            elif type(expr) in SCALARS:
                continue
            elif type(expr) is Binary:
                self._each((expr.left, expr.right), expr, site)
            elif type(expr) is Member:
                self.reads[expr.field].append(Use(expr, parent, site))
                if type(expr.table) is Name:
                    self.reads[expr.table.var].append(Use(expr.table, expr, site))
                else:
                    self._each((expr.table,), expr, site)
            elif type(expr) is Call:
                self._call(expr, parent, site)
            else:
                self._rarer(expr, parent, site)

    def _call(self, call: Call, parent: Node, site: Site) -> None:
        callee, activity = call.function, self.activities[site.function]
        if type(callee) is Builtin:
            self.asks_for_metatables |= callee.name == "getmetatable"
            effect = builtin_effect(callee.name, call.args)
            if effect is None:
                activity.does_anything = True
                self.other_calls.append(Use(call, parent, site))
            else:
                activity.reads |= effect[0]
                activity.writes |= effect[1]
            self._each(call.args, call, site)
            return
        if type(callee) is Name and callee.var.is_global:
            self.calls[callee.var].append(Use(call, parent, site))
            activity.callees[callee.var] = None
        else:
            activity.calls_values = True
            self.other_calls.append(Use(call, parent, site))
        self._each((callee, *call.args), call, site)

    def _rarer(self, expr: Expr, parent: Node, site: Site) -> None:
        activity = self.activities[site.function]
        if type(expr) is Table:
            activity.reads |= ALLOCATES
            if expr.record:
                self.tables.append(Use(expr, parent, site))
                self.records.append(expr.record)
            for field, value in expr.fields:
                self.stores[field].append(Store(expr, None, value, site))
        elif type(expr) is Index:
            activity.reads |= group_bits(expr.group)
        elif type(expr) is Unary:
            activity.reads |= ITEMS if expr.op == "#" else CONSOLE if expr.op in "@%$" else 0
        elif type(expr) is Builtin:
            if type(parent) is not Index and not (type(parent) is Table and expr in dict(parent.pairs)):  # not a key
                self.builtin_values.append(expr.name)
        elif type(expr) is Function:
            activity.reads |= ALLOCATES
            self.closures.append(Use(expr, parent, site))
            self._function(expr, repeats=True)
        self._each(expr.operands, expr, site)

    def _add_places(self) -> None:
        """Add variables and fields to the activities. Most units have no closure, so one use speaks for all."""
        alone = len(self.functions) == 1
        for place, uses in self.reads.items():
            if type(place) is Field or place.is_global:
                bits = self._bits.read_by(place) if type(place) is Field else self._bits[place]
                for use in uses[:1] if alone else uses:
                    self.activities[use.site.function].reads |= bits
            elif not alone:
                for use in uses:
                    if use.site.function is not self._owners.get(place):
                        self.activities[use.site.function].reads |= self._outer_bits(place, use.site)
        for place, stores in self.stores.items():
            if not alone or type(place) is Field or place.is_global:
                walked = WALKED_FIELDS if is_walked(place) else 0
                for store in stores:
                    if store.target and (bits := self._outer_bits(place, store.site)):
                        activity = self.activities[store.site.function]
                        activity.writes |= bits & ~METATABLES | walked
                        if type(store.owner) is Update:
                            activity.reads |= bits
        for var in self.captured:
            if any(store.target for store in self.stores.get(var, ())):
                self._bits[var] = CAPTURED

    def _outer_bits(self, place: Place, site: Site) -> int:
        if type(place) is Field:
            return self._bits.read_by(place)
        if place.is_global:
            return self._bits[place]
        if self._owners.get(place) is site.function:
            return 0
        self.captured[place] = None
        return CAPTURED


def _paired(values: list[Expr], count: int) -> Sequence[Expr | None]:
    """The expression that gives each of `count` places its value."""
    known = values[:-1] if is_open(values) else values
    return known if len(known) >= count else [*known, *[None] * (count - len(known))]
