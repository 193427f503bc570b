"""A game's Python as files: which modules `main.py` reaches, and their rewritten code. Nothing here runs it."""

import ast
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING

from p8py.assets.objects import choose_layers
from p8py.compiler.names.guards import ModuleName
from p8py.compiler.names.spelled_fields import SpelledFields
from p8py.compiler.names.spelled_names import SpelledNames
from p8py.compiler.range_checks import FileChecks, RangeChecks
from p8py.compiler.source import FindModule, Request, Source
from p8py.reporting.diagnostics import GameError, Span, fault
from p8py.runners.native import literals
from p8py.runners.native.rewrite import rewrite
from p8py.runners.native.scopes import ModuleFacts

if TYPE_CHECKING:
    from p8py.project import Game
    from p8py.runners.native.lua_linking import Linked

_programs: dict[tuple[str, Path, Path], "Program"] = {}


class Program:
    def __init__(self, main_name: str, main: Source, find_module: FindModule, game: "Game | None" = None) -> None:
        self._game = game
        self.main_name = main_name
        self.main = main
        self._find_module = find_module
        self._folder = os.getcwd()  # a source's path may be relative
        self._sources: dict[str, Source | None] = {main_name: main}
        self._facts: dict[str, ModuleFacts] = {}
        self._code: dict[tuple[str, bool], CodeType] = {}
        self.lua_libraries: dict[str, Linked] = {}  # those that are linked so far
        self.reached = frozenset(self._reach(main_name))

    @classmethod
    def of(cls, game: "Game") -> "Program":
        """Kept for as long as the files stay the same, since every test starts its game afresh."""
        key = os.getcwd(), game.main, game.shown_root
        main = game.main_source()
        if key not in _programs or not _programs[key]._is_current(main):
            _programs[key] = cls(game.main.stem, main, game.find_module, game)
        return _programs[key]

    def source(self, name: str) -> Source | None:
        if name not in self._sources:
            self._sources[name] = self._find_module(name)
        return self._sources[name]

    def file_name(self, source: Source) -> str:
        return os.path.normpath(os.path.join(self._folder, source.path))

    def source_in(self, file_name: str) -> Source | None:
        return next((one for one in self._sources.values() if one and self.file_name(one) == file_name), None)

    @cached_property
    def range_checks(self) -> RangeChecks:
        """Only types show which numbers are wide. Whoever has compiled the game already may set this."""
        from p8py.compiler.driver import range_checks

        request = Request(self.main, self.source)
        if game := self._game:
            request = replace(request, assets=game.assets, find_layers=partial(choose_layers, game.objects))
        return range_checks(request)

    @cached_property
    def spelled_names(self) -> SpelledNames:
        return SpelledNames(facts.tree for facts in self._facts.values())

    @cached_property
    def spelled_fields(self) -> SpelledFields:
        sources = filter(None, map(self.source, self._facts))
        return SpelledFields(self.parse(source) for source in sources if not source.lua)

    def parse(self, source: Source) -> ast.Module:
        return literals.parse(source)

    def code(self, name: str, source: Source, is_main: bool = False) -> CodeType:
        if (name, is_main) not in self._code:
            with _reading(source):
                compile(source.text, source.path, "exec", dont_inherit=True)  # errors in CPython's own words
                self._reach(name)
                float_names = {each for facts in self._facts.values() for each in facts.float_names}
                tree = rewrite(source, self.checks_in(source.path).marks, self.parse(source), float_names)
                if is_main:  # the module keeps its file's name, since `sys.modules` has a `__main__` already
                    ModuleName("__main__").visit(tree)
                file, optimize = self.file_name(source), int(source.release)
                self._code[name, is_main] = compile(tree, file, "exec", dont_inherit=True, optimize=optimize)
        return self._code[name, is_main]

    def checks_in(self, path: str) -> FileChecks:
        return self.range_checks.get(path) or FileChecks()

    @cached_property
    def calls_flip(self) -> bool:
        """Whether the game may. One module can import p8py, or all its names, for another to take them from there."""
        is_named = is_in_reach = False
        for facts in self._facts.values():
            for node in facts.nodes:
                match node:
                    case ast.Name(id="flip") | ast.Attribute(attr="flip") | ast.alias(name="flip"):
                        is_named = True
                    case ast.ImportFrom(module="p8py") | ast.Import():
                        is_in_reach |= any(alias.name in ("p8py", "*", "flip") for alias in node.names)
        in_lua = any("flip" in source.lua.text for source in self._sources.values() if source and source.lua)
        return (is_named and is_in_reach) or in_lua

    def _is_current(self, main: Source) -> bool:
        others = ((name, source) for name, source in self._sources.items() if name != self.main_name)
        return main == self.main and all(self._find_module(name) == source for name, source in others)

    def _reach(self, first: str) -> set[str]:
        """Reads a module and all that it imports. One that is broken says so when it is run."""
        reached, waiting = set(), [first]
        while waiting:
            name = waiting.pop()
            if name in reached or name in self._facts:
                continue
            with suppress(GameError):
                if source := self.source(name):
                    reached.add(name)
                    with _reading(source):
                        absolute = partial(_absolute, package_of(name, source))
                        self._facts[name] = ModuleFacts(ast.parse(source.text), absolute)
                    waiting += _imports(self._facts[name])
        return reached


def package_of(name: str, source: Source) -> str:
    return name if source.is_package else name.rpartition(".")[0]


def _absolute(package: str, statement: ast.ImportFrom) -> str:
    parents = package.split(".")[: package.count(".") + 2 - statement.level] if statement.level else []
    return ".".join(filter(None, [*parents, statement.module]))


def _imports(facts: ModuleFacts) -> Iterator[str]:
    for node in facts.nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = [facts.absolute(node)] if isinstance(node, ast.ImportFrom) else []
            for alias in node.names:
                parts = ".".join([*prefix, alias.name]).split(".")
                yield from (".".join(parts[:count]) for count in range(1, len(parts) + 1) if parts[0])


@contextmanager
def _reading(source: Source) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # P8SCII's escapes are not all Python's
            yield
    except SyntaxError as error:
        line = min(error.lineno or 1, len(source.lines))
        span = Span(source.path, line, max(1, error.offset or 1), 1, source.lines[line - 1])
        raise fault(span, error.msg) from None
    except ValueError as error:
        raise fault(Span(source.path), str(error)) from None
    except (RecursionError, MemoryError):
        hint = "split its longest expression into several statements"
        raise fault(Span(source.path), "this file is nested too deeply", hint) from None
