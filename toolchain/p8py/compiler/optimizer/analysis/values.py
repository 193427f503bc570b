"""What an expression's shape says about its value."""

from collections.abc import Hashable
from typing import TypeAlias, TypeGuard

from p8py.compiler.lua import forms
from p8py.compiler.lua.tree import (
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
    ForIn,
    Function,
    Goto,
    If,
    Index,
    Kind,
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
    Varargs,
    While,
)
from p8py.compiler.lua.walk import Node, blocks, expressions, operands, statements, walk, walk_expr

Scalar: TypeAlias = Constant | Number | String


COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">="})
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
SMALLEST, LARGEST = -0x80000000, 0x7FFFFFFF

SCALARS = frozenset({Constant, Number, String})
_ATOMS = SCALARS | {Name, Builtin}
_JUMPS = frozenset({Return, Break, Goto})
_KEEP_INTEGERS = frozenset({"+", "-", "*", "%", "&", "|", "^^"})
_RESULTS: dict[str, Kind] = {
    **dict.fromkeys(["flr", "ceil", "sgn", "count", "mget", "pget", "sget", "peek", "peek2"], "int"),
    **dict.fromkeys(["abs", "min", "max", "mid", "sqrt", "sin", "cos", "atan2", "time", "t", "dget"], "number"),
    **dict.fromkeys(["tostr", "chr", "sub", "type"], "string"),
    **dict.fromkeys(["split", "pack", "setmetatable"], "table"),
}


def is_scalar(expr: Expr) -> TypeGuard[Scalar]:
    return type(expr) in SCALARS


def is_atom(expr: Expr) -> bool:
    """Whether it is one token, and as good when repeated."""
    return type(expr) in _ATOMS


def is_name(expr: Node, var: Var) -> bool:
    return type(expr) is Name and expr.var is var


def is_number(expr: Expr, value: int) -> bool:
    return type(expr) is Number and expr.raw == value * ONE


def is_constant(expr: Expr, value: bool | None) -> bool:
    return type(expr) is Constant and expr.value is value


def is_falsy(expr: Expr) -> bool:
    return type(expr) is Constant and not expr.value


def is_call_to(expr: Node, builtin: str) -> TypeGuard[Call]:
    return type(expr) is Call and type(expr.function) is Builtin and expr.function.name == builtin


def call_builtin(name: str, *args: Expr, spread: bool = False) -> Call:
    return Call(Builtin(name), list(args), spread=spread)


def is_open(values: list[Expr]) -> bool:
    """Whether the last expression may give any number of values."""
    if not values:
        return False
    last = values[-1]
    return type(last) is Varargs or (type(last) is Call and last.spread)


def kind_of(expr: Expr) -> Kind:
    if type(expr) is Name:
        return expr.var.kind
    if type(expr) is Number:
        return "number" if expr.raw % ONE else "int"
    if type(expr) is Member:
        return expr.field.kind
    if type(expr) is Binary:
        return _kind_of_binary(expr)
    if type(expr) is Call:
        return expr.kind if expr.kind != "any" else _kind_of_call(expr)
    if type(expr) is Index:
        return expr.kind
    if type(expr) is String:
        return "string"
    if type(expr) is Constant:
        return "any" if expr.value is None else "bool"
    if type(expr) is Unary:
        if expr.op == "not":
            return "bool"
        return "int" if expr.op == "#" or (expr.op == "-" and kind_of(expr.operand) == "int") else "number"
    if type(expr) is Table:
        return "table"
    return "function" if type(expr) is Function else "any"


def _kind_of_binary(expr: Binary) -> Kind:
    op, left = expr.op, expr.left
    if op in COMPARISONS:
        return "bool"
    if op == "or" and type(left) is Binary and left.op == "and":
        return either_kind(kind_of(left.right), kind_of(expr.right))
    if op == "or":
        return either_kind(kind_of(left), kind_of(expr.right))
    if op == "and":
        return "bool" if kind_of(left) == "bool" == kind_of(expr.right) else "any"
    if op == "..":
        return "string"
    if op == "\\" or (op in _KEEP_INTEGERS and kind_of(expr.right) == "int" == kind_of(left)):
        return "int"
    return "number"


def _kind_of_call(call: Call) -> Kind:
    if type(call.function) is not Builtin:
        return "any"
    name = call.function.name
    if name in ("btn", "btnp") and call.args and is_numeric(call.args[0]):
        return "bool"
    if name == "tonum" and len(call.args) == 1 and kind_of(call.args[0]) == "bool":
        return "int"
    if name == "rnd" and all(map(is_numeric, call.args)):
        return "number"
    if name in ("min", "max", "mid", "abs") and all(kind_of(arg) == "int" for arg in call.args):
        return "int"
    return _RESULTS.get(name, "any")


def either_kind(a: Kind, b: Kind) -> Kind:
    if a == b:
        return a
    return "number" if a in ("int", "number") and b in ("int", "number") else "any"


def is_numeric(expr: Expr) -> bool:
    return kind_of(expr) in ("int", "number")


def is_truthy(expr: Expr) -> bool:
    """Whether the value can be neither nil nor false."""
    if type(expr) is Binary and expr.op == "or":
        return is_truthy(expr.right)
    return is_constant(expr, True) or kind_of(expr) not in ("any", "bool")


def may_be_inherited(target: Target) -> bool:
    """Whether storing the value that it already has can show: the object would stop following its class."""
    return type(target) is Member and (target.field.record is None or target.field.record.has_metatable)


def bounds(expr: Expr) -> tuple[int, int]:
    """The least and the greatest raw value that a numeric expression can have."""
    low, high = SMALLEST, LARGEST
    if type(expr) is Number:
        return expr.raw, expr.raw
    if (type(expr) is Unary and expr.op == "#") or is_call_to(expr, "count"):
        return 0, 0x7FFF * ONE
    if type(expr) is Binary and expr.op in ("+", "-"):
        (a, b), (c, d) = bounds(expr.left), bounds(expr.right)
        low, high = (a + c, b + d) if expr.op == "+" else (a - d, b - c)
    elif type(expr) is Binary and type(expr.right) is Number and expr.right.raw >= ONE:
        if expr.op in ("%", "&"):
            return 0, expr.right.raw
        if expr.op == "\\" and expr.right.raw >= 2 * ONE:
            return SMALLEST // 2, LARGEST // 2
    return (low, high) if low >= SMALLEST and high <= LARGEST else (SMALLEST, LARGEST)


def same(a: Expr, b: Expr) -> bool:
    """Whether two expressions are the same code. Two functions never are."""
    if type(a) is Name:
        return type(b) is Name and a.var is b.var
    return same_step(a, b) and all(map(same, operands(a), operands(b)))


def same_step(a: Expr, b: Expr) -> bool:
    """Whether two expressions can differ only in their operands."""
    return type(a) is type(b) and type(a) is not Function and step_of(a) == step_of(b)


def step_of(expr: Expr) -> Hashable:
    """All that tells an expression from another of its type, its operands aside."""
    if type(expr) is Name:
        return expr.var
    if type(expr) is Number:
        return expr.raw
    if type(expr) is Member:
        return expr.field
    if type(expr) is Binary or type(expr) is Unary:
        return expr.op
    if type(expr) is Call:
        return len(expr.args), expr.spread
    if type(expr) is Builtin:
        return expr.name
    if type(expr) is String:
        return expr.text
    if type(expr) is Constant:
        return expr.value
    if type(expr) is Table:
        return len(expr.items), len(expr.pairs), expr.record, *(field for field, _ in expr.fields)
    return None


def blend(kept: Node, dropped: Node) -> None:
    """One node now stands for two of the same code: keep only what was known of both."""
    if type(kept) is Index and type(dropped) is Index:
        kept.kind = either_kind(kept.kind, dropped.kind)
        kept.group = kept.group if kept.group == dropped.group else None
    elif type(kept) is Call and type(dropped) is Call:
        kept.kind = either_kind(kept.kind, dropped.kind)
    elif type(kept) is Unary and type(dropped) is Unary:
        kept.item_kind = either_kind(kept.item_kind, dropped.item_kind)
    elif type(kept) is Table and type(dropped) is Table and kept.group != dropped.group:
        kept.group = None
    elif type(kept) is Name and type(dropped) is Name:
        kept.var.kind = either_kind(kept.var.kind, dropped.var.kind)


def blend_expressions(kept: Expr, dropped: Expr) -> None:
    for a, b in zip(walk_expr(kept), walk_expr(dropped)):
        blend(a, b)


def blend_blocks(kept: Block, dropped: Block) -> None:
    for a, b in zip(walk(kept), walk(dropped)):
        blend(a, b)


def same_action(a: Stmt, b: Stmt) -> bool:
    """Whether two statements without blocks or bindings can differ only in their expressions."""
    if type(a) is Assign and type(b) is Assign:
        return len(a.targets) == len(b.targets) and len(a.values) == len(b.values)
    if type(a) is Update and type(b) is Update:
        return a.op == b.op
    if type(a) is Return and type(b) is Return:
        return len(a.values) == len(b.values)
    if type(a) is Goto and type(b) is Goto:
        return a.label is b.label
    return type(a) is type(b) and type(a) in (Perform, Break)


def same_block(a: Block, b: Block) -> bool:
    return len(a) == len(b) and all(map(same_statement, a, b))


def same_statement(a: Stmt, b: Stmt) -> bool:
    if type(a) is If and type(b) is If:
        return same(a.test, b.test) and same_block(a.body, b.body) and same_block(a.orelse, b.orelse)
    return same_action(a, b) and all(map(same, expressions(a), expressions(b)))


def is_jump(stmt: Stmt) -> bool:
    return type(stmt) in _JUMPS


def never_ends(block: Block) -> bool:
    """Whether control cannot fall off the end of the block."""
    if not block:
        return False
    last = block[-1]
    if type(last) is If:
        return never_ends(last.body) and never_ends(last.orelse)
    if type(last) is While:
        return is_constant(last.test, True) and not breaks_out(last.body)
    return type(last) in _JUMPS


def breaks_out(block: Block) -> bool:
    """Whether the block holds a `break` for a loop around it."""
    return any(
        type(stmt) is Break or (isinstance(stmt, If | Do) and any(map(breaks_out, blocks(stmt)))) for stmt in block
    )


def jumps_out(block: Block) -> bool:
    """Whether anything but its end leads out of the block."""
    inside = statements(block)
    marks = {stmt.label for stmt in inside if type(stmt) is Mark}
    return breaks_out(block) or any(type(s) is Return or (type(s) is Goto and s.label not in marks) for s in inside)


def simple_store(stmt: Stmt) -> tuple[Target, Expr] | None:
    """The target and value of `target=value` or `local target=value`."""
    if type(stmt) is Assign and len(stmt.targets) == 1 == len(stmt.values):
        return stmt.targets[0], stmt.values[0]
    if type(stmt) is Local and len(stmt.vars) == 1 == len(stmt.values):
        return Name(stmt.vars[0]), stmt.values[0]
    return None


def walked_list(stmt: Stmt) -> Expr | None:
    """The `xs` of `for i,x in inext,xs`."""
    if type(stmt) is not ForIn or len(stmt.vars) != 2 or len(stmt.values) != 2:
        return None
    iterator, items = stmt.values
    return items if type(iterator) is Builtin and iterator.name == "inext" else None


def needs_brackets(value: Expr, parent: Node, old: Expr) -> bool:
    """Whether `value` would be in parentheses if it stood where `old` does."""
    if type(parent) is Binary:
        if parent.left is old:
            return forms.wraps_left(Binary(parent.op, value, parent.right))
        return forms.wraps_right(Binary(parent.op, parent.left, value))
    if type(parent) is Unary:
        return type(value) is Binary
    return isinstance(parent, Member | Index | Call) and operands(parent)[0] is old and not forms.is_prefix(value)


def locals_at_once(block: Block) -> int:
    """The most that can be in scope together, roughly."""
    own = deepest = 0
    for stmt in block:
        own += len(stmt.vars) if type(stmt) is Local else 0
        for inner in blocks(stmt):
            deepest = max(deepest, own + locals_at_once(inner) + (0 if type(stmt) is If else 5))
    return max(own, deepest)
