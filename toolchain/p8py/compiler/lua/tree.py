"""The Lua tree: what lowering builds, the optimiser rewrites and the printer spells.

It means what the same Lua means, and is stricter in three ways that make it easy to rewrite:

- Names are resolved. A variable is a `Var` and an attribute is a `Field`; both compare by identity, so moving code
  never captures a name. The printer picks the spellings.
- Operands are evaluated strictly left to right, and a variable is read where it stands.
- What type inference proved travels with the tree, on `Var`, `Field`, `Record` and `Table`.

Arithmetic is only ever given numbers, never numerals in strings. The only metamethod is `__index`, and it is a table.

A node stands in one place only, so a pass may change it in place.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field
from enum import Enum
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any, Literal, NamedTuple, TypeAlias, final

from p8py.compiler.nodes import compiler_node

ONE = 0x10000
TOP_LEVEL = "(top level)"

# What a place holds whenever it is read. Only "any" may be nil; only "any" and "bool" may be false.
Kind: TypeAlias = Literal["any", "int", "number", "string", "bool", "table", "function"]


class Origin(NamedTuple):
    """The Python behind a statement. A runtime helper has the line that first needed it."""

    path: str
    line: int
    function: str = ""  # qualified, as in "Game.update"; empty at the top level
    helper: str = ""
    purpose: str = ""  # of the helper, in the Python's terms
    inlined_in: str = ""  # only in a count of tokens: the function that the code was moved to

    def at(self, line: int) -> Origin:
        return Origin(self.path, line, self.function, self.helper, self.purpose)


class Intrinsic(Enum):
    """A runtime helper whose meaning the optimiser knows. The value is its name in `lowering/runtime/`."""

    CLASS = "class"  # (members, base): makes a class table
    CLEAR = "clear"  # (table): empties it
    GENERATOR = "generator"  # (body): makes an iterator that runs the body in a coroutine
    YIELD = "yield_item"  # (item): hands an item out of such a body


@final
@compiler_node
class Var:
    """A local is bound by one `Local`, loop or parameter list. A global needs no binding, and starts as nil."""

    name: str
    is_global: bool = False
    kind: Kind = "any"
    exported: bool = False  # the console calls it by this name: _init, _update, _update60, _draw
    is_steady: bool = False  # no call in a statement that reads it can assign it, so Lua may read it late
    is_environment: bool = False  # a local spelled `_ENV`: its fields are bare names, and its scope names no global
    intrinsic: Intrinsic | None = None
    variant: str = ""  # of one of a function's clones: the types that set it apart, for if it needs another name


@final
@compiler_node
class Record:
    """A family of objects: a class with all its relatives."""

    name: str
    frozen: bool = False  # fields never change once the table is built, and identity never shows
    has_metatable: bool = False  # a read may fall through to a class table, which is of the same family
    is_walked: bool = False  # a helper compares two objects by walking their fields with `next`, so all must stay


@final
@compiler_node
class Field:
    """An attribute. It is reached only through `Member` and `Table.fields`, never by `Index` or `pairs`."""

    name: str
    record: Record | None = None  # None for a field that Lua itself reads, such as __index
    kind: Kind = "any"
    is_in_text: bool = False  # a string names it, so its spelling is fixed: see `naming.fix_spellings`


class _Expression:
    __slots__ = ()

    operands: Any = ()  # those directly inside it, in the order that they are evaluated; a function has none


@compiler_node
class Operation(_Expression):
    """An expression with parts. It keeps its origin when the optimiser moves it: see `spread.note_origins`."""

    origin: Origin | None = field(default=None, kw_only=True)


@final
@compiler_node
class Constant(_Expression):
    value: bool | None  # true, false or nil


@final
@compiler_node
class Number(_Expression):
    raw: int  # signed 16.16: the value times ONE


@final
@compiler_node
class String(_Expression):
    text: str  # one character for each P8SCII code, 0 to 255


@final
@compiler_node
class Name(_Expression):
    var: Var


@final
@compiler_node
class Builtin(_Expression):
    """One of the console's own globals, such as `add` or `spr`. Nothing assigns to it."""

    name: str


@final
@compiler_node
class Varargs(_Expression):
    pass


@final
@compiler_node
class Member(Operation):
    table: Expr
    field: Field

    @property
    def operands(self) -> Sequence[Expr]:
        return [self.table]


@final
@compiler_node
class Index(Operation):
    """An item of a list, tuple, dict, set or string.

    Two `Index` nodes whose groups are both known and differ never touch the same table. Nothing stores into the group
    `IMMUTABLE`.
    """

    table: Expr
    key: Expr
    group: int | None = None
    kind: Kind = "any"

    operands = property(attrgetter("table", "key"))


IMMUTABLE = 0


@final
@compiler_node
class Call(Operation):
    """As in Lua, the last of a list of expressions gives all its results.

    A function that falls off its end gives none, so lowering wraps such a call in `Single` wherever the count matters.
    """

    function: Expr
    args: list[Expr]
    kind: Kind = "any"  # of the first result
    spread: bool = False  # the optimiser's own: see optimizer/multiple_results.py

    @property
    def operands(self) -> Sequence[Expr]:
        return [self.function, *self.args]


@final
@compiler_node
class Single(_Expression):
    """Exactly one value: `(f())`."""

    value: Expr

    @property
    def operands(self) -> Sequence[Expr]:
        return [self.value]


@final
@compiler_node
class Unary(Operation):
    op: str  # - not # ~ @ % $
    operand: Expr
    item_kind: Kind = "any"  # of the list that `#` measures

    @property
    def operands(self) -> Sequence[Expr]:
        return [self.operand]


@final
@compiler_node
class Binary(Operation):
    op: str  # + - * / \ % ^ .. & | ^^ << >> >>> <<> >>< == != < <= > >= and or
    left: Expr
    right: Expr

    operands = property(attrgetter("left", "right"))


@final
@compiler_node
class Table(Operation):
    """A constructor. `items`, then `pairs`, then `fields` are evaluated in order."""

    items: list[Expr] = field(default_factory=list)
    pairs: list[tuple[Expr, Expr]] = field(default_factory=list)
    fields: list[tuple[Field, Expr]] = field(default_factory=list)
    record: Record | None = None  # set on every table that becomes an object or class of that family
    group: int | None = None  # as on `Index`. IMMUTABLE is a tuple, whose identity never shows

    @property
    def operands(self) -> Sequence[Expr]:
        if not self.pairs and not self.fields:
            return self.items
        return [*self.items, *chain(*self.pairs), *map(itemgetter(1), self.fields)]


@final
@compiler_node
class Function(Operation):
    """Only one that the source defines by name has an origin."""

    params: list[Var]
    body: Block
    varargs: bool = False


Expr: TypeAlias = (
    Constant
    | Number
    | String
    | Name
    | Builtin
    | Varargs
    | Member
    | Index
    | Call
    | Single
    | Unary
    | Binary
    | Table
    | Function
)
Target: TypeAlias = Name | Member | Index


@final
@compiler_node
class Label:
    name: str


class Statement:
    """The base of those that `Stmt` lists."""

    __slots__ = ()

    expressions: Any = ()  # its own, targets first
    blocks: Any = ()  # those directly inside it, not counting the bodies of functions


class _WithBody(Statement):
    __slots__ = ()

    body: Block

    @property
    def blocks(self) -> Sequence[Block]:
        return [self.body]


@final
@compiler_node
class Local(Statement):
    vars: list[Var]
    values: list[Expr]
    origin: Origin
    merged: dict[Var | Target, Origin] = field(default_factory=dict, kw_only=True)  # as on `Assign`

    expressions = property(attrgetter("values"))


@final
@compiler_node
class Assign(Statement):
    """The targets' operands are evaluated, then the values. Targets that may be the same place are never listed."""

    targets: list[Target]
    values: list[Expr]
    origin: Origin
    merged: dict[Var | Target, Origin] = field(default_factory=dict, kw_only=True)  # places from other statements

    @property
    def expressions(self) -> Sequence[Expr]:
        return [*self.targets, *self.values]


@final
@compiler_node
class Update(Statement):
    """`target op= value`: evaluates the target's operands once, reads the target, then evaluates the value."""

    target: Target
    op: str
    value: Expr
    origin: Origin

    expressions = property(attrgetter("target", "value"))


@final
@compiler_node
class Perform(Statement):
    call: Call
    origin: Origin

    @property
    def expressions(self) -> Sequence[Expr]:
        return [self.call]


@final
@compiler_node
class If(Statement):
    """An `orelse` that is a lone `If` prints as `elseif`."""

    test: Expr
    body: Block
    orelse: Block
    origin: Origin

    @property
    def expressions(self) -> Sequence[Expr]:
        return [self.test]

    blocks = property(attrgetter("body", "orelse"))


@final
@compiler_node
class While(_WithBody):
    test: Expr
    body: Block
    origin: Origin

    @property
    def expressions(self) -> Sequence[Expr]:
        return [self.test]


@final
@compiler_node
class Repeat(_WithBody):
    body: Block
    until: Expr
    origin: Origin

    @property
    def expressions(self) -> Sequence[Expr]:
        return [self.until]


@final
@compiler_node
class ForRange(_WithBody):
    var: Var
    start: Expr
    stop: Expr
    step: Expr | None
    body: Block
    origin: Origin

    @property
    def expressions(self) -> Sequence[Expr]:
        return [self.start, self.stop] if self.step is None else [self.start, self.stop, self.step]


@final
@compiler_node
class ForIn(_WithBody):
    vars: list[Var]
    values: list[Expr]
    body: Block
    origin: Origin

    expressions = property(attrgetter("values"))


@final
@compiler_node
class Do(_WithBody):
    body: Block
    origin: Origin


@final
@compiler_node
class Return(Statement):
    """It may stand anywhere in a block, as may `Break`."""

    values: list[Expr]
    origin: Origin

    expressions = property(attrgetter("values"))


@final
@compiler_node
class Break(Statement):
    origin: Origin


@final
@compiler_node
class Goto(Statement):
    """Jumps forward to a `Mark` in this block or one around it. Locals bound in between are not used after the mark."""

    label: Label
    origin: Origin


@final
@compiler_node
class Mark(Statement):
    label: Label
    origin: Origin


Stmt: TypeAlias = (
    Local | Assign | Update | Perform | If | While | Repeat | ForRange | ForIn | Do | Return | Break | Goto | Mark
)
Block: TypeAlias = list[Stmt]
