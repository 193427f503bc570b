"""What inference has found out about a program, by place in its source. It is there even if the program has errors."""

from __future__ import annotations

import ast
from collections import defaultdict
from dataclasses import dataclass

from p8py.reporting.diagnostics import Diagnostic, Span

from ..ir.instances import Instance
from ..refusal import Place
from ..types import model as t
from .program import Program


@dataclass(frozen=True)
class Typed:
    span: Span
    types: tuple[str, ...]  # several, in a function that is compiled for several types


@dataclass(frozen=True)
class Knowledge:
    """Plain values, which keep none of the compiler's own alive."""

    diagnostics: list[Diagnostic]
    typed: list[Typed]  # the variables, attributes, calls, parameters and `def`s of all the code that is reached

    def at(self, path: str, line: int, column: int) -> Typed | None:
        """The narrowest thing at that character."""
        on_line = (each for each in self.typed if (each.span.path, each.span.line) == (path, line))
        around = [each for each in on_line if 0 <= column - each.span.column < each.span.length]
        return min(around, key=lambda each: each.span.length, default=None)


def gather(program: Program, diagnostics: list[Diagnostic]) -> Knowledge:
    found: defaultdict[Place, dict[str, None]] = defaultdict(dict)
    for instance in program.reached:
        for place, type_ in instance.types.items():
            if type_ is not t.NEVER and type_ is not t.OPAQUE:
                found[place][str(type_)] = None
        if function := instance.function:
            for param, binding in zip(function.parameters, instance.params):
                found[function.module.at(param)][str(binding.cell.type)] = None
            found[function.module.at(function.node)][_signature(instance)] = None
    typed = [Typed(_span(place), tuple(types)) for place, types in found.items() if not place.source.is_library]
    return Knowledge(diagnostics, typed)


def _signature(instance: Instance) -> str:
    params = ", ".join(f"{param.name}: {param.cell.type}" for param in instance.params)
    return f"({params}) -> {instance.result.type}"


def _span(place: Place) -> Span:
    """Of just the name, for a `def` or a parameter."""
    span = place.source.span(place.node)
    name = place.node.arg if isinstance(place.node, ast.arg) else getattr(place.node, "name", None)
    if not name:
        return span
    start = span.column - 1 + len("def") * isinstance(place.node, ast.FunctionDef)
    return Span(span.path, span.line, span.text.find(name, start) + 1, len(name), span.text)
