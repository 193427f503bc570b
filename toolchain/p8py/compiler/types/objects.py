"""The other types that come of a class: named tuples, enum members, subclasses of builtins, and classes."""

from __future__ import annotations

from collections.abc import Hashable
from typing import cast

from ..nodes import compiler_node
from .base import INT, STR, Mixed, Numeric, Type
from .cells import Cell
from .classes import Class, Object
from .tuples import Tuple

_TUPLE_OPERATORS = {f"__{name}__" for name in ("add", "mul", "rmul", "bool", "contains", "lt", "le", "gt", "ge")}


class NamedTuple(Object):
    """It has fields until it meets a plain tuple, and is then copied into one."""

    is_sequence = True

    @property
    def tuple_items(self) -> tuple[Type, ...]:
        return tuple(self.cls.cell(name).type for name in self.cls.record_fields)

    @property
    def group(self) -> Hashable:
        return self.cls

    @property
    def wider_group(self) -> Hashable:
        has_operators_to_lose = _TUPLE_OPERATORS & self.cls.members.keys()
        return None if has_operators_to_lose or self.cls.is_nested else "tuple"

    def widened(self) -> Type:
        self.cls.is_widened = True
        return Tuple(self.tuple_items, "NamedTuple")

    def is_held_as(self, wider: Type) -> bool:
        return isinstance(wider, Object)


class EnumMember(Object):
    """It is its value, or else its position: see `operations/enums.py`."""

    @property
    def lua_type(self) -> str:
        return self.cls.stored_as.lua_type

    @property
    def numeric(self) -> Numeric | None:
        return INT if self.cls.kind == "IntEnum" else None

    @property
    def is_whole(self) -> bool:
        return self.cls.stored_as is INT

    @property
    def is_tagged(self) -> bool:
        return self.cls.is_tagged

    @property
    def is_text(self) -> bool:
        return self.kind == "StrEnum"

    @property
    def group(self) -> Hashable:
        return INT.group if self.numeric else STR.group if self.cls.enum_base == "StrEnum" else self.cls

    def widened(self) -> Type:
        self.cls.is_widened = True
        return self.numeric or STR

    def tag(self) -> bool:
        if self.kind == "Enum" and not self.cls.is_tagged:
            self.cls.is_tagged = True
            self.cls.family.changed()
        return self.cls.is_tagged

    def is_held_as(self, wider: Type) -> bool:
        return not self.numeric or INT.is_held_as(wider)


@compiler_node
class Classes(Type):
    """One of these classes itself. It is the table that its objects inherit from."""

    options: tuple[Class, ...]
    group = "type"

    @property
    def kind(self) -> str:
        return "enum" if len(self.options) == 1 and self.options[0].is_enum else "type"

    def __str__(self) -> str:
        return f"type[{' | '.join(cls.name for cls in self.options)}]"

    def joined(self, other: Type) -> Type:
        assert isinstance(other, Classes)
        added = tuple(cls for cls in other.options if cls not in self.options)
        for cls in added:
            if cls.kind == self.options[0].kind == "class":
                cls.family.merge(self.options[0].family)
        return Classes(self.options + added) if added else self

    def fingerprint(self, enclosing: tuple[object, ...] = ()) -> Hashable:
        return frozenset(self.options)


def note_nesting(type_: Type, cell: Cell, outer: tuple[Type, ...] = ()) -> None:
    """Marks the NamedTuples that this value would put inside themselves. As a plain tuple, one would have no end."""
    if type_ in outer:
        return
    if isinstance(type_, NamedTuple):
        outer = *outer, type_
        if any(type_.cls.cell(name).root is cell for name in type_.cls.record_fields):
            for each in outer:
                cast("NamedTuple", each).cls.is_nested = True
    for part in type_.tuple_items or (type_.parts if type_.depth or isinstance(type_, Mixed) else ()):
        note_nesting(part, cell, outer)


class Wrapper(Object):
    """Of a subclass of `list` or `dict`. It is too unlike other objects to share a base with them."""

    kind = "wrapper"

    @property
    def group(self) -> Hashable:
        return self.cls.mro[-1]
