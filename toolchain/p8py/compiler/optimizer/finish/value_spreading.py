"""Value spreading: hands several values over at once.

    a,b=t[1],t[2]         ->  a,b=unpack(t)
    local c,d=f() g(c,d)      g(f())

Precondition: there are no further values or the receiver ignores them, and the values are used nowhere else.
"""

from p8py.compiler.lua.tree import IMMUTABLE, ONE, Assign, Builtin, Call, Expr, Index, Local, Name, Number
from p8py.hardware.console_functions import console_function

from ..analysis.code_motion import can_go_first
from ..analysis.equality import same
from ..analysis.index import Site
from ..analysis.program import Program
from ..analysis.values import call_builtin, is_name, is_open, kind_of


def spread_values(program: Program) -> None:
    for unit in program.units:
        for site in program.indexes[unit].sites:
            stmt = site.stmt
            if type(stmt) is Assign or type(stmt) is Local:
                _unpack_items(program, site, stmt)
            if type(stmt) is Local and len(stmt.vars) > 1 and len(stmt.values) == 1 and is_open(stmt.values):
                _pass_results(program, site, stmt)


def _unpack_items(program: Program, site: Site, stmt: Assign | Local) -> None:
    last = stmt.values[-1] if stmt.values else None
    if type(last) is not Index or last.group != IMMUTABLE:
        return
    if type(last.table) is not Name or type(last.key) is not Number:
        return
    if kind_of(last.table) != "table" and kind_of(last) in ("string", "any"):
        return  # a string has items too, but cannot be unpacked
    count = last.key.raw // ONE
    wanted = [Index(last.table, Number((at + 1) * ONE)) for at in range(count if 1 < count <= len(stmt.values) else 0)]
    places = stmt.vars if type(stmt) is Local else stmt.targets
    if not wanted or len(places) != len(stmt.values) or not all(map(same, stmt.values[-count:], wanted)):
        return
    source: Expr = last.table
    at = site.block.index(stmt)
    before = site.block[at - 1] if at else None
    if type(before) is Local and before.vars == [last.table.var] and len(before.values) == 1:
        is_only_use = len(program.reads[last.table.var]) == count == len(stmt.values)
        has_no_operands = type(stmt) is Local or all(type(place) is Name for place in places)
        if is_only_use and has_no_operands and program.only_binding(last.table.var):
            source = before.values[0]
            del site.block[at - 1]
    stmt.values[-count:] = [call_builtin("unpack", source, spread=True)]
    program.edited(site)


def _pass_results(program: Program, site: Site, stmt: Local) -> None:
    uses = [use for var in stmt.vars for use in program.reads.get(var, ())]
    if len(uses) != len(stmt.vars) or any(len(program.stores[var]) > 1 for var in stmt.vars):
        return
    call, user = uses[0].parent, uses[0].site
    if type(call) is not Call or call.args[-len(uses) :] != [use.node for use in uses]:
        return
    if not all(map(is_name, call.args[-len(uses) :], stmt.vars)):
        return
    callee = program.callee(call)
    most = console_function(call.function.name).most_arguments if type(call.function) is Builtin else None
    if callee and not callee.function.varargs:
        most = len(callee.function.params)
    if _count_results(program, stmt.values[0]) == len(stmt.vars):
        most = len(call.args)
    at = site.block.index(stmt)
    if most != len(call.args) or site.block[at + 1 : at + 2] != [user.stmt]:
        return
    given = call.args
    call.args = [*given[: -len(uses)], stmt.values[0]]
    if can_go_first(program.effects, user.stmt, stmt.values[0]):
        del site.block[at]
        program.edited(user)
    else:
        call.args = given


def _count_results(program: Program, call: Expr) -> int | None:
    """If it is a call that always gives so many."""
    lists = program.returns_of(call) if type(call) is Call else None
    counts = {None if is_open(values) else len(values) for values in lists or ()}
    return counts.pop() if len(counts) == 1 else None
