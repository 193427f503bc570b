"""Operators, slices and searches on lists and tuples."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, Generated
from ..checker import Checker, expression
from ..proofs import interned_records, purity
from ..references import LoopRequirements, Range, Spread, Value
from . import hierarchy, loops, operands, records, sequences, tables

_LONGEST_WRITTEN_OUT = 64  # constants, which the optimiser packs into one string


@dataclass(frozen=True)
class Longest:
    """A trait of a deque's items: the `maxlen` that it was made with. Unless all agree, each is kept at run time."""

    length: int | None
    is_computed: bool = False


def _limits(c: Checker, value: Expr) -> list[Longest]:
    if value.type.kind != "deque":
        return []
    c.read(cell := sequences.cell_of(value))
    return [trait for trait in cell.root.traits if isinstance(trait, Longest)]


def is_limited(c: Checker, value: Expr) -> bool:
    return any(limit != Longest(None) for limit in _limits(c, value))


def _keeps_limit(c: Checker, value: Expr) -> bool:
    limits = _limits(c, value)
    return len(limits) > 1 or any(limit.is_computed for limit in limits)


def maxlen(c: Checker, value: Expr) -> Expr:
    if _keeps_limit(c, value):
        return b.op(t.maybe(t.INT), "attached", value)
    length = next((limit.length for limit in _limits(c, value)), None)
    return b.after([value], b.none() if length is None else b.integer(length))


def longest(c: Checker, value: Expr) -> Expr:
    limit = maxlen(c, value)
    return ir.Logic(t.INT, "or", limit, b.integer(32767)) if t.may_be_none(limit.type) else limit


def limited(c: Checker, made: Expr, limit: Expr, is_empty: bool) -> Expr:
    """Gives a new deque its `maxlen`."""
    number = operands.whole(b.as_type(t.present(limit.type), limit), "`maxlen`")
    limit = limit if t.may_be_none(limit.type) else number
    sequences.cell_of(made).add_trait(Longest(ir.whole_constant(limit), not isinstance(limit, ir.Const)))
    limit = c.temp_if_volatile(limit)
    if not is_empty and limit.type is not t.NONE:
        length = ir.Logic(t.INT, "or", limit, b.integer(32767)) if t.may_be_none(limit.type) else limit
        made = b.op(made.type, "keep_last", made, length)
    return b.op(made.type, "attach", made, limit) if _keeps_limit(c, made) else made


def with_limit_of(c: Checker, copied: Expr, original: Expr) -> Expr:
    return b.op(copied.type, "attach", copied, maxlen(c, original)) if _keeps_limit(c, original) else copied


def _any_item(c: Checker, sequence: Expr) -> Expr:
    """Tells range analysis where copied items come from."""
    return b.op(sequences.item_type(c, sequence.type), "take_last", sequence)


def copy_type(c: Checker, sequence: Expr, as_list: bool = False) -> t.Type:
    """The type of a new sequence that starts with the items of this one, laid out as they are there."""
    source = sequence.type
    if isinstance(source, t.Series) and not as_list:
        return source
    cell, item = c.site("copy"), sequences.item_type(c, source)
    c.put(cell, item, source=_any_item(c, sequence))
    if not t.same_layout(item, c.read(cell)):
        if not isinstance(source, t.Container):
            raise Refusal(f"cannot copy `{item}` items into this list", "use a list comprehension")
        source.item.unify(cell)
    return (type(source) if isinstance(source, t.Container) and not as_list else t.List)(cell)


def operate(c: Checker, name: str, left: Expr, right: Expr) -> Expr | None:
    if not left.type.is_sequence:
        return None
    if left.type.kind == "deque":
        raise Refusal("a deque has no operators but `+=` here", "turn it into a list first")
    if name == "mul" and right.type.numeric:
        count = operands.whole(right, "a count")
        if isinstance(left, ir.MakeList) and len(left.items) == 1:
            times = ir.whole_constant(count) or 0
            item = left.items[0].value if isinstance(left.items[0], ir.Convert) else left.items[0]
            if isinstance(item, ir.Const) and 0 < times <= _LONGEST_WRITTEN_OUT:
                return ir.MakeList(left.type, left.items * times, left.cell)
            return b.op(left.type, "filled", left.items[0], count)
        left = sequences.as_sequence(c, left)
        return b.op(copy_type(c, left), "repeated", left, count)
    if name != "add" or not right.type.is_sequence or isinstance(left.type, t.List) != isinstance(right.type, t.List):
        return None
    if left.type.tuple_items is not None and right.type.tuple_items is not None:
        return sequences.make_tuple([*sequences.of_tuple(c, left), *sequences.of_tuple(c, right)])
    if isinstance(right, ir.Op) and right.name == "filled":
        left = c.temp_if_volatile(left)
        right.args = [c.temp(arg, "times") for arg in right.args]  # before the copy, which may then not be needed
    elif not purity.is_inert([right]):
        left, right = c.temp_if_volatile(left), c.temp_if_volatile(right)  # the right side may change the left list
    joined = make_list(c, [Spread(left), Spread(right)], purpose="sum")
    return joined if isinstance(left.type, t.List) else sequences.tuple_of(c, joined)


def operate_in_place(c: Checker, name: str, old: Expr, operand: Expr) -> Expr | None:
    if not isinstance(old.type, t.List) or name not in ("add", "mul") or (name == "mul" and is_limited(c, old)):
        return None
    old = c.temp_if_volatile(old)
    if name == "add":
        extend(c, old, operand)
    else:
        repeated = b.op(old.type, "repeated", old, operands.whole(operand, "a count"))
        c.evaluate(b.effect(t.NONE, "splice", repeated, old))
    return old


def append(c: Checker, target: Expr, item: Expr, is_fresh: bool = False) -> Expr:
    stored = c.store(sequences.cell_of(target), item, boxed=True)
    if is_limited(c, target):
        target = c.temp_if_volatile(target)
        return b.effect(t.NONE, "append_within", target, stored, longest(c, target))
    return ir.Op(t.NONE, "append", [target, stored], not is_fresh)


def extend(
    c: Checker, target: Expr, source: Value, is_fresh: bool = False, needs: LoopRequirements | None = None
) -> None:
    cell = sequences.cell_of(target)
    if is_limited(c, target):
        target = c.temp(target, "items")
        copied = list_of(c, source, "added") if isinstance(source, Expr) else source  # it may be the target
        return c.iterate(copied).each(lambda item, _: c.evaluate(append(c, target, item)), LoopRequirements())
    if isinstance(source, ir.MakeList) and len(source.items) == 1 and isinstance(source.items[0], ir.Convert):
        return c.evaluate(append(c, target, source.items[0].value, is_fresh))
    if isinstance(source, ir.Op) and source.name == "filled" and isinstance(source.args[0], ir.Convert):
        target, repeated = c.temp(target, "items"), c.temp(source.args[0].value, "item")
        times = Range(b.integer(0), source.args[1], b.integer(1))
        return c.iterate(times).each(lambda *_: c.evaluate(append(c, target, repeated, is_fresh)), LoopRequirements())
    if isinstance(source, Expr) and t.present(source.type).is_sequence:
        source = sequences.as_sequence(c, b.present(source))
        item = sequences.item_type(c, source.type)
        c.put(cell, item, source=_any_item(c, source))
        if t.same_layout(item, c.read(cell)):
            if isinstance(source, ir.Op) and source.name == "filled":
                return c.evaluate(ir.Op(t.NONE, "append_times", [target, *source.args], not is_fresh))
            return c.evaluate(ir.Op(t.NONE, "append_all" if is_fresh else "extend", [target, source], not is_fresh))
    target = c.temp(target, "items")
    c.iterate(source).each(lambda item, _: c.evaluate(append(c, target, item, is_fresh)), needs or LoopRequirements())


@expression
def slice_of(
    c: Checker, source: Expr, start: Expr | None, stop: Expr | None, step: Expr | None, as_list: bool = False
) -> Expr:
    bounds = start, stop, step
    is_certain = all(not x or ir.whole_constant(x) is not None for x in bounds) and ir.whole_constant(step) != 0
    if is_certain and source.type.tuple_items is not None:
        return sequences.make_tuple(sequences.of_tuple(c, source)[slice(*map(ir.whole_constant, bounds))])
    source = sequences.as_sequence(c, source)
    type_ = copy_type(c, source, as_list)
    if not start and not stop and ir.whole_constant(step) == -1:
        return b.op(type_, "backwards", source)
    if step or not (sequences.is_plain_bound(start) and sequences.is_plain_bound(stop)):
        return b.op(type_, "slice", source, *sequences.optional(start, stop, step or b.integer(1)))
    if not start and not stop:
        return b.op(type_, "copy", source)
    if not stop and b.is_natural(start or b.integer(0)):
        return b.op(type_, "items_from", source, sequences.position_after(start or b.integer(0)))
    if not start and stop and 0 < (ir.whole_constant(stop) or 0) <= _LONGEST_WRITTEN_OUT:
        return b.op(type_, "items_between", source, b.integer(1), stop)  # nils past the end add nothing
    source, start, stop = (
        c.temp_if_volatile(source),
        start and c.temp_if_volatile(start),
        stop and c.temp_if_volatile(stop),
    )
    size = b.op(t.INT, "len", source)
    first: Expr = b.integer(1)
    if start:
        first = sequences.position_after(start) if b.is_natural(start) else b.plus(sequences.clamp(start, size), 1)
    if not stop:
        return b.op(type_, "items_from", source, first)
    number = ir.whole_constant(stop) or 0
    last = (
        b.plus(size, number)
        if number < 0
        else b.op(t.INT, "min", stop, size)
        if b.is_natural(stop)
        else sequences.clamp(stop, size)
    )
    return b.op(type_, "items_between", source, first, last)


def store_slice(c: Checker, target: Expr, bounds: list[Expr | None], value: Expr) -> None:
    source = c.temp(value) if not isinstance(target, ir.Load) or any(bounds) else value
    if not purity.is_inert([target, *filter(None, bounds)]):  # they may change the source before it is copied
        target, bounds = c.temp_if_volatile(target), [bound and c.temp_if_volatile(bound) for bound in bounds]
    if (
        isinstance(source.type, t.List)
        and c.read(sequences.cell_of(source)) is c.read(sequences.cell_of(target)) is not t.NEVER
    ):
        c.put(sequences.cell_of(target), sequences.cell_of(source).type)
        replacement = c.let("items", b.op(target.type, "copy", source))
    else:
        replacement = c.let("items", ir.MakeList(target.type, [], sequences.cell_of(target)))
        extend(c, replacement, source, is_fresh=True)
    if not any(bounds):
        target = c.temp_if_volatile(target)
        return c.evaluate(b.effect(t.NONE, "clear", target), b.effect(t.NONE, "append_all", target, replacement))
    name = "splice" if bounds[2] is None or ir.whole_constant(bounds[2]) == 1 else "store_slice"
    c.evaluate(
        b.effect(t.NONE, name, replacement, target, *sequences.optional(*bounds[: 2 if name == "splice" else 3]))
    )


def delete_slice(target: Expr, bounds: list[Expr | None]) -> Expr:
    if bounds[0] and bounds[0].type is t.INT and b.is_natural(bounds[0]) and not any(bounds[1:]):
        return b.effect(t.NONE, "shorten", target, bounds[0])
    if bounds[1] and bounds[1].type is t.INT and not (bounds[0] or bounds[2]):
        return b.effect(t.NONE, "delete_head", target, bounds[1])
    if bounds[2] is None:
        return b.effect(t.NONE, "splice", ir.MakeList(t.OPAQUE, []), target, *sequences.optional(*bounds))
    return b.effect(t.NONE, "delete_slice", target, *sequences.optional(*bounds))


def as_probe(c: Checker, sequence: Expr, value: Expr) -> Expr | None:
    """The value as the list would hold it, if Lua's own == can find it there."""
    item = sequences.item_type(c, sequence.type)
    held, sought = t.present(item), t.present(value.type)
    if t.may_be_none(value.type) > t.may_be_none(item) or isinstance(held, t.Callback):
        return None
    if t.is_mixed(held) or t.is_mixed(sought):
        is_clear = t.BOOL not in t.members(sought) or t.BOOL in t.members(held)  # or False might be taken for None
        return b.boxed(value, item) if is_clear and hierarchy.compare_plainly(c, held, sought) else None
    if t.LONG in (held, sought) and sought not in (held, t.INT):
        return None
    if isinstance(held, t.Object) and isinstance(sought, t.Object):
        is_alike = held.cls.family is sought.cls.family
    else:
        is_alike = held is sought or sought is t.NEVER or bool(held.numeric and sought.numeric and held is not t.BOOL)
    is_plain = hierarchy.is_plain(c, held) and hierarchy.is_plain(c, sought)
    is_plain = is_plain or (held is sought and interned_records.is_interned(c, held))
    return b.boxed(value, item) if is_alike and is_plain else None


def find(c: Checker, sequence: Expr, value: Expr) -> Expr:
    """The position from 1 of the first equal item, or None."""

    def search(c: Checker, sequence: Expr, value: Expr) -> Expr:
        def look(item: Expr, position: Expr | None) -> None:
            with c.when(c.same_item(item, value)):
                c.emit(ir.Return(position))

        c.put(c.instance.result, t.INT)
        loops.each_item(c, sequence, look)
        return b.none()

    return c.call_helper("find", {"items": sequence, "wanted": value}, search)


def remove_equal(c: Checker, sequence: Expr, value: Expr) -> Expr:
    """Takes out the first equal item. Python raises if there is none."""
    held, sought = sequences.item_type(c, sequence.type), value.type
    if isinstance(held, t.Object) and isinstance(sought, t.Object) and _compare_by_walking(c, held.cls, sought.cls):
        held.cls.family.is_walked = True
        return b.effect(t.NONE, "remove_equal", sequence, value)
    if held.kind == sought.kind in ("dict", "namespace"):
        t.join(held, sought)
        if tables.is_flat_record(c, value):
            return b.effect(t.NONE, "remove_equal", sequence, b.entries_of(value) or value)
    return _search_and_remove(c, "remove", sequence, value, b.none(), b.none())


def _search_and_remove(c: Checker, name: str, sequence: Expr, value: Expr, if_found: Expr, otherwise: Expr) -> Expr:
    def search(c: Checker, sequence: Expr, value: Expr) -> Expr:
        def look(item: Expr, position: Expr | None) -> None:
            assert position is not None
            with c.when(c.same_item(item, value)):
                c.evaluate(b.effect(t.NONE, "take_at", sequence, position))
                c.emit(ir.Return(if_found))

        loops.each_item(c, sequence, look)
        return otherwise

    return c.call_helper(name, {"items": sequence, "wanted": value}, search)


def remove_if_there(c: Checker, sequence: Expr, value: Expr) -> Expr | None:
    """Takes out the first equal item, and tells whether there was one. None if two searches could be told from one."""
    held = sequences.item_type(c, sequence.type)
    if not isinstance(sequence.type, t.List) or t.may_be_false(held) or t.NEVER in (held, value.type):
        return None
    if probe := as_probe(c, sequence, value):
        return ir.Truthy(t.BOOL, b.effect(t.OPAQUE, "remove", sequence, probe))
    parts = held.tuple_items
    if parts is None or not all(hierarchy.is_plain(c, part) for part in parts):
        return None
    return _search_and_remove(c, "discard", sequence, value, b.boolean(True), b.boolean(False))


def _compare_by_walking(c: Checker, held: Class, sought: Class) -> bool:
    """Whether two objects are equal exactly when their tables are, and one helper for all such classes is shorter."""
    family = held.family
    c.watch(family)
    c.watch(family.askers[None])
    if (
        sought.family is not family
        or family.virtual_attributes
        or (len(family.classes) == 1 and len(held.record_fields) < 3)
    ):
        return False
    for cls in family.classes:
        written = [cls.members.get(name) for name in ("__init__", "__eq__")]
        if cls.kind != "class" or not all(isinstance(method, Generated) for method in written):
            return False
        if not all(field.is_compared for field in cls.record_fields.values()):
            return False
    for (owner, name), cell in list(family.cells.items()):
        type_, cls = c.read(cell), owner if isinstance(owner, Class) else owner.cls
        if name not in cls.record_fields or t.may_be_none(type_) or isinstance(type_, t.Callback):
            return False
        if type_ is not t.NEVER and not (hierarchy.is_plain(c, type_) or interned_records.is_interned(c, type_)):
            return False
    return True


def contains(c: Checker, sequence: Expr, value: Expr) -> Expr:
    if probe := as_probe(c, sequence, value):
        return b.test("gt", b.op(t.INT, "count", sequence, probe), b.integer(0))
    return ir.Truthy(t.BOOL, find(c, sequence, value))


@expression
def make_list(
    c: Checker, entries: Sequence[Value], purpose: Hashable = None, needs: LoopRequirements | None = None
) -> Expr:
    cell = c.site(purpose)
    made = ir.MakeList(t.List(cell), [], cell)
    result: Expr = made
    is_record = records.is_record(entries)
    for index, entry in enumerate(entries):
        if isinstance(entry, Expr) and result is made:
            home = records.cell_for(cell, index if is_record else None)
            made.items.append(c.store(home, entry, boxed=True))
            continue
        if not index and isinstance(entry, Spread) and (copied := _copy(c, entry.value, made)):
            result = copied
            continue
        if isinstance(result, ir.MakeList) and isinstance(entry, Spread):
            rest = _copy(c, entry.value, made)
            if isinstance(rest, ir.Op):  # `unpack` can end a table's list of items
                result = c.temp(
                    ir.MakeList(made.type, [*result.items, b.op(t.OPAQUE, "unpack", *rest.args)], cell), "items"
                )
                continue
        result = c.temp(result, "items")
        if isinstance(entry, Spread):
            extend(c, result, entry.value, is_fresh=True, needs=needs)
        else:
            c.evaluate(append(c, result, c.materialise(entry), is_fresh=True))
    return result


def _copy(c: Checker, source: Value, blank: ir.MakeList) -> Expr | None:
    if not (isinstance(source, Expr) and source.type.is_sequence):
        return None
    source = sequences.as_sequence(c, source)
    item, cell = sequences.item_type(c, source.type), sequences.cell_of(blank)
    c.put(cell, item, source=_any_item(c, source))
    if not t.same_layout(item, c.read(cell)):
        return None
    if isinstance(source, ir.MakeList):
        return ir.MakeList(blank.type, source.items, cell)
    return b.op(blank.type, "copy", source)


def list_of(c: Checker, source: Value, purpose: Hashable = None, needs: LoopRequirements | None = None) -> Expr:
    if isinstance(source, Expr) and t.present(source.type) is t.STR:
        cell = c.site(purpose)
        c.put(cell, t.STR)
        if t.present(c.read(cell)) is t.STR:
            return b.op(t.List(cell), "characters", source)
    if constants := constants_in(c, source):
        return make_list(c, constants, purpose)
    return make_list(c, [Spread(source)], purpose, needs=needs)


def constants_in(c: Checker, source: Value) -> Sequence[Expr]:
    """The items of an enum or of a short range, which the optimiser packs into one string."""
    if isinstance(source, ir.ClassValue) and source.cls.is_enum:
        return [*hierarchy.canonical(c, source.cls).values()]
    if isinstance(source, Range) and c.program.request.optimize:
        start, stop, step = map(ir.whole_constant, (source.start, source.stop, source.step))
        if start is not None and stop is not None and step and len(numbers := range(start, stop, step)) <= 64:
            return [b.integer(number) for number in numbers]
    return []
