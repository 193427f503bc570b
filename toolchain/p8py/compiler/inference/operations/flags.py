"""`Flag` and `IntFlag`. A value is its bits, and need not be one of the members."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import Class
from ..checker import Checker, expression
from . import hierarchy, operands, sequences, tables, unions


def class_of(type_: t.Type) -> Class | None:
    return type_.cls if isinstance(type_, t.Object) and type_.cls.is_flag else None


def bits(value: Expr) -> Expr:
    if isinstance(value, ir.Const) and not isinstance(value.value, str):
        return b.integer(int(value.value or 0))
    return operands.whole(_plain(value), "a flag")


def _plain(value: Expr) -> Expr:
    return ir.Convert(t.INT, value) if class_of(value.type) else value


def _typed(cls: Class, number: Expr) -> Expr:
    return ir.Const(cls.type, number.value) if isinstance(number, ir.Const) else ir.Convert(cls.type, number)


def _mask(c: Checker, cls: Class) -> int:
    return sum(ir.whole_constant(member) or 0 for member in hierarchy.canonical(c, cls).values())


def from_bits(c: Checker, cls: Class, number: Expr) -> Expr:
    """Python reads a negative number as all the bits but some."""
    if not b.is_natural(number):
        number = c.apply(c.written("enum._positive"), number, b.integer(1 << _mask(c, cls).bit_length()))
    return _typed(cls, number)


def combine(c: Checker, cls: Class, name: str, left: Expr, right: Expr) -> Expr | None:
    """`|`, `&` or `^`, where either side is of this class."""
    if name not in ("or", "and", "xor"):
        return None
    if left.type is not right.type and not (cls.kind == "IntEnum" and left.type.is_whole and right.type.is_whole):
        return None
    sides = bits(left), bits(right)
    if None not in (numbers := [*map(ir.whole_constant, sides)]):
        return from_bits(c, cls, b.integer(getattr(int, f"__{name}__")(*numbers)))
    result = b.op(t.INT, name, *sides)
    return _typed(cls, result) if name == "and" or left.type is right.type else from_bits(c, cls, result)


def inverted(c: Checker, cls: Class, value: Expr) -> Expr:
    mask, number = _mask(c, cls), ir.whole_constant(value)
    everything = mask if cls.kind == "Enum" else (1 << mask.bit_length()) - 1
    if number is not None and number <= everything:
        return ir.Const(cls.type, number ^ everything)
    if cls.kind == "Enum":
        return _typed(cls, b.op(t.INT, "xor", bits(value), b.integer(mask)))
    return from_bits(c, cls, b.op(t.INT, "invert", bits(value)))  # an IntFlag may have bits that have no name


@expression
def contains(c: Checker, part: Expr, whole: Expr) -> Expr:
    part = unions.only(b.present(part), lambda member: class_of(member) is class_of(whole.type))
    part = c.temp_if_volatile(bits(part))
    shared, number = b.op(t.INT, "and", bits(whole), part), ir.whole_constant(part) or 0
    return b.test("ne", shared, b.integer(0)) if number.bit_count() == 1 else b.test("eq", shared, part)


def members_of(c: Checker, cls: Class, value: Expr) -> Expr:
    """A list of the members that it holds."""
    members = sequences.make_tuple([*hierarchy.canonical(c, cls).values()])
    return c.apply(c.written("enum._members_in"), value, members)


def name_of(c: Checker, cls: Class, value: Expr) -> Expr:
    """Such as "RED|BLUE", or None for no bits."""

    def build(c: Checker, value: Expr) -> Expr:
        first = {member.value: name for name, member in reversed(cls.enum_members.items())}
        pairs: list[tuple[Expr, Expr]] = [
            (bits(member), b.string(name)) for name, member in cls.enum_members.items() if first[member.value] == name
        ]
        return c.apply(c.written("enum._flag_name"), bits(value), tables.make_dict(c, pairs, purpose=cls))

    c.watch(cls.family)
    return c.call_helper(f"{cls.name}_name", {"flags": value}, build)


@expression
def as_text(c: Checker, cls: Class, value: Expr, is_repr: bool) -> Expr:
    value = c.temp_if_volatile(value)
    written = c.written("enum._flag_repr" if is_repr else "enum._flag_text")
    return c.apply(written, b.string(cls.name), name_of(c, cls, value), bits(value))
