from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from p8py.stdlib import inline


@inline
def reduce(function: Callable[[Any, Any], Any], iterable: Iterable[Any], /, *initial: Any) -> Any:
    if initial:
        total = initial[0]
        for item in iterable:
            total = function(total, item)
        return total
    has_total = False
    for item in iterable:
        total = function(total, item) if has_total else item
        has_total = True
    if not has_total:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total


class _Key:
    def __init__(self, compare: Any, item: Any) -> None:
        self.compare = compare
        self.obj = item

    def __eq__(self, other: Any) -> Any:
        return self.compare(self.obj, other.obj) == 0

    def __lt__(self, other: Any) -> Any:
        return self.compare(self.obj, other.obj) < 0

    def __gt__(self, other: Any) -> Any:
        return self.compare(self.obj, other.obj) > 0


@inline
def cmp_to_key(mycmp: Callable[[Any, Any], Any]) -> Any:
    return lambda item: _Key(mycmp, item)


def _cached(function: Callable[..., Any], limit: int | None) -> Callable[..., Any]:
    """What `@cache` and `@lru_cache` make. The native run has CPython's."""
    known: dict[Any, Any] = {}

    @wraps(function)
    def cached(*args: Any, __clear: Any = None) -> Any:
        if __clear is not None:
            return known.clear()
        if args not in known:
            result = known[args] = function(*args)
            if limit is not None and len(known) > limit:
                del known[next(iter(known))]
            return result
        if limit is not None:
            known[args] = known.pop(args)
        return known[args]

    return cached
