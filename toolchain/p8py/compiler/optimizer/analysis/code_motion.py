"""Whether a value computed now could be computed later instead, at the places that use it."""

from collections.abc import Mapping, Sequence
from math import inf

from p8py.compiler.lua.tree import Assign, Binary, Block, Expr, Goto, If, Name, Return, Stmt, Var, While
from p8py.compiler.lua.walk import Node, map_expressions, map_operands, statements
from p8py.compiler.nodes import compiler_node

from .effects import LEAVES, NOTHING, Effect, Effects, both, clash
from .program import Program
from .values import ATOMS, own_nodes

_DEEPEST = 24  # a long run of statements must not fold into one expression, which each step would walk again


@compiler_node
class Sighting:
    node: Expr
    parent: Node
    stmt: Stmt
    blocked: bool  # something on the way here clashes with the value
    conditional: bool
    repeated: bool


class Search:
    """Follows the code in the order that it runs, noting each read of `var` and what lies before it."""

    def __init__(self, effects: Effects, var: Var, moved: Effect, memo: dict[Stmt, Effect], most: float = inf) -> None:
        self.memo = memo
        self.most = most  # it gives up once it has found more reads than this
        self.entered: list[Stmt] = []  # the statements that hold a read, at any depth
        self.effects = effects
        self.var = var
        self.bit = effects.bits[var]
        self.moved = moved
        self.blocked = False
        self.found: list[Sighting] = []

    def pass_over(self, effect: Effect) -> None:
        if clash(self.moved, effect) or (self.moved[1] and effect[0] & LEAVES):
            self.blocked = True

    def block(self, block: Block, conditional: bool = False, repeated: bool = False) -> None:
        for stmt in block:
            self.statement(stmt, self.effects.of_statement(stmt, self.memo), conditional, repeated)

    def statement(self, stmt: Stmt, effect: Effect, conditional: bool = False, repeated: bool = False) -> None:
        if not effect[0] & self.bit:
            self.pass_over(effect)
            return
        if len(self.found) > self.most:
            return
        self.entered.append(stmt)
        if type(stmt) is If:
            self.own(stmt, conditional, repeated)
            before = self.blocked
            self.block(stmt.body, True, repeated)
            after_body = self.blocked and not _always_returns(stmt.body)
            self.blocked = before
            self.block(stmt.orelse, True, repeated)
            self.blocked |= after_body
        elif type(stmt) is While:
            self.pass_over(effect)
            self.own(stmt, conditional, True)
            self.block(stmt.body, True, True)
        else:
            self.own(stmt, conditional, repeated)
            for body in stmt.blocks:
                self.pass_over(effect)
                self.block(body, True, True)

    def own(self, stmt: Stmt, conditional: bool, repeated: bool) -> None:
        effect = self.effects.of_own(stmt)
        if effect[0] & self.bit:
            risky = clash(self.moved, effect)

            def visit(expr: Expr, parent: Node, conditional: bool, depth: int) -> None:
                if type(expr) is Name and expr.var is self.var:
                    blocked = self.blocked or depth > _DEEPEST
                    self.found.append(Sighting(expr, parent, stmt, blocked, conditional, repeated))
                    return
                if type(expr) in ATOMS and not risky:
                    return
                if type(expr) is Binary:
                    visit(expr.left, expr, conditional, depth + 1)
                    visit(expr.right, expr, conditional or expr.op == "and" or expr.op == "or", depth + 1)
                    return
                for operand in expr.operands:
                    visit(operand, expr, conditional, depth + 1)
                if risky and not (parent is stmt and type(stmt) is Assign and expr in stmt.targets):
                    self.pass_over(self.effects.of_step(expr))

            for expr in stmt.expressions:
                visit(expr, stmt, conditional, 0)
        self.pass_over(effect)


def _always_returns(block: Block) -> bool:
    return bool(block) and type(block[-1]) is Return and not any(type(stmt) is Goto for stmt in statements(block))


def holds_throughout(effects: Effects, body: Block, var: Var, value: Effect) -> bool:
    """Whether nothing in `body` can change a pure value before a read of `var`, which no closure shares."""
    search = Search(effects, var, value, {})
    search.block(body)
    return not any(sighting.blocked for sighting in search.found)


def can_go_first(effects: Effects, stmt: Stmt, part: Expr, also: Effect = NOTHING) -> bool:
    """Whether `part` of a statement could be computed just before it, even if it did `also`."""
    if type(stmt) is While:
        return False
    moved = both(effects.of(part), also)

    def reach(exprs: Sequence[Expr], owner: Node) -> bool | None:
        """None while `part` lies ahead and nothing has clashed with it."""
        for expr in exprs:
            if expr is part:
                return not (type(owner) is Binary and owner.op in ("and", "or") and expr is owner.right)
            outcome = reach(expr.operands, expr)
            if outcome is not None:
                return outcome and not (type(owner) is Binary and owner.op in ("and", "or") and expr is owner.right)
            if not (type(owner) is Assign and expr in owner.targets) and clash(moved, effects.of_step(expr)):
                return False
        return None

    return bool(reach(stmt.expressions, stmt))


def substitute(program: Program, stmt: Stmt, new: Mapping[Expr, Expr]) -> None:
    """Replace these nodes among a statement's own expressions, at once."""

    def visit(expr: Expr) -> Expr:
        if expr in new:
            return new[expr]
        if type(expr) not in ATOMS:
            map_operands(expr, visit)
        return expr

    map_expressions(stmt, visit)
    program.touch(stmt)


def rename(program: Program, block: Block, old: Var, new: Var) -> None:
    """Make a block use another variable in place of one that no closure shares."""
    bit = program.effects.bits[old]
    for stmt in statements(block):
        reads, writes = program.effects.of_own(stmt)
        if (reads | writes) & bit:
            for expr in own_nodes(stmt):
                if type(expr) is Name and expr.var is old:
                    expr.var = new
            program.touch(stmt)
