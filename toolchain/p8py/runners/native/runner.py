"""The native runner: a fresh copy of the game's modules, with the API bound to its console."""

import ast
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from traceback import walk_stack
from types import FrameType, ModuleType

from p8py._api import host
from p8py.console import Console
from p8py.diagnostics import Diagnostic, GameError, Note, Span
from p8py.project import Game
from p8py.runners import limits
from p8py.runners.base import Runner
from p8py.runners.native.errors import hint_of
from p8py.runners.native.flipping import GameThread
from p8py.runners.native.formatting import to_api_text
from p8py.runners.native.modules import Modules, deep_recursion
from p8py.runners.native.program import Program
from p8py.runners.native.watchdog import is_game_frame

__tracebackhide__ = True

_MOST_CALLERS = 4


def binding(console: Console, assets: Mapping[str, Mapping[str, int]] | None) -> host.Binding:
    return host.Binding(console.calls, assets, to_api_text)


class NativeRunner(Runner):
    def __init__(self, game: Game | Program, seed: float | None = None, console: Console | None = None) -> None:
        if isinstance(game, Game):
            program, rom, assets = Program.of(game), game.rom, game.assets
        else:
            program, rom, assets = game, b"", None
        super().__init__(program.main.path, rom, seed, console)
        self.binding = binding(self.console, assets)
        self._program = program
        self._modules = Modules(program)
        self._thread: GameThread | None = None

    def module(self, name: str) -> ModuleType:
        """One of this run's own modules."""
        if name not in self._modules.loaded:
            raise LookupError(f"the game has not imported `{name}`; it has {', '.join(self._modules.loaded)}")
        return self._modules.loaded[name]

    def position(self) -> Span | None:
        frames = (frame for frame, _ in walk_stack(sys._getframe()) if is_game_frame(frame))
        return next((self._span(frame, frame.f_lasti, frame.f_lineno) for frame in frames), None)

    def _defines(self, function: str) -> bool:
        return callable(vars(self.module(self._program.main_name)).get(function))

    def _run(self, function: str | None) -> Iterator[None]:
        call: Callable[[], object] | None
        if function is None:
            self._modules = Modules(self._program)
            if self._program.calls_flip:
                self._thread = GameThread()
                self.console.on_flip = self._thread.flip
            call = partial(self._modules.load, self._program.main_name)
        else:
            call = getattr(self.module(self._program.main_name), function)
        while self._enter(call):
            call = None
            yield

    def _enter(self, call: Callable[[], object] | None) -> bool:
        """Whether the call has stopped at a `flip()`."""
        with self._modules.watchdog.frame():
            if self._thread:
                return self._thread.run(call)
            if call:
                call()
            return False

    def _unload(self) -> None:
        if self._thread:
            self._thread.close()
            self._thread = None
            self.console.on_flip = lambda: None

    def _guarded(self, action: Callable[[], None]) -> None:
        previous = host.bind(self.binding)
        try:
            with deep_recursion():
                super()._guarded(partial(self._reporting_faults, action))
        finally:
            host.bind(previous)

    def _reporting_faults(self, action: Callable[[], None]) -> None:
        try:
            action()
        except (GameError, BrokenPipeError):
            raise
        except (Exception, SystemExit) as error:
            if type(error).__name__ == "BdbQuit":  # leaving the debugger is no fault of the game's
                raise KeyboardInterrupt from None
            raise GameError(self._diagnostic(error)).with_traceback(error.__traceback__) from error

    def _diagnostic(self, error: BaseException) -> Diagnostic:
        if isinstance(error.__cause__, StopIteration):  # the place is in the error that Python replaced
            error = error.__cause__
        places, entry = [], error.__traceback__
        while entry:
            if is_game_frame(entry.tb_frame):
                places.append((entry.tb_frame, entry.tb_lasti, entry.tb_lineno))
            entry = entry.tb_next
        spans = {span.path + str(span.line): span for span in (self._span(*place) for place in places[-20:])}
        innermost = self._span(*places[-1]) if places else Span(self.name)
        callers = [span for span in reversed(spans.values()) if span != innermost][:_MOST_CALLERS]
        if isinstance(error, limits.EndlessLoop | MemoryError):
            message = str(error) or "out of memory"
        else:
            message = f"{type(error).__name__}: {error}".removesuffix(": ")
        return Diagnostic(innermost, message, hint_of(error), tuple(Note(at, "called from here") for at in callers))

    def _span(self, frame: FrameType, instruction: int, line: int) -> Span:
        source = self._program.source_in(frame.f_code.co_filename)
        if source is None:
            return Span(frame.f_code.co_filename, line)
        _, end_line, start, end = next(islice(frame.f_code.co_positions(), instruction // 2, None))
        return source.span(ast.Pass(lineno=line, end_lineno=end_line, col_offset=start or 0, end_col_offset=end))
