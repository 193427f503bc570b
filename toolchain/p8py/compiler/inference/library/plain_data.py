"""`dataclasses.asdict` and `astuple`, and the `copy` module."""

from __future__ import annotations

from ...ir import build as b
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import Class
from ..checker import Checker, expression
from ..operations import copying, layouts, methods, sequences, tables, unions
from ..references import Arguments, Library
from .table import rule


@expression
def _plain(c: Checker, value: Expr, /, *, name: str) -> Expr:
    type_ = value.type
    if isinstance(type_, (t.Simple, t.Numeric)):
        return value
    return c.call_helper(name, {"value": value}, lambda c, value: _rebuilt(c, value, name))


def _rebuilt(c: Checker, value: Expr, name: str) -> Expr:
    type_, convert = value.type, Library(f"dataclasses.{name}")
    if isinstance(type_, t.Mixed):
        return unions.each_member(c, value, lambda each: _plain(c, each, name=name))
    if type_.widened_from:
        return _copied(c, value, name)
    if isinstance(type_, t.Tuple):
        return sequences.make_tuple([_plain(c, item, name=name) for item in sequences.of_tuple(c, value)])
    if type_.kind == "list":
        return c.apply(c.written("_each_item"), convert, value)
    if type_.kind == "tuple":
        return c.apply(Library("tuple"), c.apply(c.written("_each_item"), convert, value))
    if isinstance(type_, t.Dict):
        if layouts.special_origins(c, value):
            raise b.unsupported(f"use `{name}` on this kind of", value, hint="keep a plain dict in the field")
        return c.apply(c.written("_each_entry"), convert, value)

    @expression
    def fields(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        if not any(each.options for each in cls.mro):
            return _copied(c, own, name)
        own = c.temp(own)
        values = {field: _plain(c, c.attribute(own, field), name=name) for field in cls.record_fields}
        if name == "astuple":
            return sequences.make_tuple([*values.values()])
        return tables.make_dict(c, [(b.string(field), part) for field, part in values.items()], purpose=cls)

    if not isinstance(type_, t.Object) or type_.cls.is_enum:
        return c.apply(Library("copy.deepcopy"), value)
    return methods.for_each_class(c, value, f"__{name}", fields)


def _copied(c: Checker, value: Expr, name: str) -> Expr:
    """Python looks for dataclasses inside a NamedTuple too."""
    items = value.type.tuple_items or value.type.parts
    if not all(isinstance(member, (t.Simple, t.Numeric)) for item in items for member in t.members(item)):
        raise b.unsupported(f"use `{name}` on", value, hint="use a dataclass in place of the NamedTuple")
    return c.apply(Library("copy.deepcopy"), value)


@rule("dataclasses.asdict")
def asdict(c: Checker, value: Expr, /) -> Expr:
    return _plain(c, value, name="asdict")


@rule("dataclasses.astuple")
def astuple(c: Checker, value: Expr, /) -> Expr:
    return _plain(c, value, name="astuple")


rule("copy.copy", takes_unions=True)(copying.shallow)
rule("copy.deepcopy", takes_unions=True)(copying.deepcopy)
