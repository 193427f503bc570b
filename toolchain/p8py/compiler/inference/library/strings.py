"""The methods of str."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from string import ascii_lowercase, ascii_uppercase

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable, Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import enums, failures, formats, items, lists, operands, sequences, templates, unions
from ..references import Arguments, Library, LoopRequirements, Value
from .table import rule

_LONGEST_SPLIT = 2048
_LARGEST_ARGUMENT = 256  # so that no result is vast
# CPython would find letters and spaces among the other codes, so they stand aside as private characters.
_HIDE = {code: 0xE000 + code for code in range(256) if not (32 <= code < 127 or chr(code) in "\t\n\r")}
_SHOW = {hidden: code for code, hidden in _HIDE.items()}


def folded(c: Checker, method: str, args: Arguments, result: Value) -> Value:
    """A method of constants is worked out now. The optimiser packs a list again, and can see how long it is."""
    constants = [v.value for v in args.values if isinstance(v, ir.Const) and v.type in (t.STR, t.INT, t.NONE)]
    if len(constants) < len(args.values) or not isinstance(result, Expr) or method.startswith("format"):
        return result
    sizes = [len(each) if isinstance(each, str) else each or 0 for each in constants]
    if max(sizes[1:], default=0) > _LARGEST_ARGUMENT or (method == "splitlines" and "\r" in str(constants[0])):
        return result
    given = [each.translate(_HIDE) if isinstance(each, str) else each for each in constants]
    with suppress(TypeError, ValueError):
        match getattr(str, method)(*given[: args.positional], **dict(zip(args.keywords, given[args.positional :]))):
            case str(value) if len(value) <= sizes[0] + _LARGEST_ARGUMENT:
                return ir.Const(t.STR, value.translate(_SHOW), spelled=result)
            case list(parts) if c.program.request.optimize and sizes[0] <= _LONGEST_SPLIT:
                return lists.make_list(c, [b.string(part.translate(_SHOW)) for part in parts])
    return result


def _text(value: Expr) -> Expr:
    if t.present(value.type) not in (t.STR, t.NEVER):
        is_valid = t.present(value.type).kind == "tuple" or t.present(value.type).tuple_items is not None
        raise (Refusal if is_valid else Inapplicable)(
            f"this must be a str, not `{value.type}`", "convert it with `str()`"
        )
    return b.present(value)


def _strings(c: Checker) -> t.Type:
    c.put(c.site(), t.STR)
    return t.List(c.site())


def _recased(name: str, case: dict[int, int], c: Checker, string: Expr, /) -> Expr:
    return enums.recased_name(c, string, case) or c.apply(c.written(name), string)


def _pad(align: str, c: Checker, string: Expr, width: Expr, fill: Expr | None = None, /) -> Expr:
    return formats.padded(c, string, align, operands.whole(width, "the width"), _text(fill or b.string(" ")))


def _edge(
    name: str, c: Checker, string: Expr, part: Expr, start: Expr | None = None, stop: Expr | None = None, /
) -> Expr:
    if start:
        return c.apply(c.written("str._at_edge_within"), Library(f"str.{name}"), string, part, start, stop or b.none())
    if part.type.tuple_items is None:
        return b.test(f"str_{name}", string, _text(part))
    string = c.temp_if_volatile(string)
    return b.any_of([b.test(f"str_{name}", string, _text(option)) for option in sequences.of_tuple(c, part)])


def _search(
    name: str, c: Checker, string: Expr, part: Expr, start: Expr | None = None, stop: Expr | None = None, /
) -> Expr:
    if not stop and (not start or (start.type is t.INT and b.is_natural(start))):
        return b.op(t.INT, f"str_{name}", string, _text(part), *filter(None, [start]))
    bounds = (bound or b.none() for bound in (start, stop))
    return c.apply(c.written("str._search_within"), Library(f"str.{name}"), string, part, *bounds)


def _index(
    name: str, c: Checker, string: Expr, part: Expr, start: Expr | None = None, stop: Expr | None = None, /
) -> Expr:
    at = _search(name, c, string, part, start, stop)
    if failures.is_caught(c, ValueError):
        at = c.temp(at, "found")
        failures.fail_if(c, b.test("lt", at, b.integer(0)), ValueError, "substring not found")
    return at


def _with_part(name: str, result: t.Type, c: Checker, string: Expr, part: Expr, /) -> Expr:
    return b.op(result, name, string, _text(part))


rule("str.upper")(partial(_recased, "str.upper", str.maketrans(ascii_lowercase, ascii_uppercase)))
rule("str.lower")(partial(_recased, "str.lower", str.maketrans(ascii_uppercase, ascii_lowercase)))
rule("str.ljust")(partial(_pad, "<"))
rule("str.rjust")(partial(_pad, ">"))
rule("str.removesuffix")(partial(_with_part, "str_removesuffix", t.STR))
for _name in ("partition", "rpartition"):
    rule(f"str.{_name}")(partial(_with_part, f"str_{_name}", t.Tuple((t.STR,) * 3)))
for _name in ("find", "rfind", "count"):
    rule(f"str.{_name}")(partial(_search, _name))
rule("str.index")(partial(_index, "find"))
rule("str.rindex")(partial(_index, "rfind"))
rule("str.format", takes_unions=True, takes_spread=True)(templates.braces)
rule("str.format_map")(templates.braces_from)
for _name in ("startswith", "endswith"):
    rule(f"str.{_name}")(partial(_edge, _name))


@rule("str.zfill")
def zfill(c: Checker, string: Expr, width: Expr, /) -> Expr:
    return _pad("=", c, string, width, b.string("0"))


@rule("str.replace")
def replace(c: Checker, string: Expr, old: Expr, new: Expr, count: Expr | None = None, /) -> Expr:
    if count:
        return b.op(t.STR, "str_replace_some", string, _text(old), _text(new), operands.whole(count, "the count"))
    return c.apply(c.written("str.replace"), string, _text(old), _text(new))


@rule("str.split")
def split(c: Checker, string: Expr, /, sep: Expr | None = None, maxsplit: Expr | None = None) -> Expr:
    limit = [operands.whole(maxsplit, "`maxsplit`")] if maxsplit else []
    if sep is None or (isinstance(sep, ir.Const) and sep.type is t.NONE):
        return b.op(_strings(c), "str_some_words" if limit else "str_words", string, *limit)
    if t.may_be_none(sep.type):
        raise Refusal("the separator cannot sometimes be None", "call `split()` or `split(sep)` in two branches")
    is_character = isinstance(sep, ir.Const) and len(str(sep.value)) == 1 and sep.value != "\0"
    name = "split_at" if is_character and not limit else "str_split"
    return b.op(_strings(c), name, string, _text(sep), *limit)


@rule("str.rsplit")
def rsplit(c: Checker, string: Expr, /, sep: Expr | None = None, maxsplit: Expr | None = None) -> Expr:
    if sep is None or (isinstance(sep, ir.Const) and sep.type is t.NONE):
        return c.apply(c.written("str._last_words"), string, maxsplit) if maxsplit else split(c, string)
    if t.may_be_none(sep.type):
        raise Refusal("the separator cannot sometimes be None", "call `rsplit()` or `rsplit(sep)` in two branches")
    return b.op(_strings(c), "str_rsplit", string, _text(sep), operands.whole(maxsplit or b.integer(-1), "the limit"))


@rule("str.splitlines")
def splitlines(c: Checker, string: Expr, /, keepends: Expr | None = None) -> Expr:
    if keepends and not isinstance(keepends, ir.Const):
        raise Refusal("`keepends` must be a constant", "write True or False")
    if keepends and ir.whole_constant(keepends) != 0:
        return c.apply(c.written("str._whole_lines"), string)
    return b.op(_strings(c), "str_lines", string)


@rule("str.join", is_lazy=True)
def join(c: Checker, separator: Expr, source: Value, /) -> Expr:
    is_bare = isinstance(separator, ir.Const) and not separator.value
    if isinstance(source, Expr) and t.present(source.type).is_sequence and not is_bare:
        listed = sequences.as_sequence(b.present(source))
        _joined(ir.Const(sequences.item_type(c, listed.type), None))
        return b.op(t.STR, "str_join", separator, listed)
    separator = c.temp(separator, "separator")
    walk, result = c.iterate(source), c.let("text", b.string(""))
    walk.each(lambda item, _: c.assign(result, b.concatenate([result, separator, _joined(item)])), LoopRequirements())
    start = b.plus(items.length(c, separator), 1)
    return result if ir.whole_constant(start) == 1 else b.op(t.STR, "substring", result, start)


def _joined(item: Expr) -> Expr:
    item = operands.as_str(item)
    item = unions.only(item, lambda member: member is t.STR)
    if t.present(item.type) not in (t.STR, t.NEVER):
        raise Refusal(f"`join` needs strings, not `{item.type}`", "write `join(str(x) for x in items)`")
    return b.as_type(t.present(item.type), item)
