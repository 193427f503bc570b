"""Generators and other iterators."""

from __future__ import annotations

import ast
from types import GeneratorType

from ...ir import build as b
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import Class
from ..behaviour import Behaviour
from ..operations import loops, sequences
from ..references import Iteration


class Iterator(Behaviour[t.Type], kinds="iterator", like=[GeneratorType]):
    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        c = self.c
        value, item = value if now else c.temp(value, "items"), c.temporary("item", sequences.item_type(c, self.type))
        return Iteration(
            lambda body, _: loops.loop(c, "iterator", [item], [value], lambda: body(b.unboxed(c.load(item)), None))
        )

    def can_change(self, enclosing: tuple[Class, ...] = ()) -> bool:
        return self.type is not t.NEVER


class Nothing(Iterator, kinds="nothing"):
    """No value gets here, so anything goes. A loop's body is still checked, for what it assigns."""

    is_true_as_in_lua = False

    def truth(self, value: Expr) -> Expr:
        return value

    length = text = truth
