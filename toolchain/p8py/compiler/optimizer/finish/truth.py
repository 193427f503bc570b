"""Uses nil for false wherever the two cannot be told apart, since nil can often go unsaid.

Precondition: every read of the place, or every call of the function, only tests the value or replaces it with `or`.
"""

from typing import cast

from p8py.compiler.lua.tree import Binary, Call, Constant, Expr, Field, If, Perform, Unary, While
from p8py.compiler.lua.walk import expressions, walk

from ..analysis.effects import is_walked
from ..analysis.index import Site, args_of
from ..analysis.program import Program
from ..analysis.values import is_call_to, is_constant, is_falsy
from ..local.logic import is_logical


def prefer_nil(program: Program) -> None:
    blind = _blind_to_false(program)
    for place, uses in program.reads.items():
        if place.kind not in ("any", "bool") or not all(use.node in blind for use in uses):
            continue
        if type(place) is Field and (place.record is None or place.record.has_metatable or is_walked(place)):
            continue  # a nil would let the class's value show through, or be missed by a walk
        for store in program.stores.get(place, ()):
            if store.value and _loosen(program, store.value, store.site):
                place.kind = "any"
    for var, unit in program.functions.items():
        calls = program.direct_calls(var) or []
        if calls and all(call.node in blind or type(call.parent) is Perform for call in calls):
            for site in program.indexes[unit].returns:
                if len(values := expressions(site.stmt)) == 1 and _loosen(program, values[0], site):
                    for call in calls:
                        cast("Call", call.node).kind = "any"
        for at, param in enumerate(unit.function.params):
            if param.kind in ("any", "bool") and all(use.node in blind for use in program.reads.get(param, ())):
                for call in program.plain_calls(unit) or ():
                    if _loosen(program, args_of(call)[at], call.site):
                        param.kind = "any"


def _blind_to_false(program: Program) -> set[Expr]:
    blind: set[Expr] = set()
    for unit in program.units:
        for node in walk(unit.function.body):
            if type(node) is If or type(node) is While:
                blind.add(node.test)
            elif type(node) is Unary and node.op == "not":
                blind.add(node.operand)
            elif is_logical(node) and node in blind:
                blind.update([node.left, node.right])
            elif type(node) is Binary and node.op == "or":
                blind.add(node.left)
            elif is_call_to(node, "spr") or is_call_to(node, "sspr"):
                blind.update(node.args[5 if is_call_to(node, "spr") else 8 :])  # whether to flip
    return blind


def _loosen(program: Program, value: Expr, site: Site) -> bool:
    if program.is_replaced(value):
        return False
    if is_constant(value, False):
        program.replace(value, Constant(None), site)
    elif type(value) is Binary and value.op == "or" and is_falsy(value.right):
        program.replace(value, value.left, site)
    else:
        return False
    return True
