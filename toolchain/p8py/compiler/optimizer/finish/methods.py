"""Defines a function where it is used, when its only use is as a value: `function Ship:draw()`.

Precondition: that place runs once, so the function is still made only once.
"""

from p8py.compiler.lua.tree import Assign, Member, Name, Table

from ..analysis.program import Program
from ..analysis.values import simple_store


def define_in_place(program: Program) -> None:
    for var, unit in list(program.functions.items()):
        uses = program.reads.get(var, [])
        if len(uses) != 1 or var.exported or var in program.calls or uses[0].site.unit is not program.main:
            continue
        use = uses[0]
        if use.site.repeats:
            continue
        holder, value = simple_store(use.site.stmt) or (None, None)
        table = use.parent
        field = (
            next((field for field, item in table.fields if item is use.node), None) if type(table) is Table else None
        )
        if field and type(table) is Table and type(holder) is Name and value is table:
            table.fields = [(other, item) for other, item in table.fields if other is not field]
            block = use.site.block
            block.insert(
                block.index(use.site.stmt) + 1, Assign([Member(Name(holder.var), field)], [unit.function], unit.origin)
            )
            program.edited(use.site)
        else:
            program.replace(use.node, unit.function, use.site)
        program.remove_function(var)
