"""One live copy of a game's modules. They import each other through it, so games and runs never share any state."""

import builtins
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import resolve_name
from types import ModuleType
from typing import Any

from p8py.compiler.names import standard
from p8py.compiler.source import Source
from p8py.reporting.diagnostics import did_you_mean
from p8py.runners.native import (
    containers,
    formatting,
    functions,
    handlers,
    iteration,
    nesting,
    operators,
    patterns,
    sets,
    text,
    values,
)
from p8py.runners.native.by_name import ByName
from p8py.runners.native.errors import hint_of, hinted
from p8py.runners.native.library import PACKAGE, Library
from p8py.runners.native.program import Program, package_of
from p8py.runners.native.watchdog import Watchdog
from p8py.stdlib import public_names

__tracebackhide__ = True

_RECURSION_LIMIT = 5000

# What rewritten code calls.
_HELPERS: dict[str, object] = {
    f"@{name}": getattr(module, name)
    for module, names in {
        operators: "add subtract multiply divide floor_divide modulo power shift_left negate in_place",
        values: "bound distinct in_range narrowed own admit sized",
        containers: "attribute SliceTarget",
        iteration: "walked",
        functions: "checked_as conversion measurable",
        formatting: "format_field",
        handlers: "raised undetected Watch Managed",
        nesting: "check_nesting nested relayed",
        patterns: "with_attributes",
        sets: "Set",
        text: "literal adopt",
    }.items()
    for name in names.split()
} | {"@type": type, "@respelled_types": frozenset({float, str})}


class Modules:
    def __init__(self, program: Program, runs_main: bool = True) -> None:
        """Without `runs_main`, the main file is imported like any other, and its main guard stays shut."""
        self.program = program
        self._main_name = program.main_name if runs_main else None
        self.loaded: dict[str, ModuleType] = {}
        self.watchdog = Watchdog()
        self._withheld: set[str] = set()  # by an `import *`
        hooks = {"__import__": self._import, "@tick": self.watchdog.tick, "@check": self.watchdog.check}
        self._builtins = vars(builtins) | functions.FUNCTIONS | _HELPERS | hooks
        self._builtins |= ByName(lambda: program.spelled_names).builtins()
        self._library = Library(self._builtins, program)
        with deep_recursion():  # this asks for the program's range checks
            self._builtins |= {name: getattr(self._library.file("builtins"), name) for name in public_names("builtins")}

    def load(self, name: str) -> ModuleType:
        package, _, last = name.rpartition(".") if name != self.program.main_name else ("", "", name)
        parent = self.load(package) if package else None
        if name in self.loaded:
            return self.loaded[name]
        source = self.program.source(name)
        if source is None:
            error = ModuleNotFoundError(f"No module named {name!r}", name=name)
            raise hinted(
                error, did_you_mean(name, self.program.reached) or "a game imports the files in its own folder"
            )
        module = self.loaded[name] = self._blank_module(name, source)
        try:
            with _visible_to_dataclasses(module), deep_recursion():
                if source.lua:
                    from p8py.runners.native.lua_modules import LuaModule  # few native runs need Lua

                    vars(module).update(LuaModule(self.program, name, source).functions)
                else:
                    exec(self.program.code(name, source, name == self._main_name), vars(module))
        except BaseException as error:
            del self.loaded[name]
            self._explain(error)
            raise
        if name == self.program.main_name:
            self._library.finish_line()
        if parent:
            setattr(parent, last, module)
        return module

    def _blank_module(self, name: str, source: Source) -> ModuleType:
        module = ModuleType(name)
        path = module.__file__ = self.program.file_name(source)
        module.__package__ = package_of(name, source)
        module.__spec__ = ModuleSpec(name, None, origin=path, is_package=source.is_package)
        if source.is_package:
            module.__path__ = [os.path.dirname(path) if path.endswith(".py") else path]
        vars(module)["__builtins__"] = self._builtins
        return module

    def _is_own(self, name: str) -> bool:
        source = None if name in standard.RESERVED else self.program.source(name)
        if source and source.is_package and not source.path.endswith(".py"):  # a bare folder hides nothing
            return name not in sys.stdlib_module_names
        return source is not None

    def _import(
        self,
        name: str,
        importer: dict[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if importer and importer.get("__package__") == PACKAGE:
            return self._library.file(name) if level else self._from_library(name, fromlist or ())
        full = resolve_name("." * level + name, (importer or {}).get("__package__")) if level else name
        module = self._imported(full, fromlist or ())
        if importer and "*" in (fromlist or ()):
            return self._starred(module, importer, (sys._getframe(1).f_lineno, name))
        return module

    def _imported(self, name: str, fromlist: Sequence[str]) -> ModuleType:
        top = name.partition(".")[0]
        if not self._is_own(top):
            return self._from_library(name, fromlist)
        module = self.load(name)
        if not fromlist:
            return self.load(top)
        wanted = getattr(module, "__all__", ()) if "*" in fromlist else fromlist
        for member in wanted if hasattr(module, "__path__") else ():
            if not hasattr(module, member) and self.program.source(f"{name}.{member}"):
                setattr(module, member, self.load(f"{name}.{member}"))
        return module

    def _from_library(self, name: str, fromlist: Sequence[str]) -> ModuleType:
        found = builtins.__import__(name, fromlist=fromlist)
        return self._library.module(found.__name__) if found.__name__ in standard.MODULES else found

    def _starred(self, module: ModuleType, importer: dict[str, Any], place: tuple[int, str]) -> ModuleType:
        """Stands for the module in an `import *`. A name that only Python or only the cart takes loses its value."""
        source = self.program.source(importer["__name__"])
        carts = self.program.checks_in(source.path).starred.get(place) if source else None
        if carts is None:  # the game does not compile
            return module
        pythons = getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])
        for name in set(pythons).symmetric_difference(carts):
            if name in carts or importer.get(name) is not getattr(module, name):
                importer.pop(name, None)
            self._withheld.add(name)
        taken = {name: getattr(module, name) for name in pythons if name in carts}
        stand_in = ModuleType(module.__name__)
        vars(stand_in).update(taken, __all__=list(taken))
        return stand_in

    def _explain(self, error: BaseException) -> None:
        if isinstance(error, NameError | AttributeError) and error.name in self._withheld and not hint_of(error):
            hinted(error, f"in a cart, an `import *` leaves `{error.name}` without a value here: import it by name too")


@contextmanager
def deep_recursion() -> Iterator[None]:
    """A cart can recurse far deeper than Python's default allows."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


@contextmanager
def _visible_to_dataclasses(module: ModuleType) -> Iterator[None]:
    """`@dataclass` looks its class's module up in `sys.modules`."""
    name, previous = module.__name__, sys.modules.get(module.__name__)
    if previous is None or name not in sys.stdlib_module_names:
        sys.modules[name] = module
    try:
        yield
    finally:
        if previous is None:
            sys.modules.pop(name, None)
        else:
            sys.modules[name] = previous
