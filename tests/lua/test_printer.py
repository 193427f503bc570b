from random import Random

import pytest

from p8py.compiler.lua import tree as t
from p8py.compiler.lua.cost import cost
from p8py.compiler.lua.emit import emit
from p8py.compiler.lua.literals import spell_number, spell_string
from p8py.compiler.lua.parser import parse_lua
from p8py.compiler.lua.tokens import count_tokens
from p8py.compiler.lua.walk import walk
from tests.lua.support import ORIGIN, outcome, run, spelled, tree

SPELLINGS = {
    "x=(a+b)*c-(d-e)+(f*g)": "x=(a+b)*c-(d-e)+f*g",
    "x=(-2)^(a^b),(a^b)^c,-(2^a),2^(-a)": "x=(-2)^a^b,(a^b)^c,-2^a,2^-a",
    "x=a-(-1),-(-a),(1)..a,a..(0.5),a1..b": "x=a- -1,- -a,1 ..a,a.. .5,a1..b",
    "x=~1,a-(-(2^a)),-(~0.5),(~1)..a": "x=~1,a- -2^a,-~.5,~1 ..a",
    "x=(a|b)&c,a|(b&c),(a<<1)+1,(a&1)==0,not(a==b)": "x=(a|b)&c,a|b&c,(a<<1)+1,a&1==0,not (a==b)",
    "x=(a..b)..c,a and(b and c),(a or b)and c": "x=a..b..c,a and b and c,(a or b) and c",
    "f((g()),(g())) x=(g()) x,y=(g())": "f(g(),(g()))\nx=g()\nx,y=(g())",
    "x=x+1 a.b[1]=a.b[1]..'s' f().x=f().x+1 x=1+x": 'x+=1\na.b[1]..="s"\nf().x=f().x+1\nx=1+x',
    "f('s') f({1}) o.m(o,1) o.m(p)": 'f"s"\nf{1}\no:m(1)\no.m(p)',
    "x=a['k'],a['end'],{['k']=1,['a b']=2},('s')[1]": 'x=a.k,a["end"],{k=1,["a b"]=2},("s")[1]\n--preserve: *.k',
    "x=1 ;(f or g)()": "x=1\n;(f or g)()",
    "a,b=1,nil a,b=f(),nil": "a,b=1\na,b=f(),nil",
    "o.m=function(self,a) end": "function o:m(a) end",
    "f(function(a,...) return a end)": "f(function(a,...) return a end)",
    "for i=1,2,1 do print(i,1) end": "for i=1,2 do\n ?i,1\nend",
    "if a then b=1 end while a do f() end": "if (a) b=1\nwhile (a) f()",
    "if a then f() else if b then g() else h() end end": "if a then\n f()\nelseif b then\n g()\nelse\n h()\nend",
    "if a then (f or g)() end": "if a then\n ;(f or g)()\nend",
}


@pytest.mark.parametrize("lua", SPELLINGS)
def test_spelling(lua):
    assert spelled(lua, compact=True) == SPELLINGS[lua]
    assert cost(tree(lua)) == count_tokens(SPELLINGS[lua])
    assert sum(emit(tree(lua), compact=True).costs.values()) == count_tokens(SPELLINGS[lua])


def test_an_empty_program_is_empty():
    assert emit([], compact=True) == ("", [], {})


def test_return_in_mid_block():
    function = t.Function([], [t.Return([t.Number(t.ONE)], ORIGIN), *tree("printh(2)")])
    block = [t.Perform(t.Call(t.Builtin("printh"), [t.Call(function, [])]), ORIGIN)]
    assert run(emit(block, compact=True).lua) == ["1"]


def test_numbers_read_back_exactly():
    random = Random(0)
    raws = [1, -1, 2**31 - 1, -(2**31), *(random.randrange(-(2**size), 2**size) for size in (16, 31) * 500)]
    shown = run("\n".join(f"printh(tostr({spell_number(raw)},true))" for raw in raws))
    assert shown == [f"0x{raw >> 16 & 0xFFFF:04x}.{raw & 0xFFFF:04x}" for raw in raws]
    assert [spell_number(raw) for raw in (0, 0x1999, -0x18000)] == ["0", ".1", "-1.5"]


@pytest.mark.parametrize(
    "text", ["".join(map(chr, range(256))), "\x001", '\'""', "]]\n__gfx__\n-->8\n#include x", "\\"]
)
def test_strings_stay_text(text):
    assert "\n" not in spell_string(text)
    assert run(f"printh({spell_string(text)})") == [text]


def numbered(lua):
    """An `if` on line 1 whose body is on line 2."""
    block = tree(lua)
    block[0].body[0].origin = ORIGIN._replace(line=2)
    emitted = emit(block, compact=True)
    return [origin.line for origin in emitted.origins], {origin.line: n for origin, n in emitted.costs.items()}


def test_a_line_that_joins_two_python_lines_maps_to_the_one_that_can_fail():
    assert numbered("if a.b then x=1 end") == ([1], {1: 4, 2: 3})
    assert numbered("if a then x=y.z end") == ([2], {1: 3, 2: 4})
    assert numbered("if a.b then x=y.z end") == ([1, 2, 1], {1: 4, 2: 4})


DECLARATIONS = {
    "local a,b,c a,b=f() g(a,b)": "local a,b=f() g(a,b)",
    "local a if c then a=1 g(a) end": "if c then local a=1 g(a) end",
    "local a f() if c then a=1 else a=2 end g(a)": "f() local a if c then a=1 else a=2 end g(a)",
    "local a if c then a=1 g(a) else a=2 g(a) end": "if c then local a=1 g(a) else local a=2 g(a) end",
    "local a while c do a=1 g(a) end": "while c do local a=1 g(a) end",
    "local a while c do g(a) a=1 end": "local a while c do g(a) a=1 end",
    "local a while c do if d then a=1 end g(a) end": "local a while c do if d then a=1 end g(a) end",
    "local a while c do a=1 g(function() return a end) end": "local a while c do a=1 g(function() return a end) end",
    "local a goto l a=1 ::l:: g(a)": "local a goto l a=1 ::l:: g(a)",
    "local a a=function() a() end": "local function a() a() end",
    "local a a={function() return a end}": "local a a={function() return a end}",
}


@pytest.mark.parametrize("lua", DECLARATIONS)
def test_declarations_sink(lua):
    assert " ".join(spelled(lua).split()) == DECLARATIONS[lua]


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("printh(n+bump())", "2"),
        ("printh((true and n)+bump())", "2"),
        ("n+=bump() printh(n)", "2"),
        ("printh(o[bump()])", "5"),
        ("(function() printh(o[bump()]) end)()", "5"),
        ("o[n]=bump() printh(first[1])", "1"),
        ("o[1]+=bump() printh(first[1])", "6"),
        ("printh(({[n]=bump()})[1])", "1"),
    ],
)
def test_a_variable_is_read_where_it_stands(statement, expected):
    assert outcome(f"local n,o=1,{{5}} first=o function bump() n,o=10,{{}} return 1 end; {statement}") == [expected]


def test_a_variable_that_no_call_can_assign_is_not_copied():
    assert " or " not in spelled("local n=1 n=2 x=n+f() local m=1 g(function() m=2 end) x=m+abs(1)")


def global_names(*names):
    block = [t.Assign([t.Name(t.Var(name, is_global=True))], [t.Number(0)], ORIGIN) for name in names]
    return emit(block, compact=True).lua.replace("=0", "").split()


def test_globals_keep_their_python_names_where_they_can():
    assert global_names("a.score", "Score", "a.hit", "b.hit") == ["score", "Score", "a_hit", "b_hit"]
    assert global_names("end", "time", "time_", "_draw", "a.map") == ["end_", "time2", "time_", "_draw_", "a_map"]
    assert global_names("café", "cafe", "点", "__gfx__", "Ship.__init__") == [
        "cafe2",
        "cafe",
        "u70b9",
        "gfx",
        "Ship_init",
    ]


def test_a_callback_keeps_its_name():
    draw = t.Var("main._draw", is_global=True, exported=True)
    assert emit([t.Assign([t.Name(draw)], [t.Function([], [])], ORIGIN)], compact=True).lua == "function _draw() end\n"


def test_a_local_hides_only_what_its_scope_does_not_use():
    def function(*body):
        add = t.Var("add")
        call = t.Perform(t.Call(t.Name(add), [t.Builtin(name) for name in body]), ORIGIN)
        return emit([t.Assign([t.Name(t.Var("f", is_global=True))], [t.Function([add], [call])], ORIGIN)], True)

    assert "add(sub)" in function("sub").lua
    assert "add_(add)" in function("add").lua


def test_fields_are_distinct_within_a_record():
    one, other = t.Record("One"), t.Record("Other")
    fields = [t.Field("x", one), t.Field("x", one), t.Field("x", other), t.Field("end", one)]
    fields += [t.Field("__index", one), t.Field("__index")]
    table = t.Table(fields=[(field, t.Number(0)) for field in fields])
    lua = emit([t.Local([t.Var("o")], [table], ORIGIN)], compact=True).lua
    assert lua == "local o={x=0,x2=0,x=0,end_=0,_index=0,__index=0}\n"


def test_fields_of_an_environment_are_bare_names():
    record, fields = t.Record("Ship"), {}
    lua = "local print,x=print,5 local function f(o) o.x+=x print(o.x,o.line) end f{x=1,line=2}"
    block = parse_lua(lua, ORIGIN, lambda _: None, lambda name: fields.setdefault(name, t.Field(name, record)))
    function = next(node for node in walk(block) if isinstance(node, t.Function))
    function.params[0].is_environment = True
    emitted = emit(block, compact=True).lua
    assert "local print,x2=print,5" in emitted
    assert "f(_ENV)\n x+=x2\n print(x,line_)" in emitted
    assert cost(block) == count_tokens(emitted)
    assert run(emitted) == ["6 2"]
