"""Hot loops do less: what they do not change is computed once, and bounds are tested by asking for the item."""

import pytest

from p8py.compiler.optimizer.finish.code_motion import move_code
from p8py.compiler.optimizer.finish.common_subexpressions import eliminate_common_subexpressions
from p8py.compiler.optimizer.finish.constructor_sharing import share_constructors
from p8py.compiler.optimizer.local import run_local_passes
from p8py.compiler.optimizer.whole.inlining import inline_functions
from p8py.compiler.optimizer.whole.length_tests import shorten_length_tests
from p8py.compiler.optimizer.whole.loop_fusion import fuse_loops
from tests.optimizer.support import only, optimized

GRID = "function _draw() for n_y=0,15 do for n_x=0,15 do {} end end end"
SMALL = "function f(a,b) return a*b+a-b*3 end " + "printh(f(@0,@1)) " * 6
SEARCH = """function f(n) local l={{}} for n_i=1,n do add(l,n_i) end
{} {} for _,n_v in inext,l do if not best or -n_v<low then {} end end printh(best) {} end f(0) f(1) f(3)"""


def flat(step, lua):
    return " ".join(optimized(lua, only(step), frames=2).split())


MOVED = {
    "a local": ("", "local n_top=n_y*8+1 printh(n_top+n_x)", "local n_top=n_y*8+1 for n_x"),
    "part of an expression": ("", "printh(n_x+abs(n_y*8-3))", "local value=abs(n_y*8-3) for n_x"),
    "a row of a global": ("l_g={} for i=0,15 do l_g[i]={i} end ", "printh(l_g[n_y][n_x])", "item=l_g[n_y] for"),
    "a call": ("function f(n_a) return n_a*n_a+1 end ", "printh(f(n_y)+n_x)", "f_result=f(n_y) for"),
    "a tuple": ("function f(t) printh(t[1]) end ", "f(tuple{n_y,1})", "value={n_y,1} for"),
    "into a branch": ("", "local n_a=n_x*n_y+1 if n_x==3 then printh(n_a+n_a) end", "then local n_a=n_x*n_y+1"),
}
LEFT = {
    "the loop changes it": ("n_a=1 ", "printh(n_a*8+n_y) n_a=n_x", "printh(n_a*8+n_y)"),
    "a call changes it": ("n_a=1 function f() n_a+=1 end ", "printh(n_a*8+n_y) f()", "printh(n_a*8+n_y)"),
    "an item changes": ("l_g={0} ", "printh(l_g[1]) add(l_g,n_x,1)", "[1]) add("),
    "no object": ("function f() o_a={n_p=1} end ", "if n_x>99 then printh(o_a.n_p*8) end printh(1)", ".n_p*8)"),
    "a missing row": ("l_g={} ", "if n_x>99 then printh(l_g[n_y][1]) end printh(1)", "[1])"),
    "a number only when read": (
        "function f(n_x) local n_k=n_x>0 and 5 for i=1,9 do printh(n_x>0 and n_k*n_k*8) end end ",
        "f(n_x)",
        "and n_k*n_k*8",
    ),
    "a new list": ("function f(l) add(l,1) printh(#l) end ", "f({n_y})", "f{n_y}"),
    "a random number": ("srand(1) ", "printh(rnd(n_y*1))", "printh(rnd("),
    "the test changes it": (
        "n_a=1 function f() n_a+=1 return n_a%2==0 end ",
        "local n_b=n_a*n_x+1 if f() then printh(n_b+n_b) end",
        "n_a*n_x+1 if",
    ),
}


@pytest.mark.parametrize("name", MOVED)
def test_moves(name):
    before, body, expected = MOVED[name]
    assert expected in flat(move_code, before + GRID.format(body))


@pytest.mark.parametrize("name", LEFT)
def test_leaves(name):
    before, body, kept = LEFT[name]
    assert kept in flat(move_code, before + GRID.format(body))


def fuse_tidy_loops(program):
    run_local_passes(program)
    program.refresh()
    fuse_loops(program)


def test_a_filtered_list_is_searched_in_one_loop():
    for before, after in ("if #l>0 then", "end"), ("if #l==0 then return end", ""):
        assert "add(" not in flat(fuse_tidy_loops, SEARCH.format(before, "local best,low", "best,low=n_v,-n_v", after))


@pytest.mark.parametrize(
    "parts",
    [
        ("if #l>1 then", "local best,low", "best,low=n_v,-n_v", "end"),
        ("if #l>0 then printh(9)", "local best,low", "best,low=n_v,-n_v", "end"),
        ("if #l>0 then", "local best,low", "best,low=n_v>2 and n_v,-n_v", "end"),
        ("local best,low=7,0 if #l>0 then", "", "best,low=n_v,-n_v", "end"),
    ],
)
def test_a_search_that_may_find_nothing_stays_in_its_branch(parts):
    assert "add(l" in flat(fuse_tidy_loops, SEARCH.format(*parts))


def test_a_global_that_the_top_level_reads_before_it_is_set_is_not_trusted():
    lua = "function _draw() for i=1,200 do if on then printh(n_a*8+1) end end end _draw() n_a,on=1,true"
    assert "printh(n_a*8+1)" in flat(move_code, lua)


def test_a_lookup_is_named_only_in_hot_code():
    body = "if l[n_x]==1 then printh(1) elseif l[n_x]==2 then printh(2) end"
    assert "local item=l[n_x]" in flat(eliminate_common_subexpressions, "l={1,2} " + GRID.format(body))
    assert "local item" not in flat(eliminate_common_subexpressions, f"l={{1,2}} for n_x=1,2 do {body} end")


def test_a_small_function_is_copied_only_into_hot_code():
    after = flat(inline_functions, SMALL + GRID.format("printh(f(n_x,n_y))"))
    assert "printh(n_x*n_y+n_x-n_y*3)" in after
    assert "printh(f(@0,@1))" in after


def test_what_starts_a_sound_is_not_hot():
    assert "f(n_x,n_y)" in flat(inline_functions, SMALL + GRID.format("if n_x>9 then sfx(1) printh(f(n_x,n_y)) end"))


def test_hot_code_keeps_its_own_constructor():
    cold = "".join(f"show({{p=@{n},q=@{n + 1}}}) " for n in range(9))
    after = flat(share_constructors, f"function show(o) printh(o.p+o.q) end {cold}" + GRID.format("show{p=n_x,q=n_y}"))
    assert "show(new_thing(@0,@1))" in after
    assert "show{p=n_x,q=n_y}" in after


def bounds_test(test):
    data = "l_n_a,l_b,s_t={3,0,3},{false,true},'#.#' "
    return flat(shorten_length_tests, data + f"for _,n_i in inext,{{-32768,-3,-2,-1,0,1,2,3,4,32767}} do {test} end")


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ("if n_i>=0 and n_i<#l_n_a then printh(n_i) end", "if l_n_a[n_i+1] then"),
        ("if n_i>0 and #l_n_a>=n_i then printh(n_i) end", "if l_n_a[n_i] then"),
        ("printh(n_i<0 or n_i>=#l_n_a)", "printh(not l_n_a[n_i+1])"),
        ("printh(n_i>=0 and n_i<#l_n_a and l_n_a[n_i+1] or 9)", "printh(l_n_a[n_i+1] or 9)"),
        ("printh(n_i>=0 and n_i<#s_t and s_t[n_i+1]=='#')", 'printh(n_i>=0 and s_t[n_i+1]=="#")'),
        ("printh(n_i>=#s_t or s_t[n_i+1]!='#')", 'printh(s_t[n_i+1]!="#")'),
    ],
)
def test_a_bounds_test_asks_for_the_item(test, expected):
    assert expected in bounds_test(test)


@pytest.mark.parametrize(
    "test",
    [
        "printh(n_i>=0 and n_i<#l_n_a)",
        "printh(n_i<#l_n_a and l_n_a[n_i+1])",
        "if n_i>=0 and n_i<#l_b then printh(n_i) end",
        "if n_i>=0 and n_i<#s_t then printh(n_i) end",
        "if n_i>=1 and n_i<#l_n_a then printh(n_i) end",
        "if n_i>=0 and n_i<=#l_n_a then printh(n_i) end",
        "if n_i<#l_n_a and l_n_a[n_i] then printh(n_i) end",
        "if n_i<#l_n_a and l_n_a[n_i+1]!=3 then printh(n_i) end",
        "printh(1) if n_i<0 then if n_i>=0 and n_i<#l_n_unset then l_n_unset={} end end",
    ],
)
def test_a_bounds_test_stays(test):
    assert "#l_" in (after := bounds_test(test)) or "#s_t" in after


def test_a_list_is_not_shared_with_an_equal_tuple():
    body = "a=tuple{n_x*8,n_y*8} b={n_x*8,n_y*8} c={n_x*8,n_y*8} b[1]=-1 printh(a[1]..c[1])"
    assert "b={" in flat(eliminate_common_subexpressions, GRID.format(body))
