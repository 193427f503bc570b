"""Plays the same keys on a game's Python and on its cart, and explains the first difference."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, repeat, zip_longest
from pathlib import Path
from typing import Any

from p8py.console import Console
from p8py.project import build_to_run, load_game
from p8py.project.limits import warnings_of
from p8py.reporting.diagnostics import Diagnostic, GameError, Span, fault
from p8py.runners import pictures
from p8py.runners.base import Runner
from p8py.runners.cart import CartRunner
from p8py.runners.cart.monitor import Monitor
from p8py.runners.differences import first_difference, observe, spell_call
from p8py.runners.keys import RANDOM_FRAMES, random_keys, verify_command
from p8py.runners.native import NativeRunner
from p8py.runners.readings import Playback, Readings, Recorder

__tracebackhide__ = True

_NO_FRAMES_HINT = "its frames end by PICO-8's clock, so the Python has none to compare; call flip() each time round"
_OpenRunner = Callable[[float, Console], Runner]  # from a seed and a console


@dataclass(frozen=True)
class _Effect:
    """A call that changed the console, and a checksum of the console after it."""

    call: str
    place: Span | None
    checksum: int


class Lockstep:
    def __init__(self, path: Path, seed: float, cart: Path | None = None, release: bool = False) -> None:
        """Compares the game at `path` with the file `cart`, or else with a fresh build."""
        self._game = load_game(path, release=release)
        self._seed = seed
        self._picture = Path("build", f"{self._game.name}.verify.png")
        self._path = path
        self._options = ["--cart", str(cart)] if cart else []
        self._played: list[int] = []
        self._readings: list[Readings] = []  # the cart's, for its start and for each frame
        self._open_cart: Callable[[float, Console], CartRunner]
        self.warnings = self._game.warnings
        if cart is None:
            build = build_to_run(self._game)
            self._open_cart, self.warnings = partial(CartRunner.from_build, build), warnings_of(build)
        else:
            self._open_cart = partial(CartRunner.from_file, cart)

    def play(self, keys: list[int] | None, frames: int | None) -> int:
        """The number of frames that agreed. Raises `GameError` if one did not, or if either side failed.

        With no keys, they are drawn from the seed.
        """
        self._played, self._readings = [], []
        if frames is None:
            frames = len(keys) if keys else RANDOM_FRAMES
        script = random_keys(self._seed) if keys is None else chain(keys, repeat(0))
        with self._open_native(self._seed, Console()) as native, self._open_cart(self._seed, Console()) as cart:
            self.monitor = Monitor(cart)
            both = partial(self._both, native, cart, Recorder(cart.console), Playback(native.console))
            both(lambda runner: runner.start())
            for buttons in islice(script, frames):
                if native.finished:
                    break
                self._played.append(buttons)
                both(lambda runner: runner.step(self._played[-1]))
        return len(self._played)

    def _open_native(self, seed: float, console: Console) -> Runner:
        runner = NativeRunner(self._game, seed, console)
        runner.on_warning = lambda found: None  # the cart gives the same ones
        return runner

    def _both(
        self,
        native: Runner,
        cart: CartRunner,
        recorder: Recorder,
        playback: Playback,
        advance: Callable[[Runner], None],
    ) -> None:
        """The cart goes first, for the Python to be given its readings. If both fail, the Python says it better."""
        failure = None
        playback.begin_frame(lambda: self._readings[-1])
        for runner, side in (cart, "the cart failed, but not the Python,"), (native, "the Python failed"):
            runner.console.sounds.clear()
            runner.console.output.clear()
            try:
                advance(runner)
            except GameError as error:
                first, *rest = error.diagnostics
                hint = "\n".join(filter(None, [first.hint, f"{side} {self._when()}", self._how_to_replay()]))
                failure = GameError(replace(first, hint=hint), *rest)
            if runner is cart:
                if cart.follows_clock and not failure:
                    raise fault(Span(native.name), "the game draws for ever without a flip()", _NO_FRAMES_HINT)
                self._readings.append(recorder.take())
        if failure:
            raise failure
        if difference := first_difference(*(observe(side, side.console.output) for side in (native, cart))):
            raise GameError(self._explain(native, cart, difference))

    def _when(self) -> str:
        return f"at frame {len(self._played)}" if self._played else "at frame 0, while starting"

    def _how_to_replay(self) -> str:
        return (
            f"replay: {verify_command(str(self._path), self._seed, self._played, self._game.release, *self._options)}"
        )

    def _explain(self, native: Runner, cart: Runner, difference: str) -> Diagnostic:
        screens = pictures.screenshot(native.console), pictures.screenshot(cart.console)
        try:
            pictures.save_picture(pictures.side_by_side(*screens, ("Python", "cart")), self._picture)
            picture = f"picture: {self._picture}"
        except GameError as error:
            picture = f"no picture: {error.diagnostics[0].span.path}: {error.diagnostics[0].message}"

        expected, found = _first_differing(self._effects(self._open_native), self._effects(self._open_cart))
        place = (expected and expected.place) or (found and found.place) or Span(native.name)
        lines = []
        if expected or found:
            lines += ["the first call that differs:"]
            lines += [f"  Python: {expected.call if expected else 'no more calls'}"]
            lines += [f"  cart:   {found.call if found else 'no more calls'}"]
        message = f"the Python and the cart differ {self._when()}: {difference}"
        return Diagnostic(place, message, "\n".join([*lines, picture, self._how_to_replay()]))

    def _effects(self, open_runner: _OpenRunner) -> list[_Effect]:
        """Plays one side again, and watches its last frame call by call.

        Effects are compared and not arguments, since a cart may leave out a default or an idle call.
        """
        console = Console()
        effects: list[_Effect] = []
        watching = not self._played
        playback, readings = Playback(console), iter(self._readings)

        def watched(name: str, call: Callable[..., Any]) -> Callable[..., Any]:
            def watch(*arguments: object) -> Any:
                if not watching or name == "flip":
                    return call(*arguments)
                before, result, after = _checksum(console), call(*arguments), _checksum(console)
                if after != before:
                    effects.append(_Effect(spell_call(name, arguments), runner.position(), after))
                return result

            return watch

        console.calls.update({name: watched(name, call) for name, call in console.calls.items()})
        with open_runner(self._seed, console) as runner, suppress(GameError):
            runner.tracks_position, runner.on_warning = watching, lambda found: None
            playback.begin_frame(next(readings).copy)
            runner.start()
            for frame, buttons in enumerate(self._played, 1):
                console.sounds.clear()
                console.output.clear()
                watching = runner.tracks_position = frame == len(self._played)
                playback.begin_frame(next(readings).copy)
                runner.step(buttons)
        return effects


def _first_differing(left: list[_Effect], right: list[_Effect]) -> tuple[_Effect | None, _Effect | None]:
    for one, other in zip_longest(left, right):
        if not one or not other or one.checksum != other.checksum:
            return one, other
    return None, None


def _checksum(console: Console) -> int:
    logs = len(console.output), console.output[-1:], len(console.sounds), console.sounds[-1:], console.menu.labels
    return zlib.crc32(console.memory.snapshot() + ascii(logs).encode())
