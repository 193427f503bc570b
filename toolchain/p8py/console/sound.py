"""`sfx` and `music`: a record of the calls, and answers about what is playing. The player makes the samples."""

import re
from collections.abc import Callable

from p8py.audio import SAMPLE_RATE, SAMPLES_PER_TICK
from p8py.audio.sequencer import Sequencer
from p8py.console.values import Value, whole
from p8py.memory_map import SFX, SFX_SIZE

_MOST_TICKS_OWED = 1000
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_BEEP = 46 | 5 << 9


def _compose(score: str) -> bytes:
    """A sound's bytes, from P8SCII's notation for notes."""
    settings = {"s": 4 if score else 16, "i": 5, "v": 5, "x": 0, "z": 0}
    notes, loop, octave = [] if score else [_BEEP], [0, 0], 3
    for word in re.findall(r"l[0-9a-z]{2}|[sivxz][0-9a-z]|[a-g][#+-]?[0-9]?|[.<>]", score):
        letter = word[0]
        if letter == "l":
            loop = [int(digit, 36) for digit in word[1:]]
        elif letter in settings:
            settings[letter] = int(word[1], 36)
        elif letter in "<>":
            settings["v"] = min(max(settings["v"] + (1 if letter == ">" else -1), 0), 7)
        elif letter == ".":
            notes.append(0)
        else:
            octave = int(word[-1]) if word[-1].isdigit() else octave
            pitch = 12 * octave + _SEMITONES[letter] + ("#" in word or "+" in word) - ("-" in word)
            notes.append(pitch & 63 | (settings["i"] & 7) << 6 | (settings["v"] & 7) << 9 | (settings["x"] & 7) << 12)
    data = b"".join(note.to_bytes(2, "little") for note in notes[:32])
    return data.ljust(64, b"\0") + bytes([settings["z"] * 2, settings["s"], *loop])


class Sound:
    def __init__(self, ram: bytearray, record: Callable[[str, tuple[int, ...]], None]) -> None:
        self._ram = ram
        self._record = record
        self.reset()

    def reset(self) -> None:
        self._sequencer = Sequencer(self._ram)
        self._samples_owed = 0.0

    def pass_frame(self, fps: int) -> None:
        self._samples_owed += SAMPLE_RATE / fps
        if self._samples_owed > _MOST_TICKS_OWED * SAMPLES_PER_TICK:
            self._caught_up()

    def _caught_up(self) -> Sequencer:
        """Time is only worked through when somebody asks, and not at all in silence."""
        sequencer = self._sequencer
        ticks, self._samples_owed = divmod(self._samples_owed, SAMPLES_PER_TICK)
        for tick in range(int(ticks)):
            if tick % 16 == 0 and sequencer.pattern is None and not any(each.heard for each in sequencer.channels):
                break
            sequencer.advance()
        return sequencer

    def sfx(self, n: Value = 0, channel: Value = None, offset: Value = 0, length: Value = 0, *_: Value) -> int:
        """Returns the channel that it plays on, or -1."""
        args = whole(n), -1 if channel is None else whole(channel), whole(offset), whole(length)
        self._record("sfx", args)
        return self._caught_up().sfx(*args)

    def music(self, n: Value = 0, fade_ms: Value = 0, channels: Value = 0, *_: Value) -> tuple[()]:
        args = whole(n), whole(fade_ms), whole(channels)
        self._record("music", args)
        self._caught_up().music(*args)
        return ()

    def play_notes(self, notes: bytes) -> None:
        r"""Play what follows \a in a printed string: a sound's number, notes to write into a sound, or both."""
        digits = notes[: len(notes) - len(notes.lstrip(b"0123456789"))][:2]
        busy = [self.stat(46 + channel) for channel in range(4)]
        n = min(int(digits), 63) if digits else next((n for n in range(63, 59, -1) if n not in busy), 60)
        if notes != digits or not digits:
            self._ram[SFX + n * SFX_SIZE : SFX + (n + 1) * SFX_SIZE] = _compose(notes[len(digits) :].decode("latin-1"))
        self.sfx(n)

    def stat(self, n: int) -> int:
        """The answer to `stat(46)` to `stat(57)`."""
        sequencer = self._caught_up()
        if n < 54:
            heard = sequencer.channels[(n - 46) % 4].heard
            return -1 if heard is None else heard.sound.number if n < 50 else heard.note_index
        if n == 57:
            return sequencer.pattern is not None
        if sequencer.pattern is None:
            return -1
        return (sequencer.pattern, sequencer.patterns_played, sequencer.pattern_tick)[n - 54]
