"""`sfx` and `music`: a record of the calls, and answers about what is playing. The player makes the samples."""

from collections.abc import Callable

from p8py.audio import SAMPLE_RATE, SAMPLES_PER_TICK
from p8py.audio.sequencer import Sequencer
from p8py.console.values import Value, whole

_MOST_TICKS_OWED = 1000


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
        self._caught_up().sfx(*args)
        effects = [each.effect.sound.number if each.effect else None for each in self._sequencer.channels]
        return effects.index(args[0]) if args[0] in effects else -1

    def music(self, n: Value = 0, fade_ms: Value = 0, channels: Value = 0, *_: Value) -> tuple[()]:
        args = whole(n), whole(fade_ms), whole(channels)
        self._record("music", args)
        self._caught_up().music(*args)
        return ()

    def play_notes(self, notes: bytes) -> None:
        pass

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
