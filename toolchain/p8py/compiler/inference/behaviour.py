"""What values do: a `Behaviour` for each kind of type. The classes are in `behaviours/`."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from ..ir import build as b
from ..ir.nodes import Expr
from ..types import model as t
from ..types.cells import Cell
from .checker import Checker
from .references import Iteration

T = TypeVar("T", bound=t.Type, covariant=True)
Bounds = tuple[Expr | None, Expr | None, Expr | None]  # of a slice: its start, stop and step


class Behaviour(Generic[T]):
    """As it stands here, it is that of Python's `object`. A method that returns None does not apply to the type.

    Rules come through `operations/`, which first deals with None and with values that nothing reaches.
    """

    python_names = frozenset(dir(object))  # the attributes that Python may find on a value
    has_identity = True  # Python says when two of them are one object
    if_unchangeable = ""  # the hint for an assignment to an item

    def __init_subclass__(cls, kinds: str = "", like: Sequence[type] = ()) -> None:
        """`kinds` names the types that it is for, and `like` gives Python's own classes for them."""
        _BY_KIND.update(dict.fromkeys(kinds.split(), cls))
        if like:
            cls.python_names = frozenset(name for each in like for base in each.__mro__ for name in vars(base))

    def __init__(self, c: Checker, type_: T) -> None:
        self.c, self.type = c, type_

    # Truth, equality and order

    @property
    def is_true_as_in_lua(self) -> bool:
        """Whether every value but False is true."""
        return self.python_names.isdisjoint(["__bool__", "__len__"])

    def truth(self, value: Expr) -> Expr:
        size = None if self.is_true_as_in_lua else self.length(value)
        return b.test("gt", size, b.integer(0)) if size else b.after([value], b.boolean(True))

    @property
    def is_plain(self) -> bool:
        """Whether Lua's own == is Python's."""
        return True

    def equal(self, left: Expr, right: Expr) -> Expr:
        """For when either side is not plain. Neither is None or mixed, and the right has no `__eq__` to go first."""
        return b.after([left, right], b.boolean(False))

    def is_equal_by_walking(self, other: Expr) -> bool:
        """Whether it equals the other just when their tables' entries do, and one helper for that is shorter."""
        return False

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        """`name` is "lt", "le", "gt" or "ge"."""
        return None

    # Operators, by their names in `arithmetic.OPERATORS`

    def unary(self, name: str, value: Expr) -> Expr | None:
        return None

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        """`node` is where the source spells the operation, if it does."""
        return None

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        """The type is the right operand's. It is asked first."""
        return None

    def in_place(self, name: str, old: Expr, operand: Expr) -> Expr | None:
        """None also where `binary` will do."""
        return None

    # Iteration

    @property
    def is_iterable(self) -> bool:
        return "__iter__" in self.python_names

    def length(self, value: Expr) -> Expr | None:
        return None

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration | None:
        """Unless the loop comes `now`, with nothing evaluated in between, the value is kept till then."""
        return None

    def contains(self, item: Expr, value: Expr) -> Expr | None:
        """None also where there is no better way than a loop."""
        return None

    # Items and slices

    def get_item(self, value: Expr, index: Expr) -> Expr:
        raise b.inapplicable("index", value)

    def set_item(self, value: Expr, index: Expr, item: Expr, is_present: bool) -> None:
        """`is_present` if the item has just been read."""
        raise b.inapplicable("assign to an item of", value, hint=self.if_unchangeable)

    def delete_item(self, value: Expr, index: Expr) -> None:
        raise b.inapplicable("delete an item of", value)

    def item_cell(self, index: Expr) -> Cell | None:
        """Where the item's type is kept, if Lua's own `+=` can update it."""
        return None

    def get_slice(self, value: Expr, bounds: Bounds) -> Expr:
        raise b.inapplicable("slice", value, hint="slice a list, a tuple or a string; `list(...)` makes one")

    def set_slice(self, value: Expr, bounds: Bounds, source: Expr) -> None:
        raise b.inapplicable("assign to a slice of", value, hint=self.if_unchangeable)

    def delete_slice(self, value: Expr, bounds: Bounds) -> None:
        raise b.inapplicable("delete a slice of", value)

    # Attributes

    def has_attribute(self, name: str) -> bool:
        """Whether Python may find it."""
        return name in self.python_names

    # Text

    def text(self, value: Expr) -> Expr:
        """As `str` shows it, except that a number may stay a number: Lua joins and prints those by itself."""
        raise b.unsupported("make text of", value, hint="print `list(...)` of it")

    def repr(self, value: Expr) -> Expr:
        return self.text(value)

    @property
    def placeholder(self) -> str:
        """The text, among other types, of one that Python shows by its address. It is seldom really printed."""
        return ""


_BY_KIND: dict[str, type[Behaviour[Any]]] = {t.OPAQUE.kind: Behaviour}


def behaviour(c: Checker, type_: t.Type) -> Behaviour[t.Type]:
    return _BY_KIND[type_.kind](c, type_)
