"""Partial evaluation: runs code that depends only on constants at build time, and keeps its result as a literal.

    rows={"#.",".#"} walls={}                    ->  walls={1,2}
    for _,row in inext,rows do
     add(walls,str_find(row,"#")+1)
    end

It takes an expression or a statement, with the statements before it that build what it reads. The literal must be
smaller, counting its characters too, or else save enough time.

Precondition: the code reads only its own variables, and constants that nothing changes (analysis/constants.py). It
writes only those variables and the tables that it builds, and does not jump out. No statement that it is moved past
jumps, or uses its variables. The result holds no closure, and no table twice whose identity could show.
"""

from collections import Counter
from functools import cached_property, partial

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import (
    IMMUTABLE,
    ONE,
    Assign,
    Block,
    Builtin,
    Call,
    Constant,
    Expr,
    Function,
    Local,
    Name,
    Number,
    Perform,
    Stmt,
    String,
    Table,
    Var,
    While,
)
from p8py.compiler.lua.walk import Node, bound_by, targets_of, walk

from ..analysis.constants import Constants
from ..analysis.effects import CONSOLE, LEAVES, OUTSIDE
from ..analysis.frequencies import CALL_CYCLES, Frequencies
from ..analysis.index import Site, UnitIndex
from ..analysis.program import Program
from ..analysis.values import ATOMS, is_open, simple_store
from ..evaluation.interpreter import Interpreter
from ..evaluation.values import Closure, ConsoleValue, TableValue, Unknown, Value
from ..local import run_local_passes
from ..split_strings import UNPACKING_CYCLES, packed_cost, split_call, text_length

_MOST_ROUNDS = 4  # one result may be the constant that another needs
_MOST_STEPS, _MOST_STEPS_IN_ALL = 20_000, 100_000
_MOST_WASTED = 4000  # steps that led nowhere, on one piece of code or on the calls of one function
_FARTHEST = 12  # statements to look back
_DEEPEST = 4  # tables within tables
_CHARACTERS_A_TOKEN = 6  # of data, which compresses less well than code


def evaluate_constants(program: Program) -> None:
    steps, units, wasted = _MOST_STEPS_IN_ALL, program.units, Counter[object]()
    for _ in range(_MOST_ROUNDS):
        evaluator = _Evaluator(program, steps, wasted)
        for unit in units:
            evaluator.search(program.indexes[unit])
        if not evaluator.taken:
            return
        steps, assigned = evaluator.steps_left, sum({program.effects.bits[var] for var in evaluator.assigned})
        readers = {var for var, (reads, _) in program.effects.calls.items() if reads & assigned}
        units = [unit for unit in program.units if unit in program.stale or unit.var is None or unit.var in readers]
        program.refresh()
        run_local_passes(program)
        program.refresh()


class _Evaluator:
    def __init__(self, program: Program, steps: int, wasted: Counter[object]) -> None:
        self.program, self.effects, self.constants = program, program.effects, Constants(program)
        self.steps_left = steps
        self.wasted = wasted
        self.taken: set[Node] = set()  # all that is to be replaced
        self.assigned: set[Var] = set()  # the globals that may become constants by that
        self.sites: dict[Stmt, Site] = {}

    @cached_property
    def frequencies(self) -> Frequencies:
        return self.program.analysis(Frequencies)

    def search(self, index: UnitIndex) -> None:
        self.sites = {site.stmt: site for site in index.sites}
        for function in index.functions:
            self._search_block(function.body)

    def _search_block(self, block: Block) -> None:
        """Works backwards, since a later statement takes the earlier ones with it."""
        for at in reversed(range(len(block))):
            stmt = block[at]
            if stmt in self.taken:
                continue
            is_work = type(stmt) is Perform or (stmt.blocks and at)
            if is_work and self._may_be_constant(stmt) and self._try(stmt, at, self.sites[stmt]):
                continue
            for inner in stmt.blocks:
                self._search_block(inner)
            skipped = [stmt.call] if type(stmt) is Perform else targets_of(stmt)
            for expr in stmt.expressions:
                for part in expr.operands if expr in skipped else [expr]:
                    self._search_expr(part, at, self.sites[stmt])

    def _may_be_constant(self, stmt: Stmt) -> bool:
        reads, writes = self.effects.of_statement(stmt)
        return not (reads | writes) & (CONSOLE | OUTSIDE)

    def _search_expr(self, expr: Expr, at: int, site: Site) -> None:
        if type(expr) in ATOMS:
            return
        is_work = type(expr) not in (Table, Function) and not is_open([expr])
        if not (is_work and self._is_closed(expr) and self._try(expr, at, site)):
            for operand in expr.operands:
                self._search_expr(operand, at, site)

    def _is_closed(self, expr: Expr) -> bool:
        """A quick test: each variable in it is a constant, or a local that starts as a literal."""
        if type(expr) is Name:
            var = expr.var
            if var.is_global:
                return var in self.program.functions or bool(self.constants.literal_of(var))
            first = next(iter(self.program.stores.get(var, ())), None)
            return bool(first and type(first.owner) is Local and type(first.value) in (Table, Number, String))
        if not all(map(self._is_closed, expr.operands)):
            return False
        return type(expr) is not Call or not self.effects.of_step(expr)[0] & CONSOLE

    # The code to run

    def _variables(self, nodes: list[Node]) -> dict[Var, None]:
        """Those from outside this code that are not constants."""
        inner = {var for node in nodes if isinstance(node, Stmt) for var in bound_by(node)}
        inner.update(param for node in nodes if type(node) is Function for param in node.params)
        names = [node.var for node in nodes if type(node) is Name and node.var not in inner]
        return {var: None for var in names if var not in self.program.functions and not self._is_constant(var)}

    def _is_constant(self, var: Var) -> bool:
        literal = self.constants.literal_of(var)
        if type(literal) is Table and not literal.fields:
            return self.constants.keeps_its_items(literal)
        return literal is not None

    def _slice(self, variables: dict[Var, None], before: Block) -> Block:
        """The statements that give these variables their values. It adds their variables too."""
        found: Block = []
        bits = self.effects.bits
        wanted = sum({bits[var] for var in variables})
        passed = 0
        for stmt in reversed(before):
            if not wanted:
                break
            reads, writes = self.effects.of_statement(stmt)
            if reads & LEAVES or writes & OUTSIDE:
                break
            if not (reads | writes) & wanted:
                passed |= reads | writes
                continue
            own = dict.fromkeys(stmt.vars if type(stmt) is Local else []) | self._variables(walk(stmt))
            own_bits = sum({bits[var] for var in own})
            if own_bits & passed or stmt in self.taken or (reads | writes) & CONSOLE:
                break
            found.insert(0, stmt)
            variables.update(own)
            wanted |= own_bits
            if type(stmt) is Local or ((store := simple_store(stmt)) and type(store[0]) is Name):
                wanted &= ~writes | reads
        return found

    def _try(self, root: Expr | Stmt, at: int, site: Site) -> bool:
        work = (self.program.callee(root) if type(root) is Call else None) or root
        if self.wasted[work] > _MOST_WASTED:
            return False
        nodes = walk(root)
        variables = self._variables(nodes)
        before = self._slice(variables, site.block[max(0, at - _FARTHEST) : at])
        if not self.program.captured.isdisjoint(variables) or (variables and not before):
            return False
        inside = {*nodes, *walk(before)}
        live = [var for var in variables if self._is_used_outside(var, inside)]
        if not isinstance(root, Stmt) and (live or (before and type(site.stmt) is While)):
            return False
        interpreter = Interpreter(self.constants, min(_MOST_STEPS, self.steps_left))
        interpreter.scope = {var: [] for var in variables}
        try:
            if isinstance(root, Stmt):
                interpreter.run([*before, root])
                new: Expr | Block = self._stores(interpreter, live, before, site)
            else:
                interpreter.run(before)
                new = self._literal(interpreter.value(root), set())
        except Unknown:
            return False
        finally:
            self.steps_left -= interpreter.steps
            self.wasted[work] += interpreter.steps
        if not variables.keys().isdisjoint(interpreter.used):  # a function has named one of them
            return False
        if not self._pays([*before, root], new, interpreter, inside, site):
            return False
        self.wasted[work] -= interpreter.steps
        self.taken |= inside
        stored = [target.var for target in targets_of(site.stmt) if type(target) is Name]
        self.assigned.update(var for var in [*live, *stored] if var.is_global)
        for stmt in before:
            self.program.replace_statement(self.sites[stmt], [])
        if isinstance(root, Stmt) and isinstance(new, list):
            self.program.replace_statement(site, new)
        elif not isinstance(root, Stmt) and not isinstance(new, list):
            self.program.replace(root, new, site)
            self.taken.add(site.stmt)
        return True

    def _is_used_outside(self, var: Var, inside: set[Node]) -> bool:
        """A variable whose `local` is elsewhere may carry a value to the next time that the code runs."""
        stores = self.program.stores.get(var, ())
        if not self.program.is_declared(var) or any(store.site.stmt not in inside for store in stores):
            return True
        return any(use.node not in inside for use in self.program.reads.get(var, ()))

    # Its result

    def _stores(self, interpreter: Interpreter, live: list[Var], before: Block, site: Site) -> Block:
        declared = {var for stmt in before if type(stmt) is Local for var in stmt.vars}
        origin, seen = site.stmt.origin, set[TableValue]()
        values = {var: self._literal(cell[0], seen) for var in live if (cell := interpreter.scope[var])}
        return [
            Local([var], [value], origin) if var in declared else Assign([Name(var)], [value], origin)
            for var, value in values.items()
        ]

    def _literal(self, value: Value, seen: set[TableValue], depth: int = 0) -> Expr:
        if value is None or type(value) is bool:
            return Constant(value)
        if type(value) is int:
            return Number(value)
        if type(value) is str:
            return String(value)
        if type(value) is ConsoleValue:
            return Builtin(value.name)
        if isinstance(value, Closure | TableValue) and value.var:
            return Name(value.var)
        if type(value) is not TableValue or depth > _DEEPEST:
            raise Unknown
        source = value.source or Table()
        if value.is_constant and not self.constants.is_only_read(source):
            raise Unknown
        if value in seen and (source.group != IMMUTABLE or len(value.items) > _DEEPEST):
            raise Unknown
        seen.add(value)
        literal = partial(self._literal, seen=seen, depth=depth + 1)
        table = Table(record=source.record, group=source.group)
        table.pairs = [(literal(key), literal(item)) for key, item in value.pairs.items()]
        table.items = [*map(literal, value.items)]
        table.fields = [(field, literal(item)) for field, item in value.fields.items()]
        if table.pairs and table.items:  # a set or a dict, which packs as one
            table.pairs[:0] = [(Number(at * ONE), item) for at, item in enumerate(table.items, 1)]
            table.items = []
        return table

    def _pays(
        self, old: list[Expr | Stmt], new: Expr | Block, interpreter: Interpreter, inside: set[Node], site: Site
    ) -> bool:
        dropped = [*old, *(code for var in interpreter.used if (code := self._orphan(var, inside)))]
        literals = [stmt.expressions[-1] for stmt in new] if isinstance(new, list) else [new]
        tokens = sum(self._size(literal, site) + 2 * isinstance(new, list) for literal in literals)
        tokens -= sum(map(_price, dropped))
        nodes = [node for code in dropped for node in walk(code)]
        characters = sum(text_length(walk(literal)) for literal in literals) - text_length(nodes)
        growth = tokens + max(0, characters) / _CHARACTERS_A_TOKEN
        if growth < 0 or (tokens < 0 and characters < 2 * _CHARACTERS_A_TOKEN):
            return True
        cycles = interpreter.steps - 2 * sum(len(walk(literal)) for literal in literals)
        return cycles > CALL_CYCLES and self.frequencies.allowance(site, cycles) > growth

    def _size(self, literal: Expr, site: Site) -> int:
        """In hot code, only a flat list is packed."""
        is_flat = type(literal) is not Table or split_call(literal.items) is not None
        return packed_cost(literal) if is_flat or self.frequencies.affords(site, UNPACKING_CYCLES, 1) else cost(literal)

    def _orphan(self, var: Var, inside: set[Node]) -> Expr | None:
        """The code of a function or a constant that only this code uses."""
        unit = self.program.functions.get(var)
        if any(use.node not in inside and use.site.unit is not unit for use in self.program.reads[var]):
            return None
        return unit.function if unit else self.constants.literal_of(var)


def _price(code: Expr | Stmt) -> int:
    """In tokens, once its literals are packed."""
    nodes = walk(code)
    inner = {operand for node in nodes if type(node) is Table for operand in node.operands}
    tables = [node for node in nodes if type(node) is Table and node not in inner]
    return cost(code) - sum(cost(table) - packed_cost(table) for table in tables)
