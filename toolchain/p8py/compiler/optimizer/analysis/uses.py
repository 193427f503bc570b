"""What one use of a value does with it."""

from __future__ import annotations

from p8py.compiler.lua.tree import (
    Assign,
    Builtin,
    Call,
    ForIn,
    Index,
    Local,
    Member,
    Name,
    Return,
    Table,
    Unary,
    Update,
    Var,
)
from p8py.hardware.console_functions import Effect, console_function

from .effects import (
    Place,
    is_plain_walk,
    is_walked,
)
from .index import Use
from .program import Program
from .values import simple_store

_FEW_STATEMENTS = 2
_DEEPEST = 3  # how many copies to follow


def only_touches(use: Use) -> bool:
    """Whether this use of a table reads or changes its items, without passing the table on."""
    parent = use.parent
    if type(parent) is Index:
        return parent.table is use.node
    if type(parent) is Call:
        name = parent.function.name if type(parent.function) is Builtin else ""
        is_walk = name == "all" and type(use.site.stmt) is ForIn
        is_known = is_walk or console_function(name).takes_list
        return is_known and parent.args[0] is use.node
    return (type(parent) is Unary and parent.op == "#") or (type(parent) is ForIn and is_plain_walk(parent))


def only_looks(use: Use) -> bool:
    """Whether this use of a table neither changes it nor passes it on."""
    callee = use.parent.function if type(use.parent) is Call else None
    changes = is_stored_into(use) or (
        type(callee) is Builtin and Effect.WRITES_ITEMS in console_function(callee.name).effects
    )
    return only_touches(use) and not changes


def is_called(use: Use) -> bool:
    return type(use.parent) is Call and use.parent.function is use.node


def is_only_called(program: Program, use: Use, depth: int = 0) -> bool:
    """Whether a function value goes only to places that call it, so that nothing can compare it with another."""
    parent = use.parent
    place: Place | None = program.parameter_for(use)
    if type(parent) is Table:
        place = next((field for field, value in parent.fields if value is use.node), None)
    elif (store := simple_store(use.site.stmt)) and store[1] is use.node and type(store[0]) is not Index:
        place = store[0].var if type(store[0]) is Name else store[0].field
    if place is None or depth == _DEEPEST or is_walked(place):
        return is_called(use)
    return all(is_only_called(program, each, depth + 1) for each in program.reads.get(place, ()))


def is_stored_into(use: Use) -> bool:
    stmt = use.site.stmt
    return use.parent in stmt.targets if type(stmt) is Assign else type(stmt) is Update and use.parent is stmt.target


def is_taken_apart(program: Program, use: Use, is_relayed: bool = False) -> bool:
    """Whether an object built here would dissolve into its fields, once any small function that gets it is inlined."""
    parent = use.parent
    if type(parent) is Local and parent.values == [use.node] and program.only_binding(parent.vars[0]):
        var: Var | None = parent.vars[0]
    elif type(parent) is Call and (callee := program.callee(parent)) and callee.var:
        is_small = len(callee.function.body) <= _FEW_STATEMENTS or len(program.reads[callee.var]) == 1
        var = program.parameter_for(use) if is_small else None
    elif type(parent) is Return and parent.values == [use.node] and use.site.unit.function.body == [parent]:
        calls = program.direct_calls(use.site.unit.var) if use.site.unit.var and not is_relayed else None
        return bool(calls) and all(is_taken_apart(program, call, is_relayed=True) for call in calls or ())
    else:
        return type(parent) is Member
    return var is not None and all(type(each.parent) is Member for each in program.reads.get(var, ()))
