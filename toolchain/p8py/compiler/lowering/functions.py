"""Lowers functions, closures and the top level of a module."""

from __future__ import annotations

from p8py.compiler.ir import nodes as ir
from p8py.compiler.ir.instances import Binding, Instance
from p8py.compiler.lua import tree as lua
from p8py.compiler.lua.walk import statements, walk
from p8py.compiler.types import model as t

from . import conversions
from .context import Context


def _origin(instance: Instance) -> lua.Origin:
    if (scope := instance.wraps or instance.scope).module.source.is_library:
        call = instance.shown_at
        name = f"{scope.module.name}.{scope.name}".rstrip(".") if scope.name or not instance.name else instance.name
        return lua.Origin(call.source.path, getattr(call.node, "lineno", 1), "", name, "from Python's library")
    if function := instance.wraps:  # the optimiser tells function values apart by their origins
        return lua.Origin(function.module.source.path, getattr(function.node, "lineno", 1), function.name)
    line = getattr(instance.place.node, "lineno", 1)
    origin = lua.Origin(instance.place.source.path, line, instance.scope.name)
    if instance.function is not None or not instance.name or instance.is_exported:
        return origin
    types = " and ".join(f"`{param.cell.type}`" for param in instance.params)
    return origin._replace(helper=instance.name, purpose=instance.purpose or f"written for {types}")


def top_level(ctx: Context, instance: Instance) -> lua.Block:
    outer, ctx.origin = ctx.origin, _origin(instance)
    body = _body(ctx, instance)
    ctx.origin = outer
    return body


def _body(ctx: Context, instance: Instance) -> lua.Block:
    declared = ctx.declarations[instance] = []
    body = ctx.lower_block(instance.body)
    home = body
    if instance.function and instance.function.is_generator:
        home = next(node for node in walk(body) if isinstance(node, lua.Function)).body
    if declared:
        home.insert(0, lua.Local(declared, [], ctx.origin))
    return body


def _function(ctx: Context, params: list[Binding], body: ir.Block | Instance) -> lua.Function:
    outer, ctx.breakable = ctx.breakable, []
    names = [ctx.fresh(param) for param in params]
    lowered = _body(ctx, body) if isinstance(body, Instance) else ctx.lower_block(body)
    ctx.breakable = outer
    if lowered and isinstance(lowered[-1], lua.Return) and not lowered[-1].values:
        lowered.pop()
    return lua.Function(names, lowered)


def definition(ctx: Context, instance: Instance) -> lua.Stmt:
    outer, ctx.origin = ctx.origin, _origin(instance)
    name, function = ctx.function(instance), _function(ctx, instance.params, instance)
    if _is_init(instance) and not instance.gives_object:
        for inner in statements(function.body):
            if isinstance(inner, lua.Return):
                inner.values = []
    statement = lua.Assign([name], [function], ctx.origin)
    ctx.origin = outer
    return statement


def _is_init(instance: Instance) -> bool:
    return instance.function is not None and bool(instance.params) and instance.scope.name.endswith(".__init__")


def is_cloned_for(ctx: Context, param: Binding) -> bool:
    """Whether its function has instances for several classes in this parameter.

    Each is typed by itself. If they test the parameter and not their own class, they are the same Lua, and get merged.
    """
    owner = param.owner
    if not (owner and owner.function and param in owner.params and param.is_steady):
        return False
    at, clones = owner.params.index(param), ctx.program.instances.get((owner.function, owner.parent), [])
    return len({each.params[at].cell.type.fingerprint() for each in clones if each in ctx.program.reached}) > 1


def define_nested(ctx: Context, node: ir.Define) -> None:
    instances = ctx.program.instances.get((node.function, node.parent), [])
    ctx.out += [definition(ctx, instance) for instance in instances if instance in ctx.program.reached]


def closure(ctx: Context, node: ir.Closure) -> lua.Expr:
    return _function(ctx, node.params, node.body)


def value(ctx: Context, instance: Instance) -> lua.Expr:
    return ctx.function(forwarded(instance) or instance)


def forwarded(wrapper: Instance) -> Instance | None:
    """The function that a wrapper calls, if the wrapper does nothing else."""
    if len(wrapper.body) != 1 or not isinstance(only := wrapper.body[0], (ir.Return, ir.Evaluate)):
        return None
    call = _unconverted(only.value)
    if not isinstance(call, ir.Call):
        return None
    if call.type is t.NONE and call.instance.gives_object and isinstance(only, ir.Return):
        return None
    passed = [getattr(_unconverted(arg), "binding", None) for arg in call.args]
    return call.instance if passed == wrapper.params else None


def _unconverted(node: ir.Expr | None) -> ir.Expr | None:
    while isinstance(node, ir.Convert) and conversions.is_needless(node):
        node = node.value
    return node
