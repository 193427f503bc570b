"""What a variable or a path such as `self.x` holds at one point, from its latest assignment and the tests since."""

from __future__ import annotations

from collections.abc import Hashable
from functools import reduce
from typing import TypeAlias

from ...ir import nodes as ir
from ...ir.instances import Binding, Instance
from ...ir.nodes import Expr
from ...types import model as t
from . import intervals
from .graph import Either, Fixed, Formula, Group, Item, Node

# By path, or by an operation's name and operands. Two entries with one node hold one value. None if unreachable.
_Key: TypeAlias = tuple[Hashable, ...]
Facts: TypeAlias = dict[_Key, Node] | None

_MOST_FACTS = 32  # facts are copied at each branch, so a limit keeps the time linear
MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le", "eq": "eq", "ne": "ne"}
OPPOSITE = {"lt": "ge", "le": "gt", "gt": "le", "ge": "lt", "eq": "ne", "ne": "eq"}
_OR_EQUAL = {"lt": "le", "gt": "ge", "ne": None}


class FactKeeper:
    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self.facts: Facts = {}
        self.path_homes: dict[Hashable, Node] = {}  # what each path holds where there is no fact about it
        self.is_deferred = False  # in a closure, which runs at some later time

    def note(self, key: tuple[Hashable, ...], node: Node) -> Node:
        if self.facts is not None and key:
            self.facts[key] = node
            if len(self.facts) > _MOST_FACTS:
                del self.facts[next(iter(self.facts))]
        return node

    def snapshot(self) -> Facts:
        return None if self.facts is None else dict(self.facts)

    def read(self, path: ir.Path, home: Node, type_: t.Type) -> Node:
        self.path_homes[path] = home
        return (self.facts or {}).get(path) or self.note(path, distinct(home, type_))

    def forget(self, part: Binding | str) -> None:
        self.facts = self.facts and {key: node for key, node in self.facts.items() if part not in key}

    def forget_volatile(self) -> None:
        self.facts = self.facts and {key: node for key, node in self.facts.items() if self.survives_calls(key)}

    def survives_calls(self, key: tuple[Hashable, ...]) -> bool:
        root = key[0]
        if not isinstance(root, Binding):
            return True
        is_own = root.is_loop_local if self.is_deferred else root.owner is self.instance and not root.is_volatile
        return len(key) == 1 and (is_own or root.is_steady)

    def guarded(self, name: str, left: Expr, right: Expr, mine: Node, theirs: Node) -> Facts:
        if self.facts is None:
            return None
        known: dict[Node, Node] = {}
        is_whole = left.type.is_whole and right.type.is_whole
        kept = name if is_whole else _OR_EQUAL.get(name, name)
        if kept and isinstance(left.type, t.Numeric) and isinstance(right.type, t.Numeric):
            known[theirs] = Formula(intervals.GUARDS[MIRRORED[kept]], [theirs, mine])
            known[mine] = Formula(intervals.GUARDS[kept], [mine, theirs])
        return {key: _replaced(node, known) for key, node in self.facts.items()}


def distinct(node: Node, type_: t.Type) -> Node:
    """The value as a node that no other has, with one for each item of a tuple, so that tests can tell them apart."""
    if isinstance(type_, t.Tuple) and len(type_.items) <= _MOST_FACTS:
        return Group([Item(node, index) for index in range(len(type_.items))])
    return Either([node])


def _replaced(node: Node, known: dict[Node, Node]) -> Node:
    if type(node) is Group and not known.keys().isdisjoint(node.items):
        return Group([known.get(item, item) for item in node.items])
    return known.get(node, node)


def outside(callee: Instance, facts: Facts) -> Facts:
    return facts and {key: node for key, node in facts.items() if getattr(key[0], "owner", None) is not callee}


def merge(ways: list[Facts]) -> Facts:
    """What holds on all the ways that meet here."""
    reached = [facts for facts in ways if facts is not None]
    return reduce(_merge_two, reached) if reached else None


def _merge_two(a: dict[_Key, Node], b: dict[_Key, Node]) -> dict[_Key, Node]:
    return {key: node if b[key] is node else Either([node, b[key]]) for key, node in a.items() if key in b}


def names_one_value(operand: Expr, node: Node) -> bool:
    """Bools share a node, so it does not tell one from another."""
    plain = ir.unconverted(operand)
    return isinstance(plain, ir.Const) or (isinstance(plain, (ir.Load, ir.Attribute)) and type(node) is not Fixed)


def may_change(key: tuple[Hashable, ...]) -> bool:
    return isinstance(root := key[0], Binding) and (len(key) > 1 or not root.is_steady)


def holds_numbers(type_: t.Type) -> bool:
    """Whether the graph follows its values. It does not follow objects and containers, which have homes."""
    type_ = t.present(type_)
    if isinstance(type_, t.Object):
        return type_.cls.is_enum
    return not isinstance(type_, (t.Container, t.Dict)) and type_ is not t.STR and type_ is not t.BOOL
