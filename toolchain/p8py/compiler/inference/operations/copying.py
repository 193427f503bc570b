"""`copy.copy` and `copy.deepcopy`. A deep copy is a shallow one whose changeable parts are then replaced."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..behaviour import behaviour
from ..checker import Checker
from . import unions


def shallow(c: Checker, value: Expr, /) -> Expr:
    return unions.each_member(c, value, lambda each: behaviour(c, each.type).copy(each))


def deepcopy(c: Checker, value: Expr, /) -> Expr:
    if isinstance(value.type, t.Container | t.Dict) and not any(can_change(c, part) for part in value.type.parts):
        for cell in value.type.cells:
            c.read(cell)
        return shallow(c, value)
    return deep(c, value, ir.MakeList(t.OPAQUE, []))


def can_change(c: Checker, type_: t.Type) -> bool:
    return behaviour(c, type_).can_change()


def deep(c: Checker, value: Expr, copies: Expr) -> Expr:
    def build(c: Checker, value: Expr, copies: Expr) -> Expr:
        if t.may_be_none(value.type):
            with c.when(b.is_none(value)):
                c.emit(ir.Return(c.store(c.instance.result, b.none())))
        return behaviour(c, t.present(value.type)).deep_copy(b.present(value), copies)

    return c.call_helper("deepcopy", {"value": value, "copies": copies}, build) if can_change(c, value.type) else value


def return_if_copied(c: Checker, value: Expr, copies: Expr) -> None:
    with c.when(ir.Truthy(t.BOOL, b.op(t.OPAQUE, "lookup", copies, value))):
        c.emit(ir.Return(c.store(c.instance.result, b.op(value.type, "lookup", copies, value))))


def noted(c: Checker, original: Expr, copy: Expr, copies: Expr) -> Expr:
    made = c.temp(copy, "copy")
    c.assign(b.op(made.type, "lookup", copies, original), made)
    return made
