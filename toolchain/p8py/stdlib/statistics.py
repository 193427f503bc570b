"""Each raises a plain `ValueError` for too few items, where CPython has a subclass of it."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable
from typing import Any

from p8py.stdlib import inline


@inline
def mean(data: Iterable[Any]) -> Any:
    items = list(data)
    if not items:
        raise ValueError("mean requires at least one data point")
    return sum(items) / len(items)


def fmean(data: Iterable[Any]) -> Any:
    return statistics.mean(data)


def _ranked(data: Iterable[Any]) -> Any:
    items = sorted(data)
    if not items:
        raise ValueError("no median for empty data")
    return items


def median(data: Iterable[Any]) -> Any:
    items = _ranked(data)
    middle = len(items) // 2
    return items[middle] if len(items) % 2 else (items[middle - 1] + items[middle]) / 2


def median_low(data: Iterable[Any]) -> Any:
    items = _ranked(data)
    return items[(len(items) - 1) // 2]


def median_high(data: Iterable[Any]) -> Any:
    items = _ranked(data)
    return items[len(items) // 2]


def mode(data: Iterable[Any]) -> Any:
    counts = Counter(item for item in data)
    if not counts:
        raise ValueError("no mode for empty data")
    return max(counts, key=lambda item: counts[item])


def _variance(items: Any, shares: int) -> Any:
    if shares < 1:
        raise ValueError("variance requires more data points")
    centre = statistics.mean(items)
    return sum((item - centre) ** 2 for item in items) / shares


def variance(data: Iterable[Any]) -> Any:
    items = list(data)
    return _variance(items, len(items) - 1)


def pvariance(data: Iterable[Any]) -> Any:
    items = list(data)
    return _variance(items, len(items))


def stdev(data: Iterable[Any]) -> float:
    return math.sqrt(variance(data))


def pstdev(data: Iterable[Any]) -> float:
    return math.sqrt(pvariance(data))
