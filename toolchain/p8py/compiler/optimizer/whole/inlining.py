"""Function inlining: puts a function's body in place of its calls, wherever that takes fewer tokens.

    function double(a) return a*2 end  ->  x=y*2
    x=double(y)

A function with one call moves there. Any other is copied, tidied and priced at each call before the choice is made.
In hot code, tokens are spent to be rid of the call, and more for a temporary object, as in `overlaps(moved(box))`.

Precondition: the function does not lead back to itself. A body that needs statements goes before the calling statement,
so the call must always run there, and must not clash with what the statement evaluates first.
"""

from dataclasses import dataclass
from typing import cast

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import (
    Assign,
    Binary,
    Block,
    Call,
    Constant,
    Expr,
    Function,
    Goto,
    If,
    Index,
    Label,
    Local,
    Mark,
    Member,
    Name,
    Origin,
    Perform,
    Return,
    Stmt,
    Table,
    Var,
)
from p8py.compiler.lua.walk import copy_expr, statements, walk
from p8py.hardware.cycles import instruction_cycles

from ..analysis.code_motion import can_go_first, substitute
from ..analysis.control_flow import never_ends
from ..analysis.effects import ALLOCATES, clash
from ..analysis.frequencies import CALL_CYCLES, Frequencies
from ..analysis.index import Site, Unit, Use, args_of
from ..analysis.program import Program
from ..analysis.uses import is_taken_apart
from ..analysis.values import is_name, is_open, is_scalar, kind_of, locals_at_once, needs_brackets, simple_store
from ..local import tidy
from ..local.constant_folding import fold_expression
from ..local.store_merging import constructor_of
from .branch_inlining import as_decision, decides_branch
from .scalar_replacement import plan_split

_MOST_ARGUMENTS = 16
_TEMPORARY_CYCLES = CALL_CYCLES + 6 * instruction_cycles("SETTABLE")  # to build and take apart
_FREED_BY_A_TEMPORARY = 8  # tokens, once the objects that it was built from can be taken apart too
_MOST_GROWTH = 30  # tokens, at one call in hot code
_SMALL = 12  # tokens. A larger function that has to stay is not worth pricing
_MOST_LOCALS = 100  # Lua allows 200, of which the console takes some


def inline_functions(program: Program) -> None:
    order, recursive = program.callees_first()
    locals_in = {unit: _count_locals(program, unit) for unit in order}
    frequencies = program.analysis(Frequencies)
    for unit in order:
        calls = program.calls.get(unit.var) if unit.var and not unit.function.varargs else None
        if not calls or unit in recursive:
            continue
        count = len(unit.function.params)
        usable = [
            call
            for call in calls
            if _is_in_place(program, call) and len(args_of(call)) == count and not is_open(args_of(call))
        ]
        if locals_in[unit] > len(unit.function.params):
            usable = [call for call in usable if locals_in[call.site.unit] + locals_in[unit] <= _MOST_LOCALS]
        are_all = program.direct_calls(cast("Var", unit.var)) is not None and len(usable) == len(calls)
        if are_all and len(calls) == 1 and _move(program, unit, calls[0]):
            locals_in[calls[0].site.unit] += locals_in[unit]
        elif unit not in program.stale and len(program.indexes[unit].functions) == 1:
            _copy_where_it_pays(program, unit, usable, are_all, frequencies)


def _count_locals(program: Program, unit: Unit) -> int:
    index = program.indexes[unit]
    if index.locals < 0:
        index.locals = len(unit.function.params) + locals_at_once(unit.function.body)
    return index.locals


def _is_in_place(program: Program, call: Use) -> bool:
    """Whether the call is still where the index says. Inlining another may have moved it."""
    site = call.site
    if site.unit not in program.stale:
        return True
    return site.stmt in site.block and any(call.node in walk(expr) for expr in site.stmt.expressions)


def _move(program: Program, unit: Unit, call: Use) -> bool:
    function = unit.function
    if _has_cheap_exits(function.body, call):
        call = _in_its_own_test(program, call)
    is_decision = decides_branch(call, function.body)
    if not is_decision and not (_can_hold_statements(program, call) and _has_cheap_exits(function.body, call)):
        return False
    origin = call.site.stmt.origin
    bindings: Block = [Local([param], [arg], origin) for param, arg in zip(function.params, args_of(call))]
    if is_decision:
        _commit(program, call, as_decision(cast("If", call.site.stmt), bindings + function.body), None)
    else:
        _commit(program, call, *_as_statements(program, call, bindings + function.body))
    program.remove_function(cast("Var", unit.var))
    return True


def _in_its_own_test(program: Program, call: Use) -> Use:
    """`if a and f() then` is `if a then if f() then`, where statements can go before the call."""
    site, stmt = call.site, call.site.stmt
    if type(stmt) is not If or stmt.orelse or type(test := stmt.test) is not Binary or test.op != "and":
        return call
    if call.node is not test.right:
        return call
    inner = If(test.right, stmt.body, [], stmt.origin)
    stmt.test, stmt.body = test.left, [inner]
    program.touch(stmt)
    program.changed(site.unit)
    return Use(call.node, inner, Site(inner, stmt.body, site.unit, site.function, site.repeats))


def _has_cheap_exits(body: Block, call: Use) -> bool:
    """Each early return turns into a jump, and perhaps a store. The function's head and call pay for a few."""
    if type(call.parent) is Return and len(call.parent.values) == 1:
        return True
    returns = sum(type(stmt) is Return for stmt in statements(body))
    nested = sum(type(inner) is Return for stmt in body if type(stmt) is not If for inner in statements([stmt])[1:])
    if type(call.parent) is Perform:
        return returns <= 3
    return returns <= 2 or (returns == 3 and not nested and type(call.parent) in (Assign, Local))


def _can_hold_statements(program: Program, call: Use) -> bool:
    node = cast("Call", call.node)
    if _takes_all_results(call):
        return True
    return not node.spread and can_go_first(program.effects, call.site.stmt, node)


def _takes_all_results(call: Use) -> bool:
    """Whether the statement does nothing but receive the call's results."""
    parent = call.parent
    if type(parent) is Assign:
        return parent.values == [call.node] and all(type(target) is Name for target in parent.targets)
    if type(parent) is Local or type(parent) is Return:
        return parent.values == [call.node]
    return type(parent) is Perform


def _as_statements(program: Program, call: Use, body: Block) -> tuple[Block, Expr | None]:
    """What goes before the calling statement, and what stands for the call. With None, the statement itself goes."""
    node, stmt = cast("Call", call.node), call.site.stmt
    whole = _takes_all_results(call)
    head: Block = []
    results: list[Var] = []
    if not whole:
        results = [Var("result", kind=kind_of(node))]
    elif type(stmt) is Local:
        results = stmt.vars
    elif type(stmt) is Assign:
        results = [cast("Name", target).var for target in stmt.targets]
    if not whole or type(stmt) is Local:
        head = [Local(list(results), [], stmt.origin)]
    done = Label("done")

    def leave(values: list[Expr], origin: Origin) -> Block:
        if whole and type(stmt) is Perform:
            return [*program.effects.leftovers(values, origin), Goto(done, origin)]
        if whole and type(stmt) is Return and (node.spread or (len(values) == 1 and not is_open(values))):
            return [Return(values, origin)]
        if whole and type(stmt) is Return:
            first = Var("result")
            return [Local([first], values, origin), Return([Name(first)], origin)]
        missing = 0 if is_open(values) else len(results) - len(values)
        values = [*values, *(Constant(None) for _ in range(missing))]
        return [Assign([Name(var) for var in results], values, origin), Goto(done, origin)]

    def convert(block: Block) -> None:
        for at in reversed(range(len(block))):
            inner = block[at]
            if type(inner) is Return:
                block[at : at + 1] = leave(inner.values, inner.origin)
            for nested in inner.blocks:
                convert(nested)

    if not never_ends(body):
        body.append(Return([], stmt.origin))
    convert(body)
    return [*head, *body, Mark(done, stmt.origin)], None if whole else Name(results[0])


def _commit(program: Program, call: Use, before: Block, value: Expr | None) -> None:
    site = call.site
    at = site.block.index(site.stmt)
    if value is None:
        site.block[at : at + 1] = before
    else:
        substitute(program, site.stmt, {call.node: value})
        site.block[at:at] = before
    program.changed(site.unit)


@dataclass(slots=True)
class _Copy:
    before: Block
    value: Expr | None
    growth: int


def _copy_where_it_pays(
    program: Program, unit: Unit, calls: list[Use], are_all: bool, frequencies: Frequencies
) -> None:
    """If these are all its uses, copying it to every one saves the function itself."""
    index, params = program.indexes[unit], unit.function.params
    last = unit.function.body[-1].expressions if unit.function.body else ()
    temporaries = [
        call
        for call in calls
        if any(_is_picked_from(arg, index.reads.get(param, [])) for param, arg in zip(params, args_of(call)))
        or any(_dissolved(program, call, each) for each in last)
    ]
    prospects = len(calls), len(temporaries) + sum(_extends_table(program, call) for call in calls)
    if not calls or index.declined == prospects:
        return
    index.declined = prospects
    index.size = index.size or cost(unit.function.body)
    saved = index.size + len(params) + 3 if are_all else 0
    allowed = {call: _allowance(frequencies, call, call in temporaries) for call in calls}
    saved += are_all * sum(max(0, _FREED_BY_A_TEMPORARY - allowed[call]) for call in temporaries)
    saved += are_all and _freed_objects(program, unit, calls)
    hopes = [_least_growth(program, unit, call) - allowed[call] for call in calls]
    if not are_all or sum(hopes) >= saved:
        hopeful = [call for call, hope in zip(calls, hopes) if hope <= 0]
        calls, saved = [call for call in hopeful if index.size < _SMALL or call in temporaries or allowed[call]], 0
    copies = [_copy(program, unit, call) for call in calls]
    everywhere = all(copies) and sum(copy.growth for copy in copies if copy) < saved + sum(allowed.values()) * bool(
        saved
    )
    changed: set[Stmt] = set()
    # An inner call comes later in the list, and must be replaced before the outer one copies it.
    for call, copy in zip(reversed(calls), reversed(copies)):
        if copy and (everywhere or copy.growth <= allowed[call]):
            if call.site.stmt in changed:
                copy = _copy(program, unit, call) if _is_in_place(program, call) else None
            if copy:
                changed.add(call.site.stmt)
                _commit(program, call, copy.before, copy.value)


def _freed_objects(program: Program, unit: Unit, calls: list[Use]) -> int:
    """The tokens saved if nothing else keeps the globals that it is given, such as timers, from being split up."""
    uses = program.reads.get(unit.function.params[0], []) if unit.function.params else []
    if not uses or not all(type(use.parent) is Member for use in uses):
        return 0
    given = [args_of(call)[0] for call in calls]
    total = 0
    for var in {arg.var for arg in given if type(arg) is Name and arg.var.is_global}:
        others = [use for use in program.reads[var] if use.node not in given]
        if plan := plan_split(program, var, others):
            total += plan.gain + len(uses) * (len(program.reads[var]) - len(others))
    return total


def _allowance(frequencies: Frequencies, call: Use, has_temporary: bool) -> int:
    tokens = frequencies.allowance(call.site, CALL_CYCLES + _TEMPORARY_CYCLES * has_temporary)
    return min(int(tokens), _MOST_GROWTH if has_temporary else _SMALL)


def _least_growth(program: Program, unit: Unit, call: Use) -> int:
    """A hopeful guess, to save pricing what cannot pay."""
    index, params = program.indexes[unit], unit.function.params
    extended = params[: _extends_table(program, call)]
    folded = sum(
        len(index.reads.get(param, ())) * (3 if type(arg) is not Name else param in extended)
        for param, arg in zip(params, args_of(call))
        if type(arg) is Name or type(arg) is Table or is_scalar(arg)
    )
    results = len(call.parent.vars) if type(call.parent) is Local and is_open(call.parent.values) else 0
    folded += sum(cost(arg) for arg in args_of(call) if type(arg) is Table)
    last = unit.function.body[-1].expressions if unit.function.body else ()
    return index.size - len(params) - 3 - folded - 3 * results - sum(_dissolved(program, call, each) for each in last)


def _dissolved(program: Program, call: Use, result: Expr) -> int:
    """The tokens of a returned object that go when the caller takes it apart."""
    if type(result) is not Table or not result.fields or not is_taken_apart(program, call):
        return 0
    if type(call.parent) is Member:
        return cost(result) + 1 - max(cost(value) for _, value in result.fields)
    return 2 * len(result.fields) + 1 + sum(cost(value) for _, value in result.fields if cost(value) <= 2)


def _extends_table(program: Program, call: Use) -> bool:
    """Whether the first argument is a table under construction, so that a store to it will join the constructor."""
    arg, site = next(iter(args_of(call)), None), call.site
    if type(arg) is not Name or type(call.parent) is not Perform:
        return False
    if arg.var.is_global:
        at = site.block.index(site.stmt) if arg.var.kind == "table" else 0
        store = simple_store(site.block[at - 1]) if at else None
        return store is not None and is_name(store[0], arg.var) and constructor_of(store[1]) is not None
    stores = program.stores.get(arg.var, [])
    return len(stores) == 1 and stores[0].value is not None and constructor_of(stores[0].value) is not None


def _copy(program: Program, unit: Unit, call: Use) -> _Copy | None:
    node, stmt = cast("Call", call.node), call.site.stmt
    if len(node.args) > _MOST_ARGUMENTS or any(type(part) is Function for arg in node.args for part in walk(arg)):
        return None
    body = _substituted(program, unit, node) or _bound(program, unit, call)
    last = body[-1] if len(body) == 1 else None
    if type(last) is Return and len(last.values) == 1 and not is_open(last.values) and type(call.parent) is not Perform:
        value = last.values[0]
        if type(value) is Call or type(value) is Index:
            value.kind = node.kind if value.kind == "any" else value.kind
        return _Copy(
            [],
            value,
            cost(value) + needs_brackets(value, call.parent, node) - cost(node) - _dissolved(program, call, value),
        )
    if type(last) is Return and type(stmt) is Local and stmt.values == [node] and len(last.values) == len(stmt.vars):
        # A variable that is read once will be forwarded.
        once = [len(program.reads.get(var, ())) == 1 for var in stmt.vars]
        local = Local(stmt.vars, last.values, stmt.origin)
        return _Copy([local], None, cost(local) - cost(stmt) - 2 * sum(once) - all(once))
    if not _can_hold_statements(program, call):
        return None
    results = body[-1].expressions[:1] if body and type(body[-1]) is Return else []
    before, result = _as_statements(program, call, body)
    returns = sum(type(inner) is Goto for inner in statements(before))
    size = cost(before) - (3 if returns == 1 else returns)  # the last jump and its mark will go
    size -= sum(_dissolved(program, call, result) for result in results)
    if _extends_table(program, call):
        size -= sum(type(inner) is Assign and type(inner.targets[0]) is Member for inner in before)
    return _Copy(before, result, size + 1 - cost(node) if result else size - cost(stmt))


def _substituted(program: Program, unit: Unit, call: Call) -> Block | None:
    """The quick way, for a function that is one expression, with arguments that can be evaluated at any time."""
    function, effects = unit.function, program.effects
    only = function.body[0] if len(function.body) == 1 else None
    if type(only) is not Return or len(only.values) != 1 or is_open(only.values):
        return None
    reads = program.indexes[unit].reads
    parts = [
        part
        for param, arg in zip(function.params, call.args)
        for part in (arg.operands if _is_picked_from(arg, reads.get(param, [])) else [arg])
    ]
    given = effects.of_all(parts)
    if given[1] or given[0] & ALLOCATES or clash(given, effects.of_step(call)):
        return None
    for param, arg in zip(function.params, call.args):
        if len(reads.get(param, ())) > 1 and any(type(part) is Call for part in walk(arg)):
            return None
    value = copy_expr(only.values[0], dict(zip(function.params, call.args)))
    return [Return([fold_expression(value, program)], only.origin)]


def _is_picked_from(arg: Expr, uses: list[Use]) -> bool:
    """Whether it is a constructor that folding will reduce to one of its fields at each use."""
    fields = dict(arg.fields) if type(arg) is Table else {}
    return bool(fields) and all(type(use.parent) is Member and use.parent.field in fields for use in uses)


def _bound(program: Program, unit: Unit, call: Use) -> Block:
    """A tidied copy of the body, with the arguments bound to the parameters."""
    copy = cast("Function", copy_expr(unit.function))
    origin = call.site.stmt.origin
    copy.body[:0] = [Local([param], [copy_expr(arg)], origin) for param, arg in zip(copy.params, args_of(call))]
    copy.params = []
    tidy(copy, program)
    return copy.body
