"""Lets a class such as `Stack` be used at several types: each place that makes one has its own types for the fields.

Where objects from two places meet, the two become one. Once types have settled, so do those that have turned out alike.
"""

from __future__ import annotations

import ast
from itertools import combinations

from ..ir.instances import Instance
from ..ir.nodes import Expr
from ..types import model as t
from ..types.classes import Class, Fields
from .checker import Checker
from .program import Program
from .references import Arguments

_MOST_PLACES = 16  # for one class; any more share the first's fields


def type_made(c: Checker, cls: Class, args: Arguments) -> t.Object:
    """The type of the object that the current call makes."""
    if not cls.is_generic or cls.shares_fields:
        return cls.type
    own = c.instance.params[0].cell.type if c.statics.receivers.get(c.instance.scope) is cls else None
    if isinstance(own, t.Object) and own.cls is cls:
        return own
    are_numbers = all(isinstance(value, Expr) and value.type in (t.INT, t.FLOAT, t.NUMBER) for value in args.values)
    if args.values and are_numbers and not _makes_containers(cls):  # as for a vector, which is made in many places
        return cls.type
    places = cls.places
    if c.node not in places and len(places) < _MOST_PLACES:
        places[c.node] = Fields(cls) if places else cls.fields
    return places.get(c.node, cls.fields).root.type


def _makes_containers(cls: Class) -> bool:
    return any(isinstance(node, (ast.List, ast.Dict, ast.ListComp)) for node in ast.walk(cls.scope.node))


def merge_alike(program: Program) -> None:
    for cls in [*program.statics.classes.values()]:
        for first, second in combinations(cls.places.values(), 2):
            mine, theirs = first.root.cells, second.root.cells
            if all(t.are_alike(mine[name].type, theirs[name].type) for name in mine.keys() & theirs.keys()):
                first.unify(second)


def wake_callers_of_clones(program: Program, seen: set[Instance]) -> None:
    """A function that was made for the objects of one place gives way to that of the place that it has joined."""
    keyed = [*((instance.key, instance) for instance in program.reached), *program.derived.items()]
    clones = {instance for key, instance in keyed if _is_outdated(key)} - seen
    seen |= clones
    for instance in program.reached:
        if not clones.isdisjoint(instance.callees):
            instance.wake()


def _is_outdated(key: object) -> bool:
    if isinstance(key, t.Object):
        return key.fingerprint() is not key
    return isinstance(key, (list, tuple, frozenset)) and any(map(_is_outdated, key))
