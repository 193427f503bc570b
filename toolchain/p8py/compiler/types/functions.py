"""Functions as values."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from ..nodes import compiler_node
from .base import NEVER, Type, are_alike, present
from .cells import Cell, Mergeable


class Shape(NamedTuple):
    positional: int
    keywords: tuple[str, ...] = ()
    starred: tuple[int, ...] = ()  # the arguments that are lists to spread


class Signature(Mergeable):
    """How a group of functions that can reach the same calls is called. Each of them is adapted to it."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes: dict[Shape, list[Cell]] = {}
        self.result = Cell()
        self.wants_result = False
        self.has_copies = False  # some of its values are made afresh at each mention, so == would mislead
        self.tests: set[str] = set()  # "==", "is" and "." for an attribute, if its values meet them

    def parameters(self, shape: Shape) -> list[Cell]:
        root = self.root
        if shape not in root.shapes:
            root.shapes[shape] = [Cell() for _ in range(shape.positional + len(shape.keywords))]
            root.changed()
        return root.shapes[shape]

    def mark(self, wants_result: bool = False, has_copies: bool = False) -> None:
        root = self.root
        if wants_result > root.wants_result or has_copies > root.has_copies:
            root.wants_result |= wants_result
            root.has_copies |= has_copies
            root.changed()

    def note_tests(self, *tests: str) -> None:
        root = self.root
        if not root.tests.issuperset(tests):
            root.tests.update(tests)
            root.changed()

    def unify(self, other: Signature) -> None:
        a, b = self.by_age(other)
        if a is b:
            return
        a.result.unify(b.result)
        for shape, cells in list(b.shapes.items()):
            for mine, theirs in zip(a.parameters(shape), cells):
                mine.unify(theirs)
        a, b = self.by_age(other)
        if a is not b:
            a.mark(b.wants_result, b.has_copies)
            a.note_tests(*b.tests)
            b.changed()
            a.absorb(b)


@compiler_node
class Callback(Type):
    signature: Signature
    kind, lua_type = "function", "function"

    def joined(self, other: Type) -> Type:
        assert isinstance(other, Callback)
        self.signature.unify(other.signature)
        return self

    def is_like(self, other: Type, depth: int) -> bool:
        assert isinstance(other, Callback)
        mine, theirs = self.signature.root, other.signature.root
        given = [pair for shape in mine.shapes for pair in zip(mine.shapes[shape], theirs.shapes.get(shape, ()))]
        pairs = [*given, (mine.result, theirs.result)]
        return mine is theirs or all(are_alike(x.type, y.type, depth + 1) for x, y in pairs)

    def fingerprint(self, enclosing: tuple[object, ...] = ()) -> Hashable:
        return self.signature.root


def is_plain_function(type_: Type) -> bool:
    """Whether any value but None is a Lua function that is always called in one way."""
    type_ = present(type_)
    return type_ is NEVER or (isinstance(type_, Callback) and len(type_.signature.root.shapes) == 1)
