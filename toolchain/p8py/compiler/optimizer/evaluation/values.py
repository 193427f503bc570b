"""Lua's values at build time. A number is its raw int."""

from __future__ import annotations

from dataclasses import field
from typing import NamedTuple, TypeAlias

from p8py.compiler.lua.tree import ONE, Field, Function, Table, Var
from p8py.compiler.nodes import compiler_node

_LARGEST_TABLE = 1024


class Unknown(Exception):
    """The result depends on the run, is in doubt, or would take too long to find."""


class ConsoleValue(NamedTuple):
    """A builtin. It may be a key, as `pairs` is in a dict that keeps its order."""

    name: str


@compiler_node
class Closure:
    function: Function
    scope: Scope
    var: Var | None = None  # of a top-level function


@compiler_node
class TableValue:
    source: Table | None = None  # the constructor that made it
    is_constant: bool = False  # it was there before the evaluation began, so it can only be read
    var: Var | None = None  # a global that always holds it
    items: list[Value] = field(default_factory=list)  # at 1, 2, 3 and so on. None is nil
    pairs: dict[Value, Value] = field(default_factory=dict)
    fields: dict[Field, Value] = field(default_factory=dict)

    def get(self, key: Value) -> Value:
        at = _position(key)
        return self.items[at - 1] if 0 < at <= len(self.items) else self.pairs.get(key)

    def put(self, key: Value, value: Value) -> None:
        at, items = _position(key), self.items
        if key is None or len(items) + len(self.pairs) > _LARGEST_TABLE or (value is None and 0 < at < len(items)):
            raise Unknown
        if 0 < at <= len(items):
            items[at - 1 : at] = [] if value is None else [value]
        elif value is None:
            self.pairs.pop(key, None)
        else:
            self.pairs[key] = value
            while (following := (len(items) + 1) * ONE) in self.pairs:
                items.append(self.pairs.pop(following))

    def as_list(self) -> list[Value]:
        """The length of a table with holes depends on how it was built."""
        if any(_position(key) > 0 for key in self.pairs):
            raise Unknown
        return self.items


Value: TypeAlias = bool | int | str | ConsoleValue | Closure | TableValue | None
Scope: TypeAlias = dict[Var, list[Value]]  # each variable's cell, which closures share


def _position(key: Value) -> int:
    if type(key) is bool or type(key) is Closure:  # Python would take true for the raw 1
        raise Unknown
    return key // ONE if type(key) is int and not key % ONE else 0


def is_true(value: Value) -> bool:
    return value is not None and value is not False


def are_equal(a: Value, b: Value) -> bool:
    if type(a) is Closure and type(b) is Closure:  # Lua may reuse a closure
        raise Unknown
    return type(a) is type(b) and a == b


def as_number(value: Value) -> int:
    if type(value) is not int:
        raise Unknown
    return value


def as_whole(value: Value) -> int:
    whole, fraction = divmod(as_number(value), ONE)
    if fraction:
        raise Unknown
    return whole


def as_table(value: Value) -> TableValue:
    if type(value) is not TableValue:
        raise Unknown
    return value
