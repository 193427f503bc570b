"""Argument promotion: passes a function the fields that it reads, in place of the object.

    function f(p) pset(p.x,p.y) end  ->  function f(x,y) pset(x,y) end
    f{x=1,y=2}                           f(1,2)

That is shorter when the object is built for the call, and can free an object with one instance to become globals.

Precondition: all calls are known. The parameter is never nil and only has its fields read, and nothing changes those
fields from the time the argument is evaluated until the function returns.
"""

from typing import cast

from p8py.compiler.lua.tree import Field, Member, Name, Table, Var
from p8py.compiler.lua.walk import copy_expr
from p8py.compiler.nodes import compiler_node

from ..analysis.index import Unit, Use, args_of
from ..analysis.program import Program
from ..analysis.values import is_truthy
from .scalar_replacement import plan_split


@compiler_node
class _Candidate:
    unit: Unit
    at: int
    fields: list[Field]
    calls: list[Use]
    gain: int


def promote_arguments(program: Program) -> None:
    candidates = [
        candidate
        for unit in program.functions.values()
        for at in range(len(unit.function.params))
        if (candidate := _candidate(program, unit, at))
    ]
    by_argument = {args_of(call)[each.at]: each for each in candidates for call in each.calls}
    chosen = [candidate for candidate in candidates if candidate.gain > 0]
    # One that does not pay by itself is chosen too, if a global object can then be split.
    for var in {arg.var: None for arg in by_argument if type(arg) is Name and arg.var.is_global}:
        uses = program.reads[var]
        needed = {by_argument[use.node]: None for use in uses if use.node in by_argument}
        plan = plan_split(program, var, [use for use in uses if use.node not in by_argument])
        freed = sum(len(by_argument[use.node].fields) for use in uses if use.node in by_argument)
        if plan and plan.gain + freed + sum(min(0, candidate.gain) for candidate in needed) > 0:
            chosen += needed
    done: set[Unit] = set()
    for candidate in chosen:
        if candidate.unit not in done:
            done.add(candidate.unit)
            _promote(program, candidate)


def _candidate(program: Program, unit: Unit, at: int) -> _Candidate | None:
    param, effects = unit.function.params[at], program.effects
    uses = program.reads.get(param)
    if not uses or param.kind != "table" or param in program.stores or param in program.captured:
        return None
    members = [use.parent for use in uses if type(use.parent) is Member]
    calls = program.plain_calls(unit) if len(members) == len(uses) else None
    if not calls:
        return None
    fields = list({member.field: None for member in members})
    if not all(map(program.is_in_every_table, fields)):
        return None
    reads = effects.of_all(members)[0] & effects.bits.shared
    if effects.calls[cast("Var", unit.var)][1] & reads:
        return None
    gain = len(uses) - (len(fields) - 1)
    for call in calls:
        args = args_of(call)
        arg = args[at]
        if effects.of_all(args[at + 1 :])[1] & reads:
            return None
        if type(arg) is Name and is_truthy(arg):
            gain -= 2 * len(fields) - 1
        elif type(arg) is Table and effects.is_pure(arg) and all(field in dict(arg.fields) for field in fields):
            gain += 1 + 2 * len(arg.fields)
        else:
            return None
    return _Candidate(unit, at, fields, calls, gain)


def _promote(program: Program, candidate: _Candidate) -> None:
    function, at = candidate.unit.function, candidate.at
    params = {field: Var(field.name, kind=field.kind) for field in candidate.fields}
    for use in program.reads[function.params[at]]:
        member = cast("Member", use.parent)
        program.replace(member, Name(params[member.field]), use.site)
    function.params[at : at + 1] = params.values()
    for call in candidate.calls:
        arg = args_of(call)[at]
        given = dict(arg.fields) if type(arg) is Table else {field: Member(copy_expr(arg), field) for field in params}
        args_of(call)[at : at + 1] = [given[field] for field in params]
        program.edited(call.site)
