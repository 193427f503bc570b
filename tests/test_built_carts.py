"""The committed carts are what their games build to today. When this fails, run `make`."""

from pathlib import Path

import pytest

from p8py.cart import read_cart
from p8py.project import build_game, find_games, load_game, write_build

ROOT = Path(__file__).parent.parent
GAMES = find_games(ROOT / "game")


def test_every_committed_cart_has_its_game():
    expected = {f"{game.name}{ending}" for game in GAMES for ending in (".p8", ".p8.png")}
    assert expected
    assert {cart.name for cart in (ROOT / "build").glob("*.p8*") if ".backup-" not in cart.name} == expected


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_carts_are_not_stale(game, tmp_path):
    text, picture = f"{game.name}.p8", f"{game.name}.p8.png"
    write_build(build_game(load_game(game)), tmp_path / text, tmp_path / picture)
    text_is_fresh = (ROOT / "build" / text).read_bytes() == (tmp_path / text).read_bytes()
    assert text_is_fresh, f"build/{text} is stale: run `make`"
    # By content, since each version of zlib compresses the same picture differently.
    picture_is_fresh = read_cart(ROOT / "build" / picture) == read_cart(tmp_path / picture)
    assert picture_is_fresh, f"build/{picture} is stale: run `make`"
