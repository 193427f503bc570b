"""Walks that would go otherwise in a cart. Above all, Python misses some changes to a dict's keys on the way."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Any

from p8py.hardware.fixed import LONGEST
from p8py.runners.native.counters import Counter
from p8py.runners.native.errors import hinted, too_long

__tracebackhide__ = True

DICTS = frozenset([dict, Counter, OrderedDict, defaultdict])
_DICT_AND_VIEWS: tuple[type, ...] = dict, type({}.keys()), type({}.values()), type({}.items())
_MISSING = object()


def plain_type(value: object) -> type:
    """For an object of the game's own subclass of `list` or `dict`, that base."""
    kind = type(value)
    return list if isinstance(value, list) else dict if isinstance(value, dict) and kind not in DICTS else kind


def walked(values: Any) -> Any:
    """What a loop takes its items from: an iterator that watches the keys, or anything but a dict as it is."""
    return _watching_keys(iter, values) if isinstance(values, _DICT_AND_VIEWS) else values


def walked_backwards(values: Any) -> Any:
    return _watching_keys(reversed, values) if isinstance(values, _DICT_AND_VIEWS) else reversed(values)


def _watching_keys(order: Callable[[Any], Iterator[Any]], owner: Any) -> Iterator[Any]:
    entries = owner if isinstance(owner, dict) else owner.mapping
    if len(entries) > LONGEST:
        raise too_long(entries, len(entries))
    steps = zip_longest(order(list(entries)), order(entries), order(owner), fillvalue=_MISSING)
    return _checked(steps, entries, next(reversed(entries), None))


def _checked(steps: Iterator[tuple[Any, Any, Any]], entries: Any, last: object) -> Iterator[Any]:
    """A key that is put back goes to the end. That can also close the gaps in the dict, and make Python skip some."""
    for expected, key, item in steps:
        if key is not expected or next(reversed(entries)) is not last:
            break
        yield item
    else:
        if next(reversed(entries), None) is last:
            return
    raise hinted(RuntimeError("the dict's keys changed during the loop"), "loop over a copy: `list(...)` of it")
