"""A game's sets, which give their members in the order of insertion, as a cart's do. Python leaves that order open."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from p8py.runners.native.iteration import walked, walked_backwards

__tracebackhide__ = True


class _AnyOfBase(type):
    """A set that a test hands to the game is a `set` to it too."""

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, cls.__bases__[-1])


def _operator(method: str, is_reflected: bool = False, is_in_place: bool = False) -> Callable[[Any, Any], Any]:
    def operate(own: Any, other: Any) -> Any:
        if not isinstance(other, set | frozenset):
            return NotImplemented
        if is_reflected:
            own, other = (FrozenSet if isinstance(other, frozenset) else Set)(other), own
        result = getattr(own, method)(other)
        return own if is_in_place else result

    return operate


class _Ordered:
    """The built-in base answers `in`, `len` and the comparisons."""

    _order: dict[Any, None]

    def __iter__(self) -> Any:
        return iter(walked(self._order))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self),)

    def _like(self, members: Iterable[Any]) -> Any:
        kind: Any = type(self)
        return kind(members)

    def copy(self) -> Any:
        return self._like(self)

    def union(self, *others: Iterable[Any]) -> Any:
        return self._like(chain(self, *map(walked, others)))

    def intersection(self, *others: Iterable[Any]) -> Any:
        pools = [*map(set, others)]
        return self._like(member for member in self if all(member in pool for pool in pools))

    def difference(self, *others: Iterable[Any]) -> Any:
        unwanted = set().union(*others)
        return self._like(member for member in self if member not in unwanted)

    def symmetric_difference(self, other: Iterable[Any]) -> Any:
        theirs = Set(other)
        return self.union(theirs).difference(theirs.intersection(self))

    __or__, __ror__ = _operator("union"), _operator("union", True)
    __and__, __rand__ = _operator("intersection"), _operator("intersection", True)
    __sub__, __rsub__ = _operator("difference"), _operator("difference", True)
    __xor__, __rxor__ = _operator("symmetric_difference"), _operator("symmetric_difference", True)


class FrozenSet(_Ordered, frozenset[Any], metaclass=_AnyOfBase):
    def __new__(cls, members: Iterable[Any] = (), /) -> "FrozenSet":
        order = dict.fromkeys(walked(members))
        made = super().__new__(cls, order)
        made._order = order
        return made


class Set(_Ordered, set[Any], metaclass=_AnyOfBase):
    def __init__(self, members: Iterable[Any] = (), /) -> None:
        self._order = dict.fromkeys(walked(members))
        set.__init__(self, self._order)

    def add(self, member: Any) -> None:
        self._order[member] = None
        set.add(self, member)

    def discard(self, member: Any) -> None:
        self._order.pop(member, None)
        set.discard(self, member)

    def remove(self, member: Any) -> None:
        del self._order[member]
        set.discard(self, member)

    def pop(self) -> Any:
        for member in self._order:
            self.remove(member)
            return member
        raise KeyError("pop from an empty set")

    def clear(self) -> None:
        self._order.clear()
        set.clear(self)

    def update(self, *others: Iterable[Any]) -> None:
        for member in chain(*map(walked, others)):
            self.add(member)

    def difference_update(self, *others: Iterable[Any]) -> None:
        for other in others:
            for member in list(other) if other is self else walked(other):
                self.discard(member)

    def intersection_update(self, *others: Iterable[Any]) -> None:
        self.difference_update(self.difference(self.intersection(*others)))

    def symmetric_difference_update(self, other: Iterable[Any]) -> None:
        theirs = Set(other)
        shared = theirs.intersection(self)
        self.update(theirs)
        self.difference_update(shared)

    __ior__ = _operator("update", is_in_place=True)
    __iand__ = _operator("intersection_update", is_in_place=True)
    __isub__ = _operator("difference_update", is_in_place=True)
    __ixor__ = _operator("symmetric_difference_update", is_in_place=True)


for _kind in (Set, FrozenSet):
    _kind.__name__ = _kind.__qualname__ = _kind.__name__.lower()


class View:
    """`keys()` or `items()` of a dict. As a set, it makes the game's kind of set."""

    def __init__(self, view: Any) -> None:
        self._view = view

    def __iter__(self) -> Any:
        return iter(walked(self._view))

    def __reversed__(self) -> Any:
        return iter(walked_backwards(self._view))

    def __len__(self) -> int:
        return len(self._view)

    def __contains__(self, member: object) -> bool:
        return member in self._view

    def __repr__(self) -> str:
        return repr(self._view)

    def isdisjoint(self, other: Iterable[Any]) -> bool:
        return Set(self).isdisjoint(other)


def _as_set(name: str) -> Callable[[View, Any], Any]:
    return lambda view, other: getattr(Set(view), name)(Set(other))


def _compared(name: str) -> Callable[[View, Any], Any]:
    return lambda view, other: getattr(view._view, name)(getattr(other, "_view", other))


for _name in ("or", "and", "sub", "xor"):
    setattr(View, f"__{_name}__", _as_set(f"__{_name}__"))
    setattr(View, f"__r{_name}__", _as_set(f"__r{_name}__"))
for _name in ("eq", "ne", "lt", "le", "gt", "ge"):
    setattr(View, f"__{_name}__", _compared(f"__{_name}__"))
