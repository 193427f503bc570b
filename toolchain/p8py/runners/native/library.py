"""The library modules as a game sees them. What `p8py.stdlib` defines is rewritten and run like the game's own code."""

from functools import cache, partial
from importlib import import_module
from types import CodeType, MethodType, ModuleType
from typing import Any

from p8py import stdlib
from p8py.compiler.names import standard
from p8py.compiler.range_checks import Check, Position
from p8py.compiler.source import Source
from p8py.runners.native.functions import MEMBERS, printed
from p8py.runners.native.program import Program
from p8py.runners.native.rewrite import rewrite

__tracebackhide__ = True

PACKAGE = stdlib.__name__


class Library:
    """One run's copy, since a file may have state."""

    def __init__(self, builtins: dict[str, Any], program: Program) -> None:
        self._program = program
        self._builtins = builtins
        self._files: dict[str, ModuleType] = {}
        self.module = cache(self._module)
        builtins.update({"print": self._print, "@written_method": self._method})

    def _print(self, *values: object, **options: Any) -> None:
        self.file("builtins")._write(printed(*values, **options))

    def finish_line(self) -> None:
        self.file("builtins")._finish_line()

    def _method(self, owner: Any, name: str) -> Any:
        """`owner.name`, for a name that `str.py` defines."""
        if owner is not str and not isinstance(owner, str):
            return getattr(owner, name)
        method = getattr(self.file("str"), name)
        return method if owner is str or name == "maketrans" else MethodType(method, owner)

    def file(self, name: str) -> ModuleType:
        if name not in self._files:
            module = self._files[name] = ModuleType(name)
            vars(module).update(__builtins__=self._builtins, __package__=PACKAGE, __tracebackhide__=True)
            path = f"{stdlib.PATH_PREFIX}{name}.py"
            checks = self._program.checks_in(path).marks
            exec(_code(path, name, frozenset(checks.items())), vars(module))
        return self._files[name]

    def _module(self, name: str) -> ModuleType:
        if name not in stdlib.modules() and name != "collections":
            return import_module(name)
        module = ModuleType(name)
        vars(module).update(__all__=standard.names_in(name), __getattr__=partial(self._member, module))
        return module

    def _member(self, module: ModuleType, name: str) -> Any:
        """What the module's file defines, or the console's own version, or else CPython's."""
        home, full = module.__name__, f"{module.__name__}.{name}"
        if name in stdlib.definitions(home):
            found = getattr(self.file(home), name)
        elif full in MEMBERS:
            found = MEMBERS[full]
        elif home in ("math", "random"):  # CPython's would give numbers that no cart does
            raise AttributeError(f"a cart has no {full}")
        else:
            found = getattr(import_module(home), name)
        vars(module)[name] = found
        return found


@cache
def _code(path: str, name: str, checks: frozenset[tuple[Position, frozenset[Check]]]) -> CodeType:
    source = Source(path, stdlib.text(name))
    return compile(rewrite(source, dict(checks)), source.path, "exec", dont_inherit=True, optimize=0)
