"""Code motion: takes work out of a hot loop that does not change it, and into the one branch that needs it.

    for x=0,15 do                    ->  local top=y*8
     local left,top=x*8,y*8              for x=0,15 do
     if (mget(x,y)>0) f(left,top)         if (mget(x,y)>0) local left=x*8 f(left,top)
    end                                  end

Precondition: the expression is pure, and builds nothing whose identity shows. To leave a loop, nothing in the loop
clashes with it, and it cannot fail (analysis/speculation.py). To enter a branch, nothing on the way there clashes with
it or jumps in.
"""

from collections import defaultdict
from collections.abc import Hashable
from itertools import repeat
from typing import NamedTuple

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import Block, Expr, If, Index, Local, Mark, Name, Perform, Stmt, Var
from p8py.compiler.lua.walk import statements, targets_of

from ..analysis.code_motion import substitute
from ..analysis.effects import Effect, clash
from ..analysis.equality import blend_all, code_of
from ..analysis.frequencies import CALL_CYCLES, Frequencies, cycles_of
from ..analysis.index import Site, Unit
from ..analysis.program import Program
from ..analysis.speculation import Speculation, is_repeatable
from ..analysis.values import is_logical, kind_of, locals_at_once
from .common_subexpressions import name_for

_LOCAL_COST = 3  # tokens: its name twice, and `=`
_FEWEST_CYCLES = 3  # less is not worth a name
_MOST_LOCALS = 100
_FARTHEST = 8  # statements to sink past


class _Mention(NamedTuple):
    expr: Expr
    stmt: Stmt
    share: float  # of the times that the statement runs


def move_code(program: Program) -> None:
    frequencies, speculation = program.analysis(Frequencies), Speculation(program)
    for unit in program.units:
        if locals_at_once(unit.function.body) < _MOST_LOCALS:
            mover = _Mover(program, unit, frequencies, speculation)
            for function in program.indexes[unit].functions:
                mover.block(function.body)


class _Mover:
    def __init__(self, program: Program, unit: Unit, frequencies: Frequencies, speculation: Speculation) -> None:
        self.program, self.unit, self.effects = program, unit, program.effects
        self.frequencies, self.speculation = frequencies, speculation
        self.sites: dict[Stmt, Site] = {site.stmt: site for site in program.indexes[unit].sites}

    def block(self, block: Block) -> None:
        """Outer loops come first, so that work goes as far out as it can."""
        for stmt in block[:]:
            if stmt.blocks and type(stmt) is not If and not any(type(each) is Mark for each in block):
                block[block.index(stmt) : block.index(stmt)] = self._hoist(stmt)
            for inner in stmt.blocks:
                self.block(inner)
        for stmt in block[::-1]:
            if type(stmt) is Local and self._is_plain(stmt):
                self._sink(stmt, block)

    def _is_plain(self, stmt: Local) -> bool:
        """Whether it gives one variable its only value, which may be computed at any time that nothing clashes."""
        if len(stmt.vars) != 1 or len(stmt.values) != 1 or not self.program.only_binding(stmt.vars[0]):
            return False
        return is_repeatable(self.program, stmt.values[0]) and stmt.vars[0] not in self.program.captured

    def _worth(self, stmt: Stmt, value: Expr) -> float:
        site = self.sites.get(stmt)
        return self.frequencies.allowance(site, cycles_of(self.program, value)) if site else 0

    # Out of a loop

    def _hoist(self, loop: Stmt) -> Block:
        inside = [stmt for stmt in statements(loop.blocks[0]) if stmt in self.sites]
        if not any(self.frequencies.allowance(self.sites[stmt], CALL_CYCLES) > 1 for stmt in inside):
            return []
        changed = self.effects.of_statement(loop)[1]
        hoisted: Block = []
        found: defaultdict[Hashable, list[_Mention]] = defaultdict(list)
        for stmt in inside:
            if type(stmt) is Local and self._is_worth_moving_out(stmt, loop, changed):
                self.sites[stmt].block.remove(stmt)
                hoisted.append(self._speculated(stmt))
                changed &= ~self.effects.bits[stmt.vars[0]]
                continue
            wholes = [stmt.call] if type(stmt) is Perform else targets_of(stmt)
            parts = [part for expr in stmt.expressions for part in (expr.operands if expr in wholes else [expr])]
            pending = [(part, 1.0) for part in parts]
            for expr, share in pending:
                if cycles_of(self.program, expr) < _FEWEST_CYCLES:
                    continue
                if kind_of(expr) != "bool" and self._is_invariant(expr, changed):  # a bool takes as long to test
                    found[code_of(expr)].append(_Mention(expr, stmt, share))
                else:
                    pending += zip(expr.operands, [share, share / 3] if is_logical(expr) else repeat(share))
        for mentions in found.values():
            value, first, _ = mentions[0]
            worth = sum(self._worth(stmt, value) * share for _, stmt, share in mentions) - self._worth(loop, value)
            if worth > max(1, _LOCAL_COST - (len(mentions) - 1) * (cost(value) - 2)):
                var = Var(name_for(value), kind=kind_of(value))
                for expr, stmt, _ in mentions:
                    blend_all(value, expr)
                    substitute(self.program, stmt, {expr: Name(var)})
                hoisted.append(self._speculated(Local([var], [value], first.origin)))
        if hoisted:
            self.program.changed(self.unit, can_wait=True)
        return hoisted

    def _is_worth_moving_out(self, stmt: Local, loop: Stmt, changed: int) -> bool:
        if not self._is_plain(stmt) or not self._is_invariant(value := stmt.values[0], changed):
            return False
        return self._worth(stmt, value) - self._worth(loop, value) > 1

    def _is_invariant(self, expr: Expr, changed: int) -> bool:
        is_steady = not self.effects.of(expr)[0] & changed
        return is_steady and self.speculation.cannot_fail(expr) and is_repeatable(self.program, expr)

    def _speculated(self, stmt: Local) -> Local:
        """It may now be nil where the program would not have read it."""
        if not self.speculation.holds_its_kind(value := stmt.values[0]):
            stmt.vars[0].kind = "any"
            if type(value) is Index:
                value.kind = "any"
        self.sites.pop(stmt, None)
        self.program.pinned.add(stmt.vars[0])
        return stmt

    # Into a branch

    def _sink(self, stmt: Local, block: Block) -> None:
        at, value, bit = block.index(stmt), stmt.values[0], self.effects.bits[stmt.vars[0]]
        if self._worth(stmt, value) < 1:
            return
        users = [each for each in block[at + 1 :] if self.effects.of_statement(each)[0] & bit]
        if len(users) != 1 or type(user := users[0]) is not If or self.effects.of_own(user)[0] & bit:
            return
        branches = [each for each in user.blocks if self.effects.of_block(each)[0] & bit]
        between = block[at + 1 : block.index(user)]
        passed: list[Effect] = [*map(self.effects.of_statement, between[:_FARTHEST]), self.effects.of_own(user)]
        if len(branches) > 1 or len(between) > _FARTHEST or any(type(each) is Mark for each in between + branches[0]):
            return
        if not any(clash(self.effects.of(value), each) for each in passed):
            block.remove(stmt)
            branches[0].insert(0, stmt)
            self.program.changed(self.unit, can_wait=True)
