"""Lists, deques, sets and dicts. Each keeps its items' type in a cell, which two that may be one object share."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import field

from ..nodes import compiler_node
from .base import NEVER, Type
from .cells import Cell


class Mutable(Type):
    __slots__ = ()

    @property
    def cells(self) -> tuple[Cell, ...]:
        raise NotImplementedError

    def __str__(self) -> str:
        shown = ", ".join(str(cell.root) for cell in self.cells)
        return self.kind if self.cells[0].type is NEVER else f"{self.kind}[{shown}]"

    @property
    def parts(self) -> tuple[Type, ...]:
        return tuple(held for cell in self.cells for held in cell.types)

    def joined(self, other: Type) -> Type:
        for mine, theirs in zip(self.cells, cells_in(other)):
            mine.unify(theirs)
        return self

    def fingerprint(self, enclosing: tuple[object, ...] = ()) -> Hashable:
        return self.kind, *(cell.root.fingerprint(enclosing) for cell in self.cells)


def cells_in(type_: Type) -> tuple[Cell, ...]:
    return type_.cells if isinstance(type_, Mutable) else ()


@compiler_node
class Container(Mutable):
    item: Cell

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.item,)


class List(Container):
    """A Lua sequence from 1."""

    kind, is_sequence = "list", True


class Deque(List):
    kind, is_markable = "deque", True


class Set(Container):
    """Held as a dict whose values are all true."""

    kind, is_markable = "set", True


@compiler_node
class Dict(Mutable):
    """A table with packed keys. What else it needs depends on how it is used: see `operations/layouts.py`."""

    key: Cell
    value: Cell
    kind = "dict"

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.key, self.value


@compiler_node
class View(Mutable):
    """What `keys()`, `values()` and `items()` give. In the cart it is the dict itself."""

    kind: str = field()
    of: Dict

    def __str__(self) -> str:
        return f"dict.{self.kind}()"

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.of.cells


class Namespace(View):
    """A SimpleNamespace, as the dict of its attributes."""

    is_markable = True

    def __init__(self, of: Dict) -> None:
        super().__init__("namespace", of)

    def __str__(self) -> str:
        return "SimpleNamespace"
