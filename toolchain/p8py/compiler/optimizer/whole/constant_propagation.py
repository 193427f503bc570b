"""Constant propagation: puts the value in place of a global, field or shared local that only ever holds one.

    speed=2                    ->  speed=2
    function f() x+=speed end      function f() x+=2 end
    for _,x in inext,{0,5,10} do   for x=0,10,5 do

Precondition: every store gives the same constant, or the same global that never changes, and no read can come first and
find nil. A list is counted through only if it never changes, and the loop does not use its position.
"""

from itertools import pairwise
from typing import cast

from p8py.compiler.lua.tree import (
    IMMUTABLE,
    ONE,
    Expr,
    Field,
    ForIn,
    ForRange,
    Index,
    Member,
    Name,
    Number,
    Table,
    Unary,
    Var,
)
from p8py.compiler.lua.walk import copy_expr

from ..analysis.effects import Place
from ..analysis.equality import same
from ..analysis.index import Site, Use
from ..analysis.program import Program
from ..analysis.uses import only_looks
from ..analysis.values import LARGEST, is_constant, is_name, is_open, is_scalar, is_truthy, walked_list
from ..local.forward_substitution import is_worth_repeating


def propagate_constants(program: Program) -> None:
    for index in program.indexes.values():
        for site in index.sites:
            if type(site.stmt) is ForIn:
                _count_through(program, site, site.stmt)
    program.refresh()
    for place, stores in program.stores.items():
        value = stores[0].value
        if value is None or place not in program.reads:
            continue
        if type(place) is Var and not place.is_global and place not in program.captured:
            continue
        if type(value) is Table and type(place) is Var and program.only_store(place):
            _read_constant_table(program, program.reads[place], value)
        elif program.is_fixed(value) and _always_holds(program, place, value):
            _replace_reads(program, place, value)


def _count_through(program: Program, site: Site, loop: ForIn) -> None:
    items = walked_list(loop)
    if type(items) is Name:
        store = program.only_store(items.var) if items.var.is_global else program.only_binding(items.var)
        is_tuple = store and type(store.value) is Table and store.value.group == IMMUTABLE
        items = store.value if store and (is_tuple or all(map(only_looks, program.reads[items.var]))) else None
    if type(items) is not Table or items.pairs or not program.ignores_position(loop):
        return
    raws = [item.raw for item in items.items if type(item) is Number]
    steps = {after - before for before, after in pairwise(raws)}
    step = steps.pop() if len(steps) == 1 and len(raws) == len(items.items) else 0
    if step and max(map(abs, raws)) + abs(step) <= LARGEST:
        start, stop = Number(raws[0]), Number(raws[-1])
        site.block[site.block.index(loop)] = ForRange(loop.vars[1], start, stop, Number(step), loop.body, loop.origin)
        program.changed(site.unit)


def _always_holds(program: Program, place: Place, value: Expr) -> bool:
    stores = program.stores[place]
    if not all(store.value and same(store.value, value) for store in stores):
        return False
    if type(place) is Field:
        if place.record is None:
            return False
        return place.kind not in ("any", "bool") or is_constant(value, None) or program.is_in_every_table(place)
    if not place.is_global:
        return program.is_declared(place)
    if place.exported or is_name(value, place):
        return False
    return program.is_set_when_read(place) or is_constant(value, None)


def _replace_reads(program: Program, place: Place, value: Expr) -> None:
    uses = program.reads[place]
    if is_worth_repeating(value, len(uses)):
        for use in uses:
            if program.effects.is_pure(use.node) and not program.is_replaced(use.node):
                program.replace(use.node, copy_expr(value), use.site)


def _read_constant_table(program: Program, uses: list[Use], table: Table) -> None:
    """Items, fields and the length of a table that is built once and never changed."""
    is_list = not table.pairs and not is_open(table.items) and (table.group == IMMUTABLE or all(map(only_looks, uses)))
    for use in uses:
        parent, value = use.parent, None
        if type(parent) is Member and all(type(store.owner) is Table for store in program.stores.get(parent.field, ())):
            value = dict(table.fields).get(parent.field)
        elif is_list and type(parent) is Index and parent.table is use.node and type(parent.key) is Number:
            at, fraction = divmod(parent.key.raw - ONE, ONE)
            value = table.items[at] if not fraction and 0 <= at < len(table.items) else None
        elif is_list and type(parent) is Unary and parent.op == "#":
            value = Number(len(table.items) * ONE) if all(map(is_truthy, table.items)) else None
        lookup = cast("Expr", parent)
        if value and is_scalar(value) and is_worth_repeating(value, len(uses)) and not program.is_replaced(lookup):
            program.replace(lookup, copy_expr(value), use.site)
