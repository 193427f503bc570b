"""Stops Python that loops for ever or eats the machine's memory. Every loop and function of a game calls `tick`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import cycle
from time import perf_counter
from types import FrameType

import psutil

from p8py.runners import limits
from p8py.runners.native.errors import hinted

__tracebackhide__ = True

_TICKS_BETWEEN_CHECKS = 128
_process = cache(psutil.Process)


class Watchdog:
    """Rewritten code runs `tick() or check()`. Calls from tests are watched one by one, and a runner's as a whole."""

    def __init__(self) -> None:
        self.tick = cycle([True] * _TICKS_BETWEEN_CHECKS + [False]).__next__
        self._deadline = limits.Deadline()
        self._next_check = 0.0
        self._memory_before: int | None = None
        self._entry: FrameType | None = None
        self._in_runner = False

    @contextmanager
    def frame(self) -> Iterator[None]:
        self._deadline.reset()
        self._in_runner = True
        try:
            yield
        finally:
            self._in_runner = False

    def check(self) -> bool:
        if perf_counter() < self._next_check:
            return True
        self._next_check = perf_counter() + limits.SECONDS_BETWEEN_CHECKS
        if not self._in_runner and (entry := _outermost_game_frame()) is not self._entry:
            self._entry, self._memory_before = entry, None
            self._deadline.reset()
        if "bdb" in sys.modules and type(getattr(sys.gettrace(), "__self__", None)).__module__.endswith("pdb"):
            self._deadline.reset()  # code runs a hundred times slower under a debugger
        self._deadline.check()
        self._check_memory()
        return True

    def _check_memory(self) -> None:
        used = _process(os.getpid()).memory_info().rss
        if self._memory_before is None:
            self._memory_before = used
        elif used - self._memory_before > limits.NATIVE_MEGABYTES << 20:
            self._memory_before = self._entry = None
            message = f"out of memory: the game took more than {limits.NATIVE_MEGABYTES} MB"
            raise hinted(MemoryError(message), limits.MEMORY_HINT)


def is_game_frame(frame: FrameType) -> bool:
    return "@tick" in frame.f_builtins and not frame.f_code.co_filename.startswith("<")


def _outermost_game_frame() -> FrameType | None:
    frame: FrameType | None = sys._getframe()
    outermost = None
    while frame:
        outermost = frame if is_game_frame(frame) else outermost
        frame = frame.f_back
    return outermost
