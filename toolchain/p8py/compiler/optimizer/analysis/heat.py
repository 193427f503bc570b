"""Which code may run many times in a frame. Passes that trade time for tokens leave it alone."""

from .effects import OUTSIDE
from .index import Site
from .program import Program


class Heat:
    def __init__(self, program: Program) -> None:
        self.program = program
        order = program.callees_first()[0]
        self.each_frame = {unit for unit in order if unit.var and program.direct_calls(unit.var) is None}
        self.hot = {unit for unit in self.each_frame if unit.var and not unit.var.exported}
        # A game may run its own loop around `flip` at the top level.
        if program.effects.of_block(program.main.function.body)[1] & OUTSIDE:
            self.each_frame.add(program.main)
        for unit in reversed(order):
            for call in program.calls.get(unit.var, ()) if unit.var else ():
                if self.is_hot(call.site):
                    self.hot.add(unit)
                if call.site.unit in self.each_frame or self.is_hot(call.site):
                    self.each_frame.add(unit)

    def is_hot(self, site: Site) -> bool:
        unit = site.unit
        return unit in self.hot or site.function is not unit.function or (site.repeats and unit in self.each_frame)
