"""What every command shares: help, exit statuses, colour and encodings."""

import os
import re
from importlib.metadata import version
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from p8py.cli import COMMANDS, check, p8py
from tests.cli.support import python, run
from tests.project.support import write


def as_process(*arguments, cwd=None, **environment):
    return python("-m", "p8py", *arguments, cwd=cwd, env=os.environ | environment)


def test_version():
    assert as_process("--version").stdout.split() == ["p8py", version("p8py")]


def test_help_lists_each_command_with_a_whole_summary():
    lines = CliRunner().invoke(p8py, ["--help"], terminal_width=80).output.partition("Commands:\n")[2].splitlines()
    assert set(COMMANDS) <= {line.split()[0] for line in lines}
    assert not any(line.endswith("...") for line in lines)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_has_each_commands_options(name):
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
    section = manual.split(f"\n## {name}\n")[1].partition("\n## ")[0]
    options = {
        flag
        for option in p8py.get_command(None, name).params
        for flag in option.opts + option.secondary_opts
        if flag[0] == "-"
    }
    assert options == set(re.findall(r"`(--?[\w-]+)", section))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["biuld"], "did you mean `build`"), (["build", "--pgn"], "--png"), (["build", "-o", "a.gif"], ".p8.png")],
)
def test_wrong_usage_is_status_2(arguments, said):
    assert said in run(*arguments, status=2)


@pytest.mark.parametrize(
    ("error", "said"),
    [(KeyError("x"), "p8py: internal error: KeyError"), (OSError(13, "Denied", "a.py"), "a.py:1:1: error: Denied")],
)
def test_no_failure_shows_a_traceback(monkeypatch, error, said):
    def fail(*_, **__):
        raise error

    monkeypatch.delenv("P8PY_TRACEBACK", raising=False)
    monkeypatch.setattr(check, "find_main", fail)
    result = CliRunner().invoke(p8py, ["check", "a.py"])
    assert result.exit_code == 1
    assert result.output.startswith(said)


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(no_color, coloured):
    result = CliRunner().invoke(p8py, ["check", "gone.py"], color=True, env={"NO_COLOR": no_color, "TERM": "xterm"})
    assert (result.output != click.unstyle(result.output)) == coloured


def test_a_pipe_in_a_windows_code_page_gets_plain_text(tmp_path):
    done = as_process("check", cwd=write(tmp_path, {"cart.toml": 'titel = "♥"'}), PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("cart.toml:1:1: error: unknown key `titel`")
    assert r"\u2665" in done.stderr


def test_the_games_modules_cannot_stand_in_for_ours(tmp_path):
    trap = "raise SystemExit('a build ran the game')"
    write(tmp_path, {"main.py": "print(1)", "click.py": trap, "utils.py": trap, "random.py": trap})
    done = as_process("build", "--png", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_build_imports_nothing_heavy(tmp_path):
    done = as_process("build", cwd=write(tmp_path, {"main.py": "print(1)"}), PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "lark" in imported
    assert not imported & {"numpy", "jinja2", "pygame", "lupaz8", "PIL", "pytest", "watchfiles", "subprocess"}
