"""Pixels, shapes and text.

A colour is 0-15. Passing one also makes it the pen colour, which is used when `color` is left out.
"""

from typing import overload

from p8py._api import host
from p8py._api.host import OMITTED, codes, given, number


def _pen(color: float) -> tuple[float, ...]:
    return () if color is OMITTED else (number(color),)


def cls(color: float = 0) -> None:
    """Clear the screen to a colour, move the text cursor to the top left and reset `clip`."""
    host.calls["cls"](number(color))


def pset(x: float, y: float, color: float = OMITTED) -> None:
    """Set one pixel. (0, 0) is the top left of the screen and (127, 127) the bottom right."""
    host.calls["pset"](number(x), number(y), *_pen(color))


def pget(x: float, y: float) -> int:
    """The colour of a pixel on the screen; 0 outside it."""
    return int(host.calls["pget"](number(x), number(y)))


@overload
def line(x0: float, y0: float, x1: float, y1: float, color: float = OMITTED) -> None: ...
@overload
def line(x1: float, y1: float, color: float = OMITTED) -> None: ...
@overload
def line() -> None: ...
def line(  # type: ignore[misc]
    x0: float = OMITTED, y0: float = OMITTED, x1: float = OMITTED, y1: float = OMITTED, color: float = OMITTED
) -> None:
    """Draw a line, both ends included.

    `line(x1, y1)` goes on from the end of the last line. After `line()`, the next such call only sets that point.
    """
    host.calls["line"](*given(x0, y0, x1, y1, color))


def rect(x0: float, y0: float, x1: float, y1: float, color: float = OMITTED) -> None:
    """Outline the rectangle between two corners, both included."""
    host.calls["rect"](number(x0), number(y0), number(x1), number(y1), *_pen(color))


def rectfill(x0: float, y0: float, x1: float, y1: float, color: float = OMITTED) -> None:
    """Fill the rectangle between two corners, both included."""
    host.calls["rectfill"](number(x0), number(y0), number(x1), number(y1), *_pen(color))


def rrect(x: float, y: float, width: float, height: float, radius: float, color: float = OMITTED) -> None:
    """Outline a rectangle with rounded corners. The cart will need PICO-8 0.2.7 or later."""
    host.calls["rrect"](number(x), number(y), number(width), number(height), number(radius), *_pen(color))


def rrectfill(x: float, y: float, width: float, height: float, radius: float, color: float = OMITTED) -> None:
    """Fill a rectangle with rounded corners. The cart will need PICO-8 0.2.7 or later."""
    host.calls["rrectfill"](number(x), number(y), number(width), number(height), number(radius), *_pen(color))


def circ(x: float, y: float, radius: float, color: float = OMITTED) -> None:
    """Outline the circle centred on (x, y). A negative radius draws nothing."""
    host.calls["circ"](number(x), number(y), number(radius), *_pen(color))


def circfill(x: float, y: float, radius: float, color: float = OMITTED) -> None:
    """Fill the circle centred on (x, y). A negative radius draws nothing."""
    host.calls["circfill"](number(x), number(y), number(radius), *_pen(color))


def oval(x0: float, y0: float, x1: float, y1: float, color: float = OMITTED) -> None:
    """Outline the ellipse that fits between two corners."""
    host.calls["oval"](number(x0), number(y0), number(x1), number(y1), *_pen(color))


def ovalfill(x0: float, y0: float, x1: float, y1: float, color: float = OMITTED) -> None:
    """Fill the ellipse that fits between two corners."""
    host.calls["ovalfill"](number(x0), number(y0), number(x1), number(y1), *_pen(color))


@overload
def print(text: object, x: float, y: float, color: float = OMITTED) -> int: ...
@overload
def print(text: object, color: float = OMITTED) -> int: ...
def print(text: object, x: float = OMITTED, y: float = OMITTED, color: float = OMITTED) -> int:  # type: ignore[misc]
    """Draw text on the screen, and return the x just past its right edge.

    Letters are 4 pixels wide and 6 high; glyphs such as "♥" are 8 wide. "a" is drawn as a capital and "A" as a small
    letter. Without x and y the text goes at the cursor, which moves down a line and scrolls the screen at the bottom.
    """
    place = given(x) if y is OMITTED else (number(x), number(y))
    right: int = host.calls["print"](codes(text), *place, *_pen(color))[0]
    return right
