"""Lambda lifting: the shared locals and closures that inlining leaves at the top level become globals and functions.

    local n=0                    ->  function f() n+=1 end
    local function f() n+=1 end      n=0

So does a function that is written as the value of a field, and a local function anywhere that is only called.

Precondition: no use of the local can come before its assignment, and the function shares no local. It is
made only once, unless it is only called.
"""

from typing import cast

from p8py.compiler.lua.tree import Assign, ForIn, ForRange, Function, Local, Name, Table, Var
from p8py.compiler.lua.walk import bound_by, walk

from ..analysis.index import Use
from ..analysis.program import Program
from ..analysis.uses import is_called
from ..analysis.values import simple_store


def lift_lambdas(program: Program) -> None:
    for closure in [closure for index in program.indexes.values() for closure in index.closures]:
        _lift_if_only_called(program, closure)
    program.refresh()
    body = program.main.function.body
    for site in program.indexes[program.main].sites:
        target, value = simple_store(site.stmt) or (None, None)
        if site.block is not body or type(target) is not Name or value is None:
            continue
        var, stmt = target.var, site.stmt
        if type(stmt) is Local and var in program.captured:
            var.is_global = True
            program.initialised.add(var)
            program.effects.bits.pop(var, None)
            program.replace_statement(site, [Assign([target], [value], stmt.origin)])
        elif type(value) is Function and program.only_store(var) and not var.exported and _is_closed(value):
            program.add_function(var, value, stmt.origin)
            program.replace_statement(site, [])
    promoted = {site for site in program.indexes[program.main].sites if program.is_edited(site)}
    for use in program.indexes[program.main].closures:
        function, fields = cast("Function", use.node), use.parent.fields if type(use.parent) is Table else []
        field = next((field for field, value in fields if value is function), None)
        if field and not use.site.repeats and use.site not in promoted and _is_closed(function):
            var = Var(field.name, is_global=True, kind="function")
            program.add_function(var, function, function.body[0].origin if function.body else use.site.stmt.origin)
            program.replace(function, Name(var), use.site)


def _lift_if_only_called(program: Program, closure: Use) -> None:
    function, site = cast("Function", closure.node), closure.site
    if type(site.stmt) is not Local or site.stmt.values != [function] or site.function is not site.unit.function:
        return
    var, *others = site.stmt.vars
    uses = program.reads.get(var, [])
    if not others and program.only_binding(var) and all(map(is_called, uses)) and _is_closed(function):
        lifted = Var(var.name, is_global=True, kind="function")
        program.add_function(lifted, function, function.origin or site.stmt.origin)
        program.replace_statement(site, [])
        for use in uses:
            program.replace(use.node, Name(lifted), use.site)


def _is_closed(function: Function) -> bool:
    nodes = walk(function)
    own = {param for node in nodes if type(node) is Function for param in node.params}
    own.update(bound for node in nodes if isinstance(node, Local | ForIn | ForRange) for bound in bound_by(node))
    return all(node.var.is_global or node.var in own for node in nodes if type(node) is Name)
