"""Walking a dict. Python misses some changes to its keys on the way, and then visits other keys than a cart would."""

from collections.abc import Callable, Iterator
from typing import Any

from p8py.runners.native.errors import hinted

__tracebackhide__ = True

_DICT_AND_VIEWS = frozenset(map(type, [{}, {0: 0}.keys(), {0: 0}.values(), {0: 0}.items()]))


def walked(values: Any) -> Any:
    """What a loop takes its items from: an iterator that watches the keys, or anything but a dict as it is."""
    return _watching_keys(iter(values), values) if type(values) in _DICT_AND_VIEWS else values


def walked_backwards(values: Any) -> Any:
    return _watching_keys(reversed(values), values) if type(values) in _DICT_AND_VIEWS else reversed(values)


def with_key(function: Callable[..., Any]) -> Callable[..., Any]:
    """For `min` or `max` with a `key`, which runs the game's code during the walk."""
    if function is not min and function is not max:  # the game's own
        return function
    return lambda *values, **options: function(*map(walked, values) if len(values) == 1 else values, **options)


def _watching_keys(items: Iterator[Any], owner: Any) -> Iterator[Any]:
    entries = owner if type(owner) is dict else owner.mapping
    last = next(reversed(entries), None)
    for item in items:
        yield item
        if entries and next(reversed(entries)) is not last:
            raise hinted(RuntimeError("the dict's keys changed during the loop"), "loop over a copy: `list(...)` of it")
