"""Enums and their members. `operations/enums.py` collects the members, and says how they are held."""

from __future__ import annotations

import ast
from enum import Enum, IntEnum, StrEnum

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ...types.classes import Class, ClassAttribute, Method, Property
from ..behaviour import Behaviour, Lineage, behaviour
from ..checker import Checker, expression
from ..constructs import attributes
from ..operations import (
    arguments,
    choices,
    comparisons,
    enums,
    failures,
    hierarchy,
    loops,
    methods,
    operands,
    searches,
    sequences,
    tables,
    text,
    unions,
)
from ..references import Arguments, Body, Iteration, LoopRequirements, Value
from .classes import Classes
from .numbers import Number
from .objects import Instance
from .strings import String


class EnumMember(Instance, kinds="Enum", like=[Enum]):
    def get_attribute(self, value: Expr, name: str) -> Value | None:
        c, cls, definition = self.c, self.cls, self.cls.members.get(name)
        c.watch(cls.family)
        if name not in ("name", "value") or isinstance(definition, (Method, Property)):
            member = _member_named(c, cls, name)
            return b.after([value], member) if member else super().get_attribute(value, name)
        if not cls.is_made:
            return b.never(value)
        return self.name_of(value) if name == "name" else self.value_of(value)

    def set_attribute(self, value: Expr, name: str, new: Expr) -> None:
        raise b.unsupported(f"assign `{name}` on", value, hint="it cannot be changed; make a new one")

    def name_of(self, value: Expr) -> Expr:
        return enums.name_of(self.c, value, self.cls)

    def value_of(self, value: Expr) -> Expr:
        c, cls = self.c, self.cls
        stored = (
            ir.Const(cls.stored_as, value.value) if isinstance(value, ir.Const) else ir.Convert(cls.stored_as, value)
        )
        position = b.op(t.INT, "ord", stored) if cls.is_tagged else stored
        return sequences.at(c, c.load(enums.listed_values(c, cls)), position) if cls.lists_values else position

    def from_value(self, given: Expr) -> Expr:
        """What a call of the class gives."""
        c, cls = self.c, self.cls
        is_caught, members = failures.is_caught(c, ValueError), t.members(given.type)
        others = [member for member in members if member is not cls.type]
        if 0 < len(others) < len(members) and (is_caught or cls.lists_values or others != [t.NONE]):
            given = c.temp_if_volatile(given)  # a member gives itself
            found = expression(lambda c: self.from_value(b.as_type(t.one_of(others), given)))(c)
            return choices.choice(c, unions.is_among(c, given, [cls.type], others), b.as_type(cls.type, given), found)
        if is_caught and given.type is not cls.type:
            given, values = sequences.held(c, given), [*map(self.value_of, hierarchy.canonical(c, cls).values())]
            is_valid = comparisons.contains(c, given, sequences.make_tuple(values))
            failures.fail_if(c, b.negation(is_valid), ValueError, given, f" is not a valid {cls.scope.python_name}")
        return _member_for(c, cls, given)

    def lineages(self) -> list[Lineage]:
        return [(self.cls, *["int"] * bool(self.type.numeric), *["str"] * self.type.is_text)]

    def mark(self, value: Expr, rivals: list[t.Type]) -> Expr | None:
        tail = b.op(t.STR, "substring", ir.Convert(t.OPAQUE, value), b.integer(2))
        return b.test("eq", tail, b.string(self.cls.tag)) if self.type.tag() else None

    can_change, copy = Behaviour.can_change, Behaviour.copy

    def text(self, value: Expr) -> Expr:
        return super().text(value) if self.defines("__str__") else self.default_text(value, is_repr=False)

    def repr(self, value: Expr) -> Expr:
        return super().repr(value) if self.defines("__repr__") else self.default_text(value, is_repr=True)

    def default_text(self, value: Expr, is_repr: bool) -> Expr:
        if not is_repr:
            return b.concatenate([b.string(f"{self.cls.name}."), self.name_of(value)])
        value = self.c.temp_if_volatile(value)
        name, inner = self.default_text(value, is_repr=False), text.repr_piece(self.c, self.value_of(value))
        return b.concatenate([b.string("<"), name, b.string(": "), inner, b.string(">")])


class IntEnumMember(Number, EnumMember, kinds="IntEnum", like=[IntEnum]):
    lineages = EnumMember.lineages

    def text(self, value: Expr) -> Expr:
        return methods.text(self.c, value) if self.defines("__str__") else operands.number(value)


class StringMember(EnumMember, kinds="StrEnum", like=[StrEnum]):
    """It is its string, but for its text."""

    def truth(self, value: Expr) -> Expr:
        return self.c.truth(operands.as_str(value))

    def length(self, value: Expr) -> Expr:
        return b.op(t.INT, "len", value)

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        return self.c.iterate(operands.as_str(value), now, node)

    def contains(self, item: Expr, value: Expr) -> Expr:
        return String(self.c, t.STR).contains(item, operands.as_str(value))

    def get_attribute(self, value: Expr, name: str) -> Value | None:
        is_inherited = hasattr("", name) and not self.cls.has_attribute(name) and name != "__class__"
        return (
            attributes.get(self.c, operands.as_str(value), name) if is_inherited else super().get_attribute(value, name)
        )

    def text(self, value: Expr) -> Expr:
        is_bare = self.cls.enum_base == "StrEnum" and not self.defines("__str__")
        return operands.as_str(value) if is_bare else super().text(value)


class EnumClass(Classes, kinds="enum"):
    """It holds its members."""

    is_iterable = True

    @property
    def cls(self) -> Class:
        self.c.watch(self.type.options[0].family)
        return self.type.options[0]

    def length(self, value: Expr) -> Expr:
        return b.integer(len(hierarchy.canonical(self.c, self.cls)))

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration:
        c = self.c
        members = [*hierarchy.canonical(c, self.cls).values()]
        first = loops.consecutive([member.value for member in members])
        type_ = members[0].type if members else t.NEVER
        listed = ir.MakeList(t.Series(type_), list(members))
        if first is None:
            return c.iterate(listed)
        member = c.temporary("member", type_)
        bounds: list[Expr] = [b.integer(first), b.integer(first + len(members) - 1)]

        def each(body: Body, needs: LoopRequirements) -> None:
            position = b.plus(ir.Load(t.INT, member), 1 - first)
            loops.loop(c, "count", [member], bounds, lambda: body(c.load(member), position))

        return Iteration(each, has_position=True)

    def get_item(self, value: Expr, index: Expr) -> Expr:
        def looked_up(type_: t.Type) -> Expr:
            entries = [part for key, member in self.cls.enum_members.items() for part in (b.string(key), member)]
            return b.op(type_, "lookup", ir.MakeTable(t.OPAQUE, [*entries], Cell()), index)

        if not any(member.is_text for member in t.members(index.type)):
            raise b.inapplicable("index", value)
        if failures.is_caught(self.c, KeyError):
            index = self.c.temp_if_volatile(index)
            failures.missing_key(self.c, b.is_missing(looked_up(t.OPAQUE), t.OPAQUE), index)
        return looked_up(self.cls.type)

    def get_attribute(self, value: Expr, name: str) -> Value | None:
        if name != "__members__":
            return _member_named(self.c, self.cls, name) or super().get_attribute(value, name)
        named: list[tuple[Expr, Expr]] = [(b.string(key), each) for key, each in self.cls.enum_members.items()]
        return tables.make_dict(self.c, named) if self.cls.is_made else b.never()

    def call(self, value: Expr, args: Arguments) -> Value:
        members = behaviour(self.c, self.cls.type)
        assert isinstance(members, EnumMember)

        @expression
        def find(c: Checker) -> Expr:
            given = arguments.spread_out(c, args)
            arguments.bind(c, self.cls.name, [arguments.Parameter("value")], given)
            return members.from_value(*arguments.plain_values(given))

        return b.after([value], find(self.c))


def _member_named(c: Checker, cls: Class, name: str) -> Expr | None:
    if not isinstance(definition := cls.members.get(name), ClassAttribute):
        return None
    if name not in cls.enum_members:
        return b.never()
    spelled = None if cls.lists_values else ir.Load(cls.stored_as, c.binding(definition.variable))
    return ir.Const(cls.type, cls.enum_members[name].value, spelled=spelled)


@unions.distributed
def _member_for(c: Checker, cls: Class, value: Expr) -> Expr:
    if value.type is cls.type or value.type is t.NEVER or not cls.is_made:
        return value if cls.is_made else b.never(value)
    if cls.lists_values:
        found = searches.find(c, c.load(enums.listed_values(c, cls)), value)
        return ir.Convert(
            cls.type, b.concatenate([b.op(t.STR, "chr", found), b.string(cls.tag)]) if cls.is_tagged else found
        )
    if value.type is t.NONE:
        return b.never(value)
    value = operands.number(value, "the value") if cls.stored_as is t.INT else operands.as_str(b.present(value))
    if cls.stored_as is t.STR and value.type not in (t.STR, t.NEVER):
        raise Refusal(f"the values of `{cls.name}` are strings, not `{value.type}`")
    return ir.Convert(cls.type, value)
