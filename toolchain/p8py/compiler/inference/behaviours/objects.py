"""The game's own objects, enum members, classes as values, and functions."""

from __future__ import annotations

import ast
from collections import namedtuple
from enum import Enum, IntEnum
from types import FunctionType

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class
from ..behaviour import Behaviour
from ..operations import comparisons, enums, hierarchy, iterables, methods, operands, reprs
from ..proofs import interned_records
from ..references import Arguments, Iteration
from .scalars import Number
from .sequences import Tuple


class Instance(Behaviour[t.Type], kinds="class"):
    """Its special methods decide."""

    def defines(self, *names: str) -> bool:
        return any(hierarchy.defines(self.c, self.type, name) for name in names)

    @property
    def cls(self) -> Class:
        assert isinstance(self.type, t.Object)
        return self.type.cls

    @property
    def is_iterable(self) -> bool:  # type: ignore[override]
        return self.defines("__iter__", "__getitem__")

    def has_attribute(self, name: str) -> bool:
        self.c.watch(self.cls.family)
        return any(cls.has_attribute(name) for cls in self.cls.subclasses()) or super().has_attribute(name)

    def is_true_as_in_lua(self) -> bool:
        return not self.defines("__bool__", "__len__")

    def truth(self, value: Expr) -> Expr:
        return super().truth(value) if self.is_true_as_in_lua() else methods.truth(self.c, value)

    def is_plain(self) -> bool:
        return not self.defines("__eq__") or interned_records.is_interned(self.c, self.type)

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        if not self.defines(f"__{name}__"):
            return None
        reflected = methods.reflection(self.c, left, right, f"__{comparisons.MIRRORED[name]}__")
        return methods.comparison(self.c, left, f"__{name}__", right, reflected)

    def length(self, value: Expr) -> Expr | None:
        return methods.length(self.c, value) if self.defines("__len__") else None

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration | None:
        if not self.defines("__iter__"):
            if not self.defines("__getitem__"):
                return None
            methods.require_quiet_length(self.c, self.type)
            return self.c.iterate(self.c.invoke(self.c.written("_indexed"), Arguments([value])), now, node)
        for cls in hierarchy.possible_classes(self.c, self.type):
            if cls.lookup("__getitem__") and not cls.lookup("__iter__"):
                raise Refusal("only some of these classes have `__iter__`", f"define it on `{cls.name}` too")
        c, steps = self.c, methods.special(self.c, value, "__iter__")
        if hierarchy.defines(c, t.present(steps.type), "__next__"):
            return c.iterate(c.invoke(c.written("_stepped"), Arguments([steps])), now, node)
        return c.iterate(steps, now, node)

    def contains(self, item: Expr, value: Expr) -> Expr | None:
        if not self.defines("__contains__"):
            return None
        otherwise = comparisons.search if self.is_iterable else None
        return methods.comparison(self.c, value, "__contains__", self.c.temp_if_volatile(item), otherwise)

    def text(self, value: Expr) -> Expr:
        return methods.text(self.c, value)

    def repr(self, value: Expr) -> Expr:
        return methods.text(self.c, value, ("__repr__",))

    def placeholder(self) -> str:
        return "<object>" * (self.cls.kind == "class" and not self.defines("__str__", "__repr__"))


class NamedTuple(Tuple, Instance, kinds="NamedTuple"):
    """A tuple, but for its text."""

    python_types, has_identity = (namedtuple("Example", ""),), True
    text, repr = Instance.text, Instance.repr


class EnumMember(Instance, kinds="Enum"):
    python_types: tuple[type, ...] = (Enum,)

    def text(self, value: Expr) -> Expr:
        return super().text(value) if self.defines("__str__") else enums.as_text(self.c, value, self.cls)

    def repr(self, value: Expr) -> Expr:
        if self.defines("__repr__"):
            return methods.text(self.c, value, ("__repr__",))
        value = self.c.temp_if_volatile(value)
        name, inner = enums.as_text(self.c, value, self.cls), enums.attribute(self.c, value, self.cls, "value")
        if inner is None:
            raise b.unsupported("show", value, hint="print its `name`")
        return b.concatenate([b.string("<"), name, b.string(": "), reprs.piece(self.c, inner), b.string(">")])


class IntEnumMember(Number, EnumMember, kinds="IntEnum"):
    python_types, has_identity = (IntEnum,), True
    has_attribute, repr = EnumMember.has_attribute, EnumMember.repr

    def text(self, value: Expr) -> Expr:
        return methods.text(self.c, value) if self.defines("__str__") else operands.number(value)


class Classes(Behaviour[t.Classes], kinds="type"):
    """An enum's class holds its members."""

    is_iterable = True

    def has_attribute(self, name: str) -> bool:
        return True

    def _members(self) -> list[ir.Const] | None:
        cls, *others = self.type.options
        return [*hierarchy.canonical(self.c, cls).values()] if cls.is_enum and not others else None

    def length(self, value: Expr) -> Expr | None:
        return None if (members := self._members()) is None else b.integer(len(members))

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration | None:
        return None if (members := self._members()) is None else iterables.members(self.c, members)

    def text(self, value: Expr) -> Expr:
        raise b.unsupported("make text of", value, hint="print its `__name__`")


class Function(Behaviour[t.Callback], kinds="function"):
    python_types = (FunctionType,)

    def has_attribute(self, name: str) -> bool:
        return name in self.c.program.stored or super().has_attribute(name)

    def text(self, value: Expr) -> Expr:
        raise b.unsupported("make text of", value, hint="to call it, add `()`")

    def placeholder(self) -> str:
        return "<function>"
