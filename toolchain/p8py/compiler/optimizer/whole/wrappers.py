"""Replaces `function(a) return f(a) end` by `f`.

Precondition: `f` takes exactly those arguments and gives as many results. The program cannot tell them apart by
comparing them: `f` is not otherwise used as a value, or the wrapper stands for the same Python function.
"""

from typing import cast

from p8py.compiler.lua.tree import Call, Function, Name, Perform, Return

from ..analysis.index import Unit
from ..analysis.program import Program
from ..analysis.values import is_name, is_open


def drop_wrappers(program: Program) -> None:
    for unit in program.units:
        wrappers = [(cast("Function", use.node), [use]) for use in program.indexes[unit].closures]
        if unit.var and not unit.var.exported and program.direct_calls(unit.var) is None:
            wrappers.append((unit.function, program.reads[unit.var]))
        for function, uses in wrappers:
            target = _target(program, function)
            if target is None or target.var is None or _target(program, target.function):
                continue
            # Inlining can give two functions' statements one origin. A closure that is compared is never a wrapper.
            if program.claim(target, program.identity(unit) if function is unit.function else function.body[0].origin):
                for use in uses:
                    program.replace(use.node, Name(target.var), use.site)


def _target(program: Program, function: Function) -> Unit | None:
    if len(function.body) != 1 or function.varargs:
        return None
    stmt = function.body[0]
    call = stmt.expressions[0] if type(stmt) in (Perform, Return) and len(stmt.expressions) == 1 else None
    if type(call) is not Call or not (target := program.callee(call)) or target.function.varargs:
        return None
    if not len(target.function.params) == len(call.args) <= len(function.params):
        return None
    if not all(map(is_name, call.args, function.params)):
        return None
    most = 0 if type(stmt) is Perform else 1
    results = [site.stmt.expressions for site in program.indexes[target].returns]
    return target if call.spread or all(len(values) <= most and not is_open(values) for values in results) else None
