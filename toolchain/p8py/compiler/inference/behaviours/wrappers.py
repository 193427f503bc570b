"""Objects of a subclass of `list` or `dict`. Each keeps a plain one in a field, and leaves its operators to that."""

from __future__ import annotations

import ast

from ...ir import build as b
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class
from ..behaviour import Bounds, Lineage, behaviour
from ..constructs import attributes
from ..operations import arithmetic, comparisons, hierarchy, items
from ..references import Arguments, Bound, Iteration, Library, Value
from .objects import Instance


class Wrapper(Instance, kinds="wrapper"):
    is_true_as_in_lua, is_plain, is_iterable, placeholder = False, False, True, ""

    def _inner(self, value: Expr) -> Expr:
        return hierarchy.unwrapped(self.c, value)

    def _is_own(self, name: str, above: Class | None = None) -> bool:
        """Whether the game's classes define it."""
        classes = hierarchy.possible_classes(self.c, self.type)
        found = {bool(cls.lookup(name, above) if above else cls.has_attribute(name)) for cls in classes}
        if len(found) > 1 and self._is_pythons(name):
            raise Refusal(f"only some of these classes define `{name}`", f"define it on `{self.cls.mro[-1].name}` too")
        return any(found) or not self._is_pythons(name)

    def _is_pythons(self, name: str) -> bool:
        return name != "__class__" and hasattr(list if self.cls.wraps == "list" else dict, name)

    def truth(self, value: Expr) -> Expr:
        return self.c.truth(self._inner(value))

    def length(self, value: Expr) -> Expr:
        return items.length(self.c, self._inner(value))

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        return self.c.iterate(self._inner(value), now, node)

    def contains(self, item: Expr, value: Expr) -> Expr:
        return comparisons.contains(self.c, item, self._inner(value))

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr:
        return arithmetic.binary(self.c, name, self._inner(left), right, node)

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        if left.type is t.STR or hierarchy.defines(self.c, left.type, f"__{name}__"):
            return None
        return arithmetic.binary(self.c, name, left, self._inner(right))

    def in_place(self, name: str, old: Expr, operand: Expr) -> Expr | None:
        inner = self._inner(old := self.c.temp(old))
        changed = behaviour(self.c, inner.type).in_place(name, inner, self._inner(operand))
        return changed and b.after([changed], old)

    def get_item(self, value: Expr, index: Expr) -> Expr:
        return items.get(self.c, self._inner(value), index)

    def set_item(self, value: Expr, index: Expr, item: Expr, is_present: bool) -> None:
        items.put(self.c, self._inner(value), index, item, is_present)

    def delete_item(self, value: Expr, index: Expr) -> None:
        items.delete_item(self.c, self._inner(value), index)

    def get_slice(self, value: Expr, bounds: Bounds) -> Expr:
        return items.get_slice(self.c, self._inner(value), *bounds)

    def set_slice(self, value: Expr, bounds: Bounds, source: Expr | None) -> None:
        items.set_slice(self.c, source, self._inner(value), *bounds)

    def has_attribute(self, name: str) -> bool:
        return self._is_pythons(name) or super().has_attribute(name)

    def get_attribute(self, value: Expr, name: str) -> Value | None:
        if self._is_own(name):
            return super().get_attribute(value, name)
        if name == "fromkeys":  # it makes an object of the subclass
            raise b.unsupported("call `fromkeys` on", value, hint=f"write `{self.cls.name}(dict.fromkeys(...))`")
        return attributes.get(self.c, self._inner(value), name)

    def set_attribute(self, value: Expr, name: str, new: Expr) -> None:
        if self._is_pythons(name) and not self.cls.lookup(name):  # an object without it would show the method
            raise Refusal(f"`{name}` is a method of every {self.cls.wraps}", "give the attribute another name")
        super().set_attribute(value, name, new)

    def call_method(self, method: Bound, args: Arguments) -> Value | None:
        c, owner, name = self.c, method.receiver, method.name
        if self._is_own(name, method.above):
            return super().call_method(method, args)
        if name != "__init__":
            return c.invoke(attributes.get(c, self._inner(owner), name), args)
        if self.cls.wraps == "dict":
            return c.invoke(attributes.get(c, self._inner(owner), "update"), args)
        items.set_slice(c, c.materialise(c.invoke(Library("list"), args)), self._inner(owner), None, None, None)
        return b.none()

    def lineages(self) -> list[Lineage]:
        return [(*each, self.cls.wraps, "Iterable") for each in super().lineages()]

    def copy(self, value: Expr) -> Expr:
        raise b.unsupported("copy", value, hint=f"make a new one, as in `{self.cls.name}(old)`")

    def deep_copy(self, value: Expr, copies: Expr) -> Expr:
        return self.copy(value)
