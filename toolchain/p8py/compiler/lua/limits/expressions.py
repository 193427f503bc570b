"""A part of an expression that is too deep, or holds too many registers, becomes a function.

The function is called where the part stood, so the order of evaluation and short circuits are untouched.
"""

from typing import NamedTuple

from .. import forms
from ..tree import (
    Assign,
    Binary,
    Block,
    Call,
    Expr,
    Function,
    If,
    Local,
    Name,
    Origin,
    Repeat,
    Return,
    Stmt,
    Table,
    Var,
    Varargs,
)
from ..walk import map_expressions, map_operands
from .bounds import EXPRESSION_LEVELS, EXPRESSION_REGISTERS, LIST_LENGTH


class Size(NamedTuple):
    registers: int
    levels: int


_LEAF, _CALL_OF_PART = Size(1, 0), Size(2, 2)


def split_expressions(block: Block, loop: Repeat | None = None) -> None:
    rewritten: Block = []
    for stmt in block:
        if type(stmt) is Repeat:
            split_expressions(stmt.body, stmt)
        else:
            _split_statement(stmt, rewritten)
        rewritten.append(stmt)
    if loop:
        _Splitter(rewritten, loop.origin).statement(loop)
    block[:] = rewritten


def _split_statement(stmt: Stmt, before: Block) -> None:
    _Splitter(before, stmt.origin).statement(stmt)
    if type(stmt) is If and (following := forms.else_if(stmt)):
        split_expressions(stmt.body)
        _split_statement(following, before)
    else:
        for inner in stmt.blocks:
            split_expressions(inner)


def registers_needed(stmt: Stmt) -> int:
    sizes = [_measure(expr).registers for expr in stmt.expressions]
    return max((held + size for held, size in zip(_held_by(stmt), sizes)), default=0)


def _held_by(stmt: Stmt) -> list[int]:
    """For each of a statement's expressions, the registers that those before it hold."""
    held, total = [], 0
    for index in range(len(stmt.expressions)):
        held.append(total)
        is_place = type(stmt) is Assign and index < len(stmt.targets) and type(stmt.targets[index]) is not Name
        total += 2 if is_place else 1
    return held


def _measure(expr: Expr) -> Size:
    return _combine(expr, [*map(_measure, operands)]) if (operands := expr.operands) else _LEAF


def _combine(expr: Expr, sizes: list[Size]) -> Size:
    if type(expr) is Binary and expr.op == "..":  # the whole chain is held at once, and nests to the right
        left, right = sizes
        return Size(left.registers + right.registers, left.levels + right.levels + 1)
    registers, levels = zip(*[_placed(expr, index, size) for index, size in enumerate(sizes)])
    return Size(max(registers), max(levels))


def _placed(expr: Expr, index: int, size: Size) -> Size:
    held = min(index, LIST_LENGTH) + 2 if type(expr) is Table else index
    return Size(size.registers + held, size.levels + levels_added(expr, index))


def levels_added(expr: Expr, index: int) -> int:
    """How much deeper Lua's parser is inside this operand. It reads `a+b+c` with a loop."""
    if type(expr) is not Binary:
        return 2
    return 1 + forms.wraps_right(expr) if index else int(forms.wraps_left(expr))


class _Splitter:
    def __init__(self, before: Block, origin: Origin) -> None:
        self.before = before
        self.origin = origin

    def statement(self, stmt: Stmt) -> None:
        held = iter(_held_by(stmt))
        places = stmt.targets if type(stmt) is Assign else []

        def fit(expr: Expr) -> Expr:
            room = EXPRESSION_REGISTERS - next(held)
            if self.split(expr).registers <= max(room, _CALL_OF_PART.registers):
                return expr
            if expr in places:
                map_operands(expr, self.outline)
                return expr
            return self.outline(expr)

        map_expressions(stmt, fit)

    def split(self, expr: Expr) -> Size:
        if type(expr) is Function:
            split_expressions(expr.body)
        if not (sizes := [*map(self.split, expr.operands)]):
            return _LEAF
        if not _is_too_large(size := _combine(expr, sizes)):
            return size
        is_chain = type(expr) is Binary and expr.op == ".."
        indexes = iter(range(len(sizes)))

        def fit(operand: Expr) -> Expr:
            index = next(indexes)
            size = sizes[index]
            if not _is_too_large(
                Size(2 * size.registers, 2 * size.levels + 1) if is_chain else _placed(expr, index, size)
            ):
                return operand
            sizes[index] = _CALL_OF_PART
            return self.outline(operand)

        map_operands(expr, fit)
        return _combine(expr, sizes)

    def outline(self, expr: Expr) -> Expr:
        part, varargs = Var("part", kind="function"), _uses_varargs(expr)
        self.before.append(Local([part], [Function([], [Return([expr], self.origin)], varargs)], self.origin))
        return Call(Name(part), [Varargs()] if varargs else [])


def _is_too_large(size: Size) -> bool:
    return size.registers > EXPRESSION_REGISTERS or size.levels > EXPRESSION_LEVELS


def _uses_varargs(expr: Expr) -> bool:
    return type(expr) is Varargs or any(_uses_varargs(operand) for operand in expr.operands)
