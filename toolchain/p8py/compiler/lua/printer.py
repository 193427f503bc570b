"""Spells the tree as text."""

from collections.abc import Callable, Sequence
from textwrap import wrap
from typing import Any

from . import forms
from .literals import spell_number, spell_string
from .naming import Names
from .page import Emitted, Page
from .tree import (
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
    Local,
    Mark,
    Member,
    Name,
    Number,
    Operation,
    Origin,
    Perform,
    Repeat,
    Return,
    Single,
    Stmt,
    String,
    Table,
    Target,
    Unary,
    Update,
    Var,
    Varargs,
    While,
)
from .wrapping import WIDTH

_PRESERVE = "--preserve: "
_CONSTANTS = {True: "true", False: "false", None: "nil"}


class Printer(Page):
    def __init__(self, names: Names, compact: bool) -> None:
        super().__init__()
        self.names = names
        self.compact = compact
        self.bare_keys: set[str] = set()  # strings that are spelled as names, as in `t.k`

    def print(self, block: Block) -> Emitted:
        self.program(block)
        self.minifier_hints()
        return self.finish()

    def minifier_hints(self) -> None:
        """Tells shrinko8 which names it must not rename apart."""
        in_text = self.bare_keys | {field.name for field in self.names.fields if field.is_in_text}
        rules = [f"*.{name}" for name in sorted(in_text)]
        if "_ENV" in self.names.variables.values():  # a field is then spelled as a global too
            rules = ["*=*.*", *rules, *sorted(in_text)]
        for line in wrap(" ".join(rules), WIDTH - len(_PRESERVE), break_long_words=False):
            self.line(None, _PRESERVE + line.replace(" ", ","))

    # Statements

    def program(self, block: Block) -> None:
        was_function = False
        for stmt in block:
            is_function = (type(stmt) is Local or type(stmt) is Assign) and forms.defined_function(stmt) is not None
            if self.parts and (is_function or was_function):
                self.line(None)
            self.statement(stmt, is_last=False)  # the console appends its game loop
            was_function = is_function

    def body(self, block: Block) -> None:
        self.depth += 1
        for stmt in block:
            self.statement(stmt, is_last=stmt is block[-1])
        self.depth -= 1

    def closed_body(self, block: Block, origin: Origin) -> None:
        self.body(block)
        self.line(origin, "end")

    def statement(self, stmt: Stmt, is_last: bool) -> None:
        is_early_return = type(stmt) is Return and not is_last
        self.line(stmt.origin, "do " if is_early_return else ";" if _opens_with_parenthesis(stmt) else "")
        _PRINTERS[type(stmt)](self, stmt)
        if is_early_return:
            self.write(" end")

    def local(self, stmt: Local) -> None:
        if function := forms.defined_function(stmt):
            self.write("local function " + self.variables(stmt.vars))
            self.signature_and_body(function, function.params)
            return
        values, is_open = forms.given_values(stmt)
        self.write("local ")
        self.bindings(stmt, stmt.vars, values, is_open)

    def assign(self, stmt: Assign) -> None:
        target = stmt.targets[0]
        if function := forms.defined_function(stmt):
            self.write("function ")
            takes_self = self.variables(function.params[:1]) == "self"
            if takes_self and type(target) is Member and not forms.is_bare_field(target):
                self.member(target, ":")
                self.signature_and_body(function, function.params[1:])
            else:
                self.expr(target)
                self.signature_and_body(function, function.params)
        elif update := forms.as_update(stmt):
            self.update(Update(target, update.op, update.right, stmt.origin))
        else:
            self.bindings(stmt, stmt.targets, *forms.given_values(stmt))

    def bindings(self, stmt: Local | Assign, places: Sequence[Var | Target], values: list[Expr], is_open: bool) -> None:
        owners = [stmt.merged.get(place, stmt.origin) for place in places]
        self.each([Name(place) if isinstance(place, Var) else place for place in places], False, owners)
        if values:
            self.write("=")
            if len(places) > 1:
                self.charge(owners[0])
                self.level += 1  # as between the values
                self.gap()
                self.level -= 1
            self.each(values, is_open, owners)

    def update(self, stmt: Update) -> None:
        with self.wrapping(False):  # the console reads it to the end of the line, as it does `?` and a short `if`
            self.expr(stmt.target)
            self.write(stmt.op + "=")
            self.expr(stmt.value)

    def perform(self, stmt: Perform) -> None:
        if self.compact and forms.is_print(stmt.call):
            self.write("?")
            with self.wrapping(False):
                self.each(stmt.call.args)
        else:
            self.call(stmt.call)

    def if_(self, stmt: If) -> None:
        if not stmt.orelse and self.shorthand("if", stmt):
            return
        self.condition("if ", stmt.test, " then")
        self.body(stmt.body)
        while following := forms.else_if(stmt):
            stmt = following
            self.line(stmt.origin)
            self.condition("elseif ", stmt.test, " then")
            self.body(stmt.body)
        if stmt.orelse:
            self.line(stmt.origin, "else")
            self.body(stmt.orelse)
        self.line(stmt.origin, "end")

    def while_(self, stmt: While) -> None:
        if not self.shorthand("while", stmt):
            self.condition("while ", stmt.test, " do")
            self.closed_body(stmt.body, stmt.origin)

    def condition(self, keyword: str, test: Expr, closer: str) -> None:
        start, gaps = len(self.parts), len(self.gaps)
        self.around(keyword, test, closer)
        if self.parts[start + 1].startswith("("):  # without its `then`, the line would look like a short `if`
            del self.gaps[gaps:]

    def shorthand(self, keyword: str, stmt: If | While) -> bool:
        """Prints `if (test) statement`, unless an error on that line could come from either of two Python lines."""
        if not self.compact or len(stmt.body) != 1:
            return False
        inner = stmt.body[0]
        if type(inner) not in (Assign, Update, Perform, Return, Break, Goto) or _opens_with_parenthesis(inner):
            return False
        if any(map(forms.holds_function, [stmt.test, *inner.expressions])):
            return False
        may_fail = type(inner) is Update or not all(map(_cannot_fail, inner.expressions))
        if may_fail and inner.origin != stmt.origin and not _cannot_fail(stmt.test):
            return False
        start = len(self.parts)
        with self.wrapping(False):
            self.around(keyword + " (", stmt.test, ") ")
            self.charge(inner.origin)
            _PRINTERS[type(inner)](self, inner)
        if self.take_back_if_long(start):
            return False
        if may_fail:
            self.origins[-1] = inner.origin
        return True

    def repeat(self, stmt: Repeat) -> None:
        self.write("repeat")
        self.body(stmt.body)
        self.line(stmt.origin, "until ")
        self.expr(stmt.until)

    def for_range(self, stmt: ForRange) -> None:
        step = forms.given_step(stmt)
        self.write(f"for {self.names.variables[stmt.var]}=")
        self.each([stmt.start, stmt.stop, step] if step else [stmt.start, stmt.stop], is_open=False)
        self.write(" do")
        self.closed_body(stmt.body, stmt.origin)

    def for_in(self, stmt: ForIn) -> None:
        self.write(f"for {self.variables(stmt.vars)} in ")
        self.each(stmt.values)
        self.write(" do")
        self.closed_body(stmt.body, stmt.origin)

    def do(self, stmt: Do) -> None:
        self.write("do")
        self.closed_body(stmt.body, stmt.origin)

    def return_(self, stmt: Return) -> None:
        self.write("return " if stmt.values else "return")
        self.each(stmt.values)

    # Expressions

    def expr(self, expr: Expr) -> None:
        if isinstance(expr, Operation) and expr.origin and expr.origin != (outer := self.origin):
            self.charge(expr.origin)
            _PRINTERS[type(expr)](self, expr)
            self.charge(outer)
        else:
            _PRINTERS[type(expr)](self, expr)

    def around(self, before: str, expr: Expr, after: str) -> None:
        self.write(before)
        self.expr(expr)
        self.write(after)

    def operand(self, expr: Expr, is_wrapped: bool) -> None:
        if is_wrapped:
            self.around("(", expr, ")")
        else:
            self.expr(expr)

    def each(self, exprs: list[Expr], is_open: bool = True, owners: Sequence[Origin] = ()) -> None:
        self.level += 1
        for index, expr in enumerate(exprs):
            if index < len(owners) and owners[index] != self.origin:
                self.charge(owners[index])
            if index:
                self.comma()
            self.operand(expr, is_open and index == len(exprs) - 1 and forms.is_truncated(expr))
        self.level -= 1

    def comma(self) -> None:
        self.write(",")
        self.gap()

    def key_name(self, key: Expr) -> str | None:
        if name := forms.key_name(key):
            self.bare_keys.add(name)
        return name

    def variables(self, variables: list[Var]) -> str:
        return ",".join([self.names.variables[var] for var in variables])

    def member(self, expr: Member, separator: str = ".") -> None:
        if not forms.is_bare_field(expr):
            self.operand(expr.table, not forms.is_prefix(expr.table))
            self.write(separator)
        self.write(self.names.fields[expr.field])

    def index(self, expr: Index) -> None:
        self.operand(expr.table, not forms.is_prefix(expr.table))
        if name := self.key_name(expr.key):
            self.write("." + name)
        else:
            self.around("[", expr.key, "]")

    def call(self, call: Call) -> None:
        args = call.args
        if method := forms.method_of(call):
            self.member(method, ":")
            args = args[1:]
        else:
            self.operand(call.function, not forms.is_prefix(call.function))
        if forms.is_lone_literal(args):
            self.expr(args[0])
        else:
            self.write("(")
            self.each(args)
            self.write(")")

    def unary(self, expr: Unary) -> None:
        self.write("not " if expr.op == "not" else expr.op)
        start = len(self.parts)
        self.after_operator(expr.operand, forms.wraps_operand(expr))
        if expr.op in ("-", "~") and self.parts[start].lstrip(".")[:1].isdigit():  # the two are one token
            self.parts[start - 1 : start + 1] = "", expr.op + self.parts[start]

    def binary(self, expr: Binary) -> None:
        level = self.level  # the gaps of a chain such as `a..b..c` are all of one level
        left, right = (level + (type(side) is not Binary or side.op != expr.op) for side in expr.operands)
        self.level = left
        self.operand(expr.left, forms.wraps_left(expr))
        self.level = level + 1
        if expr.op in ("and", "or", "..", "+"):
            self.gap()
        if expr.op in ("and", "or"):
            self.write(f" {expr.op} ")
        else:
            follows_number = expr.op == ".." and self.parts[-1].lstrip("-~. ")[:1].isdigit()
            self.write(" .." if follows_number else expr.op)
        self.level = right
        self.after_operator(expr.right, forms.wraps_right(expr))
        self.level = level

    def after_operator(self, expr: Expr, is_wrapped: bool) -> None:
        """Keeps `a- -b` from opening a comment, and `a.. .5` from being `...`."""
        start = len(self.parts)
        self.operand(expr, is_wrapped)
        if self.parts[start - 1][-1] + (self.parts[start] or self.parts[start + 1])[0] in ("--", ".."):
            self.parts[start - 1] += " "

    def table(self, table: Table) -> None:
        self.write("{")
        self.each(table.items, is_open=not table.pairs and not table.fields)
        self.level += 1
        for index, (key, value) in enumerate([*table.pairs, *table.fields], len(table.items)):
            if index:
                self.comma()
            if isinstance(key, Field):
                self.write(self.names.fields[key] + "=")
            elif name := self.key_name(key):
                self.write(name + "=")
            else:
                self.around("[", key, "]=")
            self.expr(value)
        self.level -= 1
        self.write("}")

    def function(self, function: Function) -> None:
        self.write("function")
        self.signature_and_body(function, function.params, may_be_inline=True)

    def signature_and_body(self, function: Function, params: list[Var], may_be_inline: bool = False) -> None:
        origin, body, outer = self.origin, function.body, self.host
        self.host = function.origin or (outer if may_be_inline else origin)
        self.charge(origin)
        rest = "" if not function.varargs else ",..." if params else "..."
        self.write(f"({self.variables(params)}{rest})")
        if not body:
            self.write(" end")
        elif may_be_inline and len(body) == 1 and type(body[0]) is Return and body[0].origin[:2] == origin[:2]:
            self.charge(body[0].origin)
            self.write(" ")
            self.return_(body[0])
            self.charge(origin)
            self.write(" end")
        else:
            with self.wrapping(True):
                self.closed_body(body, origin)
        self.host = outer
        self.charge(origin)


def _opens_with_parenthesis(stmt: Stmt) -> bool:
    """Lua would take such a statement for a call of the one before."""
    if type(stmt) is not Perform and type(stmt) is not Assign and type(stmt) is not Update:
        return False
    first = stmt.call if type(stmt) is Perform else stmt.targets[0] if type(stmt) is Assign else stmt.target
    expr: Expr = first
    while type(expr) is Call or type(expr) is Member or type(expr) is Index:
        expr = forms.bare(expr.function if type(expr) is Call else expr.table)
    return not forms.is_prefix(expr)


def _cannot_fail(expr: Expr) -> bool:
    if type(expr) is Binary:
        return expr.op in ("and", "or", "==", "!=") and _cannot_fail(expr.left) and _cannot_fail(expr.right)
    if type(expr) is Unary:
        return expr.op == "not" and _cannot_fail(expr.operand)
    if type(expr) is Call and type(expr.function) is Builtin:
        return expr.function.name in ("btn", "btnp") and all(map(_cannot_fail, expr.args))
    return type(expr) in (Name, Number, String, Constant)


_PRINTERS: dict[type, Callable[[Printer, Any], None]] = {
    Constant: lambda printer, expr: printer.write(_CONSTANTS[expr.value]),
    Number: lambda printer, expr: printer.write(spell_number(expr.raw)),
    String: lambda printer, expr: printer.write(spell_string(expr.text)),
    Name: lambda printer, expr: printer.write(printer.names.variables[expr.var]),
    Builtin: lambda printer, expr: printer.write(expr.name),
    Varargs: lambda printer, _: printer.write("..."),
    Single: lambda printer, expr: printer.expr(expr.value),
    Member: Printer.member,
    Index: Printer.index,
    Call: Printer.call,
    Unary: Printer.unary,
    Binary: Printer.binary,
    Table: Printer.table,
    Function: Printer.function,
    Local: Printer.local,
    Assign: Printer.assign,
    Update: Printer.update,
    Perform: Printer.perform,
    If: Printer.if_,
    While: Printer.while_,
    Repeat: Printer.repeat,
    ForRange: Printer.for_range,
    ForIn: Printer.for_in,
    Do: Printer.do,
    Return: Printer.return_,
    Break: lambda printer, _: printer.write("break"),
    Goto: lambda printer, stmt: printer.write("goto " + printer.names.labels[stmt.label]),
    Mark: lambda printer, stmt: printer.write(f"::{printer.names.labels[stmt.label]}::"),
}
