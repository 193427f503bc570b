import pytest

from tests.games.dragon_quest.support import GAME


@pytest.fixture
def game_path():
    return GAME
