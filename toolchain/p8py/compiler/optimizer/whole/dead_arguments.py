"""Dead argument elimination: drops a parameter that is never read, or that every call fills with the same thing.

    function f(self,n) self.x=n end  ->  function f(n) game.x=n end
    f(game,1) f(game,2)                  f(1) f(2)

Overrides of one method lose a parameter together.

Precondition: all calls are known. An argument is dropped only if it is pure. A global stands in for a parameter only if
nothing can assign it between the call and the parameter's last read.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import cast

from p8py.compiler.lua.tree import Builtin, Call, Constant, Expr, Intrinsic, Local, Name, Table, Var, Varargs
from p8py.compiler.lua.walk import copy_expr, walk

from ..analysis.code_motion import holds_throughout
from ..analysis.effects import Effects
from ..analysis.equality import blend_all, same
from ..analysis.index import Site, Unit
from ..analysis.methods import known_signatures
from ..analysis.program import Program
from ..analysis.uses import is_called
from ..analysis.values import is_atom
from ..local.forward_substitution import is_worth_repeating

_KEEP_THEIR_FIRST = (Intrinsic.CLEAR, Intrinsic.CLASS)  # other passes look for that argument
_VARIES = Varargs()  # stands for the value of a parameter that is given several


@dataclass(eq=False, slots=True)
class _Parameter:
    """One position in a signature."""

    units: list[Unit]
    calls: list[tuple[Call, Site]]
    at: int
    vars: list[Var]  # one for each unit

    def args(self) -> list[Expr]:
        return [call.args[self.at] for call, _ in self.calls]

    def later_arguments_write(self, effects: Effects, bits: int) -> bool:
        return any(effects.of_all(call.args[self.at + 1 :])[1] & bits for call, _ in self.calls)


def eliminate_dead_arguments(program: Program) -> None:
    parameters = [
        _Parameter(units, calls, at, list(column))
        for units, calls in known_signatures(program)
        for at, column in enumerate(zip(*(unit.function.params for unit in units)))
        if at or cast("Var", units[0].var).intrinsic not in _KEEP_THEIR_FIRST
    ]
    values = _Values(program, parameters)
    for parameter in reversed([each for each in parameters if _drop(program, each, values)]):
        for unit in parameter.units:
            del unit.function.params[parameter.at]
            program.changed(unit, can_wait=True)
        for call, site in parameter.calls:
            del call.args[parameter.at]
            program.edited(site, can_wait=True)


def _drop(program: Program, parameter: _Parameter, values: "_Values") -> bool:
    effects, args = program.effects, parameter.args()
    uses = [use for var in parameter.vars for use in program.reads.get(var, ())]
    # A recursive call, or an override's call of its base, may hand the parameter on.
    if not any(var in program.stores for var in parameter.vars) and {use.node for use in uses} <= set(args):
        if not effects.of_all(args)[1]:
            return True
        for call, site in parameter.calls:
            if type(call.args[parameter.at]) is Name and not uses:  # the variable may then be dead
                call.args[parameter.at] = Constant(None)
                program.edited(site)
        return False
    value = values.known.get(parameter, _VARIES)
    if value is not _VARIES:
        for use in uses:
            program.replace(use.node, copy_expr(value), use.site)
        return True
    (first, *others), (unit, *overrides) = args, parameter.units
    is_new_object = type(first) is Table and first.record is not None and not first.operands
    if overrides or is_atom(first) or not (others or is_new_object):
        return False
    if not all(same(arg, first) for arg in others) or not _can_move(first):
        return False
    reads, writes = effects.of(first)
    if writes or parameter.later_arguments_write(effects, reads):
        return False
    for arg in others:
        blend_all(first, arg)
    unit.function.body.insert(0, Local(parameter.vars, [copy_expr(first)], unit.origin))
    program.changed(unit)
    return True


def _can_move(expr: Expr) -> bool:
    """Whether it means the same inside the function. A call of ours may be losing arguments in this same pass."""
    return not any(
        type(node) is Varargs
        or (type(node) is Name and not node.var.is_global)
        or (type(node) is Call and type(node.function) is not Builtin)
        for node in walk(expr)
    )


def _is_short_lived(program: Program, unit: Unit, param: Var) -> bool:
    """Whether each closure that reads the parameter is only called, and so is gone when the function returns."""
    users = {use.site.function for use in program.reads[param]}
    for closure in program.indexes[unit].closures:
        if users.isdisjoint(walk(closure.node)):
            continue
        parent = closure.parent
        holder = parent.vars[0] if type(parent) is Local and len(parent.vars) == 1 else program.parameter_for(closure)
        if holder is None or holder in program.captured or not all(map(is_called, program.reads.get(holder, ()))):
            return False
    return True


class _Values:
    """The one atom that each parameter receives. One that is passed on is assumed to agree, until it does not."""

    def __init__(self, program: Program, parameters: list[_Parameter]) -> None:
        self.program = program
        self.known: dict[_Parameter, Expr] = {}
        self.passed_to: defaultdict[_Parameter, list[_Parameter]] = defaultdict(list)
        steady = [each for each in parameters if not any(var in program.stores for var in each.vars)]
        owners = {var: each for each in steady for var in each.vars}
        given: list[tuple[_Parameter, Expr]] = []
        for parameter in steady:
            for arg in parameter.args():
                if type(arg) is Name and arg.var in owners:
                    self.passed_to[owners[arg.var]].append(parameter)
                else:
                    is_same_anywhere = arg.var.is_global if type(arg) is Name else is_atom(arg)
                    given.append((parameter, arg if is_same_anywhere else _VARIES))
        for parameter, value in given:
            self.meet(parameter, value)
        for parameter in steady:
            known = self.known.get(parameter)
            if known is None or (known is not _VARIES and not self.can_stand_in(known, parameter)):
                self.meet(parameter, _VARIES)

    def meet(self, parameter: _Parameter, value: Expr) -> None:
        pending = [(parameter, value)]
        while pending:
            parameter, value = pending.pop()
            old = self.known.get(parameter)
            if old is not _VARIES and (old is None or not same(old, value)):
                self.known[parameter] = value if old is None else _VARIES
                pending += [(other, self.known[parameter]) for other in self.passed_to.get(parameter, ())]

    def can_stand_in(self, value: Expr, parameter: _Parameter) -> bool:
        program = self.program
        if type(value) is not Name or program.is_fixed(value):
            return is_worth_repeating(value, sum(len(program.reads.get(var, ())) for var in parameter.vars))
        bit = program.effects.bits[value.var]
        if parameter.later_arguments_write(program.effects, bit):
            return False
        return all(self.outlasts(bit, unit, var) for unit, var in zip(parameter.units, parameter.vars))

    def outlasts(self, bit: int, unit: Unit, param: Var) -> bool:
        """Whether the global with this bit keeps its value until the parameter's last read."""
        program, effects = self.program, self.program.effects
        is_captured = param in program.captured
        if is_captured and not _is_short_lived(program, unit, param):
            return False
        if not effects.calls[cast("Var", unit.var)][1] & bit:
            return True
        return not is_captured and holds_throughout(effects, unit.function.body, param, (bit, 0))
