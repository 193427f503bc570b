"""Typed trees from Lua text, for testing passes.

A name's prefix gives its kind, as type inference would: `n_` int, `b_` bool, `s_` string, `o_` object, `l_` list, `t_`
tuple and `f_` function; `l_n_` is a list of ints. `tuple{1,2}` builds a tuple. All fields belong to one record, but
those that end in a digit, which have a record for that digit.
"""

import pytest

from p8py.compiler.lua.emit import emit
from p8py.compiler.lua.parser import parse_lua, shared_field
from p8py.compiler.lua.tokens import count_tokens
from p8py.compiler.lua.tree import (
    IMMUTABLE,
    Builtin,
    Call,
    Field,
    Function,
    Index,
    Name,
    Origin,
    Record,
    Table,
    Unary,
    Var,
)
from p8py.compiler.lua.verifier import verify_tree
from p8py.compiler.lua.walk import rewrite, walk
from p8py.compiler.optimizer import pipeline
from p8py.compiler.optimizer.multiple_results import restore_singles
from p8py.compiler.optimizer.prepare import prepare
from p8py.compiler.optimizer.verifier import verify
from p8py.hardware.console_functions import CONSOLE_GLOBALS
from tests.printing import lua_output

# A value that no pass can know, and a function that changes it.
BUMP = "n=peek(0) function bump() n+=1 printh(n) return n end "

_KINDS = {"n_": "int", "b_": "bool", "s_": "string", "o_": "table", "l_": "table", "t_": "table", "f_": "function"}
_CALLBACKS = {"_init", "_update", "_update60", "_draw"}


def tree_of(lua):
    variables, fields, records = {}, {}, {}

    def resolve(name):
        if name == "tuple" or name in CONSOLE_GLOBALS - _CALLBACKS:
            return None
        return variables.setdefault(name, Var(name, is_global=True, exported=name in _CALLBACKS))

    def field(name):
        if name.startswith("__"):
            return shared_field(name)
        record = records.setdefault(name[-1] * name[-1].isdigit(), Record("Thing", has_metatable="setmetatable" in lua))
        return fields.setdefault(name, Field(name, record, _KINDS.get(name[:2], "any")))

    def annotate(expr):
        if type(expr) is Name:
            expr.var.kind = _KINDS.get(expr.var.name[:2], "any")
        elif type(expr) is Function:
            for param in expr.params:
                param.kind = _KINDS.get(param.name[:2], "any")
        elif type(expr) is Table and expr.fields:
            expr.record = expr.fields[0][0].record
        elif type(expr) is Index and type(expr.table) is Name and expr.table.var.name.startswith("t_"):
            expr.group = IMMUTABLE
        elif type(expr) is Unary and type(expr.operand) is Name and expr.operand.var.name.startswith("l_n_"):
            expr.item_kind = "int"
        elif type(expr) is Call and type(expr.function) is Builtin and expr.function.name == "tuple":
            return Table(expr.args[0].items, group=IMMUTABLE)
        return expr

    block = parse_lua(lua, Origin("test.py", 1), resolve, field)
    rewrite(block, annotate)
    for line, node in enumerate(walk(block), 1):
        if hasattr(node, "origin"):
            node.origin = Origin("test.py", line)
    return block


def optimize(block, skip=()):
    """The whole optimiser, with the tree checked after each pass."""
    block = pipeline.optimize(block, skip, watch=verify)
    verify_tree(block)
    return block


def text_of(block):
    return emit(block, compact=True).lua


def optimized(lua, run=optimize, frames=0):
    """The Lua after `run`, once it is seen to print what it did before, in no more tokens."""
    before, after = text_of(tree_of(lua)), text_of(run(tree_of(lua)))
    expected = lua_output(before, frames)
    assert expected, "a test program must print something"
    assert lua_output(after, frames) == expected, after
    assert run is not optimize or count_tokens(after) <= count_tokens(before), after
    return after


def only(*passes):
    """An optimiser with just these whole-program passes."""

    def run(block):
        program = prepare(block)
        for step in [*passes, restore_singles]:
            step(program)
            program.refresh()
            verify(step.__name__, program)
        return program.to_block()

    return run


def locally(*passes):
    """An optimiser with just these passes over each function."""

    def step(program):
        for unit in program.units:
            for function in program.indexes[unit].functions:
                for local_pass in passes:
                    local_pass(function, program)
            program.changed(unit)

    return only(step)


def each(rows):
    return pytest.mark.parametrize(
        ("step", "lua", "fragment"), rows, ids=[f"{row[0].__name__}: {row[2]}" for row in rows]
    )


def rewrites(run, lua, expected, frames=0):
    """The pass gives Lua that holds `expected`, and neither it nor the whole optimiser changes what is printed."""
    optimized(lua, frames=frames)
    assert expected not in " ".join(text_of(tree_of(lua)).split())
    assert expected in " ".join(optimized(lua, run, frames).split())


def leaves(run, lua, kept, frames=0):
    """The pass's precondition fails, so `kept` is still there."""
    optimized(lua, frames=frames)
    assert kept in " ".join(optimized(lua, run, frames).split())
