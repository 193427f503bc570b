"""Which code may run many times in a frame. Passes that trade time for tokens leave it alone."""

from p8py.compiler.lua.tree import Block, If, Stmt
from p8py.compiler.lua.walk import statements

from .effects import OUTSIDE
from .index import Site
from .program import Program


class Heat:
    def __init__(self, program: Program) -> None:
        self.effects = program.effects
        self.looped: set[Stmt] = set()
        for index in program.indexes.values():
            for function in index.functions:
                self._find_loops(function.body)
        order = program.callees_first()[0]
        values = {unit for unit in order if unit.var and program.direct_calls(unit.var) is None}
        self.hot = {unit for unit in values if unit.var and not unit.var.exported}  # methods, mostly
        self.each_frame = values | {unit for unit in order if program.indexes[unit].closures and unit.var}
        if self.effects.of_block(program.main.function.body)[1] & OUTSIDE:  # it has its own loop around `flip`
            self.each_frame.add(program.main)
        for unit in reversed(order):
            for call in program.calls.get(unit.var, ()) if unit.var else ():
                if self.is_hot(call.site):
                    self.hot.add(unit)
                if call.site.unit in self.each_frame or call.site.function is not call.site.unit.function:
                    self.each_frame.add(unit)

    def _find_loops(self, block: Block) -> None:
        """A loop that yields or flips goes round once a frame, and does not count."""
        for stmt in block:
            for inner in stmt.blocks:
                if type(stmt) is If or self.effects.of_statement(stmt)[1] & OUTSIDE:
                    self._find_loops(inner)
                else:
                    self.looped.update(statements(inner))

    def is_hot(self, site: Site) -> bool:
        return site.unit in self.hot or (site.stmt in self.looped and site.unit in self.each_frame)
