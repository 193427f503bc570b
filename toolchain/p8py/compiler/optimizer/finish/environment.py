"""Names a much-used object `_ENV`, so that `self.x` is just `x`.

Lua looks globals up in `_ENV` too, so those that such a scope uses become locals of the top level, for a token each.

Precondition: the scope names no global once that is done, nor any other object that was made `_ENV`. The top level has
room for the new locals.
"""

from collections import Counter
from dataclasses import dataclass
from typing import TypeAlias

from p8py.compiler.lua.tree import Block, Builtin, ForIn, Local, Member, Name, Number, Origin, Var
from p8py.compiler.lua.walk import expressions, operands, statements, walk

from ..analysis.index import Site, Unit, Use
from ..analysis.program import Program
from ..analysis.values import locals_at_once

Need: TypeAlias = Var | str  # a global, or the name of a builtin

_ROOM = 120  # for locals at the top level, beside the console's own
# PICO-8 declares these as locals ahead of a cart's first line, so `_ENV` does not hide them.
_CONSOLE_LOCALS = """
    add atan2 band bnot bor bxor ceil chr circ circfill clip color cos del deli fget fillp flr fset line lshr max memcpy
    memset mget mid min mset ord oval ovalfill pal palt peek peek2 peek4 pget poke poke2 poke4 pset rect rectfill rotl
    rotr sget shl shr sin spr srand sset sspr sub time tline tonum tostr
"""
_NEVER_HIDDEN = frozenset(_CONSOLE_LOCALS.split())


@dataclass(eq=False, slots=True)
class _Scope:
    var: Var
    unit: Unit
    sites: list[Site]
    gain: int
    needs: dict[Need, None]
    is_alias: bool = False  # a global, which a new local will stand for


def use_environments(program: Program) -> Block:
    """Returns the program, finished: it can no longer be indexed."""
    scopes = [scope for unit in program.units for scope in _choose_in(program, unit)]
    scopes = _affordable(program, scopes, _ROOM - locals_at_once(program.main.function.body))
    needs = {need: None for scope in scopes for need in scope.needs}
    aliases = {need: Var(need, kind="function") for need in needs if isinstance(need, str)}
    for scope in scopes:
        _enter(scope)

    if scopes:  # in this order, `local function` declares most functions for nothing
        program.functions = {unit.var: unit for unit in program.callees_first()[0] if unit.var}
    block, origin = program.to_block(), program.main.origin
    variables = [need for need in needs if isinstance(need, Var)]
    for var in variables:
        var.is_global = False
    if scopes:
        origin = Origin(*scopes[0].unit.origin[:2], helper="locals")
    head: Block = [Local(variables, [], origin)] if variables else []
    if aliases:
        head.append(Local(list(aliases.values()), [Builtin(name) for name in aliases], origin))
    return head + block


def _choose_in(program: Program, unit: Unit) -> list[_Scope]:
    index = program.indexes[unit]
    needs: dict[Site, list[Need] | None] = {}
    scopes = []
    for var, uses in index.reads.items():
        gain = sum(_is_field_access(use) for use in uses)
        if type(var) is not Var or gain < (4 if var.is_global else 1):
            continue
        sites = _sites_in_scope(program, unit, var)
        found = [needs[site] if site in needs else needs.setdefault(site, _needs(site)) for site in sites]
        if sites and None not in found:
            wanted = {need: None for each in found for need in each or () if need is not var}
            scopes.append(_Scope(var, unit, sites, gain - 3 * var.is_global, wanted, var.is_global))
    chosen: list[_Scope] = []
    for scope in sorted(scopes, key=lambda scope: -_worth(program, scope, scopes)):
        if not any(_collide(program, scope, other) for other in chosen):
            chosen.append(scope)
    return chosen


def _is_field_access(use: Use) -> bool:
    """A method call needs the object's name anyway."""
    member = use.parent
    return type(member) is Member and member.field.record is not None and member.field.kind != "function"


def _worth(program: Program, scope: _Scope, rivals: list[_Scope]) -> float:
    """Its gain, less a part of what it rules out: one wide scope may be worth less than several narrow ones."""
    return (
        scope.gain - sum(rival.gain for rival in rivals if rival is not scope and _collide(program, scope, rival)) / 2
    )


def _collide(program: Program, a: _Scope, b: _Scope) -> bool:
    """Whether the outer object is used inside the inner scope."""
    a_outside = b.sites[0] in a.sites
    b_outside = a.sites[0] in b.sites
    if a_outside and b_outside:
        return True
    if not a_outside and not b_outside:
        return False
    outer, inner = (a, b) if a_outside else (b, a)
    mentions = [use.site for use in program.reads[outer.var]] + [s.site for s in program.stores.get(outer.var, ())]
    return not set(inner.sites).isdisjoint(mentions)


def _sites_in_scope(program: Program, unit: Unit, var: Var) -> list[Site]:
    index = program.indexes[unit]
    binding = next((store for store in index.stores.get(var, ()) if store.target is None), None)
    body: Block = []
    if var.is_global and unit.var:
        is_steady = not program.effects.calls[unit.var][1] & program.effects.bits[var]
        body = unit.function.body if is_steady and len(index.functions) == 1 else []
    elif binding is None:
        body = next((function.body for function in index.functions if var in function.params), [])
    elif type(binding.owner) is ForIn:
        body = binding.owner.body
    elif type(binding.owner) is Local and binding.owner.values and var not in program.captured:
        if binding.site.block is program.main.function.body:
            return []  # the console's game loop follows, and needs the globals
        body = binding.site.block[binding.site.block.index(binding.owner) + 1 :]
    inside = set(statements(body) if len(index.functions) == 1 else walk(body))
    return [site for site in index.sites if site.stmt in inside]


def _needs(site: Site) -> list[Need] | None:
    """The globals that a statement names, or None if it needs them to stay globals."""
    needs: list[Need] = []
    pending = list(expressions(site.stmt))
    while pending:
        expr = pending.pop()
        if type(expr) is Name:
            if expr.var.exported:
                return None
            if expr.var.is_global:
                needs.append(expr.var)
        elif type(expr) is Builtin:
            if expr.name not in _NEVER_HIDDEN:
                needs.append(expr.name)
        elif type(expr) is not Number:
            pending += operands(expr)
    return needs


def _price(program: Program, need: Need) -> int:
    if isinstance(need, str):
        return 2
    return 0 if need in program.functions and program.direct_calls(need) is not None else 1


def _affordable(program: Program, scopes: list[_Scope], room: int) -> list[_Scope]:
    """Drops the scope that does worst, until each pays its way and their needs fit."""
    users = Counter(need for scope in scopes for need in scope.needs)
    prices = {need: _price(program, need) for need in users}
    best: tuple[int, list[_Scope]] = (1, [])  # the declaration's `=` is a token too
    scopes = list(scopes)
    while scopes:
        wanted = +users
        profit = sum(scope.gain for scope in scopes) - sum(prices[need] for need in wanted)
        if profit > best[0] and len(wanted) <= room:
            best = profit, list(scopes)
        crowding = 0.5 * (len(wanted) > room)
        worst = min(scopes, key=lambda s: s.gain - sum((prices[need] + crowding) / users[need] for need in s.needs))
        scopes.remove(worst)
        users.subtract(worst.needs.keys())
    return best[1]


def _enter(scope: _Scope) -> None:
    if not scope.is_alias:
        scope.var.is_environment = True
        return
    alias, body = Var(scope.var.name, kind=scope.var.kind, is_environment=True), scope.unit.function.body
    for node in walk(body):
        if type(node) is Name and node.var is scope.var:
            node.var = alias
    body.insert(0, Local([alias], [Name(scope.var)], scope.unit.origin))
