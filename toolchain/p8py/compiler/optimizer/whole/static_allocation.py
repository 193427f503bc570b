"""Static allocation: the fields of a class that has one object in use at a time, such as `Game`, become globals.

    function reset() game={score=0} end   ->  function reset() score=0 end
    function add(self) self.score+=1 end      function add(self) score+=1 end

One empty table stands for every object, wherever one is still compared or passed on. In a family with other objects,
such as a `Player` among the `Entity`s, the fields that only it has can still move.

Precondition: the object is built once, or the program never uses one after it has built the next. Nothing walks its
fields, and none of those that move is inherited.
"""

from collections import defaultdict
from functools import partial, reduce
from operator import or_
from typing import cast

from p8py.compiler.lua.tree import Assign, Constant, Expr, Field, Member, Name, Record, Table, Var

from ..analysis.code_motion import can_go_first
from ..analysis.effects import ALLOCATES, both, clash
from ..analysis.index import Site, Use
from ..analysis.points_to import PointsTo
from ..analysis.program import Program
from ..analysis.stale_references import uses_only_the_newest


def allocate_statically(program: Program) -> None:
    families: defaultdict[Record, list[Field]] = defaultdict(list)
    for place in program.stores | program.reads:
        if type(place) is Field and place.record and not place.record.is_walked:
            families[place.record].append(place)
    made = [use for unit in program.units for use in program.indexes[unit].tables]
    points_to = partial(program.analysis, PointsTo)
    busy: set[Site] = set()  # a statement that builds two such objects waits for the next round

    def split(uses: list[Use], fields: list[Field]) -> bool:
        sites = {use.site for use in uses}
        if not uses or len(sites) < len(uses) or not busy.isdisjoint(sites) or not _can_split(program, uses, fields):
            return False
        if is_single := _is_single(program, points_to(), uses):
            busy.update(sites)
            planned.append((uses, fields))
        return is_single

    planned: list[tuple[list[Use], list[Field]]] = []
    emptied = []
    for record, fields in families.items():
        uses = [use for use in made if cast("Table", use.node).record is record]
        has_only_fields = all(len(use.node.operands) == len(cast("Table", use.node).fields) for use in uses)
        if has_only_fields and not record.has_metatable and split(uses, fields):
            emptied.append(uses)
        elif len(uses) > 1:
            for objects, own in _by_holders(program, points_to(), fields).items():
                holders = [use for use in uses if points_to().of(use.node) & objects]
                if len(holders) == objects.bit_count() < len(uses) and _is_in_a_global(points_to(), objects):
                    split(holders, own)
    for uses, fields in planned:
        _split(program, uses, fields)
    for uses in emptied:
        _share_identity(program, points_to(), uses)


def _is_in_a_global(points_to: PointsTo, objects: int) -> bool:
    """As a hero or a scene is. Globals in place of a temporary's fields would only cost tokens."""
    return any(flow.objects & objects for var, flow in points_to.places.items() if type(var) is Var and var.is_global)


def _by_holders(program: Program, points_to: PointsTo, fields: list[Field]) -> dict[int, list[Field]]:
    """The fields that no class holds, by the objects that may have them or be asked for them."""
    groups: defaultdict[int, list[Field]] = defaultdict(list)
    for field in fields:
        stores = program.stores.get(field, [])
        tables = [store.target.operands[0] if store.target else cast("Table", store.owner) for store in stores]
        tables += [use.node.operands[0] for use in program.reads.get(field, ()) if field.kind == "any"]
        objects = reduce(or_, map(points_to.of, tables), 0)
        if not objects & points_to.metatables.objects:
            groups[objects].append(field)
    return groups


def _accesses(program: Program, field: Field) -> list[tuple[Member, Site]]:
    reads = [(use.node, use.site) for use in program.reads.get(field, ())]
    stores = [(store.target, store.site) for store in program.stores.get(field, ()) if store.target]
    return cast("list[tuple[Member, Site]]", reads + stores)


def _can_split(program: Program, uses: list[Use], fields: list[Field]) -> bool:
    effects = program.effects
    stored = 0, sum(effects.bits[field] for field in fields)
    for use in uses:
        given = cast("Table", use.node).fields
        moved, left = ([value for field, value in given if (field in fields) == moves] for moves in (True, False))
        if not can_go_first(effects, use.site.stmt, use.node, stored):
            return False
        if clash(both(effects.of_all(moved), stored), effects.of_all(left)):
            return False
    return all(_is_idle(program, member.table) for field in fields for member, _ in _accesses(program, field))


def _is_single(program: Program, points_to: PointsTo, uses: list[Use]) -> bool:
    objects = sum(points_to.of(use.node) for use in uses)
    if objects & points_to.escaped.objects:
        return False
    if len(uses) == 1 and program.runs_once(uses[0].site):
        return True
    is_listed = any(items.objects & objects for items in points_to.items.values())  # the quick way to say no
    return not is_listed and uses_only_the_newest(program, points_to, uses)


def _split(program: Program, uses: list[Use], fields: list[Field]) -> None:
    owner = cast("Record", fields[0].record).name.lower()
    pieces = {field: Var(f"{owner}.{field.name}", is_global=True, kind=field.kind) for field in fields}
    for field, piece in pieces.items():
        for member, site in _accesses(program, field):
            program.replace(member, Name(piece), site)
    for use in uses:
        table, stmt = cast("Table", use.node), use.site.stmt
        values = {field: value for field, value in table.fields if field in pieces}
        values |= {field: Constant(None) for field in fields if field not in values and field.kind == "any"}
        table.fields = [(field, value) for field, value in table.fields if field not in pieces]
        if values:
            store = Assign([Name(pieces[field]) for field in values], list(values.values()), stmt.origin)
            program.replace_statement(use.site, [store, stmt])
    program.initialised.update(pieces.values())


def _share_identity(program: Program, points_to: PointsTo, uses: list[Use]) -> None:
    objects, origin = sum(points_to.of(use.node) for use in uses), uses[0].site.stmt.origin
    only = Var(cast("Record", cast("Table", uses[0].node).record).name.lower(), is_global=True, kind="table")
    program.main.function.body.insert(0, Assign([Name(only)], [Table()], origin))
    program.changed(program.main)
    holders = [place for place, flow in points_to.places.items() if flow.objects and not flow.objects & ~objects]
    reads = [use for place in holders if place.kind == "table" for use in program.reads.get(place, ())]
    for use in [*uses, *(use for use in reads if _is_idle(program, use.node))]:
        if not program.is_replaced(use.node):
            program.replace(use.node, Name(only), use.site)


def _is_idle(program: Program, expr: Expr) -> bool:
    """Whether it can be left out. A call that only builds an object cannot, since that will assign the globals."""
    reads, writes = program.effects.of(expr)
    return not writes and not reads & ALLOCATES
