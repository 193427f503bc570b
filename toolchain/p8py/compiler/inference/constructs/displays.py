"""Displays and comprehensions of tuples, lists, sets and dicts."""

from __future__ import annotations

import ast

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..checker import Checker, expression
from ..operations import layouts, lists, sequences, tables, unions
from ..references import LoopRequirements, Range, Spread, Value
from . import generators


def _entries(c: Checker, nodes: list[ast.expr]) -> list[Value]:
    return [(c.refer if isinstance(node, ast.Starred) else c.value)(node) for node in nodes]


def tuple_display(c: Checker, node: ast.Tuple) -> Expr:
    entries = _entries(c, node.elts)
    if not any(isinstance(entry, Spread) for entry in entries):
        return sequences.make_tuple([c.materialise(entry) for entry in entries])
    spreads = [entry.value for entry in entries if isinstance(entry, Spread)]
    if not all(isinstance(value, Expr) and value.type.tuple_items is not None for value in spreads):
        return sequences.tuple_of(c, lists.make_list(c, entries))
    values = []
    for entry in entries:
        value = c.materialise(entry.value if isinstance(entry, Spread) else entry)
        values += sequences.of_tuple(c, value) if isinstance(entry, Spread) else [c.temp_if_volatile(value)]
    return sequences.make_tuple(values)


def list_display(c: Checker, node: ast.List) -> Expr:
    return lists.make_list(c, _entries(c, node.elts))


def list_comprehension(c: Checker, node: ast.ListComp) -> Expr:
    return lists.list_of(c, generators.comprehension(c, node))


def set_comprehension(c: Checker, node: ast.SetComp) -> Expr:
    return tables.set_of(c, generators.comprehension(c, node))


def dict_comprehension(c: Checker, node: ast.DictComp) -> Expr:
    source = c.refer(node.generators[0].iter)
    walked = generators.comprehension(c, node, source)
    match node.key, node.generators:
        case ast.Name(key), [ast.comprehension(ast.Name(target), ifs=[])] if key == target:
            written = source.items if isinstance(source, ir.MakeTuple) else lists.constants_in(c, source)
            keys = [item for item in written if isinstance(item, ir.Const) and item.type is written[0].type]
            if keys and len(keys) == len(written):
                return _dict_with_keys(c, keys, walked)
    match node.key, node.generators, source:
        case ast.Name(key), [clause], Expr(type=type_) if key == _key_name(clause.target, type_):
            return _dict_with_distinct_keys(c, walked)
    return tables.dict_of(c, walked)


def _key_name(target: ast.expr, walked: t.Type) -> str | None:
    """The variable that takes each key, in a walk over a dict or set."""
    match target, walked.kind:
        case ast.Name(key), "dict" | "keys" | "set":
            return key
        case ast.Tuple([ast.Name(key), ast.Name(value)]), "items" if key != value:
            return key
    return None


@expression
def _dict_with_distinct_keys(c: Checker, pairs: Value) -> Expr:
    """No entry replaces another, so the order of the pairs shows only if the result's does."""
    result = c.temp(tables.make_dict(c, []), "entries")
    assert isinstance(result, ir.Load)
    result.binding.is_being_filled = True
    layouts.key_cell(result).add_trait(layouts.RESIZED)
    tables.put_pairs(c, result, pairs, LoopRequirements(ignores_order=not layouts.is_ordered(c, result)), is_fresh=True)
    return result


@expression
def _dict_with_keys(c: Checker, keys: list[ir.Const], pairs: Value) -> Expr:
    """Its keys are known, as a display's are, so it may not have to list them."""
    result = c.temp(tables.make_blank(c, keys), "entries")

    def put(pair: Expr, position: Expr | None) -> None:
        if pair.type is t.NEVER:
            return c.evaluate(pair)
        key, value = sequences.of_tuple(c, pair)
        tables.put(c, result, key, value, is_present=not layouts.is_ordered(c, result), is_fresh=True)

    c.iterate(pairs).each(put, LoopRequirements())
    return result


def range_value(c: Checker, source: Range) -> Expr:
    return b.as_type(t.Range(t.INT), lists.list_of(c, source, "range"))


def set_display(c: Checker, node: ast.Set) -> Expr:
    entries = _entries(c, node.elts)
    values = [entry for entry in entries if isinstance(entry, Expr)]
    if len(values) < len(entries):
        return tables.set_of(c, lists.make_list(c, entries, "listed"))
    return tables.make_set(c, values)


def dict_display(c: Checker, node: ast.Dict) -> Expr:
    if None in node.keys:
        return _merged(c, node)
    pairs = []
    for key, value in zip(filter(None, node.keys), node.values):
        pairs.append((c.value(key), c.value(value)))
    return tables.make_dict(c, pairs, node.keys)


def _merged(c: Checker, node: ast.Dict) -> Expr:
    result = c.temp(tables.make_dict(c, []), "entries")
    for key, value in zip(node.keys, node.values):
        if key:
            held = c.temp(c.value(key), "key")
            tables.put(c, result, held, c.value(value), is_fresh=True)
        else:
            tables.update(c, result, unions.only(c.value(value), lambda each: each.kind == "dict"), is_fresh=True)
    return result
