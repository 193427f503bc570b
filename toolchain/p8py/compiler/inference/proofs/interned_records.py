"""Frozen records that are made only as distinct constants, as in a table of enemy kinds. For them `==` is `is`."""

from __future__ import annotations

from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import Class, Generated
from ..checker import Checker

_UNKNOWN = object()  # a field that is not a constant


def note_made(c: Checker, cls: Class, fields: dict[str, Expr] | None) -> None:
    """Every rule that builds or fills a record says so here, with its fields if it knows them."""
    if cls.has_equal_twins:
        return
    runs_once = c.instance in c.program.tops.values() and not (c.loops or c.walks or c.is_deferred)
    if fields is not None and runs_once:
        values = (fields.get(name) for name, field in cls.record_fields.items() if field.is_compared)
        compared = tuple(value.value if isinstance(value, ir.Const) else _UNKNOWN for value in values)
        made = cls.constants[c.instance] = c.constants.setdefault(cls, set())
        if all(_differ(compared, other) for others in cls.constants.values() for other in others):
            made.add(compared)
            return
    cls.has_equal_twins = True
    if cls.is_compared_by_identity:
        cls.is_compared_by_identity = False
        cls.family.changed()


def _differ(mine: tuple[object, ...], theirs: tuple[object, ...]) -> bool:
    return any(a != b and _UNKNOWN not in (a, b) for a, b in zip(mine, theirs))


def is_interned(c: Checker, type_: t.Type) -> bool:
    """Dataclasses of different classes are never equal, so each class is taken by itself."""
    if not isinstance(type_, t.Object):
        return False
    classes = [cls for cls in c.made(type_.cls) or [type_.cls] if cls.kind != "class" or cls.lookup("__eq__")]
    if not all(map(_has_only_constants, classes)):
        return False
    for cls in classes:
        cls.is_compared_by_identity = True
    return bool(classes)


def _has_only_constants(cls: Class) -> bool:
    if cls.has_equal_twins or not cls.is_frozen or cls.lookup("__post_init__"):
        return False
    if cls.kind == "NamedTuple":
        return len(cls.family.classes) == 1 and isinstance(cls.lookup("__init__"), Generated)
    return all(isinstance(cls.members.get(name), Generated) for name in ("__init__", "__eq__"))
