"""The library that is written in Python. Both runs share its files, so CPython's own modules are the test."""

import re

import pytest

from p8py import stdlib
from p8py.compiler.inference.library.table import method_names
from p8py.reporting.diagnostics import GameError
from tests.language.support import agreed_output, compiled, cpython_output, errors, programs, tokens
from tests.printing import native_output


@pytest.mark.parametrize("path", programs("stdlib"), ids=lambda path: path.stem)
def test_library_does_what_cpythons_does(path):
    assert agreed_output(path.read_text(encoding="utf-8")) == cpython_output(path)


@pytest.mark.parametrize("file", sorted(stdlib.files()))
def test_every_public_name_is_in_some_program(file):
    texts = (path.read_text(encoding="utf-8") for folder in ("stdlib", "run", "console") for path in programs(folder))
    words = set(re.findall(r"\w+", "\n".join(texts)))
    assert [name for name in stdlib.public_names(file) if name not in words] == []


def test_importing_the_library_costs_nothing():
    imports = "".join(f"import {name}\n" for name in sorted(stdlib.modules()))
    for optimize in (False, True):
        assert tokens(imports + "print(1)", optimize) == tokens("print(1)", optimize)


def test_error_inside_the_library_is_shown_at_the_call():
    (error,) = errors("import heapq\nclass Node: pass\nheap = [Node()]\nheapq.heappush(heap, Node())\n")
    assert (error.span.path, error.span.line) == ("main.py", 4)
    assert error.message == "cannot order `Node` and `Node`"
    assert all(note.span.path == "main.py" for note in error.notes)


def test_native_error_inside_the_library_is_shown_at_the_call():
    with pytest.raises(GameError) as raised:
        native_output("from heapq import heappop\nheap = [1]\nheappop(heap)\nheappop(heap)\n")
    (error,) = raised.value.diagnostics
    assert (error.span.path, error.span.line, error.notes) == ("main.py", 4, ())


def test_tokens_inside_the_library_are_charged_to_the_call():
    costs = compiled("import heapq\nheap = [3]\nheapq.heappush(heap, 1)\nprint(heap[0])\n", optimize=False).costs
    assert {origin.path for origin in costs} == {"main.py"}
    assert {origin.line for origin in costs if origin.helper.startswith("heapq.")} == {3}


def test_raise_inside_the_library_costs_nothing():
    assert "assert" not in compiled("import bisect\nprint(bisect.bisect([1], 2, len([1]) - 1))", optimize=False).lua


@pytest.mark.parametrize(
    ("with_library", "by_hand"),
    [
        ("for x, y in product(range(8), range(9)): pset(x, y)", "for x in range(8):\n for y in range(9): pset(x, y)"),
        ("cls(reduce(lambda a, b: a * b, (n + 1 for n in xs), 1))", "a = 1\nfor n in xs: a *= n + 1\ncls(a)"),
        ("cls(Counter(n % 2 for n in xs)[1])", "c = Counter()\nfor n in xs: c[n % 2] += 1\ncls(c[1])"),
        ("for n in takewhile(lambda n: n < 5, xs): cls(n)", "for n in xs:\n if n >= 5: break\n cls(n)"),
    ],
)
def test_lazy_arguments_cost_no_more_than_the_loop_written_out(with_library, by_hand):
    start = (
        "from collections import Counter\n"
        "from functools import *\nfrom itertools import *\nfrom p8py import cls, peek, pset\nxs = [peek(1), peek(2)]\n"
    )
    assert tokens(start + with_library) <= tokens(start + by_hand)


def test_error_inside_an_inlined_function_is_shown_at_the_call():
    (error,) = errors("from itertools import islice\n\nfor n in islice(5, 2): pass\n")
    assert (error.span.path, error.span.line, error.message) == ("main.py", 3, "cannot loop over `int`")


def test_short_sort_is_only_for_lists_known_to_be_short():
    start = "xs = [3, 1, 2]\nprint(sorted(xs))\n"
    assert "sort_few" in compiled(start, optimize=False).lua
    for growth in ("xs.append(1)", "xs += xs", "xs[1:] = range(99)", "xs = [0] * 99 if xs else xs"):
        assert "sort_few" not in compiled(f"{start}{growth}\nprint(sorted(xs))", optimize=False).lua


def test_games_own_module_hides_a_library_module_as_in_python():
    assert agreed_output("import string\nprint(string.digits)", {"string.py": "digits = 5"}) == ["5"]


def test_str_methods_agree_on_every_character():
    """The native run has CPython's own for most of them, and the compiler has CPython work them out on constants."""
    calls = [f"{name}()" for name in method_names("str") if name.startswith("is") or name.endswith(("strip", "case"))]
    calls += ["upper()", "lower()", "title()", "capitalize()", "split()", "splitlines()", "expandtabs(3)"]
    calls += ["center(4, '*')", "center(5)", "zfill(4)", "replace('a', '')", "removeprefix('a')"]
    shown = ", ".join(f"text.{call}" for call in calls)
    loop = f"for code in range(1, 256):\n for text in chr(code), 'a' + chr(code) + 'B':\n  print(repr(({shown})))\n"
    constant = "'\\x0b a\\xe9\\x85\\x1cB\\n\\xa0 '"
    output = agreed_output(f"{loop}print(repr(({shown.replace('text.', f'{constant}.')})))")
    assert len(output) == 511


def test_method_of_constants_costs_what_its_result_does():
    assert tokens('print("a-b".replace("-", " ").title().center(9))') == tokens('print("   A B   ")')


def test_argument_of_the_wrong_kind_is_named():
    (error,) = errors("import random\nprint(random.randint(1, 2.5))\n")
    assert error.message == "`b` of `randint` must be a whole number, not `float`"


@pytest.mark.parametrize("call", ["random.randint(1, 6)", "math.hypot(n, 2)", "len(str(n).strip())"])
def test_library_call_leaves_what_is_known_of_an_attribute(call):
    start = """import math, random
from p8py import peek
class Hero:
    def __init__(self, gear): self.gear = gear
for n in range(2):
    hero = Hero("none" if peek(n) else n)
    if isinstance(hero.gear, int):
"""
    lua = compiled(f"{start}        print({call}, hero.gear + hero.gear)", optimize=False).lua
    assert lua.count("type(") == 1


@pytest.mark.parametrize("call", ["sys.exit()", "sys.exit(n)", "exit()", "quit('bye')"])
def test_exit_stops_the_game(call):
    assert agreed_output(f"import sys\nfor n in range(3):\n    if n == 1: {call}\n    print(n)") == ["0"]
