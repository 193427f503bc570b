"""Constructor sharing: gives a record that is built in many places a function, so that its fields are named once.

    a={x=1,y=2}  ->  function new_vec(x,y) return {x=x,y=y} end
    b={x=3,y=4}      a=new_vec(1,2) b=new_vec(3,4)

The function takes in the `setmetatable` or `unpack_fields` around each table, and serves those with fewer fields too.
Hot code keeps its own constructors, since a call takes longer than the table.

Precondition: the values are evaluated in the same order as before, or their order cannot show.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeAlias, TypeVar, cast

from p8py.compiler.lua.tree import Call, Constant, Expr, Field, Function, Name, Return, String, Table, Var
from p8py.compiler.lua.walk import copy_expr

from ..analysis.equality import same, step_of
from ..analysis.frequencies import CALL_CYCLES, Frequencies
from ..analysis.index import Use
from ..analysis.program import Program
from ..analysis.values import is_call_to, is_constant, is_open, is_scalar
from ..split_strings import is_packable
from .record_packing import FIELDS_HELPER

_Column: TypeAlias = Field | None  # None is the other argument of the call around the table
_Item = TypeVar("_Item")
_MOST_FIELDS = 40
_MOST_SHAPES = 12  # of one family, that are tried together


class _Row(NamedTuple):
    use: Use
    wrapper: Call | None
    values: dict[_Column, Expr]  # in the order that they are evaluated


class _Plan(NamedTuple):
    rows: list[_Row]
    fixed: dict[_Column, Expr]
    order: list[_Column]  # of the parameters
    gain: int


def share_constructors(program: Program) -> None:
    uses = [use for unit in program.units for use in program.indexes[unit].tables if _is_plain(use.node)]
    families = [group for group in _grouped(uses, lambda use: cast("Table", use.node).record) if len(group) > 1]
    frequencies = program.analysis(Frequencies) if families else None
    for family in families:
        gains = {use: 2 * len(use.node.operands) - 1 for use in family}
        cool = [use for use in family if frequencies and frequencies.affords(use.site, CALL_CYCLES, gains[use])]
        bare = _plans(program, [_Row(use, None, dict(cast("Table", use.node).fields)) for use in cool])
        rows = [_wrapped(program, use) for use in cool]
        groups = _grouped(rows, lambda row: row.wrapper and step_of(row.wrapper.function))
        for plan in max(bare, [plan for group in groups for plan in _plans(program, group)], key=_total):
            _share(program, plan)


def _grouped(items: list[_Item], key: Callable[[_Item], Hashable]) -> list[list[_Item]]:
    groups: defaultdict[Hashable, list[_Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def _is_plain(table: Expr) -> bool:
    values = [value for _, value in cast("Table", table).fields]
    return 0 < len(values) == len(table.operands) <= _MOST_FIELDS and Function not in map(type, values)


def _wrapped(program: Program, use: Use) -> _Row:
    call, fields = use.parent, dict[_Column, Expr](cast("Table", use.node).fields)
    if type(call) is Call and len(call.args) == 2 and not is_open(call.args):
        if is_call_to(call, "setmetatable") and call.args[0] is use.node:
            return _Row(use, call, fields | {None: call.args[1]})
        if (callee := program.callee(call)) and callee.origin.helper == FIELDS_HELPER:
            return _Row(use, call, {None: call.args[0]} | fields)
    return _Row(use, None, fields)


def _total(plans: list[_Plan]) -> int:
    return sum(plan.gain for plan in plans)


def _plans(program: Program, rows: list[_Row]) -> list[_Plan]:
    """The functions that pay. The rows of one shape may join a wider shape, or split by the methods that they hold."""
    shapes = sorted(_grouped(rows, lambda row: frozenset(row.values)), key=lambda group: -len(group[0].values))
    joined: list[_Plan] = []
    for plan in (_plan(program, group) for group in shapes):
        for at, wider in enumerate(joined if len(shapes) <= _MOST_SHAPES else ()):
            if plan.rows[0].values.keys() < wider.rows[0].values.keys():
                both = _plan(program, wider.rows + plan.rows)
                if both.gain > max(0, wider.gain) + max(0, plan.gain):
                    joined[at] = both
                    break
        else:
            joined.append(plan)
    chosen: list[_Plan] = []
    for plan in joined:
        kinds = _grouped(plan.rows, _methods)
        parts = [_plan(program, group) for group in kinds] if len(kinds) > 1 else []
        chosen += max([[each for each in plans if each.gain > 0] for plans in ([plan], parts)], key=_total)
    return chosen


def _methods(row: _Row) -> Hashable:
    return tuple(value.var for value in row.values.values() if type(value) is Name and value.var.kind == "function")


def _plan(program: Program, rows: list[_Row]) -> _Plan:
    columns = {column: _column(rows, column) for row in rows for column in row.values}
    fixed = {
        column: first
        for column, (first, *others) in columns.items()
        if program.is_fixed(first) and all(same(other, first) for other in others)
    }
    given = [column for column in columns if column not in fixed]
    # Constants go last, where they can be packed, and then those that are mostly nil, where they can be left out.
    tidy_order = sorted(given, key=lambda column: _rank(columns[column]))
    for order in tidy_order, given:
        if all(_keeps_order(program, row.values, order) for row in rows):
            function = 5 + len(order) + 3 * len(columns)
            return _Plan(rows, fixed, order, sum(_gain(row, order) for row in rows) - function)
    return _Plan(rows, fixed, given, 0)


def _column(rows: list[_Row], column: _Column) -> list[Expr]:
    return [row.values.get(column) or Constant(None) for row in rows]


def _share(program: Program, plan: _Plan) -> None:
    use, wrapper, _ = plan.rows[0]
    other = "class" if wrapper and is_call_to(wrapper, "setmetatable") else "text"
    params = {column: Var(column.name if column else other) for column in plan.order}
    values = {column: copy_expr(value) for column, value in plan.fixed.items()}
    values |= {column: Name(param) for column, param in params.items()}
    record, origin = cast("Table", use.node).record, use.site.stmt.origin
    columns = dict.fromkeys(column for row in plan.rows for column in row.values)
    made: Expr = Table(fields=[(column, values[column]) for column in columns if column], record=record)
    if wrapper:
        args = [made if arg is use.node else values[None] for arg in wrapper.args]
        made = Call(copy_expr(wrapper.function), args, "table")
    var = Var(f"new_{record.name.lower()}" if record else "new", is_global=True, kind="function")
    program.add_function(var, Function(list(params.values()), [Return([made], origin)]), origin)
    for row in plan.rows:
        call = Call(Name(var), _arguments(row, plan.order), "table")
        program.replace(row.wrapper or row.use.node, call, row.use.site)


def _arguments(row: _Row, order: list[_Column]) -> list[Expr]:
    return [row.values.get(column) or Constant(None) for column in order]


def _rank(column: list[Expr]) -> tuple[int, int]:
    return sum(is_constant(value, None) for value in column), sum(map(is_packable, column))


def _keeps_order(program: Program, row: dict[_Column, Expr], order: list[_Column]) -> bool:
    moving = [column for column in row if column in order and not is_scalar(row[column])]
    return moving == [column for column in order if column in moving] or not program.effects.of_all(row.values())[1]


def _gain(row: _Row, order: list[_Column]) -> int:
    args = _arguments(row, order)
    while args and is_constant(args[-1], None):
        args.pop()
    run = next((count for count, arg in enumerate(reversed(args)) if not is_packable(arg)), len(args))
    present = sum(not is_constant(value, None) for value in row.values.values())
    has_brackets = len(args) != 1 or type(args[0]) not in (String, Table)
    return 1 + 3 * present - (1 + has_brackets + len(args) - max(0, run - 3))
