"""Makes `_init` an ordinary function, called at the end of the top level, where it can be inlined.

Precondition: the console would call it at just that moment, and goes on to a game loop. It shows no frame of its own.
"""

from p8py.compiler.lua.tree import Call, Name, Perform

from ..analysis.effects import OUTSIDE
from ..analysis.program import Program


def absorb_init(program: Program) -> None:
    entries = {var.name.rpartition(".")[2]: var for var in program.functions if var.exported}
    init = entries.pop("_init", None)
    if init is None or not entries or init in program.reads or program.indexes[program.main].returns:
        return
    unit = program.functions[init]
    if not program.effects.calls[init][1] & OUTSIDE and not unit.function.params and not program.indexes[unit].returns:
        init.exported, init.name = False, "init"
        program.main.function.body.append(Perform(Call(Name(init), []), unit.origin))
        program.changed(program.main)
