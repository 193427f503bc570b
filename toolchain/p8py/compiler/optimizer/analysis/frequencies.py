"""Static frequency estimation: how often each statement runs in a frame, and so what its time is worth in tokens.

A loop is taken to go round ten times unless its bounds are constants. A branch is taken half the time, or seldom if it
waits for a key press.
"""

from collections import defaultdict
from collections.abc import Hashable

from p8py.compiler.lua.tree import (
    ONE,
    Binary,
    Block,
    Builtin,
    Call,
    Expr,
    Field,
    ForRange,
    If,
    Index,
    Member,
    Name,
    Number,
    Stmt,
    Table,
    Unary,
    While,
)
from p8py.compiler.lua.walk import walk, walk_expr
from p8py.hardware.cycles import CYCLES_A_SECOND, instruction_cycles

from .effects import OUTSIDE
from .index import Site
from .program import Program
from .uses import is_called
from .values import is_call_to, is_open, own_nodes, walked_list

TURNS = 10  # of a loop
_BRANCH, _KEY_PRESS = 0.5, 0.02
# A frame has 34 cycles for each token in a cart. Games run out of tokens first, so one is worth three times that.
_CYCLES_A_TOKEN = 3 * CYCLES_A_SECOND / 30 / 8192
CALL_CYCLES = sum(map(instruction_cycles, ("GETTABUP", "MOVE", "MOVE", "CALL", "RETURN")))
_MOST = 1000
_ANY_VALUE = "any function value"


class Frequencies:
    def __init__(self, program: Program) -> None:
        self.effects = program.effects
        self.within: dict[Stmt, float] = {}  # for one call of its function
        # A call leads to a function, perhaps through the field or variable that holds it.
        self.edges: defaultdict[Hashable, list[tuple[Hashable, float]]] = defaultdict(list)
        for index in program.indexes.values():
            for function in index.functions:
                self._weigh(function.body, 1)
        self.calls: dict[Hashable, float] = {}
        roots = self._find_calls(program)
        roots += [unit.function for var, unit in program.functions.items() if var.exported and var.name != "_init"]
        if self.effects.of_block(program.main.function.body)[1] & OUTSIDE:  # it has its own loop around `flip`
            roots.append(program.main.function)
        pending: list[tuple[Hashable, float]] = [(root, 1) for root in roots]
        while pending:
            node, times = pending.pop()
            if times > self.calls.get(node, 0):
                self.calls[node] = times
                pending += [(callee, min(times * factor, _MOST)) for callee, factor in self.edges[node]]

    def affords(self, site: Site, cycles: float, tokens: float) -> bool:
        """Whether saving these tokens is worth these cycles, each time that the statement runs."""
        return self.calls.get(site.function, 0) * self.within.get(site.stmt, 1) * cycles <= tokens * _CYCLES_A_TOKEN

    def _weigh(self, block: Block, times: float) -> None:
        for stmt in block:
            self.within[stmt] = times
            if type(stmt) is If:
                is_rare = _needs_a_press(stmt.test)
                self._weigh(stmt.body, times * (_KEY_PRESS if is_rare else _BRANCH))
                self._weigh(stmt.orelse, times * (1 if is_rare else _BRANCH))
            elif stmt.blocks:
                self._weigh(stmt.blocks[0], times * (1 if self._waits(stmt) else turns_of(stmt)))

    def _waits(self, loop: Stmt) -> bool:
        """A loop that yields or flips goes round once a frame. Any method may seem to, so those do not count."""
        calls = [node for node in walk(loop.blocks[0], leaves=False) if type(node) is Call]
        return any(type(call.function) is not Member and self.effects.of_step(call)[1] & OUTSIDE for call in calls)

    def _find_calls(self, program: Program) -> list[Hashable]:
        """Returns the callbacks, since any may be a coroutine that runs every frame."""
        called_fields = {field for field, uses in program.reads.items() if all(map(is_called, uses))}
        for index in program.indexes.values():
            for site in index.sites:
                callees = [node.function for node in own_nodes(site.stmt) if type(node) is Call]
                for callee in callees:
                    unit = program.functions.get(callee.var) if type(callee) is Name else None
                    target = unit.function if unit else callee.field if type(callee) is Member else _ANY_VALUE
                    if type(callee) is not Builtin:
                        self.edges[site.function].append((target, self.within[site.stmt]))
        values = [(use, use.node) for index in program.indexes.values() for use in index.closures]
        for var, unit in program.functions.items():
            values += [(use, unit.function) for use in program.reads.get(var, ()) if not is_called(use)]
        fields = {
            store.value: place
            for place in called_fields
            if type(place) is Field
            for store in program.stores.get(place, ())
        }
        for use, function in values:
            if use.node in fields:
                self.edges[fields[use.node]].append((function, 1))
            elif type(use.parent) is Call:  # a callback, which may be called in a loop
                self.edges[use.site.function].append((function, self.within[use.site.stmt] * TURNS))
            else:
                self.edges[_ANY_VALUE].append((function, 1))
        return [function for use, function in values if type(use.parent) is Call]


def turns_of(loop: Stmt) -> float:
    if type(loop) is ForRange and all(type(each) is Number for each in loop.expressions):
        start, stop, step, *_ = *(each.raw for each in loop.expressions if type(each) is Number), ONE
        return max(1, (stop - start) // (step or ONE) + 1)
    if type(loop) is While and _is_search(loop):
        return _MOST
    items = walked_list(loop)
    return len(items.items) if type(items) is Table and items.items and not is_open(items.items) else TURNS


def _is_search(loop: While) -> bool:
    """Whether it runs until a list is empty, which it both takes from and adds to. That is what makes a frame late."""
    measured = [node.operand for node in walk_expr(loop.test) if type(node) is Unary and node.op == "#"]
    measured += [loop.test.table] if type(loop.test) is Index else []
    lists = {each.var for each in measured if type(each) is Name}
    given = [node.args[0] for node in walk(loop.body if lists else []) if type(node) is Call and node.args]
    return sum(type(each) is Name and each.var in lists for each in given) > 1


def _needs_a_press(test: Expr) -> bool:
    if type(test) is Binary and test.op in ("and", "or"):
        return (any if test.op == "and" else all)(map(_needs_a_press, test.operands))
    return is_call_to(test, "btnp")
