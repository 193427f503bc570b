"""Subscripts: reading, assigning and deleting items, and the length of what holds them."""

from __future__ import annotations

import ast
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..proofs import purity
from ..references import Library, Value
from . import hierarchy, layouts, operands, unions


def subscript(c: Checker, node: ast.Subscript) -> Value:
    found = c.refer(node.value)
    if isinstance(found, Library):
        return found  # as in list[int]()
    container = operands.as_str(b.present(c.materialise(found)))
    if isinstance(container, ir.ClassValue) and not container.cls.is_enum:
        return container  # as in Stack[int]()
    if not isinstance(node.slice, ast.Slice):
        return get(c, container, c.value(node.slice))
    return get_slice(c, container, *_bounds(c, node.slice))


@expression
def get(c: Checker, container: Expr, index: Expr) -> Expr:
    if b.any_never(container := b.present(container), index):
        return b.never(container, index)
    if any(map(_is_slice, t.members(index.type))) and not hierarchy.defines(c, container.type, "__getitem__"):
        if unions.is_mixed(container, index):
            return unions.split_value(c, [container, index], partial(get, c))
        container, index = c.temp_if_volatile(container), c.temp_if_volatile(index)
        bounds = (c.attribute(index, name) for name in ("start", "stop", "step"))
        return get_slice(c, container, *(None if bound.type is t.NONE else bound for bound in bounds))
    return behaviour(c, container.type).get_item(container, index)


def _is_slice(type_: t.Type) -> bool:
    return isinstance(type_, t.Object) and type_.cls.scope.module.source.is_library and type_.cls.name == "_Slice"


@expression
@unions.distributed
def get_slice(c: Checker, container: Expr, start: Expr | None, stop: Expr | None, step: Expr | None) -> Expr:
    if b.any_never(container, start, stop, step):
        return b.never(container, *filter(None, (start, stop, step)))
    if hierarchy.defines(c, container.type, "__getitem__"):
        bounds = (bound or b.none() for bound in (start, stop, step))
        return get(c, c.temp_if_volatile(container), c.apply(c.written("builtins._Slice"), *bounds))
    return behaviour(c, container.type).get_slice(container, (start, stop, step))


def store(c: Checker, container: Expr, node: ast.expr, value: Expr | None) -> None:
    """With no value, it deletes."""
    if isinstance(node, ast.Slice):
        set_slice(c, value, b.present(container), *_bounds(c, node))
    elif value:
        put(c, container, c.value(node), value)
    else:
        delete_item(c, container, c.value(node))


def put(c: Checker, container: Expr, index: Expr, value: Expr, is_present: bool = False) -> None:
    if b.any_never(container := b.present(container), index):
        return c.evaluate(value, container, index)
    behaviour(c, container.type).set_item(container, index, value, is_present)


def delete_item(c: Checker, container: Expr, index: Expr) -> None:
    if b.any_never(container := b.present(container), index):
        return c.evaluate(container, index)
    behaviour(c, container.type).delete_item(container, index)


def set_slice(c: Checker, source: Expr | None, container: Expr, *bounds: Expr | None) -> None:
    """With no source, it deletes."""
    if b.any_never(container, source, *bounds):
        return c.evaluate(*filter(None, [source, container]))
    if hierarchy.defines(c, container.type, "__setitem__" if source else "__delitem__"):
        raise b.unsupported("change a slice of", container, hint="write a method that does it")
    start, stop, step = bounds
    behaviour(c, container.type).set_slice(container, (start, stop, step), source)


def _bounds(c: Checker, node: ast.Slice) -> list[Expr | None]:
    bounds: list[Expr | None] = []
    for part in (node.lower, node.upper, node.step):
        value = c.value(part) if part else None
        if value is None or (isinstance(value, ir.Const) and value.type is t.NONE):
            bounds.append(None)
        elif t.may_be_none(value.type):
            with c.perhaps():  # None will do
                operands.whole(b.as_type(t.present(value.type), value), "a slice's bound")
            if unions.is_mixed(value) and t.is_tristate(value.type):
                raise Refusal("a slice's bound cannot be a number, a bool or None", "wrap the bool in `int()`")
            bounds.append(b.as_type(t.maybe(t.INT), value))
        else:
            bounds.append(operands.whole(value, "a slice's bound"))
    return bounds


def is_indexed_its_own_way(c: Checker, type_: t.Type) -> bool:
    """Whether `x[0]` may be something other than the first thing that a loop over it gives."""
    return isinstance(type_, t.Dict) or hierarchy.defines(c, type_, "__getitem__")


def may_vanish(c: Checker, container: Expr, value: Expr) -> bool:
    """Whether working out the value may take away the item that it is for, as in `stack[2] += stack.pop()`."""
    is_exposed = t.present(container.type).kind != "dict" or layouts.lists_fewer_keys(c, b.present(container))
    return is_exposed and purity.may_shrink_lists([ir.Evaluate(value)])


def length(c: Checker, value: Expr) -> Expr:
    value = b.present(value)
    if size := behaviour(c, value.type).length(value):
        return size
    hint = "turn it into a list first" if isinstance(value.type, t.Series) else ""
    raise b.inapplicable("take the length of", value, hint=hint)
