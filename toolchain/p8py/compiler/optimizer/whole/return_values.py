"""Return value simplification: suits what a function returns to what its callers do with it.

    function f() return {x,y} end  ->  function f() return x,y end
    local a,b=unpack(f())              local a,b=f()

- A result that no caller uses is dropped, also from overridden methods and closures.
- A result that every caller stores in the same global, or adds to the same list, is put there by the function.
- Overrides that each only return a constant become that constant.
- A tuple that is built only to be taken apart becomes several results.

Precondition: all calls are known. A tuple's identity never shows.
"""

from functools import reduce
from typing import cast

from p8py.compiler.lua.tree import (
    IMMUTABLE,
    Assign,
    Call,
    Expr,
    Index,
    Local,
    Member,
    Name,
    Perform,
    Return,
    Table,
    Var,
)
from p8py.compiler.lua.walk import copy_expr

from ..analysis.control_flow import never_ends
from ..analysis.effects import is_walked
from ..analysis.index import Site, Unit, Use
from ..analysis.methods import known_overrides
from ..analysis.program import Program
from ..analysis.uses import is_called
from ..analysis.values import call_builtin, either_kind, is_call_to, is_name, is_open, is_scalar, kind_of, simple_store


def simplify_returns(program: Program) -> None:
    for var, unit in program.functions.items():
        returns = program.indexes[unit].returns
        calls = program.direct_calls(var)
        if not calls or not any(map(_values, returns)):
            continue
        if any(map(program.is_edited, [*returns, *(call.site for call in calls)])):
            continue
        if all(_is_discarded(program, call) or _is_own_result(call, unit) for call in calls):
            _drop_results(program, returns)
            for call in calls:
                cast("Call", call.node).kind = "any"
        elif not never_ends(unit.function.body) or not all(map(_gives_one, returns)):
            continue
        elif not _store_in_callee(program, returns, calls) and not _add_in_callee(program, unit, returns, calls):
            _spread_tuple(program, returns, calls)
    for index in program.indexes.values():
        for closure in index.closures:
            _drop_results(program, _unused_returns(program, closure))
    for methods, uses in known_overrides(program):
        if all(type(site.stmt) is Perform and site.stmt.call is call for call, site in uses):
            returns = [site for method in methods for site in program.indexes[method].returns if _values(site)]
            _drop_results(program, [site for site in returns if not program.is_edited(site)])
        else:
            _hold_constants(program, methods, uses)


def _hold_constants(program: Program, methods: list[Unit], calls: list[tuple[Call, Site]]) -> None:
    """`e.name()` is `e.name`, once the field holds what its function gave."""
    results: dict[Var, Expr] = {}
    for unit in methods:
        match unit.function.body:
            case [Return([value])] if is_scalar(value) and kind_of(value) != "any":
                results[cast("Var", unit.var)] = value
            case _:
                return
    stored = [(use, results[var]) for var in results for use in program.reads[var] if not is_called(use)]
    fields = {call.function.field for call, _ in calls if type(call.function) is Member}
    if any(map(program.is_edited, [*(site for _, site in calls), *(use.site for use, _ in stored)])):
        return
    if any(type(site.stmt) is Perform and site.stmt.call is call for call, site in calls):
        return
    if any(map(is_walked, fields)) or any(program.effects.of_all(call.args)[1] for call, _ in calls):
        return
    for field in fields:
        field.kind = reduce(either_kind, map(kind_of, results.values()))
    for use, value in stored:
        program.replace(use.node, copy_expr(value), use.site)
    for call, site in calls:
        callee = call.function
        program.replace(call, copy_expr(results[callee.var]) if type(callee) is Name else callee, site)


def _unused_returns(program: Program, closure: Use) -> list[Site]:
    """Those of a closure that goes into a variable, which is only called as a statement."""
    target, value = simple_store(closure.site.stmt) or (None, None)
    if type(target) is not Name or value is not closure.node or target.var.exported:
        return []
    for use in program.reads.get(target.var, ()):
        if not is_called(use) or type(use.site.stmt) is not Perform or use.site.stmt.call is not use.parent:
            return []
    sites = [site for site in program.indexes[closure.site.unit].sites if site.function is value]
    return [site for site in sites if type(site.stmt) is Return and _values(site) and not program.is_edited(site)]


def _drop_results(program: Program, returns: list[Site]) -> None:
    for site in returns:
        origin = site.stmt.origin
        program.replace_statement(site, [*program.effects.leftovers(_values(site), origin), Return([], origin)])


def _values(site: Site) -> list[Expr]:
    return cast("Return", site.stmt).values


def _gives_one(site: Site) -> bool:
    return len(_values(site)) == 1 and not is_open(_values(site))


def _is_discarded(program: Program, call: Use) -> bool:
    """As a statement, or as the argument for a parameter that nothing reads."""
    param = None if is_open([call.node]) else program.parameter_for(call)
    return type(call.parent) is Perform or (param is not None and param not in program.reads)


def _is_own_result(call: Use, unit: Unit) -> bool:
    return type(call.parent) is Return and call.site.function is unit.function


def _store_in_callee(program: Program, returns: list[Site], calls: list[Use]) -> bool:
    stores = [simple_store(call.parent) if type(call.parent) is Assign else None for call in calls]
    target = stores[0] and stores[0][0]
    if type(target) is not Name or not target.var.is_global or len(returns) > len(calls) or len(calls) == 1:
        return False
    if not all(store and is_name(store[0], target.var) for store in stores):
        return False
    for site in returns:
        origin = site.stmt.origin
        program.replace_statement(site, [Assign([Name(target.var)], _values(site), origin), Return([], origin)])
    for call in calls:
        node = cast("Call", call.node)
        program.replace_statement(call.site, [Perform(Call(node.function, node.args), call.site.stmt.origin)])
    return True


def _add_in_callee(program: Program, unit: Unit, returns: list[Site], calls: list[Use]) -> bool:
    """Each caller reads the list's global first, so nothing in the call may assign it."""
    lists = []
    for call in calls:
        stmt, add = call.site.stmt, call.parent
        if (
            type(stmt) is not Perform
            or stmt.call is not add
            or not is_call_to(add, "add")
            or add.args[1:] != [call.node]
        ):
            return False
        lists.append(add.args[0])
    first = lists[0]
    if type(first) is not Name or not first.var.is_global or not all(is_name(each, first.var) for each in lists):
        return False
    is_replaced = program.effects.of_all(call.node for call in calls)[1] & program.effects.bits[first.var]
    if is_replaced or len(returns) >= len(calls) or any(call.site.unit is unit for call in calls):
        return False
    for site in returns:
        origin = site.stmt.origin
        adding = Perform(call_builtin("add", Name(first.var), *_values(site)), origin)
        program.replace_statement(site, [adding, Return([], origin)])
    for call in calls:
        node = cast("Call", call.node)
        program.replace_statement(call.site, [Perform(Call(node.function, node.args), call.site.stmt.origin)])
    return True


def _spread_tuple(program: Program, returns: list[Site], calls: list[Use]) -> None:
    tables = [value for site in returns if type(value := _values(site)[0]) is Table and value.group == IMMUTABLE]
    if len(tables) < len(returns) or not all(table.items and not table.pairs for table in tables):
        return
    if len(tables) + sum(_gain(program, call) for call in calls) <= 0:
        return
    for site, table in zip(returns, tables):
        _values(site)[:] = table.items
        program.edited(site)
    for call in calls:
        if type(call.parent) is not Perform:
            node = cast("Call", call.node)
            items: list[Expr] = [Call(node.function, node.args, spread=True)]
            program.replace(node, Table(items, group=IMMUTABLE), call.site)


def _gain(program: Program, call: Use) -> int:
    """What a caller saves when it gets the items and not the tuple."""
    parent = call.parent
    if is_call_to(parent, "unpack"):
        return 2
    if type(parent) is Local and len(parent.vars) == 1:
        uses = program.reads.get(parent.vars[0], [])
        if all(type(use.parent) is Index or is_call_to(use.parent, "unpack") for use in uses):
            return 2
    return 0 if type(parent) is Perform else -1
