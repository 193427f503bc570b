"""Finds the other carts that code may ask for, so that a build can put them beside it."""

from typing import NamedTuple

from p8py.hardware.console_functions import console_function

from .requirements import Constants, expressions_in
from .tree import Binary, Block, Builtin, Call, Constant, Expr, Origin, Stmt, String
from .walk import walk


class CartRequest(NamedTuple):
    function: str
    pattern: str  # `*` stands for text that is worked out as the game runs
    origin: Origin


def find_cart_requests(block: Block) -> list[CartRequest]:
    """Takes the tree before the optimiser packs arguments into strings."""
    statements = [node for node in walk(block, leaves=False) if isinstance(node, Stmt)]
    constants = Constants(statements)
    return [
        CartRequest(call.function.name, pattern, statement.origin)
        for statement in statements
        for call in expressions_in(statement)
        if type(call) is Call and type(call.function) is Builtin
        for position, argument in enumerate(call.args)
        if position == console_function(call.function.name).cart_name_at
        for pattern in _patterns(argument, constants)
    ]


def _patterns(expr: Expr, constants: Constants, depth: int = 6) -> list[str]:
    match constants.resolve(expr):
        case String(text):
            return [text]
        case Constant():
            return []
        case Binary("..", left, right) if depth:
            heads, tails = (_patterns(side, constants, depth - 1) for side in (left, right))
            return [head + tail for head in heads for tail in tails]
        case Binary("or", left, right) if depth:
            return _patterns(left, constants, depth - 1) + _patterns(right, constants, depth - 1)
        case Binary("and", _, right) if depth:
            return _patterns(right, constants, depth - 1)
    return ["*"]
