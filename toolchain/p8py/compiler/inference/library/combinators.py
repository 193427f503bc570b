"""The parts of `itertools` that take several iterables, each of its own type. `p8py.stdlib` has the rest."""

from __future__ import annotations

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..checker import Checker
from ..operations import choices, iterators, lists, loops, sequences
from ..references import Arguments, Body, Iteration, Lazy, LoopRequirements, Range, Spread, Value
from . import iteration
from .table import rule

_DEEPEST_PRODUCT = 6


def _written(c: Checker, name: str, *values: Value, **named: Value) -> Value:
    return c.invoke(c.written(f"itertools.{name}"), Arguments([*values, *named.values()], [], tuple(named)))


@rule("itertools.chain.from_iterable", is_lazy=True)
def from_iterable(c: Checker, sources: Value, /) -> Value:
    return _written(c, "_flatten", sources)


@rule("itertools.chain", is_lazy=True, takes_spread=True)
def chain(c: Checker, /, *sources: Value) -> Value:
    if any(isinstance(source, Spread) for source in sources):
        return _written(c, "chain", *sources)
    node = c.node

    def open_(now: bool) -> Iteration:
        held = [c.temp(sequences.as_sequence(b.present(c.materialise(source))), "items") for source in sources]
        if walk := _over_sequences(c, held):
            return walk
        steppers = [iterators.over(c, each, (node, index)) for index, each in enumerate(held)]
        return c.iterate(_written(c, "_flatten", sequences.make_tuple(steppers)))

    return Lazy(open_)


def _over_sequences(c: Checker, sources: list[Expr]) -> Iteration | None:
    """Two plain loops, if the items are all laid out alike. The lists keep their own types."""
    if not all(source.type.is_sequence for source in sources):
        return None
    types = [sequences.item_type(c, source.type) for source in sources]
    joined = t.join_all(types)
    if not all(t.same_layout(type_, joined) for type_ in types):
        return None

    def each(body: Body, needs: LoopRequirements) -> None:
        outer = [c.temporary("position", t.INT), source := c.temporary("items", t.OPAQUE)]
        inner = [c.temporary("position", t.INT), item := c.temporary("item", joined)]

        def visit() -> None:
            loops.loop(c, "items", inner, [c.load(source)], lambda: body(b.unboxed(c.load(item)), None))

        loops.loop(c, "items", outer, [ir.MakeList(t.OPAQUE, sources)], visit)

    return Iteration(each)


@rule("itertools.product", is_lazy=True, takes_spread=True)
def product(c: Checker, /, *sources: Value, repeat: Value | None = None) -> Value:
    times = 1 if repeat is None else ir.whole_constant(repeat) if isinstance(repeat, Expr) else None
    if any(isinstance(source, Spread) for source in sources) or not 0 < (times or 0) * len(sources) <= _DEEPEST_PRODUCT:
        return _written(c, "product", *sources, repeat=repeat or b.integer(1))
    node = c.node

    def pool(source: Value, index: int) -> Value:
        is_fixed = isinstance(source, Expr) and (source.type is t.STR or source.type.kind == "tuple")
        return (
            source
            if is_fixed or isinstance(source, Range)
            else c.temp(lists.list_of(c, source, (node, index)), "items")
        )

    def open_(now: bool) -> Iteration:
        given = [_evaluated(c, source) for source in sources]
        pools = [pool(source, index) for index, source in enumerate(given)] * (times or 1)

        def nest(body: Body, row: list[Expr]) -> None:
            if len(row) == len(pools):
                return body(sequences.make_tuple(row), None)
            c.iterate(pools[len(row)]).each(lambda item, _: nest(body, [*row, c.temp(item)]), LoopRequirements())

        return Iteration(lambda body, needs: nest(body, []))

    return Lazy(open_)


def _evaluated(c: Checker, source: Value) -> Value:
    if isinstance(source, Range):
        return Range(*(c.temp(bound, "bound") for bound in (source.start, source.stop, source.step)))
    return c.iterate(source, now=False) if isinstance(source, Lazy) else c.temp(c.materialise(source), "items")


@rule("itertools.combinations", is_lazy=True)
def combinations(c: Checker, iterable: Value, r: Value) -> Value:
    """Every two of a list, as in a test for collisions, are two plain loops."""
    if isinstance(r, Expr) and ir.whole_constant(r) == 2:
        return _written(c, "_pairs", lists.list_of(c, iterable))
    return _written(c, "combinations", iterable, r)


@rule("itertools.zip_longest", is_lazy=True, takes_spread=True)
def zip_longest(c: Checker, /, *sources: Value, fillvalue: Value | None = None) -> Value:
    if any(isinstance(source, Spread) for source in sources):
        return _written(c, "_longest_columns", lists.make_list(c, sources, "rows"), fillvalue or b.none())
    node = c.node

    def open_(now: bool) -> Iteration:
        walks = [c.iterate(source, now=False) for source in sources]
        pulls = [iteration.stepper(c, walk, (node, index)) for index, walk in enumerate(walks)]
        filler = c.temp(c.materialise(fillvalue or b.none()), "filler")

        def each(body: Body, needs: LoopRequirements) -> None:
            latest = [c.let("item", b.boolean(True), t.OPAQUE) for _ in pulls]
            position = c.temporary("position", t.INT)

            def visit() -> None:
                row = []
                for raw, pull in zip(latest, pulls):
                    item, type_ = pull(c.load(position))
                    with c.when(b.negation(b.test("is_nil", raw))):
                        c.assign(raw, item)
                    row.append(choices.item_or_default(c, raw, type_, filler))
                with c.when(b.all_of([b.test("is_nil", raw) for raw in latest])):
                    c.exit(done)
                body(sequences.make_tuple(row), None)

            with c.labelled() as done:
                loops.loop(c, "count", [position], [b.integer(1), b.integer(32767)], visit)

        return Iteration(each)

    return Lazy(open_)
