"""Methods of `list`. The native run has CPython's."""

from typing import Any


def reverse(items: Any, /) -> None:
    rest = list(items)
    for at, _ in enumerate(items):
        items[at] = rest.pop()
