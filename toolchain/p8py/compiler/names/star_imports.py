"""Which names a `from module import *` brings in."""

import ast
from collections.abc import Callable, Iterable, Iterator
from typing import TypeGuard

from ..refusal import Refusal
from . import standard
from .guards import without_type_guard
from .scopes import names_bound
from .symbols import Module


def is_star(statement: ast.stmt) -> TypeGuard[ast.ImportFrom]:
    return isinstance(statement, ast.ImportFrom) and any(alias.name == "*" for alias in statement.names)


def public_names(module: Module) -> list[str]:
    for statement in module.tree.body if "__all__" in module.scope.bound else ():
        if _added_to_all(statement) is None and "__all__" in names_bound([statement]):
            raise _unreadable(module, statement)
    listed = items_of_all(module.tree.body)
    for item in listed or ():
        if not isinstance(item, ast.Constant):
            raise _unreadable(module, item)
    if listed is not None:
        return list(dict.fromkeys(str(item.value) for item in listed if isinstance(item, ast.Constant)))
    bound = names_bound(without_type_guard(module.tree.body))
    return sorted(name for name in bound if not name.startswith(("_", "*")))


def items_of_all(body: list[ast.stmt]) -> list[ast.expr] | None:
    """What the module lists in `__all__`, if it has that."""
    listed: list[ast.expr] | None = None
    for statement in body:
        if (items := _added_to_all(statement)) is not None:
            listed = [*(listed or []), *items] if isinstance(statement, ast.AugAssign) else items
    return listed


def _added_to_all(statement: ast.stmt) -> list[ast.expr] | None:
    match statement:
        case (
            ast.Assign([ast.Name("__all__")], ast.List(items) | ast.Tuple(items))
            | ast.AnnAssign(ast.Name("__all__"), _, ast.List(items) | ast.Tuple(items))
            | ast.AugAssign(ast.Name("__all__"), ast.Add(), ast.List(items) | ast.Tuple(items))
        ):
            return items
    return None


def _unreadable(module: Module, node: ast.AST) -> Refusal:
    return Refusal("`__all__` must be written out", 'as in `__all__ = ["Ship", "spawn"]`', module.at(node))


def replaced_before_use(
    body: list[ast.stmt], star: ast.ImportFrom, names: set[str], starred: Callable[[ast.ImportFrom], set[str]]
) -> set[str]:
    """The names that this `import *` leaves out: after `from p8py import *`, a game's own `t` or `map` is its own.

    They are those that the file binds again before its top level reads them. A function that is called in between
    counts as reading the game's own names that it mentions, but never the library's. That can miss a use, so the
    native run leaves out the same names, and raises. `starred` gives the names of a later `import *`.
    """
    library = {name for module in ("p8py", "math", "random") for name in standard.functions_in(module)}
    replaced, read, mentioned = set[str](), set[str](), set[str]()
    for statement in body[body.index(star) + 1 :]:
        run = list(_run_at_once(statement))
        read |= _names_read(run)
        mentioned |= _names_read(ast.walk(statement))
        if any(isinstance(node, ast.Call) for node in run):
            read |= mentioned - library
        if is_star(statement):
            replaced |= starred(statement) - read
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            replaced |= {statement.name} - read
        elif isinstance(statement, ast.Assign | ast.AnnAssign | ast.Import | ast.ImportFrom):
            is_declaration = isinstance(statement, ast.AnnAssign) and not statement.value
            replaced |= (names_bound([statement]) & (library if is_declaration else names)) - read
    declared = {name for each in body for node in ast.walk(each) if isinstance(node, ast.Global) for name in node.names}
    return (replaced | (declared & library) - read) & names


def _run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """All but the bodies of functions."""
    yield node
    for part in [*node.decorator_list, node.args] if isinstance(node, ast.FunctionDef) else ast.iter_child_nodes(node):
        yield from _run_at_once(part)


def _names_read(nodes: Iterable[ast.AST]) -> set[str]:
    names = set()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)):
                names.add(name)
    return names
