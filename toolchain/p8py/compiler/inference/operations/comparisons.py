"""Equality, ordering, identity and membership."""

from __future__ import annotations

import ast
import operator
from contextlib import suppress

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable
from ...types import model as t
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..proofs import interned_records, purity
from ..references import Range, Value
from . import hierarchy, iterables, methods, operands, records, sequences, unions

_ORDERINGS: dict[type[ast.cmpop], str] = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}
MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_LONGEST_CHAIN = 2  # beyond this, searching a packed list is fewer tokens than `x==a or x==b or ...`


def compare(c: Checker, op: ast.cmpop, left: Expr, other: Value) -> Expr:
    if isinstance(op, (ast.In, ast.NotIn)):
        found = contains(c, left, other)
        return found if isinstance(op, ast.In) else b.negation(found)
    right = c.materialise(other)
    if type(op) in _ORDERINGS:
        return order(c, _ORDERINGS[type(op)], left, right)
    if isinstance(op, ast.NotEq):
        return _unequal(c, left, right)
    same = equal(c, left, right) if isinstance(op, ast.Eq) else identical(c, left, right)
    return b.negation(same) if isinstance(op, ast.IsNot) else same


@expression
def _unequal(c: Checker, left: Expr, right: Expr, may_reflect: bool = True) -> Expr:
    def by_equality(c: Checker, own: Expr, other: Expr) -> Expr:
        return b.negation(equal(c, own, other))

    def asked(own: Expr) -> Expr:
        if hierarchy.defines(c, own.type, "__ne__"):
            return methods.comparison(c, own, "__ne__", right, by_equality)
        if may_reflect and not hierarchy.defines(c, own.type, "__eq__"):
            return _unequal(c, right, c.temp_if_volatile(own), may_reflect=False)
        return by_equality(c, own, right)

    is_defined = any(hierarchy.defines(c, each, "__ne__") for each in t.members(left.type) + t.members(right.type))
    return unions.each_member(c, left, asked) if is_defined else by_equality(c, left, right)


@expression
def equal(c: Checker, left: Expr, right: Expr) -> Expr:
    if b.any_never(left, right):
        return b.never(left, right)
    if unions.is_mixed(left, right):
        return _mixed_equal(c, left, right)
    if any(t.may_be_none(x.type) and hierarchy.has_own_equality(c, y.type) for x, y in [(left, right), (right, left)]):
        return _equal_or_none(c, c.temp_if_volatile(left), c.temp_if_volatile(right))
    if t.NONE in (left.type, right.type):
        return _against_none(c, left, right)
    if hierarchy.is_plain(c, left.type) and hierarchy.is_plain(c, right.type):
        return _plainly_equal(c, left, right)
    if t.may_be_none(left.type) or t.may_be_none(right.type):
        if purity.is_inert([left, right]) and not any(isinstance(side, ir.MakeTuple) for side in (left, right)):
            left, right = c.temp_if_complex(left), c.temp_if_complex(right)
        else:
            left, right = sequences.held(c, left), sequences.held(c, right)
        both = [b.negation(b.is_none(left)), b.negation(b.is_none(right)), equal(c, b.present(left), b.present(right))]
        if t.may_be_none(left.type) and t.may_be_none(right.type):
            return b.any_of([b.all_of([b.is_none(left), b.is_none(right)]), b.all_of(both)])
        return b.all_of([test for test in both if not ir.known(test) or test is both[-1]])
    if left.type is right.type and interned_records.is_interned(c, left.type):
        return b.test("eq", left, right)
    if hierarchy.defines(c, left.type, "__eq__"):
        return methods.equal(c, left, right)
    if hierarchy.defines(c, right.type, "__eq__"):
        left = c.temp_if_volatile(left)
        return methods.equal(c, right, left)
    if "wrapper" in (left.type.kind, right.type.kind):
        return equal(c, hierarchy.unwrapped(c, left), hierarchy.unwrapped(c, right))
    return behaviour(c, left.type).equal(left, right)


def _mixed_equal(c: Checker, left: Expr, right: Expr) -> Expr:
    if hierarchy.compare_plainly(c, left.type, right.type):
        if t.NONE in (left.type, right.type):
            return _against_none(c, left, right)
        may_be_false = [t.may_be_none(side.type) and not t.is_tristate(side.type) for side in (left, right)]
        if not (any(may_be_false) and t.BOOL in t.members(left.type) + t.members(right.type)):
            return b.test("eq", *map(b.boxed, (left, right)) if all(may_be_false) else (left, right))
    return c.call_helper("equal", {"a": left, "b": right}, lambda c, *sides: unions.split_value(c, sides, c.equal))


def _equal_or_none(c: Checker, left: Expr, right: Expr) -> Expr:
    """A class's own `__eq__` is asked about None too."""
    if not hierarchy.has_own_equality(c, left.type):
        left, right = right, left
    return unions.each_member(
        c, left, lambda own: equal(c, own, right) if own.type is t.NONE else methods.equal(c, own, right)
    )


def _against_none(c: Checker, left: Expr, right: Expr) -> Expr:
    if left.type is t.NONE:
        return b.after([left], b.is_none(right))
    if not isinstance(right, (ir.Const, ir.Load)):
        left = c.temp_if_volatile(left)
        c.evaluate(right)
    return b.is_none(left)


def _plainly_equal(c: Checker, left: Expr, right: Expr) -> Expr:
    mine, theirs = t.present(left.type), t.present(right.type)
    if isinstance(left, ir.Const) and isinstance(right, ir.Const) and mine is theirs and not left.spelled:
        return b.boolean(left.value == right.value)
    if not (sides := behaviour(c, mine).comparable(left, right)):
        return _both_none(c, left, right)
    return b.test("eq", *map(b.boxed, sides) if t.may_be_none(left.type) and t.may_be_none(right.type) else sides)


def _both_none(c: Checker, left: Expr, right: Expr) -> Expr:
    if not (t.may_be_none(left.type) and t.may_be_none(right.type)):
        return b.after([left, right], b.boolean(False))
    return b.all_of([b.is_none(side) for side in (c.temp_if_volatile(left), c.temp_if_volatile(right))])


def same_item(c: Checker, left: Expr, right: Expr) -> Expr:
    """Containers try identity before calling __eq__, which shows if that method is the user's or would never end."""
    is_endless = any(records.holds_itself(c, member) for member in t.members(left.type))
    if not (is_endless or hierarchy.has_own_equality(c, t.present(left.type))):
        return equal(c, left, right)

    def build(c: Checker, left: Expr, right: Expr) -> Expr:
        if unions.is_mixed(left, right):
            return unions.split_value(c, [left, right], c.same_item)
        if left.type.tuple_items is not None:  # its items are tried in their turn
            return equal(c, left, right)
        return b.any_of([identical(c, left, right), equal(c, left, right)])

    return c.call_helper("same", {"a": left, "b": right}, build)


@expression
def identical(c: Checker, left: Expr, right: Expr) -> Expr:
    types = t.present(left.type), t.present(right.type)
    if t.NEVER in types:
        return b.never(left, right) if b.any_never(left, right) else _against_none(c, left, right)
    if unions.is_mixed(left, right):
        if t.BOOL in (left.type, right.type) and all(t.BOOL in t.members(type_) for type_ in types):
            return b.test("eq", left, right)
        return unions.split_value(c, [left, right], lambda x, y: identical(c, x, y))
    are_apart = not (t.counterpart(*types) or t.counterpart(*types[::-1]))
    are_apart |= types[0] is not types[1] and all(isinstance(each, t.Object) and each.is_text for each in types)
    for type_ in () if are_apart else types:
        behaviour(c, type_).note_identity_test()
    if are_apart or (types[0] is not types[1] and all(each.numeric for each in types)):
        return _both_none(c, left, right)
    return _plainly_equal(c, left, right)


@expression
def order(c: Checker, name: str, left: Expr, right: Expr) -> Expr:
    left, right = operands.as_str(b.present(left)), operands.as_str(b.present(right))
    if b.any_never(left, right):
        return b.never(left, right)
    left, right = operands.unmixed(left, right)
    if unions.is_mixed(left, right):
        return unions.split_value(c, [left, right], lambda *sides: order(c, name, *sides))
    if found := behaviour(c, left.type).order(name, left, right):
        return found
    if hierarchy.defines(c, right.type, f"__{MIRRORED[name]}__"):
        left = c.temp_if_volatile(left)
        return methods.comparison(c, right, f"__{MIRRORED[name]}__", left)
    if "wrapper" in (left.type.kind, right.type.kind):
        return order(c, name, hierarchy.unwrapped(c, left), hierarchy.unwrapped(c, right))
    hint = ""
    if isinstance(left.type, t.Object):
        hint = "make it an IntEnum" if left.type.cls.is_enum else f"define `__{name}__`, or compare an attribute"
    raise b.inapplicable("order", left, right, hint=hint)


def order_fields(c: Checker, name: str, left: list[Expr], right: list[Expr]) -> Expr:
    """The body of a helper: the first pair that differs decides."""
    if len(left) == len(right) == 2 and all(part.type is t.INT for part in left + right):
        ranks = [b.op(t.NUMBER, "pair_rank", b.op(t.NUMBER, "pack_pair", *side)) for side in (left, right)]
        return b.test(name, *ranks)
    pairs = list(zip(left, right))
    is_simple = pairs and len(left) == len(right) and all(isinstance(v.type, (t.Numeric, t.Simple)) for v in pairs[-1])
    is_simple = is_simple and t.NONE not in (left[-1].type, right[-1].type)  # two Nones tie, and are never ordered
    for mine, theirs in pairs[:-1] if is_simple else pairs:
        decide(c, name, mine, theirs)
    return order(c, name, *pairs[-1]) if is_simple else b.boolean(getattr(operator, name)(len(left), len(right)))


def decide(c: Checker, name: str, mine: Expr, theirs: Expr) -> None:
    # Python raises only if it gets as far as a pair with no order, as in the tie-breaker of (cost, node).
    with c.when(b.negation(same_item(c, mine, theirs))), suppress(Inapplicable):
        c.emit(ir.Return(order(c, name, mine, theirs)))


@expression
def contains(c: Checker, item: Expr, source: Value) -> Expr:
    is_whole = item.type.is_whole and item.type.numeric
    if is_whole and isinstance(source, Range) and ir.whole_constant(source.step) == 1:
        item, start, stop = c.temp_if_volatile(item), c.temp_if_volatile(source.start), c.temp_if_volatile(source.stop)
        return b.all_of([b.test("ge", item, start), b.test("lt", item, stop)])
    container = b.present(c.materialise(source))
    if b.any_never(item, container):
        return b.never(item, container)
    options = container.items if isinstance(container, ir.MakeTuple) else None
    if options is not None and (len(options) <= _LONGEST_CHAIN or len({option.type for option in options}) > 1):
        if hierarchy.is_plain(c, item.type) and all(isinstance(option, ir.Const) for option in options):
            item = c.temp_if_complex(item)
        else:
            item, options = sequences.held(c, item), [sequences.held(c, option) for option in options]
        return b.any_of([same_item(c, option, item) for option in options])
    found = behaviour(c, container.type).contains(item, container)
    return found or search(c, container, c.temp_if_volatile(item))


def search(c: Checker, container: Expr, item: Expr) -> Expr:
    return iterables.search(c, container, lambda each: same_item(c, each, item), True)
