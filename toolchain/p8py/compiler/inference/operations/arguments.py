"""Matches a call's arguments to parameters."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import NamedTuple

from p8py.reporting.diagnostics import did_you_mean

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names.symbols import Scope
from ...refusal import Mismatch, Refusal, counted
from ...types import model as t
from ...types.classes import Method
from ..checker import Checker
from ..references import Arguments, Spread, Value
from . import hierarchy, lists, sequences


class _Scalar(NamedTuple):
    name: str
    fits: Callable[[t.Type], object]
    hint: str


_SCALARS = {
    "str": _Scalar("a str", lambda type_: type_.is_text, "convert it with `str()`"),
    "int": _Scalar("a whole number", lambda type_: type_.numeric not in (None, t.FLOAT), "convert it with `int()`"),
    "float": _Scalar("a number", lambda type_: type_.numeric, "convert it with `float()`"),
}


class BadCall(Refusal):
    """The arguments do not fit the parameters."""

    is_certain = True  # to raise in Python too, whose builtins may take more than their rules do


class Parameter(NamedTuple):
    name: str
    is_optional: bool = False
    is_positional: bool = True
    is_named: bool = True


def parameters_of(function: Scope) -> list[Parameter]:
    declared, defaults = function.arguments, function.defaults
    return [
        Parameter(param.arg, param.arg in defaults, param not in declared.kwonlyargs, param not in declared.posonlyargs)
        for param in function.parameters
        if param not in (declared.vararg, declared.kwarg)
    ]


def spread_out(c: Checker, args: Arguments) -> Arguments:
    """Makes every argument a value, but for `*items` of a length that is not known."""
    if not any(isinstance(value, Spread) for value in args.values):
        values: list[Value] = [c.materialise(value) for value in args.values]
        return Arguments(values, args.nodes, args.keywords, args.is_discarded)
    values, nodes = [], []
    for value, node in zip(args.values, args.nodes):
        found: list[Value]
        if not isinstance(value, Spread):
            found = [c.temp_if_volatile(c.materialise(value))]
        elif isinstance(value.value, Expr) and t.present(value.value.type).tuple_items is not None:
            found = list(sequences.of_tuple(c, b.present(value.value)))
        elif isinstance(value.value, Expr) and t.present(value.value.type) is t.NEVER:
            found = [c.temp_if_volatile(b.present(value.value))]
        else:
            listed = c.temp_if_volatile(lists.list_of(c, value.value, purpose=node))
            count = _fixed_length(c, value.value)
            found = [*(sequences.at(c, listed, b.integer(index + 1)) for index in range(count))]
            found = found or [Spread(listed, node=node)]
        values += found
        nodes += [node] * len(found)
    return Arguments(values, nodes, args.keywords, args.is_discarded)


def _fixed_length(c: Checker, source: Value) -> int:
    """Of an object such as a vector, whose `__iter__` is `yield self.x` and `yield self.y`. Else 0."""
    classes = hierarchy.possible_classes(c, t.present(source.type)) if isinstance(source, Expr) else []
    members = {cls.lookup("__iter__") for cls in classes}
    if len(members) != 1 or not isinstance(member := members.pop(), Method):
        return 0
    match getattr(member.function.node, "body", []):
        case [ast.Return(ast.Call(ast.Name("iter"), [ast.Tuple(items)])) | ast.Expr(ast.YieldFrom(ast.Tuple(items)))]:
            pass
        case body:
            items = [getattr(each.value, "value", each) for each in body if ast.unparse(each).startswith("yield ")]
            items = items if len(items) == len(body) and "yield from" not in ast.unparse(member.function.node) else []
    return len(items) if all(isinstance(item, ast.Attribute) for item in items) else 0


def packed_values(c: Checker, args: Arguments) -> list[Expr]:
    """With each `*items` as its list, for a call that is passed on. They must have been through `spread_out`."""
    return [c.materialise(value.value if isinstance(value, Spread) else value) for value in args.values]


def plain_values(args: Arguments) -> list[Expr]:
    for value in args.values:
        if not isinstance(value, Expr):
            raise Refusal("`*` needs a tuple of known length here", "unpack it first, as in `x, y = items`")
    return [value for value in args.values if isinstance(value, Expr)]


def bind(c: Checker, name: str, params: list[Parameter], args: Arguments, has_rest: bool = False) -> dict[str, int]:
    """Which argument each parameter gets. What is left over for `*rest` is not listed."""
    positional = [param.name for param in params if param.is_positional]
    if "**" in args.keywords or (args.shape.starred and not has_rest):  # they may well fit
        raise Refusal(f"`{name}` cannot take items or keywords whose number varies", "pass each one by itself")
    count = args.positional
    if count > len(positional) and not has_rest:
        hidden = sum(node is None for node in args.nodes[:1]) if any(args.nodes) else 0
        limit = f"{'at most ' * any(p.is_optional for p in params)}{counted(len(positional) - hidden, 'argument')}"
        message = f"`{name}` takes {limit}, but is given {count - hidden}"
        raise _misfit(c, args.nodes[len(positional)], message, _usage(name, params[hidden:]))
    bound = dict(zip(positional, range(count)))
    names = [param.name for param in params if param.is_named]
    for index, keyword in enumerate(args.keywords, count):
        if keyword not in names:
            hint = did_you_mean(keyword, names) or _usage(name, params)
            raise _misfit(c, args.nodes[index], f"`{name}` has no parameter named `{keyword}`", hint)
        if keyword in bound:
            raise _misfit(c, args.nodes[index], f"`{name}` is given `{keyword}` twice", _usage(name, params))
        bound[keyword] = index
    if missing := [f"`{param.name}`" for param in params if param.name not in bound and not param.is_optional]:
        raise BadCall(f"this call of `{name}` is missing {' and '.join(missing)}", _usage(name, params))
    return bound


def hold_to_annotations(c: Checker, function: Scope, args: Arguments, bound: dict[str, int]) -> None:
    """The library's `str`, `int` and `float` are meant, so a mistake is told at the call and in its terms."""
    for param in function.parameters if function.module.source.is_library else ():
        value = args.values[bound[param.arg]] if param.arg in bound else None
        wanted = ast.unparse(param.annotation).removesuffix(" | None") if param.annotation else ""
        members = [each for each in t.members(value.type) if each is not t.NONE] if isinstance(value, Expr) else []
        if wanted in _SCALARS and members and not any(map(_SCALARS[wanted].fits, members)):
            message = f"`{param.arg}` of `{function.name}` must be {_SCALARS[wanted].name}, not `{members[0]}`"
            raise Mismatch(message, _SCALARS[wanted].hint, c.at(args.nodes[bound[param.arg]] or c.node))


def _misfit(c: Checker, node: ast.AST | None, message: str, hint: str) -> Refusal:
    return BadCall(message, hint, c.at(node or c.node))


def _usage(name: str, params: list[Parameter]) -> str:
    return f"call it as {name}({', '.join(p.name + '=...' * p.is_optional for p in params if p.name != 'self')})"


def in_written_order(c: Checker, args: Arguments, order: list[int]) -> None:
    """Evaluates the arguments ahead if they are going to be used in another order."""
    moved = [index for index in order if not isinstance(args.values[index], ir.Const)]
    if moved != sorted(moved) and not all(isinstance(args.values[index], ir.Load) for index in moved):
        args.values = [c.temp_if_volatile(value) if isinstance(value, Expr) else value for value in args.values]
