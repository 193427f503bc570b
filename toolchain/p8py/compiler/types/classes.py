"""Classes, and the types of their objects. A class has its members and fields, and notes what the program does."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Literal, Protocol, TypeAlias

from ..names.symbols import Scope, Variable
from ..nodes import compiler_node
from .base import INT, Type
from .cells import Cell, Mergeable, Watched
from .values import Const

CONTENTS = "__contents"


@dataclass(eq=False)
class Method:
    owner: Class
    function: Scope
    kind: Literal["instance", "staticmethod", "classmethod"]
    replacement: Variable | None = None  # holds what its decorators made of it


@dataclass(eq=False)
class Property:
    owner: Class
    getter: Scope
    setter: Scope | None = None
    cache: str = ""  # the field of a `cached_property`


@dataclass(eq=False)
class ClassAttribute:
    owner: Class
    variable: Variable


@dataclass(eq=False)
class Generated:
    """A method that @dataclass or NamedTuple writes."""

    owner: Class
    name: str
    based_on: str = ""  # the comparison that @total_ordering works it out from


Member: TypeAlias = Method | Property | ClassAttribute | Generated


@dataclass(eq=False)
class RecordField:
    owner: Class
    default: Variable | None = None
    factory: ast.expr | None = None
    is_parameter: bool = True
    is_compared: bool = True
    is_shown: bool = True
    is_keyword_only: bool = False


class Family(Watched):
    """Classes that are related, or whose objects meet. Its watchers are woken when any of this changes."""

    def __init__(self) -> None:
        super().__init__()
        self.classes: list[Class] = []
        self.cells: dict[tuple[Class | Fields, str], Cell] = {}
        self.virtual_attributes: set[str] = set()  # class attributes that are looked up at run time
        self.askers: defaultdict[str | None, Watched] = defaultdict(Watched)  # whether a name, or any, is among those
        self.eithers: dict[frozenset[Class], Either] = {}
        self.optional_fields: set[str] = set()  # tested for whether they have been set
        self.is_mutated = False
        self.shows_identity = False
        self.is_walked = False  # its objects are compared by walking their tables

    def merge(self, other: Family) -> None:
        """Makes it part of the other, so that an attribute of one name is in the same field in both."""
        if other is self:
            return
        for cls in [*self.classes, *self.eithers.values()]:
            cls.family = other
        other.classes += self.classes
        other.cells |= self.cells
        other.eithers |= self.eithers
        other.virtual_attributes |= self.virtual_attributes
        other.optional_fields |= self.optional_fields
        other.is_mutated |= self.is_mutated
        other.shows_identity |= self.shows_identity
        other.watchers |= self.watchers
        for watched in other, *self.askers.values(), *other.askers.values():
            watched.changed()

    def make_virtual(self, name: str) -> None:
        if name not in self.virtual_attributes:
            self.virtual_attributes.add(name)
            self.askers[name].changed()
            self.askers[None].changed()


class Annotations(Protocol):
    def annotated(self, scope: Scope, node: ast.expr) -> Type | None: ...
    def cell(self, scope: Scope, annotation: ast.expr | None) -> Cell: ...


class Class:
    def __init__(self, scope: Scope, statics: Annotations, number: int = 0) -> None:
        self.name: str = getattr(scope.node, "shown_name", scope.name.rpartition(".")[2])
        self.scope, self.statics, self.tag = scope, statics, f"\0{number}"
        self.type = Object(self)
        self.fields = Fields(self, self.type)
        self.places: dict[ast.AST, Fields] = {}  # the calls that make its objects, if it is generic
        self.shares_fields = False
        self.mro = [self]  # as Python searches them
        self.has_mixins = False  # it, or a class above it, has several bases
        self.family = Family()
        self.kind: Literal["class", "NamedTuple", "Enum", "IntEnum"] = "class"
        self.members: dict[str, Member] = {}
        self.own_fields: set[str] = set(scope.stored_on_self)
        self.annotations: dict[str, ast.expr] = {}
        self.record_fields: dict[str, RecordField] = {}  # inherited ones too, in order
        self.options: dict[str, bool] = {}  # of its own @dataclass
        self.assignments: list[tuple[ast.Name, ast.expr]] = []  # what its body runs
        self.is_refused = False
        self.is_exception = False
        self.wraps = ""  # "list" or "dict", if it inherits from that. Its objects then have the field `CONTENTS`
        self.wanted: set[str] = set()  # of an exception: the parts of it that something reads

        self.enum_base = ""  # "Flag", "IntFlag", "StrEnum", or "str" for `class Key(str, Enum)`
        self.enum_members: dict[str, Const] = {}
        self.stored_as: Type = INT  # an enum's members are their values, or else positions in a list of them
        self.lists_values = False
        self.is_tagged = False  # to tell them from other values, each member is a character for its position, and `tag`

        self.constants: dict[object, set[tuple[object, ...]]] = {}  # the fields of those that each module makes
        self.has_equal_twins = False  # two of its instances may be equal
        self.is_compared_by_identity = False

        self.is_made = False
        self.is_nested = False  # a NamedTuple that may be among its own items, at some depth
        self.is_widened = False  # somewhere an instance becomes a plain tuple or int
        self.needs_table = False  # its instances have to know their class at run time

    @property
    def is_enum(self) -> bool:
        return self.kind in ("Enum", "IntEnum")

    @property
    def is_flag(self) -> bool:
        return self.enum_base in ("Flag", "IntFlag")

    @property
    def is_frozen(self) -> bool:
        return self.kind == "NamedTuple" or self.options.get("frozen", False)

    def inherits(self, other: Class) -> bool:
        if isinstance(other, Either):
            return any(map(self.inherits, other.alternatives))
        return other in self.mro

    def common_base(self, other: Class) -> Class:
        return next((cls for cls in self.mro if other.inherits(cls)), None) or Either.of(self, other)

    def subclasses(self) -> list[Class]:
        return [cls for cls in self.family.classes if cls.inherits(self)]

    def lookup(self, name: str, after: Class | None = None) -> Member | None:
        """`after` is the class whose `super()` is asking."""
        for cls in self.mro[self.mro.index(after) + 1 :] if after else self.mro:
            if name in cls.members:
                return cls.members[name]
        return None

    def field_owner(self, name: str) -> Class | None:
        """The topmost class that gives instances this attribute."""
        for cls in reversed(self.mro):
            if name in cls.own_fields:
                return cls
        return None

    def has_attribute(self, name: str) -> bool:
        return bool(self.lookup(name) or self.field_owner(name))

    @cached_property
    def is_generic(self) -> bool:
        """Whether its annotations leave the types of its fields open, and it has no relatives to share them with."""
        if (
            self.kind != "class"
            or self.is_frozen
            or self.is_exception
            or self.wraps
            or len([*self.mro, *self.subclasses()]) > 2
        ):
            return False
        methods = [member.function for member in self.members.values() if isinstance(member, Method)]
        notes = [param.annotation for method in methods for param in method.parameters[1:]]
        notes += [self.annotations.get(name) for name in self.record_fields]
        return not all(note and self.statics.annotated(self.scope, note) for note in notes)

    def cell(self, name: str, holder: Type | None = None) -> Cell:
        """`holder` is the type of the object. Without it, the objects of a generic class all come to share fields."""
        if self.is_generic:
            if holder is None and not self.shares_fields:
                self.shares_fields = True
                for place in [*self.places.values()]:
                    self.fields.unify(place)
            fields = holder.fields if isinstance(holder, Object) and holder.cls is self else self.fields.root
            if name not in fields.cells:
                fields.cells[name] = self.statics.cell(self.scope, self.annotations.get(name))
                self.family.cells[fields, name] = fields.cells[name]
            return fields.cells[name]
        owner = self.field_owner(name) or self
        if (owner, name) not in self.family.cells:
            self.family.cells[owner, name] = self.statics.cell(owner.scope, owner.annotations.get(name))
        for other in self.mro if self.has_mixins and owner is not self else ():
            if name in other.own_fields and other.field_owner(name) is not owner:  # two bases both assign it
                other.cell(name).unify(self.family.cells[owner, name])
        return self.family.cells[owner, name]

    def attribute_names(self) -> set[str]:
        related = [*self.mro, *self.subclasses()]
        return {name for cls in related for name in [*cls.members, *cls.own_fields] if not name.startswith("__")}


class Either(Class):
    """Stands for the base that unrelated classes lack, where their objects meet. It is empty, and never made."""

    def __init__(self, options: list[Class]) -> None:
        super().__init__(options[0].scope, options[0].statics)
        self.alternatives, self.family, self.own_fields = options, options[0].family, set()
        self.name = " | ".join(cls.name for cls in options)

    @staticmethod
    def of(*classes: Class) -> Class:
        options: list[Class] = []
        for cls in chain(*(each.alternatives if isinstance(each, Either) else [each] for each in classes)):
            cls.family.merge(classes[0].family)
            related = next((known for known in options if any(map(known.inherits, cls.mro))), None)
            options = [known.common_base(cls) if known is related else known for known in options]
            options += [cls] * (not related)
        eithers = classes[0].family.eithers
        return options[0] if len(options) == 1 else eithers.setdefault(frozenset(options), Either(options))

    def inherits(self, other: Class) -> bool:
        return all(cls.inherits(other) for cls in self.alternatives)


class Fields(Mergeable):
    """The cells of the objects of a generic class that one place makes."""

    def __init__(self, cls: Class, own: Object | None = None) -> None:
        super().__init__()
        self.cls, self.type = cls, own or Object(cls, self)
        self.cells: dict[str, Cell] = {}

    def unify(self, other: Fields) -> None:
        a, b = self.by_age(other)
        if a is not b:
            pairs = [(a.cells.setdefault(name, cell), cell) for name, cell in b.cells.items()]
            a.absorb(b)
            for mine, theirs in pairs:
                mine.unify(theirs)


@compiler_node
class Object(Type):
    """An instance of the class or of any subclass. It is a table of fields."""

    cls: Class
    own_fields: Fields | None = None  # of a generic class, where they are not the class's own

    @property
    def kind(self) -> str:
        return "exception" if self.cls.is_exception else self.cls.enum_base.replace("str", "StrEnum") or self.cls.kind

    def __str__(self) -> str:
        return self.cls.name

    @property
    def group(self) -> Hashable:
        return Object

    @property
    def fields(self) -> Fields:
        return (self.own_fields or self.cls.fields).root

    def joined(self, other: Type) -> Type:
        assert isinstance(other, Object)
        if self.cls is other.cls:
            self.fields.unify(other.fields)
            return self
        for each in self, other:
            each.cls.fields.unify(each.fields)
        return self.cls.common_base(other.cls).type

    def is_like(self, other: Type, depth: int) -> bool:
        return self.cls.kind != "class" or (isinstance(other, Object) and any(map(other.cls.inherits, self.cls.mro)))

    def fingerprint(self, enclosing: tuple[object, ...] = ()) -> Hashable:
        return self.fields.type
