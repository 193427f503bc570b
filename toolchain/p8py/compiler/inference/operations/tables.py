"""Dicts and sets. A set is held as a dict whose values are all true; `layouts.py` says how."""

from __future__ import annotations

import ast
from collections.abc import Hashable, Sequence

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell, Origin
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..proofs import purity
from ..references import Library, LoopRequirements, Value
from . import choices, hierarchy, keys, layouts, records, sequences
from .layouts import RESIZED, SHRUNK, dict_type, is_ordered, key_cell


def is_set(type_: t.Type) -> bool:
    return type_.kind == "set"


def _packed(c: Checker, table: Expr, key: Expr, is_probe: bool = False) -> Expr:
    what = "a set's members" if isinstance(table.type, t.Container) else "a dict's keys"
    keys.admit(c, key_cell(table), key, what, is_probe)
    if not is_probe and layouts.keeps_keys(c, table):  # then the table must have been held
        key = c.temp(key, "key")
        return b.effect(t.OPAQUE, "keep_key", table, _packed(c, table, key, True), keys.kept(c, key_cell(table), key))
    packed = keys.pack(c, key_cell(table), key)
    return b.after([packed], b.boolean(False)) if packed.type is t.NONE else packed  # in a temporary it would be nil


def unpacked(c: Checker, table: Expr, packed: ir.Load) -> Expr:
    if not keys.is_lossy(c, type_ := c.read(key_cell(table))):
        return keys.unpack(c, key_cell(table), packed)
    key_cell(table).add_trait(layouts.KEEPS_KEYS)
    return b.unboxed(b.op(type_, "original_key", table, packed))


def _ready(c: Checker, table: Expr) -> Expr:
    """For a key to be put in."""
    return c.temp(table) if layouts.keeps_keys(c, table) else table


def with_keys_of(c: Checker, target: Expr, source: Expr) -> list[Expr]:
    """The operands of a helper that copies entries."""
    if not layouts.keeps_keys(c, target):
        return [target, source]
    target, source = c.temp(target), c.temp(source)
    c.evaluate(b.effect(t.NONE, "keep_keys", target, source))
    return [target, source]


def _held(c: Checker, packed: Expr) -> Expr:
    return packed if records.key_of(packed) is not None else c.temp(packed, "key")


def value_type(c: Checker, table: Expr, key: Expr) -> t.Type:
    return records.type_for(c, dict_type(table).value, records.key_of(key))


def value_cell(table: Expr, key: Expr) -> Cell:
    return records.cell_for(dict_type(table).value, records.key_of(key))


def slot(c: Checker, table: Expr, packed: Expr) -> ir.Op:
    type_ = t.OPAQUE if isinstance(table.type, t.Container) else value_type(c, table, packed)
    return b.op(type_, "lookup", table, packed, cell=key_cell(table))


def raw_entry(table: Expr, packed: Expr) -> ir.Op:
    """The boxed value, or nil where the key is missing."""
    return b.op(t.OPAQUE, "lookup", table, packed, cell=key_cell(table))


@expression
def make_set(c: Checker, members: list[Expr], origin: str = "set") -> Expr:
    made = ir.MakeTable(t.Set(c.site("set")), [], c.site("set"))
    if members and layouts.keeps_keys(c, made):
        result = c.temp(make_set(c, [], origin), "members")
        for member in members:
            c.evaluate(add(c, result, member))
        return result
    made.keys_and_values = [part for member in members for part in (_packed(c, made, member), b.boolean(True))]
    return _displayed(c, made, members, Origin(origin))


@expression
def make_dict(
    c: Checker,
    pairs: list[tuple[Expr, Expr]],
    nodes: Sequence[ast.AST | None] = (),
    origin: Origin | None = None,
    purpose: Hashable = None,
) -> Expr:
    type_ = t.Dict(*(c.site(part if purpose is None else (part, purpose)) for part in ("key", "value")))
    made = ir.MakeTable(type_, [], type_.key)
    if pairs and layouts.keeps_keys(c, made):
        result = c.temp(make_dict(c, [], origin=origin, purpose=purpose), "entries")
        for key, value in pairs:
            put(c, result, c.temp(key, "key"), value)
        return result
    for index, (key, value) in enumerate(pairs):
        keys.admit(c, type_.key, key, "a dict's keys", node=nodes[index] if nodes else None)
        stored = c.store(value_cell(made, key), value, boxed=True)
        made.keys_and_values += [_packed(c, made, key), stored]
    return _displayed(c, made, [key for key, _ in pairs], origin or Origin("dict"))


def _displayed(c: Checker, made: ir.MakeTable, given: list[Expr], origin: Origin) -> Expr:
    made.cell.add_trait(origin)
    constants = [key.value for key in given if isinstance(key, ir.Const)]
    if not b.any_never(*given):
        made.cell.add_trait(tuple(dict.fromkeys(constants)) if len(constants) == len(given) else RESIZED)
    if not is_ordered(c, made):
        return made
    if not given:
        return b.op(made.type, "empty_dict")
    if len(set(constants)) < len(given):
        return b.op(made.type, "ordered_dict", ir.MakeList(t.OPAQUE, made.keys_and_values))
    made.keys_and_values += [b.op(t.OPAQUE, "key_list_key"), ir.MakeList(t.OPAQUE, made.keys_and_values[::2])]
    return made


def make_blank(c: Checker, coming: list[ir.Const]) -> Expr:
    """An empty dict that is given just these keys before anything else can see it."""
    type_ = t.Dict(c.site("key"), c.site("value"))
    type_.key.add_trait(tuple(dict.fromkeys(key.value for key in coming)))
    type_.key.add_trait(Origin("dict"))
    keys.admit(c, type_.key, coming[0], "a dict's keys")
    made = ir.MakeTable(type_, [], type_.key)
    return b.op(type_, "empty_dict") if is_ordered(c, made) else made


def get(c: Checker, table: Expr, key: Expr) -> Expr:
    origin = layouts.origin(c, table, lets_plain_pass=True)
    if origin.name == "Counter":
        return get_or(c, table, key, b.integer(0))
    if origin.factory:
        return _get_or_make(c, table, key, origin)
    return b.unboxed(slot(c, table, _packed(c, table, key, is_probe=True)))


def _get_or_make(c: Checker, table: Expr, key: Expr, origin: Origin) -> Expr:
    """An item of a defaultdict."""

    def build(c: Checker, table: Expr, packed: Expr) -> Expr:
        with c.when(b.negation(is_there(c, table, raw_entry(table, packed)))):
            if layouts.keeps_factory(c, table):
                stored = c.temp(b.effect(t.OPAQUE, "next", b.op(t.OPAQUE, "attached", table)))
            else:
                stored = c.store(dict_type(table).value, c.apply(Library(origin.factory)), boxed=True)
            _put_packed(c, table, packed, stored, False, False)
        return b.unboxed(slot(c, table, packed))

    key_cell(table).add_trait(RESIZED)
    packed = b.as_type(t.OPAQUE, _packed(c, table := _ready(c, table), key))
    return c.call_helper("get_or_make", {"entries": table, "key": packed}, build, (key_cell(table).root, origin))


def contains(c: Checker, key: Expr, table: Expr) -> Expr:
    if not purity.is_inert([key, table]):
        key = c.temp_if_volatile(key)
    return is_there(c, table, raw_entry(table, _packed(c, table, key, is_probe=True)))


def is_there(c: Checker, table: Expr, raw: ir.Op) -> Expr:
    may_be_false = not is_set(table.type) and t.may_be_false(value_type(c, table, raw.args[1]))
    return b.negation(b.test("is_nil", raw)) if may_be_false else ir.Truthy(t.BOOL, raw)


def _or_default(c: Checker, table: Expr, key: Expr, raw: Expr, default: Expr | None) -> Expr:
    held = value_type(c, table, key)
    if default and held is t.NEVER:
        return b.after([raw], default)
    return choices.item_or_default(c, raw, held, default and choices.fallback(c, default, held))


def get_or(c: Checker, table: Expr, key: Expr, default: Expr) -> Expr:
    if not purity.is_inert([default]) or not (purity.is_inert([key]) or isinstance(default, ir.Const)):
        table, key, default = c.temp_if_volatile(table), c.temp_if_volatile(key), c.temp_if_volatile(default)
    return _or_default(c, table, key, raw_entry(table, _packed(c, table, key, is_probe=True)), default)


def put(c: Checker, table: Expr, key: Expr, value: Expr, is_present: bool = False, is_fresh: bool = False) -> None:
    if is_present and any(each.name == "Counter" for each in layouts.special_origins(c, table)):
        is_present = False  # reading the key did not add it
    if not is_present:
        key_cell(table).add_trait(RESIZED)
    is_late = is_ordered(c, table) and not is_present and not purity.is_inert([table, key, value])
    if is_late or layouts.keeps_keys(c, table):
        value, table = c.temp_if_volatile(value), _ready(c, table)
    stored = c.store(value_cell(table, key), value, boxed=True)
    _put_packed(c, table, _packed(c, table, key, is_present), stored, is_present, is_fresh)


def _put_packed(c: Checker, table: Expr, packed: Expr, stored: Expr, is_present: bool, is_fresh: bool) -> None:
    if is_ordered(c, table) and not is_present:
        c.evaluate(ir.Op(t.NONE, "dict_put", [table, packed, stored], not is_fresh))
    else:
        c.assign(slot(c, table, packed), stored)


def set_default(c: Checker, table: Expr, key: Expr, default: Expr) -> Expr:
    key_cell(table).add_trait(RESIZED)
    table, packed, default = (
        c.temp_if_volatile(table),
        _held(c, _packed(c, table, key)),
        c.temp_if_volatile(default),
    )
    stored = c.store(value_cell(table, key), default, boxed=True)
    with c.when(b.negation(is_there(c, table, raw_entry(table, packed)))):
        _put_packed(c, table, packed, stored, False, False)
    return b.unboxed(slot(c, table, packed))


def _remove(c: Checker, table: Expr, packed: Expr) -> None:
    key_cell(table).add_trait(RESIZED)
    key_cell(table).add_trait(SHRUNK)
    if is_ordered(c, table):
        c.evaluate(b.effect(t.NONE, "dict_remove", table, packed))
    else:
        c.assign(raw_entry(table, packed), b.none())


def delete(c: Checker, table: Expr, key: Expr) -> None:
    _remove(c, table, _packed(c, table, key, is_probe=True))


def pop(c: Checker, table: Expr, key: Expr, default: Expr | None) -> Expr:
    table, packed = c.temp_if_volatile(table), _held(c, _packed(c, table, key, is_probe=True))
    default = default and c.temp_if_volatile(default)
    raw = c.temp(raw_entry(table, packed), "found")
    _remove(c, table, packed)
    return _or_default(c, table, key, raw, default)


def add(c: Checker, table: Expr, member: Expr, is_fresh: bool = False) -> Expr:
    key_cell(table).add_trait(RESIZED)
    args = [table := _ready(c, table), _packed(c, table, member)]
    if is_ordered(c, table):
        return ir.Op(t.NONE, "dict_put", [*args, b.boolean(True)], not is_fresh)
    return ir.Op(t.NONE, "set_add", args, not is_fresh, key_cell(table))


def clear(c: Checker, table: Expr) -> Expr:
    key_cell(table).add_trait(RESIZED)
    key_cell(table).add_trait(SHRUNK)
    return b.effect(t.NONE, "dict_clear" if is_ordered(c, table) else "clear", table)


def length(c: Checker, table: Expr) -> Expr:
    if not is_ordered(c, table):
        return b.op(t.INT, "size", table)
    return b.op(t.INT, "len", b.op(t.OPAQUE, "key_list", table))


def is_empty(c: Checker, table: Expr) -> Expr:
    if is_ordered(c, table):
        return b.test("eq", length(c, table), b.integer(0))
    return b.negation(b.test("has_keys", table))


def take_end(c: Checker, table: Expr, is_last: bool) -> Expr:
    """`popitem`, or a set's `pop`."""
    key_cell(table).add_trait(SHRUNK)
    table = c.temp_if_volatile(table)
    packed = c.let("key", b.effect(t.OPAQUE, "take_last" if is_last else "take_first", layouts.key_list(table)))
    value = None if is_set(table.type) else c.temp(b.unboxed(slot(c, table, packed)))
    c.assign(raw_entry(table, packed), b.none())
    key = unpacked(c, table, packed)
    return sequences.make_tuple([key, value]) if value else key


def merge(c: Checker, target: Expr, source: Expr) -> None:
    """Adds the entries of one dict or set to another. Both come to have one type, so keys stay packed."""
    t.join(target.type, source.type)
    key_cell(target).add_trait(RESIZED)
    c.evaluate(b.effect(t.NONE, "dict_merge" if is_ordered(c, target) else "merge", *with_keys_of(c, target, source)))


def are_alike(c: Checker, left: Expr, right: Expr) -> bool:
    """Whether they can come to have one type. A Counter that is given to `update` must not make the dict one."""
    return layouts.special_origins(c, left) == layouts.special_origins(c, right)


def alike(c: Checker, model: Expr, source: Expr) -> Expr:
    """The source, or a copy of it, once it has the model's type."""
    source = source if are_alike(c, model, source) else _filled(c, model.type, source)
    t.join(model.type, source.type)
    return source


@expression
def _filled(c: Checker, type_: t.Type, source: Expr) -> Expr:
    source, result = c.temp_if_volatile(source), c.temp(layouts.blank(c, type_), "entries")
    (add_all if is_set(type_) else update)(c, result, source, is_fresh=True)
    return result


def copy(c: Checker, table: Expr) -> Expr:
    if not layouts.keeps_factory(c, table):
        return _copy_entries(c, table)
    table = c.temp_if_volatile(table)
    return b.op(table.type, "attach", _copy_entries(c, table), b.op(t.OPAQUE, "attached", table))


@expression
def _copy_entries(c: Checker, table: Expr) -> Expr:
    if is_ordered(c, table):
        return b.op(table.type, "dict_merge", *with_keys_of(c, b.op(table.type, "empty_dict"), table))
    return b.op(table.type, "merge", *with_keys_of(c, ir.MakeTable(table.type, [], key_cell(table)), table))


@expression
def set_of(c: Checker, source: Value, origin: str = "set") -> Expr:
    walk = c.iterate(source)
    add_all(c, result := c.temp(make_set(c, [], origin), "members"), walk, is_fresh=True)
    return result


def add_all(c: Checker, target: Expr, source: Value, is_fresh: bool = False) -> None:
    """A generator sees each member as soon as it is added."""
    key_cell(target).add_trait(RESIZED)
    needs = LoopRequirements(ignores_order=not is_ordered(c, target))
    c.iterate(source).each(lambda item, _: c.evaluate(add(c, target, item, is_fresh)), needs)


@expression
def dict_of(c: Checker, source: Value, origin: Origin | None = None) -> Expr:
    result = c.temp(make_dict(c, [], origin=origin), "entries")
    update(c, result, source, is_fresh=True)
    return result


def update(c: Checker, target: Expr, source: Value, is_fresh: bool = False) -> None:
    source = hierarchy.unwrapped(c, source) if isinstance(source, Expr) else source
    if isinstance(source, Expr) and isinstance(t.present(source.type), t.Dict):
        source = b.present(source)
        if are_alike(c, target, source):
            return merge(c, target, source)
        source = b.as_type(t.View("items", dict_type(source)), source)

    if isinstance(source, Expr) and any(behaviour(c, each).has_attribute("keys") for each in t.members(source.type)):
        hint = "give the pairs, as in `{key: bag[key] for key in bag.keys()}`"
        raise b.unsupported("make a dict from the `keys` of", source, hint=hint)
    put_pairs(c, target, source, LoopRequirements(), is_fresh)


def put_pairs(c: Checker, target: Expr, source: Value, needs: LoopRequirements, is_fresh: bool) -> None:
    def put_pair(pair: Expr, position: Expr | None) -> None:
        pair = b.present(pair)
        if pair.type is t.NEVER:
            return c.evaluate(pair)
        if pair.type.is_sequence and pair.type.tuple_items is None:
            pair = c.temp_if_volatile(pair)
            pair = sequences.make_tuple([sequences.at(c, pair, b.integer(position)) for position in (1, 2)])
        if len(pair.type.tuple_items or ()) != 2:
            raise Refusal(f"a dict is made of pairs, not of `{pair.type}`", "give it `(key, value)` tuples")
        key, value = sequences.of_tuple(c, pair)
        put(c, target, key, value, is_fresh=is_fresh)

    c.iterate(source).each(put_pair, needs)
