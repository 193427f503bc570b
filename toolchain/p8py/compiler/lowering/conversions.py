"""Changes how a value is held, where it flows into a wider type or into a table.

None is nil or false, except beside a bool, where it is nil. A table cannot hold nil, so there None is boxed: as false,
or beside a bool as the function `type`. A NamedTuple has fields, and a tuple has items. A wide int is `value>>16`.
"""

from __future__ import annotations

from p8py.compiler.ir import build as b
from p8py.compiler.ir import nodes as ir
from p8py.compiler.ir.instances import Binding
from p8py.compiler.lua import tree as lua
from p8py.compiler.types import model as t
from p8py.compiler.types.cells import Cell
from p8py.hardware import fixed
from p8py.reporting.diagnostics import Span, fault

from . import context
from .context import Context


def is_needless(node: ir.Convert) -> bool:
    source = node.value.type
    return t.same_layout(source, node.target) and not (node.is_boxed and t.may_be_none(source))


def convert(ctx: Context, node: ir.Expr, target: t.Type, is_boxed: bool = False) -> lua.Expr:
    source = node.type
    if source is t.NONE:
        ctx.perform(node)
        return lua.Builtin("type") if is_boxed and t.is_tristate(target) else lua.Constant(False if is_boxed else None)
    wider = t.present(target)
    if isinstance(wider, t.Union) and not t.is_mixed(source):
        wider = t.counterpart(t.present(source), wider) or t.present(source)
        if wider.kind in ctx.program.marked_kinds:
            node = _marked(ctx, node, wider)
            source = node.type
    if isinstance(node, ir.MakeTuple):
        return make_tuple(ctx, node.items, wider)
    if wider in (t.NEVER, t.OPAQUE) or t.same_layout(t.present(source), wider):
        value = ctx.value(node)
    elif t.is_mixed(source):
        value = _reshape_members(ctx, _held(ctx, node), wider)
    elif isinstance(source, t.Maybe) and t.may_be_none(target):
        held = _held(ctx, node)
        test = lua.Binary("!=", ctx.value(held), lua.Constant(None)) if t.is_tristate(source) else None
        inner = _reshape(ctx, ir.Load(source.inner, held.binding), wider)
        value = lua.Binary("and", test or ctx.value(held), inner)
    else:
        value = _reshape(ctx, node, wider)
    if isinstance(source, t.Maybe) and t.is_tristate(target) and not t.is_tristate(source):
        value = lua.Binary("or", value, lua.Constant(None))
    if not (is_boxed and isinstance(source, t.Maybe)):
        return value
    if t.is_tristate(target):
        return ctx.helper("box_tristate", value)
    is_item = isinstance(node, ir.Op) and node.name == "at"
    return value if is_item else lua.Binary("or", value, lua.Constant(False))


def make_tuple(ctx: Context, items: list[ir.Expr], target: t.Type) -> lua.Expr:
    if isinstance(target, t.Series):
        types = [target.item] * len(items)
    else:
        types = list(target.items) if isinstance(target, t.Tuple) else [item.type for item in items]
    values = ctx.values([ir.Convert(type_, item, None, True) for type_, item in zip(types, items)])
    return lua.Table(context.without_gap(values), group=lua.IMMUTABLE)


def _held(ctx: Context, node: ir.Expr) -> ir.Load:
    if isinstance(node, ir.Load):
        return node
    binding = Binding("value", Cell(), None)
    ctx.vars[binding] = ctx.spill(ctx.value(node)).var
    return ir.Load(node.type, binding)


def _marked(ctx: Context, node: ir.Expr, member: t.Type) -> ir.Expr:
    mark = b.op(t.OPAQUE, f"{member.kind}_marker")
    if not t.may_be_none(node.type):
        return b.op(member, "mark", ir.Convert(member, node), mark)
    held = _held(ctx, node)
    return ir.Logic(t.maybe(member), "and", held, _marked(ctx, ir.Load(t.present(node.type), held.binding), member))


def _reshape_members(ctx: Context, held: ir.Load, target: t.Type) -> lua.Expr:
    members = t.members(t.present(held.type))
    result: ir.Expr = ir.Load(t.OPAQUE, held.binding)
    for member in t.reshaped_members(t.present(held.type), target):
        if [each.lua_type for each in members].count(member.lua_type) > 1:
            message = f"`{held.type}` cannot be turned into `{target}`"
            raise fault(Span(ctx.origin.path, ctx.origin.line), message, "keep to fewer kinds of tuple here")
        result = ir.Choice(
            t.OPAQUE, b.has_lua_type(held, member), ir.Convert(target, ir.Load(member, held.binding)), result
        )
    return ctx.value(result)


def _resize(ctx: Context, node: ir.Expr, target: t.Type) -> lua.Expr:
    if target is not t.LONG and not -0x8000 <= (bound := ir.whole_constant(node) or 0) < 0x8000:
        return lua.Number(fixed.MAX if bound > 0 else -fixed.MAX)  # no float reaches it
    if isinstance(node, ir.Const) and isinstance(node.value, int) and (ctx.folds_constants or not node.spelled):
        return lua.Number(node.value * (1 if target is t.LONG else lua.ONE))
    number = _reshape(ctx, node, t.INT) if t.present(node.type) is t.BOOL else ctx.value(node)
    return lua.Binary(">>" if target is t.LONG else "<<", number, lua.Number(16 * lua.ONE))


def _reshape(ctx: Context, node: ir.Expr, target: t.Type) -> lua.Expr:
    source = t.present(node.type)
    if t.LONG in (source, target):
        return _resize(ctx, node, target)
    if source is t.BOOL:
        if isinstance(node, ir.Const):
            return lua.Number(lua.ONE * bool(node.value))
        return lua.Call(lua.Builtin("tonum"), [ctx.value(node)], "int")
    if isinstance(source, t.Series) and isinstance(target, t.Series):
        return _reshape_items(ctx, node, source, target)
    held, types = _held(ctx, node), source.tuple_items or ()
    items: list[ir.Expr]
    if isinstance(source, t.Object):
        items = [
            ir.Attribute(type_, held, source.cls.family, name) for type_, name in zip(types, source.cls.record_fields)
        ]
    else:
        items = [ir.Op(type_, "at", [held, ir.Const(t.INT, index)]) for index, type_ in enumerate(types, 1)]
        items = [ir.Unbox(item.type, item) if t.is_tristate(item.type) else item for item in items]
    return make_tuple(ctx, items, target)


def _reshape_items(ctx: Context, node: ir.Expr, source: t.Series, target: t.Series) -> lua.Expr:
    if t.LONG in _leaves(source) and any(getattr(leaf, "may_be_float", False) for leaf in _leaves(target)):
        message = "a `Long` in a tuple cannot become a float"
        raise fault(Span(ctx.origin.path, ctx.origin.line), message, "keep the items in a list")
    item = ir.Load(source.item, Binding("item", Cell(), None))
    result = ir.Return(ir.Convert(target.item, b.unboxed(item), None, True))
    return ctx.value(b.op(target, "converted", node, ir.Closure(t.OPAQUE, [item.binding], [result])))


def _leaves(type_: t.Type) -> list[t.Type]:
    return [type_] if t.cells_in(type_) or not type_.parts else [leaf for part in type_.parts for leaf in _leaves(part)]
