"""Source as people save it, text that must stay text, and programs that press on Lua's own limits."""

import gc
import subprocess
import sys

import pytest

from p8py.cart import read_cart
from p8py.compiler.driver import compile_program
from p8py.compiler.source import Request, Source
from p8py.project import build_game, load_game
from p8py.reporting.diagnostics import GameError
from tests.language.support import agreed_output, compiled, errors, tokens
from tests.printing import lua_output, native_output

PLAIN = '''\
# Größe: コメント
def größe(é):
    if é:
        return """two
lines"""
    return "♥"


print(größe(1), größe(0))
'''
SAVED_AS = {
    "bom": b"\xef\xbb\xbf" + PLAIN.encode(),
    "crlf": PLAIN.replace("\n", "\r\n").encode(),
    "tabs": PLAIN.replace("    ", "\t").encode(),
    "no last newline": PLAIN.rstrip().encode(),
}


def built(folder, source):
    folder.mkdir()
    (folder / "main.py").write_bytes(source)
    return build_game(load_game(folder / "main.py")).compiled.lua


@pytest.mark.parametrize("way", SAVED_AS)
def test_compiles_the_same_however_it_is_saved(way, tmp_path):
    lua = built(tmp_path / "my games", SAVED_AS[way])
    assert lua == built(tmp_path / "plain", PLAIN.encode())
    assert lua_output(lua) == ["two", "lines ♥"]


def test_text_stays_text_in_the_cart(tmp_path):
    lines = ['"', "'", "]]", "__gfx__", "-->8", "#include main.py", "\\", "__lua__"]
    (tmp_path / "odd.py").write_text(f"for line in {lines!r}:\n    print(line)\nprint({chr(10).join(lines)!r})\n")
    subprocess.run([sys.executable, "-m", "p8py", "build", "odd.py"], cwd=tmp_path, check=True, capture_output=True)
    assert lua_output(read_cart(tmp_path / "build/odd.p8").code) == lines * 2


def many(count, pattern, separator="\n"):
    return separator.join(pattern.format(n) for n in range(count))


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        pytest.param(
            f"def f(n):\n{many(300, '    v{0} = n + {0} % 7')}\n    return lambda: {many(300, 'v{}', ' + ')}\n"
            "for n in [1, 2]:\n    print(f(n)())",
            ["1197", "1497"],
            id="upvalues",
        ),
        pytest.param(f"{many(300, 'print(len([n for n in range({} % 2)]))')}", ["0", "1"] * 150, id="top-level locals"),
        pytest.param(
            f"def f({many(280, 'p{}', ', ')}):\n    return p0 + p279\n"
            f"for n in [1]:\n    print(f({many(280, 'n + {}', ', ')}))",
            ["281"],
            id="parameters",
        ),
        pytest.param(
            f"for n in [299]:\n    if n < 0:\n        pass\n{many(300, '    elif n == {0}: print({0})')}",
            ["299"],
            id="elif",
        ),
        pytest.param(f'for n in [1]:\n    print(len(f"{many(300, "{{n}}", ",")}"))', ["599"], id="concatenation"),
        pytest.param(
            "for n in [1]:\n"
            + "".join(f"{' ' * depth}if n + {depth}:\n" for depth in range(1, 90))
            + " " * 90
            + "print(n)",
            ["1"],
            id="nesting",
        ),
    ],
)
def test_luas_limits_do_not_reach_the_user(text, printed):
    assert agreed_output(text) == printed


def test_a_long_chain_of_calls_compiles():
    text = (
        "def f0(n): return n\n"
        + "".join(f"def f{n + 1}(n): return f{n}(n) + 1\n" for n in range(400))
        + "print(f400(1))"
    )
    assert lua_output(compiled(text).lua) == ["401"]


def test_types_that_multiply_are_refused_quickly():
    text = (
        "def f0(a): print(1)\n"
        + "".join(f"def f{n + 1}(a): f{n}((a, 1)); f{n}((a, 'x'))\n" for n in range(30))
        + "f30(0)"
    )
    assert errors(text)


@pytest.mark.parametrize("optimize", [False, True])
def test_what_is_not_used_costs_nothing(optimize):
    assert tokens("", optimize) == 0
    assert tokens("import math\nfrom p8py import *\nclass A:\n    def f(self): return sorted('ab')\n", optimize) == 0


def test_a_dict_keeps_its_order_only_if_it_is_walked():
    text = "from p8py import peek\nages = {}\nfor n in [peek(0), 1]:\n    ages[n] = n\nprint(ages[1])\n"
    assert "pairs" not in compiled(text).lua
    assert "pairs" in compiled(text + "for n in ages:\n    print(n)\n").lua


def test_a_builtin_is_not_replaced_yet_when_another_module_calls_back():
    rules = "def distance(n): return abs(n)\nimport levels\ndef abs(n): return 7"
    main = "import rules\nprint(rules.abs(1))"

    with pytest.raises(GameError, match="still Python's own"):
        native_output(main, {"rules.py": rules, "levels.py": "import rules\nprint(rules.distance(-1))"})
    assert agreed_output(main, {"rules.py": rules, "levels.py": "print(1)"}) == ["1", "7"]


def test_the_compiler_leaves_the_interpreter_as_it_is():
    def settings():
        return sys.getrecursionlimit(), sys.getswitchinterval(), gc.isenabled()

    def find_module(name):
        seen.append(settings())
        return Source("rules.py", "")

    seen = []
    compile_program(Request(Source("main.py", "import rules"), find_module))
    assert set(seen) == {settings()}
