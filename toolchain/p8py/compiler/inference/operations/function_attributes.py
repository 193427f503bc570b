"""The game's own attributes on a function, such as `wrapper.calls`. The cart keeps them in a dict."""

from __future__ import annotations

from ...declarations import decorators
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names.symbols import Scope
from ...types import model as t
from ..checker import Checker
from ..references import FunctionRef
from . import comparisons


def inherit(c: Checker, function: Scope) -> None:
    """`@wraps` copies them."""
    for node in getattr(function.node, "decorator_list", []):
        is_wraps = decorators.library_name(c.statics, function, node) == "functools.wraps"
        if is_wraps and c.read(c.program.function_attributes) is not t.NEVER:
            wrapper, wrapped = c.materialise(FunctionRef(function)), c.value(node.args[0])
            if isinstance(wrapped.type, t.Callback) and isinstance(wrapper.type, t.Callback):
                pair = identity(c, wrapped), identity(c, wrapper)
                c.evaluate(c.apply(c.written("function._copy_attributes"), *pair))


def identity(c: Checker, function: Expr) -> Expr:
    """As a key that nothing calls, so that the functions need not come to share a signature."""
    assert isinstance(function.type, t.Callback)
    function.type.signature.note_tests(".")
    sample = c.load(c.temporary("function", function.type))
    comparisons.identical(c, sample, sample)  # which refuses a bound method: Python would look in its function
    return ir.Convert(t.OPAQUE, function)
