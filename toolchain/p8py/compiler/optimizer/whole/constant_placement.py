"""Constant placement: keeps a constant table in a global, or writes it where it is used, whichever is cheaper.

    dx={-1,1,0,0}               <->  function f(i) x+=({-1,1,0,0})[i] end
    function f(i) x+=dx[i] end

In place it is built each time. So a global gets one that hot code builds, or that is written out several times.

Precondition: the table holds only constants, and nothing changes it or asks which table it is (analysis/constants.py).
"""

from collections import defaultdict

from p8py.compiler.lua.tree import Assign, Expr, ForIn, Local, Name, Table, Var
from p8py.compiler.lua.walk import walk

from ..analysis.constants import Constants
from ..analysis.equality import blend_all, code_of
from ..analysis.frequencies import Frequencies
from ..analysis.index import Site
from ..analysis.program import Program
from ..analysis.uses import only_looks
from ..analysis.values import ATOMS, is_scalar, simple_store
from ..split_strings import building_cycles, packed_cost

_LONGEST_IN_PLACE = 16  # items. A longer table reads better with a name
_GLOBAL_COST = 2  # tokens, for its name where it is stored and where it is read


def place_constants(program: Program) -> None:
    frequencies = program.analysis(Frequencies)
    _hoist(program, frequencies)
    for place, uses in program.reads.items():
        if type(place) is not Var or len(uses) > 1 or not only_looks(use := uses[0]):
            continue
        store = program.only_store(place)
        if not store or type(table := store.value) is not Table or table.fields or not simple_store(store.site.stmt):
            continue
        is_small = len(table.items) + len(table.pairs) <= _LONGEST_IN_PLACE and all(map(is_scalar, table.operands))
        if is_small and frequencies.affords(use.site, building_cycles(table), _GLOBAL_COST):
            program.replace(use.node, table, use.site)
            program.replace_statement(store.site, [])


def _hoist(program: Program, frequencies: Frequencies) -> None:
    constants = Constants(program)
    alike: defaultdict[object, list[tuple[Table, Site]]] = defaultdict(list)

    def find(expr: Expr, site: Site) -> None:
        if type(expr) is Table and expr.operands and _is_data(expr) and constants.is_literal(expr, site):
            if all(constants.is_only_read(node) for node in walk(expr) if type(node) is Table):
                alike[code_of(expr)].append((expr, site))
        elif type(expr) not in ATOMS:
            for operand in expr.operands:
                find(operand, site)

    for index in program.indexes.values():
        for site in index.sites:
            store = simple_store(site.stmt)
            if not (store and type(store[0]) is Name and program.only_store(store[0].var)):
                for expr in site.stmt.expressions:
                    find(expr, site)
    for copies in alike.values():
        table, site = copies[0]
        saved = (len(copies) - 1) * (packed_cost(table) - 1)
        if saved + sum(frequencies.allowance(each, building_cycles(table)) for _, each in copies) > _GLOBAL_COST:
            _share(program, Var(_name_for(table, site).upper(), is_global=True, kind="table"), copies)


def _is_data(expr: Expr) -> bool:
    return all(map(_is_data, expr.operands)) if type(expr) is Table else is_scalar(expr)


def _share(program: Program, var: Var, copies: list[tuple[Table, Site]]) -> None:
    first, origin = copies[0][0], copies[0][1].stmt.origin
    for table, site in copies:
        blend_all(first, table)
        program.replace(table, Name(var), site)
    kept = Table(first.items, first.pairs, first.fields, first.record, first.group, origin=first.origin)
    program.main.function.body.insert(0, Assign([Name(var)], [kept], origin))
    program.changed(program.main)


def _name_for(table: Table, site: Site) -> str:
    stmt = site.stmt
    if type(stmt) is Local and stmt.values == [table]:
        return stmt.vars[0].name
    if type(stmt) is ForIn and table in stmt.values:
        return stmt.vars[-1].name + "s"
    return table.record.name if table.record else "table"
