"""Turns tuples into records when they are taken apart more often than they are built.

    add(ps,{a,b})        ->  add(ps,{x=a,y=b})
    local x,y=unpack(p)      local x,y=p.x,p.y

`local x,y=unpack(t)` goes, since `t.x` can stand where it is needed, and be just `x` once `t` is `_ENV`.

Precondition: all the tuples that can meet have one length, and are only ever read by constant position or unpacked into
variables. points_to.py shows that.
"""

from functools import reduce
from typing import cast

from p8py.compiler.lua.tree import (
    ONE,
    Assign,
    Block,
    Field,
    Local,
    Member,
    Name,
    Number,
    Record,
    Var,
)
from p8py.compiler.lua.walk import bound_by

from ..analysis.points_to import PointsTo
from ..analysis.program import Program
from ..analysis.tuple_families import Family, is_regular, receivers, tuple_families
from ..analysis.values import either_kind, is_number, is_sum, kind_of
from ..split_strings import is_packable


def convert_tuples_to_records(program: Program) -> None:
    if not any(receivers(site.stmt) for index in program.indexes.values() for site in index.sites):
        return
    for family in tuple_families(program, program.analysis(PointsTo)):
        if is_regular(family) and gain_as_records(program, family) > 0:
            _convert(program, family)


def gain_as_records(program: Program, family: Family) -> float:
    """Constant tuples lose most, since they could have been packed."""
    built = sum(len(table.items) * (3 if all(map(is_packable, table.items)) else 2) for table, _ in family.tables)
    unpacked = sum(
        len(bound_by(site.stmt)) + (3 if type(call.args[0]) is Name else -1) for call, site in family.unpackings
    )
    # A field can also be stored shifted, to suit uses such as `rows[y+1]`.
    uses = [
        use.parent for _, site in family.unpackings for var in bound_by(site.stmt) for use in program.reads.get(var, ())
    ]
    shifts = sum(is_sum(use) and is_number(use.right, 1) for use in uses)
    return unpacked + 2 * shifts + 1.5 * len(family.picks) - built


def _convert(program: Program, family: Family) -> None:
    record, fields = Record("Tuple", frozen=True), list[Field]()
    names = [var.name for _, site in family.unpackings[:1] for var in receivers(site.stmt)]
    for at, column in enumerate(zip(*(table.items for table, _ in family.tables))):
        name = names[at] if at < len(names) else f"item{at + 1}"
        fields.append(Field(name, record, reduce(either_kind, map(kind_of, column))))
    for table, site in family.tables:
        table.fields, table.items, table.record, table.group = list(zip(fields, table.items)), [], record, None
        program.edited(site)
    for pick, site in family.picks:
        program.replace(pick, Member(pick.table, fields[cast("Number", pick.operands[1]).raw // ONE - 1]), site)
    for call, site in family.unpackings:
        source, origin = Var("item", kind="table"), site.stmt.origin
        parts: Block = [
            Local([var], [Member(Name(source), field)], origin)
            if type(site.stmt) is Local
            else Assign([Name(var)], [Member(Name(source), field)], origin)
            for var, field in zip(receivers(site.stmt), fields)
        ]
        program.replace_statement(site, [Local([source], call.args, origin), *parts])
