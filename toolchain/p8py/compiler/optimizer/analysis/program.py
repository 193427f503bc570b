"""The program as the passes see it: its functions, where each place is used, and what each call does.

A pass reads the index, changes the tree, and says what it changed. `refresh` then indexes those units again.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import TypeVar, cast

from p8py.compiler.lua.tree import (
    Assign,
    Block,
    Call,
    Expr,
    Field,
    ForIn,
    Function,
    Intrinsic,
    Local,
    Name,
    Operation,
    Origin,
    Record,
    Return,
    Stmt,
    Table,
    Update,
    Var,
)
from p8py.compiler.lua.walk import map_expressions, map_operands, statements

from .call_effects import summarise_calls
from .control_flow import never_ends
from .effects import Effects, Place
from .index import Site, Store, Unit, UnitIndex, Use, args_of
from .values import is_atom, is_open

_Analysis = TypeVar("_Analysis")


class Program:
    def __init__(self, block: Block) -> None:
        self.effects = Effects()
        self.functions: dict[Var, Unit] = {}
        self.main = Unit(None, Function([], block), block[0].origin)
        self.indexes: dict[Unit, UnitIndex] = {}
        self.reads: dict[Place, list[Use]] = {}
        self.stores: dict[Place, list[Store]] = {}
        self.calls: dict[Var, list[Use]] = {}
        self.captured: set[Var] = set()
        self.initialised: set[Var] = set()  # globals that may hold nil, but are never read before they are assigned
        self.stale: dict[Unit, None] = {self.main: None}  # changed since they were indexed
        self.untidy: dict[Unit, None] = {self.main: None}  # changed since the local passes saw them
        self.renamed: dict[Unit, None] = {}  # likewise, but in ways that can wait
        self.folded: set[Stmt] = set()
        self.pinned: set[Var] = set()  # locals that are there to save time, and so are not to be substituted
        self.skipped: frozenset[str] = frozenset()  # the names of passes that are not to run
        self.version = 0  # grows with every change
        self._new_expressions: dict[Expr, Expr] = {}
        self._new_statements: dict[Site, Block] = {}
        self._edited: dict[Site, None] = {}
        self._removed: list[Var] = []
        self._analyses: dict[object, object] = {}
        self._summarised: object = None  # what the effects of calls were worked out from, besides the units
        self._identities: dict[Unit, Origin] = {}  # the Python function that each one is, when used as a value
        self._made: Counter[Record | None] = Counter()  # how many constructors each record has

    @property
    def units(self) -> list[Unit]:
        return [*self.functions.values(), self.main]

    def analysis(self, kind: Callable[["Program"], _Analysis]) -> _Analysis:
        """A whole-program analysis, such as `PointsTo`. Passes share it until a refresh finds a change."""
        if kind not in self._analyses:
            self._analyses[kind] = kind(self)
        return cast("_Analysis", self._analyses[kind])

    def to_block(self) -> Block:
        """Functions come first: a program that used one before defining it would have raised."""
        block: Block = [Assign([Name(var)], [unit.function], unit.origin) for var, unit in self.functions.items()]
        return block + self.main.function.body

    def add_function(self, var: Var, function: Function, origin: Origin) -> None:
        self.functions[var] = Unit(var, function, origin)
        self.changed(self.functions[var])

    def remove_function(self, var: Var) -> None:
        unit = self.functions.pop(var)
        self._removed.append(var)
        self.stale[unit] = None
        self.untidy.pop(unit, None)
        self.renamed.pop(unit, None)

    def helper(self, intrinsic: Intrinsic) -> Var | None:
        """One of the runtime's helpers, if the program still has it."""
        return next((var for var in self.functions if var.intrinsic is intrinsic), None)

    def callee(self, call: Call) -> Unit | None:
        return self.functions.get(call.function.var) if type(call.function) is Name else None

    def result_of(self, call: Call) -> Expr | None:
        """What the call gives, if it calls a top-level function that is one expression."""
        body = unit.function.body if (unit := self.callee(call)) else []
        values = body[0].values if len(body) == 1 and type(body[0]) is Return else []
        return values[0] if len(values) == 1 and not is_open(values) else None

    def returns_of(self, call: Call) -> list[list[Expr]] | None:
        """The values of each `return`, if it calls a top-level function that cannot end without one."""
        unit = self.callee(call)
        if not unit or not never_ends(unit.function.body):
            return None
        return [[*site.stmt.expressions] for site in self.indexes[unit].returns]

    def parameter_for(self, use: Use) -> Var | None:
        """The parameter that receives this value, if it is an argument of a top-level function."""
        if type(use.parent) is not Call or not (unit := self.callee(use.parent)):
            return None
        return dict(zip(use.parent.args, unit.function.params)).get(use.node)

    def direct_calls(self, var: Var) -> list[Use] | None:
        """Every call of a function, or None if it may be called in a way that the index does not show."""
        calls = self.calls.get(var, [])
        return None if var.exported or len(calls) != len(self.reads.get(var, ())) else calls

    def plain_calls(self, unit: Unit) -> list[Use] | None:
        """Every call of a function, if each gives exactly one argument for each parameter."""
        calls = self.direct_calls(unit.var) if unit.var and not unit.function.varargs else None
        count = len(unit.function.params)
        if calls and all(len(args) == count and not is_open(args) for args in map(args_of, calls)):
            return calls
        return None

    def identity(self, unit: Unit) -> Origin:
        """Which Python function this one is, to a program that compares it."""
        return self._identities.get(unit, unit.origin)

    def claim(self, unit: Unit, identity: Origin) -> bool:
        """Make a function's value stand for this Python function, unless it already stands for another."""
        if unit.var and self.direct_calls(unit.var) is None:
            self._identities.setdefault(unit, unit.origin)
        held = self._identities.setdefault(unit, identity)
        return (held.path, held.line, held.helper) == (identity.path, identity.line, identity.helper)

    def only_store(self, var: Var) -> Store | None:
        """The store that gives a global its one value, which it has whenever it is read."""
        stores = self.stores.get(var, ())
        if len(stores) != 1 or not var.is_global or type(stores[0].owner) is Update:
            return None
        return stores[0] if self.is_set_when_read(var) and self.runs_once(stores[0].site) else None

    def only_binding(self, var: Var) -> Store | None:
        """The `local` that gives a variable its one value. A parameter has a value before its first store."""
        stores = self.stores.get(var, ())
        return stores[0] if len(stores) == 1 and type(stores[0].owner) is Local else None

    def is_declared(self, var: Var) -> bool:
        """Whether a `local` binds it, and not a loop or a parameter list."""
        return any(type(store.owner) is Local for store in self.stores.get(var, ()))

    def is_bound_with_value(self, var: Var) -> bool:
        """Whether it is a local that is never in scope without a value."""
        owners = [store.owner for store in self.stores.get(var, ())]
        return not var.is_global and not any(type(owner) is Local and not owner.values for owner in owners)

    def ignores_position(self, loop: ForIn) -> bool:
        """Whether nothing reads or assigns the `i` of `for i,x in inext,xs`."""
        return loop.vars[0] not in self.reads and len(self.stores[loop.vars[0]]) == 1

    def is_set_when_read(self, var: Var) -> bool:
        return var.kind != "any" or var in self.initialised

    def is_in_every_table(self, field: Field) -> bool:
        """Whether each object of the field's family has it from the start."""
        given = sum(type(store.owner) is Table for store in self.stores.get(field, ()))
        return field.record is not None and given == self._made[field.record]

    def is_fixed(self, expr: Expr) -> bool:
        """Whether it is one token, with the same value wherever and whenever it is read."""
        if type(expr) is Name:
            return expr.var in self.functions or self.only_store(expr.var) is not None
        return is_atom(expr)

    def runs_once(self, site: Site) -> bool:
        """Whether the statement runs at most once in the life of the program."""
        for _ in range(len(self.functions) + 1):
            var = site.unit.var
            if site.repeats or var is None:
                return not site.repeats
            if var.exported:
                return var.name == "_init" and var not in self.reads
            calls = self.direct_calls(var)
            if not calls or len(calls) > 1:
                return False
            site = calls[0].site
        return False

    def callees_first(self) -> tuple[list[Unit], set[Unit]]:
        """All units, each after those it calls, and the functions that close a circle of calls."""
        finished: dict[Unit, None] = {}
        begun: set[Unit] = set()
        recursive: set[Unit] = set()

        def visit(unit: Unit) -> None:
            begun.add(unit)
            for var in self.indexes[unit].calls:
                if (callee := self.functions.get(var)) and callee not in finished:
                    if callee in begun:
                        recursive.add(callee)
                    else:
                        visit(callee)
            finished[unit] = None

        for unit in self.units:
            if unit not in finished:
                visit(unit)
        return list(finished), recursive

    # Changing the tree

    def touch(self, stmt: Stmt) -> None:
        """A statement's own expressions or bindings have changed."""
        self.effects.known.pop(stmt, None)
        self.folded.discard(stmt)

    def changed(self, unit: Unit, can_wait: bool = False) -> None:
        self.stale[unit] = (self.renamed if can_wait else self.untidy)[unit] = None
        self.version += 1

    def edited(self, site: Site, can_wait: bool = False) -> None:
        """A pass has changed this statement in place."""
        self._edited[site] = None
        self.touch(site.stmt)
        self.changed(site.unit, can_wait)

    def replace(self, old: Expr, new: Expr, site: Site) -> None:
        """Takes effect at the next refresh, outermost first, so `new` may be built from `old` or its operands."""
        assert old not in self._new_expressions
        self._new_expressions[old] = new
        if isinstance(old, Operation) and isinstance(new, Operation) and type(new) is not Function:
            new.origin = new.origin or old.origin
        is_alias = type(site.stmt) is Local and old in site.stmt.values
        self.edited(site, can_wait=type(new) is Name and new.var.is_global and not is_alias)

    def replace_statement(self, site: Site, new: Block) -> None:
        """Takes effect at the next refresh."""
        assert site not in self._new_statements
        self._new_statements[site] = new
        self.edited(site)

    def is_replaced(self, expr: Expr) -> bool:
        return expr in self._new_expressions

    def is_edited(self, site: Site) -> bool:
        return site in self._edited

    def refresh(self) -> None:
        self._apply_edits()
        if not self.stale:
            return
        stale, self.stale = self.stale, {}
        self.effects.forget()
        self._analyses.clear()
        before = {unit: self.indexes.pop(unit) for unit in stale if unit in self.indexes}
        for index in before.values():
            _forget(self.reads, index.reads)
            _forget(self.stores, index.stores)
            _forget(self.calls, index.calls)
            self._made.subtract(index.records)
            for var in index.captured:
                self.captured.discard(var)
                self.effects.bits.pop(var, None)  # it may have shared one
        for unit in stale:
            if unit.var is None or unit.var in self.functions:
                index = self.indexes[unit] = UnitIndex(unit, self.effects.bits)
                _learn(self.reads, index.reads)
                _learn(self.stores, index.stores)
                _learn(self.calls, index.calls)
                self.captured.update(index.captured)
                self._made.update(index.records)
        assert not any(var in self.reads for var in self._removed), "a function was removed while still in use"
        self._removed.clear()
        if fresh := [unit for unit in stale if unit in self.indexes]:  # losing an uncalled function changes no effect
            self._summarise(all(unit in before and self.indexes[unit].acts_like(before[unit]) for unit in fresh))

    def _summarise(self, units_act_alike: bool) -> None:
        values = {var for var in self.functions if len(self.calls.get(var, ())) != len(self.reads.get(var, ()))}
        basis = values, len(self.functions), self.effects.bits.shared
        if not units_act_alike or basis != self._summarised:
            summarise_calls(self.effects, [self.indexes[unit] for unit in self.callees_first()[0]], values)
            self._summarised = basis

    def _apply_edits(self) -> None:
        def visit(expr: Expr) -> Expr:
            while expr in self._new_expressions:
                expr = self._new_expressions.pop(expr)
            map_operands(expr, visit)
            return expr

        for site, new in self._new_statements.items():
            at = site.block.index(site.stmt)
            site.block[at : at + 1] = new
        for site in self._edited if self._new_expressions else ():
            for stmt in statements(self._new_statements[site]) if site in self._new_statements else [site.stmt]:
                map_expressions(stmt, visit)
        self._new_expressions, self._new_statements, self._edited = {}, {}, {}


_Key = TypeVar("_Key")
_Entry = TypeVar("_Entry", Use, Store)


def _forget(merged: dict[_Key, list[_Entry]], part: Mapping[_Key, list[_Entry]]) -> None:
    """A unit's entries stand together."""
    for key, entries in part.items():
        whole = merged[key]
        if whole is entries or len(whole) == len(entries):
            del merged[key]
        else:
            at = whole.index(entries[0])
            merged[key] = whole[:at] + whole[at + len(entries) :]


def _learn(merged: dict[_Key, list[_Entry]], part: Mapping[_Key, list[_Entry]]) -> None:
    joined = {key: merged[key] + part[key] for key in merged.keys() & part.keys()}
    merged.update(part)
    merged.update(joined)
