"""Generators and other iterators."""

from __future__ import annotations

import ast
from types import GeneratorType

from ...ir import build as b
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import Class
from ..behaviour import Behaviour, Lineage
from ..operations import loops, sequences, stopping
from ..references import Iteration


class Iterator(Behaviour[t.Type], kinds="iterator", like=[GeneratorType]):
    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        c = self.c
        value, item = value if now else c.temp(value, "items"), c.temporary("item", sequences.item_type(c, self.type))
        return Iteration(
            lambda body, _: loops.loop(c, "iterator", [item], [value], lambda: body(b.unboxed(c.load(item)), None))
        )

    def lineages(self) -> list[Lineage]:
        is_generator = all(stopping.FROM_DEF in cell.root.traits for cell in getattr(self.type, "yielders", ()))
        return [("generator", "iterator")] + [("iterator",)] * (not is_generator)

    def can_change(self, enclosing: tuple[Class, ...] = ()) -> bool:
        return self.type is not t.NEVER


class Nothing(Iterator, kinds="nothing"):
    """No value gets here, so anything goes. A loop's body is still checked, for what it assigns."""

    is_true_as_in_lua = False

    def truth(self, value: Expr) -> Expr:
        return value

    length = text = truth
