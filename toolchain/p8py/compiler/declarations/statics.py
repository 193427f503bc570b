"""What names mean before anything runs: modules, functions, classes, and the types that annotations spell."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

from p8py.compiler.source import Source
from p8py.compiler.syntax import parse
from p8py.reporting.diagnostics import GameError, did_you_mean

from ..names import standard, stdlib_files
from ..names.loader import Loader
from ..names.symbols import Module, Scope, Variable
from ..refusal import Refusal
from ..types import model as t
from ..types.cells import Cell, EndlessType
from ..types.classes import Class, ClassAttribute, Generated, Member
from . import decorators


@dataclass(frozen=True)
class ModuleName:
    name: str


@dataclass(frozen=True)
class LibraryName:
    name: str  # "len", "math.sin", "p8py.spr"


@dataclass(frozen=True)
class TypeName:
    """An alias such as `Cell = tuple[int, int]`. A TypeVar has no definition."""

    scope: Scope
    definition: ast.expr | None


Static: TypeAlias = ModuleName | LibraryName | TypeName | Scope | Class | Variable

_TYPE_MAKERS = ("typing.TypedDict", "typing.NewType")
_SCALARS: dict[str, t.Type] = {"int": t.INT, "float": t.NUMBER, "bool": t.BOOL, "str": t.STR, "p8py.Long": t.LONG}
_GENERICS = ("list", "tuple", "dict", "set", "type", "collections.deque")


class Statics:
    def __init__(self, loader: Loader, declare: Callable[[Statics, Class], None]) -> None:
        """`declare` reads a class statement, and asks here about the names in it."""
        self.declare = declare
        self.modules, self.errors = loader.modules, loader.errors
        self.imported, self.refused = loader.imported, loader.refused
        self.meanings: dict[Variable, Static] = {}
        self.classes: dict[Scope, Class] = {}
        self.exceptions: dict[type[BaseException], Class] = {}  # those of Python's own that are in use
        self.receivers: dict[Scope, Class] = {}  # the class of each method's `self`
        self.expanding: list[ast.expr] = []

    def declare_classes(self, *modules: Module) -> None:
        for module in modules or self.modules.values():
            for scope in module.scopes.values():
                if scope.kind == "class" and not self.is_typed_dict(scope):
                    self.class_of(scope)

    def add_library_file(self, module: Module) -> None:
        self.imported.update(stdlib_files.imports_of(module))
        self.declare_classes(module)

    def class_of(self, scope: Scope) -> Class:
        if scope not in self.classes:
            cls = self.classes[scope] = Class(scope, self, len(self.classes))
            try:
                self.declare(self, cls)
            except Refusal as refusal:
                cls.is_refused = True
                self.errors.append(refusal.diagnostic(scope.module.at(scope.node)))
            cls.is_refused |= scope.node in self.refused
        return self.classes[scope]

    def meaning(self, variable: Variable) -> Static:
        """The variable itself, unless it is for ever a name for something else."""
        if variable not in self.meanings:
            self.meanings[variable] = variable
            if not variable.is_volatile:
                found = {self.defined_by(variable, node) for node in variable.definitions}
                self.meanings[variable] = (found.pop() if len(found) == 1 else None) or variable
        return self.meanings[variable]

    def defined_by(self, variable: Variable, node: ast.AST) -> Static | None:
        module = variable.scope.module
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            return None if decorators.replacing(self, module.scopes[node]) else module.scopes[node]
        if isinstance(node, ast.ClassDef):
            scope = module.scopes[node]
            return LibraryName("typing.TypedDict") if self.is_typed_dict(scope) else self.class_of(scope)
        if isinstance(node, ast.alias) and node in self.imported:
            name, member = self.imported[node]
            found = self.member(name, member) if member else ModuleName(name)
            is_rebound = isinstance(found, Variable) and (found.is_volatile or len(found.definitions) != 1)
            return None if is_rebound else found
        if variable.scope.kind == "module" and (value := module.values.get(node)):
            if isinstance(value, ast.Call) and self.library_name(module.scope, value.func) == "typing.TypeVar":
                return TypeName(module.scope, None)
            if isinstance(value, ast.Call) and (maker := self.library_name(module.scope, value.func)) in _TYPE_MAKERS:
                return LibraryName(maker) if len(value.args) == 2 else None  # or it is a call of what they made
            is_declared = variable.annotation and ast.unparse(variable.annotation).endswith("TypeAlias")
            if is_declared or self.spells_type(module.scope, value):
                return TypeName(module.scope, value)
            found = self.resolve(module.scope, value)
            return None if isinstance(found, Variable) else found
        return None

    def is_typed_dict(self, scope: Scope) -> bool:
        return any(self.library_name(scope, base) == "typing.TypedDict" for base in getattr(scope.node, "bases", ()))

    def spells_type(self, scope: Scope, node: ast.expr) -> bool:
        match node:
            case ast.Subscript(value):
                name = self.library_name(scope, value)
                return name in _GENERICS or name.startswith(("typing.", "collections.abc."))
            case ast.BinOp(left, ast.BitOr()):
                named = self.resolve(scope, left)
                return isinstance(named, (Class, TypeName, LibraryName)) or self.spells_type(scope, left)
        return False

    def member(self, module_name: str, name: str) -> Static | None:
        if module := self.modules.get(module_name):
            if variable := module.named.get((module.scope, name)):
                return self.meaning(variable)
        elif module_name.startswith(stdlib_files.OWN_PREFIX):
            return LibraryName(f"{module_name}.{name}".removeprefix(stdlib_files.OWN_PREFIX))
        elif module_name in standard.MODULES and name in standard.names_in(module_name):
            full = f"{module_name}.{name}"
            return ModuleName(full) if full in standard.MODULES else LibraryName(full)
        return ModuleName(f"{module_name}.{name}") if f"{module_name}.{name}" in self.modules else None

    def missing_member(self, module_name: str, name: str) -> Refusal:
        module = self.modules.get(module_name)
        known = module.scope.bound if module else standard.names_in(module_name)
        hint = standard.instead_of(f"{module_name}.{name}") or did_you_mean(name, known)
        if module or module_name == "p8py":
            return Refusal(f"`{module_name}` has nothing named `{name}`", hint)
        return Refusal(f"`{module_name}.{name}` is not supported", hint or f"there is {', '.join(known)}")

    def resolve(self, scope: Scope, node: ast.expr) -> Static | None:
        module = scope.module
        if isinstance(node, ast.Name):
            named = (module.named.get((home, node.id)) for home in (scope.owner_of(node.id), module.scope))
            if variable := module.variables.get(node) or next(filter(None, named), None):
                return self.meaning(variable)
            if kind := python_exception(node.id):
                return self.exception(kind)
            return LibraryName(node.id) if hasattr(builtins, node.id) else None
        if isinstance(node, ast.Attribute) and isinstance(owner := self.resolve(scope, node.value), ModuleName):
            return self.member(owner.name, node.attr)
        if isinstance(node, ast.Attribute) and isinstance(owner, Class):
            return self.nested_class(owner.lookup(node.attr))
        return None

    def nested_class(self, member: Member | None) -> Class | None:
        found = self.meaning(member.variable) if isinstance(member, ClassAttribute) else None
        return found if isinstance(found, Class) else None

    def library_name(self, scope: Scope, node: ast.expr) -> str:
        found = self.resolve(scope, node)
        return found.name if isinstance(found, LibraryName) else ""

    def exception(self, kind: type[BaseException]) -> Class:
        """One of Python's own, declared like the game's when something first names it."""
        if kind not in self.exceptions:
            base = None if kind is BaseException else self.exception(kind.__mro__[1])
            main, node = self.modules[""], ast.parse(f"class {kind.__name__}: pass").body[0]
            cls = self.exceptions[kind] = Class(Scope("class", kind.__name__, node, main.scope, main), self)
            cls.is_exception = True
            if base:
                cls.mro, cls.family = [cls, *base.mro], base.family
            else:
                cls.members = {name: Generated(cls, name) for name in ("__init__", "__str__", "__repr__")}
            cls.family.classes.append(cls)
        return self.exceptions[kind]

    def is_decorated(self, function: Scope, library_name: str) -> bool:
        found = getattr(function.node, "decorator_list", [])
        return any(decorators.library_name(self, function, each) == library_name for each in found)

    def is_missing(self, scope: Scope, node: ast.expr) -> bool:
        """Whether it is a name from an import that has been refused already."""
        found = self.resolve(scope, node)
        return isinstance(found, Variable) and any(isinstance(node, ast.alias) for node in found.definitions)

    def cell(self, scope: Scope, annotation: ast.expr | None) -> Cell:
        return Cell(self.annotated(scope, annotation) if annotation else None)

    def annotated(self, scope: Scope, node: ast.expr) -> t.Type | None:
        """The type that an annotation pins down, or None where it leaves some of the choice to inference."""
        if node in self.expanding:
            return None
        self.expanding.append(node)
        try:
            return self.type_of(scope, node)
        except (EndlessType, GameError):
            return None
        finally:
            self.expanding.pop()

    def type_of(self, scope: Scope, node: ast.expr) -> t.Type | None:
        match node:
            case ast.Constant(None):
                return t.NONE
            case ast.Constant(str(text)):
                match parse(Source(scope.module.source.path, text.strip())).body:
                    case [ast.Expr(quoted)]:
                        for part in ast.walk(quoted):
                            ast.copy_location(part, node)
                        return self.annotated(scope, quoted)
            case ast.BinOp(left, ast.BitOr(), right):
                return self.generic(scope, "union", [left, right])
            case ast.Subscript(value, args):
                name = self.library_name(scope, value).rpartition(".")[2].lower()
                return self.generic(scope, name, args.elts if isinstance(args, ast.Tuple) else [args])
        match self.resolve(scope, node):
            case LibraryName(name):
                return _SCALARS.get(name)
            case Class() as cls if not cls.is_refused and not self.is_protocol(cls):
                is_open = any(isinstance(base, ast.Subscript) for base in getattr(cls.scope.node, "bases", ()))
                return None if is_open and not cls.mro[1:] else cls.type  # with `Generic[T]`, which fields is left open
            case TypeName(home, ast.expr() as definition):
                return self.annotated(home, definition)
            case None if isinstance(node, ast.Name) and node.id not in scope.owner_of(node.id).bound:
                hint = did_you_mean(node.id, [*scope.module.scope.bound, *_SCALARS, *_GENERICS])
                hint = "add `from p8py import Long`" if node.id == "Long" else hint
                self.errors.append(scope.module.at(node).error(f"the type `{node.id}` is not defined", hint))
        return None

    def is_protocol(self, cls: Class) -> bool:
        assert isinstance(cls.scope.node, ast.ClassDef)
        return any(self.library_name(cls.scope, base) == "typing.Protocol" for base in cls.scope.node.bases)

    def generic(self, scope: Scope, name: str, nodes: list[ast.expr]) -> t.Type | None:
        if name not in ("union", "optional", "final", "classvar", "list", "set", "deque", "dict", "tuple"):
            return None
        is_open_ended = name == "tuple" and len(nodes) == 2 and ast.unparse(nodes[1]) == "..."
        found = [self.annotated(scope, node) for node in nodes[: 1 if is_open_ended else None]]
        args = [arg for arg in found if arg is not None]
        if len(args) < len(found):
            return None
        match name, args:
            case "union", _:
                return t.join_all(args) if all(t.are_alike(*pair) for pair in combinations(args, 2)) else None
            case "optional", [inner]:
                return t.maybe(inner)
            case "final" | "classvar", [inner]:
                return inner
            case "list" | "set" | "deque", [item]:
                return {"list": t.List, "set": t.Set, "deque": t.Deque}[name](Cell(item))
            case "dict", [key, value]:
                return t.Dict(Cell(key), Cell(value))
            case "tuple", _:
                return t.Series(args[0]) if is_open_ended else t.Tuple(tuple(args))
        return None


def python_exception(name: str) -> type[BaseException] | None:
    found = getattr(builtins, name, None)
    is_exception = isinstance(found, type) and issubclass(found, BaseException)
    return found if is_exception and not name.endswith("Group") else None
