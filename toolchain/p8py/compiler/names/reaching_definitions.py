"""Follows a module's flow of control, to find which assignments each read of a name can see."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import TypeAlias

from p8py.hardware.console_functions import CALLBACKS

from .scopes import bound_name, decorators, results
from .symbols import Module, Scope
from .variables import Version, Versions
from .visitor import Visitor

_Reaching: TypeAlias = dict[str, Version] | None  # None if unreachable


def find_variables(module: Module, mentioned: set[str], stored: set[str]) -> None:
    """Other modules may read the names in `mentioned`, and assign those in `stored`."""
    seen = module.scope.bound & mentioned if module.name else set()
    if module.found_for != (outside := (seen, seen & stored)):
        module.found_for = None
        module.variables, module.named, module.values, module.unbound, module.read_before_bound = {}, {}, {}, [], set()
        VariableFinder(module, *outside).run()
        module.found_for = outside


class VariableFinder(Visitor):
    def __init__(self, module: Module, seen_outside: set[str], assigned_outside: set[str]) -> None:
        self.module = module
        self.scope = module.scope
        self.frame: Scope | None = module.scope  # None inside a generator expression that runs later
        self.reaching: _Reaching = {}
        self.loops: list[tuple[ast.AST, list[_Reaching], list[_Reaching]]] = []  # each with its breaks and continues
        self.is_conditional = False
        self.annotations: dict[tuple[Scope, str], ast.expr] = {}
        self.class_names: set[str] = set()
        self.versions = Versions(
            shared={(module.scope, name) for name in seen_outside | (module.scope.bound & set(CALLBACKS))},
            volatile={(module.scope, name) for name in assigned_outside},
        )

    def run(self) -> None:
        for statement in self.module.tree.body:
            first = len(self.versions.all)
            self.visit(statement)
            match statement:
                case ast.If() | ast.For() | ast.While() | ast.Match() | ast.Try() | ast.With():
                    # The console looks for a callback that may never have been defined.
                    defined = (version for version in self.versions.all[first:] if version.node)
                    self.versions.volatile.update((each.scope, each.name) for each in defined if each.name in CALLBACKS)
                case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name), _, ast.expr()):
                    if (self.scope, name) not in self.versions.shared:
                        self.versions.first_seen[self.scope, name] = len(self.versions.all) - 1
        self.versions.record_variables(self.module)

    def meet(self, *ways: _Reaching) -> _Reaching:
        live = [way for way in ways if way is not None]
        if not live:
            return None
        met = dict(live[0])
        differing = {name for way in live[1:] for name, _ in way.items() ^ live[0].items()}
        for name in sorted(differing):
            met[name] = self.versions.new(name, self.scope.frame, (way.get(name) for way in live))
        return met

    def owner(self, name: str, scope: Scope) -> tuple[Scope, bool]:
        """The scope that holds a name, and whether the flow of the code in hand decides what it holds."""
        owner = scope.owner_of(name)
        if owner.kind == "comprehension":
            if self.frame is not owner.frame and not self.is_inside_same_run(owner):
                self.versions.shared.add((owner, name))
        elif owner.kind != "class" and owner is not self.frame:
            self.versions.shared.add((owner, name))
        return owner, owner is self.frame

    def is_inside_same_run(self, owner: Scope) -> bool:
        scope = self.scope
        while scope is not owner and scope.parent and scope.kind == "comprehension" and not self.runs_later(scope.node):
            scope = scope.parent
        return scope is owner

    def runs_later(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.GeneratorExp):
            return False
        consumer, parent = self.module.consumers.get(node), self.module.scopes[node].parent
        assert parent is not None
        is_shadowed = consumer and consumer != "deque" and consumer in parent.owner_of(consumer).bound
        if consumer is None or is_shadowed:
            self.module.consumers.pop(node, None)
        return node not in self.module.consumers

    def define(self, name: str, node: ast.AST, scope: Scope | None = None) -> Version:
        owner, is_own = self.owner(name, scope or self.scope)
        version = self.versions.new(name, owner)
        version.node, version.annotation = node, self.annotations.get((owner, name))
        version.loop = self.loops[-1][0] if self.loops else None
        if owner.kind == "class":
            self.class_names.add(name)
        elif not is_own and owner.kind != "comprehension":
            self.versions.volatile.add((owner, name))
        elif is_own and self.reaching is not None:
            self.reaching[name] = version
        return version

    def read(self, node: ast.Name) -> Version | None:
        scope = self.scope
        if scope.kind == "class" and node.id not in self.class_names:
            scope = scope.frame
        owner, is_own = self.owner(node.id, scope)
        if node.id not in owner.bound:
            self.module.unbound.append((node, self.scope.frame))
            return None
        version = self.reaching.get(node.id) if is_own and self.reaching is not None else None
        if is_own and version is None and owner.kind == "module":
            self.module.read_before_bound.add(node)
        version = version or self.versions.new(node.id, owner)
        self.versions.reads.append((node, version, tuple(loop for loop, _, _ in self.loops)))
        return version

    def visit_sometimes(self, nodes: Iterable[ast.AST]) -> None:
        saved, self.is_conditional = self.is_conditional, True
        self.visit_all(nodes)
        self.is_conditional = saved

    def visit_Constant(self, node: ast.Constant) -> None:
        pass

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Store):
            self.define(node.id, node)
        else:
            self.read(node)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        self.visit(node.value)

    def visit_Assign(self, node: ast.Assign) -> None:
        self.visit_all([node.value, *node.targets])
        if len(node.targets) == 1:
            self.module.values[node.targets[0]] = node.value

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        self.visit_all([node.value])
        if not isinstance(node.target, ast.Name):
            return self.visit(node.target)
        self.annotations[self.scope, node.target.id] = node.annotation
        if node.value:
            self.module.values[node.target] = node.value
            self.visit(node.target)
        else:
            self.versions.new(node.target.id, self.scope).annotation = node.annotation

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        if not isinstance(node.target, ast.Name):
            return self.visit_all([node.target, node.value])
        old = self.read(node.target)
        self.visit(node.value)
        new = self.define(node.target.id, node)
        new.merge(old or new)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self.visit(node.value)
        name, old = node.target.id, (self.reaching or {}).get(node.target.id)
        new = self.define(name, node.target, self.scope.frame)
        self.versions.volatile.add((new.scope, name))
        if self.scope.kind == "comprehension":
            self.versions.shared.add((new.scope, name))
        elif self.is_conditional and old:
            new.sources.append(old)

    def visit_BoolOp(self, node: ast.BoolOp) -> None:
        self.visit(node.values[0])
        self.visit_sometimes(node.values[1:])

    def visit_IfExp(self, node: ast.IfExp) -> None:
        self.visit(node.test)
        self.visit_sometimes([node.body, node.orelse])

    def visit_Compare(self, node: ast.Compare) -> None:
        self.visit_all([node.left, node.comparators[0]])
        self.visit_sometimes(node.comparators[1:])

    def visit_Dict(self, node: ast.Dict) -> None:
        self.visit_all(part for pair in zip(node.keys, node.values) for part in pair)

    def visit_Assert(self, node: ast.Assert) -> None:
        self.visit(node.test)
        self.visit_sometimes(filter(None, [node.msg]))

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            self.define(bound_name(alias), alias)

    visit_ImportFrom = visit_Import

    def visit_If(self, node: ast.If) -> None:
        self.visit(node.test)
        before = self.meet(self.reaching)
        self.visit_all(node.body)
        after, self.reaching = self.reaching, before
        self.visit_all(node.orelse)
        self.reaching = self.meet(after, self.reaching)

    def visit_For(self, node: ast.For | ast.While) -> None:
        if isinstance(node, ast.For):
            self.visit(node.iter)
        is_dead = self.reaching is None
        entry = self.reaching = dict(self.reaching or {})
        names = sorted(self.module.assigned_in[node] & self.scope.bound)
        heads = {name: self.versions.new(name, self.scope, [entry.get(name)]) for name in names}
        entry.update(heads)
        breaks: list[_Reaching] = []
        continues: list[_Reaching] = []
        self.loops.append((node, breaks, continues))
        if isinstance(node, ast.While):
            self.visit(node.test)
        is_endless = isinstance(node, ast.While) and isinstance(node.test, ast.Constant) and node.test.value
        finished = None if is_endless else dict(entry)
        if isinstance(node, ast.For):
            first = len(self.versions.all)
            self.visit(node.target)
            for version in self.versions.all[first:]:
                version.is_loop_target = True
        self.visit_all(node.body)
        self.loops.pop()
        for way in filter(None, [self.reaching, *continues]):
            for name, head in heads.items():
                head.sources.append(way.get(name, head))  # dead code has no versions
        self.reaching = finished
        self.visit_all(node.orelse)
        self.reaching = None if is_dead else self.meet(self.reaching, *breaks)

    visit_While = visit_For

    def visit_Break(self, node: ast.Break | ast.Continue) -> None:
        _, breaks, continues = self.loops[-1]
        (breaks if isinstance(node, ast.Break) else continues).append(self.reaching)
        self.reaching = None

    visit_Continue = visit_Break

    def visit_Return(self, node: ast.Return | ast.Raise) -> None:
        self.visit_children(node)
        self.reaching = None

    visit_Raise = visit_Return

    def at_any_point(self, before: _Reaching, first: int) -> _Reaching:
        """What reaches an error that is raised anywhere in the code that has made the versions from `first` on."""
        made = [each for each in self.versions.all[first:] if each.node and each.scope is self.frame]
        return None if before is None else self.meet(before, *(before | {each.name: each} for each in made))

    def visit_Try(self, node: ast.Try) -> None:
        before, first = self.meet(self.reaching), len(self.versions.all)
        jumps = [(ways, len(ways)) for _, *both in self.loops[-1:] for ways in both]
        self.visit_all(node.body)
        failed = self.at_any_point(before, first)
        self.visit_all(node.orelse)
        ends = [self.reaching]
        for handler in node.handlers:
            self.reaching = self.meet(failed)
            self.visit(handler)
            ends.append(self.reaching)
        self.reaching = self.meet(*ends)
        if node.finalbody:
            can_finish, self.reaching = self.reaching is not None, self.at_any_point(before, first)
            self.visit_all(node.finalbody)
            for ways, earlier in jumps:  # a `break` or `continue` goes through the `finally`
                ways += [self.meet(self.reaching)] * (len(ways) > earlier)
            self.reaching = self.reaching if can_finish else None

    def visit_With(self, node: ast.With) -> None:
        before, first = self.meet(self.reaching), len(self.versions.all)
        self.visit_children(node)
        self.reaching = self.meet(self.reaching, self.at_any_point(before, first))  # it may swallow an error

    def visit_Match(self, node: ast.Match) -> None:
        self.visit(node.subject)
        ends = []
        for case in node.cases:
            before = self.meet(self.reaching)
            self.visit_all([case.pattern, case.guard])
            missed = self.meet(before, self.reaching) if case.guard else before
            self.visit_all(case.body)
            ends.append(self.reaching)
            always_matches = isinstance(case.pattern, ast.MatchAs) and not case.pattern.pattern and not case.guard
            self.reaching = None if always_matches else missed
        self.reaching = self.meet(self.reaching, *ends)

    def visit_MatchOr(self, node: ast.MatchOr) -> None:
        before, ends = self.reaching, []
        for pattern in node.patterns:
            self.reaching = self.meet(before)
            self.visit(pattern)
            ends.append(self.reaching)
        self.reaching = self.meet(*ends)

    def visit_MatchMapping(self, node: ast.MatchMapping) -> None:
        self.visit_children(node)
        if node.rest:
            self.define(node.rest, node)

    def visit_MatchAs(self, node: ast.MatchAs | ast.MatchStar | ast.ExceptHandler) -> None:
        if node.name:
            self.define(node.name, node)
        self.visit_children(node)

    visit_MatchStar = visit_ExceptHandler = visit_MatchAs

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.Lambda) -> None:
        self.visit_all([*decorators(node), *node.args.defaults, *node.args.kw_defaults])
        if not isinstance(node, ast.Lambda):
            self.define(node.name, node)
        saved = self.scope, self.frame, self.reaching, self.loops, self.is_conditional
        self.scope = self.frame = self.module.scopes[node]
        self.reaching, self.loops, self.is_conditional = {}, [], False
        for param in self.scope.parameters:
            is_starred = param in (node.args.vararg, node.args.kwarg)
            self.define(param.arg, param).annotation = None if is_starred else param.annotation
        self.visit_all(node.body if isinstance(node.body, list) else [node.body])
        self.scope, self.frame, self.reaching, self.loops, self.is_conditional = saved

    visit_Lambda = visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.visit_all([*node.decorator_list, *node.keywords])
        outer = self.scope, self.class_names
        self.scope, self.class_names = self.module.scopes[node], set()
        self.visit_all(node.body)
        self.scope, self.class_names = outer
        self.define(node.name, node)

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> None:
        self.visit(node.generators[0].iter)
        saved = self.scope, self.frame
        self.scope = self.module.scopes[node]
        if self.runs_later(node):
            self.frame = None
        for index, clause in enumerate(node.generators):
            self.visit_all([clause.iter if index else None, clause.target, *clause.ifs])
        self.visit_all(results(node))
        self.scope, self.frame = saved

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp
