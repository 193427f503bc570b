"""What the shape of a piece of code says about it, and above all about its value."""

from collections.abc import Sequence
from typing import TypeAlias, TypeGuard

from p8py.compiler.lua import forms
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
    Function,
    If,
    Index,
    Kind,
    Local,
    Member,
    Name,
    Number,
    Stmt,
    String,
    Table,
    Target,
    Unary,
    Var,
    Varargs,
)
from p8py.compiler.lua.walk import Node
from p8py.hardware.console_functions import console_function

Scalar: TypeAlias = Constant | Number | String


COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">="})
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
SMALLEST, LARGEST = -0x80000000, 0x7FFFFFFF

SCALARS = frozenset({Constant, Number, String})
ATOMS = SCALARS | {Name, Builtin}
_KEEP_INTEGERS = frozenset({"+", "-", "*", "%", "&", "|", "^^"})


def is_scalar(expr: Expr) -> TypeGuard[Scalar]:
    return type(expr) in SCALARS


def is_atom(expr: Expr) -> bool:
    """Whether it is one token, and as good when repeated."""
    return type(expr) in ATOMS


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


def is_open(values: Sequence[Expr]) -> bool:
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
    if op == "<<" and type(expr.right) is Number and expr.right.raw in range(16 * ONE, 32 * ONE, ONE):
        return "int"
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
    if console_function(name).keeps_ints and all(kind_of(arg) == "int" for arg in call.args):
        return "int"
    return console_function(name).result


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
    if is_call_to(expr, "abs"):
        return 0, LARGEST
    if type(expr) is Binary and expr.op in ("+", "-"):
        (a, b), (c, d) = bounds(expr.left), bounds(expr.right)
        low, high = (a + c, b + d) if expr.op == "+" else (a - d, b - c)
    elif type(expr) is Binary and type(expr.right) is Number and expr.right.raw >= ONE:
        if expr.op in ("%", "&"):
            return 0, expr.right.raw
        if expr.op == "\\" and expr.right.raw >= 2 * ONE:
            return SMALLEST // 2, LARGEST // 2
    return (low, high) if low >= SMALLEST and high <= LARGEST else (SMALLEST, LARGEST)


def own_nodes(stmt: Stmt) -> list[Expr]:
    """A statement's own expressions at any depth, without entering its blocks or any function."""
    found = list(stmt.expressions)
    for expr in found:
        found += expr.operands
    return found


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
    return isinstance(parent, Member | Index | Call) and parent.operands[0] is old and not forms.is_prefix(value)


def locals_at_once(block: Block) -> int:
    """The most that can be in scope together, roughly."""
    own = deepest = 0
    for stmt in block:
        own += len(stmt.vars) if type(stmt) is Local else 0
        for inner in stmt.blocks:
            deepest = max(deepest, own + locals_at_once(inner) + (0 if type(stmt) is If else 5))
    return max(own, deepest)


def is_logical(expr: Node) -> TypeGuard[Binary]:
    return type(expr) is Binary and (expr.op == "and" or expr.op == "or")


def is_sum(expr: Node) -> TypeGuard[Binary]:
    return type(expr) is Binary and (expr.op == "+" or expr.op == "-")
