"""Locals past Lua's limit, and those that would give a closure too many upvalues, become fields of a table.

Each block has its own table, made on entry, so closures share a variable exactly as before. The top level runs
once, so there they simply become globals.
"""

from ..forms import updated_by
from ..jumps import close_scopes_before_marks
from ..tree import (
    Assign,
    Block,
    Do,
    Expr,
    Field,
    ForIn,
    ForRange,
    Function,
    Local,
    Member,
    Name,
    Record,
    Stmt,
    Table,
    Var,
)
from ..walk import bound_by, rewrite, statements, walk
from .bounds import CONSOLE_LOCALS, LOCALS, REGISTERS, UPVALUES, too_deep
from .expressions import registers_needed

_UPDATE_SLOTS = 2  # see forms.hidden_locals; any variable may be about to become a field


def spill_locals(block: Block) -> None:
    functions = [node for node in walk(block) if type(node) is Function]
    spiller = _Spiller({var for function in functions for var in _excess_upvalues(function)})
    spiller.block(block, room_for_locals(block) - CONSOLE_LOCALS, is_top_level=True)
    for function in functions:
        spiller.block(function.body, room_for_locals(function.body) - len(function.params))
    if spiller.has_spilled:
        rewrite(block, spiller.redirect)
        close_scopes_before_marks(block)  # of updates that now have hidden locals


def room_for_locals(body: Block) -> int:
    return min(LOCALS, REGISTERS - max(map(registers_needed, statements(body)), default=0))


def _excess_upvalues(function: Function) -> list[Var]:
    nodes = walk(function.body)
    free = {node.var: None for node in nodes if type(node) is Name and not node.var.is_global}
    if len(free) > UPVALUES:
        for node in [function, *nodes]:
            for var in node.params if type(node) is Function else bound_by(node) if isinstance(node, Stmt) else ():
                free.pop(var, None)
    return list(free) if len(free) > UPVALUES else []


def _loop_slots(stmt: Stmt) -> int:
    """A `for` also keeps three locals of its own."""
    return len(bound_by(stmt)) + 3 if type(stmt) is ForRange or type(stmt) is ForIn else 0


class _Spiller:
    def __init__(self, captured: set[Var]) -> None:
        self.captured = captured
        self.homes: dict[Var, tuple[Var, Field]] = {}
        self.has_spilled = False
        self.least: dict[Stmt, int] = {}

    def least_room(self, stmt: Stmt) -> int:
        """What a statement's blocks need when everything in them is spilled."""
        if stmt not in self.least:
            needs = [
                any(type(inner) is Local for inner in block) + max(map(self.least_room, block), default=0)
                for block in stmt.blocks
            ]
            self.least[stmt] = _loop_slots(stmt) + max(needs, default=0)
        return self.least[stmt]

    def block(self, block: Block, room: int, is_top_level: bool = False) -> None:
        reserved = 1 + max(map(self.least_room, block), default=0)
        table, record = Var("locals", kind="table"), Record("locals")
        has_table = False
        rewritten: Block = []
        inner_rooms: list[tuple[Block, int]] = []
        for stmt in block:
            if room < 0:
                raise too_deep(stmt.origin)
            if updated_by(stmt):
                fits = room - _UPDATE_SLOTS >= reserved
                room -= _UPDATE_SLOTS * fits
                rewritten.append(stmt if fits else Do([stmt], stmt.origin))
            elif type(stmt) is not Local:
                rewritten.append(stmt)
                inner_rooms += [(inner, room - _loop_slots(stmt)) for inner in stmt.blocks]
            elif room - len(stmt.vars) >= reserved and self.captured.isdisjoint(stmt.vars):
                room -= len(stmt.vars)
                rewritten.append(stmt)
            else:
                self.has_spilled = True
                for var in stmt.vars:
                    if is_top_level:
                        var.is_global = True
                    else:
                        self.homes[var], has_table = (table, Field(var.name, record)), True
                if stmt.values:
                    rewritten.append(Assign([Name(var) for var in stmt.vars], stmt.values, stmt.origin))
        if has_table:
            rewritten.insert(0, Local([table], [Table(record=record)], block[0].origin))
        block[:] = rewritten
        for inner, inner_room in inner_rooms:
            self.block(inner, inner_room - has_table)

    def redirect(self, expr: Expr) -> Expr:
        if type(expr) is Name and expr.var in self.homes:
            table, field = self.homes[expr.var]
            return Member(Name(table), field)
        return expr
