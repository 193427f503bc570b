"""The examples in docs/assets.md make a game that loads."""

import re
from pathlib import Path

from tests.project.support import block, load, mget

MANUAL = (Path(__file__).parents[2] / "docs" / "assets.md").read_text("utf-8")


def test_the_examples_load(tmp_path):
    examples = dict(re.findall(r"```(\w+)\n(.*?)```", MANUAL, re.DOTALL))
    files = {"cart.toml": examples["toml"], "map.csv": examples["csv"], "sounds.txt": examples["sounds"]}
    game = load(tmp_path, files | {f"sprites/{name}.png": block(3, 16) for name in ("wall", "coin", "grass")})
    assert [mget(game.rom, x, 2) for x in range(4)] == [16, 3, 4, 16]
    assert (game.assets["sound"]["flip"], game.assets["song"]["title"], game.warnings) == (0, 0, ())
