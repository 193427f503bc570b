"""Whether a program stops using each object of some kind once it has made the next, as a game does with its `Game`.

When a new one is made, every variable from which an older one could be reached turns stale, until it is assigned. If no
stale variable is ever read, then only the newest object is ever used.
"""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import NamedTuple, cast

from p8py.compiler.lua.tree import (
    Assign,
    Block,
    Break,
    Builtin,
    Call,
    Expr,
    ForIn,
    Function,
    Goto,
    If,
    Intrinsic,
    Label,
    Mark,
    Name,
    Return,
    Stmt,
    Table,
    Update,
    Var,
    Varargs,
    While,
)
from p8py.compiler.lua.walk import bound_by

from .effects import builtin_effect, is_plain_walk
from .index import UnitIndex, Use
from .points_to import UNKNOWN, PointsTo
from .program import Program
from .values import SCALARS, is_call_to, is_logical, is_truthy

_HELD = 1  # stands for the values that an unfinished expression or loop holds


class _StaleReadError(Exception):
    pass


class _State(NamedTuple):
    """Sets of variables, a bit for each. Both are empty where control cannot get."""

    stale: int = 0
    unassigned: int = 0  # since the function began

    def merged(self, other: "_State") -> "_State":
        return self if self is other else _State(self.stale | other.stale, self.unassigned | other.unassigned)


@dataclass(slots=True)
class _Summary:
    """What a call of a function may do."""

    end: _State = field(default_factory=_State)
    reads: int = 0  # before it assigns them
    makes: bool = False
    yields: bool = False


def uses_only_the_newest(program: Program, points_to: PointsTo, made: list[Use]) -> bool:
    """Of the objects from these constructors."""
    try:
        objects = sum(points_to.of(use.node) for use in made)
        _Analysis(program, points_to, objects, [use.site.function for use in made]).run()
    except _StaleReadError:
        return False
    return True


def _require_fresh(stale: object) -> None:
    if stale:
        raise _StaleReadError


def _is_started(closure: Use) -> bool:
    """Whether it goes straight to become a coroutine's body, and nowhere else."""
    call = closure.parent
    if type(call) is Call and type(call.function) is Name:
        return call.function.var.intrinsic is Intrinsic.GENERATOR
    return is_call_to(call, "cocreate")


class _CallGraph:
    def __init__(self, program: Program) -> None:
        points_to = program.analysis(PointsTo)
        self.indexes = {
            function: program.indexes[unit]
            for unit in program.callees_first()[0]
            for function in reversed(program.indexes[unit].functions)
        }
        self.callers: defaultdict[Function, set[Function]] = defaultdict(set)
        for function, flows in points_to.callees.items():
            for callee in points_to.functions(reduce(or_, (flow.objects for flow in flows))):
                self.callers[callee].add(function)
        self.variables = {
            var: flow.objects for var, flow in points_to.places.items() if type(var) is Var and flow.objects
        }


class _Analysis:
    def __init__(self, program: Program, points_to: PointsTo, objects: int, makers: list[Function]) -> None:
        self.program, self.points_to, self.objects, self.makers = program, points_to, objects, makers
        self.holders = points_to.reaching(objects)
        graph = program.analysis(_CallGraph)
        self.indexes, self.callers, self.variables = graph.indexes, graph.callers, graph.variables
        self.yielders = self.with_callers(points_to.yielders)
        # A suspended coroutine holds the locals of the functions that it is in the middle of.
        if any(points_to.of(use.node) & self.holders for use in self.reads_of(self.yielders)):
            confined = self.holders_in_one_coroutine()
            self.holders = confined or points_to.reaching(self.holders | points_to.coroutines.objects)
        variables = [var for var, held in self.variables.items() if held & self.holders]
        self.bits = {var: _HELD << number for number, var in enumerate(variables, 1)}
        self.globals = sum(bit for var, bit in self.bits.items() if var.is_global)
        self.locals = sum(self.bits.values()) - self.globals + _HELD
        self.summaries = {function: _Summary() for function in self.indexes}

    def holders_in_one_coroutine(self) -> int:
        """The holders, if one coroutine that is started once makes all the objects and lets none out. Otherwise none.

        Nothing makes one while that coroutine is suspended, so following its own code is enough.
        """
        program, points_to = self.program, self.points_to
        closures = [use for index in program.indexes.values() for use in index.closures if _is_started(use)]
        once = {cast("Function", use.node) for use in closures if program.runs_once(use.site)}
        exported = reduce(or_, [held for var, held in self.variables.items() if var.exported], 0)
        started = points_to.functions(exported | points_to.escaped.objects | points_to.coroutines.objects)
        roots = {program.main.function, *started}
        entries = self.with_callers(self.makers, stops=roots) & roots
        if len(entries) != 1 or not entries <= once:
            return 0
        lasting = sum(map(points_to.of, once))
        holders = points_to.reaching(self.holders | points_to.coroutines.objects & ~lasting)
        outside = [held for var, held in self.variables.items() if var.is_global]
        return 0 if reduce(or_, outside, lasting | points_to.resumed.objects) & holders else holders

    def with_callers(self, functions: Iterable[Function], stops: Container[Function] = ()) -> set[Function]:
        found = set(functions)
        pending = list(found)
        while pending:
            if (function := pending.pop()) not in stops:
                pending += self.callers[function] - found
                found |= self.callers[function]
        return found

    def reads_of(self, functions: set[Function]) -> list[Use]:
        indexes = {self.indexes[function] for function in functions}
        uses = [use for index in indexes for uses in index.reads.values() for use in uses]
        return [use for use in uses if use.site.function in functions]

    def run(self) -> None:
        points_to = self.points_to
        _require_fresh(self.holders & points_to.escaped.objects)
        self.summarise(self.makers)
        called = [unit.function for var, unit in self.program.functions.items() if var.exported]
        exported = [held for var, held in self.variables.items() if var.exported]
        _require_fresh(any(held & self.holders for held in exported))
        for held in [points_to.escaped.objects, *exported]:
            called += points_to.functions(held)
        for before in [self.program.main.function, *called]:
            _require_fresh(any(self.summaries[before].end.stale & self.summaries[after].reads for after in called))

    def summarise(self, makers: list[Function]) -> None:
        """Only a function that may make an object or assign such a global needs following step by step."""
        program, shared = self.program, [var for var in self.bits if var.is_global]
        storers = [store.site.function for var in shared for store in program.stores.get(var, ())]
        followed = self.with_callers([*makers, *storers])
        for function in self.summaries.keys() - followed:
            self.summaries[function] = _Summary(_State(0, self.globals), yields=function in self.yielders)
        for var in shared:
            for function in self.with_callers(use.site.function for use in program.reads.get(var, ())) - followed:
                self.summaries[function].reads |= self.bits[var]
        pending = set(followed)
        while pending:
            for function in [function for function in self.indexes if function in pending]:
                pending.remove(function)
                summary = _Walk(self, self.indexes[function]).function(function)
                if summary != self.summaries[function]:
                    self.summaries[function] = summary
                    pending |= self.callers[function]


class _Walk:
    """Follows one function in the order that it runs."""

    def __init__(self, analysis: _Analysis, index: UnitIndex) -> None:
        self.analysis, self.index, self.points_to, self.bits = analysis, index, analysis.points_to, analysis.bits
        self.summary = _Summary()
        self.state = _State(0, analysis.globals)
        self.jumps: dict[Label | None, _State] = {}  # None stands for `break`

    def function(self, function: Function) -> _Summary:
        self.block(function.body)
        end = self.summary.end.merged(self.state)
        self.summary.end = _State(end.stale & self.analysis.globals, end.unassigned)
        return self.summary

    def read(self, bits: int) -> None:
        _require_fresh(self.state.stale & bits)
        self.summary.reads |= self.state.unassigned & bits

    def assign(self, bits: int) -> None:
        if bits & (self.state.stale | self.state.unassigned):
            self.state = _State(self.state.stale & ~bits, self.state.unassigned & ~bits)

    def block(self, block: Block) -> None:
        for stmt in block:
            if type(stmt) is If:
                self.expr(stmt.test)
                before = self.state
                self.block(stmt.body)
                after, self.state = self.state, before
                self.block(stmt.orelse)
                self.state = self.state.merged(after)
            elif stmt.blocks:
                self.loop(stmt)
            elif type(stmt) is Mark:
                self.state = self.state.merged(self.jumps.get(stmt.label, _State()))
            elif type(stmt) is Goto or type(stmt) is Break:
                label = stmt.label if type(stmt) is Goto else None
                self.jumps[label], self.state = self.state.merged(self.jumps.get(label, _State())), _State()
            elif type(stmt) is Assign:
                self.operands([*(part for target in stmt.targets for part in target.operands), *stmt.values])
                self.assign(sum({self.bits.get(target.var, 0) for target in stmt.targets if type(target) is Name}))
            elif type(stmt) is Update:
                self.operands([*(stmt.target.operands or [stmt.target]), stmt.value])
            else:
                self.operands(stmt.expressions)
                self.assign(sum(self.bits.get(var, 0) for var in bound_by(stmt)))
                if type(stmt) is Return:
                    self.summary.end, self.state = self.summary.end.merged(self.state), _State()

    def loop(self, loop: Stmt) -> None:
        head = list(loop.expressions)
        if type(loop) is ForIn and is_plain_walk(loop) and type(head[0]) is Call:
            head = head[0].args
        outer, holds = self.jumps.pop(None, _State()), type(loop) is not While and self.operands(head)
        held_before = self.state.stale & _HELD
        self.assign(_HELD)
        start = None
        while start != self.state:
            start = self.state
            if type(loop) is While:
                self.expr(loop.test)
            self.read(_HELD * holds)
            if type(loop) is ForIn and not is_plain_walk(loop):
                self.call(self.points_to.of(head[0]))
            finished = self.state
            self.assign(sum(self.bits.get(var, 0) for var in bound_by(loop)))
            self.block(loop.blocks[0])
            self.state = self.state.merged(start)
        self.state = finished.merged(self.jumps.pop(None, _State())).merged(_State(held_before))
        self.jumps = {label: state.merged(_State(held_before)) for label, state in self.jumps.items()} | {None: outer}

    def operands(self, exprs: Iterable[Expr]) -> bool:
        """Evaluates them in order. Returns whether one of their values may reach an object."""
        holds = False
        for expr in exprs:
            if type(expr) not in SCALARS and (type(expr) is not Name or expr.var in self.bits):
                if was_stale := self.state.stale & _HELD:
                    self.assign(_HELD)
                self.expr(expr)
                if holds:
                    self.read(_HELD)
                if was_stale:
                    self.state = self.state.merged(_State(_HELD))
                holds = holds or self.may_hold(expr)
        return holds

    def may_hold(self, expr: Expr) -> bool:
        """A table that has just been built holds only what it was given."""
        if type(expr) is Table and not self.points_to.of(expr) & self.analysis.objects:
            return any(map(self.may_hold, expr.operands))
        if is_call_to(expr, "setmetatable"):
            return any(map(self.may_hold, expr.args))
        return bool(self.points_to.of(expr) & self.analysis.holders)

    def expr(self, expr: Expr) -> None:
        analysis = self.analysis
        if type(expr) is Name:
            self.read(self.bits.get(expr.var, 0))
        elif type(expr) is Function:
            self.read(sum(self.bits.get(var, 0) for var in self.index.upvalues(expr)))
        elif is_logical(expr):
            if_true, if_false = self.outcomes(expr)
            self.state = if_true.merged(if_false)
        elif type(expr) is Varargs:
            _require_fresh(self.points_to.of(expr) & analysis.holders)
        else:
            holds = self.operands(expr.operands)
            if type(expr) is Call:
                self.dispatch(expr)
            elif type(expr) is Table and self.points_to.of(expr) & analysis.objects:
                _require_fresh(holds)
                self.summary.makes = True
                self.state = _State(analysis.globals | analysis.locals, self.state.unassigned)

    def outcomes(self, expr: Expr) -> tuple[_State, _State]:
        """Evaluates it. Returns the state if it is true, and that if it is false."""
        if not is_logical(expr):
            self.expr(expr)
            return self.state, _State() if is_truthy(expr) else self.state
        left_true, left_false = self.outcomes(expr.left)
        self.state = left_true if expr.op == "and" else left_false
        if_true, if_false = self.outcomes(expr.right)
        return (if_true, if_false.merged(left_false)) if expr.op == "and" else (if_true.merged(left_true), if_false)

    def dispatch(self, call: Call) -> None:
        if type(call.function) is not Builtin:
            self.call(self.points_to.of(call.function))
        elif is_call_to(call, "yield"):
            self.suspend()
        elif is_call_to(call, "coresume"):
            before, yields = self.state, self.summary.yields
            self.call(self.points_to.of(call.args[0]) if call.args else 0)
            self.state, self.summary.yields = self.state.merged(before), yields
        elif not is_call_to(call, "costatus") and builtin_effect(call.function.name, call.args) is None:
            self.call(UNKNOWN)

    def suspend(self) -> None:
        """Anything may happen before the coroutine goes on, so it must leave nothing stale, and knows of no store."""
        _require_fresh(self.state.stale & self.analysis.globals)
        self.summary.yields = True
        self.state = _State(self.state.stale, self.analysis.globals)

    def call(self, callees: int) -> None:
        analysis, before = self.analysis, self.state
        after = before if callees & UNKNOWN or not callees else _State()
        for function in self.points_to.functions(callees):
            summary, self.state = analysis.summaries[function], before
            self.read(summary.reads)
            if summary.yields:
                self.suspend()
            kept = summary.end.unassigned | analysis.locals
            stale = self.state.stale & kept | summary.end.stale | analysis.locals * summary.makes
            after = after.merged(_State(stale, self.state.unassigned & kept))
            self.summary.makes |= summary.makes
        self.state = after
