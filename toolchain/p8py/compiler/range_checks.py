"""What the compiler tells the native run: the places where a limit of the console is not the usual one."""

import ast
from dataclasses import dataclass, field
from itertools import count
from typing import Literal, TypeAlias

# An operation is "narrow" or "float" by default. The others:
# - "wide": an int result may have 32 bits.
# - "scaled": so may a float result, which is made whole at once, as in `int(score * 1.5)`.
# - "fractional": an int may have a negative power.
# - "unbounded": a sum may be infinite.
# - "bound": of a wide constant among floats, as in `nearest = 99_999`; the cart holds it as infinity.
# - "narrowed": of any expression; it is wide, and is used as a plain number.
# - "nested": of a generator expression, `map` or the like; it runs in a coroutine, of which only so many can nest.
# - "own": of a module's variable that has a builtin's name. Python falls back on the builtin, and a cart cannot.
# - "distinct": of an enum member's value; the cart cannot know if it equals another's, and takes it not to.
Check: TypeAlias = Literal[
    "narrow", "float", "wide", "scaled", "fractional", "unbounded", "narrowed", "bound", "nested", "distinct", "own"
]
OF_VALUES = ("own", "narrowed", "bound", "nested", "distinct")
Position: TypeAlias = tuple[int | None, ...]


@dataclass
class FileChecks:
    marks: dict[Position, frozenset[Check]] = field(default_factory=dict)
    starred: dict[tuple[int, str], list[str]] = field(default_factory=dict)  # by line and module: what `import *` takes


RangeChecks: TypeAlias = dict[str, FileChecks]  # by path

_TEXT = (ast.Constant, ast.JoinedStr, ast.FormattedValue)


def positions(tree: ast.AST) -> dict[ast.AST, Position]:
    """Names each node in a way that any parse agrees on. Inside an f-string, Python 3.11's columns may be off."""
    found: dict[ast.AST, Position] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.AugAssign) and node not in found:
            found[node] = here = node.lineno, node.col_offset, node.end_lineno, node.end_col_offset
            numbers = count()
            for part in ast.walk(node) if isinstance(node, ast.JoinedStr) else ():
                if isinstance(part, ast.expr) and part is not node:
                    found[part] = () if isinstance(part, _TEXT) else (*here, next(numbers))
    return found
