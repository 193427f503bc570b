"""Constructor sharing: gives a record that is built in many places a function, so that its fields are named once.

    a={x=1,y=2}  ->  function new_vec(x,y) return {x=x,y=y} end
    b={x=3,y=4}      a=new_vec(1,2) b=new_vec(3,4)

Hot code keeps its own constructors, since a call takes longer than the table.

Precondition: the values are evaluated in the same order as before, or their order cannot show.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import cast

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import Call, Expr, Field, Function, Name, Return, Table, Var
from p8py.compiler.lua.walk import copy_expr

from ..analysis.equality import same
from ..analysis.frequencies import CALL_CYCLES, Frequencies
from ..analysis.index import Use
from ..analysis.program import Program
from ..analysis.values import is_constant, is_scalar
from ..split_strings import is_packable

_MOST_FIELDS = 40


def share_constructors(program: Program) -> None:
    groups: defaultdict[Hashable, list[Use]] = defaultdict(list)
    for unit in program.units:
        for use in program.indexes[unit].tables:
            table = cast("Table", use.node)
            is_plain = not (table.items or table.pairs or any(type(value) is Function for _, value in table.fields))
            if is_plain and 1 < len(table.fields) <= _MOST_FIELDS:
                groups[frozenset(field for field, _ in table.fields)].append(use)
    shared = [uses for uses in groups.values() if len(uses) > 1]
    frequencies = Frequencies(program) if shared else None
    for uses in shared:
        gain = 2 * len(cast("Table", uses[0].node).fields) - 1
        if len(cool := [use for use in uses if frequencies and frequencies.affords(use.site, CALL_CYCLES, gain)]) > 1:
            _share(program, cool)


def _share(program: Program, uses: list[Use]) -> None:
    tables = [cast("Table", use.node) for use in uses]
    rows = [dict(table.fields) for table in tables]
    fields = list(rows[0])
    fixed = {
        field: value
        for field, value in rows[0].items()
        if program.is_fixed(value) and all(same(row[field], value) for row in rows)
    }
    given = [field for field in fields if field not in fixed]
    # Constants go last, where they can be packed, and then those that are mostly nil, where they can be left out.
    tidy_order = sorted(given, key=lambda field: _rank([row[field] for row in rows]))
    order = next(
        (order for order in (tidy_order, given) if all(_keeps_order(program, row, order) for row in rows)), None
    )
    if order is None:
        return
    params = {field: Var(field.name, kind=field.kind) for field in order}
    values = {field: copy_expr(fixed[field]) if field in fixed else Name(params[field]) for field in fields}
    record, origin = tables[0].record, uses[0].site.stmt.origin
    function = Function(list(params.values()), [Return([Table(fields=list(values.items()), record=record)], origin)])
    if sum(_gain(row, order) for row in rows) <= cost(function) + 1:
        return
    var = Var(f"new_{record.name.lower()}" if record else "new", is_global=True, kind="function")
    program.add_function(var, function, origin)
    for use, row in zip(uses, rows):
        program.replace(use.node, Call(Name(var), [row[field] for field in order], "table"), use.site)


def _rank(column: list[Expr]) -> tuple[int, int]:
    return sum(is_constant(value, None) for value in column), sum(map(is_packable, column))


def _keeps_order(program: Program, row: dict[Field, Expr], order: list[Field]) -> bool:
    moving = [field for field in row if field in order and not is_scalar(row[field])]
    return moving == [field for field in order if field in moving] or not program.effects.of_all(row.values())[1]


def _gain(row: dict[Field, Expr], order: list[Field]) -> int:
    args = [row[field] for field in order]
    while args and is_constant(args[-1], None):
        args.pop()
    run = next((count for count, arg in enumerate(reversed(args)) if not is_packable(arg)), len(args))
    present = sum(not is_constant(value, None) for value in row.values())
    return 1 + 3 * present - (2 + len(args) - max(0, run - 3))
