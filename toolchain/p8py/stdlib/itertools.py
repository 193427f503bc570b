"""Iterator building blocks. Those marked `@inline` become part of the loop that consumes them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from p8py.stdlib import inline


@inline
def count(start: Any = 0, step: Any = 1) -> Iterator[Any]:
    while True:
        yield start
        start += step


def cycle(iterable: Iterable[Any], /) -> Iterator[Any]:
    seen = []
    for item in iterable:
        seen.append(item)
        yield item
    while seen:
        yield from seen


@inline
def repeat(object: Any, times: int | None = None) -> Iterator[Any]:
    if times is None:
        while True:
            yield object
    for _ in range(times):
        yield object


@inline
def accumulate(
    iterable: Iterable[Any], func: Callable[..., Any] | None = None, *, initial: Any = None
) -> Iterator[Any]:
    has_total = initial is not None
    if initial is not None:
        total = initial
        yield total
    for item in iterable:
        total = (total + item if func is None else func(total, item)) if has_total else item
        has_total = True
        yield total


@inline
def _flatten(iterables: Iterable[Iterable[Any]]) -> Iterator[Any]:
    for iterable in iterables:
        yield from iterable


def chain(*iterables: Iterable[Any]) -> Iterator[Any]:
    return _flatten(iterables)


vars(chain)["from_iterable"] = _flatten


@inline
def compress(data: Iterable[Any], selectors: Iterable[Any]) -> Iterator[Any]:
    for item, is_wanted in zip(data, selectors):
        if is_wanted:
            yield item


@inline
def dropwhile(predicate: Callable[..., Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    has_begun = False
    for item in iterable:
        if has_begun or not predicate(item):
            has_begun = True
            yield item


@inline
def takewhile(predicate: Callable[..., Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    for item in iterable:
        if not predicate(item):
            return
        yield item


@inline
def filterfalse(predicate: Callable[..., Any] | None, iterable: Iterable[Any], /) -> Iterator[Any]:
    for item in iterable:
        if not (bool(item) if predicate is None else bool(predicate(item))):
            yield item


@inline
def starmap(function: Callable[..., Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    for row in iterable:
        yield function(*row)


@inline
def pairwise(iterable: Iterable[Any], /) -> Iterator[Any]:
    previous: Any
    has_previous = False
    for item in iterable:
        if has_previous:
            yield previous, item  # noqa: F821
        previous, has_previous = item, True


def groupby(iterable: Iterable[Any], key: Callable[..., Any] | None = None) -> Iterator[Any]:
    """Each group is gathered before it is given, so it cannot be endless."""
    current: Any
    group: Any = []
    for item in iterable:
        label = item if key is None else key(item)
        if group and label != current:  # noqa: F821
            yield current, iter(group)  # noqa: F821
            group = []
        if not group:
            current = label
        group.append(item)
    if group:
        yield current, iter(group)


@inline
def _slice(iterable: Iterable[Any], start: Any, stop: Any, step: Any) -> Iterator[Any]:
    """Takes no item past `stop`, since the iterable may be used again."""
    if (start is not None and start < 0) or (stop is not None and stop < 0) or (step is not None and step < 1):
        raise ValueError("islice() needs bounds of 0 or more, and a step of 1 or more")
    taken = 0
    if stop is None or stop > 0 or (start is not None and start > 0):
        for item in iterable:
            if (start is None or taken >= start) and (step is None or (taken - (start or 0)) % step == 0):
                yield item
            taken += 1
            if stop is not None and taken >= stop and (start is None or taken >= start):
                return


@inline
def islice(iterable: Iterable[Any], start: Any, stop: Any = False, step: Any = None, /) -> Iterator[Any]:
    if isinstance(stop, bool):
        yield from _slice(iterable, None, start, None)
    else:
        yield from _slice(iterable, start, stop, step)


def product(*iterables: Iterable[Any], repeat: int = 1) -> Iterator[Any]:
    if repeat < 0:
        raise ValueError("repeat cannot be negative")
    return _rows([list(iterable) for iterable in iterables] * repeat, [])


def _rows(pools: Any, row: Any) -> Iterator[Any]:
    if len(row) == len(pools):
        yield tuple(row)
    else:
        for item in pools[len(row)]:
            yield from _rows(pools, [*row, item])


def _picks(pool: Any, size: int, first: int, gap: int, row: Any) -> Iterator[Any]:
    """Each pick comes at least `gap` after the one before."""
    if size < 0:
        raise ValueError("r cannot be negative")
    if size == 0:
        yield tuple(row)
    else:
        for at in range(first, len(pool) - (size - 1) * gap):
            yield from _picks(pool, size - 1, at + gap, gap, [*row, pool[at]])


@inline
def _pairs(pool: Any) -> Iterator[Any]:
    for at, first in enumerate(pool):
        for other in range(at + 1, len(pool)):
            yield first, pool[other]


def combinations(iterable: Iterable[Any], r: int) -> Iterator[Any]:
    return _picks(list(iterable), r, 0, 1, [])


def combinations_with_replacement(iterable: Iterable[Any], r: int) -> Iterator[Any]:
    return _picks(list(iterable), r, 0, 0, [])


def _orders(pool: Any, size: int, row: Any) -> Iterator[Any]:
    if size < 0:
        raise ValueError("r cannot be negative")
    if size == 0:
        yield tuple(row)
    elif size <= len(pool):
        for at, item in enumerate(pool):
            others = pool[:]
            del others[at]
            yield from _orders(others, size - 1, [*row, item])


def permutations(iterable: Iterable[Any], r: int | None = None) -> Iterator[Any]:
    pool = list(iterable)
    return _orders(pool, len(pool) if r is None else r, [])


def _branch(source: Iterator[Any], queues: Any, own: Any) -> Iterator[Any]:
    while True:
        if not own:
            for item in source:
                for queue in queues:
                    queue.append(item)
                break
            else:
                return
        yield own.pop(0)


def tee(iterable: Iterable[Any], n: int = 2, /) -> Any:
    source = iter(iterable)
    queues: Any = [[] for _ in range(n)]
    return tuple(_branch(source, queues, own) for own in queues)


def _longest_columns(rows: Any, filler: Any) -> Iterator[Any]:
    """`zip_longest(*rows)`"""
    walks = [(item for item in row) for row in rows]
    while True:
        heads = [list(islice(walk, 1)) for walk in walks]
        if not any(heads):
            return
        yield tuple(head[0] if head else filler for head in heads)
