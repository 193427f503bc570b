"""Moving each `local x` down to where x is needed, and joining it to the first assignment.

A declaration that enters a loop makes a new variable for each iteration. So it does that only when no closure holds the
variable and no value is carried from one iteration to the next.
"""

from __future__ import annotations

from dataclasses import field
from itertools import groupby
from typing import NamedTuple

from ..nodes import compiler_node
from . import forms
from .tree import (
    Assign,
    Block,
    Break,
    Do,
    Expr,
    Function,
    Goto,
    If,
    Label,
    Local,
    Mark,
    Name,
    Repeat,
    Return,
    Stmt,
    Var,
)


@compiler_node
class _Scope:
    block: Block
    owner: Stmt | Function | None
    jumps: list[tuple[int, int]] = field(default_factory=list)  # from the statement that holds a goto, to its mark
    declares: dict[int, list[Var]] = field(default_factory=dict)  # the new declarations, by the statement they precede

    @property
    def is_loop(self) -> bool:
        return type(self.owner) not in (If, Do)

    def is_skipped(self, index: int, last: int) -> bool:
        """Whether a goto can pass over statement `index` and still reach statement `last`."""
        return any(start <= index < end <= last for start, end in self.jumps)


class _Step(NamedTuple):
    scope: _Scope
    at: int


class _Mention(NamedTuple):
    path: tuple[_Step, ...]  # from the declaring block down to the statement, stopping at a function
    name: Name
    is_store: bool
    is_captured: bool


class _Placement(NamedTuple):
    step: _Step
    mentions: list[_Mention]
    is_joined: bool  # the statement there assigns the variable without reading it


def sink_declarations(block: Block) -> None:
    survey = _Survey()
    survey.block(block, None)
    blocked: set[Var] = set()
    for var, mentions in survey.mentions.items():
        if not mentions:
            continue
        for count, placement in enumerate(_place(mentions, 0)):
            placed = Var(var.name, kind=var.kind) if count else var
            for mention in placement.mentions:
                mention.name.var = placed
            placement.step.scope.declares.setdefault(placement.step.at, []).append(placed)
            if not placement.is_joined:
                blocked.add(placed)
    for scope in survey.scopes:
        _redeclare(scope, blocked)


class _Survey:
    """Finds every mention of the variables that are declared with no value."""

    def __init__(self) -> None:
        self.scopes: list[_Scope] = []
        self.mentions: dict[Var, list[_Mention]] = {}
        self.depths: dict[Var, int] = {}
        self.path: list[_Step] = []
        self.function_depths: list[int] = []
        self.gotos: dict[Label, tuple[_Step, ...]] = {}

    def block(self, block: Block, owner: Stmt | Function | None) -> None:
        scope = _Scope(block, owner)
        self.scopes.append(scope)
        depth = len(self.path)
        for index, stmt in enumerate(block):
            self.path[depth:] = [_Step(scope, index)]
            if type(stmt) is Local and not stmt.values:
                for var in stmt.vars:
                    self.mentions[var], self.depths[var] = [], depth
            elif type(stmt) is Goto:
                self.gotos.setdefault(stmt.label, tuple(self.path))
            elif type(stmt) is Mark and stmt.label in self.gotos:
                scope.jumps.append((self.gotos[stmt.label][depth].at, index))
            elif type(stmt) is Assign:
                for expr in stmt.values:
                    self.expr(expr)
                for target in stmt.targets:
                    self.expr(target, is_store=True)
            elif type(stmt) is Repeat:
                self.block(stmt.body, stmt)
            else:
                for expr in stmt.expressions:
                    self.expr(expr)
                for inner in stmt.blocks:
                    self.block(inner, stmt)
        if type(owner) is Repeat:
            self.path[depth:] = [_Step(scope, len(block))]
            self.expr(owner.until)
        del self.path[depth:]

    def expr(self, expr: Expr, is_store: bool = False) -> None:
        if type(expr) is Name:
            depth = self.depths.get(expr.var)
            if depth is not None:
                end = next((inner for inner in self.function_depths if inner > depth), None)
                is_captured = end is not None
                mention = _Mention(tuple(self.path[depth:end]), expr, is_store and not is_captured, is_captured)
                self.mentions[expr.var].append(mention)
        elif type(expr) is Function:
            self.function_depths.append(len(self.path))
            self.block(expr.body, expr)
            self.function_depths.pop()
        else:
            for operand in expr.operands:
                self.expr(operand)


def _place(mentions: list[_Mention], level: int) -> list[_Placement]:
    """Where to declare a variable that one block holds: once, or once in each of several inner blocks."""
    if all(len(mention.path) > level + 1 for mention in mentions):
        parts = [list(part) for _, part in groupby(mentions, lambda mention: mention.path[level + 1].scope)]
        scope = parts[0][0].path[level + 1].scope
        enters_freely = len(parts) == 1 and not scope.is_loop
        if enters_freely or all(_is_independent(part, level + 1) for part in parts):
            inner = [placement for part in parts for placement in _place(part, level + 1)]
            if all(placement.is_joined for placement in inner):
                return inner
            if len(inner) == 1 and not forms.is_elseif(inner[0].step.scope.block, inner[0].step.scope.owner):
                return inner

    scope, first = mentions[0].path[level]
    last = mentions[-1].path[level].at
    index = first
    for start, end in reversed(scope.jumps):
        if start < index < end <= last:
            index = start
    is_joined = index == first and _initialises(mentions, level)
    return [_Placement(_Step(scope, index), mentions, is_joined)]


def _initialises(mentions: list[_Mention], level: int) -> bool:
    step = mentions[0].path[level]
    stmt = step.scope.block[step.at] if step.at < len(step.scope.block) else None
    if type(stmt) is not Assign:
        return False
    if forms.defined_function(stmt):  # `local function` may call itself
        target = stmt.targets[0]
        return type(target) is Name and target.var is mentions[0].name.var
    return all(mention.is_store for mention in mentions if mention.path[level] == step)


def _is_independent(mentions: list[_Mention], level: int) -> bool:
    """Whether the block neither sees an earlier value of the variable nor lends it to a closure."""
    return not any(mention.is_captured for mention in mentions) and _flow(mentions, level).is_safe


class _Flow(NamedTuple):
    is_safe: bool  # every read follows an assignment in this block
    assigns: bool  # the block's end is reached only through an assignment


def _flow(mentions: list[_Mention], level: int) -> _Flow:
    last = mentions[-1].path[level].at
    for (scope, index), group in groupby(mentions, lambda mention: mention.path[level]):
        here = list(group)
        own = [mention for mention in here if len(mention.path) == level + 1]
        if not all(mention.is_store for mention in own):
            return _Flow(False, False)
        assigning: list[Block] = []
        for inner, part in groupby(() if own else here, lambda mention: mention.path[level + 1].scope):
            flow = _flow(list(part), level + 1)
            if not flow.is_safe:
                return flow
            if flow.assigns and not inner.is_loop:
                assigning.append(inner.block)
        assigns = bool(own) or all(
            any(block is other for other in assigning) or (bool(assigning) and _leaves(block))
            for block in scope.block[index].blocks
        )
        if assigns and not scope.is_skipped(index, last):
            return _Flow(True, not scope.is_skipped(index, len(scope.block)))
    return _Flow(True, False)


def _leaves(block: Block) -> bool:
    return bool(block) and type(block[-1]) in (Return, Break, Goto)


def _redeclare(scope: _Scope, blocked: set[Var]) -> None:
    rewritten: Block = []
    for index, stmt in enumerate(scope.block):
        if declared := scope.declares.get(index):
            if type(stmt) is Assign:
                ready = set(declared) - blocked
                assigned = [target.var for target in stmt.targets if type(target) is Name and target.var in ready]
                if len(set(assigned)) == len(stmt.targets):
                    declared = [var for var in declared if var in blocked]
                    stmt = Local(assigned, stmt.values, stmt.origin)
            if declared:
                rewritten.append(Local(declared, [], stmt.origin))
        if type(stmt) is not Local or stmt.values:
            rewritten.append(stmt)
    if type(scope.owner) is Repeat and (declared := scope.declares.get(len(scope.block))):
        rewritten.append(Local(declared, [], scope.owner.origin))
    scope.block[:] = rewritten
