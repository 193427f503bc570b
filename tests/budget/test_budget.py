import json
import re
import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest

from p8py.compiler.lowering import linker
from p8py.compiler.lua.tokens import count_tokens
from p8py.project import build_game, load_game
from tests.cli.support import run

LUA = """\
-- a cart
x=1
function _update()
 if (btn(0)) x-=1
 if x<0 then x=0 elseif x>9 then x=9 end
 foreach(xs,function(a) a.y+=1 end)
end
y=2
-->8
ship.draw=function() print("end </script><b>") end
function ship:hit() repeat until true end"""

MAIN = """\
from p8py import btn, print
import rules

names = ["b", "a"]

def _draw():
    names.append("<img src=x>" if btn(0) else "c")
    print(rules.best(names), 1, 2)
    print(rules.best(names[1:]), 1, 9)
"""
RULES = """\
def best(names):
    found = ""
    for name in sorted(names):
        found += name.upper()
    return found
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game").mkdir()
    for name, text in {"a.lua": LUA, "game/main.py": MAIN, "game/rules.py": RULES, "game/cart.toml": ""}.items():
        (tmp_path / name).write_text(text, "utf-8")


def budget(*args, status=0):
    return run("budget", *args, status=status)


def test_a_cart_is_split_by_tab_and_function():
    found = json.loads(budget("a.lua", "--json"))
    assert (found["tokens"], found["chars"]) == (count_tokens(LUA), len(LUA))
    assert 0 < found["compressed"] < len(LUA) + 9
    assert [tuple(part.values())[:4] for part in found["functions"]] == [
        ("_update", "tab 0", 3, 37),
        ("ship.draw", "tab 1", 1, 8),
        ("ship:hit", "tab 1", 2, 7),
        ("(top level)", "tab 0", 2, 6),
    ]


@pytest.mark.parametrize("lua", ["", "function", "end end function f( elseif", "x=function", "-->8\n-->8"])
def test_broken_and_empty_code_has_a_budget_too(lua, tmp_path):
    (tmp_path / "b.lua").write_text(lua)
    assert re.search(rf"tokens +{count_tokens(lua)} / 8192", budget("b.lua", "--html"))


def test_the_parts_of_a_game_add_up_to_its_cart():
    found = json.loads(budget("game", "--json"))
    modules, functions, helpers = (
        sum(part["tokens"] for part in found[key]) for key in ("modules", "functions", "helpers")
    )
    assert modules == functions
    assert functions + helpers == found["tokens"] == count_tokens(build_game(load_game("game")).cart.code)
    assert ("rules.py", 3) in {(part["module"][-8:], part["line"]) for part in found["helpers"]}


def test_the_printed_rows_add_up():
    text = budget("game")
    tokens = int(re.search(r"tokens +(\d+) / 8192", text)[1])
    rows = re.findall(r"^( *\d+)  \S", text, re.MULTILINE)
    assert sum(int(row) for row in rows if len(row) == 6) == sum(int(row) for row in rows if len(row) == 10) == tokens


def test_a_game_over_its_budget_is_shown(tmp_path):
    (tmp_path / "game/cart.toml").write_text("[budget]\ntokens = 10")
    assert re.search(r"own budget +\d+ / 10 .* \d+ over", budget("game"))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    ("args", "file", "line"),
    [
        (["game", "--html"], "build/game.html", 'names.append("<img src=x>" if btn(0) else "c")'),
        (["--html", "a.lua"], "build/a.html", 'print("end </script><b>")'),
        (["a.lua", "--html", "out/x.html"], "out/x.html", "x=1"),
    ],
)
def test_the_page_stands_alone_and_keeps_code_as_text(args, file, line, tmp_path):
    budget(*args)
    page = Page((tmp_path / file).read_text("utf-8"))
    assert line in page.text
    assert not {"script", "img", "link"} & {tag for tag, _ in page.tags}
    targets = {"#" + attrs["id"] for _, attrs in page.tags if "id" in attrs}
    assert {attrs["href"] for _, attrs in page.tags if "href" in attrs} <= targets


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_a_browser_finds_costs_that_add_up(tmp_path):
    found = json.loads(budget("game", "--json"))
    budget("game", "--html", "page.html")
    options = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"]
    command = ["chromium", *options, f"--user-data-dir={tmp_path / 'profile'}", (tmp_path / "page.html").as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    costs = re.findall(r'<td class="cost"[^>]*>(\d+)<', dom)
    assert sum(map(int, costs)) == sum(module["tokens"] for module in found["modules"])


def test_faults(tmp_path):
    assert "error:" in budget("missing.p8", status=1)
    assert "PATH" in budget(status=2)
    assert "ends in .html" in budget("game", "--html", "game/main.py", status=2)
    assert (tmp_path / "game/main.py").read_text() == MAIN


def write_game(tmp_path, **modules):
    for name, text in modules.items():
        (tmp_path / "game" / f"{name}.py").write_text(text, "utf-8")


def test_data_is_charged_to_the_module_that_owns_it(tmp_path):
    rows = ", ".join(f"(rnd({n}), {n} * rnd(3))" for n in range(1, 20))
    main = "from names import NAMES\nfrom rules import SPAWNS\ndef _update():\n    NAMES.append(SPAWNS.pop())\n"
    write_game(tmp_path, main=main + "    print(NAMES[0][0], NAMES[0][1])\n", names="NAMES = []\n")
    write_game(tmp_path, rules=f"from p8py import rnd\nSPAWNS = [{rows}]\n")
    tokens = {part["name"][5:]: part["tokens"] for part in json.loads(budget("game", "--json"))["modules"]}
    assert tokens["names.py"] <= 3
    assert tokens["rules.py"] > 19


def test_inlined_code_is_marked_and_helpers_are_described(tmp_path):
    write_game(tmp_path, main=MAIN.replace("    print(rules.best(names[1:]), 1, 9)\n", ""))
    text = budget("game")
    assert re.search(r"best .*inlined in _draw", text)
    assert re.search(r"sort .*rules.py:3: sorting", text)
    assert "inlined" not in next(line for line in text.split("\n") if re.match(r" +\d+  _draw", line))


def test_every_runtime_helper_has_a_description():
    lua = "".join(path.read_text(encoding="utf-8") for path in Path(linker.__file__).parent.glob("runtime/*.lua"))
    assert set(re.findall(r"^(?:function )?(\w+)[(=]", lua, re.MULTILINE)) == set(linker.helpers())


def test_helper_that_the_compiler_writes_is_described_by_its_types(tmp_path):
    write_game(tmp_path, main="from p8py import peek\nxs = [peek(0)]\nprint(xs == [1], xs == [2], xs == [3, 4])\n")
    assert re.search(r"equal .*main.py:3: written for `list\[int\]` and `list\[int\]`", budget("game"))


def test_advice_is_measured_and_comes_near_the_limit(tmp_path):
    before = json.loads(budget("game", "--json"))
    assert before["advice"] == []
    (tmp_path / "game/cart.toml").write_text(f"[budget]\ntokens = {before['tokens'] + 1}\n")
    advice = next(each for each in json.loads(budget("game", "--json"))["advice"] if "upper" in each["change"])
    assert [(path[-8:], line) for path, line in advice["places"]] == [("rules.py", 4)]
    assert f"-{advice['tokens']}  {advice['change']}" in budget("game", "--html")
    assert (tmp_path / "game/rules.py").read_text() == RULES
    write_game(tmp_path, rules=RULES.replace(".upper()", ""))
    assert json.loads(budget("game", "--json", "--no-advice"))["tokens"] == before["tokens"] - advice["tokens"]
