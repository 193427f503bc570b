"""Skips the copy of a list that nothing else will use: `{unpack(xs)}` is `xs`.

Precondition: the list is a local, built in the same block, which is never passed on. After the copy it is at most
measured, before any item of any list changes.
"""

from p8py.compiler.lua.tree import Index, Table, Unary, Var
from p8py.compiler.lua.walk import operands, statements

from ..analysis.effects import ITEMS
from ..analysis.index import Use, only_touches
from ..analysis.motion import holds_throughout
from ..analysis.program import Program
from ..analysis.values import is_call_to, simple_store


def drop_copies(program: Program) -> None:
    for place, uses in program.reads.items():
        if (
            type(place) is not Var
            or not (binding := program.only_binding(place))
            or type(made := binding.value) is not Table
        ):
            continue
        copies = [(use, copy) for use in uses if use.site.block is binding.site.block and (copy := _copy_made_by(use))]
        if not copies or place in program.captured or not all(map(only_touches, uses)):
            continue
        use, copy = copies[-1]
        rest = use.site.block[use.site.block.index(use.site.stmt) + 1 :]
        later = set(statements(rest))
        if not all(type(other.parent) is Unary for other in uses if other.site.stmt in later):
            continue
        is_alike = copy.group == made.group or not any(type(other.parent) is Index for other in uses)
        if is_alike and holds_throughout(program.effects, rest, place, (ITEMS, 0)):
            made.group = copy.group
            program.replace(copy, use.node, use.site)


def _copy_made_by(use: Use) -> Table | None:
    call, (_, value) = use.parent, simple_store(use.site.stmt) or (None, None)
    is_whole = is_call_to(call, "unpack") and len(call.args) == 1 and call.spread
    return value if is_whole and type(value) is Table and operands(value) == [call] else None
