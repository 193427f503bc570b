"""Narrowing: the types that tests and assignments have proved of variables and attributes, at one point."""

from collections.abc import Callable
from typing import TypeAlias

from ..ir.nodes import Path
from ..types import model as t

Facts: TypeAlias = dict[Path, t.Type] | None  # None if unreachable. Never changed in place.

PRESENT = t.Simple("not None")


def meet(*ways: Facts) -> Facts:
    live = [way for way in ways if way is not None]
    if len(live) <= 1:
        return live[0] if live else None
    met = {}
    for path, fact in live[0].items():
        others = [way.get(path, t.NONE if fact is not t.NONE else PRESENT) for way in live[1:]]
        if all(other is fact for other in others):
            met[path] = fact
        elif not any(map(t.may_be_none, [fact, *others])):
            options = tuple(member for each in (fact, *others) for member in t.members(each))
            met[path] = PRESENT if PRESENT in options else t.Union(tuple(dict.fromkeys(options)))
    return met


def without(facts: Facts, is_stale: Callable[[Path], bool]) -> Facts:
    return facts and {path: fact for path, fact in facts.items() if not is_stale(path)}


def is_among(names: set[str]) -> Callable[[Path], bool]:
    """Tests whether a path starts at a variable with one of the names."""
    return lambda path: getattr(path[0], "name", "").rpartition(".")[2] in names


def refine(held: t.Type, fact: t.Type) -> t.Type:
    if fact is t.NONE:
        return fact
    inner, proved = t.present(held), t.present(fact)
    if isinstance(inner, t.Union) and proved is not PRESENT:
        options = [(t.counterpart(each, inner), each) for each in t.members(proved)]
        found = [(member, [each for wider, each in options if wider is member]) for member in inner.members]
        inner = t.one_of([refine(member, t.one_of(some)) for member, some in found if some] or inner.members)
    elif isinstance(inner, t.Object) and isinstance(proved, t.Object) and proved.cls.inherits(inner.cls):
        inner = proved
    return t.maybe(inner) if t.may_be_none(fact) and t.may_be_none(held) else inner
