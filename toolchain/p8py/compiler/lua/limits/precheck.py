"""One quick look that clears an ordinary program of every limit. Each measure is an overestimate."""

from ..forms import hidden_locals, is_elseif
from ..tree import Assign, Block, Call, Expr, ForIn, ForRange, Function, Local, Name, Number, Return, Table
from ..walk import targets_of
from . import bounds


def surely_fits(block: Block) -> bool:
    return _block_fits(block, bounds.CONSOLE_LOCALS, 0)


def _block_fits(block: Block, visible: int, level: int) -> bool:
    """`visible` counts the locals of the enclosing functions too, so it bounds the upvalues as well."""
    for stmt in block:
        if type(stmt) is Local or type(stmt) is ForIn:
            visible += len(stmt.vars)
        visible += hidden_locals(stmt)
        exprs, targets = stmt.expressions, targets_of(stmt)
        if visible > bounds.LOCALS or level > bounds.BLOCK_LEVELS:
            return False
        if type(stmt) in (Assign, Local, Return) and max(len(targets), len(exprs) - len(targets)) > bounds.LIST_LENGTH:
            return False
        held = 2 * sum(type(target) is not Name for target in targets)  # a table and a key
        for registers, expr in enumerate(exprs, visible + held + 1):
            if not _expr_fits(expr, visible, registers, level):
                return False
        hidden = 4 if type(stmt) is ForRange or type(stmt) is ForIn else 0
        for inner in stmt.blocks:
            if not _block_fits(inner, visible + hidden, level + (not is_elseif(inner, stmt))):
                return False
    return True


def _expr_fits(expr: Expr, visible: int, registers: int, level: int) -> bool:
    if type(expr) is Name or type(expr) is Number:
        return registers < bounds.REGISTERS
    if type(expr) is Function:
        return _block_fits(expr.body, visible + len(expr.params), level + 2)
    inner = expr.operands
    registers += min(len(inner), bounds.LIST_LENGTH) + 2 if type(expr) is Table else len(inner)
    if registers >= bounds.REGISTERS or level > bounds.BLOCK_LEVELS:
        return False
    if type(expr) is Call and len(inner) > bounds.LIST_LENGTH:
        return False
    for operand in inner:
        is_plain = type(operand) is Name or type(operand) is Number
        if not is_plain and not _expr_fits(operand, visible, registers, level + 2):
            return False
    return True
