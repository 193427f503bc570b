"""Branches nested too deeply are laid end to end, joined by gotos."""

from .. import forms
from ..tree import (
    Assign,
    Block,
    Do,
    Expr,
    Function,
    Goto,
    If,
    Label,
    Local,
    Mark,
    Name,
    Origin,
    Stmt,
    Unary,
    Var,
)
from .bounds import BLOCK_LEVELS, LEVELS, too_deep
from .expressions import levels_added


def flatten_blocks(block: Block, level: int = 1) -> None:
    for index, stmt in enumerate(block):
        if level >= BLOCK_LEVELS and _holds_branches(stmt):
            hoisted: list[Var] = []
            flat: Block = []
            _lay_out(stmt, flat, hoisted)
            block[index] = Do([Local(hoisted, [], stmt.origin), *flat] if hoisted else flat, stmt.origin)
            flatten_blocks(flat, level + 1)
        else:
            _visit(stmt, level)


def _visit(stmt: Stmt, level: int) -> None:
    exprs = stmt.expressions
    if level + (len(stmt.targets) if type(stmt) is Assign else 0) > LEVELS:
        raise too_deep(stmt.origin)
    for expr in exprs:
        _visit_expr(expr, level + 1, stmt.origin)
    for inner in stmt.blocks:
        if forms.is_elseif(inner, stmt):
            _visit(inner[0], level)
        else:
            flatten_blocks(inner, level + 1)


def _visit_expr(expr: Expr, level: int, origin: Origin) -> None:
    if level > LEVELS:
        raise too_deep(origin)
    if type(expr) is Function:
        flatten_blocks(expr.body, level + 1)
    for index, operand in enumerate(expr.operands):
        _visit_expr(operand, level + levels_added(expr, index), origin)


def _holds_branches(stmt: Stmt) -> bool:
    return type(stmt) in (If, Do) and any(inner.blocks for block in stmt.blocks for inner in block)


def _lay_out(stmt: Stmt, flat: Block, hoisted: list[Var]) -> None:
    """No loop is entered, so a hoisted local is still made once for each time that it was."""
    origin = stmt.origin
    if type(stmt) is Local:
        hoisted += stmt.vars
        if stmt.values:
            _lay_out(Assign([Name(var) for var in stmt.vars], stmt.values, origin), flat, hoisted)
    elif type(stmt) is Mark and flat and type(flat[-1]) is Mark:
        flat += [Do([], origin), stmt]  # Lua's parser goes a level deeper for each mark in a row
    elif forms.updated_by(stmt):
        flat.append(Do([stmt], origin))  # it may have hidden locals, which no goto can pass
    elif not _holds_branches(stmt):
        flat.append(stmt)
    elif type(stmt) is If:
        otherwise, done = Label("otherwise"), Label("done")
        flat.append(If(Unary("not", stmt.test), [Goto(otherwise, origin)], [], origin))
        skip = [Goto(done, origin), Mark(otherwise, origin), *stmt.orelse, Mark(done, origin)]
        for inner in [*stmt.body, *(skip if stmt.orelse else [Mark(otherwise, origin)])]:
            _lay_out(inner, flat, hoisted)
    else:
        for inner in stmt.blocks[0]:
            _lay_out(inner, flat, hoisted)
