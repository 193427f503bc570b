"""Whether two pieces of code are the same, and what stays known when one stands for both."""

from collections.abc import Hashable

from p8py.compiler.lua.tree import (
    Assign,
    Binary,
    Block,
    Break,
    Builtin,
    Call,
    Constant,
    Expr,
    Function,
    Goto,
    If,
    Index,
    Member,
    Name,
    Number,
    Perform,
    Return,
    Stmt,
    String,
    Table,
    Unary,
    Update,
)
from p8py.compiler.lua.walk import Node, walk

from .values import (
    either_kind,
)


def same(a: Expr, b: Expr) -> bool:
    """Whether two expressions are the same code. Two functions never are."""
    if type(a) is Name:
        return type(b) is Name and a.var is b.var
    return same_step(a, b) and all(map(same, a.operands, b.operands))


def same_step(a: Expr, b: Expr) -> bool:
    """Whether two expressions can differ only in their operands."""
    return type(a) is type(b) and type(a) is not Function and step_of(a) == step_of(b)


def step_of(expr: Expr) -> Hashable:
    """All that tells an expression from another of its type, its operands aside."""
    if type(expr) is Name:
        return expr.var
    if type(expr) is Number:
        return expr.raw
    if type(expr) is Member:
        return expr.field
    if type(expr) is Binary or type(expr) is Unary:
        return expr.op
    if type(expr) is Call:
        return len(expr.args), expr.spread
    if type(expr) is Builtin:
        return expr.name
    if type(expr) is String:
        return expr.text
    if type(expr) is Constant:
        return expr.value
    if type(expr) is Table:
        return len(expr.items), len(expr.pairs), expr.record, *(field for field, _ in expr.fields)
    return None


def code_of(expr: Expr) -> tuple[object, ...]:
    """A key that is equal for expressions that are the same. They must hold no function."""
    return type(expr), step_of(expr), *map(code_of, expr.operands)


def blend(kept: Node, dropped: Node) -> None:
    """One node now stands for two of the same code: keep only what was known of both."""
    if type(kept) is Index and type(dropped) is Index:
        kept.kind = either_kind(kept.kind, dropped.kind)
        kept.group = kept.group if kept.group == dropped.group else None
    elif type(kept) is Call and type(dropped) is Call:
        kept.kind = either_kind(kept.kind, dropped.kind)
    elif type(kept) is Unary and type(dropped) is Unary:
        kept.item_kind = either_kind(kept.item_kind, dropped.item_kind)
    elif type(kept) is Table and type(dropped) is Table and kept.group != dropped.group:
        kept.group = None
    elif type(kept) is Name and type(dropped) is Name:
        kept.var.kind = either_kind(kept.var.kind, dropped.var.kind)


def blend_all(kept: Block | Node, dropped: Block | Node) -> None:
    for a, b in zip(walk(kept), walk(dropped)):
        blend(a, b)


def same_action(a: Stmt, b: Stmt) -> bool:
    """Whether two statements without blocks or bindings can differ only in their expressions."""
    if type(a) is Assign and type(b) is Assign:
        return len(a.targets) == len(b.targets) and len(a.values) == len(b.values)
    if type(a) is Update and type(b) is Update:
        return a.op == b.op
    if type(a) is Return and type(b) is Return:
        return len(a.values) == len(b.values)
    if type(a) is Goto and type(b) is Goto:
        return a.label is b.label
    return type(a) is type(b) and type(a) in (Perform, Break)


def same_block(a: Block, b: Block) -> bool:
    return len(a) == len(b) and all(map(same_statement, a, b))


def same_statement(a: Stmt, b: Stmt) -> bool:
    if type(a) is If and type(b) is If:
        return same(a.test, b.test) and same_block(a.body, b.body) and same_block(a.orelse, b.orelse)
    return same_action(a, b) and all(map(same, a.expressions, b.expressions))
