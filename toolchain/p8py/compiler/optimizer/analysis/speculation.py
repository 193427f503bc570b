"""Which expressions cannot fail, so that they may be computed where the program would not have computed them.

A kind says what a place holds whenever the program reads it. Anywhere else, the place may still be nil.
"""

from functools import cached_property

from p8py.compiler.lua.tree import (
    Assign,
    Binary,
    Block,
    Builtin,
    Call,
    Expr,
    Function,
    Index,
    Member,
    Name,
    Perform,
    Table,
    Unary,
)
from p8py.hardware.console_functions import Effect, console_function

from .constants import is_value
from .effects import ALLOCATES, LEAVES, Place
from .index import Unit
from .program import Program
from .values import SCALARS, either_kind, is_logical, is_numeric, is_open, kind_of

_DEEPEST = 6  # calls


def is_repeatable(program: Program, expr: Expr, depth: int = 0) -> bool:
    """Whether once does as well as twice: it changes nothing, and builds only tuples and frozen records."""
    reads, writes = program.effects.of(expr)
    if writes or not reads & ALLOCATES:
        return not writes
    if type(expr) is Call and program.effects.of_step(expr)[0] & ALLOCATES:
        result = program.result_of(expr)
        if not result or depth > 1 or not is_repeatable(program, result, depth + 1):
            return False
    elif type(expr) is Function or (type(expr) is Table and not is_value(program, expr)):
        return False
    return all(is_repeatable(program, operand, depth) for operand in expr.operands)


class Speculation:
    def __init__(self, program: Program) -> None:
        self.program = program
        self._depth = 0  # of calls

    def cannot_fail(self, expr: Expr) -> bool:
        """For a place in the statement that holds the expression, or just before a loop that does."""
        if type(expr) is Name or type(expr) in SCALARS:
            return True
        if type(expr) is Member:
            return self._surely_is(expr.table, "table")
        if type(expr) is Index:
            is_list = self._surely_is(expr.table, "table") and self.cannot_fail(expr.key)
            return is_list or (self._surely_is(expr.table, "string") and self._is_surely_a_number(expr.key))
        if type(expr) is Unary and expr.op == "#":
            return self._surely_is(expr.operand, "table", "string")
        if type(expr) is Table:
            return not expr.pairs and all(map(self.cannot_fail, expr.operands))
        if type(expr) is Call and (callee := self.program.callee(expr)):
            return self._call_cannot_fail(expr, callee)
        if type(expr) is Call:
            record = console_function(expr.function.name) if type(expr.function) is Builtin else None
            is_maths = record is not None and record.effects is Effect.NONE and record.result in ("int", "number")
            return is_maths and not is_open(expr.args) and all(map(self._is_surely_a_number, expr.args))
        is_arithmetic = (type(expr) is Unary and expr.op in "-~") or (type(expr) is Binary and expr.op != "..")
        return is_arithmetic and not is_logical(expr) and all(map(self._is_surely_a_number, expr.operands))

    def _call_cannot_fail(self, call: Call, callee: Unit) -> bool:
        params, result = callee.function.params, self.program.result_of(call)
        if not result or self._depth > 1 or len(call.args) != len(params) or is_open(call.args):
            return False
        for param, arg in zip(params, call.args):
            is_number = param.kind in ("int", "number") and self._is_surely_a_number(arg)
            if not (self.cannot_fail(arg) if param.kind == "any" else is_number or self._surely_is(arg, param.kind)):
                return False
        self._depth += 1
        is_safe = self.cannot_fail(result)
        self._depth -= 1
        return is_safe

    def _is_surely_a_number(self, expr: Expr) -> bool:
        return is_numeric(expr) and self.holds_its_kind(expr)

    def _surely_is(self, expr: Expr, *kinds: str) -> bool:
        return kind_of(expr) in kinds and self.holds_its_kind(expr)

    def holds_its_kind(self, expr: Expr) -> bool:
        program = self.program
        if type(expr) is Name:
            var = expr.var
            is_set = self._set_first & program.effects.bits[var] if var.is_global else program.is_bound_with_value(var)
            return bool(is_set) and self._is_never_cleared(var)
        if type(expr) is Member and not (program.is_in_every_table(expr.field) and self._is_never_cleared(expr.field)):
            return False
        if type(expr) is Call and (result := self.program.result_of(expr)):
            return type(result) in (Table, Binary) and kind_of(result) == kind_of(expr) and self.cannot_fail(expr)
        return type(expr) is not Index and self.cannot_fail(expr)

    def _is_never_cleared(self, place: Place) -> bool:
        values = [store.value for store in self.program.stores.get(place, ()) if store.value]
        return all(either_kind(kind_of(value), place.kind) != "any" for value in values)

    @cached_property
    def _set_first(self) -> int:
        """The globals that the top level is sure to assign, before any statement that may read them."""
        assigned, exposed = self._scan(self.program.main.function.body, {}, 0)
        return assigned & ~exposed

    def _scan(self, block: Block, known: dict[Unit, tuple[int, int]], depth: int) -> tuple[int, int]:
        """What the block is sure to assign, and what it may read before that."""
        effects = self.program.effects
        assigned = exposed = 0
        may_have_left = False
        for stmt in block:
            reads, stored = effects.of_statement(stmt)[0], 0
            if type(stmt) is Assign:
                stored = sum({effects.bits[target.var] for target in stmt.targets if type(target) is Name})
            elif type(stmt) is Perform and (callee := self.program.callee(stmt.call)) and depth < _DEEPEST:
                if callee not in known:
                    known[callee] = self._scan(callee.function.body, known, depth + 1)
                stored, reads = known[callee][0], known[callee][1] | effects.of_all(stmt.call.args)[0]
            exposed |= reads & ~assigned & ~LEAVES
            may_have_left |= bool(reads & LEAVES)
            assigned |= 0 if may_have_left else stored
        return assigned, exposed
