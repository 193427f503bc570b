"""Reads a class's bases: what kind of class it is, and the order in which Python searches them."""

from __future__ import annotations

import ast

from ..refusal import Refusal
from ..types.classes import CONTENTS, Class, Method
from ..types.objects import EnumMember, NamedTuple, Wrapper
from .statics import Statics

_IGNORED = ("object", "abc.ABC", "typing.Generic", "typing.Protocol", "collections.abc.Iterable", "typing.Iterable")
_ENUMS = ("Flag", "IntFlag", "StrEnum")
_KINDS = ("typing.NamedTuple", *(f"enum.{name}" for name in ("Enum", "IntEnum", *_ENUMS)))


def inherit(statics: Statics, cls: Class, nodes: list[ast.expr]) -> None:
    bases: list[Class] = []
    named = {node: node.value if isinstance(node, ast.Subscript) else node for node in nodes}
    libraries = {node: statics.library_name(cls.scope, name) for node, name in named.items()}
    wanted = [node for node in nodes if libraries[node] not in _IGNORED]
    if [libraries[node] for node in wanted] == ["str", "enum.Enum"]:
        cls.enum_base, wanted = "str", wanted[1:]
    for node in wanted:
        library = libraries[node].replace("collections.namedtuple", "typing.NamedTuple")
        base = statics.resolve(cls.scope, named[node])
        if library in _KINDS and len(wanted) == 1:
            cls.kind = "NamedTuple" if "typing" in library else "IntEnum" if "Int" in library else "Enum"
            cls.enum_base = library.removeprefix("enum.") if library.removeprefix("enum.") in _ENUMS else cls.enum_base
        elif library.lower().removeprefix("typing.") in ("list", "dict") and len(wanted) == 1:
            cls.wraps = library.lower().removeprefix("typing.")
            cls.own_fields.add(CONTENTS)
        elif isinstance(base, Class) and base.kind == "class" and base is not cls:
            if base.wraps and len(wanted) > 1:
                raise _cannot_inherit(cls, node, base.wraps)
            bases.append(base)
            cls.wraps = base.wraps
        elif statics.is_missing(cls.scope, named[node]):
            cls.is_refused = True
        else:
            raise _cannot_inherit(cls, node, library)
    if cls.wraps or cls.kind != "class":
        cls.type = cls.fields.type = (Wrapper if cls.wraps else EnumMember if cls.is_enum else NamedTuple)(cls)
    cls.mro = [cls, *_linearised(cls, bases)]
    for base in bases:
        cls.family.merge(base.family)
        cls.is_refused |= base.is_refused
        cls.is_exception |= base.is_exception
        cls.has_mixins |= base.has_mixins or len(bases) > 1
    _check_exception_bases(statics, cls)


def _cannot_inherit(cls: Class, node: ast.expr, library: str) -> Refusal:
    message, hint = f"a class cannot inherit from `{ast.unparse(node)}`", ""
    if library in (*_KINDS, "list", "dict"):
        message += " and from another class"
        hint = "define the other's methods in this class"
    elif library in ("set", "str", "int"):
        hint = f"keep the {library} in an attribute" + "; for an enum, inherit from IntEnum" * (library == "int")
    hint = hint or "a base can be a plain class, an exception, list, dict, ABC, a kind of Enum, or NamedTuple"
    return Refusal(message, hint, cls.scope.module.at(node))


def _linearised(cls: Class, bases: list[Class]) -> list[Class]:
    """C3: each class comes before its bases, and bases keep the order in which they are written."""
    order: list[Class] = []
    lists = [*(base.mro for base in bases), bases]
    while lists := [each for each in lists if each]:
        head = next((each[0] for each in lists if not any(each[0] in other[1:] for other in lists)), None)
        if head is None:
            raise Refusal(
                f"Python cannot put the bases of `{cls.name}` in order", "list each class before its own bases"
            )
        order.append(head)
        lists = [[base for base in each if base is not head] for each in lists]
    return order


def _check_exception_bases(statics: Statics, cls: Class) -> None:
    """Each of Python's own has an `__init__` that calls no other."""
    own = statics.exceptions.values()
    for earlier, later in zip(cls.mro, cls.mro[1:]):
        if earlier in own and later not in own and isinstance(later.lookup("__init__"), Method):
            message = f"with `{earlier.name}` first, Python never calls `{later.name}.__init__`"
            raise Refusal(message, f"to have it called, list `{later.name}` first")
