"""Lowers the whole program. It holds the dispatch table through which the other modules recurse."""

import re
from collections import defaultdict
from collections.abc import Iterable

from p8py.compiler.inference.program import Program
from p8py.compiler.ir import nodes as ir
from p8py.compiler.ir.instances import Instance
from p8py.compiler.lua import tree as lua
from p8py.compiler.types import model as t

from . import conversions, expressions, functions, statements
from .classes import chain_of, mixed_into
from .context import Context


class _Dispatcher(Context):
    value = expressions.value
    values = expressions.values
    perform = expressions.perform
    run = statements.run
    lower_block = statements.block
    function_value = functions.value


def lower(program: Program) -> lua.Block:
    """Helpers, then every function, then what the modules run."""
    ctx = _Dispatcher(program)
    main, *callbacks = program.roots
    for callback in callbacks:
        if callback.name == "_update60" and callback.variable and t.is_plain_function(callback.variable.cell.type):
            # Whether it is set decides the frame rate, so the console has to see the variable itself.
            var = ctx.var(callback.variable)
            var.name, var.exported = callback.name, True
            continue
        target = functions.forwarded(callback)
        if target and target.function and not target.is_exported and target not in ctx.vars:
            target.name, target.is_exported, callback = callback.name, True, target
        ctx.function(callback)
    libraries = [each for each in program.library_tops if each in program.reached]
    top = [statement for each in [*libraries, main] for statement in functions.top_level(ctx, each)]
    defined: dict[Instance, lua.Stmt] = {}
    while ctx.pending:
        instance = ctx.pending.pop()
        defined[instance] = functions.definition(ctx, instance)
    _define_classes(ctx)
    _name_clones(ctx, defined)
    files = [module.source for module in reversed(program.modules.values())]
    order = sorted(
        defined, key=lambda each: (_is_games_own(each), files.index(each.shown_at.source), defined[each].origin.line)
    )
    flat = [inner for stmt in top for inner in (stmt.body if isinstance(stmt, lua.Do) else [stmt])]
    return [*ctx.linker.block, *(defined[instance] for instance in order), *flat]


def _name_clones(ctx: Context, instances: Iterable[Instance]) -> None:
    by_name: defaultdict[str, list[Instance]] = defaultdict(list)
    for instance in instances:
        by_name[instance.name].append(instance)
    for clones in by_name.values():
        rows = [[str(param.cell.type) for param in clone.params] for clone in clones if len(clones) > 1]
        for clone, shown in zip(clones, next((column for column in zip(*rows) if len(set(column)) > 1), ())):
            ctx.vars[clone].variant = "_".join(re.findall(r"\w+", shown.removeprefix("type["))[:3])


def _is_games_own(instance: Instance) -> bool:
    return instance.function is not None and not instance.place.source.is_library


def _define_classes(ctx: Context) -> None:
    """Fills in each class table, now that all its uses are known."""
    tables = ctx.classes
    for cls, home in tables.homes.items():
        ctx.origin, ctx.out = home.origin, home.body
        for name in dict.fromkeys(name for each in cls.mro for name in each.members):
            if (binding := tables.attribute(cls, name)) and (cls.family, name) in tables.fields:
                value = conversions.convert(ctx, ir.Load(binding.cell.type, binding), binding.cell.type, True)
                tables.members.setdefault(cls, {})[tables.field(cls.family, name)] = value
    needed = {base for cls in tables.vars for base in chain_of(cls) if base is cls or base in tables.members}
    for cls, home in tables.homes.items():
        if cls in needed:
            ctx.origin = home.origin
            members = lua.Table(fields=list(tables.members.get(cls, {}).items()), record=tables.record(cls.family))
            bases = [tables.table(base) for base in chain_of(cls) if base is not cls and base in needed]
            made = ctx.helper("class", members, *bases[:1], kind="table")
            home.body.append(lua.Assign([tables.table(cls)], [made], home.origin))
            for base in mixed_into(cls):
                if base in tables.tags:
                    home.body.append(_tagging(tables.table(cls), tables.table(base), home.origin))
    if tables.tags:
        helper = ctx.linker.definition("class")
        own = helper.params[0]
        helper.body.insert(0, _tagging(lua.Name(own), lua.Name(own), helper.body[0].origin))


def _tagging(table: lua.Name, tag: lua.Name, origin: lua.Origin) -> lua.Stmt:
    return lua.Assign([lua.Index(table, tag)], [lua.Constant(True)], origin)
