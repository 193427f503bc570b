"""Links runtime helpers, each only when something uses it.

Each is a definition in `runtime/`, under a `---` comment that tells a game's author what it is for.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from p8py.compiler.lua import tree as lua
from p8py.compiler.lua.parser import parse_lua

_DEFINITION = re.compile(r"^--- (.*)\n(?:--.*\n)*(function (\w+)\((?:.*\n)*?end$|(\w+)=.*)", re.MULTILINE)
_INTRINSICS = {each.value: each for each in lua.Intrinsic}


class Helper(NamedTuple):
    purpose: str
    source: str


@cache
def helpers() -> dict[str, Helper]:
    texts = [path.read_text(encoding="utf-8") for path in sorted(Path(__file__).with_name("runtime").glob("*.lua"))]
    return {found[3] or found[4]: Helper(found[1], found[2]) for text in texts for found in _DEFINITION.finditer(text)}


def _marker(name: str) -> Helper | None:
    """A name such as `set_marker` is the metatable that a set gets as it joins a union."""
    kind = name.removesuffix("_marker")
    return Helper(f"tells {kind}s from lists", f"{name}={{}}") if kind != name else None


def _kind_of(definition: str) -> lua.Kind:
    return "function" if definition.startswith("function") else "any" if definition.endswith("=nil") else "table"


class Linker:
    def __init__(self) -> None:
        self.vars: dict[str, lua.Var] = {}
        self.block: lua.Block = []

    def link(self, name: str, origin: lua.Origin) -> lua.Var | None:
        """The helper's variable, or None if there is no helper of that name."""
        if name not in self.vars and (helper := helpers().get(name) or _marker(name)):
            purpose, source = helper
            self.vars[name] = lua.Var(name, is_global=True, kind=_kind_of(source), intrinsic=_INTRINSICS.get(name))
            own = origin._replace(helper=name, purpose=purpose)
            self.block += parse_lua(source, own, lambda needed: self.link(needed, origin))
        return self.vars.get(name)

    def definition(self, name: str) -> lua.Function:
        """Of a helper that has been linked."""
        var = self.vars[name]
        stores = (stmt for stmt in self.block if isinstance(stmt, lua.Assign))
        function = next(stmt.values[0] for stmt in stores if getattr(stmt.targets[0], "var", None) is var)
        assert isinstance(function, lua.Function)
        return function
