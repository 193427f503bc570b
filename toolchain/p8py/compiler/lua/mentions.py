"""The calls, strings and builtins in some code, and the values of its variables that are assigned once.

It is for the tree as it is before the optimiser packs arguments into strings.
"""

import operator
from collections import Counter
from collections.abc import Iterable

from .tree import (
    ONE,
    Assign,
    Binary,
    Block,
    Builtin,
    Call,
    Expr,
    Function,
    Local,
    Name,
    Number,
    Origin,
    String,
    Update,
    Var,
)

_FOLDS = {"+": operator.add, "-": operator.sub, "|": operator.or_}


class Mentions:
    def __init__(self, block: Block) -> None:
        self.mentions: list[tuple[Call | String | Builtin, Origin]] = []
        self._values: dict[Var, Expr] = {}
        self._stores: Counter[Var] = Counter()
        self._block(block)

    def _block(self, block: Block) -> None:
        for stmt in block:
            if type(stmt) is Local:
                self._note(stmt.vars, stmt.values)
            elif type(stmt) is Assign:
                self._note([target.var if type(target) is Name else None for target in stmt.targets], stmt.values)
            elif type(stmt) is Update and type(stmt.target) is Name:
                self._stores[stmt.target.var] += 2
            self._each(stmt.expressions, stmt.origin)
            for inner in stmt.blocks:
                self._block(inner)

    def _each(self, exprs: Iterable[Expr], origin: Origin) -> None:
        for expr in exprs:
            if type(expr) is Call or type(expr) is String or type(expr) is Builtin:
                self.mentions.append((expr, origin))
            if type(expr) is Function:
                self._block(expr.body)
            elif operands := expr.operands:
                self._each(operands, origin)

    def _note(self, variables: list[Var] | list[Var | None], values: list[Expr]) -> None:
        for var, value in zip(variables, values):
            if var:
                self._stores[var] += 1
                self._values[var] = value

    def resolve(self, expr: Expr, depth: int = 8) -> Expr:
        if depth and type(expr) is Name and self._stores.get(expr.var) == 1:
            return self.resolve(self._values[expr.var], depth - 1)
        if depth and type(expr) is Binary and expr.op in _FOLDS:
            left, right = self.resolve(expr.left, depth - 1), self.resolve(expr.right, depth - 1)
            if type(left) is Number and type(right) is Number:
                return Number(_FOLDS[expr.op](left.raw, right.raw))
        return expr

    def raw(self, expr: Expr) -> int | None:
        found = self.resolve(expr)
        return found.raw if type(found) is Number else None

    def whole(self, expr: Expr) -> int | None:
        raw = self.raw(expr)
        return None if raw is None else raw // ONE & 0xFFFF
