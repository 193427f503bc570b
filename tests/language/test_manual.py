"""The manual says what the compiler does. `pytest --p8py-update` rewrites its table of costs."""

import re
from pathlib import Path

import pytest

from p8py.compiler.inference import library
from p8py.compiler.inference.library.table import method_names
from p8py.compiler.names import standard
from p8py.reporting.diagnostics import GameError
from tests.language.support import agreed_output, errors, marked_lines, tokens
from tests.printing import native_output

LANGUAGE, LIBRARY, COSTS = (Path(__file__).parents[2] / f"docs/{name}.md" for name in ("language", "library", "costs"))
EXAMPLES, (COSTED,) = (
    re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL) for page in (LANGUAGE, COSTS)
)
MODULES = "bisect contextlib copy dataclasses enum functools heapq itertools math random statistics sys textwrap types"


@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_example(text):
    assert [error.span.line for error in errors(text)] == marked_lines(text, "refused")
    if "# raises" in text:
        with pytest.raises(GameError) as raised:
            native_output(text)
        assert [raised.value.diagnostics[0].span.line] == marked_lines(text, "raises")
    elif "# refused" not in text:
        assert agreed_output(text) == re.findall(r"# prints (.*)", text)


def test_costs(request):
    def row(found):
        none, one, two = (tokens(COSTED.replace("...", "\n    ".join([found[1]] * n)), False) for n in range(3))
        return f"| `{found[1]}` | {one - none} | {two - one} |"

    page = COSTS.read_text(encoding="utf-8")
    measured, rows = re.subn(r"^\| `(.*)` \| \d+ \| \d+ \|$", row, page, flags=re.MULTILINE)
    if request.config.getoption("--p8py-update"):
        COSTS.write_text(page := measured, encoding="utf-8", newline="\n")
    assert rows
    assert page == measured


@pytest.mark.parametrize("kind", ["Builtins", "list", "deque", "dict", "set", "str"])
def test_lists_of_builtins_and_methods(kind):
    listed = re.search(rf"^\| `?{kind}`? \| `([^`]*)`", LIBRARY.read_text(encoding="utf-8"), re.MULTILINE)[1]
    known = set(library.builtin_names()) - {"super"} if kind == "Builtins" else method_names(kind)
    assert listed.split() == sorted(known)


@pytest.mark.parametrize("module", MODULES.split())
def test_lists_of_library_functions(module):
    listed = re.search(rf"^\| `{module}` \| `([^`]*)`", LIBRARY.read_text(encoding="utf-8"), re.MULTILINE)[1]
    assert listed.split() == standard.names_in(module)
