"""Calls through function values. Callers and callees are both adapted to the signature that they share."""

from __future__ import annotations

from collections.abc import Callable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...ir.nodes import Expr
from ...types import model as t
from ...types.functions import Signature
from ..checker import Checker, expression
from ..references import Arguments, Spread, Value
from . import arguments, closures

Target = Callable[[Checker, Arguments], Value]

_ANSWERED = "answered"  # a trait of a signature's result: some function fits some call


def adapt(c: Checker, signature: Signature, target: Target, named: Value | None = None) -> list[Binding]:
    """Emits a body that passes each way of calling on to the target, and returns its parameters."""
    signature = signature.root
    c.watch(signature)
    shapes = list(signature.shapes.items())
    arity = max((len(cells) for _, cells in shapes), default=0)
    params = [c.temporary("abcdefgh"[index % 8], t.OPAQUE) for index in range(arity)]
    selector = [c.temporary("form", t.INT)] * (len(shapes) > 1)
    for number, (shape, cells) in enumerate(shapes):
        values: list[Value] = [ir.Load(c.read(cell), param) for cell, param in zip(cells, params)]
        values = [Spread(value) if index in shape.starred else value for index, value in enumerate(values)]
        with c.block() as body:
            is_query = any(keyword.startswith("__") for keyword in shape.keywords)
            args = Arguments(values, [], shape.keywords, not signature.wants_result)
            try:
                is_name = named and shape.keywords == ("__name__",)
                result = closures.name_of(c, named) if named and is_name else c.materialise(target(c, args))
            except arguments.BadCall as misfit:  # Python raises, so this call is meant for another function
                if not misfit.is_certain:
                    raise
                c.require(lambda: _ANSWERED in signature.root.result.root.traits, misfit)
                continue
            signature.result.root.traits.add(_ANSWERED)
            if is_query:
                c.emit(ir.Return(result))
            elif signature.wants_result:
                c.emit(ir.Return(c.store(signature.result, result)))
            else:
                c.evaluate(result)
        if selector:
            c.emit(ir.If(b.test("eq", ir.Load(t.INT, selector[0]), b.integer(number)), body, []))
        else:
            c.out += body
            for param, cell in zip(params, cells):
                param.cell = cell
    return selector + params


def query(c: Checker, function: Expr, keyword: str, type_: t.Type) -> Expr:
    """Asks a function value about itself, by calling it with a keyword that none of the game's can take."""
    assert isinstance(function.type, t.Callback)
    passed, _ = pass_arguments(c, function.type.signature, Arguments([b.boolean(True)], [], (keyword,), True))
    return ir.CallValue(type_, function, passed)


def pass_arguments(c: Checker, signature: Signature, args: Arguments) -> tuple[list[Expr], t.Type]:
    """The arguments as the signature takes them, and the type of the result."""
    cells = signature.parameters(args.shape)
    signature.mark(wants_result=not args.is_discarded)
    passed = [c.store(cell, value) for cell, value in zip(cells, arguments.packed_values(c, args))]
    root = signature.root
    c.watch(root)
    c.forget_volatile()
    selector: list[Expr] = [b.integer(list(root.shapes).index(args.shape))] if len(root.shapes) > 1 else []
    return selector + passed, t.NONE if args.is_discarded else c.read(root.result)


@expression
def call(c: Checker, callee: Expr, args: Arguments) -> Expr:
    assert isinstance(callee.type, t.Callback)
    everything = arguments.spread_out(c, args.after(callee))
    values = arguments.packed_values(c, everything)
    if b.any_never(*values):
        return b.never(*values)
    passed, result = pass_arguments(c, callee.type.signature, everything.rest())
    return ir.CallValue(result, values[0], passed)
