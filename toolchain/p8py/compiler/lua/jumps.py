"""Lua refuses a goto that enters the scope of a local, so such locals are closed in a `do` before the mark."""

from .forms import hidden_locals
from .tree import Block, Do, Function, Goto, Label, Local, Mark, Repeat
from .walk import walk


def close_scopes_before_marks(block: Block) -> None:
    nodes = walk(block)
    if Goto in map(type, nodes):
        for body in [block, *(node.body for node in nodes if type(node) is Function)]:
            _close(body, ends_scope=body is not block)  # the console appends its game loop to the top level


def _close(block: Block, ends_scope: bool) -> set[Label]:
    """Returns the labels outside the block that it jumps to."""
    tail = len(block)
    while ends_scope and tail and type(block[tail - 1]) is Mark:
        tail -= 1  # a mark at the very end is already outside every local's scope

    first_gotos: dict[Label, int] = {}
    closed: Block = []
    for index, stmt in enumerate(block):
        if type(stmt) is Goto:
            first_gotos.setdefault(stmt.label, len(closed))
        elif type(stmt) is Mark and stmt.label in first_gotos:
            after_goto = range(first_gotos.pop(stmt.label), len(closed))
            start = next((at for at in after_goto if type(closed[at]) is Local or hidden_locals(closed[at])), None)
            if start is not None and index < tail:
                closed[start:] = [Do(closed[start:], closed[start].origin)]
                first_gotos = {label: min(at, start) for label, at in first_gotos.items()}
        for inner in stmt.blocks:
            for label in _close(inner, ends_scope=type(stmt) is not Repeat):
                first_gotos.setdefault(label, len(closed))
        closed.append(stmt)
    block[:] = closed
    return set(first_gotos)
