"""A game in the hands of a test."""

import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Self

from p8py._api import host
from p8py.assets.names import asset_number
from p8py.reporting.diagnostics import GameError
from p8py.runners.keys import parse_keys, parse_steps
from p8py.testing.snapshots import snapshots

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import NDArray

    from p8py.console.events import Printed, SoundCall
    from p8py.runners.base import Runner
    from p8py.runners.cart import CartRunner

__tracebackhide__ = True


class Session:
    """A freshly started game, with empty saves that are kept in memory. Its faults are raised as `GameError`."""

    def __init__(self, path: str | Path, native: bool = False, seed: float = 0) -> None:
        from p8py.cart import is_cart_path
        from p8py.console import Console
        from p8py.project import load_game

        self.native = native
        self.sounds: list[int] = []
        """The number of every `sfx` call so far."""
        self.songs: list[int] = []
        """The number of every `music` call so far."""
        self.output: list[str] = []
        """Every line from `printh` or the builtin `print` so far."""
        self.on_cart_only: Callable[[str], object] = lambda reason: None
        self.console: Console = Console()
        self.console.on_sound = self._hear
        self.console.on_output = self._log
        self._path = Path(os.path.abspath(path))
        self._seed = seed
        self._game = None if is_cart_path(self._path) else load_game(path)
        self._outer_binding: host.Binding | None = None
        self._runner = self._start()

    def __repr__(self) -> str:
        return f"<{self._path.name}, {'native' if self.native else 'cart'}, at frame {self.frame}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if not self.native and (warning := self._cart("memory").memory_warning()):
            warnings.warn(str(warning), stacklevel=2)
        self._runner.close()
        if self._outer_binding:
            host.bind(self._outer_binding)
            self._outer_binding = None

    # Playing

    def step(self, frames: int = 1) -> None:
        """Run some frames with no key held."""
        self._run(0, frames)

    def play(self, script: str) -> None:
        """Run a key script, one step a frame: `".*5 R*3 . O+L"`."""
        for buttons, frames in parse_steps(script):
            self._run(buttons, frames)

    def press(self, keys: str) -> None:
        """Tap keys in turn, letting go for a frame after each: `"R R O"` is `play("R . R . O .")`."""
        for buttons, frames in parse_steps(keys):
            self._run(buttons, frames)
            self._run(0, 1)

    def hold(self, keys: str, frames: int = 1) -> None:
        """Keep keys such as `"R"` or `"R+O"` down for some frames."""
        buttons = parse_keys(keys)
        if len(buttons) != 1:
            raise ValueError(f"hold() takes one step, such as 'R' or 'R+O', not {keys!r}; play() takes a script")
        self._run(buttons[0], frames)

    def step_until(self, condition: Callable[[], object], limit: int = 600) -> None:
        """Run frames until the condition holds, and fail if that takes more than `limit`."""
        for _ in range(limit):
            if condition():
                return
            self.step()
        if not condition():
            raise AssertionError(f"still waiting after {limit} frames; the screen says {self.texts}")

    def choose_menu_item(self, label: str) -> None:
        """Open the pause menu, if it is closed, and choose the item whose label is, or begins with, `label`."""
        menu = self.console.menu
        matches = [item for item in menu.labels if item == label] or [i for i in menu.labels if i.startswith(label)]
        if not matches:
            raise AssertionError(f"the pause menu has no {label!r}; it has {menu.labels}")
        if not self.console.paused:
            self.press(". P" if self.frame == 0 else "P")
        if not self.console.paused:
            raise AssertionError("the pause menu did not open")
        self.press("D " * ((menu.labels.index(matches[0]) - menu.selected) % len(menu.labels)) + "O")

    def move_mouse(self, x: int, y: int, buttons: int = 0) -> None:
        """For the frames to come. The buttons are 1 for left, 2 for right and 4 for middle."""
        mouse = self.console.mouse
        mouse.x, mouse.y, mouse.buttons = x, y, buttons

    def restart(self, seed: float | None = None) -> None:
        """Switch off and on again, with the same seed unless another is given. Only the saves are kept."""
        self.close()
        self._seed = self._seed if seed is None else seed
        for log in (self.sounds, self.songs, self.output):
            log.clear()
        self._runner = self._start()

    # Looking

    @property
    def frame(self) -> int:
        """How many frames have been run."""
        return self._runner.frame

    @property
    def finished(self) -> bool:
        """Whether the game has stopped, or had no game loop."""
        return self._runner.finished

    @property
    def cpu(self) -> float:
        """How much of PICO-8's CPU the last frame would take, where 1 is all of it. Start-up does not count."""
        return self._cart("cpu").cpu

    @property
    def peak_cpu(self) -> float:
        """The same for the worst frame so far."""
        return self._cart("peak_cpu").peak_cpu

    @property
    def memory(self) -> float:
        """How many of PICO-8's 2,048 KB the game's code and data would take now."""
        return self._cart("memory").memory

    def pixel(self, x: int, y: int) -> int:
        """The colour, 0 to 15, in the screen's memory."""
        return self.console.pixel(x, y)

    @property
    def pixels(self) -> "NDArray[uint8]":
        """A copy of the whole screen, as a numpy array indexed `[y, x]`."""
        return self.console.memory.screen().copy()

    @property
    def printed(self) -> "list[Printed]":
        """The `text`, `x`, `y` and `color` of each `print` on the last frame."""
        return self.console.printed

    @property
    def texts(self) -> list[str]:
        return [line.text for line in self.printed]

    @property
    def text(self) -> str:
        return "\n".join(self.texts)

    def sprite(self, name: str) -> int:
        return self._asset("sprite", name)

    def sound(self, name: str) -> int:
        return self._asset("sound", name)

    def song(self, name: str) -> int:
        return self._asset("song", name)

    def screenshot(self, path: str | Path, scale: int = 1) -> None:
        from p8py.runners import pictures

        pictures.save_picture(pictures.screenshot(self.console, scale), path)

    def assert_snapshot(self, name: str) -> None:
        """Compare the screen with snapshots/NAME.png, beside the test. `pytest --p8py-update` writes that file."""
        from p8py.runners import pictures

        snapshots.check(name, pictures.screenshot(self.console), "native" if self.native else "cart")

    def module(self, name: str = "main") -> ModuleType:
        """The running game's own copy of a module. From now on, calls that the test makes use this game's console."""
        from p8py.runners.native import NativeRunner

        if not isinstance(self._runner, NativeRunner):
            raise TypeError("a cart has no Python modules; use the `native_game` fixture, or Session(native=True)")
        outer = host.bind(self._runner.binding)
        self._outer_binding = self._outer_binding or outer
        return self._runner.module(name)

    def _cart(self, figure: str) -> "CartRunner":
        from p8py.runners.cart import CartRunner

        if not isinstance(self._runner, CartRunner):
            self.on_cart_only(f"only the cart has a `{figure}`")
            raise TypeError(f"only a cart has a `{figure}`; use the `cart_game` fixture, or Session(native=False)")
        return self._runner

    def _start(self) -> "Runner":
        from p8py.project import build_to_run
        from p8py.runners import open_runner
        from p8py.runners.cart import CartRunner
        from p8py.runners.native import NativeRunner

        runner: Runner
        if self._game is None:
            runner = open_runner(self._path, self.native, self._seed, self.console)
        elif self.native:
            runner = NativeRunner(self._game, self._seed, self.console)
        else:
            runner = CartRunner.from_build(build_to_run(self._game), self._seed, self.console)
        runner.on_warning = lambda found: warnings.warn(str(found), stacklevel=1)
        with _told_once():
            runner.start()
        return runner

    def _run(self, buttons: int, frames: int) -> None:
        with _told_once():
            for _ in range(frames):
                self._step(buttons)

    def _step(self, buttons: int) -> None:
        if self.frame and not self.finished and not self.console.paused:
            self.console.forget_printed()
        self._runner.step(buttons)

    def _hear(self, call: "SoundCall") -> None:
        (self.sounds if call.name == "sfx" else self.songs).append(call.args[0])

    def _log(self, line: str) -> None:
        self.output.append(line)
        if "PYTEST_CURRENT_TEST" in os.environ and len(self.output) <= 1000:  # pytest shows it if the test fails
            print(line)

    def _asset(self, kind: str, name: str) -> int:
        if self._game is None:
            raise LookupError(f"{self._path.name} is a cart, whose {kind}s have numbers but no names")
        return asset_number(self._game.assets, kind, name)


@contextmanager
def _told_once() -> Iterator[None]:
    """A native fault carries the game's traceback itself, so pytest need not print its cause as well."""
    try:
        yield
    except GameError as error:
        error.__cause__ = None
        raise
