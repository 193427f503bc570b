"""Follows imports from the main file, and works out the order in which Python would run the modules."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial

from p8py.compiler.source import Request, Source
from p8py.compiler.syntax import parse
from p8py.reporting.diagnostics import Diagnostic, GameError

from ..refusal import Refusal
from . import standard, star_imports
from .debug_code import resolve_debug_code
from .guards import ModuleName, is_type_guard, without_main_guard
from .named_tuples import expand_named_tuples
from .reaching_definitions import find_variables
from .scopes import bound_name, find_scopes, names_bound
from .shorthands import expand_shorthands
from .symbols import Module

MOST_MODULES = 500

_STAR_IMPORT = re.compile(r"import[\s\\]*\*")
_BARE_NAME = re.compile(r"(?<!\.)__name__")


class Loader:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.modules: dict[str, Module] = {}
        self.started: set[Module] = set()
        self.errors: list[Diagnostic] = []
        self.refused: set[ast.AST] = set()  # already reported
        self.stored: set[str] = set()
        self.imported: dict[ast.alias, tuple[str, str]] = {}  # each alias's module, and name if any
        self.runs: dict[ast.AST, list[Module]] = {}  # the modules that each import is first to run
        self.stars: list[tuple[Module, ast.ImportFrom]] = []  # each `import *`, with its names written out
        self.waiting: dict[Module, int] = {}  # the line of the import that each is in the middle of
        self.postponed: list[tuple[Module, ast.Import | ast.ImportFrom]] = []  # imports that never run

    def load_program(self) -> Module:
        main = self.load("", self.request.main)
        for module, statement in self.postponed:  # last, when no `import *` is half done: they close no circle
            self.attempt(module, statement)
        self.run(main)
        mentioned = {name for module in self.modules.values() for name in module.mentioned}
        self.stored = {name for module in self.modules.values() for name in module.stored}
        stores = [store for module in self.modules.values() for store in self.stores_on_modules(module)]
        for module in self.modules.values():
            find_variables(module, mentioned, {name for owner, name in stores if owner == module.name})
        return main

    def load(self, name: str, source: Source) -> Module:
        stands_alone = not _STAR_IMPORT.search(source.text)
        module = self.modules[name] = _surveyed(name, source) if stands_alone else _parsed(name, source)
        if len(self.modules) > MOST_MODULES:
            raise GameError(module.at(module.tree).error(f"a game may have at most {MOST_MODULES} modules"))
        if not stands_alone:
            for star in filter(star_imports.is_star, module.tree.body):
                self.attempt(module, star, expand=True)
            find_scopes(module)
        self.errors += module.errors
        self.refused |= module.unsupported
        for statement in module.imports:
            if statement not in module.tree.body and _only_for_types(module, statement):
                self.postponed.append((module, statement))
            else:
                self.attempt(module, statement)
        return module

    def attempt(self, module: Module, statement: ast.Import | ast.ImportFrom, expand: bool = False) -> None:
        try:
            if statement not in self.refused:
                (self.expand_star if expand else self.link)(module, statement)
        except Refusal as refusal:
            self.refused.add(statement)
            if not _only_for_types(module, statement):
                self.errors.append(refusal.diagnostic(module.at(statement)))

    def find(self, name: str) -> Module | None:
        if name not in self.modules and name.partition(".")[0] not in standard.RESERVED:
            parent = name.rpartition(".")[0]
            is_due = (not parent or self.find(parent)) and name not in self.modules  # its package may import it
            if is_due and (source := self.request.find_module(name)) and not standard.outranks(name, source):
                if source.path == self.request.main.path:
                    raise Refusal("the main file cannot be imported", "move what is shared into a module of its own")
                self.load(name, source)
        return self.modules.get(name)

    def require(self, name: str) -> Module | None:
        """One of the game's modules, or None for a library that the language includes."""
        if (module := self.find(name)) or name in standard.MODULES:
            return module
        raise standard.unknown_module(name)

    def link(self, module: Module, statement: ast.Import | ast.ImportFrom) -> None:
        for alias in statement.names:
            if isinstance(statement, ast.Import):
                target = self.require(alias.name)
                self.imported[alias] = (alias.name if alias.asname else bound_name(alias), "")
            else:
                name = _absolute(module, statement)
                target = self.require(name) if name else None
                if alias.name == "*":
                    raise Refusal("`import *` must stand at the top level of the file, outside any block")
                if not name or (
                    target and target.source.is_package and not _binds(target, alias.name, target.tree.body)
                ):
                    name = f"{name}.{alias.name}".lstrip(".")
                    target = self.require(name)
                    self.imported[alias] = (name, "")
                else:
                    self.imported[alias] = (name, alias.name)
            if target and statement not in module.tree.body and not _only_for_types(module, statement):
                hint = "move it to the top of the file; to break a cycle, write `import name` and use `name.thing`"
                raise Refusal("the game's own modules must be imported at the top level, outside any block", hint)

    def expand_star(self, module: Module, statement: ast.Import | ast.ImportFrom) -> None:
        assert isinstance(statement, ast.ImportFrom)
        name = _absolute(module, statement)
        target = self.require(name)
        if target and not self.refused.issuperset(filter(star_imports.is_star, target.tree.body)):
            hint = f"write `import {name}` and use `{name}.thing`, or move what both need into a third module"
            raise Refusal(f"this `import *` goes round in a circle: `{name}` has one that leads back here", hint)
        names = star_imports.public_names(target) if target else standard.names_in(name)
        later = partial(self.starred_names, module)
        left_out = star_imports.replaced_before_use(module.tree.body, statement, set(names), later)
        statement.names = [ast.copy_location(ast.alias(n), statement) for n in names if n not in left_out]
        self.stars.append((module, statement))

    def starred_names(self, module: Module, star: ast.ImportFrom) -> set[str]:
        with suppress(Refusal):  # it is reported when its turn comes
            if target := self.find(_absolute(module, star)):
                return set(star_imports.public_names(target))
        return set()

    def run(self, module: Module) -> None:
        self.started.add(module)
        for statement in module.tree.body:
            if not isinstance(statement, (ast.Import, ast.ImportFrom)) or statement in self.refused:
                continue
            self.waiting[module] = statement.lineno
            if isinstance(statement, ast.ImportFrom):
                self.start(statement, _absolute(module, statement))
            for alias in statement.names:
                name, member = self.imported[alias]
                self.start(statement, alias.name if isinstance(statement, ast.Import) else name)
                if isinstance(statement, ast.Import) and alias.asname and self.is_hidden(name):
                    self.imported[alias] = name.rpartition(".")[::2]
                if member and name in self.modules:
                    self.check_ready(module, alias, self.modules[name])
        self.waiting.pop(module, None)

    def start(self, statement: ast.AST, name: str) -> None:
        if parent := name.rpartition(".")[0]:
            self.start(statement, parent)
        if (module := self.modules.get(name)) and module not in self.started:
            if self.is_hidden(name):
                self.refuse_replacement(name)
            self.runs.setdefault(statement, []).append(module)
            self.run(module)

    def is_hidden(self, name: str) -> bool:
        """Whether a submodule's package has by now given its name to something else."""
        parent, _, last = name.rpartition(".")
        if not parent or not (package := self.modules.get(parent)) or last not in package.scope.bound:
            return False
        line = self.waiting.get(package)
        return _binds(package, last, [s for s in package.tree.body if line is None or s.lineno < line])

    def refuse_replacement(self, name: str) -> None:
        parent, _, last = name.rpartition(".")
        package = self.modules[parent]
        statement = next(each for each in package.tree.body if _binds(package, last, [each]))
        message = f"importing the module `{name}` would replace this `{last}`"
        self.errors.append(package.at(statement).error(message, "rename one of them"))

    def stores_on_modules(self, module: Module) -> Iterator[tuple[str, str]]:
        """The module and variable of each assignment such as `config.speed = 2`."""
        aliases = [alias for statement in module.imports for alias in statement.names if alias in self.imported]
        imported = {bound_name(alias): self.imported[alias][0] for alias in aliases if not self.imported[alias][1]}
        for store in module.stores:
            first, dot, rest = ast.unparse(store.value).partition(".")
            if first in imported:
                yield imported[first] + dot + rest, store.attr

    def check_ready(self, importer: Module, alias: ast.alias, target: Module) -> None:
        line = self.waiting.get(target)
        if line is not None and alias.name not in names_bound([s for s in target.tree.body if s.lineno < line]):
            waiting = next(statement for statement in target.tree.body if statement.lineno == line)
            self.errors.append(
                importer.at(alias).error(
                    f"`{alias.name}` does not exist yet: `{importer.name}` and `{target.name}` import each other",
                    f"write `import {target.name}` and use `{target.name}.{alias.name}` inside functions",
                    target.at(waiting).note(f"`{target.name}` has only run as far as here"),
                )
            )


@lru_cache(maxsize=64)
def _surveyed(name: str, source: Source) -> Module:
    return find_scopes(_parsed(name, source))


def _parsed(name: str, source: Source) -> Module:
    tree = parse(source)
    resolve_debug_code(tree, source)
    if "namedtuple" in source.text.lower():
        expand_named_tuples(tree)
    expand_shorthands(tree)
    if _BARE_NAME.search(source.text):
        tree.body = without_main_guard(tree.body, is_main=not name)
        ModuleName(name or "__main__").visit(tree)
    return Module(name, source, tree)


def _absolute(module: Module, statement: ast.ImportFrom) -> str:
    if not statement.level:
        return statement.module or ""
    package = module.name.split(".")[: None if module.source.is_package else -1]
    if statement.level > len(package):
        raise Refusal("this relative import reaches outside any package", "import the module by its full name")
    return ".".join([*package[: len(package) - statement.level + 1], *filter(None, [statement.module])])


def _binds(package: Module, name: str, statements: list[ast.stmt]) -> bool:
    """Whether these statements of a package's __init__.py give the name a meaning other than its submodule."""
    return any(
        name in names_bound([statement])
        for statement in statements
        if not (isinstance(statement, ast.ImportFrom) and _absolute(package, statement) == package.name)
    )


def _only_for_types(module: Module, statement: ast.stmt) -> bool:
    return any(is_type_guard(guard) and statement in guard.body for guard in module.tree.body)
