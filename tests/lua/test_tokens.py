import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from p8py.compiler.lua.emit import emit
from p8py.compiler.lua.tokens import count_tokens
from tests.lua.random_trees import Generator

TESTS = Path(__file__).parents[1]
RECORDED = [json.loads(line) for line in (TESTS / "recordings/tokens.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: case["lua"])
def test_counts_as_the_console_does(case):
    assert count_tokens(case["lua"]) == case["tokens"]


@pytest.mark.parametrize(
    ("lua", "tokens"), [("", 0), ('x="abc', 3), ("x=[[abc", 3), ("--[[ x=1", 0), ('"' * 5001, 2501)]
)
def test_unfinished_code_is_counted_too(lua, tokens):
    assert count_tokens(lua) == tokens


def shrinko_count(lua, folder, *options):
    path = folder / "code.lua"
    path.write_text(lua, "utf-8")
    command = [sys.executable, "-m", "shrinko.shrinko8", path, "--count", "--no-count-compress", *options]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return int(re.search(r"tokens: (\d+)", done.stdout)[1])


def test_shrinko_agrees_on_the_twins(tmp_path):
    lua = "\n".join(path.read_text("utf-8") for path in sorted((TESTS / "twins").glob("*.lua")))
    assert count_tokens(lua) == shrinko_count(lua, tmp_path) > 2000


def test_shrinko_parses_what_we_print_and_agrees(tmp_path):
    lua = "".join(f"do\n{emit(Generator(seed).program(), compact=True).lua}end\n" for seed in range(12))
    assert count_tokens(lua) == shrinko_count(lua, tmp_path)
    assert shrinko_count(lua, tmp_path, "--minify-safe-only") > 0
