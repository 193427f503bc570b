"""The functions of the typed program, and their variables."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable
from dataclasses import field
from typing import TypeAlias

from p8py.reporting.diagnostics import Diagnostic

from ..names.symbols import Module, Scope
from ..nodes import compiler_node
from ..range_checks import Check
from ..refusal import Place
from ..types.base import Type
from ..types.cells import Cell
from ..types.classes import Class
from ..types.functions import Signature
from ..types.values import Const, Expr


@compiler_node
class Stmt:
    pass


Block: TypeAlias = list[Stmt]


@compiler_node
class Site:
    """A place in the source where the native run checks a number's range."""

    module: Module
    node: ast.AST
    check: Check = "narrow"
    operator: ast.AST | None = None  # in an `@inline` function of the library. The node is then the call


class Binding:
    """A variable as one function instance sees it, or a temporary."""

    def __init__(self, name: str, cell: Cell, owner: Instance | None, is_global: bool = False) -> None:
        self.name, self.cell, self.owner, self.is_global = name, cell, owner, is_global
        self.constant: Const | None = None
        self.is_loop_local = False  # lives only inside the loop that binds it
        self.is_steady = False  # cannot change while a statement that reads it runs
        self.is_volatile = False  # a call may change it
        self.is_natural = False  # never negative
        self.is_being_made = False  # holds a new object until its `__post_init__` has run
        self.is_being_filled = False  # holds a new dict that nothing else can see yet, and that gets each key once


class Instance:
    """One Lua function: a Python function at certain argument types, a module's top level, or something derived."""

    def __init__(
        self, name: str, scope: Scope, place: Place, awake: dict[Instance, None], check: Callable[[], None]
    ) -> None:
        """`check` builds its body. It puts itself in `awake` when that has to be done again."""
        self.name, self.scope, self.place, self._awake, self.check = name, scope, place, awake, check
        self.function: Scope | None = None
        self.parent: Instance | None = None  # the instance whose variables it closes over
        self.wraps: Scope | None = None  # the function whose value it is
        self.purpose = ""  # of one that the compiler writes, if its name and its parameters' types do not tell
        self.creator: Instance | None = None
        self.shown_at = place  # in the game's own files: for the library's code, a call that leads to it
        self.typed_by: Place | None = None  # the call that its unannotated parameters took their types from
        self.key: list[Hashable] = []
        self.is_exported = False
        self.gives_object = False  # of an `__init__`: some call takes the object as its result
        self.variable: Binding | None = None  # of a callback that is assigned as the game runs
        self.params: list[Binding] = []
        self.result = Cell()
        self.bindings: dict[Hashable, Binding] = {}
        self.sites: dict[Hashable, Cell] = {}
        self.signatures: dict[Hashable, Signature] = {}
        self.is_checked = False

        # From its latest check.
        self.body: Block = []
        self.callees: dict[Instance, None] = {}
        self.operations: list[Site] = []
        self.types: dict[Place, Type] = {}  # of its expressions and assignment targets
        self.stores: list[tuple[Cell, Expr | None]] = []  # None for a value that is not known
        self.diagnostics: list[Diagnostic] = []
        self.sure_to_raise: list[Diagnostic] = []  # those of them that another instance may excuse
        self.requirements: list[tuple[Callable[[], bool], Diagnostic]] = []

    def wake(self) -> None:
        self._awake[self] = None


@compiler_node
class Dispatch:
    """A method that is chosen at run time: each class that defines it has an entry."""

    name: str
    signature: Signature = field(default_factory=Signature)
    entries: dict[Class, Instance] = field(default_factory=dict)
    versions: dict[Class, Class] = field(default_factory=dict)  # whose entry each class uses
