"""Lowers statements."""

from __future__ import annotations

from p8py.compiler.ir import nodes as ir
from p8py.compiler.lua import tree as lua
from p8py.compiler.types import model as t

from . import context, conversions, expressions, functions, operations
from .context import Context


def run(ctx: Context, body: ir.Block) -> None:
    for node in body:
        match node:
            case ir.At(line):
                ctx.origin = ctx.origin if ctx.origin.helper else ctx.origin.at(line)
            case ir.Evaluate(value):
                ctx.perform(value)
            case ir.Assign():
                _assign(ctx, node)
            case ir.Let(binding, value):
                values = [ctx.value(value)] if value else []
                ctx.emit(lua.Local([ctx.fresh(binding)], values, ctx.origin))
            case ir.If(ir.Logic(t.BOOL, "and", left, right), inner, []) if _needs_statements(right):
                _if(ctx, ir.If(left, [ir.If(right, inner, [])], []))
            case ir.Return(ir.Convert(t.BOOL, ir.Logic(t.BOOL, op, left, right), cell)) if (
                cell and cell.type is t.BOOL and left.type is t.BOOL and _needs_statements(right)
            ):
                decides = left if op == "or" else ir.Not(t.BOOL, left)
                _if(ctx, ir.If(decides, [ir.Return(ir.Const(t.BOOL, op == "or"))], []))
                run(ctx, [ir.Return(ir.Convert(right.type, right, cell))])
            case ir.If():
                _if(ctx, node)
            case ir.Return(value):
                result = ctx.value(value) if value else lua.Constant(None)
                is_nil = isinstance(result, lua.Constant) and result.value is None
                ctx.emit(lua.Return([] if is_nil else [result], ctx.origin))
            case ir.While() | ir.For():
                _loop(ctx, node, [])
            case ir.Labelled():
                _labelled(ctx, node, [])
            case ir.Exit(label) if label in ctx.breakable:
                ctx.emit(lua.Break(ctx.origin))
            case ir.Exit(label):
                ctx.emit(lua.Goto(ctx.labels.setdefault(label, lua.Label(label.name)), ctx.origin))
            case ir.Define():
                functions.define_nested(ctx, node)
            case ir.DefineClass(cls, statements):
                ctx.out += block(ctx, statements)
                ctx.classes.homes[cls] = lua.Do([], ctx.origin)
                ctx.emit(ctx.classes.homes[cls])
            case ir.Run(instance):
                ctx.out += functions.top_level(ctx, instance)


def block(ctx: Context, body: ir.Block) -> lua.Block:
    with ctx.block() as lowered:
        run(ctx, body)
    return lowered


def _needs_statements(test: ir.Expr) -> bool:
    """As `any(...)` does. Branching on what comes before it is then shorter than keeping that in a variable."""
    while isinstance(test, (ir.Logic, ir.Not, ir.Convert)):
        test = test.right if isinstance(test, ir.Logic) else test.value
    return isinstance(test, ir.Sequence)


def _if(ctx: Context, node: ir.If) -> None:
    if (certain := ir.known(node.test)) and certain.type is t.BOOL and not certain.spelled:
        ctx.perform(node.test)
        ctx.out += block(ctx, node.body if certain.value else node.orelse)
        return
    test = expressions.test(ctx, node.test)
    body, orelse = block(ctx, node.body), block(ctx, node.orelse)
    if body:
        ctx.emit(lua.If(test, body, orelse, ctx.origin))
    elif orelse:
        ctx.emit(lua.If(lua.Unary("not", test), orelse, [], ctx.origin))
    else:
        expressions.discard(ctx, test)


def _target(ctx: Context, node: ir.Expr) -> lua.Target:
    if isinstance(node, ir.Load):
        return lua.Name(ctx.var(node.binding))
    if isinstance(node, ir.Attribute):
        return lua.Member(ctx.value(node.owner), ctx.classes.field(node.family, node.name))
    assert isinstance(node, ir.Op)
    place = operations.lower(ctx, node)
    assert isinstance(place, (lua.Index, lua.Member))
    return place


def _assign(ctx: Context, node: ir.Assign) -> None:
    if _name_loop_var(ctx, node):
        return
    values = ctx.values(node.values)
    fresh = [
        ctx.fresh(target.binding)
        for target in node.targets
        if isinstance(target, ir.Load) and target.binding.is_loop_local
    ]
    if len(fresh) == len(node.targets):
        return ctx.emit(lua.Local(fresh, values, ctx.origin))
    if fresh:
        ctx.emit(lua.Local(fresh, [], ctx.origin))
    with ctx.block() as before:
        targets = [_target(ctx, target) for target in node.targets]
    # Python evaluates the value first, and Lua the target.
    parts = [part for target in targets for part in target.operands if not ctx.is_stable(part)]
    if before or (parts and (any(map(context.has_call, parts)) or any(map(context.changes_state, values)))):
        values = [value if ctx.is_stable(value) else ctx.spill(value) for value in values]
    ctx.out += before
    ctx.emit(lua.Assign(targets, values, ctx.origin))


def _name_loop_var(ctx: Context, node: ir.Assign) -> bool:
    """Where Python's loop variable is never seen outside its loop, Lua's own can be it."""
    match node:
        case ir.Assign([ir.Load(_, binding)], [ir.Convert(_, ir.Load(_, source)) as converted]) if (
            binding.is_loop_local
        ):
            var = ctx.vars.get(source)
            if var in ctx.loop_vars and var and conversions.is_needless(converted) and converted.type is not t.NONE:
                ctx.loop_vars.remove(var)
                ctx.read.add(source)
                ctx.vars[binding], var.name = var, binding.name
                return True
    return False


def _labelled(ctx: Context, node: ir.Labelled, outer: list[ir.Labelled]) -> None:
    """`outer` are the labels that end where this one does."""
    *rest, last = node.body or [ir.At(ctx.origin.line)]
    run(ctx, rest)
    if isinstance(last, (ir.While, ir.For)):
        _loop(ctx, last, [*outer, node])
    elif isinstance(last, ir.Labelled):
        _labelled(ctx, last, [*outer, node])
    else:
        run(ctx, [last])
    if label := ctx.labels.pop(node, None):
        ctx.emit(lua.Mark(label, ctx.origin))


def _loop(ctx: Context, node: ir.While | ir.For, ending: list[ir.Labelled]) -> None:
    args = ctx.values(node.args) if isinstance(node, ir.For) else []
    outer, ctx.breakable = ctx.breakable, ending
    if isinstance(node, ir.While):
        with ctx.block() as before:
            test = expressions.test(ctx, node.test)
        if before:
            before.append(lua.If(lua.Unary("not", test), [lua.Break(ctx.origin)], [], ctx.origin))
        ctx.emit(lua.While(lua.Constant(True) if before else test, before + block(ctx, node.body), ctx.origin))
    else:
        names = [ctx.fresh(binding) for binding in node.bindings]
        ctx.loop_vars.update(names)
        body = block(ctx, node.body)
        if node.kind == "items" and node.bindings[0] not in ctx.read:
            names[0].name = "_"
        if node.kind == "count":
            ctx.emit(lua.ForRange(names[0], args[0], args[1], args[2] if args[2:] else None, body, ctx.origin))
        else:
            ctx.emit(lua.ForIn(names, _iterator(node.kind, args[0]), body, ctx.origin))
    ctx.breakable = outer


def _iterator(kind: str, source: lua.Expr) -> list[lua.Expr]:
    if kind == "characters":
        return [lua.Call(lua.Builtin("all"), [source], "function")]
    # Unlike all(), inext skips an item when the one before it is removed, as Python does.
    return [source] if kind == "iterator" else [lua.Builtin("inext" if kind == "items" else "next"), source]
