"""Block placement: moves code that only one jump reaches, such as an `except` block, to where that jump is.

    if a then goto failed end      if a then g() goto done end
    f() goto done              ->  f() goto done
    ::failed:: g()                 ::done::
    ::done::

Precondition: nothing falls into the mark, and its one jump is not inside a loop of its own.
"""

from p8py.compiler.lua.tree import Block, Function, Goto, If, Label, Mark
from p8py.compiler.lua.walk import statements

from ..analysis.control_flow import declares_for, never_ends
from ..analysis.program import Program


def place_blocks(function: Function, program: Program) -> bool:
    return _place(function.body)


def _place(block: Block) -> bool:
    for at, stmt in enumerate(block):
        if type(stmt) is Mark and never_ends(block[at - 1 : at]) and (home := _only_source(block[:at], stmt.label)):
            if not any(type(later) is Mark for later in block[at + 1 :]):
                block.append(Mark(Label("done"), stmt.origin))
            end, mark = next((end, each) for end, each in enumerate(block) if end > at and type(each) is Mark)
            if declares_for(block[at:end], block[end:]):
                continue
            home[-1:] = [*block[at + 1 : end], Goto(mark.label, stmt.origin)]
            del block[at:end]
            return True
    return sum(_place(inner) for stmt in block for inner in stmt.blocks) > 0


def _only_source(block: Block, label: Label) -> Block | None:
    """The branch that ends in the only jump to the label."""
    jumps = [stmt for stmt in statements(block) if type(stmt) is Goto and stmt.label is label]
    branches: list[Block] = [inner for stmt in block if type(stmt) is If for inner in stmt.blocks]
    for branch in branches if len(jumps) == 1 else ():
        if branch and branch[-1] is jumps[0]:
            return branch
        branches += [inner for stmt in branch if type(stmt) is If for inner in stmt.blocks]
    return None
