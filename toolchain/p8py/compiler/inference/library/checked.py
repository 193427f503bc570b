"""Builtins that can raise, as they are where a handler is waiting for their error.

Each takes the arguments of the plain rule, already evaluated. It tests them, or else gives the whole result itself.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ..checker import Checker
from ..operations import comparisons, failures, layouts, lists, sequences, unions, wide
from ..operations.failures import fail_if
from ..references import Arguments, Library, Value

Check = Callable[..., Expr | None]

_BY_TYPE = ("int", "float")  # what they test depends on the type of their argument


def call(c: Checker, name: str, args: Arguments) -> Expr | None:
    """The result, unless the plain rule is to go on, with the arguments as they are left here."""
    kind, check = _CHECKS.get(name, (None, None))
    if not (kind and check and args.positional and failures.is_caught(c, kind)):
        return None
    values = [failures.held(c, c.materialise(value)) for value in args.values]
    if name in _BY_TYPE and unions.is_mixed(*values):
        return unions.split_value(c, values, lambda *each: c.invoke(Library(name), replace(args, values=[*each])))
    args.values = [*values]
    return b.never() if b.any_never(*values) else check(c, *values)


def _call(c: Checker, name: str, *values: Value) -> Expr:
    return c.apply(Library(name), *values)


def _parsed(c: Checker, type_: t.Type, name: str, message: str, string: Expr, *base: Expr) -> Expr:
    number = c.temp(b.op(t.maybe(type_), name, string, *base), "number")
    fail_if(c, b.is_none(number), ValueError, message, b.present(string))
    return b.present(number)


def _int(c: Checker, value: Expr, base: Expr | None = None) -> Expr | None:
    if t.present(value.type) is not t.STR:
        return None
    if base is None:
        wide.site(c, c.node)
        return _parsed(c, t.INT, "parse_int", "invalid literal for int() with base 10: ", value)
    message = f"invalid literal for int() with base {ir.whole_constant(base)}: "
    fail_if(c, b.negation(c.apply(c.written("_is_numeral"), value, base)), ValueError, message, value)
    return None


def _float(c: Checker, value: Expr) -> Expr | None:
    if t.present(value.type) is not t.STR or (isinstance(value, ir.Const) and "n" in str(value.value).lower()[-3:]):
        return None  # the plain rule knows of "inf" and "nan"
    return _parsed(c, t.FLOAT, "parse_float", "could not convert string to float: ", value)


def _has_item(message: str, c: Checker, source: Expr, item: Expr, *bounds: Expr) -> None:
    if bounds:
        source = lists.slice_of(c, sequences.as_sequence(c, source), *[*bounds, None][:2], None)  # type: ignore[arg-type,call-arg]
    words: list[str | Expr] = [item, message] if message[0] == " " else [message]
    fail_if(c, b.negation(comparisons.contains(c, item, source)), ValueError, *words)


def _has_text(search: str, c: Checker, *values: Expr) -> Expr:
    found = c.temp(_call(c, search, *values), "found")
    fail_if(c, b.test("lt", found, b.integer(0)), ValueError, "substring not found")
    return found


def _has_key(c: Checker, table: Expr, key: Expr, default: Expr | None = None) -> None:
    if default is None:
        failures.keyed(c, table, key)


def _has_entries(message: str, c: Checker, table: Expr, *options: Expr) -> None:
    if layouts.origin(c, table).name == "OrderedDict":
        message = "dictionary is empty"
    failures.missing_key(c, b.negation(c.truth(table)), b.string(message))


def _is_filled(kind: type[Exception], message: str, c: Checker, source: Expr, index: Expr | None = None) -> None:
    fail_if(c, b.negation(c.truth(source)), kind, message)
    if index:
        failures.indexed(c, source, index, "pop index out of range")


_CHECKS: dict[str, tuple[type[Exception], Check]] = {
    "int": (ValueError, _int),
    "float": (ValueError, _float),
    "list.index": (ValueError, partial(_has_item, " is not in list")),
    "list.remove": (ValueError, partial(_has_item, "list.remove(x): x not in list")),
    "tuple.index": (ValueError, partial(_has_item, "tuple.index(x): x not in tuple")),
    "deque.index": (ValueError, partial(_has_item, " is not in deque")),
    "deque.remove": (ValueError, partial(_has_item, " is not in deque")),
    "str.index": (ValueError, partial(_has_text, "str.find")),
    "str.rindex": (ValueError, partial(_has_text, "str.rfind")),
    "dict.pop": (KeyError, _has_key),
    "dict.popitem": (KeyError, partial(_has_entries, "popitem(): dictionary is empty")),
    "set.pop": (KeyError, partial(_has_entries, "pop from an empty set")),
    "set.remove": (KeyError, _has_key),
    "list.pop": (IndexError, partial(_is_filled, IndexError, "pop from empty list")),
    "deque.pop": (IndexError, partial(_is_filled, IndexError, "pop from an empty deque")),
    "deque.popleft": (IndexError, partial(_is_filled, IndexError, "pop from an empty deque")),
    "random.choice": (IndexError, partial(_is_filled, IndexError, "Cannot choose from an empty sequence")),
}
