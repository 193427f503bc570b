"""The methods of `collections.Counter`, which a cart holds as a dict. A missing key reads as 0."""

from collections.abc import Iterator
from typing import Any

from p8py.stdlib import inline


@inline
def _tally(counts: Any, source: Any, sign: int) -> None:
    if isinstance(source, dict):
        for key, amount in source.items():
            counts[key] += amount * sign
    elif source is not None:
        for key in source:
            counts[key] += sign


@inline
def update(counts: Any, source: Any, /) -> None:
    _tally(counts, source, 1)


@inline
def subtract(counts: Any, source: Any, /) -> None:
    _tally(counts, source, -1)


def total(counts: Any) -> Any:
    return sum(counts.values())


def elements(counts: Any) -> Iterator[Any]:
    for key, amount in counts.items():
        for _ in range(amount):
            yield key


def most_common(counts: Any, n: int | None = None) -> Any:
    ranked = sorted(counts.items(), key=lambda entry: entry[1], reverse=True)
    return ranked if n is None else ranked[: max(n, 0)]


def _positive(counts: Any) -> Any:
    for key in [key for key, amount in counts.items() if amount <= 0]:
        del counts[key]
    return counts


def __iadd__(counts: Any, other: Any) -> Any:
    _tally(counts, other, 1)
    return _positive(counts)


def __isub__(counts: Any, other: Any) -> Any:
    _tally(counts, other, -1)
    return _positive(counts)


def __ior__(counts: Any, other: Any) -> Any:
    for key, amount in other.items():
        if amount > counts[key]:
            counts[key] = amount
    return _positive(counts)


def __iand__(counts: Any, other: Any) -> Any:
    for key in counts:
        counts[key] = min(counts[key], other[key])
    return _positive(counts)


def __add__(counts: Any, other: Any) -> Any:
    return __iadd__(counts.copy(), other)


def __sub__(counts: Any, other: Any) -> Any:
    return __isub__(counts.copy(), other)


def __or__(counts: Any, other: Any) -> Any:
    return __ior__(counts.copy(), other)


def __and__(counts: Any, other: Any) -> Any:
    return __iand__(counts.copy(), other)


def __pos__(counts: Any) -> Any:
    return _positive(counts.copy())


def __neg__(counts: Any) -> Any:
    negated = counts.copy()
    for key in negated:
        negated[key] *= -1
    return _positive(negated)


def _le(counts: Any, other: Any) -> bool:
    return all(counts[key] <= other[key] for key in [*counts, *other])


def _ge(counts: Any, other: Any) -> bool:
    return _le(other, counts)


def _eq(counts: Any, other: Any) -> bool:
    return _le(counts, other) and _le(other, counts)


def _lt(counts: Any, other: Any) -> bool:
    return _le(counts, other) and not _le(other, counts)


def _gt(counts: Any, other: Any) -> bool:
    return _lt(other, counts)


def _text(counts: Any) -> str:
    return f"Counter({dict(most_common(counts))})" if counts else "Counter()"
