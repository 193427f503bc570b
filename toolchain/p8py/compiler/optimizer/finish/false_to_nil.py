"""Uses nil for false wherever the two cannot be told apart, since nil can often go unsaid.

    e={dead=false}  ->  e={dead=nil}
    if e.dead then      if e.dead then

Precondition: every read of the place, or every call of the function, only tests the value or replaces it with `or`.
No class has a true value for such a field.
"""

from collections.abc import Sequence
from functools import partial, reduce
from operator import or_
from typing import cast

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import (
    Binary,
    Call,
    Constant,
    Expr,
    Field,
    Function,
    Perform,
    Table,
    Unary,
)
from p8py.compiler.lua.walk import copy_expr, walk

from ..analysis.effects import is_walked
from ..analysis.index import Site, args_of
from ..analysis.points_to import UNKNOWN, PointsTo
from ..analysis.program import Program
from ..analysis.truth import blind_to_false
from ..analysis.values import is_constant, is_falsy, is_logical
from ..local.booleans import TRUTH
from ..local.constant_folding import fold_expression


def replace_false_with_nil(program: Program) -> None:
    blind, tested = blind_to_false(program)
    points_to = partial(program.analysis, PointsTo)

    def loosen(reads: Sequence[Expr], values: list[tuple[Expr, Site]]) -> bool:
        """Returns whether any value changed."""
        if not all(read in blind for read in reads):
            return False
        only_truth = all(read in tested for read in reads)
        return sum(_loosen(program, value, site, only_truth) for value, site in values) > 0

    for place, uses in program.reads.items():
        if place.kind not in ("any", "bool") or is_walked(place):  # a walk would miss a nil
            continue
        values = [(store.value, store.site) for store in program.stores.get(place, ()) if store.value]
        if type(place) is Field and place.record and place.record.has_metatable:
            is_wanted = all(use.node in blind for use in uses) and any(is_constant(value, False) for value, _ in values)
            if not is_wanted or _is_true_in_a_class(program, place, points_to()):
                continue
        if (type(place) is not Field or place.record) and loosen([use.node for use in uses], values):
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


def _is_true_in_a_class(program: Program, field: Field, points_to: PointsTo) -> bool:
    """Then a nil in an object would let that value show through."""
    given = [store for store in program.stores[field] if not (store.value and is_falsy(store.value))]
    tables = [store.target.operands[0] if store.target else cast("Table", store.owner) for store in given]
    indexed = [flow.objects for place, flow in points_to.places.items() if type(place) is Field and not place.record]
    return any(points_to.of(table) & reduce(or_, indexed, UNKNOWN) for table in tables)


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
    if any(type(node) is Function or program.is_replaced(cast("Expr", node)) for node in walk(value)):
        return None
    short = fold_expression(copy_expr(value), program, TRUTH)
    return short if cost(short) < cost(value) else None
