"""The game's own objects, enum members, classes as values, and functions."""

from __future__ import annotations

import ast
from collections import namedtuple
from types import FunctionType

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, Generated
from ..behaviour import Behaviour
from ..operations import arithmetic, comparisons, enums, failures, hierarchy, iterables, methods
from ..proofs import interned_records
from ..references import Arguments, Iteration
from .tuples import Tuple


class Instance(Behaviour[t.Type], kinds="class"):
    """Its special methods decide."""

    def defines(self, *names: str) -> bool:
        return any(hierarchy.defines(self.c, self.type, name) for name in names)

    @property
    def cls(self) -> Class:
        assert isinstance(self.type, t.Object)
        return self.type.cls

    @property
    def is_iterable(self) -> bool:
        return self.defines("__iter__", "__getitem__") or super().is_iterable

    def has_attribute(self, name: str) -> bool:
        self.c.watch(self.cls.family)
        return any(cls.has_attribute(name) for cls in self.cls.subclasses()) or super().has_attribute(name)

    @property
    def is_true_as_in_lua(self) -> bool:
        return super().is_true_as_in_lua and not self.defines("__bool__", "__len__")

    def truth(self, value: Expr) -> Expr:
        return super().truth(value) if self.is_true_as_in_lua else methods.truth(self.c, value)

    @property
    def is_plain(self) -> bool:
        return not self.defines("__eq__") or interned_records.is_interned(self.c, self.type)

    def is_equal_by_walking(self, other: Expr) -> bool:
        family = self.cls.family
        c = self.c
        c.watch(family)
        c.watch(family.askers[None])
        is_related = isinstance(other.type, t.Object) and other.type.cls.family is family
        if (
            not is_related
            or family.virtual_attributes
            or (len(family.classes) == 1 and len(self.cls.record_fields) < 3)
        ):
            return False
        for cls in family.classes:
            written = [cls.members.get(name) for name in ("__init__", "__eq__")]
            if cls.kind != "class" or not all(isinstance(method, Generated) for method in written):
                return False
            if not all(field.is_compared for field in cls.record_fields.values()):
                return False
        for (owner, name), cell in list(family.cells.items()):
            type_, cls = c.read(cell), owner if isinstance(owner, Class) else owner.cls
            if name not in cls.record_fields or t.may_be_none(type_) or isinstance(type_, t.Callback):
                return False
            if type_ is not t.NEVER and not (hierarchy.is_plain(c, type_) or interned_records.is_interned(c, type_)):
                return False
        family.is_walked = True
        return True

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        if not self.defines(f"__{name}__"):
            return None
        reflected = methods.reflection(self.c, left, right, f"__{comparisons.MIRRORED[name]}__")
        return methods.comparison(self.c, left, f"__{name}__", right, reflected)

    def unary(self, name: str, value: Expr) -> Expr | None:
        return methods.special(self.c, value, f"__{name}__") if self.defines(f"__{name}__") else None

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        if not self.defines(f"__{name}__"):
            return None
        reflected = methods.reflection(self.c, left, right, f"__r{name}__")
        return methods.special_or(self.c, left, f"__{name}__", right, reflected)

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        is_settled = hierarchy.defines(self.c, left.type, f"__{name}__") or (left.type is t.STR and name == "mod")
        if is_settled or not self.defines(f"__r{name}__"):
            return None
        return methods.special(self.c, right, f"__r{name}__", self.c.temp_if_volatile(left))

    def in_place(self, name: str, old: Expr, operand: Expr) -> Expr | None:
        if not self.defines(f"__i{name}__"):
            return None
        has_plain = self.defines(f"__{name}__") or hierarchy.defines(self.c, operand.type, f"__r{name}__")
        plain = (lambda c, own, other: arithmetic.binary(c, name, own, other)) if has_plain else None
        return methods.special_or(self.c, old, f"__i{name}__", operand, plain)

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

    def get_item(self, value: Expr, index: Expr) -> Expr:
        if not self.defines("__getitem__"):
            return super().get_item(value, index)
        return methods.special(self.c, value, "__getitem__", index)

    def set_item(self, value: Expr, index: Expr, item: Expr, is_present: bool) -> None:
        if not self.defines("__setitem__"):
            return super().set_item(value, index, item, is_present)
        args = Arguments([index, self.c.temp_if_volatile(item)], is_discarded=True)
        self.c.evaluate(methods.call(self.c, value, "__setitem__", args))

    def delete_item(self, value: Expr, index: Expr) -> None:
        if not self.defines("__delitem__"):
            return super().delete_item(value, index)
        self.c.evaluate(methods.special(self.c, value, "__delitem__", index))

    def text(self, value: Expr) -> Expr:
        return methods.text(self.c, value)

    def repr(self, value: Expr) -> Expr:
        return methods.text(self.c, value, ("__repr__",))

    @property
    def placeholder(self) -> str:
        return "<object>" * (self.cls.kind == "class" and not self.defines("__str__", "__repr__"))


class NamedTuple(Tuple, Instance, kinds="NamedTuple", like=[namedtuple("Example", "")]):
    """A tuple, but for its text."""

    has_identity = True
    text, repr = Instance.text, Instance.repr

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        return Instance.binary(self, name, left, right, node) or super().binary(name, left, right, node)

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        return Instance.reflected(self, name, left, right) or super().reflected(name, left, right)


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

    def get_item(self, value: Expr, index: Expr) -> Expr:
        c, cls = self.c, self.type.options[0]
        if not (cls.is_enum and t.STR in t.members(index.type)):
            return super().get_item(value, index)
        if failures.is_caught(c, KeyError):
            index = c.temp_if_volatile(index)
            failures.missing_key(c, b.is_missing(enums.by_name(c, cls, index, t.OPAQUE), t.OPAQUE), index)
        return enums.by_name(c, cls, index, cls.type)

    def text(self, value: Expr) -> Expr:
        raise b.unsupported("make text of", value, hint="print its `__name__`")


class Function(Behaviour[t.Callback], kinds="function", like=[FunctionType]):
    def has_attribute(self, name: str) -> bool:
        return name in self.c.program.stored or super().has_attribute(name)

    def text(self, value: Expr) -> Expr:
        raise b.unsupported("make text of", value, hint="to call it, add `()`")

    @property
    def placeholder(self) -> str:
        return "<function>"
