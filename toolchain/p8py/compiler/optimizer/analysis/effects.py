"""What running a piece of code may read and write.

Every variable and field has a bit, and an effect is two sets of bits. Two pieces of code may change places unless their
effects clash. Failing is not an effect: a program that fails on the console has already raised in Python.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from p8py.compiler.lua.tree import (
    IMMUTABLE,
    Assign,
    Binary,
    Block,
    Break,
    Builtin,
    Call,
    Expr,
    Field,
    ForIn,
    Function,
    Goto,
    If,
    Index,
    Mark,
    Member,
    Name,
    Origin,
    Perform,
    Return,
    Stmt,
    Table,
    Target,
    Unary,
    Update,
    Var,
)
from p8py.compiler.lua.walk import bound_by
from p8py.hardware import console_functions

from .values import SCALARS, is_numeric, kind_of

Place: TypeAlias = Var | Field
Effect: TypeAlias = tuple[int, int]  # reads, writes

NOTHING: Effect = (0, 0)

CONSOLE = 1 << 0  # memory, screen, buttons, random numbers, output
CAPTURED = 1 << 1  # every local that is both reassigned and shared with a closure
METATABLES = 1 << 2
# Nothing writes the next four. Among the reads, they mark code that:
ALLOCATES = 1 << 3  # makes a table or a closure, so that running it twice is not the same as once
JUMPS = 1 << 4  # holds a return, a goto or a mark
BREAKS = 1 << 5  # leaves a loop around it
ASSERTS = 1 << 6  # may halt the cart with a message
OUTSIDE = 1 << 7  # touched only by code that may do anything, such as `flip`, `yield` and `stop`
WALKED_FIELDS = 1 << 8  # every field of the records that a helper walks
_GROUPS = 53
_FIRST_GROUP = 9
ITEMS = ((1 << _GROUPS) - 1) << _FIRST_GROUP
LEAVES = JUMPS | BREAKS

_CONSTANTS = SCALARS | {Builtin}

_Acts = console_functions.Effect
_READS = {
    _Acts.ALLOCATES: ALLOCATES,
    _Acts.READS_ITEMS: ITEMS,
    _Acts.READS_METATABLES: METATABLES,
    _Acts.READS_CONSOLE: CONSOLE,
    _Acts.HALTS: ASSERTS,
}
_WRITES = {_Acts.WRITES_ITEMS: ITEMS, _Acts.WRITES_METATABLES: METATABLES, _Acts.WRITES_CONSOLE: CONSOLE}


def clash(a: Effect, b: Effect) -> bool:
    return bool(a[1] & (b[0] | b[1]) or b[1] & a[0])


def both(a: Effect, b: Effect) -> Effect:
    return a[0] | b[0], a[1] | b[1]


def is_walked(place: Place) -> bool:
    return type(place) is Field and place.record is not None and place.record.is_walked


def group_bits(group: int | None) -> int:
    if group is None:
        return ITEMS
    return 0 if group == IMMUTABLE else 1 << (_FIRST_GROUP + group % _GROUPS)


def builtin_effect(name: str, args: list[Expr]) -> Effect | None:
    """None for a builtin that may do anything."""
    if name == "setmetatable" and args and type(args[0]) is Table:
        return NOTHING
    if name == "rnd" and all(map(is_numeric, args)):
        return CONSOLE, CONSOLE
    return _effect_of(name)


@cache
def _effect_of(name: str) -> Effect | None:
    acts = console_functions.console_function(name).effects
    reads, writes = (sum(bits for flag, bits in table.items() if flag in acts) for table in (_READS, _WRITES))
    return None if _Acts.ANYTHING in acts else (reads, writes)


def is_plain_walk(loop: ForIn) -> bool:
    """Whether the loop's iterator is one of the console's, which only read items."""
    first = loop.values[0]
    first = first.function if type(first) is Call else first
    return type(first) is Builtin and console_functions.console_function(first.name).walks


class Bits(dict[Place, int]):
    """Gives each place a bit when it is first asked for."""

    def __init__(self) -> None:
        self.locals: list[Var] = []
        self.next = 1 << (_FIRST_GROUP + _GROUPS)
        self.shared = CONSOLE | CAPTURED | METATABLES | OUTSIDE | WALKED_FIELDS | ITEMS  # all that outlives a call

    def __missing__(self, place: Place) -> int:
        bit = self[place] = self.next
        self.next <<= 1
        if type(place) is Field or place.is_global:
            self.shared |= bit
        else:
            self.locals.append(place)
        return bit

    def read_by(self, field: Field) -> int:
        """Reading a field may follow a metatable."""
        return self[field] | METATABLES if field.record is None or field.record.has_metatable else self[field]

    def forget_locals(self) -> None:
        """Frees their bits for the next function, so that sets stay small."""
        for var in self.locals:
            if not self.get(var, 0) & self.shared:
                self.pop(var, None)
        self.locals.clear()
        self.next = 1 << self.shared.bit_length()


class Effects:
    def __init__(self) -> None:
        self.bits = Bits()
        self.calls: dict[Var, Effect] = {}  # of calling each top-level function
        self.unknown_call = NOTHING  # of calling a function value
        self.known: dict[Stmt, Effect] = {}
        self._writes = 0

    def forget(self) -> None:
        """No effect worked out so far may be used after this, but those of calls."""
        self.bits.forget_locals()
        self.known.clear()

    def of(self, expr: Expr) -> Effect:
        return self.of_all((expr,))

    def of_all(self, exprs: Iterable[Expr]) -> Effect:
        self._writes = 0
        return self._reads(exprs), self._writes

    def is_pure(self, expr: Expr) -> bool:
        """Whether it can be left out when its value is not needed."""
        return not self.of_all((expr,))[1]

    def _reads(self, exprs: Iterable[Expr]) -> int:
        reads = 0
        for expr in exprs:
            if type(expr) is Name:
                reads |= self.bits[expr.var]
            elif type(expr) in _CONSTANTS:
                continue
            elif type(expr) is Binary:
                reads |= self._reads((expr.left, expr.right))
            elif type(expr) is Member:
                reads |= self.bits.read_by(expr.field)
                reads |= self.bits[expr.table.var] if type(expr.table) is Name else self._reads((expr.table,))
            else:
                step = self.of_step(expr)
                self._writes |= step[1]
                reads |= step[0] | self._reads(expr.operands)
        return reads

    def of_step(self, expr: Expr) -> Effect:
        """The effect of an expression once its operands are known."""
        if type(expr) is Call:
            callee = expr.function
            if type(callee) is Builtin:
                return builtin_effect(callee.name, expr.args) or (self.bits.shared | ALLOCATES, self.bits.shared)
            return self.calls.get(callee.var, self.unknown_call) if type(callee) is Name else self.unknown_call
        if type(expr) is Name:
            return self.bits[expr.var], 0
        if type(expr) is Member:
            return self.bits.read_by(expr.field), 0
        if type(expr) is Index:
            return group_bits(expr.group), 0
        if type(expr) is Table or type(expr) is Function:
            return ALLOCATES, 0
        if type(expr) is Unary and expr.op not in ("-", "not", "~"):
            return (CONSOLE if expr.op != "#" else 0 if kind_of(expr.operand) == "string" else ITEMS), 0
        return NOTHING

    def written_by(self, target: Target) -> int:
        if type(target) is Name:
            return self.bits[target.var]
        if type(target) is Member:
            return self.bits[target.field] | (WALKED_FIELDS if is_walked(target.field) else 0)
        return group_bits(target.group) or ITEMS

    def of_own(self, stmt: Stmt) -> Effect:
        """The effect of a statement, without that of its blocks. It is remembered until `Program.touch`."""
        effect = self.known.get(stmt)
        if effect is None:
            effect = self.known[stmt] = self._of_own(stmt)
        return effect

    def _of_own(self, stmt: Stmt) -> Effect:
        if type(stmt) is Perform:
            return self.of_all((stmt.call,))
        if type(stmt) is If:
            return self.of_all((stmt.test,))
        if type(stmt) is Assign:
            reads, writes = self.of_all(stmt.values)
            for target in stmt.targets:
                writes |= self.written_by(target)
                if type(target) is not Name:
                    reads, writes = both((reads, writes), self.of_all(target.operands))
            return reads, writes
        reads, writes = self.of_all(stmt.expressions)
        if type(stmt) is Update:
            return reads, writes | self.written_by(stmt.target)
        if type(stmt) is Return or type(stmt) is Goto or type(stmt) is Mark:
            return reads | JUMPS, writes
        if type(stmt) is Break:
            return BREAKS, 0
        for var in bound_by(stmt):
            writes |= self.bits[var]
        if type(stmt) is ForIn:
            return both((reads, writes), (ITEMS | WALKED_FIELDS, 0) if is_plain_walk(stmt) else self.unknown_call)
        return reads, writes

    def of_statement(self, stmt: Stmt, memo: dict[Stmt, Effect] | None = None) -> Effect:
        """A caller that asks about nested blocks many times can keep a `memo`, and must keep it true."""
        inner = stmt.blocks
        if not inner:
            return self.known.get(stmt) or self.of_own(stmt)
        if memo and stmt in memo:
            return memo[stmt]
        reads, writes = self.of_own(stmt)
        for block in inner:
            inner_reads, inner_writes = self.of_block(block, memo)
            reads |= inner_reads if type(stmt) is If else inner_reads & ~BREAKS
            writes |= inner_writes
        if memo is not None:
            memo[stmt] = reads, writes
        return reads, writes

    def of_block(self, block: Block, memo: dict[Stmt, Effect] | None = None) -> Effect:
        reads = writes = 0
        for stmt in block:
            effect = self.of_statement(stmt, memo)
            reads |= effect[0]
            writes |= effect[1]
        return reads, writes

    def leftovers(self, exprs: Iterable[Expr], origin: Origin) -> Block:
        """Statements that do what these expressions do, for when their values are not needed."""
        block: Block = []
        for expr in exprs:
            if self.is_pure(expr):
                continue
            if type(expr) is Call and self.of_step(expr)[1]:
                expr.spread = False
                block.append(Perform(expr, origin))
            elif type(expr) is Binary and expr.op in ("and", "or") and not self.is_pure(expr.right):
                rest = self.leftovers([expr.right], origin)
                block.append(If(expr.left, rest, [], origin) if expr.op == "and" else If(expr.left, [], rest, origin))
            else:
                block += self.leftovers(expr.operands, origin)
        return block
