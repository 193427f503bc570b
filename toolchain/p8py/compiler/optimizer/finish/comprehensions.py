"""Comprehension sharing: loops that only collect a list share one helper, in a program that has many.

    local near={}                      ->  local near=collect(foes,function(e) return e.x<9 and e end)
    for _,e in inext,foes do
      if e.x<9 then add(near,e) end
    end

Precondition: the list is a new local that nothing names before the loop's one `add`, which ends its body and is never
given nil or false. The loop does not use its position, and nothing jumps out of it. Each item costs a call, so hot
loops stay.
"""

from typing import NamedTuple, cast

from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.tree import (
    Binary,
    Block,
    Call,
    Expr,
    ForIn,
    Function,
    If,
    Local,
    Name,
    Perform,
    Return,
    Table,
    Var,
    Varargs,
)
from p8py.compiler.lua.walk import statements, walk

from ..analysis.effects import LEAVES
from ..analysis.frequencies import CALL_CYCLES, TURNS, Frequencies
from ..analysis.index import Site
from ..analysis.program import Program
from ..analysis.values import is_call_to, is_open, is_truthy, walked_list
from ..helpers import link_helper

_HELPER = """function(items,make)
    local made={}
    for _,item in inext,items do add(made,make(item) or nil) end
    return made
end"""


class _Comprehension(NamedTuple):
    var: Var
    binding: Site
    loop: Site
    body: Block  # of the function that gives an item, or else false
    gain: int


def share_comprehensions(program: Program) -> None:
    sites = [site for index in program.indexes.values() for site in index.sites if walked_list(site.stmt)]
    found = [each for site in sites if (each := _comprehension(program, site))]
    frequencies = program.analysis(Frequencies) if len(found) > 2 else None
    found = [each for each in found if frequencies and frequencies.affords(each.loop, TURNS * CALL_CYCLES, each.gain)]
    gain = sum(each.gain for each in found)
    helper = found and link_helper(program, "collect", _HELPER, found[0].loop.stmt.origin, gain, "list comprehensions")
    if not helper:
        return
    for var, binding, site, body, _ in found:
        loop = cast("ForIn", site.stmt)
        call = Call(Name(helper), [loop.values[1], Function(loop.vars[1:], body)], "table")
        program.replace_statement(binding, [])
        program.replace_statement(site, [Local([var], [call], loop.origin)])


def _comprehension(program: Program, site: Site) -> _Comprehension | None:
    loop = cast("ForIn", site.stmt)
    if not loop.body or not program.ignores_position(loop) or is_open(loop.values):
        return None
    *steps, last = loop.body
    test = last.test if type(last) is If and not last.orelse and len(last.body) == 1 else None
    adding = last.blocks[0][0] if test else last
    if type(adding) is not Perform or not is_call_to(adding.call, "add") or len(adding.call.args) != 2:
        return None
    items, item = adding.call.args
    if type(items) is not Name or not is_truthy(item) or is_open([item]) or items.var in program.captured:
        return None
    binding = program.only_binding(items.var)
    if not binding or binding.site.block is not site.block or cast("Local", binding.owner).vars != [items.var]:
        return None
    run = site.block[site.block.index(binding.site.stmt) : site.block.index(loop) + 1]
    inside, uses = set(statements(run)), program.reads[items.var]
    if type(binding.value) is not Table or binding.value.operands or program.effects.of_block(run)[0] & LEAVES:
        return None
    if sum(use.site.stmt in inside for use in uses) > 1 or any(type(step) is not Local for step in steps):
        return None
    if any(type(node) is Varargs or type(node) is Function for node in walk(loop.body)):
        return None
    value: Expr = Binary("and", test, item) if test else item
    body = [*steps, Return([value], last.origin)]
    forwarded = 3 * (len(uses) == 2)
    return _Comprehension(items.var, binding.site, site, body, cost(loop.body) + 1 - cost(body) + forwarded)
