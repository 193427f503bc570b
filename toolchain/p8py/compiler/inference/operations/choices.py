"""Expressions that choose between two values, and the type that both fit."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..checker import Checker
from . import layouts


def choice(c: Checker, test: Expr, yes: Expr, no: Expr) -> Expr:
    type_ = t.join(yes.type, no.type)
    return ir.Choice(type_, test, b.as_type(type_, yes), b.as_type(type_, no))


def item_or_default(c: Checker, raw: Expr, type_: t.Type, default: Expr | None) -> Expr:
    """`raw` is the item as a table holds it, or nil where there is none."""
    if default is None:
        return b.unboxed(ir.Convert(type_, raw))
    joined = t.join(type_, default.type)
    if not t.may_be_false(type_) and t.same_layout(type_, joined):
        is_none = isinstance(default, ir.Const) and default.type is t.NONE
        return ir.Convert(joined, raw) if is_none else ir.Logic(joined, "or", raw, b.as_type(joined, default))
    raw = c.temp(raw, "item")
    return choice(c, b.is_missing(raw, type_), default, b.unboxed(ir.Convert(type_, raw)))


def fallback(c: Checker, value: Expr, usual: t.Type) -> Expr:
    """In `for x in table.get(key, ())`, an empty tuple or list can be of whatever kind the table holds."""
    usual = t.present(usual)
    is_empty = isinstance(value, (ir.MakeTuple, ir.MakeList)) and not value.items
    if is_empty and c.node in c.module.only_walked and isinstance(usual, t.Container):
        return layouts.blank(c, usual) if usual.kind == "set" else ir.MakeList(usual, [], usual.item)
    return value
