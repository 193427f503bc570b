"""Binary heaps. Items end up where CPython puts them, since a game can look at the list and ties decide routes."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any


def _rise(heap: list[Any], item: Any, at: int, top: int) -> None:
    """Puts the item in the hole at `at`, or above it as far as `top`."""
    while at > top and item < heap[(at - 1) // 2]:
        heap[at] = heap[(at - 1) // 2]
        at = (at - 1) // 2
    heap[at] = item


def _exchange(heap: list[Any], item: Any, top: int) -> Any:
    """Takes out what is at `top`. The hole sinks to a leaf, and the item rises from there."""
    taken, at = heap[top], top
    while at < len(heap) // 2:
        child = at * 2 + 1
        if child + 1 < len(heap) and not heap[child] < heap[child + 1]:
            child += 1
        heap[at] = heap[child]
        at = child
    _rise(heap, item, at, top)
    return taken


def heappush(heap: list[Any], item: Any, /) -> None:
    list.append(heap, item)  # not a subclass's own, which may call this
    _rise(heap, item, len(heap) - 1, 0)


def heappop(heap: list[Any], /) -> Any:
    last = list.pop(heap)
    return _exchange(heap, last, 0) if heap else last


def heapreplace(heap: list[Any], item: Any, /) -> Any:
    return _exchange(heap, item, 0)


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    return _exchange(heap, item, 0) if heap and heap[0] < item else item


def heapify(heap: list[Any], /) -> None:
    for top in reversed(range(len(heap) // 2)):
        _exchange(heap, heap[top], top)


def nsmallest(n: int, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> list[Any]:
    return sorted(iterable, key=key)[:n] if n > 0 else []


def nlargest(n: int, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[:n] if n > 0 else []


def merge(*iterables: Iterable[Any], key: Callable[[Any], Any] | None = None, reverse: bool = False) -> Iterator[Any]:
    """Takes all the items before it gives the first."""
    return iter(sorted([item for iterable in iterables for item in iterable], key=key, reverse=reverse))
