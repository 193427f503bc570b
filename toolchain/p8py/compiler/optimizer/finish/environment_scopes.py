"""Where an object could be `_ENV`, what that would save, and which globals it would hide. See environment.py."""

from dataclasses import dataclass
from typing import TypeAlias

from p8py.compiler.lua.tree import Block, Builtin, ForIn, Local, Mark, Member, Name, Repeat, Stmt, Var
from p8py.hardware.console_functions import CONSOLE_GLOBALS, CONSOLE_LOCAL_NAMES

from ..analysis.effects import ALLOCATES, Effect
from ..analysis.index import Site, Unit, Use
from ..analysis.program import Program

Need: TypeAlias = Var | str  # a global, or the name of a builtin

_ALIAS_COST = 3  # local _ENV=x
_SHARE = 0.25  # of a need's price, since other scopes will likely have it too


@dataclass(eq=False, slots=True)
class Scope:
    """The scope of a local that is itself renamed, or a run of statements that gets `local _ENV=var`."""

    var: Var
    first: int  # its statements at any depth, as a range of the unit's sites
    last: int
    sites: list[Site]
    gain: int
    needs: dict[Need, None]
    profit: float  # its gain, less a guess at its share of what its needs cost
    run: Block | None = None
    is_closed: bool = False  # the run is in a `do`


def price_of(program: Program, need: Need) -> int:
    """The tokens that make it a local. `local function` takes none."""
    if isinstance(need, str):
        return 2
    return 0 if need in program.functions and program.direct_calls(need) is not None else 1


def find_scopes(program: Program, unit: Unit) -> list[Scope]:
    """A good set of scopes that do not collide. One ousts others if it gains more, with those it makes room for."""
    finder = _Finder(program, unit)
    scopes = [scope for var in finder.accesses for scope in finder.scopes_of(var)]
    rivals = {
        scope: [other for other in scopes if other is not scope and finder.collide(scope, other)] for scope in scopes
    }

    def worth(scope: Scope) -> float:
        """One wide scope may be worth less than the narrow ones that it rules out."""
        return scope.profit - sum(rival.profit for rival in rivals[scope] if rival.var is not scope.var) / 2

    scopes.sort(key=worth, reverse=True)
    chosen: dict[Scope, None] = {}
    for scope in scopes * 2:
        if scope in chosen:
            continue
        ousted, joining = {rival: None for rival in rivals[scope] if rival in chosen}, {scope: None}
        for freed in {other: None for rival in ousted for other in rivals[rival]}:
            if not any(each in joining or (each in chosen and each not in ousted) for each in rivals[freed]):
                joining[freed] = None
        if sum(each.profit for each in joining) > sum(each.profit for each in ousted):
            chosen = {each: None for each in chosen | joining if each not in ousted}
    return list(chosen)


class _Finder:
    def __init__(self, program: Program, unit: Unit) -> None:
        self.program = program
        self.index = index = program.indexes[unit]
        self.numbers = {site.stmt: number for number, site in enumerate(index.sites)}
        self.accesses: dict[Var, list[int]] = {}
        self.mentions: dict[Var, list[int]] = {}
        self.needs: dict[int, list[Need] | None] = {}
        self.memo: dict[Stmt, Effect] = {}
        for var, uses in index.reads.items():
            if type(var) is Var and (fields := [self.numbers[use.site.stmt] for use in uses if _is_field_access(use)]):
                self.accesses[var] = fields
                sites = [use.site for use in uses] + [store.site for store in index.stores.get(var, ())]
                self.mentions[var] = [self.numbers[site.stmt] for site in sites]

    def scopes_of(self, var: Var) -> list[Scope]:
        found = [self.scope(var, self.bound_in(var), 0)]
        if len(self.accesses[var]) > _ALIAS_COST + 1:
            for block in self.blocks_around(self.accesses[var]):
                found += self.runs(var, block, is_wide=False) + self.runs(var, block, is_wide=True)
        return [scope for scope in found if scope and scope.gain > 0]

    def blocks_around(self, numbers: list[int]) -> list[Block]:
        """The blocks that hold these statements directly."""
        return list({self.index.sites[number].block[0]: self.index.sites[number].block for number in numbers}.values())

    def bound_in(self, var: Var) -> Block:
        """The statements that can see a local."""
        binding = next((store for store in self.index.stores.get(var, ()) if store.target is None), None)
        if binding is None:
            return next((function.body for function in self.index.functions if var in function.params), [])
        if type(binding.owner) is ForIn:
            return binding.owner.body
        block = binding.site.block
        if type(binding.owner) is not Local or not binding.owner.values or self.runs_on(block):
            return []
        return block[block.index(binding.owner) + 1 :]

    def runs_on(self, block: Block) -> bool:
        """Whether its locals are seen past its last statement: by `until`, or by the console's game loop."""
        repeats = (site.stmt for site in self.index.sites if type(site.stmt) is Repeat)
        return block is self.program.main.function.body or any(block is loop.blocks[0] for loop in repeats)

    def runs(self, var: Var, block: Block, is_wide: bool) -> list[Scope | None]:
        """Runs of statements in which the variable does not change. Narrow ones stop at locals and loops."""
        effects, bit = self.program.effects, self.program.effects.bits[var]
        may_change = var.is_global or any(store.target for store in self.program.stores.get(var, ()))
        runs: list[Block] = [[]]
        for stmt in block:
            reads, writes = effects.of_statement(stmt, self.memo)
            holds_closure = may_change and reads & ALLOCATES and self.closures_in(stmt)
            binds = type(stmt) is Local or (type(stmt) is ForIn and reads & bit)
            if writes & bit or holds_closure or type(stmt) is Mark or (binds and not is_wide):
                runs.append([])
            elif runs[-1] or reads & bit:
                runs[-1].append(stmt)
        found = []
        for run in filter(None, runs):
            is_closed = run[-1] is not block[-1] or self.runs_on(block)
            while is_closed and not effects.of_statement(run[-1], self.memo)[0] & bit:
                run.pop()
            scope = self.scope(var, run, _ALIAS_COST + is_closed)
            if scope and is_closed and is_wide and self.is_needed_after(run, scope.last):
                continue
            if scope:
                scope.run, scope.is_closed = run, is_closed
            found.append(scope)
        return found

    def is_needed_after(self, run: Block, last: int) -> bool:
        """Whether later code names one of the run's locals."""
        variables = [var for stmt in run if type(stmt) is Local for var in stmt.vars]
        index = self.index
        sites = [each.site for var in variables for each in (*index.reads.get(var, ()), *index.stores[var])]
        return any(self.numbers[site.stmt] >= last for site in sites)

    def closures_in(self, stmt: Stmt) -> bool:
        first = self.numbers[stmt]
        return any(first <= self.numbers[use.site.stmt] < self.index.ends[stmt] for use in self.index.closures)

    def scope(self, var: Var, body: Block, price: int) -> Scope | None:
        if not body:
            return None
        first = self.numbers[body[0]]
        last = self.index.ends[body[-1]]
        gain = sum(first <= number < last for number in self.accesses[var]) - price
        wanted: dict[Need, None] = {}
        for number in range(first, last) if gain > 0 else ():
            if number not in self.needs:
                self.needs[number] = _needs(self.index.sites[number].stmt)
            if (needs := self.needs[number]) is None:
                return None
            wanted.update(dict.fromkeys(needs))
        wanted.pop(var, None)
        share = sum(_SHARE * price_of(self.program, need) for need in wanted)
        return Scope(var, first, last, self.index.sites[first:last], gain, wanted, max(gain - share, gain * _SHARE))

    def collide(self, a: Scope, b: Scope) -> bool:
        """Whether they overlap, other than one inside the other and not using the other's object."""
        if a.last <= b.first or b.last <= a.first:
            return False
        outer, inner = (a, b) if a.first < b.first else (b, a)
        if a.first == b.first or inner.last > outer.last or a.var is b.var:
            return True
        if outer.run and inner.sites[0].block is outer.sites[0].block:
            return True
        return any(inner.first <= number < inner.last for number in self.mentions[outer.var])


def _is_field_access(use: Use) -> bool:
    """A method call needs the object's name anyway."""
    member = use.parent
    return type(member) is Member and member.field.record is not None and member.field.kind != "function"


def _needs(stmt: Stmt) -> list[Need] | None:
    """The globals that a statement names, or None if one of them has to stay a global."""
    needs: list[Need] = []
    pending = list(stmt.expressions)
    while pending:
        expr = pending.pop()
        if type(expr) is Name:
            if expr.var.exported:
                return None
            if expr.var.is_global:
                needs.append(expr.var)
        elif type(expr) is Builtin:
            if expr.name not in CONSOLE_GLOBALS:  # a Lua library's function, which it may define late or again
                return None
            if expr.name not in CONSOLE_LOCAL_NAMES:
                needs.append(expr.name)
        else:
            pending += expr.operands
    return needs
