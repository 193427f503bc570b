"""Enums. A member is just its value in the cart, or its position where the values are not all ints or all strings."""

from __future__ import annotations

import ast
from collections.abc import Hashable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...ir.nodes import Expr
from ...types import model as t
from ...types.cells import Cell
from ...types.classes import Class
from ..checker import Checker
from . import hierarchy, lists, loops


class Members:
    """Collects the members as the class body is checked."""

    def __init__(self, c: Checker, cls: Class) -> None:
        self.c, self.cls = c, cls
        self.values: dict[str, Expr] = {}
        self.computed: list[ast.expr] = []

    def add(self, target: ast.Name, node: ast.expr) -> Expr:
        c = self.c
        if target.id.startswith("_") and (target.id.endswith("_") or "__" in target.id):
            raise c.refusal(target, "Python does not make a member of a name like this", "move it out of the enum")
        if isinstance(node, ast.Call) and c.statics.library_name(self.cls.scope, node.func) == "enum.auto":
            value = self._automatic(target, node)
        elif isinstance(node, ast.Name) and node.id in self.values:
            value = self.values[node.id]
        else:
            self.computed.append(node)
            value = c.value(node)
        if _identity(value) is None and value.type is not t.NEVER:
            if self.cls.kind != "Enum" or self.cls.enum_base or "function" in (m.kind for m in t.members(value.type)):
                raise c.refusal(node, f"this cannot be the value of a member of `{self.cls.name}`", "use a constant")
            value = value if value in self.values.values() else c.let(target.id, value)
        if self.cls.kind == "IntEnum" and value.type not in (t.INT, t.NEVER):
            raise c.refusal(node, "the values of an IntEnum must be whole numbers", "make it an Enum")
        if self.cls.type.is_text and value.type not in (t.STR, t.NEVER):
            raise c.refusal(node, f"the values of `{self.cls.name}` must be strings", "make it a plain Enum")
        if self.cls.is_flag and value.type is not t.NEVER:
            self._check_bits(node, value)
        self.values[target.id] = value
        return value

    def _check_bits(self, node: ast.expr, value: Expr) -> None:
        number = ir.whole_constant(value) if value.type is t.INT else None
        named = sum({each for each in map(ir.whole_constant, self.values.values()) if each and each.bit_count() == 1})
        if number is None or not 0 <= number < 0x4000 or (number.bit_count() > 1 and number & ~named):
            hint = "for more flags, keep a set of the members of an Enum"
            raise self.c.refusal(node, "a flag must be 0, one of 14 bits, or made of the flags above it", hint)

    def _automatic(self, target: ast.Name, node: ast.expr) -> Expr:
        if self.cls.enum_base == "StrEnum":
            return b.string(target.id.lower())
        earlier = [ir.whole_constant(value) for value in self.values.values()]
        numbers = [number for number in earlier if number is not None]
        if self.cls.is_flag:
            return b.integer(1 << max(numbers, default=0).bit_length())
        if len(numbers) < len(earlier) or numbers[-1:] != sorted(numbers)[-1:]:
            raise self.c.refusal(node, "`auto()` must follow whole numbers in rising order", "write the value out")
        if numbers[-1:] == [32767]:
            raise self.c.refusal(node, "this `auto()` would be too large for the console", "write the value out")
        return b.integer(numbers[-1] + 1 if numbers else 1)

    def finish(self) -> None:
        c, cls = self.c, self.cls
        if b.any_never(*self.values.values()):
            return
        types = {value.type for value in self.values.values()}
        identities = {value: _identity(value) or value for value in self.values.values()}
        distinct = {identity: value for value, identity in reversed(identities.items())}
        order = list(dict.fromkeys(identities.values()))
        are_known = all(map(_identity, identities))
        c.instance.operations += [] if are_known else [ir.Site(c.module, node, "distinct") for node in self.computed]
        is_direct = (types <= {t.INT} or types == {t.STR}) and not cls.is_tagged and are_known
        if cls.is_tagged and not all(str(member.value).endswith(cls.tag) for member in cls.enum_members.values()):
            cls.family.changed()
        cls.stored_as = t.STR if (types == {t.STR} and is_direct) or cls.is_tagged else t.INT
        cls.enum_members = {
            name: ir.Const(cls.type, value.value if is_direct else order.index(identities[value]) + 1)  # type: ignore[attr-defined]
            for name, value in self.values.items()
        }
        for member in cls.enum_members.values() if cls.is_tagged else ():
            member.value = chr(ir.whole_constant(member) or 0) + cls.tag
        if not is_direct:
            cls.lists_values, listed = True, listed_values(c, cls)
            values = lists.make_list(c, [distinct[identity] for identity in order], purpose="values")
            c.assign_to(listed, values)
        hierarchy.mark_made(cls)


def listed_values(c: Checker, cls: Class) -> Binding:
    return c.program.globals.setdefault(cls, Binding(f"{cls.name}_values", Cell(), c.instance, is_global=True))


def _identity(value: Expr) -> Hashable:
    if isinstance(value, ir.MakeTuple):
        parts = tuple(map(_identity, value.items))
        return None if None in parts else ("tuple", *parts)
    if isinstance(value, ir.Const):
        is_member = isinstance(value.type, t.Object) and not value.type.numeric  # an IntEnum's equals its number
        return "const", value.type if is_member else None, value.value
    return None


def name_of(c: Checker, value: Expr, cls: Class, case: dict[int, int] | None = None) -> Expr:
    members = hierarchy.canonical(c, cls)
    if isinstance(value, ir.Const):
        return b.string(next(name for name, member in members.items() if member.value == value.value))

    def look_up(c: Checker, member: Expr) -> Expr:
        members = hierarchy.canonical(c, cls)
        names: list[Expr] = [b.string(name.translate(case or {})) for name in members]
        if (first := loops.consecutive([member.value for member in members.values()])) is not None:
            return b.op(t.STR, "at", ir.MakeList(t.OPAQUE, names), b.plus(member, 1 - first))
        entries = [part for pair in zip(members.values(), names) for part in pair]
        return b.op(t.STR, "lookup", ir.MakeTable(t.OPAQUE, entries, Cell()), member)

    key = tuple(case.items()) if case else None
    return c.call_helper(f"{cls.name}_name", {"member": value}, look_up, key) if members else b.never(value)


def recased_name(c: Checker, string: Expr, case: dict[int, int]) -> Expr | None:
    """For `member.name.lower()`, the list of names is written in that case."""
    match string:
        case ir.Call(instance=instance, args=[ir.Convert(value=ir.Expr(type=t.Object(cls)) as member)]):
            is_name = instance is c.program.derived.get((f"{cls.name}_name", None, cls.type))
            return name_of(c, member, cls, case) if is_name and not isinstance(member, ir.Const) else None
    return None
