"""Making, growing and slicing lists, and a deque's `maxlen`."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker, expression
from ..references import LoopRequirements, Range, Spread, Value
from . import hierarchy, operands, records, sequences

LONGEST_WRITTEN_OUT = 64  # constants, which the optimiser packs into one string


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
    source = hierarchy.unwrapped(c, source) if isinstance(source, Expr) else source
    if is_limited(c, target):
        target = c.temp(target, "items")
        copied = list_of(c, source, "added") if isinstance(source, Expr) else source  # it may be the target
        return c.iterate(copied).each(lambda item, _: c.evaluate(append(c, target, item)), LoopRequirements())
    if isinstance(source, ir.MakeList) and len(source.items) == 1 and isinstance(source.items[0], ir.Convert):
        return c.evaluate(append(c, target, source.items[0].value, is_fresh))
    if isinstance(source, Expr) and t.present(source.type).is_sequence:
        source = sequences.as_sequence(b.present(source))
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
    source = sequences.as_sequence(source)
    type_ = copy_type(c, source, as_list)
    if not start and not stop and ir.whole_constant(step) == -1:
        return b.op(type_, "backwards", source)
    if step or not (sequences.is_plain_bound(start) and sequences.is_plain_bound(stop)):
        return b.op(type_, "slice", source, *sequences.optional(start, stop, step or b.integer(1)))
    if not start and not stop:
        return b.op(type_, "copy", source)
    if not stop and b.is_natural(start or b.integer(0)):
        return b.op(type_, "items_from", source, sequences.position_after(start or b.integer(0)))
    if not start and stop and 0 < (ir.whole_constant(stop) or 0) <= LONGEST_WRITTEN_OUT:
        return b.op(type_, "items_between", source, b.integer(1), stop)  # nils past the end add nothing
    source = c.temp_if_volatile(source)
    start, stop = (bound and c.temp_if_volatile(bound) for bound in (start, stop))
    size = b.op(t.INT, "len", source)
    first: Expr = b.integer(1)
    if start:
        first = sequences.position_after(start) if b.is_natural(start) else b.plus(sequences.clamp(start, size), 1)
    if not stop:
        return b.op(type_, "items_from", source, first)
    number = ir.whole_constant(stop) or 0
    if number < 0:
        last = b.plus(size, number)
    else:
        last = b.op(t.INT, "min", stop, size) if b.is_natural(stop) else sequences.clamp(stop, size)
    return b.op(type_, "items_between", source, first, last)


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
                unpacked = b.op(t.OPAQUE, "unpack", *rest.args)
                result = c.temp(ir.MakeList(made.type, [*result.items, unpacked], cell), "items")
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
    source = sequences.as_sequence(source)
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
