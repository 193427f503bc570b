"""The other carts that a run can reach, read from its game's folder when it asks for them."""

from collections.abc import Callable
from pathlib import Path

from p8py.cart import is_cart_path
from p8py.cart.reading import read_located_cart
from p8py.console.carts import HOME, FoundCart
from p8py.host.files import real_path
from p8py.project import Game, load_game
from p8py.project.neighbours import find_cart
from p8py.runners.places import Places


class Shelf:
    def __init__(self, home: Path, release: bool = False) -> None:
        """`home` is the cart, or the main file of the game, that the run starts with."""
        self.follow: Callable[[Path], None] = lambda path: None  # is told of each file that is needed
        self._home, self._release = home, release
        self._found: dict[str, FoundCart | None] = {}
        self._contents: dict[str, Game | Places] = {}

    @classmethod
    def of(cls, game: Game) -> "Shelf":
        return cls(game.shown_root / game.main.name, game.release)

    def find(self, name: str) -> FoundCart | None:
        if name not in self._found:
            path = find_cart(self._home.parent, name)
            self.follow(path if path and is_cart_path(path) else self._home.parent / name)
            self._found[name] = self._read(path) if path else None
        return self._found[name]

    def open(self, key: str) -> Game | Places:
        """A game, or the code of a cart that has no Python."""
        return self._contents[key]

    def _read(self, path: Path) -> FoundCart:
        contents: Game | Places
        if is_cart_path(path):
            cart, written_at = read_located_cart(path)
            contents, rom = Places(str(path), cart.code, written_at=written_at), cart.rom
        else:
            contents = load_game(path, self.follow, self._release)
            path, rom = contents.main, contents.rom
        key = HOME if real_path(path) == real_path(self._home) else str(real_path(path))
        self._contents[key] = contents
        return FoundCart(key, rom)
