"""Uses nil for false wherever the two cannot be told apart, since nil can often go unsaid.

    e={dead=false}  ->  e={dead=nil}
    if e.dead then      if e.dead then

Precondition: every read of the place, or every call of the function, only tests the value or replaces it with `or`.
"""

from collections.abc import Sequence
from typing import cast

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import Binary, Builtin, Call, Constant, Expr, Field, Function, If, Perform, Unary, While
from p8py.compiler.lua.walk import copy_expr, walk, walk_expr
from p8py.hardware.console_functions import console_function

from ..analysis.effects import is_walked
from ..analysis.index import Site, args_of
from ..analysis.program import Program
from ..analysis.values import is_constant, is_falsy, is_logical
from ..local.booleans import TRUTH
from ..local.constant_folding import fold_expression


def replace_false_with_nil(program: Program) -> None:
    blind, tested = _blind_to_false(program)

    def loosen(reads: Sequence[Expr], values: list[tuple[Expr, Site]]) -> bool:
        """Returns whether any value changed."""
        if not all(read in blind for read in reads):
            return False
        only_truth = all(read in tested for read in reads)
        return sum(_loosen(program, value, site, only_truth) for value, site in values) > 0

    for place, uses in program.reads.items():
        if type(place) is Field and (place.record is None or place.record.has_metatable or is_walked(place)):
            continue  # a nil would let the class's value show through, or be missed by a walk
        values = [(store.value, store.site) for store in program.stores.get(place, ()) if store.value]
        if place.kind in ("any", "bool") and loosen([use.node for use in uses], values):
            place.kind = "any"
    for var, unit in program.functions.items():
        calls = program.direct_calls(var) or []
        returns = program.indexes[unit].returns
        values = [(results[0], site) for site in returns if len(results := site.stmt.expressions) == 1]
        if calls and loosen([call.node for call in calls if type(call.parent) is not Perform], values):
            for call in calls:
                cast("Call", call.node).kind = "any"
        for at, param in enumerate(unit.function.params):
            if param.kind in ("any", "bool"):
                values = [(args_of(call)[at], call.site) for call in program.plain_calls(unit) or ()]
                if loosen([use.node for use in program.reads.get(param, ())], values):
                    param.kind = "any"


def _blind_to_false(program: Program) -> tuple[set[Expr], set[Expr]]:
    """The expressions for which nil is as good as false, and those of them whose true values are all alike too."""
    blind: set[Expr] = set()
    tested: set[Expr] = set()
    for unit in program.units:
        for node in walk(unit.function.body, leaves=False):
            if type(node) is If or type(node) is While:
                tested.add(node.test)
            elif type(node) is Unary and node.op == "not":
                tested.add(node.operand)
            elif is_logical(node):
                if node in tested:
                    tested.update([node.left, node.right])
                elif node in blind:
                    blind.add(node.right)
                    (tested if node.op == "and" else blind).add(node.left)
                elif node.op == "or":
                    blind.add(node.left)
            elif type(node) is Call and type(node.function) is Builtin:
                defaults = console_function(node.function.name).defaults
                blind.update(arg for count, arg in enumerate(node.args, 1) if defaults.get(count) is False)
    return blind | tested, tested


def _loosen(program: Program, value: Expr, site: Site, only_truth: bool) -> bool:
    if program.is_replaced(value):
        return False
    if is_constant(value, False):
        program.replace(value, Constant(None), site)
    elif type(value) is Binary and value.op == "or" and is_falsy(value.right):
        program.replace(value, value.left, site)
    elif only_truth and (short := _for_truth(program, value)):
        program.replace(value, short, site)
    else:
        return False
    return True


def _for_truth(program: Program, value: Expr) -> Expr | None:
    if not is_logical(value) and type(value) is not Unary:
        return None
    if any(type(node) is Function or program.is_replaced(cast("Expr", node)) for node in walk_expr(value)):
        return None
    short = fold_expression(copy_expr(value), program, TRUTH)
    return short if cost(short) < cost(value) else None
