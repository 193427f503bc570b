"""Functions as values. Each is wrapped to suit the calls that it can reach; lowering drops wrappers that do nothing."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import Method
from ...types.functions import Signature
from ..checker import Checker, expression
from ..operations import closures, hierarchy, signatures
from ..references import Applied, Bound, FunctionRef, Library
from . import calls


@expression
def function_value(c: Checker, target: FunctionRef | Bound | Library | Applied) -> Expr:
    signature = c.instance.signatures.setdefault(c.site_key(), Signature())
    type_ = t.Callback(signature)
    c.watch(signature.root)
    if isinstance(target, Library) or (isinstance(target, FunctionRef) and closures.is_made_once(target.function)):
        named = target.name if isinstance(target, Library) else target.function
        name = named if isinstance(named, str) else named.name
        if "." in signature.root.tests and not isinstance(named, str):  # each mention must be the same value
            c.put(closures.default_binding(c, named, "").cell, type_)

        def build(c: Checker) -> None:
            c.instance.params = signatures.adapt(c, signature, lambda c, args: calls.call(c, target, args), target)

        wrapper = c.derived((signature.root, named), f"call_{name.rpartition('.')[2]}", build)
        wrapper.purpose = f"passes `{name}` as a value"
        wrapper.wraps = None if isinstance(named, str) else named
        c.use(wrapper)
        return ir.FunctionValue(type_, wrapper)
    if isinstance(target, FunctionRef) and target.node is not target.function.node:
        kept = closures.kept_value(c, target.function, is_compared=bool(signature.root.tests))
        if kept:
            return c.load(kept)
    is_new = isinstance(target, (FunctionRef, Applied))  # Python makes a new one here too, if that can show
    if not isinstance(target, FunctionRef):
        signature.root.result.add_trait(closures.HOLDS_OBJECTS)
    pinned = closures.pin(c, target)
    is_kept = isinstance(pinned, Bound) and _can_be_kept(c, pinned) and "is" not in signature.root.tests
    signature.mark(has_copies=not (is_new or is_kept))
    slot = _slot(c, pinned, type_) if isinstance(pinned, Bound) and is_kept and signature.root.tests else None
    # Lua may reuse a closure that shares all its variables with an earlier one, so one that is compared gets its own.
    own = c.let("own", ir.Api(t.OPAQUE, "peek", [b.integer(0)])) if is_new and signature.root.tests else slot
    with c.closure([]) as closure:
        closure.type = type_
        if own:
            c.evaluate(b.effect(t.NONE, "assert", own))
        closure.params = signatures.adapt(c, signature, lambda c, args: calls.call(c, pinned, args), pinned)
    if not slot:
        return closure
    c.assign(slot, ir.Logic(type_, "or", slot, closure))
    return b.present(slot)


def _can_be_kept(c: Checker, method: Bound) -> bool:
    if isinstance(method.receiver.type, (t.Container, t.Dict)):
        return True
    classes = hierarchy.possible_classes(c, method.receiver.type)
    if (
        method.above
        or not isinstance(method.receiver.type, t.Object)
        or any(cls.is_frozen or cls.is_enum for cls in classes)
    ):
        return False
    members = [member for cls in classes if (member := cls.lookup(method.name))]
    return all(
        isinstance(m, Method) and m.kind == "instance" and m.function.name.endswith(f".{method.name}") for m in members
    )


def _slot(c: Checker, method: Bound, type_: t.Callback) -> Expr:
    """Where bound methods are compared, an object makes each of its own once, and keeps it in a field."""
    slots = c.program.kept_methods
    name = slots.setdefault((type_.signature.root, method.name), f"__{method.name}_{len(slots)}")
    if not isinstance(method.receiver.type, t.Object):  # a list or dict has no fields, so it gets a table for them
        kept = c.temp(b.effect(t.OPAQUE, "methods_of", method.receiver), "methods")
        return b.op(t.maybe(type_), "lookup", kept, b.string(name))
    family = method.receiver.type.cls.family
    if family.classes[0].cell(name).type is t.NEVER:
        family.is_mutated = True
        family.changed()
    c.put(family.classes[0].cell(name), t.maybe(type_))
    return ir.Attribute(t.maybe(type_), method.receiver, family, name)
