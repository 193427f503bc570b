"""Loading a game natively: imports, errors, and what Python's tools see."""

import subprocess
import sys

import pytest

from p8py.runners import open_runner
from p8py.testing import load
from tests.printing import native_output
from tests.runners.support import failure, printed, write

RULES = """
    import random


    def area(side):
        size = side * side
        return size

    def is_slow(speed):
        return speed <= 0.1

    def label(button):
        return f"{button} {len(button)} {[ord(c) for c in button]} ⬅️"

    STEP = 0.3 * 1

    def all_steps(speeds):
        return all(speed == STEP for speed in speeds)

    def roll():
        return random.randint(1, 1000)
"""


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path, {"cart.toml": "", "main.py": "import rules\nprint(rules.area(3))", "rules.py": RULES})


def test_packages_import_in_pythons_order():
    files = {
        "pack/__init__.py": "print('pack')\nfrom . import one",
        "pack/one.py": "print('one')\nfrom .inner.two import VALUE",
        "pack/inner/two.py": "print('two')\nVALUE = 1 / 3",
    }
    source = "import pack.one as one\nimport pack.inner.two\nprint(one.VALUE, pack.inner.two.__name__)"
    assert native_output(source, files) == ["pack", "one", "two", "0.3333 pack.inner.two"]
    assert "pack" not in sys.modules


@pytest.mark.parametrize(
    ("library", "imports", "call"),
    [
        ("from p8py import *", "from lib import *", "flip()"),
        ("from p8py import *", "from lib import flip as show", "show()"),
        ("from p8py import flip as show", "from lib import show", "show()"),
        ("import p8py", "from lib import p8py", "p8py.flip()"),
    ],
)
def test_flip_ends_a_frame_when_it_comes_through_another_module(library, imports, call):
    source = f"{imports}\nfrom p8py import printh\nfor n in range(5):\n    printh(n)\n    {call}"
    assert native_output(source, {"lib.py": library}, frames=2) == ["0", "1"]


def test_an_error_names_its_module_and_its_callers():
    error = failure(printed, "import rules\nrules.area(200)", rules=RULES)
    assert (error.span.path, error.span.line, error.span.column, error.span.length) == ("rules.py", 6, 12, 11)
    assert [str(note.span) for note in error.notes] == ["main.py:2:1"]
    assert "divide before you multiply" in error.hint


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("x = 1\nif x = 2: pass", 2, "invalid syntax"),
        ("x = 1\nreturn x", 2, "outside function"),
        ("\nimport rulez", 2, "No module named 'rulez'"),
        ("def f(n):\n    return f(n)\nf(1)", 2, "RecursionError"),
        ("\nassert 1 > 2, 'no'", 2, "AssertionError: no"),
        ("x = 1\nraise SystemExit(3)", 2, "SystemExit"),
        ("from p8py import cartdata\ncartdata('?')", 2, "a name is"),
        ("x = " + "1 + " * 9000 + "1", 1, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faults_are_diagnostics(source, line, message):
    error = failure(printed, source)
    assert error.span.line == line
    assert message in error.message


def test_recursion_goes_deeper_than_pythons_default():
    assert printed("def depth(n):\n    return 1 + depth(n - 1) if n else 0\nprint(depth(3000))") == ["3000"]


def test_each_run_is_fresh_and_sees_edits(folder):
    def output():
        with open_runner(folder, native=True) as runner:
            runner.start()
        return runner.console.output

    assert output() == output() == ["9"]
    write(folder, {"rules.py": "def area(side): return side"})
    assert output() == ["3"]


def test_load_gives_one_module_with_the_consoles_numbers(folder):
    rules = load(folder / "rules.py")
    assert load(folder / "rules.py") is rules is load(folder).rules
    with pytest.raises(OverflowError) as raised:
        rules.area(200)
    places = [(entry.path.name, entry.lineno + 1) for entry in raised.traceback.filter(raised)]
    assert places[-1] == ("rules.py", 5)


def test_values_from_a_test_just_work(folder):
    rules = load(folder / "rules.py")
    assert rules.is_slow(0.1)
    assert rules.all_steps([0.3])
    assert rules.area(0.1) == 655 / 65536
    assert rules.label("🅾️") == rules.label("🅾") == "🅾️ 1 [142] ⬅️"
    assert "⬅️" in rules.label("x")


def test_a_seed_set_before_or_after_loading_holds(folder):
    import p8py

    p8py.srand(5)
    first = load(folder / "rules.py").roll()
    p8py.srand(5)
    assert load(folder / "rules.py").roll() == first


def test_load_says_when_there_is_no_such_file(folder):
    assert "rules.py" in failure(load, folder / "rulez.py").hint


def test_a_tracer_sees_exactly_the_lines_that_cpython_runs(tmp_path):
    source = """
        def total(rows, bonus):
            '''Adds up.'''
            result = 0
            for row in rows:
                if not row:
                    continue
                row[0] += bonus
                while row:
                    result += (
                        row.pop() * 2
                    )
            return result
    """
    path = write(tmp_path, {"sums.py": source}) / "sums.py"
    plain = {}
    exec(compile(path.read_text(), str(path), "exec"), plain)

    def lines(function):
        seen = set()

        def trace(frame, event, argument):
            if frame.f_code.co_filename == str(path):
                seen.add(frame.f_lineno)
                return trace

        outer = sys.gettrace()
        sys.settrace(trace)
        function([[1, 2]], 3)
        sys.settrace(outer)
        return seen

    assert lines(load(path).total) == lines(plain["total"]) == {1, 3, 4, 5, 7, 8, 9, 10, 12}


def test_pdb_stops_on_the_users_line(tmp_path):
    write(tmp_path, {"game.py": "def _update():\n    speed = 1 / 4\n    breakpoint()\n    print(speed)"})
    command = [sys.executable, "-m", "p8py", "run", "game.py", "--native", "--frames", "1"]
    done = subprocess.run(command, cwd=tmp_path, input="p speed * 8\nc\n", text=True, capture_output=True)
    assert "game.py(4)_update()" in done.stdout or "game.py(3)_update()" in done.stdout
    assert "2.0" in done.stdout
    assert done.returncode == 0
