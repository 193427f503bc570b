"""`copy.copy` and `copy.deepcopy`. A deep copy is a shallow one whose changeable parts are then replaced."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, ClassAttribute
from ..checker import Checker, expression
from ..operations import closures, hierarchy, layouts, lists, loops, methods, sequences, tables, unions
from ..proofs import interned_records
from ..references import Arguments
from .table import rule

_HINT = "give the class a method that builds the copy"
_HOOKS = ("__getstate__", "__setstate__", "__reduce__", "__reduce_ex__")


def _fields(c: Checker, cls: Class) -> dict[str, t.Type]:
    c.watch(cls.family)
    names = sorted({name for each in cls.lineage() for name in each.own_fields})
    return {name: c.read(cls.cell(name)) for name in names}


def _can_change(c: Checker, type_: t.Type, enclosing: tuple[Class, ...] = ()) -> bool:
    """Whether a deep copy of it could be told from the value itself."""
    if isinstance(type_, t.Object) and not type_.cls.is_enum:
        return any(
            not cls.is_frozen
            or cls.family.shows_identity
            or not cls.options.get("eq", True)
            or any(_can_change(c, held, (*enclosing, cls)) for held in _fields(c, cls).values())
            for cls in hierarchy.possible_classes(c, type_)
            if cls not in enclosing
        )
    if isinstance(type_, t.Callback):  # a plain function is its own copy
        c.read(result := type_.signature.root.result)
        return closures.HOLDS_OBJECTS in result.root.traits
    is_changeable = isinstance(type_, (t.Container, t.Dict, t.View)) or type_.kind == "iterator"
    inner = t.members(type_) if isinstance(type_, t.Union) else type_.parts
    return is_changeable or any(_can_change(c, part, enclosing) for part in inner)


@rule("copy.copy")
@expression
def shallow(c: Checker, value: Expr, /) -> Expr:
    type_ = value.type
    if isinstance(type_, t.Maybe):
        value = c.temp_if_volatile(value)
        return ir.Choice(type_, b.is_none(value), value, b.as_type(type_, shallow(c, b.present(value))))
    if isinstance(type_, t.Union):
        return unions.split_value(c, [value], lambda each: shallow(c, each))
    if isinstance(type_, t.List):
        value = c.temp_if_volatile(value)
        return lists.with_limit_of(c, b.op(type_, "copy", value), value)
    if type_.kind in ("dict", "set"):
        return tables.copy(c, value)
    if entries := b.entries_of(value):
        copied = tables.copy(c, entries)
        return b.as_type(t.Namespace(layouts.dict_type(copied)), copied)
    if isinstance(type_, t.View) or type_.kind == "iterator":
        raise b.unsupported("copy", value, hint="turn it into a list first")
    if not isinstance(type_, t.Object) or type_.cls.is_enum:
        return value
    versions = {cls: cls for cls in hierarchy.possible_classes(c, type_)}
    return methods.by_class(c, value, "__copied", Arguments([]), versions, _copied_object)


@expression
def _copied_object(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
    if cls.lookup("__copy__"):
        return methods.special(c, own, "__copy__")
    return _twin(c, cls, c.temp_if_volatile(own))


def _twin(c: Checker, cls: Class, own: Expr) -> Expr:
    for hook in filter(cls.lookup, _HOOKS):
        raise Refusal(f"`copy` would call `{cls.name}.{hook}`, which is not supported", _HINT)
    fields = _fields(c, cls)
    for name in fields:
        member = cls.lookup(name) if c.is_virtual(cls.family, name) else None
        cell = c.binding(member.variable).cell if isinstance(member, ClassAttribute) else None
        if cell and c.read(cell) and hierarchy.ASSIGNED_ON_CLASS in cell.root.traits:
            raise Refusal(f"cannot copy `{name}`, which is assigned on both the class and its objects", _HINT)
    interned_records.note_made(c, cls, None)
    values: list[Expr] = [ir.Attribute(held, own, cls.family, name) for name, held in fields.items()]
    return ir.MakeObject(cls.type, cls, list(fields), values)


@rule("copy.deepcopy")
def deepcopy(c: Checker, value: Expr, /) -> Expr:
    if isinstance(value.type, (t.Container, t.Dict)) and not any(_can_change(c, part) for part in value.type.parts):
        for cell in (layouts.key_cell(value), *([value.type.value] if isinstance(value.type, t.Dict) else [])):
            c.read(cell)
        return shallow(c, value)
    return _deep(c, value, ir.MakeList(t.OPAQUE, []))


def _deep(c: Checker, value: Expr, copies: Expr) -> Expr:
    """`copies` maps each table to its copy, so that what was shared stays shared."""
    if not _can_change(c, value.type):
        return value
    return c.call_helper("deepcopy", {"value": value, "copies": copies}, _copy_parts)


def _copy_parts(c: Checker, value: Expr, copies: Expr) -> Expr:
    if t.may_be_none(value.type):
        with c.when(b.is_none(value)):
            c.emit(ir.Return(c.store(c.instance.result, b.none())))
        value = b.present(value)
    type_ = value.type
    if isinstance(type_, t.Union):
        return unions.split_value(c, [value], lambda each: _deep(c, each, copies))
    if isinstance(type_, t.Tuple):
        return b.as_type(type_, sequences.make_tuple([_deep(c, item, copies) for item in sequences.of_tuple(c, value)]))
    if entries := b.entries_of(value):
        copied = _deep(c, entries, copies)
        return copied if copied.type is t.NEVER else b.as_type(t.Namespace(layouts.dict_type(copied)), copied)
    if isinstance(type_, (t.Callback, t.View)) or type_.kind == "iterator":
        raise b.unsupported("make a deep copy of", value, hint=_HINT)
    with c.when(ir.Truthy(t.BOOL, b.op(t.OPAQUE, "lookup", copies, value))):
        c.emit(ir.Return(c.store(c.instance.result, b.op(type_, "lookup", copies, value))))
    if isinstance(type_, t.Object):
        versions = {cls: cls for cls in hierarchy.possible_classes(c, type_)}
        return methods.by_class(c, value, "__deep_copied", Arguments([copies]), versions, _copy_fields)
    if isinstance(type_, t.Series):
        made = c.temp(lists.make_list(c, []), "items")
        loops.each_item(c, value, lambda item, _: c.evaluate(lists.append(c, made, _deep(c, item, copies))))
        return b.as_type(type_, sequences.tuple_of(c, made))
    made = _noted(c, copies, value, shallow(c, value))
    if type_.kind in ("dict", "set") and _can_change(c, c.read(layouts.key_cell(value))):
        raise Refusal("cannot make a deep copy of keys or members that are objects", _HINT)
    if isinstance(type_, t.Dict) and _can_change(c, c.read(type_.value)):

        def replace_value(key: Expr, item: Expr, position: Expr | None) -> None:
            stored = c.store(type_.value, _deep(c, item, copies), boxed=True)
            c.assign(b.op(item.type, "lookup", made, key, cell=type_.key), stored)

        tables.each_entry(c, value, replace_value, in_order=False)
    elif isinstance(type_, t.Container) and _can_change(c, c.read(type_.item)):

        def replace_item(item: Expr, position: Expr | None) -> None:
            assert position is not None
            stored = c.store(type_.item, _deep(c, item, copies), boxed=True)
            c.assign(b.op(item.type, "at", made, position, cell=type_.item), stored)

        loops.each_item(c, value, replace_item)
    return made


def _noted(c: Checker, copies: Expr, original: Expr, copy: Expr) -> Expr:
    made = c.temp(copy, "copy")
    c.assign(b.op(made.type, "lookup", copies, original), made)
    return made


@expression
def _copy_fields(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
    if cls.lookup("__deepcopy__"):
        raise Refusal(f"`deepcopy` would call `{cls.name}.__deepcopy__`, which is not supported", _HINT)
    own, copies = c.temp(own), c.temp(c.materialise(args.values[0]))
    made = _noted(c, copies, own, _twin(c, cls, own))
    for name, held in _fields(c, cls).items():
        if not _can_change(c, held):
            continue
        if c.is_virtual(cls.family, name):
            raise Refusal(f"cannot make a deep copy of `{name}`, which may be the class's own", _HINT)
        cls.family.is_mutated = True
        if name not in cls.record_fields:  # it may not be set yet
            c.put(cls.cell(name), t.NONE)
        with c.when(ir.Truthy(t.BOOL, old := ir.Attribute(held, own, cls.family, name))):
            new = hierarchy.as_field(c, cls, name, _deep(c, b.as_type(t.present(held), old), copies))
            c.assign(ir.Attribute(held, made, cls.family, name), new)
    return made
