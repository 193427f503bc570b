"""The part of Python's library that is written in p8py's own Python. It is compiled into carts, and run natively.

Each file holds members of the module of its name; `builtins.py` holds builtins, and `str.py` and the like methods.
A definition is compiled only when a game needs it, and any other statement runs only natively.
Errors and tokens inside a function are shown at the game's call.
Nothing imports these files in the usual way, since they mean what they say only with the console's arithmetic.
"""

import dataclasses
import operator
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from p8py import rnd

PATH_PREFIX = "<p8py>/"  # of each file, as diagnostics and frames name it
BUILTIN_FILES = (
    "builtins",
    "int",
    "float",
    "str",
    "list",
    "deque",
    "dict",
    "set",
    "Counter",
    "OrderedDict",
    "function",
)

_FOLDER = Path(__file__).parent
# A statement at the top level of a formatted file, up to the next: an import, or else a definition and its name.
_STATEMENT = re.compile(
    r"^(?:from |import |(?:@.*\n)*(?:def |class |(?=\w+(?::| =)))(?P<name>\w+)).*\n(?:[ )].*\n|\n)*", re.MULTILINE
)
_Function = TypeVar("_Function")


def inline(function: _Function) -> _Function:
    """Has each call written out in its caller, where a range, generator expression or lambda that it is given is free.

    A generator then runs in the loop that consumes it, with no coroutine. If more than one `yield` can be reached,
    or two loops walk one argument, it is called like any other. No loop may walk an argument inside another loop.
    Its arithmetic is wide or not as each call needs.
    """
    return function


def pure(function: _Function) -> _Function:
    """Promises that on strings and numbers it neither raises nor changes anything, so the caller's code stays tight."""
    return function


def in_any_order(iterable: Iterable[Any], provided: bool = True) -> Iterable[Any]:
    """For a loop that cannot show the order of its items, so that a dict or set need not keep one."""
    return iterable


def field_names(record: Any) -> tuple[str, ...]:
    """Of a dataclass, or of an instance of one."""
    return tuple(field.name for field in dataclasses.fields(record))


def random_below(limit: int) -> int:
    """A whole number from 0 up to a positive limit, which may be wide."""
    scale = 65536 if operator.index(limit) > 32767 else 1
    return int(rnd(limit / scale) * scale)


@cache
def files() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.py")) - {"__init__"}


def modules() -> frozenset[str]:
    """Those of the files that a game can import."""
    return files().difference(BUILTIN_FILES)


@cache
def text(file: str) -> str:
    return (_FOLDER / f"{file}.py").read_text(encoding="utf-8")


@cache
def statements(file: str) -> list[re.Match[str]]:
    """A file's imports and definitions, found without parsing it. Empty if there is no such file."""
    return list(_STATEMENT.finditer(text(file))) if file in files() else []


@cache
def definitions(file: str) -> tuple[str, ...]:
    return tuple(statement["name"] for statement in statements(file) if statement["name"])


def public_names(file: str) -> list[str]:
    return [name for name in definitions(file) if not name.startswith("_")]
