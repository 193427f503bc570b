"""Calls of a Lua library's functions, typed by its stub. The native run holds the Lua to the stub."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...lua.libraries import read_library, symbol
from ...names.stubs import Shape, StubParameter, read_stub
from ...names.symbols import Module, Scope
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ..checker import Checker
from ..references import Arguments
from . import arguments, operands, spreads

_SCALARS: dict[str, t.Type] = {"int": t.INT, "float": t.FLOAT, "bool": t.BOOL, "str": t.STR, "None": t.NONE}


def start(c: Checker, module: Module) -> None:
    """What importing the library does."""
    assert module.source.lua
    library = read_library(module.name, module.source.lua)
    for name, function in read_stub(module.source).items():
        if refusal := library.lacks(name):
            c.report(Refusal(*refusal, module.at(function.node)))
    if library.has_start:
        c.evaluate(b.effect(t.NONE, "lua_call", b.string(symbol(module.name))))


def call(c: Checker, function: Scope, args: Arguments) -> Expr:
    module = function.module
    declared = read_stub(module.source)[function.name]
    params = [arguments.Parameter(p.name, bool(p.default), p.is_positional, p.is_named) for p in declared.parameters]
    defaults = {p.name: p for p in declared.parameters}
    args = arguments.spread_out(c, args)
    args = spreads.fill(c, args, params, lambda name: _default(c, defaults[name]), bool(declared.rest))
    args = spreads.without_options(args)
    if b.any_never(*args.values):
        return b.never(*(value for value in args.values if isinstance(value, Expr)))
    bound = arguments.bind(c, function.name, params, args, bool(declared.rest))
    rest = [index for index in range(len(args.values)) if index not in bound.values()]
    arguments.in_written_order(c, args, [*(bound[p.name] for p in params if p.name in bound), *rest])
    values = arguments.plain_values(args)

    def given(index: int, name: str, shape: Shape) -> Expr:
        if not all(_fits(c, member, shape) for member in t.members(t.present(values[index].type))):
            hint = "turn it into a list with `list(...)`" * (shape.kind == "list" != values[index].type.kind)
            message = f"`{name}` of `{function.name}` must be `{shape}`, not `{values[index].type}`"
            raise c.refusal(args.nodes[index], message, hint or f"{module.source.path} declares it")
        return _passed(c, module, values[index], shape)

    passed = [
        given(bound[p.name], p.name, p.shape) if p.name in bound else _default(c, p) for p in declared.sent(bound, rest)
    ]
    passed += [given(index, "*", declared.rest) for index in rest if declared.rest]
    c.forget_volatile()
    callee = b.string(symbol(module.name, function.name))
    return b.effect(_type(c, module, declared.result), "lua_call", callee, *passed)


def _default(c: Checker, param: StubParameter) -> Expr:
    return c.value(param.default) if param.default and param.default.value is not ... else b.none()


def _fits(c: Checker, type_: t.Type, shape: Shape, in_list: bool = False) -> bool:
    """A list is passed as it is, so its items must already be held as Lua expects."""
    if shape.kind == "list":
        if not (isinstance(type_, t.Container) and type_.kind == "list"):
            return False
        return all(_fits(c, member, shape.items[0], True) for member in t.members(c.read(type_.item)))
    if shape.kind in ("int", "float"):
        is_float = shape.kind == "int" and type_ is t.FLOAT
        return bool(type_.numeric) and not is_float and not (in_list and type_ in (t.BOOL, t.LONG))
    return type_ is _SCALARS[shape.kind]


def _passed(c: Checker, module: Module, value: Expr, shape: Shape) -> Expr:
    if shape.is_optional and t.may_be_none(value.type):
        if value.type is t.NONE:
            return b.after([value], b.none())
        value = c.temp_if_volatile(value)
        plain = _passed(c, module, b.present(value), shape)
        return ir.Choice(t.maybe(plain.type), b.negation(b.is_none(value)), plain, b.none())
    value = b.present(value)
    if isinstance(value.type, t.Container):
        t.join(value.type, _type(c, module, shape._replace(is_optional=False)))
    return operands.number(value) if shape.kind in ("int", "float") else value


def _type(c: Checker, module: Module, shape: Shape) -> t.Type:
    if shape.is_optional:
        return t.maybe(_type(c, module, shape._replace(is_optional=False)))
    if shape.kind == "tuple":
        return t.Tuple(tuple(_type(c, module, item) for item in shape.items))
    if shape.kind != "list":
        return _SCALARS[shape.kind]
    # The library may keep any list, change it, and give it back later. So all of one shape share their items' cell.
    cell = c.program.tops[module].sites.setdefault(shape, Cell())
    c.put(cell, _type(c, module, shape.items[0]))
    if not _fits(c, type_ := t.List(cell), shape):
        message = f"this `{shape}` is shared with a Lua library, so it cannot also be `{type_}`"
        raise Refusal(message, "copy it with `list(...)` before putting anything else in it")
    return type_
