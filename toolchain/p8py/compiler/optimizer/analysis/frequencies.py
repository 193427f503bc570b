"""Static frequency estimation: how often each statement runs in a frame, and so what its time is worth in tokens.

A loop is taken to go round ten times, or sixteen along a row, unless its bounds are constants. A branch is guessed from
its test. What starts a sound is an event, and so runs seldom, however many loops are around it. The same goes for a
script that waits, except in its waiting loops, which go round once a frame.
"""

from collections import defaultdict
from collections.abc import Hashable
from itertools import chain
from math import inf
from typing import NamedTuple, cast

from p8py.cart.cart import MAX_TOKENS
from p8py.compiler.lua.tree import (
    ONE,
    Binary,
    Block,
    Builtin,
    Call,
    Expr,
    Field,
    ForIn,
    ForRange,
    Function,
    If,
    Index,
    Member,
    Name,
    Number,
    Perform,
    Stmt,
    Table,
    Unary,
    Var,
    While,
)
from p8py.compiler.lua.walk import walk
from p8py.hardware.cycles import CYCLES_A_SECOND, instruction_cycles

from .control_flow import never_ends
from .equality import step_of
from .index import Site, UnitIndex
from .program import Program
from .uses import is_called
from .values import is_call_to, is_open, walked_list

TURNS, _ROW, _SEARCH = 10, 16, 200  # of a loop, of one that minds its position, and of a flood fill
CALL_CYCLES = sum(map(instruction_cycles, ("GETTABUP", "MOVE", "MOVE", "CALL", "RETURN")))
_EVEN, _EQUAL, _KEY_PRESS = 0.5, 0.3, 0.02  # the chance that a test holds
_EVENTS_A_FRAME, _MOST = 0.1, 1000
_DOUBT = 2.5
_ANY_VALUE = "any function value"
_TOKENS_A_STATEMENT, _FEWEST_TOKENS_LEFT = 7, 1500


class _Rate(NamedTuple):
    times: float  # for one call of the function
    most: float  # in a frame

    def scaled(self, factor: float) -> "_Rate":
        return _Rate(self.times * factor, self.most * factor)

    def given(self, calls: float) -> float:
        return min(calls * self.times, self.most, _MOST)


_ONCE = _Rate(1, inf)


class Frequencies:
    def __init__(self, program: Program) -> None:
        self.program = program
        # A frame has 34 cycles for each token of a cart. Once a third of the tokens are spent, the rest get dearer.
        size = _TOKENS_A_STATEMENT * sum(len(index.sites) for index in program.indexes.values())
        scarcity = max(1, 2 * size / max(MAX_TOKENS - size, _FEWEST_TOKENS_LEFT))
        self.cycles_a_token = scarcity * CYCLES_A_SECOND / 30 / MAX_TOKENS
        self.rates: dict[Stmt, _Rate] = {}
        # A call leads to a function, perhaps through the field or variable that holds it.
        self.edges: defaultdict[Hashable, list[tuple[Hashable, _Rate]]] = defaultdict(list)
        self._events: set[Var | str | None] = {"sfx", "music"}  # and the functions that always call one
        self._waiters: set[Var | None] = set()  # None is the top level
        for unit in program.callees_first()[0]:
            self._waits = self._find_waits(program.indexes[unit])
            for function in program.indexes[unit].functions:
                rate = _Rate(1, _EVENTS_A_FRAME) if function in self._waits.values() else _ONCE
                self._weigh(function.body, rate, may_be_event=bool(unit.var and not unit.var.exported))
            if unit.function.body and self.rates[unit.function.body[0]].most < inf:
                self._events.add(unit.var)
        roots = self._find_calls(program)
        roots += [unit.function for var, unit in program.functions.items() if var.exported and var.name != "_init"]
        if None in self._waiters:  # it has its own loop around `flip`
            roots.append(program.main.function)
        self.calls: dict[Hashable, float] = dict.fromkeys(roots, 1.0)
        order = self._callers_first(roots)
        for node, rank in order.items():
            for callee, rate in self.edges[node]:
                if order[callee] > rank:  # a circle of calls is not gone round
                    self.calls[callee] = max(self.calls.get(callee, 0), rate.given(self.calls.get(node, 0)))

    def _callers_first(self, roots: list[Hashable]) -> dict[Hashable, int]:
        finished: list[Hashable] = []
        begun: set[Hashable] = set()

        def visit(node: Hashable) -> None:
            if node not in begun:
                begun.add(node)
                for callee, _ in self.edges[node]:
                    visit(callee)
                finished.append(node)

        for root in roots:
            visit(root)
        return {node: rank for rank, node in enumerate(reversed(finished))}

    def affords(self, site: Site, cycles: float, tokens: float) -> bool:
        """Whether saving these tokens is worth these cycles, each time that the statement runs."""
        return self._worth(site, cycles) <= tokens

    def allowance(self, site: Site, cycles: float) -> float:
        """How many tokens may be added to save these cycles. The tokens are certain, and the frequency is a guess."""
        return self._worth(site, cycles) / _DOUBT

    def _worth(self, site: Site, cycles: float) -> float:
        times = self.rates.get(site.stmt, _ONCE).given(self.calls.get(site.function, 0))
        return times * cycles / self.cycles_a_token

    def _weigh(self, block: Block, rate: _Rate, may_be_event: bool = True) -> None:
        for at, stmt in enumerate(block):
            if may_be_event and (at == 0 or _may_leave(block[at - 1])) and self._is_event(block[at:]):
                rate = _Rate(rate.times, min(rate.most, _EVENTS_A_FRAME))
            self.rates[stmt] = rate
            if type(stmt) is If:
                chance = _chance(stmt.test)
                self._weigh(stmt.body, rate.scaled(chance))
                self._weigh(stmt.orelse, rate.scaled(1 - chance))
                if _may_leave(stmt) and chance > 1 - _KEY_PRESS * 4:  # `if not btnp(4): return`
                    rate = rate.scaled(1 - chance)
            elif stmt.blocks:
                waits = self._waits and not self._waits.keys().isdisjoint(walk(stmt.blocks[0], leaves=False))
                inside = _Rate(rate.times, 1) if waits else rate.scaled(_turns_of(self.program, stmt))
                self._weigh(stmt.blocks[0], inside, may_be_event=False)

    def _is_event(self, block: Block) -> bool:
        for stmt in block:
            if type(stmt) is Perform:
                if step_of(stmt.call.function) in self._events:
                    return True
            elif _may_leave(stmt):
                break
        return False

    def _find_waits(self, index: UnitIndex) -> dict[Expr, Function]:
        """The calls that yield or flip, each with its function. Those through a value are not followed."""
        waits = [use for use in index.other_calls if is_call_to(use.node, "yield") or is_call_to(use.node, "flip")]
        waits += [use for var, uses in index.calls.items() if var in self._waiters for use in uses]
        if any(use.site.function is index.unit.function for use in waits):
            self._waiters.add(index.unit.var)
        return {use.node: use.site.function for use in waits}

    def _find_calls(self, program: Program) -> list[Hashable]:
        """Returns the callbacks, since any may be a coroutine that runs every frame."""
        for index in program.indexes.values():
            for use in chain(*index.calls.values(), index.other_calls):
                callee = cast("Call", use.node).function
                unit = program.functions.get(callee.var) if type(callee) is Name else None
                target = unit.function if unit else callee.field if type(callee) is Member else _ANY_VALUE
                is_callback = type(callee) is Name and callee.var in use.site.function.params  # counted where given
                if type(callee) is not Builtin and not is_callback:
                    self.edges[use.site.function].append((target, self.rates[use.site.stmt]))
        values = [(use, use.node) for index in program.indexes.values() for use in index.closures]
        for var, unit in program.functions.items():
            values += [(use, unit.function) for use in program.reads.get(var, ()) if not is_called(use)]
        read = [field for field in program.reads if type(field) is Field]
        called = [field for field in read if all(map(is_called, program.reads[field]))]
        fields = {store.value: field for field in called for store in program.stores.get(field, ())}
        others: list[Expr] = []
        for use, function in values:
            if use.node in fields:
                field = fields[use.node]  # its overrides share its calls
                self.edges[field].append((function, _ONCE.scaled(len(program.stores[field]) ** -0.5)))
            elif type(use.parent) is Call:  # a callback, which may be called in a loop
                self.edges[use.site.function].append((function, self.rates[use.site.stmt].scaled(TURNS)))
            else:
                others.append(function)
        self.edges[_ANY_VALUE] = [(function, _ONCE.scaled(len(others) ** -0.5)) for function in others]
        return [function for use, function in values if type(use.parent) is Call]


def cycles_of(program: Program | None, expr: Expr) -> int:
    """About how long an expression takes. Of what it calls, only a function of one expression is counted."""
    if type(expr) is Name:
        return instruction_cycles("GETTABUP") * expr.var.is_global
    if type(expr) is Call:
        result = program.result_of(expr) if program else None
        own = CALL_CYCLES // 2 + (cycles_of(None, result) + CALL_CYCLES // 2 if result else 0)
    elif type(expr) is Table:
        own = instruction_cycles("SETTABLE") * (2 + len(expr.operands))
    elif type(expr) is Binary:
        own = instruction_cycles("ADD" if expr.op in ("+", "-", "&", "|", "^^", "<<", ">>", ">>>") else "MUL")
    else:
        own = instruction_cycles("GETTABLE") if expr.operands else 0
    return own + sum(cycles_of(program, operand) for operand in expr.operands)


def _turns_of(program: Program, loop: Stmt) -> float:
    if type(loop) is ForRange and all(type(each) is Number for each in loop.expressions):
        start, stop, step, *_ = *(each.raw for each in loop.expressions if type(each) is Number), ONE
        return max(1, (stop - start) // (step or ONE) + 1)
    if type(loop) is While and _is_search(loop):
        return _SEARCH
    items = walked_list(loop)
    if type(items) is Name and items.var.is_global and (store := program.only_store(items.var)):
        items = store.value
    if type(items) is Table and len(items.items) > 1 and not is_open(items.items):
        return len(items.items)
    if type(loop) is ForRange:
        return _ROW if type(loop.stop) is Unary else TURNS
    return _ROW if type(loop) is ForIn and items and loop.vars[0] in program.reads else TURNS


def _is_search(loop: While) -> bool:
    """Whether it runs until a list is empty, which it both takes from and adds to. That is what makes a frame late."""
    measured = [node.operand for node in walk(loop.test) if type(node) is Unary and node.op == "#"]
    measured += [loop.test.table] if type(loop.test) is Index else []
    lists = {each.var for each in measured if type(each) is Name}
    given = [node.args[0] for node in walk(loop.body if lists else []) if type(node) is Call and node.args]
    return sum(type(each) is Name and each.var in lists for each in given) > 1


def _may_leave(stmt: Stmt) -> bool:
    return type(stmt) is If and never_ends(stmt.body)


def _chance(test: Expr) -> float:
    if type(test) is Unary and test.op == "not":
        return 1 - _chance(test.operand)
    if type(test) is not Binary:
        return _KEY_PRESS if is_call_to(test, "btnp") else _EVEN
    if test.op == "and" or test.op == "or":
        # The parts are seldom independent, so the whole is nearer to the likelier or the rarer one.
        a, b = _chance(test.left), _chance(test.right)
        return min(a, b) * (1 + max(a, b)) / 2 if test.op == "and" else 1 - (1 - max(a, b)) * (2 - min(a, b)) / 2
    if test.op == "==" or test.op == "!=":
        period = test.left.right if type(test.left) is Binary and test.left.op == "%" else None
        equal = min(_EVEN, ONE / period.raw) if type(period) is Number and period.raw > 0 else _EQUAL
        return equal if test.op == "==" else 1 - equal
    return _EVEN
