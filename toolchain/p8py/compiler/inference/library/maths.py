"""Builtins on numbers, and the `math` and `random` modules."""

from __future__ import annotations

from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import arithmetic, hierarchy, items, lists, methods, operands, sequences, wide
from ..references import Range, Value
from .table import rule


@rule("abs")
def abs_(c: Checker, value: Expr, /) -> Expr:
    if hierarchy.defines(c, t.present(value.type), "__abs__"):
        return methods.special(c, b.present(value), "__abs__")
    value = wide.number(value, "the argument of `abs`")
    wide.note_result(wide.site(c, c.node), result := b.op(value.type, "abs", value))
    return result


@rule("divmod")
def divmod_(c: Checker, left: Expr, right: Expr, /) -> Expr:
    left, right = c.temp_if_volatile(wide.number(left)), c.temp_if_volatile(wide.number(right))
    return sequences.make_tuple([arithmetic.binary(c, name, left, right) for name in ("floordiv", "mod")])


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


def _of_one(name: str, c: Checker, x: Expr, /) -> Expr:
    return b.op(t.FLOAT, name, operands.number(x))


def _of_two(name: str, c: Checker, first: Expr, second: Expr, /) -> Expr:
    return b.op(t.FLOAT, name, operands.number(first), operands.number(second))


rule("math.floor")(partial(_rounding, "floor"))
rule("math.ceil")(partial(_rounding, "ceil"))
rule("math.sin")(partial(_of_one, "math_sin"))
rule("math.cos")(partial(_of_one, "math_cos"))
rule("math.atan2")(partial(_of_two, "math_atan2"))
rule("math.hypot")(partial(_of_two, "hypot"))


@rule("math.sqrt")
def sqrt(c: Checker, x: Expr, /) -> Expr:
    x = wide.number(x)
    return b.op(t.FLOAT, "long_sqrt" if x.type is t.LONG else "sqrt", x)


@rule("random.seed")
def seed(c: Checker, a: Expr | None = None) -> Expr:
    if a is None or a.type is t.NONE:
        minute, second = (ir.Api(t.INT, "stat", [b.integer(n)]) for n in (84, 85))
        a = _offset(_offset(random(c), b.op(t.INT, "mul", minute, b.integer(60))), second)
    with c.perhaps():  # Python takes a string too
        return ir.Api(t.NONE, "srand", [wide.low_bits(wide.number(a, "the seed"))])


@rule("random.random")
def random(c: Checker) -> Expr:
    return ir.Api(t.FLOAT, "rnd", [])


def _below(limit: Expr) -> Expr:
    return ir.Api(t.INT, "flr", [ir.Api(t.FLOAT, "rnd", [limit])])


def _span(c: Checker, low: Expr, high: Expr) -> Expr:
    return high if ir.whole_constant(low) == 0 else arithmetic.binary(c, "sub", high, low)


def _offset(low: Expr, amount: Expr) -> Expr:
    return amount if ir.whole_constant(low) == 0 else b.op(amount.type, "add", low, amount)


def _wide_range(start: Expr, stop: Expr, beyond: int) -> Expr:
    start, stop = (wide.widened(wide.whole(bound, "a bound")) for bound in (start, stop))
    return b.effect(t.LONG, "long_random", start, b.op(t.LONG, "add", stop, ir.Const(t.LONG, beyond)))


@rule("random.randint")
def randint(c: Checker, low: Expr, high: Expr, /) -> Expr:
    if t.LONG in (low.type, high.type):
        return _wide_range(low, high, 1)
    low = c.temp_if_volatile(operands.whole(low, "a bound"))
    return _offset(low, _below(b.plus(_span(c, low, operands.whole(high, "a bound")), 1)))


@rule("random.randrange")
def randrange(c: Checker, start: Expr, stop: Expr | None = None, step: Expr | None = None, /) -> Expr:
    if not step and t.LONG in (start.type, stop and stop.type):
        return _wide_range(start, stop, 0) if stop else _wide_range(b.integer(0), start, 0)
    bounds = [operands.whole(bound, "a bound") for bound in (start, stop, step) if bound]
    if len(bounds) == 1:
        return _below(bounds[0])
    if len(bounds) == 3:
        return b.effect(t.INT, "random_step", *bounds)
    low = c.temp_if_volatile(bounds[0])
    return _offset(low, _below(_span(c, low, bounds[1])))


@rule("random.uniform")
def uniform(c: Checker, low: Expr, high: Expr, /) -> Expr:
    low, high = c.temp_if_volatile(operands.number(low)), c.temp_if_volatile(operands.number(high))
    return _offset(low, b.op(t.FLOAT, "mul", random(c), _span(c, low, high)))


@rule("random.choice", is_lazy=True)
def choice(c: Checker, options: Value, /) -> Expr:
    if isinstance(options, Expr) and items.is_indexed_its_own_way(c, t.present(options.type)):
        options = c.temp_if_volatile(options)
        return items.get(c, options, choice(c, Range(b.integer(0), items.length(c, options), b.integer(1))))
    if isinstance(options, Expr) and t.present(options.type).is_sequence:
        listed = sequences.as_sequence(c, b.present(options))
    else:
        listed = lists.list_of(c, options)
    return b.unboxed(ir.Api(sequences.item_type(c, listed.type), "rnd", [listed]))


@rule("random.shuffle")
def shuffle(c: Checker, target: Expr, /) -> Expr:
    if not isinstance(t.present(target.type), t.List):
        raise b.unsupported("shuffle", target, hint="make a list of it first")
    return b.effect(t.NONE, "shuffle", target)
