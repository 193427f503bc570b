"""Pair packing: holds an immutable pair of ints, such as a cell, as the one number that it is as a key.

    c={x,y}                        ->  c=x|y>>>16
    if (c[1]==3 and c[2]==0) f()       if (c==3) f()
    seen[c[1]|c[2]>>>16]=true          seen[c]=true

A number has 16 bits on each side of its point, so any two ints fit, and `c\\1` and `c<<16` give them back.

Precondition: the pairs that can meet are only built, passed on and taken apart. None is compared with `==`, searched
for or used as a key as it stands, where a number could be taken for it.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple, cast

from p8py.compiler.lua.tree import (
    IMMUTABLE,
    ONE,
    Assign,
    Binary,
    Builtin,
    Call,
    Constant,
    Expr,
    Field,
    Index,
    Local,
    Member,
    Name,
    Number,
    Table,
    Var,
)
from p8py.compiler.nodes import compiler_node
from p8py.hardware.console_functions import console_function

from ..analysis.equality import same
from ..analysis.index import Site
from ..analysis.points_to import PointsTo, each_bit
from ..analysis.program import Program
from ..analysis.tuple_families import Family, is_regular, receivers, record_families, tuple_families
from ..analysis.values import ATOMS, is_call_to, is_number, is_scalar, kind_of, own_nodes
from .tuples_to_records import gain_as_records


class _Pick(NamedTuple):
    pair: Expr
    is_second: bool
    layout: "_Layout"


@compiler_node
class _Layout:
    family: Family
    first: Field | None  # of a record
    gain: float = 0  # in tokens


def pack_pairs(program: Program) -> None:
    sites = [site for index in program.indexes.values() for site in index.sites]
    nodes = [(node, site) for site in sites for node in own_nodes(site.stmt) if type(node) not in ATOMS]
    if not any(_may_fit(node) for node, _ in nodes):
        return
    points_to = program.analysis(PointsTo)
    families = [*filter(is_regular, tuple_families(program, points_to)), *record_families(program, points_to)]
    stored = reduce(or_, [items.objects for items in points_to.items.values()], 0)  # others do better as two variables
    fitting = [each for each in families if each.objects & stored and all(_may_fit(table) for table, _ in each.tables)]
    if not fitting:
        return
    exposed = _exposed(points_to, [node for node, _ in nodes])
    keys = {parts[0].field for node, _ in nodes if (parts := _packed(node)) and type(parts[0]) is Member}
    layouts = [_layout(each, keys) for each in fitting if not each.objects & exposed]
    _Uses(program, layouts).price(nodes)
    chosen = [each for each in layouts if each.gain >= _best_other(program, each)]
    if chosen:
        _change_kinds(points_to, sum(each.family.objects for each in chosen))
        _Uses(program, chosen).rewrite(nodes)
        for layout in chosen:
            _rewrite_ends(program, layout)


def _may_fit(node: Expr) -> bool:
    if type(node) is not Table or not (node.group == IMMUTABLE or (node.record and node.record.frozen)):
        return False
    return len(node.operands) == 2 and all(kind_of(item) == "int" or _second_of(item) for item in node.operands)


def _packed(node: Expr) -> list[Expr]:
    """The halves of `a|b>>>16`."""
    if type(node) is Binary and node.op == "|" and type(low := node.right) is Binary:
        return [node.left, low.left] if low.op == ">>>" and is_number(low.right, 16) else []
    return []


def _joined_tests(node: Expr) -> list[Binary]:
    """The last two tests of `.. and a==b and c==d`, or of `.. or a!=b or c!=d`."""
    if type(node) is not Binary or node.op not in ("and", "or"):
        return []
    first = node.left.right if type(node.left) is Binary and node.left.op == node.op else node.left
    tests = [each for each in (first, node.right) if type(each) is Binary]
    return tests if [test.op for test in tests] == ["==" if node.op == "and" else "!="] * 2 else []


def _exposed(points_to: PointsTo, nodes: list[Expr]) -> int:
    """The objects that would be confused with a number, or with an equal pair."""
    objects = 0
    for node in nodes:
        compared: list[Expr] = []
        if type(node) is Binary and node.op in ("==", "!=") and Constant not in map(type, node.operands):
            compared = [node.left, node.right]
        elif type(node) is Index or type(node) is Table:
            compared = [node.key] if type(node) is Index else [key for key, _ in node.pairs]
        elif type(node) is Call and type(node.function) is Builtin:
            function = console_function(node.function.name)
            only_moves = (function.changes_list and not function.compares_items) or is_call_to(node, "unpack")
            compared = [] if only_moves else node.args
            for bit in each_bit(points_to.of(node.args[0])) if function.compares_items else ():
                objects |= points_to.items[bit].objects
        for operand in compared:
            objects |= points_to.of(operand)
    return objects


def _second_of(item: Expr) -> Expr | None:
    return item.left if type(item) is Binary and item.op == "<<" and is_number(item.right, 16) else None


def _layout(family: Family, first_in_keys: set[Field]) -> _Layout:
    fields = [field for field, _ in family.tables[0][0].fields]
    return _Layout(family, next((field for field in [*first_in_keys.intersection(fields), *fields]), None))


def _best_other(program: Program, layout: _Layout) -> float:
    return 0 if layout.first else max(0, gain_as_records(program, layout.family))


class _Uses:
    """The reads of some families' pairs, and those among them that want a whole pair."""

    def __init__(self, program: Program, layouts: list[_Layout]) -> None:
        self.program, self.layouts = program, layouts
        self.picks: dict[Expr, _Pick] = {
            node: _Pick(node.table, _is_second(node, layout), layout)
            for layout in layouts
            for node, _ in layout.family.picks
        }

    def whole(self, halves: list[Expr]) -> Expr | None:
        """The pair whose two halves these are, in either order."""
        a, b = map(self.picks.get, halves)
        is_whole = a and b and a.is_second != b.is_second and same(a.pair, b.pair)
        return a.pair if a and is_whole and self.program.effects.is_pure(a.pair) else None

    def whole_use(self, node: Expr) -> tuple[Expr, list[Expr]] | None:
        """What the node becomes, and the reads that go with it."""
        if (halves := _packed(node)) and (pair := self.whole(halves)) and self.picks[halves[1]].is_second:
            return pair, halves
        if not (tests := _joined_tests(node)):
            return None
        mine, theirs = [test.left for test in tests], [test.right for test in tests]
        mine, theirs = (mine, theirs) if self.whole(mine) else (theirs, mine)
        if not (pair := self.whole(mine)):
            return None
        is_swapped = self.picks[mine[0]].is_second
        if all(type(each) is Number and kind_of(each) == "int" for each in theirs):
            other, used = _pack(theirs[is_swapped], theirs[not is_swapped]), mine
        elif (found := self.whole(theirs)) and self.picks[theirs[0]].is_second == is_swapped:
            other, used = found, mine + theirs
        else:
            return None
        chain, test = cast("Binary", node), Binary(tests[0].op, pair, other)
        return (test if chain.left is tests[0] else Binary(chain.op, chain.left.operands[0], test)), used

    def whole_uses(self, nodes: list[tuple[Expr, Site]]) -> Iterator[tuple[Expr, Site, Expr, list[Expr]]]:
        """Takes the reads that each uses out of `picks`."""
        for node, site in nodes:
            if found := self.whole_use(node):
                yield node, site, *found
                for read in found[1]:
                    del self.picks[read]

    def price(self, nodes: list[tuple[Expr, Site]]) -> None:
        for _, _, _, reads in self.whole_uses(nodes):
            for read in reads:
                self.picks[read].layout.gain += 3 if type(read) is Member else 4
        for read, pick in self.picks.items():
            pick.layout.gain -= pick.is_second + 1.5 * (type(read) is Member)
        for layout in self.layouts:
            layout.gain -= 3 * len(layout.family.unpackings)
            for table, _ in layout.family.tables:
                is_free = any(map(_second_of, table.operands)) or all(map(is_scalar, table.operands))  # it folds
                joining = -2 if is_free else 3
                layout.gain += 1 + 2 * len(table.fields) - joining

    def rewrite(self, nodes: list[tuple[Expr, Site]]) -> None:
        for node, site, new, _ in self.whole_uses(nodes):
            self.program.replace(node, new, site)
        for node, site in nodes:
            if pick := self.picks.get(node):
                self.program.replace(node, _half(pick.pair, pick.is_second), site)


def _is_second(read: Index | Member, layout: _Layout) -> bool:
    return read.field is not layout.first if isinstance(read, Member) else is_number(read.key, 2)


def _half(pair: Expr, is_second: bool) -> Expr:
    return Binary("<<", pair, Number(16 * ONE)) if is_second else Binary("\\", pair, Number(ONE))


def _pack(first: Expr, second: Expr, is_second_first: bool = False) -> Expr:
    if type(first) is Number and type(second) is Number:
        return Number(first.raw | second.raw >> 16 & 0xFFFF)
    low = Binary(">>>", second, Number(16 * ONE))
    return Binary("|", low, first) if is_second_first else Binary("|", first, low)


def _number_for(table: Table, layout: _Layout) -> Expr:
    is_swapped = bool(table.fields) and table.fields[0][0] is not layout.first
    first, second = table.operands[::-1] if is_swapped else table.operands
    return _pack(first, second, is_swapped)


def _rewrite_ends(program: Program, layout: _Layout) -> None:
    for table, site in layout.family.tables:
        program.replace(table, _number_for(table, layout), site)
    for call, site in layout.family.unpackings:
        pair, origin, variables = Var("pair", kind="number"), site.stmt.origin, receivers(site.stmt)
        halves = [_half(Name(pair), bool(at)) for at in range(len(variables))]
        targets = [Name(var) for var in variables]
        store = Local(variables, halves, origin) if type(site.stmt) is Local else Assign([*targets], halves, origin)
        program.replace_statement(site, [Local([pair], call.args, origin), store])


def _change_kinds(points_to: PointsTo, objects: int) -> None:
    holders = [(node, flow) for node, flow in points_to.values.items() if isinstance(node, Index | Call)]
    for holder, flow in [*points_to.places.items(), *holders]:
        if holder.kind == "table" and flow.objects & objects:
            holder.kind = "any" if flow.objects & ~objects else "number"
