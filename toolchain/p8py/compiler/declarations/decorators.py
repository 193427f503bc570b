"""Tells the decorators that hand back what they are given from those that replace it.

After `@register` or `@on("hit")` the name still means the `def` or `class`, so calls of it cost nothing extra.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Protocol

from ..names.scopes import decorators
from ..names.symbols import Scope

# The compiler reads these itself, so they are never called.
_MARKS = """property staticmethod classmethod abc.abstractmethod typing.override typing.final dataclasses.dataclass
    typing.runtime_checkable
    enum.unique contextlib.contextmanager functools.cached_property functools.total_ordering functools.wraps"""
MARKS = frozenset(_MARKS.split())


class Resolver(Protocol):
    def resolve(self, scope: Scope, node: ast.expr) -> object: ...
    def library_name(self, scope: Scope, node: ast.expr) -> str: ...


def library_name(statics: Resolver, scope: Scope, node: ast.expr) -> str:
    return statics.library_name(scope, node.func if isinstance(node, ast.Call) else node)


def is_setter(node: ast.expr, decorated: Scope) -> bool:
    return ast.unparse(node) == f"{decorated.name.rpartition('.')[2]}.setter"


def called(statics: Resolver, decorated: Scope) -> list[ast.expr]:
    """Its decorators that run, outermost first."""
    found = decorators(decorated.node)
    return [
        each for each in found if not (library_name(statics, decorated, each) in MARKS or is_setter(each, decorated))
    ]


def replacing(statics: Resolver, decorated: Scope) -> list[ast.expr]:
    return [each for each in called(statics, decorated) if not hands_back(statics, decorated, each)]


def hands_back(statics: Resolver, scope: Scope, node: ast.expr) -> bool:
    function = statics.resolve(scope, node.func if isinstance(node, ast.Call) else node)
    if isinstance(function, Scope) and isinstance(node, ast.Call):
        made = {statics.resolve(function, result) if result else None for result in _results(function)}
        function = made.pop() if len(made) == 1 else None
    if not (isinstance(function, Scope) and function.parameters):
        return False
    given = function.module.variables[function.parameters[0]]
    results = (result and function.module.variables.get(result) for result in _results(function))
    return len(given.definitions) == 1 and set(results) == {given}


def _results(function: Scope) -> Iterator[ast.expr | None]:
    pending = [*ast.iter_child_nodes(function.node)]
    for node in pending:
        if isinstance(node, ast.Return):
            yield node.value
        elif not isinstance(node, (ast.FunctionDef, ast.expr)):
            pending += ast.iter_child_nodes(node)
    assert isinstance(function.node, ast.FunctionDef)
    if function.is_generator or not isinstance(function.node.body[-1], ast.Return):
        yield None
