"""`map_objects`: the map's objects as one string, a row for each, and a loop that makes an instance from each row."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from p8py.assets.objects import NOT_A_RECORD, Field, ObjectError, Value, fill
from p8py.hardware import fixed

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...lua.literals import spell_number
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, Generated
from ..checker import Checker, expression
from ..operations import choices, lists, loops, objects
from ..references import Arguments
from .table import rule

_SCALARS: dict[type, t.Type] = {int: t.INT, float: t.FLOAT, bool: t.BOOL, str: t.STR, type(None): t.NONE}
_LONGEST_TEXT = 0x7FFF


class _Column(NamedTuple):
    texts: list[str]  # one for each object, or none if the value is always the same
    read: Callable[[Expr], Expr]  # the field's value, from what `split` makes of its text


@rule("p8py.map_objects", takes_unions=True)
@expression
def map_objects(c: Checker, /, cls: Expr, layer: Expr | None = None) -> Expr:
    if not (isinstance(cls, ir.ClassValue) and isinstance(cls.cls.lookup("__init__"), Generated)):
        raise Refusal(*NOT_A_RECORD)
    name = layer.value if isinstance(layer, ir.Const) else layer
    if not isinstance(name, str | None):
        hint = 'keep the lists instead, as in `[map_objects(Thing, "a"), map_objects(Thing, "b")]`'
        raise Refusal("the layer given to `map_objects` must be written out: it is read when the cart is built", hint)
    record = cls.cls
    fields = [_field(c, record, name) for name, field in record.record_fields.items() if field.is_parameter]
    try:
        rows = fill(c.program.request.find_layers(name), fields)
    except ObjectError as error:
        raise Refusal(error.message, error.hint) from None

    given = [field for field in fields if any(field.name in row for row in rows)]
    columns = {field.name: _column(c, record, field, rows) for field in given}
    packed = [name for name, column in columns.items() if column.texts]
    text = "|".join(",".join(columns[name].texts[index] for name in packed) for index in range(len(rows)))
    if len(text) > _LONGEST_TEXT:
        raise Refusal(f"these objects take {len(text)} characters, too many for one string", "read a layer at a time")
    result = c.temp(lists.make_list(c, []), "objects")

    def add(line: Expr, position: Expr | None) -> None:
        row = c.temp(b.op(t.OPAQUE, "numbers_in", line), "row")
        cells = {name: b.op(t.OPAQUE, "at", row, b.integer(index)) for index, name in enumerate(packed, 1)}
        values = [column.read(cells.get(name, row)) for name, column in columns.items()]
        made = objects.make(c, record, Arguments([*values], [], tuple(columns)))
        c.evaluate(lists.append(c, result, made, is_fresh=True))

    if rows:
        c.put(lines := c.site("lines"), t.STR)
        loops.each_item(c, b.op(t.List(lines), "split_at", b.string(text), b.string("|")), add)
    return result


def _declared(c: Checker, cls: Class, name: str) -> t.Type | None:
    owner = cls.record_fields[name].owner
    return c.statics.annotated(owner.scope, owner.annotations[name])


def _field(c: Checker, cls: Class, name: str) -> Field:
    declared, source = _declared(c, cls, name), cls.record_fields[name]
    field = Field(name, None, bool(declared and t.may_be_none(declared)), bool(source.default or source.factory))
    type_ = declared and t.present(declared)
    if isinstance(type_, t.EnumMember):
        c.watch(type_.cls.family)
        members = {
            name: None if type_.cls.lists_values else held.value for name, held in type_.cls.enum_members.items()
        }
        return replace(field, type=type_.cls.name, members=members)
    return replace(field, type=next((kind.__name__ for kind in _SCALARS if _SCALARS[kind] is type_), None))


def _column(c: Checker, cls: Class, field: Field, rows: list[dict[str, Value]]) -> _Column:
    """Where it can be, a value is written in its row. Otherwise the row has its place in a list, or 0 for none."""
    source = cls.record_fields[field.name]
    usual = c.load(c.binding(source.default)) if source.default else None
    found = [_constant(c, cls, field, row[field.name]) if field.name in row else usual for row in rows]
    constants = [value for value in found if isinstance(value, ir.Const) and value.type is not t.NONE]
    if len(constants) == len(rows) and len({value.type for value in constants}) == 1:
        type_ = constants[0].type
        if len({value.value for value in constants}) == 1:
            return _Column([], lambda _: ir.Const(type_, constants[0].value))
        if type_ is t.BOOL:
            return _Column(
                [str(int(bool(value.value))) for value in constants], lambda raw: b.test("eq", raw, b.integer(1))
            )
        if len(texts := [text for value in constants if (text := _text(value.value)) is not None]) == len(rows):
            return _Column(texts, lambda raw: replace(raw, type=type_))

    values = [row.get(field.name) for row in rows]
    places: dict[Value, int] = {
        value: place for place, value in enumerate((v for v in dict.fromkeys(values) if v is not None), 1)
    }
    if not places:
        return _Column([], lambda _: b.none())
    items = [_constant(c, cls, field, value) for value in places]
    listed = c.temp(lists.make_list(c, items, purpose=field.name), field.name)

    def read(place: Expr) -> Expr:
        raw = b.op(t.OPAQUE, "at", listed, replace(place, type=t.INT))
        if None not in values:
            return replace(raw, type=items[0].type)
        default = objects.from_factory(c, source) if source.factory else usual or b.none()
        return choices.item_or_default(c, raw, items[0].type, default)

    return _Column([str(places.get(value, 0)) for value in values], read)


def _constant(c: Checker, cls: Class, field: Field, value: Value) -> ir.Const:
    declared = _declared(c, cls, field.name)
    if field.members is not None and isinstance(value, str) and declared:
        enum = t.present(declared)
        assert isinstance(enum, t.Object)
        return ir.Const(enum, enum.cls.enum_members[value].value)
    return ir.Const(_SCALARS[type(value)], value)


def _text(value: Value) -> str | None:
    """What `split` reads back as this value. A number can be spelled in many ways, but not without a digit."""
    if not isinstance(value, str):
        return spell_number(fixed.from_float(value or 0))
    looks_like_a_number = any(map(str.isdigit, value)) and not set(value.lower()) - set(
        "0123456789abcdefx+-. \t\n\r\v\f"
    )
    return None if looks_like_a_number or set(value) & set(",|\0") else value
