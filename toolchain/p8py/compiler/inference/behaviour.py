"""What values do: a `Behaviour` for each kind of type. The classes are in `behaviours/`."""

from __future__ import annotations

import ast
import builtins
import collections
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from ..ir import build as b
from ..ir import nodes as ir
from ..ir.nodes import Expr
from ..refusal import Refusal
from ..types import model as t
from ..types.classes import Class
from .checker import Checker
from .references import Arguments, Bound, Iteration, Value

T = TypeVar("T", bound=t.Type, covariant=True)
Bounds = tuple[Expr | None, Expr | None, Expr | None]  # of a slice: its start, stop and step
Lineage = tuple[Class | str, ...]  # a builtin class goes by its name

BUILTIN_CLASSES: dict[str, type] = {"object": object}  # those that `isinstance` can name


class Behaviour(Generic[T]):
    """As it stands here, it is that of Python's `object`. To return None is to say that Python would raise.

    Rules come through `operations/`, which first deals with None and with values that nothing reaches.
    """

    python_class: type = object
    python_names = frozenset(dir(object))  # the attributes that Python may find on a value
    has_identity = True  # Python says when two of them are one object
    if_unchangeable = ""  # the hint for an assignment to an item

    def __init_subclass__(cls, kinds: str = "", like: Sequence[type] = ()) -> None:
        """`kinds` names the types that it is for, and `like` gives Python's own classes for them."""
        _BY_KIND.update(dict.fromkeys(kinds.split(), cls))
        if like:
            cls.python_names = frozenset(name for each in like for base in each.__mro__ for name in vars(base))
            cls.python_class = like[0]
            homes = vars(builtins) | vars(collections)
            BUILTIN_CLASSES.update((each.__name__, each) for each in like if homes.get(each.__name__) is each)

    def __init__(self, c: Checker, type_: T) -> None:
        self.c, self.type = c, type_

    def _python_defines(self, method: str) -> bool:
        return any(method in vars(base) for base in self.python_class.__mro__[:-1])

    def _refuse_if_pythons(self, name: str, *values: Expr) -> None:
        """So that a union does not drop the type for an operation that it only leaves out."""
        if self._python_defines(f"__{name}__"):
            raise b.unsupported(f"use `__{name}__` on", *values)

    # Truth, equality and order

    @property
    def is_true_as_in_lua(self) -> bool:
        """Whether every value but False is true."""
        return self.python_names.isdisjoint(["__bool__", "__len__"])

    def truth(self, value: Expr) -> Expr:
        if self.is_true_as_in_lua:
            return b.after([value], b.boolean(True))
        if size := self.length(value):
            return b.test("gt", size, b.integer(0))
        raise b.unsupported("test the truth of", value)

    @property
    def is_plain(self) -> bool:
        """Whether Lua's own == is Python's."""
        return not self._python_defines("__eq__")

    def equal(self, left: Expr, right: Expr) -> Expr:
        """For when either side is not plain. Neither is None or mixed, and the right has no `__eq__` to go first."""
        if right.type.kind == self.type.kind:
            raise b.unsupported("compare", left, right)
        return b.after([left, right], b.boolean(False))

    def comparable(self, left: Expr, right: Expr) -> tuple[Expr, Expr] | None:
        """Two plain values, which may also be None, as Lua's == must have them. None if the types are never equal."""
        other = t.present(right.type)
        return (left, right) if other.group == self.type.group or (other.is_text and self.type.is_text) else None

    def note_identity_test(self) -> None:
        """Something uses `is` on it."""
        if not self.has_identity:
            raise Refusal(f"`is` on `{self.type}` depends on how Python stores it", "use `==`")

    def is_equal_by_walking(self, other: Expr) -> bool:
        """Whether it equals the other just when their tables' entries do, and one helper for that is shorter."""
        return False

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        """`name` is "lt", "le", "gt" or "ge"."""
        self._refuse_if_pythons(name, left, right)
        return None

    # Operators, by their names in `arithmetic.OPERATORS`

    def unary(self, name: str, value: Expr) -> Expr | None:
        self._refuse_if_pythons(name, value)
        return None

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        """`node` is where the source spells the operation, if it does."""
        self._refuse_if_pythons(name, left, right)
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
        self._refuse_if_pythons("getitem", value)
        raise b.inapplicable("index", value)

    def set_item(self, value: Expr, index: Expr, item: Expr, is_present: bool) -> None:
        """`is_present` if the item has just been read, and is still there."""
        self._refuse_if_pythons("setitem", value)
        raise b.inapplicable("assign to an item of", value, hint=self.if_unchangeable)

    def delete_item(self, value: Expr, index: Expr) -> None:
        self._refuse_if_pythons("delitem", value)
        raise b.inapplicable("delete an item of", value)

    def get_slice(self, value: Expr, bounds: Bounds) -> Expr:
        raise b.inapplicable("slice", value, hint="slice a list, a tuple or a string; `list(...)` makes one")

    def set_slice(self, value: Expr, bounds: Bounds, source: Expr | None) -> None:
        """With no source, it deletes."""
        if source:
            raise b.inapplicable("assign to a slice of", value, hint=self.if_unchangeable)
        raise b.inapplicable("delete a slice of", value)

    # Attributes and calls

    def has_attribute(self, name: str) -> bool:
        """Whether Python may find it."""
        return name in self.python_names

    def entries(self, value: Expr, name: str) -> Expr | None:
        """The dict that holds this attribute, if one does."""
        return None

    def get_attribute(self, value: Expr, name: str) -> Value | None:
        """None leaves it to the library, which has methods under names such as "list.append"."""
        return None

    def set_attribute(self, value: Expr, name: str, new: Expr) -> None:
        raise b.inapplicable(f"assign `{name}` on", value, hint="it cannot be changed; make a new one")

    def call(self, value: Expr, args: Arguments) -> Value:
        hint = "a variable may be hiding a function of the same name; rename the variable"
        raise b.inapplicable("call", value, hint=hint if isinstance(value, (ir.Load, ir.Const)) else "remove the `()`")

    def call_method(self, method: Bound, args: Arguments) -> Value | None:
        """None leaves it to the library."""
        return None

    # Classes

    def lineages(self) -> list[Lineage]:
        """For each class that a value may have, all that `isinstance` would find it to be, its own class first."""
        return [(self.type.kind,)]

    def mark(self, value: Expr, rivals: list[t.Type]) -> Expr | None:
        """In a union, tests for what its values have and its rivals' lack, and sees that they are given it."""
        if not self.type.is_markable:
            return None
        self.c.program.marked_kinds.add(self.type.kind)
        own = b.op(t.OPAQUE, "class_of", ir.Convert(t.OPAQUE, value))
        return b.test("eq", own, b.op(t.OPAQUE, f"{self.type.kind}_marker"))

    # As a key that is not plain. `operations/keys.py` packs the parts.

    @property
    def is_hashable(self) -> bool:
        return self.python_class.__hash__ is not None

    def key_types(self) -> tuple[t.Type, ...]:
        hint = "a key can be a number, string, bool, enum member, frozen dataclass, or a tuple of those"
        raise Refusal(f"`{self.type}` cannot be a key", hint)

    def key_parts(self, value: Expr) -> list[Expr]:
        raise NotImplementedError

    def from_key_parts(self, parts: list[Expr]) -> Expr:
        raise NotImplementedError

    # Copies

    def can_change(self, enclosing: tuple[Class, ...] = ()) -> bool:
        """Whether a deep copy could be told from the value itself. `enclosing` are the classes that it is inside."""
        parts = (behaviour(self.c, part) for part in self.type.parts)
        return (
            isinstance(self.type, t.Mutable)
            or not self.is_hashable
            or any(part.can_change(enclosing) for part in parts)
        )

    def copy(self, value: Expr) -> Expr:
        if isinstance(self.type, t.Mutable | t.Iterator) or not self.is_hashable:
            raise b.unsupported("copy", value, hint="turn it into a list first")
        return value

    def deep_copy(self, value: Expr, copies: Expr) -> Expr:
        """The body of a helper. `copies` maps each table to its copy, so that what was shared stays shared."""
        raise b.unsupported("make a deep copy of", value, hint="give the class a method that builds the copy")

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
