"""Each pass over the whole program: what it rewrites, and what its precondition makes it leave."""

import pytest

from p8py.compiler.optimizer.local import run_local_passes
from p8py.compiler.optimizer.whole.constant_placement import place_constants
from p8py.compiler.optimizer.whole.constant_propagation import propagate_constants
from p8py.compiler.optimizer.whole.copy_elision import elide_copies
from p8py.compiler.optimizer.whole.dead_arguments import eliminate_dead_arguments
from p8py.compiler.optimizer.whole.dead_code import eliminate_dead_code
from p8py.compiler.optimizer.whole.dead_stores import eliminate_dead_stores
from p8py.compiler.optimizer.whole.function_merging import merge_functions
from p8py.compiler.optimizer.whole.init_inlining import inline_init
from p8py.compiler.optimizer.whole.inlining import inline_functions
from p8py.compiler.optimizer.whole.kind_inference import infer_kinds
from p8py.compiler.optimizer.whole.lambda_lifting import lift_lambdas
from p8py.compiler.optimizer.whole.loop_fusion import fuse_loops
from p8py.compiler.optimizer.whole.rebasing import rebase_variables
from p8py.compiler.optimizer.whole.return_values import simplify_returns
from p8py.compiler.optimizer.whole.scalar_replacement import replace_aggregates
from p8py.compiler.optimizer.whole.tuples_to_records import convert_tuples_to_records
from p8py.compiler.optimizer.whole.value_encoding import encode_values
from p8py.compiler.optimizer.whole.variable_scopes import narrow_scopes
from tests.optimizer.support import BUMP, each, leaves, only, optimize, optimized, rewrites

WALK = "l_xs={4,5,6} "

PAIRS = (
    "l={} for i=1,2 do add(l,tuple{i,i*2}) end " + "for _,t_p in inext,l do local x,y=unpack(t_p) printh(x-y) end " * 2
)

FILL = "l={1} local new={} for n_i=1,3 do add(new,n_i*2) end "

SPAWN = "l={} function make(n) return {n_p=n} end add(l,make(1)) add(l,make(2)) printh(#l)"

OVERRIDES = "g=peek(0) function a(o,n) printh(n) end function b(o,n) a(o,n) printh(-n) end l={{f_m=a},{f_m=b}} "
TWICE = "for _,o in inext,l do o.f_m(o,g) end"

NAMES = "function a() return 1 end function b() return 2 end l={{f_m=a},{f_m=b}} "
NAMES += "for _,o in inext,l do printh(o.f_m()) end"

REWRITTEN = [
    (simplify_returns, SPAWN, "add(l,{n_p=n}) return"),
    (lift_lambdas, "o={f=function() printh(1) end} o.f()", "o={f=f}"),
    (fuse_loops, FILL + "for _,n in inext,new do add(l,n) end printh(#l)", "local n=n_i*2 add(l,n)"),
    (fuse_loops, FILL + "for _,n in inext,new do if n>2 then break end printh(n) end", "local n=n_i*2"),
    (narrow_scopes, "v=peek(0) printh(v)", "local v=peek(0)"),
    (narrow_scopes, "function f(a) local v=a g=function() printh(v) end end f(1) g()", "printh(a)"),
    (rebase_variables, "for i=0,abs(peek(0)-2)-1 do printh(7) end", "for i=1,abs(peek(0)-2) do"),
    (convert_tuples_to_records, PAIRS + "a,b=unpack(l[2]) printh(a-b)", "a=item.x b=item.y"),
    (convert_tuples_to_records, PAIRS, "{x=i,y=i*2}"),
    (rebase_variables, WALK + "for n_i=0,2 do o={n_at=n_i} printh(l_xs[o.n_at+1]) end", "for n_i=1,3 do o={n_at=n_i}"),
    (lift_lambdas, "printh(0) local v=peek(0) l={function() return v end} printh(l[1]())", "printh(0) v="),
    (elide_copies, "local l={1} add(l,2) local c={unpack(l)} printh(#l..#c)", "c=l"),
    (place_constants, WALK + "printh(l_xs[peek(0)+1])", "({4,5,6})["),
    (propagate_constants, "for _,v in inext,{5,2,-1} do printh(v) end", "for v=5,-1,-3"),
    (encode_values, "n_s=1 function f() n_s=2 end printh(n_s==1) f() printh(n_s==1)", "n_s=nil"),
    (encode_values, "n_w=24 function f() n_w=41 end printh(n_w\\2) f() printh(n_w\\2)", "n_w=20"),
    (
        inline_functions,
        BUMP + "function f() if bump()>5 then return true end bump() return false end if not f() then printh(9) end",
        "bump() printh(9)",
    ),
    (eliminate_dead_code, BUMP + "o={p=1,q=2} unread=bump() printh(o.p)", "o={p=1} bump()"),
    (propagate_constants, "size=8 function f() return size end printh(f())", "return 8"),
    (propagate_constants, "a={n_r=3} b={n_r=3} c=peek(0)>0 and a or b printh(c.n_r)", "printh(3)"),
    (propagate_constants, WALK + "printh(#l_xs..l_xs[2])", "printh(3 ..5)"),
    (eliminate_dead_arguments, "function f(a,b) printh(b) end f(1,2) f(3,4)", "f(2) f(4)"),
    (
        eliminate_dead_arguments,
        "function f(o) g(o) end function g(o) printh(o.p) end w={p=1} f(w) w={p=2} f(w)",
        "printh(w.p)",
    ),
    (eliminate_dead_arguments, "function f(o,p) o.p=p return o end printh(f({},1).p+f({},2).p)", "local o={}"),
    (simplify_returns, BUMP + "bump() bump()", "printh(n) return end"),
    (simplify_returns, "function f() return peek(0) end w=f() w=f() printh(w)", "w=peek(0)"),
    (simplify_returns, "function f(a) return tuple{a,2} end local p,q=unpack(f(1)) printh(p+q)", "return a,2"),
    (replace_aggregates, "function f() w={n_p=1,n_q=2} end f() w.n_p+=1 f() printh(w.n_p+w.n_q)", "printh(n_p+n_q)"),
    (replace_aggregates, "w=nil w={n_p=1} if w then w.n_p+=1 printh(w.n_p*w.n_p+w.n_p) end", "n_p=1 w=true"),
    (replace_aggregates, "local t_v=tuple{1,2} printh(t_v[1]+t_v[2])", "printh(t_v1+t_v2)"),
    (simplify_returns, "local f=function() printh(1) return 2 end f()", "printh(1) return end"),
    (simplify_returns, "function f() printh(1) return 2 end function g(a) end g(f())", "printh(1) return end"),
    (eliminate_dead_arguments, BUMP + "function f(a) printh(0) end f(bump()) f(n)", "f(nil)"),
    (lift_lambdas, "function g() local f=function(a) printh(a) end f(1) end g()", "function g() f(1) end"),
    (simplify_returns, NAMES, "l={{f_m=1},{f_m=2}} for _,o in inext,l do printh(o.f_m)"),
    (eliminate_dead_arguments, OVERRIDES + TWICE, "o.f_m()"),
    (merge_functions, "function f(a) printh(a) end function go(h) h(1) end go(function(b) f(b) end)", "go(f)"),
    (merge_functions, "function f(a) printh(a) end function g(b) f(b) end o={m=g,k=f} o.m(1) o.k(2)", "{m=f,k=f}"),
    (merge_functions, "function f(a) printh(a) end function g(b) printh(b) end f(1) g(2)", "f(1) f(2)"),
    (eliminate_dead_stores, "function f() w=1 end w=peek(0) f() printh(w)", "end f()"),
    (inline_functions, "function f(a) return a*2 end printh(f(peek(0))+f(3))", "printh(peek(0)*2+6)"),
    (inline_functions, "function f() for i=1,3 do if i>1 then return end printh(i) end end f() printh(0)", "goto done"),
    (rebase_variables, WALK + "for i=0,#l_xs-1 do printh(l_xs[i+1]) end", "for i=1,#l_xs do"),
    (rebase_variables, "for i=0,3 do printh(i*8) end", "for i=0,24,8 do"),
    (rebase_variables, WALK + "n_at=0 n_at+=1 printh(l_xs[n_at+1])", "n_at=0+1"),
]

LEFT = [
    (simplify_returns, SPAWN.replace("return", "l={} return"), "add(l,make(2))"),
    (simplify_returns, "m={} " + SPAWN.replace("add(l,make(1))", "add(m,make(1))"), "add(l,make(2))"),
    (lift_lambdas, "l={} for i=1,2 do l[i]={f=function() end} end printh(l[1].f==l[2].f)", "{f=function"),
    (fuse_loops, FILL.replace("n_i*2", "#l") + "for _,n in inext,new do add(l,n) end printh(l[4])", "inext,new"),
    (fuse_loops, BUMP + FILL.replace("n_i*2", "-bump()") + "for _,v in inext,new do printh(v) end", "inext,new"),
    (fuse_loops, BUMP + FILL.replace("n_i*2", "-bump()") + "for _,v in inext,new do break end", "inext,new"),
    (narrow_scopes, "if peek(0)==0 then v=1 end printh(v)", ") v=1"),
    (narrow_scopes, "function f() local v local g=function() printh(v) end g() v=1 g() end f()", "g() v=1"),
    (narrow_scopes, "function f(a) local v=a g=function() printh(v) end a=2 end f(1) g()", "printh(v)"),
    (convert_tuples_to_records, PAIRS + "printh(#l[1])", "{i,i*2}"),
    (
        convert_tuples_to_records,
        PAIRS + "function f(t) for _,v in inext,t do printh(v) end end g={f} g[1](deli(l))",
        "{i,i*2}",
    ),
    (convert_tuples_to_records, PAIRS + "c=cocreate(function(t) printh(t[1]) end) coresume(c,l[1])", "{i,i*2}"),
    (
        convert_tuples_to_records,
        "function more() add(l,split'5,6') end " + PAIRS.replace("end for", "end more() for", 1),
        "{i,i*2}",
    ),
    (lift_lambdas, "l={} for i=1,2 do local v=i add(l,function() return v end) end printh(l[1]())", "local v"),
    (elide_copies, "local l={1} local c={unpack(l)} add(c,2) printh(#l..#c)", "unpack"),
    (elide_copies, "local l={1} g={l} local c={unpack(l)} add(c,2) printh(#g[1])", "unpack"),
    (place_constants, WALK + "for i=1,2 do printh(deli(l_xs)) end", "l_xs={"),
    (propagate_constants, "for _,v in inext,{1,2,4} do printh(v) end", "inext"),
    (propagate_constants, "l={1,2} for _,v in inext,l do printh(v) deli(l) end", "inext"),
    (encode_values, "n_s=1 n_s=2 printh(n_s==1) printh(n_s)", "n_s=1"),
    (eliminate_dead_arguments, BUMP + "function f(a) g=function() printh(a) end end f(n) bump() g()", "f(a)"),
    (eliminate_dead_code, "c={p=1} m={__index=c} printh(setmetatable({},m).p)", "__index=c"),
    (propagate_constants, "function f() printh(seen) seen=1 end f() f()", "printh(seen)"),
    (propagate_constants, "a={p=1} b={q=2} printh(b.p)", "printh(b.p)"),
    (propagate_constants, WALK + "add(l_xs,1) printh(#l_xs)", "#l_xs"),
    (propagate_constants, "for i=1,2 do l_a={i} if i==1 then l_b=l_a end end printh(l_b[1])", "l_b[1]"),
    (eliminate_dead_arguments, BUMP + "function f(a) end f(bump())", "f(bump())"),
    (eliminate_dead_arguments, BUMP + "function f(a) bump() printh(a) end f(n) f(n)", "f(a)"),
    (eliminate_dead_arguments, BUMP + "function f(a,b) printh(a..b) end f(n,bump()) f(n,bump())", "f(a,b)"),
    (eliminate_dead_arguments, BUMP + "function f(a) return function() printh(a) end end g=f(n) bump() g()", "f(a)"),
    (eliminate_dead_arguments, "function f(a) printh(a) end f(1) l={f} l[1](2)", "f(a)"),
    (simplify_returns, BUMP + "bump() l={bump} printh(l[1]())", "return n"),
    (simplify_returns, "function f() return {1,2} end local p,q=unpack(f()) printh(p+q)", "return {1,2}"),
    (replace_aggregates, "w={p=1} v=w v.p=2 printh(w.p)", "w.p"),
    (replace_aggregates, "function f() w={p=1} return 5 end f() w.p=f() printh(w.p)", "w.p=f()"),
    (replace_aggregates, "o_v={p=1} w={p=0} w=o_v o_v.p=2 printh(w.p+w.p+w.p+w.p)", "w.p"),
    (merge_functions, "function f() sfx(1) end function g() sfx(1) end printh(f==g)", "f==g"),
    (simplify_returns, "local f=function() return 2 end f() printh(f())", "return 2"),
    (simplify_returns, "local f=function() return 2 end f() g=f printh(g())", "return 2"),
    (simplify_returns, "function f() return 2,3 end function g(a,b) printh(b) end g(f())", "return 2,3"),
    (lift_lambdas, "function g(n) local f=function() printh(n) end f() end g(1)", "local function f"),
    (lift_lambdas, "function g() local f=function() end return f end printh(g()==g() or 1)", "local function f"),
    (simplify_returns, NAMES.replace("return 2", "return peek(0)"), "f_m=a"),
    (simplify_returns, NAMES.replace("return 2", "return nil").replace("f_m()", "f_m() or 0"), "f_m=a"),
    (simplify_returns, BUMP + NAMES.replace("f_m()", "f_m(bump())"), "f_m=a"),
    (simplify_returns, NAMES + " printh(l[1].f_m==l[2].f_m)", "f_m=a"),
    (eliminate_dead_arguments, OVERRIDES + "l[1].f_m(l[1],g) l[2].f_m(l[2],2)", "f_m(2)"),
    (eliminate_dead_arguments, OVERRIDES.replace("printh(-n)", "g+=1 printh(-n)") + TWICE, "f_m(g)"),
    (eliminate_dead_arguments, OVERRIDES + "h=l[1].f_m h(1,7) " + TWICE, ":f_m(g)"),
    (merge_functions, "function f() end function go(h) printh(h==f) end go(function() f() end)", "go(function"),
    (
        merge_functions,
        "function go(h) g=h end local f=function() end go(function() f() end) f=function() printh(1) end g()",
        "go(function",
    ),
    (merge_functions, "function f() sfx(1) end function g() f() end o={m=g} printh(o.m==f)", "{m=g}"),
    (merge_functions, "function f() return sfx(1) or 1 end function g() f() end o={m=g} printh(o.m() or 0)", "{m=g}"),
    (merge_functions, "function f(a,b) printh(a-b) end function g(a,b) f(b,a) end o={m=g} o.m(1,2)", "{m=g}"),
    (eliminate_dead_stores, "function f() printh(w) w=1 end w=2 f()", "w=2"),
    (eliminate_dead_stores, "function f() if peek(0)==0 then return end w=1 end w=2 f() printh(w)", "w=2"),
    (inline_functions, "function f(a) return a>0 and f(a-1)+1 or 0 end printh(f(3))", "function f"),
    (inline_functions, BUMP + "printh(n+bump())", "n+bump()"),
    (inline_functions, BUMP + "printh(n>0 and bump())", "and bump()"),
    (inline_functions, BUMP + "while bump()<3 do printh(0) end", "bump()<3"),
    (rebase_variables, "n_n=peek(0)-32767-1 for j=1,n_n do printh(j-1) printh(j-1) end printh(0)", "for j=1,n_n"),
    (rebase_variables, "for i=0,3 do printh(i*16000) end", "for i=0,3 do"),
]


@each(REWRITTEN)
def test_rewrites(step, lua, fragment):
    rewrites(only(step), lua, fragment)


@each(LEFT)
def test_leaves(step, lua, fragment):
    leaves(only(step), lua, fragment)


def test_unreached_functions_go_and_callbacks_stay():
    lua = "function f() g() end function g() f() end function _update() printh(1) end"
    assert optimized(lua, only(eliminate_dead_code), frames=1).count("function") == 1


def test_init_joins_the_top_level():
    lua = "function _init() printh(2) end function _update() printh(3) end printh(1)"
    rewrites(only(inline_init, inline_functions, run_local_passes), lua, "printh(1) printh(2)", frames=1)


@pytest.mark.parametrize(
    "lua", ["function _init() printh(1) end", "function _init() flip() printh(1) end function _update60() end"]
)
def test_init_stays_when_the_console_may_treat_it_differently(lua):
    leaves(only(inline_init), lua, "function _init", frames=2)


def test_an_object_that_is_replaced_on_restart_becomes_globals():
    lua = """
        function player_init(o_self,x) o_self.n_x1=x return o_self end
        function game_init(o_self) o_self.o_player=player_init({},8) o_self.n_score=0 step(o_self) return o_self end
        function step(o_self) o_self.o_player.n_x1+=1 o_self.n_score+=o_self.o_player.n_x1 printh(o_self.n_score) end
        function _init() o_game=game_init({}) end
        function _update() step(o_game) if o_game.n_score>20 then o_game=game_init({}) end end
    """
    after = optimized(lua, optimize, frames=6)
    assert "{" not in after and "." not in after


def test_kinds_are_inferred_only_from_every_value():
    run = only(infer_kinds, run_local_passes)
    rewrites(run, "function f(a) printh(flr(a)) end f(1) f(2)", "printh(a)")
    leaves(run, "function f(a) a/=2 printh(flr(a)) end f(1) f(2)", "flr(a)")
