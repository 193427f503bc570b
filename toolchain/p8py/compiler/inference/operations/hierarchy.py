"""The classes that a value may have, and what they define."""

from __future__ import annotations

from itertools import product

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import CONTENTS, Class, Method
from ..behaviour import behaviour
from ..checker import Checker

ASSIGNED_ON_CLASS = "assigned on its class"  # a trait of a class attribute


def possible_classes(c: Checker, type_: t.Type) -> list[Class]:
    if isinstance(type_, t.Object):
        return c.made(type_.cls) or [type_.cls]
    return list(type_.options) if isinstance(type_, t.Classes) else []


def widened_to(c: Checker, type_: t.Type) -> list[Class]:
    """The enums or named tuples that a plain string, number or tuple may have started as."""
    return c.program.widened(type_.widened_from, c.instance) if type_.widened_from else []


def defines(c: Checker, type_: t.Type, name: str) -> bool:
    return isinstance(type_, t.Object) and any(cls.lookup(name) for cls in possible_classes(c, type_))


def has_own_equality(c: Checker, type_: t.Type) -> bool:
    classes = (cls for member in t.members(type_) for cls in possible_classes(c, member))
    return any(isinstance(cls.lookup("__eq__"), Method) for cls in classes)


def definer(cls: Class, *names: str) -> Class:
    """The nearest class that defines one of the names, or else the topmost."""
    if cls.has_mixins:  # what else it inherits may differ from what that class does
        return cls
    return next((each for each in cls.mro if any(name in each.members for name in names)), cls.mro[-1])


def unwrapped(c: Checker, value: Expr) -> Expr:
    """The plain list or dict inside an object of a subclass of one. Any other value is left alone."""
    return c.attribute(b.present(value), CONTENTS) if t.present(value.type).kind == "wrapper" else value


def class_of(c: Checker, value: Expr) -> Expr:
    classes = possible_classes(c, value.type)
    if len(classes) == 1:
        return b.after([value], b.class_value(classes[0]))
    for cls in classes:
        cls.needs_table = True
    return b.op(t.Classes(tuple(classes)), "class_of", value)


def is_plain(c: Checker, type_: t.Type) -> bool:
    """Whether Lua's own == is Python's for this type."""
    return behaviour(c, type_).is_plain


def compare_plainly(c: Checker, left: t.Type, right: t.Type) -> bool:
    """Whether Lua's own == is Python's for each pair of their members, leaving None aside."""

    def is_exact(mine: t.Type, theirs: t.Type) -> bool:
        if mine.lua_type != theirs.lua_type:
            return not (mine.numeric and theirs.numeric)
        if (mine is t.LONG) != (theirs is t.LONG) and mine.lua_type == "number":
            return False
        if mine.group != theirs.group:
            is_tagged = mine.is_tagged or theirs.is_tagged
            return (is_tagged or mine.lua_type == "table") and (is_plain(c, mine) or is_plain(c, theirs))
        return is_plain(c, mine) and is_plain(c, theirs) and not isinstance(mine, t.Callback)

    sides = [t.present(left), t.present(right)]
    pairs = product(*map(t.members, sides))
    return not any(has_own_equality(c, side) for side in sides) and all(is_exact(*pair) for pair in pairs)


def canonical(c: Checker, cls: Class) -> dict[str, ir.Const]:
    """The members without their aliases."""
    c.watch(cls.family)
    first_names = {member.value: name for name, member in reversed(cls.enum_members.items())}
    distinct = {name: member for name, member in cls.enum_members.items() if first_names[member.value] == name}
    return {name: each for name, each in distinct.items() if not cls.is_flag or int(each.value or 0).bit_count() == 1}


def as_field(c: Checker, cls: Class, name: str, value: Expr, holder: t.Type | None = None) -> Expr:
    c.watch(cls.family)
    return c.store(cls.cell(name, holder), value, boxed=c.is_virtual(cls.family, name))


def mark_made(cls: Class) -> None:
    if not cls.is_made:
        cls.is_made = True
        if cls.is_enum or len(cls.family.classes) > 1:  # a lone class was taken to be made all along
            cls.family.changed()
