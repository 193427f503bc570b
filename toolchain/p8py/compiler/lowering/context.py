"""What lowering knows about the whole program, and the block that it is writing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from p8py.compiler.inference.program import Program
from p8py.compiler.inference.proofs import short_lists
from p8py.compiler.ir import nodes as ir
from p8py.compiler.ir.instances import Binding, Instance
from p8py.compiler.lua import tree as lua
from p8py.compiler.lua.walk import walk
from p8py.hardware.console_functions import Effect, console_function

from .classes import ClassTables
from .kinds import kind_of
from .linker import Linker
from .records import DictRecords

_MAY_CHANGE_TABLES = Effect.WRITES_ITEMS | Effect.ANYTHING


class Context(ABC):
    def __init__(self, program: Program) -> None:
        self.program = program
        self.folds_constants = program.request.optimize
        self.linker = Linker()
        self.out: lua.Block = []
        self.origin = lua.Origin(program.main.source.path, 1)
        self.vars: dict[Binding | Instance, lua.Var] = {}
        self.declarations: dict[Instance | None, list[lua.Var]] = {}  # of each function being lowered
        self.pending: list[Instance] = []  # top-level functions that are named but not yet lowered
        self.steady: set[lua.Var] = set()  # no call can change these
        self.loop_vars: set[lua.Var] = set()  # bound by a Lua loop, and not yet named after a Python variable
        self.read: set[Binding] = set()
        self.labels: dict[ir.Labelled, lua.Label] = {}
        self.breakable: list[ir.Labelled] = []  # what a plain `break` would leave
        self.dicts = DictRecords(program)
        self.classes = ClassTables(program, self.steady, self.function_value)

    # The modules recurse into each other only through these. `program.py` says which function each one is.

    @abstractmethod
    def value(self, node: ir.Expr, /) -> lua.Expr: ...
    @abstractmethod
    def values(self, nodes: list[ir.Expr], /, first_is_test: bool = False) -> list[lua.Expr]: ...
    @abstractmethod
    def perform(self, node: ir.Expr, /) -> None: ...
    @abstractmethod
    def run(self, body: ir.Block, /) -> None: ...
    @abstractmethod
    def lower_block(self, body: ir.Block, /) -> lua.Block: ...
    @abstractmethod
    def function_value(self, instance: Instance, /) -> lua.Expr: ...

    @cached_property
    def are_all_sorts_short(self) -> bool:
        return short_lists.are_all_sorts_short(self.program)

    def emit(self, statement: lua.Stmt) -> None:
        self.out.append(statement)

    @contextmanager
    def block(self) -> Iterator[lua.Block]:
        outer, origin, self.out = self.out, self.origin, []
        yield self.out
        self.out, self.origin = outer, origin

    def fresh(self, binding: Binding) -> lua.Var:
        var = self.vars[binding] = lua.Var(binding.name, binding.is_global, kind_of(binding.cell.type))
        if binding.is_steady or not (binding.is_volatile or binding.is_global):
            self.steady.add(var)
        return var

    def var(self, binding: Binding) -> lua.Var:
        if binding not in self.vars:
            var = self.fresh(binding)
            if not binding.is_global:
                self.declarations[binding.owner].append(var)
        return self.vars[binding]

    def function(self, instance: Instance) -> lua.Name:
        if instance not in self.vars:
            var = self.vars[instance] = lua.Var(instance.name, not instance.parent, "function", instance.is_exported)
            self.steady.add(var)
            if instance.parent:
                self.declarations[instance.parent].append(var)
            else:
                self.pending.append(instance)
        return lua.Name(self.vars[instance])

    def helper(self, name: str, *args: lua.Expr, kind: lua.Kind = "any") -> lua.Call:
        var = self.linker.link(name, self.origin)
        assert var is not None, name
        return lua.Call(lua.Name(var), list(args), kind)

    def spill(self, value: lua.Expr, name: str = "value") -> lua.Name:
        kind: lua.Kind = value.var.kind if isinstance(value, lua.Name) else getattr(value, "kind", "any")
        var = lua.Var(name, kind=kind)
        self.emit(lua.Local([var], [value], self.origin))
        self.steady.add(var)
        return lua.Name(var)

    def is_stable(self, value: lua.Expr) -> bool:
        """Whether evaluating it later, after any call, gives the same."""
        match value:
            case lua.Name(var):
                return var in self.steady
            case lua.Binary(_, left, right):
                return self.is_stable(left) and self.is_stable(right)
        return isinstance(value, (lua.Constant, lua.Number, lua.String, lua.Builtin))


def has_call(value: lua.Expr) -> bool:
    return any(isinstance(node, lua.Call) for node in walk(value))


def changes_state(value: lua.Expr) -> bool:
    """Whether evaluating it may assign a variable or change a table."""
    return any(
        isinstance(node, lua.Call)
        and (
            not isinstance(node.function, lua.Builtin)
            or console_function(node.function.name).effects & _MAY_CHANGE_TABLES
        )
        for node in walk(value)
    )


def without_gap(values: list[lua.Expr]) -> list[lua.Expr]:
    """In the last place of a list, a call that returns nothing would not count as nil."""
    match values[-1:]:
        case [lua.Call(function=lua.Builtin(name="unpack"))]:
            pass
        case [lua.Call(kind="any") as call]:
            return [*values[:-1], lua.Single(call)]
    return values
