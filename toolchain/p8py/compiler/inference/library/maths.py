"""Builtins on numbers, and the few parts of `math` and `random` that `p8py.stdlib` cannot say."""

from __future__ import annotations

from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import arithmetic, failures, hierarchy, items, lists, methods, operands, sequences, wide
from ..references import Range, Value
from .table import rule


@rule("abs")
def abs_(c: Checker, value: Expr, /) -> Expr:
    if hierarchy.defines(c, t.present(value.type), "__abs__"):
        return methods.special(c, b.present(value), "__abs__")
    value = wide.number(value, "the argument of `abs`")
    wide.note_result(wide.site(c, c.node), result := b.op(value.type, "abs", value))
    return result


@rule("pow")
def pow_(c: Checker, base: Expr, exponent: Expr, /) -> Expr:
    return arithmetic.binary(c, "pow", base, exponent, c.node)


@rule("round")
def round_(c: Checker, number: Expr, ndigits: Expr | None = None) -> Expr:
    if hierarchy.defines(c, t.present(number.type), "__round__") and not (ndigits and t.may_be_none(ndigits.type)):
        return methods.special(c, b.present(number), "__round__", *filter(None, [ndigits]))
    number = (not ndigits and wide.made_whole(number, "round")) or wide.number(number, "the argument of `round`")
    if ndigits is None or (ndigits.type is t.NONE and isinstance(ndigits, (ir.Const, ir.Load))):
        return number if number.type in (t.INT, t.LONG) else b.op(t.INT, "round", number)
    if t.may_be_none(ndigits.type) or (ir.whole_constant(ndigits) or 0) < -4:
        raise Refusal("the number of places must be an int from -4 up", "or leave it out, to round to a whole number")
    places = operands.whole(ndigits, "the number of places")
    if (count := ir.whole_constant(places)) is not None:
        if count < 0:
            rounded = b.op(number.type, "round_whole", *wide.alike(number, b.integer(10**-count)))
            wide.note_result(wide.site(c, c.node), rounded)
            return rounded
        return number if count > 4 or number.type is t.LONG else b.op(number.type, "round_to", number, places)
    number = operands.number(number)
    return b.op(number.type, "round_any", number, places)


def _rounding(name: str, c: Checker, value: Expr, /) -> Expr:
    value = wide.made_whole(value, name) or wide.number(value)
    return value if value.type in (t.INT, t.LONG) else b.op(t.INT, name, value)


rule("math.floor")(partial(_rounding, "floor"))
rule("math.ceil")(partial(_rounding, "ceil"))


@rule("p8py.stdlib.random_below", takes_unions=True)
def random_below(c: Checker, limit: Expr, /) -> Expr:
    limit = wide.whole(limit, "a bound")
    if limit.type is t.LONG:
        return b.effect(t.LONG, "long_random", limit)
    return ir.Api(t.INT, "flr", [ir.Api(t.FLOAT, "rnd", [limit])])


@rule("random.choice", is_lazy=True)
def choice(c: Checker, options: Value, /) -> Expr:
    if isinstance(options, Expr) and items.is_indexed_its_own_way(c, t.present(options.type)):
        options = c.temp_if_volatile(options)
        return items.get(c, options, choice(c, Range(b.integer(0), items.length(c, options), b.integer(1))))
    if isinstance(options, Expr) and t.present(options.type).is_sequence:
        listed = sequences.as_sequence(b.present(options))
    else:
        listed = lists.list_of(c, options)
    listed = failures.filled(c, listed, IndexError, "Cannot choose from an empty sequence")
    return b.unboxed(ir.Api(sequences.item_type(c, listed.type), "rnd", [listed]))
