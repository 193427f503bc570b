"""Tuples, ranges and iterators. Nothing can be put in one, so its items' types are part of its own."""

from __future__ import annotations

from collections.abc import Hashable

from ..nodes import compiler_node
from .base import Type, join, join_all, members, one_of, same_layout
from .cells import Cell

_DEEPEST_TUPLE = 4
_MOST_SHOWN = 8


@compiler_node
class Tuple(Type):
    """One of known length. It is a Lua sequence from 1."""

    items: tuple[Type, ...]
    widened_from: str = ""
    kind, is_sequence, is_markable = "tuple", True, True

    def __str__(self) -> str:
        shown = [*map(str, self.items[:_MOST_SHOWN])] + ["..."] * (len(self.items) > _MOST_SHOWN)
        return f"tuple[{', '.join(shown) or '()'}]"

    @property
    def parts(self) -> tuple[Type, ...]:
        return self.items

    tuple_items = parts

    @property
    def depth(self) -> int:
        return 1 + max((item.depth for item in self.items), default=0)

    def joined(self, other: Type) -> Type:
        if not isinstance(other, Tuple):
            return other.joined(self)
        origin = self.widened_from or other.widened_from
        if len(self.items) != len(other.items):
            return Series(join_all(self.items + other.items), origin)
        items = tuple(map(join, self.items, other.items))
        return self if (items, origin) == (self.items, self.widened_from) else Tuple(items, origin)

    def is_held_as(self, wider: Type) -> bool:
        if isinstance(wider, Series):
            return all(same_layout(item, wider.item) for item in self.items)
        return not isinstance(wider, Tuple) or all(map(same_layout, self.items, wider.items))

    def fingerprint(self, enclosing: tuple[object, ...] = ()) -> Hashable:
        return Tuple, *(item.fingerprint(enclosing) for item in self.items)


@compiler_node
class Series(Type):
    """Any number of items of one type. As it stands here, it is a tuple."""

    item: Type
    widened_from: str = ""
    kind, is_sequence, is_markable = "tuple", True, True

    def __str__(self) -> str:
        return f"tuple[{self.item}, ...]" if type(self) is Series else self.kind

    @property
    def parts(self) -> tuple[Type, ...]:
        return (self.item,)

    @property
    def depth(self) -> int:
        return 1 + self.item.depth

    def joined(self, other: Type) -> Type:
        if isinstance(other, Tree):
            return other.joined(self)
        assert isinstance(other, Tuple | Series)
        item, origin = join_all([self.item, *other.parts]), self.widened_from or other.widened_from
        return self if (item, origin) == (self.item, self.widened_from) else type(self)(item, origin)

    def is_held_as(self, wider: Type) -> bool:
        return self.kind != "tuple" or not isinstance(wider, Series) or same_layout(self.item, wider.item)


class Range(Series):
    """One that is stored, as the list of its numbers."""

    kind, depth = "range", 0


class AnySequence(Series):
    """Any of a union's lists and tuples, for an operation that only reads."""

    kind, is_markable = "sequence", False


@compiler_node
class Iterator(Series):
    """A function that gives nil at the end."""

    yielders: frozenset[Cell] = frozenset()  # what each generator that it may be yields
    kind, lua_type, is_sequence, is_markable = "iterator", "function", False, False

    def __str__(self) -> str:
        return f"Iterator[{self.item}]"

    def joined(self, other: Type) -> Type:
        assert isinstance(other, Iterator)
        item, yielders = join(self.item, other.item), self.yielders | other.yielders
        for old in self, other:  # a tuple can be copied into another layout, but an iterator has to be made that way
            if not same_layout(old.item, item):
                for cell in sorted(old.yielders, key=lambda each: each.serial):
                    cell.widen(item)
        return self if (item, yielders) == (self.item, self.yielders) else Iterator(item, yielders=yielders)


class Tree(Series):
    """Tuples that nest in one another to any depth, as in `("+", left, right)`. Its items' type grows in place."""

    depth = 0

    def __init__(self) -> None:
        super().__init__(self, "NamedTuple")

    @property
    def parts(self) -> tuple[Type, ...]:
        return (one_of([member for member in members(self.item) if member is not self]),)

    def joined(self, other: Type) -> Type:
        for item in other.parts:
            before = None
            while before is not self.item:  # the tuples inside it grow the tree too
                joined = join(before := self.item, item)
            self.item = joined
        return self

    def fingerprint(self, enclosing: tuple[object, ...] = ()) -> Hashable:
        return self

    def folding(self, type_: Type, cell: Cell) -> Type:
        """The type that is bound for the cell, with the tree for its tuple if that nests deeper each time round."""
        is_growing = (depth := type_.depth) > _DEEPEST_TUPLE and depth > cell.type.depth > 2
        return join(self, type_) if is_growing and any(each.kind == "tuple" for each in members(type_)) else type_
