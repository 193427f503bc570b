"""Which values are only asked whether they are true."""

from p8py.compiler.lua.tree import Builtin, Call, Expr, If, Unary, While
from p8py.compiler.lua.walk import walk
from p8py.hardware.console_functions import console_function

from .program import Program
from .values import is_logical


def blind_to_false(program: Program) -> tuple[set[Expr], set[Expr]]:
    """The expressions for which nil is as good as false, and those of them whose true values are all alike too."""
    blind: set[Expr] = set()
    tested: set[Expr] = set()
    for unit in program.units:
        for node in walk(unit.function.body, leaves=False):
            if type(node) is If or type(node) is While:
                tested.add(node.test)
            elif type(node) is Unary and node.op == "not":
                tested.add(node.operand)
            elif is_logical(node):
                if node in tested:
                    tested.update([node.left, node.right])
                elif node in blind:
                    blind.add(node.right)
                    (tested if node.op == "and" else blind).add(node.left)
                elif node.op == "or":
                    blind.add(node.left)
            elif type(node) is Call and type(node.function) is Builtin:
                defaults = console_function(node.function.name).defaults
                blind.update(arg for count, arg in enumerate(node.args, 1) if defaults.get(count) is False)
    return blind | tested, tested
