"""Fields, and the class tables that objects need only where something is decided by their class at run time."""

from __future__ import annotations

from collections.abc import Callable

from p8py.compiler.inference.program import Program
from p8py.compiler.ir.instances import Binding, Dispatch, Instance
from p8py.compiler.lua import tree as lua
from p8py.compiler.types import model as t
from p8py.compiler.types.classes import Class, ClassAttribute, Family

from .kinds import kind_of


def mixed_into(cls: Class) -> list[Class]:
    """A table has one parent, so it holds copies from the classes that come before that one in its order."""
    parent = next((at for at, base in enumerate(cls.mro[1:], 1) if base.mro == cls.mro[at:]), None)
    return cls.mro[1:parent]


def chain_of(cls: Class) -> list[Class]:
    """The tables that Lua searches."""
    rest = cls.mro[1 + len(mixed_into(cls)) :]
    return [cls, *chain_of(rest[0])] if rest else [cls]


class ClassTables:
    def __init__(self, program: Program, steady: set[lua.Var], function_value: Callable[[Instance], lua.Expr]) -> None:
        self.program, self.steady, self.function_value = program, steady, function_value
        self.records: dict[Family, lua.Record] = {}
        self.fields: dict[tuple[Family, str], lua.Field] = {}
        self.slots: dict[Dispatch, lua.Field] = {}
        self.markers: dict[Class, lua.Field] = {}
        self.tags: dict[Class, None] = {}  # each is a key of its own table, so `object[class]` is `isinstance`
        self.vars: dict[Class, lua.Var] = {}
        self.homes: dict[Class, lua.Do] = {}  # where each table is made, once it is known to be needed
        self.members: dict[Class, dict[lua.Field, lua.Expr]] = {}

    def record(self, family: Family) -> lua.Record:
        if family not in self.records:
            is_value = all(cls.is_frozen and cls.options.get("eq", True) for cls in family.classes)
            shows_identity = family.shows_identity or any(cls.is_compared_by_identity for cls in family.classes)
            frozen = is_value and not (family.is_mutated or shows_identity)
            self.records[family] = lua.Record(family.classes[0].name, frozen, is_walked=family.is_walked)
        return self.records[family]

    def field(self, family: Family, name: str) -> lua.Field:
        if (family, name) not in self.fields:
            cells = [cell for (_, each), cell in family.cells.items() if each == name]
            cells += [binding.cell for cls in family.classes if (binding := self.attribute(cls, name))]
            kinds = {kind_of(cell.type) for cell in cells if cell.type is not t.NEVER}
            kinds |= {"any"} if name in family.optional_fields else set()
            kind = kinds.pop() if len(kinds) == 1 else "number" if kinds == {"int", "number"} else "any"
            self.fields[family, name] = lua.Field(name, self.record(family), kind)
        return self.fields[family, name]

    def attribute(self, cls: Class, name: str) -> Binding | None:
        member = next((each.members[name] for each in [cls, *mixed_into(cls)] if name in each.members), None)
        is_virtual = isinstance(member, ClassAttribute) and name in cls.family.virtual_attributes
        return self.program.globals.get(getattr(member, "variable", None)) if is_virtual else None

    def slot(self, dispatch: Dispatch) -> lua.Field:
        if dispatch not in self.slots:
            family = next(iter(dispatch.entries)).family
            self.slots[dispatch] = field = lua.Field(dispatch.name, self.record(family), "function")
            given: dict[Class, lua.Var] = {}
            for cls, version in sorted(self.holders(dispatch).items(), key=lambda pair: len(pair[0].mro)):
                if (entry := dispatch.entries.get(version)) and entry in self.program.reached:
                    inherited = next((given[base] for base in chain_of(cls) if base in given), None)
                    value = self.function_value(entry)
                    if not isinstance(value, lua.Name) or given.setdefault(cls, value.var) is not inherited:
                        self.members.setdefault(cls, {})[field] = value
        return self.slots[dispatch]

    def holders(self, dispatch: Dispatch) -> dict[Class, Class]:
        """The classes whose tables get an entry, each with whose it is. The others inherit the right one."""
        found = {cls: cls for cls in dispatch.entries}
        for cls, version in sorted(dispatch.versions.items(), key=lambda pair: len(pair[0].mro)):
            if next((found[each] for each in chain_of(cls) if each in found), None) is not version:
                found[cls] = version
        return found

    def marker(self, cls: Class) -> lua.Field:
        if cls not in self.markers:
            self.markers[cls] = lua.Field(f"is_{cls.name}", self.record(cls.family))
            for each in [cls, *(sub for sub in cls.subclasses() if cls in mixed_into(sub))]:
                self.members.setdefault(each, {})[self.markers[cls]] = lua.Constant(True)
        return self.markers[cls]

    def tag(self, cls: Class) -> None:
        self.tags[cls] = None
        for each in [cls, *(sub for sub in cls.subclasses() if cls in mixed_into(sub))]:
            self.members.setdefault(each, {})
        self.table(cls)

    def table(self, cls: Class) -> lua.Name:
        if cls not in self.vars:
            self.vars[cls] = lua.Var(cls.name, is_global=True, kind="table")
            self.steady.add(self.vars[cls])
            record = self.record(cls.family)
            record.has_metatable, record.frozen = True, False
        return lua.Name(self.vars[cls])

    def instance(self, cls: Class, names: list[str], values: list[lua.Expr]) -> lua.Expr:
        fields = [(self.field(cls.family, name), value) for name, value in zip(names, values)]
        if cls.family.is_walked and len(cls.family.classes) > 1:  # objects of two classes are never equal
            fields.append((self.field(cls.family, "class"), lua.Number(cls.family.classes.index(cls) * lua.ONE)))
        made = lua.Table(fields=fields, record=self.record(cls.family))
        return lua.Call(lua.Builtin("setmetatable"), [made, self.table(cls)], "table") if cls.needs_table else made
