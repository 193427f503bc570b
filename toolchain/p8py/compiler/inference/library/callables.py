"""`partial` and the getters of `operator`, whose calls have whatever shape and types their arguments give them."""

from __future__ import annotations

from collections.abc import Callable

from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker, expression
from ..operations import arguments, closures, items, sequences
from ..references import Applied, Arguments, Value
from .table import rule


def _held(c: Checker, value: Value) -> Expr:
    return c.temp(c.materialise(value), "argument")


@rule("functools.partial", is_lazy=True, takes_unions=True)
def partial(c: Checker, function: Value, /, *first: Value, **named: Value) -> Value:
    pinned = closures.pin(c, function)
    leading = [_held(c, value) for value in first]
    keywords = {name: _held(c, value) for name, value in named.items()}

    def call(args: Arguments) -> Value:
        kept = {name: value for name, value in keywords.items() if name not in args.keywords}
        values = [*leading, *args.values, *kept.values()]
        return c.invoke(pinned, Arguments(values, [], (*args.keywords, *kept), args.is_discarded))

    return Applied(call)


def _getter(c: Checker, name: str, get: Callable[[Expr], list[Expr]]) -> Applied:
    @expression
    def call(c: Checker, args: Arguments) -> Expr:
        arguments.bind(c, name, [arguments.Parameter("item", is_named=False)], args)
        parts = get(c.temp_if_volatile(c.materialise(args.values[0]), "item"))
        return parts[0] if len(parts) == 1 else sequences.make_tuple(parts)

    return Applied(lambda args: call(c, args))


def _name(value: Expr) -> str:
    if not (isinstance(value, ir.Const) and value.type is t.STR):
        raise Refusal("this name must be a constant string", "write a lambda, as in `lambda unit: unit.speed`")
    return str(value.value)


@rule("operator.itemgetter", takes_unions=True)
def itemgetter(c: Checker, first: Expr, /, *others: Expr) -> Value:
    keys = [_held(c, key) for key in (first, *others)]
    return _getter(c, "itemgetter", lambda owner: [items.get(c, owner, key) for key in keys])


@rule("operator.attrgetter", takes_unions=True)
def attrgetter(c: Checker, first: Expr, /, *others: Expr) -> Value:
    def follow(owner: Expr, path: str) -> Expr:
        for name in path.split("."):
            owner = c.attribute(owner, name)
        return owner

    paths = [_name(path) for path in (first, *others)]
    return _getter(c, "attrgetter", lambda owner: [follow(owner, path) for path in paths])


@rule("operator.methodcaller", takes_unions=True)
def methodcaller(c: Checker, name: Expr, /, *positional: Expr, **named: Expr) -> Value:
    method, values = _name(name), [_held(c, value) for value in (*positional, *named.values())]

    def call(owner: Expr) -> list[Expr]:
        return [c.materialise(c.invoke(c.attribute(owner, method), Arguments([*values], [], tuple(named))))]

    return _getter(c, "methodcaller", call)
