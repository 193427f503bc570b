"""The table of rules, and how a call finds its rule and hands over its arguments."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import cache
from inspect import signature
from itertools import dropwhile
from typing import NamedTuple, TypeVar

from p8py import stdlib
from p8py.hardware.console_functions import console_function
from p8py.reporting.diagnostics import did_you_mean

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names import stdlib_files
from ...names.spelled_names import BY_NAME
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import arguments, closures, items, layouts, lists, unions, wide
from ..references import Arguments, FunctionRef, Lazy, Library, Range, Spread, Value

F = TypeVar("F", bound=Callable[..., Value])


class Rule(NamedTuple):
    """`apply` takes the checker and then the call's arguments, so its own signature says which calls are accepted."""

    apply: Callable[..., Value]
    is_lazy: bool  # takes iterables and functions as references, before they are made into values
    takes_spread: bool  # takes `*items` of any length
    takes_unions: bool  # stores, shows or walks what it is given. Any other is applied to each member of a union


_RULES: dict[str, Rule] = {}
FORMS: dict[str, Callable[[Checker, ast.Call], Value]] = {}  # these look at their arguments' syntax

_KINDS = ("str", "list", "deque", "dict", "set", "tuple")
_INSTEAD = {
    "eval": "write the expression out, or keep functions in a dict",
    "exec": "write the code out, or keep functions in a dict",
    "input": "read the buttons with `btnp`",
    "open": "put the data in a Python file; for saves, use `cartdata`",
    "id": "compare with `is`, or give each object a number",
    "iterator.close": "drop it, as in `script = None`; if it has a `finally`, do what that does yourself",
    "iterator.throw": "`send` it a value that tells it to raise",
    "vars": "use `getattr` and `setattr` with a tuple of the names",
    "globals": "keep the values or functions in a dict",
    "delattr": "assign None to it, and test for that",
    "breakpoint": "a cart cannot stop in a debugger: run the Python alone, with `p8py play --native` or `run --native`",
    "list.push": "use `append`",
}


def rule(
    *names: str, is_lazy: bool = False, takes_spread: bool = False, takes_unions: bool = False
) -> Callable[[F], F]:
    def register(apply: F) -> F:
        _RULES.update(dict.fromkeys(names, Rule(apply, is_lazy, takes_spread, takes_unions)))
        return apply

    return register


def has_rule(name: str) -> bool:
    return name in _RULES


def exists(name: str) -> bool:
    return has_rule(name) or stdlib_files.home_of(name) is not None


def builtin_names() -> list[str]:
    return [name for name in [*_RULES, *FORMS, *BY_NAME, *stdlib.public_names("builtins")] if "." not in name]


def builtin(name: str) -> Library:
    if not (exists(name) or name in FORMS or name in BY_NAME):
        raise Refusal(f"`{name}` is not supported", _INSTEAD.get(name, ""))
    return Library(name)


def constant(c: Checker, name: str) -> Expr | None:
    if name == "typing.TYPE_CHECKING":
        return b.boolean(False)
    return wide.infinity(c) if name == "math.inf" else None


def method_names(kind: str) -> list[str]:
    ruled = (name.partition(".")[2] for name in _RULES if name.startswith(f"{kind}."))
    return sorted({*ruled, *stdlib.public_names(kind)})


def method_name(c: Checker, type_: t.Type, name: str) -> str:
    kind = type_.kind
    for special in layouts.special_origins(c, ir.Const(type_, None)) if kind == "dict" else ():
        if exists(own := f"{special.name}.{name}") and not name.startswith("_"):
            layouts.origin(c, ir.Const(type_, None), lets_plain_pass=not exists(f"dict.{name}"))
            return own
    if not exists(full := f"{kind}.{name}"):
        known = method_names(kind)
        hint = _INSTEAD.get(full) or did_you_mean(name, known) or (known and f"it has {', '.join(sorted(known))}") or ""
        hint = hint or "turn it into a list first" * (kind in ("range", "iterator"))
        is_pythons = hasattr({"str": str, "list": list, "dict": dict, "set": set}.get(kind), name)
        raise Refusal(f"`{full}` is not supported" if is_pythons else f"`{type_}` has no `{name}`", hint)
    return full


@cache
def _parameters(name: str) -> tuple[list[arguments.Parameter], bool, bool]:
    found = list(signature(_RULES[name].apply).parameters.values())[1:]
    params = [
        arguments.Parameter(p.name, p.default is not p.empty, p.kind != p.KEYWORD_ONLY, p.kind != p.POSITIONAL_ONLY)
        for p in found
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]
    return params, any(p.kind == p.VAR_POSITIONAL for p in found), any(p.kind == p.VAR_KEYWORD for p in found)


def takes_spread(name: str, args: Arguments) -> bool:
    """Whether the rule deals with a `*items` of any length itself."""
    if name.startswith("p8py.") and console_function(name.removeprefix("p8py.")).pokes:
        return args.shape.starred == (args.positional - 1,) and args.positional > 1
    return _RULES[name].takes_spread


def call(c: Checker, name: str, args: Arguments) -> Value:
    if not has_rule(name):
        return c.invoke(c.written(name), args)
    apply, is_lazy, _, takes_unions = _RULES[name]
    is_lone_spread = name == "zip" and args.positional == 1
    if not is_lazy or (any(isinstance(value, Spread) for value in args.values) and not is_lone_spread):
        args = arguments.spread_out(c, args)
        if not takes_spread(name, args):
            arguments.plain_values(args)
    if unions.is_mixed(*args.values) and not takes_unions:
        nodes, keywords, is_discarded = args.nodes, args.keywords, args.is_discarded
        return unions.split(
            c,
            args.values,
            lambda *each: call(c, name, Arguments([*each], nodes, keywords, is_discarded)),
            hold=_evaluated,
        )
    if b.any_never(*args.values) and not is_lazy:
        return b.never(*(value for value in args.values if isinstance(value, Expr)))
    kind, _, method = name.partition(".")
    if kind in _KINDS and method and args.values and isinstance(spread := args.values[0], Spread):
        assert isinstance(spread.value, Expr)  # as in `set.union(*groups)`
        rest = Spread(lists.slice_of(c, spread.value, b.integer(1), None, None))
        args.values[:1], args.nodes[:1] = [items.get(c, spread.value, b.integer(0)), rest], args.nodes[:1] * 2
    if kind in _KINDS and method and args.values and isinstance(args.values[0], Expr):
        args.values[0] = receiver = b.present(args.values[0])
        if method_name(c, receiver.type, method) != name:
            raise b.unsupported(f"call `{name}` on", receiver)
    params, has_rest, has_keywords = _parameters(name)
    count = args.positional
    named = Arguments(args.values[:count], args.nodes[:count]) if has_keywords else args
    try:
        arguments.bind(c, name.rpartition(".")[2], params, named, has_rest)
    except arguments.BadCall as misfit:
        misfit.is_certain = kind in (*_KINDS[1:], "range")
        raise
    if _must_be_evaluated_first(name, args):
        args.values = [_evaluated(c, value) for value in args.values]
    args.values = [_spelled_none(value) for value in args.values]
    return apply(c, *args.values[:count], **dict(zip(args.keywords, args.values[count:])))


def split(c: Checker, args: Arguments, rule: Callable[[Expr, Arguments], Value]) -> Value:
    """A call for each member of its first argument, which is what is called or the receiver."""

    def run(first: Expr, *rest: Value) -> Value:
        return rule(first, Arguments([*rest], args.nodes[1:], args.keywords, args.is_discarded))

    return unions.split(c, args.values, run, at=0, hold=_evaluated)


def _must_be_evaluated_first(name: str, args: Arguments) -> bool:
    """Whether the rule might otherwise evaluate the arguments out of order, or one of them not at all."""
    if any(isinstance(v, Expr) and v.type is t.NONE and not isinstance(v, (ir.Const, ir.Load)) for v in args.values):
        return True  # it may be taken for an option that was left out
    options = args.values[args.positional :]
    takes_iterables = _RULES[name].is_lazy and not name.startswith("p8py.")
    if not takes_iterables:
        return len(options) > 1 and any(map(_is_computed, options))
    # Such a rule starts on an iterable as soon as it can, and for an object that calls `__iter__`.
    from_first_object = list(dropwhile(lambda value: not _is_object(value), args.values))
    return len(args.values) > 1 and any(map(_is_computed, [*from_first_object[1:], *options]))


def _is_object(value: Value) -> bool:
    return isinstance(value, Expr) and isinstance(t.present(value.type), t.Object)


def _is_computed(value: Value) -> bool:
    if isinstance(value, FunctionRef):
        return bool(value.function.defaults)
    return not isinstance(value, (ir.Const, Library))


def _spelled_none(value: Value) -> Value:
    """A variable that holds only None, as a constant. It may be dead code, so it is not refused like a literal."""
    return ir.Const(t.NONE, None, spelled=value) if isinstance(value, ir.Load) and value.type is t.NONE else value


def _evaluated(c: Checker, value: Value) -> Value:
    if isinstance(value, (Lazy, Range)):
        return c.iterate(value, now=False)
    if isinstance(value, Spread):
        return Spread(_evaluated(c, value.value), node=value.node)
    return c.temp_if_volatile(value) if isinstance(value, Expr) else closures.pin(c, value)
