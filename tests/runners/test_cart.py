"""The cart runner's Lua: that it is PICO-8's, and that it is shut in."""

import gc
import json
from pathlib import Path

import pytest

from p8py.console import Console, FolderStore
from p8py.runners.cart import CartRunner
from p8py.runners.keys import parse_keys
from tests.printing import lua_output, printed_lines
from tests.runners.support import failure

# Each is the body of a function, and what it returned on PICO-8 0.2.7, after `true` for "it did not fail".
RECORDED = [json.loads(line) for line in Path(__file__).with_name("dialect.jsonl").read_text("utf-8").splitlines()]
SHOW = """
function show(...)
  local results, line = pack(...), ""
  for i = 1, results.n do
    local v = results[i]
    line ..= " " .. (type(v) == "number" and tostr(v, v != flr(v)) or type(v) == "string" and '"'..v..'"' or tostr(v))
  end
  printh(sub(line, 2))
end
"""


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: case["lua"][:50])
def test_the_dialect_is_the_engines(case):
    assert lua_output(f"{SHOW}show(coresume(cocreate(function() {case['lua']}\nend)))", frames=4) == [case["is"]]


@pytest.mark.parametrize(
    ("lua", "expected"),
    [
        ("poke(9,3) printh('@9 %9'..@9) -- $9 \"", "@9 %93"),
        ("poke(9,3) t={7} printh(t[1]%@9 ..(7)%4 .. [[%9]])", "13%9"),
        ("s='' if (s) s..=1 and 2 or 3 s..='x'\nprinth(s)", "2x"),
        ("s='' s..=(function() if s then return 1 elseif s then end end)() printh(s)", "1"),
        ("function two() return 2,-1 end n=0 for i=n+1,two() do n+=1 end printh(n)", "2"),
        ("t=setmetatable({},{__concat=function(a,b) return b end}) printh(t..'x')", "x"),
        ("printh(#('a'" + "..'a'" * 150 + "))", "151"),
        ("local out=printh do local _ENV={x=2.5} out(flr(x)) end", "2"),
        ("printh(type(rnd{cocreate(max)})..tostr(max))", "thread[function]"),
    ],
)
def test_mending_changes_nothing_else(lua, expected):
    assert lua_output(lua) == [expected]


def test_a_cart_sees_only_lua_values():
    walk = """
        local seen={}
        function walk(value, name)
          if (type(value)=="userdata") printh(name)
          if type(value)=="table" and not seen[value] then
            seen[value]=true
            walk(getmetatable(value), name)
            for key,inner in pairs(value) do walk(inner, key) end
          end
        end
        walk({_ENV, __p8py, getmetatable(""), getmetatable(cls), split"1,a", pack(coresume(cocreate(cls)))})
        printh("done")
    """
    assert lua_output(walk) == ["done"]


@pytest.mark.parametrize("name", ["io", "os", "dofile", "require", "package", "debug", "python", "_G", "string"])
def test_a_cart_has_no_way_out(name):
    assert lua_output(f"printh({name})") == ["[nil]"]


def test_load_and_the_prompts_commands_reach_nothing():
    assert lua_output("ls() save'x' reboot() shutdown() printh(load'return 1')") == ["false"]


def test_calls_that_set_a_rate_or_a_precision():
    """As on PICO-8 0.2.7."""
    assert lua_output("_set_fps(60) flip() printh(t()) printh(tline(16)..tline())", frames=3) == ["0.05", "1316"]


def test_a_coroutine_cannot_catch_the_consoles_errors():
    assert "a name is" in failure(lua_output, "coresume(cocreate(cartdata),'?') printh(1)").message
    assert lua_output("coresume(cocreate(stop)) printh(1)") == []


def test_finalizers_never_run():
    assert lua_output("setmetatable({},{__gc=function() printh'gc' end}) for i=1,30000 do t={1,2,3} end") == []


def test_printh_to_a_file_stays_in_the_save_folder(tmp_path):
    console = Console(store=FolderStore(tmp_path / "saves"))
    assert printed_lines(CartRunner("printh('hi','../out')", console=console)) == []
    assert [path.parent.name for path in tmp_path.rglob("*") if path.is_file()] == ["saves"]


@pytest.mark.parametrize(
    ("lua", "lines", "message"),
    [
        ("\nx=(", [2], "syntax error"),
        ("\nx='é'", [2], "no character 'é'"),
        ("function f()\n return nil+1\nend\nf()", [2, 4], "arithmetic on a nil value"),
        ("\nassert(false,'no ♥')", [2], "runtime error: no ♥"),
        ("\nx='a'..nil", [2], "concatenate a nil value"),
        ("c=cocreate(function()\n x=#nil\nend)\nassert(coresume(c))", [2, 4], "length of a nil"),
        ("x=1\n-->8\ny=1\nz=y()", [4], "(line 2 of tab 1)"),
        ("".join(f"local v{n}\n" for n in range(150)), [143], "too many local variables"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_has_its_lines(lua, lines, message):
    error = failure(lua_output, lua)
    assert [span.line for span in (error.span, *(note.span for note in error.notes))] == lines
    assert message in error.message


def test_a_menu_callback_outlives_the_coroutine_that_gave_it():
    lua = """
        menuitem(1, "a", function() printh"first" menuitem(nil, "b", function() printh"second" end) end)
        function _draw() for i=1,2000 do junk={i,i,i} end end
    """
    with CartRunner(lua) as runner:
        runner.start()
        for buttons in parse_keys(". P . D . O . . " * 2):
            runner.step(buttons)
    assert runner.console.output == ["first", "second"]
    del runner
    gc.collect()  # this crashed while Python held the callback itself
