"""Finds the scopes of a module and the names that each one binds."""

from __future__ import annotations

import ast
from typing import Literal

from ..refusal import Place
from ..source import Source
from . import subset
from .symbols import Module, Scope
from .visitor import Visitor

_EAGER_FUNCTIONS = frozenset(
    ["all", "any", "deque", "dict", "list", "max", "min", "next", "set", "sorted", "sum", "tuple"]
)
_EAGER_METHODS = frozenset(["join", "extend"])


def find_scopes(module: Module) -> Module:
    ScopeFinder(module).visit(module.tree)
    return module


def names_bound(statements: list[ast.stmt]) -> set[str]:
    return find_scopes(Module("", Source("", ""), ast.Module(statements, []))).scope.bound


class ScopeFinder(Visitor):
    """Also notes what later steps must know before they start, and refuses syntax that is outside the language."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.scope = module.scope
        self.loops: list[set[str]] = []
        self.enclosing_class: Scope | None = None
        self.self_name = ""

    def visit(self, node: ast.AST) -> None:
        if type(node) in subset.SUSPECTS:
            self.screen(node)
        self._methods.get(type(node), Visitor.visit_children)(self, node)

    def screen(self, node: ast.AST, part_of: ast.AST | None = None) -> None:
        if error := subset.refusal(self.module.source, node):
            self.module.errors.append(error)
            self.module.unsupported.add(part_of or node)

    def bind(self, name: str, scope: Scope | None = None) -> None:
        scope = scope or self.scope
        if name in scope.globals:
            self.module.scope.bound.add(name)
        elif name not in scope.nonlocals:
            scope.bound.add(name)
        for assigned in self.loops:
            assigned.add(name)

    def mangled(self, name: str) -> str:
        if self.enclosing_class and name.startswith("__") and not name.endswith("__"):
            return f"_{self.enclosing_class.name.rpartition('.')[2].lstrip('_')}{name}"
        return name

    def enter(self, kind: Literal["class", "function", "comprehension"], name: str, node: ast.AST) -> Scope:
        outer = self.scope
        qualified = outer.name if not name else f"{outer.name}.{name}" if outer.name else name
        self.scope = self.module.scopes[node] = Scope(kind, qualified, node, outer, self.module)
        return outer

    def visit_Constant(self, node: ast.Constant) -> None:
        if type(node.value) is bytes or type(node.value) is complex:
            self.screen(node)

    def visit_Name(self, node: ast.Name) -> None:
        node.id = self.mangled(node.id)
        if isinstance(node.ctx, ast.Store):
            self.bind(node.id)
        elif isinstance(node.ctx, ast.Del):
            self.screen(node)

    def visit_Attribute(self, node: ast.Attribute, statement: ast.AST | None = None) -> None:
        node.attr = self.mangled(node.attr)
        self.visit(node.value)
        on_self = isinstance(node.value, ast.Name) and node.value.id == self.self_name
        if not on_self:
            self.module.mentioned.add(node.attr)
        if isinstance(node.ctx, ast.Store):
            if on_self and self.enclosing_class:
                self.enclosing_class.stored_on_self.setdefault(node.attr, []).append(statement or node)
            else:
                self.module.stored.add(node.attr)
                self.module.stores.append(node)
        elif isinstance(node.ctx, ast.Del):
            self.screen(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        if isinstance(node.target, ast.Attribute):
            self.visit_Attribute(node.target, node)
        else:
            self.visit(node.target)
        if node.value:
            self.visit(node.value)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self.visit(node.value)
        node.target.id = self.mangled(node.target.id)
        self.bind(node.target.id, self.scope.frame)

    def visit_Global(self, node: ast.Global) -> None:
        if self.scope.parent:
            self.scope.globals.update(map(self.mangled, node.names))

    def visit_Nonlocal(self, node: ast.Nonlocal) -> None:
        self.scope.nonlocals.update(map(self.mangled, node.names))

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        self.module.imports.append(node)
        for alias in node.names:
            self.module.mentioned.add(alias.name.rpartition(".")[2])
            self.bind(bound_name(alias))

    visit_ImportFrom = visit_Import

    def visit_MatchMapping(self, node: ast.MatchMapping) -> None:
        if node.rest:
            node.rest = self.mangled(node.rest)
            self.bind(node.rest)
        self.visit_children(node)

    def visit_MatchAs(self, node: ast.MatchAs | ast.MatchStar | ast.ExceptHandler) -> None:
        if node.name:
            node.name = self.mangled(node.name)
            self.bind(node.name)
        self.visit_children(node)

    visit_MatchStar = visit_ExceptHandler = visit_MatchAs

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> None:
        self.scope.is_generator = True
        self.visit_children(node)
        if isinstance(node, ast.YieldFrom) and isinstance(node.value, ast.Call) and self.scope.kind == "function":
            own, is_method = self.scope.name.rpartition(".")[2], self.scope.parent is self.enclosing_class
            receivers = [f"{first.arg}.{own}" for first in self.scope.parameters[:1] if is_method]
            if ast.unparse(node.value.func) in (own, *receivers):
                self.scope.relays.add(node)

    visit_YieldFrom = visit_Yield

    def visit_Return(self, node: ast.Return) -> None:
        self.scope.returns_value |= not (
            node.value is None or (isinstance(node.value, ast.Constant) and node.value.value is None)
        )
        self.visit_children(node)

    def visit_For(self, node: ast.For | ast.While | ast.Try | ast.With) -> None:
        self.module.only_walked.update([node.iter] if isinstance(node, ast.For) else [])
        self.loops.append(self.module.assigned_in.setdefault(node, set()))
        self.visit_children(node)
        self.loops.pop()

    visit_While = visit_Try = visit_With = visit_For

    def visit_Compare(self, node: ast.Compare) -> None:
        self.module.only_walked.update(node.comparators[-1:] * isinstance(node.ops[-1], (ast.In, ast.NotIn)))
        self.visit_children(node)

    def visit_Call(self, node: ast.Call) -> None:
        self.visit_children(node)
        starred = [arg.value for arg in node.args if isinstance(arg, ast.Starred)]
        self.module.spread.update(value.id for value in starred if isinstance(value, ast.Name))
        if node.args and isinstance(node.args[0], ast.GeneratorExp):
            if isinstance(node.func, ast.Name) and node.func.id in _EAGER_FUNCTIONS:
                self.module.consumers[node.args[0]] = node.func.id
            elif isinstance(node.func, ast.Attribute) and node.func.attr in _EAGER_METHODS:
                self.module.consumers[node.args[0]] = ""

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.Lambda) -> None:
        saved = self.loops, self.self_name
        is_method = self.scope.kind == "class" and isinstance(node, ast.FunctionDef)
        if not isinstance(node, ast.Lambda):
            node.name = self.mangled(node.name)
            self.bind(node.name)
        for part in ast.iter_child_nodes(node.args):
            if isinstance(part, ast.arg):
                self.screen(part, part_of=node)
        for default in [*decorators(node), *node.args.defaults, *filter(None, node.args.kw_defaults)]:
            self.visit(default)
        outer = self.enter("function", getattr(node, "name", "lambda"), node)
        for param in self.scope.parameters:
            param.arg = self.mangled(param.arg)
        names = [param.arg for param in self.scope.parameters]
        self.scope.bound.update(names)
        self.loops = []
        marks = {getattr(node, "name", ""), *map(ast.unparse, decorators(node))}
        if is_method and names and not {"classmethod", "staticmethod", "__init_subclass__"} & marks:
            self.self_name = names[0]
        elif is_method or self.self_name in names:
            self.self_name = ""
        for child in node.body if isinstance(node.body, list) else [node.body]:
            self.visit(child)
        self.scope, (self.loops, self.self_name) = outer, saved

    visit_Lambda = visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.bind(node.name)
        if node not in getattr(self.scope.node, "body", []):
            message, hint = "a class cannot be defined inside a block", "move it out of the `if`, loop or `try`"
            self.module.errors.append(Place(self.module.source, node).error(message, hint))
            self.module.unsupported.add(node)
        self.visit_all([*node.decorator_list, *node.bases, *node.keywords])
        saved = self.enclosing_class, self.self_name
        outer = self.enter("class", node.name.partition(" ")[0], node)
        self.enclosing_class, self.self_name = self.scope, ""
        for statement in node.body:
            self.visit(statement)
        self.scope, (self.enclosing_class, self.self_name) = outer, saved

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> None:
        self.module.only_walked.update(clause.iter for clause in node.generators)
        self.visit(node.generators[0].iter)
        outer = self.enter("comprehension", "", node)
        for index, clause in enumerate(node.generators):
            if error := subset.refusal(self.module.source, clause):
                self.module.errors.append(error)
            for part in [clause.target, *([clause.iter] if index else []), *clause.ifs]:
                self.visit(part)
        for part in results(node):
            self.visit(part)
        self.scope = outer

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def decorators(node: ast.AST) -> list[ast.expr]:
    return getattr(node, "decorator_list", [])


def results(node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> list[ast.expr]:
    return [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
