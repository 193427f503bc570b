"""Lets a function's branches suit different calls, as in `apply("heal", 3)` and `apply("say", "hi")`.

Each call gets an instance of its own, in which the other branch is sure to raise. As for a member of a union, that is
refused only if no instance is left that can run it.
"""

from __future__ import annotations

import ast

from p8py.reporting.diagnostics import Diagnostic

from ..ir import nodes as ir
from ..ir.instances import Instance
from .program import Program

_BRANCHES = (ast.If, ast.IfExp, ast.Match, ast.BoolOp, ast.While)


def can_be_left_out(node: ast.AST, is_under_handler: bool) -> bool:
    """Whether nothing that it works out first could leave it by another way than its own error."""
    operands = [each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.stmt)]
    ways_out: tuple[type, ...] = (ast.Call, ast.Yield, ast.YieldFrom)
    ways_out += (ast.Subscript, ast.BinOp, ast.Attribute) * is_under_handler
    return not any(isinstance(part, ways_out) for operand in operands for part in ast.walk(operand))


def real_errors(program: Program, instance: Instance) -> list[Diagnostic]:
    return [
        error
        for error in instance.diagnostics
        if not (error in instance.sure_to_raise and _suits_another(program, instance, error))
    ]


def _suits_another(program: Program, instance: Instance, error: Diagnostic) -> bool:
    if not instance.function:
        return False
    parts, line = [*ast.walk(instance.function.node)], error.span.line
    if not any(isinstance(part, _BRANCHES) and part.lineno <= line for part in parts):
        return False
    start = max(part.lineno for part in parts if isinstance(part, ast.stmt) and part.lineno <= line)
    return any(
        other.function is instance.function
        and all(each.span != error.span for each in other.diagnostics)
        and any(isinstance(part, ir.At) and part.line == start for part in ir.descendants(other.body))
        for other in program.reached
    )
