"""Things that an expression can name without yet being a value. Used directly, they cost nothing in the cart."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable
from dataclasses import field
from typing import NamedTuple, TypeAlias

from p8py.compiler.nodes import compiler_node

from ..ir.nodes import Expr
from ..names.symbols import Module, Scope, Variable
from ..refusal import Place
from ..types.classes import Class
from ..types.functions import Shape


@compiler_node
class Reference:
    node: ast.AST | None = field(default=None, kw_only=True)


Value: TypeAlias = Expr | Reference


@compiler_node
class ModuleRef(Reference):
    name: str


@compiler_node
class Library(Reference):
    name: str


@compiler_node
class FunctionRef(Reference):
    function: Scope
    defaults: dict[str, Expr] | None = None  # once they have been evaluated for a closure


@compiler_node
class Bound(Reference):
    """A method with its receiver."""

    receiver: Expr
    name: str
    above: Class | None = None  # the class whose super() this is


@compiler_node
class Applied(Reference):
    """A callable that the compiler writes out at each call, such as `itemgetter(1)`. Its operands are evaluated."""

    call: Callable[[Arguments], Value]


@compiler_node
class Super(Reference):
    receiver: Expr
    cls: Class


@compiler_node
class Spread(Reference):
    """`*items` in a call or a display."""

    value: Value


class LoopRequirements(NamedTuple):
    """What the consumer of a walk asks of it."""

    ignores_order: bool = False  # the order of the items cannot show
    wants_position: bool = False
    runs_user_code: bool = False  # between the walk and the consumer, as in a generator expression


# Is given an item, which it must use once and before anything else, and perhaps the item's position from 1.
Body: TypeAlias = Callable[[Expr, Expr | None], None]


@compiler_node
class Iteration(Reference):
    """An iterable whose operands have been evaluated. `each` emits the loop around a body."""

    each: Callable[[Body, LoopRequirements], None]
    items: Expr | None = None  # the list behind it, if it is just that
    has_position: bool = False


@compiler_node
class Lazy(Reference):
    """An iterable that can be fused into the loop that consumes it. `open` is told whether the loop follows at once."""

    open: Callable[[bool], Iteration]


@compiler_node
class Range(Reference):
    start: Expr
    stop: Expr
    step: Expr


@compiler_node
class Arguments:
    values: list[Value]
    nodes: list[ast.AST | None] = field(default_factory=list)
    keywords: tuple[str, ...] = ()  # the names of the last values
    is_discarded: bool = False  # nothing uses the call's result

    def __post_init__(self) -> None:
        self.nodes = self.nodes or [None] * len(self.values)

    @property
    def shape(self) -> Shape:
        starred = tuple(index for index, value in enumerate(self.values) if isinstance(value, Spread))
        return Shape(self.positional, self.keywords, starred)

    @property
    def positional(self) -> int:
        return len(self.values) - len(self.keywords)

    def after(self, first: Value) -> Arguments:
        return Arguments([first, *self.values], [None, *self.nodes], self.keywords, self.is_discarded)

    def rest(self) -> Arguments:
        return Arguments(self.values[1:], self.nodes[1:], self.keywords, self.is_discarded)


@compiler_node
class Expansion:
    """One call of an `@inline` library function, whose body is being checked as part of the caller's."""

    key: Hashable  # the same from one check to the next
    function: Scope
    place: Place  # of the game's own call
    call: tuple[Module, ast.AST]  # which may be in the library too
    arguments: dict[Variable, Value] = field(default_factory=dict)  # for the parameters that are never assigned
    returns: Callable[[Expr], None] = field(init=False)
    yields: Callable[[Expr], None] = field(init=False)
