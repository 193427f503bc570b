"""Call chaining: a function hands back the table that it fills in, so that its callers need not name the table twice.

    function init(o) o.x=1 end  ->  function init(o) o.x=1 return o end
    local a={} init(a) f(a)         local a=init{} f(a)

`add` hands back its item already.

Precondition: the call follows the binding at once, and is all that its statement does. The function gives no other
result, none that a caller could notice, and never assigns that parameter. The call cannot see or change the variable.
"""

from typing import cast

from p8py.compiler.lua.tree import Assign, Expr, Local, Name, Perform, Return

from ..analysis.control_flow import never_ends
from ..analysis.effects import clash
from ..analysis.index import Site, Unit
from ..analysis.program import Program
from ..analysis.values import is_call_to, is_name, is_open, is_truthy, kind_of, simple_store


def chain_calls(program: Program) -> None:
    for unit in program.functions.values():
        calls = program.plain_calls(unit) if unit.function.params else None
        links = [(call.site, gain) for call in calls or () if (gain := _gain(program, call.site, call.node, 0))]
        if links and _hand_back(program, unit, sum(gain for _, gain in links)):
            for site, _ in links:
                _chain(program, site, 0)
    for index in program.indexes.values():
        for site in index.sites:
            call = site.stmt.call if type(site.stmt) is Perform else None
            is_adding = call and is_call_to(call, "add") and len(call.args) == 2 and is_truthy(call.args[1])
            if is_adding and _gain(program, site, call, 1):
                _chain(program, site, 1)


def _gain(program: Program, site: Site, call: Expr | None, at: int) -> int:
    """Of putting the value that the statement before this call stores in place of its argument `at`."""
    stmt, effects = site.stmt, program.effects
    if type(stmt) is not Perform or stmt.call is not call or stmt is site.block[0] or program.is_edited(site):
        return 0
    arg = stmt.call.args[at]
    before = site.block[site.block.index(stmt) - 1] if type(arg) is Name else None
    target, value = (before and simple_store(before)) or (None, None)
    if type(target) is not Name or not value or not is_name(arg, target.var) or is_open(stmt.call.args):
        return 0
    if "table" not in (kind_of(value), target.var.kind):
        return 0
    rest = effects.of_all(part for part in stmt.call.operands if part is not arg)
    reads, writes = effects.of_step(stmt.call)
    if (reads | writes | rest[0] | rest[1]) & effects.bits[target.var] or target.var in program.captured:
        return 0
    if is_open([value]) or clash(effects.of(value), effects.of_all(stmt.call.args[:at])):
        return 0
    return 4 if not target.var.is_global and len(program.reads[target.var]) == 2 else 1


def _hand_back(program: Program, unit: Unit, gain: int) -> bool:
    """Makes the function return its first parameter, if it can and that costs less than `gain`."""
    function, returns = unit.function, program.indexes[unit].returns
    first = function.params[0]
    lists = [cast("Return", site.stmt).values for site in returns]
    if first in program.stores or any(map(program.is_edited, returns)):
        return False
    if never_ends(function.body) and all(len(values) == 1 and is_name(values[0], first) for values in lists):
        return True
    calls = program.plain_calls(unit) or ()
    if any(lists) or gain <= len(lists) + 2 or not all(type(call.parent) is Perform for call in calls):
        return False
    for values in lists:
        values.append(Name(first))
    function.body.append(Return([Name(first)], unit.origin))
    program.changed(unit)
    return True


def _chain(program: Program, site: Site, at: int) -> None:
    call, place = cast("Perform", site.stmt).call, site.block.index(site.stmt)
    store = site.block[place - 1]
    values = cast("Assign | Local", store).values
    call.args[at], call.kind, call.spread = values[0], kind_of(values[0]), False
    values[0] = call
    program.touch(store)
    program.replace_statement(site, [])
