"""Keeping the tree's left-to-right order where Lua reads a variable late.

In `n+bump()`, `t[bump()]` and `t.x=bump()`, Lua uses a local straight from its register, after the call. If the call
can assign it, the read becomes `(n or n)`, which Lua has to copy first.
"""

from collections.abc import Sequence

from p8py.hardware.console_functions import Effect, console_function

from . import forms
from .tree import (
    Assign,
    Binary,
    Block,
    Builtin,
    Call,
    Constant,
    Expr,
    Function,
    Index,
    Name,
    Number,
    Single,
    String,
    Table,
    Target,
    Unary,
    Update,
    Var,
)
from .walk import bound_by, statements, targets_of, walk


def fix_late_reads(block: Block) -> None:
    survey = _Survey()
    survey.function(Function([], block))
    for function, captured in survey.captures.items():
        # While a closure waits in a coroutine, even the variable's own function can assign it.
        tables = captured & survey.assigned
        registers = survey.locals[function] & survey.assigned_by_closure
        if tables or registers:
            _Copies(registers, registers | tables).block(function.body)


class _Survey:
    def __init__(self) -> None:
        self.locals: dict[Function, set[Var]] = {}
        self.captures: dict[Function, set[Var]] = {}
        self.assigned: set[Var] = set()
        self.assigned_by_closure: set[Var] = set()

    def function(self, function: Function) -> None:
        own, used, assigned = set(function.params), set[Var](), set[Var]()
        for stmt in statements(function.body):
            own.update(bound_by(stmt))
            assigned.update(target.var for target in targets_of(stmt) if type(target) is Name)
            for expr in stmt.expressions:
                self.expr(expr, used)
        self.locals[function], self.captures[function] = own, used - own
        assigned = {var for var in assigned if not var.is_steady}
        self.assigned |= assigned
        self.assigned_by_closure |= assigned - own

    def expr(self, expr: Expr, used: set[Var]) -> None:
        if type(expr) is Name:
            if not expr.var.is_global:
                used.add(expr.var)
        elif type(expr) is Function:
            self.function(expr)
        else:
            for operand in expr.operands:
                self.expr(operand, used)


class _Copies:
    """Rewrites one function. Each method that visits an expression says whether evaluating it may run other code."""

    def __init__(self, registers: set[Var], tables: set[Var]) -> None:
        self.registers = registers  # read late as operands and keys
        self.tables = tables  # read late when indexed

    def block(self, block: Block) -> None:
        for index, stmt in enumerate(block):
            if type(stmt) is Assign:
                self.targets(stmt.targets, self.each(stmt.values))
            elif type(stmt) is Update:
                runs, target = self.expr(stmt.value), stmt.target
                self.targets([target], runs)
                if runs and type(target) is Name and target.var in self.registers and stmt.op != "..":
                    value = Binary(stmt.op, _copied(Name(target.var), self.registers), stmt.value)
                    block[index] = Assign([target], [value], stmt.origin)
            else:
                self.each(stmt.expressions)
                for inner in stmt.blocks:
                    self.block(inner)

    def targets(self, targets: list[Target], runs: bool) -> None:
        for target in reversed(targets):
            if type(target) is Name:
                continue
            if type(target) is Index:
                key_runs = self.expr(target.key)
                if runs:
                    target.key = _copied(target.key, self.registers)
                runs |= key_runs
            table_runs = self.expr(target.table)
            if runs:
                target.table = _copied(target.table, self.tables)
            runs |= table_runs

    def each(self, exprs: Sequence[Expr]) -> bool:
        return any([self.expr(expr) for expr in exprs])  # noqa: C419 (every one is visited)

    def expr(self, expr: Expr) -> bool:
        if type(expr) is Binary:
            left, right = self.expr(expr.left), self.expr(expr.right)
            if right and expr.op not in ("and", "or", ".."):
                expr.left = _copied(expr.left, self.registers)
            return left or right
        if type(expr) is Index:
            table, key = self.expr(expr.table), self.expr(expr.key)
            if key:
                expr.table = _copied(expr.table, self.tables)
            return table or key
        if type(expr) is Table:
            runs = self.each([*expr.items, *(value for _, value in expr.fields)])
            for index, (key_expr, value) in enumerate(expr.pairs):
                runs |= self.expr(key_expr)
                if self.expr(value):
                    expr.pairs[index], runs = (_copied(key_expr, self.registers), value), True
            return runs
        is_reentrant = type(expr) is Call and (
            type(expr.function) is not Builtin or Effect.ANYTHING in console_function(expr.function.name).effects
        )
        return self.each(expr.operands) or is_reentrant


def _copied(expr: Expr, late: set[Var]) -> Expr:
    expr = forms.bare(expr)
    if type(expr) is Name and expr.var in late:
        return Binary("or", expr, Name(expr.var))
    if type(expr) is Binary and expr.op in ("and", "or") and _is_literal(expr.left):
        expr.right = _copied(expr.right, late)  # Lua folds `true and n` to `n`
    return expr


def _is_literal(expr: Expr) -> bool:
    return all(type(node) in (Constant, Number, String, Unary, Binary, Single) for node in walk(expr))
