"""The state of checking one instance, and the tools with which the rules build its typed body."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, ParamSpec

from ..ir import nodes as ir
from ..ir.instances import Binding, Instance
from ..ir.nodes import Block, Expr
from ..names.symbols import Scope, Variable
from ..refusal import Inapplicable, Mismatch, Place, Refusal
from ..types import model as t
from ..types.cells import Cell, Watched
from ..types.classes import Class, Family, Generated
from ..types.objects import note_nesting
from . import dead_branches, error_flow, facts
from .emitter import Emitter
from .facts import Facts
from .program import Program
from .references import Arguments, Expansion, Iteration, Value

P = ParamSpec("P")


class Checker(Emitter, ABC):
    def __init__(self, program: Program, instance: Instance) -> None:
        self.program, self.instance = program, instance
        self.statics, self.marks = program.statics, program.marks
        self.module = instance.scope.module
        self.node: ast.AST = instance.place.node  # what a refusal points at
        self.on_behalf_of: ast.AST | None = None  # the call of a dataclass whose default is being made
        self.out: Block = []
        self.facts: Facts = {}
        self.loops: list[tuple[ir.Labelled, ir.Labelled, list[Facts]]] = []  # for break and continue
        self.walks = 0  # how many other loops, such as comprehensions, are open
        self.constants: dict[Class, set[tuple[object, ...]]] = {}  # see interned_records.py
        self.is_deferred = False  # what is being checked runs at some later time
        self.expansion: Expansion | None = None
        self.unit: Instance | ir.Closure = instance  # the Lua function that it is in
        self.handled: list[Class] = []  # by the `try` statements around it there
        self.ending: tuple[ir.Labelled, Binding] | None = None  # of a generator: see stopping.py
        self.is_handling = False  # it is in an `except` block

    @classmethod
    def new_instance(
        cls, program: Program, name: str, scope: Scope, place: Place, build: Callable[[Checker], None]
    ) -> Instance:
        instance = Instance(name, scope, place, program.awake, lambda: cls(program, instance).check(build))
        return instance

    def check(self, build: Callable[[Checker], None]) -> None:
        """Builds the instance's typed body, from the types as they stand."""
        instance = self.instance
        instance.is_checked, instance.types = True, {}
        self.program.awake.pop(instance, None)
        instance.callees, instance.diagnostics, instance.requirements = {}, [], []
        instance.stores, instance.operations, instance.sure_to_raise = [], [], []
        try:
            build(self)
        except Refusal as refusal:
            self.report(refusal)
        instance.body = self.out

    # The rules recurse into each other only through these. `dispatch.py` says which rule each one is.

    @abstractmethod
    def refer(self, node: ast.expr, /) -> Value: ...
    @abstractmethod
    def value(self, node: ast.expr, /) -> Expr: ...
    @abstractmethod
    def materialise(self, found: Value, /) -> Expr: ...
    @abstractmethod
    def run(self, body: list[ast.stmt], /) -> None: ...
    @abstractmethod
    def check_block(self, body: list[ast.stmt], known: Facts, /) -> Block: ...
    @abstractmethod
    def apply(self, callee: Value, /, *values: Value) -> Expr: ...
    @abstractmethod
    def invoke(self, callee: Value, args: Arguments, /) -> Value: ...
    @abstractmethod
    def written(self, name: str, /) -> Value: ...
    @abstractmethod
    def call_function(self, function: Scope, args: Arguments, /) -> Expr: ...
    @abstractmethod
    def generated_method(self, method: Generated, receiver: Expr, args: Arguments, /) -> Expr: ...
    @abstractmethod
    def attribute(self, owner: Expr, name: str, /) -> Expr: ...
    @abstractmethod
    def iterate(self, source: Value, /, now: bool = True, node: ast.AST | None = None) -> Iteration: ...
    @abstractmethod
    def truth(self, value: Expr, /) -> Expr: ...
    @abstractmethod
    def equal(self, left: Expr, right: Expr, /) -> Expr: ...
    @abstractmethod
    def same_item(self, left: Expr, right: Expr, /) -> Expr: ...

    @property
    def scope(self) -> Scope:
        """Where the names in the code in hand are looked up."""
        return self.expansion.function if self.expansion else self.instance.scope

    # Diagnostics

    @property
    def place(self) -> Place:
        return self.at(self.node)

    def at(self, node: ast.AST) -> Place:
        """The game's author did not write the library, so what happens inside it is shown at their call."""
        if not self.module.source.is_library:
            return self.module.at(node)
        return self.expansion.place if self.expansion else self.instance.shown_at

    def note_type(self, node: ast.AST, type_: t.Type) -> None:
        if self.program.keeps_types:
            self.instance.types[self.module.at(node)] = type_

    def refusal(self, node: ast.AST | None, message: str, hint: str = "") -> Refusal:
        return Refusal(message, hint, self.at(node or self.node))

    def report(self, refusal: Refusal, whole: ast.AST | None = None) -> None:
        """`whole` is all that the refusal leaves out of the cart, if that is more than the current node."""
        call = self.instance.typed_by
        if isinstance(refusal, Mismatch) and not refusal.note and call and not self.module.source.is_library:
            refusal.note = call.note(f"`{self.instance.scope.name}` gets its types from this call")
        self.instance.diagnostics.append(error := refusal.diagnostic(self.place))
        if isinstance(refusal, Inapplicable) and dead_branches.can_be_left_out(whole or self.node, bool(self.caught)):
            self.instance.sure_to_raise.append(error)

    def require(self, holds: Callable[[], bool], refusal: Refusal) -> None:
        """For a question that has no answer until every function has been checked."""
        self.instance.requirements.append((holds, refusal.diagnostic(self.place)))

    # Errors

    @property
    def caught(self) -> list[Class]:
        """The classes of all the handlers that the code in hand may run under."""
        return [*self.handled, *self.program.caught.get(error_flow.node_of(self.unit), ())]

    def catches(self, cls: Class) -> bool:
        return error_flow.matches(cls, self.caught)

    # Cells

    def watch(self, watched: Watched) -> None:
        watched.watchers[self.instance] = None

    def read(self, cell: Cell) -> t.Type:
        root = cell.root
        if root.slots:
            root.slots.mix()
        root.watchers[self.instance] = None
        return root.held

    def site_key(self, purpose: Hashable = None) -> Hashable:
        return self.node, purpose, self.expansion and self.expansion.key, self.on_behalf_of

    def site(self, purpose: Hashable = None) -> Cell:
        """The cell of a container that the current node makes. It lasts from one check to the next."""
        key = self.site_key(purpose)
        if key not in self.instance.sites:
            self.instance.sites[key] = Cell()
        return self.instance.sites[key]

    def put(self, cell: Cell, type_: t.Type, *, source: Expr | None = None) -> None:
        for home in filter(None, (cell, cell.root.whole)):
            home.root.sources.append(source)
            self.instance.stores.append((home, source))
        if type_ is not cell.type or cell.root.slots:
            note_nesting(type_, cell.root)
            cell.put(self.program.tree.folding(type_, cell))

    def store(self, cell: Cell, value: Expr, *, boxed: bool = False) -> Expr:
        """Lets a value into a cell, and returns it as the cell will hold it."""
        self.put(cell, value.type, source=value)
        return ir.Convert(value.type, value, cell, boxed)

    def made(self, cls: Class) -> list[Class]:
        """The classes that a value of this type can really have."""
        self.watch(cls.family)
        return [sub for sub in cls.family.classes if sub.is_made and sub.inherits(cls)]

    def is_virtual(self, family: Family, name: str) -> bool:
        """Whether the attribute is looked up at run time, since a class's may stand in for an object's own."""
        self.watch(family.askers[name])
        return name in family.virtual_attributes

    # Variables

    def frame_of(self, scope: Scope) -> Instance:
        frame = scope.frame
        while isinstance(frame.node, ast.Lambda) and frame.parent:
            frame = frame.parent.frame
        instance = self.instance
        while instance.function is not frame and instance.parent:
            instance = instance.parent
        return instance

    def binding(self, variable: Variable, owner: Instance | None = None) -> Binding:
        if known := self.program.globals.get(variable):
            return known
        scope = variable.scope
        is_top_level = scope.kind in ("module", "class")
        key: Hashable = variable
        if self.expansion and scope.module is self.expansion.function.module and not (is_top_level or owner):
            owner, key = self.instance, (self.expansion.key, variable)
        owner = self.program.tops[scope.module] if is_top_level else owner or self.frame_of(scope)
        table = self.program.globals if is_top_level else owner.bindings
        if key not in table:
            is_local = variable.is_loop_local or (scope.kind == "comprehension" and not variable.is_shared)
            prefix = scope.name or scope.module.name if is_top_level and not is_local else ""
            name = f"{prefix}.{variable.name}" if prefix else variable.name
            binding = table[key] = Binding(name, self.statics.cell(scope, variable.annotation), owner)
            binding.is_loop_local = is_local and len(variable.definitions) == 1
            binding.is_global = is_top_level and not binding.is_loop_local
            is_stored_on_class = scope.kind == "class" and variable.name in self.program.stored
            binding.is_volatile = variable.is_volatile or is_stored_on_class
            is_repeated = variable.is_in_loop or scope.kind == "comprehension"
            is_single = len(variable.definitions) == 1 and not binding.is_volatile
            binding.is_steady = is_single and (binding.is_loop_local or not is_repeated)
        return table[key]

    def load(self, binding: Binding) -> Expr:
        loaded = ir.Load(self.read(binding.cell), binding)
        if constant := binding.constant:
            type_ = t.LONG if constant.type is t.INT and t.has_wide(loaded.type) else constant.type
            return ir.Const(type_, constant.value, loaded if t.same_layout(type_, loaded.type) else None)
        return self.narrowed(loaded) if self.facts else loaded

    # Facts

    def narrowed(self, value: Expr) -> Expr:
        if self.facts and (fact := self.facts.get(ir.path_of(value))):
            value.type = facts.refine(value.type, fact)
        return value

    def knowing(self, path: ir.Path, type_: t.Type) -> Facts:
        if self.facts is None or type_ is t.NEVER:
            return None
        return self.facts | {path: type_} if path else self.facts

    def forget_volatile(self) -> None:
        """After a call, only the function's own variables are sure to be as they were."""
        if self.facts:
            self.facts = facts.without(self.facts, self.is_volatile)

    def is_volatile(self, path: ir.Path) -> bool:
        root = path[0]
        assert isinstance(root, Binding)
        is_own = root.is_loop_local if self.is_deferred else root.owner is self.instance and not root.is_volatile
        return len(path) > 1 or not (is_own or root.is_steady)

    # Statements

    def assign_to(self, binding: Binding, value: Expr) -> None:
        self.assign(ir.Load(value.type, binding), self.store(binding.cell, value))

    @contextmanager
    def when(self, test: Expr) -> Iterator[None]:
        before = self.facts
        with self.perhaps() as body:
            yield
        self.emit(ir.If(test, body, []))
        self.facts = facts.meet(before, self.facts)

    @contextmanager
    def closure(self, params: list[Binding]) -> Iterator[ir.Closure]:
        saved = self.facts, self.is_deferred, self.unit, self.handled
        self.is_deferred = True
        self.facts = self.facts or {}
        self.forget_volatile()
        try:
            with self.perhaps() as body:
                self.unit, self.handled = ir.Closure(t.OPAQUE, params, body), []
                yield self.unit
        finally:
            self.facts, self.is_deferred, self.unit, self.handled = saved

    # Instances

    def use(self, instance: Instance) -> None:
        self.instance.callees[instance] = None
        if not instance.is_checked:
            instance.creator = self.instance
            if instance.place.source.is_library:
                instance.shown_at = self.place
            instance.check()

    def call(self, instance: Instance, args: list[Expr]) -> Expr:
        self.use(instance)
        is_marked = instance.function is not None and instance.scope.module.marks.get(instance.scope.node) == "pure"
        is_pure = is_marked and all(isinstance(each, t.Simple | t.Numeric) for a in args for each in t.members(a.type))
        if not is_pure:
            self.forget_volatile()
        return ir.Call(self.read(instance.result), instance, args, is_pure)

    def derived(self, key: Hashable, name: str, build: Callable[[Checker], None]) -> Instance:
        if key not in self.program.derived:
            self.program.derived[key] = self.new_instance(self.program, name, self.module.scope, self.place, build)
        return self.program.derived[key]

    def helper(
        self, name: str, params: Mapping[str, t.Type | Expr], build: Callable[..., Expr], key: Hashable = None
    ) -> Instance:
        """A function that the compiler writes for these types or values. `build` gets a checker and the parameters."""

        def body(c: Checker) -> None:
            result = build(c, *(c.load(param) for param in c.instance.params))
            c.emit(ir.Return(c.store(c.instance.result, result)))

        given = [(each.type, each) if isinstance(each, Expr) else (each, None) for each in params.values()]
        instance = self.derived((name, key, *(type_.fingerprint() for type_, _ in given)), name, body)
        instance.params = instance.params or [Binding(param, Cell(), instance) for param in params]
        for param, (type_, source) in zip(instance.params, given):
            self.put(param.cell, type_, source=source)
        self.use(instance)
        return instance

    def call_helper(self, name: str, args: dict[str, Expr], build: Callable[..., Expr], key: Hashable = None) -> Expr:
        instance = self.helper(name, args, build, key)
        return self.call(instance, [ir.Convert(a.type, a, p.cell) for a, p in zip(args.values(), instance.params)])


def expression(rule: Callable[Concatenate[Checker, P], Expr]) -> Callable[Concatenate[Checker, P], Expr]:
    """Keeps the statements that a rule emits inside the expression that it returns, so they run in its turn."""

    @wraps(rule)
    def wrapped(c: Checker, /, *args: P.args, **kwargs: P.kwargs) -> Expr:
        body: Block = []
        outer, c.out = c.out, body
        try:
            value = rule(c, *args, **kwargs)
        finally:
            c.out = outer
        return ir.Sequence(value.type, body, value) if body else value

    return wrapped
