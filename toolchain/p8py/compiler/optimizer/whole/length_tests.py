"""Length tests: asks a list for an item in place of comparing with its length.

    if #xs>0 then                     ->  if xs[1] then
    if #xs>0 and xs[1]==n then            if xs[1]==n then
    if i>=0 and i<#xs then                if xs[i+1] then
    if i<#text and text[i+1]=="#" then    if text[i+1]=="#" then

Precondition: no item of the list is false. The `#` says so, by the kind of its items. Past its end a string gives nil,
as a list does, but a negative position counts from the end. A list that is newly read is surely there.
"""

from p8py.compiler.lua.tree import ONE, Binary, Expr, If, Index, Name, Number, String, Unary, While
from p8py.compiler.lua.walk import map_expressions, map_operands

from ..analysis.equality import same
from ..analysis.index import Site, Use
from ..analysis.program import Program
from ..analysis.speculation import Speculation
from ..analysis.values import ATOMS, MIRRORED, is_logical, is_number, is_truthy, kind_of
from ..local.booleans import OPPOSITES, TRUTH, VALUE, WHICH_FALSE, left_matters
from ..local.reassociation import plus


def shorten_length_tests(program: Program) -> None:
    bounds = _BoundsTests(program)
    for index in program.indexes.values():
        for site in index.sites:
            bounds.shorten(site)
    program.refresh()
    for uses in program.reads.values():
        for use in uses:
            if type(use.parent) is Unary and use.parent.op == "#" and kind_of(use.node) == "table":
                _shorten_emptiness_test(program, use, is_full=use.parent.item_kind not in ("any", "bool"))


def _shorten_emptiness_test(program: Program, use: Use, is_full: bool) -> None:
    stmt = use.site.stmt
    pending: list[tuple[Expr, Expr | None]] = [(stmt.test, None)] if type(stmt) is If or type(stmt) is While else []
    while pending:
        test, outer = pending.pop()
        if is_logical(test):
            pending += (test.left, test), (test.right, test)
        if type(test) is not Binary or test.left is not use.parent or not is_number(test.right, 0):
            continue
        first = Index(use.node, Number(ONE))
        if test.op in (">", "!=") and outer and _is_implied(program, test, outer, first):
            program.replace(outer, outer.operands[1], use.site)
        elif is_full and test.op in (">", "!=", "<=", "=="):
            program.replace(test, first if test.op in (">", "!=") else Unary("not", first), use.site)


def _is_implied(program: Program, test: Expr, outer: Expr, first: Index) -> bool:
    if type(outer) is not Binary or outer.op != "and" or outer.left is not test or not program.effects.is_pure(first):
        return False
    # The other operand is now read even when the list is empty, so it must be unable to fail.
    other = outer.right
    return (
        type(other) is Binary and other.op == "==" and same(other.left, first) and _is_surely_set(program, other.right)
    )


def _is_surely_set(program: Program, expr: Expr) -> bool:
    if type(expr) is Name:
        return is_truthy(expr) and program.is_bound_with_value(expr.var)
    return type(expr) is Number or type(expr) is String


class _BoundsTests:
    def __init__(self, program: Program) -> None:
        self.program, self.speculation = program, Speculation(program)
        self.changed = False

    def shorten(self, site: Site) -> None:
        self.changed = False
        map_expressions(site.stmt, lambda expr: self._visit(expr, TRUTH if type(site.stmt) in (If, While) else VALUE))
        if self.changed:
            self.program.edited(site)

    def _visit(self, expr: Expr, matters: int = VALUE) -> Expr:
        if type(expr) in ATOMS:
            return expr
        if not is_logical(expr):
            map_operands(expr, self._visit)
            return expr
        expr.left = self._visit(expr.left, left_matters(expr.op, matters))
        expr.right = self._visit(expr.right, matters)
        return self._chain(expr, matters)

    def _chain(self, chain: Binary, matters: int) -> Expr:
        """Joins the last two operands of a run of `and`. In a run of `or`, each test is read as its opposite."""
        op, second, is_and = chain.op, chain.right, chain.op == "and"
        before, first = _last_of(chain.left, op)
        asked, bounded = _asked_item(second, is_and), _bounded_item(first, is_and) or _bare_item(first, is_and)
        if asked and bounded and same(asked, bounded) and not (asked is second and matters & WHICH_FALSE):
            assert type(asked) is Index
            joined, asked.kind = second, "any"  # past the end it is nil
        elif (item := _bounded_item(second, is_and, is_true=True)) and _is_lower_bound(first, second, is_and):
            found = before and _bare_item(_last_of(before, op)[1], is_and)
            is_there = (found and same(found, item.table)) or self.speculation.holds_its_kind(item.table)
            if kind_of(item.table) != "table" or not is_there or (is_and and matters != TRUTH):
                return chain
            joined = item if is_and else Unary("not", item)
        else:
            return chain
        if self.program.effects.of_all([first, second])[1]:
            return chain
        self.changed = True
        return self._chain(Binary(op, before, joined), matters) if before else joined


def _last_of(chain: Expr, op: str) -> tuple[Expr | None, Expr]:
    return (chain.left, chain.right) if type(chain) is Binary and chain.op == op else (None, chain)


def _bare_item(test: Expr, is_and: bool) -> Expr | None:
    item = test if is_and else test.operand if type(test) is Unary and test.op == "not" else None
    return item if type(item) is Index else None


def _asked_item(test: Expr, is_and: bool) -> Expr | None:
    """The item without which the test fails."""
    if type(test) is Binary and test.op == ("==" if is_and else "!=") and type(test.right) in (Number, String):
        return test.left
    return _bare_item(test, is_and)


def _ordering(test: Expr, is_and: bool) -> tuple[str, Expr, Expr]:
    """The operator, the position and its bound."""
    if type(test) is not Binary or test.op not in MIRRORED:
        return "", test, test
    op = test.op if is_and else OPPOSITES[test.op]
    return (MIRRORED[op], test.right, test.left) if type(test.left) is Unary else (op, test.left, test.right)


def _bounded_item(test: Expr, is_and: bool, is_true: bool = False) -> Index | None:
    """The `xs[i+1]` of `i<#xs`."""
    op, position, length = _ordering(test, is_and)
    if type(length) is not Unary or length.op != "#" or op not in ("<", "<=") or kind_of(position) != "int":
        return None
    if is_true and length.item_kind in ("any", "bool"):
        return None
    return Index(length.operand, plus(position, ONE * (op == "<")))


def _is_lower_bound(test: Expr, upper: Expr, is_and: bool) -> bool:
    (op, position, least), (upper_op, upper_position, _) = _ordering(test, is_and), _ordering(upper, is_and)
    return op in (">", ">=") and is_number(least, (upper_op == "<=") - (op == ">")) and same(position, upper_position)
