"""Empties a list by giving its global a new one: `clear(xs)` is `xs={}`.

Precondition: the global only gets new tables and never passes them on, and no loop over it can be running at the time.
"""

from collections.abc import Mapping

from p8py.compiler.lua.tree import Assign, Builtin, Call, Expr, ForIn, Name, Perform, Table, Var
from p8py.compiler.lua.walk import expressions, walk, walk_expr

from ..analysis.effects import OUTSIDE
from ..analysis.index import Store, Unit, Use, args_of, only_touches
from ..analysis.program import Program
from ..analysis.values import is_name


def replace_clears(program: Program) -> None:
    for helper, unit in program.functions.items():
        if unit.origin.helper != "clear":
            continue
        calls = {call.node: call for call in program.calls.get(helper, ()) if type(call.parent) is Perform}
        for var in {arg.var: None for call in calls.values() for arg in args_of(call) if type(arg) is Name}:
            if var.is_global and _is_unshared(program, var, calls):
                for use in program.reads[var]:
                    if use.parent in calls:
                        origin = use.site.stmt.origin
                        program.replace_statement(use.site, [Assign([Name(var)], [Table()], origin)])


def _is_unshared(program: Program, var: Var, clears: Mapping[Expr, Use]) -> bool:
    if not all(store.value and _is_new(program, store) for store in program.stores.get(var, ())):
        return False
    effects = program.effects
    clearing = _units_that_clear(program, var, clears)
    for use in program.reads[var]:
        stmt = use.site.stmt
        if use.parent in clears:
            continue
        whole = effects.of_statement(stmt) if type(stmt) is ForIn else effects.of_own(stmt)
        if not only_touches(use) or whole[1] & OUTSIDE:
            return False
        inside = (
            walk([stmt]) if type(stmt) is ForIn else [node for expr in expressions(stmt) for node in walk_expr(expr)]
        )
        if any(type(node) is Call and _may_clear(program, node, var, clears, clearing) for node in inside):
            return False
    return True


def _is_new(program: Program, store: Store) -> bool:
    """Whether the value is a constructor, or a local list that is built just to be stored here."""
    value = store.value
    if type(value) is not Name or value.var.is_global or value.var in program.captured:
        return type(value) is Table
    made, block = program.only_binding(value.var), store.site.block
    if not made or type(made.value) is not Table or made.site.block is not block:
        return False
    later = program.effects.of_block(block[block.index(store.site.stmt) + 1 :])[0] & program.effects.bits[value.var]
    return not later and all(use.node is value or only_touches(use) for use in program.reads[value.var])


def _units_that_clear(program: Program, var: Var, clears: Mapping[Expr, Use]) -> set[Unit | None]:
    """None stands for any function value."""
    found: set[Unit | None] = set()
    pending = [call.site for call in clears.values() if is_name(args_of(call)[0], var)]
    while pending:
        site = pending.pop()
        unit = site.unit
        if site.function is not unit.function or (
            unit.var and unit.var in program.reads and not program.direct_calls(unit.var)
        ):
            found.add(None)
        if unit not in found:
            found.add(unit)
            pending += [call.site for call in program.calls.get(unit.var, ())] if unit.var else []
    return found


def _may_clear(program: Program, call: Call, var: Var, clears: Mapping[Expr, Use], clearing: set[Unit | None]) -> bool:
    if call in clears:
        return is_name(call.args[0], var)
    if type(call.function) is Builtin:
        return False
    # A function may itself call a function value.
    return None in clearing or (type(call.function) is Name and program.functions.get(call.function.var) in clearing)
