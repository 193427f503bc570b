"""One `print`, a character at a time: P8SCII's control codes, styles and custom fonts."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from p8py.console import memory as at
from p8py.console.draw_state import DrawState, Mask
from p8py.console.font import FONT

# Bits of PRINT_DEFAULTS, and the letters that switch them after \^
_PADDING, _WIDE, _TALL, _BACKGROUND, _INVERTED, _STRIPED, _CUSTOM_FONT, _UNDERLINED = 2, 4, 8, 16, 32, 64, 128, 256
_STYLES = {
    "b": _PADDING,
    "w": _WIDE,
    "t": _TALL,
    "#": _BACKGROUND,
    "i": _INVERTED,
    "=": _STRIPED,
    "p": _WIDE | _TALL | _STRIPED,
    "u": _UNDERLINED,
}

# Bits of OPTIONS
NO_FINAL_NEWLINE, NO_SCROLLING, WRAP_AT_EDGE = 0x04, 0x40, 0x80

_NEIGHBOURS = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
_SAME_COLOR, _HOLLOW = -1, -2  # outlines, written $ and !


@lru_cache(maxsize=2048)
def _bitmap(rows: bytes, width: int, height: int, style: int) -> Mask:
    """A glyph cut or padded to its cell, then enlarged."""
    cell = np.zeros((max(8, height), max(8, width)), bool)
    cell[:8, :8] = np.unpackbits(np.frombuffer(rows, np.uint8)[:, None], axis=1, bitorder="little")
    cell = cell[:height, :width]
    if style & _WIDE:
        cell = cell.repeat(2, axis=1)
        cell[:, ::2] &= not style & _STRIPED
    if style & _TALL:
        cell = cell.repeat(2, axis=0)
        cell[1::2] &= not style & _STRIPED
    return cell


class Typesetter:
    """Reads a string and draws it. Afterwards `right` and `bottom` are the furthest that the cursor went."""

    def __init__(
        self,
        state: DrawState,
        x: int,
        y: int,
        scrolls: bool,
        clear: Callable[[int], object],
        play: Callable[[bytes], None],
    ) -> None:
        self._state = state
        self._ram = ram = state.ram
        self._clear = clear
        self._play = play
        self._scrolls = scrolls and not ram[at.OPTIONS] & NO_SCROLLING
        self._codes = b""
        self._next = 0
        self.x = self.right = self._home_x = self._last_x = x
        self.y = self.bottom = self._home_y = self._last_y = y
        self.plain = bytearray()  # the characters drawn, and the breaks between them

        flags, size, more, offset = ram[at.PRINT_DEFAULTS : at.PRINT_DEFAULTS + 4]
        self._style = flags if flags & 1 else _PADDING
        self._width, self._height, self._wide_width = size & 15, size >> 4, more & 15  # 0 leaves it to the font
        self._tab = (more >> 4) * 4
        self._offset = offset & 15, offset >> 4
        self._background = 0
        self._outline_color = self._outline_sides = 0
        self._wrap = 128 if ram[at.OPTIONS] & WRAP_AT_EDGE else None
        self._line_height = 0
        self._last_width = 0

    def run(self, codes: bytes) -> None:
        self._codes = codes
        while self._next < len(codes):
            code = self._read()
            if code == 0:
                return
            if code == 1:
                count, code = self._parameter(), self._read()
                for _ in range(count):
                    self._character(code)
            else:
                self._character(code)
        if not self._ram[at.OPTIONS] & NO_FINAL_NEWLINE and not codes.endswith(b"\n"):
            self._newline()
            self.bottom = max(self.bottom, self.y)

    def _read(self) -> int:
        return (self._take(1) or b"\0")[0]

    def _take(self, count: int) -> bytes:
        taken = self._codes[self._next : self._next + count]
        self._next += len(taken)
        return taken

    def _parameter(self) -> int:
        """One digit, where the letters go on past f."""
        code = self._read()
        return code - 48 if 48 <= code <= 57 else code - 87 if code >= 97 else 0

    def _hexadecimal(self, digits: int) -> int:
        value = 0
        for _ in range(digits):
            value = value * 16 + self._parameter()
        return value

    def _character(self, code: int) -> None:
        if code >= 16:
            self._letter(code)
        else:
            self._control(code)
        self.right, self.bottom = max(self.right, self.x), max(self.bottom, self.y)

    def _control(self, code: int) -> None:
        match code:
            case 2:  # \#
                self._style |= _BACKGROUND
                self._background = self._parameter()
            case 3:  # \-
                self.x += self._parameter() - 16
            case 4:  # \|
                self.y += self._parameter() - 16
            case 5:  # \+
                self.x += self._parameter() - 16
                self.y += self._parameter() - 16
            case 6:  # \^
                self._command(chr(self._read()))
            case 7:  # \a
                notes = self._codes[self._next :].partition(b" ")[0]
                self._take(len(notes) + 1)
                self._play(notes)
            case 8:  # \b
                self.x -= self._cell(32)[0] * self._scale()[0]
            case 9:  # \t
                self._next_tab_stop()
            case 10:
                self.plain.append(code)
                self._newline()
            case 11:  # \v
                offset, code = self._parameter(), self._read()
                self._draw(
                    self._rows(code), self._last_x + offset % 4 - 2, self._last_y + offset // 4 - 8, *self._cell(code)
                )
            case 12:  # \f
                self._ram[at.PEN] = self._parameter() & 255
            case 13:
                self.x = self._home_x
            case 14:
                self._style |= _CUSTOM_FONT
            case 15:
                self._style &= ~_CUSTOM_FONT

    def _command(self, letter: str) -> None:
        match letter:
            case "-":
                letter = chr(self._read())
                self._style &= ~_STYLES.get(letter, 0)
                if letter == "o":
                    self._outline_sides = 0
            case "c":
                self._clear(self._parameter())
                self.x = self.y = 0
            case "d":  # a delay for each character, which a console with no clock has no use for
                self._parameter()
            case "g":
                self.x, self.y = self._home_x, self._home_y
            case "h":
                self._home_x, self._home_y = self.x, self.y
            case "j":
                self.x, self.y = self._parameter() * 4, self._parameter() * 4
            case "o":
                special = {b"$": _SAME_COLOR, b"!": _HOLLOW}.get(self._codes[self._next : self._next + 1])
                color = self._parameter()
                self._outline_color, self._outline_sides = special or color, self._hexadecimal(2)
            case "r":
                self._wrap = self._parameter() * 4
            case "s":
                self._tab = self._parameter()
            case "x":
                self._width = self._parameter()
            case "y":
                self._height = self._parameter()
            case "@":
                address, length = self._hexadecimal(4), self._hexadecimal(4)
                self._state.memory.write(address, self._take(length))
            case "!":
                self._state.memory.write(self._hexadecimal(4), self._take(len(self._codes)))
            case "." | ",":
                self._place(self._take(8).ljust(8, b"\0"), 8, 8, padded=letter == ",")
            case ":" | ";":
                self._place(bytes(self._hexadecimal(2) & 255 for _ in range(8)), 8, 8, padded=letter == ";")
            case _:
                self._style |= _STYLES.get(letter, 0)

    def _next_tab_stop(self) -> None:
        custom, font = self._style & _CUSTOM_FONT, self._ram[at.CUSTOM_FONT : at.CUSTOM_FONT + 8]
        size = self._tab or (custom and font[6]) or 16
        origin = self._home_x if custom and font[5] & 2 else 0
        self.x = origin + (int((self.x - origin) / size) + 1) * size
        self.plain.append(9)

    def _scale(self) -> tuple[int, int]:
        return 2 if self._style & _WIDE else 1, 2 if self._style & _TALL else 1

    def _cell(self, code: int) -> tuple[int, int]:
        """The width and height of a character, before it is enlarged."""
        narrow, wide, height = (
            self._ram[at.CUSTOM_FONT : at.CUSTOM_FONT + 3] if self._style & _CUSTOM_FONT else (4, 8, 6)
        )
        if code < 128:
            width = self._width or narrow
        else:
            width = self._wide_width or (self._width + wide - narrow if self._width else wide)
        return max(0, width + ((self._adjustment(code) & 7 ^ 4) - 4)), self._height or height

    def _adjustment(self, code: int) -> int:
        if self._style & _CUSTOM_FONT and self._ram[at.CUSTOM_FONT + 5] & 1 and code >= 16:
            return self._ram[at.CUSTOM_FONT + code // 2] >> code % 2 * 4 & 15
        return 0

    def _rows(self, code: int) -> bytes:
        start = at.CUSTOM_FONT + code * 8
        return bytes(self._ram[start : start + 8]) if self._style & _CUSTOM_FONT else FONT[code]

    def _letter(self, code: int) -> None:
        self.plain.append(code)
        self._place(self._rows(code), *self._cell(code), raised=self._adjustment(code) >> 3)

    def _place(self, rows: bytes, width: int, height: int, padded: bool = True, raised: int = 0) -> None:
        scale_x, scale_y = self._scale()
        if self._wrap is not None and self.x + width * scale_x > self._wrap:
            self._newline()
        if self._scrolls and self.y + height * scale_y > 128:
            self._scroll(self.y + height * scale_y - 128)
        self._draw(rows, self.x, self.y - raised, width, height, padded)
        self._last_x, self._last_y = self.x, self.y
        self.x += width * scale_x
        self._line_height = max(self._line_height, height * scale_y)

    def _newline(self) -> None:
        height = self._line_height or self._cell(32)[1] * self._scale()[1]
        self.x, self.y, self._line_height = self._home_x, self.y + height, 0
        if self._scrolls and self.y + height > 128:
            self._scroll(height)

    def _scroll(self, rows: int) -> None:
        pixels, size = self._state.memory.pixels, min(rows, 128) * 128
        pixels[:] = pixels[size:] + bytes(size)
        self.y -= rows

    def _draw(self, rows: bytes, x: int, y: int, width: int, height: int, padded: bool = True) -> None:
        state, style, ram = self._state, self._style, self._ram
        x, y = x + self._offset[0] - state.camera_x, y + self._offset[1] - state.camera_y
        if style & _CUSTOM_FONT:
            x, y = x + ram[at.CUSTOM_FONT + 3], y + ram[at.CUSTOM_FONT + 4]
        glyph, color = _bitmap(rows, width, height, style & (_WIDE | _TALL | _STRIPED)), ram[at.PEN]
        if style & (_BACKGROUND | _INVERTED):
            pad_x, pad_y = self._scale() if padded and style & _PADDING else (0, 0)
            x, y, glyph = x - pad_x, y - pad_y, np.pad(glyph, ((pad_y, 0), (pad_x, 0)))
            if style & _BACKGROUND:
                state.paint(x, y, np.ones_like(glyph), self._background)
            if style & _INVERTED:
                glyph = ~glyph
        if self._outline_sides:
            for bit, (dx, dy) in enumerate(_NEIGHBOURS):
                if self._outline_sides >> bit & 1:
                    state.paint(x + dx, y + dy, glyph, color if self._outline_color < 0 else self._outline_color)
        state.paint(x, y, glyph, 0 if self._outline_sides and self._outline_color == _HOLLOW else color)
        if style & _UNDERLINED:
            state.paint(x - 1, y + glyph.shape[0], np.ones((1, glyph.shape[1] + 1), bool), color)
