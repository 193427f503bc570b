"""`str()` and f-strings. They are Python's, except that a float with no precision is spelled as PICO-8 spells it."""

import dataclasses
import math
import operator
import re
import string
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, ValuesView
from decimal import Decimal
from enum import Enum
from types import GenericAlias, SimpleNamespace
from typing import Any

from p8py._api import host
from p8py.compiler.names.spelled_fields import BRACES, PERCENT
from p8py.hardware import fixed
from p8py.runners.native.errors import hinted
from p8py.runners.native.sets import View
from p8py.runners.native.text import Text, adopt, to_codes
from p8py.runners.native.values import cut, in_range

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
    if isinstance(value, int | float) and spec.endswith("g") and _LAYOUT_ONLY.fullmatch(spec[:-1]):
        value, spec = value + 0, spec[:-1]
    if spec.endswith("%") and isinstance(value, int | float):
        in_range(value * 100, "the percentage")
    if type(value) is float:
        return format(Decimal(_repr(value)) if _LAYOUT_ONLY.fullmatch(spec) else cut(value), spec)
    if not spec and type(value).__format__ is object.__format__:
        return to_str(value)
    return format(value, spec)


class _Formatter(string.Formatter):
    def convert_field(self, value: object, conversion: str | None) -> object:
        return format_field(value, conversion, "") if conversion else value

    def format_field(self, value: object, format_spec: str) -> str:
        return format_field(value, "", format_spec)


def format_braces(template: str, /, *values: object, **named: object) -> str:
    _check_fields(template, BRACES)
    return _filled(lambda: _Formatter().vformat(template, values, named))


def format_map(template: str, values: Any, /) -> str:
    _check_fields(template, BRACES)
    return _filled(lambda: _Formatter().vformat(template, (), values))


def _filled(fill: Callable[[], str]) -> str:
    try:
        return adopt(fill())
    except LookupError as error:
        raise hinted(error, "a cart cannot catch a field that has no value; test for it first") from None


def _check_fields(template: str, pattern: re.Pattern[str]) -> None:
    spelled = host.current().spelled_fields
    if spelled and (field := spelled().unspelled(template, pattern)):
        error = ValueError(f"a cart cannot fill `{field}`, which is put together at run time")
        raise hinted(error, 'use an f-string, which can work out a width: f"{name:>{width}}"')


class _Spelled:
    """Stands for a value on the right of `template % values`."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def __getitem__(self, name: str) -> "_Spelled":
        return _Spelled(self._value[name])

    def __str__(self) -> str:
        return to_str(self._value)

    def __repr__(self) -> str:
        return _repr(self._value)

    def __float__(self) -> float:
        return cut(self._value)

    def __int__(self) -> int:
        whole: int = math.trunc(self._value)
        return whole

    def __index__(self) -> int:
        return operator.index(self._value)


def format_percent(template: str, values: Any) -> str:
    _check_fields(template, PERCENT)
    if isinstance(values, dict):
        return _filled(lambda: template % _Spelled(values))
    return adopt(template % tuple(map(_Spelled, values if isinstance(values, tuple) else (values,))))


def _quoted(text: str) -> str:
    """As Python quotes it, with every glyph left as it is."""
    quote = '"' if "'" in text and '"' not in text else "'"
    escapes = {code: repr(chr(code))[1:-1] for code in [*range(16), ord("\\")]} | {ord(quote): f"\\{quote}"}
    return quote + text.translate(escapes) + quote


def _repr(value: Any) -> str:
    kind = type(value)
    if isinstance(value, float):
        return fixed.tostr(fixed.from_float(cut(value)))
    if kind in (str, Text):
        return _quoted(value)
    if isinstance(value, Enum) and value._name_ and kind.__repr__.__module__ == "enum":
        return f"<{kind.__name__}.{value._name_}: {_repr(value._value_)}>"
    if kind.__repr__.__qualname__ == "list.__repr__":
        return f"[{', '.join(map(_repr, value))}]"
    if kind is tuple:
        return f"({', '.join(map(_repr, value))}{',' * (len(value) == 1)})"
    if kind.__repr__.__qualname__ == "dict.__repr__":
        return "{" + ", ".join(f"{_repr(key)}: {_repr(item)}" for key, item in dict.items(value)) + "}"
    if shown := _collection(value):
        return shown
    if kind is SimpleNamespace:
        return _record("namespace", value, list(vars(value)))
    if isinstance(value, tuple) and kind.__repr__.__module__ == "collections":
        return _record(kind.__name__, value, kind._fields)
    if dataclasses.is_dataclass(kind) and hasattr(kind.__repr__, "__wrapped__"):  # the generated __repr__
        owner = next(base for base in kind.__mro__ if "__repr__" in vars(base))
        return _record(kind.__qualname__, value, [field.name for field in dataclasses.fields(owner) if field.repr])
    if kind.__repr__.__qualname__ == "object.__repr__":  # a cart has no address to show
        return "<object>"
    if isinstance(value, type | GenericAlias):
        raise hinted(TypeError(f"a cart cannot show the class `{value.__name__}` as text"), "show its `__name__`")
    is_function = callable(value) and kind.__module__ in ("builtins", "functools")
    return "<function>" if is_function else repr(value)


def _collection(value: Any) -> str:
    name = type(value).__name__
    if isinstance(value, set | frozenset) and value:
        members = "{" + _repr(list(value))[1:-1] + "}"
        return members if name == "set" else f"{name}({members})"
    if isinstance(value, defaultdict) and isinstance(value.default_factory, type):
        return f"{name}(<class '{value.default_factory.__name__}'>, {_repr(dict(value))})"
    if isinstance(value, Counter | OrderedDict) and value:
        return f"{name}({_repr(dict(value.most_common() if isinstance(value, Counter) else value))})"
    if isinstance(value, deque):
        return f"{name}({_repr(list(value))}{f', maxlen={value.maxlen}' * (value.maxlen is not None)})"
    if isinstance(value, View | ValuesView):
        return f"{repr(value).partition('(')[0]}({_repr(list(value))})"
    return ""


def _record(name: str, value: object, fields: list[str]) -> str:
    return f"{name}({', '.join(f'{field}={_repr(getattr(value, field))}' for field in fields)})"
