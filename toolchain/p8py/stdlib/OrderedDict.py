"""What a cart adds to a dict to make it a `collections.OrderedDict`."""

from collections import OrderedDict
from collections.abc import Iterable
from typing import Any

from p8py.stdlib import inline


@inline
def fromkeys(iterable: Iterable[Any], value: Any = None) -> Any:
    return OrderedDict((key, value) for key in iterable)


def move_to_end(entries: Any, key: Any, last: bool = True) -> None:
    if not isinstance(key, int | str):  # the dict keeps its own, of two equal objects
        key = next((own for own in entries if own == key), key)
    entries[key] = entries.pop(key)
    if not last:
        for other in list(entries)[:-1]:
            entries[other] = entries.pop(other)


def _equal(entries: Any, other: Any) -> bool:
    return list(entries.items()) == list(other.items())
