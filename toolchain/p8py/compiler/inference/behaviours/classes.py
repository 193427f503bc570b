"""Classes as values: their attributes, and making their objects."""

from __future__ import annotations

import ast
from dataclasses import replace

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names.symbols import Variable
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, ClassAttribute, Generated, Method, Property
from .. import facts
from ..behaviour import Behaviour, Lineage
from ..checker import Checker, expression
from ..constructs import variables
from ..operations import arguments, exceptions, hierarchy, methods, objects
from ..references import Arguments, Bound, FunctionRef, Iteration, Value
from .fields import missing, shared_cell


class Classes(Behaviour[t.Classes], kinds="type"):
    def has_attribute(self, name: str) -> bool:
        return True

    def get_attribute(self, value: Expr, name: str) -> Value | None:
        c = self.c
        options, family = self.type.options, self.type.options[0].family
        c.watch(family)
        if name == "__name__":
            return methods.for_each_class(c, value, name, lambda c, cls, own, _: b.string(cls.name))
        if helper := objects.named_tuple_member(c, value, name):
            return helper
        members = [member for member in dict.fromkeys(cls.lookup(name) for cls in options) if member]
        if not members:
            raise missing(options[0], name)
        match members[0]:
            case Property():
                raise Refusal(f"the property `{name}` needs an instance")
            case Method(_, function, "instance" | "staticmethod", replacement) if isinstance(value, ir.ClassValue):
                return c.load(c.binding(replacement)) if replacement else FunctionRef(function)
            case Generated() if exceptions.is_plain(members[0]):
                return Bound(value, name)
            case Generated():
                raise Refusal(f"`{name}` cannot be taken from a dataclass by name", f"use `super().{name}(...)`")
            case Method():
                return Bound(value, name)
        if len(members) == 1 and (nested := c.statics.nested_class(members[0])):
            return b.after([value], c.materialise(variables.static_value(c, nested)))
        bindings = [c.binding(member.variable) for member in members if isinstance(member, ClassAttribute)]
        if len(members) == 1 and (bindings[0].constant or not c.is_virtual(family, name)):
            return b.after([value], c.load(bindings[0]))
        if any(cls.family is not family for cls in options):
            raise Refusal("these classes are not related", "give them a common base class")
        family.make_virtual(name)
        cell = shared_cell([binding.cell for binding in bindings])
        return b.unboxed(ir.Attribute(c.read(cell), value, family, name))

    def set_attribute(self, value: Expr, name: str, new: Expr) -> None:
        c = self.c
        options, family = self.type.options, self.type.options[0].family
        c.watch(family)
        is_new = not any(name in cls.members for cls in options[0].subclasses()) and name[:2] != "__"
        if len(options) == 1 and not options[0].lookup(name) and is_new:
            variable = Variable(name, options[0].scope, [c.node], is_shared=True, is_volatile=True)
            if options[0].kind == "class":  # as in `Vector.ZERO = Vector(0, 0)`, below the class
                options[0].members[name] = ClassAttribute(options[0], variable)
                family.changed()
        members = [cls.lookup(name) for cls in options]
        definitions = [member for member in members if isinstance(member, ClassAttribute)]
        if len(definitions) < len(members) or any(cls.kind != "class" or cls.family is not family for cls in options):
            raise Refusal(f"`{options[0].name}.{name}` cannot be assigned", "give it a first value in the class body")
        if any(name in cls.record_fields for cls in family.classes):
            raise Refusal(f"assigning `{name}` on the class would not change its default", "pass the value in instead")
        for member in definitions:
            c.binding(member.variable).cell.add_trait(hierarchy.ASSIGNED_ON_CLASS)
        if len(options) > 1 or definitions[0].owner is not options[0]:
            family.make_virtual(name)
        if not c.is_virtual(family, name):
            c.evaluate(value)
            return variables.assign_variable(c, definitions[0].variable, new)
        hint = "keep the value in a module's variable, or give each object its own"
        refusal = Refusal(f"`{name}` cannot be changed on a class that is mixed with another", hint)
        c.require(
            lambda: not any(sub.has_mixins for cls in options for sub in cls.subclasses() if sub is not cls), refusal
        )
        family.is_mutated = True
        cell = shared_cell([c.binding(member.variable).cell for member in definitions])
        variables.note_class_value(cell, new)
        c.assign(ir.Attribute(new.type, value, family, name), c.store(cell, new, boxed=True))
        c.facts = facts.without(c.facts, lambda path: name in path)

    def call(self, value: Expr, args: Arguments) -> Value:
        options = self.type.options
        if len(options) > 1 and all(map(_starts_blank, options)):
            return _allocate(self.c, value, options, args)
        return methods.by_class(self.c, value, "__new__", args, {cls: cls for cls in options}, _made)

    def call_method(self, method: Bound, args: Arguments) -> Value:
        return methods.call(self.c, method.receiver, method.name, args, method.above)

    def get_item(self, value: Expr, index: Expr) -> Expr:
        raise b.unsupported("index", value, hint="name the class here")

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration | None:
        if any(cls.is_enum for cls in self.type.options):
            raise b.unsupported("loop over", value, hint="name the enum here, or pass `list(...)` of it")
        return None

    def lineages(self) -> list[Lineage]:
        return [("type", *["Iterable"] * cls.is_enum) for cls in self.type.options]

    def text(self, value: Expr) -> Expr:
        raise b.unsupported("make text of", value, hint="print its `__name__`")


def _made(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
    return b.after([own], objects.make(c, cls, args))


def _starts_blank(cls: Class) -> bool:
    """Whether making one is only an empty table, and then its own `__init__`, if any."""
    is_generated = any(isinstance(cls.lookup(name), Generated) for name in ("__init__", "__eq__"))
    return cls.kind == "class" and not (is_generated or cls.is_exception or cls.is_generic or cls.wraps)


@expression
def _allocate(c: Checker, value: Expr, options: tuple[Class, ...], args: Arguments) -> Expr:
    """One allocation serves all the classes. Only `__init__` is chosen at run time, and it is inherited as usual."""
    for cls in options:
        hierarchy.mark_made(cls)
        cls.needs_table = True
    type_ = t.join_all(cls.type for cls in options)
    made = c.temp(b.op(type_, "allocate", value), "self")
    assert isinstance(made, ir.Load)
    made.binding.is_being_made = True

    def initialise(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        if isinstance(init := cls.lookup("__init__"), Method):
            return c.call_function(init.function, args.after(own))
        arguments.bind(c, cls.name, [], args)
        return b.none()

    owners = {cls: hierarchy.definer(cls, "__init__") for cls in options}
    call = methods.by_class(c, made, "__init", replace(args, is_discarded=True), owners, initialise)
    return b.never(call) if call.type is t.NEVER else b.after([call], made)
