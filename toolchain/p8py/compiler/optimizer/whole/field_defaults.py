"""Field defaults: moves the constants that a constructor stores into the class tables, where they pack.

    function init(self,x)             ->  function init(self,x) self.x=x end
      self.x=x self.age=0                 Bat=class({age=0},Enemy)
    end

Each new object is followed through the straight-line code that builds it, into the calls that get it first. A constant
may be an argument of such a call, or a member of the object's class.

Precondition: the field is never nil, no class has it, and nothing walks it. The store only ever runs in such code,
before anything else touches that field of any object. All new objects of one class are left with the same constant.
"""

from collections import Counter, defaultdict
from typing import NamedTuple, TypeAlias, cast

from p8py.compiler.lua.tree import Block, Call, Expr, Field, Member, Name, Perform, Record, Stmt, Table, Var
from p8py.compiler.lua.walk import copy_expr
from p8py.compiler.nodes import compiler_node

from ..analysis.classes import Hierarchy, hierarchies
from ..analysis.effects import LEAVES, Effect
from ..analysis.equality import step_of
from ..analysis.index import Unit, Use
from ..analysis.program import Program
from ..analysis.uses import is_called
from ..analysis.values import is_call_to, is_name, is_open, is_scalar, own_nodes, simple_store
from ..split_strings import is_packable

_Owner: TypeAlias = Stmt | Table  # of a store
_DEEPEST = 8  # calls
_WORTH_PACKING = 16  # with so many constants, class tables are written as strings, and another one is free


class _Store(NamedTuple):
    owner: _Owner
    value: Expr
    within: tuple[Unit, ...]  # the calls that led to it


@compiler_node
class _Birth:
    """One place that makes an object, for one class that it may have."""

    cls: Var
    members: dict[Field, Expr]
    stores: defaultdict[Field, list[_Store]]  # the constants that each field gets before it is otherwise touched
    touched: int = 0


def move_field_defaults(program: Program) -> None:
    for record, classes in hierarchies(program).items():
        if classes and not record.is_walked:
            _Family(program, record, classes).move_defaults()


class _Family:
    def __init__(self, program: Program, record: Record, classes: Hierarchy) -> None:
        self.program, self.effects, self.classes = program, program.effects, classes
        self.tables = {cls.members for cls in classes.values()}
        self.inherited = {field for table in self.tables for field, _ in table.fields}
        self.births: list[_Birth] = []
        self.followed: set[Expr] = set()  # the calls that have been entered
        self.callers: defaultdict[Unit, set[Unit]] = defaultdict(set)
        self.kept: set[tuple[_Owner, Field]] = set()  # stores that must stay
        members = {var: classes.members_of(var) for var in classes}
        for use in (use for unit in program.units for use in program.indexes[unit].tables):
            made = use.parent
            if cast("Table", use.node).record is record and is_call_to(made, "setmetatable") and len(made.args) == 2:
                given = made.args[1]
                for var in [given.var] if type(given) is Name and given.var in classes else classes:
                    self.births.append(_Birth(var, members[var], defaultdict(list)))
                    self.follow_birth(self.births[-1], use, made)
        # For each class, how many have objects, of it and its heirs.
        self.born = Counter(var for cls in {birth.cls for birth in self.births} for var in classes.ancestors(cls))

    def is_only_in_classes(self, field: Field) -> bool:
        return all(store.owner in self.tables for store in self.program.stores.get(field, ()))

    # Following an object

    def follow_birth(self, birth: _Birth, use: Use, made: Call) -> None:
        table, site = cast("Table", use.node), use.site
        for field, value in table.fields:
            self.store(birth, field, table, value if is_scalar(value) else None, ())
        birth.touched |= _either(self.effects.of(made.args[1]))
        target, stored = simple_store(site.stmt) or (None, None)
        if type(target) is Name and stored is made:
            self.follow(birth, site.block[site.block.index(site.stmt) + 1 :], target.var, {}, ())
        for expr in own_nodes(site.stmt):
            if type(expr) is Call and expr.args[:1] == [made] and (callee := self.program.callee(expr)):
                self.enter(birth, expr, callee, {}, ())

    def follow(self, birth: _Birth, block: Block, own: Var, known: dict[Var, Expr], within: tuple[Unit, ...]) -> None:
        """`own` holds the object, and `known` are the parameters that hold constants."""
        for at, stmt in enumerate(block):
            reads, writes = self.effects.of_statement(stmt)
            target, value = simple_store(stmt) or (None, None)
            if reads & LEAVES or writes & self.effects.bits[own]:
                birth.touched |= _either(self.effects.of_block(block[at:]))
                return
            if type(target) is Member and value and is_name(target.table, own):
                birth.touched |= _either(self.effects.of(value))
                self.store(birth, target.field, stmt, self.constant(birth, value, own, known), within)
            elif type(stmt) is Perform and (callee := self.callee(birth, stmt.call, own)):
                args = [self.constant(birth, arg, own, known) for arg in stmt.call.args]
                self.enter(birth, stmt.call, callee, dict(enumerate(args)), within)
            else:
                birth.touched |= reads | writes

    def callee(self, birth: _Birth, call: Call, own: Var) -> Unit | None:
        """What a call runs, if the object is its first argument."""
        function = call.function
        if not call.args or not is_name(call.args[0], own):
            return None
        if type(function) is Member and is_name(function.table, own) and self.is_only_in_classes(function.field):
            function = birth.members.get(function.field, function)
        return self.program.functions.get(function.var) if type(function) is Name else None

    def enter(
        self, birth: _Birth, call: Call, callee: Unit, constants: dict[int, Expr | None], within: tuple[Unit, ...]
    ) -> None:
        params = callee.function.params
        if not params or len(within) == _DEEPEST or is_open(call.args):
            self.callers[callee].add(self.program.main)  # which nothing enters, so its stores stay
            birth.touched |= _either(self.effects.of(call))
            return
        self.followed.add(call)
        self.callers[callee].update(within[-1:])
        birth.touched |= _either(self.effects.of_all(call.args[1:]))
        known = {
            param: value
            for at, (param, arg) in enumerate(zip(params, call.args))
            if (value := arg if is_scalar(arg) else constants.get(at)) and param not in self.program.stores
        }
        self.follow(birth, callee.function.body, params[0], known, (*within, callee))

    def constant(self, birth: _Birth, expr: Expr, own: Var, known: dict[Var, Expr]) -> Expr | None:
        if type(expr) is Name:
            return known.get(expr.var)
        if type(expr) is Member and is_name(expr.table, own) and self.is_only_in_classes(expr.field):
            expr = birth.members.get(expr.field, expr)
        return expr if is_scalar(expr) else None

    def store(self, birth: _Birth, field: Field, owner: _Owner, value: Expr | None, within: tuple[Unit, ...]) -> None:
        bit = self.effects.bits[field]
        if value and not birth.touched & bit and field.kind != "any" and field not in self.inherited:
            birth.stores[field].append(_Store(owner, value, within))
        else:
            birth.touched |= bit
            self.kept.add((owner, field))

    # Choosing and moving

    def constructors(self) -> set[Unit]:
        """The functions that are only ever entered while a new object is followed."""
        found = {unit for unit in self.callers if self.has_only_followed_calls(cast("Var", unit.var))}
        while lost := {unit for unit in found if not self.callers[unit] <= found}:
            found -= lost
        return found

    def has_only_followed_calls(self, var: Var) -> bool:
        uses: list[Use] = []
        for use in self.program.reads[var]:
            if type(use.parent) is Table and use.parent in self.tables:
                field = next((field for field, value in use.parent.fields if value is use.node), None)
                uses += self.program.reads.get(field, ()) if field else [use]
            else:
                uses.append(use)
        return not var.exported and all(is_called(use) and use.parent in self.followed for use in uses)

    def move_defaults(self) -> None:
        constructors = self.constructors()
        runs: defaultdict[Field, list[tuple[Var, list[_Store]]]] = defaultdict(list)
        for birth in self.births:
            for field, stores in birth.stores.items():
                runs[field].append((birth.cls, stores))
                self.kept.update((store.owner, field) for store in stores if not constructors >= {*store.within})
        constants = sum(is_packable(value) for table in self.tables for _, value in table.fields)
        is_packed = constants + len(runs) >= _WORTH_PACKING
        for field, each in runs.items():
            defaults = self.agreed_defaults(field, each)
            gone = {store.owner for _, stores in each for store in stores if (store.owner, field) not in self.kept}
            entries = self.entries(None, None, defaults)
            if sum(not (is_packed and is_packable(value)) for value in entries.values()) <= len(gone) and gone:
                self.move(field, gone, entries)

    def agreed_defaults(self, field: Field, runs: list[tuple[Var, list[_Store]]]) -> dict[Var, Expr]:
        """A store that stays keeps those after it, and a class whose objects differ keeps them all."""
        while True:
            before, defaults = len(self.kept), dict[Var, Expr]()
            for cls, stores in runs:
                count = next((at for at, store in enumerate(stores) if (store.owner, field) in self.kept), len(stores))
                if count and step_of(defaults.setdefault(cls, last := stores[count - 1].value)) != step_of(last):
                    count = 0
                self.kept.update((store.owner, field) for store in stores[count:])
            if len(self.kept) == before:
                return defaults

    def entries(self, base: Var | None, inherited: Expr | None, defaults: dict[Var, Expr]) -> dict[Var, Expr]:
        """The few classes below this one that need the field, for each to have its default."""
        found: dict[Var, Expr] = {}
        for var in [var for var, cls in self.classes.items() if cls.base is base]:
            heirs = [heir for heir in defaults if var in self.classes.ancestors(heir)]
            value = defaults.get(var)
            if not value and len(heirs) == self.born[var] > 1:
                usual = Counter(step_of(defaults[heir]) for heir in heirs).most_common(1)[0][0]
                value = next(defaults[heir] for heir in heirs if step_of(defaults[heir]) == usual)
            if value and not (inherited and step_of(inherited) == step_of(value)):
                found[var] = value
            found |= self.entries(var, value or inherited, defaults) if heirs else {}
        return found

    def move(self, field: Field, gone: set[_Owner], entries: dict[Var, Expr]) -> None:
        for store in self.program.stores[field]:
            if store.owner in gone and type(store.owner) is Table:
                store.owner.fields = [pair for pair in store.owner.fields if pair[0] is not field]
                self.program.edited(store.site)
            elif store.owner in gone:
                self.program.replace_statement(store.site, [])
        for var, value in entries.items():
            self.classes[var].members.fields.append((field, copy_expr(value)))
            self.program.edited(self.classes[var].definition.site)


def _either(effect: Effect) -> int:
    return effect[0] | effect[1]
