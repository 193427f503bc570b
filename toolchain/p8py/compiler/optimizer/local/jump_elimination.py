"""Jump elimination: turns jumps into structure, and drops code that cannot run.

    if a then goto done end  ->  if not a then f() end
    f()
    ::done::

Precondition: a jump is dropped or exchanged only where it leads to the same place, which `_Next` describes.
"""

from typing import NamedTuple

from p8py.compiler.lua.tree import (
    ONE,
    Assign,
    Binary,
    Block,
    Break,
    ForIn,
    ForRange,
    Function,
    Goto,
    If,
    Label,
    Local,
    Mark,
    Name,
    Number,
    Perform,
    Return,
    Stmt,
    Table,
    Unary,
    Update,
    While,
)
from p8py.compiler.lua.walk import statements

from ..analysis.control_flow import breaks_out, declares_for, is_jump, never_ends
from ..analysis.effects import is_plain_walk
from ..analysis.equality import same
from ..analysis.program import Program
from ..analysis.values import is_falsy, is_name, is_truthy, walked_list
from .booleans import negate, negation_cost

_RETURN, _BREAK = "return", "break"
_ALWAYS_END = frozenset({Local, Assign, Update, Perform})
_DEEPEST_NESTING = 24  # far inside Lua's own limit


class _Next(NamedTuple):
    """What happens after a point in the code."""

    jumps: frozenset[Label | str] = frozenset()  # any of these would change nothing there
    result: Return | None = None  # the return that comes next, if it has a value


_UNKNOWN = _Next()


def eliminate_jumps(function: Function, program: Program) -> bool:
    flow = _Flow(program)
    # The console's game loop follows the top level, so its end is no place to return from.
    end = _Next() if function is program.main.function else _Next(frozenset({_RETURN}))
    function.body = flow.block(function.body, end, _Next(), 0)
    return flow.changed


def _destination(stmt: Stmt) -> Label | str | None:
    if type(stmt) is Goto:
        return stmt.label
    if type(stmt) is Break:
        return _BREAK
    return _RETURN if type(stmt) is Return and not stmt.values else None


class _Flow:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.changed = False
        self.after_mark: dict[Label, _Next] = {}
        self.used: set[Label] = set()

    def block(self, block: Block, end: _Next, after_loop: _Next, depth: int) -> Block:
        """Works from the last statement to the first, so that it always knows what comes next."""
        done: Block = []  # in reverse
        straight = 0  # where in `done` the statements begin that run on, past no mark, to `end`
        following = end
        pending = self.reachable(block)
        marked = False
        while pending:
            stmt = pending.pop()
            if type(stmt) is Mark:
                marked = True
                end = following = _Next(following.jumps | {stmt.label}, following.result)
                self.after_mark[stmt.label] = _Next(following.jumps - {_BREAK}, following.result)
                straight = len(done) + 1
            elif is_jump(stmt):
                if _destination(stmt) in following.jumps:
                    self.changed = True
                    continue
                stmt, following = self.jump(stmt, after_loop)
                end, straight = following, len(done) + 1
            elif type(stmt) is If:
                is_guard = depth < _DEEPEST_NESTING and len(done) > straight and self.guards(stmt, end)
                if is_guard and not (marked and declares_for(done[straight:], done[:straight])):
                    stmt.orelse, following = done[straight:][::-1], end
                    del done[straight:]
                    depth += 1
                    self.changed = True
                    stmt.body = self.block(stmt.body, following, after_loop, depth + 1)
                else:
                    stmt.body = self.block(stmt.body, following, after_loop, depth + 1)
                    stmt.orelse = self.block(stmt.orelse, following, after_loop, depth + (len(stmt.orelse) > 1))
                if (simpler := self.branch(stmt)) is not None:
                    self.changed = True
                    pending += simpler
                    continue
                following = _UNKNOWN
            elif type(stmt) is While or type(stmt) is ForIn or type(stmt) is ForRange:
                leaving = _Next(following.jumps | {_BREAK}, following.result)
                stmt.body = self.block(stmt.body, _UNKNOWN, leaving, depth + 1)
                if (simpler := self.loop(stmt)) is not None:
                    self.changed = True
                    pending += simpler
                    continue
                following = _UNKNOWN
            elif following.result and (early := self.early_return(stmt, following.result)):
                self.changed = True
                pending.append(early)
                continue
            else:
                following = _UNKNOWN
            done.append(stmt)
        done.reverse()
        if marked:
            kept = [stmt for stmt in done if type(stmt) is not Mark or stmt.label in self.used]
            self.changed |= len(kept) < len(done)
            return kept
        return done

    def reachable(self, block: Block) -> Block:
        kept: Block = []
        alive = True
        for stmt in block:
            if alive or (type(stmt) is Mark and _jumps_to(kept, stmt.label)):
                kept.append(stmt)
                alive = type(stmt) in _ALWAYS_END or not never_ends(kept)
        self.changed |= len(kept) < len(block)
        return kept

    def jump(self, stmt: Stmt, after_loop: _Next) -> tuple[Stmt, _Next]:
        if type(stmt) is Goto:
            there = self.after_mark.get(stmt.label, _Next(frozenset({stmt.label})))
            if _RETURN in there.jumps:
                self.changed = True
                return Return([], stmt.origin), there
            if stmt.label in after_loop.jumps:
                self.changed = True
                return Break(stmt.origin), after_loop
            self.used.add(stmt.label)
            return stmt, there
        if type(stmt) is Return:
            return stmt, _Next(result=stmt) if stmt.values else _Next(frozenset({_RETURN}))
        return stmt, after_loop

    def guards(self, stmt: If, end: _Next) -> bool:
        """Whether the `if` ends by skipping just the statements after it, which can then be its `else`."""
        if stmt.orelse or not stmt.body or _destination(stmt.body[-1]) not in end.jumps:
            return False
        return len(stmt.body) > 1 or type(stmt.body[0]) is Goto or negation_cost(stmt.test) <= 1

    def early_return(self, stmt: Stmt, result: Return) -> Return | None:
        """`x=value` just before `return x` is `return value`."""
        if type(stmt) is not Assign or len(stmt.targets) != 1 or len(stmt.values) != 1 or len(result.values) != 1:
            return None
        target, returned = stmt.targets[0], result.values[0]
        if type(target) is not Name or target.var.is_global or target.var in self.program.captured:
            return None
        if is_name(returned, target.var):
            return Return(stmt.values, stmt.origin)
        if type(returned) is Unary and returned.op == "not" and is_name(returned.operand, target.var):
            return Return([Unary("not", stmt.values[0])], stmt.origin)
        return None

    def branch(self, stmt: If) -> Block | None:
        test, body, orelse = stmt.test, stmt.body, stmt.orelse
        if is_falsy(test):
            return orelse
        if is_truthy(test) or not (body or orelse):
            leftovers = self.program.effects.leftovers([test], stmt.origin)
            return leftovers + body
        if not orelse:
            return None
        if never_ends(body):
            return [If(test, body, [], stmt.origin), *orelse]
        # An `elseif` is a token shorter than `else if`.
        gain = never_ends(orelse) + _is_lone_if(body) - _is_lone_if(orelse) - negation_cost(test)
        if not body or gain > 0:
            return [If(negate(test), orelse, body, stmt.origin)]
        return None

    def loop(self, stmt: While | ForIn | ForRange) -> Block | None:
        effects = self.program.effects
        if type(stmt) is not While:
            if type(items := walked_list(stmt)) is Table and not items.operands:
                return []
            if type(stmt) is ForRange and _turns_once(stmt) and not breaks_out(stmt.body):
                return [Local([stmt.var], [stmt.start], stmt.origin), *stmt.body]
            idle = not stmt.body and (type(stmt) is ForRange or is_plain_walk(stmt))
            return effects.leftovers(stmt.expressions, stmt.origin) if idle else None
        if is_falsy(stmt.test):
            return []
        first = stmt.body[0] if stmt.body else None
        if type(first) is If and not first.orelse and len(first.body) == 1 and type(first.body[0]) is Break:
            return [While(Binary("and", stmt.test, negate(first.test)), stmt.body[1:], stmt.origin)]
        return None


def _jumps_to(block: Block, label: Label) -> bool:
    return any(type(stmt) is Goto and stmt.label is label for each in reversed(block) for stmt in statements([each]))


def _turns_once(loop: ForRange) -> bool:
    is_small = type(loop.start) is Number and loop.start.raw < 0x7FFF * ONE
    return is_small and loop.step is None and same(loop.start, loop.stop) and Mark not in map(type, loop.body)


def _is_lone_if(block: Block) -> bool:
    return len(block) == 1 and type(block[0]) is If
