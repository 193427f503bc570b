"""`getattr`, `setattr` and `hasattr`. A computed name is compared with each that `spelled_names.py` allows."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Callable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, ClassAttribute, Method, Property
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..operations import choices, hierarchy, layouts, methods, records, tables, unions, wide
from ..proofs import provenance
from ..references import Arguments, ModuleRef, Value
from . import attributes

_USAGE = {
    "getattr": ((2, 3), "getattr(owner, name) or getattr(owner, name, default)"),
    "setattr": ((3,), "setattr(owner, name, value)"),
    "hasattr": ((2,), "hasattr(owner, name)"),
}


def call(action: str, c: Checker, node: ast.Call) -> Value:
    counts, usage = _USAGE[action]
    if len(node.args) not in counts or node.keywords:
        raise Refusal(f"`{action}` cannot take these arguments", f"call it as {usage}")
    found = c.refer(node.args[0])
    owner = found if isinstance(found, ModuleRef) else c.temp_if_volatile(c.materialise(found))
    name, *values = [c.temp_if_volatile(c.value(each)) for each in node.args[1:]]
    if b.any_never(owner, name, *values):
        return b.never()
    if isinstance(owner, Expr) and (entries := b.entries_of(b.present(owner))):
        return _in_namespace(c, action, entries, name, *values)
    if isinstance(name, ir.Const) and name.type is t.STR:
        return _named(c, action, owner, str(name.value), *values)
    if not isinstance(owner, Expr):
        raise Refusal("a module's variable cannot be chosen by a computed name", "keep the choices in a dict")
    c.program.computed_names[c.instance, node] = name
    known = provenance.possible_strings(name)
    if known is not None and len(known) <= 1:
        return _named(c, action, owner, min(known), *values) if known else b.never()
    operands = dict(zip(["owner", "name", "value"], [owner, name, *values]))
    key = known, node if action == "getattr" else None
    return c.call_helper(action, operands, lambda c, *given: _computed(c, action, known, *given), key)


def copy_entries(c: Checker, node: ast.For | ast.While) -> bool:
    """`for name, value in extras.items(): setattr(self, name, value)`, with a type for each key."""
    match node:
        case ast.For(
            ast.Tuple([ast.Name(key), ast.Name(item)] as targets),
            ast.Call(ast.Attribute(ast.Name() as source, "items"), [], []),
            [ast.Expr(ast.Call(callee, [ast.Name() as receiver, ast.Name(name), ast.Name(value)]))],
            [],
        ) if (name, value) == (key, item) and c.statics.library_name(c.instance.scope, callee) == "setattr":
            table, owner = b.present(c.value(source)), c.value(receiver)
            is_local = all(c.module.variables[each].is_loop_local for each in targets) and receiver.id not in (
                key,
                item,
            )
        case _:
            return False
    if not (is_local and isinstance(table.type, t.Dict) and isinstance(owner.type, t.Object)):
        return False
    keys = [] if c.read(table.type.key) is t.NEVER else records.keys_in(c, table.type.value)
    classes = hierarchy.possible_classes(c, owner.type)
    if keys is None or any(isinstance(cls.lookup(each), (Property, Method)) for cls in classes for each in keys):
        return False
    is_fixed = layouts.fixed_keys(c, table) is not None
    for each in keys:
        with c.when(b.boolean(True) if is_fixed else tables.contains(c, b.string(each), table)):
            c.evaluate(_named(c, "setattr", owner, each, tables.get(c, table, b.string(each))))
    return True


@expression
def _named(c: Checker, action: str, owner: Value, name: str, value: Expr | None = None) -> Expr:
    if name.startswith("__") and not (action == "hasattr" and name in ("__iter__", "__len__", "__call__")):
        raise Refusal(f"`{action}` cannot reach `{name}`", "give the attribute an ordinary name")
    if action == "setattr" and value:
        attributes.store(c, owner, name, value)
        return b.none()
    if action == "hasattr":
        return _has(c, owner, name, runs_properties=True)
    if value is None:
        return c.materialise(attributes.get(c, owner, name))
    if certain := ir.known(test := _has(c, owner, name)):
        return b.after([test], c.materialise(attributes.get(c, owner, name)) if certain.value else value)
    return choices.choice(c, test, expression(lambda c: c.materialise(attributes.get(c, owner, name)))(c), value)


def _in_namespace(c: Checker, action: str, entries: Expr, name: Expr, value: Expr | None = None) -> Expr:
    if action == "setattr" and value:
        tables.put(c, entries, name, value)
        return b.none()
    if action == "hasattr":
        return tables.contains(c, name, entries)
    return tables.get_or(c, entries, name, value) if value else tables.get(c, entries, name)


def _computed(
    c: Checker, action: str, known: frozenset[str] | None, owner: Expr, name: Expr, value: Expr | None = None
) -> Expr:
    """The body of a helper."""
    members = t.members(t.present(owner.type))
    classes = [cls for member in members for cls in hierarchy.possible_classes(c, member)]
    if not all(isinstance(member, (t.Object, t.Classes)) for member in members):
        raise b.unsupported(f"use `{action}` with a computed name on", owner, hint="write the name out")
    spelled, choosable = c.program.spelled_names, []
    for each in sorted(spelled.attributes & (known or spelled.attributes)):
        is_method = any(isinstance(cls.lookup(each), Method) for cls in classes)
        is_there = any(behaviour(c, cls.type).has_attribute(each) for cls in classes)
        if spelled.covers(each, is_method) and (_can_be_set(classes, each) if action == "setattr" else is_there):
            choosable.append(each)
    for each in choosable:
        with c.when(c.equal(name, b.string(each))):
            wide.note_origin(c, found := _named(c, action, owner, each, value), c.node)  # the call that it is for
            c.emit(ir.Return(c.store(c.instance.result, found)))
    return b.boolean(False) if action == "hasattr" else b.none() if action == "setattr" else value or b.never()


def _can_be_set(classes: list[Class], name: str) -> bool:
    members = [cls.lookup(name) for cls in classes]
    return all(
        member is None or isinstance(member, ClassAttribute) or (isinstance(member, Property) and _is_settable(member))
        for member in members
    )


def _is_settable(member: Property) -> bool:
    return bool(member.setter or member.cache)


def _has(c: Checker, owner: Value, name: str, runs_properties: bool = False) -> Expr:
    if not isinstance(owner, Expr):
        return b.boolean(isinstance(owner, ModuleRef) and c.statics.member(owner.name, name) is not None)
    attributes.refuse_if_lost(c, owner, name)
    return unions.test_members(c, owner, lambda each: _member_has(c, each, name, runs_properties))


@expression
def _member_has(c: Checker, owner: Expr, name: str, runs_properties: bool) -> Expr:
    classes = hierarchy.possible_classes(c, owner.type)
    if entries := behaviour(c, owner.type).entries(owner, name):
        return tables.contains(c, b.string(name), entries)
    if not classes:
        return b.boolean(behaviour(c, owner.type).has_attribute(name))
    family, is_object = classes[0].family, isinstance(owner.type, t.Object)
    c.watch(family)

    def is_field(cls: Class) -> bool:
        return is_object and bool(cls.field_owner(name)) and cls.kind == "class" and not cls.lookup(name)

    def is_fixed(cls: Class) -> bool:
        is_pythons = cls.kind != "class" and behaviour(c, cls.type).has_attribute(name)
        return bool(cls.lookup(name)) or is_pythons or bool(cls.wraps and hasattr(getattr(builtins, cls.wraps), name))

    @expression
    def test(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        if runs_properties and is_object and isinstance(cls.lookup(name), Property):
            c.evaluate(c.attribute(own, name))
        if is_fixed(cls) or not any(map(is_field, classes)):
            return b.boolean(is_fixed(cls))
        family.optional_fields.add(name)
        if any(t.may_be_none(c.read(each.cell(name, own.type))) for each in classes if is_field(each)):
            family.make_virtual(name)  # so that None is told from nothing
        return b.negation(b.test("is_nil", ir.Attribute(t.OPAQUE, own, family, name)))

    kind: Callable[[Class], object] = lambda cls: cls if isinstance(cls.lookup(name), Property) else is_fixed(cls)  # noqa: E731
    first = {kind(cls): cls for cls in reversed(classes)}
    if len(first) == 1:
        return test(c, classes[0], owner, Arguments([]))
    return methods.for_each_class(c, owner, f"__has_{name}_{runs_properties}", test)
