"""Methods of `set` and `frozenset`. The native run has CPython's."""

from collections.abc import Iterable
from typing import Any

from p8py.stdlib import in_any_order, inline


@inline
def isdisjoint(members: Any, other: Iterable[Any], /) -> bool:
    for item in in_any_order(other):
        if item in members:
            return False
    return True


@inline
def issuperset(members: Any, other: Iterable[Any], /) -> bool:
    for item in in_any_order(other):
        if item not in members:
            return False
    return True


@inline
def issubset(members: Any, other: Iterable[Any], /) -> Any:
    return members <= (other if isinstance(other, set | frozenset) else set(other))
