"""Sorting. Python's method and the cart's agree only on a consistent order, so the game's own is checked."""

from collections.abc import Callable
from operator import is_not
from typing import Any

from p8py.runners.native.errors import hinted
from p8py.runners.native.values import sized

__tracebackhide__ = True

_FEW = 16  # a cart may sort up to this many by insertion
_Precedes = Callable[[int, int], object]


def sorted_(values: Any, /, **options: Any) -> list[Any]:
    return _sort(sized(list(values)), **options)


def sort_in_place(items: list[Any], /, **options: Any) -> None:
    """A key that reads the list finds it as it was, as in a cart. Python would show it no items."""
    before = items[:]
    ordered = _sort(before, **options)
    if len(items) != len(before) or any(map(is_not, items, before)):
        raise ValueError("list modified during sort")
    items[:] = ordered


def _sort(items: list[Any], *, key: Callable[[Any], Any] | None = None, reverse: bool = False) -> list[Any]:
    """`handlers` knows an error that comes through here by this name."""
    scores, places = items if key is None else [key(item) for item in items], [*range(len(items))]
    order = sorted(places, key=scores.__getitem__, reverse=reverse)

    def precedes(first: int, second: int) -> object:
        return scores[second] < scores[first] if reverse else scores[first] < scores[second]

    methods = [] if all(map(_is_plain, scores)) else [_merged, *[_inserted] * (len(items) <= _FEW)]
    if any(method(places, precedes) != order for method in methods):
        hint = "if `a < b` and `b < c`, then `a < c` must hold; mend `__lt__`, or sort with a `key`"
        raise hinted(ValueError("these items have no consistent order, so a cart would sort them otherwise"), hint)
    return [items[place] for place in order]


def _is_plain(score: object) -> bool:
    return all(map(_is_plain, score)) if type(score) is tuple else isinstance(score, int | float | str)


def _merged(places: list[int], precedes: _Precedes) -> list[int]:
    if len(places) < 2:
        return places[:]
    left, right = _merged(places[: len(places) // 2], precedes), _merged(places[len(places) // 2 :], precedes)
    return [(left if left and (not right or precedes(right[-1], left[-1])) else right).pop() for _ in places][::-1]


def _inserted(places: list[int], precedes: _Precedes) -> list[int]:
    order: list[int] = []
    for to, place in enumerate(places):
        while to and precedes(place, order[to - 1]):
            to -= 1
        order.insert(to, place)
    return order
