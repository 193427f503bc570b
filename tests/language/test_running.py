import pytest

from p8py.reporting.diagnostics import GameError
from p8py.runners.native.nesting import DEEPEST
from tests.language.support import CORPUS, agreed_output, compiled, errors
from tests.printing import lua_output, native_output


@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("for n in [1, 0]:\n    assert n, 'no lives'", "no lives"),
        ("for n in [1, 0]:\n    assert n > 0, f'{n} lives'", "0 lives"),
        ("for n in [1, 0]:\n    assert n", "assertion failed"),
        ("for n in [3]:\n    raise ValueError(f'{n} is odd')", "ValueError: 3 is odd"),
        ("class Full(Exception): pass\nraise Full", "Full"),
        ("def steps():\n    yield 1\n    raise KeyError('inside')\nprint(sum(steps()))", "KeyError: inside"),
    ],
)
def test_the_cart_halts_with_the_message(text, message, optimize):
    with pytest.raises(GameError, match=message):
        lua_output(compiled(text, optimize=optimize).lua)


# What PICO-8 0.2.7 does now and then when a frame overruns, here at every third resume.
LOSES_YIELDS = """
local console_resume, resumes = coresume, 0
local function coresume(routine, ...)
  local results = pack(console_resume(routine, ...))
  resumes += 1
  if (resumes % 3 == 0 and costatus(routine) == "suspended") return console_resume(routine, ...)
  return unpack(results)
end
"""


@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize("name", ["yield_from", "resumed_across_calls", "recursion_by_other_roads"])
def test_a_generator_loses_no_item_when_the_console_swallows_a_yield(name, optimize):
    text = (CORPUS / f"run/generator_{name}.py").read_text(encoding="utf-8")
    lua = compiled(text, optimize=optimize).lua
    assert "coresume" in lua
    assert lua_output(LOSES_YIELDS + lua) == native_output(text)


def test_the_cart_has_room_for_all_the_generators_that_the_native_run_lets_nest():
    text = f"""\
def depths(n):
    if n > 1:
        for depth in depths(n - 1):
            yield depth + 1
    yield 1
for depth in depths({DEEPEST}):
    print(depth)
    break
"""
    assert agreed_output(text) == [str(DEEPEST)]


@pytest.mark.parametrize("pause", ["pass", "flip()"])
def test_a_callback_runs_even_if_it_is_an_object_that_tests_false(pause):
    text = f"""\
from p8py import flip
class Scenes:
    def __len__(self):
        return 0
    def __call__(self):
        print("called")
        {pause}
_update = Scenes()
"""
    assert agreed_output(text, frames=1) == ["called"]


def test_callbacks_may_be_imported_or_swapped_while_the_game_runs():
    text = """\
from scenes import _draw
def title():
    global _update
    print("title")
    _update = play
def play():
    print("play")
_update = title
"""
    printed = agreed_output(text, {"scenes.py": "def _draw():\n    print('draw')\n"}, frames=2)
    assert printed == ["title", "draw", "play", "draw"]


EITHER_RATE = """
FAST = {}
if FAST:
    def _update60(): print(60)
else:
    def _update(): print(30)
"""
OPTIONAL = """
options = [{}]
if options[0]:
    def _init(): print("init")
    def _update60(): print(60)
    def _draw(): print("draw")
def _update(): print(30)
"""
SWAPPED = """
def title():
    global _update60
    print("title")
    _update60 = play
def play(): print("play")
def _init():
    global _update60
    if {}: _update60 = title
def _update(): print(30)
"""


@pytest.mark.parametrize(
    ("text", "when_true"),
    [(EITHER_RATE, ["60", "60"]), (OPTIONAL, ["init", "60", "draw", "60", "draw"]), (SWAPPED, ["title", "play"])],
    ids=["either rate", "optional", "swapped"],
)
def test_a_callback_runs_only_if_its_definition_did(text, when_true):
    assert agreed_output(text.format(True), frames=2) == when_true
    assert agreed_output(text.format(False), frames=2) == ["30", "30"]


def test_a_callback_may_be_none():
    assert agreed_output("_init = _update60 = _draw = None\ndef _update(): print(30)", frames=2) == ["30", "30"]


def test_an_object_can_be_update60_only_if_it_is_sure_to_be_set():
    game = "class Game:\n    def __call__(self): print(60)\n"
    assert agreed_output(game + "_update60 = Game()\ndef _update(): print(30)", frames=1) == ["60"]
    for unsure in ["if options[0]: _update60 = Game()", "_update60 = Game() if options[0] else None"]:
        (error,) = errors(f"{game}options = [False]\n{unsure}\ndef _draw(): pass")
        assert "whether this `_update60` is set" in error.message


def test_names_of_the_api_are_the_games_own_after_a_star_import():
    text = """
from p8py import *
class Ship:
    def __init__(self): self.born = time if started else 0
    def crash(self): reset(3)
started = False
ship = Ship()
time = 5
music: int
def reset(lives):
    global music
    music = lives + time
ship.crash()
printh(music)
"""
    assert agreed_output(text) == ["8"]


def test_a_name_of_the_api_may_get_its_first_value_in_a_function():
    text = "from p8py import *\ndef _init():\n    global t\n    t = 5\ndef _update(): printh(t + 1)"
    assert agreed_output(text, frames=1) == ["6"]


def test_the_main_guard_runs_in_the_main_file_alone():
    rules = "SPEED = 2\nif __name__ == '__main__':\n    import doctest\n    print('test')\nelse:\n    print(__name__)"
    text = """
def main(): print(__name__, rules.SPEED)
if __name__ != "__main__":
    print("imported")
if "__main__" == __name__:
    import rules
    def _update(): print("frame")
    main()
"""
    assert agreed_output(text, {"rules.py": rules}, frames=1) == ["rules", "__main__ 2", "frame"]


def test_a_function_that_is_only_named_does_not_keep_a_starred_one():
    text = """
from p8py import *
def title(): line("title")
scenes = [title]
stars = list(range(3))
def line(text): printh(text)
scenes[0]()
"""
    assert agreed_output(text) == ["title"]


@pytest.mark.parametrize("call", ["scenes[0](1)", "first(1)", "max([1], key=first)", "list(map(first, [1]))"])
def test_a_starred_function_serves_until_the_game_defines_its_own(call):
    text = f"""
from shared import *
def title(n):
    show(n)
    return n
scenes = [title]
first = scenes[0]
{call}
def show(n): print("own")
title(2)
"""
    assert agreed_output(text, {"shared.py": "def show(n): print('shared')"}) == ["shared", "own"]


@pytest.mark.parametrize(
    "overrides",
    ["if False:\n    speed = 2", "speed: int", "def hurry():\n    global speed\n    speed = 2", "from unset import *"],
)
def test_a_star_import_of_a_name_with_no_value_raises_if_it_would_replace_one(overrides):
    modules = {"defaults.py": "speed = 1", "overrides.py": overrides, "unset.py": "speed: int"}
    with pytest.raises(GameError, match="leaves `speed` without a value") as raised:
        native_output("from defaults import *\nfrom overrides import *\nprint(speed)", modules)
    assert raised.value.diagnostics[0].span.line == 3


WORLD = "from p8py import *\nmap = [[1, 2], [3, 4]]\ndef line(n): return map[n]\n"


@pytest.mark.parametrize("starred", ["world", "relay", "listed", "relay_of_listed"])
def test_a_later_star_import_replaces_what_an_earlier_one_brought(starred):
    modules = {
        "world.py": WORLD,
        "relay.py": "from p8py import *\nfrom world import *",
        "listed.py": WORLD + "def mid(): pass\n__all__ = ['map']\n__all__ += ['line']",
        "relay_of_listed.py": "from listed import *",
    }
    text = f"from p8py import *\nfrom {starred} import *\nprinth(line(1)[0] + map[0][1] + mid(0, 20, 10))"
    assert agreed_output(text, modules) == ["15"]


def test_a_starred_function_serves_until_a_later_star_import():
    modules = {"old.py": "def show(): print('old')", "new.py": "def show(): print('new')"}
    assert agreed_output("from old import *\nshow()\nfrom new import *\nshow()", modules) == ["old", "new"]


def test_a_starred_module_may_have_an_import_star_that_brings_nothing():
    modules = {"defaults.py": "speed = 1", "settings.py": "from defaults import *\nspeed = 2"}
    assert agreed_output("from settings import *\nprint(speed)", modules) == ["2"]


def test_modules_that_star_each_other_are_told_of_the_circle():
    (error,) = errors("import a", {"a.py": "from p8py import *\nfrom b import *", "b.py": "from a import *"})
    assert (error.span.path, error.span.line) == ("b.py", 1)
    assert "goes round in a circle" in error.message


def test_an_import_for_types_closes_no_circle_of_stars():
    hinted = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from world import World\n"
    modules = {
        "common.py": "from rules import *",
        "rules.py": hinted + "def area(world: 'World'): return world.size * 2",
        "world.py": "from common import *\nclass World:\n    size = 3",
    }
    assert agreed_output("from common import *\nfrom world import *\nprint(area(World()))", modules) == ["6"]


def test_a_star_import_leaves_out_what_never_runs():
    overrides = """
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from defaults import Ship
if __name__ == "__main__":
    speed = 2
"""
    modules = {"defaults.py": "speed = 1\nclass Ship:\n    size = 8", "overrides.py": overrides}
    text = "from defaults import *\nfrom overrides import *\nprint(speed, Ship.size)"
    assert agreed_output(text, modules) == ["1 8"]


@pytest.mark.parametrize("starred", ["hinted", "relay"])
def test_a_name_imported_only_for_types_hides_nothing(starred):
    modules = {
        "defaults.py": "speed = 1",
        "other.py": "speed = 2\nclass Ship: pass\ndef abs(n): return 7",
        "hinted.py": "import typing\nif typing.TYPE_CHECKING:\n    from other import Ship, abs, speed",
        "relay.py": "from hinted import *",
    }
    text = f"from defaults import *\nfrom {starred} import *\nprint(speed, abs(-3))"
    assert agreed_output(text, modules) == ["1 3"]


def test_a_star_import_of_a_name_with_no_value_raises_if_it_would_replace_a_builtin():
    modules = {"cheats.py": "ON = False\nif ON:\n    def min(a, b): return 99"}
    with pytest.raises(GameError, match="`min` is still Python's own"):
        native_output("from cheats import *\nprint(min(1, 2))", modules)
    assert agreed_output("from cheats import *\nprint(max(1, 2))", modules) == ["2"]


def test_a_starred_name_with_no_value_does_no_harm_until_it_is_used():
    modules = {"old.py": "speed = 1", "new.py": "speed: int", "both.py": "from old import *\nfrom new import *"}
    assert agreed_output("import both\nprint(1)", modules) == ["1"]
    with pytest.raises(GameError, match="no attribute 'speed'"):
        native_output("import both\nprint(both.speed)", modules)


def test_a_star_import_raises_if_a_submodule_would_replace_a_name():
    modules = {"world/__init__.py": "from .level import size", "world/level.py": "size = 2"}
    with pytest.raises(GameError, match="leaves `level` without a value"):
        native_output("class level:\n    size = 1\nfrom world import *\nprint(level.size)", modules)
    assert agreed_output("from world import level\nfrom world import *\nprint(level.size, size)", modules) == ["2 2"]


def test_an_import_under_not_type_checking_is_inside_a_block():
    text = "from typing import TYPE_CHECKING\nif not TYPE_CHECKING:\n    import levels"
    (error,) = errors(text, {"levels.py": "print(1)"})
    assert "outside any block" in error.message


def test_an_unseen_use_of_a_starred_function_raises_until_it_is_imported_by_name():
    modules = {
        "shared.py": "def show(): print('shared')",
        "levels.py": "import rules\nrules.title()",
    }
    rest = "def title(): show()\nimport levels\ndef show(): print('own')\ntitle()"
    start = "from shared import *\n"
    with pytest.raises(GameError, match="'show' is not defined") as raised:
        native_output("import rules", modules | {"rules.py": start + rest})
    assert "import it by name too" in raised.value.diagnostics[0].hint
    mended = modules | {"rules.py": start + "from shared import show\n" + rest}
    assert agreed_output("import rules", mended) == ["shared", "own"]


def test_a_submodule_that_would_replace_its_packages_variable_is_refused():
    modules = {"world/__init__.py": "size = 1\nscore = 2", "world/score.py": "bonus = 3"}
    (error,) = errors("import world.score", modules)
    assert (error.span.path, error.span.line) == ("world/__init__.py", 2)
    assert error.message == "importing the module `world.score` would replace this `score`"
