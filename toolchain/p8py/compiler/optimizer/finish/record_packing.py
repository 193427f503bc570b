"""Record packing: writes an object's constant fields as one string.

    {name="bat",hp=3,flies=true}  ->  unpack_fields"name=bat,hp=3,flies=true"
    {hp=3,speed=2,draw=f}             unpack_fields("hp=3,speed=2",{draw=f})
    Bat=class({hp=3},Enemy)           Bat=class(Enemy,"hp=3")

Precondition: `split` reads each value back exactly (see split_strings.py), but any text will do for `true` in a field
that is only tested. The cart must spell each of these fields as the string does. Each field is unpacked by itself, so
hot code stays as it is.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product, starmap
from typing import NamedTuple, cast

from p8py.compiler.lua.naming import fix_spellings
from p8py.compiler.lua.tree import (
    Call,
    Constant,
    Expr,
    Field,
    Function,
    Intrinsic,
    Local,
    Name,
    String,
    Table,
    Var,
)
from p8py.compiler.lua.walk import copy_expr

from ..analysis.effects import is_walked
from ..analysis.frequencies import Frequencies
from ..analysis.index import Use, args_of
from ..analysis.program import Program
from ..analysis.truth import blind_to_false
from ..analysis.values import is_atom, is_constant
from ..helpers import link_helper
from ..split_strings import BOOL_COST, READ_BOOL, UNPACKING_CYCLES, is_packable, is_packable_with_bools, with_commas

FIELDS_HELPER = "unpack_fields"
_UNPACK = 'for pair in all(split(text)) do rawset(object,unpack(split(pair,"="))) end'
_UNPACK_BOOLS = f'for pair in all(split(text)) do local key,value=unpack(split(pair,"=")) object[key]={READ_BOOL} end'
_BOOL_COST = BOOL_COST + 5
_LONGEST_VALUE = 200  # characters, so that no text can outgrow a string
_MOST_FIELDS = 100
_FIELD_COST = 3  # tokens
_CLASS_COST = 7  # tokens, for the `class` helper to call this one
_MERGED_COST = -6  # if it takes in this one instead


class _Offer(NamedTuple):
    use: Use
    fields: dict[Field, Expr]
    gain: float


class _Plan(NamedTuple):
    gain: float
    with_bools: bool
    records: list[_Offer]
    classes: list[_Offer]  # all of them, if the `class` helper is to take the string itself


def pack_records(program: Program) -> None:
    frequencies = program.analysis(Frequencies)
    uses = [use for unit in program.units for use in program.indexes[unit].tables]
    alike = Counter(_shape(use) for use in uses)
    cool = [use for use in uses if frequencies.affords(use.site, UNPACKING_CYCLES, _FIELD_COST)]
    cool = [use for use in cool if len(_table(use).fields) <= _MOST_FIELDS]
    tests = cache(lambda: blind_to_false(program)[1])

    def tested(reads: list[Use]) -> bool:
        return all(use.node in tests() for use in reads)

    def plan(with_bools: bool, classes: list[Use], with_records: bool) -> _Plan:
        packed = {use: _constants(program, use, with_bools, tested) for use in (cool if with_records else classes)}
        merged = [_Offer(use, fields := packed.pop(use), _class_gain(use, fields)) for use in classes]
        records = [_Offer(use, fields, _gain(use, fields, alike[_shape(use)])) for use, fields in packed.items()]
        records = [offer for offer in records if offer.gain > 0]
        price = _BOOL_COST * with_bools + (0 if not classes else _CLASS_COST if records else _MERGED_COST)
        return _Plan(sum(offer.gain for offer in records + merged) - price, with_bools, records, merged)

    choices = product((False, True), ([], _class_tables(program, cool)), (False, True))
    best = max(starmap(plan, choices), key=lambda each: each.gain)
    if not (offers := best.records + best.classes):
        return
    extends = any(_rest(offer) for offer in offers)
    head = "function(text,object) object=object or {}" if extends else "function(text) local object={}"
    lua = f"{head} {_UNPACK_BOOLS if best.with_bools else _UNPACK} return object end"
    origin = _table(offers[0].use).origin or offers[0].use.site.stmt.origin
    gain = best.gain + _BOOL_COST * best.with_bools
    if not (helper := link_helper(program, FIELDS_HELPER, lua, origin, gain, "reads constant fields from a string")):
        return
    fix_spellings({field: None for offer in offers for field in offer.fields})
    for offer in best.records:
        program.replace(offer.use.node, Call(Name(helper), [_text(offer), *_rest(offer)], "table"), offer.use.site)
    if best.classes:
        _unpack_in_class_helper(program, helper, best)


def _text(offer: _Offer) -> Expr:
    text = ",".join(f"{field.name}={with_commas([value])}" for field, value in offer.fields.items())
    return String(text) if text else Constant(None)


def _rest(offer: _Offer) -> list[Expr]:
    """A table of the fields that are not packed, if there are any."""
    table = _table(offer.use)
    rest = [pair for pair in table.fields if pair[0] not in offer.fields and not is_constant(pair[1], None)]
    return [Table(fields=rest, record=table.record)] if rest else []


def _class_tables(program: Program, tables: list[Use]) -> list[Use]:
    """The members given to each call of the `class` helper, or none unless all are among these tables."""
    helper = program.helper(Intrinsic.CLASS)
    calls = program.plain_calls(program.functions[helper]) if helper else None
    plain = {use.node: use for use in tables if not _table(use).items and not _table(use).pairs}
    found = [plain.get(args_of(call)[0]) if args_of(call) else None for call in calls or ()]
    is_simple = all(is_atom(base) for call in calls or () for base in args_of(call)[1:])
    return [use for use in found if use] if is_simple and all(found) else []


def _class_gain(use: Use, packed: dict[Field, Expr]) -> int:
    has_rest = len(packed) < len(_table(use).fields)
    needs_nil = has_rest and is_constant(cast("Call", use.parent).args[-1], None)
    return 3 * len(packed) - has_rest - needs_nil


def _unpack_in_class_helper(program: Program, unpack: Var, plan: _Plan) -> None:
    """`class(members,base)` becomes `class(text,base,members)`, or has the base first where that leaves out more."""
    unit = program.functions[cast("Var", program.helper(Intrinsic.CLASS))]
    function, unpacking = unit.function, program.functions[unpack].function
    members, *base = function.params
    calls = [cast("Call", offer.use.parent) for offer in plan.classes]
    rows = [[_text(offer), *call.args[1:], *_rest(offer)] for offer, call in zip(plan.classes, calls)]
    if plan.records:
        text, given = Var("text"), [Var("members")] if any(map(_rest, plan.classes)) else []
        function.body.insert(0, Local([members], [Call(Name(unpack), [Name(text), *map(Name, given)])], unit.origin))
    else:  # nothing else unpacks fields, so the two helpers become one
        (text, *given), (*steps, last) = unpacking.params, unpacking.body
        rest = cast("Function", copy_expr(Function([], function.body), {members: last.expressions[0]}))
        function.body = steps + rest.body
        program.remove_function(unpack)
    function.params = [text, *base, *given]
    if base and sum(_price([row[1], row[0], *row[2:]]) - _price(row) for row in rows) < 0:
        function.params = [*base, text, *given]
        rows = [[row[1], row[0], *row[2:]] for row in rows]
    program.changed(unit)
    for offer, call, row in zip(plan.classes, calls, rows):
        call.args = row + [Constant(None) for _ in function.params[len(row) :]]
        program.edited(offer.use.site)


def _price(args: list[Expr]) -> int:
    """Of a call's arguments and brackets, once the nils at the end are left out."""
    count = max((at for at, arg in enumerate(args, 1) if not is_constant(arg, None)), default=0)
    return count + (count != 1 or type(args[0]) is not String)


def _table(use: Use) -> Table:
    return cast("Table", use.node)


def _shape(use: Use) -> frozenset[Field]:
    return frozenset(field for field, _ in _table(use).fields)


def _constants(program: Program, use: Use, with_bools: bool, tested: Callable[[list[Use]], bool]) -> dict[Field, Expr]:
    table, fits = _table(use), is_packable_with_bools if with_bools else is_packable
    return {
        field: value
        for field, value in ([] if table.items or table.pairs else table.fields)
        if field.record and (reads := program.reads.get(field))
        if fits(value) or (is_constant(value, True) and not is_walked(field) and tested(reads))
        if type(value) is not String or ("=" not in value.text and len(value.text) <= _LONGEST_VALUE)
    }


def _gain(use: Use, packed: dict[Field, Expr], alike: int) -> float:
    """Over the constructor as it is, or over a function that so many `alike` could share."""
    values = [value for _, value in _table(use).fields]
    given = sum(not is_constant(value, None) for value in values)
    price = 2 if len(packed) == given else 4 + 3 * (given - len(packed))
    if len(packed) < 2:
        return 0
    is_row = all(map(is_packable, values))  # whose arguments could be packed, and its whole list too
    call = (1 if alike > 4 * len(values) else 4) if is_row else 2 + len(values)
    return min(1 + 3 * given, call + (4 * len(values) + 5) / alike) - price
