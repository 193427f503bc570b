"""The files of `p8py.stdlib` as modules. Each is loaded when inference first meets one of its names.

Parsing is dear, so a module is only a part of a file: a group of definitions that name one another.
"""

import ast
import re
from functools import cache

from p8py import stdlib

from ..source import Source
from ..syntax import parse
from .reaching_definitions import find_variables
from .scopes import bound_name, find_scopes
from .symbols import Module

OWN_PREFIX = "."  # before a module's name: the library's own, even if the game has a file of that name
_WORD = re.compile(r"(?<![.\w])(?<!    def )\w+")  # but not the name of an attribute or method


def home_of(name: str) -> tuple[str, str] | None:
    """The file and member for a name such as "heapq.heappush", "str.isdecimal" or "sum", if a file defines it."""
    file, _, member = name.removeprefix("collections.").rpartition(".")
    return (file or "builtins", member) if member in stdlib.definitions(file or "builtins") else None


def module_of(file: str, member: str) -> Module:
    return _parsed(file, _groups(file)[member])


@cache
def _groups(file: str) -> dict[str, frozenset[str]]:
    groups = {name: frozenset([name]) for name in stdlib.definitions(file)}
    for statement in stdlib.statements(file):
        if statement["name"]:
            joined = frozenset().union(*(groups.get(word, ()) for word in _WORD.findall(statement[0])))
            groups |= dict.fromkeys(joined, joined)
    return groups


def _text_of(file: str, group: frozenset[str]) -> str:
    """The group and the imports that it may use, each on its own line of the file."""
    statements = stdlib.statements(file)
    words = {word for each in statements if each["name"] in group for word in _WORD.findall(each[0])}
    text = ""
    for each in statements:
        if each["name"] in group or (not each["name"] and words.intersection(each[0].replace(",", "").split()[1:])):
            text += "\n" * (each.string.count("\n", 0, each.start()) - text.count("\n")) + each[0]
    return text


@cache
def _parsed(file: str, group: frozenset[str]) -> Module:
    source = Source(f"{stdlib.PATH_PREFIX}{file}.py", _text_of(file, group))
    module = Module(file, source, parse(source))
    for node in module.tree.body:
        if isinstance(node, ast.FunctionDef) and node.decorator_list:
            module.marks[node] = ast.unparse(node.decorator_list.pop())
    find_scopes(module)
    find_variables(module, set(module.scope.bound), set())
    return module


def imports_of(module: Module) -> dict[ast.alias, tuple[str, str]]:
    """Each alias's module, and name if any."""
    return {
        alias: (f"{OWN_PREFIX}{statement.module}", alias.name)
        if isinstance(statement, ast.ImportFrom)
        else (OWN_PREFIX + (alias.name if alias.asname else bound_name(alias)), "")
        for statement in module.imports
        for alias in statement.names
    }
