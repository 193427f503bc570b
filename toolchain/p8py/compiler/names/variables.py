"""Splits each name into variables: assignments belong together only when some read can see more than one of them."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from dataclasses import field

from ..nodes import compiler_node
from .symbols import Module, Scope, Variable


@compiler_node
class Version:
    """One assignment to a name, or a point where several meet."""

    name: str
    scope: Scope
    node: ast.AST | None = None
    sources: list[Version] = field(default_factory=list)
    annotation: ast.expr | None = None
    loop: ast.AST | None = None  # the innermost loop around it
    is_loop_target: bool = False
    parent: Version | None = None

    def root(self) -> Version:
        root = self
        while root.parent is not None:
            if root.parent.parent is not None:
                root.parent = root.parent.parent
            root = root.parent
        return root

    def merge(self, other: Version) -> None:
        if (a := self.root()) is not (b := other.root()):
            b.parent = a


@compiler_node
class Versions:
    """All that `reaching_definitions` has found in one module."""

    shared: set[tuple[Scope, str]]
    volatile: set[tuple[Scope, str]]
    all: list[Version] = field(default_factory=list)
    reads: list[tuple[ast.AST, Version, tuple[ast.AST, ...]]] = field(default_factory=list)  # each with its loops
    # A place in `all`. The name's earlier versions are replaced before a function can see them.
    first_seen: dict[tuple[Scope, str], int] = field(default_factory=dict)

    def new(self, name: str, scope: Scope, sources: Iterable[Version | None] = ()) -> Version:
        self.all.append(Version(name, scope, sources=[source for source in sources if source]))
        return self.all[-1]

    def record_variables(self, module: Module) -> None:
        self._join()
        variables = {version.root(): Variable(version.name, version.scope) for version in self.all}
        loop_targets = {}
        for version in self.all:
            variable, key = variables[version.root()], (version.scope, version.name)
            variable.is_shared, variable.is_volatile = key in self.shared, key in self.volatile
            variable.annotation = variable.annotation or version.annotation
            if version.node:
                variable.definitions.append(version.node)
                variable.is_in_loop |= version.loop is not None
                module.variables[version.node] = variable
                if version.is_loop_target and not variable.is_shared:
                    loop_targets[variable] = version.loop
            if version.node or variable.is_shared:
                module.named[key] = variable
        for variable in loop_targets:
            variable.is_loop_local = len(variable.definitions) == 1
        for node, version, loops in self.reads:
            variable = variables[version.root()]
            variable.is_loop_local &= loop_targets.get(variable) in loops
            module.variables.setdefault(node, variable)

    def _join(self) -> None:
        firsts: dict[tuple[Scope, str], Version] = {}
        for index, version in enumerate(self.all):
            key = version.scope, version.name
            is_seen_elsewhere = key in self.shared and index >= self.first_seen.get(key, 0)
            if is_seen_elsewhere or version.scope.kind in ("class", "comprehension"):
                firsts.setdefault(key, version).merge(version)
        pending = [version for _, version, _ in self.reads]
        while pending:
            version = pending.pop()
            sources, version.sources = version.sources, []
            for source in sources:
                version.merge(source)
            pending += sources
