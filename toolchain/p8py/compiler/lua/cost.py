"""What a piece of the tree costs in tokens, as the compact printer spells it."""

from collections.abc import Callable
from typing import Any

from . import forms
from .tree import (
    Assign,
    Binary,
    Block,
    Break,
    Builtin,
    Call,
    Constant,
    Do,
    Expr,
    ForIn,
    ForRange,
    Function,
    Goto,
    If,
    Index,
    Local,
    Mark,
    Member,
    Name,
    Number,
    Perform,
    Repeat,
    Return,
    Single,
    Stmt,
    String,
    Table,
    Unary,
    Update,
    Varargs,
    While,
)


def cost(node: Expr | Stmt | Block) -> int:
    """An expression is priced standing alone: without the parentheses that its place may call for."""
    return _COSTS[type(node)](node)


def _block(block: Block) -> int:
    total = 0
    for stmt in block:
        total += _COSTS[type(stmt)](stmt)
        if type(stmt) is Return and stmt is not block[-1]:
            total += 1  # do return end
    return total


def _list(exprs: list[Expr], is_open: bool = True) -> int:
    total = 0
    for expr in exprs:
        total += _COSTS[type(expr)](expr)
    return total + 1 if is_open and exprs and forms.is_truncated(exprs[-1]) else total


def _prefix(expr: Expr) -> int:
    return 1 if type(expr) is Name else cost(expr) + (not forms.is_prefix(expr))


def _key(key: Expr) -> int:
    return 1 if forms.key_name(key) else 1 + cost(key)


def _call(call: Call) -> int:
    args = call.args[1:] if forms.method_of(call) else call.args
    return _prefix(call.function) + _list(args) + (not forms.is_lone_literal(args))


def _unary(expr: Unary) -> int:
    first = forms.bare(expr.operand)
    if type(first) is Binary and first.op == "^":
        first = forms.bare(first.left)
    is_sign = expr.op in "-~" and type(first) is Number and first.raw >= 0
    return (not is_sign) + cost(expr.operand) + forms.wraps_operand(expr)


def _binary(expr: Binary) -> int:
    left, right = expr.left, expr.right
    total = 2 if type(left) is Name else 1 + _COSTS[type(left)](left) + forms.wraps_left(expr)
    if type(right) is Name or type(right) is Number:
        return total + 1
    return total + _COSTS[type(right)](right) + forms.wraps_right(expr)


def _table(table: Table) -> int:
    total = 1 + _list(table.items, not table.pairs and not table.fields)
    for key, value in table.pairs:
        total += _key(key) + 1 + cost(value)
    for _, value in table.fields:
        total += 2 + cost(value)
    return total


def _function(function: Function) -> int:
    return 2 + len(function.params) + function.varargs + _block(function.body)


def _local(stmt: Local) -> int:
    if function := forms.defined_function(stmt):
        return 1 + _function(function)
    values, is_open = forms.given_values(stmt)
    return len(stmt.vars) + bool(values) + _list(values, is_open)


def _assign(stmt: Assign) -> int:
    target = stmt.targets[0]
    if function := forms.defined_function(stmt):
        takes_self = any(param.name == "self" and not param.is_environment for param in function.params[:1])
        is_method = takes_self and type(target) is Member and not forms.is_bare_field(target)
        return cost(target) + _function(function) - is_method
    if update := forms.as_update(stmt):
        return cost(target) + 1 + cost(update.right)
    return _list([*stmt.targets]) + 1 + _list(*forms.given_values(stmt))


def _if(stmt: If) -> int:
    total = 2 + cost(stmt.test) + _block(stmt.body)
    if stmt.orelse:
        total += _block(stmt.orelse) + (forms.else_if(stmt) is None)
    return total


def _for_range(stmt: ForRange) -> int:
    step = forms.given_step(stmt)
    return 4 + cost(stmt.start) + cost(stmt.stop) + (cost(step) if step else 0) + _block(stmt.body)


_COSTS: dict[type, Callable[[Any], int]] = {
    list: _block,
    **dict.fromkeys((Constant, Number, String, Name, Builtin, Varargs, Break, Mark), lambda _: 1),
    Member: lambda expr: 1 if forms.is_bare_field(expr) else _prefix(expr.table) + 1,
    Index: lambda expr: _prefix(expr.table) + _key(expr.key),
    Call: _call,
    Single: lambda expr: cost(expr.value),
    Unary: _unary,
    Binary: _binary,
    Table: _table,
    Function: _function,
    Local: _local,
    Assign: _assign,
    Update: lambda stmt: cost(stmt.target) + 1 + cost(stmt.value),
    Perform: lambda stmt: 1 + _list(stmt.call.args) if forms.is_print(stmt.call) else _call(stmt.call),
    If: _if,
    While: lambda stmt: 2 + cost(stmt.test) + _block(stmt.body),
    Repeat: lambda stmt: 2 + _block(stmt.body) + cost(stmt.until),
    ForRange: _for_range,
    ForIn: lambda stmt: 3 + len(stmt.vars) + _list(stmt.values) + _block(stmt.body),
    Do: lambda stmt: 1 + _block(stmt.body),
    Return: lambda stmt: 1 + _list(stmt.values),
    Goto: lambda _: 2,
}
