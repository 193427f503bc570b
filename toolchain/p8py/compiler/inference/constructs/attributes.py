"""Reading and assigning attributes of objects, classes and modules."""

from __future__ import annotations

import ast

from p8py.reporting.diagnostics import did_you_mean

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names.symbols import Variable
from ...refusal import Mismatch, Refusal
from ...types import model as t
from ...types.cells import Cell
from ...types.classes import Class, ClassAttribute, Generated, Member, Method, Property
from .. import facts, library
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..operations import (
    arguments,
    closures,
    enums,
    exceptions,
    function_attributes,
    hierarchy,
    items,
    lists,
    methods,
    objects,
    operands,
    properties,
    sequences,
    signatures,
    stopping,
    tables,
    text,
    unions,
)
from ..references import Applied, Arguments, Bound, FunctionRef, Library, ModuleRef, Super, Value
from . import variables

_INSTEAD = {
    "__dict__": "use `getattr` and `setattr`, as in `for name, value in extras.items(): setattr(self, name, value)`",
    "__subclasses__": "add each to a list in the base's `__init_subclass__`",
}


def get(c: Checker, owner: Value, name: str) -> Value:
    match owner:
        case ModuleRef(module):
            if (found := c.statics.member(module, name)) is None:
                raise c.statics.missing_member(module, name)
            return variables.static_value(c, found)
        case Library(kind) if library.exists(f"{kind}.{name}"):
            return Library(f"{kind}.{name}")
        case FunctionRef() if name == "__name__":
            return closures.name_of(c, owner)
        case Super(receiver, cls):
            return _of_super(c, receiver, cls, name)
    value = b.present(c.materialise(owner))
    if value.type is t.NEVER:
        return b.never(value)
    if unions.is_mixed(value):
        refuse_if_lost(c, value, name)
    if unions.is_mixed(value := unions.only(value, lambda member: behaviour(c, member).has_attribute(name))):
        return _of_members(c, value, name)
    if helper := objects.named_tuple_member(c, value, name):
        return helper
    if isinstance(value.type, t.Classes):
        return _of_class(c, value, name)
    if isinstance(value.type, t.Object):
        return _of_object(c, value, value.type.cls, name)
    if (entries := function_attributes.entries(c, value, name)) and not name.startswith("__"):
        return tables.get(c, entries, b.string(name))
    if name == "maxlen" and value.type.kind == "deque":
        return lists.maxlen(c, value)
    if isinstance(value.type, t.Callback) and name == "__name__":
        return signatures.name_of(c, value)
    if isinstance(value.type, t.Callback) and name != "cache_clear":
        raise Mismatch(f"a function has no attribute `{name}` in a cart", "to call it, add `()`")
    if isinstance(value.type, t.Callback):
        held = c.temp(value)
        return Applied(lambda args: signatures.query(c, held, "__clear", t.NONE))
    library.method_name(c, value.type, name)
    return Bound(value, name)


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
    if name in ("__init__", "__init_subclass__") or any(isinstance(each, (Method, Generated)) for each in members):
        return Bound(receiver, name, cls)
    if not members:
        raise Refusal(f"the base of `{cls.name}` has no method `{name}`")
    return methods.from_super(c, receiver, name, Arguments([]), cls, read)


def value_of(c: Checker, owner: Expr, name: str) -> Expr:
    return c.materialise(get(c, owner, name))


def _of_members(c: Checker, value: Expr, name: str) -> Value:
    members = t.members(value.type)
    if not behaviour(c, members[0]).has_attribute(name):
        raise Mismatch(f"`{value.type}` has no attribute `{name}`")
    with c.block():  # only a look: nothing that it emits is kept
        are_methods = all(isinstance(get(c, b.as_type(member, value), name), Bound) for member in members)
    return Bound(value, name) if are_methods else unions.split_value(c, [value], lambda each: get(c, each, name))


def _missing(cls: Class, name: str) -> Refusal:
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


def _of_object(c: Checker, value: Expr, cls: Class, name: str) -> Value:
    if name == "__class__":
        return hierarchy.class_of(c, value)
    if cls.is_enum and (found := enums.attribute(c, value, cls, name)):
        return found
    if name == "_replace" and cls.kind == "NamedTuple":
        return Bound(value, name)
    if name in ("count", "index") and cls.kind == "NamedTuple" and not cls.has_attribute(name):
        return Bound(sequences.as_sequence(c, value), name)
    if cls.type.is_text and not cls.has_attribute(name) and hasattr("", name):
        return get(c, operands.as_str(value), name)
    is_result = name == "value" and cls.is_exception and cls.inherits(c.statics.exception(StopIteration))
    if is_result:
        stopping.ask_for_value(c)
    if is_result or (name in ("args", "__cause__") and cls.is_exception):
        exceptions.want(hierarchy.possible_classes(c, cls.type), name)
    for each in _having(c, cls, name) if name == "__cause__" else ():
        c.put(each.cell(name), t.NONE)
    classes = _having(c, cls, name)
    if not classes:
        if cls.is_refused or any(each.has_attribute(name) for each in cls.subclasses()):
            return b.never(value)
        if "__dict__" in c.program.spelled_names.attributes and not name.startswith("__"):
            return b.never(value)  # that is refused, and may have been meant to set it
        raise _missing(cls, name)
    members = [each.lookup(name) for each in classes]
    with_method = [each for each, member in zip(classes, members) if isinstance(member, (Method, Generated))]
    if any(each.field_owner(name) for each in with_method):
        raise Refusal(f"`{name}` is both a method and an attribute", "give one of them another name")
    if len(with_method) == len(classes):
        return Bound(value, name)
    if not (with_method or any(isinstance(member, Property) for member in members)):
        return _data(c, value, classes, name)

    def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        if isinstance(member := cls.lookup(name), Property):
            return properties.get(c, member, own)
        return (
            c.materialise(Bound(own, name)) if isinstance(member, (Method, Generated)) else _data(c, own, [cls], name)
        )

    return methods.by_class(c, value, f"__get_{name}", Arguments([]), _versions(classes, name), run)


def _versions(classes: list[Class], name: str) -> dict[Class, Class]:
    return {cls: member.owner if isinstance(member := cls.lookup(name), Property) else cls for cls in classes}


def _definitions(classes: list[Class], name: str) -> list[ClassAttribute]:
    """The class attributes that an instance can fall back on."""
    found = [cls.lookup(name) for cls in classes if not _is_made_with(cls, name)]
    return [member for member in dict.fromkeys(found) if isinstance(member, ClassAttribute)]


def _is_made_with(cls: Class, name: str) -> bool:
    field = init.owner.record_fields.get(name) if isinstance(init := cls.lookup("__init__"), Generated) else None
    return field is not None and bool(field.is_parameter or field.default or field.factory)


def _shared_cell(cells: list[Cell]) -> Cell:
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
    return _shared_cell(cells + [c.binding(member.variable).cell for member in definitions])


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


def _of_class(c: Checker, value: Expr, name: str) -> Value:
    assert isinstance(value.type, t.Classes)
    options = value.type.options
    family = options[0].family
    c.watch(family)
    if name == "__name__":
        versions = {cls: cls for cls in options}
        return methods.by_class(c, value, name, Arguments([]), versions, lambda c, cls, own, _: b.string(cls.name))
    if name == "__members__" and options[0].is_enum and len(options) == 1:
        named: list[tuple[Expr, Expr]] = [(b.string(key), each) for key, each in options[0].enum_members.items()]
        return tables.make_dict(c, named) if options[0].is_made else b.never()
    if options[0].is_enum and len(options) == 1 and (member := enums.attribute(c, None, options[0], name)):
        return member
    members = [member for member in dict.fromkeys(cls.lookup(name) for cls in options) if member]
    if not members:
        raise _missing(options[0], name)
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
    cell = _shared_cell([binding.cell for binding in bindings])
    return b.unboxed(ir.Attribute(c.read(cell), value, family, name))


def plain_slot(c: Checker, owner: Expr, name: str) -> tuple[Expr, Cell] | None:
    """The attribute as something to update in place, if reading and assigning it run no code."""
    owner = b.present(owner)
    if entries := function_attributes.entries(c, owner, name):
        return items.plain_slot(c, entries, ast.Constant(name))
    if not isinstance(owner.type, t.Object) or owner.type.cls.is_frozen:
        return None
    classes = _having(c, owner.type.cls, name)
    if not classes or any(not cls.field_owner(name) or isinstance(cls.lookup(name), Property) for cls in classes):
        return None
    classes[0].family.is_mutated = True
    cell = _cell(c, owner, classes, name)
    return ir.Attribute(c.read(cell), owner, classes[0].family, name), cell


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
    elif entries := function_attributes.entries(c, owner, name):
        tables.put(c, entries, b.string(name), value)
    elif isinstance(owner.type, t.Union):
        unions.split_statement(c, [value, owner], lambda given, each: store(c, each, name, given), at=1)
    elif isinstance(owner.type, t.Classes):
        _store_on_class(c, owner, name, value)
    elif isinstance(owner.type, t.Object) and owner.type.cls.kind == "class" and not owner.type.cls.is_frozen:
        _store_on_object(c, owner, owner.type.cls, name, value)
    elif isinstance(owner.type, t.Callback):
        raise Refusal(f"a function's `{name}` cannot be assigned", "to copy a name, use `@functools.wraps`")
    else:
        is_open = isinstance(owner.type, t.Object) and owner.type.cls.is_enum
        refuse = b.unsupported if is_open else b.inapplicable
        raise refuse(f"assign `{name}` on", owner, hint="it cannot be changed; make a new one")


def _store_on_object(c: Checker, owner: Expr, cls: Class, name: str, value: Expr) -> None:
    classes = hierarchy.possible_classes(c, owner.type)
    cls.family.is_mutated = True
    if any(isinstance(each.lookup(name), (Method, Generated)) for each in classes) or name.startswith("__"):
        raise Refusal(f"the method `{name}` cannot be replaced", "keep the function in an attribute of another name")
    for each in classes:
        if not each.field_owner(name) and not isinstance(each.lookup(name), Property):
            each.own_fields.add(name)
            cls.family.changed()
    if not any(isinstance(each.lookup(name), Property) for each in classes):
        return _store_field(c, owner, classes, name, value)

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
    args = Arguments([value if isinstance(owner, ir.Load) and owner.binding.is_steady else c.temp_if_volatile(value)])
    args.is_discarded = True
    c.evaluate(methods.by_class(c, owner, f"__set_{name}", args, versions, run))


def _store_field(c: Checker, owner: Expr, classes: list[Class], name: str, value: Expr) -> None:
    family, cell = classes[0].family, _cell(c, owner, classes, name)
    c.watch(family)
    assert isinstance(owner.type, t.Object)
    stored = c.store(cell, value, boxed=c.is_virtual(family, name))
    place = ir.Attribute(value.type, owner, family, name)
    c.assign(place, stored)
    c.facts = facts.without(c.facts, lambda path: name in path)
    if isinstance(cell.type, (t.Maybe, t.Union)) and value.type is not t.NEVER:
        c.facts = c.knowing(ir.path_of(place), value.type)


def _store_on_class(c: Checker, owner: Expr, name: str, value: Expr) -> None:
    assert isinstance(owner.type, t.Classes)
    options = owner.type.options
    family = options[0].family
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
        c.evaluate(owner)
        return variables.assign_variable(c, definitions[0].variable, value)
    hint = "keep the value in a module's variable, or give each object its own"
    refusal = Refusal(f"`{name}` cannot be changed on a class that is mixed with another", hint)
    c.require(lambda: not any(sub.has_mixins for cls in options for sub in cls.subclasses() if sub is not cls), refusal)
    family.is_mutated = True
    cell = _shared_cell([c.binding(member.variable).cell for member in definitions])
    variables.note_class_value(cell, value)
    c.assign(ir.Attribute(value.type, owner, family, name), c.store(cell, value, boxed=True))
    c.facts = facts.without(c.facts, lambda path: name in path)
