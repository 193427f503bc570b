"""Lists that only one global holds. For those, changing the list and giving the global a new one are the same."""

from p8py.compiler.lua.tree import Builtin, Call, ForIn, Name, Stmt, Table, Var
from p8py.compiler.lua.walk import walk

from .effects import OUTSIDE, is_plain_walk
from .index import Activity, Site, Store, Unit, Use
from .program import Program
from .uses import only_touches


def private_uses(program: Program, var: Var, changes: list[Site]) -> list[Use] | None:
    """Every use of the global's lists, also as an argument or while being built, outside the statements `changes`.

    None unless the global alone holds them, and nothing can be in the middle of using one while any of `changes` runs.
    """
    changing = {site.stmt for site in changes}
    uses = [use for use in program.reads.get(var, ()) if use.site.stmt not in changing]
    changers = _units_that_run(program, changes)
    if not var.is_global or any(_may_run(program, use.site.stmt, changing, changers) for use in uses):
        return None
    for store in program.stores.get(var, ()):
        if store.site.stmt not in changing and type(store.value) is not Table:
            if (building := _building(program, store)) is None:
                return None
            uses += building
    found: list[Use] = []
    followed: set[Var] = set()
    while uses:
        use = uses.pop()
        if only_touches(use):
            found.append(use)
        elif (param := program.parameter_for(use)) is None or param in program.captured:
            return None
        elif param not in followed:
            followed.add(param)
            uses += program.reads.get(param, ())
    return found


def may_run_during(program: Program, loop: Stmt, changes: list[Site]) -> bool:
    """Whether any of these statements can run before the loop ends."""
    return _may_run(program, loop, {site.stmt for site in changes}, _units_that_run(program, changes))


def may_reenter(program: Program, loop: Site) -> bool:
    """Whether the loop can start again before it ends, as by recursion."""
    return _may_run(program, loop.stmt, set(), _units_that_run(program, [loop]))


def _building(program: Program, store: Store) -> list[Use] | None:
    """The uses of a local list that is built just to be stored here."""
    value, block = store.value, store.site.block
    if type(value) is not Name or value.var in program.captured or not (made := program.only_binding(value.var)):
        return None
    if type(made.value) is not Table or made.site.block is not block:
        return None
    later = program.effects.of_block(block[block.index(store.site.stmt) + 1 :])[0] & program.effects.bits[value.var]
    return None if later else [use for use in program.reads[value.var] if use.node is not value]


def _units_that_run(program: Program, sites: list[Site]) -> set[Unit | None]:
    """None stands for any function value."""
    found: set[Unit | None] = set()
    pending = [(site.unit, site.function) for site in sites]
    while pending:
        unit, function = pending.pop()
        var = unit.var
        is_value = function is not unit.function or (var and var in program.reads and not program.direct_calls(var))
        if is_value and None not in found:
            found.add(None)
            for other, index in program.indexes.items():
                pending += [(other, each) for each, does in index.activities.items() if _calls_values(program, does)]
        if unit not in found:
            found.add(unit)
            pending += [(call.site.unit, call.site.function) for call in program.calls.get(var, ())] if var else []
    return found


def _calls_values(program: Program, activity: Activity) -> bool:
    return activity.calls_values or any(var not in program.functions for var in activity.callees)


def _may_run(program: Program, stmt: Stmt, changing: set[Stmt], changers: set[Unit | None]) -> bool:
    """Whether a change can happen while this statement holds the list. A `for .. in` holds it to its end."""
    is_walk = type(stmt) is ForIn
    if (program.effects.of_statement(stmt) if is_walk else program.effects.of_own(stmt))[1] & OUTSIDE:
        return True
    for node in walk(stmt) if is_walk else [node for expr in stmt.expressions for node in walk(expr)]:
        if node in changing or (type(node) is ForIn and not is_plain_walk(node) and None in changers):
            return True
        if type(node) is Call and type(node.function) is not Builtin and program.callee(node) in changers:
            return True
    return False
