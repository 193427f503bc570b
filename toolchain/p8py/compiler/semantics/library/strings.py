"""The methods of str."""

from __future__ import annotations

from functools import partial

from .. import arithmetic, items, text, walks
from .. import build as b
from .. import typed as ir
from .. import types as t
from ..checker import Checker
from ..references import Needs, Value
from ..refusal import Refusal
from ..typed import Expr
from .table import rule

_BLANKS = " \t\n\r"


def _text(value: Expr) -> Expr:
    if t.present(value.type) not in (t.STR, t.NEVER):
        raise Refusal(f"this must be a str, not `{t.describe(value.type)}`", "convert it with `str()`")
    return b.present(value)


def _text_or(value: Expr | None, default: str) -> Expr:
    if value is None or (isinstance(value, ir.Const) and value.type is t.NONE):
        return b.string(default)
    return ir.Logic(t.STR, "or", _text(value), b.string(default)) if isinstance(value.type, t.Maybe) else _text(value)


def _strings(c: Checker) -> t.Type:
    c.put(c.site(), t.STR, "the list's items")
    return t.Container("list", c.site())


def _plain(name: str, result: t.Type, c: Checker, string: Expr, /) -> Expr:
    return b.op(result, name, string)


def _strip(name: str, c: Checker, string: Expr, characters: Expr | None = None, /) -> Expr:
    return b.op(t.STR, name, string, _text_or(characters, _BLANKS))


def _pad(name: str, c: Checker, string: Expr, width: Expr, fill: Expr | None = None, /) -> Expr:
    return b.op(t.STR, name, string, arithmetic.whole(width, "the width"), _text_or(fill, " "))


def _edge(name: str, c: Checker, string: Expr, part: Expr, /) -> Expr:
    if t.tuple_items(part.type) is None:
        return b.test(name, string, _text(part))
    string = c.hold(string)
    return b.any_of([b.test(name, string, _text(option)) for option in items.of_tuple(c, part)])


for _name in ("upper", "lower", "isalpha", "isdigit"):
    rule(f"str.{_name}")(partial(_plain, f"str_{_name}", t.BOOL if _name.startswith("is") else t.STR))
for _name in ("strip", "lstrip", "rstrip"):
    rule(f"str.{_name}")(partial(_strip, f"str_{_name}"))
for _name in ("ljust", "rjust", "center"):
    rule(f"str.{_name}")(partial(_pad, f"str_{_name}"))
for _name in ("startswith", "endswith"):
    rule(f"str.{_name}")(partial(_edge, f"str_{_name}"))


@rule("str.zfill")
def zfill(c: Checker, string: Expr, width: Expr, /) -> Expr:
    return _pad("pad_after_sign", c, string, width, b.string("0"))


@rule("str.find", "str.index")
def find(c: Checker, string: Expr, part: Expr, start: Expr | None = None, /) -> Expr:
    if start is None:
        return b.op(t.INT, "str_find", string, _text(part))
    if t.may_be_none(start.type):
        raise Refusal("where the search starts must be a number", "use 0 for the beginning")
    start = arithmetic.whole(start, "the start")
    return b.op(t.INT, "str_find" if b.is_natural(start) else "str_find_from", string, _text(part), start)


@rule("str.count")
def count(c: Checker, string: Expr, part: Expr, /) -> Expr:
    return b.op(t.INT, "str_count", string, _text(part))


@rule("str.replace")
def replace(c: Checker, string: Expr, old: Expr, new: Expr, /) -> Expr:
    return b.op(t.STR, "str_replace", string, _text(old), _text(new))


@rule("str.split")
def split(c: Checker, string: Expr, sep: Expr | None = None) -> Expr:
    if sep is None or (isinstance(sep, ir.Const) and sep.type is t.NONE):
        return b.op(_strings(c), "str_words", string)
    if t.may_be_none(sep.type):
        raise Refusal("the separator cannot sometimes be None", "call `split()` or `split(sep)` in two branches")
    is_character = isinstance(sep, ir.Const) and len(str(sep.value)) == 1 and sep.value != "\0"
    return b.op(_strings(c), "split_at" if is_character else "str_split", string, _text(sep))


@rule("str.splitlines")
def splitlines(c: Checker, string: Expr, /) -> Expr:
    return b.op(_strings(c), "str_lines", string)


@rule("str.join", is_lazy=True)
def join(c: Checker, separator: Expr, source: Value, /) -> Expr:
    if isinstance(source, Expr) and walks.is_sequence(t.present(source.type)):
        listed = walks.as_sequence(c, b.present(source))
        _joined(ir.Const(items.item_type(c, listed.type), None))
        return b.op(t.STR, "str_join", separator, listed)
    separator = c.keep(separator, "separator")
    walk, result = walks.start(c, source), c.let("text", b.string(""))
    walk.each(lambda item, _: c.assign(result, text.concatenate([result, separator, _joined(item)])), Needs())
    start = b.plus(items.length(c, separator), 1)
    return result if ir.whole_constant(start) == 1 else b.op(t.STR, "substring", result, start)


def _joined(item: Expr) -> Expr:
    if t.present(item.type) not in (t.STR, t.NEVER):
        raise Refusal(f"`join` needs strings, not `{t.describe(item.type)}`", "write `join(str(x) for x in items)`")
    return b.as_type(t.present(item.type), item)
