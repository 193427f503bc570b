"""The attributes of the game's own objects: fields, class attributes, properties and methods."""

from __future__ import annotations

from p8py.reporting.diagnostics import did_you_mean

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ...types.classes import Class, ClassAttribute, Generated, Method, Property
from .. import facts
from ..behaviour import Behaviour
from ..checker import Checker, expression
from ..constructs import variables
from ..operations import arguments, choices, hierarchy, methods, properties
from ..references import Arguments, Bound, Value

_INSTEAD = {
    "__dict__": "use `getattr` and `setattr`, as in `for name, value in extras.items(): setattr(self, name, value)`",
    "__subclasses__": "add each to a list in the base's `__init_subclass__`",
}


class Attributes(Behaviour[t.Type]):
    @property
    def cls(self) -> Class:
        assert isinstance(self.type, t.Object)
        return self.type.cls

    def defines(self, *names: str) -> bool:
        return any(hierarchy.defines(self.c, self.type, name) for name in names)

    def has_attribute(self, name: str) -> bool:
        self.c.watch(self.cls.family)
        return any(cls.has_attribute(name) for cls in self.cls.subclasses()) or super().has_attribute(name)

    def get_attribute(self, value: Expr, name: str) -> Value | None:
        c, cls = self.c, self.cls
        if name == "__class__":
            return hierarchy.class_of(c, value)
        classes = _having(c, cls, name)
        if not classes:
            if cls.is_refused or any(each.has_attribute(name) for each in cls.subclasses()):
                return b.never(value)
            if "__dict__" in c.program.spelled_names.attributes and not name.startswith("__"):
                return b.never(value)  # that is refused, and may have been meant to set it
            raise missing(cls, name)
        members = [each.lookup(name) for each in classes]
        with_method = [each for each, member in zip(classes, members) if isinstance(member, (Method, Generated))]
        if any(each.field_owner(name) for each in with_method):
            return _own_or_method(c, value, classes, name)
        if len(with_method) == len(classes):
            return Bound(value, name)
        if not (with_method or any(isinstance(member, Property) for member in members)):
            return _data(c, value, classes, name)

        def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
            if isinstance(member := cls.lookup(name), Property):
                return properties.get(c, member, own)
            if isinstance(member, (Method, Generated)):
                return c.materialise(Bound(own, name))
            return _data(c, own, [cls], name)

        return methods.by_class(c, value, f"__get_{name}", Arguments([]), _versions(classes, name), run)

    def set_attribute(self, value: Expr, name: str, new: Expr) -> None:
        c = self.c
        cls, classes = self.cls, hierarchy.possible_classes(c, self.type)
        if cls.is_frozen:
            return super().set_attribute(value, name, new)
        cls.family.is_mutated = True
        if name.startswith("__"):
            raise Refusal(f"`{name}` cannot be assigned", "keep the value in an attribute of another name")
        if any(isinstance(each.lookup(name), Method) for each in classes):
            properties.let_hide_method(cls, name)
        for each in classes:
            if not each.field_owner(name) and not isinstance(each.lookup(name), Property):
                each.own_fields.add(name)
                cls.family.changed()
        if not any(isinstance(each.lookup(name), Property) for each in classes):
            return _store_field(c, value, classes, name, new)

        @expression
        def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
            member = cls.lookup(name)
            if not isinstance(member, Property):
                _store_field(c, own, [cls], name, arguments.plain_values(args)[0])
            elif member.cache:
                properties.keep(c, member, own, arguments.plain_values(args)[0])
            elif member.setter:
                c.evaluate(c.call_function(member.setter, args.after(own)))
            elif len(versions) == 1:
                raise Refusal(f"the property `{name}` has no setter", f"add a method marked `@{name}.setter`")
            return b.none()

        versions = _versions(classes, name)
        args = Arguments([new if isinstance(value, ir.Load) and value.binding.is_steady else c.temp_if_volatile(new)])
        args.is_discarded = True
        c.evaluate(methods.by_class(c, value, f"__set_{name}", args, versions, run))

    def call_method(self, method: Bound, args: Arguments) -> Value | None:
        return methods.call(self.c, method.receiver, method.name, args, method.above)


def missing(cls: Class, name: str) -> Refusal:
    if name.startswith("__"):
        return Refusal(f"`{name}` is not supported", _INSTEAD.get(name, ""))
    if cls.is_enum:
        hint = "its members are " + ", ".join(target.id for target, _ in cls.assignments)
    elif isinstance(cls.lookup("__init__"), Generated) and not cls.is_exception:
        hint = f"add the field to the class, as in `{name}: int = 0`"
    else:
        hint = f"set `self.{name}` in `__init__`"
    hint = did_you_mean(name, cls.attribute_names()) or hint
    return Refusal(f"`{cls.name}` has no attribute `{name}`", hint)


def _having(c: Checker, cls: Class, name: str) -> list[Class]:
    """For any other class, Python raises."""
    return [each for each in hierarchy.possible_classes(c, cls.type) if each.has_attribute(name)]


def _versions(classes: list[Class], name: str) -> dict[Class, Class]:
    return {cls: member.owner if isinstance(member := cls.lookup(name), Property) else cls for cls in classes}


def _definitions(classes: list[Class], name: str) -> list[ClassAttribute]:
    """The class attributes that an instance can fall back on."""
    found = [cls.lookup(name) for cls in classes if not _is_made_with(cls, name)]
    return [member for member in dict.fromkeys(found) if isinstance(member, ClassAttribute)]


def _is_made_with(cls: Class, name: str) -> bool:
    field = init.owner.record_fields.get(name) if isinstance(init := cls.lookup("__init__"), Generated) else None
    return field is not None and bool(field.is_parameter or field.default or field.factory)


def shared_cell(cells: list[Cell]) -> Cell:
    for other in cells[1:]:
        cells[0].unify(other)
    return cells[0]


def _cell(c: Checker, owner: Expr, classes: list[Class], name: str) -> Cell:
    """Where the attribute is in each of the classes. If a class attribute may stand in, it is looked up at run time."""
    definitions = _definitions(classes, name)
    cells = [cls.cell(name, owner.type) for cls in classes if cls.field_owner(name)]
    if definitions:
        classes[0].family.make_virtual(name)
        for cls in classes:
            cls.needs_table |= bool(_definitions([cls], name))
    return shared_cell(cells + [c.binding(member.variable).cell for member in definitions])


def _data(c: Checker, value: Expr, classes: list[Class], name: str) -> Expr:
    family, definitions = classes[0].family, _definitions(classes, name)
    c.watch(family)
    for member in definitions:
        c.read(cell := c.binding(member.variable).cell)
        if variables.HOLDS_FUNCTION in cell.root.traits and not member.owner.field_owner(name):
            message = f"a cart cannot tell if the class's `{name}` is a function, which gets `self`, or a bound method"
            hint = f"write `{member.owner.name}.{name}`, set `self.{name}` in `__init__`, or define it with `def`"
            raise Refusal(message, hint)
    if len(definitions) == 1 and not any(cls.field_owner(name) for cls in classes):
        if nested := c.statics.nested_class(definitions[0]):
            return b.after([value], c.materialise(variables.static_value(c, nested)))
        binding = c.binding(definitions[0].variable)
        if binding.constant or not c.is_virtual(family, name):
            return b.after([value], c.load(binding))
    found = ir.Attribute(c.read(_cell(c, value, classes, name)), value, family, name)
    return c.narrowed(b.unboxed(found) if c.is_virtual(family, name) else found)


@expression
def _own_or_method(c: Checker, value: Expr, classes: list[Class], name: str) -> Expr:
    """As after `self.update = self.fall`."""
    if not all(isinstance(cls.lookup(name), Method | None) for cls in classes):
        raise Refusal(f"`{name}` is both a method and an attribute", "give one of them another name")
    properties.let_hide_method(classes[0], name)
    value = c.temp_if_volatile(value)
    is_missing = b.test("is_nil", ir.Attribute(t.OPAQUE, value, classes[0].family, name))
    return choices.choice(c, is_missing, c.materialise(Bound(value, name)), _data(c, value, classes, name))


def _store_field(c: Checker, owner: Expr, classes: list[Class], name: str, value: Expr) -> None:
    family, cell = classes[0].family, _cell(c, owner, classes, name)
    c.watch(family)
    assert isinstance(owner.type, t.Object)
    stored = c.store(cell, value, boxed=c.is_virtual(family, name))
    place = ir.Attribute(value.type, owner, family, name)
    c.assign(place, stored)
    c.facts = facts.without(c.facts, lambda path: name in path)
    if isinstance(cell.type, t.Mixed) and value.type is not t.NEVER:
        c.facts = c.knowing(ir.path_of(place), value.type)
