"""Dict keys and set members. Lua compares tables by identity, so a tuple is packed into a number or a string."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ...types.classes import Method
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..proofs import hashed_fields
from . import hierarchy, layouts, loops, unions

_MARK = "\0("  # starts a packed key that stands among plain strings


def admit(c: Checker, cell: Cell, key: Expr, what: str, is_probe: bool = False, node: ast.AST | None = None) -> None:
    """Widens the cell to the key, unless it is only being looked for and can be as it is."""
    key = _hashable(c, cell, key)
    held, sought = t.present(c.read(cell)), t.present(key.type)
    is_plain = hierarchy.is_plain(c, held)
    is_unmistakable = t.is_mixed(sought) and is_plain
    if t.may_be_false(key.type):  # True is 1, and the key None is held as false
        is_unmistakable &= not (t.may_be_none(cell.type) or any(each.numeric for each in t.members(held)))
    if is_probe and is_unmistakable and hierarchy.compare_plainly(c, held, sought):
        return
    if is_probe and (is_plain or not t.may_be_none(key.type)) and _can_stand_for(sought, held):
        return
    if sought.kind == "set" and not layouts.special_origins(c, b.present(key)):
        raise c.refusal(node, "a set cannot be a key", "wrap it in `frozenset()`")
    _refuse_own_hash(c, sought, node)
    c.put(cell, key.type)
    _tell_apart(c, cell.type, what, node)
    if _mixes_bools(cell.type):
        cell.add_trait(layouts.RESIZED)  # two of a display's constants may be one key


def _tell_apart(c: Checker, type_: t.Type, what: str, node: ast.AST | None = None) -> None:
    """Sees that two values of the type are one key in Lua just when they are in Python."""
    members = t.members(t.present(type_))
    for member in members:
        if isinstance(member, t.Callback):  # each mention of a function has to give one value
            c.equal(sample := c.load(c.temporary("function", member)), sample)
        if [each.lua_type for each in members].count(member.lua_type) > 1:
            member.tag()
    numbers = [each for each in members if each.lua_type == "number" and not each.is_tagged]
    if len(numbers) > 1:
        message = f"{what} cannot mix `{numbers[0]}` and `{numbers[1]}`, which are held alike"
        raise c.refusal(node, message, "use the flag's `.value`, or make it an IntFlag")
    if t.BOOL in members and t.LONG in members:
        raise c.refusal(node, f"{what} cannot mix bools and `Long`s", "convert the bool with `int()`")


def _mixes_bools(type_: t.Type) -> bool:
    kinds = [kind for kind in (each.numeric for each in t.members(type_)) if kind]
    return t.BOOL in kinds and len(kinds) > 1


def _true_as_one(c: Checker, held: t.Type, key: Expr) -> Expr:
    """Among numbers, True and 1 are the same key."""
    if not (_mixes_bools(held) and t.BOOL in t.members(key.type)):
        return key
    key = b.as_type(held, c.temp_if_volatile(key))
    return ir.Choice(held, b.has_lua_type(key, t.BOOL), b.op(t.INT, "tonum", key), key)


def _hashable(c: Checker, cell: Cell, key: Expr) -> Expr:
    """Without the members of a union for which Python raises. It can look a set up among frozensets."""

    def can_be_key(member: t.Type) -> bool:
        if member.kind != "set":
            return behaviour(c, member).is_hashable
        holds_sets = any(each.kind == "set" for each in t.members(c.read(cell)))
        return holds_sets or bool(layouts.special_origins(c, ir.Const(member, None)))

    kept = [*filter(can_be_key, t.members(key.type))]
    return b.as_type(t.one_of(kept), key) if unions.is_mixed(key) and 0 < len(kept) < len(t.members(key.type)) else key


def _refuse_own_hash(c: Checker, type_: t.Type, node: ast.AST | None) -> None:
    """A cart never calls `__hash__`, so Python must be sure to get one answer from it, with no effects."""
    for part in type_.tuple_items or ():
        _refuse_own_hash(c, t.present(part), node)
    for cls in (cls for member in t.members(type_) for cls in hierarchy.possible_classes(c, member)):
        if not cls.is_frozen and hashed_fields.of(cls):
            continue
        if isinstance(method := cls.lookup("__hash__"), Method) and not isinstance(cls.lookup("__eq__"), Method):
            parts = [*ast.walk(method.function.node)]
            called = {ast.unparse(part.func) for part in parts if isinstance(part, ast.Call)}
            read = {part.attr for part in parts if isinstance(part, ast.Attribute)}
            assigns = any(isinstance(getattr(part, "ctx", None), ast.Store) for part in parts)
            if assigns or not called <= {"hash", "id"} or (read and not cls.is_frozen):
                hint = "delete `__hash__`: an object is found by its identity, and a frozen dataclass by its fields"
                raise c.refusal(node, f"the `__hash__` of this `{cls.name}` may change, so it cannot be a key", hint)


def _can_stand_for(sought: t.Type, held: t.Type) -> bool:
    mine, theirs = sought.tuple_items, held.tuple_items
    if mine is not None and theirs is not None:
        return len(mine) == len(theirs) and all(map(_can_stand_for, mine, theirs))
    is_number = sought.numeric and held.numeric and held is not t.BOOL
    is_cut = (held.is_whole or held is t.LONG) and (getattr(sought, "may_be_float", False) or sought is t.LONG)
    is_number = is_number or (sought.is_text and held.is_text)
    return (sought is held and not isinstance(held, t.Callback)) or bool(is_number and not is_cut)


def _unnamed(type_: t.Type) -> t.Type:
    parts = type_.tuple_items
    return type_ if parts is None else t.Tuple(tuple(map(_unnamed, parts)))


def _fields(c: Checker, type_: t.Type) -> tuple[t.Type, ...] | None:
    """The parts of a key that is compared by value; None for one that Lua can compare."""
    return None if _is_bare(c, type_) else behaviour(c, type_).key_types()


def _parts(c: Checker, value: Expr) -> list[Expr]:
    return behaviour(c, value.type).key_parts(value)


def _is_pair(fields: tuple[t.Type, ...] | None) -> bool:
    return fields is not None and len(fields) == 2 and all(each.is_whole for each in fields)


def _is_open(type_: t.Type) -> bool:
    """A tuple of any length, or a frozenset: Python raises on any other set."""
    return (isinstance(type_, t.Series) and type_.kind == "tuple") or type_.kind == "set"


@expression
def pack(c: Checker, cell: Cell, key: Expr) -> Expr:
    type_, key = c.read(cell), _hashable(c, cell, key)
    inner = t.present(type_)
    if key.type is t.NEVER:
        return key
    key = _true_as_one(c, type_, key)
    if _is_bare(c, inner) or key.type is t.NONE:
        return b.boxed(key, t.maybe(inner) if t.may_be_none(key.type) else inner)
    if t.may_be_none(key.type):
        key = c.temp_if_volatile(key)
        return ir.Logic(t.OPAQUE, "and", b.boxed(key), pack(c, cell, b.present(key)))
    return _pack_member(c, inner, key) if isinstance(inner, t.Union) else _pack(c, inner, key)


def _is_bare(c: Checker, type_: t.Type) -> bool:
    return all(hierarchy.is_plain(c, member) for member in t.members(type_))


def _packed_member(c: Checker, union: t.Union) -> tuple[t.Type, bool]:
    """The one member that has to be packed, and whether it can be as a pair with no mistaking it for another."""
    tables = [member for member in union.members if member.lua_type == "table"]
    if len(tables) > 1 or t.BOOL in union.members:
        hint = "tuples can share a dict or set with strings, numbers and enum members; keep the others apart"
        raise Refusal(f"`{union}` cannot be a key", hint)
    has_numbers = "number" in (each.lua_type for each in union.members)
    return tables[0], not (has_numbers or _is_open(tables[0])) and _is_pair(_fields(c, tables[0]))


def _pack_member(c: Checker, union: t.Union, key: Expr) -> Expr:
    member, is_pair = _packed_member(c, union)
    if "table" not in (each.lua_type for each in t.members(key.type)):
        return b.boxed(key)
    if t.is_mixed(key.type):
        key = c.temp_if_volatile(key)
        own = next(each for each in t.members(key.type) if each.lua_type == "table")
        packed = expression(_pack_member)(c, union, b.as_type(own, key))
        return ir.Choice(t.OPAQUE, b.has_lua_type(key, member), packed, key)
    return _pack(c, member, key) if is_pair else b.concatenate([b.string(_MARK), _pack(c, member, key, may_pair=False)])


def _pack(c: Checker, inner: t.Type, key: Expr, may_pair: bool = True) -> Expr:
    if may_pair and not _is_open(inner) and _is_pair(_fields(c, inner)):
        return b.op(t.NUMBER, "pack_pair", *(b.as_type(t.INT, part) for part in _parts(c, key)))
    return c.call_helper("pack_key", {"key": b.as_type(_unnamed(inner), key)}, pack_as_text)


def pack_as_text(c: Checker, key: Expr) -> Expr:
    if key.type.kind == "set":
        return b.op(t.STR, "pack_set", key)
    if not _is_open(key.type):
        return b.concatenate([piece for leaf in _leaves(c, key) for piece in (leaf, b.string(","))])
    packed = c.let("packed", b.string(""))

    def add(item: Expr, position: Expr | None) -> None:
        pieces = [piece for leaf in _leaves(c, item) for piece in (leaf, b.string(","))]
        c.assign(packed, b.concatenate([packed, *pieces]))

    loops.each_item(c, key, add)
    return packed


def _leaves(c: Checker, value: Expr) -> list[Expr]:
    if value.type.is_whole:
        return [b.as_type(t.INT, value)]
    if _is_open(value.type):
        return [b.op(t.INT, "intern", c.call_helper("pack_key", {"key": value}, pack_as_text))]
    if _fields(c, value.type) is None:
        _tell_apart(c, value.type, "the parts of a key")
        return [b.op(t.INT, "intern", b.boxed(expression(_true_as_one)(c, value.type, value)))]
    return [leaf for part in _parts(c, value) for leaf in _leaves(c, part)]


def is_lossy(c: Checker, type_: t.Type) -> bool:
    """Whether `unpack` could give something that the game can tell from the key that it put in."""
    if _mixes_bools(type_):
        return True
    if isinstance(type_, t.Mixed) or (type_.kind == "tuple"):
        return any(is_lossy(c, part) for part in type_.parts)
    if isinstance(type_, t.Container):
        return is_lossy(c, c.read(type_.item)) or layouts.WALKED in type_.item.root.traits
    if not isinstance(type_, t.Object) or (fields := _fields(c, type_)) is None:
        return False
    cls, *others = hierarchy.possible_classes(c, type_)
    c.program.copied_records.add(cls)
    has_more = len({name for each in cls.mro for name in each.own_fields}) > len(fields)
    return bool(others) or has_more or cls.family.shows_identity or any(is_lossy(c, field) for field in fields)


def kept(c: Checker, cell: Cell, key: Expr) -> Expr:
    """The key itself, as the cell holds it."""
    key = _hashable(c, cell, key)
    return ir.Convert(key.type, key, cell, True)


@expression
def unpack(c: Checker, cell: Cell, packed: ir.Load) -> Expr:
    type_ = c.read(cell)
    inner = t.present(type_)
    if _is_bare(c, inner):
        return b.unboxed(ir.Load(type_, packed.binding))
    if isinstance(inner, t.Union):
        member, is_pair = _packed_member(c, inner)
        test = b.has_lua_type(packed, t.INT if is_pair else t.STR)
        start = b.op(t.STR, "substring", packed, b.integer(1), b.integer(len(_MARK)))
        rest = b.op(t.OPAQUE, "substring", packed, b.integer(len(_MARK) + 1))
        test = test if is_pair else b.all_of([test, b.test("eq", start, b.string(_MARK))])
        key = _unpack(c, member, packed if is_pair else rest, is_pair)
        return ir.Choice(type_, test, b.as_type(type_, key), ir.Load(type_, packed.binding))
    key = _unpack(c, inner, packed, not _is_open(inner) and _is_pair(_fields(c, inner)))
    return key if inner is type_ else ir.Logic(type_, "and", packed, key)


def _unpack(c: Checker, inner: t.Type, packed: Expr, is_pair: bool) -> Expr:
    if is_pair:
        return _rebuild(c, inner, iter([b.op(t.INT, "floor", packed), b.op(t.INT, "pair_second", packed)]))
    key = c.call_helper("unpack_key", {"packed": packed}, lambda c, p: _from_text(c, inner, p), inner.fingerprint())
    return b.as_type(inner, key) if inner.kind == "tuple" else key  # the helper may be shared with plain tuples


def _from_text(c: Checker, type_: t.Type, packed: Expr) -> Expr:
    numbers = c.let("numbers", b.op(t.OPAQUE, "numbers_in", packed))
    taken = iter(lambda: b.op(t.INT, "take_first", numbers), None)
    if isinstance(type_, t.Container):
        return b.op(type_, "unpack_set", numbers)
    if not isinstance(type_, t.Series):
        return _rebuild(c, type_, taken)
    result = c.let("items", ir.MakeList(type_, []))
    step = ir.Evaluate(b.op(t.NONE, "append", result, b.boxed(_rebuild(c, type_.item, taken))))
    c.emit(ir.While(b.test("gt", b.op(t.INT, "len", numbers), b.integer(1)), [step]))
    return result


def _rebuild(c: Checker, type_: t.Type, numbers: Iterator[Expr]) -> Expr:
    if type_.is_whole:
        return b.as_type(type_, next(numbers))
    if _is_open(type_):
        packed = b.op(t.OPAQUE, "interned_at", next(numbers))
        return c.call_helper("unpack_key", {"packed": packed}, lambda c, p: _from_text(c, type_, p), repr(type_))
    if (fields := _fields(c, type_)) is None:
        return b.unboxed(b.op(type_, "interned_at", next(numbers)))
    return behaviour(c, type_).from_key_parts([_rebuild(c, field, numbers) for field in fields])
