"""Dead store elimination: drops a store to a global that is stored again before anything reads it.

    function reset() score=0 end  ->  function reset() score=0 end
    score=0 reset()                   reset()

Precondition: on every path from the store, another store comes before any read, and before the function is left.
"""

from p8py.compiler.lua.tree import Block, If, Mark, Name, Perform, Var
from p8py.compiler.nodes import compiler_node

from ..analysis.effects import LEAVES
from ..analysis.index import Unit
from ..analysis.program import Program
from ..analysis.values import simple_store


def eliminate_dead_stores(program: Program) -> None:
    overwrites: dict[Var, int] = {}  # the globals that each function is sure to assign before it reads them
    for unit in program.callees_first()[0]:
        stores = program.indexes[unit].stores
        if unit.var is None or any(type(place) is Var and place.is_global for place in stores):
            dead = _Scan(program, unit, overwrites).block(unit.function.body, 0)
            if unit.var:
                overwrites[unit.var] = dead


@compiler_node
class _Scan:
    program: Program
    unit: Unit
    overwrites: dict[Var, int]

    def block(self, block: Block, dead: int) -> int:
        """Given the globals whose values do not matter at the end of the block, those at its start."""
        effects = self.program.effects
        for at in reversed(range(len(block))):
            stmt = block[at]
            target, value = simple_store(stmt) or (None, None)
            if type(target) is Name and target.var.is_global and value:
                bit = effects.bits[target.var]
                if dead & bit:
                    block[at : at + 1] = effects.leftovers([value], stmt.origin)
                    self.program.changed(self.unit)
                dead |= bit
            reads = effects.of_own(stmt)[0]
            if type(stmt) is If:
                dead = self.block(stmt.body, dead) & self.block(stmt.orelse, dead)
            elif stmt.blocks:
                reads = effects.of_statement(stmt)[0]
                self.block(stmt.blocks[0], 0)
            dead = 0 if reads & LEAVES and type(stmt) is not Mark else dead & ~reads
            if type(stmt) is Perform and type(stmt.call.function) is Name:
                dead |= self.overwrites.get(stmt.call.function.var, 0) & ~effects.of_all(stmt.call.args)[0]
        return dead
