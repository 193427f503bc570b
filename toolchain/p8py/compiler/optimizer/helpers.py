"""Functions that the optimiser adds to a program, when they pay for themselves."""

from typing import cast

from ..lua.cost import cost
from ..lua.parser import parse_lua
from ..lua.tree import Call, Function, Origin, Var
from ..lua.walk import walk
from .analysis.program import Program
from .analysis.values import is_call_to


def link_helper(program: Program, name: str, lua: str, user: Origin, gain: float, purpose: str) -> Var | None:
    """`lua` is a function expression, first needed by `user`. None if it costs as much as `gain`."""
    origin = Origin(user.path, user.line, helper=name, purpose=purpose)
    function = cast("Function", parse_lua(f"return {lua}", origin, lambda _: None)[0].expressions[0])
    if gain <= cost(function) + 1:
        return None
    for node in walk(function):
        if type(node) is Call:
            node.spread = is_call_to(node, "unpack") or is_call_to(node, "all")
    var = Var(name, is_global=True, kind="function")
    program.add_function(var, function, origin)
    return var
