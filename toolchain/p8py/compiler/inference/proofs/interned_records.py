"""Frozen records that are made only as distinct constants, as in a table of enemy kinds. For them `==` is `is`."""

from __future__ import annotations

from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import Class, Generated
from ..checker import Checker


def note_made(c: Checker, cls: Class, fields: dict[str, Expr] | None) -> None:
    """Every rule that builds or fills a record says so here, with its fields if it knows them."""
    if cls.has_equal_twins:
        return
    runs_once = c.instance in c.program.tops.values() and not (c.loops or c.walks or c.is_deferred)
    if fields is not None and runs_once and all(isinstance(value, ir.Const) for value in fields.values()):
        compared = tuple(
            getattr(fields.get(name), "value", None) for name, field in cls.record_fields.items() if field.is_compared
        )
        made = cls.constants[c.instance] = c.constants.setdefault(cls, set())
        if not any(compared in others for others in cls.constants.values()):
            made.add(compared)
            return
    cls.has_equal_twins = True
    if cls.is_compared_by_identity:
        cls.is_compared_by_identity = False
        cls.family.changed()


def is_interned(c: Checker, type_: t.Type) -> bool:
    if not isinstance(type_, t.Object) or (cls := type_.cls).has_equal_twins or len(cls.family.classes) > 1:
        return False
    is_plain = isinstance(cls.lookup("__init__"), Generated) and not cls.lookup("__post_init__")
    has_usual_equality = cls.kind == "NamedTuple" or isinstance(cls.lookup("__eq__"), Generated)
    c.watch(cls.family)
    cls.is_compared_by_identity = cls.is_frozen and is_plain and has_usual_equality
    return cls.is_compared_by_identity
