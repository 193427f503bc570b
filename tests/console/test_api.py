"""The functions that games import."""

import enum
import inspect
import subprocess
import sys
import typing
from pathlib import Path

import pytest

import p8py
from p8py._api import host
from p8py.cart import BLANK_ROM
from p8py.console import Console, Restart, Stop
from p8py.hardware import p8scii
from p8py.hardware.console_functions import API_FUNCTIONS, FUNCTIONS
from tests.console.support import LuaConsole

ASSETS = {"sprite": {"hero": 1}, "sound": {"jump": 2}, "song": {"title": 3}}


@pytest.fixture(autouse=True)
def console():
    console = Console(BLANK_ROM, seed=1)
    previous = host.bind(host.Binding(console.calls, ASSETS))
    yield console
    host.bind(previous)


def test_signatures_and_records_list_the_same_functions(console):
    assert set(p8py.__all__) - {*ASSETS, "map_objects", "Long"} == set(API_FUNCTIONS)
    assert set(console.calls) - {"rnd_index"} <= set(FUNCTIONS)


def test_importing_is_cheap():
    code = "import sys, p8py; print([name for name in ('numpy', 'p8py.console', 'lupaz8') if name in sys.modules])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_a_plain_import_gets_a_console_of_its_own():
    code = "import p8py; p8py.pset(1, 2, 3); p8py.printh(p8py.pget(1, 2))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "3\n"


@pytest.mark.parametrize("name", sorted(set(p8py.__all__) - {"Long"}))
def test_every_function_is_documented_and_has_signatures_that_the_compiler_can_follow(name):
    function = getattr(p8py, name)
    assert function.__doc__
    assert f"`{name}(" in (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8")
    for form in typing.get_overloads(function) or [function]:
        signature = inspect.signature(form)
        parameters = list(signature.parameters.values())
        assert signature.empty not in [signature.return_annotation, *(each.annotation for each in parameters)]
        has_gap = any(each.default is host.OMITTED for each in parameters[:-1])
        assert not has_gap or name in ("map", "sspr"), "the compiler could not fill the gap"


SAME_IN_LUA = [
    ("color(9); pset(1, 2); pset(3.9, 4, color=8)", "color(9) pset(1,2) pset(3.9,4,8)"),
    (
        "line(1, 2, 30, 9); line(x1=5, y1=50, color=8); line(); line(9, 9)",
        "line(1,2,30,9) line(5,50,8) line() line(9,9)",
    ),
    ("rect(1, 2, 9, 9, 3); rectfill(20, 2, 9, 9)", "rect(1,2,9,9,3) rectfill(20,2,9,9)"),
    ("rrect(1, 2, 20, 9, 3, 4); rrectfill(30, 2, 20, 9, 2)", "rrect(1,2,20,9,3,4) rrectfill(30,2,20,9,2)"),
    ("circ(9, 9, 5, 3); circfill(30, 9, 5)", "circ(9,9,5,3) circfill(30,9,5)"),
    ("oval(1, 2, 20, 9, 3); ovalfill(30, 2, 50, 9)", "oval(1,2,20,9,3) ovalfill(30,2,50,9)"),
    ("print('a'); print(0.1, color=8); print(True, 9, 20)", "print'a' print(.1,8) print('True',9,20)"),
    ("print('\\x87♥🅾️', 9, 20, color=7)", "print('♥♥🅾️',9,20,7)"),
    (
        "spr(1, 0, 0); spr(2, 9, 0, flip_y=True); spr(3, 20, 0, 2)",
        "spr(1,0,0) spr(2,9,0,1,1,false,true) spr(3,20,0,2,1)",
    ),
    ("spr(True, 0, 0, flip_x=0, flip_y=[1])", "spr(1,0,0,1,1,false,true)"),
    ("sspr(1, 2, 5, 6, 0, 0); sspr(1, 2, 5, 6, 9, 0, 20, 9, True)", "sspr(1,2,5,6,0,0) sspr(1,2,5,6,9,0,20,9,true)"),
    ("map(y=99); map(1, 2, 3, 4, 5, 6, layers=1)", "map(0,0,0,99) map(1,2,3,4,5,6,1)"),
    ("map(layers=1); map(x=9, width=3)", "map(0,0,0,0,nil,nil,1) map(0,0,9,0,3)"),
    (
        "sspr(1, 2, 5, 6, 0, 0, flip_x=True); sspr(1, 2, 5, 6, 9, 0, 20)",
        "sspr(1,2,5,6,0,0,5,6,1) sspr(1,2,5,6,9,0,20,6)",
    ),
    ("pal({0: 3, 12: 9}); pal({1: 129}, 1)", "pal({[0]=3,[12]=9}) pal({129},1)"),
    ("tline(16); tline(0, 0, 50, 9, 9, 9, step_y=1)", "tline(16) tline(0,0,50,9,9,9,.125,1)"),
    ("pal(1, 2); pal(3, 4, palette=1); pal([5, 6], palette=2); pal(1)", "pal(1,2) pal(3,4,1) pal({5,6},2) pal(1)"),
    ("palt(0x4001); palt(3, 1); palt(1, 0); fillp(0x5A5A + 0.5)", "palt(0x4001) palt(3,true) palt(1,false) fillp(▒)"),
    ("camera(y=3); clip(1, 2, 30, 40); clip(9, 9, 99, 99, True)", "camera(0,3) clip(1,2,30,40) clip(9,9,99,99,true)"),
    ("cursor(1, 2, 3); clip(1, 2, 3, 4); clip(); cls(2); color()", "cursor(1,2,3) clip() cls(2) color()"),
    ("sset(1, 1); mset(1, 1, 9); fset(1, 7); fset(2, 3, True)", "sset(1,1) mset(1,1,9) fset(1,7) fset(2,3,true)"),
    ("poke(0x8000, 1, 2); poke2(2, -2); poke4(4, 0.1)", "poke(0x8000,1,2) poke2(2,-2) poke4(4,.1)"),
    (
        "memset(9, 7, 3); memcpy(99, 5, 9); cstore(0, 9, 2); reload()",
        "memset(9,7,3) memcpy(99,5,9) cstore(0,9,2) reload()",
    ),
    ("pal(1, 2); reset(); srand(0.5); pset(rnd(99), rnd([3, 4, 5]))", "srand(.5) pset(rnd(99),rnd{3,4,5})"),
]


@pytest.fixture(scope="module")
def art():
    return LuaConsole("screens_setup.lua").console.memory.read(0, 0x3100)


@pytest.mark.parametrize(("python", "lua"), SAME_IN_LUA, ids=[python for python, _ in SAME_IN_LUA])
def test_a_call_is_the_lua_call(console, art, python, lua):
    machine = LuaConsole()
    console.memory.write(0, art), machine.console.memory.write(0, art)
    exec(python, {name: getattr(p8py, name) for name in p8py.__all__})
    machine.run(lua)
    assert console.memory.read(0, 0x10000) == machine.console.memory.read(0, 0x10000)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("flr(-0.5)", -1),
        ("flr(-1e-9)", 0),
        ("ceil(1.25)", 2),
        ("mid(0, 200, 127)", 127),
        ("mid(0, 200.5, 127)", 127.0),
        ("mid(9, True, 0)", 1),
        ("sgn(0)", 1),
        ("sgn(-0.5)", -1),
        ("sqrt(4)", 2.0),
        ("sin(0.25)", -1.0),
        ("cos(0)", 1.0),
        ("atan2(0, -1)", 0.25),
        ("rnd(0)", 0.0),
        ("rnd(['only'])", "only"),
        ("peek(0x5F25)", 6),
        ("peek2(0x5F22)", -32640),
        ("peek4(0)", 0.0),
        ("mget(0, 0) + sget(0, 0) + pget(0, 0) + fget(0)", 0),
        ("fget(0, 1)", False),
        ("btn()", 0),
        ("btn(0)", False),
        ("btnp(0, 1)", False),
        ("print('ab', 1, 2)", 9),
        ("time() == t()", True),
        ("cartdata('a')", False),
        ("cartdata('a') or dset(1, 5) or dget(1)", 5.0),
        ("stat(1)", 0.0),
        ("stat(6)", ""),
        ("stat(7)", 30),
        ("stat(57)", False),
        ("sprite('hero') + sound('jump') + song('title')", 6),
    ],
)
def test_results_are_of_the_annotated_kind(call, expected):
    result = eval(call, {name: getattr(p8py, name) for name in p8py.__all__})
    assert (result, type(result)) == (expected, type(expected))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: p8py.pset(1, 2, None), TypeError, "leave the argument out"),
        (lambda: p8py.spr("hero", 1, 2), TypeError, "expected a number, not str"),
        (lambda: p8py.clip(0, 0, 8), TypeError, "missing an argument"),
        (lambda: p8py.btn("x"), ValueError, "a button is a number, or one of"),
        (lambda: p8py.pal({1: 2, 17: 3}), ValueError, "two keys of this dict are one colour"),
        (lambda: p8py.rnd([]), IndexError, "empty list"),
        (lambda: p8py.ceil(32767.5), OverflowError, "32768"),
        (lambda: p8py.stat(101), ValueError, r"stat\(101\)"),
        (lambda: p8py.sprite("heor"), LookupError, "did you mean `hero`"),
        (lambda: p8py.print("€"), p8scii.UnknownCharacter, "no character '€'"),
        (lambda: p8py.stop("bye"), Stop, "bye"),
        (lambda: p8py.run(), Restart, None),
    ],
)
def test_errors(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_int_enums_are_numbers(console):
    p8py.cls(enum.IntEnum("Color", {"RED": 8}).RED)
    assert console.pixel(0, 0) == 8


def test_a_menu_callback_need_not_take_the_buttons(console):
    calls = []
    p8py.menuitem(1, "plain", lambda: calls.append("plain") or True)
    p8py.menuitem(2, "curious", calls.append)
    for buttons in 64, 0, 8, 16, 8, 16:
        console.begin_frame(buttons)
    assert calls == ["plain", 112]


def test_sound_and_output(console):
    p8py.sfx(1, length=4), p8py.music(2, channels=7), p8py.printh(1 / 3), p8py.printh("♥", "log")
    assert [call.args for call in console.sounds] == [(1, -1, 0, 4), (2, 0, 7)]
    assert (console.output, console.store.logs) == (["0.3333"], {"log": "♥\n"})
