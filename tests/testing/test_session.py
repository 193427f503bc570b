import pytest

from p8py.testing import GameError, Session, verify
from tests.runners.support import write

GAME = """
    from p8py import *
    HOP = sound("hop")
    cartdata("hopper")
    poke(0x5F2D, 1)
    x = 0

    def wipe():
        dset(0, 0)

    def _init():
        music(2)
        menuitem(1, "wipe score", wipe)

    def _update():
        global x
        x += btn(1)
        assert x < 100, "off the edge"
        if btnp(4):
            sfx(HOP)
            dset(0, dget(0) + 1)
            printh(flr(rnd(1000)))

    def _draw():
        rectfill(0, 0, 127, 127, 1)
        print(f"🅾️ hops {dget(0)}", 2, 20, 7)
        pset(x, 0, 8)
        pset(stat(32), stat(33) + 100, 9)
"""


@pytest.fixture
def game_path(tmp_path):
    return write(tmp_path, {"main.py": GAME, "cart.toml": "", "sounds.txt": "sound other c1\nsound hop c2"})


def test_keys_and_pixels(game):
    game.play(". R*2")
    game.hold("R", 3)
    game.press("R R*2")
    assert game.frame == 11
    assert game.pixel(8, 0) == game.pixels[0, 8] == 8
    game.move_mouse(30, 4)
    game.step()
    assert game.pixel(30, 104) == 9


def test_text_is_that_of_the_last_frame(game):
    game.press("O O")
    assert game.texts == ["🅾️ hops 2"]
    assert game.printed[0][1:] == (2, 20, 7)


def test_sounds(game):
    game.press("O")
    assert (game.sounds, game.songs) == ([game.sound("hop")], [2]) == ([1], [2])


def test_a_restart_keeps_the_saves_and_the_seed(game):
    game.press("O R")
    rolled = list(game.output)
    game.restart()
    game.press("O")
    assert (game.text, game.pixel(0, 0), game.output) == ("🅾️ hops 2", 8, rolled)


def test_a_restart_lets_go_of_the_keys_and_the_mouse(game):
    game.move_mouse(30, 4)
    game.hold("R", 3)
    game.restart()
    game.hold("R", 2)
    assert (game.pixel(2, 0), game.pixel(0, 100)) == (8, 9)


@pytest.mark.p8py(seed=9)
def test_the_marker_sets_the_seed(game, game_path):
    with Session(game_path, native=True, seed=9) as same, Session(game_path, native=True) as other:
        for session in game, same, other:
            session.press("O")
        assert game.output == same.output != other.output


def test_the_menu(game):
    game.press("O")
    game.choose_menu_item("wipe")
    assert game.text == "🅾️ hops 0"
    with pytest.raises(AssertionError, match="wipe score"):
        game.choose_menu_item("sound")


def test_waiting(game):
    game.step_until(lambda: game.frame == 7)
    with pytest.raises(AssertionError, match="after 5 frames"):
        game.step_until(lambda: False, limit=5)
    assert game.frame == 12


def test_a_fault_is_the_same_error_on_both_runners(game):
    with pytest.raises(GameError, match=r"main\.py:17:.*off the edge"):
        game.hold("R", 200)


def test_a_native_test_can_reach_into_the_game(native_game):
    native_game.press("O")
    main = native_game.module("main")
    main.x = 50
    main.wipe()
    native_game.step()
    assert (native_game.pixel(50, 0), native_game.text) == (8, "🅾️ hops 0")


def test_verify(game_path):
    verify(game_path, frames=50)
    with pytest.raises(GameError, match="the Python failed at frame 101"):
        verify(game_path, keys=". R*200")
