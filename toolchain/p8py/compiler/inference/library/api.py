"""Calls of the PICO-8 API, checked against the same annotated functions that editors and the native run use."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import cache, partial
from inspect import Parameter, signature
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin, get_overloads

import p8py
from p8py._api.host import OMITTED
from p8py.assets.names import KINDS, UnknownAsset, asset_number
from p8py.hardware.console_functions import API_FUNCTIONS
from p8py.hardware.p8scii import BUTTON_GLYPHS

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable, Refusal
from ...types import model as t
from ...types.classes import Method
from ..checker import Checker
from ..operations import arguments, closures, hierarchy, operands, sequences, text, unions, wide
from ..references import Arguments, Bound, FunctionRef, Spread, Value
from .table import rule

_LONGEST_KNOWN = 16
_RESULTS: dict[object, t.Type] = {int: t.INT, float: t.FLOAT, bool: t.BOOL, str: t.STR, None: t.NONE}
_RESULTS[str | None] = t.maybe(t.STR)
_NIL = b.none()  # in place of an argument that is skipped


class Form(NamedTuple):
    declared: list[Parameter]
    params: list[arguments.Parameter]
    rest: Parameter | None
    result: Any


@cache
def _forms(name: str) -> list[Form]:
    function = getattr(p8py, name)
    forms = []
    for found in map(signature, get_overloads(function) or [function]):
        declared = [p for p in found.parameters.values() if p.kind != p.VAR_POSITIONAL]
        params = [
            arguments.Parameter(p.name, p.default is not p.empty, p.kind != p.KEYWORD_ONLY, p.kind != p.POSITIONAL_ONLY)
            for p in declared
        ]
        rest = next((p for p in found.parameters.values() if p.kind == p.VAR_POSITIONAL), None)
        forms.append(Form(declared, params, rest, found.return_annotation))
    return forms


def _accepts(annotation: Any, value: Value, is_strict: bool) -> bool:
    origin = get_origin(annotation)
    if origin is Callable or not isinstance(value, Expr):
        return origin is Callable or isinstance(value, Spread)
    if annotation is None:
        return value.type is t.NONE
    type_ = t.present(value.type)
    if isinstance(type_, t.Union):
        fits = [_accepts(annotation, b.as_type(member, value), is_strict) for member in type_.members]
        is_float = is_strict and annotation is int and any(getattr(m, "may_be_float", 0) for m in type_.members)
        return any(fits) and not is_float
    if origin is Literal:
        return ir.whole_constant(value) in get_args(annotation)
    if origin is list:
        return type_.is_sequence
    if origin is dict:
        return isinstance(type_, t.Dict)
    if annotation in (int, float) and type_ is not t.NEVER:
        kind = type_.numeric
        return kind is not None and not (is_strict and annotation is int and kind.may_be_float)
    return annotation is not str or type_ in (t.STR, t.NEVER)


def _choose(c: Checker, name: str, args: Arguments) -> tuple[Form, dict[str, int]]:
    fitting, refusals = [], []
    for form in _forms(name):
        try:
            fitting.append((form, arguments.bind(c, name, form.params, args, bool(form.rest))))
        except Refusal as refusal:
            refusals.append(refusal)
    if not fitting:
        refusals[0].hint = "\nor ".join(dict.fromkeys(refusal.hint for refusal in refusals))
        raise refusals[0]
    for is_strict in (True, False):
        for form, bound in fitting:
            given = [(p, args.values[bound[p.name]]) for p in form.declared if p.name in bound]
            if not (misfits := [(p, value) for p, value in given if not _accepts(p.annotation, value, is_strict)]):
                return form, bound
    param, value = misfits[0]
    found = str(value.type) if isinstance(value, Expr) else "function"
    wanted = "a number" if param.annotation in (int, float) else f"a {getattr(param.annotation, '__name__', 'number')}"
    is_enum = isinstance(value, Expr) and isinstance(value.type, t.EnumMember)
    hint = "use `.value`, or make it an IntEnum" * is_enum
    raise Inapplicable(f"`{param.name}` of `{name}` must be {wanted}, not `{found}`", hint)


def _convert(c: Checker, annotation: Any, value: Value, function: str) -> Expr:
    if get_origin(annotation) is Callable:
        return _menu_callback(c, value)
    if isinstance(value, Spread) and isinstance(value.value, Expr):
        if not (item := sequences.item_type(c, value.value.type)).is_whole and item not in (
            t.FLOAT,
            t.NUMBER,
            t.NEVER,
        ):
            raise Refusal(f"these values must be numbers, not `{item}`")
        return b.op(t.OPAQUE, "unpack", value.value)
    assert isinstance(value, Expr)
    if annotation is None or value is _NIL:
        return b.after([value], b.none())
    if annotation is object:
        return text.piece(c, value)
    if annotation is bool:
        return c.truth(value)
    if get_origin(annotation) is list:
        return sequences.as_sequence(b.present(value))
    if get_origin(annotation) is dict:
        return b.present(value)
    if annotation is str:
        string = unions.only(operands.as_str(b.present(value)), lambda member: member is t.STR)
        return _button_number(string) if function in ("btn", "btnp") else string
    return wide.low_bits(wide.number(value)) if API_FUNCTIONS[function].takes_bits else operands.number(value)


def _button_number(glyph: Expr) -> Expr:
    """To the console, any such string means button 0."""
    if not isinstance(glyph, ir.Const):
        return b.op(t.INT, "button_number", glyph)
    if glyph.value not in BUTTON_GLYPHS:
        raise Refusal("this is not a button", "give a number from 0 to 5, or one of ⬅️ ➡️ ⬆️ ⬇️ 🅾️ ❎")
    return b.integer(BUTTON_GLYPHS.index(glyph.value))


def _menu_callback(c: Checker, target: Value) -> Expr:
    function = target.function if isinstance(target, FunctionRef) else None
    if isinstance(target, Bound) and (classes := hierarchy.possible_classes(c, target.receiver.type)):
        member = classes[0].lookup(target.name)
        function = member.function if isinstance(member, Method) and member.kind != "staticmethod" else None
    if function is None:
        raise Refusal("a menu item's callback must be written in place", "name the function here, or use a lambda")
    positional = [param for param in arguments.parameters_of(function) if param.is_positional]
    takes_buttons = len(positional) > isinstance(target, Bound) or function.arguments.vararg
    pinned, params = closures.pin(c, target), [c.temporary("buttons", t.INT)] if takes_buttons else []
    with c.closure(params) as closure:
        result = c.apply(pinned, *map(c.load, params))
        c.emit(ir.Return(result if result.type is t.NONE else c.truth(result)))
    return closure


def call(name: str, c: Checker, /, *positional: Value, **keywords: Value) -> Expr:
    args = Arguments([*positional, *keywords.values()], [], tuple(keywords))
    if name != "menuitem" or any(isinstance(value, Spread) for value in args.values):
        args = arguments.spread_out(c, args)
    if b.any_never(*args.values):
        return b.never(*(value for value in args.values if isinstance(value, Expr)))
    if name in ("btn", "btnp", "pal", "rnd") and unions.is_mixed(*args.values[:1]):  # its type picks the form
        count = len(args.values) - len(keywords)
        return unions.split_value(
            c, args.values, lambda *x: call(name, c, *x[:count], **dict(zip(keywords, x[count:]))), at=0
        )
    form, bound = _choose(c, name, args)
    if any(isinstance(value, Spread) for value in args.values[: -1 if form.rest and len(positional) > 1 else None]):
        arguments.plain_values(args)
    if name == "menuitem":
        args.values = [c.temp_if_volatile(value) if isinstance(value, Expr) else value for value in args.values]
    count = max((index + 1 for index, param in enumerate(form.declared) if param.name in bound), default=0)
    count += (name, count) in (("spr", 4), ("sspr", 7))  # given a width alone, the console takes the height as 0
    if name == "sspr" and count > 6 and not bound.keys() >= {"width", "height"}:
        args.values = [c.temp_if_volatile(value) for value in arguments.plain_values(args)]
        bound = {"width": bound["sw"], "height": bound["sh"]} | bound
    arguments.in_written_order(c, args, [bound[param.name] for param in form.declared if param.name in bound])
    given = [args.values[bound[p.name]] if p.name in bound else _default(p) for p in form.declared[:count]]
    if result := _on_wide(name, given):
        return result
    values = [_convert(c, param.annotation, value, name) for param, value in zip(form.declared, given)]
    values += [_convert(c, float, value, name) for value in args.values[len(form.declared) :]]
    return _result(c, name, form.result, values)


def _on_wide(name: str, given: list[Value]) -> Expr | None:
    """`flr`, `ceil` and `mid` keep a wide int wide."""
    values = [value for value in given if isinstance(value, Expr)]
    if name in ("flr", "ceil") and (scaled := wide.made_whole(values[0], name.replace("flr", "floor"))):
        return scaled
    types = {value.type for value in values}
    if name not in ("flr", "ceil", "mid") or t.LONG not in types or not types <= {t.INT, t.LONG}:
        return None
    return ir.Api(t.LONG, name, [*map(wide.widened, values)]) if name == "mid" else values[0]


def _default(param: Parameter) -> Expr:
    return _NIL if param.default in (None, OMITTED) else ir.Const(_RESULTS[type(param.default)], param.default)


def _result(c: Checker, name: str, annotation: Any, values: list[Expr]) -> Expr:
    if name == "stat" and not isinstance(values[0], ir.Const):
        hint = "write each one out, as in `[stat(46), stat(47)][channel]`"
        raise Refusal("the number given to `stat` must be a constant: it decides the type of the result", hint)
    if name == "flip":
        c.forget_volatile()
    if name in ("flr", "ceil") and values[0].type is t.INT:
        return values[0]
    if isinstance(annotation, TypeVar):
        return b.unboxed(ir.Api(sequences.item_type(c, values[0].type), name, values))
    if get_origin(annotation) is tuple:
        return _results_of(ir.Api(_RESULTS[get_args(annotation)[0]], name, values))
    if name == "pal" and values:
        _check_colours(c, values[0].type)
    return ir.Api(t.NUMBER if name == "mid" and annotation is float else _RESULTS[annotation], name, values)


def _results_of(call: ir.Api) -> Expr:
    """All that a `peek` gives. A tuple of known length can be spread into any call."""
    length = ir.whole_constant(call.args[1]) or 0
    type_ = t.Tuple((call.type,) * length) if 1 < length <= _LONGEST_KNOWN else t.Series(call.type)
    return b.op(type_, "all_results", call)


def _check_colours(c: Checker, table: t.Type) -> None:
    types = map(c.read, (table.key, table.value)) if isinstance(table, t.Dict) else [sequences.item_type(c, table)]
    for held in types:
        if not held.is_whole and held is not t.NEVER:
            raise Refusal(f"the colours must be whole numbers, not `{held}`")


def asset(kind: str, c: Checker, /, name: Expr) -> Expr:
    if not (isinstance(name, ir.Const) and isinstance(name.value, str)):
        hint = f'keep the numbers instead, as in `[{kind}("a"), {kind}("b")]`'
        raise Refusal(f"the name given to `{kind}` must be written out: it is looked up when the cart is built", hint)
    try:
        return b.integer(asset_number(c.program.request.assets, kind, name.value))
    except UnknownAsset as unknown:
        node = c.node.args[0] if isinstance(c.node, ast.Call) and c.node.args else None
        raise c.refusal(node, unknown.message, unknown.hint) from None


for _name in KINDS:
    rule(f"p8py.{_name}", takes_unions=True)(partial(asset, _name))
for _name in API_FUNCTIONS:
    rule(f"p8py.{_name}", is_lazy=True, takes_unions=True)(partial(call, _name))
