"""Store merging: joins a store to the one that it amends. Multiple assignments are first taken apart.

    local t={}  ->  local t={x=1}
    t.x,n=1,2       n=2+k
    n+=k

Precondition: values and stores change places only when their effects do not clash.
"""

from typing import cast

from p8py.compiler.lua.tree import (
    Assign,
    Binary,
    Block,
    Call,
    Expr,
    Field,
    Function,
    Local,
    Member,
    Name,
    Perform,
    Single,
    Stmt,
    Table,
    Target,
    Update,
    Var,
)
from p8py.compiler.lua.walk import bound_by, walk

from ..analysis.effects import NOTHING, both, clash
from ..analysis.equality import same
from ..analysis.program import Program
from ..analysis.values import (
    call_builtin,
    is_call_to,
    is_name,
    is_number,
    is_open,
    is_truthy,
    kind_of,
    may_be_inherited,
    simple_store,
    walked_list,
)

_FARTHEST = 8  # how many statements back to look


def merge_stores(function: Function, program: Program) -> bool:
    stores = _Stores(program)
    stores.block(function.body)
    return stores.changed


def constructor_of(value: Expr) -> Table | None:
    """The constructor that makes this value, with or without a metatable."""
    if is_call_to(value, "setmetatable") and len(value.args) == 2 and type(value.args[1]) is Name:
        value = value.args[0]
    return value if type(value) is Table else None


class _Stores:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.effects = program.effects
        self.changed = False

    def block(self, block: Block) -> None:
        done: Block = []
        pending = block[::-1]
        while pending:
            stmt = pending.pop()
            if type(stmt) is Assign or type(stmt) is Local or type(stmt) is Update:
                if (parts := self.take_apart(stmt)) is not None:
                    pending += reversed(parts)
                    self.changed = True
                    continue
                if done and type(stmt) is Assign and self.free_earlier_value(done, stmt):
                    self.changed = True
                if done and type(stmt) is not Local and self.amend(done, stmt):
                    self.changed = True
                    continue
            elif done and self.extend_recent_list(done, stmt):
                self.changed = True
                continue
            for inner in stmt.blocks:
                self.block(inner)
            done.append(stmt)
        block[:] = done

    def take_apart(self, stmt: Assign | Local | Update) -> Block | None:
        origin = stmt.origin
        if type(stmt) is Update:
            is_idle = stmt.op in "+-" and is_number(stmt.value, 0) and not may_be_inherited(stmt.target)
            return self.effects.leftovers([stmt.target], origin) if is_idle else None
        values = stmt.values
        count = len(stmt.vars) if type(stmt) is Local else len(stmt.targets)
        if len(values) > count and self.effects.is_pure(values[-1]):
            values.pop()
            self.program.touch(stmt)
            return [stmt]
        if count != len(values):
            return None
        if is_open(values):
            values[-1] = _first(values[-1])
            self.program.touch(stmt)
        if count == 1:
            is_idle = (
                type(stmt) is Assign and same(stmt.targets[0], values[0]) and not may_be_inherited(stmt.targets[0])
            )
            return [] if is_idle and self.effects.is_pure(values[0]) else None
        if type(stmt) is Local:
            return [Local([var], [value], origin) for var, value in zip(stmt.vars, values)]
        pairs = list(zip(stmt.targets, values))
        if not self.are_independent(pairs):
            return None
        return [Assign([target], [value], origin) for target, value in pairs]

    def are_independent(self, pairs: list[tuple[Target, Expr]]) -> bool:
        earlier = NOTHING
        for target, value in pairs:
            address, computed = self.effects.of_all(target.operands), self.effects.of(value)
            if address[1] or address[0] & earlier[1] or (computed[0] | computed[1]) & earlier[0]:
                return False
            written = self.effects.written_by(target)
            earlier = earlier[0] | written, earlier[1] | computed[1] | written
        return True

    def amend(self, done: Block, stmt: Assign | Update) -> bool:
        """Join `x=a x+=b`, or `x={} x.f=b`."""
        if type(stmt) is Update:
            target, value = stmt.target, stmt.value
            holder: Expr = target
        elif len(stmt.targets) == 1 == len(stmt.values) and type(stmt.targets[0]) is Member:
            target, value = stmt.targets[0], stmt.values[0]
            holder = stmt.targets[0].table
        else:
            return False
        if type(holder) is not Name or holder.var in self.program.captured:
            return False
        bit = self.effects.bits[holder.var]
        at, passed = len(done) - 1, NOTHING
        while at >= 0 and type(done[at]) in (Local, Assign, Perform) and len(done) - at < _FARTHEST:
            effect = self.effects.of_own(done[at])
            if (effect[0] | effect[1]) & bit:
                break
            at, passed = at - 1, both(passed, effect)
        earlier = done[at] if at >= 0 else None
        if type(earlier) is not Local and type(earlier) is not Assign:
            return False
        store = simple_store(earlier)
        if not store or not same(store[0], holder) or clash(self.effects.of_own(earlier), passed):
            return False
        reads, writes = self.effects.of(value)
        if (reads | writes) & bit:
            return False
        if type(stmt) is Update:
            earlier.values = [Binary(stmt.op, store[1], value)]
        elif not self.add_field(store[1], cast("Member", target).field, value):
            return False
        self.program.touch(earlier)
        done.append(done.pop(at))
        return True

    def extend_recent_list(self, done: Block, stmt: Stmt) -> bool:
        """The list may be built just after a local that stands in between."""
        if self.extend_list(done[-1], stmt):
            return True
        if len(done) < 2 or type(done[-1]) is not Local or type(done[-2]) is not Local or type(stmt) is not Perform:
            return False
        if clash(self.effects.of_own(done[-2]), self.effects.of_own(done[-1])) or not self.extend_list(done[-2], stmt):
            return False
        done.append(done.pop(-2))
        return True

    def extend_list(self, earlier: Stmt, stmt: Stmt) -> bool:
        """Join `x={a} add(x,b)`, or `x={a}` and a loop that adds all of another list."""
        holder, table = simple_store(earlier) or (None, None)
        source = walked_list(stmt)
        adding = stmt.blocks[0] if source else [stmt]
        if type(holder) is not Name or type(table) is not Table or table.pairs or table.record or len(adding) != 1:
            return False
        call = adding[0].call if type(adding[0]) is Perform else None
        if not call or not is_call_to(call, "add") or len(call.args) != 2 or not same(call.args[0], holder):
            return False
        item = call.args[1]
        if any(map(is_open, [table.items, call.args, [source or item]])) or not all(map(is_truthy, table.items)):
            return False
        if not (is_name(item, bound_by(stmt)[1]) and kind_of(source) == "table" if source else is_truthy(item)):
            return False
        reads, writes = self.effects.of(source or item)
        if (reads | writes) & self.effects.bits[holder.var] or holder.var in self.program.captured:
            return False
        table.items.append(call_builtin("unpack", source, spread=True) if source else item)
        self.program.touch(earlier)
        return True

    def free_earlier_value(self, done: Block, stmt: Assign) -> bool:
        """In `x=a x=f(x)`, the first value gets a local of its own, which can then be forwarded."""
        earlier = done[-1]
        if type(earlier) is not Assign or len(stmt.targets) != 1 or len(earlier.targets) != 1:
            return False
        target = stmt.targets[0]
        if type(target) is not Name or not same(target, earlier.targets[0]):
            return False
        var = target.var
        reads = [node for value in stmt.values for node in walk(value) if is_name(node, var)]
        if var.is_global or var in self.program.captured or len(reads) != 1:
            return False
        first = cast("Name", reads[0]).var = Var(var.name, kind=var.kind)
        done[-1] = Local([first], earlier.values, earlier.origin)
        self.program.touch(stmt)
        return True

    def add_field(self, made: Expr, field: Field, value: Expr) -> bool:
        table = constructor_of(made)
        if table is None or is_open(table.items):
            return False
        if made is not table and self.effects.of(value)[1] & self.effects.of_all(made.operands[2:])[0]:
            return False
        if not all(self.effects.is_pure(old) for key, old in table.fields if key is field):
            return False
        table.fields = [(key, old) for key, old in table.fields if key is not field] + [(field, value)]
        return True


def _first(value: Expr) -> Expr:
    if type(value) is Call:
        value.spread = False
        return value
    return Single(value)
