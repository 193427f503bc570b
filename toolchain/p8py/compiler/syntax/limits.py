"""How large and how deep a module may be. Both are far past anything that fits a cart."""

import ast
import re
from itertools import accumulate
from typing import Any

from p8py.reporting.diagnostics import Diagnostic, GameError, Span

from ..source import Source

MAX_CHARACTERS = 2_000_000
MAX_DEPTH = 1_000


def check_size(source: Source) -> None:
    if len(source.text) > MAX_CHARACTERS:
        message = f"this file has {len(source.text):,} characters, and the most is {MAX_CHARACTERS:,}"
        raise GameError(Diagnostic(Span(source.path), message, "a whole cart holds 65,535; is this the right file?"))


def check_depth(module: ast.Module, source: Source) -> None:
    starts = [0, *accumulate(len(line) + 1 for line in re.split("\r\n?|\n", source.text))]

    def is_short(node: Any, levels: int) -> bool:
        """Each level takes at least a character of its lines."""
        has_own_lines = node._attributes and not getattr(node, "decorator_list", None)
        return bool(has_own_lines) and starts[node.end_lineno] - starts[node.lineno - 1] < levels

    level: list[ast.AST] = [module]
    for room in range(MAX_DEPTH, 0, -1):
        inner = [child for node in level if not is_short(node, room) for child in ast.iter_child_nodes(node)]
        if not (level := [node for node in inner if node._fields]):
            return
    message = f"this is nested more than {MAX_DEPTH:,} levels deep"
    hint = "each operator or `elif` of a chain is a level: split the chain, or use a list or a dict"
    place = next((node for node in ast.walk(level[0]) if hasattr(node, "lineno")), module)
    raise GameError(Diagnostic(source.span(place), message, hint))
