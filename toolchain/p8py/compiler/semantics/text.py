"""Strings: turning values into text, f-strings and their format specs, and slices."""

from __future__ import annotations

import ast
import re

from . import arithmetic, comparisons, enums, expressions, items, lists, methods, walks
from . import build as b
from . import typed as ir
from . import types as t
from .checker import Checker, expression
from .refusal import Refusal
from .typed import Expr

_SPEC = re.compile(
    r"(?:(?P<fill>.)?(?P<align>[<>^=]))?(?P<sign>[-+ ])?(?P<zero>0)?"
    r"(?P<width>\d+|\u0100)?(?:\.(?P<places>\d+))?(?P<kind>[dsfxXb])?",
    re.DOTALL,
)
_COMPUTED = "\u0100"  # stands for a {width} inside a spec; no console string can hold it


def concatenate(pieces: list[Expr]) -> Expr:
    """Joins strings and numbers."""
    if b.any_never(*pieces):
        return b.never(*pieces)
    parts: list[Expr] = []
    for part in (part for p in pieces for part in (p.args if isinstance(p, ir.Op) and p.name == "concat" else [p])):
        if isinstance(part, ir.Const) and type(part.value) in (int, str):
            part = b.string(str(part.value))
            if parts and isinstance(last := parts[-1], ir.Const) and last.type is t.STR:
                part = b.string(f"{last.value}{part.value}")
                parts.pop()
        parts += [part] * (not isinstance(part, ir.Const) or part.value != "")
    if len(parts) > 1:
        return b.op(t.STR, "concat", *(p.args[0] if isinstance(p, ir.Op) and p.name == "tostr" else p for p in parts))
    return b.string("") if not parts else parts[0] if parts[0].type is t.STR else b.op(t.STR, "tostr", parts[0])


def of(c: Checker, value: Expr) -> Expr:
    return concatenate([piece(c, value)])


@expression
def piece(c: Checker, value: Expr) -> Expr:
    """The value as str() shows it, except that a number stays a number: Lua joins and prints those by itself."""
    type_ = value.type
    if type_ is t.STR or type_ is t.NEVER:
        return value
    if type_ is t.NONE:
        return b.after([value], b.string("None"))
    if isinstance(type_, t.Maybe):
        value = c.reread(value)
        return ir.Choice(t.STR, b.negation(comparisons.is_none(value)), of(c, b.present(value)), b.string("None"))
    if type_ is t.BOOL:
        return b.string(str(value.value)) if isinstance(value, ir.Const) else b.op(t.STR, "bool_text", value)
    if kind := t.numeric(type_):
        if kind.may_be_bool:
            raise Refusal("this may be a bool or a number, which print differently", "wrap it in `int()` or `bool()`")
        return arithmetic.number(value)
    if isinstance(type_, t.Object):
        if type_.cls.is_enum and not type_.cls.lookup("__str__"):
            return enums.as_text(c, value, type_.cls)
        return methods.text(c, value)
    if isinstance(type_, t.Tuple) or getattr(type_, "kind", "") in ("list", "tuple"):
        for cls in c.program.widened("NamedTuple") if not lists.is_list(type_) else ():
            raise Refusal(f"this tuple may be a `{cls.name}`, which prints differently", "print its items instead")
        return c.call_helper("show", {"items": value}, _show)
    raise b.unsupported("make text of", value, hint='join its items, as in `", ".join(str(x) for x in items)`')


def _shown(c: Checker, item: Expr) -> Expr:
    """An item as repr() shows it inside a list or tuple."""
    type_ = t.present(item.type)
    if type_ is t.STR or isinstance(type_, t.Object) or getattr(type_, "may_be_float", False):
        hint = 'join the items yourself, as in `", ".join(str(x) for x in items)`'
        raise Refusal(f"cannot print a list or tuple that holds `{t.describe(type_)}`", hint)
    for cls in c.program.widened("IntEnum") if t.is_whole(type_) else ():
        raise Refusal(f"this number may be a `{cls.name}`, which shows differently here", "join the items yourself")
    return piece(c, item)


def _show(c: Checker, value: Expr) -> Expr:
    if isinstance(value.type, t.Tuple):
        pieces = [part for item in items.of_tuple(c, value) for part in (b.string(", "), _shown(c, item))][1:]
        return concatenate([b.string("("), *pieces, b.string(",)" if len(pieces) == 1 else ")")])
    joined = c.let("text", b.string(""))
    walks.each_item(c, value, lambda item, _: c.assign(joined, concatenate([joined, b.string(", "), _shown(c, item)])))
    inside = b.op(t.STR, "substring", joined, b.integer(3))
    if lists.is_list(value.type):
        return concatenate([b.string("["), inside, b.string("]")])
    is_single = b.test("eq", b.op(t.INT, "len", value), b.integer(1))
    return concatenate([b.string("("), inside, ir.Choice(t.STR, is_single, b.string(",)"), b.string(")"))])


def repeat(value: Expr, count: Expr) -> Expr:
    times = ir.whole_constant(count)
    if isinstance(value, ir.Const) and times is not None and len(str(value.value)) * times <= 256:
        return b.string(str(value.value) * times)
    return b.op(t.STR, "str_repeat", value, count)


@expression
def slice_of(c: Checker, value: Expr, start: Expr | None, stop: Expr | None, step: Expr | None) -> Expr:
    if step or not (lists.is_plain_bound(start) and lists.is_plain_bound(stop)):
        return b.op(t.STR, "str_slice", value, *lists.optional(start, stop, step or b.integer(1)))
    if not all(bound is None or isinstance(bound, ir.Const) or b.is_natural(bound) for bound in (start, stop)):
        value, start, stop = c.hold(value), start and c.hold(start), stop and c.hold(stop)

    def position(bound: Expr, if_negative: int, otherwise: int) -> Expr:
        if (ir.whole_constant(bound) or 0) < 0:
            return b.plus(bound, if_negative)  # sub() counts from the end too
        return b.plus(bound if b.is_natural(bound) else lists.clamp(bound, b.op(t.INT, "len", value)), otherwise)

    first = position(start, 0, 1) if start else b.integer(1)
    return b.op(t.STR, "substring", value, first, *([position(stop, -1, 0)] if stop else []))


def f_string(c: Checker, node: ast.JoinedStr) -> Expr:
    pieces = []
    for part in node.values:
        if not isinstance(part, ast.FormattedValue):
            pieces.append(expressions.value(c, part))
            continue
        value = expressions.value(c, part.value)
        if part.conversion == ord("s"):
            value = of(c, value)
        elif part.conversion != -1:
            if t.present(value.type) not in (t.INT, t.BOOL, t.NEVER):
                raise Refusal("`!r` and `=` work only on whole numbers and bools", 'write it out, as in f"x={x}"')
            value = concatenate([_shown(c, value)])
        spec = part.format_spec.values if isinstance(part.format_spec, ast.JoinedStr) else []
        spec_parts = [expressions.value(c, p.value if isinstance(p, ast.FormattedValue) else p) for p in spec]
        pieces.append(_formatted(c, value, spec_parts))
    return concatenate(pieces)


@expression
def _formatted(c: Checker, value: Expr, spec_parts: list[Expr]) -> Expr:
    if b.any_never(value, *spec_parts):
        return b.never(value, *spec_parts)
    written = "".join(str(part.value) if isinstance(part, ir.Const) else _COMPUTED for part in spec_parts)
    if not written:
        return piece(c, value)
    spec = _SPEC.fullmatch(written)
    if not spec or written.count(_COMPUTED) != (spec["width"] == _COMPUTED):
        hint = "a spec can have a fill, an alignment, a sign, a width, and one of d, x, X, b, s and .2f"
        raise Refusal(f"the format `{written.replace(_COMPUTED, '{}')}` is not supported", hint)
    value = b.present(value)
    is_number = bool(t.numeric(value.type))
    result = _number_text(c, arithmetic.number(value), spec) if is_number else _plain_text(c, value, spec)
    if not spec["width"]:
        return result
    computed = [part for part in spec_parts if not isinstance(part, ir.Const)]
    width = arithmetic.whole(computed[0], "a width") if computed else b.integer(min(int(spec["width"]), 32767))
    fill = spec["fill"] or ("0" if spec["zero"] else " ")
    align = spec["align"] or ("<" if not is_number else "=" if spec["zero"] else ">")
    if align == "=" and not spec["sign"] and b.is_natural(value):
        align = ">"
    name = {"<": "str_ljust", ">": "str_rjust", "^": "pad_around", "=": "pad_after_sign"}[align]
    if align == "=" and spec["sign"] == " ":
        raise Refusal("a space for the sign cannot be combined with zero padding", "use `+`, or leave the sign out")
    return b.op(t.STR, name, concatenate([result]), width, b.string(fill))


def _plain_text(c: Checker, value: Expr, spec: re.Match[str]) -> Expr:
    is_enum = isinstance(value.type, t.Object) and value.type.cls.is_enum
    if spec["sign"] or spec["kind"] not in (None, "s") or not (value.type in (t.STR, t.NEVER) or is_enum):
        raise Refusal(f"the format `{spec[0]}` does not suit `{t.describe(value.type)}`", "wrap the value in `str()`")
    result = of(c, value)
    return b.op(t.STR, "substring", result, b.integer(1), b.integer(int(spec["places"]))) if spec["places"] else result


def _number_text(c: Checker, value: Expr, spec: re.Match[str]) -> Expr:
    kind = spec["kind"]
    if kind == "s" or (spec["places"] and kind != "f") or int(spec["places"] or 0) > 20:
        raise Refusal(f"the format `{spec[0]}` does not suit a number", "for decimal places, write `.2f`")
    if kind in ("d", "x", "X", "b"):
        value = arithmetic.whole(value, f"a value formatted with `{kind}`")
    sign = []
    if spec["sign"] in ("+", " "):
        value = c.hold(value)
        sign = [ir.Choice(t.STR, b.test("lt", value, b.integer(0)), b.string(""), b.string(spec["sign"]))]
    if kind == "f":
        value = b.op(t.STR, "fixed_text", value, b.integer(int(spec["places"] or 6)))
    elif kind in ("x", "X", "b"):
        digits = {"x": "0123456789abcdef", "X": "0123456789ABCDEF", "b": "01"}[kind]
        value = b.op(t.STR, "base_text", value, b.string(digits), b.string(""))
    return concatenate([*sign, value])
