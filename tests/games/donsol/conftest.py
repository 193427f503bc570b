import pytest

from tests.games.donsol.support import GAME


@pytest.fixture
def game_path():
    return GAME
