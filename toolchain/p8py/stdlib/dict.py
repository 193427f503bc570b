"""Methods of `dict`. The native run has CPython's."""

from collections.abc import Iterable
from typing import Any

from p8py.stdlib import inline


@inline
def fromkeys(iterable: Iterable[Any], value: Any = None, /) -> Any:
    return {key: value for key in iterable}  # noqa: C420


def __getitem__(entries: Any, key: Any, /) -> Any:
    return entries[key]
