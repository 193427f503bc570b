"""Python's scopes: where an expression stands, and which names a body binds."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(frozen=True)
class Scope:
    """Where an expression stands."""

    module: str
    local_names: frozenset[str] = frozenset()  # these hide the module's names
    class_body: ast.ClassDef | None = None
    self_name: str | None = None  # the first parameter of the method around it, unless that is rebound


def _own_nodes(body: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes of a scope, without those of the functions and classes inside it."""
    waiting = list(body)
    while waiting:
        node = waiting.pop()
        yield node
        if isinstance(node, ast.comprehension):
            waiting += [node.iter, *node.ifs]
        elif not isinstance(node, Function | ast.ClassDef) and not _only_annotates(node):
            waiting += ast.iter_child_nodes(node)


def bound_names(body: Iterable[ast.AST]) -> Iterator[str]:
    """Each name, once for every time that it is bound."""
    for node in _own_nodes(body):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)) | ast.MatchMapping(rest=str(name)):
                yield name
            case ast.alias():
                yield node.asname or node.name.partition(".")[0]


def declared_global(body: Iterable[ast.AST]) -> set[str]:
    return {name for node in _own_nodes(body) if isinstance(node, ast.Global) for name in node.names}


def yields_in(body: Iterable[ast.AST]) -> list[ast.Yield | ast.YieldFrom]:
    return [node for node in _own_nodes(body) if isinstance(node, ast.Yield | ast.YieldFrom)]


def _only_annotates(node: ast.AST) -> bool:
    return isinstance(node, ast.AnnAssign) and node.value is None
