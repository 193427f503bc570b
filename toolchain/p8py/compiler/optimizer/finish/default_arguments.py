"""Default arguments: leaves out the arguments and parameters that go without saying.

    cls(0) x=max(x,0) sfx(3)  ->  cls() x=max(x) sfx"3"

Precondition: the console gives the same result with the argument left out, or with a numeral in a string (`btn"4"`
needs no parentheses). Each default in the functions' records was checked on PICO-8 0.2.7.
"""

from p8py.compiler.lua.literals import spell_number
from p8py.compiler.lua.tree import Binary, Builtin, Call, Expr, ForIn, Function, Number, String, Unary, Var
from p8py.compiler.lua.walk import walk
from p8py.hardware.console_functions import console_function

from ..analysis.equality import same
from ..analysis.index import args_of
from ..analysis.program import Program
from ..analysis.values import is_call_to, is_constant, is_falsy, is_number, is_numeric, is_open


def omit_default_arguments(program: Program) -> None:
    """Nothing that goes is missed by the index, so it is not rebuilt."""
    for unit in program.units:
        for node in walk(unit.function.body, leaves=False):
            if type(node) is Call and type(node.function) is Builtin and not is_open(node.args):
                _shorten_builtin(program, node.function.name, node.args)
            elif type(node) is Function:
                _drop_unread(program, node.params, keep=len(node.params) * node.varargs)
            elif type(node) is ForIn:
                _drop_unread(program, node.vars, keep=1)
        function = unit.function
        if unit.var and not function.varargs:
            for call in program.calls.get(unit.var, ()):
                args = args_of(call)
                while args and is_constant(args[-1], None):
                    args.pop()
                if len(args) == 1 and function.params and _is_only_computed_with(program, function.params[0]):
                    _quote(args)
            _drop_unread(program, function.params, keep=0)


def _drop_unread(program: Program, variables: list[Var], keep: int) -> None:
    while len(variables) > keep and variables[-1] not in program.reads:
        if any(store.target for store in program.stores.get(variables[-1], ())):
            return
        variables.pop()


def _shorten_builtin(program: Program, name: str, args: list[Expr]) -> None:
    function = console_function(name)
    defaults = function.defaults
    if function.commutes and len(args) in defaults:
        if needless := next((arg for arg in args if is_number(arg, defaults[len(args)])), None):
            args.remove(needless)
        return
    while len(args) in defaults:
        default = defaults[len(args)]
        if not (is_falsy(args[-1]) if default is False else is_number(args[-1], default)):
            break
        args.pop()
    if name == "spr" and len(args) == 5 and is_number(args[3], 1) and is_number(args[4], 1):
        del args[3:]  # a width with no height would draw nothing
    elif name == "deli" and len(args) == 2 and same(args[1], Unary("#", args[0])) and program.effects.is_pure(args[0]):
        args.pop()
    elif name == "print" and args and is_call_to(text := args[0], "tostr") and len(text.args) == 1:
        args[0] = text.args[0] if is_numeric(text.args[0]) and not is_open(text.args) else text
    elif function.reads_numerals and len(args) == 1:
        _quote(args)


def _quote(args: list[Expr]) -> None:
    if type(args[0]) is Number:
        args[0] = String(spell_number(args[0].raw))


def _reads_numeral(node: object) -> bool:
    if type(node) is not Call or type(node.function) is not Builtin:
        return False
    return len(node.args) == 1 and console_function(node.function.name).reads_numerals


def _is_only_computed_with(program: Program, param: Var) -> bool:
    return param not in program.stores and all(
        use.parent.op in ("+", "-", "*", "/", "\\", "%") if type(use.parent) is Binary else _reads_numeral(use.parent)
        for use in program.reads.get(param, ())
    )
