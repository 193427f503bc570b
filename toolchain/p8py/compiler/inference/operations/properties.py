"""Properties, and the field in which a `cached_property` keeps its value."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, Method, Property
from .. import facts
from ..checker import Checker, expression
from ..references import Arguments
from . import hierarchy


@expression
def get(c: Checker, member: Property, owner: Expr) -> Expr:
    if not member.cache:
        return c.call_function(member.getter, Arguments([owner]))

    def cached(c: Checker, own: Expr) -> Expr:
        with c.block() as first_time:
            keep(c, member, own, c.call_function(member.getter, Arguments([own])))
        type_ = c.read(member.owner.cell(member.cache))
        c.emit(ir.If(b.is_missing(_field(member, own, t.OPAQUE), type_), first_time, []))
        return b.unboxed(_field(member, own, type_))

    return c.call_helper(member.cache.strip("_"), {"self": owner}, cached, member)


def keep(c: Checker, member: Property, owner: Expr, value: Expr | None) -> None:
    """Sets what a `cached_property` gives. None empties it."""
    family = member.owner.family
    family.is_mutated = family.shows_identity = True
    family.optional_fields.add(member.cache)
    family.make_virtual(member.cache)  # so that None is told from nothing
    cell = member.owner.cell(member.cache)
    stored = c.store(cell, value, boxed=True) if value else b.none()
    c.assign(_field(member, owner, value.type if value else t.OPAQUE), stored)


def let_hide_method(cls: Class, name: str) -> None:
    cls.family.is_mutated = True
    cls.family.optional_fields.add(name)
    cls.family.make_virtual(name)


def delete(c: Checker, owner: Expr, name: str) -> None:
    members = {cls.lookup(name) for cls in hierarchy.possible_classes(c, owner.type)}
    if owner.type is t.NEVER:
        return c.evaluate(owner)
    if isinstance(owner.type, t.Object) and all(isinstance(member, Method) for member in members):
        let_hide_method(owner.type.cls, name)
        c.facts = facts.without(c.facts, lambda path: name in path)
        return c.assign(ir.Attribute(t.OPAQUE, owner, owner.type.cls.family, name), b.none())
    if len(members) != 1 or not isinstance(member := members.pop(), Property) or not member.cache:
        raise Refusal("an attribute cannot be deleted", "assign None to it, and test for that")
    keep(c, member, owner, None)


def _field(member: Property, owner: Expr, type_: t.Type) -> Expr:
    return ir.Attribute(type_, owner, member.owner.family, member.cache)
