"""`str()` and f-strings. They are Python's, except that a float with no precision is spelled as PICO-8 spells it."""

import dataclasses
import re
from decimal import Decimal
from typing import Any

from p8py import fixed
from p8py.runners.native.operators import cut
from p8py.runners.native.text import adopt, to_codes

__tracebackhide__ = True

_LAYOUT_ONLY = re.compile(r"(.?[<>=^])?[-+ ]?\d*", re.DOTALL)


def to_str(value: object = "") -> str:
    kind: Any = type(value)
    if kind is float:
        return _repr(value)
    return adopt(_repr(value) if kind.__str__ is object.__str__ else str(value))


def to_api_text(value: object) -> str:
    return to_codes(to_str(value))


def format_field(value: object, conversion: str, spec: str) -> str:
    """One `{value!conversion:spec}`."""
    if conversion:
        value = to_str(value) if conversion == "s" else _repr(value)
    if type(value) is float:
        return format(Decimal(_repr(value)) if _LAYOUT_ONLY.fullmatch(spec) else cut(value), spec)
    if not spec and type(value).__format__ is object.__format__:
        return to_str(value)
    return format(value, spec)


def _repr(value: Any) -> str:
    kind = type(value)
    if kind is float:
        return fixed.tostr(fixed.from_float(cut(value)))
    if kind is list:
        return f"[{', '.join(map(_repr, value))}]"
    if kind is tuple:
        return f"({', '.join(map(_repr, value))}{',' * (len(value) == 1)})"
    if kind is dict:
        return "{" + ", ".join(f"{_repr(key)}: {_repr(item)}" for key, item in value.items()) + "}"
    if isinstance(value, tuple) and kind.__repr__.__module__ == "collections":
        return _record(kind.__name__, value, kind._fields)
    if dataclasses.is_dataclass(kind) and hasattr(kind.__repr__, "__wrapped__"):  # the generated __repr__
        return _record(kind.__qualname__, value, [field.name for field in dataclasses.fields(kind) if field.repr])
    return repr(value)


def _record(name: str, value: object, fields: list[str]) -> str:
    return f"{name}({', '.join(f'{field}={_repr(getattr(value, field))}' for field in fields)})"
