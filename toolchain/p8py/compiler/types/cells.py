"""Cells, which are inference's type variables: places whose type grows as it goes on.

Whoever reads a cell is woken when it changes. Two mutable containers that may be the same object share their cells.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import count
from reprlib import recursive_repr
from typing import Protocol, Self

from ..refusal import Refusal
from .base import DEEPEST_TYPE, NEVER, NONE, Type, join, members
from .values import Expr

_serials = count(1)


class EndlessType(Refusal):
    """A list or dict may hold itself, through its cell. A tuple's type would grow at every level."""

    def __init__(self) -> None:
        hint = "use lists, tuples, dicts or a class for linked or tree data"
        super().__init__("this would nest inside itself without end", hint)


class Watcher(Protocol):
    def wake(self) -> None: ...


class Watched:
    def __init__(self) -> None:
        self.watchers: dict[Watcher, None] = {}

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher.wake()


class Mergeable(Watched):
    """A union-find node. The oldest stays the root, so what is keyed on a root stays valid as long as possible."""

    def __init__(self) -> None:
        super().__init__()
        self.serial = next(_serials)
        self._parent: Self | None = None

    @property
    def root(self) -> Self:
        root = self
        while root._parent is not None:
            root = root._parent
        if root is not self:
            self._parent = root
        return root

    def by_age(self, other: Self) -> tuple[Self, Self]:
        a, b = self.root, other.root
        return (a, b) if a.serial <= b.serial else (b, a)

    def absorb(self, other: Self) -> None:
        other._parent = self
        self.watchers.update(other.watchers)


class Cell(Mergeable):
    def __init__(self, declared: Type | None = None) -> None:
        super().__init__()
        self.held: Type = declared or NEVER
        self.declared = declared
        self.is_endless = False  # so it could not be made one with a cell that it has absorbed
        self.traits: set[Hashable] = set()  # what rules have noted of it, such as how a dict is used
        self.sources: list[Expr | None] = []  # every value that it is given; None for one that is not known

        self.slots: Slots | None = None  # of a dict's values or a list's items, once a constant picks one
        self.whole: Cell | None = None  # of one of those slots
        self.is_shifted = False  # of a list's items: they may change places

    @property
    def type(self) -> Type:
        return self.held if self._parent is None else self.root.held

    @property
    def layout(self) -> Type:
        """The type as which its values are held."""
        whole = self.root.whole
        return whole.type if whole and whole.keyed().is_mixed else self.type

    @property
    def types(self) -> list[Type]:
        """What it holds. That is a type for each key, in a dict whose values nothing treats alike."""
        slots = self.root.slots
        return [slot.type for slot in slots.cells.values()] if slots and not slots.is_mixed else [self.type]

    @recursive_repr()
    def __str__(self) -> str:
        return " | ".join(dict.fromkeys(str(member) for each in self.types for member in members(each))) or "..."

    def fingerprint(self, enclosing: tuple[object, ...]) -> Hashable:
        """Of a root. A container whose items are still unknown may turn out to be anything, so it shares with none."""
        held = [member for each in self.types for member in members(each)]
        if all(member is NONE for member in held) or self in enclosing:
            return self
        inside = frozenset(member.fingerprint((*enclosing, self)) for member in held)
        return inside, not self.declared, frozenset(origins(self))

    def keyed(self) -> Slots:
        root = self.root
        if not root.slots:
            root.slots = Slots(root)
        return root.slots

    def shift(self) -> None:
        root = self.root
        if not root.is_shifted:
            root.is_shifted = True
            if root.slots:
                root.slots.changed()

    def put(self, type_: Type) -> None:
        """An annotation only gives the cell its first type, as Python does not hold a value to it."""
        if slots := self.root.slots:
            slots.mix()
            slots.rest.widen(type_)
        self.widen(type_)

    def widen(self, type_: Type) -> None:
        before = None
        while before is not self.type:  # in a type that holds itself, the join may widen this very cell
            joined = join(before := self.type, type_)
        root = self.root
        if joined is not root.held:
            if joined.depth > DEEPEST_TYPE + 1:
                raise EndlessType
            root.held = joined
            root.changed()
            if root.whole and root.whole.keyed().is_mixed:
                root.whole.widen(joined)

    def unify(self, other: Cell) -> None:
        a, b = self.by_age(other)
        if a.is_endless:
            raise EndlessType
        if a is b:
            return
        if not a.traits >= b.traits:
            a.changed()
        is_news = not b.traits >= a.traits
        a.declared, a.traits = a.declared or b.declared, a.traits | b.traits
        pairs = a.keyed().absorb(b.keyed()) if a.slots or b.slots else []
        if a.is_shifted or b.is_shifted:
            a.shift()
            b.shift()
        a.sources += b.sources
        a.absorb(b)  # first, so that types which hold themselves come to an end
        try:
            a.widen(b.held)
            for mine, theirs in pairs:
                mine.unify(theirs)
            if a.root.slots and a.root.slots.is_mixed:
                a.root.slots.gather()
        except EndlessType:
            a.root.is_endless = True
            raise
        if is_news or join(b.held, a.type) is not b.held:
            b.changed()

    def add_trait(self, trait: Hashable) -> None:
        root = self.root
        if trait not in root.traits:
            root.traits.add(trait)
            root.changed()


@dataclass(frozen=True)
class Origin:
    """A trait of the keys of a dict or set: the class that made it, such as "dict", "Counter" or "frozenset"."""

    name: str
    factory: str = ""  # of a defaultdict: the library function that it names, or "..." for anything else


def origins(cell: Cell) -> set[Origin]:
    return {trait for trait in cell.root.traits if isinstance(trait, Origin)}


class Slots(Watched):
    """A cell for each constant key or index. The whole takes in their types only once something treats them alike."""

    def __init__(self, whole: Cell) -> None:
        super().__init__()
        self.whole = whole
        self.cells: dict[str | int, Cell] = {}
        self.rest = Cell()  # what is stored under keys that are not constants
        self.rest.held = whole.held if whole.sources else NEVER
        self.is_mixed = bool(whole.sources or whole.watchers)

    def cell(self, key: str | int) -> Cell:
        if key not in self.cells:
            self.cells[key] = Cell()
            self.cells[key].whole = self.whole
            if not self.is_mixed:
                self.changed()
        return self.cells[key]

    def mix(self) -> None:
        if not self.is_mixed:
            self.is_mixed = True
            self.changed()
            self.gather()

    def gather(self) -> None:
        for cell in [*self.cells.values()]:
            self.whole.widen(cell.type)

    def absorb(self, other: Slots) -> list[tuple[Cell, Cell]]:
        """Returns the cells that are left to unify."""
        for slots, rival in (self, other), (other, self):
            if rival.is_mixed > slots.is_mixed or not (slots.is_mixed or rival.cells.keys() <= slots.cells.keys()):
                slots.changed()
        self.is_mixed |= other.is_mixed
        self.watchers |= other.watchers
        pairs = [(self.cells.setdefault(key, cell), cell) for key, cell in other.cells.items()]
        return [*pairs, (self.rest, other.rest)]
