"""Which variables always hold one literal, and which tables stay as their constructors made them."""

from collections.abc import Iterable

from p8py.compiler.lua.tree import (
    IMMUTABLE,
    Assign,
    Binary,
    Builtin,
    Call,
    Constant,
    Expr,
    Field,
    ForIn,
    If,
    Index,
    Local,
    Member,
    Name,
    Perform,
    Return,
    Stmt,
    Table,
    Unary,
    Var,
    While,
)
from p8py.compiler.lua.walk import Node, targets_of

from .effects import Place, is_plain_walk, is_walked
from .index import Site, Use
from .program import Program
from .values import SCALARS, is_call_to, is_logical, is_open, own_nodes

_DEEPEST = 4  # tables within tables


def is_value(program: Program, table: Table) -> bool:
    """Whether it is a tuple, or a frozen record that its constructor completes. Its identity never shows."""
    record = table.record
    if not record or not record.frozen or record.has_metatable or record.is_walked:
        return table.group == IMMUTABLE
    fields = [place for place in program.stores if type(place) is Field and place.record is record]
    return not any(store.target for field in fields for store in program.stores[field])


class Constants:
    def __init__(self, program: Program) -> None:
        self.program = program
        self._literals: dict[Var, Expr | None] = {}
        self._sites: dict[Expr, Site] = {}  # of the constructors in those
        self._unchanged: dict[Table, bool] = {}
        self._parents: dict[Stmt, dict[Expr, Node]] = {}
        self._followed: set[tuple[object, int]] = set()

    def literal_of(self, var: Var) -> Expr | None:
        """What gives the variable its one value, if that is a literal. Its tables may still be changed later."""
        if var not in self._literals:
            self._literals[var] = None
            store = self.program.only_store(var) if var.is_global else self.program.only_binding(var)
            if store and store.value and self.is_literal(store.value, store.site):
                self._literals[var] = store.value
        return self._literals[var]

    def is_literal(self, expr: Expr, site: Site) -> bool:
        if type(expr) is Name:
            return expr.var in self.program.functions or (expr.var.is_global and bool(self.literal_of(expr.var)))
        if type(expr) is Table:
            self._sites[expr] = site
            return all(self.is_literal(operand, site) for operand in expr.operands)
        return type(expr) in SCALARS or type(expr) is Builtin

    def is_final(self, field: Field, is_given: bool) -> bool:
        """Whether an object's field stays as its constructor gave it, or left it out."""
        is_own = field.record is not None and (is_given or not field.record.has_metatable)
        return is_own and not is_walked(field) and not any(store.target for store in self.program.stores.get(field, ()))

    def keeps_its_items(self, table: Table) -> bool:
        """For a table that `is_literal` has seen."""
        return table.group == IMMUTABLE or self.is_only_read(table)

    def is_only_read(self, table: Table) -> bool:
        """Whether nothing changes a literal's table or asks which table it is, so that an equal one would do."""
        if table not in self._unchanged:
            self._followed.clear()
            self._unchanged[table] = is_value(self.program, table) or self._follow_node(table, self._sites[table], 0)
        return self._unchanged[table]

    # Each of these follows a value that holds the table `depth` tables down, or is it, wherever the value goes.

    def _follow_node(self, node: Expr, site: Site, depth: int) -> bool:
        return self._follow(Use(node, self._parent(node, site.stmt), site), depth)

    def _follow_all(self, source: object, uses: Iterable[Use], depth: int) -> bool:
        if (source, depth) in self._followed:
            return True
        self._followed.add((source, depth))
        return depth <= _DEEPEST and all(self._follow(use, depth) for use in uses)

    def _follow_place(self, place: Place, depth: int) -> bool:
        if type(place) is Field and (place.record is None or is_walked(place)):
            return False
        return depth < 0 or self._follow_all(place, self.program.reads.get(place, ()), depth)

    def _follow(self, use: Use, depth: int) -> bool:
        node, parent, site = use.node, use.parent, use.site
        if type(parent) is Index or type(parent) is Member:
            if parent.table is not node:
                return False
            if parent in targets_of(site.stmt):
                return depth > 0
            return depth == 0 or type(parent) is Member or self._follow_node(parent, site, depth - 1)
        if is_logical(parent):
            return self._follow_node(parent, site, depth)
        if type(parent) is Binary:
            return depth > 0 or Constant in map(type, parent.operands)
        if type(parent) is Table:
            if field := next((field for field, value in parent.fields if value is node), None):
                return self._follow_place(field, depth)
            return all(key is not node for key, _ in parent.pairs) and self._follow_node(parent, site, depth + 1)
        if type(parent) is Local or type(parent) is Assign:
            places = _places(parent)[parent.values.index(node) :][: None if is_open([node]) else 1]
            return all(place and self._follow_place(place, depth) for place in places)
        if type(parent) is ForIn:
            is_walked_table = is_plain_walk(parent) and parent.values[1:] == [node]
            return is_walked_table and all(self._follow_place(var, depth - 1) for var in parent.vars[1:])
        if type(parent) is Return:
            unit = site.unit
            calls = self.program.direct_calls(unit.var) if unit.var and site.function is unit.function else None
            return calls is not None and len(parent.values) == 1 and self._follow_all(unit, calls, depth)
        if type(parent) is Call:
            return self._follow_argument(use, parent, depth)
        return type(parent) in (Unary, If, While, Perform)

    def _follow_argument(self, use: Use, call: Call, depth: int) -> bool:
        if type(call.function) is not Builtin:
            param = None if is_open([use.node]) else self.program.parameter_for(use)
            return param is not None and self._follow_place(param, depth)
        stmt, name = use.site.stmt, call.function.name
        if call.args[0] is not use.node or is_open([use.node]):
            return False
        if type(stmt) is ForIn and stmt.values == [call] and is_call_to(call, "all"):
            return self._follow_place(stmt.vars[0], depth - 1)
        if name == "unpack" or name == "rnd":
            return depth == 0 or self._follow_node(call, use.site, depth - 1)
        return name == "count" or name == "pal"

    def _parent(self, node: Expr, stmt: Stmt) -> Node:
        if stmt not in self._parents:
            self._parents[stmt] = {operand: expr for expr in own_nodes(stmt) for operand in expr.operands}
        return self._parents[stmt].get(node, stmt)


def _places(stmt: Local | Assign) -> list[Place | None]:
    if isinstance(stmt, Local):
        return [*stmt.vars]
    return [each.var if type(each) is Name else each.field if type(each) is Member else None for each in stmt.targets]
