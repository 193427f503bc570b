"""What a function captures where it is defined: its defaults, or a method's receiver."""

from __future__ import annotations

import ast

from ...declarations import decorators
from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...ir.nodes import Expr
from ...names.symbols import Scope
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ...types.classes import Method
from ..checker import Checker
from ..references import Bound, FunctionRef, Value
from . import hierarchy, unions

HOLDS_OBJECTS = "holds objects"  # a trait of the result of functions that may be bound methods or partials


def is_made_once(function: Scope) -> bool:
    """A `def` in a loop makes a function on each pass, with defaults of its own."""
    return function.is_top_level and not function.module.variables[function.node].is_in_loop


def pin(c: Checker, target: Value) -> Value:
    """Evaluates all that a callable depends on, so that it can be called any number of times."""
    if isinstance(target, Bound):
        return Bound(c.temp(target.receiver, "receiver"), target.name, target.above, node=target.node)
    if isinstance(target, FunctionRef) and not is_made_once(target.function) and target.defaults is None:
        return FunctionRef(target.function, capture_defaults(c, target.function), node=target.node)
    return c.temp(target, "function") if isinstance(target, Expr) else target


def name_of(c: Checker, target: Value) -> Expr:
    """A callable's `__name__`."""
    if isinstance(target, Bound) and not target.above:
        members = (cls.lookup(target.name) for cls in hierarchy.possible_classes(c, target.receiver.type))
        names = {each.function.name.rpartition(".")[2] for each in members if isinstance(each, Method)}
        if len(names) > 1:
            raise Refusal("the `__name__` of this method depends on the class", "give each its own `def`")
        return b.string(names.pop() if names else target.name)
    if not isinstance(target, FunctionRef):
        return b.string(getattr(target, "name", "").rpartition(".")[2])
    for node in getattr(target.function.node, "decorator_list", []):
        if decorators.library_name(c.statics, target.function, node) == "functools.wraps":
            return c.attribute(c.value(node.args[0]), "__name__")
    return b.string(getattr(target.function.node, "name", "<lambda>"))


def capture_defaults(c: Checker, function: Scope) -> dict[str, Expr]:
    is_lambda = isinstance(function.node, ast.Lambda)
    return {
        name: c.temp(c.value(node) if is_lambda else default(c, function, name), name)
        for name, node in function.defaults.items()
    }


def default_binding(c: Checker, function: Scope, name: str) -> Binding:
    assert function.parent is not None
    owner = c.frame_of(function.parent)
    table = c.program.globals if function.is_top_level else owner.bindings
    if (function, name) not in table:
        table[function, name] = Binding(f"default_{name}", Cell(), owner, function.is_top_level)
    return table[function, name]


def default(c: Checker, function: Scope, name: str) -> Expr:
    value = c.load(default_binding(c, function, name))
    if isinstance(value, ir.Const):
        value.spelled = None
    return value


def kept_value(c: Checker, function: Scope, is_compared: bool = False) -> Binding | None:
    """A nested function is made where it is mentioned, unless it is compared. Then its `def` makes it, into this."""
    binding = default_binding(c, function, "")
    binding.name = function.name.rpartition(".")[2]
    if is_compared:
        binding.cell.add_trait("compared")
    c.read(binding.cell)
    return binding if binding.cell.root.traits else None


def copy_attributes(c: Checker, function: Scope) -> None:
    """`@wraps` copies the game's own attributes of a function, such as `wrapper.calls`."""
    for node in getattr(function.node, "decorator_list", []):
        is_wraps = decorators.library_name(c.statics, function, node) == "functools.wraps"
        if is_wraps and c.read(c.program.function_attributes) is not t.NEVER:
            wrapper, wrapped = c.materialise(FunctionRef(function)), c.temp_if_volatile(c.value(node.args[0]))
            own = t.counterpart(wrapper.type, wrapped.type)
            if isinstance(own, t.Callback):
                others = [member for member in t.members(wrapped.type) if member is not own]
                with c.when(unions.is_among(c, wrapped, [own], others)):
                    pair = identity(c, b.as_type(own, wrapped)), identity(c, wrapper)
                    c.evaluate(c.apply(c.written("function._copy_attributes"), *pair))


def identity(c: Checker, function: Expr) -> Expr:
    """As a key that nothing calls, so that the functions need not come to share a signature."""
    assert isinstance(function.type, t.Callback)
    function.type.signature.note_tests(".", "is")
    sample = c.load(c.temporary("function", function.type))
    c.equal(sample, sample)  # which refuses a bound method: Python would look in its function
    return ir.Convert(t.OPAQUE, function)
