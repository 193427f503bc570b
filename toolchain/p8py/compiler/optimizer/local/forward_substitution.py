"""Forward substitution: puts a local's value where the local is read, when that is shorter.

    local d=x-y  ->  f(x-y)
    f(d)

Precondition: no closure shares the local. Nothing between its binding and the reads assigns it, or clashes with the
value. A value that does something is read exactly once, on every path.
"""

from bisect import bisect_left
from math import inf

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import (
    Binary,
    Block,
    Builtin,
    Call,
    Constant,
    Expr,
    Function,
    Local,
    Number,
    Stmt,
    String,
    Var,
)
from p8py.compiler.lua.walk import copy_expr, targets_of, walk
from p8py.hardware.console_functions import console_function

from ..analysis.code_motion import Search, Sighting, substitute
from ..analysis.effects import ALLOCATES, NOTHING, Effect
from ..analysis.program import Program
from ..analysis.values import is_atom, is_sum, kind_of, needs_brackets
from .constant_folding import picked_half

_LONGEST_REPEATED_TEXT = 120  # characters are limited too
_DEAREST_IN_A_LOOP = 5  # tokens of work that may be redone on each turn of a loop


def substitute_forward(function: Function, program: Program) -> bool:
    forwarder = _Forwarder(program)
    forwarder.block(function.body)
    return forwarder.changed


def is_worth_repeating(value: Expr, times: int) -> bool:
    return type(value) is not String or len(value.text) * (times - 1) <= _LONGEST_REPEATED_TEXT


class _Forwarder:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.effects = program.effects
        self.memo: dict[Stmt, Effect] = {}
        self.changed = False

    def block(self, block: Block) -> None:
        """Works backwards, so that values spilled in order fall back into their statement in order."""
        later: list[tuple[Stmt, Effect]] = []  # in reverse
        mentioned: list[int] = []  # by each of those, or any after it
        locals_left = [*map(type, block)].count(Local)
        for stmt in reversed(block):
            for inner in stmt.blocks:
                self.block(inner)
            locals_left -= type(stmt) is Local
            if type(stmt) is Local and self.remove(stmt, later, mentioned):
                self.changed = True
            else:  # only a local further up asks for the effect
                later.append((stmt, self.effects.of_statement(stmt, self.memo) if locals_left else NOTHING))
                mentioned.append(later[-1][1][0] | later[-1][1][1] | (mentioned[-1] if mentioned else 0))
        if len(later) < len(block):
            block[:] = [stmt for stmt, _ in reversed(later)]

    def remove(self, stmt: Local, later: list[tuple[Stmt, Effect]], mentioned: list[int]) -> bool:
        bits, captured = self.effects.bits, self.program.captured
        if not stmt.values:
            stmt.vars = [var for var in stmt.vars if var in captured or (later and bits[var] & mentioned[-1])]
            self.program.touch(stmt)
            only = stmt.vars[0] if len(stmt.vars) == 1 and stmt.vars[0] not in captured else None
            if not only or any(effect[1] & bits[only] for _, effect in later):
                return not stmt.vars
            stmt.values = [Constant(None)]
        if len(stmt.vars) != 1 or len(stmt.values) != 1 or stmt.vars[0] in captured:
            return False
        if stmt.vars[0] in self.program.pinned:
            return False
        var, value = stmt.vars[0], stmt.values[0]
        bit = bits[var]
        last = bisect_left(mentioned, bit, key=bit.__and__)
        users = [at for at, (_, effect) in enumerate(later[last:], last) if (effect[0] | effect[1]) & bit]
        is_reassigned = any(later[at][1][1] & bit for at in users)
        if not users or (is_reassigned and type(value) is not Number):
            return False
        if not is_reassigned:
            _share_kind(var, value)
        moved = (bit, 0) if is_reassigned else self.effects.of(value)
        most = _most_reads(value, moved)
        if len(users) > most:
            return False
        search = Search(self.effects, var, moved, self.memo, most)
        for user, effect in reversed(later[users[0] :]):
            search.statement(user, effect)
        if is_reassigned:  # a constant can still reach the reads that come before any store
            chosen = [each for each in search.found if not each.blocked and each.node not in targets_of(each.stmt)]
        else:
            chosen = _choose(value, moved, search.found) if len(search.found) <= most else []
        for sighting in chosen:
            is_last = len(search.found) == 1 and not is_reassigned
            substitute(self.program, sighting.stmt, {sighting.node: value if is_last else copy_expr(value)})
        if chosen:
            self.changed = True
            for holder in search.entered:
                self.memo.pop(holder, None)
            mentioned[last:] = [each | moved[0] | moved[1] for each in mentioned[last:]]
            for at in users:
                later[at] = later[at][0], self.effects.of_statement(later[at][0], self.memo)
        return len(chosen) == len(search.found) and not is_reassigned


def _share_kind(var: Var, value: Expr) -> None:
    """The variable and its only value may each know something that the other does not."""
    kind = kind_of(value)
    if var.kind == "any" or kind == "int":
        var.kind = kind


def _most_reads(value: Expr, effect: Effect) -> float:
    """With more reads than this, replacing any of them cannot pay, so the search may stop."""
    if effect[1] or effect[0] & ALLOCATES:
        return 1
    if type(value) is Binary and (value.op == "|" or (is_sum(value) and type(value.right) is Number)):  # may cancel out
        return inf
    size = cost(value)
    return (size + 1) // (size - 1) if size > 1 else inf


def _choose(value: Expr, effect: Effect, found: list[Sighting]) -> list[Sighting]:
    """The reads to replace."""
    free = [sighting for sighting in found if not sighting.blocked]
    everywhere = len(free) == len(found)
    if is_atom(value):
        return found if everywhere and is_worth_repeating(value, len(found)) else []
    if len(found) == 1 and not found[0].repeated:
        return [] if effect[1] and found[0].conditional else free
    if effect[1] or effect[0] & ALLOCATES or any(map(_is_slow, walk(value))):
        return []
    size = cost(value)
    growth = [_growth(value, size, sighting) for sighting in free]
    cheap = not any(sighting.repeated for sighting in found) or (size <= _DEAREST_IN_A_LOOP and not _calls(value))
    if everywhere and cheap and sum(growth) < size + 2:
        return found
    return [sighting for sighting, tokens in zip(free, growth) if tokens < 0]


def _is_slow(node: object) -> bool:
    """As `sqrt` is: a token saved does not pay for a second call."""
    return type(node) is Builtin and console_function(node.name).cost.system > 0


def _calls(value: Expr) -> bool:
    return any(type(node) is Call for node in walk(value))


def _growth(value: Expr, size: int, sighting: Sighting) -> int:
    """The tokens that the value adds in place of its name, once constants have met."""
    parent = sighting.parent
    if type(parent) is Binary and (half := picked_half(parent, value)):
        return cost(half) - 3
    if is_sum(value) and type(value.right) is Number and type(parent) is Binary and type(parent.right) is Number:
        if is_sum(parent):
            cancels = value.right.raw == parent.right.raw and value.op != parent.op
            return size - (5 if cancels else 3)
        if parent.op in ("==", "!="):
            return size - 3
        if parent.op == "*":
            return size - 1
    return size - 1 + needs_brackets(value, parent, sighting.node)
