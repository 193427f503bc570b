"""A constructor's constants move into the class tables, unless some object could tell."""

import pytest

from p8py.compiler.lua.tree import Intrinsic
from p8py.compiler.optimizer.whole.field_defaults import move_field_defaults
from tests.optimizer.support import leaves, only, rewrites

CLASSES = """
function class(members,base) members.__index=members return setmetatable(members,base) end
function init(o,n) o.n_age=0 o.n_way=n end
function bat_init(o) init(o,-1) o.n_hp=o.n_most end
Foe=class({n_most=1},nil) Bat=class({n_most=2,start=bat_init},Foe) Rat=class({n_most=3,start=bat_init},Foe)
function make(kind) local o=setmetatable({n_x=peek(0)},kind) o.start(o) return o end
bat=make(Bat) rat=make(Rat) bat.n_age+=5
"""
SHOW = " printh(bat.n_age..rat.n_age..bat.n_way..bat.n_hp..rat.n_hp)"


def mark_helper(program):
    next(var for var in program.functions if var.name == "class").intrinsic = Intrinsic.CLASS


MOVE = only(mark_helper, move_field_defaults)


@pytest.mark.parametrize("fragment", ["function init(o,n) end", "n_age=0,n_way=-1", "n_hp=3"])
def test_literals_arguments_and_members_of_the_class_move(fragment):
    padding = "Pad=class({" + ",".join(f"n_{letter}=1" for letter in "abcdefghijklm") + "},nil)"
    rewrites(MOVE, CLASSES.replace("bat=make", padding + " bat=make") + SHOW, fragment)


@pytest.mark.parametrize(
    "lua",
    [
        "init(bat,2)",
        "bat.start(bat)",
        "local f=bat_init f(bat)",
        "function again(o) init(o,-1) end local o=setmetatable({n_x=1},Bat) again(o) again(bat)",
        "local o=setmetatable({n_x=1},Bat) o.n_age=peek(0)+3 init(o,-1) bat=o o.n_hp=1",
        "local o=setmetatable({n_x=1},Bat) o=bat init(o,-1)",
        "function old(o) o.n_age=7 end local o=setmetatable({n_x=1},Bat) if peek(0)==0 then old(o) end o:start() bat=o",
        "local o=setmetatable({n_x=1},Bat) for i=1,2 do o.start(o) o.n_age+=1 end bat=o",
        "bat={n_most=1} bat_init(bat)",
    ],
)
def test_a_store_that_can_run_on_an_object_with_the_field_stays(lua):
    leaves(MOVE, CLASSES + lua + SHOW, "o.n_age=0")


def test_objects_of_one_class_that_differ():
    leaves(MOVE, CLASSES + "local o=setmetatable({n_x=1},Bat) init(o,1) printh(o.n_way)" + SHOW, "o.n_way=n")


def test_a_member_that_can_change():
    leaves(MOVE, CLASSES + "Bat.n_most=9 bat=make(Bat)" + SHOW, "o.n_hp=o.n_most")
