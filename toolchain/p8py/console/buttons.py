"""The buttons and the mouse."""

from dataclasses import dataclass

from p8py.console.values import ABSENT, Value, whole

LEFT, RIGHT, UP, DOWN, O_BUTTON, X_BUTTON, PAUSE = 1, 2, 4, 8, 16, 32, 64
USUAL_DELAY, USUAL_INTERVAL = 15, 4  # how a held button repeats, in thirtieths of a second


@dataclass
class Mouse:
    x: int = 0
    y: int = 0
    buttons: int = 0
    wheel: int = 0

    def as_buttons(self) -> int:
        """The left, right and middle buttons as X, O and pause."""
        return sum(button for place, button in enumerate((X_BUTTON, O_BUTTON, PAUSE)) if self.buttons >> place & 1)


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
