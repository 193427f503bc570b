"""A class with one object in use at a time becomes globals. Each way to keep an old object must stop that."""

import pytest

from p8py.compiler.optimizer.whole.static_allocation import allocate_statically
from tests.optimizer.support import leaves, only, rewrites

GAME = """
function new() return {n_hp=peek(0)+1} end
function restart() g=new() return 1 end
function hit(o) o.n_hp+=1 printh(o.n_hp) end
restart() hit(g)
"""
PLOT = "function plot(o) return cocreate(function() while true do hit(o) yield() end end) end "


@pytest.mark.parametrize(
    "lua",
    [
        "restart() hit(g)",
        "function f(o) hit(o) if o.n_hp>2 then restart() return end hit(o) end f(g) f(g) f(g)",
        "g.units={{boss1=g}} restart() g.units={{boss1=g}} hit(g.units[1].boss1)",
        "old=g restart() old=g hit(old)",
        PLOT + "g.script=plot(g) coresume(g.script) restart() g.script=plot(g) coresume(g.script)",
        "g.goal=1 printh(g.goal) restart() printh(tostr(g.goal))",
    ],
)
def test_only_the_newest_is_used(lua):
    rewrites(only(allocate_statically), GAME + lua, "printh(n_hp)")


@pytest.mark.parametrize(
    "lua",
    [
        "old=g restart() hit(old)",
        "old=g restart() if peek(0)>0 then old=g end hit(old)",
        "function f(o) restart() hit(o) end f(g)",
        "function f(o) for i=1,2 do hit(o) restart() end end f(g)",
        "function f(o,n) hit(o) end f(g,restart())",
        "g.n_hp+=restart() hit(g)",
        "g.n_hp=restart()+5 hit(g)",
        "units={} add(units,{boss1=g}) restart() hit(units[1].boss1)",
        "for _,u in inext,{{boss1=g},{boss1=g}} do hit(u.boss1) restart() end",
        "function keep(o) return function() hit(o) end end f=keep(g) restart() f()",
        "function f(o) (function() restart() hit(o) end)() end f(g)",
        "g={n_hp=7,last=g} hit(g.last)",
        "hooks={restart} function f(o) hooks[1]() hit(o) end f(g)",
        "e=setmetatable({},{__index={boss1=g}}) restart() hit(e.boss1)",
        PLOT + "script=plot(g) coresume(script) restart() coresume(script)",
        "script=cocreate(function() local o=g yield() hit(o) end) coresume(script) restart() coresume(script)",
        "function f(o) coresume(cocreate(restart)) hit(o) end f(g)",
        "function _update() old=g restart() end function _draw() hit(old) end",
    ],
)
def test_an_old_one_is_used(lua):
    leaves(only(allocate_statically), GAME + lua, "printh(o.n_hp)", frames="_update" in lua)


def test_a_constructor_stays_behind_code_that_reads_the_old_object():
    lua = "function hp() return g.n_hp end function f(n,o) g=o printh(n) end f(hp(),{n_hp=9}) hit(g)"
    leaves(only(allocate_statically), GAME + lua, "printh(o.n_hp)")


def test_a_field_of_an_object_that_is_built_on_the_spot():
    leaves(only(allocate_statically), "function new(n) return {n_hp=n} end printh(new(1).n_hp..new(2).n_hp)", ").n_hp")


HERO = "function hit(o) o.n_hp-=1 end function new() hero={n_hp=3,n_gold=0} end new() foe={n_hp=2} hit(hero) hit(foe) "
SPEND = " hero.n_gold+=1 printh(hero.n_gold..hero.n_hp..foe.n_hp)"


def test_the_fields_that_only_one_object_of_a_family_has():
    rewrites(only(allocate_statically), HERO + "new()" + SPEND, "printh(n_gold..hero.n_hp")


@pytest.mark.parametrize("lua", ["foe.n_gold=7", "foe=hero new() foe.n_gold=7", "hero=setmetatable({},{__index=hero})"])
def test_a_field_that_another_object_has(lua):
    leaves(only(allocate_statically), HERO + lua + SPEND, "printh(hero.n_gold")


def test_only_the_side_of_a_choice_that_ran_counts():
    lua = "function f(a,b) return a and (new() or 1) or b and hit(g) or g end g=f(peek(0)==0) hit(g)"
    rewrites(only(allocate_statically), GAME + lua, "printh(n_hp)")
    leaves(only(allocate_statically), GAME + lua.replace("1) or b", "1) and b"), "printh(o.n_hp)")


SCRIPT = """
function new() return {n_hp=peek(0)+1} end
function hit(o) o.n_hp+=1 printh(o.n_hp) end
function wait(draw) draw() yield() draw() end
other=cocreate(function() wait(function() printh(0) end) end)
script=cocreate(function() for i=1,2 do local o=new() wait(function() hit(o) end) end end)
for i=1,3 do coresume(script) coresume(other) end
"""


def test_objects_that_never_leave_one_coroutine():
    rewrites(only(allocate_statically), SCRIPT, "printh(n_hp)")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("coresume(other)", "hit(new())"),
        ("wait(function() printh(0) end)", "local o=new() wait(function() hit(o) end)"),
        ("local o=new()", "local o=new() first=first or o hit(first)"),
        ("local o=new()", "local o=new() c=c or cocreate(function() hit(o) yield() hit(o) end) coresume(c)"),
        ("for i=1,2 do local o=new()", "local p=new() for i=1,2 do local o=new() hit(p)"),
    ],
)
def test_objects_that_another_coroutine_can_make_or_keep(old, new):
    leaves(only(allocate_statically), SCRIPT.replace(old, new), "printh(o.n_hp)")


def test_a_coroutine_that_is_started_twice():
    lua = SCRIPT.replace("script=", "function start() return ")
    leaves(only(allocate_statically), lua.replace("for i=1,3", "end script,other=start(),start() for i=1,3"), "o.n_hp)")
