"""Branch merging and if-conversion: joins `if`s, and turns those that only pick a value into expressions.

    if a then                       ->  if a then f(b and 1 or 2) end
      if b then f(1) else f(2) end
    end

Precondition: the test runs as often as before, and changes places only with code that does not clash with it.
"""

from collections.abc import Sequence

from p8py.compiler.lua.tree import (
    Assign,
    Binary,
    Block,
    Call,
    Expr,
    ForRange,
    Function,
    If,
    Local,
    Name,
    Perform,
    Return,
    Single,
    Stmt,
    Unary,
    Update,
)
from p8py.compiler.lua.walk import statements

from ..analysis.code_motion import can_go_first, rename, substitute
from ..analysis.control_flow import never_ends
from ..analysis.effects import ALLOCATES, LEAVES, clash
from ..analysis.equality import blend, blend_all, same, same_action, same_block, same_statement, same_step
from ..analysis.program import Program
from ..analysis.values import call_builtin, is_falsy, is_logical, is_numeric, is_open, may_be_inherited, simple_store
from .booleans import choice


def merge_branches(function: Function, program: Program) -> bool:
    branches = _Branches(program)
    branches.block(function.body)
    return branches.changed


class _Branches:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.effects = program.effects
        self.changed = False

    def block(self, block: Block) -> None:
        for stmt in block:
            for inner in stmt.blocks:
                self.block(inner)
        at = len(block) - 1
        while at >= 0:
            stmt = block[at]
            if type(stmt) is If:
                if (new := self.alone(stmt)) is not None:
                    block[at : at + 1] = new
                elif at + 1 < len(block) and (merged := self.with_next(stmt, block[at + 1])):
                    block[at : at + 2] = [merged]
                elif at and (merged := self.with_previous(block[at - 1], stmt)):
                    block[at - 1 : at + 1] = [merged]
                else:
                    at -= 1
                    continue
                self.changed = True
            at -= 1

    def alone(self, stmt: If) -> Block | None:
        test, body, orelse, origin = stmt.test, stmt.body, stmt.orelse, stmt.origin
        if not orelse:
            only = body[0] if len(body) == 1 else None
            if type(only) is If and not only.orelse:
                return [If(Binary("and", test, only.test), only.body, [], origin)]
            return self.conditional_store(test, only) if type(only) is Assign else None
        if not body:
            return None
        if same_statement(body[-1], orelse[-1]):
            self.blend(body[-1], orelse[-1])
            return [If(test, body[:-1], orelse[:-1], origin), body[-1]]
        if same_statement(body[0], orelse[0]):
            first, tested = self.effects.of_statement(body[0]), self.effects.of(test)
            if not clash(first, tested) and not first[0] & LEAVES:
                self.blend(body[0], orelse[0])
                return [body[0], If(test, body[1:], orelse[1:], origin)]
        other = orelse[0]
        if len(orelse) == 1 and type(other) is If and same_block(body, other.body):
            for kept, dropped in zip(body, other.body):
                self.blend(kept, dropped)
            return [If(Binary("or", test, other.test), body, other.orelse, origin)]
        if len(body) == 1 == len(orelse) and (merged := self.either_loop(stmt, body[0], other)):
            return [merged]
        if len(body) == 1 == len(orelse) and (merged := self.either(test, body[0], other)):
            return [merged]
        return None

    def blend(self, kept: Stmt, dropped: Stmt) -> None:
        blend_all(kept, dropped)
        for stmt in statements([kept]):
            self.program.touch(stmt)

    def conditional_store(self, test: Expr, stmt: Assign) -> Block | None:
        """`if not x then x=v end` is `x=x or v`, and `if x<v then x=v end` is `x=max(x,v)`."""
        if len(stmt.targets) != 1 or len(stmt.values) != 1 or not self.effects.is_pure(test):
            return None
        target, value = stmt.targets[0], stmt.values[0]
        if may_be_inherited(target):
            return None
        new: Expr
        if type(target) is Name and same(test, target):
            new = Binary("and", test, value)
        elif type(target) is Name and type(test) is Unary and test.op == "not" and same(test.operand, target):
            new = Binary("or", test.operand, value)
        elif type(test) is Binary and test.op in ("<", "<=", ">", ">=") and (is_numeric(target) or is_numeric(value)):
            if same(test.left, target) and same(test.right, value):
                new = call_builtin("max" if "<" in test.op else "min", test.left, test.right)
            elif same(test.right, target) and same(test.left, value):
                new = call_builtin("min" if "<" in test.op else "max", test.right, test.left)
            else:
                return None
        else:
            return None
        return [Assign([target], [new], stmt.origin)]

    def with_next(self, stmt: If, following: Stmt) -> Stmt | None:
        if type(following) is If and type(stmt.test) is Name and same(stmt.test, following.test):
            reads, writes = self.effects.of_statement(stmt)
            if not writes & self.effects.bits[stmt.test.var] and not reads & LEAVES:
                return If(stmt.test, stmt.body + following.body, stmt.orelse + following.orelse, stmt.origin)
            # The second test can hold only if the first did. Inside, it may meet the value that it tests.
            if not stmt.orelse and not following.orelse and not never_ends(stmt.body):
                return If(stmt.test, [*stmt.body, following], [], stmt.origin)
        if type(following) is If and not following.orelse and self.rules_out(stmt.orelse, following.test):
            return If(stmt.test, [*stmt.body, following], stmt.orelse, stmt.origin)
        if stmt.orelse or not never_ends(stmt.body):
            return None
        if type(following) is If and same_block(stmt.body, following.body):
            for kept, dropped in zip(stmt.body, following.body):
                self.blend(kept, dropped)
            return If(Binary("or", stmt.test, following.test), stmt.body, following.orelse, stmt.origin)
        if len(stmt.body) == 1 and type(following) is Return:
            return self.either(stmt.test, stmt.body[0], following)
        return None

    def rules_out(self, branch: Block, test: Expr) -> bool:
        """Whether a branch ends with `x=nil`, and the test begins with `x`."""
        while type(test) is Binary and test.op == "and":
            test = test.left
        store = simple_store(branch[-1]) if branch and type(branch[-1]) is Assign else None
        return store is not None and type(test) is Name and same(store[0], test) and is_falsy(store[1])

    def with_previous(self, previous: Stmt, stmt: If) -> Stmt | None:
        """`x=a if test then x=b end` is `x=test and b or a`."""
        if stmt.orelse or len(stmt.body) != 1 or type(stmt.body[0]) is not Assign:
            return None
        first, second = simple_store(previous), simple_store(stmt.body[0])
        if not first or not second or type(first[0]) is not Name or not same(first[0], second[0]):
            return None
        default, later = self.effects.of(first[1]), self.effects.of_all([stmt.test, second[1]])
        var = first[0].var
        if default[1] or clash(default, later) or (later[0] | later[1]) & self.effects.bits[var]:
            return None
        value = None if var in self.program.captured else choice(stmt.test, second[1], first[1])
        if value is None:
            return None
        if type(previous) is Local:
            return Local([var], [value], previous.origin)
        return Assign([first[0]], [value], previous.origin)

    def either(self, test: Expr, yes: Stmt, no: Stmt) -> Stmt | None:
        """One statement for two that differ in one operand."""
        if not same_action(yes, no):
            return None
        differing = [(a, b) for a, b in zip(yes.expressions, no.expressions) if not same(a, b)]
        if len(differing) != 1:
            return None
        # The path from the statement down to the difference. The deepest step that has an expression will do.
        path = [differing[0]]
        while same_step(*path[-1]) and not is_logical(path[-1][0]):
            differing = [(a, b) for a, b in zip(path[-1][0].operands, path[-1][1].operands) if not same(a, b)]
            if len(differing) != 1:
                break
            path.append(differing[0])
        for a, b in reversed(path):
            whole = (type(yes) is Perform and a is yes.call) or (type(yes) is Assign and a in yes.targets)
            if whole or (type(yes) is Update and a is yes.target) or is_open([a]) or is_open([b]):
                continue
            if not _is_callee(a, path) and (value := choice(test, a, b)) and self.can_wait(test, yes, a):
                _blend_around(yes.expressions, no.expressions, a)
                substitute(self.program, yes, {a: value})
                return yes
        return None

    def either_loop(self, stmt: If, yes: Stmt, no: Stmt) -> Stmt | None:
        """One loop with the test inside, for two loops of one statement over the same range."""
        if type(yes) is not ForRange or type(no) is not ForRange or len(yes.body) != 1 or len(no.body) != 1:
            return None
        limits = list(yes.expressions), list(no.expressions)
        if len(limits[0]) != len(limits[1]) or not all(map(same, *limits)) or not same_action(yes.body[0], no.body[0]):
            return None
        tested = self.effects.of(stmt.test)
        if tested[1] or tested[0] & ALLOCATES or clash(tested, self.effects.of_statement(stmt)):
            return None
        if yes.var in self.program.captured or no.var in self.program.captured:
            return None
        blend_all([Return(limits[0], stmt.origin)], [Return(limits[1], stmt.origin)])
        rename(self.program, no.body, no.var, yes.var)
        yes.body = [If(stmt.test, yes.body, no.body, stmt.origin)]
        self.program.touch(yes)
        return yes

    def can_wait(self, test: Expr, stmt: Stmt, part: Expr) -> bool:
        """Whether the test can run just before this part of the statement, and not before the whole."""
        marker = Single(test)
        substitute(self.program, stmt, {part: marker})
        possible = can_go_first(self.effects, stmt, marker)
        substitute(self.program, stmt, {marker: part})
        return possible


def _is_callee(expr: Expr, path: list[tuple[Expr, Expr]]) -> bool:
    """Choosing between functions would hide who calls them from every other pass."""
    return any(type(outer) is Call and outer.function is expr for outer, _ in path)


def _blend_around(kept: Sequence[Expr], dropped: Sequence[Expr], differing: Expr) -> None:
    for a, b in zip(kept, dropped):
        if a is not differing:
            blend(a, b)
            _blend_around(a.operands, b.operands, differing)
