"""F-strings and their format specs."""

from __future__ import annotations

import ast
import re

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable, Refusal
from ...types import model as t
from ..checker import Checker, expression
from . import operands, text, unions, wide

_SPEC = re.compile(
    r"(?:(?P<fill>.)?(?P<align>[<>^=]))?(?P<sign>[-+ ])?(?P<prefix>\#)?(?P<zero>0)?"
    r"(?P<width>\d+|\u0100)?(?P<comma>,)?(?:\.(?P<places>\d+|\u0100))?(?P<kind>[dsfgxXbo%])?",
    re.DOTALL,
)
_PADDERS = {"<": "str.ljust", ">": "str.rjust", "^": "str._centred", "=": "str._padded_after_sign"}
_WIDEST_CONSTANT_PADDING = 32
_COMPUTED = "\u0100"  # stands for a {width} inside a spec; no console string can hold it


def f_string(c: Checker, node: ast.JoinedStr) -> Expr:
    pieces = []
    for part in node.values:
        if not isinstance(part, ast.FormattedValue):
            pieces.append(c.value(part))
            continue
        value = c.value(part.value)
        spec = part.format_spec.values if isinstance(part.format_spec, ast.JoinedStr) else []
        spec_parts = [c.value(p.value if isinstance(p, ast.FormattedValue) else p) for p in spec]
        pieces.append(field(c, value, "" if part.conversion < 0 else chr(part.conversion), spec_parts))
    return b.concatenate(pieces)


@expression
def field(c: Checker, value: Expr, conversion: str, spec_parts: list[Expr]) -> Expr:
    """One `{value!conversion:spec}`."""
    if conversion not in ("", "s", "r"):
        raise Refusal(f"`!{conversion}` is not supported", "use `!r` or `!s`")
    if conversion and not all(isinstance(part, ir.Const) for part in spec_parts):
        value, spec_parts = c.temp_if_volatile(value), [c.temp_if_volatile(part) for part in spec_parts]
    if conversion:
        value = b.concatenate([(text.piece if conversion == "s" else text.repr_piece)(c, value)])
    return _formatted(c, value, spec_parts)


def _formatted(c: Checker, value: Expr, spec_parts: list[Expr]) -> Expr:
    if b.any_never(value, *spec_parts):
        return b.never(value, *spec_parts)
    written = "".join(str(part.value) if isinstance(part, ir.Const) else _COMPUTED for part in spec_parts)
    if not written:
        return text.piece(c, value)
    if unions.is_mixed(value):
        return unions.split_value(c, [b.present(value), *spec_parts], lambda x, *parts: _suited(c, x, [*parts]), at=0)
    spec = _SPEC.fullmatch(written)
    if not spec or written.count(_COMPUTED) != [spec["width"], spec["places"]].count(_COMPUTED):
        hint = "a spec can have a fill, an alignment, a sign, a width, and one of d, x, X, b, o, g, s, .2f and .0%"
        raise Refusal(f"the format `{written.replace(_COMPUTED, '{}')}` is not supported", hint)
    is_padded_inside = spec["zero"] or spec["align"] == "="
    if (spec["prefix"] and spec["kind"] not in ("x", "b", "o")) or (spec["comma"] and is_padded_inside):
        raise Refusal(f"the format `{written}` is not supported", 'write a prefix out, as in f"0x{n:04x}"')
    value = b.present(value)
    is_number = bool(value.type.numeric)
    computed = [part for part in spec_parts if not isinstance(part, ir.Const)]
    places: Expr | None = b.integer(int(spec["places"])) if (spec["places"] or "").isdecimal() else None
    if spec["places"] == _COMPUTED:
        value, computed = c.temp_if_volatile(value), [c.temp_if_volatile(part) for part in computed]
        places = operands.whole(computed[-1], "a precision")
    result = _number_text(c, wide.number(value), spec, places) if is_number else _plain_text(c, value, spec, places)
    if not spec["width"]:
        return result
    computed = computed[: spec["width"] == _COMPUTED]
    width = operands.whole(computed[0], "a width") if computed else b.integer(min(int(spec["width"]), 32767))
    if computed and is_number and not b.is_natural(width):
        width = b.op(t.INT, "abs", width)  # Python reads a minus there as the sign option
    fill = spec["fill"] or ("0" if spec["zero"] else " ")
    align = spec["align"] or ("<" if not is_number else "=" if spec["zero"] else ">")
    if align == "=" and spec["prefix"]:
        return c.apply(c.written("str._padded_after"), result, b.string(spec["kind"]), width, b.string(fill))
    if align == "=" and not spec["sign"] and b.is_natural(value):
        align = ">"
    if align in "<>" or (fill == "0" and align == "=" and not spec["sign"] and spec["kind"] in (None, "d")):
        shown = operands.number(value) if align == "=" and value.type is not t.LONG else result
        if short := _padded_by_constant(shown, align, width, fill):
            return short
    if align == "=" and spec["sign"] == " ":
        raise Refusal("a space for the sign cannot be combined with zero padding", "use `+`, or leave the sign out")
    return c.apply(c.written(_PADDERS[align]), b.concatenate([result]), width, b.string(fill))


def _suited(c: Checker, value: Expr, spec_parts: list[Expr]) -> Expr:
    if not (value.type.numeric or value.type.lua_type in ("string", "number")):
        raise b.inapplicable("format", value, hint="wrap the value in `str()`")
    return b.concatenate([_formatted(c, value, spec_parts)])


def padded(c: Checker, string: Expr, align: str, width: Expr, fill: Expr) -> Expr:
    short = _padded_by_constant(string, align, width, str(fill.value)) if isinstance(fill, ir.Const) else None
    return short or c.apply(c.written(_PADDERS[align]), string, width, fill)


def _padded_by_constant(value: Expr, align: str, width: Expr, fill: str) -> Expr | None:
    """For a constant width, the padding is the tail of a constant string. `=` puts zeros after a number's sign."""
    size = ir.whole_constant(width) or 0
    if not 0 < size <= _WIDEST_CONSTANT_PADDING:
        return None
    if isinstance(value, ir.Op) and value.name == "tostr":
        value = value.args[0]
    if value.type is t.STR:
        is_number = isinstance(value, ir.Op) and value.name == "long_text"
        name = {"<": "pad_text_after", ">": "pad_text"}.get(align, "zero_padded_text" * is_number)
        return b.op(t.STR, name, value, b.string(fill * size)) if name else None
    name = {"<": "pad_number_after", ">": "pad_number", "=": "zero_padded"}[align]
    return b.op(t.STR, name, value, b.string(fill * (size - 1)))


def _plain_text(c: Checker, value: Expr, spec: re.Match[str], places: Expr | None) -> Expr:
    is_enum = isinstance(value.type, t.EnumMember)
    if spec["sign"] or spec["kind"] not in (None, "s") or not (value.type in (t.STR, t.NEVER) or is_enum):
        raise Inapplicable(f"the format `{spec[0]}` does not suit `{value.type}`", "wrap the value in `str()`")
    result = text.of(c, value)
    return b.op(t.STR, "substring", result, b.integer(1), places) if places else result


def _number_text(c: Checker, value: Expr, spec: re.Match[str], places: Expr | None) -> Expr:
    kind, suffix = spec["kind"], []
    if kind == "g" and not (places or spec["comma"]):  # `str` of a float has no zeros at its end
        kind, value = None, operands.number(value)
    if kind == "%":
        value = operands.number(value)
        kind, value, suffix = "f", b.op(value.type, "mul", value, b.integer(100)), [b.string("%")]
    if kind in ("s", "g") or (places and kind != "f") or (ir.whole_constant(places) or 0) > 20:
        raise Refusal(f"the format `{spec[0]}` does not suit a number", "for decimal places, write `.2f`")
    if spec["comma"] and value.type not in (t.INT, t.LONG) and kind != "f":
        hint = "write `,.1f`, or wrap the value in `int()`"
        raise Refusal("`,` in a format needs a whole number or a precision", hint)
    if kind in ("d", "x", "X", "b", "o"):
        value = wide.whole(value, f"a value formatted with `{kind}`")
    sign = []
    if spec["sign"] in ("+", " "):
        value = c.temp_if_volatile(value)
        sign = [ir.Choice(t.STR, b.test("lt", value, b.integer(0)), b.string(""), b.string(spec["sign"]))]
    value = operands.number(value) if kind == "f" else value
    if kind == "f":
        count = ir.whole_constant(places) or 0
        if 0 < count <= 4:
            value = b.op(t.STR, "short_fixed_text", value, b.integer(10**count))
        else:
            value = b.op(t.STR, "fixed_text", value, places or b.integer(6))
        value = c.apply(c.written("str._grouped"), value) if spec["comma"] else value
    elif kind in ("x", "X", "b", "o"):
        digits = {"x": "0123456789abcdef", "X": "0123456789ABCDEF", "b": "01", "o": "01234567"}[kind]
        value = wide.text(value, digits, f"0{kind}" * bool(spec["prefix"]))
    elif value.type is t.LONG:
        value = b.op(t.STR, "grouped_digits", wide.text(value)) if spec["comma"] else wide.text(value)
    elif spec["comma"]:
        value = b.op(t.STR, "grouped_text", value)
    return b.concatenate([*sign, value, *suffix])
