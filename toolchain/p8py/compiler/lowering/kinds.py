"""What the optimiser is told of a Python type."""

from p8py.compiler.lua import tree as lua
from p8py.compiler.types import model as t


def kind_of(type_: t.Type) -> lua.Kind:
    if type_ is t.BOOL:
        return "bool"
    if type_.is_whole:
        return "int"
    if isinstance(type_, t.Numeric):
        return "number"
    if type_ is t.STR or isinstance(type_, t.EnumMember):
        return "string"
    if isinstance(type_, (t.Simple, t.Mixed)):
        return "any"
    return "function" if isinstance(type_, t.Callback) or type_.kind == "iterator" else "table"
