"""Groups the immutable tables that can meet, so that a pass can change how a whole group is held."""

from collections import defaultdict
from functools import reduce
from operator import or_
from typing import cast

from p8py.compiler.lua.tree import (
    IMMUTABLE,
    ONE,
    Assign,
    Builtin,
    Call,
    Field,
    ForIn,
    Index,
    Local,
    Member,
    Name,
    Number,
    Record,
    Stmt,
    Table,
    Unary,
    Var,
)
from p8py.compiler.nodes import compiler_node
from p8py.hardware.console_functions import console_function

from .index import Site
from .points_to import TEXT, PointsTo
from .program import Program
from .values import is_call_to, is_open, kind_of, own_nodes

_LONGEST = 4


@compiler_node
class Family:
    """The tuples that can meet, and the places that read them."""

    objects: int  # as in points_to.py
    tables: list[tuple[Table, Site]]
    picks: list[tuple[Index | Member, Site]]
    unpackings: list[tuple[Call, Site]]


def tuple_families(program: Program, points_to: PointsTo) -> list[Family]:
    parts = Family(0, [], [], [])
    spoiled = points_to.escaped.objects  # the objects that are used in any other way
    for site in (site for unit in program.units for site in program.indexes[unit].sites):
        stmt = site.stmt
        tables = [*stmt.values] if type(stmt) is ForIn else []
        for node in own_nodes(stmt):
            if type(node) is Table and node.group == IMMUTABLE and not is_open(node.items) and not node.pairs:
                parts.tables.append((node, site))
            elif type(node) is Index and node.group == IMMUTABLE and type(node.key) is Number:
                parts.picks.append((node, site))
            elif is_call_to(node, "unpack") and node.spread and len(node.args) == 1 and not is_open(node.args):
                parts.unpackings.append((node, site))
            elif type(node) is Index or (type(node) is Unary and node.op == "#"):
                tables.append(node.operands[0])
            elif type(node) is Call and type(node.function) is Builtin:
                # A tuple only seems to reach a function that changes a list.
                tables += [] if console_function(node.function.name).changes_list else node.args[:1]
        for table in tables:
            spoiled |= points_to.of(table)
    groups = [points_to.of(table) for table, _ in parts.tables]
    spoiled |= ~sum(groups)
    # A helper that serves lists of tuples and lists of strings seems to mix them.
    sources = [node.operands[type(node) is Call] for node, _ in [*parts.picks, *parts.unpackings]]
    read = [points_to.of(source) & ~(TEXT if kind_of(source) == "table" else 0) for source in sources]
    for met in dict.fromkeys(read):
        groups = [reduce(or_, [group for group in groups if group & met], met), *(g for g in groups if not g & met)]
    return [
        Family(
            group,
            [each for each in parts.tables if points_to.of(each[0]) & group],
            [each for each in parts.picks if points_to.of(each[0].table) & group],
            [each for each in parts.unpackings if points_to.of(each[0].args[0]) & group],
        )
        for group in groups
        if group and not group & spoiled
    ]


def receivers(stmt: Stmt) -> list[Var]:
    """The variables of `a,b=unpack(t)`, or none for any other statement."""
    if (type(stmt) is not Local and type(stmt) is not Assign) or len(stmt.values) != 1:
        return []
    if not is_call_to(stmt.values[0], "unpack"):
        return []
    if type(stmt) is Local:
        return stmt.vars
    variables = [target.var for target in stmt.targets if type(target) is Name]
    return variables if len(variables) == len(stmt.targets) else []


def is_regular(family: Family) -> bool:
    lengths = {len(table.items) for table, _ in family.tables}
    if len(lengths) != 1 or not 1 < (length := lengths.pop()) <= _LONGEST:
        return False
    if not all(cast("Number", pick.operands[1]).raw in range(ONE, length * ONE + 1, ONE) for pick, _ in family.picks):
        return False
    statements = [(call, site.stmt) for call, site in family.unpackings]
    return all(0 < len(receivers(stmt)) <= length and call in stmt.expressions for call, stmt in statements)


def record_families(program: Program, points_to: PointsTo) -> list[Family]:
    """The frozen records whose objects all have the same fields, and nothing else to them."""
    families: defaultdict[Record | None, Family] = defaultdict(lambda: Family(0, [], [], []))
    for use in (use for index in program.indexes.values() for use in index.tables):
        family = families[cast("Table", use.node).record]
        family.objects |= points_to.of(use.node)
        family.tables.append((cast("Table", use.node), use.site))
    spoiled: set[Record | None] = set()
    for field in program.reads | program.stores:
        if type(field) is Field:
            families[field.record].picks += [
                (cast("Member", use.node), use.site) for use in program.reads.get(field, ())
            ]
            is_only_built = all(type(store.owner) is Table for store in program.stores.get(field, ()))
            if not (is_only_built and program.is_in_every_table(field)):
                spoiled.add(field.record)
    return [
        family
        for record, family in families.items()
        if record and record.frozen and not (record.has_metatable or record.is_walked or record in spoiled)
        if family.tables and not family.objects & points_to.escaped.objects
    ]
