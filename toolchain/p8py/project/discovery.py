"""Finding the games under a folder."""

import os
from pathlib import Path

from p8py.project.config import CONFIG_NAME

_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_NEVER_GAMES = ("__pycache__", "node_modules", "site-packages")


def find_games(folder: str | Path) -> list[Path]:
    """Each folder that holds a cart.toml, skipping hidden folders and virtual environments."""
    games = []
    for here, folders, files in os.walk(folder):
        if CONFIG_NAME in files:
            games.append(Path(here))
        folders[:] = sorted(name for name in folders if not is_skipped(Path(here, name)))
    return games


def is_skipped(folder: Path) -> bool:
    is_environment = any(os.path.exists(folder / mark) for mark in _ENVIRONMENT_MARKS)
    return folder.name.startswith(".") or folder.name in _NEVER_GAMES or is_environment
