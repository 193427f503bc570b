"""Generators that run inside one another. In a cart each is a coroutine, and PICO-8 nests those only 198 deep."""

import sys
from types import FrameType

from p8py.runners.native.errors import hinted

__tracebackhide__ = True

DEEPEST = 180  # leaves room for stored generator expressions, which are not counted

# Each generator function has one of these as a local. The second has a `yield from` of itself, which costs no depth.
PLAIN, RELAYING = "@generator", "@relaying"


def check_nesting() -> None:
    frame: FrameType | None = sys._getframe(1)
    depth = 0
    while frame:
        code, frame = frame.f_code, frame.f_back
        if PLAIN in code.co_varnames or (RELAYING in code.co_varnames and not (frame and frame.f_code is code)):
            depth += 1
    if depth > DEEPEST:
        raise hinted(
            RecursionError(f"over {DEEPEST} generators are running inside one another, and PICO-8 would run out"),
            "use a loop, and a list of what is left to do; only a generator's `yield from` of itself can go deeper",
        )
