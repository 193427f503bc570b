"""`print`, the cursor and `cls`."""

import re
from functools import lru_cache

import numpy as np

from p8py import p8scii
from p8py.console import memory as at
from p8py.console.draw_state import DrawState, Mask
from p8py.console.events import Printed
from p8py.console.font import FONT
from p8py.console.values import ABSENT, Value, text, whole

_MOST_REMEMBERED = 4096


def _columns(code: int) -> bytes:
    return bytes(row >> x & 1 for x in range(4 if code < 128 else 8) for row in FONT[code][:5])


_COLUMNS = [_columns(code) for code in range(256)]


@lru_cache(maxsize=1024)
def _plain_line(codes: bytes) -> Mask:
    return np.frombuffer(b"".join([_COLUMNS[code] for code in codes]), bool).reshape(-1, 5).T.copy()


class Text:
    def __init__(self, state: DrawState) -> None:
        self._state = state
        self._ram = state.ram
        self.log: list[tuple[bytes, int, int, int]] = []

    def printed(self) -> list[Printed]:
        return [Printed(p8scii.decode(codes), x, y, color & 15) for codes, x, y, color in self.log]

    def cls(self, color: Value = 0, *_: Value) -> tuple[()]:
        self._state.canvas.fill(whole(color) & 15)
        self._state.clip()
        self._ram[at.CURSOR_HOME] = self._ram[at.CURSOR_X] = self._ram[at.CURSOR_Y] = 0
        self.log.clear()
        return ()

    def cursor(self, x: Value = 0, y: Value = 0, color: Value = ABSENT, *_: Value) -> tuple[int, int, int]:
        ram = self._ram
        previous = ram[at.CURSOR_X], ram[at.CURSOR_Y], ram[at.PEN]
        ram[at.CURSOR_HOME] = ram[at.CURSOR_X] = whole(x) & 255
        ram[at.CURSOR_Y] = whole(y) & 255
        self._state.set_pen(color)
        return previous

    def print(
        self, value: Value = ABSENT, x: Value = ABSENT, y: Value = ABSENT, color: Value = ABSENT, *_: Value
    ) -> Value:
        if value is ABSENT:
            return ()
        state, ram = self._state, self._ram
        if y is ABSENT:
            x, y, color = ram[at.CURSOR_X], ram[at.CURSOR_Y], x
        state.set_pen(color)
        x, y = whole(x), whole(y)
        right = x
        self.log.append((text(value), x - state.camera_x, y - state.camera_y, ram[at.PEN]))
        for line in re.sub(rb"\x06.|\x0c.|\x02.", b"", text(value)).split(b"\n"):
            mask = _plain_line(line)
            state.paint(x - state.camera_x, y - state.camera_y, mask, ram[at.PEN])
            y += 6
            right = max(right, x + mask.shape[1])
        self.cursor(x, y)
        return right, y
