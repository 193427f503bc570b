"""Long lists of arguments, results, parameters and targets go through a table, since each item takes a register."""

from .. import forms
from ..parser import parse_lua
from ..tree import (
    ONE,
    Assign,
    Block,
    Builtin,
    Call,
    Do,
    Expr,
    Function,
    Index,
    Local,
    Member,
    Name,
    Number,
    Origin,
    Return,
    Single,
    Stmt,
    Table,
    Target,
    Var,
    Varargs,
)
from ..walk import map_expressions, map_operands, statements
from .bounds import LIST_LENGTH

_UNPACK_WITH_REST = """
return function(items,count,...)
 local rest=pack(...)
 for i=1,rest.n do items[count+i]=rest[i] end
 return unpack(items,1,count+rest.n)
end
"""


def narrow_lists(block: Block) -> None:
    narrowed: Block = []
    for stmt in block:
        for expr in stmt.expressions:
            _narrow_expr(expr, stmt.origin)
        for inner in stmt.blocks:
            narrow_lists(inner)
        narrowed += _narrow_statement(stmt)
    block[:] = narrowed


def _narrow_expr(expr: Expr, origin: Origin) -> None:
    for operand in expr.operands:
        _narrow_expr(operand, origin)
    if type(expr) is Call and len(expr.args) > LIST_LENGTH:
        expr.args = [_unpacked(expr.args, origin)]
    elif type(expr) is Function:
        if len(expr.params) > LIST_LENGTH:
            _take_as_varargs(expr, origin)
        narrow_lists(expr.body)


def _narrow_statement(stmt: Stmt) -> Block:
    if type(stmt) is Return and len(stmt.values) > LIST_LENGTH:
        stmt.values = [_unpacked(stmt.values, stmt.origin)]
    elif type(stmt) is Local and stmt.values and max(len(stmt.vars), len(stmt.values)) > LIST_LENGTH:
        stores = _one_by_one([Name(var) for var in stmt.vars], stmt.values, stmt.origin)
        return [Local(stmt.vars, [], stmt.origin), stores]
    elif type(stmt) is Assign and max(len(stmt.targets), len(stmt.values)) > LIST_LENGTH:
        return [_one_by_one(stmt.targets, stmt.values, stmt.origin)]
    return [stmt]


def _unpacked(values: list[Expr], origin: Origin) -> Expr:
    if not forms.is_multiple(values[-1]):
        return Call(Builtin("unpack"), [Table(values), Number(ONE), Number(len(values) * ONE)])
    *items, rest = values
    (helper,) = parse_lua(_UNPACK_WITH_REST, origin, lambda _: None)[0].expressions
    return Call(helper, [Table([*items[:-1], Single(items[-1])]), Number(len(items) * ONE), rest])


def _one_by_one(targets: list[Target], values: list[Expr], origin: Origin) -> Do:
    held, items = Var("values"), list[Expr]()

    def hold(expr: Expr) -> Expr:
        items.append(expr)
        return Index(Name(held), Number(len(items) * ONE))

    for target in targets:
        if type(target) is Member or type(target) is Index:
            map_operands(target, hold)
    stores = [
        Assign([target], [Index(Name(held), Number(index * ONE))], origin)
        for index, target in enumerate(targets, len(items) + 1)
    ]
    return Do([Local([held], [Table(items + values)], origin), *stores], origin)


def _take_as_varargs(function: Function, origin: Origin) -> None:
    function.params, extra = function.params[:LIST_LENGTH], function.params[LIST_LENGTH:]

    def skip_extra(expr: Expr) -> Expr:
        if type(expr) is Varargs:
            return Call(Builtin("select"), [Number((len(extra) + 1) * ONE), expr])
        map_operands(expr, skip_extra)
        return expr

    for stmt in statements(function.body):
        map_expressions(stmt, skip_extra)
    function.varargs = True
    function.body.insert(0, Local(extra, [Varargs()], origin))
