"""`*items` and `**options` in a call, where only the running cart knows how many items there are, or which keys."""

from __future__ import annotations

import ast
from collections.abc import Callable
from itertools import takewhile

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable, Refusal
from ...types import model as t
from ..checker import Checker, expression
from ..references import Arguments, Spread, Value
from . import arguments, choices, layouts, lists, sequences, tables
from .arguments import Parameter

OPTIONS = "**"  # the keyword under which a call's dict of options is passed on
_MOST_ITEMS = 12  # more than any builtin takes


def with_known_keys(c: Checker, args: Arguments) -> Arguments:
    """Writes out each `**options` whose keys are always the same."""
    args = arguments.spread_out(c, args)
    values = [c.temp_if_volatile(value) if isinstance(value, Expr) else value for value in args.values]
    result = Arguments(values[: args.positional], args.nodes[: args.positional], (), args.is_discarded)
    for keyword, value, node in zip(args.keywords, values[args.positional :], args.nodes[args.positional :]):
        given = {keyword: value}
        if keyword == OPTIONS and isinstance(value, Expr) and t.present(value.type) is not t.NEVER:
            given = _entries(c, b.present(value), node)
        for name, entry in given.items():
            if name == OPTIONS and OPTIONS in result.keywords:
                raise c.refusal(node, "the keys of two `**` dicts cannot both vary", "join them first: `**(a | b)`")
            result.values.append(entry)
            result.nodes.append(node)
            result.keywords += (name,)
    return result


def after_keywords(c: Checker, lone: Spread, keywords: list[Value]) -> list[Value]:
    """Python takes the items of a `*` that is the only positional argument after it has evaluated the keywords."""
    if all(isinstance(value, (ir.Const, ir.Load)) for value in keywords):
        return [lone, *keywords]
    source = c.temp(lone.value) if isinstance(lone.value, Expr) else c.iterate(lone.value, now=False)
    return [Spread(source, node=lone.node), *(c.temp(each) if isinstance(each, Expr) else each for each in keywords)]


def _entries(c: Checker, table: Expr, node: ast.AST | None) -> dict[str, Value]:
    if not isinstance(table.type, t.Dict):
        raise c.refusal(node, f"`**` needs a dict, not `{table.type}`", "pass each keyword by name")
    keys = layouts.fixed_keys(c, table)
    if keys is None:
        return {OPTIONS: table}
    return {str(key): tables.get(c, table, b.string(str(key))) for key in keys}


def fill(
    c: Checker, args: Arguments, params: list[Parameter], default: Callable[[str], Expr], has_rest: bool = False
) -> Arguments:
    """Takes each parameter's value out of them. Python raises if there are too few items, or too many.

    What is left for a `*rest` stays, and so does the dict.
    """
    at = next((index for index, value in enumerate(args.values) if isinstance(value, Spread)), args.positional)
    named = dict(zip(args.keywords, zip(args.values[args.positional :], args.nodes[args.positional :])))
    options = c.materialise(named[OPTIONS][0]) if OPTIONS in named else None
    positional = [param for param in params if param.is_positional]
    wanted = list(takewhile(lambda param: param.name not in named, positional[at:])) if at < args.positional else []
    has_rest = has_rest and not any(param.name in named for param in positional)
    if not (wanted or has_rest) and args.shape.starred:  # Python raises unless they are empty
        kept = [index for index, value in enumerate(args.values) if not isinstance(value, Spread)]
        values, nodes = [args.values[index] for index in kept], [args.nodes[index] for index in kept]
        return fill(c, Arguments(values, nodes, args.keywords, args.is_discarded), params, default)
    if not (wanted or options):
        return args

    @expression
    def otherwise(c: Checker, param: Parameter) -> Expr:
        key = b.string(param.name)
        if not (options and param.is_named):
            return default(param.name) if param.is_optional else b.never()
        if not param.is_optional:
            return tables.get(c, options, key)
        if isinstance(fallback := default(param.name), ir.Const):
            return tables.get_or(c, options, key, fallback)
        return choices.choice(c, tables.contains(c, key, options), tables.get(c, options, key), fallback)

    values, nodes = args.values[: args.positional], args.nodes[: args.positional]
    if wanted:
        is_exact = not (options or any(param.is_optional for param in wanted))
        values[at:] = _taken(c, values[at:], wanted, None if is_exact else lambda each: otherwise(c, each), has_rest)
        nodes[at:] = [nodes[at]] * (len(values) - at)
    for param in params if options else ():
        if param.is_named and param.name not in named and param not in [*positional[:at], *wanted]:
            named[param.name] = otherwise(c, param), named[OPTIONS][1]
    values += [value for value, _ in named.values()]
    return Arguments(values, nodes + [node for _, node in named.values()], tuple(named), args.is_discarded)


def _taken(
    c: Checker,
    tail: list[Value],
    wanted: list[Parameter],
    otherwise: Callable[[Parameter], Expr] | None,
    has_rest: bool,
) -> list[Value]:
    first, *trailing = tail
    assert isinstance(first, Spread) and isinstance(first.value, Expr)
    items = first.value
    if trailing and (otherwise or has_rest or any(isinstance(value, Spread) for value in trailing)):
        items, trailing = c.temp(lists.make_list(c, tail, purpose="arguments"), "arguments"), []
    taken: list[Value] = []
    for position, param in enumerate(wanted[: max(0, len(wanted) - len(trailing))], 1):
        item = sequences.at(c, items, b.integer(position))
        if otherwise and (fallback := otherwise(param)).type is not t.NEVER:
            item = choices.choice(c, b.test("ge", b.op(t.INT, "len", items), b.integer(position)), item, fallback)
        taken.append(item)
    rest = [Spread(b.op(items.type, "items_from", items, b.integer(len(taken) + 1)))] * has_rest
    return [*taken, *rest, *trailing]


def without_options(args: Arguments) -> Arguments:
    return split_keywords(args, lambda name: name != OPTIONS)[0]


def split_keywords(args: Arguments, keeps: Callable[[str], bool]) -> tuple[Arguments, dict[str, Value]]:
    """The arguments with only some of their keywords, and the values of the others."""
    kept = [index for index, name in enumerate(args.keywords, args.positional) if keeps(name)]
    indexes = [*range(args.positional), *kept]
    values, nodes = [args.values[index] for index in indexes], [args.nodes[index] for index in indexes]
    others = {name: value for name, value in zip(args.keywords, args.values[args.positional :]) if not keeps(name)}
    return Arguments(values, nodes, tuple(filter(keeps, args.keywords)), args.is_discarded), others


@expression
def gathered(c: Checker, extra: dict[str, Value], taken: list[str]) -> Expr:
    """The dict for a `**kwargs` parameter. `taken` are the names of the other parameters."""
    names = list(extra)
    first = names.index(OPTIONS) if OPTIONS in extra else len(names)
    pairs: list[tuple[Expr, Expr]] = [(b.string(name), c.materialise(extra[name])) for name in names[:first]]
    if OPTIONS not in extra:
        return tables.make_dict(c, pairs, purpose=tuple(names))
    options = c.materialise(extra[OPTIONS])
    if pairs or layouts.special_origins(c, options):
        made = c.temp(tables.make_dict(c, pairs, purpose=tuple(names)), "options")
        tables.update(c, made, options, is_fresh=True)
    else:
        made = c.temp(tables.copy(c, options), "options")
    for name in taken:
        tables.delete(c, made, b.string(name))
    for name in names[first + 1 :]:
        tables.put(c, made, b.string(name), c.materialise(extra[name]), is_fresh=True)
    return made


def refuse_options(args: Arguments, name: str) -> None:
    if OPTIONS in args.keywords:
        raise Refusal(f"`{name}` cannot take a `**` dict whose keys vary", "pass each keyword by name")


@expression
def by_count(c: Checker, args: Arguments, call: Callable[[Arguments], Value]) -> Expr:
    """For a builtin: a call for each number of items that it can take."""
    at, *others = args.shape.starred
    if others:
        raise Refusal("only one `*` can be used here", "unpack the items first, as in `x, y = items`")
    items = arguments.packed_values(c, args)[at]

    @expression
    def attempt(c: Checker, count: int) -> Expr:
        taken = [sequences.at(c, items, b.integer(position + 1)) for position in range(count)]
        values, nodes = [*args.values[:at], *taken, *args.values[at + 1 :]], [*args.nodes]
        nodes[at : at + 1] *= count
        return c.materialise(call(Arguments(values, nodes, args.keywords, args.is_discarded)))

    calls, refusals = {}, []
    for count in range(_MOST_ITEMS + 1):
        try:
            calls[count] = attempt(c, count)
        except (arguments.BadCall, Inapplicable) as refusal:
            refusals.append(refusal)
    if not calls or _MOST_ITEMS in calls:
        raise Refusal("`*` needs a tuple of known length here", "unpack it first") if calls else refusals[0]
    _, result = calls.popitem()
    for count, called in calls.items():
        result = choices.choice(c, b.test("eq", b.op(t.INT, "len", items), b.integer(count)), called, result)
    return result
