"""Fitting a program into Lua's limits on registers, locals, upvalues and nesting. Few programs are changed at all."""

from ..jumps import close_scopes_before_marks
from ..tree import Block
from .expressions import split_expressions
from .lists import narrow_lists
from .locals import spill_locals
from .nesting import flatten_blocks
from .screening import is_modest


def fit_limits(block: Block) -> None:
    if is_modest(block):
        return
    narrow_lists(block)
    split_expressions(block)
    close_scopes_before_marks(block)  # of the locals just added
    flatten_blocks(block)
    spill_locals(block)
