"""In-place filtering: removes items from a list, in place of building a list of the others.

    local kept={}                      ->  for x in all(xs) do
    for _,x in inext,xs do                   if not x.alive then del(xs,x) end
      if x.alive then add(kept,x) end      end
    end
    xs=kept

When an earlier loop walks the same list, the test joins that loop. And a loop over a copy, made so that it can remove
the item in hand, walks the list itself with `all`.

Precondition: one global alone holds the list, and no item is in it twice, since `all` would skip the second. The test
is pure and does not look at the list. To join a loop, that loop must run to its end, leave the list alone, and change
what the test reads only on the item in hand.
"""

from typing import TypeGuard, cast

from p8py.compiler.lua.tree import (
    Block,
    Call,
    Expr,
    ForIn,
    If,
    Member,
    Name,
    Perform,
    Stmt,
    Table,
    Var,
)
from p8py.compiler.lua.walk import statements, targets_of, walk
from p8py.compiler.nodes import compiler_node

from ..analysis.control_flow import jumps_out
from ..analysis.effects import ALLOCATES, LEAVES, clash
from ..analysis.equality import same, same_block
from ..analysis.index import Site, Store, Unit, Use
from ..analysis.ownership import may_reenter, may_run_during, private_uses
from ..analysis.program import Program
from ..analysis.uses import is_stored_into, only_looks
from ..analysis.values import call_builtin, is_call_to, is_logical, is_name, simple_store, walked_list
from ..local.booleans import negate
from ..local.store_merging import constructor_of

_DEEPEST_CALL = 4  # how far to follow a new object back through the functions that return it


@compiler_node
class _Filter:
    start: Site  # local kept={}
    loop: Site
    finish: Site  # xs=kept
    test: Expr


def filter_in_place(program: Program) -> None:
    for var, stores in program.stores.items():
        if type(var) is not Var or not var.is_global:
            continue
        filters = [found for store in stores if (found := _filter(program, var, store))]
        sites = [site for found in filters for site in (found.loop, found.finish)]
        copies = [use for use in program.reads.get(var, ()) if _walks_a_copy(use)]
        uses = private_uses(program, var, sites) if filters or copies else None
        others = [store for store in stores if store.site not in sites]
        if uses is not None and _holds_each_once(program, others, uses):
            for use in copies:
                _walk_in_place(program, var, use, uses)
            for found in filters:
                _rewrite(program, var, found)


def _walks_a_copy(use: Use) -> bool:
    copy, call = walked_list(use.site.stmt), use.parent
    is_whole = is_call_to(call, "unpack") and call.spread and len(call.args) == 1
    return is_whole and type(copy) is Table and copy.operands == [call]


def _walk_in_place(program: Program, var: Var, copied: Use, uses: list[Use]) -> None:
    loop = cast("ForIn", copied.site.stmt)
    item, changes = loop.vars[1], [use for use in uses if not only_looks(use)]
    others = [use.site for use in changes if not (is_call_to(use.parent, "del") and is_name(use.parent.args[-1], item))]
    if not program.ignores_position(loop) or len(program.stores[item]) > 1 or item in program.captured:
        return
    if may_reenter(program, copied.site):  # the inner run would remove other items than the outer one's
        return
    if all(is_name(use.node, var) for use in changes) and not may_run_during(program, loop, others):
        loop.vars, loop.values = [item], [call_builtin("all", copied.node, spread=True)]
        program.edited(copied.site)


def _walks(stmt: Stmt, var: Var) -> TypeGuard[ForIn]:
    items = walked_list(stmt)
    return items is not None and is_name(items, var)


def _filter(program: Program, var: Var, store: Store) -> _Filter | None:
    kept, block = store.value, store.site.block
    if type(kept) is not Name or not simple_store(store.site.stmt) or len(program.reads[kept.var]) != 2:
        return None
    start, at = program.only_binding(kept.var), block.index(store.site.stmt)
    if not start or at < 2 or block[at - 2] is not start.site.stmt or not start.value or not same(start.value, Table()):
        return None
    loop = block[at - 1]
    if not _walks(loop, var) or loop.vars[0] in program.reads or len(loop.body) != 1 or loop.vars[1].kind != "table":
        return None
    branch, keep = loop.body[0], Perform(call_builtin("add", kept, Name(loop.vars[1])), loop.origin)
    if type(branch) is not If or branch.orelse or not same_block(branch.body, [keep]):
        return None
    reads, writes = program.effects.of(branch.test)
    if writes or reads & (program.effects.bits[var] | ALLOCATES):
        return None
    return _Filter(start.site, program.stores[loop.vars[1]][0].site, store.site, branch.test)


def _holds_each_once(program: Program, stores: list[Store], uses: list[Use]) -> bool:
    for store in stores:
        made = program.only_binding(store.value.var) if type(store.value) is Name else store
        if not made or type(made.value) is not Table or not all(_is_new(program, item) for item in made.value.items):
            return False
    for use in uses:
        if is_stored_into(use):
            return False
        if is_call_to(use.parent, "add") and not (len(use.parent.args) > 1 and _is_added_once(program, use)):
            return False
    return True


def _is_added_once(program: Program, use: Use) -> bool:
    item = cast("Call", use.parent).args[1]
    if type(item) is not Name:
        return _is_new(program, item)
    made = program.only_binding(item.var)
    adds = [other for other in program.reads[item.var] if is_call_to(other.parent, "add")]
    return bool(
        made and made.value and made.site.block is use.site.block and len(adds) == 1 and _is_new(program, made.value)
    )


def _is_new(program: Program, value: Expr, depth: int = 0) -> bool:
    """Whether it is an object that no list holds yet. Any `add` that would say otherwise is itself checked."""
    if is_logical(value):
        return (value.op == "and" or _is_new(program, value.left, depth)) and _is_new(program, value.right, depth)
    if type(value) is Name and depth:
        if value.var in program.captured or any(is_call_to(use.parent, "add") for use in program.reads[value.var]):
            return False
        made = program.only_binding(value.var)
        return bool(made and made.value and _is_new(program, made.value, depth))
    if type(value) is Call and depth < _DEEPEST_CALL and (callees := _callees(program, value)):
        return all(_returns_new(program, unit, value, depth) for unit in callees)
    table = constructor_of(value)
    return table is not None and table.record is not None and not table.record.frozen


def _callees(program: Program, call: Call) -> list[Unit]:
    """The top-level functions that it may call, or none if it may call anything else."""
    callee = call.function
    values = [store.value for store in program.stores.get(callee.field, ())] if type(callee) is Member else [callee]
    units = [program.functions[value.var] for value in values if type(value) is Name and value.var in program.functions]
    return units if len(units) == len(values) else []


def _returns_new(program: Program, unit: Unit, call: Call, depth: int) -> bool:
    """An `__init__` hands back the object that it was given."""
    given = {param: arg for param, arg in zip(unit.function.params, call.args) if param not in program.stores}
    results = [site.stmt.expressions for site in program.indexes[unit].returns]
    if not results or any(len(each) != 1 for each in results):
        return False
    for (result,) in results:
        argument = given.get(result.var) if type(result) is Name else None
        if not _is_new(program, argument if argument and type(argument) is not Name else result, depth + 1):
            return False
    return True


def _rewrite(program: Program, var: Var, found: _Filter) -> None:
    loop, block = cast("ForIn", found.loop.stmt), found.loop.block
    at = block.index(found.start.stmt)
    item, body, origin = loop.vars[1], list[Stmt](), loop.origin
    del block[at : block.index(found.finish.stmt) + 1]
    walk_at = _last_walk(program, var, block[:at], found.test)
    if walk_at is not None and _can_join(program, var, before := cast("ForIn", block[walk_at]), found.test, item):
        for node in walk(found.test):
            if type(node) is Name and node.var is item:
                node.var = before.vars[1]
        item, body, at, origin = before.vars[1], before.body, walk_at, before.origin
        del block[at]
    remove = Perform(call_builtin("del", Name(var), Name(item)), loop.origin)
    body.append(If(negate(found.test), [remove], [], loop.origin))
    block.insert(at, ForIn([item], [call_builtin("all", Name(var), spread=True)], body, origin))
    program.changed(found.loop.unit)


def _last_walk(program: Program, var: Var, before: Block, test: Expr) -> int | None:
    """Where the list was last walked, if the filter could as well run straight after that."""
    bit = program.effects.bits[var]
    filtering = program.effects.of(test)[0], bit
    for at in reversed(range(len(before))):
        if _walks(before[at], var):
            return at
        passed = program.effects.of_statement(before[at])
        if clash(filtering, passed) or passed[0] & LEAVES:
            break
    return None


def _can_join(program: Program, var: Var, loop: ForIn, test: Expr, item: Var) -> bool:
    effects, own = program.effects, loop.vars[1]
    if loop.vars[0] in program.reads or len(program.stores[own]) > 1 or jumps_out(loop.body):
        return False
    if any(type(node) is Call or (type(node) is Member and not is_name(node.table, item)) for node in walk(test)):
        return False
    reads, writes = effects.of_block(loop.body)
    if (reads | writes) & effects.bits[var]:
        return False
    tested = effects.of(test)[0]
    for stmt in statements(loop.body):
        changed = effects.of_all(stmt.expressions)[1] | (effects.of_own(stmt)[1] if type(stmt) is ForIn else 0)
        for target in targets_of(stmt):
            changed |= 0 if type(target) is Member and is_name(target.table, own) else effects.written_by(target)
        if changed & tested:
            return False
    return True
