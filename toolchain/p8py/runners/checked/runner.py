"""The cart runner that holds each frame to the game's Python."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from p8py.console import Console, Store
from p8py.console.carts import HOME, FoundCart
from p8py.host.worker import Worker, WorkerDied
from p8py.project import Build
from p8py.project.limits import warnings_of
from p8py.reporting.diagnostics import GameError, Span, fault
from p8py.runners.cart import CartRunner
from p8py.runners.checked.messages import Patch, Reply, ReplyUnpickler, Sources, Start, Step
from p8py.runners.differences import first_difference, observe
from p8py.runners.keys import verify_command
from p8py.runners.places import Places
from p8py.runners.readings import Question, Recorder
from p8py.runners.shelf import Shelf

__tracebackhide__ = True

_OUR_BUG = "this is a bug in p8py, not in your game. `--cart` runs the cart alone; to see the details and report them:"


def start_checker() -> Worker:
    """It takes a moment to be ready, so start it before the build. One checker serves one run at a time."""
    return Worker("p8py.runners.checked.checker", ReplyUnpickler)


class CheckedRunner(CartRunner):
    """Both sides run a frame at once. What the cart prints and saves is held back until the Python has agreed."""

    def __init__(
        self, build: Build, checker: Worker, seed: float | None = None, console: Console | None = None
    ) -> None:
        seed = random.randrange(0x8000) if seed is None else seed
        super().__init__(build.cart.code, build.cart.rom, seed, console, Places.of(build))
        self.warnings, self.shelf = warnings_of(build), Shelf.of(build.game)
        self._checker = checker
        self._start = Start(Sources.of(build), seed)
        self._main_path = self._start.sources.main.path
        self._played: list[int] = []
        self._recorder = Recorder(self.console)
        self._store = self.console.store = _HeldStore(self.console.store, self._recorder)
        self.console.carts.find = partial(self._find_cart, self.console.carts.find)

    def start(self) -> None:
        self._check(self._start, super().start)

    def step(self, buttons: int = 0) -> None:
        if self.follows_clock:
            super().step(buttons)
            self._store.commit()
        elif not self.finished:
            self._played.append(buttons)
            self._check(Step(buttons, self.console.mouse), partial(super().step, buttons))

    def patch_rom(self, rom: bytes) -> None:
        super().patch_rom(rom)
        if not self.follows_clock:
            self._checker.send(Patch(rom))

    def _find_cart(self, find: Callable[[str], FoundCart | None], name: str) -> FoundCart | None:
        with self._sharing_failure(question := ("find", name)):
            self._recorder.note(question, found := find(name))
        return found

    def _cart_in_console(self) -> Build | Places:
        if self.console.carts.current == HOME:
            return super()._cart_in_console()
        with self._sharing_failure(question := ("open", self.console.carts.current)):
            cart = super()._cart_in_console()
        self._recorder.note(question, cart if isinstance(cart, Places) else Sources.of(cart))
        return cart

    @contextmanager
    def _sharing_failure(self, question: Question) -> Iterator[None]:
        """A cart that does not load or build stops the Python too."""
        try:
            yield
        except GameError as error:
            self._recorder.note(question, error)
            raise

    def _check(self, order: Start | Step, advance: Callable[[], None]) -> None:
        console, print_line, sounds_before = self.console, self.console.on_output, len(self.console.sounds)
        printed: list[str] = []
        console.on_output = printed.append
        try:
            reply, failure = self._run_both(order, advance)
            if reply is None:
                return
            if reply.errors:
                printed = reply.observation.output if reply.observation else []
                raise GameError(*reply.errors)
            if failure:
                raise self._blamed(failure)
            assert reply.observation
            if difference := first_difference(reply.observation, observe(self, printed, sounds_before)):
                message = f"the Python and the cart differ at frame {self.frame}: {difference}"
                raise fault(Span(self._main_path), message, self._bug_hint())
            self._store.commit()
        except BaseException:
            self.close()
            raise
        finally:
            console.on_output = print_line
            for line in printed:
                print_line(line)

    def _run_both(self, order: Start | Step, advance: Callable[[], None]) -> tuple[Reply | None, GameError | None]:
        failure = None
        try:
            self._checker.send(order)
            try:
                advance()
            except GameError as error:
                failure = error
            if self.follows_clock and not failure:  # the Python has no such frames, so the cart goes on alone
                self._checker.close()
                return None, None
            self._checker.send(self._recorder.take())
            return self._checker.receive(), failure
        except WorkerDied:
            message = f"the game's Python stopped without an error at frame {self.frame}"
            raise fault(Span(self._main_path), message, "`--cart` runs the cart alone") from None

    def _blamed(self, failure: GameError) -> GameError:
        """A limit of the console comes with its own hint. Any other failure of the cart alone is ours."""
        first, *rest = failure.diagnostics
        return GameError(replace(first, hint=first.hint or f"the Python does not fail here: {self._bug_hint()}"), *rest)

    def _bug_hint(self) -> str:
        game = self._start.sources.game
        return f"{_OUR_BUG}\n{verify_command(self._main_path, self._start.seed, self._played, game.release)}"


class _HeldStore:
    """Keeps a frame's saves back, so that a value that Python would not have made never reaches the disk."""

    def __init__(self, store: Store, recorder: Recorder) -> None:
        self._store, self._recorder = store, recorder
        self._saves: dict[str, bytes] = {}
        self.log = store.log

    def load(self, name: str) -> bytes | None:
        data = self._saves.get(name) or self._store.load(name)
        self._recorder.note(name, data)
        return data

    def save(self, name: str, data: bytes) -> None:
        self._saves[name] = data

    def commit(self) -> None:
        while self._saves:
            self._store.save(*self._saves.popitem())
