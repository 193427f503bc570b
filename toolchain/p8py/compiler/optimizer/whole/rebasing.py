"""Rebasing: keeps a variable, such as a loop's, shifted or scaled when its uses want it so.

    for i=0,7 do f(xs[i+1]) end  ->  for i=1,8 do f(xs[i]) end

Precondition: every read and store of the place is known. Each read undoes the shift exactly, since sums wrap around. A
loop is shifted only when its limits cannot wrap.
"""

from collections.abc import Callable, Iterable
from typing import cast

from p8py.compiler.lua.tree import (
    ONE,
    Binary,
    Builtin,
    Call,
    Expr,
    Field,
    ForRange,
    Local,
    Member,
    Name,
    Number,
    Table,
    Unary,
    Update,
    Var,
)
from p8py.compiler.lua.walk import Node
from p8py.compiler.nodes import compiler_node

from ..analysis.effects import Place
from ..analysis.equality import same
from ..analysis.index import Site, Store, Use, args_of
from ..analysis.program import Program
from ..analysis.values import LARGEST, SMALLEST, bounds, is_numeric, is_sum, kind_of, simple_store
from ..local.reassociation import plus, take_apart

_LARGEST_FAMILY = 12


@compiler_node
class _Reading:
    """A read, as part of `factor*place+constant`, perhaps with other terms."""

    use: Use
    factor: int = 1
    constant: int = 0
    price: int = 2  # of having a constant there
    limit: Number | None = None  # what it is compared with, by `<` or the like


@compiler_node
class _Number:
    """A place that can be shifted."""

    uses: list[Use]
    values: list[tuple[Expr, Site]]
    loop: Site | None  # of which it is the variable


def rebase_variables(program: Program) -> None:
    numbers = _Numbers(program)
    seen: set[_Number] = set()
    for place, stores in program.stores.items():
        if place not in program.reads and type(stores[0].owner) is ForRange and (number := numbers[place]):
            _shift(program, [number])
    for place, uses in program.reads.items():
        operands = [use for use in uses if type(use.parent) is Binary]
        is_offset = any(map(_is_beside_a_constant, operands))
        if not is_offset and not any(map(_is_term_or_factor, operands)):
            continue
        number = numbers[place]
        if not number or (number.loop and _scale_loop(program, number.loop, uses)):
            continue
        if not number.loop and not is_offset:
            continue
        # Places that are copied to one another may only gain by shifting together.
        family = [] if number in seen else numbers.family_of(place)
        seen.update(family)
        if not (len(family) > 1 and _shift(program, family)):
            _shift(program, [number])


def _is_term_or_factor(use: Use) -> bool:
    return type(use.parent) is Binary and use.parent.op in ("+", "-", "*")


def _is_beside_a_constant(use: Use) -> bool:
    """As in `x+1` or `y+1==x`."""
    parent = use.parent
    if type(parent) is Binary and parent.op in ("==", "!="):
        parent = parent.left if parent.right is use.node else parent.right
    return is_sum(parent) and type(parent.right) is Number


class _Numbers(dict[Place, _Number | None]):
    def __init__(self, program: Program) -> None:
        self.program = program
        units = program.functions.values()
        self.parameters = {param: (unit, at) for unit in units for at, param in enumerate(unit.function.params)}

    def __missing__(self, place: Place) -> _Number | None:
        self[place] = self.look_at(place)
        return self[place]

    def look_at(self, place: Place) -> _Number | None:
        uses, stores = self.program.reads.get(place, []), self.program.stores.get(place, [])
        if len(stores) == 1 and type(loop := stores[0].owner) is ForRange:
            return _Number(uses, [], stores[0].site) if not loop.step or type(loop.step) is Number else None
        if place.kind not in ("int", "number") or (type(place) is Field and not place.record):
            return None
        values = []
        for store in stores:
            if store.value and is_numeric(store.value) and not _may_be_missing(self.program, store.value):
                values.append((store.value, store.site))
            elif not _needs_no_shift(store):
                return None
        if type(place) is Var and _is_parameter(self.program, place):
            unit, at = self.parameters.get(place, (None, 0))
            calls = unit and self.program.plain_calls(unit)
            if not calls or not all(is_numeric(args_of(call)[at]) for call in calls):
                return None
            values += [(args_of(call)[at], call.site) for call in calls]
        return _Number(uses, values, None) if values else None

    def family_of(self, first: Place) -> list[_Number]:
        """The places that it is copied from or to, and so on."""
        family: dict[_Number, None] = {}
        pending = [first]
        while pending and len(family) < _LARGEST_FAMILY:
            number = self[pending.pop()]
            if number and number not in family:
                family[number] = None
                pending += [value.var for value, _ in number.values if type(value) is Name]
                pending += [value.field for value, _ in number.values if type(value) is Member]
                pending += filter(None, map(self.copied_to, number.uses))
        return list(family)

    def copied_to(self, use: Use) -> Place | None:
        parent = use.parent
        if type(parent) is Table:
            return next((field for field, value in parent.fields if value is use.node), None)
        if type(parent) is Call:
            return self.program.parameter_for(use)
        store = simple_store(use.site.stmt)
        return _place_of(store[0]) if store and store[1] is use.node else None


def _may_be_missing(program: Program, value: Expr) -> bool:
    """A function that raises gives nothing, and its caller only tests for that after it has stored the result."""
    if type(value) is not Call or type(value.function) is Builtin:
        return False
    if (results := program.returns_of(value)) is None:
        return True
    return not all(each and is_numeric(each[0]) and type(each[0]) is not Call for each in results)


def _needs_no_shift(store: Store) -> bool:
    """`x+=n`, or `local x`."""
    owner = store.owner
    return owner.op in ("+", "-") if type(owner) is Update else type(owner) is Local and not owner.values


def _place_of(expr: Expr) -> Place | None:
    return expr.var if type(expr) is Name else expr.field if type(expr) is Member else None


def _is_parameter(program: Program, place: Place) -> bool:
    stores = program.stores.get(place, ())
    return type(place) is Var and not place.is_global and all(store.target for store in stores)


def _reading(use: Use) -> _Reading:
    reading = _Reading(use)
    node, parent = use.node, use.parent
    if type(parent) is not Binary:
        reading.price += type(parent) is Unary
        return reading
    parents: dict[Node, Node] = {}
    pending = list(use.site.stmt.expressions) if _is_term_or_factor(use) else []
    while pending:
        outer = pending.pop()
        for inner in outer.operands:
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
    elif type(above) is Binary and above.op in ("==", "!=") and not reading.constant:
        # A constant on the other side counts as this side's, negated.
        reading.constant = -take_apart(above.left if above.right is node else above.right)[1]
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


def _shift(program: Program, family: list[_Number]) -> bool:
    """A copy from one member to another needs no change."""
    reads = {use.node for number in family for use in number.uses}
    stored = {value: site for number in family for value, site in number.values}
    values = [value for value in stored if value not in reads]
    readings: list[_Reading] = []
    limits: list[int] = []
    ends: list[Expr] = []
    for number in family:
        for reading in (_reading(use) for use in number.uses if use.node not in stored):
            if reading.limit and number.loop:
                reading.price = 0
                limits.append(reading.limit.raw)
            else:
                reading.limit = None
            readings.append(reading)
        if number.loop:
            ends += number.loop.stmt.expressions[:2]
    limits += [raw for end in ends for raw in _range(program, end)]
    shift = _best_shift(
        readings, values + ends, lambda shift: all(SMALLEST <= raw + shift <= LARGEST for raw in limits)
    )
    if not shift or not _are_untouched(program, [*reads, *stored]):
        return False
    for site in filter(None, (number.loop for number in family)):
        loop = cast("ForRange", site.stmt)
        loop.start, loop.stop = plus(loop.start, shift), plus(loop.stop, shift)
        program.edited(site)
    for reading in readings:
        use = reading.use
        if reading.limit:
            reading.limit.raw += shift
            program.edited(use.site)
        else:
            program.replace(use.node, Binary("-", use.node, Number(shift)), use.site)
    for value in values:
        program.replace(value, Binary("+", value, Number(shift)), stored[value])
    for node in (node for node in stored if node in reads):
        program.replace(node, node, stored[node])  # so that it is not shifted again in this pass
    return True


def _range(program: Program, expr: Expr) -> tuple[int, int]:
    """As `bounds`, but it looks one step back at what a variable or field is given."""
    place = _place_of(expr)
    stores = program.stores.get(place, []) if place else []
    if not place or not stores or _is_parameter(program, place) or not all(store.value for store in stores):
        return bounds(expr)
    each = [bounds(store.value) for store in stores if store.value]
    return min(low for low, _ in each), max(high for _, high in each)


def _scale_loop(program: Program, site: Site, uses: list[Use]) -> bool:
    """`for i=0,7 do f(i*8) end` is `for i=0,56,8 do f(i) end`."""
    loop = cast("ForRange", site.stmt)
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
    program.edited(site)
    for product, use in zip(products, uses):
        program.replace(product, use.node, use.site)
    return True
