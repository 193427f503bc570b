"""Comprehensions that share a helper, and calls that hand back their table."""

import pytest

from p8py.compiler.optimizer.finish.call_chaining import chain_calls
from p8py.compiler.optimizer.finish.comprehensions import share_comprehensions
from tests.optimizer.support import leaves, only, rewrites

LOOP = "local a={} for _,n_v in inext,l do if n_v>1 then add(a,n_v) end end printh(#a) "
MANY = "l={peek(0)+1,2,3} " + LOOP * 4


def test_many_comprehensions_share_a_helper():
    rewrites(only(share_comprehensions), MANY, "local a=collect(l,function(n_v) return n_v>1 and n_v end)")


@pytest.mark.parametrize(
    "loop",
    [
        "local b={} for _,n_v in inext,l do add(b,n_v>1) end",
        "local b={} for _,n_v in inext,l do if #b<2 then add(b,n_v) end end",
        "local b={9} for _,n_v in inext,l do add(b,n_v) end",
        "local b={} add(b,9) for _,n_v in inext,l do add(b,n_v) end",
        "local b={} for n_i,n_v in inext,l do add(b,n_i) end",
        "local b={} for _,n_v in inext,l do if n_v>1 then break end add(b,n_v) end",
        "local b={} for i=1,2 do for _,n_v in inext,l do add(b,n_v) end end",
        "local b={} local function f() return #b end for _,n_v in inext,l do add(b,f()+0) end",
        "local b={} for _,n_v in inext,l do if n_v>1 then add(b,n_v) else printh(0) end end",
    ],
)
def test_a_loop_that_does_more(loop):
    leaves(only(share_comprehensions), MANY + loop + " printh(#b..tostr(b[2]))", "add(b,")


def test_too_few_to_pay_for_the_helper():
    leaves(only(share_comprehensions), "l={peek(0)+1,2,3} " + LOOP * 2, "add(a,")


INIT = "function init(o,n) o.p=n end function show(o) printh(o.p) end "


@pytest.mark.parametrize(
    ("lua", "fragment"),
    [
        (INIT + "local a={} init(a,1) show(a)", "local a=init({},1)"),
        ("l={} local o_a={} add(l,o_a) o_a.p=1 printh(l[1].p)", "local o_a=add(l,{})"),
    ],
)
def test_a_new_table_is_handed_back(lua, fragment):
    rewrites(only(chain_calls), lua, fragment)


@pytest.mark.parametrize(
    "lua",
    [
        INIT + "local a={} init(a,#a) show(a)",
        INIT + "local a={} init(a,1) show(a) printh(init({},2)==nil)",
        INIT + "local a={} init(a,1) show(a) f=init printh(f({},2)==nil)",
        INIT.replace("o.p=n", "o.p=n o={}") + "local a={} init(a,1) show(a)",
        INIT.replace("o.p=n", "o.p=n return n") + "local a={} init(a,1) show(a)",
        "function init(o,n) printh(a==o) return o end a={} init(a,1)",
    ],
)
def test_a_call_that_could_tell(lua):
    leaves(only(chain_calls), lua, "init(a,")


def test_the_list_is_read_after_the_item_is_made():
    leaves(
        only(chain_calls),
        "l={} function f() l={} return 1 end local l_a={f()} add(l,l_a) printh(#l..#l_a)",
        "add(l,l_a)",
    )
