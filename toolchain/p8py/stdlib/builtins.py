"""Builtins, and helpers of those that are rules."""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from p8py import printh
from p8py.stdlib import in_any_order, inline

_unfinished = ""  # what `print(end=...)` has left of a line: the console can print only whole ones


@inline
def any(iterable: Iterable[Any], /) -> bool:
    for item in in_any_order(iterable):
        if item:
            return True
    return False


@inline
def all(iterable: Iterable[Any], /) -> bool:
    for item in in_any_order(iterable):
        if not item:
            return False
    return True


@inline
def filter(function: Callable[[Any], Any] | None, iterable: Iterable[Any], /) -> Iterator[Any]:
    for item in iterable:
        if (function is None and item) or (function is not None and function(item)):
            yield item


@inline
def sum(iterable: Iterable[Any], /, start: Any = 0) -> Any:
    total = start
    for item in in_any_order(iterable, isinstance(start, int | float)):
        total = total + item
    return total


@inline
def divmod(x: Any, y: Any, /) -> Any:
    return x // y, x % y


@inline
def exit(code: Any = None) -> None:
    sys.exit(code)


@inline
def quit(code: Any = None) -> None:
    sys.exit(code)


def _write(text: str) -> None:
    global _unfinished
    _unfinished += text
    if _unfinished.endswith("\n"):
        printh(_unfinished[:-1])
        _unfinished = ""


def _finish_line() -> None:
    if _unfinished:
        _write("\n")


def _is_numeral(text: str, base: int) -> bool:
    """Whether `int(text, base)` can read it."""
    text = text.strip().lower()
    if text[:1] in ("+", "-"):
        text = text[1:]
    if text[:2] == ("0x" if base == 16 else "0o" if base == 8 else "0b" if base == 2 else None):
        text = "0" + text[2:] if text[2:] else ""
    for part in text.split("_"):
        if not part or not all(digit in "0123456789abcdefghijklmnopqrstuvwxyz"[:base] for digit in part):
            return False
    return True


@inline
def _call_until(function: Callable[[], Any], sentinel: Any) -> Iterator[Any]:
    while (item := function()) != sentinel:
        yield item


class _Slice:
    """What a `__getitem__` is given for `items[a:b]`."""

    def __init__(self, start: Any, stop: Any, step: Any) -> None:
        self.start, self.stop, self.step = start, stop, step


class _Marker:
    """What `object()` makes."""


@inline
def _stepped(source: Any) -> Iterator[Any]:
    """The items of an object that has `__next__`."""
    while True:
        try:
            item = source.__next__()
        except StopIteration:
            return
        yield item


def _next_or(source: Any, default: Any) -> Any:
    try:
        return source.__next__()
    except StopIteration:
        return default


@inline
def _each_item(convert: Any, items: Any) -> Any:
    return [convert(item) for item in items]


@inline
def _each_entry(convert: Any, entries: Any) -> Any:
    return {convert(key): convert(value) for key, value in entries.items()}


def _zipped(rows: Any) -> Any:
    """`zip(*rows)`, where they cannot be indexed."""
    return _in_step([iter(row) for row in rows])


def _in_step(sources: Any) -> Iterator[Any]:
    while sources:
        column = []
        for source in sources:
            for item in source:
                column.append(item)
                break
            else:
                return
        yield tuple(column)


def _indexed(items: Any) -> Iterator[Any]:
    """A loop over an object that has only `__getitem__`."""
    index = 0
    while True:
        try:
            item = items[index]
        except IndexError:
            return
        yield item
        index += 1


@inline
def _items_at(owner: Any, keys: Iterable[Any]) -> Iterator[Any]:
    for key in keys:
        yield owner[key]


@inline
def _entries_at(owner: Any, keys: Iterable[Any]) -> Iterator[Any]:
    for key in keys:
        yield key, owner[key]


def _column(rows: Any, at: int) -> Any:
    column = []
    for row in rows:
        if at >= len(row):
            return None
        column.append(row[at])
    return tuple(column)


@inline
def _columns(rows: Any) -> Iterator[Any]:
    for at in range(32767):
        if not (column := _column(rows, at)):
            return
        yield column
