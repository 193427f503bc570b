"""Full-size games in other people's styles."""

import shutil
from pathlib import Path

import pytest

from p8py.project import build_game, load_game
from p8py.runners.checked.runner import CheckedRunner, start_checker
from p8py.runners.keys import parse_keys

SAMPLES = Path(__file__).parent / "samples"
INTO_A_FIGHT = ".*5 O .*90 O .*60 O . " + "R*12 O D*6 O " * 8


@pytest.mark.parametrize(("name", "most_tokens"), [("ember_crypt", 6500), ("ember_crypt_draft", 5300)])
def test_it_fits_and_plays_as_its_python_does(name, most_tokens, tmp_path):
    folder = shutil.copytree(SAMPLES / name, tmp_path / name)
    (folder / "settings.toml").rename(folder / "cart.toml")
    checker = start_checker()
    build = build_game(load_game(folder), enforce_limits=False)
    assert build.tokens <= most_tokens
    with CheckedRunner(build, checker, seed=1) as runner:
        runner.start()
        for buttons in parse_keys(INTO_A_FIGHT):
            runner.step(buttons)
        assert any(printed.text.startswith("♥") for printed in runner.console.printed)
    checker.close()
