"""`p8py profile`, and what `run` and `verify` say about CPU and memory."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from p8py.cli import p8py
from p8py.testing import Session
from tests.project.support import p8

CYCLES_A_FRAME = 2**23 / 30
GAME = """\
from p8py import btn, cls, pset, sin, spr

def shade(x, y):
    wave = sin(x / 32) + sin((x + y) / 16)
    return wave * 4

class World:
    def draw(self):
        for y in range(128 if btn(4) else 2):
            for x in range(128):
                pset(x, y, shade(x, y))

world = World()
cells = [i * 7 % 101 for i in range(40)]

def _draw():
    cls()
    world.draw()
    least = sorted(cells)[0]
    spr(least, 3, 4)  # </code><script>
    print("drawn")
"""
SPIKE = ".*9 O .*5"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.py").write_text(GAME)


def command(*arguments, status=0):
    result = CliRunner().invoke(p8py, arguments)
    assert result.exit_code == status, result.output
    return result


def profile(*arguments):
    return json.loads(command("profile", *arguments, "--json").stdout)


def test_each_frame_has_its_cpu_and_each_cycle_its_line():
    report = profile("game.py", "--keys", SPIKE)
    assert [cpu > 1 for cpu in report["cpu"]] == [False] * 9 + [True] + [False] * 5
    assert 20 < report["memory"] < 60
    for part in "lines", "functions":
        cycles = [entry["cycles"] for entry in report[part]]
        assert cycles == sorted(cycles, reverse=True)
        assert sum(cycles) == pytest.approx(sum(report["cpu"]) * CYCLES_A_FRAME, rel=0.01)


def test_inlined_and_library_code_is_charged_to_the_line_that_asked_for_it():
    report = profile("game.py", "--frames", "1")
    lines = {entry["line"]: entry["cycles"] for entry in report["lines"]}
    assert lines[4] > 256 * 10 and lines[19] > 1000 and 128 < lines[20] < 150
    functions = {(entry["name"], entry["path"], entry["line"]) for entry in report["functions"]}
    assert functions == {("shade", "game.py", 3), ("World.draw", "game.py", 8), ("_draw", "game.py", 16)}


def test_the_worst_frame_comes_with_keys_that_reach_it():
    text = command("profile", "game.py", "--keys", SPIKE).stdout
    options = shlex.split(next(line for line in text.splitlines() if "--keys" in line))
    cpu = profile("game.py", *options)["cpu"]
    assert len(cpu) == 10 and cpu[-1] > 1
    assert "1 over budget" in text and "drawn" not in text.splitlines()


def test_anyones_cart_is_profiled_by_the_lines_of_its_file():
    Path("cart.p8").write_text(p8("function _draw()\n busy()\nend\n-->8\nfunction busy()\n cls()\nend"))
    report = profile("cart.p8", "--frames", "2", "--html")
    assert report["lines"][0] == {"path": "cart.p8", "line": 9, "cycles": 2 * 2052}
    assert report["functions"][0]["name"] == "busy" and report["functions"][0]["line"] == 8
    page = Path("build/cart.profile.html").read_text("utf-8")
    assert 'href="#m1-2"' in page and ">2,052</td>" in page


def test_a_program_with_no_frames_has_its_start_up_profiled():
    Path("script.py").write_text(
        "from p8py import peek\nfor i in range(999):\n    last = i * i % 2 if i < 99 else peek(i)\nprint(last)"
    )
    report = profile("script.py")
    assert report["cpu"] == [] and report["lines"][0]["line"] == 3
    assert "lines in start-up" in command("profile", "script.py", "--html").stdout


def test_the_page_plots_the_frames_and_keeps_the_source_as_text():
    command("profile", "game.py", "--keys", SPIKE, "--html", "page.html")
    page = Path("page.html").read_text("utf-8")
    assert page.count("<rect") == 15 and page.count('<rect class="over"') == 1
    assert "<script" not in page and "&lt;script&gt;" in page


@pytest.mark.parametrize("arguments", [["run"], ["run", "--cart"], ["verify"]])
def test_a_frame_over_budget_gets_a_warning(arguments):
    warning = command(*arguments, "game.py", "--keys", SPIKE).stderr
    assert warning.startswith("game.py:4:5: warning: 1 of 15 frames went over") and "frame 10" in warning
    assert "game.py:11" in warning
    assert command(*arguments, "game.py", "--keys", ".*5").stderr == ""


def test_a_slow_start_is_reported_apart():
    Path("slow.py").write_text("from p8py import cls\nfor _ in range(999):\n    cls()\ndef _draw():\n    cls()")
    assert command("run", "slow.py").stderr == "note: start-up takes 0.24 s on PICO-8, 100% of it at slow.py:3\n"


def test_a_game_near_the_limit_of_memory_gets_a_warning():
    Path("big.py").write_text("rows = [[n] * 16000 for n in range(15)]\ndef _draw():\n    print(rows[3][4])")
    warning = command("run", "big.py", "--cart", "--frames", "1").stderr
    assert "big.py:1:1: warning: the game may run out of memory" in warning and "`rows` holds" in warning
    with pytest.warns(UserWarning, match="may run out of memory"), Session("big.py") as game:
        assert 1900 < game.memory < 2048


def test_a_game_that_never_flips_shows_its_frames():
    Path("dots.py").write_text(
        "from p8py import *\nwhile True:\n    for _ in range(100):\n        cls(1)\n    printh(time())"
    )
    result = command("run", "dots.py", "--frames", "3")
    assert (result.stdout.split(), result.stderr) == (["0.0333", "0.0667", "0.1", "0.1"], "")
    assert "without a flip()" in command("verify", "dots.py", status=1).stderr


def test_the_python_keeps_step_with_a_loop_that_uses_spare_time():
    lines = [
        "from p8py import stat",
        "def _update():",
        "    n = 0",
        "    while stat(1) < 0.5:",
        "        n += 1",
        "    print(n)",
    ]
    Path("spare.py").write_text("\n".join(lines))
    assert all(3000 < int(turns) < 3500 for turns in command("run", "spare.py", "--frames", "2").stdout.split())
    assert "agree" in command("verify", "spare.py", "--frames", "2").stdout


def test_a_test_that_runs_both_ways_checks_the_figures_on_the_cart():
    test = "import pytest\n@pytest.mark.p8py(path='game.py')\ndef test(game): game.step(); assert 0 < game.cpu < 1"
    Path("test_it.py").write_text(test)
    assert b"1 passed, 1 skipped" in subprocess.run([sys.executable, "-m", "pytest"], capture_output=True).stdout


def test_a_session_has_the_same_figures():
    cpu = profile("game.py", "--keys", SPIKE)["cpu"]
    with Session("game.py") as game:
        game.play(SPIKE)
        assert (game.cpu, game.peak_cpu) == pytest.approx((cpu[-1], max(cpu)), abs=1e-6)
    with Session("game.py", native=True) as game, pytest.raises(TypeError, match="cart_game"):
        assert game.peak_cpu < 1
