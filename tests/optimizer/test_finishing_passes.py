"""Each finishing pass: what it rewrites, and what its precondition makes it leave."""

import pytest

from p8py.compiler.optimizer.finish.assignment_merging import merge_assignments
from p8py.compiler.optimizer.finish.constant_packing import pack_constants
from p8py.compiler.optimizer.finish.constructor_sharing import share_constructors
from p8py.compiler.optimizer.finish.default_arguments import omit_default_arguments
from p8py.compiler.optimizer.finish.environment import use_environments
from p8py.compiler.optimizer.finish.false_to_nil import replace_false_with_nil
from p8py.compiler.optimizer.finish.in_place_filters import filter_in_place
from p8py.compiler.optimizer.finish.loop_forms import choose_loop_forms
from p8py.compiler.optimizer.finish.method_definitions import define_in_place
from p8py.compiler.optimizer.finish.nil_elision import elide_nils
from p8py.compiler.optimizer.finish.outlining import outline_repeated_code
from p8py.compiler.optimizer.finish.range_checks import merge_range_checks
from p8py.compiler.optimizer.finish.record_packing import pack_records
from p8py.compiler.optimizer.finish.value_spreading import spread_values
from p8py.compiler.optimizer.prepare import prepare
from p8py.compiler.optimizer.whole.length_tests import shorten_length_tests
from tests.optimizer.support import BUMP, each, leaves, only, optimized, rewrites

SHOW = "function show(l) for _,v in inext,l do printh(type(v)..tostr(v,true)) end end "
RECORDS = "l={" + ",".join(f"{{p={n},q='a{n}',r={n}.5}}" for n in range(20)) + "} o=l[@0+9] printh(o.p..o.q..o.r)"
LONG = "printh(flr(rnd({0}))*{0}+peek({0})\\3-1) "

SPARKS = "l={} for i=1,5 do add(l,{life=i%3}) end "
AGE = "for _,o_s in inext,l do o_s.life-=1 end "
FILTER = "local kept={} for _,o_s in inext,l do if o_s.life>0 then add(kept,o_s) end end l=kept printh(#l)"

COPY = "for _,o_s in inext,{unpack(l)} do printh(o_s.life) if o_s.life==1 then del(l,o_s) end end printh(#l)"
TOWERS = "".join(f"add(l,{{name='t{n}',cost={n}.5,color={n},flies={n % 2 == 0},note=''}}) ".lower() for n in range(9))
TOWERS = "l={} " + TOWERS + "for _,o in inext,l do printh(o.name..o.cost..o.color..tostr(o.flies)..type(o.note)) end"
SPAWNS = "l={" + ",".join(f"{{'bat',{n},{n % 2 == 0}}}".lower() for n in range(20)) + "} "
SPAWNS += "for _,t in inext,l do printh(t[1]..t[2]..type(t[3])..tostr(t[3])) end"

BORN = "l=l or {} c=c or {} add(l,setmetatable({p=peek(0),q=peek(1)},c)) "

REWRITTEN = [
    (filter_in_place, SPARKS + COPY, "for o_s in all(l) do"),
    (merge_assignments, "function f(a,b) g=function() a=2 b=3 end g() printh(a..b) end f(0,0)", "a,b=2,3"),
    (pack_records, TOWERS, 'unpack_fields"name=t1,cost=1.5,color_=1,flies=false,note="'),
    (pack_records, TOWERS.replace("'t1'", "'a=b'"), 'flies=false,note=",{name="a=b"})'),
    (pack_records, TOWERS.replace("'t1'", "'true'"), 'flies=false,note=",{name="true"})'),
    (pack_records, TOWERS.replace("note=''", "note='7'", 1), '{note="7"})'),
    (pack_constants, SPAWNS, 'unpack_bool_grid"bat,0,true|bat,1,false|'),
    (filter_in_place, SPARKS + AGE + "printh(7) " + FILTER, "del(l,o_s) end printh(7)"),
    (replace_false_with_nil, "function f(a,b) return a and not not b end if f(1,2) then printh(1) end", "a and b"),
    (filter_in_place, SPARKS + AGE + FILTER, "in all(l) do o_s.life-=1 if"),
    (
        shorten_length_tests,
        "l_n_a={3} if #l_n_a>0 then printh(1) end",
        "l_n_a[1]",
    ),
    (merge_range_checks, "for n_i=-17,17 do printh(n_i>=0 and n_i<16) end", "n_i\\16==0"),
    (merge_range_checks, "for n_i=0,1 do for n_j=-1,0 do printh(n_i!=0 or n_j!=0) end end", "n_i|n_j!=0"),
    (spread_values, "t_v=tuple{1,2,3} a,b=t_v[1],t_v[2] printh(a..b)", "a,b=unpack(t_v)"),
    (spread_values, "function f() return 1,2,3 end function g(a,b) printh(a..b) end local a,b=f() g(a,b)", "g(f())"),
    (spread_values, "function f() return 1,2 end local a,b=f() printh(select('#',a,b))", 'select("#",f())'),
    (replace_false_with_nil, "function f() return false end if not f() then printh(1) end", "return nil"),
    (replace_false_with_nil, "b_w=false printh(not b_w)", "b_w=nil"),
    (replace_false_with_nil, "c={p=false} o=setmetatable({},{__index=c}) o.p=true printh(not o.p)", "c={p=nil}"),
    (pack_records, TOWERS.replace("tostr(o.flies)", "(o.flies and 1 or 2)").replace("false", "true"), "rawset("),
    (elide_nils, "w=nil o={p=1,q=nil} printh(w or o.q or o.p)", "o={p=1} "),
    (omit_default_arguments, "printh(max(0,peek(1)-1)+rnd(1))", 'max(peek"1"-1)+rnd()'),
    (omit_default_arguments, "function f(a,b) printh(a*2) end f(3,nil)", 'f"3"'),
    (choose_loop_forms, BUMP + "while true do if bump()>2 then break end end", "until bump()>2"),
    (
        choose_loop_forms,
        BUMP + "function f() while true do local v=bump() if v>2 then return v end end end f()",
        "until v>2 return v",
    ),
    (choose_loop_forms, "function f(v) printh(v) end l={1,2} for _,v in inext,l do f(v) end", "foreach(l,f)"),
    (define_in_place, "function f(self) printh(1) end c={m=f} c:m()", "function c:m()"),
    (merge_assignments, BUMP + "printh(0) a=1 n+=1 b=bump() printh(a+b)", "n,a=peek(0),1"),
    (pack_constants, SHOW + "show{1,-.1,'a b',32767.99999,''}", 'split"1,-.1,a b,32767.99999,"'),
    (pack_constants, SHOW + "show{'1','a,b',' 2','0x1','1e2'}", 'split("1|a,b| 2|0x1|1e2","|",false)'),
    (pack_constants, "a,b,c,d,e=1,2,3,4,5 printh(a+e)", 'unpack(split"1,2,3,4,5")'),
    (pack_constants, "d={[0]='a',[1]='b',[2]='c'} printh(d[0]..d[2])", '{"b","c",[0]="a"}'),
    (pack_constants, "d={" + ",".join(f"[{n * 2}]={n}" for n in range(20)) + "} printh(d[6])", 'split"0,2,4,6,'),
    (pack_constants, "g={" + "{1,2,3}," * 20 + "} printh(g[20][3])", '"1,2,3|1,2,3|'),
    (share_constructors, RECORDS, 'new_thing(1,"a1",1.5)'),
    (
        share_constructors,
        BORN * 3 + BORN.replace(",q=peek(1)", "") + "printh(#l)",
        "add(l,new_thing(peek(0),c,nil))",
    ),
    (merge_range_checks, "for i=-4,4 do printh(i/2.5+0<0 or i/2.5+0>=1) end", "&-1!=0"),
    (merge_range_checks, "for i=-20,20 do printh(i/2==4 or i/2==6) end", "i/2|2==6"),
    (outline_repeated_code, "".join(map(LONG.format, [1, 2, 3])), "call_printh(1) call_printh(2)"),
]

LEFT = [
    (filter_in_place, SPARKS + COPY.replace("del(l,o_s)", "del(l,l[#l])"), "{unpack(l)}"),
    (
        filter_in_place,
        "function more() add(l,{life=0}) end " + SPARKS + COPY.replace("del(l,o_s)", "more()"),
        "{unpack",
    ),
    (filter_in_place, SPARKS + "add(l,l[1],1) " + COPY, "{unpack(l)}"),
    (pack_constants, SPAWNS.replace("bat", "true", 1), '{"true",0,true}'),
    (filter_in_place, SPARKS + AGE + "printh(#l) " + FILTER, "printh(#l) for"),
    (filter_in_place, SPARKS + "add(l,l[3],3) " + FILTER, "l=kept"),
    (filter_in_place, SPARKS + "old={l} " + FILTER + " printh(#old[1])", "l=kept"),
    (filter_in_place, SPARKS + "for _,o in inext,l do printh(o.life) " + FILTER + " end", "l=kept"),
    (filter_in_place, SPARKS + "o=l[2] for _,o_s in inext,l do o.life-=1 end " + FILTER, "o.life-=1 end for"),
    (
        shorten_length_tests,
        "l_a={false} for _,b_v in inext,l_a do printh(b_v) end if #l_a>0 then printh(1) end",
        "#l_a>0",
    ),
    (merge_range_checks, "x=peek(0)-.0001 printh(x>=0 and x<16)", "x>=0"),
    (
        merge_range_checks,
        "local n_a,n_b=peek(0)+1,0 local n_c if n_a==0 then n_c=1 end printh(n_a==0 and n_c==0)",
        "n_a==0 and",
    ),
    (merge_range_checks, "for i=-4,9 do printh(i/2<0 or i/2>=3) end", "i/2>=3"),
    (merge_range_checks, "for i=-4,9 do printh(i/2>=0 and i/2<=2) end", "i/2<=2"),
    (merge_range_checks, "for n_i=0,9 do printh(n_i==3 or n_i==4) end", "n_i==4"),
    (
        share_constructors,
        BUMP + "l={" + "setmetatable({p=bump()},{q=bump()}),setmetatable({p=n},{q=bump()})," * 4 + "} printh(l[2].p)",
        "{q=bump()})",
    ),
    (spread_values, "function f() return 1,2,3 end local a,b=f() printh(select('#',a,b))", "a,b=f()"),
    (omit_default_arguments, "spr(1,0,0,2,1,false) printh(1)", "spr(1,0,0,2,1)"),
    (replace_false_with_nil, "b_w=false printh(not b_w) printh(b_w)", "b_w=false"),
    (replace_false_with_nil, "c={p=true} o=setmetatable({p=false},{__index=c}) printh(not o.p)", "p=false"),
    (
        replace_false_with_nil,
        "c={} o=setmetatable({p=false},{__index=c}) function f(k) k.p=true end f(c) printh(not o.p)",
        "p=false",
    ),
    (pack_records, TOWERS.replace("false", "true"), 'value=="true"'),
    (elide_nils, "function f() w=1 end f() w=nil printh(w)", "w=nil"),
    (elide_nils, "function f() return nil end printh(select('#',f()))", "(f())"),
    (omit_default_arguments, "function f(a) printh(a<5) end f(3)", "f(3)"),
    (omit_default_arguments, "function f(...) printh(select('#',...)) end f(1,nil)", "f(1,nil)"),
    (choose_loop_forms, "l={1,2,3} function f(v) printh(del(l,v)) end for _,v in inext,l do f(v) end", "inext"),
    (define_in_place, "function f() end l={} for i=1,2 do add(l,f) end printh(l[1]==l[2])", "add(l,f)"),
    (merge_assignments, "a=1 b=a printh(b)", "a=1 b=a"),
    (merge_assignments, "n=0 function f() return n end printh(0) n=5 b=f() printh(b)", "n=5 b=f()"),
    (merge_assignments, "function f(a,b) a.p=1 b.p=2 end o={} f(o,o) printh(o.p)", "a.p=1 b.p=2"),
    (merge_assignments, "local a=1 local f=function() return a end printh(f())", "local a=1"),
    (pack_constants, SHOW + "show{1,'2',3}", '{1,"2",3}'),
    (pack_constants, SHOW + "show{1,false,3}", "{1,false,3}"),
    (
        share_constructors,
        BUMP + "l={" + "{p=bump(),q=bump()},{q=bump(),p=bump()}," * 4 + "} printh(l[2].p)",
        "q=bump(),p",
    ),
    (outline_repeated_code, "local a,b=1,2 a=a*a+a*3-peek(a)*a b=b*b+b*3-peek(b)*b printh(a..b)", "b="),
]


@each(REWRITTEN)
def test_rewrites(step, lua, fragment):
    rewrites(only(step), lua, fragment)


@each(LEFT)
def test_leaves(step, lua, fragment):
    leaves(only(step), lua, fragment)


def test_a_table_of_records_costs_the_same_however_long():
    assert '"0,a0,.5|1,a1,1.5|' in optimized(RECORDS)


def test_hot_code_is_not_packed():
    lua = "function _draw() for i=1,10 do printh(mid(i,2,3,4,5,6,7)) end end"
    leaves(only(pack_constants), lua, "2,3,4,5,6,7)", frames=1)


def environments(block):
    return use_environments(prepare(block))


def test_a_much_used_object_becomes_the_environment():
    lua = "x=5 function f(o) o.x+=o.color o.color+=o.x+x printh(o.x*o.color+o.x+o.x) end f{x=1,color=2}"
    rewrites(environments, lua, "f(_ENV) x+=color_")


USES_DATA = "function f(o) o.x+=o.x*o.x+o.x*o.x+o.x+#a+#b printh(o.x) end "


def test_opening_data_is_declared_where_it_is_assigned():
    rewrites(environments, USES_DATA + "a,b,c={1},{2},{3} f{x=#c}", "local a,b,c={1},{2},{3} function f(_ENV)")


def test_opening_data_follows_the_functions_that_it_calls():
    lua = USES_DATA + "function g() return {#a} end a={1} b=g() f{x=1}"
    rewrites(environments, lua, "local a={1} function g() return {#a} end local b=g()")


def test_a_later_statement_declares_what_only_later_code_names():
    lua = "printh(0) a,b={1},{2} o={x=1} function o:f() self.x+=self.x*self.x+self.x*self.x+#a printh(self.x) end o:f()"
    rewrites(environments, lua, "local a,b={1},{2}")


def test_opening_data_that_an_earlier_function_assigns():
    leaves(environments, USES_DATA + "function g() b={} return b end a=g() b={a} f{x=1}", "a=g()")


def test_one_environment_does_not_hide_another():
    lua = "function f(a) for _,b in inext,a.l do b.x+=a.x*a.x*a.x*b.x*b.x*b.x end end "
    lua += "o={x=2,l={{x=3}}} f(o) printh(o.l[1].x)"
    assert optimized(lua, environments).count("_ENV") == 1


def test_a_run_of_statements_gets_a_global_as_its_environment():
    lua = "function f() o.x+=o.y o.y+=o.x o.x*=o.y+o.y o={x=o.x,y=0} printh(o.x) end o={x=1,y=2} f()"
    rewrites(environments, lua, "do local _ENV=o x+=y")


def test_a_run_holds_the_locals_that_only_it_names():
    lua = "function f() local a=o.x+o.y o.x+=a*o.y local b=o.x*o.y o.y=a+b+o.x o={x=o.y} printh(%s) end o={x=1,y=2} f()"
    rewrites(environments, lua % "o.x", "do local _ENV=o local a=x+y")
    leaves(environments, lua % "a", "local a=o.x+o.y")


def test_a_closure_sees_the_object_that_replaces_an_environment():
    lua = "o={x=1} function f() o.x+=o.x*o.x+o.x g=function() return o.x end o.x+=o.x end f() o={x=9} printh(g())"
    leaves(environments, lua, "return o.x")


def test_the_test_of_a_repeat_still_sees_the_globals():
    lua = "n=@0 l={{x=0}} repeat local o=l[1] o.x+=o.x*o.x+o.x+1 n+=1 until n>2 printh(l[1].x)"
    assert "repeat" in optimized(lua)


def test_a_walk_that_calls_something_becomes_foreach():
    assert "foreach(" in optimized("l={3,1,1} add(l,0) for _,v in inext,l do printh(v*v) end")


@pytest.mark.parametrize("body", ["deli(l) printh(v)", "printh(v) if v==1 then break end"])
def test_a_walk_that_changes_a_list_or_ends_early_does_not(body):
    assert "foreach" not in optimized(f"l={{3,1,1}} add(l,0) for _,v in inext,l do {body} end printh(0)")


def test_a_dict_shares_the_helper_that_unpacks_fields():
    lua = TOWERS + " d={['a']=1,['b']='x',[7]=2,['c']=3} printh(d['a']..d['b']..d[7])"
    rewrites(only(pack_records, pack_constants), lua, 'd=unpack_fields"a=1,b=x,7=2,c=3"')
    leaves(only(pack_records, pack_constants), lua.replace("'x'", "'true'"), 'b="true"')
