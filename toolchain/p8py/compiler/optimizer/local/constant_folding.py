"""Constant folding and algebraic simplification: computes what is known, and picks the shorter of equal expressions.

    x=x+flr(y/8)+2*3  ->  x+=y\\8+6

Precondition: an operand is dropped or moved only when it is pure. Each rule holds for every bit of every number.
"""

from p8py.compiler.lua.tree import (
    ONE,
    Assign,
    Binary,
    Block,
    Builtin,
    Call,
    Constant,
    Expr,
    ForIn,
    ForRange,
    Function,
    If,
    Index,
    Local,
    Member,
    Number,
    Perform,
    Return,
    Single,
    Stmt,
    String,
    Table,
    Target,
    Unary,
    Update,
    While,
)
from p8py.compiler.lua.walk import map_expressions, map_operands
from p8py.hardware import fixed

from ..analysis.equality import same
from ..analysis.program import Program
from ..analysis.values import (
    ATOMS,
    COMPARISONS,
    MIRRORED,
    bounds,
    call_builtin,
    is_call_to,
    is_logical,
    is_number,
    is_numeric,
    is_open,
    is_scalar,
    is_sum,
    is_truthy,
    kind_of,
)
from ..evaluation.arithmetic import ORDERINGS, WRAPPING, apply_function, apply_operator
from .booleans import TRUTH, VALUE, left_matters, tidy_logical, tidy_not
from .reassociation import negated, put_together, take_apart, tidy_comparison, tidy_product, tidy_sum


def fold_constants(function: Function, program: Program) -> bool:
    """Returns False: other passes gain from folding, but they all run after it."""
    _Folder(program).block(function.body)
    return False


def fold_expression(expr: Expr, program: Program, matters: int = VALUE) -> Expr:
    return _Folder(program).expr(expr, matters)


class _Folder:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.effects = program.effects

    def block(self, block: Block) -> None:
        folded = self.program.folded
        for at, stmt in enumerate(block):
            if stmt not in folded:
                self.program.touch(stmt)
                block[at] = self.statement(stmt)
                folded.add(block[at])
            for inner in stmt.blocks:
                self.block(inner)

    def statement(self, stmt: Stmt) -> Stmt:
        if type(stmt) is If or type(stmt) is While:
            stmt.test = self.expr(stmt.test, TRUTH)
        elif type(stmt) is Perform:
            self.parts_of_call(stmt.call)
        elif type(stmt) is Assign:
            for target in stmt.targets:
                map_operands(target, self.expr)
            stmt.values = self.values(stmt.values)
            if len(stmt.targets) == 1 == len(stmt.values):
                return self.as_update(stmt) or stmt
        elif type(stmt) is Update:
            map_operands(stmt.target, self.expr)
            stmt.value = self.expr(stmt.value)
            if stmt.op in ("+", "-"):
                return _signed_update(stmt)
        elif type(stmt) is Local or type(stmt) is Return or type(stmt) is ForIn:
            stmt.values = self.values(stmt.values)
        elif type(stmt) is ForRange:
            map_expressions(stmt, self.expr)
            if stmt.step and is_number(stmt.step, 1):
                stmt.step = None
        return stmt

    def as_update(self, stmt: Assign) -> Update | None:
        target, value = stmt.targets[0], stmt.values[0]
        if type(value) is Unary and value.op == "-" and self.is_reread(target, value.operand):
            return Update(target, "*", Number(-ONE), stmt.origin)
        if is_sum(value):
            terms, constant = take_apart(value)
            for at, (negative, term) in enumerate(terms):
                if not negative and self.is_reread(target, term) and (at == 0 or self.effects.is_pure(value)):
                    rest = put_together(terms[:at] + terms[at + 1 :], constant)
                    return _signed_update(Update(target, "+", rest, stmt.origin))
        elif type(value) is Binary and value.op not in COMPARISONS and not is_logical(value):
            return Update(target, value.op, value.right, stmt.origin) if self.is_reread(target, value.left) else None
        return None

    def is_reread(self, target: Target, expr: Expr) -> bool:
        return same(target, expr) and self.effects.is_pure(target)

    def values(self, values: list[Expr]) -> list[Expr]:
        values = [value if type(value) in ATOMS else self.expr(value) for value in values]
        last = values[-1] if values else None
        if last and is_call_to(last, "unpack") and last.spread and len(last.args) == 1:
            table = last.args[0]
            if type(table) is Table and table.items and not table.pairs and not table.fields:
                values[-1:] = table.items
        return values

    def expr(self, expr: Expr, matters: int = VALUE) -> Expr:
        if type(expr) in ATOMS:
            return expr
        if type(expr) is Binary:
            if expr.op == "and" or expr.op == "or":
                expr.left = self.expr(expr.left, left_matters(expr.op, matters))
                expr.right = self.expr(expr.right, matters)
                return tidy_logical(expr, matters, self.effects)
            expr.left = self.expr(expr.left)
            expr.right = self.expr(expr.right)
            return self.binary(expr)
        if type(expr) is Call:
            self.parts_of_call(expr)
            if type(expr.function) is Builtin and not is_open(expr.args):
                return self.builtin(expr.function.name, expr.args) or expr
            return expr
        if type(expr) is Unary:
            expr.operand = self.expr(expr.operand, TRUTH if expr.op == "not" else VALUE)
            return self.unary(expr, matters)
        if type(expr) is Single:
            return expr
        if type(expr) is Table and not expr.pairs and not expr.fields:
            expr.items = self.values(expr.items)
            return expr
        map_operands(expr, self.expr)
        return self.lookup(expr) if type(expr) is Member or type(expr) is Index else expr

    def parts_of_call(self, call: Call) -> None:
        call.function = self.expr(call.function)
        call.args = self.values(call.args)
        if len(call.args) == 3 and is_call_to(call, "add"):
            place = Binary("+", Unary("#", call.args[0]), Number(ONE))
            if same(call.args[2], place) and not self.effects.of_all(call.args)[1]:
                call.args.pop()

    def unary(self, expr: Unary, matters: int) -> Expr:
        operand = expr.operand
        if expr.op == "not":
            return tidy_not(expr, matters)
        if expr.op == "-":
            return tidy_sum(expr, self.effects)
        if expr.op == "#" and type(operand) is String and len(operand.text) <= 0x7FFF:
            return Number(len(operand.text) * ONE)
        return expr

    def binary(self, expr: Binary) -> Expr:
        op, left, right = expr.op, expr.left, expr.right
        if type(left) is Number and type(right) is Number and (result := _compute(op, left.raw, right.raw)):
            return result
        if type(right) is Number and type(left) is Binary and (chosen := self.into_choice(expr, left)):
            return chosen
        if op == "+" or op == "-":
            return tidy_sum(expr, self.effects)
        if op == "*":
            return tidy_product(expr, self.effects)
        if op in COMPARISONS and is_scalar(left) and not is_scalar(right):
            return self.binary(Binary(MIRRORED[op], right, left))
        if op == "==" or op == "!=":
            if is_scalar(left) and is_scalar(right):
                return Constant(same(left, right) == (op == "=="))
            match left:  # `(d[k] or 0)==3` is `d[k]==3`
                case Binary("or", value, default) if is_scalar(default) and is_scalar(right) and is_truthy(right):
                    if not same(default, right):
                        return Binary(op, value, right)
            if type(right) is Constant and right.value is not None and kind_of(left) == "bool":
                return left if right.value == (op == "==") else tidy_not(Unary("not", left), VALUE)
        if op in COMPARISONS:
            return tidy_comparison(expr)
        if op == "..":
            return _tidy_concatenation(expr)
        if op == "\\" and is_number(right, 1) and kind_of(left) == "int":
            return left
        if (half := picked_half(expr, left)) and self.effects.is_pure(left):
            return half
        if op == "|" and (whole := _rejoined(left, right)) and self.effects.is_pure(whole):
            return whole
        return expr

    def into_choice(self, expr: Binary, choice: Binary) -> Expr | None:
        """`(test and 1 or 2)*8` is `test and 8 or 16`."""
        yes = choice.left
        if choice.op != "or" or type(yes) is not Binary or yes.op != "and" or expr.op not in WRAPPING:
            return None
        if type(yes.right) is not Number or type(choice.right) is not Number:
            return None
        yes.right, choice.right = (self.binary(Binary(expr.op, arm, expr.right)) for arm in (yes.right, choice.right))
        return choice

    def lookup(self, expr: Member | Index) -> Expr:
        table = expr.table
        if type(expr) is Index and type(expr.key) is Number and not expr.key.raw % ONE:
            at = expr.key.raw // ONE - 1
            if type(table) is String and 0 <= at < len(table.text):
                return String(table.text[at])
            known = type(table) is Table and not table.pairs and not is_open(table.items)
            if known and type(table) is Table and 0 <= at < len(table.items) and self.effects.is_pure(table):
                return table.items[at]
        elif type(expr) is Member and type(table) is Table and self.effects.is_pure(table):
            return dict(table.fields).get(expr.field, expr)
        return expr

    def builtin(self, name: str, args: list[Expr]) -> Expr | None:
        raws = [arg.raw for arg in args if type(arg) is Number]
        if len(raws) == len(args) and (raw := apply_function(name, raws)) is not None:
            return Number(raw)
        if len(args) == 2 and name in ("min", "max"):
            return _clamp(name, args)
        if len(args) != 1:
            return None
        arg = args[0]
        if (name in ("flr", "ceil") and kind_of(arg) == "int") or (name == "tostr" and kind_of(arg) == "string"):
            return arg
        if name == "flr" and type(arg) is Binary and arg.op == "/":
            return Binary("\\", arg.left, arg.right)
        if name == "tostr" and type(arg) is Number:
            return String(fixed.tostr(arg.raw))
        if name == "tonum" and type(arg) is Constant and arg.value is not None:
            return Number(ONE * arg.value)
        if name == "ord" and type(arg) is String and arg.text:
            return Number(ord(arg.text[0]) * ONE)
        return None


def picked_half(pick: Binary, pair: Expr) -> Expr | None:
    """The `a` of `(a|b>>>16)\\1` or the `b` of `(a|b>>>16)<<16`, which is a pair packed and taken apart again."""
    match pair, pick:
        case Binary("|", high, Binary(">>>", low, down)), Binary(op, _, Number(raw)) if is_number(down, 16):
            if kind_of(high) != "int" or kind_of(low) != "int":
                return None
            if op == "<<" and raw in range(16 * ONE, 31 * ONE, ONE):
                return low if raw == 16 * ONE else Binary("*", low, Number(1 << raw // ONE))
            return high if op == "\\" and raw == ONE else None
    return None


def _rejoined(high: Expr, low: Expr) -> Expr | None:
    """The `a` of `flr(a)|a<<16>>>16`, which is a packed pair taken apart and packed again."""
    match low:
        case Binary(">>>", Binary("<<", whole, up), down) if is_number(up, 16) and is_number(down, 16):
            floors = call_builtin("flr", whole), Binary("\\", whole, Number(ONE))
            return whole if any(same(high, floor) for floor in floors) else None
    return None


def _compute(op: str, left: int, right: int) -> Expr | None:
    if op in ORDERINGS:
        return Constant(ORDERINGS[op](left, right))
    return None if (raw := apply_operator(op, left, right)) is None else Number(raw)


def _signed_update(stmt: Update) -> Update:
    """`x-=a` rather than `x+=-a`."""
    terms, constant = take_apart(stmt.value)
    if terms[0][0] if terms else constant < 0:
        stmt.op = "-" if stmt.op == "+" else "+"
        stmt.value = put_together(negated(terms), fixed.wrap(-constant))
    return stmt


def _clamp(name: str, args: list[Expr]) -> Expr | None:
    """`max(low,min(x,high))` is `mid(low,x,high)` when the limits are in order."""
    for outer, inner in args, args[::-1]:
        if is_call_to(inner, "min" if name == "max" else "max") and len(inner.args) == 2 and is_scalar(outer):
            for limit in inner.args:
                low, high = (outer, limit) if name == "max" else (limit, outer)
                if bounds(low)[1] <= bounds(high)[0] and not is_open(inner.args):
                    return call_builtin("mid", outer, *inner.args)
    return None


def _tidy_concatenation(expr: Binary) -> Expr:
    parts: list[Expr] = []
    pending: list[Expr] = [expr]
    while pending:
        part = pending.pop()
        if type(part) is Binary and part.op == "..":
            pending += part.right, part.left
        elif is_call_to(part, "tostr") and len(part.args) == 1 and is_numeric(part.args[0]) and not is_open(part.args):
            pending.append(part.args[0])
        elif type(part) is Number:
            pending.append(String(fixed.tostr(part.raw)))
        elif type(part) is String and parts and type(parts[-1]) is String:
            parts[-1] = String(parts[-1].text + part.text)
        else:
            parts.append(part)
    filled = [part for part in parts if type(part) is not String or part.text]
    if len(filled) > 1 or (filled and kind_of(filled[0]) == "string"):
        parts = filled
    elif filled:
        parts = [filled[0], String("")]
    joined = parts.pop()
    while parts:
        joined = Binary("..", parts.pop(), joined)
    return joined
