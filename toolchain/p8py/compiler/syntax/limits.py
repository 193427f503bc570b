"""How large and how deep a module may be. Both are far past anything that fits a cart."""

import ast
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
    level: list[ast.AST] = [module]
    for room in range(MAX_DEPTH, 0, -1):
        level = [child for node in level if not _fits(node, room) for child in ast.iter_child_nodes(node)]
        level = [node for node in level if node._fields]
    if level:
        message = f"this is nested more than {MAX_DEPTH:,} levels deep"
        hint = "each operator or `elif` of a chain is a level: split the chain, or use a list or a dict"
        place = next((node for node in ast.walk(level[0]) if hasattr(node, "lineno")), module)
        raise GameError(Diagnostic(source.span(place), message, hint))


def _fits(node: Any, levels: int) -> bool:
    """Whether it is on one line, and too short to be that deep. No character opens more than two levels."""
    is_one_line = node._attributes and node.lineno == node.end_lineno and not getattr(node, "decorator_list", None)
    return bool(is_one_line and 2 * (node.end_col_offset - node.col_offset) < levels)
