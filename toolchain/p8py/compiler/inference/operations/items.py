"""Subscripts: reading, assigning and deleting items, and the length of what holds them."""

from __future__ import annotations

import ast

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable, Refusal, counted
from ...types import model as t
from ...types.cells import Cell
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..proofs import purity
from ..references import Arguments, Library, Value
from . import enums, failures, hierarchy, layouts, lists, methods, operands, records, sequences, tables, text, unions

_ASSIGNED = "list assignment index out of range"


def subscript(c: Checker, node: ast.Subscript) -> Value:
    found = c.refer(node.value)
    if isinstance(found, Library):
        return found  # as in list[int]()
    container = operands.as_str(b.present(c.materialise(found)))
    if isinstance(container, ir.ClassValue) and not container.cls.is_enum:
        return container  # as in Stack[int]()
    if not isinstance(node.slice, ast.Slice):
        return get(c, container, c.value(node.slice))
    return _slice(c, container, *_bounds(c, node.slice))


@unions.distributed
def _slice(c: Checker, container: Expr, start: Expr | None, stop: Expr | None, step: Expr | None) -> Expr:
    if b.any_never(container, start, stop, step):
        return b.never(container, *filter(None, (start, stop, step)))
    if container.type is t.STR:
        return text.slice_of(c, container, start, stop, step)
    if not container.type.is_sequence:
        refuse = b.unsupported if hierarchy.defines(c, container.type, "__getitem__") else b.inapplicable
        raise refuse("slice", container, hint="slice a list, a tuple or a string; `list(...)` makes one")
    return lists.slice_of(c, container, start, stop, step)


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


def is_from_end(index: Expr) -> bool:
    return (ir.whole_constant(ir.unconverted(index)) or 0) < 0


def locate(c: Checker, sequence: Expr, index: Expr) -> tuple[Expr, Expr]:
    """The sequence, and the position from 1 that a Python index means in it. They must be an operation's operands."""
    index = operands.whole(index, "an index")
    if (number := ir.whole_constant(index) or 0) < 0:
        sequence = c.temp_if_complex(sequence)
        return sequence, b.plus(b.op(t.INT, "len", sequence), number + 1)
    # Range analysis settles whether a `position` may count from the end.
    return sequence, b.plus(index, 1) if b.is_natural(index) else b.op(t.INT, "position", index)


@expression
def get(c: Checker, container: Expr, index: Expr) -> Expr:
    container = b.present(container)
    if not failures.is_caught(c, IndexError):  # its message names the type
        container = unions.as_one_sequence(c, container)
    type_ = container.type
    if b.any_never(container, index):
        return b.never(container, index)
    if isinstance(type_, t.Union):
        return unions.split_value(c, [container, index], lambda *operands: get(c, *operands), at=0)
    if isinstance(type_, t.Dict):
        return tables.get(c, *failures.keyed(c, container, index, is_read=True))
    if hierarchy.defines(c, type_, "__getitem__"):
        return methods.special(c, container, "__getitem__", index)
    if isinstance(type_, t.Classes) and type_.options[0].is_enum and t.STR in t.members(index.type):
        if failures.is_caught(c, KeyError):
            index = c.temp_if_volatile(index)
            member = enums.by_name(c, type_.options[0], index)
            member.type = t.OPAQUE
            failures.missing_key(c, b.is_missing(member, member.type), index)
        return enums.by_name(c, type_.options[0], index)
    types, number = type_.tuple_items, ir.whole_constant(index)
    if types is not None and number is not None:
        if not -len(types) <= number < len(types):
            if failures.is_caught(c, IndexError):
                return b.never(*failures.indexed(c, container, index))
            raise Inapplicable(f"there is no item {number} in a tuple of {counted(len(types), 'item')}")
        return sequences._tuple_item(c, container, number % len(types))
    if type_ is t.STR or type_.is_sequence:
        container, index = failures.indexed(c, container, index)
    if type_ is t.STR:
        if number is not None and number < 0:
            return b.op(t.STR, "at", container, b.integer(number))
        return b.op(t.STR, "at", *locate(c, container, index))
    if not type_.is_sequence:
        raise b.inapplicable("index", container)
    return sequences.at(c, *locate(c, sequences.as_sequence(c, container), index))


def plain_slot(c: Checker, container: Expr, node: ast.expr) -> tuple[Expr, Cell] | None:
    """The item as something to update in place, if reading and assigning it run no code."""
    container = b.present(container)
    type_ = container.type
    if not isinstance(type_, t.Dict | t.List):
        return None
    place = get(c, container, index := c.value(node))
    if isinstance(place, ir.Sequence):
        c.out += place.body
        place = place.value
    if type(place) is not ir.Op:
        return None
    values = type_.value if isinstance(type_, t.Dict) else sequences.cell_of(container)
    key = records.key_of(index) if isinstance(type_, t.Dict) else records.index_of(index)
    return place, records.cell_for(values, key if values.root.slots else None)


def may_move(c: Checker, container: Expr, position: Expr, value: Expr) -> bool:
    """Whether working out the value may change which slot is meant, as in `stack[-1] += stack.pop()`."""
    container = b.present(container)
    if isinstance(container.type, t.Dict):
        is_exposed = layouts.lists_fewer_keys(c, container)
    else:
        parts = ir.descendants([ir.Evaluate(position)])
        is_exposed = any(isinstance(part, ir.Op) and part.name in ("len", "position") for part in parts)
    return is_exposed and purity.may_shrink_lists([ir.Evaluate(value)])


def store(c: Checker, container: Expr, node: ast.expr, value: Expr) -> None:
    container = b.present(container)
    if not isinstance(node, ast.Slice):
        return put(c, container, c.value(node), value)
    container = unions.only(
        container, lambda each: isinstance(each, t.List) or hierarchy.defines(c, each, "__setitem__")
    )
    bounds = _bounds(c, node)
    if b.any_never(container, value, *bounds):
        return c.evaluate(value, container)
    if not isinstance(container.type, t.List):
        raise b.unsupported("assign to a slice of", container)
    lists.store_slice(c, container, bounds, value)


def put(c: Checker, container: Expr, index: Expr, value: Expr, is_present: bool = False) -> None:
    container = b.present(container)
    if b.any_never(container, index):
        c.evaluate(value, container, index)
    elif isinstance(container.type, t.Union):
        unions.split_statement(c, [value, container, index], lambda v, x, i: put(c, x, i, v, is_present), at=1)
    elif isinstance(container.type, t.Dict):
        tables.put(c, container, index, value, is_present)
    elif hierarchy.defines(c, container.type, "__setitem__"):
        args = Arguments([index, c.temp_if_volatile(value)], is_discarded=True)
        c.evaluate(methods.call(c, container, "__setitem__", args))
    elif isinstance(container.type, t.List):
        cell = sequences.cell_of(container)
        value = c.temp_if_volatile(value) if failures.is_caught(c, IndexError) else value
        container, index = failures.indexed(c, container, index, _ASSIGNED)
        stored = c.store(
            records.cell_for(cell, records.index_of(index)),
            c.temp_if_volatile(value) if is_from_end(index) else value,
            boxed=True,
        )
        c.assign(b.op(value.type, "at", *locate(c, container, index), cell=cell), stored)
    else:
        hint = "build a new one from slices, or use a list" * (container.type is t.STR or container.type.is_sequence)
        raise b.inapplicable("assign to an item of", container, hint=hint)


def delete(c: Checker, container: Expr, node: ast.expr) -> None:
    container = b.present(container)
    if isinstance(container.type, t.Union):
        return unions.split_statement(c, [container], lambda each: delete(c, each, node), at=0)
    if isinstance(node, ast.Slice) and isinstance(container.type, t.List):
        return c.evaluate(lists.delete_slice(container, _bounds(c, node)))
    index = c.value(node)
    if b.any_never(container, index):
        c.evaluate(container, index)
    elif isinstance(container.type, t.Dict):
        is_lenient = failures.is_caught(c, KeyError) and layouts.is_counter(c, container)
        tables.delete(c, *((container, index) if is_lenient else failures.keyed(c, container, index)))
    elif hierarchy.defines(c, container.type, "__delitem__"):
        c.evaluate(methods.special(c, container, "__delitem__", index))
    elif isinstance(container.type, t.List):
        c.evaluate(b.effect(t.NONE, "take_at", *locate(c, *failures.indexed(c, container, index, _ASSIGNED))))
    else:
        raise b.inapplicable("delete an item of", container)


def length(c: Checker, value: Expr) -> Expr:
    value = b.present(value)
    if size := behaviour(c, value.type).length(value):
        return size
    raise b.inapplicable(
        "take the length of", value, hint="turn it into a list first" * isinstance(value.type, t.Series)
    )
