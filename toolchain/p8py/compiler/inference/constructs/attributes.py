"""Reading and assigning attributes: of modules and `super()` here, and of a value by its behaviour."""

from __future__ import annotations

from ...ir import build as b
from ...ir.nodes import Expr
from ...names.symbols import Variable
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, ClassAttribute, Generated, Member, Method, Property
from .. import library
from ..behaviour import behaviour
from ..checker import Checker
from ..operations import closures, hierarchy, methods, properties, tables, text
from ..references import Applied, Arguments, Bound, FunctionRef, Library, ModuleRef, Super, Value
from . import variables


def get(c: Checker, owner: Value, name: str) -> Value:
    match owner:
        case ModuleRef(module):
            if (found := c.statics.member(module, name)) is None:
                raise c.statics.missing_member(module, name)
            return variables.static_value(c, found)
        case Library(kind) if library.exists(f"{kind}.{name}"):
            return Library(f"{kind}.{name}")
        case Library("list" | "dict") if name == "__init__":
            return Applied(lambda args: _start_contents(c, args))
        case FunctionRef() if name == "__name__":
            return closures.name_of(c, owner)
        case Super(receiver, cls):
            return _of_super(c, receiver, cls, name)
    value = b.present(c.materialise(owner))
    if value.type is t.NEVER:
        return b.never(value)
    own = behaviour(c, value.type)
    if not name.startswith("__") and (entries := own.entries(value, name)):
        return tables.get(c, entries, b.string(name))
    if attribute := own.get_attribute(value, name):
        return attribute
    library.method_name(c, value.type, name)
    return Bound(value, name)


def _start_contents(c: Checker, args: Arguments) -> Value:
    """`list.__init__(self, items)`"""
    if not (args.values and isinstance(own := args.values[0], Expr) and own.type.kind == "wrapper"):
        raise Refusal("this `__init__` is for the `self` of a subclass", "write `super().__init__(...)`")
    root = hierarchy.possible_classes(c, own.type)[0].mro[-1]
    return c.invoke(Bound(own, "__init__", root), args.rest())


def refuse_if_lost(c: Checker, value: Expr, name: str) -> None:
    """A named tuple or an enum member keeps its attributes in Python, even where the cart holds a plain value."""
    for member in (each for each in t.members(value.type) if not behaviour(c, each).has_attribute(name)):
        for cls in hierarchy.widened_to(c, member):
            if behaviour(c, cls.type).has_attribute(name):
                message = f"this may be a `{cls.name}` that was mixed with plain values, and has lost its `{name}`"
                text.refuse_if_widened(c, value, message, f"make every `{member}` here a `{cls.name}`")


def _of_super(c: Checker, receiver: Expr, cls: Class, name: str) -> Value:
    def read(c: Checker, member: Member, own: Expr, args: Arguments) -> Expr:
        if isinstance(member, ClassAttribute) and not c.is_virtual(member.owner.family, name):
            return c.load(c.binding(member.variable))
        if not isinstance(member, Property):
            raise Refusal(f"`{name}` cannot be read through `super()`", f"write `{member.owner.name}.{name}`")
        return properties.get(c, member, own)

    classes = [each for each in hierarchy.possible_classes(c, receiver.type) if each.inherits(cls)]
    members = [member for each in classes if (member := each.lookup(name, cls))]
    is_pythons = name in ("__init__", "__init_subclass__") or (cls.wraps and not members)
    if is_pythons or any(isinstance(each, (Method, Generated)) for each in members):
        return Bound(receiver, name, cls)
    if not members:
        raise Refusal(f"the base of `{cls.name}` has no method `{name}`")
    return methods.from_super(c, receiver, name, Arguments([]), cls, read)


def value_of(c: Checker, owner: Expr, name: str) -> Expr:
    return c.materialise(get(c, owner, name))


def store(c: Checker, target: Value, name: str, value: Expr) -> None:
    if isinstance(target, ModuleRef):
        module = c.program.modules.get(target.name)
        variable = module and module.named.get((module.scope, name))
        if not isinstance(variable, Variable):
            raise c.statics.missing_member(target.name, name) if module else Refusal("a library cannot be changed")
        if not variable.is_volatile:
            hint = f"write `import {target.name}` here, and assign `{target.name}.{name}`"
            raise Refusal("a module's variable can only be assigned through the name that imports it", hint)
        return variables.assign_variable(c, variable, value)
    owner = b.present(c.materialise(target))
    if owner.type is t.NEVER:
        c.evaluate(value, owner)
    elif entries := behaviour(c, owner.type).entries(owner, name):
        tables.put(c, entries, b.string(name), value)
    else:
        behaviour(c, owner.type).set_attribute(owner, name, value)
