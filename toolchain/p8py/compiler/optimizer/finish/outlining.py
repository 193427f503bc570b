"""Outlining: moves repeated code into a function. The names and constants that differ become its parameters.

    rect(a,9,a+7,16) sfx(1)  ->  function rect_and_sfx(x,n) rect(x,9,x+7,16) sfx(n) end
    rect(b,9,b+7,16) sfx(2)      rect_and_sfx(a,1) rect_and_sfx(b,2)

Precondition: the code has no jump out, no closure and no `...`, and assigns no local from outside it. A variable that
becomes an argument is read earlier, so the code must not change it. A call takes time, so small pieces of
hot code stay where they are.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import cast

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import (
    Block,
    Builtin,
    Call,
    Constant,
    Expr,
    Field,
    Function,
    Goto,
    Index,
    Local,
    Mark,
    Member,
    Name,
    Perform,
    Return,
    Stmt,
    Table,
    Update,
    Var,
    Varargs,
)
from p8py.compiler.lua.walk import (
    Node,
    bound_by,
    copy_expr,
    statements,
    targets_of,
    walk,
)
from p8py.compiler.nodes import compiler_node

from ..analysis.code_motion import substitute
from ..analysis.effects import LEAVES
from ..analysis.equality import blend, step_of
from ..analysis.frequencies import CALL_CYCLES, Frequencies
from ..analysis.index import Site
from ..analysis.program import Program
from ..analysis.values import ATOMS, is_name, is_open, kind_of
from .constant_packing import run_length

_LONGEST_RUN = 6  # statements
_MOST_PARAMETERS = 8
_SMALLEST = 5  # tokens, roughly
_SMALLEST_WHEN_HOT = 12
_LEAST_GAIN = 2


@compiler_node
class _Piece:
    """An expression, or a run of statements."""

    code: Expr | Block
    site: Site
    first: int  # its leaves, as a range of `_Survey.leaves`
    last: int


@compiler_node
class _Offer:
    pieces: list[_Piece]
    columns: list[list[int]]  # for each parameter, which of a piece's leaves it stands for
    has_results: bool  # the variables that its first statement binds are needed afterwards
    gain: int


def outline_repeated_code(program: Program) -> None:
    _order_fields(program)
    survey = _Survey(program)
    groups = [
        group for pieces in survey.similar.values() if len(pieces) > 1 for group in _groupings(survey.leaves, pieces)
    ]
    offers = [offer for group in groups if (offer := survey.offer(group))]
    for offer in sorted(offers, key=lambda offer: -offer.gain):
        if final := survey.offer(offer.pieces):
            survey.share(final)


def _order_fields(program: Program) -> None:
    """Lists each family's fields in one order where that cannot show, so that constructors look alike."""
    ranks: dict[Field, int] = {}
    for table in (cast("Table", use.node) for unit in program.units for use in program.indexes[unit].tables):
        for field, _ in table.fields:
            ranks.setdefault(field, len(ranks))
        if program.effects.is_pure(table):
            table.fields.sort(key=lambda pair: ranks[pair[0]])


def _groupings(leaves: list[Expr], pieces: list[_Piece]) -> list[list[_Piece]]:
    """All the pieces of one shape, then those that agree on their globals, then on their constants too."""
    found = [pieces]
    for with_constants in (False, True) if len(pieces) > 2 else ():
        alike: defaultdict[Hashable, list[_Piece]] = defaultdict(list)
        for piece in pieces:
            key = [
                (leaf.var.is_global and leaf.var) if type(leaf) is Name else with_constants and step_of(leaf)
                for leaf in leaves[piece.first : piece.last]
            ]
            alike[tuple(key)].append(piece)
        found += [group for group in alike.values() if len(group) > 1 and group not in found]
    return found


class _Survey:
    """Gives each piece of code a shape: a number that is the same for code that differs only in its leaves."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.leaves: list[Expr] = []
        self.taken: set[int] = set()
        self.similar: defaultdict[Hashable, list[_Piece]] = defaultdict(list)
        self.shapes: dict[Hashable, int] = {}
        self.frequencies = program.analysis(Frequencies)
        self.sites: dict[Stmt, Site] = {}
        self.size = 0  # of all that has been visited
        self.obstacles = 0  # likewise: how many things that cannot be moved
        for unit in program.units:
            index = program.indexes[unit]
            self.sites = {site.stmt: site for site in index.sites}
            for function in index.functions:
                self.block(function.body)

    def shape(self, *key: Hashable) -> int:
        return self.shapes.setdefault(key, len(self.shapes) + 1)

    def is_big_enough(self, size: int, site: Site) -> bool:
        return size >= _SMALLEST_WHEN_HOT or (size >= _SMALLEST and self.frequencies.affords(site, CALL_CYCLES, 1))

    def block(self, block: Block) -> int:
        shapes: list[int] = []
        starts: list[tuple[int, int, int]] = []
        for end, stmt in enumerate(block, 1):
            starts.append((len(self.leaves), self.size, self.obstacles))
            shapes.append(self.statement(stmt))
            for start in range(end - 1, max(-1, end - 1 - _LONGEST_RUN), -1):
                first, size, obstacles = starts[start]
                if obstacles != self.obstacles:
                    break
                site = self.sites[block[start]]
                if self.is_big_enough(self.size - size, site):
                    self.similar[tuple(shapes[start:])].append(_Piece(block[start:end], site, first, len(self.leaves)))
                if type(block[start]) is Local:
                    break  # only the first statement of a run may bind, and its variables become the results
        return self.shape(*shapes)

    def statement(self, stmt: Stmt) -> int:
        site = self.sites[stmt]
        targets = targets_of(stmt)
        self.size += type(stmt) is not Perform
        self.obstacles += type(stmt) in (Return, Goto, Mark)
        parts: list[Hashable] = [type(stmt).__name__, len(targets), stmt.op if type(stmt) is Update else None]
        for expr in stmt.expressions:
            if expr in targets and type(expr) is Name and expr.var.is_global:
                parts.append(expr.var)
                self.size += 1
            else:
                parts.append(self.expr(expr, site, is_value=expr not in targets and type(stmt) is not Perform))
        bound = bound_by(stmt)
        self.leaves += [*map(Name, bound), Constant(None)]  # at least one, so that an overlap shows
        return self.shape(*parts, -len(bound), *map(self.block, stmt.blocks))

    def expr(self, expr: Expr, site: Site, is_value: bool = True) -> int:
        self.size += 1
        if type(expr) in ATOMS:
            if type(expr) is Builtin or (type(expr) is Name and expr.var in self.program.functions):
                return self.shape(step_of(expr))
            self.leaves.append(expr)
            return 0
        first, size, obstacles = len(self.leaves), self.size - 1, self.obstacles
        self.obstacles += type(expr) is Function or type(expr) is Varargs
        parts = expr.operands
        inner = [self.expr(part, site, not (type(expr) is Call and part is expr.function)) for part in parts]
        shape = self.shape(type(expr).__name__, step_of(expr), *inner)
        # Data is better packed than shared.
        is_plain = is_value and obstacles == self.obstacles and type(expr) is not Table and not is_open([expr])
        if is_plain and self.is_big_enough(self.size - size, site):
            self.similar[shape].append(_Piece(expr, site, first, len(self.leaves)))
        return shape

    def offer(self, group: list[_Piece]) -> _Offer | None:
        pieces: list[_Piece] = []
        for piece in group:
            is_clear = not pieces or piece.first >= pieces[-1].last
            if is_clear and piece.first < piece.last and self.taken.isdisjoint(range(piece.first, piece.last)):
                pieces.append(piece)
        if len(pieces) < 2:
            return None
        rows = [self.leaves[piece.first : piece.last] for piece in pieces]
        columns: defaultdict[Hashable, list[int]] = defaultdict(list)
        for at, column in enumerate(zip(*rows)):
            key = tuple([(type(leaf) is Constant, step_of(leaf)) for leaf in column])
            if len(set(key)) > 1 or (type(column[0]) is Name and not column[0].var.is_global):
                columns[key].append(at)
        inner = [_bound_inside(piece.code) for piece in pieces]
        parameters = []
        for places in columns.values():
            own = [type(leaf := row[places[0]]) is Name and leaf.var in bound for row, bound in zip(rows, inner)]
            if not any(own):
                parameters.append(places)
            elif not all(own):
                return None
        if len(columns) - len(parameters) != len(inner[0]) or len(parameters) > _MOST_PARAMETERS:
            return None
        has_results = any(
            len(self.program.reads.get(var, ())) + len(self.program.stores[var])
            > sum(is_name(leaf, var) for leaf in row)
            for piece, row in zip(pieces, rows)
            for var in _results(piece.code)
        )
        gain = _gain(pieces, len(parameters), has_results)
        if gain < _LEAST_GAIN or not all(self.can_move(piece, row, parameters) for piece, row in zip(pieces, rows)):
            return None
        return _Offer(pieces, parameters, has_results, gain)

    def can_move(self, piece: _Piece, leaves: list[Expr], parameters: list[list[int]]) -> bool:
        effects, code = self.program.effects, piece.code
        reads, writes = effects.of_block(code) if isinstance(code, list) else effects.of(code)
        passed = effects.of_all(leaves[places[0]] for places in parameters)[0]
        is_shared = any(var in self.program.captured for var in _results(code))
        return not (reads & LEAVES or writes & passed or is_shared)

    def share(self, offer: _Offer) -> None:
        program, model = self.program, offer.pieces[0]
        origin = model.site.stmt.origin
        bodies: list[Block] = [
            piece.code if isinstance(piece.code, list) else [Return([piece.code], origin)] for piece in offer.pieces
        ]
        var = Var(_name_for(model.code), is_global=True, kind="function")
        for piece, body in zip(offer.pieces, bodies):
            self.taken.update(range(piece.first, piece.last))
            call = Call(Name(var), [copy_expr(self.leaves[piece.first + places[0]]) for places in offer.columns])
            if isinstance(piece.code, list):
                at = piece.site.block.index(piece.site.stmt)
                results, here = _results(piece.code) * offer.has_results, piece.site.stmt.origin
                call.spread = len(results) > 1
                piece.site.block[at : at + len(piece.code)] = [
                    Local(list(results), [call], here) if results else Perform(call, here)
                ]
            else:
                call.kind = kind_of(piece.code)
                substitute(program, piece.site.stmt, {piece.code: call})
            program.changed(piece.site.unit, can_wait=not offer.has_results)
            for kept, dropped in zip(walk(bodies[0]), walk(body)):
                if type(kept) is not Name:
                    blend(kept, dropped)
        if offer.has_results:
            bodies[0].append(Return([Name(result) for result in _results(model.code)], origin))
        params: list[Var] = []
        new: dict[Expr, Expr] = {}
        for places in offer.columns:
            leaf = self.leaves[model.first + places[0]]
            params.append(Var(leaf.var.name if type(leaf) is Name else "value"))
            new |= {self.leaves[model.first + at]: Name(params[-1]) for at in places}
        for stmt in statements(bodies[0]):
            substitute(program, stmt, new)
        # The copy has its own locals. Like the parameters, they have no kind, since each caller's may differ.
        function = cast("Function", copy_expr(Function(params, bodies[0])))
        for stmt in statements(function.body):
            for bound in bound_by(stmt):
                bound.kind = "any"
        program.add_function(var, function, origin)


def _name_for(code: Expr | Block) -> str:
    """Says what the code does, as in `set_x_y`, `rect_and_sfx` or `calc_cursor`."""
    is_block = isinstance(code, list)
    nodes = walk(code)
    stmts = [node for node in nodes if isinstance(node, Stmt)]
    if assigned := _words(target for stmt in stmts for target in targets_of(stmt)):
        return "_".join(["set", *assigned])
    if called := _words(stmt.call.function for stmt in stmts if type(stmt) is Perform):
        return "_and_".join(called) if len(called) > 1 else f"call_{called[0]}"
    verb = "test" if not isinstance(code, list) and kind_of(code) == "bool" else "find" if is_block else "calc"
    return "_".join([verb, *(_words(node for node in nodes if type(node) is Member) or _words(nodes) or ["value"])])


def _words(nodes: Iterable[Node]) -> list[str]:
    """The first two names among them."""
    words: dict[str, None] = {}
    for node in nodes:
        while type(node) is Index:
            node = node.table
        if isinstance(node, Name | Member | Builtin):
            named = node.var if isinstance(node, Name) else node.field if isinstance(node, Member) else node
            words[named.name.rpartition(".")[2].strip("_")] = None
    return list(filter(None, words))[:2]


def _results(code: Expr | Block) -> list[Var]:
    return code[0].vars if isinstance(code, list) and type(code[0]) is Local else []


def _bound_inside(code: Expr | Block) -> set[Var]:
    return {var for stmt in statements(code) for var in bound_by(stmt)} if isinstance(code, list) else set()


def _gain(pieces: list[_Piece], parameters: int, has_results: bool) -> int:
    code = pieces[0].code
    nodes = walk(code)
    # Fields and runs of constants may yet get cheaper where they are.
    fields = sum(type(node) is Member and type(node.table) is Name for node in nodes)
    size = cost(code) - fields // 2 - sum(max(0, run_length(node) - 2) for node in nodes)
    returned = len(_results(code)) + 1 if has_results else 0
    call = 2 + parameters + (returned if returned > 2 else 0)  # a single result is usually forwarded
    return len(pieces) * (size - call) - (size + 3 + parameters + returned + (not isinstance(code, list)))
