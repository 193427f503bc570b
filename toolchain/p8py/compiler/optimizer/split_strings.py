"""Constants as text for `split`. A string is one token, however much it holds."""

import re
from collections.abc import Iterable, Sequence

from ..lua.cost import cost
from ..lua.literals import spell_number
from ..lua.tree import Call, Constant, Expr, Number, String, Table
from ..lua.walk import Node, walk
from .analysis.values import call_builtin, is_constant

_SEPARATORS = ",|;/~`"
LONGEST_TEXT = 0x7FFF
UNPACKING_CYCLES = 55  # for `unpack(split(text))` of a few values, with the call of a helper
_MAY_BE_A_NUMBER = re.compile(r"[\s+\-.]*\d[\s+\-.a-fx\d]*", re.IGNORECASE | re.ASCII)
# How a helper gives `true` and `false` back from the `value` that `split` made of them, and the tokens that adds.
READ_BOOL = 'value=="true" or value!="false" and value'
BOOL_COST = 8
_SET_COST, _HELPER_COST = 15, 25  # tokens, to unpack a set, and a dict or a list of lists


def _text_of(expr: Expr) -> str | None:
    """What `split` reads back as this value, separators aside."""
    if type(expr) is Number:
        return spell_number(expr.raw)
    if type(expr) is String and "\0" not in expr.text and not _MAY_BE_A_NUMBER.fullmatch(expr.text):
        return expr.text
    return None


def is_packable(expr: Expr) -> bool:
    """Whether it can stand between commas."""
    return type(expr) is Number or ((text := _text_of(expr)) is not None and "," not in text)


def is_packable_with_bools(expr: Expr) -> bool:
    if type(expr) is Constant:
        return expr.value is not None
    return is_packable(expr) and _text_of(expr) not in ("true", "false")


def with_commas(values: Sequence[Expr]) -> str:
    return ",".join(str(each.value).lower() if type(each) is Constant else _text_of(each) or "" for each in values)


def _free_separator(texts: Sequence[str]) -> str | None:
    joined = "".join(texts)
    return next((separator for separator in _SEPARATORS if separator not in joined), None)


def split_call(items: list[Expr]) -> Call | None:
    """A call that gives a new list of these constants."""
    texts = [text for item in items if (text := _text_of(item)) is not None]
    extra: list[Expr] = []
    if len(texts) < len(items):
        texts = [item.text for item in items if type(item) is String and "\0" not in item.text]
        extra = [Constant(False)]  # no numbers
    separator = _free_separator(texts) if len(texts) == len(items) > 0 else None
    if separator is None or sum(map(len, texts)) + len(texts) > LONGEST_TEXT:
        return None
    if extra or separator != ",":
        extra.insert(0, String(separator))
    return call_builtin("split", String(separator.join(texts)), *extra)


def members_of(table: Table) -> list[Expr]:
    """The keys of a set, and nothing for any other table."""
    is_set = not table.items and not table.fields and all(is_constant(value, True) for _, value in table.pairs)
    return [key for key, _ in table.pairs] if is_set else []


def packed_cost(expr: Expr) -> int:
    """About how many tokens an expression takes once its constants are packed."""
    if type(expr) is not Table:
        return cost(expr)
    plain = cost(expr) - sum(cost(operand) - packed_cost(operand) for operand in expr.operands)
    if expr.fields or (expr.items and expr.pairs):
        return plain
    if call := split_call(expr.items):
        return min(plain, cost(call))
    if (members := members_of(expr)) and all(map(is_packable, members)):
        return min(plain, _SET_COST)
    cells = [cell for row in expr.items for cell in (row.items if type(row) is Table and len(row.items) > 1 else [row])]
    return min(plain, _HELPER_COST) if all(map(is_packable, cells or expr.operands)) else plain


def building_cycles(table: Table) -> int:
    """About how long a constant table takes to build. `split` takes two cycles for each character."""
    nodes = walk(table)
    return 2 * len(nodes) + 2 + (2 * text_length(nodes) if packed_cost(table) < cost(table) else 0)


def text_length(nodes: Iterable[Node]) -> int:
    """How many characters the numbers and strings among these take, each with its comma."""
    scalars = [node for node in nodes if isinstance(node, Number | String)]
    return sum(len(each.text if isinstance(each, String) else spell_number(each.raw)) + 1 for each in scalars)
