"""The standard library's ways to make a record, and markers."""

from __future__ import annotations

from ...ir import build as b
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import layouts, tables
from ..references import Arguments, Library, Value
from .table import rule


@rule("typing.TypedDict", is_lazy=True)
def typed_dict(c: Checker, /, *sources: Value, **entries: Value) -> Value:
    """Every class that inherits from TypedDict is a name for this."""
    return c.invoke(Library("dict"), Arguments([*sources, *entries.values()], [], tuple(entries)))


@rule("typing.NewType")
def new_type(c: Checker, value: Expr, /) -> Expr:
    return value


@rule("types.SimpleNamespace")
def namespace(c: Checker, /, **entries: Expr) -> Expr:
    made = tables.make_dict(c, [(b.string(name), value) for name, value in entries.items()])
    return b.as_type(t.Namespace(layouts.dict_type(made)), made)


@rule("collections.namedtuple", "typing.NamedTuple", is_lazy=True)
def named_tuple(c: Checker, /, *given: Value, **options: Value) -> Expr:
    hint = 'at the top level of a file, write `Point = namedtuple("Point", "x y")`'
    raise Refusal("a named tuple's fields must be written out, where it is given its name", hint)


@rule("object")
def marker(c: Checker) -> Value:
    return c.apply(c.written("builtins._Marker"))
