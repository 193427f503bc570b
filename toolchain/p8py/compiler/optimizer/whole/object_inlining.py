"""Object inlining: a small object that only one field holds becomes several fields of its holder.

    e={pos={x=1,y=2},size={x=3,y=4}}  ->  e={x=1,y=2,size_x=3,size_y=4}
    e.pos.x+=e.size.x                     e.x+=e.size_x
    f(e.pos) f(e.size)                    f(e) f{x=e.size_x,y=e.size_y}

For one such field the holder takes the object's own fields, and so can stand in for it. Others are copied out.

Precondition: either the object can never change, or each one that the field is given is new. Whatever else gets it only
reads its fields, and is done before they could differ from the original's. A frozen one can be copied for any use.
"""

from typing import cast

from p8py.compiler.lua.tree import Assign, Block, Call, Expr, Field, Local, Member, Name, Record, Table, Var
from p8py.compiler.lua.walk import copy_expr
from p8py.compiler.nodes import compiler_node

from ..analysis.code_motion import can_go_first
from ..analysis.effects import clash
from ..analysis.escapes import is_borrowed, is_first_store, is_unshared
from ..analysis.index import Store, Use
from ..analysis.points_to import PointsTo, each_bit
from ..analysis.program import Program
from ..analysis.uses import is_stored_into, is_taken_apart
from ..analysis.values import simple_store

_MOST_PARTS = 4
_MOST_FIELDS = 12  # each takes an analysis of the whole program


@compiler_node
class _Plan:
    field: Field
    record: Record  # of the objects that it holds
    parts: list[Field]
    lent: set[Use]  # the reads for which the holder stands in. With any, it takes the object's own fields
    gain: int


def inline_objects(program: Program) -> None:
    for _ in range(_MOST_FIELDS):
        plans = [plan for field in program.reads if type(field) is Field and (plan := _plan(program, field))]
        points_to = program.analysis(PointsTo) if plans else None
        plans = [plan for plan in plans if points_to and _holds_only(points_to, plan)]
        if not plans:
            return
        # A holder that stands in joins the object's family, whose other objects can then no longer be inlined.
        _rewrite(program, min(plans, key=lambda plan: (bool(plan.lent), -plan.gain)))
        program.refresh()


def _plan(program: Program, field: Field) -> _Plan | None:
    if field.kind != "table" or field.record is None or field.record.is_walked or field not in program.stores:
        return None
    uses, stores = program.reads[field], program.stores[field]
    records = {use.parent.field.record for use in uses if type(use.parent) is Member}
    records |= {store.value.record for store in stores if type(store.value) is Table}
    record = records.pop() if len(records) == 1 else None
    if record is None or record.has_metatable or record is field.record:
        return None
    parts = [part for part in program.stores if type(part) is Field and part.record is record]
    if (
        not 0 < len(parts) <= _MOST_PARTS
        or any(part.kind == "any" for part in parts)
        or not _can_rewrite(program, field)
    ):
        return None
    changes = sum(program.effects.bits[part] for part in parts if any(store.target for store in program.stores[part]))
    if changes and not all(is_unshared(program, cast("Expr", store.value)) for store in stores):
        return None
    whole = [use for use in uses if type(use.parent) is not Member]
    replaces = 0 if all(is_first_store(program, store) for store in stores) else program.effects.bits[field]
    lent = {use for use in whole if is_borrowed(program, use, replaces)} if not record.is_walked else set()
    for standing in set[Use](), lent:
        copied = [use for use in whole if use not in standing]
        gain = len(uses) - len(whole) + sum(_store_gain(store, field, len(parts)) for store in stores)
        gain -= sum(len(parts) - 1 if is_taken_apart(program, use) else 3 * len(parts) for use in copied)
        if gain > 0 and ((record.frozen and not changes) or all(is_borrowed(program, use, changes) for use in copied)):
            return _Plan(field, record, parts, standing, gain)
    return None


def _store_gain(store: Store, field: Field, count: int) -> int:
    """A constructor would have been shared. A call as in `e.pos=add(e.pos,v)` will be inlined."""
    value = store.value
    if type(value) is Call and any(type(arg) is Member and arg.field is field for arg in value.args):
        return 1 - count
    return 3 - count if type(value) is Table else 2 - 3 * count


def _holds_only(points_to: PointsTo, plan: _Plan) -> bool:
    """Whether it only ever holds objects that are built with all the parts."""
    objects = points_to.places[plan.field].objects
    tables = [points_to.objects[bit] for bit in each_bit(objects)]
    if not all(type(table) is Table and dict(table.fields).keys() == set(plan.parts) for table in tables):
        return False
    # A change to an object that a class holds shows in all its instances.
    holders = [holder.objects for holder, held in points_to.holdings if held.objects & objects]
    is_inherited = any(holder & points_to.metatables.objects for holder in holders)
    return not is_inherited or not any(store.target for part in plan.parts for store in points_to.program.stores[part])


def _can_repeat_holder(access: Expr) -> bool:
    """Whether the `e` of `e.pos` is a path, such as `a.b.c`, that has no `pos` in it."""
    member = cast("Member", access)
    holder = member.table
    while type(holder) is Member and holder.field is not member.field:
        holder = holder.table
    return type(holder) is Name


def _can_rewrite(program: Program, field: Field) -> bool:
    effects, stores = program.effects, program.stores[field]
    for use in program.reads[field]:
        if type(use.parent) is not Member and not _can_repeat_holder(use.node):
            return False
        # In `e.pos.x=f()`, the store goes to the old object if `f` replaces it.
        if is_stored_into(use) and effects.of_own(use.site.stmt)[1] & effects.bits[field]:
            return False
    for store in stores:
        stmt, target, value = store.site.stmt, store.target, store.value
        if value is None or (target and not (simple_store(stmt) and _can_repeat_holder(target))):
            return False
        if target and clash(effects.of_all(target.operands), effects.of(value)):
            return False
        if not target and _needs_a_local(store) and not can_go_first(effects, stmt, value):
            return False
    sites = [store.site for store in stores if store.target or _needs_a_local(store)]
    return len(set(sites)) == len(sites)


def _needs_a_local(store: Store) -> bool:
    return type(store.value) is not Table and type(store.value) is not Name


def _join_families(program: Program, plan: _Plan) -> None:
    """One table can hold the fields of only one family."""
    family = cast("Record", plan.field.record)
    family.frozen = False
    for part in plan.parts:
        part.record = family
    for unit in program.units:
        for use in program.indexes[unit].tables:
            if (table := cast("Table", use.node)).record is plan.record:
                table.record = family
        program.changed(unit, can_wait=True)
    plan.record = family


def _rewrite(program: Program, plan: _Plan) -> None:
    field = plan.field
    pieces = {part: Field(f"{field.name}_{part.name}", field.record, part.kind) for part in plan.parts}
    if plan.lent:
        pieces = {part: part for part in plan.parts}
        _join_families(program, plan)
    for use in program.reads[field]:
        holder = cast("Member", use.node).table
        if type(use.parent) is Member:
            program.replace(use.parent, Member(holder, pieces[use.parent.field]), use.site)
        elif use in plan.lent:
            program.replace(use.node, holder, use.site)
        else:
            parts: list[tuple[Field, Expr]] = [(part, Member(copy_expr(holder), new)) for part, new in pieces.items()]
            program.replace(use.node, Table(fields=parts, record=plan.record), use.site)
    for store in program.stores[field]:
        value, stmt = cast("Expr", store.value), store.site.stmt
        before: Block = []
        if type(value) is not Table and type(value) is not Name:
            whole = Var(field.name, kind="table")
            before, value = [Local([whole], [value], stmt.origin)], Name(whole)
        given = value.fields if type(value) is Table else [(part, Member(copy_expr(value), part)) for part in pieces]
        new = [(pieces[part], item) for part, item in given]
        if type(store.owner) is Table:
            at = [key for key, _ in store.owner.fields].index(field)
            store.owner.fields[at : at + 1] = new
            program.edited(store.site)
        else:
            holder = cast("Member", store.target).table
            stmt = Assign(
                [Member(copy_expr(holder), piece) for piece, _ in new], [item for _, item in new], stmt.origin
            )
        if before or store.target:
            program.replace_statement(store.site, [*before, stmt])
