"""Function merging: keeps one of several functions that are the same code.

    function f(a) sfx(a) end  ->  function f(a) sfx(a) end
    function g(b) sfx(b) end      f(1) f(2)
    f(1) g(2)

A function or closure that only hands its parameters on to another, as an override may, counts as that other.

Precondition: the program cannot tell the two apart by comparing them. They come from one Python function, or one of
them only ever goes to be called.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import cast

from p8py.compiler.lua.tree import Assign, Call, Function, Goto, Label, Mark, Name, Perform, Return, Stmt, Update, Var
from p8py.compiler.lua.walk import bound_by, statements, walk

from ..analysis.control_flow import never_ends
from ..analysis.equality import blend, step_of
from ..analysis.index import Unit, Use
from ..analysis.program import Program
from ..analysis.uses import is_only_called
from ..analysis.values import is_name, is_open


def merge_functions(program: Program) -> None:
    for index in program.indexes.values():
        for closure in index.closures:
            _unwrap(program, closure)
    program.refresh()
    similar: defaultdict[Hashable, list[Unit]] = defaultdict(list)
    for var, unit in program.functions.items():
        index, function = program.indexes[unit], unit.function
        if var.exported or var not in program.reads:
            continue
        if (target := _forwarded_to(program, unit)) and _can_stand_for(program, target, unit):
            _redirect(program, target, unit)
        elif function.body:  # an empty one is as short as its name
            similar[len(function.params), len(function.body), len(index.reads), len(index.stores)].append(unit)
    for units in similar.values():
        kept: dict[Hashable, Unit] = {}
        for unit in units if len(units) > 1 else ():
            twin = kept.setdefault(_shape(unit), unit)
            if _can_stand_for(program, twin, unit) and twin is not unit:
                for a, b in zip(walk(twin.function), walk(unit.function)):
                    blend(a, b)
                _redirect(program, twin, unit)
                program.changed(twin)


def _unwrap(program: Program, closure: Use) -> None:
    """`function() f() end` is `f`, if that names one function for good."""
    function = cast("Function", closure.node)
    match function.body:
        case [Perform(Call(Name(var))) | Return([Call(Name(var))])] if not function.varargs:
            binding = program.only_binding(var)
            target = program.functions[var].function if var in program.functions else binding and binding.value
            is_other = type(target) is Function and target is not function and _forwards(function, target)
            if is_other and is_only_called(program, closure):
                program.replace(function, Name(var), closure.site)


def _forwarded_to(program: Program, unit: Unit) -> Unit | None:
    """Of a function that is used as a value. Any other is inlined."""
    function = unit.function
    match function.body:
        case [Perform(call) | Return([Call() as call])] if not function.varargs:
            target = program.callee(call)
        case _:
            return None
    if not target or target is unit or program.direct_calls(cast("Var", unit.var)) is not None:
        return None
    return target if _forwards(function, target.function) else None


def _can_stand_for(program: Program, kept: Unit, dropped: Unit) -> bool:
    is_anonymous = all(is_only_called(program, use) for use in program.reads[cast("Var", dropped.var)])
    return is_anonymous or program.claim(kept, program.identity(dropped))


def _forwards(function: Function, target: Function) -> bool:
    """Whether a function whose one statement calls `target` takes and gives just what that does."""
    only = function.body[0]
    call = cast("Call", only.expressions[0])
    if target.varargs or not len(call.args) == len(function.params) == len(target.params):
        return False
    results = [stmt.values for stmt in statements(target.body) if type(stmt) is Return]
    gives_one = never_ends(target.body) and all(len(each) == 1 and not is_open(each) for each in results)
    is_same_result = not any(results) if type(only) is Perform else call.spread or gives_one
    return is_same_result and all(map(is_name, call.args, function.params))


def _redirect(program: Program, kept: Unit, dropped: Unit) -> None:
    for use in program.reads[cast("Var", dropped.var)]:
        program.replace(use.node, Name(cast("Var", kept.var)), use.site)


def _shape(unit: Unit) -> Hashable:
    numbers: dict[Var | Label | None, int] = {unit.var: 0}

    def number(name: Var | Label) -> Hashable:
        is_outer = type(name) is Var and name.is_global and name is not unit.var
        return name if is_outer else numbers.setdefault(name, len(numbers))

    shape: list[object] = []
    for node in walk(unit.function):
        shape.append(type(node))
        if type(node) is Name:
            shape.append(number(node.var))
        elif type(node) is Function:
            shape += tuple(map(number, node.params)), len(node.body), node.varargs
        elif type(node) is Goto or type(node) is Mark:
            shape.append(number(node.label))
        elif isinstance(node, Stmt):
            shape += tuple(map(number, bound_by(node))), len(node.expressions), tuple(map(len, node.blocks))
            shape.append(len(node.targets) if type(node) is Assign else node.op if type(node) is Update else None)
        else:
            shape.append(step_of(node))
    return tuple(shape)
