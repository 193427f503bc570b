"""Functions that share their calls, as overrides do, and every one of those calls."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from p8py.compiler.lua.tree import Call, Field, Name

from .index import Site, Unit
from .program import Program
from .uses import is_called
from .values import is_open


class Overrides(NamedTuple):
    methods: list[Unit]
    calls: list[tuple[Call, Site]]


def known_signatures(program: Program) -> Iterator[Overrides]:
    """Each function, or set of overrides, whose calls are all known and give one argument for each parameter."""
    for unit in program.functions.values():
        if unit.function.params and (uses := program.plain_calls(unit)):
            yield Overrides([unit], [(cast("Call", use.node), use.site) for use in uses])
    for methods, calls in known_overrides(program):
        counts = {len(unit.function.params) for unit in methods} | {len(call.args) for call, _ in calls}
        is_plain = not any(is_open(call.args) for call, _ in calls) and not any(m.function.varargs for m in methods)
        if is_plain and len(counts) == 1:
            yield Overrides(methods, calls)


def known_overrides(program: Program) -> Iterator[Overrides]:
    """For each field that is only called, and only holds top-level functions that are otherwise only called."""
    for field, uses in program.reads.items():
        if type(field) is not Field or field.kind != "function" or not field.record or not all(map(is_called, uses)):
            continue
        values = [store.value for store in program.stores.get(field, ())]
        names = {value.var: None for value in values if type(value) is Name and value.var in program.functions}
        if not names or not all(type(value) is Name and value.var in names for value in values):
            continue
        others = [use for var in names for use in program.reads[var] if use.node not in values]
        if all(map(is_called, others)) and not any(var.exported for var in names):
            calls = [(cast("Call", use.parent), use.site) for use in uses + others]
            yield Overrides([program.functions[var] for var in names], calls)
