"""Each pass over one function: what it rewrites, and what its precondition makes it leave."""

import pytest

from p8py.compiler.optimizer.local.branch_merging import merge_branches
from p8py.compiler.optimizer.local.constant_folding import fold_constants
from p8py.compiler.optimizer.local.copy_coalescing import coalesce_copies
from p8py.compiler.optimizer.local.forward_substitution import substitute_forward
from p8py.compiler.optimizer.local.jump_elimination import eliminate_jumps
from p8py.compiler.optimizer.local.jump_threading import thread_jumps
from p8py.compiler.optimizer.local.live_ranges import split_live_ranges
from p8py.compiler.optimizer.local.store_merging import merge_stores
from tests.optimizer.support import leaves, locally, rewrites

# Values that no pass can know, and a function with an effect.
SETUP = """n_a=peek(0)+5 n_b=peek(0)+7 x=n_a/2 b_yes=n_a<n_b b_no=n_a>n_b l_xs={3,4}
function bump() n_a+=1 printh(n_a) return n_a end
"""


def cases(*rows):
    return pytest.mark.parametrize(
        ("lua", "fragment"), [(SETUP + lua, text) for lua, text in rows], ids=[r[1] for r in rows]
    )


@cases(
    ("printh(n_a+8-1)", "(n_a+7)"),
    ("printh(3-(n_a+1)+n_b)", "(2-n_a+n_b)"),
    ("printh((n_a-1)*8+3)", "(n_a*8-5)"),
    ("printh(n_a+n_b-n_a)", "printh(n_b)"),
    ("printh(flr(x/3))", "(x\\3)"),
    ("printh(flr(n_b))", "printh(n_b)"),
    ("printh(7\\2+7%4+.5*3)", "(7.5)"),
    ("printh(32767+1)", "(-32768)"),
    ("printh(n_a+1==6)", "(n_a==5)"),
    ("printh(#l_xs-1>=0)", "(#l_xs>=1)"),
    ("printh(not(n_a<1 or n_b<1))", "(n_a>=1 and n_b>=1)"),
    ("printh(b_yes and 1 or 0)", "(tonum(b_yes))"),
    ("printh(b_yes==false)", "(not b_yes)"),
    ("printh('a'..tostr(n_a)..'b'..1)", '("a"..n_a.."b1")'),
    ("printh(max(0,min(x,2)))", "(mid(0,x,2))"),
    ("n_a=n_b+n_a-2 printh(n_a)", "n_a+=n_b-2"),
    ("x=-x printh(x)", "x*=-1"),
    ("local p,q=unpack(tuple{1,x}) printh(p+q)", "p,q=1,x"),
)
def test_fold(lua, fragment):
    rewrites(locally(fold_constants), lua, fragment)


@cases(
    ("printh(bump()*0)", "bump()*0"),
    ("printh(n_a+bump()-n_a)", "n_a+bump()-n_a"),
    ("printh(n_a+32767<0)", "n_a+32767<0"),
    ("printh((x+1)*.3)", "(x+1)*.3"),
    ("printh(flr(x))", "flr(x)"),
    ("printh(not not x)", "not not x"),
    ("printh(x and true)", "x and true"),
    ("printh(max(3,min(x,2)))", "max(3,min(x,2))"),
    ("printh(type(''..n_a))", 'n_a..""'),
    ("n_a=bump()+n_a printh(n_a)", "n_a=bump()+n_a"),
)
def test_fold_leaves(lua, fragment):
    leaves(locally(fold_constants), lua, fragment)


@cases(
    ("for i=1,3 do if i==2 then goto on end printh(i) ::on:: end", "if (i!=2) printh(i) end"),
    ("for i=1,3 do if i==2 then goto out end printh(i) end ::out::", "if (i==2) break"),
    ("printh(0) if false then printh(1) else printh(2) end", "printh(0) printh(2)"),
    ("while true do if n_a>6 then break end bump() end", "n_a<=6"),
    ("function f() local r=0 for i=1,3 do if i>1 then r=i break end end return r end printh(f())", "return i"),
    ("function f() if b_no then return 1 else bump() end return 2 end printh(f())", "return 1 bump()"),
    ("printh(0) if bump()>0 then end", "printh(0) bump()"),
)
def test_flow(lua, fragment):
    rewrites(locally(eliminate_jumps), lua, fragment)


@cases(
    ("for i=1,3 do for j=1,3 do if j==2 then goto out end printh(j) end end ::out::", "goto out"),
    ("for i=1,3 do if i==2 then goto out end end printh(0) ::out:: printh(1)", "goto out"),
    ("function f() n_b=bump() return n_b end f() printh(n_b)", "n_b=bump()"),
)
def test_flow_leaves(lua, fragment):
    leaves(locally(eliminate_jumps), lua, fragment)


@cases(
    ("if b_yes then if n_a>1 then printh(1) end end", "b_yes and n_a>1"),
    ("if b_yes then printh(1) else printh(2) end", "printh(b_yes and 1 or 2)"),
    ("if b_yes then bump() printh(1) else n_b=0 printh(1) end", "end printh(1)"),
    ("if n_a<n_b then n_a=n_b end printh(n_a)", "n_a=max(n_a,n_b)"),
    ("local v=1 if b_no then v=2 end printh(v)", "v=b_no and 2 or 1"),
    ("function f() if b_no then return true end return n_a>1 end printh(f())", "return b_no or n_a>1"),
)
def test_branches(lua, fragment):
    rewrites(locally(merge_branches), lua, fragment)


@cases(
    ("if b_yes then x=b_no else x=nil end printh(x)", "else"),
    ("if bump()>0 then printh(n_a+1) else printh(n_a+2) end", "bump()>0 and n_a+1 or n_a+2"),
    ("if n_a==5 then bump() printh(1) else bump() x=1 end", "then bump()"),
    ("x=1 if x==1 then x=2 end printh(x)", "x=1 if"),
    ("x=bump() if b_yes then x=2 end printh(x)", "x=bump()"),
)
def test_branches_leave(lua, fragment):
    leaves(locally(merge_branches), lua, fragment)


def test_scopes_free_each_value_for_forwarding():
    lua = SETUP + "local v v=n_a+1 printh(v) v=bump() v=n_b*2 printh(v)"
    rewrites(locally(split_live_ranges, substitute_forward), lua, "printh(n_a+1) bump() printh(n_b*2)")


@cases(
    ("local v=0 for i=1,3 do printh(v) v=i end", "v=i"),
    ("local v=0 if b_yes then v=1 end printh(v)", "v=1"),
    ("local v=0 local f=function() printh(v) end v=1 f()", "v=1"),
    ("local v=0 for i=1,3 do v=i if i==2 then goto out end v=9 end v=7 ::out:: printh(v)", "v=i"),
)
def test_scopes_leave(lua, fragment):
    leaves(locally(split_live_ranges, substitute_forward), lua, fragment)


@cases(
    ("local p=bump() local q=bump() printh(p-q)", "printh(bump()-bump())"),
    ("local v=n_a printh(v) printh(v)", "printh(n_a) printh(n_a)"),
    ("local i=n_a-5 printh(l_xs[i+1]..l_xs[i+2])", "l_xs[n_a-5+1]"),
    ("local v=n_b*2 bump() if b_yes then printh(v) end", "printh(n_b*2)"),
)
def test_forward(lua, fragment):
    rewrites(locally(substitute_forward), lua, fragment)


@cases(
    ("local v=n_a printh(bump()+v)", "v=n_a"),
    ("local v=bump() printh(n_a+v)", "v=bump()"),
    ("local v=bump() printh(b_no and v)", "v=bump()"),
    ("local v=n_a for i=1,2 do printh(v) bump() end", "v=n_a"),
    ("local v={} for i=1,2 do add(v,i) printh(i) end", "v={}"),
    ("local v=#l_xs add(l_xs,1) printh(v)", "v=#l_xs"),
    ("local v=l_xs[1] l_xs[1]=0 printh(v)", "v=l_xs[1]"),
    ("local v=rnd(9) srand(1) printh(v)", "v=rnd(9)"),
    ("function f() local v=bump() if b_yes then return 0 end return v end f()", "v=bump()"),
    ("g={bump} local v=n_a g[1]() printh(v)", "v=n_a"),
    ("function f() local v=n_a yield() printh(v) end c=cocreate(f) coresume(c) bump() coresume(c)", "v=n_a"),
)
def test_forward_leaves(lua, fragment):
    leaves(locally(substitute_forward), lua, fragment)


def test_a_forwarded_call_still_gives_one_value():
    lua = "function two() return 1,2 end function none() end local a=two() printh(#{a}) local b=none() printh(tostr(b))"
    rewrites(locally(substitute_forward), lua, "printh(#{(two())}) printh(tostr((none())))")


def test_coalesce():
    rewrites(locally(coalesce_copies), SETUP + "local v={} add(v,1) l_xs=v printh(#l_xs)", "l_xs={} add(l_xs,1)")


@cases(
    ("local v={} for _,i in inext,l_xs do add(v,i) end l_xs=v printh(#l_xs)", "l_xs=v"),
    ("local v=0 v+=bump() n_a=v printh(n_a)", "n_a=v"),
    ("function f() local v=0 if b_yes then return end n_a=v end f() printh(n_a)", "n_a=v"),
    ("local v=1 n_a=v bump() printh(v)", "n_a=v"),
)
def test_coalesce_leaves(lua, fragment):
    leaves(locally(coalesce_copies), lua, fragment)


@cases(
    ("local o={} o.p=1 o.q=bump() printh(o.p+o.q)", "o={p=1,q=bump()}"),
    ("n_a,n_b=1,2 printh(n_a)", "n_a=1 n_b=2"),
    ("x=n_a x*=n_b printh(x)", "x=n_a*n_b"),
)
def test_stores(lua, fragment):
    rewrites(locally(merge_stores), lua, fragment)


@cases(
    ("local o={p=1} o.q=o.p printh(o.q)", "o.q=o.p"),
    ("function f() return o.p end o={p=0} o={p=1} o.q=f() printh(o.q)", "o.q=f()"),
    ("n_a,n_b=n_b,n_a printh(n_b)", "n_a,n_b="),
    ("n_b=1 n_b,l_xs[n_b]=2,0 printh(l_xs[1])", "n_b,l_xs[n_b]="),
)
def test_stores_leave(lua, fragment):
    leaves(locally(merge_stores), lua, fragment)


SEARCH = "local hit=false for _,v in inext,l_xs do if v>3 then hit=true break end end "


def test_flags():
    rewrites(locally(thread_jumps), SETUP + SEARCH + "if hit then printh(1) else printh(2) end", "printh(1) goto done")


@pytest.mark.parametrize("test", ["not hit and n_a>0", "hit and n_a>0 and n_b>0"])
def test_a_flag_that_opens_a_longer_test(test):
    rewrites(locally(thread_jumps), SETUP + SEARCH + f"if {test} then printh(1) end printh(2)", "goto done")


@cases(
    (SEARCH + "if not hit and n_a>0 then printh(1) else printh(2) end", "hit=true"),
    (SEARCH + "if not hit and not hit then printh(1) end printh(2)", "hit=true"),
    (SEARCH + "if hit then printh(1) end printh(hit)", "hit=true"),
    ("for i=1,2 do printh(i) " + SEARCH + "if hit then break end end", "hit=true"),
)
def test_flags_leave(lua, fragment):
    leaves(locally(thread_jumps), lua, fragment)


def test_the_top_level_never_returns_early():
    lua = "function _update() printh(0) end for i=1,2 do for j=1,2 do if j>peek(0) then goto out end end end ::out::"
    leaves(locally(eliminate_jumps), lua, "goto out", frames=1)


FIND = "local o for _,o_e in inext,{{n_p=1},{n_p=2}} do if o_e.n_p>1 then o=o_e break end end "


def test_what_a_search_finds_is_used_where_it_is_found():
    rewrites(locally(thread_jumps), FIND + "if o then printh(o.n_p) end", "local o=o_e printh(o.n_p)")
    rewrites(locally(thread_jumps), FIND + "if o and o.n_p>1 then printh(1) end", "local o=o_e if o.n_p>1")
    leaves(locally(thread_jumps), FIND + "if o then printh(o.n_p) else printh(o) end", "o=o_e break")


def test_a_repeated_test_moves_inside_the_first():
    lua = SETUP + "local v=b_yes if v then bump() v=n_a>9 end if v then printh(1) "
    rewrites(locally(merge_branches), lua + "end", "v=n_a>9 if (v)")
    leaves(locally(merge_branches), lua + "else bump() end", "v=n_a>9 end if v")


@cases(
    ("local v={n_a} add(v,-bump()) printh(#v)", "{n_a,-bump()}"),
    ("local v={} for _,n in inext,l_xs do add(v,n) end printh(#v)", "{unpack(l_xs)}"),
)
def test_a_list_is_built_whole(lua, fragment):
    rewrites(locally(merge_stores), lua, fragment)


@cases(
    ("local v={n_a} add(v,#v) printh(v[2])", "add(v,#v)"),
    ("local v={} add(v,nothing) add(v,1) printh(v[1])", "add(v,1)"),
    ("l_xs={} for _,n in inext,l_xs do add(l_xs,n) end printh(#l_xs)", "add(l_xs,n)"),
)
def test_a_list_is_built_in_steps(lua, fragment):
    leaves(locally(merge_stores), lua, fragment)


def test_a_constant_reaches_the_reads_before_the_next_store():
    lua = SETUP + "local v=2 printh(v) v+=v printh(v+1) local w=1 for i=1,2 do printh(w) w=5 end"
    rewrites(locally(substitute_forward), lua, "printh(2) v+=2 printh(v+1) local w=1 for i=1,2 do printh(w)")


def test_a_test_moves_into_the_branch_that_can_pass_it():
    lua = SETUP + "local v if b_no then bump() v=n_a else v=nil end if v and v>1 then printh(1) "
    rewrites(locally(merge_branches), lua + "end printh(0)", "v=n_a if v and v>1")
    leaves(locally(merge_branches), lua + "else bump() end", "v=nil end if v")


def test_a_local_that_is_never_assigned_is_nil():
    rewrites(locally(substitute_forward), "function f() local a return a end printh(f()==nil)", "return nil")


def test_forward_substitution_does_not_repeat_a_slow_call():
    lua = "for n_i=1,3 do local n_root=sqrt(n_i) printh(n_root) printh(n_root) end"
    leaves(locally(substitute_forward), lua, "n_root")


def test_a_mark_that_only_dead_code_jumps_to_is_dead_too():
    dead = "local n=peek(1) if peek(2)>0 then goto a end goto b ::a:: printh(n) ::b:: printh(n+1)"
    lua = f"function f() if peek(0)>0 then return 1 else return 2 end {dead} end printh(f())"
    rewrites(locally(eliminate_jumps), lua, "return 2 end printh(f())")
