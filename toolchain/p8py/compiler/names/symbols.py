"""Modules, their scopes and their variables: all that can be learnt from a module's own text."""

from __future__ import annotations

import ast
import builtins
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from p8py.compiler.nodes import compiler_node
from p8py.compiler.source import Source
from p8py.reporting.diagnostics import Diagnostic

from ..refusal import Place


@compiler_node
class Module:
    """A reload keeps those that were not edited, so nothing that depends on other modules or on types is noted here."""

    name: str  # dotted; empty for the main file
    source: Source
    tree: ast.Module
    scope: Scope = field(init=False)
    scopes: dict[ast.AST, Scope] = field(default_factory=dict)
    errors: list[Diagnostic] = field(default_factory=list)
    unsupported: set[ast.AST] = field(default_factory=set)  # what those errors are about

    imports: list[ast.Import | ast.ImportFrom] = field(default_factory=list)
    mentioned: set[str] = field(default_factory=set)  # names that it may be taking from other modules
    stored: set[str] = field(default_factory=set)  # attributes that it assigns on anything but self
    stores: list[ast.Attribute] = field(default_factory=list)  # those assignments
    assigned_in: dict[ast.AST, set[str]] = field(default_factory=dict)  # by loop
    consumers: dict[ast.AST, str] = field(default_factory=dict)  # generator expressions that are used up at once
    only_walked: set[ast.AST] = field(default_factory=set)  # expressions that are just looped over or searched
    spread: set[str] = field(default_factory=set)  # names used in `f(*name)`, which is easier at a known length
    marks: dict[ast.AST, str] = field(default_factory=dict)  # "inline" or "pure", on the library's functions

    # Set by `find_variables`.
    variables: dict[ast.AST, Variable] = field(init=False)
    named: dict[tuple[Scope, str], Variable] = field(init=False)  # a name's last variable
    values: dict[ast.AST, ast.expr] = field(init=False)  # by target, for plain assignments
    unbound: list[tuple[ast.Name, Scope]] = field(init=False)  # builtins, or else mistakes
    read_before_bound: set[ast.AST] = field(init=False)
    found_for: tuple[set[str], set[str]] | None = None  # the names that other modules read, and assign

    def __post_init__(self) -> None:
        self.scope = Scope("module", "", self.tree, None, self)

    def at(self, node: ast.AST) -> Place:
        return Place(self.source, node)

    def means_builtin(self, read: ast.Name) -> bool:
        """Whether this read of one of its variables surely comes first, as on the right of `sum = sum(scores)`."""
        return read.id in vars(builtins) and read in self.read_before_bound and not self.variables[read].is_volatile


@dataclass(eq=False)
class Scope:
    kind: Literal["module", "class", "function", "comprehension"]
    name: str  # qualified
    node: ast.AST
    parent: Scope | None
    module: Module
    bound: set[str] = field(default_factory=set)
    globals: set[str] = field(default_factory=set)
    nonlocals: set[str] = field(default_factory=set)
    is_generator: bool = False
    relays: set[ast.AST] = field(default_factory=set)  # each `yield from` of a call by its own name
    returns_value: bool = False
    stored_on_self: dict[str, list[ast.AST]] = field(default_factory=dict)  # of a class: each attribute's stores

    @property
    def frame(self) -> Scope:
        """The function or module whose variables this scope's are among."""
        return self.parent.frame if self.parent and self.kind in ("class", "comprehension") else self

    @property
    def arguments(self) -> ast.arguments:
        assert isinstance(self.node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda))
        return self.node.args

    @cached_property
    def parameters(self) -> list[ast.arg]:
        args = self.arguments
        return [
            *args.posonlyargs,
            *args.args,
            *filter(None, [args.vararg]),
            *args.kwonlyargs,
            *filter(None, [args.kwarg]),
        ]

    @cached_property
    def defaults(self) -> dict[str, ast.expr]:
        args = self.arguments
        positional = [*args.posonlyargs, *args.args][len(args.posonlyargs) + len(args.args) - len(args.defaults) :]
        pairs = zip([*positional, *args.kwonlyargs], [*args.defaults, *args.kw_defaults])
        return {param.arg: default for param, default in pairs if default}

    @property
    def is_top_level(self) -> bool:
        """Whether it is a `def` that has no function's variables to close over. A method may not use any."""
        parent = self.parent if isinstance(self.node, ast.FunctionDef) else None
        return parent is not None and parent.kind in ("module", "class")

    @property
    def python_name(self) -> str:
        """Its `__qualname__`."""
        own, parent = self.name.rpartition(".")[2], self.parent
        if not (parent and parent.parent):
            return own
        return f"{parent.python_name}{'.<locals>' * (parent.kind == 'function')}.{own}"

    def owner_of(self, name: str) -> Scope:
        """The scope in which a name used here lives, by Python's rules. The module has the last word."""
        scope = self
        while scope.parent is not None:
            if scope.kind != "class" or scope is self:
                if name in scope.globals:
                    break
                if name in scope.bound:
                    return scope
            scope = scope.parent
        return self.module.scope


@compiler_node
class Variable:
    name: str
    scope: Scope
    definitions: list[ast.AST] = field(default_factory=list)
    annotation: ast.expr | None = None
    is_shared: bool = False  # other functions or modules see it
    is_volatile: bool = False  # it can change in the middle of an expression
    is_loop_local: bool = False
    is_in_loop: bool = False

    def is_surely_assigned_by(self, statement: ast.stmt) -> bool:
        if isinstance(statement, ast.Assign):
            return any(node in self.definitions for target in statement.targets for node in ast.walk(target))
        is_block = isinstance(statement, (ast.If, ast.For, ast.While, ast.Try, ast.With))
        return not is_block and any(node in self.definitions for node in [statement, *ast.iter_child_nodes(statement)])
