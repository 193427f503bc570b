"""Copy elision: skips the copy of a list that nothing else will use.

    local xs={} add(xs,1)  ->  local xs={} add(xs,1)
    ys={unpack(xs)}            ys=xs

Precondition: the list is a local, built in the same block, which is never passed on. After the copy it is at most
measured, before any item of any list changes.
"""

from p8py.compiler.lua.tree import Index, Return, Table, Unary, Var
from p8py.compiler.lua.walk import statements

from ..analysis.code_motion import holds_throughout
from ..analysis.effects import ITEMS
from ..analysis.index import Use
from ..analysis.program import Program
from ..analysis.uses import only_touches
from ..analysis.values import is_call_to, simple_store


def elide_copies(program: Program) -> None:
    for place, uses in program.reads.items():
        if type(place) is Var and place not in program.captured:
            _drop_last_copy(program, place, uses)


def _drop_last_copy(program: Program, var: Var, uses: list[Use]) -> None:
    binding = program.only_binding(var)
    if not binding or type(original := binding.value) is not Table:
        return
    block = binding.site.block
    copies = [(use, copy) for use in uses if use.site.block is block and (copy := _copy_made_by(use))]
    if not copies or not all(map(only_touches, uses)):
        return
    copied, copy = copies[-1]
    rest = block[block.index(copied.site.stmt) + 1 :]
    later = set(statements(rest))
    if not all(type(use.parent) is Unary for use in uses if use.site.stmt in later):
        return
    # An item reached through two groups would be taken for two items.
    if any(type(use.parent) is Index and use.parent.group is not None for use in uses):
        return
    if holds_throughout(program.effects, rest, var, (ITEMS, 0)):
        original.group = copy.group
        program.replace(copy, copied.node, copied.site)


def _copy_made_by(use: Use) -> Table | None:
    call, stmt = use.parent, use.site.stmt
    value = (
        stmt.values[0] if type(stmt) is Return and len(stmt.values) == 1 else (simple_store(stmt) or (None, None))[1]
    )
    is_whole = is_call_to(call, "unpack") and len(call.args) == 1 and call.spread
    return value if is_whole and type(value) is Table and value.operands == [call] else None
