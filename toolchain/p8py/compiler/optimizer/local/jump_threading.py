"""Jump threading: removes a flag that a search sets only so that the next statement can test it.

    local found=false                   ->  for x in all(xs) do
    for x in all(xs) do                       if x>3 then f() break end
      if x>3 then found=true break end      end
    end
    if found then f() end

Precondition: the flag is set once, just before leaving for the test, to a value whose truth is known. Only the test
reads it, and the branch that this leads to.
"""

from functools import partial, reduce
from typing import cast

from p8py.compiler.lua.tree import (
    Assign,
    Binary,
    Block,
    Break,
    Constant,
    Expr,
    ForIn,
    ForRange,
    Function,
    Goto,
    If,
    Label,
    Local,
    Mark,
    Name,
    Stmt,
    Unary,
    Var,
    While,
)
from p8py.compiler.lua.walk import statements, targets_of

from ..analysis.control_flow import breaks_out
from ..analysis.program import Program
from ..analysis.values import is_falsy, is_name, is_scalar, is_truthy, simple_store


def thread_jumps(function: Function, program: Program) -> bool:
    return _thread_in(function.body, program)


def _thread_in(block: Block, program: Program) -> bool:
    changed = False
    declared: dict[Var, Local] = {}
    for stmt in list(block):
        for inner in stmt.blocks:
            changed |= _thread_in(inner, program)
        if type(stmt) is Local and len(stmt.vars) == 1 and all(type(value) is Constant for value in stmt.values):
            declared[stmt.vars[0]] = stmt
        elif type(stmt) is Mark and stmt in block:
            changed |= _default_first(block, block.index(stmt), program)
        elif type(stmt) is If and declared:
            test = _split(stmt)[0]
            test = test.operand if type(test) is Unary and test.op == "not" else test
            if type(test) is Name and test.var in declared and test.var not in program.captured:
                changed |= _thread(block, declared.pop(test.var), stmt, program)
    return changed


def _split(stmt: If) -> tuple[Expr, list[Expr]]:
    """The first part of `if a and b and c then`, and the others. With an `else`, it stays whole."""
    first, more = stmt.test, list[Expr]()
    while type(first) is Binary and first.op == "and" and not stmt.orelse:
        more.insert(0, first.right)
        first = first.left
    return first, more


def _default_first(block: Block, at: int, program: Program) -> bool:
    """`for .. x=a goto done .. end x=b ::done::` is `x=b for .. x=a break .. end`, when `b` is a constant."""
    if at < 2 or type(block[at - 2]) not in (ForIn, ForRange, While) or type(block[at - 1]) is not Assign:
        return False
    loop, label = block[at - 2], cast("Mark", block[at]).label
    target, value = simple_store(block[at - 1]) or (None, None)
    if type(target) is not Name or not value or not is_scalar(value) or target.var.is_global:
        return False
    var, body = target.var, loop.blocks[0]
    if var in program.captured or program.effects.of_statement(loop)[0] & program.effects.bits[var]:
        return False
    jumps = [stmt for stmt in statements(body) if type(stmt) is Goto and stmt.label is label]
    exits = _exits(body, var)
    after = [holder[index + 1] if index + 1 < len(holder) else None for holder, index in exits]
    others = any(
        type(stmt) is Goto and stmt not in jumps and stmt.label not in _marks(body) for stmt in statements(body)
    )
    if not jumps or after != jumps or others:
        return False
    block[at - 2], block[at - 1] = block[at - 1], loop
    return True


def _marks(block: Block) -> set[Label]:
    return {stmt.label for stmt in statements(block) if type(stmt) is Mark}


def _thread(block: Block, declaration: Local, test: If, program: Program) -> bool:
    effects, flag = program.effects, declaration.vars[0]
    first, last = block.index(declaration), block.index(test)
    search = block[first + 1 : last]
    elsewhere = effects.of_block(block[last + 1 :])
    if not search or (elsewhere[0] | elsewhere[1] | effects.of_block(search)[0]) & effects.bits[flag]:
        return False
    usual = bool(declaration.values) and not is_falsy(declaration.values[0])
    ending = search[-1]
    if type(ending) is Mark and len(search) > 1 and (value := _set_by(search[-2], flag)) is not None:
        if not effects.is_pure(search[-2].expressions[1]):
            return False
        usual = value
        del search[-2]
    exits = _exits(search, flag)
    if len(exits) != 1:
        return False
    holder, at = exits[0]
    jump = holder[at + 1] if at + 1 < len(holder) else None
    if _set_by(holder[at], flag) != (not usual) or holder is search:
        return False
    if type(ending) is Mark:
        gotos = [stmt for stmt in statements(block) if type(stmt) is Goto and stmt.label is ending.label]
        if gotos != [jump]:
            return False
        search.pop()
    elif type(jump) is not Break or type(ending) is If or not any(_holds(body, jump) for body in ending.blocks):
        return False
    tested, more = _split(test)
    body: Block = [If(reduce(partial(Binary, "and"), more), test.body, [], test.origin)] if more else test.body
    found, otherwise = (body, test.orelse) if usual == (type(tested) is Unary) else (test.orelse, body)
    reads, writes = effects.of_block(otherwise)
    if breaks_out(found) or (reads | writes) & effects.bits[flag]:
        return False
    done = Label("done")
    binding = Local([flag], [holder[at].expressions[1]], holder[at].origin)
    holder[at : at + 2] = [binding, *found, Goto(done, test.origin)]
    block[first : last + 1] = [*search, *otherwise, Mark(done, test.origin)]
    return True


def _set_by(stmt: Stmt, flag: Var) -> bool | None:
    store = simple_store(stmt)
    if not store or not is_name(store[0], flag):
        return None
    return True if is_truthy(store[1]) else False if is_falsy(store[1]) else None


def _exits(block: Block, flag: Var) -> list[tuple[Block, int]]:
    """Where the flag is assigned."""
    found = []
    for at, stmt in enumerate(block):
        if any(is_name(target, flag) for target in targets_of(stmt)):
            found.append((block, at))
        for inner in stmt.blocks:
            found += _exits(inner, flag)
    return found


def _holds(body: Block, jump: Break) -> bool:
    """Whether the `break` leaves the loop that has this body."""
    return any(stmt is jump or (type(stmt) is If and _holds(stmt.body + stmt.orelse, jump)) for stmt in body)
