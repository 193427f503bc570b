"""A game on disk: finding it, loading it, building its cart and writing that out."""

from p8py.project.build import build_game, build_to_run
from p8py.project.discovery import find_games
from p8py.project.game import Game, load_game
from p8py.project.output import Written, write_build
from p8py.project.result import Build
from p8py.project.sources import read_source

__all__ = [
    "Build",
    "Game",
    "Written",
    "build_game",
    "build_to_run",
    "find_games",
    "load_game",
    "read_source",
    "write_build",
]
