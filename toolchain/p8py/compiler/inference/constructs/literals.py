"""Numbers and strings as they are written in the source."""

import ast

from p8py.hardware import fixed, p8scii

from ...ir import build as b
from ...ir import nodes as ir
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import wide

_RANGE_HINT = "floats end at 32767.99; only a whole number can be larger"


def constant(c: Checker, node: ast.Constant, is_negated: bool = False) -> ir.Expr:
    value = node.value
    if value is None or isinstance(value, bool):
        return ir.Const(t.NONE if value is None else t.BOOL, value)
    if isinstance(value, str):
        return b.string(_codes(value, getattr(node, "escaped", frozenset())))
    if not isinstance(value, (int, float)):
        if value is Ellipsis:
            raise Refusal("`...` is not a value here", "use None")
        return b.never()
    value = fixed.respelled(-value if is_negated else value)
    if abs(value) > fixed.MAX and isinstance(value, float):
        return wide.infinity(c, 1 if value > 0 else -1)
    if isinstance(value, int) and fixed.MIN <= value <= fixed.MAX:
        return b.integer(value) if -32768 <= value < 32768 else ir.Const(t.LONG, value)
    if isinstance(value, int):
        raise Refusal("this number is too large for the console", "an int has at most 32 bits: up to 2,147,483,647")
    if not -32768 <= value < 32768:
        raise Refusal("this number is too large for a float", _RANGE_HINT)
    return ir.Const(t.FLOAT, fixed.to_float(fixed.from_float(value)))


def _codes(text: str, escaped: frozenset[int]) -> str:
    pieces, start = [], 0
    try:
        for index in [*sorted(at for at in escaped if ord(text[at]) < 256), len(text)]:
            pieces += [p8scii.encode(text[start:index]).decode("latin-1"), text[index : index + 1]]
            start = index + 1
    except p8scii.UnknownCharacter as unknown:
        name = f"`{unknown.character}`" if unknown.character.isprintable() else f"U+{ord(unknown.character):04X}"
        hint = "it has ASCII, kana and a few glyphs such as ♥ ★ ⬅️; draw anything else as a sprite"
        raise Refusal(f"the console has no character {name}", hint) from None
    if len(codes := "".join(pieces)) > fixed.LONGEST:
        raise Refusal(
            f"a string can hold at most {fixed.LONGEST} characters", "split it into a list of shorter strings"
        )
    return codes
