"""What the native run reads off a module's tree, before it is rewritten."""

import ast
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass
class ModuleFacts:
    tree: ast.Module
    absolute: Callable[[ast.ImportFrom], str]  # the full name of the module that a `from` names
    nodes: list[ast.AST] = field(init=False)

    def __post_init__(self) -> None:
        self.nodes = list(ast.walk(self.tree))

    @cached_property
    def float_names(self) -> set[str]:
        """The names that the module and its classes give to floats, as far as their text shows."""
        names: set[str] = set()
        for owner in (node for node in self.nodes if isinstance(node, ast.Module | ast.ClassDef)):
            for line in owner.body:
                if isinstance(line, ast.Assign | ast.AnnAssign) and line.value and spells_float(line.value, names):
                    targets = line.targets if isinstance(line, ast.Assign) else [line.target]
                    names.update(part.id for each in targets for part in ast.walk(each) if isinstance(part, ast.Name))
        return names


def spells_float(node: ast.AST, names: Container[str]) -> bool:
    """Whether it looks like a float constant: a literal, one of the names, or arithmetic on those."""
    match node:
        case ast.Constant(value=float()) | ast.BinOp(ast.Constant(), ast.Div(), ast.Constant()):
            return True
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name in names
        case ast.BinOp() | ast.UnaryOp() | ast.Tuple():
            return any(spells_float(part, names) for part in ast.iter_child_nodes(node))
    return False


def yields_in(body: Iterable[ast.AST]) -> Iterator[ast.Yield | ast.YieldFrom]:
    """But for those of the functions and classes inside it."""
    for node in body:
        if isinstance(node, ast.Yield | ast.YieldFrom):
            yield node
        if not isinstance(node, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            yield from yields_in(ast.iter_child_nodes(node))
