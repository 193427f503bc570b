"""What every type has its own of: truth, equality, order, length, iteration and text. See `behaviours/`."""

from __future__ import annotations

import ast
from typing import Any, Generic, TypeVar

from ..ir import build as b
from ..ir.nodes import Expr
from ..types import model as t
from .checker import Checker
from .references import Iteration

T = TypeVar("T", bound=t.Type, covariant=True)


class Behaviour(Generic[T]):
    """As it stands here, it is that of Python's `object`. A method that returns None does not apply to the type."""

    python_types: tuple[type, ...] = (object,)  # the classes that Python may have for it
    is_iterable = False  # in Python
    has_identity = True  # Python says when two of them are one object

    def __init_subclass__(cls, kinds: str = "") -> None:
        """`kinds` names the types that it is for."""
        _BY_KIND.update(dict.fromkeys(kinds.split(), cls))

    def __init__(self, c: Checker, type_: T) -> None:
        self.c, self.type = c, type_

    def has_attribute(self, name: str) -> bool:
        """Whether Python may find it."""
        return any(name in vars(base) for each in self.python_types for base in each.__mro__)

    def is_true_as_in_lua(self) -> bool:
        """Whether every value but False is true."""
        return True

    def truth(self, value: Expr) -> Expr:
        return b.after([value], b.boolean(True))

    def is_plain(self) -> bool:
        """Whether Lua's own == is Python's."""
        return True

    def equal(self, left: Expr, right: Expr) -> Expr:
        """For when either side is not plain. Neither is None or mixed, and the right has no `__eq__` to go first."""
        return b.after([left, right], b.boolean(False))

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        """`name` is "lt", "le", "gt" or "ge"."""
        return None

    def length(self, value: Expr) -> Expr | None:
        return None

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration | None:
        """Unless the loop comes `now`, with nothing evaluated in between, the value is kept till then."""
        return None

    def contains(self, item: Expr, value: Expr) -> Expr | None:
        """None also where there is no better way than a loop."""
        return None

    def text(self, value: Expr) -> Expr:
        """As `str` shows it, except that a number may stay a number: Lua joins and prints those by itself."""
        raise b.unsupported("make text of", value, hint="print `list(...)` of it")

    def repr(self, value: Expr) -> Expr:
        return self.text(value)

    def placeholder(self) -> str:
        """The text, among other types, of one that Python shows by its address. It is seldom really printed."""
        return ""


_BY_KIND: dict[str, type[Behaviour[Any]]] = {t.OPAQUE.kind: Behaviour}


def behaviour(c: Checker, type_: t.Type) -> Behaviour[t.Type]:
    return _BY_KIND[type_.kind](c, type_)
