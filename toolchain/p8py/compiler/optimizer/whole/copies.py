"""Skips the copy of a list that nothing else will use: `{unpack(xs)}` is `xs`.

Precondition: the list is a local, built in the same block, which is never passed on and is not used after the copy.
"""

from p8py.compiler.lua.tree import Table, Var
from p8py.compiler.lua.walk import operands

from ..analysis.index import only_touches
from ..analysis.program import Program
from ..analysis.values import is_call_to, simple_store


def drop_copies(program: Program) -> None:
    for place, uses in program.reads.items():
        last = uses[-1]
        if (
            type(place) is not Var
            or place.is_global
            or not is_call_to(last.parent, "unpack")
            or len(last.parent.args) > 1
        ):
            continue
        stores = program.stores.get(place, [])
        if len(stores) != 1 or type(stores[0].value) is not Table or stores[0].site.block is not last.site.block:
            continue
        _, copy = simple_store(last.site.stmt) or (None, None)
        is_copy = (
            type(copy) is Table
            and operands(copy) == [last.parent]
            and last.parent.spread
            and copy.group == stores[0].value.group
        )
        if copy and is_copy and place not in program.captured and all(map(only_touches, uses)):
            program.replace(copy, last.node, last.site)
