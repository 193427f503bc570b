"""Python with no way to name the host: only the console's builtins and modules, and no interpreter internals.

The compiler has already refused all that this takes away. But Python also runs what the compiler passes over, such as
annotations.
"""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from p8py.compiler.names import standard
from p8py.compiler.source import Source
from p8py.runners.native.modules import Modules
from p8py.runners.native.program import Program
from p8py.runners.native.runner import NativeRunner

__tracebackhide__ = True

_WITHHELD_BUILTINS = """breakpoint compile copyright credits dir eval exec globals help input license locals
    memoryview open vars"""
_INTERNAL = re.compile(r"__.+__|(gi|cr|ag|tb)_(frame|code)|_convert_|_evaluate")
_PLAIN_HOOKS = """all and bool cause class context copy debug deepcopy doc enter exit file float format hash init
    init_subclass int iter len match_args members missing name new next or post_init qualname radd repr reversed
    rfloordiv rmod rmul round rsub rtruediv setattr slots str"""
_HARMLESS = frozenset(f"__{name}__" for name in (*_PLAIN_HOOKS.split(), *operator.__all__))


def _screened(name: str) -> str:
    """An internal name becomes one that nothing has."""
    return f"{name} (not on the console)" if _INTERNAL.fullmatch(name) and name not in _HARMLESS else name


class ConfinedProgram(Program):
    def parse(self, source: Source) -> ast.Module:
        tree = super().parse(source)
        for node in ast.walk(tree):
            match node:
                case ast.Attribute():
                    node.attr = _screened(node.attr)
                case ast.Name():
                    node.id = _screened(node.id)
                case ast.alias():
                    node.name, node.asname = _screened(node.name), node.asname and _screened(node.asname)
                case ast.MatchClass():
                    node.kwd_attrs = list(map(_screened, node.kwd_attrs))
        return tree


class _ConfinedModules(Modules):
    def _blank_module(self, name: str, source: Source) -> ModuleType:
        module = super()._blank_module(name, source)
        withheld = _WITHHELD_BUILTINS.split()
        allowed: dict[str, Any] = {name: value for name, value in self._builtins.items() if name not in withheld}
        for by_name in "getattr", "setattr", "delattr", "hasattr":
            allowed[by_name] = _screening(allowed[by_name])
        vars(module)["__builtins__"] = allowed
        return module

    def _imported(self, name: str, fromlist: Sequence[str]) -> ModuleType:
        is_own = self._is_own(name.partition(".")[0])
        if not is_own and name not in standard.MODULES:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        module = super()._imported(name, fromlist)
        module = module if is_own else _facade(module)
        for member in fromlist:  # or Python would go on to look in `sys.modules`
            if member != "*" and not hasattr(module, member):
                raise ImportError(f"cannot import name {member!r} from {name!r}")
        return module


class ConfinedRunner(NativeRunner):
    modules_class = _ConfinedModules


def _screening(by_name: Callable[..., Any]) -> Callable[..., Any]:
    return lambda owner, name, *rest: by_name(owner, _screened(str.__str__(name)), *rest)


def _facade(module: ModuleType) -> ModuleType:
    """A library module with just the names that a cart has, and none of those that it imports for itself."""
    names = standard.names_in(module.__name__)

    def member(name: str) -> object:
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        value = getattr(module, name)
        setattr(facade, name, _facade(value) if isinstance(value, ModuleType) else value)
        return getattr(facade, name)

    facade = ModuleType(module.__name__)
    vars(facade).update(__getattr__=member, __all__=[name for name in names if hasattr(module, name)])
    return facade
