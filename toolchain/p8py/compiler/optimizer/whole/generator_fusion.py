"""Generator fusion: runs a generator without a coroutine, when every call of it is the head of a `for` loop.

    function g() return generator(function()  ->  for i=1,3 do
      for i=1,3 do yield_item(i) end                local x=i
    end) end                                        f(x)
    for x in g() do f(x) end                      end

- If each loop only yields the items again, as `yield from` does, it becomes a plain function. Lua yields across calls.
  So do all the overrides of a method together.
- If it has one `yield`, or the loops are tiny, each loop's body takes the place of every `yield`.
- If no loop is left early, each loop's body becomes a function that it calls for every item. So too for a
  recursive generator, which returns its bare body: loops wrap that in a coroutine, and it calls that itself.

Precondition: the function only returns a new generator. That yields only in its own statements, and returns no value.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import (
    Block,
    Break,
    Call,
    Expr,
    ForIn,
    Function,
    Goto,
    If,
    Intrinsic,
    Label,
    Local,
    Mark,
    Name,
    Perform,
    Return,
    Var,
    Varargs,
)
from p8py.compiler.lua.walk import Node, copy_expr, statements, walk

from ..analysis.control_flow import jumps_out
from ..analysis.effects import OUTSIDE
from ..analysis.equality import same
from ..analysis.index import Site, Unit, Use, args_of
from ..analysis.methods import known_overrides
from ..analysis.program import Program
from ..analysis.uses import is_called
from ..analysis.values import is_name, is_scalar

_TINY, _FEW_YIELDS = 4, 4  # as in `x, y = vector`: the tokens of the loop's body, and a generator that only yields
_HELPER_COST = 55  # tokens, of running generators as coroutines


@dataclass(slots=True)
class _Generator:
    unit: Unit
    head: Block  # declarations
    body: Block
    yields: list[Perform]
    loops: list[Site]


def fuse_generators(program: Program) -> None:
    helper = program.helper(Intrinsic.GENERATOR)
    if helper is None:
        return
    while True:
        made = program.calls.get(helper, [])
        if any(_call_back_recursive(program, call, made) for call in made):
            program.refresh()
            continue
        found = [each for call in made if (each := _generator(program, call))]
        # Delegating goes last, since it puts yields out of sight in other functions.
        if not any(
            _fuse(program, each) or _call_back(program, each) for each in found if not _only_relayed(program, each)
        ):
            break
        program.refresh()
    for group in [*([each] for each in found), *_overrides(program, made)]:
        if all(_only_relayed(program, each) for each in group):
            for each in group:
                _make_plain(program, each)
            for site in group[0].loops:
                program.replace_statement(site, [Perform(_call_in(site), site.stmt.origin)])


def _overrides(program: Program, made: list[Use]) -> Iterator[list[_Generator]]:
    """Each set of overrides that are all generators, and are only called in the heads of loops."""
    bodies = {use.site.unit: args_of(use)[0] for use in made if _is_result(use)}
    for methods, calls in known_overrides(program):
        uses = [Use(call, site.stmt, site) for call, site in calls]
        group = [each for unit in methods if unit in bodies and (each := _walked_by(program, unit, bodies[unit], uses))]
        if len(group) == len(methods):
            yield group


def _is_result(made: Use) -> bool:
    last = made.site.unit.function.body[-1]
    return type(last) is Return and last.values == [made.node]


def _generator(program: Program, made: Use) -> _Generator | None:
    unit = made.site.unit
    return _walked_by(program, unit, args_of(made)[0], program.plain_calls(unit) or []) if _is_result(made) else None


def _walked_by(program: Program, unit: Unit, closure: Expr, calls: list[Use]) -> _Generator | None:
    head = unit.function.body[:-1]
    if type(closure) is not Function or closure.params or not calls or not all(map(_heads_a_loop, calls)):
        return None
    if not all(type(stmt) is Local and not stmt.values for stmt in head):
        return None
    own = statements(closure.body)
    yields = [
        stmt for stmt in own if type(stmt) is Perform and _is_yield(program, stmt.call) and len(stmt.call.args) == 1
    ]
    if len(yields) != sum(_is_yield(program, node) for node in walk(closure.body)):
        return None
    if any(type(stmt) is Return and stmt.values for stmt in own) or _may_delegate(program, closure):
        return None
    return _Generator(unit, head, closure.body, yields, [call.site for call in calls])


def _may_delegate(program: Program, closure: Function) -> bool:
    """Whether it may call a generator that an earlier run made plain, whose yields are then its own too."""
    yields = program.calls.get(helper, ()) if (helper := program.helper(Intrinsic.YIELD)) else ()
    if all(use.site.function is not use.site.unit.function for use in yields):
        return False
    calls = [node for node in walk(closure.body) if type(node) is Call and not _is_yield(program, node)]
    return any(program.effects.of_step(call)[1] & OUTSIDE for call in calls)


def _heads_a_loop(call: Use) -> bool:
    loop = call.parent
    return type(loop) is ForIn and loop.values == [call.node] and len(loop.vars) == 1


def _call_in(loop: Site) -> Call:
    call = cast("Call", cast("ForIn", loop.stmt).values[0])
    call.spread, call.kind = False, "any"
    return call


def _make_plain(program: Program, generator: _Generator) -> None:
    generator.body[:0] = generator.head
    generator.unit.function.body = generator.body
    program.changed(generator.unit)


def _only_relayed(program: Program, generator: _Generator) -> bool:
    for site in generator.loops:
        loop = cast("ForIn", site.stmt)
        only = loop.body[0] if len(loop.body) == 1 else None
        if type(only) is not Perform or not _is_yield(program, only.call) or len(only.call.args) != 1:
            return False
        item = only.call.args[0]
        is_always_that = is_scalar(item) and all(same(item, stmt.call.args[0]) for stmt in generator.yields)
        if not is_name(item, loop.vars[0]) and not is_always_that:
            return False
    return True


def _fuse(program: Program, generator: _Generator) -> bool:
    loops, unit = generator.loops, generator.unit
    is_tiny = all(cost(site.stmt.blocks[0]) <= _TINY and not jumps_out(site.stmt.blocks[0]) for site in loops)
    is_tiny &= len(generator.yields) <= _FEW_YIELDS and len(generator.body) == len(generator.yields)
    if (
        (len(generator.yields) != 1 and not is_tiny)
        or unit in program.callees_first()[1]
        or any(site.unit is unit for site in loops)
    ):
        return False
    if not is_tiny and (len(loops) - 1) * cost(generator.body) > (0 if _never_left(loops) else _HELPER_COST):
        return False
    # An inner loop comes later, and must be done before its block moves.
    for site in reversed(loops):
        loop, done = cast("ForIn", site.stmt), Label("done")
        copy = cast("Function", copy_expr(Function(unit.function.params, generator.head + generator.body)))
        _jump_instead(copy.body, Return, done)
        _jump_instead(loop.body, Break, done)
        holders = [copy.body, *(block for stmt in statements(copy.body) for block in stmt.blocks)]
        for block in holders:
            for at, stmt in reversed(list(enumerate(block))):
                if type(stmt) is Perform and _is_yield(program, stmt.call):
                    visit = Function(loop.vars, loop.body)
                    visit = cast("Function", copy_expr(visit)) if is_tiny else visit
                    block[at : at + 1] = [Local(visit.params, stmt.call.args, loop.origin), *visit.body]
        bindings = [Local([param], [arg], loop.origin) for param, arg in zip(copy.params, _call_in(site).args)]
        at = site.block.index(loop)
        site.block[at : at + 1] = [*bindings, *copy.body, Mark(done, loop.origin)]
        program.changed(site.unit)
    program.remove_function(cast("Var", unit.var))
    return True


def _is_yield(program: Program, node: Node) -> bool:
    callee = program.callee(node) if type(node) is Call else None
    return callee is not None and callee.var is not None and callee.var.intrinsic is Intrinsic.YIELD


def _jump_instead(block: Block, kind: type[Return | Break], label: Label) -> None:
    for at, stmt in enumerate(block):
        if type(stmt) is kind:
            block[at] = Goto(label, stmt.origin)
        elif type(stmt) is If or kind is Return:
            for inner in stmt.blocks:
                _jump_instead(inner, kind, label)


def _never_left(loops: list[Site]) -> bool:
    bodies = [cast("ForIn", site.stmt).body for site in loops]
    return not any(jumps_out(body) or any(type(node) is Varargs for node in walk(body)) for body in bodies)


def _call_back(program: Program, generator: _Generator) -> bool:
    if not _never_left(generator.loops):
        return False
    visit = Var("visit", kind="function")
    generator.unit.function.params.append(visit)
    _make_plain(program, generator)
    for stmt in generator.yields:
        stmt.call.function = Name(visit)
    for site in generator.loops:
        loop, call = cast("ForIn", site.stmt), _call_in(site)
        call.args.append(Function(loop.vars, loop.body))
        site.block[site.block.index(loop)] = Perform(call, loop.origin)
        program.changed(site.unit)
    return True


def _call_back_recursive(program: Program, first: Use, made: list[Use]) -> bool:
    """`made` are all the calls of the helper, and `first` is one that may wrap a recursive generator's body."""
    unit = program.callee(body) if type(body := args_of(first)[0]) is Call else None
    if not unit or type(last := unit.function.body[-1]) is not Return or len(last.values) != 1:
        return False
    calls = program.plain_calls(unit) or []
    relays = [call for call in calls if is_called(call) and type(call.site.stmt) is Perform]
    wrapped = [use for use in made if any(call.parent is use.node for call in calls)]
    generator = _walked_by(program, unit, last.values[0], wrapped)
    if not generator or len(relays) + len(wrapped) < len(calls) or not _never_left(generator.loops):
        return False
    for use in wrapped:
        cast("ForIn", use.site.stmt).values = args_of(use)
    _call_back(program, generator)
    for relay in relays:
        call = cast("Perform", relay.site.stmt).call = cast("Call", relay.node)
        call.args.append(Name(unit.function.params[-1]))
        call.kind = "any"
        program.touch(relay.site.stmt)
    return True
