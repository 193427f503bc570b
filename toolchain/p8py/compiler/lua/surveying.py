"""What each top-level statement of someone's Lua defines and mentions, so that the unused ones can be left out."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from lark import ParseTree, Token, v_args

from p8py.hardware.console_functions import Effect, console_function

from ..nodes import compiler_node
from .parser import TreeBuilder, shared_field
from .tree import (
    Assign,
    Block,
    Builtin,
    Call,
    Expr,
    Function,
    Index,
    Local,
    Member,
    Name,
    Origin,
    Return,
    Stmt,
    Table,
    Unary,
    Var,
)
from .walk import rewrite, statements, targets_of, walk


@compiler_node
class Definition:
    """One statement of the top level."""

    block: Block
    start: int  # offsets in the text
    end: int
    mentions: set[Var]
    function: str = ""  # its name, if it defines one
    has_effects: bool = False  # it may touch the console as it runs
    defines: set[Var] | None = None  # None if it must stay even when nothing mentions them


class Survey:
    def __init__(self, tree: ParseTree, path: str) -> None:
        self.globals: dict[str, Var] = {}
        builder = _Builder(Origin(path, 1), self._global, shared_field)
        self.definitions = [builder.definition(statement) for statement in tree.children]
        self.locals = builder.scope  # of the top level
        self.global_uses = builder.global_uses
        self.names_environment = any(token == "_ENV" for token in tree.scan_values(bool))

        top = [statement for definition in self.definitions for statement in definition.block]
        self.returns_at = next((each.origin.line for each in statements(top) if type(each) is Return), None)
        targets = [target for node in walk(top) if isinstance(node, Stmt) for target in targets_of(node)]
        self._stores = Counter(target.var for target in targets if type(target) is Name)
        self._stores.update(var for each in top if type(each) is Local and each.values for var in each.vars)
        self._fresh = {var for var, value in _stores(top) if type(value) is Table and self._stores[var] == 1}
        self._set_at_once = {var for var, _ in _stores(top)}
        for definition in self.definitions:
            definition.has_effects = any(map(self._has_effect, _evaluated(definition.block)))
            definition.defines = None if definition.has_effects else self._defined_by(definition.block)
        rewrite(top, self._as_builtin)

    def is_assigned(self, name: str) -> bool:
        return name in self.globals and self.globals[name] in self._stores

    def may_change(self, name: str) -> bool:
        var = self._variable(name)
        return self._stores[var] > 1 or var not in self._set_at_once

    def defined_names(self) -> list[str]:
        return sorted({*self.locals, *filter(self.is_assigned, self.globals)})

    def needed_by(self, names: Iterable[str]) -> list[Definition]:
        if "_ENV" in self.globals:  # it may look any name up
            return self.definitions
        needed, kept, count = set(map(self._variable, names)), set[Definition](), -1
        while count != len(kept):
            count = len(kept)
            for definition in self.definitions:
                if definition.defines is None or definition.defines & needed:
                    kept.add(definition)
                    needed |= definition.mentions
        return [definition for definition in self.definitions if definition in kept]

    def _global(self, name: str) -> Var:
        return self.globals.setdefault(name, Var(name, is_global=True))

    def _variable(self, name: str) -> Var:
        return self.locals.get(name) or self.globals[name]

    def _as_builtin(self, expr: Expr) -> Expr:
        if type(expr) is Name and expr.var.is_global and expr.var not in self._stores:
            return Builtin(expr.var.name)
        return expr

    def _has_effect(self, expr: Expr) -> bool:
        match expr:
            case Call(Name(var)) if var.is_global and var not in self._stores:
                return console_function(var.name).effects not in Effect.ALLOCATES
            case Call() | Unary("@" | "%" | "$"):
                return True
        return False

    def _defined_by(self, block: Block) -> set[Var] | None:
        """A field counts as part of its table, if nothing else can be holding that."""
        defined = set()
        for statement in block:
            if type(statement) is Local:
                defined.update(statement.vars)
            elif type(statement) is not Assign:
                return None
            for target in targets_of(statement):
                owner = target.table if type(target) is Member or type(target) is Index else target
                if type(owner) is not Name or (owner is not target and owner.var not in self._fresh):
                    return None
                defined.add(owner.var)
        return defined


@v_args(inline=True)
class _Builder(TreeBuilder):
    """Takes any Lua. Its tree is only to be looked at: a method call loses its receiver, and a `goto` its label."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.global_uses: set[int | None] = set()  # offsets in the text

    def definition(self, statement: Any) -> Definition:
        block = self.block(statement)
        mentions = {node.var for node in walk(block) if type(node) is Name}
        mentions.update(var for each in block if type(each) is Local for var in each.vars)
        match block[-1]:
            case Assign([target], [Function()]):
                function = _dotted(target)
            case Local([var], [Function()]):
                function = var.name
            case _:
                function = ""
        return Definition(block, statement.meta.start_pos, statement.meta.end_pos, mentions, function)

    def block(self, *trees: ParseTree) -> Block:
        outer, block = self.origin, []
        for tree in trees:
            self.origin = outer.at(tree.meta.line)
            block += self.visit(tree)
        self.origin = outer
        return block

    def name(self, name: Token) -> Expr:
        if name not in self.scope:
            self.global_uses.add(name.start_pos)
        return super().name(name)

    def method_call(self, receiver: ParseTree, name: Token, arguments: ParseTree) -> Expr:
        return Call(self.member(receiver, name), self.visit(arguments))


def _stores(block: Block) -> list[tuple[Var, Expr]]:
    pairs = [pair for each in block if type(each) is Local for pair in zip(each.vars, each.values)]
    assigned = (pair for each in block if type(each) is Assign for pair in zip(each.targets, each.values))
    return pairs + [(target.var, value) for target, value in assigned if type(target) is Name]


def _evaluated(block: Block) -> list[Expr]:
    """The expressions outside functions."""
    found = [expr for statement in statements(block) for expr in statement.expressions]
    for expr in found:
        found += expr.operands
    return found


def _dotted(target: Expr) -> str:
    if type(target) is Member:
        return f"{_dotted(target.table)}.{target.field.name}"
    return target.var.name if type(target) is Name else "?"
