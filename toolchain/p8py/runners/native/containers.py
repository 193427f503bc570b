"""Slices and methods, checked for what a cart's lists and strings cannot do."""

from collections import deque
from collections.abc import Callable
from types import BuiltinMethodType, GeneratorType, MethodType
from typing import Any

from p8py.hardware.fixed import LONGEST
from p8py.runners.native import handlers, text
from p8py.runners.native.errors import too_long
from p8py.runners.native.formatting import format_braces, format_map
from p8py.runners.native.iteration import DICTS, plain_type
from p8py.runners.native.sets import View
from p8py.runners.native.sorting import sort_in_place
from p8py.runners.native.values import sized

__tracebackhide__ = True


class SliceTarget:
    """Stands for a list in `xs[a:b] = ...`, which may lengthen it."""

    def __init__(self, items: Any) -> None:
        self._items = items

    def __getitem__(self, where: slice) -> Any:
        return self._items[where]

    def __setitem__(self, where: slice, values: Any) -> None:
        self._items[where] = values
        sized(self._items)


def _append(items: list[Any], value: object) -> None:
    if len(items) >= LONGEST:
        raise too_long(items, len(items) + 1)
    list.append(items, value)


def _growing(name: str) -> Callable[..., None]:
    def grow(items: Any, *arguments: object) -> None:
        getattr(plain_type(items), name)(items, *arguments)
        sized(items)

    return grow


def _view(name: str) -> Callable[[Any], View]:
    return lambda entries: View(getattr(plain_type(entries), name)(entries))


_LIST_METHODS = {
    "append": _append,
    "extend": _growing("extend"),
    "insert": _growing("insert"),
    "sort": sort_in_place,
}
_TEXT_METHODS = text.METHODS | {"format": format_braces, "format_map": format_map}
_DEQUE_GROWERS = ("append", "appendleft", "extend", "extendleft", "insert")
_METHODS_BY_TYPE: dict[type, dict[str, Any]] = {
    str: _TEXT_METHODS,
    text.Text: _TEXT_METHODS,
    list: _LIST_METHODS,
    GeneratorType: {"close": handlers.close},
    deque: {name: _growing(name) for name in _DEQUE_GROWERS},
    **{kind: {name: _view(name) for name in ("keys", "items")} for kind in DICTS},
}
CHECKED_METHODS = frozenset(name for methods in _METHODS_BY_TYPE.values() for name in methods)


def attribute(owner: Any, name: str) -> Any:
    """`owner.name`, for a name in CHECKED_METHODS."""
    methods = _METHODS_BY_TYPE.get(type(owner))
    if methods and name in methods:
        return MethodType(methods[name], owner)
    if isinstance(owner, type) and name in _METHODS_BY_TYPE.get(owner, ()):  # as in `list.pop(xs, i)`
        return _METHODS_BY_TYPE[owner][name]
    found, inherited = getattr(owner, name), _METHODS_BY_TYPE.get(plain_type(owner), {})
    return MethodType(inherited[name], owner) if name in inherited and isinstance(found, BuiltinMethodType) else found
