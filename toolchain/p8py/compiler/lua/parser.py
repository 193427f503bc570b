"""Turns Lua text, such as a runtime helper, into the Lua tree: lark parses it, and this resolves its names."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from lark import ParseTree, Token, v_args
from lark.visitors import Interpreter

from p8py.hardware import fixed

from ..syntax.lua import parse_tree
from .forms import bare
from .tree import (
    ONE,
    Assign,
    Binary,
    Block,
    Break,
    Builtin,
    Call,
    Constant,
    Do,
    Expr,
    Field,
    ForIn,
    ForRange,
    Function,
    Goto,
    If,
    Index,
    Label,
    Local,
    Mark,
    Member,
    Name,
    Number,
    Origin,
    Perform,
    Repeat,
    Return,
    Single,
    String,
    Table,
    Target,
    Unary,
    Update,
    Var,
    Varargs,
    While,
)

_ESCAPE = re.compile(r"\\(\d{1,3}|x[0-9a-fA-F]{2}|z\s*|.)", re.DOTALL | re.ASCII)
_ESCAPED = dict(zip("*#-|+^abtnvfr", map(chr, range(1, 14))))
_CONSTANTS = {"true": True, "false": False, "nil": None}
_SYNONYMS = {"~=": "!=", "~": "^^"}

_shared_fields: dict[str, Field] = {}
_parse_tree = lru_cache(maxsize=512)(parse_tree)  # a reload links the same helpers again


def shared_field(name: str) -> Field:
    """The record-less field that `a.name` means in all parsed Lua."""
    return _shared_fields.setdefault(name, Field(name))


def parse_lua(
    text: str, origin: Origin, resolve: Callable[[str], Var | None], field: Callable[[str], Field] = shared_field
) -> Block:
    """A free name becomes `Name(resolve(name))`, or a `Builtin` when that is None.

    Raises SyntaxError, also for the Lua that the tree cannot hold: a backward `goto`, and `f():method()`.
    """
    builder = TreeBuilder(origin, resolve, field)
    block = builder.scoped(_parse_tree(text))
    if builder.waiting:
        raise SyntaxError(f"`goto {builder.waiting[0].label.name}` has no label ahead of it")
    return block


@v_args(inline=True)
class TreeBuilder(Interpreter[Token, Any]):
    """A method for each rule of lua.lark. It works from the top down, so that each name is met in its scope."""

    def __init__(self, origin: Origin, resolve: Callable[[str], Var | None], field: Callable[[str], Field]) -> None:
        self.origin = origin
        self.resolve = resolve
        self.field_named = field
        self.scope: dict[str, Var] = {}
        self.waiting: list[Goto] = []  # this block's jumps whose labels are still to come

    def bind(self, variables: list[Var]) -> None:
        self.scope = self.scope | {var.name: var for var in variables}

    def scoped(self, block: ParseTree, variables: list[Var] | None = None) -> Block:
        outer = self.scope
        self.bind(variables or [])
        body: Block = self.visit(block)
        self.scope = outer
        return body

    def target(self, tree: ParseTree) -> Target:
        target: Target | Builtin = self.visit(tree)
        if isinstance(target, Builtin):
            raise SyntaxError(f"cannot assign to `{target.name}`")
        return target

    # Statements. Each gives a block.

    def block(self, *statements: ParseTree) -> Block:
        outer, self.waiting = self.waiting, []
        block = [statement for tree in statements for statement in self.visit(tree)]
        self.waiting = outer + self.waiting
        return block

    def assign(self, targets: ParseTree, values: ParseTree) -> Block:
        return [Assign(self.visit(targets), self.visit(values), self.origin)]

    def update(self, target: ParseTree, op: Token, value: ParseTree) -> Block:
        return [Update(self.target(target), op[:-1], self.visit(value), self.origin)]

    def perform(self, call: ParseTree) -> Block:
        return [Perform(self.visit(call), self.origin)]

    def short_print(self, values: ParseTree | None) -> Block:
        return [Perform(Call(self.variable("print"), self.visit(values) if values else []), self.origin)]

    def local(self, names: ParseTree, values: ParseTree | None) -> Block:
        local = Local(self.visit(names), self.visit(values) if values else [], self.origin)
        self.bind(local.vars)
        return [local]

    def local_function(self, name: Token, function: ParseTree) -> Block:
        var = Var(name.value)
        self.bind([var])
        return [Local([var], [], self.origin), Assign([Name(var)], [self.visit(function)], self.origin)]

    def named_function(self, name: ParseTree, method: Token | None, function: Any) -> Block:
        if not method:
            return [Assign([self.target(name)], [self.visit(function)], self.origin)]
        parameters, body = function.children
        return [Assign([self.member(name, method)], [self.function(parameters, body, "self")], self.origin)]

    def if_(self, test: ParseTree, body: ParseTree, otherwise: ParseTree | None) -> Block:
        return [If(self.visit(test), self.scoped(body), self.scoped(otherwise) if otherwise else [], self.origin)]

    elseif = if_

    def while_(self, test: ParseTree, body: ParseTree) -> Block:
        return [While(self.visit(test), self.scoped(body), self.origin)]

    def repeat(self, body: ParseTree, until: ParseTree) -> Block:
        outer = self.scope
        loop = Repeat(self.visit(body), self.visit(until), self.origin)  # the test sees the body's locals
        self.scope = outer
        return [loop]

    def for_range(self, name: Token, start: ParseTree, stop: ParseTree, by: ParseTree | None, body: ParseTree) -> Block:
        var = Var(name.value)
        first, last, step = self.visit(start), self.visit(stop), self.visit(by) if by else None
        return [ForRange(var, first, last, step, self.scoped(body, [var]), self.origin)]

    def for_in(self, names: ParseTree, values: ParseTree, body: ParseTree) -> Block:
        variables = self.visit(names)
        return [ForIn(variables, self.visit(values), self.scoped(body, variables), self.origin)]

    def do(self, body: ParseTree) -> Block:
        return [Do(self.scoped(body), self.origin)]

    def return_(self, values: ParseTree | None) -> Block:
        return [Return(self.visit(values) if values else [], self.origin)]

    def break_(self) -> Block:
        return [Break(self.origin)]

    def goto(self, name: Token) -> Block:
        self.waiting.append(Goto(Label(name.value), self.origin))
        return [self.waiting[-1]]

    def label(self, name: Token) -> Block:
        label = Label(name.value)
        for goto in self.waiting:
            if goto.label.name == label.name:
                goto.label = label
        self.waiting = [goto for goto in self.waiting if goto.label is not label]
        return [Mark(label, self.origin)]

    # Lists

    def names(self, *names: Token) -> list[Var]:
        return [Var(name.value) for name in names]

    def targets(self, *targets: ParseTree) -> list[Target]:
        return [self.target(target) for target in targets]

    def expressions(self, *values: ParseTree) -> list[Expr]:
        return [self.visit(value) for value in values]

    arguments = expressions

    # Expressions

    def variable(self, name: str) -> Expr:
        var = self.scope.get(name) or self.resolve(name)
        return Name(var) if var else Builtin(name)

    def name(self, name: Token) -> Expr:
        return self.variable(name.value)

    def constant(self, word: Token) -> Expr:
        return Constant(_CONSTANTS[word.value])

    def number(self, digits: Token) -> Expr:
        try:
            return Number(_number(digits.lower()))
        except ValueError:
            raise SyntaxError(f"malformed number `{digits}`", (None, digits.line, digits.column, None)) from None

    def string(self, literal: Token) -> Expr:
        if literal.type == "STRING":
            return String(_ESCAPE.sub(_unescape, literal[1:-1]))
        fence = literal.index("[", 1) + 1
        return String(literal[fence:-fence].removeprefix("\n"))

    def varargs(self, _: Token) -> Expr:
        return Varargs()

    def unary(self, op: Token, tree: ParseTree) -> Expr:
        operand = self.visit(tree)
        if op.value == "-" and isinstance(operand, Number):
            return Number(fixed.wrap(-operand.raw))
        return Unary(op.value, operand)

    def binary(self, left: ParseTree, op: Token, right: ParseTree) -> Expr:
        return Binary(_SYNONYMS.get(op.value, op.value), bare(self.visit(left)), bare(self.visit(right)))

    def group(self, tree: ParseTree) -> Expr:
        inner: Expr = self.visit(tree)
        return Single(inner) if isinstance(inner, Call | Varargs) else inner

    def member(self, table: ParseTree, name: Token) -> Member:
        return Member(bare(self.visit(table)), self.field_named(name.value))

    def index(self, table: ParseTree, key: ParseTree) -> Expr:
        return Index(bare(self.visit(table)), self.visit(key))

    def call(self, function: ParseTree, arguments: ParseTree) -> Expr:
        return Call(bare(self.visit(function)), self.visit(arguments))

    def method_call(self, receiver: ParseTree, name: Token, arguments: ParseTree) -> Expr:
        method = self.member(receiver, name)
        if not isinstance(method.table, Name):
            raise SyntaxError("a method call needs a plain name on its left", (None, name.line, name.column, None))
        return Call(method, [Name(method.table.var), *self.visit(arguments)])

    def anonymous_function(self, function: ParseTree) -> Any:
        return self.visit(function)

    def function(self, parameters: ParseTree, body: ParseTree, *implicit: str) -> Expr:
        names = [*implicit, *map(str, parameters.children)]
        params = [Var(name) for name in names if name != "..."]
        return Function(params, self.scoped(body, params), "..." in names)

    def table(self, *entries: Any) -> Expr:
        table = Table()
        for entry in entries:
            if entry.data == "field":
                table.fields.append((self.field_named(entry.children[0].value), self.visit(entry.children[1])))
            elif entry.data == "pair":
                table.pairs.append((self.visit(entry.children[0]), self.visit(entry.children[1])))
            else:
                table.items.append(self.visit(entry))
        return table


def _number(text: str) -> int:
    base = {"0x": 16, "0b": 2}.get(text[:2], 10)
    whole, _, fraction = (text if base == 10 else text[2:]).partition(".")
    return fixed.wrap(int(whole + fraction, base) * ONE // base ** len(fraction))


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    if code[0] == "z":
        return ""
    if code.isdigit():
        return chr(int(code))
    return chr(int(code[1:], 16)) if len(code) == 3 else _ESCAPED.get(code, code)
