"""p8py as users get it: built into a wheel, and run from there, away from the checkout."""

import os
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.cli.support import python

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "toolchain/p8py"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def installed(site, tmp_path):
    def run(*arguments, **variables):
        return python(*arguments, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)} | variables)

    return run


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if "__pycache__" not in path.parts}


def test_the_wheel_holds_the_whole_package_and_nothing_else(site):
    assert files_in(site / "p8py") == files_in(PACKAGE)
    assert (site / "p8py/py.typed").exists()
    assert [path.name for path in site.iterdir() if path.suffix != ".dist-info"] == ["p8py"]


def test_version_and_help(site, installed):
    assert installed("-c", "import p8py; print(p8py.__file__)").stdout.startswith(str(site))
    version = next(site.glob("*.dist-info")).stem.removeprefix("p8py-")
    assert installed("-m", "p8py", "--version").stdout == f"p8py {version}\n"
    assert "p8py new mygame" in installed("-m", "p8py", "--help").stdout


def test_a_new_game_verifies_and_its_types_are_clean(installed):
    for command in ("p8py new .", "p8py verify . --frames 60", "mypy --strict ."):
        done = installed("-m", *command.split())
        assert done.returncode == 0, done.stdout + done.stderr


def test_piped_output_is_plain_and_survives_a_windows_code_page(installed, tmp_path):
    (tmp_path / "glyphs.py").write_text('print("♥ ❎")\n', encoding="utf-8")
    (tmp_path / "broken.py").write_text('print("♥" + 1)\n', encoding="utf-8")
    for command, status in {"run glyphs.py": 0, "budget glyphs.py": 0, "check broken.py": 1}.items():
        done = installed("-m", "p8py", *command.split(), PYTHONIOENCODING="cp1252")
        said = done.stdout + done.stderr
        assert done.returncode == status, said
        assert said and "\x1b" not in said and "internal error" not in said
