"""Loops over anything iterable. The consumer's body goes straight into the loop, so no iterator object is made."""

from __future__ import annotations

import ast
from collections.abc import Callable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names import pico8_names
from ...refusal import Inapplicable, Refusal
from ...types import model as t
from ...types.classes import Method
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..references import Body, Iteration, Lazy, LoopRequirements, Range, Value
from . import hierarchy, loops, tables


def has_no_ties(c: Checker, type_: t.Type) -> bool:
    """Whether two values that sort the same are alike in every way."""
    if isinstance(type_, t.Object) and type_.cls.kind == "class":
        is_plain = type_.cls.is_frozen and not type_.cls.scope.stored_on_self and len(type_.cls.subclasses()) == 1
        is_compared = all(field.is_compared for field in type_.cls.record_fields.values())
        return is_plain and type_.cls.options["order"] and is_compared and is_totally_ordered(c, type_)
    inner = type_.tuple_items or type_.parts
    return not t.cells_in(type_) and is_totally_ordered(c, type_) and all(has_no_ties(c, part) for part in inner)


def is_totally_ordered(c: Checker, type_: t.Type, enclosing: tuple[t.Type, ...] = ()) -> bool:
    """Whether one of two unequal values is sure to be the less, if they can be ordered at all."""
    if type_ in enclosing:
        return True
    inner = list(type_.parts)
    for cls in hierarchy.possible_classes(c, type_):
        if any(isinstance(cls.lookup(name), Method) for name in ("__lt__", "__gt__")):
            return False
        if cls.kind == "NamedTuple" or cls.lookup("__lt__"):
            inner += [c.read(cls.cell(name, type_)) for name in cls.record_fields]
    return not tables.is_set(type_) and all(is_totally_ordered(c, part, (*enclosing, type_)) for part in inner)


def start(c: Checker, source: Value, now: bool = True, node: ast.AST | None = None) -> Iteration:
    """Evaluates an iterable. Unless its loop comes `now`, with nothing evaluated in between, it is kept till then."""
    if isinstance(source, Iteration):
        return source
    if isinstance(source, Lazy):
        return source.open(now)
    if isinstance(source, Range):
        bounds = [bound if now else c.temp(bound, "bound") for bound in (source.start, source.stop, source.step)]
        return Iteration(lambda body, needs: _count(c, body, *bounds))
    value = b.present(c.materialise(source))
    type_, own = value.type, behaviour(c, value.type)
    if found := own.iterate(value, now, node):
        return found
    hint = "to count up to it, use `range()`" if type_.numeric else "define `__iter__`" * isinstance(type_, t.Object)
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "all":
        hint = pico8_names.instead_of("all")
    refuse = Refusal if own.is_iterable else Inapplicable
    raise refuse(f"cannot loop over `{type_}`", hint, c.at(node or c.node))


def _count(c: Checker, body: Body, first: Expr, stop: Expr, step: Expr) -> None:
    """Lua's loop includes its last value, and stepping back from `stop` to get one must not wrap around."""
    counter = c.temporary("i", t.INT)
    start_at, stop_at, stride = map(ir.whole_constant, (first, stop, step))
    if stride == 0:
        raise Refusal("the step of a range cannot be 0")
    sign = 0 if stride is None else 1 if stride > 0 else -1
    steps = [] if stride == 1 else [step]
    is_natural = sign > 0 and b.is_natural(first)
    edge = -32768 if sign > 0 else 32767
    is_offset = (
        isinstance(stop, ir.Op)
        and stop.name == ("add" if sign > 0 else "sub")
        and (ir.whole_constant(stop.args[1]) or 0) > 0
    )
    if sign and (stop_at not in (None, edge) or is_offset or (sign > 0 and b.is_natural(stop))):
        counter.is_natural = is_natural
        loops.loop(c, "count", [counter], [first, b.plus(stop, -sign), *steps], lambda: body(c.load(counter), None))
    elif sign and start_at is not None and -32768 < start_at < 32767:
        item = b.plus(ir.Load(t.INT, counter), -sign)
        item = b.op(t.INT, "counter", item) if is_natural else item
        loops.loop(c, "count", [counter], [b.plus(first, sign), stop, *steps], lambda: body(item, None))
    else:
        counter.is_natural = is_natural
        first, stop = c.temp_if_volatile(first, "start"), c.temp(stop, "stop")
        with c.labelled() as done:

            def until_stop() -> None:
                with c.when(b.test("eq", c.load(counter), stop)):
                    c.exit(done)
                body(c.load(counter), None)

            loops.loop(c, "count", [counter], [first, stop, *steps], until_stop)


@expression
def search(c: Checker, source: Value, test: Callable[[Expr], Expr], wanted: bool) -> Expr:
    """Whether some item passes the test, if `wanted`; else whether all do."""
    walk = start(c, source)
    result = c.let("found" if wanted else "ok", b.boolean(not wanted))
    with c.labelled() as done:

        def look(item: Expr, position: Expr | None) -> None:
            passes = test(item)
            with c.when(passes if wanted else b.negation(passes)):
                c.assign(result, b.boolean(wanted))
                c.exit(done)

        walk.each(look, LoopRequirements(ignores_order=True))
    return result
