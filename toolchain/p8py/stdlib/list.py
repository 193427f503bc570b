"""Methods of `list`. The native run has CPython's."""

from typing import Any


def reverse(items: Any, /) -> None:
    rest = list(items)
    for at, _ in enumerate(items):
        items[at] = rest.pop()


def __getitem__(items: Any, index: Any, /) -> Any:
    return items[index]


def _count(items: Any, wanted: Any) -> int:
    return sum(1 for item in items if wanted in (item,))  # `in` also goes by identity
