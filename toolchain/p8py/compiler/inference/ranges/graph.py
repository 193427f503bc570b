"""The graph of where values come from, and its solver. Only what a question depends on is solved, and only once."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import reduce
from heapq import heappop, heappush
from typing import TypeAlias

from ...ir.nodes import Api, Op
from ...nodes import compiler_node
from . import intervals
from .intervals import ANY, EMPTY, Interval

_DEEPEST_TUPLE = 4
_CHANGES_BEFORE_WIDENING = 3


@compiler_node
class Fixed:
    """A value of which only this is known, as is true of its items too."""

    interval: Interval


@compiler_node
class Either:
    """One of these values. A variable, a field or a list's items is one, with all that is stored there."""

    options: list[Node]


@compiler_node
class Formula:
    rule: Callable[..., Interval]
    operands: list[Node]
    limit: Interval = ANY
    operation: Op | Api | None = None  # None where the value is the first operand, of which a test has shown more


@compiler_node
class Group:
    """A tuple. One of any length, or an iterator, has a single node for all its items."""

    items: list[Node]


@compiler_node
class Item:
    group: Node
    index: int | None  # None for any


Node: TypeAlias = Fixed | Either | Formula | Group | Item
Part: TypeAlias = tuple[Node, tuple[int | None, ...]]  # a value, and the indices that lead to a number inside it

UNKNOWN = Fixed(ANY)
NOTHING = Fixed(EMPTY)


def inputs(part: Part) -> list[Part]:
    node, indices = part
    if type(node) is Either:
        return [(option, indices) for option in node.options]
    if type(node) is Formula:
        return [(operand, ()) for operand in node.operands]
    if type(node) is Item:
        return [(node.group, (node.index, *indices)) if len(indices) < _DEEPEST_TUPLE else (UNKNOWN, ())]
    if type(node) is Group and indices:
        index = indices[0]
        chosen = node.items if index is None or len(node.items) == 1 else node.items[index : index + 1]
        return [(item, indices[1:]) for item in chosen]
    return []


class Solver:
    def __init__(self) -> None:
        self._values: dict[Part, Interval] = {}

    def interval(self, part: Part) -> Interval:
        if part not in self._values:
            self._solve(part)
        return self._values[part]

    def _solve(self, goal: Part) -> None:
        """Iterates in dependency order, widening at the heads of cycles. Two more rounds win back what tests bound."""
        order, heads = self._unsolved(goal)
        parts, values = list(order), self._values
        users: defaultdict[Part, list[int]] = defaultdict(list)
        for rank, (part, needed) in enumerate(order.items()):
            values[part] = EMPTY
            for each in needed:
                users[each].append(rank)
        waiting = list(range(len(parts)))
        queued, changes = set(waiting), Counter[Part]()
        while waiting:
            queued.remove(rank := heappop(waiting))
            old = values[part := parts[rank]]
            new = intervals.join(old, self._evaluate(part, order[part]))
            if new != old:
                changes[part] += 1
                should_widen = part in heads and changes[part] > _CHANGES_BEFORE_WIDENING
                values[part] = intervals.widen(old, new) if should_widen else new
                for user in set(users[part]) - queued:
                    queued.add(user)
                    heappush(waiting, user)
        for part in parts * 2 if heads else ():
            values[part] = self._evaluate(part, order[part])

    def _unsolved(self, goal: Part) -> tuple[dict[Part, list[Part]], set[Part]]:
        """The parts that the goal depends on, in postorder and with their inputs, and those that close a cycle."""
        order: dict[Part, list[Part]] = {}
        heads, open_parts = set(), {goal: inputs(goal)}
        stack = [(goal, iter(open_parts[goal]))]
        while stack:
            part, remaining = stack[-1]
            needed = next(remaining, None)
            if needed is None:
                order[part] = open_parts.pop(part)
                stack.pop()
            elif needed in open_parts:
                heads.add(needed)
            elif needed not in order and needed not in self._values:
                open_parts[needed] = inputs(needed)
                stack.append((needed, iter(open_parts[needed])))
        return order, heads

    def _evaluate(self, part: Part, needed: Iterable[Part]) -> Interval:
        node, indices = part
        if type(node) is Fixed:
            return node.interval
        given = [self._values[each] for each in needed]
        if type(node) is not Formula:
            return reduce(intervals.join, given, EMPTY)
        if indices:
            return ANY
        return EMPTY if EMPTY in given else intervals.meet(node.rule(*given), node.limit)
