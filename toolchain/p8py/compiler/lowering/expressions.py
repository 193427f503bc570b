"""Lowers an expression to a Lua value, and emits any statements that must come before it."""

from __future__ import annotations

from p8py.compiler.ir import nodes as ir
from p8py.compiler.lua import tree as lua
from p8py.compiler.lua.walk import copy_expr
from p8py.compiler.types import model as t
from p8py.hardware import fixed

from . import context, conversions, functions, operations
from .context import Context
from .kinds import kind_of


def value(ctx: Context, node: ir.Expr) -> lua.Expr:
    if node.type is t.NONE and not isinstance(node, ir.Convert):
        perform(ctx, node)  # what Lua's own function returns must not be taken for the value
        return lua.Constant(None)
    return _lower(ctx, node)


def _lower(ctx: Context, node: ir.Expr) -> lua.Expr:
    match node:
        case ir.Load(_, binding):
            ctx.read.add(binding)
            return lua.Name(ctx.var(binding))
        case ir.Const(t.LONG, int(bits)) if ctx.folds_constants or not node.spelled:
            return lua.Number(bits)
        case ir.Const():
            return value(ctx, node.spelled) if node.spelled and not ctx.folds_constants else constant(node.value)
        case ir.Convert(_, inner, _, is_boxed):
            return conversions.convert(ctx, inner, node.target, is_boxed)
        case ir.Op():
            return operations.lower(ctx, node)
        case ir.Attribute(_, owner, family, name):
            return lua.Member(value(ctx, owner), ctx.classes.field(family, name))
        case ir.Call() | ir.CallValue() | ir.CallVirtual() | ir.Api():
            return _call(ctx, node)
        case ir.Sequence(_, body, result):
            ctx.run(body)
            return value(ctx, result)
        case ir.Narrowing(_, inner):
            return value(ctx, inner)
        case ir.Not(_, inner):
            return lua.Unary("not", test(ctx, inner))
        case ir.Truthy() | ir.IsInstance():
            return lua.Unary("not", lua.Unary("not", test(ctx, node)))
        case ir.Logic():
            return _logic(ctx, node, is_test=False)
        case ir.Choice():
            return _choice(ctx, node)
        case ir.Unbox(_, inner):
            return ctx.helper("unbox_tristate", _lower(ctx, inner))
        case ir.ClassValue(_, cls):
            return ctx.classes.table(cls)
        case ir.FunctionValue(_, instance):
            return functions.value(ctx, instance)
        case ir.Closure():
            return functions.closure(ctx, node)
    return _table(ctx, node)


def constant(scalar: ir.Scalar) -> lua.Expr:
    if scalar is None or isinstance(scalar, bool):
        return lua.Constant(scalar)
    return lua.String(scalar) if isinstance(scalar, str) else lua.Number(fixed.from_float(scalar))


def _table(ctx: Context, node: ir.Expr) -> lua.Expr:
    match node:
        case ir.MakeTuple(type_, items):
            return conversions.make_tuple(ctx, items, type_)
        case ir.MakeList(_, items, cell):
            found = values(ctx, items)
            return lua.Table(context.without_gap(found), group=cell.root.serial if cell else None)
        case ir.MakeTable(type_, entries) if record := ctx.dicts.record(type_):
            fields = filter(None, (ctx.dicts.field(type_, key) for key in entries[::2]))
            return lua.Table(fields=list(zip(fields, values(ctx, entries[1::2]))), record=record)
        case ir.MakeTable(_, entries, cell):
            found = values(ctx, entries)
            return lua.Table(pairs=list(zip(found[::2], found[1::2])), group=cell.root.serial)
    assert isinstance(node, ir.MakeObject), node
    return ctx.classes.instance(node.cls, node.names, values(ctx, node.values))


def test(ctx: Context, node: ir.Expr) -> lua.Expr:
    """A value of which only the truth is used."""
    match node:
        case ir.Truthy(_, inner):
            return value(ctx, inner)
        case ir.IsInstance(_, inner, cls, binding) if binding and functions.is_cloned_for(ctx, binding):
            ctx.classes.tag(cls)
            return lua.Index(value(ctx, inner), value(ctx, ir.Load(binding.cell.type, binding)))
        case ir.IsInstance(_, inner, cls):
            return lua.Member(value(ctx, inner), ctx.classes.marker(cls))
        case ir.Narrowing(_, inner):
            return test(ctx, inner)
        case ir.Not(_, ir.Not(_, inner)):
            return test(ctx, inner)
        case ir.Logic(t.BOOL):
            return _logic(ctx, node, is_test=True)
        case ir.Sequence(_, body, result):
            ctx.run(body)
            return test(ctx, result)
    return value(ctx, node)


def values(ctx: Context, nodes: list[ir.Expr], first_is_test: bool = False) -> list[lua.Expr]:
    """Lowers operands. If one needs statements, those before it are evaluated ahead of them."""
    found: list[lua.Expr] = []
    outer, settled = ctx.out, 0
    for node in nodes:
        before: lua.Block = []
        ctx.out = before
        lowered = test(ctx, node) if first_is_test and not found else value(ctx, node)
        ctx.out = outer
        if before:
            found[settled:] = [earlier if ctx.is_stable(earlier) else ctx.spill(earlier) for earlier in found[settled:]]
            settled = len(found)
            outer += before
        found.append(lowered)
    return found


def _call(ctx: Context, node: ir.Call | ir.CallValue | ir.CallVirtual | ir.Api) -> lua.Expr:
    kind = kind_of(node.type)
    if isinstance(node, ir.CallValue):
        callee, *args = values(ctx, [node.callee, *node.args])
        return lua.Call(callee, args, kind)
    args = values(ctx, node.args)
    if isinstance(node, ir.Call):
        return lua.Call(ctx.function(node.instance), args, kind)
    if isinstance(node, ir.Api):
        call = lua.Call(lua.Builtin(node.name), context.without_gap(args), kind)
        return lua.Single(call) if node.name == "print" else call  # it returns a second value
    if not isinstance(args[0], lua.Name):
        args[0] = ctx.spill(args[0], "receiver")
    return lua.Call(lua.Member(copy_expr(args[0]), ctx.classes.slot(node.dispatch)), args, kind)


def _logic(ctx: Context, node: ir.Logic, is_test: bool) -> lua.Expr:
    lower = test if is_test else value
    left = lower(ctx, node.left)
    with ctx.block() as before:
        right = lower(ctx, node.right)
    if not before:
        return lua.Binary(node.op, left, right)
    result = lua.Var("result")
    ctx.emit(lua.Local([result], [left], ctx.origin))
    goes_on = lua.Name(result) if node.op == "and" else lua.Unary("not", lua.Name(result))
    ctx.emit(lua.If(goes_on, [*before, lua.Assign([lua.Name(result)], [right], ctx.origin)], [], ctx.origin))
    return lua.Name(result)


def _is_truthy(node: ir.Expr) -> bool:
    if isinstance(node, ir.Convert) and node.value.type is not t.OPAQUE:
        is_number = node.value.type is t.BOOL and t.BOOL not in t.members(node.target)
        return is_number or _is_truthy(node.value) or (t.is_mixed(node.value.type) and not t.may_be_false(node.type))
    if t.is_mixed(node.type):
        return not t.may_be_false(node.type)
    return kind_of(node.type) not in ("any", "bool") or (isinstance(node, ir.Const) and node.value is True)


def _choice(ctx: Context, node: ir.Choice) -> lua.Expr:
    condition = test(ctx, node.test)
    with ctx.block() as before_yes:
        yes = value(ctx, node.yes)
    with ctx.block() as before_no:
        no = value(ctx, node.no)
    if not before_yes and not before_no:
        if (
            isinstance(no, lua.Constant)
            and no.value is None
            and not t.is_tristate(node.type)
            and node.type is not t.NEVER
        ):
            return lua.Binary("and", condition, yes)
        if _is_truthy(node.yes):
            return lua.Binary("or", lua.Binary("and", condition, yes), no)
        if _is_truthy(node.no):
            return lua.Binary("or", lua.Binary("and", lua.Unary("not", condition), no), yes)
    result = lua.Var("result", kind=kind_of(node.type))
    before_yes.append(lua.Assign([lua.Name(result)], [yes], ctx.origin))
    before_no.append(lua.Assign([lua.Name(result)], [no], ctx.origin))
    ctx.out += [lua.Local([result], [], ctx.origin), lua.If(condition, before_yes, before_no, ctx.origin)]
    return lua.Name(result)


def perform(ctx: Context, node: ir.Expr) -> None:
    """Evaluates an expression for its effects alone."""
    match node:
        case ir.Const() | ir.Load() | ir.ClassValue() | ir.FunctionValue() | ir.Closure():
            pass
        case ir.Sequence(_, body, inner):
            ctx.run(body)
            perform(ctx, inner)
        case (
            ir.Convert(_, inner)
            | ir.Unbox(_, inner)
            | ir.Not(_, inner)
            | ir.Truthy(_, inner)
            | ir.Narrowing(_, inner)
            | ir.IsInstance(_, inner)
            | ir.Attribute(_, inner)
        ):
            perform(ctx, inner)
        case ir.Logic(_, op, left, right):
            sides: list[ir.Block] = [[ir.Evaluate(right)], []]
            ctx.run([ir.If(left, *(sides if op == "and" else sides[::-1]))])
        case ir.Choice(_, condition, yes, no):
            ctx.run([ir.If(condition, [ir.Evaluate(yes)], [ir.Evaluate(no)])])
        case ir.Op(_, "changed"):  # only tells the analyses that the statements before it had an effect
            pass
        case ir.Op(_, "set_add", args):
            table, member = values(ctx, args)
            ctx.emit(lua.Assign([lua.Index(table, member, operations.group(node))], [lua.Constant(True)], ctx.origin))
        case _:
            discard(ctx, _lower(ctx, node))


def discard(ctx: Context, lowered: lua.Expr) -> None:
    lowered = lowered.value if isinstance(lowered, lua.Single) else lowered
    if isinstance(lowered, lua.Call):
        ctx.emit(lua.Perform(lowered, ctx.origin))
    elif context.has_call(lowered):
        ctx.spill(lowered, "_")
