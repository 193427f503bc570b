"""Until a module has assigned a name such as `abs`, Python falls back on the builtin. A cart cannot, so that raises.

The exception is a read at the top level that surely comes first, as in `sum = sum(scores)`.
"""

import ast
import builtins
import sys
from collections import Counter
from itertools import takewhile

from p8py.compiler.names.reaching_definitions import find_variables
from p8py.compiler.names.scopes import find_scopes
from p8py.compiler.names.star_imports import is_star
from p8py.compiler.names.symbols import Module
from p8py.compiler.source import Source
from p8py.runners.native.errors import hinted
from p8py.runners.native.scopes import ModuleFacts, bound_names

__tracebackhide__ = True


def check_assigned(name: str) -> None:
    if name not in sys._getframe(1).f_globals:
        raise hinted(
            NameError(f"`{name}` is still Python's own here, and the game's later"),
            "give the game's one another name, or assign it at the top of the file",
        )


def guard_builtin_names(tree: ast.Module, source: Source, facts: ModuleFacts) -> None:
    """Puts a check before each read of a builtin's name that means the module's own variable in the cart."""
    assigned_late = facts.binding_counts - Counter(bound_names(_opening_imports(facts.tree)))
    if names := assigned_late.keys() & vars(builtins).keys():
        _Guard(_reads_of_own_variables(source, names)).visit(tree)


def _opening_imports(tree: ast.Module) -> list[ast.stmt]:
    """No read can come before these. None count beside an `import *`, which may take a name's value away again."""
    if any(map(is_star, tree.body)):
        return []
    body = tree.body if ast.get_docstring(tree) is None else tree.body[1:]
    return list(takewhile(lambda statement: isinstance(statement, ast.Import | ast.ImportFrom), body))


def _reads_of_own_variables(source: Source, names: set[str]) -> set[tuple[str, int, int]]:
    module = find_scopes(Module("", source, ast.parse(source.text)))
    find_variables(module, set(), set())
    return {
        (node.id, node.lineno, node.col_offset)
        for node, variable in module.variables.items()
        if isinstance(node, ast.Name) and node.id in names
        if variable.scope is module.scope and not module.means_builtin(node)
    }


class _Guard(ast.NodeTransformer):
    def __init__(self, reads: set[tuple[str, int, int]]) -> None:
        self._reads = reads

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if not isinstance(node.ctx, ast.Load) or (node.id, node.lineno, node.col_offset) not in self._reads:
            return node
        check = ast.Call(ast.Name("@check_assigned", ast.Load()), [ast.Constant(node.id)], [])
        return ast.fix_missing_locations(ast.copy_location(ast.BoolOp(ast.Or(), [check, node]), node))

    def visit_match_case(self, node: ast.match_case) -> ast.match_case:
        """A pattern can hold only literals and dotted names."""
        node.guard = node.guard and self.visit(node.guard)
        node.body = [self.visit(statement) for statement in node.body]
        return node
