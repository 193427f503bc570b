"""Which of Lua's spellings a node gets. The printer and the cost model both ask here, so they agree."""

from p8py.hardware.console_functions import CONSOLE_GLOBALS

from .tree import (
    ONE,
    Assign,
    Binary,
    Block,
    Builtin,
    Call,
    Constant,
    Expr,
    ForRange,
    Function,
    If,
    Index,
    Local,
    Member,
    Name,
    Number,
    Single,
    Stmt,
    String,
    Table,
    Target,
    Unary,
    Update,
    Varargs,
)
from .walk import walk

KEYWORDS = frozenset(
    {"and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if"}
    | {"in", "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while"}
)

_LOOSEST_FIRST = ["or", "and", "< > <= >= != ==", "|", "^^", "&", "<< >> >>> <<> >><", "..", "+ -", "* / \\ %", "", "^"]
PRECEDENCE = {op: level for level, ops in enumerate(_LOOSEST_FIRST) for op in ops.split()}
UNARY = _LOOSEST_FIRST.index("")
_ATOM = len(_LOOSEST_FIRST)
_ASSOCIATIVE = frozenset({"and", "or", ".."})
COMPOUND = frozenset(op for op, level in PRECEDENCE.items() if level >= PRECEDENCE["|"])
_PREFIXES = frozenset({Name, Builtin, Member, Index, Call})


def bare(expr: Expr) -> Expr:
    """An expression where Lua takes one value anyway."""
    while type(expr) is Single:
        expr = expr.value
    return expr


def is_multiple(expr: Expr) -> bool:
    """Whether it may give any number of values at the end of a list."""
    return type(expr) is Call or type(expr) is Varargs


def is_truncated(expr: Expr) -> bool:
    """Whether it needs parentheses at the end of a list."""
    return type(expr) is Single and is_multiple(bare(expr))


def is_prefix(expr: Expr) -> bool:
    """Whether it can be called or indexed without parentheses."""
    return type(bare(expr)) in _PREFIXES


def _precedence(expr: Expr) -> int:
    expr = bare(expr)
    if type(expr) is Binary:
        return PRECEDENCE[expr.op]
    if type(expr) is Unary or (type(expr) is Number and expr.raw < 0):
        return UNARY
    return _ATOM


def wraps_left(expr: Binary) -> bool:
    inner, outer = _precedence(expr.left), PRECEDENCE[expr.op]
    return inner < outer or (inner == outer and expr.op == "^")


def wraps_right(expr: Binary) -> bool:
    inner, outer = _precedence(expr.right), PRECEDENCE[expr.op]
    if inner == outer:
        return expr.op != "^" and expr.op not in _ASSOCIATIVE
    return inner < outer and inner != UNARY


def wraps_operand(expr: Unary) -> bool:
    return _precedence(expr.operand) < UNARY


def is_name(text: str) -> bool:
    return text.isascii() and text.isidentifier() and text not in KEYWORDS


def key_name(key: Expr) -> str | None:
    """The `k` of `t.k` for `t["k"]`."""
    return key.text if type(key) is String and is_name(key.text) else None


def is_bare_field(expr: Member) -> bool:
    """`x` for `_ENV.x`."""
    if type(expr.table) is not Name or not expr.table.var.is_environment:
        return False
    return expr.field.record is not None or expr.field.name not in CONSOLE_GLOBALS


def method_of(call: Call) -> Member | None:
    """The `o.m` of `o:m()` for `o.m(o)`."""
    function = call.function
    if type(function) is Member and call.args and type(function.table) is Name:
        first = call.args[0]
        if type(first) is Name and first.var is function.table.var and not first.var.is_environment:
            return function
    return None


def is_lone_literal(args: list[Expr]) -> bool:
    """`f"s"` and `f{}`."""
    return len(args) == 1 and type(args[0]) in (String, Table)


def is_print(call: Call) -> bool:
    """Whether the statement can be `?...`, which ends with its line."""
    if type(call.function) is not Builtin or call.function.name != "print" or not call.args:
        return False
    return not any(map(holds_function, call.args))


def holds_function(expr: Expr) -> bool:
    return any(type(node) is Function for node in walk(expr))


def defined_function(stmt: Local | Assign) -> Function | None:
    """The function of `local function f()`, `function f()` or `function a.b()`."""
    if len(stmt.values) != 1 or type(function := stmt.values[0]) is not Function:
        return None
    if type(stmt) is Local:
        return function if len(stmt.vars) == 1 else None
    path: Expr = stmt.targets[0]
    while type(path) is Member:
        path = path.table
    return function if len(stmt.targets) == 1 and type(path) is Name else None


def as_update(stmt: Assign) -> Binary | None:
    """The `x+y` of `x=x+y`, when it can be `x+=y`."""
    if len(stmt.targets) != 1 or len(stmt.values) != 1:
        return None
    value = stmt.values[0]
    return value if type(value) is Binary and value.op in COMPOUND and _same(stmt.targets[0], value.left) else None


def updated_by(stmt: Stmt) -> Target | None:
    """The `x` of a statement that is spelled `x+=y`."""
    if type(stmt) is Update:
        return stmt.target
    return stmt.targets[0] if type(stmt) is Assign and as_update(stmt) else None


def hidden_locals(stmt: Stmt) -> int:
    """At most how many locals `t[k]+=1` declares. PICO-8 keeps the table and key in two, until the block ends."""
    target = updated_by(stmt)
    if target is None:
        return 0
    return 2 if type(target) is not Name else int(target.var.is_global)


def _same(a: Expr, b: Expr) -> bool:
    """Whether both give the same value, and evaluating only one of them cannot show."""
    if type(a) is Name:
        return type(b) is Name and a.var is b.var
    if type(a) is Member:
        return type(b) is Member and a.field is b.field and _same(a.table, b.table)
    if type(a) is Index:
        return type(b) is Index and _same(a.table, b.table) and _same(a.key, b.key)
    if type(a) is Number:
        return type(b) is Number and a.raw == b.raw
    if type(a) is String:
        return type(b) is String and a.text == b.text
    if type(a) is Binary and type(b) is Binary:
        return a.op == b.op and _same(a.left, b.left) and _same(a.right, b.right) and _is_arithmetic(a)
    return False


def _is_arithmetic(expr: Expr) -> bool:
    if type(expr) is Binary:
        return _is_arithmetic(expr.left) and _is_arithmetic(expr.right)
    kind = expr.var.kind if type(expr) is Name else expr.field.kind if type(expr) is Member else "any"
    return type(expr) is Number or kind in ("int", "number")


def given_values(stmt: Local | Assign) -> tuple[list[Expr], bool]:
    """The values without the last nils, which Lua supplies, and whether more results of the last one would be taken."""
    values = stmt.values
    places, least = (len(stmt.vars), 0) if type(stmt) is Local else (len(stmt.targets), 1)
    count = len(values)
    while count > least and type(last := values[count - 1]) is Constant and last.value is None:
        if count > 1 and is_multiple(bare(values[count - 2])):
            break
        count -= 1
    return values[:count], count < places


def given_step(stmt: ForRange) -> Expr | None:
    return None if type(stmt.step) is Number and stmt.step.raw == ONE else stmt.step


def else_if(stmt: If) -> If | None:
    return stmt.orelse[0] if len(stmt.orelse) == 1 and type(stmt.orelse[0]) is If else None


def is_elseif(block: Block, owner: Stmt | Function | None) -> bool:
    """Whether a block is spelled `elseif`, which opens no level or scope of its own."""
    return type(owner) is If and block is owner.orelse and else_if(owner) is not None
