"""Environment scoping: names a much-used object `_ENV`, so that its fields are bare names.

    function move(self)  ->  function move(_ENV)
      self.x+=self.dx          x+=dx
    end                      end

Lua looks globals up in `_ENV` too, so those that such a scope uses become locals of the top level, for a token each.
The assignments that open the top level go ahead of the functions, where `local` declares their variables for nothing.

Precondition: the scope names no global once that is done, nor any other object that was made `_ENV`. The top level has
room for the new locals.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import zip_longest
from typing import NamedTuple

from p8py.compiler.lua.forms import defined_function
from p8py.compiler.lua.limits.bounds import CONSOLE_LOCALS
from p8py.compiler.lua.limits.locals import room_for_locals
from p8py.compiler.lua.tree import Assign, Block, Builtin, Do, Function, Local, Name, Origin, Update, Var
from p8py.compiler.lua.walk import targets_of, walk

from ..analysis.program import Program
from ..analysis.values import is_scalar, locals_at_once
from .environment_scopes import Need, Scope, find_scopes, price_of

_SPARE_LOCALS = 10  # past the limit on locals, every `_ENV` is lost


def use_environments(program: Program) -> Block:
    """Returns the program, finished: it can no longer be indexed."""
    offered = [scope for unit in program.units for scope in find_scopes(program, unit)]
    opening = _opening(program)
    main = program.main.function.body
    firsts = [*(step.declares for step in opening.values()), *_late_declarations(program, main[len(opening) :])]
    free = {var for together in firsts for var in together}
    room = room_for_locals(main) - CONSOLE_LOCALS - _SPARE_LOCALS - locals_at_once(main)
    scopes = _affordable(program, offered, free, room)
    if not scopes:
        return program.to_block()
    needs = {need: None for scope in scopes for need in scope.needs}
    for together in firsts:
        if not needs.keys().isdisjoint(together) and len(needs.keys() | together) <= room:
            needs |= dict.fromkeys(together)
    for need in needs:
        if isinstance(need, Var):
            need.is_steady = _is_steady(program, need)
    for scope in scopes:
        _enter(scope)
    # In this order, `local function` declares most functions for nothing.
    program.functions = {unit.var: unit for unit in program.callees_first()[0] if unit.var}
    del program.main.function.body[: len(opening)]
    purpose = "names for globals, so that an object's fields need no `self.`"
    block = _declarations(needs, opening, Origin(*scopes[0].sites[0].stmt.origin[:2], helper="locals", purpose=purpose))
    for stmt, step in opening.items():
        for var in [var for var in program.functions if var in step.functions]:
            unit = program.functions.pop(var)
            block.append(Assign([Name(var)], [unit.function], unit.origin))
        block.append(stmt)
    return block + program.to_block()


class _Step(NamedTuple):
    functions: set[Var]  # that have to be defined just before the statement
    declares: list[Var]  # all that it assigns, if nothing has named any of them yet


def _opening(program: Program) -> dict[Assign, _Step]:
    """The first statements of the top level, while they only give globals their values. A class keeps its methods."""
    body, steps, named = program.main.function.body, dict[Assign, _Step](), set[Var]()
    for stmt, following in zip_longest(body, body[1:]):
        if type(stmt) is not Assign or (type(following) is Assign and defined_function(following)):
            break
        nodes = [node for value in stmt.values for node in walk(value)]
        targets = [target.var for target in stmt.targets if type(target) is Name and not target.var.exported]
        if len(targets) < len(stmt.targets) or Function in map(type, nodes):
            break
        pending, functions = [node.var for node in nodes if type(node) is Name], set[Var]()
        while pending:
            if (var := pending.pop()) not in named and (unit := program.functions.get(var)):
                functions.add(var)
                index = program.indexes[unit]
                pending += [place for place in index.reads | index.stores if type(place) is Var]
            named.add(var)
        steps[stmt] = _Step(functions, targets * named.isdisjoint(targets))
        named.update(targets)
    while steps and not steps[next(reversed(steps))].declares:
        steps.popitem()
    return steps


def _late_declarations(program: Program, body: Block) -> Iterator[list[Var]]:
    """The targets of each of these statements that is the first code to name them all."""
    order = {site.stmt: number for number, site in enumerate(program.indexes[program.main].sites)}
    for stmt in body:
        targets = [target.var for target in targets_of(stmt) if type(target) is Name and target.var.is_global]
        if type(stmt) is Assign and len(targets) == len(stmt.targets) and not any(var.exported for var in targets):
            stores = [store.site for var in targets for store in program.stores[var] if store.owner is not stmt]
            sites = stores + [use.site for var in targets for use in program.reads.get(var, ())]
            if all(order.get(site.stmt, -1) >= program.indexes[program.main].ends[stmt] for site in sites):
                yield targets


def _is_steady(program: Program, var: Var) -> bool:
    """Lua reads a local later than a global. That shows only if a call in the same statement assigns it."""
    effects, stores = program.effects, program.stores.get(var, [])
    sites = [use.site for use in program.reads.get(var, ())]
    sites += [store.site for store in stores if type(store.owner) is Update]
    return not stores or not any(effects.of_all(site.stmt.expressions)[1] & effects.bits[var] for site in sites)


def _affordable(program: Program, scopes: list[Scope], free: Collection[Var], room: int) -> list[Scope]:
    """Drops the scope that does worst, again and again, and returns the best set seen whose needs fit."""
    users = Counter(need for scope in scopes for need in scope.needs)
    prices = {need: 0 if need in free else price_of(program, need) for need in users}
    best: tuple[int, list[Scope]] = (1, [])  # the declaration's `=` is a token too
    scopes = list(scopes)
    while scopes and sum(scope.gain for scope in scopes) > best[0]:
        wanted = +users
        profit = sum(scope.gain for scope in scopes) - sum(prices[need] for need in wanted)
        if profit > best[0] and len(wanted) <= room:
            best = profit, list(scopes)
        crowding = 0.5 * (len(wanted) > room)
        shares = {need: (prices[need] + crowding) / count for need, count in wanted.items()}
        worst = min(scopes, key=lambda scope: scope.gain - sum(map(shares.__getitem__, scope.needs)))
        scopes.remove(worst)
        users.subtract(worst.needs.keys())
    return best[1]


def _enter(scope: Scope) -> None:
    if not scope.run:
        scope.var.is_environment = True
        return
    alias = Var(scope.var.name, kind=scope.var.kind, is_environment=True)
    block, origin = scope.sites[0].block, scope.run[0].origin
    for node in walk(scope.run):
        if type(node) is Name and node.var is scope.var:
            node.var = alias
    at = block.index(scope.run[0])
    end = block.index(scope.run[-1]) + 1
    inside = [Local([alias], [Name(scope.var)], origin), *block[at:end]]
    block[at:end] = [Do(inside, origin)] if scope.is_closed else inside


def _declarations(needs: Collection[Need], opening: dict[Assign, _Step], origin: Origin) -> Block:
    """An opening statement that only gives constants is taken out, to share the `=` of the builtins."""
    builtins = [need for need in needs if isinstance(need, str)]
    given = Local([Var(name, kind="function") for name in builtins], [Builtin(name) for name in builtins], origin)
    variables = [need for need in needs if isinstance(need, Var)]
    for var in variables:
        var.is_global = False
    for stmt, step in list(opening.items())[:1]:
        if step.declares and {*step.declares} <= {*needs} and all(map(is_scalar, stmt.values)):
            given.vars += step.declares
            given.values += stmt.values
            del opening[stmt]
    others = Local([var for var in variables if var not in given.vars], [], origin)
    return [stmt for stmt in (given, others) if stmt.vars]
