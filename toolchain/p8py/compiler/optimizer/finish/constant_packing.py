"""Constant packing: writes constant lists, dicts, rows and runs of arguments as strings.

    xs={1,2,3,4}          ->  xs=split"1,2,3,4"
    rect(2,92,125,125,1)      rect(unpack_values"2,92,125,125,1")

Precondition: `split` reads each value back exactly (see split_strings.py). Unpacking takes time, so runs of
arguments in hot code stay as they are. A helper is linked only when it pays for itself.
"""

from collections.abc import Callable
from typing import TypeGuard

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import (
    ONE,
    Assign,
    Builtin,
    Call,
    Constant,
    Expr,
    ForIn,
    Index,
    Local,
    Name,
    Number,
    String,
    Table,
    Var,
)
from p8py.compiler.lua.walk import Node, bound_by, walk

from ..analysis.equality import same
from ..analysis.frequencies import Frequencies
from ..analysis.index import Site
from ..analysis.program import Program
from ..analysis.values import call_builtin, is_truthy, own_nodes
from ..helpers import link_helper
from ..multiple_results import last_list
from ..split_strings import (
    LONGEST_TEXT,
    READ_BOOL,
    UNPACKING_CYCLES,
    is_packable,
    is_packable_with_bools,
    members_of,
    split_call,
    with_commas,
)
from .record_packing import FIELDS_HELPER

_LARGEST_MAPPING = 200  # its helper is short, but quadratic

_HELPERS = {
    "values": "function(text) return unpack(split(text)) end",
    "rows": """function(make,text)
        local list=split(text,"|")
        for at,row in inext,list do list[at]=make(unpack(split(row))) end
        return list
    end""",
    "grid": """function(text)
        local list=split(text,"|")
        for at,row in inext,list do list[at]=split(row) end
        return list
    end""",
    "bool_grid": f"""function(text)
        local list=split(text,"|")
        for at,row in inext,list do
            row=split(row)
            list[at]=row
            for i,value in inext,row do row[i]={READ_BOOL} end
        end
        return list
    end""",
    "mapping": """function(keys,values)
        local map={}
        for at,key in inext,split(keys) do map[key]=split(values)[at] end
        return map
    end""",
    "members": """function(text)
        local set={}
        for _,key in inext,split(text) do set[key]=true end
        return set
    end""",
}


def pack_constants(program: Program) -> None:
    frequencies = program.analysis(Frequencies)
    lists = [
        (node, site)
        for unit in program.units
        for site in program.indexes[unit].sites
        for node in [site.stmt, *own_nodes(site.stmt)]
        if type(node) is Table or len(last_list(node)) > 2
    ]
    cool = [(node, site) for node, site in lists if frequencies.affords(site, UNPACKING_CYCLES, _run_gain(node))]
    tables = [(node, site) for node, site in cool if type(node) is Table]
    packed: set[Node] = set()
    _reuse_fields_helper(program, tables, packed)
    packers = {"rows": _rows, "bool_grid": _bool_grid, "grid": _grid, "mapping": _mapping, "members": _members}
    for name, pack in packers.items():
        offers = [
            (table, site, args) for table, site in tables if table not in packed and (args := pack(program, table))
        ]
        if name == "bool_grid" and all(_grid(program, table) for table, _, _ in offers):
            continue
        gains = [cost(table) - cost(Call(Builtin(name), args)) - _inner_gain(table) for table, _, args in offers]
        offers = [offer for offer, gain in zip(offers, gains) if gain > 0]
        if len(offers) == 1 and offers[0][0].pairs and _fill_in_place(program, *offers[0]):
            continue
        if offers and (helper := _link(program, name, *offers[0][:2], sum(gain for gain in gains if gain > 0))):
            for table, site, args in offers:
                program.replace(table, Call(Name(helper), args), site)
                packed.update(walk(table))
    for node, site in lists:
        if type(node) is Table and node not in packed and (short := _list(program, node)):
            program.replace(node, short, site)
            packed.add(node)
    _pack_runs(program, [(node, site) for node, site in cool if node not in packed])


def _link(program: Program, name: str, node: Node, site: Site, gain: int) -> Var | None:
    user = getattr(node, "origin", None) or site.stmt.origin
    return link_helper(program, f"unpack_{name}", _HELPERS[name], user, gain, "reads constant data from a string")


def _reuse_fields_helper(program: Program, tables: list[tuple[Table, Site]], packed: set[Node]) -> None:
    """If record_packing.py has linked its helper, that will build a dict too."""
    helper = next((var for var, unit in program.functions.items() if unit.origin.helper == FIELDS_HELPER), None)
    for table, site in tables:
        parts = [with_commas([part]) for part in table.operands]
        if helper and _mapping(program, table) and not any("=" in part or part in ("true", "false") for part in parts):
            text = ",".join(f"{key}={value}" for key, value in zip(parts[::2], parts[1::2]))
            if len(text) <= LONGEST_TEXT:
                program.replace(table, Call(Name(helper), [String(text)], "table"), site)
                packed.update(walk(table))


def _is_list(expr: Expr) -> TypeGuard[Table]:
    return type(expr) is Table and bool(expr.items) and not expr.pairs and not expr.fields


def _list(program: Program, table: Table) -> Expr | None:
    if table.pairs and not table.items and not table.fields:
        return _numbered(program, table)
    call = split_call(table.items) if _is_list(table) else None
    return call if call and cost(call) < cost(table) else None


def _numbered(program: Program, table: Table) -> Expr | None:
    """`{[0]=a,[1]=b,[2]=c}` is `{b,c,[0]=a}`."""
    values = {key.raw: value for key, value in table.pairs if type(key) is Number}
    if len(values) < len(table.pairs) or ONE not in values:
        return None
    if list(values) != list(range(ONE, len(values) * ONE + 1, ONE)) and not program.effects.is_pure(table):
        return None
    items: list[Expr] = []
    while (len(items) + 1) * ONE in values:
        items.append(values.pop((len(items) + 1) * ONE))
    short = Table(items, [(Number(raw), value) for raw, value in values.items()])
    return short if values else _list(program, short) or short


def _inner_gain(table: Table) -> int:
    """What packing each row by itself would save."""
    rows = [row.operands[type(row) is Call :] for row in table.items]
    gains = [max(0, len(row) - (2 if type(item) is Call else 1)) for row, item in zip(rows, table.items)]
    return sum(gain for gain, row in zip(gains, rows) if all(map(is_packable, row)))


def _joined_rows(rows: list[list[Expr]], fits: Callable[[Expr], bool] = is_packable) -> String | None:
    if not all(row and all(map(fits, row)) for row in rows):
        return None
    texts = [with_commas(row) for row in rows]
    # A row of one number would come out of the first `split` as a number.
    if min(map(len, rows)) < 2:
        return None
    if any("|" in text for text in texts) or sum(map(len, texts)) + len(texts) > LONGEST_TEXT:
        return None
    return String("|".join(texts))


def _rows(program: Program, table: Table) -> list[Expr] | None:
    calls = [item for item in table.items if type(item) is Call and not item.spread and is_truthy(item)]
    if not _is_list(table) or len(calls) < len(table.items):
        return None
    make = calls[0].function
    if type(make) is not Name or not program.is_fixed(make) or not all(same(call.function, make) for call in calls):
        return None
    text = _joined_rows([call.args for call in calls])
    return [Name(make.var), text] if text else None


def _bool_grid(program: Program, table: Table) -> list[Expr] | None:
    return _grid(program, table, is_packable_with_bools)


def _grid(program: Program, table: Table, fits: Callable[[Expr], bool] = is_packable) -> list[Expr] | None:
    rows = [item.items for item in table.items if _is_list(item)]
    text = _joined_rows(rows, fits) if _is_list(table) and len(rows) == len(table.items) else None
    return [text] if text else None


def _mapping(program: Program, table: Table) -> list[Expr] | None:
    if not 0 < len(table.pairs) <= _LARGEST_MAPPING or table.items or table.fields:
        return None
    numbered = _numbered(program, table)
    if not all(map(is_packable, table.operands)) or (numbered and cost(numbered) < len(table.pairs) + 5):
        return None
    texts = [with_commas(column) for column in zip(*table.pairs)]
    return [String(text) for text in texts] if max(map(len, texts)) <= LONGEST_TEXT else None


def _members(program: Program, table: Table) -> list[Expr] | None:
    members = members_of(table)
    text = with_commas(members)
    return [String(text)] if members and all(map(is_packable, members)) and len(text) <= LONGEST_TEXT else None


def _fill_in_place(program: Program, table: Table, site: Site, texts: list[Expr]) -> bool:
    """The loop of the helper, for a program that has one dict or one set."""
    stmt, at, key = site.stmt, Var("at" if texts[1:] else "_"), Var("key")
    if not isinstance(stmt, Assign | Local) or program.is_edited(site):
        return False
    target = dict(zip(stmt.values, stmt.targets if type(stmt) is Assign else map(Name, bound_by(stmt)))).get(table)
    if type(target) is not Name:
        return False
    value = Index(call_builtin("split", texts[1]), Name(at)) if texts[1:] else Constant(True)
    item = Assign([Index(Name(target.var), Name(key))], [value], stmt.origin)
    loop = ForIn([at, key], [Builtin("inext"), call_builtin("split", texts[0])], [item], stmt.origin)
    if cost(loop) + 1 >= cost(table):
        return False
    table.pairs = []
    program.replace_statement(site, [stmt, loop])
    return True


def run_length(node: Node) -> int:
    """How many constants end the node's list."""
    values = last_list(node)
    if (type(node) is Local and len(node.vars) < len(values)) or type(node) is ForIn:
        return 0
    return next((count for count, value in enumerate(reversed(values)) if not is_packable(value)), len(values))


def _run_gain(node: Node) -> int:
    return max(1, run_length(node) - 2)


def _pack_runs(program: Program, lists: list[tuple[Node, Site]]) -> None:
    """`unpack(split"..")` is four tokens, and two with a helper."""
    runs = [(node, site, length) for node, site in lists if (length := run_length(node)) > 2]
    gain = sum(min(2, length - 2) for _, _, length in runs)
    helper = _link(program, "values", *runs[0][:2], gain) if runs else None
    for node, site, length in runs:
        values = last_list(node)
        text = String(with_commas(values[-length:]))
        if len(text.text) > LONGEST_TEXT:
            continue
        if helper:
            values[-length:] = [Call(Name(helper), [text], spread=True)]
        elif length > 4:
            values[-length:] = [call_builtin("unpack", call_builtin("split", text), spread=True)]
        program.edited(site)
