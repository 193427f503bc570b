"""The typed program: Python boiled down to a few forms, with every type-dependent choice already made.

Operands are evaluated in the order in which they are listed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from typing import Any, Literal, TypeAlias

from p8py.compiler.nodes import compiler_node

from ..names.symbols import Scope
from ..types.cells import Cell
from ..types.classes import Class, Family
from ..types.model import Type
from ..types.values import Const as Const
from ..types.values import Expr as Expr
from ..types.values import Scalar as Scalar
from .instances import Binding, Dispatch, Instance
from .instances import Block as Block
from .instances import Site as Site
from .instances import Stmt as Stmt

Path: TypeAlias = tuple[Binding | str, ...]  # a variable, then attribute names


@compiler_node
class Load(Expr):
    binding: Binding


@compiler_node
class Op(Expr):
    """A row of lowering's table of primitives, or else a runtime helper."""

    name: str
    args: list[Expr]
    has_effect: bool = False
    cell: Cell | None = None  # of the list's items, or the dict's or set's keys
    site: Site | None = None  # of arithmetic that the source spells


@compiler_node
class Api(Expr):
    name: str
    args: list[Expr]


@compiler_node
class Convert(Expr):
    """The value as the cell's final type holds it, or else as this node's type does."""

    value: Expr
    cell: Cell | None = None
    is_boxed: bool = False  # bound for a table, where None cannot be nil

    @property
    def target(self) -> Type:
        return self.cell.layout if self.cell else self.type


@compiler_node
class Unbox(Expr):
    value: Expr


@compiler_node
class MakeTuple(Expr):
    items: list[Expr]


@compiler_node
class MakeList(Expr):
    items: list[Expr]
    cell: Cell | None = None


@compiler_node
class MakeTable(Expr):
    """A dict or set."""

    keys_and_values: list[Expr]
    cell: Cell


@compiler_node
class MakeObject(Expr):
    cls: Class
    names: list[str]
    values: list[Expr]


@compiler_node
class Attribute(Expr):
    owner: Expr
    family: Family
    name: str


@compiler_node
class ClassValue(Expr):
    cls: Class


@compiler_node
class IsInstance(Expr):
    value: Expr
    cls: Class
    named_by: Binding | None = None  # a variable that holds the class


@compiler_node
class Call(Expr):
    instance: Instance
    args: list[Expr]
    is_pure: bool = False  # of the library: like an operation, it runs none of the game's code and changes nothing


@compiler_node
class CallValue(Expr):
    callee: Expr
    args: list[Expr]


@compiler_node
class CallVirtual(Expr):
    dispatch: Dispatch
    args: list[Expr]  # the receiver first


@compiler_node
class FunctionValue(Expr):
    instance: Instance


@compiler_node
class Closure(Expr):
    params: list[Binding]
    body: Block


@compiler_node
class Truthy(Expr):
    """Whether the value is neither None nor False."""

    value: Expr


@compiler_node
class Not(Expr):
    value: Expr


@compiler_node
class Logic(Expr):
    """Lua's own `and` and `or`."""

    op: Literal["and", "or"]
    left: Expr
    right: Expr


@compiler_node
class Choice(Expr):
    test: Expr
    yes: Expr
    no: Expr


@compiler_node
class Narrowing(Expr):
    """A test, with the type that each outcome proves the subject to have."""

    test: Expr
    subject: Path
    yes: Type
    no: Type


@compiler_node
class Sequence(Expr):
    body: Block
    value: Expr


@compiler_node
class At(Stmt):
    """What follows comes from this line."""

    line: int


@compiler_node
class Let(Stmt):
    """Binds afresh each time that it runs, so closures made on different runs do not share the variable."""

    binding: Binding
    value: Expr | None


@compiler_node
class Assign(Stmt):
    """As in Python, the values come before the targets' operands. One tuple may stand for several values."""

    targets: list[Expr]
    values: list[Expr]


@compiler_node
class Evaluate(Stmt):
    value: Expr


@compiler_node
class If(Stmt):
    test: Expr
    body: Block
    orelse: Block


@compiler_node
class While(Stmt):
    test: Expr
    body: Block


@compiler_node
class For(Stmt):
    """`count` takes a first, a last and perhaps a step; `items` binds a position from 1 and an item."""

    kind: Literal["count", "items", "keys", "characters", "iterator"]
    bindings: list[Binding]
    args: list[Expr]
    body: Block


@compiler_node
class Labelled(Stmt):
    body: Block
    name: str


@compiler_node
class Exit(Stmt):
    label: Labelled


@compiler_node
class Return(Stmt):
    value: Expr | None


# From here to `Resumed`, these last only until inference has settled: see `inference/unwinding.py`.


@compiler_node
class Raise(Stmt):
    """Of an error that something catches. It has an object only if something looks at it."""

    cls: Class
    value: Expr | None


@compiler_node
class Handler(Stmt):
    classes: list[Class]
    body: Block
    site: object = None  # the `with` item that it is written for


@compiler_node
class Try(Stmt):
    body: Block
    catches: list[Class]  # the errors that may end here. A handler that takes others raises them again.
    handlers: list[Handler]
    orelse: Block


@compiler_node
class Finally(Stmt):
    body: Block
    catches: list[Class]  # every error, if `final` may replace it by raising or jumping
    final: Block
    can_finish: bool  # the body may run to its end
    site: object


@compiler_node
class Reraise(Stmt):
    """The error of the innermost handler."""


@compiler_node
class Throw(Stmt):
    """Gives the innermost handler's error to the @contextmanager generator that is resumed next."""

    function: Scope


@compiler_node
class Resumed(Stmt):
    """Follows a @contextmanager's `yield`, and raises what was thrown to it."""

    function: Scope


@compiler_node
class Define(Stmt):
    """Makes the closure for each instance of a nested function or lambda."""

    function: Scope
    parent: Instance


@compiler_node
class DefineClass(Stmt):
    cls: Class
    body: Block


@compiler_node
class Run(Stmt):
    """Runs a module's top level."""

    instance: Instance


def known(expr: Expr) -> Const | None:
    """The value that the expression ends in, if that is certain. It may still have effects."""
    while isinstance(expr, (Sequence, Narrowing)):
        expr = expr.value if isinstance(expr, Sequence) else expr.test
    return expr if isinstance(expr, Const) else None


def narrowing_of(test: Expr) -> Narrowing | None:
    while isinstance(test, Sequence):
        test = test.value
    return test if isinstance(test, Narrowing) else None


def unconverted(expr: Expr) -> Expr:
    while isinstance(expr, Convert):
        expr = expr.value
    return expr


def whole_constant(expr: Expr | None) -> int | None:
    return int(expr.value) if isinstance(expr, Const) and isinstance(expr.value, int) else None


def path_of(expr: Expr) -> Path:
    """Names the place that the value was read from; empty if there is none."""
    match expr:
        case Load(binding=binding):
            return (binding,)
        case Attribute(owner=owner, name=name):
            return (*path, name) if (path := path_of(owner)) else ()
        case Sequence(value=value) | Unbox(value=value):
            return path_of(value)
    return ()


@cache
def _part_names(kind: Any) -> tuple[str, ...]:
    """The fields that hold expressions or statements. A constant's spelling and a jump's label are not its parts."""
    own = () if kind in (Exit, Const) else fields(kind)
    return tuple(field.name for field in own if re.search("Expr|Block|Handler", str(field.type)))


def children(node: Expr | Stmt) -> list[Expr | Stmt]:
    found: list[Expr | Stmt] = []
    kind: type = type(node)
    for name in _part_names(kind):
        if type(part := getattr(node, name)) is list:
            found += part
        elif part is not None:
            found.append(part)
    return found


def descendants(block: Block) -> Iterator[Expr | Stmt]:
    pending: list[Expr | Stmt] = [*block]
    while pending:
        yield (node := pending.pop())
        pending += children(node)
