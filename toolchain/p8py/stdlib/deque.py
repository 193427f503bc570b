"""Methods of `collections.deque`. The native run has CPython's."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from p8py.stdlib import inline


@inline
def reverse(items: Any, /) -> None:
    list.reverse(items)


@inline
def popleft(items: Any, /) -> Any:
    return items.pop(0)


def rotate(items: Any, steps: int = 1, /) -> None:
    for at, item in enumerate(list(items)):
        items[(at - len(items) + steps % len(items)) % len(items)] = item


@inline
def extendleft(items: Any, source: Iterable[Any], /) -> None:
    if isinstance(source, deque):  # it may be this one
        for item in list(source):
            items.appendleft(item)
    else:
        for item in source:
            items.appendleft(item)
