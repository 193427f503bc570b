"""Follows docs/tutorial.md as a reader would: every listing is applied and every command is run."""

import re
import shlex
import shutil
from pathlib import Path

from p8py.cart import read_cart
from tests.cli.support import python

DOCS = Path(__file__).parents[1] / "docs"
STEPS = re.compile(r"^```(\w+)\n(.*?)^```|take this one: \[.*?\]\((.*?)\)", re.MULTILINE | re.DOTALL)


def apply_listing(folder, listing):
    heading, _, hunks = listing.partition("\n")
    file = folder / heading.removeprefix("--- ")
    text = file.read_text(encoding="utf-8")
    for hunk in hunks.split("@@\n"):
        old, new = ("".join(line[1:] for line in hunk.splitlines(True) if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    file.write_text(text, encoding="utf-8")


def run_commands(folder, commands):
    for words in (shlex.split(line, comments=True) for line in commands.splitlines()):
        if words[0] == "cd":
            folder /= words[1]
        elif words[0] in ("p8py", "pytest") and words[1:] != ["play"]:
            done = python("-m", *words, cwd=folder)
            assert done.returncode == 0 and "warning" not in done.stderr, done.stdout + done.stderr
    return folder


def check_the_mistake(folder, shown):
    main = folder / "main.py"
    right = main.read_text(encoding="utf-8")
    main.write_text(right.replace("is_rock", "is_rok"), encoding="utf-8")
    assert python("-m", "p8py", "check", cwd=folder).stderr.strip() == shown.strip()
    main.write_text(right, encoding="utf-8")


def test_the_tutorial_ends_in_a_labelled_cart(tmp_path):
    folder = tmp_path
    for kind, block, picture in STEPS.findall((DOCS / "tutorial.md").read_text(encoding="utf-8")):
        if picture:
            shutil.copy(DOCS / picture, folder / "sprites")
        elif kind == "sh":
            folder = run_commands(folder, block)
        else:
            {"diff": apply_listing, "text": check_the_mistake}[kind](folder, block)

    cart = read_cart(folder / "build/stars.p8.png")
    assert cart.code.startswith("-- stars\n-- by your name\n") and cart.label
