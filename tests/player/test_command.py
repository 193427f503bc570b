"""`p8py play` as a process: in a real X window when Xvfb and xdotool are installed, and with a stand-in for PICO-8."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.cli.support import python
from tests.player.support import save_by_renaming, wait_for

GAME = """\
from p8py import btnp, cls

def _update():
    for player in range(2):
        for button in range(6):
            if btnp(button, player):
                print("pressed", player, button)

def _draw():
    cls(12)

print("first")
"""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "main.py").write_text(GAME)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "P8PY_PICO8"):
        monkeypatch.delenv(name, raising=False)
    for name in ("XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return monkeypatch


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
def test_real_keys_in_a_real_window(environment, tmp_path):
    from PIL import ImageGrab

    def xdotool(words):
        subprocess.run(["xdotool", *words.split()], check=True)

    log = tmp_path / "output.log"
    xvfb = ("Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset")
    with running(*xvfb, stdout=subprocess.PIPE, text=True) as server, log.open("w") as output:
        display = f":{server.stdout.readline().strip()}"
        environment.setenv("DISPLAY", display)
        with running(sys.executable, "-m", "p8py", "play", stdout=output) as player:
            wait_for(lambda: ImageGrab.grab(xdisplay=display).getpixel((320, 240)) == (41, 173, 255))
            xdotool("mousemove 320 240 sleep 0.3 key --delay 100 Left x e")
            wait_for(lambda: log.read_text().splitlines() == ["first", "pressed 0 0", "pressed 0 5", "pressed 1 2"])
            save_by_renaming(tmp_path / "main.py", GAME.replace("first", "second"))
            wait_for(lambda: "second" in log.read_text())
            xdotool("key F6 ctrl+q")
            assert player.wait(30) == 0
    assert (tmp_path / "captures/screen_1.png").exists()


def test_with_no_display_it_says_so(environment):
    environment.setenv("SDL_VIDEODRIVER", "none at all")
    done = python("-m", "p8py", "play")
    assert done.returncode == 1
    assert "cannot open a window" in done.stderr and "p8py run" in done.stderr


@pytest.mark.parametrize("path", ["nowhere", "nowhere.p8", "nowhere.py"])
def test_a_wrong_path_opens_no_window(environment, path):
    done = python("-m", "p8py", "play", path)
    assert done.returncode == 1
    assert done.stderr.startswith(f"{path}:1:1: error")


@pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")
@pytest.mark.parametrize("found_by", ["PATH", "P8PY_PICO8"])
def test_pico8_is_started_on_the_built_cart(environment, tmp_path, found_by):
    program = tmp_path / "my programs" / "pico8"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "$1"; read -r heading < "$2"; echo "$heading"\n')
    program.chmod(0o755)
    environment.setenv(found_by, str(program.parent))
    command = (sys.executable, "-m", "p8py", "play", "--pico8")
    with running(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as player:
        # After a failed build the command waits for a save, so look at its first words before waiting for its end.
        assert player.stderr.readline().startswith("built ")
        assert player.wait(30) == 0
        assert player.stdout.read().startswith("-run\npico-8 cartridge")


def test_a_wrong_pico8_setting_is_named(environment):
    environment.setenv("P8PY_PICO8", "nowhere")
    done = python("-m", "p8py", "play", "--pico8")
    assert done.returncode == 1
    assert "P8PY_PICO8 is `nowhere`" in done.stderr
