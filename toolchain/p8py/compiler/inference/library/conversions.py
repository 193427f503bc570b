"""Builtins that take single values: conversions, `print`, `len`, and the forms that look at their own syntax."""

from __future__ import annotations

import ast

from p8py.hardware import fixed
from p8py.reporting.diagnostics import Diagnostic

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import failures, formats, hierarchy, items, iterators, objects, operands, text, type_tests, wide
from ..references import LoopRequirements, Range, Spread, Super, Value
from .table import FORMS, rule


@rule("len", is_lazy=True, takes_unions=True)
def len_(c: Checker, value: Value, /) -> Expr:
    if isinstance(value, Range) and ir.whole_constant(value.step) == 1 and ir.whole_constant(value.start) == 0:
        return b.op(t.INT, "max", value.stop, b.integer(0))
    return items.length(c, c.materialise(value))


@rule("bool", takes_unions=True)
def bool_(c: Checker, value: Expr | None = None, /) -> Expr:
    return c.truth(value) if value else b.boolean(False)


@rule("str", takes_unions=True)
def str_(c: Checker, value: Expr | None = None, /) -> Expr:
    return text.of(c, value) if value else b.string("")


@rule("int")
def int_(c: Checker, value: Expr | None = None, /, base: Expr | None = None) -> Expr:
    value = value and _not_none(c, value, "int() argument must be a string, a bytes-like object or a real number")
    if base and not (value and t.present(value.type) is t.STR and 2 <= (ir.whole_constant(base) or 0) <= 36):
        raise Refusal("`int` with a base needs a string, and a constant from 2 to 36", 'as in `int("ff", 16)`')
    if value and t.present(value.type) is t.STR:
        return _parsed_int(c, value, base)
    if value and (scaled := wide.made_whole(value, "truncate")):
        return scaled
    value = wide.number(value or b.integer(0), "the argument of `int`")
    if isinstance(value, ir.Const) and isinstance(value.value, float):
        return b.integer(int(value.value))
    if value.type in (t.INT, t.LONG, t.NEVER):
        return value
    if isinstance(value, ir.Op) and value.name == "floordiv":
        return b.as_type(t.INT, value)
    return b.op(t.INT, "floor" if b.is_natural(value) else "truncate", value)


def _not_none(c: Checker, value: Expr, message: str) -> Expr:
    if t.may_be_none(value.type) and failures.is_caught(c, TypeError):
        value = c.temp_if_volatile(value)
        failures.fail_if(c, b.is_none(value), TypeError, f"{message}, not 'NoneType'")
        value = b.as_type(t.present(value.type), value)
    return operands.as_str(value)


def _parsed_int(c: Checker, string: Expr, base: Expr | None) -> Expr:
    site = wide.site(c, c.node)
    if failures.is_caught(c, ValueError):
        string = c.temp_if_volatile(b.present(string))
        message = f"invalid literal for int() with base {ir.whole_constant(base) or 10}: "
        if not base:
            return failures.found(c, b.op(t.maybe(t.INT), "parse_int", string), message, string)
        failures.fail_if(c, b.negation(c.apply(c.written("_is_numeral"), string, base)), ValueError, message, string)
    type_ = t.LONG if wide.is_wanted(c, site) else t.INT
    if base:
        parsed = b.op(type_, "long_digits" if type_ is t.LONG else "parse_digits", string, base)
    else:
        parsed = b.op(type_, "parse_long" if type_ is t.LONG else "tonum", string)
    wide.note_result(site, parsed)
    return parsed


@rule("float")
def float_(c: Checker, value: Expr | None = None, /) -> Expr:
    value = value and _not_none(c, value, "float() argument must be a string or a real number")
    if value and t.present(value.type) is t.STR:
        if isinstance(value, ir.Const) and (sign := fixed.infinity_sign(value.value)):
            return wide.infinity(c, sign)
        if isinstance(value, ir.Const) and str(value.value).lower().lstrip("+-") == "nan":
            raise Refusal("the console has no NaN", "use None for a number that is missing")
        if not failures.is_caught(c, ValueError):
            return b.op(t.FLOAT, "tonum", value)
        value = c.temp_if_volatile(b.present(value))
        parsed = b.op(t.maybe(t.FLOAT), "parse_float", value)
        return failures.found(c, parsed, "could not convert string to float: ", value)
    value = operands.number(value or b.integer(0), "the argument of `float`")
    return ir.Const(t.FLOAT, float(value.value or 0)) if isinstance(value, ir.Const) else b.as_type(t.FLOAT, value)


@rule("hex")
def hex_(c: Checker, value: Expr, /) -> Expr:
    return wide.text(wide.whole(value, "the argument of `hex`"), "0123456789abcdef", "0x")


@rule("bin")
def bin_(c: Checker, value: Expr, /) -> Expr:
    return wide.text(wide.whole(value, "the argument of `bin`"), "01", "0b")


@rule("oct")
def oct_(c: Checker, value: Expr, /) -> Expr:
    return wide.text(wide.whole(value, "the argument of `oct`"), "01234567", "0o")


@rule("callable")
def callable_(c: Checker, value: Expr, /) -> Expr:
    inner = t.present(value.type)
    classes = hierarchy.possible_classes(c, inner) if isinstance(inner, t.Object) else []
    if len({bool(cls.lookup("__call__")) for cls in classes}) > 1:
        raise Refusal("only some of the classes that get here can be called", "test them with `isinstance`")
    if isinstance(inner, (t.Callback, t.Classes)) or hierarchy.defines(c, inner, "__call__"):
        return b.negation(b.is_none(value))
    return b.after([value], b.boolean(False))


@rule("repr", takes_unions=True)
def repr_(c: Checker, value: Expr, /) -> Expr:
    return b.concatenate([text.repr_piece(c, value)])


@rule("format")
def format_(c: Checker, value: Expr, spec: Expr | None = None, /) -> Expr:
    if spec and not isinstance(spec, ir.Const):
        raise Refusal("the format must be a constant", 'use an f-string, as in f"{score:>{width}}"')
    return b.concatenate([formats.field(c, value, "", [spec] if spec else [])])


@rule("chr")
def chr_(c: Checker, code: Expr, /) -> Expr:
    code = operands.whole(code, "the argument of `chr`")
    if (number := ir.whole_constant(code)) is None:
        return b.op(t.STR, "chr", code)
    if not 0 <= number < 256:
        raise Refusal("the console's characters have codes from 0 to 255")
    return b.string(chr(number))


@rule("ord")
def ord_(c: Checker, character: Expr, /) -> Expr:
    character = operands.as_str(character)
    if t.present(character.type) not in (t.STR, t.NEVER):
        raise b.inapplicable("take `ord` of", character)
    if isinstance(character, ir.Const) and len(str(character.value)) == 1:
        return b.integer(ord(str(character.value)))
    return b.op(t.INT, "ord", character)


@rule("print", takes_unions=True, takes_spread=True)
def print_(
    c: Checker, *values: Value, sep: Expr | None = None, end: Expr | None = None, flush: Expr | None = None
) -> Expr:
    for name, option in {"sep": sep, "end": end}.items():
        if option and option.type not in (t.STR, t.NONE):
            raise Refusal(f"`{name}` must be a str, not `{option.type}`")
    if not all(option is None or isinstance(option, ir.Const) for option in (end, flush)):
        values = tuple(c.temp_if_volatile(value) if isinstance(value, Expr) else value for value in values)
        sep, end, flush = (option and c.temp_if_volatile(option) for option in (sep, end, flush))
    ending = end if end and end.type is t.STR else b.string("\n")
    if not (isinstance(ending, ir.Const) and str(ending.value).endswith("\n")):
        c.put(c.program.unfinished_lines, t.STR)
    line = _line(c, values, sep)
    if c.read(c.program.unfinished_lines) is t.STR:
        return c.apply(c.written("_write"), b.concatenate([line, ending]))
    assert isinstance(ending, ir.Const)
    extra = str(ending.value)[:-1]
    return b.effect(t.NONE, "printh", b.concatenate([line, b.string(extra)]) if extra else line)


def _line(c: Checker, values: tuple[Value, ...], sep: Expr | None) -> Expr:
    _warn_if_meant_for_screen(c, values)
    plain = [value for value in values if isinstance(value, Expr)]
    runs_code = any(not isinstance(t.present(value.type), (t.Numeric, t.Simple)) for value in plain[:-1])
    if runs_code or (sep and not isinstance(sep, ir.Const)):  # all are evaluated before any is turned into text
        values = tuple(c.temp_if_volatile(value) if isinstance(value, Expr) else value for value in values)
    gap = c.temp_if_volatile(sep) if sep and sep.type is t.STR else b.string(" ")
    if len(plain) == len(values):
        pieces = [part for value in values if isinstance(value, Expr) for part in (gap, text.piece(c, value))][1:]
        return pieces[0] if len(pieces) == 1 else b.concatenate(pieces)
    line = c.let("line", b.string(""))

    def add(item: Expr, position: Expr | None = None) -> None:
        c.assign(line, b.concatenate([line, gap, text.piece(c, item)]))

    for value in values:
        if isinstance(value, Spread):
            c.iterate(value.value).each(add, LoopRequirements())
        elif isinstance(value, Expr):
            add(value)
    return b.op(t.STR, "substring", line, b.plus(items.length(c, gap), 1))


def _warn_if_meant_for_screen(c: Checker, values: tuple[Value, ...]) -> None:
    has_place = len(values) in (3, 4) and all(isinstance(v, Expr) and v.type.numeric for v in values[1:])
    if has_place and "draw" in c.instance.scope.name:
        message = "this is Python's `print`, which writes to the terminal"
        hint = "to draw text on the screen, add `from p8py import print`"
        c.instance.diagnostics.append(Diagnostic(c.module.source.span(c.node), message, hint, severity="warning"))


@rule("type")
def type_(c: Checker, value: Expr, /) -> Expr:
    if not isinstance(value.type, t.Object):
        raise b.unsupported("take `type` of", value, hint="use `isinstance`")
    return hierarchy.class_of(c, value)


@rule("dataclasses.replace", takes_unions=True)
def replace(c: Checker, original: Expr, /, **changes: Expr) -> Expr:
    return objects.replace(c, b.present(original), changes)


@rule("typing.assert_never", takes_unions=True)
def assert_never(c: Checker, value: Expr, /) -> Expr:
    return b.after([value], b.halt())


@rule("sys.exit")
def exit_(c: Checker, status: Expr | None = None, /) -> Expr:
    if failures.is_caught(c, SystemExit):
        raise Refusal("a cart stops here at once, so a handler cannot catch it", "write `except Exception:`")
    return c.apply(c.written("sys.exit"), status or b.none())


def _two_arguments(node: ast.Call, usage: str) -> list[ast.expr]:
    if len(node.args) != 2 or node.keywords:
        raise Refusal("this takes two arguments", f"call it as {usage}")
    return node.args


def _isinstance(c: Checker, node: ast.Call) -> Expr:
    value, wanted = _two_arguments(node, "isinstance(value, Class)")
    return type_tests.is_instance(c, iterators.glance(c, value), wanted)


def _issubclass(c: Checker, node: ast.Call) -> Expr:
    value, wanted = _two_arguments(node, "issubclass(cls, Base)")
    return type_tests.is_subclass(c, c.value(value), wanted)


def _cast(c: Checker, node: ast.Call) -> Value:
    return c.refer(_two_arguments(node, "cast(Type, value)")[1])


def _super(c: Checker, node: ast.Call) -> Value:
    function = c.instance.scope
    if not (function.parent and function.parent.kind == "class" and c.instance.params):
        raise Refusal("`super()` can only be used directly inside a method")
    cls = c.statics.class_of(function.parent)
    if node.args and list(map(ast.unparse, node.args)) != [cls.name, function.parameters[0].arg]:
        raise Refusal("`super` takes no arguments here", "write `super()`")
    receiver = function.parameters[0].arg
    if c.module.named[function, receiver].definitions != [function.parameters[0]]:
        raise Refusal(f"`super()` cannot be used in a method that assigns `{receiver}`", "assign another name")
    return Super(c.load(c.instance.params[0]), cls)


FORMS.update({"isinstance": _isinstance, "issubclass": _issubclass, "typing.cast": _cast, "super": _super})
