"""Loop fusion: does without a list that is built only to be walked once. The walk's body takes the place of `add`.

    local new={}                         ->  for i=1,3 do
    for i=1,3 do add(new,{x=i}) end            local item={x=i}
    for _,item in inext,new do                 add(sparks,item)
      add(sparks,item)                       end
    end

Precondition: the list is a local with one `add`, which is never given nil. The walk follows at once, and does not use
its position. Its body does not clash with the code that fills the list, and leaves early only if that code does nothing
else. A search for the best item, in a branch for when the list has any, first moves ahead of that test.
"""

from p8py.compiler.lua.tree import (
    Binary,
    Block,
    Break,
    Expr,
    ForIn,
    Goto,
    If,
    Label,
    Local,
    Mark,
    Name,
    Number,
    Perform,
    Table,
    Unary,
    Var,
)
from p8py.compiler.lua.walk import bound_by, statements

from ..analysis.control_flow import jumps_out, never_ends
from ..analysis.effects import NOTHING, OUTSIDE, Effect, both, clash
from ..analysis.index import Unit, Use
from ..analysis.program import Program
from ..analysis.uses import only_touches
from ..analysis.values import is_call_to, is_name, is_truthy, simple_store, walked_list


def fuse_loops(program: Program) -> None:
    for var, uses in program.reads.items():
        if type(var) is Var and not var.is_global and len(uses) == 3 and uses[0].site.unit not in program.stale:
            _search_first(program, *uses[1:])
    program.refresh()
    fused: set[Unit] = set()
    for var, uses in program.reads.items():
        if type(var) is Var and not var.is_global and len(uses) == 2 and var not in program.captured:
            unit = uses[0].site.unit
            if unit not in fused and _fuse(program, var, *uses):
                fused.add(unit)  # its sites have moved
                program.changed(unit)


def _search_first(program: Program, measured: Use, walked: Use) -> None:
    """`if #xs>0 then local best for .. in inext,xs do .. end` is `local best for .. do .. end if best then`."""
    choice, loop, block = measured.site.stmt, walked.site.stmt, measured.site.block
    if type(choice) is not If or type(loop) is not ForIn or walked_list(loop) is not walked.node:
        return
    match choice.test:
        case Binary(op, Unary("#", measured.node), Number(0)) if op in (">", "!=", "<=", "=="):
            has_items = op in (">", "!=")
        case _:
            return
    branch, other = (choice.body, choice.orelse) if has_items else (choice.orelse, choice.body)
    holder, start = (block, block.index(choice) + 1) if not branch and never_ends(other) else (branch, 0)
    if walked.site.block is not holder or any(type(stmt) is Mark for stmt in block):
        return
    ahead = holder[start : holder.index(loop)]
    declared = [var for stmt in ahead if type(stmt) is Local and not stmt.values for var in stmt.vars]
    best = _best_item(loop)
    if not best or best not in declared or any(type(stmt) is not Local or stmt.values for stmt in ahead):
        return
    if sum(store.target is not None for store in program.stores[best]) > 1:
        return
    del holder[start : start + len(ahead) + 1]
    block[block.index(choice) : block.index(choice)] = [*ahead, loop]
    best.kind, choice.test = "any", Name(best) if has_items else Unary("not", Name(best))
    program.touch(choice)
    program.changed(measured.site.unit)


def _best_item(loop: ForIn) -> Var | None:
    """The variable that the loop's first turn is sure to give an item, which is neither nil nor false."""
    match loop.body[-1] if loop.body else None:
        case If(Binary("or", Unary("not", Name(best))), body) if is_truthy(Name(loop.vars[1])):
            stores = [store for stmt in body if (store := simple_store(stmt))]
            is_straight = len(stores) == len(body) and all(type(stmt) is Local for stmt in loop.body[:-1])
            if is_straight and any(is_name(target, best) and is_name(value, loop.vars[1]) for target, value in stores):
                return best
    return None


def _fuse(program: Program, var: Var, added: Use, walked: Use) -> bool:
    add, loop, block = added.site.stmt, walked.site.stmt, walked.site.block
    if type(add) is not Perform or not is_call_to(add.call, "add") or add.call.args[:-1] != [added.node]:
        return False
    if type(loop) is not ForIn or walked_list(loop) is not walked.node or not program.ignores_position(loop):
        return False
    made, end, item = program.only_binding(var), block.index(loop), add.call.args[1]
    if not made or type(made.value) is not Table or made.value.operands or made.site.block is not block:
        return False
    start = next((at for at in range(end) if add in statements([block[at]])[1:]), None)
    if start is None or not is_truthy(item) or not all(map(_is_empty_list, block[start + 1 : end])):
        return False
    filling, inner = block[start], added.site.block
    at = inner.index(add)
    inner[at] = Local([loop.vars[1]], [item], loop.origin)
    if not _can_interleave(program, [filling], loop.body):
        inner[at] = add
        return False
    done = Label("done")
    inner[at + 1 : at + 1] = _leaving_by(loop.body, done)
    block[start : end + 1] = [*block[start + 1 : end], filling, Mark(done, loop.origin)]
    return True


def _is_empty_list(stmt: object) -> bool:
    """`local x={}`, as begins the next comprehension."""
    return type(stmt) is Local and all(type(value) is Table and not value.operands for value in stmt.values)


def _leaving_by(block: Block, label: Label) -> Block:
    for stmt in block:
        for inner in stmt.blocks if type(stmt) is If else ():
            inner[:] = _leaving_by(inner, label)
    return [Goto(label, stmt.origin) if type(stmt) is Break else stmt for stmt in block]


def _can_interleave(program: Program, filling: Block, body: Block) -> bool:
    reads, writes = program.effects.of_block(filling)
    for var in (var for stmt in statements(filling) for var in bound_by(stmt) if var not in program.captured):
        reads, writes = reads & ~program.effects.bits[var], writes & ~program.effects.bits[var]
    later = _effect_on(program, body, reads | writes)
    if jumps_out(filling) or (writes and (jumps_out(body) or later[1] & OUTSIDE)):
        return False
    return not clash((reads, writes), later)


def _effect_on(program: Program, body: Block, touched: int) -> Effect:
    """The body's effect, less what it adds to local lists that the code with these bits does not name."""
    effects, total = program.effects, NOTHING
    for stmt in statements(body):
        args = stmt.call.args if type(stmt) is Perform and is_call_to(stmt.call, "add") else []
        is_apart = args and _has_one_name(program, args[0]) and not effects.of(args[0])[0] & touched
        total = both(total, effects.of_all(args) if is_apart else effects.of_own(stmt))
    return total


def _has_one_name(program: Program, name: Expr) -> bool:
    if type(name) is not Name or name.var in program.captured or not program.is_declared(name.var):
        return False
    is_always_new = all(type(store.value) is Table for store in program.stores.get(name.var, ()))
    return is_always_new and all(map(only_touches, program.reads[name.var]))
