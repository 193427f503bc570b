"""Which expressions are constant: literals, names that are bound once to a constant, and arithmetic on those.

A constant may be negative as an index or on the right of `%`. When in doubt, the answer here is no.
"""

import ast
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from p8py.runners.native.scopes import Scope, bound_names, declared_global


@dataclass(frozen=True)
class _Value:
    expression: ast.expr
    scope: Scope


@dataclass(frozen=True)
class _Class:
    node: ast.ClassDef
    module: str


_Meaning = _Value | _Class | str | None  # a str is a module's name


@dataclass
class ModuleFacts:
    tree: ast.Module
    absolute: Callable[[ast.ImportFrom], str]  # the full name of the module that a `from` names
    nodes: list[ast.AST] = field(init=False)

    def __post_init__(self) -> None:
        self.nodes = list(ast.walk(self.tree))

    @cached_property
    def binding_counts(self) -> Counter[str]:
        counts = Counter(bound_names(self.tree.body))
        for function in self.nodes:
            if isinstance(function, ast.FunctionDef | ast.ClassDef):
                declared = declared_global(function.body)
                counts.update(name for name in bound_names(function.body) if name in declared)
        return counts


class Constants:
    def __init__(self, modules: Mapping[str, ModuleFacts]) -> None:
        self._modules = modules
        self._resolving: set[object] = set()
        self._known: dict[_Value, bool] = {}

    def is_constant(self, node: ast.expr, scope: Scope) -> bool:
        match node:
            case ast.Constant(value=int() | float()):
                return True
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() | ast.Invert()):
                return self.is_constant(node.operand, scope)
            case ast.BinOp():
                return self.is_constant(node.left, scope) and self.is_constant(node.right, scope)
        value = self._meaning(node, scope)
        if not isinstance(value, _Value):
            return False
        if value not in self._known:
            self._known[value] = False  # while it is looked into, in case it names itself
            self._known[value] = self.is_constant(value.expression, value.scope)
        return self._known[value]

    def is_float_constant(self, node: ast.expr, scope: Scope) -> bool:
        if not self.is_constant(node, scope):
            return False
        if isinstance(value := self._meaning(node, scope), _Value):
            return self.is_float_constant(value.expression, value.scope)
        parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
        is_float = isinstance(getattr(node, "value", None), float) or isinstance(getattr(node, "op", None), ast.Div)
        return is_float or any(self.is_float_constant(part, scope) for part in parts)

    def class_at(self, module: str, copy: ast.ClassDef) -> ast.ClassDef:
        """Our own node for a class in another tree of the same module, which its owner is free to rewrite."""
        classes = (node for node in self._modules[module].nodes if isinstance(node, ast.ClassDef))
        return next(node for node in classes if node.lineno == copy.lineno)

    def _meaning(self, node: ast.expr, scope: Scope) -> _Meaning:
        match node:
            case ast.Name(id=name) if name in scope.local_names:
                return None
            case ast.Name(id=name) if scope.class_body and name in bound_names(scope.class_body.body):
                return self._class_attribute(_Class(scope.class_body, scope.module), name)
            case ast.Name(id=name):
                return self._module_attribute(scope.module, name)
            case ast.Attribute(value=ast.Name(id=scope.self_name), attr=name):
                owners = self._classes_binding.get(name, [])  # with two, one may override the other
                return self._class_attribute(owners[0], name) if len(owners) == 1 else None
            case ast.Attribute(attr=name):
                owner = self._meaning(node.value, scope)
                if isinstance(owner, _Class):
                    return self._class_attribute(owner, name)
                return self._module_attribute(owner, name) if isinstance(owner, str) else None
        return None

    def _module_attribute(self, module: str, name: str) -> _Meaning:
        if module not in self._modules or (module, name) in self._resolving:
            return f"{module}.{name}" if f"{module}.{name}" in self._modules else None
        self._resolving.add((module, name))
        try:
            meaning = self._bound_once(module, name)
            if isinstance(meaning, _Value) and self._is_set_from_outside(module, name):
                return None
            return meaning
        finally:
            self._resolving.remove((module, name))

    def _bound_once(self, module: str, name: str) -> _Meaning:
        facts = self._modules[module]
        meanings: list[_Meaning] = []
        starred: list[_Meaning] = []
        for statement in facts.tree.body:
            if isinstance(statement, ast.Import):
                for alias in statement.names:
                    if name == (alias.asname or alias.name.partition(".")[0]):
                        meanings.append(alias.name if alias.asname else name)
            elif isinstance(statement, ast.ImportFrom):
                source = facts.absolute(statement)
                for alias in statement.names:
                    if alias.name == "*" and self._binds(source, name):
                        starred.append(self._module_attribute(source, name))
                    elif name == (alias.asname or alias.name):
                        meanings.append(self._module_attribute(source, alias.name))
            elif isinstance(statement, ast.ClassDef) and statement.name == name:
                meanings.append(_Class(statement, module))
            elif value := _assigned_value(statement, name):
                meanings.append(_Value(value, Scope(module)))
        if len(meanings) != facts.binding_counts[name]:
            return None
        if not meanings and not starred and f"{module}.{name}" in self._modules:
            return f"{module}.{name}"
        distinct = {*meanings, *starred}  # importing one thing twice still binds it once
        return distinct.pop() if len(distinct) == 1 else None

    def _binds(self, module: str, name: str) -> bool:
        facts = self._modules.get(module)
        return bool(facts and (facts.binding_counts[name] or self._module_attribute(module, name)))

    def _is_set_from_outside(self, module: str, name: str) -> bool:
        stores = self._attribute_stores.get(name, [])
        return any(self._meaning(node.value, Scope(where)) == module for where, node in stores)

    def _class_attribute(self, owner: _Class, name: str) -> _Meaning:
        if name in self._attribute_stores or owner in self._resolving:
            return None
        count = list(bound_names(owner.node.body)).count(name)
        if count == 0 and owner.node.bases:
            self._resolving.add(owner)
            base = self._meaning(owner.node.bases[0], Scope(owner.module))
            inherited = self._class_attribute(base, name) if isinstance(base, _Class) else None
            self._resolving.remove(owner)
            return inherited
        for statement in owner.node.body:
            if count == 1 and (value := _assigned_value(statement, name)) and not _is_field(owner.node, statement):
                return _Value(value, Scope(owner.module, class_body=owner.node))
        return None

    @cached_property
    def _attribute_stores(self) -> dict[str, list[tuple[str, ast.Attribute]]]:
        stores: dict[str, list[tuple[str, ast.Attribute]]] = {}
        for module, facts in self._modules.items():
            for node in facts.nodes:
                if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
                    stores.setdefault(node.attr, []).append((module, node))
        return stores

    @cached_property
    def _classes_binding(self) -> dict[str, list[_Class]]:
        classes: dict[str, list[_Class]] = {}
        for module, facts in self._modules.items():
            for node in facts.nodes:
                if isinstance(node, ast.ClassDef):
                    annotated = {ast.unparse(line.target) for line in node.body if isinstance(line, ast.AnnAssign)}
                    for name in annotated.union(bound_names(node.body)):
                        classes.setdefault(name, []).append(_Class(node, module))
        return classes


def _assigned_value(statement: ast.stmt, name: str) -> ast.expr | None:
    pairs: list[tuple[ast.expr, ast.expr]] = []
    if isinstance(statement, ast.AnnAssign) and statement.value:
        pairs = [(statement.target, statement.value)]
    elif isinstance(statement, ast.Assign):
        pairs = [(target, statement.value) for target in statement.targets]
    while pairs:
        match pairs.pop():
            case ast.Name(id=found), value if found == name:
                return value
            case ast.Tuple(elts=targets), ast.Tuple(elts=values) if len(targets) == len(values):
                if not any(isinstance(part, ast.Starred) for part in targets + values):
                    pairs += zip(targets, values)
    return None


def _is_field(owner: ast.ClassDef, statement: ast.stmt) -> bool:
    """A default of a dataclass or a NamedTuple, which each instance may replace."""
    if not isinstance(statement, ast.AnnAssign) or "ClassVar" in ast.unparse(statement.annotation):
        return False
    return bool(owner.decorator_list) or any("NamedTuple" in ast.unparse(base) for base in owner.bases)
