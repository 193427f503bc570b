"""Code on constants runs at build time, and constant tables are built where that is cheapest."""

import pytest

from p8py.compiler.optimizer.finish.constant_packing import pack_constants
from p8py.compiler.optimizer.whole.constant_placement import place_constants
from p8py.compiler.optimizer.whole.partial_evaluation import evaluate_constants
from tests.language.support import agreed_output, tokens
from tests.optimizer.support import BUMP, leaves, only, optimized, rewrites

SHOW = "function show(l) for _,v in inext,l do printh(v) end end "
TOTAL = "function total(l) local t=0 for _,v in inext,l do t+=v end return t end "
DOUBLES = "local m={} for _,v in inext,l do add(m,v*2) end show(m)"
DATA = SHOW + TOTAL + "l={3,1,2} "
ROWS = TOTAL + "rows={{1,2},{3,4}} "

EVALUATED = {
    "a loop that builds a list": (DATA + DOUBLES, "show{6,2,4}"),
    "a call": (DATA + "printh(total(l))", "printh(6)"),
    "a call on a list built for it": (DATA + "local m={} for i=1,4 do add(m,i) end printh(total(m))", "printh(10)"),
    "a row of a constant": (ROWS + "printh(total(rows[2]))", "printh(7)"),
    "a global that another needs": (DATA + "g={} for i=1,3 do g[i]=i*i end printh(total(g))", "printh(14)"),
    "a search that jumps": (
        "local at for i=1,9 do if i*i>20 then at=i goto found end end at=0 ::found:: function f() "
        "for i=1,9 do if i>2 then goto done end end do return 0 end ::done:: return 7 end printh(f()+at)",
        "printh(12)",
    ),
    "text": ("function pad(s) while #s<4 do s='0'..s end return sub(s,2) end printh(pad(tostr(12)))", 'printh"012"'),
    "arithmetic that wraps": ("local n=1 for i=1,15 do n*=2 end printh(n)", "printh(-32768)"),
    "a field": ("o={p={5,6},q=1} " + TOTAL + "printh(total(o.p))", "printh(11)"),
    "a callback": ("function twice(f) return f(f(1)) end printh(twice(function(n) return n*3 end))", "printh(9)"),
}
LEFT = {
    "the list is changed": (DATA + "add(l,peek(0)) printh(total(l))", "total(l)"),
    "a function changes it": (DATA + "function f(m) m[1]=peek(0) end f(l) printh(total(l))", "total(l)"),
    "it is kept in another": (DATA + "k={} add(k,l) k[1][1]=peek(0) printh(total(l))", "total(l)"),
    "it is kept as a key": (DATA + "for k in next,{[{l}]=1} do k[1][1]=peek(0) end printh(total(l))", "total(l)"),
    "it is changed through a field": (DATA + "o={p=l} o.p[1]=peek(0) printh(total(l))", "total(l)"),
    "it is returned": (DATA + "function f() return l end f()[1]=peek(0) printh(total(l))", "total(l)"),
    "a loop changes a row": (
        ROWS + "for _,r in inext,rows do r[1]=peek(0) end printh(total(rows[2]))",
        "rows[2]",
    ),
    "a row is changed through a copy": (ROWS + "k={unpack(rows)} k[2][1]=peek(0) printh(total(rows[2]))", "rows[2]"),
    "the field is stored": ("o={p={5},q=1} " + TOTAL + "o.p={peek(0)} printh(total(o.p))", "total(o.p)"),
    "it changes a global": (BUMP + "function f() n+=1 return 2 end printh(f()) printh(n)", "printh(f())"),
    "it draws a random number": ("function f() return flr(rnd(1)) end printh(f())", "printh(f())"),
    "two rows are one": ("local r={1} local m={} for i=1,2 do add(m,r) end m[1][1]=peek(0) printh(m[2][1])", "for i"),
    "the list is seen half built": (SHOW + "g={} function f() show(g) end add(g,1) f() add(g,2) f()", "add(g,2)"),
    "it never ends": ("function f() while true do end end if peek(0)>0 then printh(f()) end printh(1)", "printh(f())"),
    "it would fail": ("function f(l) return l[1]+1 end if peek(0)>0 then printh(f{}) end printh(1)", "printh(f"),
    "the test of a loop": ("local m={1,2} function f(l) return deli(l) end while f(m) do printh(#m) end", "f(m)"),
    "the result is long": (SHOW + "l={} for i=1,200 do add(l,i/7) end show(l)", "for i=1,200"),
}


@pytest.mark.parametrize("name", EVALUATED)
def test_evaluates(name):
    rewrites(only(evaluate_constants), *EVALUATED[name])


@pytest.mark.parametrize("name", LEFT)
def test_leaves(name):
    leaves(only(evaluate_constants), *LEFT[name])


def test_a_set_of_constants_is_packed():
    members = ",".join(f"[{n * 3}]=true" for n in range(9))
    rewrites(only(pack_constants), f"s={{{members}}} printh(s[6]) printh(s[7])", 'split"0,3,6,9,')


def in_a_hot_loop(body):
    lua = f"function _update() for i=1,200 do {body} end end"
    return " ".join(optimized(lua, only(place_constants), frames=2).split())


def test_a_constant_table_leaves_a_hot_loop():
    assert "local steps=STEPS" in in_a_hot_loop("local steps={40,50,60,70,80,90,10,20} printh(steps[i%3+1])")


@pytest.mark.parametrize(
    "body",
    [
        "local l={4,5,6} l[1]+=1 printh(l[1])",
        "local l={4,5,6} printh(l==last) last=l",
        "local l={{4},{5}} add(l[1],i) printh(#l[1])",
        "local o={p=1,q=2} o.p+=i printh(o.p)",
    ],
)
def test_a_table_that_is_changed_or_compared_is_built_each_time(body):
    assert "do local l={" in in_a_hot_loop(body).replace("local o=", "local l=")


def test_data_worked_out_from_a_level_needs_no_code():
    source = """
LEVEL = ["#..#", ".#..", "..##", "#..."]
ROCKS = {(x, y) for y, row in enumerate(LEVEL) for x, tile in enumerate(row) if tile == "#"}
TITLE = "rock fall".upper().center(15, "*")
def _draw():
    print(TITLE)
    for x, y in sorted(ROCKS):
        print(x, y)
"""
    assert agreed_output(source, frames=1)[:3] == ["***ROCK FALL***", "0 0", "0 3"]
    assert tokens(source) < 30


def test_the_builtins_give_what_the_console_gives():
    places = ["-9", "-3", "-1", "0", "1", "2", "3", "4"]
    calls = [f'sub("abc",{first},{last})' for first in places for last in places]
    calls += [f'sub("abc",{first})' for first in places]
    calls += [f"text({{unpack({{5,6,7}},{first},{last})}})" for first in (1, 2, 4) for last in (0, 1, 3)]
    calls += [f"text(split({args}))" for args in ['""', '"a,,-07,12,"', '"1,b",",",false', '"a 1"," "', '"ab1",""']]
    calls += [
        f"after(function(l) return {change} end)" for change in ["add(l,9,1)", "add(l,9,4)", "deli(l)", "del(l,6)"]
    ]
    calls += ["tostr(-.00002)", "tostr(-1.5,2)", '1/3 ..""', "sgn(0)", "sqrt(-4)", "sqrt(32767)", "count({1,2,1},1)"]
    calls += ['ord("~")', "chr(200)", '"b"<"ab"', '"A"<"a"', "~1.5", "-(-32768)", "tonum(false)"]
    helpers = (
        'function text(l) local s=#l..":" for _,v in inext,l do s..=tostr(v=="12")..v.."/" end return s end '
        "function after(change) local l={5,6,6} return change(l)..text(l) end function same(v) return v end "
    )
    lua = helpers + " ".join(f"printh(same({call}))" for call in calls)
    assert "printh(same" not in optimized(lua, only(evaluate_constants))
