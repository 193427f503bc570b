"""Common subexpression elimination: works out a repeated expression once, and keeps it in a local.

    f(x*8+y) g(x*8+y) h(x*8+y)  ->  local value=x*8+y
                                    f(value) g(value) h(value)

Precondition: the expression is pure, and builds nothing whose identity shows. Its statement always evaluates it,
nothing on the way to a later use clashes with it, and no jump lands in between.
"""

from collections import defaultdict
from collections.abc import Hashable
from itertools import takewhile
from typing import NamedTuple

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import Call, Expr, Function, Index, Local, Mark, Member, Name, Perform, Table, Var, Varargs
from p8py.compiler.lua.walk import statements, targets_of, walk

from ..analysis.code_motion import Search, can_go_first, substitute
from ..analysis.equality import blend_all, same, step_of
from ..analysis.frequencies import Frequencies, cycles_of
from ..analysis.index import Site
from ..analysis.program import Program
from ..analysis.speculation import is_repeatable
from ..analysis.values import ATOMS, is_open, is_scalar, kind_of

_LEAST_GAIN = 2
_FARTHEST = 24  # how many mentions and statements ahead to look, so that long functions take linear time


class _Mention(NamedTuple):
    expr: Expr
    site: Site


def eliminate_common_subexpressions(program: Program) -> None:
    frequencies = program.analysis(Frequencies)
    for unit in program.units:
        groups = [group for group in _mentions(program.indexes[unit].sites) if len(group) > 1]
        taken: set[object] = set()
        for group in sorted(groups, key=lambda group: -_gain(frequencies, group)):
            for at, first in enumerate(group):
                if _gain(frequencies, group[at : at + _FARTHEST]) < _LEAST_GAIN:
                    break
                free = [each for each in group[at : at + _FARTHEST] if taken.isdisjoint(walk(each.expr))]
                for named in _name(program, frequencies, free) if free[1:] and free[0] is first else ():
                    taken.update(walk(named))


def _mentions(sites: list[Site]) -> list[list[_Mention]]:
    """The expressions of one unit, grouped by their code."""
    codes: dict[object, int] = {}
    groups: defaultdict[Hashable, list[_Mention]] = defaultdict(list)

    def visit(expr: Expr, site: Site, is_value: bool = True) -> object:
        if type(expr) in ATOMS:
            return type(expr), step_of(expr)
        if type(expr) is Function or type(expr) is Varargs:
            return expr
        inner = [part.var if type(part) is Name else visit(part, site) for part in expr.operands]
        code = codes.setdefault((type(expr), step_of(expr), *inner), len(codes))
        is_data = type(expr) is Table and all(map(is_scalar, expr.operands))  # see constant_placement.py
        if is_value and not is_data and not is_open([expr]):
            groups[site.function, code].append(_Mention(expr, site))
        return code

    for site in sites:
        stmt = site.stmt
        targets = targets_of(stmt)
        for expr in stmt.expressions:
            visit(expr, site, is_value=expr not in targets and type(stmt) is not Perform)
    return list(groups.values())


def _gain(frequencies: Frequencies, mentions: list[_Mention]) -> float:
    """In tokens, with what the time is worth."""
    if not mentions:
        return 0
    expr = mentions[0].expr
    fields = sum(type(node) is Member and type(node.table) is Name for node in walk(expr))  # `_ENV` may get these
    size, cycles = cost(expr) - fields, cycles_of(frequencies.program, expr)
    time = sum(frequencies.allowance(site, cycles) for _, site in mentions[1:])
    return len(mentions) * (size - 1) - (size + 2) + time


def name_for(value: Expr) -> str:
    if type(value) is Member:
        return value.field.name
    if type(value) is Call and type(value.function) is Name:
        return value.function.var.name.strip("_") + "_result"
    return "item" if type(value) is Index else "value"


def _name(program: Program, frequencies: Frequencies, group: list[_Mention]) -> list[Expr]:
    """Names the first mention, if that pays. Returns the expressions that the name now stands for."""
    (value, site), effects = group[0], program.effects
    effect = effects.of(value)
    if not is_repeatable(program, value) or not can_go_first(effects, site.stmt, value):
        return []
    # A part of some may have been named since they were grouped, and a list has the same code as a tuple.
    group = [each for each in group if same(each.expr, value) and is_repeatable(program, each.expr)]
    start = site.block.index(site.stmt)
    scope = list(takewhile(lambda stmt: type(stmt) is not Mark, site.block[start : start + _FARTHEST]))
    inside = set(statements(scope))
    var = Var(name_for(value), kind=kind_of(value))
    names: dict[Expr, _Mention] = {Name(var): each for each in group if each.site.stmt in inside}
    if _gain(frequencies, [*names.values()]) < _LEAST_GAIN:
        return []
    for name, each in names.items():
        substitute(program, each.site.stmt, {each.expr: name})
    search = Search(effects, var, effect, {})
    search.block(scope)
    free = [sighting.node for sighting in search.found if not sighting.blocked]
    if _gain(frequencies, [names[name] for name in free]) < _LEAST_GAIN or next(iter(names)) not in free:
        free = []
    for name, each in names.items():
        if name in free:
            blend_all(value, each.expr)
        else:
            substitute(program, each.site.stmt, {name: each.expr})
    if free:
        site.block.insert(start, Local([var], [value], site.stmt.origin))
        program.pinned.add(var)
        program.changed(site.unit, can_wait=True)
    return [names[name].expr for name in free]
