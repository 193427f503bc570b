"""Visiting, rewriting and copying the Lua tree.

These run many times in a build, so they test `type(node) is`, commonest first, and fill lists instead of yielding.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias, cast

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
    Label,
    Local,
    Mark,
    Member,
    Name,
    Number,
    Perform,
    Repeat,
    Return,
    Single,
    Statement,
    Stmt,
    String,
    Table,
    Target,
    Unary,
    Update,
    Var,
    Varargs,
    While,
)

Node: TypeAlias = Expr | Stmt
Rewrite: TypeAlias = Callable[[Expr], Expr]

_LEAVES = frozenset({Name, Number, String, Constant, Builtin, Varargs})


def targets_of(stmt: Stmt) -> list[Target]:
    if type(stmt) is Assign:
        return stmt.targets
    return [stmt.target] if type(stmt) is Update else []


def bound_by(stmt: Stmt) -> list[Var]:
    if type(stmt) is Local or type(stmt) is ForIn:
        return stmt.vars
    return [stmt.var] if type(stmt) is ForRange else []


def statements(block: Block) -> list[Stmt]:
    """Every statement at any depth, in source order, without entering functions."""
    found: list[Stmt] = []
    for stmt in block:
        found.append(stmt)
        for inner in stmt.blocks:
            found += statements(inner)
    return found


def walk(code: Block | Node, leaves: bool = True) -> list[Node]:
    """Every statement and expression, functions included. A node comes before those inside it.

    The `leaves` are the names and constants: over half of all nodes.
    """
    found: list[Node] = []
    if isinstance(code, list):
        _add_block(code, found, leaves)
    elif isinstance(code, Statement):
        _add_block([code], found, leaves)
    else:
        _add_each((code,), found, leaves)
    return found


def _add_block(block: Block, found: list[Node], leaves: bool) -> None:
    for stmt in block:
        found.append(stmt)
        _add_each(stmt.expressions, found, leaves)
        for inner in stmt.blocks:
            _add_block(inner, found, leaves)


def _add_each(exprs: Iterable[Expr], found: list[Node], leaves: bool) -> None:
    for expr in exprs:
        if type(expr) in _LEAVES:
            if leaves:
                found.append(expr)
            continue
        found.append(expr)
        if type(expr) is Binary:
            _add_each((expr.left, expr.right), found, leaves)
        elif type(expr) is Member:
            _add_each((expr.table,), found, leaves)
        elif type(expr) is Function:
            _add_block(expr.body, found, leaves)
        else:
            _add_each(expr.operands, found, leaves)


def map_operands(expr: Expr, change: Rewrite) -> None:
    """Replace each of `expr.operands` in place, in order."""
    if type(expr) in _LEAVES:
        return
    if type(expr) is Binary:
        expr.left = change(expr.left)
        expr.right = change(expr.right)
    elif type(expr) is Member:
        expr.table = change(expr.table)
    elif type(expr) is Call:
        expr.function = change(expr.function)
        expr.args = [change(arg) for arg in expr.args]
    elif type(expr) is Index:
        expr.table = change(expr.table)
        expr.key = change(expr.key)
    elif type(expr) is Unary:
        expr.operand = change(expr.operand)
    elif type(expr) is Single:
        expr.value = change(expr.value)
    elif type(expr) is Table:
        expr.items = [change(item) for item in expr.items]
        expr.pairs = [(change(key), change(value)) for key, value in expr.pairs]
        expr.fields = [(field, change(value)) for field, value in expr.fields]


def map_expressions(stmt: Stmt, change: Rewrite) -> None:
    """Replace each of `stmt.expressions` in place. A target must stay a target, and a performed call a call."""
    if type(stmt) is Assign:
        stmt.targets = [cast("Target", change(target)) for target in stmt.targets]
        stmt.values = [change(value) for value in stmt.values]
    elif type(stmt) is Perform:
        stmt.call = cast("Call", change(stmt.call))
    elif type(stmt) is If or type(stmt) is While:
        stmt.test = change(stmt.test)
    elif type(stmt) is Local or type(stmt) is Return or type(stmt) is ForIn:
        stmt.values = [change(value) for value in stmt.values]
    elif type(stmt) is Update:
        stmt.target = cast("Target", change(stmt.target))
        stmt.value = change(stmt.value)
    elif type(stmt) is ForRange:
        stmt.start = change(stmt.start)
        stmt.stop = change(stmt.stop)
        stmt.step = stmt.step and change(stmt.step)
    elif type(stmt) is Repeat:
        stmt.until = change(stmt.until)


def rewrite(block: Block, change: Rewrite) -> None:
    """Replace every expression in place, innermost first, targets and functions included."""
    visit = _bottom_up(change)
    for stmt in statements(block):
        map_expressions(stmt, visit)


def rewrite_expr(expr: Expr, change: Rewrite) -> Expr:
    return _bottom_up(change)(expr)


def _bottom_up(change: Rewrite) -> Rewrite:
    def visit(expr: Expr) -> Expr:
        if type(expr) is Function:
            for stmt in statements(expr.body):
                map_expressions(stmt, visit)
        elif type(expr) not in _LEAVES:
            map_operands(expr, visit)
        return change(expr)

    return visit


def copy_expr(expr: Expr, replace: Mapping[Var, Expr] | None = None) -> Expr:
    """A copy with new locals and labels. Each use of a variable in `replace` becomes a copy of its expression."""
    return _Copier(replace or {}).expr(expr)


class _Copier:
    def __init__(self, replace: Mapping[Var, Expr]) -> None:
        self.replace = replace
        self.fresh: dict[Var, Var] = {}
        self.labels: dict[Label, Label] = {}

    def bind(self, var: Var) -> Var:
        self.fresh[var] = Var(var.name, kind=var.kind)
        return self.fresh[var]

    def each(self, exprs: list[Expr]) -> list[Expr]:
        return [self.expr(expr) for expr in exprs]

    def expr(self, expr: Expr) -> Expr:
        if type(expr) is Name:
            if expr.var in self.replace:
                return copy_expr(self.replace[expr.var])
            return Name(self.fresh.get(expr.var, expr.var))
        if type(expr) is Number:
            return Number(expr.raw)
        if type(expr) is Binary:
            return Binary(expr.op, self.expr(expr.left), self.expr(expr.right), origin=expr.origin)
        if type(expr) is Member:
            return Member(self.expr(expr.table), expr.field, origin=expr.origin)
        if type(expr) is Call:
            return Call(self.expr(expr.function), self.each(expr.args), expr.kind, expr.spread, origin=expr.origin)
        if type(expr) is Builtin:
            return Builtin(expr.name)
        if type(expr) is Index:
            return Index(self.expr(expr.table), self.expr(expr.key), expr.group, expr.kind, origin=expr.origin)
        if type(expr) is String:
            return String(expr.text)
        if type(expr) is Constant:
            return Constant(expr.value)
        if type(expr) is Unary:
            return Unary(expr.op, self.expr(expr.operand), expr.item_kind, origin=expr.origin)
        if type(expr) is Single:
            return Single(self.expr(expr.value))
        if type(expr) is Table:
            table = Table(expr.items, expr.pairs, expr.fields, expr.record, expr.group, origin=expr.origin)
            map_operands(table, self.expr)
            return table
        if type(expr) is Function:
            params = [self.bind(param) for param in expr.params]
            return Function(params, self.block(expr.body), expr.varargs, origin=expr.origin)
        return Varargs()

    def block(self, block: Block) -> Block:
        for stmt in block:
            if type(stmt) is Mark:
                self.labels[stmt.label] = Label(stmt.label.name)
        return [self.stmt(stmt) for stmt in block]

    def stmt(self, stmt: Stmt) -> Stmt:
        origin = stmt.origin
        if type(stmt) is Assign:
            return Assign([cast("Target", self.expr(t)) for t in stmt.targets], self.each(stmt.values), origin)
        if type(stmt) is Local:
            values = self.each(stmt.values)
            return Local([self.bind(var) for var in stmt.vars], values, origin)
        if type(stmt) is Perform:
            return Perform(cast("Call", self.expr(stmt.call)), origin)
        if type(stmt) is If:
            return If(self.expr(stmt.test), self.block(stmt.body), self.block(stmt.orelse), origin)
        if type(stmt) is Return:
            return Return(self.each(stmt.values), origin)
        if type(stmt) is Update:
            return Update(cast("Target", self.expr(stmt.target)), stmt.op, self.expr(stmt.value), origin)
        if type(stmt) is ForIn:
            values = self.each(stmt.values)
            return ForIn([self.bind(var) for var in stmt.vars], values, self.block(stmt.body), origin)
        if type(stmt) is ForRange:
            start, stop, step = self.expr(stmt.start), self.expr(stmt.stop), stmt.step and self.expr(stmt.step)
            return ForRange(self.bind(stmt.var), start, stop, step, self.block(stmt.body), origin)
        if type(stmt) is While:
            return While(self.expr(stmt.test), self.block(stmt.body), origin)
        if type(stmt) is Repeat:
            return Repeat(self.block(stmt.body), self.expr(stmt.until), origin)
        if type(stmt) is Do:
            return Do(self.block(stmt.body), origin)
        if type(stmt) is Goto:
            return Goto(self.labels.get(stmt.label, stmt.label), origin)
        if type(stmt) is Mark:
            return Mark(self.labels[stmt.label], origin)
        return Break(origin)
