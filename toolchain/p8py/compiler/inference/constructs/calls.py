"""Calls: finding what is called, and choosing a function's instance."""

from __future__ import annotations

import ast
from collections.abc import Hashable
from itertools import combinations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Instance
from ...ir.nodes import Expr
from ...names.spelled_names import BY_NAME
from ...names.symbols import Scope
from ...refusal import Refusal
from ...types import model as t
from .. import library
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..operations import arguments, closures, hierarchy, layouts, lists, lua_calls, operands, sequences, spreads
from ..references import Applied, Arguments, Bound, FunctionRef, Library, Spread, Value
from . import conditions, definitions, generators, inlining, reflection

MOST_INSTANCES = 300  # of one function
_STATIC_METHODS = ("dict.fromkeys", "str.maketrans")
_READ_ITEMS = ("reversed", "random.choice", "p8py.rnd", "p8py.pal")
# With only a dict of options, these are the same as another call with the dict itself.
_FROM_OPTIONS = {("str.format", 1): "str.format_map", ("dict", 0): "dict", ("dict.update", 1): "dict.update"}


def call_node(c: Checker, node: ast.Call) -> Value:
    callee = c.refer(node.func)
    if isinstance(callee, Library):
        if callee.name in BY_NAME:
            return reflection.call(callee.name, c, node)
        if callee.name in library.FORMS:
            return library.FORMS[callee.name](c, node)
        if callee.name == "bool" and len(node.args) == 1 and isinstance(node.args[0], ast.BoolOp):
            return conditions.boolean_value(c, node.args[0], keeps_value=False)
    nodes = [*node.args, *(keyword.value for keyword in node.keywords)]
    values = [c.refer(argument) for argument in nodes]
    if len(node.args) == 1 and node.keywords and isinstance(lone := values[0], Spread):
        values = spreads.after_keywords(c, lone, values[1:])
    keywords = tuple(keyword.arg or spreads.OPTIONS for keyword in node.keywords)
    args = Arguments(values, list(nodes), keywords, node in c.marks.discarded)
    return call(c, callee, spreads.with_known_keys(c, args) if spreads.OPTIONS in keywords else args)


def call(c: Checker, callee: Value, args: Arguments) -> Value:
    match callee:
        case Library(name):
            return _from_library(c, name, args)
        case Applied():
            return callee.call(args)
        case FunctionRef(function) if inlining.is_wanted(c, function, args):
            return inlining.call(c, function, args)
        case FunctionRef(function, defaults):
            return call_function(c, function, args, defaults)
        case Bound(receiver, name):
            return behaviour(c, receiver.type).call_method(callee, args) or _builtin_method(c, receiver, name, args)
    value = b.present(c.materialise(callee))
    return b.never(value) if value.type is t.NEVER else behaviour(c, value.type).call(value, args)


def _builtin_method(c: Checker, receiver: Expr, name: str, args: Arguments) -> Value:
    full = library.method_name(c, receiver.type, name)
    if name == "fromkeys" and layouts.special_origins(c, receiver):
        raise Refusal("this `fromkeys` must be called on its class", "as in `OrderedDict.fromkeys(keys)`")
    if full not in _STATIC_METHODS:
        return _from_library(c, full, args.after(receiver))
    c.evaluate(receiver)
    return _from_library(c, full, args)


def _from_library(c: Checker, name: str, args: Arguments) -> Value:
    if name.startswith("str."):
        args.values = [operands.as_str(value) if isinstance(value, Expr) else value for value in args.values]
    if (
        (name in _READ_ITEMS or name.startswith(("list.", "dict.")))
        and args.values
        and isinstance(args.values[0], Expr)
    ):
        args.values[0] = hierarchy.unwrapped(c, args.values[0])
    if args.keywords == (spreads.OPTIONS,) and (name, args.positional) in _FROM_OPTIONS:
        return _from_library(c, _FROM_OPTIONS[name, args.positional], Arguments(args.values, args.nodes))
    if library.has_rule(name):
        spreads.refuse_options(args, name.rpartition(".")[2])
    if args.shape.starred and library.has_rule(name) and not library.takes_spread(name, args):
        args = arguments.spread_out(c, args)
        if args.shape.starred:
            return spreads.by_count(c, args, lambda each: _from_library(c, name, each))
    result = library.call(c, name, args)
    return library.folded(c, name.removeprefix("str."), args, result) if name.startswith("str.") else result


@expression
def apply(c: Checker, callee: Value, *values: Value) -> Expr:
    outer, c.node = c.node, getattr(callee, "node", None) or c.node  # what it makes belongs to where it is named
    try:
        return c.materialise(call(c, callee, Arguments(list(values))))
    finally:
        c.node = outer


@expression
def call_function(c: Checker, function: Scope, args: Arguments, defaults: dict[str, Expr] | None = None) -> Expr:
    if function.node in c.program.refused:
        return b.never()
    if function.module.source.lua:
        return lua_calls.call(c, function, args)
    if defaults is None and isinstance(function.node, ast.Lambda):
        defaults = closures.capture_defaults(c, function)
    params, vararg = arguments.parameters_of(function), function.arguments.vararg
    args = arguments.spread_out(c, args)
    if b.any_never(*args.values) and (spreads.OPTIONS in args.keywords or ast.Starred in map(type, args.nodes)):
        return b.never(*arguments.packed_values(c, args))

    def default(name: str) -> Expr:
        return (defaults or {}).get(name) or closures.default(c, function, name)

    args, kwarg = spreads.fill(c, args, params, default, bool(vararg)), function.arguments.kwarg
    named = [param.name for param in params if param.is_named]
    if kwarg and not all(name in named for name in args.keywords):
        args.values = [c.temp_if_volatile(value) if isinstance(value, Expr) else value for value in args.values]
    args, extra = spreads.split_keywords(args, lambda name: name in named if kwarg else name != spreads.OPTIONS)
    bound = arguments.bind(c, function.name.removesuffix(".__init__"), params, args, bool(vararg))
    arguments.hold_to_annotations(c, function, args, bound)
    rest = [index for index in range(len(args.values)) if index not in bound.values()]
    sources = [rest if p is vararg else [bound[p.arg]] if p.arg in bound else [] for p in function.parameters]
    arguments.in_written_order(c, args, [index for indexes in sources for index in indexes])
    values = []
    for param, indexes in zip(function.parameters, sources):
        if param is vararg:
            values.append(_rest(c, [args.values[index] for index in rest], param.arg in function.module.spread))
        elif param is kwarg:
            values.append(spreads.gathered(c, extra, named))
        elif indexes:
            values.append(c.materialise(args.values[indexes[0]]))
        else:
            values.append(default(param.arg))
    if b.any_never(*values):
        return b.never(*values)
    if isinstance(function.node, ast.Lambda):
        return _inline(c, function, values)
    instance = _instance_for(c, function, values, extra)
    stored = [c.store(binding.cell, value) for binding, value in zip(instance.params, values)]
    return generators.started(c, c.call(instance, stored), instance)


def _rest(c: Checker, values: list[Value], keeps_length: bool) -> Expr:
    given = [value for value in values if isinstance(value, Expr)]
    if len(given) < len(values):
        return sequences.tuple_of(c, lists.make_list(c, values, purpose="rest"))
    packed = sequences.make_tuple(given)
    is_alike = all(t.are_alike(first.type, second.type) for first, second in combinations(given, 2))
    return sequences.as_sequence(packed) if is_alike and not keeps_length else packed


def _inline(c: Checker, function: Scope, values: list[Expr]) -> Expr:
    assert isinstance(function.node, ast.Lambda)
    bindings = [c.binding(function.module.variables[param]) for param in function.parameters]
    for binding, value in zip(bindings, values):
        c.emit(ir.Let(binding, c.store(binding.cell, value)))
    for (scope, _), variable in function.module.named.items() if len(function.bound) > len(bindings) else ():
        if scope is function and c.binding(variable) not in bindings:
            c.emit(ir.Let(c.binding(variable), None))
    c.facts = c.facts and {path: fact for path, fact in c.facts.items() if path[0] not in bindings}
    return c.value(function.node.body)


def _defaults_to_none(function: Scope, name: str) -> bool:
    default = function.defaults.get(name)
    return isinstance(default, ast.Constant) and default.value is None


def _key(c: Checker, function: Scope, param: ast.arg, type_: t.Type) -> Hashable:
    """Calls whose keys are all equal share one instance."""
    variable = function.module.variables[param]
    if variable not in c.program.pinned:
        is_self = function in c.statics.receivers and param is function.parameters[0]
        is_self = is_self and not c.statics.receivers[function].is_generic
        is_annotated = variable.annotation and c.statics.annotated(function, variable.annotation)
        c.program.pinned[variable] = bool(is_self or is_annotated)
    if c.program.pinned[variable]:
        return "pinned"
    if type_ is t.NONE:
        is_shared = _defaults_to_none(function, param.arg) and not function.module.source.is_library
        return None if is_shared else type_
    type_ = t.present(type_)
    is_own = isinstance(type_, t.Object) and type_.fingerprint() is type_.cls.type
    return type_.cls.family if isinstance(type_, t.Object) and is_own else type_.fingerprint()


def _instance_for(c: Checker, function: Scope, values: list[Expr], extra: dict[str, Value]) -> Instance:
    assert function.parent is not None
    parent = None if function.is_top_level else c.frame_of(function.parent)
    key = [_key(c, function, param, value.type) for param, value in zip(function.parameters, values)]
    if function.arguments.kwarg:
        key[-1] = tuple((name, c.materialise(value).type.fingerprint()) for name, value in extra.items())
    key.append(c.node if c.node in c.marks.decorators else "shared")  # or all that it decorates would have one type
    instances = c.program.instances.setdefault((function, parent), [])
    for instance in instances:
        if all(mine == theirs or None in (mine, theirs) for mine, theirs in zip(key, instance.key)):
            instance.key = [theirs if mine is None else mine for mine, theirs in zip(key, instance.key)]
            return instance
    callers, caller = [], c.instance if instances else None
    while caller:
        callers += [caller] * (caller in instances)
        caller = caller.creator
    if len(callers) > 1:
        return callers[0]  # recursion that makes new types on every level has to settle for one
    if len(instances) >= MOST_INSTANCES:
        raise Refusal(f"`{function.name}` is used at over {MOST_INSTANCES} different types", "annotate its parameters")
    instances.append(definitions.instance_of(c, function, parent))
    instances[-1].key = key
    instances[-1].typed_by = (
        c.place if any(each != "pinned" for each in key[function in c.statics.receivers : -1]) else None
    )
    return instances[-1]
