"""Scalar replacement of aggregates: a variable that holds a table becomes one variable for each part of the table.

    local p={x=a,y=b}  ->  local p_x,p_y=a,b
    pset(p.x,p.y)          pset(p_x,p_y)

Precondition: the variable is only ever used to reach its parts, or tested for nil. Each table that it gets is new, so
nothing else holds it, or else can never change.
"""

from collections.abc import Callable
from typing import TypeAlias, cast

from p8py.compiler.lua.tree import (
    IMMUTABLE,
    ONE,
    Assign,
    Block,
    Constant,
    Expr,
    Field,
    If,
    Index,
    Kind,
    Local,
    Member,
    Name,
    Number,
    Table,
    Unary,
    Var,
    While,
)
from p8py.compiler.lua.walk import copy_expr
from p8py.compiler.nodes import compiler_node

from ..analysis.index import Store, Use
from ..analysis.program import Program
from ..analysis.uses import is_stored_into
from ..analysis.values import call_builtin, is_call_to, is_falsy, is_logical, is_open, is_truthy, simple_store

Part: TypeAlias = Field | int
_MOST_LOCALS = 12


def replace_aggregates(program: Program) -> None:
    for var, stores in program.stores.items():
        if type(var) is not Var or var not in program.reads:
            continue
        plan = plan_split(program, var, program.reads[var])
        if not plan or plan.gain <= 0:
            continue
        if all(type(store.value) is Table or not program.is_edited(store.site) for store in stores):
            _split(program, var, plan)


@compiler_node
class Plan:
    parts: dict[Part, Kind]
    is_tested: bool = False  # for nil, so the variable itself stays, as a flag
    gain: int = 0


def plan_split(program: Program, var: Var, uses: list[Use]) -> Plan | None:
    """How the variable could be split, if these were all its reads."""
    stores = program.stores.get(var, [])
    if not any(type(store.value) is Table for store in stores) or var.exported:
        return None
    if not var.is_global and not program.is_declared(var):
        return None
    plan = Plan({})
    unpacked = rebuilt = 0
    for use in uses:
        if (part := _part_of(use)) is not None:
            if is_stored_into(use) and _is_replaced_meanwhile(program, var, use):
                return None
            plan.parts[part] = part.kind if type(part) is Field else "any"
            plan.gain += 1 if type(part) is Field else 2
        elif _is_unpacked(use):
            unpacked += 1
        elif _is_test(use):
            plan.is_tested = True
        elif type(use.parent) is Table or (is_call_to(use.parent, "add") and use.parent.args[0] is not use.node):
            rebuilt += 1
        else:
            return None
    if unpacked or rebuilt:
        length = _tuple_length(stores)
        if length is None or any(map(is_stored_into, uses)):
            return None
        if rebuilt and not all(type(store.value) is Table for store in stores):
            return None
        if any(type(part) is int and part > length for part in plan.parts):
            return None
        plan.parts |= dict.fromkeys(range(1, length + 1), "any")
        plan.gain += unpacked * (3 - length) - rebuilt * length
    is_tuple = any(type(part) is int for part in plan.parts)
    if not plan.parts or (is_tuple and any(type(part) is Field for part in plan.parts)):
        return None
    if is_tuple:
        last = max(part for part in plan.parts if type(part) is int)
        plan.parts = dict.fromkeys(range(1, last + 1), "any")
    if not var.is_global and len(plan.parts) > _MOST_LOCALS:
        return None
    for store in stores:
        gain = _store_gain(program, var, store, plan, is_tuple)
        if gain is None:
            return None
        plan.gain += gain - 2 * plan.is_tested
    return plan


def _tuple_length(stores: list[Store]) -> int | None:
    """None unless the tables that are stored are all tuples of one length."""
    tables = [store.value for store in stores if type(store.value) is Table]
    if any(table.group != IMMUTABLE or is_open(table.items) for table in tables):
        return None
    lengths = {len(table.items) for table in tables}
    return lengths.pop() if len(lengths) == 1 else None


def _part_of(use: Use) -> Part | None:
    parent = use.parent
    if type(parent) is Member:
        return parent.field if parent.field.record else None
    if type(parent) is Index and parent.table is use.node and type(parent.key) is Number:
        at, fraction = divmod(parent.key.raw, ONE)
        return at if not fraction and 1 <= at <= _MOST_LOCALS else None
    return None


def _is_unpacked(use: Use) -> bool:
    call = use.parent
    return is_call_to(call, "unpack") and len(call.args) == 1 and call.spread


def _is_test(use: Use) -> bool:
    if type(use.parent) is Unary:
        return use.parent.op == "not"
    stmt = use.site.stmt
    pending = [stmt.test] if type(stmt) is If or type(stmt) is While else []
    while pending:
        test = pending.pop()
        if test is use.node:
            return True
        if is_logical(test):
            pending += test.left, test.right
    return False


def _is_replaced_meanwhile(program: Program, var: Var, use: Use) -> bool:
    """In `x.f=g()`, the store goes to the old table if `g` replaces it."""
    return bool(program.effects.of_own(use.site.stmt)[1] & program.effects.bits[var])


def _store_gain(program: Program, var: Var, store: Store, plan: Plan, is_tuple: bool) -> int | None:
    """None if the store cannot be split."""
    owner, value, count = store.owner, store.value, len(plan.parts)
    if type(owner) is Local and not owner.values:
        return 1 - count
    if value is None or type(owner) is Table or not simple_store(owner):
        return None
    if is_falsy(value):
        return 2
    if type(value) is Table:
        if value.pairs or (value.fields if is_tuple else value.items):
            return None
        return 2 - count if is_tuple else count + 2
    if not is_truthy(value):
        return None
    if is_tuple:
        uses = [use.parent for use in program.reads[var] if type(use.parent) is Index]
        is_fixed = bool(uses) and all(type(item) is Index and item.group == IMMUTABLE for item in uses)
        return -count - 1 if is_fixed else None
    frozen = all(type(part) is Field and _never_changes(program, part) for part in plan.parts)
    if type(value) is not Name or not frozen:
        return None
    return 2 - 3 * count


def _never_changes(program: Program, field: Field) -> bool:
    is_only_built = all(type(store.owner) is Table for store in program.stores.get(field, ()))
    return is_only_built and program.is_in_every_table(field)


def _split(program: Program, var: Var, plan: Plan) -> None:
    pieces: dict[Part, Var] = {}

    def piece(part: Part) -> Var:
        if part not in pieces:
            name = f"{var.name}.{part.name}" if type(part) is Field else f"{var.name}{part}"
            pieces[part] = Var(name, var.is_global, plan.parts.get(part, "any"))
        return pieces[part]

    new = {store.site: _split_store(store, var, plan, piece) for store in program.stores[var]}
    for use in program.reads[var]:
        if (part := _part_of(use)) is not None:
            program.replace(cast("Expr", use.parent), Name(piece(part)), use.site)
        elif not _is_test(use):
            items: list[Expr] = [Name(piece(part)) for part in plan.parts]
            program.replace(use.node, Table(items, group=IMMUTABLE), use.site)
    for site, block in new.items():
        if type(site.stmt) is Local:
            kept = [other for other in site.stmt.vars if other is not var or plan.is_tested]
            block = [Local([*pieces.values(), *kept], [], site.stmt.origin), *block]
        program.replace_statement(site, block)
    program.initialised.update(pieces.values())
    if plan.is_tested:
        var.kind = "any"


def _split_store(store: Store, var: Var, plan: Plan, piece: Callable[[Part], Var]) -> Block:
    value, origin = store.value, store.site.stmt.origin
    parts = list(plan.parts)
    if value is None or is_falsy(value):
        for part in parts:
            piece(part)
        return [Assign([Name(var)], [value], origin)] if value and plan.is_tested else []
    values: list[Expr]
    if type(value) is Table and type(parts[0]) is Field:
        given = dict(value.fields)
        parts = [*given, *(part for part in parts if part not in given and plan.parts[part] in ("any", "bool"))]
        values = [*given.values(), *(Constant(None) for _ in parts[len(given) :])]
    elif type(value) is Table:
        values = value.items or [Constant(None)]
        parts = list(range(1, max(len(parts), len(values)) + 1))
        if not is_open(values):
            values += [Constant(None) for _ in parts[len(values) :]]
    elif type(parts[0]) is Field:
        values = [Member(copy_expr(value), cast("Field", part)) for part in parts]
    else:
        values = [call_builtin("unpack", value, spread=True)]
    block: Block = [Assign([Name(piece(part)) for part in parts], values, origin)] if parts else []
    return [*block, Assign([Name(var)], [Constant(True)], origin)] if plan.is_tested else block
