"""A game's modules for tests and scripts to call: one copy of each game, and a console for them to use."""

import os
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from p8py._api import host
from p8py.memory_map import RANDOM_STATE

if TYPE_CHECKING:
    from p8py.project import Game
    from p8py.runners.native.modules import Modules

__tracebackhide__ = True


class _IdleConsole(dict[str, Callable[..., Any]]):
    """The calls of a console that holds a game's art and runs no frames. It starts when it is first called."""

    def __init__(self, game: "Game", seed: float | None) -> None:
        self.game = game
        self._seed = seed

    def __missing__(self, name: str) -> Callable[..., Any]:
        from p8py.console import Console

        console = Console(self.game.rom, self._seed)
        console.on_output = print
        self.update(console.calls)
        return console.calls[name]


class Library:
    """The games that have been loaded in this process."""

    def __init__(self) -> None:
        self.seed: float | None = None
        self.last_used: Path | None = None
        self._games: dict[Path, tuple[Game, Modules]] = {}

    def module(self, main: Path, name: str) -> ModuleType:
        from p8py.project import load_game
        from p8py.runners.native.modules import Modules
        from p8py.runners.native.program import Program

        if main not in self._games:
            game = load_game(main)
            self._games[main] = game, Modules(Program.of(game))
        game, modules = self._games[main]
        before = host.current().calls
        if not (isinstance(before, _IdleConsole) and before.game is game):
            self.use_fresh_console(main)
            if before:  # a seed that was set before loading still holds
                host.calls["poke4"](RANDOM_STATE, *before["peek4"](RANDOM_STATE, 2))
        self.last_used = main
        return modules.load(name)

    def use_fresh_console(self, main: Path | None) -> None:
        """Point the API at a new console for a game, if that game has been loaded."""
        if main in self._games:
            from p8py.runners.native.formatting import to_api_text

            game, _ = self._games[main]
            host.bind(host.Binding(_IdleConsole(game, self.seed), game.assets, to_api_text))


library = Library()


def load(path: str | Path) -> ModuleType:
    """One of a game's modules, computing as the console does. Loading it again gives the same module.

    Its imports are looked up in its game: the nearest folder above it with a cart.toml, or else its own folder.
    """
    file = Path(os.path.abspath(path))
    if file.is_dir():
        file /= "__init__.py" if (file / "__init__.py").is_file() else "main.py"
    root = game_folder(file.parent)
    if root is None or file.suffix != ".py" or not file.is_file():
        main = file.with_name("main.py")
        return library.module(main if file.suffix == ".py" and file.is_file() and main.is_file() else file, file.stem)
    return library.module(root / "main.py", module_name(root, file))


def module_name(root: Path, file: Path) -> str:
    return ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")


def game_folder(start: Path) -> Path | None:
    """The nearest folder, from `start` upward, that holds a cart.toml and a main.py."""
    for folder in (start, *start.parents):
        if os.path.isfile(folder / "cart.toml") and os.path.isfile(folder / "main.py"):
            return folder
    return None
