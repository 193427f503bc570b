"""How a dict or set is held, and which of Python's classes it is. Both are traits of the cell of its keys.

It is a plain Lua table. One whose order can show also keeps a list of its keys, unless they are always the same.
"""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell, Origin, origins
from ..checker import Checker

WALKED, RESIZED, SHRUNK = "walked", "resized", "shrunk"  # the tuple of keys of each display is a trait too
KEEPS_KEYS = "keeps keys"  # they cannot be rebuilt from their packed form, so `original_keys` has them


def dict_type(value: Expr) -> t.Dict:
    type_ = value.type.of if isinstance(value.type, t.View) else value.type
    assert isinstance(type_, t.Dict)
    return type_


def key_cell(value: Expr) -> Cell:
    return value.type.item if isinstance(value.type, t.Container) else dict_type(value).key


def fixed_keys(c: Checker, value: Expr) -> tuple[ir.Scalar, ...] | None:
    """The keys, if every such table comes from a display with the same constant keys and never gains or loses one."""
    if t.has_wide(c.read(cell := key_cell(value))):
        return None
    listings = [trait for trait in cell.root.traits if isinstance(trait, tuple)]
    return listings[0] if len(listings) == 1 and RESIZED not in cell.root.traits else None


def is_ordered(c: Checker, value: Expr) -> bool:
    return fixed_keys(c, value) is None and WALKED in key_cell(value).root.traits


def keeps_keys(c: Checker, value: Expr) -> bool:
    c.read(cell := key_cell(value))
    return KEEPS_KEYS in cell.root.traits


def key_list(value: Expr) -> Expr:
    """The list of a table's keys, which it is made to keep."""
    key_cell(value).add_trait(WALKED)
    key_cell(value).add_trait(RESIZED)
    return b.op(t.OPAQUE, "key_list", value)


def lists_fewer_keys(c: Checker, value: Expr) -> bool:
    """Whether something takes keys out of the table's list of them."""
    return is_ordered(c, value) and SHRUNK in key_cell(value).root.traits


def blank(c: Checker, type_: t.Type) -> Expr:
    """An empty table of the type, whose keys may then be any."""
    made = ir.MakeTable(type_, [], key_cell(ir.Const(type_, None)))
    made.cell.add_trait(RESIZED)
    return b.op(type_, "empty_dict") if is_ordered(c, made) else made


def special_origins(c: Checker, value: Expr) -> set[Origin]:
    c.read(cell := key_cell(value))
    return {each for each in origins(cell) if each.name not in ("dict", "set")}


def origin(c: Checker, value: Expr, lets_plain_pass: bool = False) -> Origin:
    """For an operation that differs between the classes. `lets_plain_pass` if a plain dict would raise in it."""
    special = special_origins(c, value)
    found = special if lets_plain_pass else origins(key_cell(value))
    if len(names := sorted({each.name for each in found})) > 1:
        hint = "make them all the same kind, or take the annotation off the parameter that they share"
        raise Refusal(f"this may be a `{names[0]}` or a `{names[1]}`, which behave differently here", hint)
    return Origin(names[0], "...") if len(found) > 1 else next(iter(found), Origin(value.type.kind))


def keeps_factory(c: Checker, value: Expr) -> bool:
    """Whether it may be a defaultdict whose function is attached to it at run time."""
    factories = {each.factory for each in special_origins(c, value) if each.factory}
    return len(factories) > 1 or "..." in factories


def is_counter(c: Checker, value: Expr) -> bool:
    is_special = isinstance(value.type, t.Dict) and Origin("Counter") in special_origins(c, value)
    return is_special and origin(c, value).name == "Counter"


def fills_gaps(c: Checker, table: Expr) -> bool:
    """Whether reading a missing key gives something, and does not raise."""
    may_fill = any(each.name in ("Counter", "defaultdict") for each in special_origins(c, table))
    return may_fill and bool(origin(c, table))
