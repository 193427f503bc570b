"""Runs a piece of the tree on constants. It touches nothing but its own variables and the tables that it builds."""

from collections.abc import Iterator
from itertools import chain, count, repeat
from typing import TypeAlias, cast

from p8py.compiler.lua.tree import (
    Assign,
    Binary,
    Block,
    Break,
    Builtin,
    Call,
    Constant,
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
    Perform,
    Return,
    Stmt,
    String,
    Table,
    Target,
    Unary,
    Update,
    Var,
    While,
)
from p8py.hardware import fixed
from p8py.hardware.console_functions import console_function
from p8py.hardware.fixed import ONE

from ..analysis.constants import Constants
from ..analysis.values import is_call_to, is_open, walked_list
from .arithmetic import ORDERINGS, apply_operator
from .builtins import as_text, call_on_list, call_on_scalars
from .values import (
    Closure,
    ConsoleValue,
    Scope,
    TableValue,
    Unknown,
    Value,
    are_equal,
    as_number,
    as_table,
    as_whole,
    is_true,
)

_DEEPEST = 16  # calls
_LONGEST_TEXT = 4096

_Exit: TypeAlias = Break | Goto | list[Value] | None  # a list is what `return` gave
_Place: TypeAlias = tuple[Value, Var | Field | Value]  # a table and a key, or None and a variable


class Interpreter:
    """Every method may raise `Unknown`. `scope` has an empty cell for each variable that has no known value yet."""

    def __init__(self, constants: Constants, most_steps: int) -> None:
        self.constants = constants
        self.scope: Scope = {}
        self.used: dict[Var, Value] = {}  # the constants and top-level functions that were read
        self.steps, self.most_steps = 0, most_steps
        self._depth = 0
        self._is_in_constant = False

    def run(self, block: Block) -> None:
        if self._block(block) is not None:
            raise Unknown

    def _step(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > self.most_steps:
            raise Unknown

    # Statements

    def _block(self, block: Block) -> _Exit:
        leaving: _Exit = None
        self._step()
        for stmt in block:
            if leaving is None:
                leaving = self._statement(stmt)
            elif type(leaving) is not Goto:
                break
            elif type(stmt) is Mark and stmt.label is leaving.label:
                leaving = None
        return leaving

    def _statement(self, stmt: Stmt) -> _Exit:
        if type(stmt) is Local:
            self._bind(stmt.vars, self._values(stmt.values))
        elif type(stmt) is Assign:
            places = [*map(self._place, stmt.targets)]
            for place, value in zip(places, chain(self._values(stmt.values), repeat(None))):
                self._store(place, value)
        elif type(stmt) is Update:
            place = self._place(stmt.target)
            self._store(place, _binary(stmt.op, self._load(place), self.value(stmt.value)))
        elif type(stmt) is Perform:
            self._call(stmt.call)
        elif type(stmt) is If:
            return self._block(stmt.body if is_true(self.value(stmt.test)) else stmt.orelse)
        elif type(stmt) is While or type(stmt) is ForRange or type(stmt) is ForIn:
            for _ in self._turns(stmt):
                if (leaving := self._block(stmt.body)) is not None:
                    return None if type(leaving) is Break else leaving
        elif type(stmt) is Return:
            return self._values(stmt.values)
        elif type(stmt) is Break or type(stmt) is Goto:
            return stmt
        elif type(stmt) is not Mark:
            raise Unknown
        return None

    def _bind(self, variables: list[Var], values: list[Value]) -> None:
        for var, value in zip(variables, chain(values, repeat(None))):
            self.scope[var] = [value]

    def _turns(self, loop: While | ForRange | ForIn) -> Iterator[None]:
        if isinstance(loop, While):
            while is_true(self.value(loop.test)):
                yield
        elif isinstance(loop, ForRange):
            start, stop, step, *_ = *(as_number(self.value(each)) for each in loop.expressions), ONE
            if not step or max(abs(start), abs(stop)) + abs(step) > fixed.MAX:
                raise Unknown
            for raw in range(start, stop + (1 if step > 0 else -1), step):
                self._bind([loop.var], [raw])
                yield
        else:
            for values in self._walk(loop):
                self._bind(loop.vars, values)
                yield

    def _walk(self, loop: ForIn) -> Iterator[list[Value]]:
        first = loop.values[0]
        if is_open(loop.values[1:]):
            raise Unknown
        if source := walked_list(loop):
            table = self._readable(self.value(source))
            for at in count(ONE, ONE):
                if (item := table.get(at)) is None:
                    return
                yield [at, item]
        elif is_call_to(first, "all") and len(first.args) == 1 == len(loop.values):
            walked = self.value(first.args[0])
            if type(walked) is str and "\0" not in walked:
                for character in walked:
                    yield [character]
            else:
                yield from self._walk_unchanged(self._readable(walked), gives_keys=False)
        elif type(first) is Builtin and first.name == "next" and len(loop.values) == 2:
            yield from self._walk_unchanged(self._readable(self.value(loop.values[1])), gives_keys=True)
        else:
            raise Unknown

    def _walk_unchanged(self, table: TableValue, gives_keys: bool) -> Iterator[list[Value]]:
        before = table.items[:], table.pairs.copy()
        if table.fields or (table.pairs and not gives_keys):
            raise Unknown
        for key, item in chain(zip(count(ONE, ONE), before[0]), before[1].items()):
            yield [key, item] if gives_keys else [item]
            if before != (table.items, table.pairs):
                raise Unknown

    # Places

    def _place(self, target: Target) -> _Place:
        if isinstance(target, Name):
            return None, target.var
        return self.value(target.table), target.field if isinstance(target, Member) else self.value(target.key)

    def _load(self, place: _Place) -> Value:
        owner, key = place
        if isinstance(key, Var):
            return self._variable(key)
        if isinstance(key, Field):
            table = as_table(owner)
            if table.is_constant and not self.constants.is_final(key, is_given=table.fields.get(key) is not None):
                raise Unknown
            return table.fields.get(key)
        if type(owner) is str and 0 < as_whole(key) <= len(owner):
            return owner[as_whole(key) - 1]
        return self._readable(owner).get(key)

    def _store(self, place: _Place, value: Value) -> None:
        owner, key = place
        if isinstance(key, Var) and key in self.scope:
            self.scope[key][:] = [value]
        elif isinstance(key, Var) or (table := as_table(owner)).is_constant:
            raise Unknown
        elif isinstance(key, Field):
            table.fields[key] = value
        else:
            table.put(key, value)

    def _readable(self, value: Value) -> TableValue:
        table = as_table(value)
        if table.is_constant and not self.constants.keeps_its_items(cast("Table", table.source)):
            raise Unknown
        return table

    def _variable(self, var: Var) -> Value:
        if cell := self.scope.get(var):
            return cell[0]
        if var in self.scope:
            raise Unknown
        if var not in self.used:
            self.used[var] = self._constant(var)
        return self.used[var]

    def _constant(self, var: Var) -> Value:
        if unit := self.constants.program.functions.get(var):
            return Closure(unit.function, {}, var)
        if not (literal := self.constants.literal_of(var)):
            raise Unknown
        outer, self._is_in_constant = self._is_in_constant, True
        value = self.value(literal)
        self._is_in_constant = outer
        if type(value) is TableValue and var.is_global:
            value.var = value.var or var
        return value

    # Expressions

    def value(self, expr: Expr) -> Value:
        self._step()
        if type(expr) is Name:
            return self._variable(expr.var)
        if type(expr) is Number:
            return expr.raw
        if type(expr) is Binary:
            left = self.value(expr.left)
            if expr.op == "and" or expr.op == "or":
                return self.value(expr.right) if is_true(left) == (expr.op == "and") else left
            return _binary(expr.op, left, self.value(expr.right))
        if type(expr) is Index or type(expr) is Member:
            return self._load(self._place(expr))
        if type(expr) is String:
            return expr.text
        if type(expr) is Constant:
            return expr.value
        if type(expr) is Call:
            return next(iter(self._call(expr)), None)
        if type(expr) is Unary:
            return self._unary(expr.op, self.value(expr.operand))
        if type(expr) is Table:
            return self._table(expr)
        if type(expr) is Function:
            return Closure(expr, self.scope.copy())
        if type(expr) is Builtin:
            return ConsoleValue(expr.name)
        raise Unknown

    def _values(self, exprs: list[Expr]) -> list[Value]:
        if exprs and type(last := exprs[-1]) is Call and last.spread:
            return [*map(self.value, exprs[:-1]), *self._call(last)]
        return [*map(self.value, exprs)]

    def _unary(self, op: str, value: Value) -> Value:
        if op == "not":
            return not is_true(value)
        if op == "#":
            return len(value if type(value) is str else self._readable(value).as_list()) * ONE
        if op not in ("-", "~"):
            raise Unknown
        return fixed.wrap(-as_number(value)) if op == "-" else ~as_number(value)

    def _table(self, expr: Table) -> TableValue:
        table = TableValue(expr, self._is_in_constant, items=self._values(expr.items))
        given = len(table.items)
        if None in table.items:
            raise Unknown
        for key, value in [(self.value(key), self.value(value)) for key, value in expr.pairs]:
            if given and table.get(key) is not None:  # Lua stores the items last
                raise Unknown
            table.put(key, value)
        table.fields = {field: self.value(value) for field, value in expr.fields}
        return table

    def _call(self, call: Call) -> list[Value]:
        callee, args = self.value(call.function), self._values(call.args)
        if type(callee) is ConsoleValue:
            return self._builtin(callee.name, args)
        if type(callee) is not Closure or callee.function.varargs or self._depth == _DEEPEST:
            raise Unknown
        outer, self.scope = self.scope, callee.scope.copy()
        self._depth += 1
        self._bind(callee.function.params, args)
        results = self._block(callee.function.body)
        self._depth -= 1
        self.scope = outer
        return results if type(results) is list else []

    def _builtin(self, name: str, args: list[Value]) -> list[Value]:
        record = console_function(name)
        if not args or not record.takes_list:
            return [call_on_scalars(name, args)]
        table = self._readable(args[0])
        if table.is_constant and record.changes_list:
            raise Unknown
        self._step(len(table.items) // 8)
        return call_on_list(name, table.as_list(), args[1:])


def _binary(op: str, left: Value, right: Value) -> Value:
    if op == "==" or op == "!=":
        return are_equal(left, right) == (op == "==")
    if op == "..":
        if len(text := as_text(left) + as_text(right)) > _LONGEST_TEXT:
            raise Unknown
        return text
    if op in ORDERINGS and type(left) is str and type(right) is str and "\0" not in left + right:
        if (left + right).isascii():
            return bool(ORDERINGS[op](left, right))
    elif op in ORDERINGS:
        return bool(ORDERINGS[op](as_number(left), as_number(right)))
    return as_number(apply_operator(op, as_number(left), as_number(right)))
