"""The console's functions on strings and lists, in their everyday uses. Any other use is `Unknown`."""

import re

from p8py.hardware import fixed
from p8py.hardware.fixed import ONE

from .arithmetic import apply_function
from .values import TableValue, Unknown, Value, are_equal, as_number, as_whole, is_true

_SMALL_INT = re.compile(r"-?[0-9]{1,4}")


def as_text(value: Value) -> str:
    return value if type(value) is str else fixed.tostr(as_number(value))


def call_on_list(name: str, items: list[Value], args: list[Value]) -> list[Value]:
    """The results of a function whose first argument is this list."""
    if None in args:
        raise Unknown
    match name, args:
        case "add", [item]:
            items.append(item)
            return [item]
        case "add", [item, place] if 0 < as_whole(place) <= len(items) + 1:
            items.insert(as_whole(place) - 1, item)
            return [item]
        case "deli", [] if items:
            return [items.pop()]
        case "deli", [place] if 0 < as_whole(place) <= len(items):
            return [items.pop(as_whole(place) - 1)]
        case "del", [wanted] if found := [at for at, item in enumerate(items) if are_equal(item, wanted)]:
            return [items.pop(found[0])]
        case "count", [wanted]:
            return [sum(are_equal(item, wanted) for item in items) * ONE]
        case "unpack", ([] | [_] | [_, _]):
            first, last = [*map(as_whole, args), *[1, len(items)][len(args) :]]
            if first > 0 and 0 <= last <= len(items):
                return items[first - 1 : last]
    raise Unknown


def call_on_scalars(name: str, args: list[Value]) -> Value:
    if all(type(arg) is int for arg in args) and (raw := apply_function(name, [*map(as_number, args)])) is not None:
        return raw
    match name, args:
        case "tostr", [value]:
            return str(value).lower() if type(value) is bool else as_text(value)
        case "tostr", [value, flags] if as_whole(flags) == 2:
            return str(as_number(value))
        case "tonum", [bool(value)]:
            return value * ONE
        case "ord", [str(text)] if text:
            return ord(text[0]) * ONE
        case "chr", [code] if 0 <= as_whole(code) < 256:
            return chr(as_whole(code))
        case "sub", [str(text), *places] if len(places) in (1, 2):
            first, last, *_ = (at + len(text) + 1 if at < 0 else at for at in (*map(as_whole, places), -1))
            return text[max(first, 1) - 1 : max(last, 0)]
        case "split", [str(text)]:
            return _split(text, ",", finds_numbers=True)
        case "split", [str(text), str(separator), *rest] if len(separator) <= 1 and rest in ([], [False], [True]):
            return _split(text, separator, all(map(is_true, rest)))
    raise Unknown


def _split(text: str, separator: str, finds_numbers: bool) -> TableValue:
    if "\0" in text + separator:
        raise Unknown
    parts = text.split(separator) if separator else list(text)
    return TableValue(items=[_read(part) if finds_numbers else part for part in parts])


def _read(part: str) -> Value:
    if _SMALL_INT.fullmatch(part):
        return int(part) * ONE
    if part and not part.isalpha():
        raise Unknown
    return part
