"""Keeps a number shifted or scaled when its uses want it so: `for i=0,7 do xs[i+1]` becomes `for i=1,8 do xs[i]`.

Precondition: every read and store of the place is known. Each read undoes the shift exactly, since sums wrap around. A
loop is shifted only when its limits cannot wrap.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import cast

from p8py.compiler.lua.tree import ONE, Binary, Expr, ForRange, Local, Member, Name, Number, Unary, Update, Var
from p8py.compiler.lua.walk import Node, expressions, operands

from ..analysis.index import Site, Store, Use, args_of
from ..analysis.program import Program
from ..analysis.values import LARGEST, SMALLEST, bounds, is_numeric, kind_of, same
from ..local.sums import is_sum, plus, take_apart


@dataclass(slots=True)
class _Reading:
    """A read, as part of `factor*place+constant`, perhaps with other terms."""

    use: Use
    factor: int = 1
    constant: int = 0
    price: int = 2  # of having a constant there
    limit: Number | None = None  # what it is compared with, by `<` or the like


def shift_numbers(program: Program) -> None:
    parameters = {
        param: (unit, at) for unit in program.functions.values() for at, param in enumerate(unit.function.params)
    }
    for place, uses in program.reads.items():
        if not any(type(use.parent) is Binary and use.parent.op in ("+", "-", "*") for use in uses):
            continue
        stores = program.stores.get(place, [])
        if len(stores) == 1 and type(stores[0].owner) is ForRange:
            if not _scale_loop(program, stores[0], uses):
                _shift_loop(program, stores[0], uses)
        elif place.kind in ("int", "number") and (type(place) is Var or place.record):
            values = _stored_values(stores)
            if type(place) is Var and not place.is_global and not any(store.target is None for store in stores):
                unit, at = parameters.get(place, (None, 0))
                calls = unit and program.plain_calls(unit)
                values = (
                    [*values, *((args_of(call)[at], call.site) for call in calls)]
                    if calls and values is not None
                    else None
                )
            if values:
                _shift_place(program, uses, values)


def _stored_values(stores: list[Store]) -> list[tuple[Expr, Site]] | None:
    values = []
    for store in stores:
        owner = store.owner
        if store.value and is_numeric(store.value):
            values.append((store.value, store.site))
        elif not ((type(owner) is Update and owner.op in ("+", "-")) or (type(owner) is Local and not owner.values)):
            return None
    return values


def _reading(use: Use) -> _Reading:
    reading = _Reading(use)
    node, parent = use.node, use.parent
    if type(parent) is not Binary:
        reading.price += type(parent) is Unary
        return reading
    parents: dict[Node, Node] = {}
    pending = list(expressions(use.site.stmt))
    while pending:
        outer = pending.pop()
        for inner in operands(outer):
            parents[inner] = outer
            pending.append(inner)
    above: Node | None = parent
    if parent.op in ("<", "<=", ">", ">=") and type(parent.right) is Number:
        reading.limit = parent.right
    if parent.op == "*" and type(parent.right) is Number and parent.right.raw and not parent.right.raw % ONE:
        reading.factor, node, above = parent.right.raw // ONE, parent, parents.get(parent)
    while above and is_sum(above):
        reading.factor *= -1 if above.op == "-" and above.right is node else 1
        node, above = above, parents.get(above)
    terms, reading.constant = take_apart(node)
    if type(above) is Binary and above.op in ("==", "!=") and type(above.right) is Number:
        reading.price = 0
    elif type(above) is Binary and above.op in ("*", "/", "\\", "%") and len(terms) == 1:
        reading.price = 3
    return reading


def _best_shift(readings: list[_Reading], stored: list[Expr], allowed: Callable[[int], bool]) -> int:
    """The amount to add to the place that leaves the fewest constants, or 0."""
    constants = [take_apart(value)[1] for value in stored if type(value) is not Number]

    def price(shift: int) -> int:
        reads = sum(reading.price for reading in readings if reading.constant != reading.factor * shift)
        return reads + 2 * sum(constant != -shift for constant in constants)

    wishes = [reading.constant // reading.factor for reading in readings] + [-constant for constant in constants]
    return min(
        [0, *(shift for shift in dict.fromkeys(wishes) if shift and not shift % ONE and allowed(shift))], key=price
    )


def _are_untouched(program: Program, nodes: Iterable[Expr]) -> bool:
    """What this pass has already replaced waits for the next round."""
    return not any(map(program.is_replaced, nodes))


def _shift_place(program: Program, uses: list[Use], values: list[tuple[Expr, Site]]) -> None:
    if not any(is_sum(use.parent) and type(use.parent.right) is Number for use in uses):
        return
    shift = _best_shift([_reading(use) for use in uses], [value for value, _ in values], lambda _: True)
    if shift and _are_untouched(program, [*(use.node for use in uses), *(value for value, _ in values)]):
        own = {use.node for use in uses}
        stored = {value for value, _ in values}
        for use in uses:
            if use.node not in stored:
                program.replace(use.node, Binary("-", use.node, Number(shift)), use.site)
        for value, site in values:
            if value not in own:
                program.replace(value, Binary("+", value, Number(shift)), site)


def _shift_loop(program: Program, store: Store, uses: list[Use]) -> None:
    loop = cast("ForRange", store.owner)
    (low, high), (other_low, other_high) = _range(program, loop.start), _range(program, loop.stop)
    low, high = min(low, other_low), max(high, other_high)
    if loop.step and type(loop.step) is not Number:
        return
    readings = [_reading(use) for use in uses]
    for reading in readings:
        if reading.limit:
            reading.price = 0
            low, high = min(low, reading.limit.raw), max(high, reading.limit.raw)
    shift = _best_shift(
        readings, [loop.start, loop.stop], lambda shift: low + shift >= SMALLEST and high + shift <= LARGEST
    )
    if shift and _are_untouched(program, [use.node for use in uses]):
        loop.start, loop.stop = plus(loop.start, shift), plus(loop.stop, shift)
        program.edited(store.site)
        for reading in readings:
            use = reading.use
            if reading.limit:
                reading.limit.raw += shift
                program.edited(use.site)
            else:
                program.replace(use.node, Binary("-", use.node, Number(shift)), use.site)


def _range(program: Program, expr: Expr) -> tuple[int, int]:
    """As `bounds`, but it looks one step back at what a variable or field is given."""
    place = expr.var if type(expr) is Name else expr.field if type(expr) is Member else None
    stores = program.stores.get(place, []) if place else []
    is_parameter = type(place) is Var and not place.is_global and all(store.target for store in stores)
    if not stores or is_parameter or not all(store.value for store in stores):
        return bounds(expr)
    each = [bounds(store.value) for store in stores if store.value]
    return min(low for low, _ in each), max(high for _, high in each)


def _scale_loop(program: Program, store: Store, uses: list[Use]) -> bool:
    """`for i=0,7 do f(i*8) end` is `for i=0,56,8 do f(i) end`."""
    loop = cast("ForRange", store.owner)
    products = [use.parent for use in uses if type(use.parent) is Binary and use.parent.op == "*"]
    limits = [expr.raw for expr in (loop.start, loop.stop, loop.step or Number(ONE)) if type(expr) is Number]
    if len(products) < len(uses) or len(limits) < 3 or any(limit % ONE for limit in limits):
        return False
    factor = products[0].right
    if type(factor) is not Number or not factor.raw or not all(same(product.right, factor) for product in products):
        return False
    start, stop, step = (limit // ONE * factor.raw for limit in limits)
    if max(abs(start), abs(stop)) + abs(step) > LARGEST or not _are_untouched(program, products):
        return False
    loop.start, loop.stop, loop.step = Number(start), Number(stop), Number(step)
    loop.var.kind = kind_of(factor)
    program.edited(store.site)
    for product, use in zip(products, uses):
        program.replace(product, use.node, use.site)
    return True
