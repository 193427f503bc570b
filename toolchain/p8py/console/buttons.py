"""Buttons, mouse and keyboard."""

from dataclasses import dataclass

from p8py import p8scii
from p8py.console.values import ABSENT, Value, signed16, whole

LEFT, RIGHT, UP, DOWN, O_BUTTON, X_BUTTON, PAUSE = 1, 2, 4, 8, 16, 32, 64

_BUTTONS = "⬅➡⬆⬇🅾❎"
_PATTERNS = "█▒🐱░✽●♥☉웃⌂😐♪◆…★⧗ˇ∧▤▥"
_BITS = "0000 5a5a 511f 7d7d b81d f99f 51bf b5bf 999f b11f a0e0 9b3f b1bf f5ff b15f 1b1f f5bf 7adf 0f0f 5555"

# Globals whose names are glyphs: button numbers, and fill patterns with holes.
GLYPH_CONSTANTS: dict[bytes, float] = {p8scii.encode(glyph): number for number, glyph in enumerate(_BUTTONS)} | {
    p8scii.encode(glyph): signed16(int(bits, 16)) + 0.5 for glyph, bits in zip(_PATTERNS, _BITS.split())
}


@dataclass
class Mouse:
    x: int = 0
    y: int = 0
    buttons: int = 0
    wheel: int = 0


class Buttons:
    """Eight players' buttons, as bits: player `p` has the byte at `8 * p`."""

    def __init__(self) -> None:
        self.held = 0
        self.pressed = 0
        self._ignored = 0
        self._frames_held: dict[int, int] = {}

    def update(self, held: int, delay: int | None, interval: int) -> None:
        """Take one frame's buttons. One that is kept down repeats after `delay` frames, unless that is None."""
        self._ignored &= held
        self.held = held = held & ~self._ignored
        self.pressed = 0
        before, self._frames_held = self._frames_held, {}
        while held:
            bit = held & -held
            held ^= bit
            frames = self._frames_held[bit] = before.get(bit, -1) + 1
            if frames == 0 or (delay is not None and frames >= delay and (frames - delay) % interval == 0):
                self.pressed |= bit

    def ignore_until_released(self, buttons: int) -> None:
        self._ignored |= buttons

    def btn(self, button: Value = ABSENT, player: Value = 0, *_: Value) -> int:
        return _answer(self.held, button, player)

    def btnp(self, button: Value = ABSENT, player: Value = 0, *_: Value) -> int:
        return _answer(self.pressed, button, player)


def _answer(bits: int, button: Value, player: Value) -> int:
    if button is ABSENT:
        return bits & 0x3F7F
    button, player = whole(button), whole(player)
    return bool(0 <= button < 7 and 0 <= player < 8 and bits >> 8 * player + button & 1)
