"""Lowers an operation by its row in the table of primitives."""

from __future__ import annotations

from functools import cache, reduce
from typing import NamedTuple

from p8py.compiler.inference.proofs import provenance
from p8py.compiler.ir import nodes as ir
from p8py.compiler.lua import tree as lua
from p8py.compiler.lua.parser import parse_lua
from p8py.compiler.lua.walk import copy_expr, rewrite_expr, walk
from p8py.compiler.types import model as t
from p8py.hardware.console_functions import FUNCTIONS

from . import context, lua_calls
from .context import Context
from .kinds import kind_of
from .primitives import BUILTINS, OPERATORS, TEMPLATES

_HOLES = {name: lua.Var(name) for name in "abc"}


class Template(NamedTuple):
    value: lua.Expr
    uses: list[lua.Var]  # the holes, in the order in which they are evaluated


@cache
def _template(name: str) -> Template:
    (statement,) = parse_lua(f"return {TEMPLATES[name]}", lua.Origin("", 0), _HOLES.get)
    assert isinstance(statement, lua.Return)
    return Template(statement.values[0], _holes(statement.values[0]))


def _holes(value: lua.Expr) -> list[lua.Var]:
    return [value.var] if isinstance(value, lua.Name) else [var for part in value.operands for var in _holes(part)]


def lower(ctx: Context, node: ir.Op) -> lua.Expr:
    if node.name == "lua_call":
        return lua_calls.lower(ctx, node)
    name, kind = _spelling(ctx, node), kind_of(node.type)
    if name == "has_text" and provenance.is_never_blank(node.args[0]):
        ctx.perform(node.args[0])
        return lua.Constant(True)
    if name == "lookup" and (field := ctx.dicts.field(node.args[0].type, node.args[1])):
        return lua.Member(ctx.value(node.args[0]), field)
    is_test = name in ("assert", "bool_text")
    args = ctx.values(node.args, first_is_test=is_test)
    if name in OPERATORS:
        return lua.Binary(OPERATORS[name], *args)
    if name == "has_tag":
        for cls in getattr(node.args[1].type, "options", ()):
            ctx.classes.tag(cls)
        return lua.Index(args[0], args[1])
    if name == "allocate" and isinstance(node.type, t.Object):
        blank = lua.Table(record=ctx.classes.record(node.type.cls.family))
        return lua.Call(lua.Builtin("setmetatable"), [blank, *args], "table")
    if name.endswith("_marker") and (marker := ctx.linker.link(name, ctx.origin)):
        return lua.Name(marker)
    if name == "concat":
        return reduce(lambda rest, piece: lua.Binary("..", piece, rest), reversed(args))
    if name in ("at", "lookup"):
        return lua.Index(args[0], args[1], group(node), kind)
    if name in BUILTINS or (name in FUNCTIONS and name not in TEMPLATES):
        return lua.Call(lua.Builtin(BUILTINS.get(name, name)), context.without_gap(args), kind)
    if name not in TEMPLATES:
        return ctx.helper(name, *args, kind=kind)
    result = _fill(ctx, _template(name), args)
    if isinstance(result, lua.Call) and name != "counter":
        result.kind = kind
    elif isinstance(result, lua.Unary) and isinstance(measured := t.present(node.args[0].type), t.Container):
        result.item_kind = kind_of(measured.item.type)
    return result


def _spelling(ctx: Context, node: ir.Op) -> str:
    """Some operations have a shorter form, which only the whole program can show to be right."""
    match node.name, [arg.type for arg in node.args]:
        case "sort", _ if ctx.are_all_sorts_short:
            return "sort_few"
        case "extend", [t.Container(target), t.Container(source)] if target.root is source.root:
            return "extend"
        case "extend", _:
            return "append_all"
        case "parse_int", _ if provenance.ends_unspaced(node.args[0]):
            return "parse_unspaced_int"
        case "str_lines", _ if provenance.ends_mid_line(node.args[0]):
            return "split_lines"
    return node.name


def group(node: ir.Op) -> int | None:
    if node.cell:
        return node.cell.root.serial
    source = t.present(node.args[0].type)
    return lua.IMMUTABLE if source is t.STR or isinstance(source, t.Tuple) else None


def _fill(ctx: Context, template: Template, args: list[lua.Expr]) -> lua.Expr:
    holes = list(_HOLES.values())[: len(args)]
    if template.uses != holes:
        has_effects = any(map(context.has_call, args))
        args = [
            ctx.spill(arg)
            if (has_effects and not ctx.is_stable(arg)) or (template.uses.count(hole) > 1 and len(walk(arg)) > 1)
            else arg
            for hole, arg in zip(holes, args)
        ]
    given, seen = dict(zip(holes, args)), set()

    def fill(node: lua.Expr) -> lua.Expr:
        if isinstance(node, lua.Name):
            value = copy_expr(given[node.var]) if node.var in seen else given[node.var]
            seen.add(node.var)
            return value
        if isinstance(node, lua.Builtin) and (helper := ctx.linker.link(node.name, ctx.origin)):
            return lua.Name(helper)
        if isinstance(node, lua.Call) and node.args and any(node.args[-1] is arg for arg in args):
            node.args = context.without_gap(node.args)
        return node

    return rewrite_expr(copy_expr(template.value), fill)
