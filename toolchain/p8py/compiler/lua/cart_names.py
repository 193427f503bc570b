"""Finds the other carts that code may ask for, so that a build can put them beside it."""

from typing import NamedTuple

from p8py.hardware.console_functions import console_function

from .mentions import Mentions
from .tree import Binary, Builtin, Call, Constant, Expr, Origin, String


class CartRequest(NamedTuple):
    function: str
    pattern: str  # `*` stands for text that is worked out as the game runs
    origin: Origin


def find_cart_requests(code: Mentions) -> list[CartRequest]:
    return [
        CartRequest(call.function.name, pattern, origin)
        for call, origin in code.mentions
        if type(call) is Call and type(call.function) is Builtin
        for position, argument in enumerate(call.args)
        if position == console_function(call.function.name).cart_name_at
        for pattern in _patterns(argument, code)
    ]


def _patterns(expr: Expr, code: Mentions, depth: int = 6) -> list[str]:
    match code.resolve(expr):
        case String(text):
            return [text]
        case Constant():
            return []
        case Binary("..", left, right) if depth:
            heads, tails = (_patterns(side, code, depth - 1) for side in (left, right))
            return [head + tail for head in heads for tail in tails]
        case Binary("or", left, right) if depth:
            return _patterns(left, code, depth - 1) + _patterns(right, code, depth - 1)
        case Binary("and", _, right) if depth:
            return _patterns(right, code, depth - 1)
    return ["*"]
