"""Class flattening: does without a family's class tables, by giving each object the members that it would inherit.

    Bat=class{draw=f}          ->  b={x=1,draw=f}
    b=setmetatable({x=1},Bat)

Precondition: each class table is built once by the `class` helper, from constants and functions. It is used only as a
base and as the metatable of new objects, so nothing changes it or asks an object for it. No own field is ever nil.
"""

from typing import cast

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import Call, Expr, Field, Intrinsic, Name, Perform, Record, Table, Update, Var
from p8py.compiler.lua.walk import copy_expr
from p8py.compiler.nodes import compiler_node

from ..analysis.classes import Hierarchy, class_definitions, hierarchies
from ..analysis.index import Use, args_of
from ..analysis.program import Program
from ..analysis.values import is_call_to, simple_store


@compiler_node
class _Plan:
    record: Record
    classes: Hierarchy
    objects: list[tuple[Use, dict[Field, Expr]]]  # each use of a class as a metatable, and what it gives
    gain: int


def flatten_classes(program: Program) -> None:
    for call in class_definitions(program):
        if type(call.parent) is Perform:  # nothing uses the class
            program.replace_statement(call.site, program.effects.leftovers(args_of(call), call.parent.origin))
    program.refresh()
    families, calls = hierarchies(program), class_definitions(program)
    if not families or any(index.asks_for_metatables for index in program.indexes.values()):
        return
    plans = [plan for record, classes in families.items() if classes and (plan := _plan(program, record, classes))]
    helper = program.functions[cast("Var", program.helper(Intrinsic.CLASS))]
    if sum(plan.gain for plan in plans) + cost(helper.function) * (len(plans) == len(families)) <= 0:
        plans = [plan for plan in plans if plan.gain > 0]
    for plan in plans:
        _flatten(program, plan)
    for call in calls:
        if not program.is_edited(call.site) and _adds_nothing(program, call, calls):
            program.replace(call.node, args_of(call)[1], call.site)


def _adds_nothing(program: Program, definition: Use, definitions: list[Use]) -> bool:
    """Whether a class has no members, and is only inherited from, so that its base will do in its place."""
    members, *bases = args_of(definition)
    target, value = simple_store(definition.site.stmt) or (None, None)
    if members.operands or [*map(type, bases)] != [Name] or type(target) is not Name or value is not definition.node:
        return False
    heirs = {args_of(call)[1] for call in definitions}
    return all(use.node in heirs or is_call_to(use.parent, "setmetatable") for use in program.reads.get(target.var, ()))


def _plan(program: Program, record: Record, classes: Hierarchy) -> _Plan | None:
    tables = {cls.members for cls in classes.values()}
    definitions = {cls.definition.node for cls in classes.values()}
    for field, value in (pair for table in tables for pair in table.fields):
        if not program.is_fixed(value):
            return None
        for store in program.stores[field] if field.kind == "any" else ():
            if store.owner not in tables and type(store.owner) is not Update:
                return None
    plan = _Plan(record, classes, [], sum(cost(cls.definition.site.stmt) for cls in classes.values()))
    for var in classes:
        members_given = classes.members_of(var)
        sites = 0
        for use in program.reads.get(var, ()):
            if use.parent in definitions:
                continue
            if not is_call_to(use.parent, "setmetatable") or type(use.parent.args[0]) is not Table:
                return None
            plan.objects.append((use, members_given))
            sites += 1
        # Objects that are made in several places can share a constructor.
        plan.gain += 3 * sites - min(sites * 3 * len(members_given), 3 * len(members_given) + 4 + sites)
    return plan


def _flatten(program: Program, plan: _Plan) -> None:
    for use, members in plan.objects:
        call = cast("Call", use.parent)
        table = cast("Table", call.args[0])
        own = dict(table.fields)
        table.fields += [(field, copy_expr(value)) for field, value in members.items() if field not in own]
        if type(stmt := use.site.stmt) is Perform and stmt.call is call:
            program.replace_statement(use.site, program.effects.leftovers([table], stmt.origin))
        else:
            program.replace(call, table, use.site)
    for cls in plan.classes.values():
        program.replace_statement(cls.definition.site, [])
    plan.record.has_metatable = False
