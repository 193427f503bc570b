"""Running a game without a window: its Python natively, or its cart on PICO-8's Lua. Both drive the same console."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from p8py.console import Console
    from p8py.runners.base import Runner


def open_runner(
    path: str | Path,
    native: bool = False,
    seed: float | None = None,
    console: "Console | None" = None,
    *,
    release: bool = False,
) -> "Runner":
    """A runner, not yet started, for a game or for any cart."""
    from p8py.cart import is_cart_path
    from p8py.project import build_to_run, load_game
    from p8py.reporting.diagnostics import fault

    path = Path(path)
    is_cart = is_cart_path(path)
    if native:
        from p8py.runners.native import NativeRunner

        if is_cart:
            raise fault(path, "a cart has no Python to run natively", "give the game's folder or its .py file")
        game = load_game(path, release=release)
        runner = NativeRunner(game, seed=seed, console=console)
        runner.warnings = game.warnings
        return runner

    from p8py.runners.cart import CartRunner

    if is_cart:
        return CartRunner.from_file(path, seed, console)
    return CartRunner.from_build(build_to_run(load_game(path, release=release)), seed, console)


@contextmanager
def open_checked(path: Path, seed: float | None = None, *, release: bool = False) -> Iterator["Runner"]:
    """The same, with a game's cart held to its Python."""
    from p8py.cart import is_cart_path
    from p8py.project import build_to_run, load_game
    from p8py.runners.checked.runner import CheckedRunner, start_checker

    if is_cart_path(path):
        with open_runner(path, seed=seed) as runner:
            yield runner
        return
    with closing(start_checker()) as checker:
        build = build_to_run(load_game(path, release=release))
        with CheckedRunner(build, checker, seed) as runner:
            yield runner
