"""Room for the compiler to recurse: passes go down the tree, and inference down the calls."""

import sys
from collections.abc import Callable
from typing import TypeVar

_T = TypeVar("_T")

_MOST_FRAMES = 100_000  # the parser caps the nesting well before this
_RESERVED_WORDS = 1 << 17


def on_deep_stack(work: Callable[[], _T]) -> _T:
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(max(depth, _MOST_FRAMES))
    try:
        return _in_large_frame(work)
    finally:
        sys.setrecursionlimit(depth)


def _in_large_frame(work: Callable[[], _T]) -> _T:
    """CPython maps a block of memory whenever its stack outgrows the last, and unmaps it on the way back.

    A build would do that a thousand times. This frame is given one large block, half of which is left for its callees.
    """
    return work()


_in_large_frame.__code__ = _in_large_frame.__code__.replace(co_stacksize=_RESERVED_WORDS)
