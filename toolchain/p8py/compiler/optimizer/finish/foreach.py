"""Spells a walk with `foreach`, which is a token shorter than `for`.

    for _,x in inext,xs do f(x,1) end  ->  foreach(xs,function(x) f(x,1) end)

Each item then costs a call, so only outermost loops that already call something are changed.

Precondition: the body runs to its end and changes no list, unless the loop used `all`, as `foreach` does. It uses no
outer local that is ever reassigned. `foreach` is not hidden by an `_ENV`.
"""

from p8py.compiler.lua import forms
from p8py.compiler.lua.tree import (
    Assign,
    Block,
    Call,
    ForIn,
    ForRange,
    Function,
    Local,
    Name,
    Perform,
    Stmt,
    Varargs,
)
from p8py.compiler.lua.walk import bound_by, walk

from ..analysis.control_flow import jumps_out
from ..analysis.effects import ITEMS, LEAVES, OUTSIDE
from ..analysis.frequencies import CALL_CYCLES, TURNS, Frequencies
from ..analysis.program import Program
from ..analysis.values import call_builtin, is_call_to, is_open, kind_of, walked_list


def find_foreach_loops(program: Program) -> set[Stmt]:
    frequencies = program.analysis(Frequencies)
    return {
        site.stmt
        for index in program.indexes.values()
        for site in index.sites
        if type(site.stmt) is ForIn
        and frequencies.affords(site, TURNS * CALL_CYCLES, 1)
        and _can_visit(program, site.stmt)
    }


def _can_visit(program: Program, loop: ForIn) -> bool:
    first, (reads, writes) = loop.values[0], program.effects.of_block(loop.body)
    if is_call_to(first, "all"):
        is_walk = len(first.args) == 1 and kind_of(first.args[0]) == "table" and len(loop.vars) == 1
    else:
        is_inext = walked_list(loop) is not None and not is_open(loop.values)
        is_walk = is_inext and not writes & ITEMS and program.ignores_position(loop)
    if not is_walk or not writes or writes & OUTSIDE or (reads & LEAVES and jumps_out(loop.body)):
        return False
    nodes = walk(loop.body)
    own = {var for node in [loop, *nodes] if isinstance(node, Local | ForIn | ForRange) for var in bound_by(node)}
    outer = [node.var for node in nodes if type(node) is Name and not node.var.is_global and node.var not in own]
    if any(store.target for var in outer for store in program.stores.get(var, ())):
        return False
    return any(type(node) is Call for node in nodes) and not any(type(node) is Varargs for node in nodes)


def use_foreach(block: Block, visits: set[Stmt]) -> None:
    """This comes after `use_environments`, to see where `foreach` would be hidden."""
    for at, stmt in enumerate(block):
        if type(stmt) is Local and any(var.is_environment for var in stmt.vars):
            return
        if type(stmt) is ForIn and stmt in visits:
            first = stmt.values[0]
            items = first.args[0] if type(first) is Call else stmt.values[1]
            block[at] = Perform(
                call_builtin("foreach", forms.bare(items), Function(stmt.vars[-1:], stmt.body)), stmt.origin
            )
        elif not any(var.is_environment for var in bound_by(stmt)):
            for inner in stmt.blocks:
                use_foreach(inner, visits)
        function = stmt.values[0] if type(stmt) is Assign else None
        if type(function) is Function and not any(param.is_environment for param in function.params):
            use_foreach(function.body, visits)
