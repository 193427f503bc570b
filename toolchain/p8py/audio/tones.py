"""Notes, effects and custom instruments, reduced to one steady tone for each tick."""

from typing import NamedTuple

from p8py.audio import SAMPLE_RATE
from p8py.audio.sequencer import Playhead
from p8py.audio.sounds import Effect, Filters, Note, Sound

CYCLE = 0x10000  # one period of a waveform, in the units of `Tone.step`

# The engine's scale from pitch 36 up. It is in whole hertz, and its B is a little flat.
_HERTZ = (523, 554, 587, 622, 659, 698, 740, 784, 831, 880, 932, 984, 1046)
_MIDDLE_C = 24
_VIBRATO = (128, 129, 130, 129, 128, 127, 126, 127)  # 128ths of the frequency, two ticks each


class Tone(NamedTuple):
    waveform: int | bytes  # a built-in instrument, or drawn samples
    pitch: float
    step: int  # how far the waveform moves in one sample
    volume: float  # 0 to 1
    filters: Filters


class _Shape(NamedTuple):
    """A note at one tick, after its effect."""

    pitch: float
    bend: float  # multiplies the frequency
    volume: float


class Performer:
    """Follows one playhead, and remembers how far its custom instrument has got."""

    def __init__(self, playhead: Playhead) -> None:
        self.playhead = playhead
        self._instrument: Playhead | None = None

    def next_tone(self) -> Tone | None:
        sound = self.playhead.sound
        note, shape = sound.note(self.playhead.note_index), _shape(self.playhead)
        if not note.custom:
            self._instrument = None
            return _tone(note.instrument, shape, sound.filters)

        source = Sound(sound.memory, note.instrument)
        filters = Filters(*map(max, sound.filters, source.filters))
        if samples := source.drawn_waveform:
            return _tone(samples, shape._replace(pitch=shape.pitch - 12 * source.is_bass), filters)
        if not self._instrument or self._instrument.sound.number != source.number or self._strikes_again(note):
            self._instrument = Playhead(source)
        else:
            self._instrument.advance()
        if self._instrument.finished:
            return None
        inner = _shape(self._instrument)
        bend = 1.0 if note.effect == Effect.DROP else shape.bend
        both = _Shape(shape.pitch + inner.pitch - _MIDDLE_C, bend * inner.bend, shape.volume * inner.volume)
        return _tone(source.note(self._instrument.note_index).instrument, both, filters)

    def _strikes_again(self, note: Note) -> bool:
        """A custom instrument starts over on a new pitch or after a rest; the drop effect asks for the opposite."""
        if self.playhead.tick % self.playhead.sound.speed:
            return False
        before = self.playhead.sound.note(self.playhead.note_index - 1)
        changed = not before.volume or (note.pitch != before.pitch and note.effect != Effect.SLIDE)
        return changed != (note.effect == Effect.DROP)


def _shape(playhead: Playhead) -> _Shape:
    sound, index, tick = playhead.sound, playhead.note_index, playhead.tick
    note = sound.note(index)
    progress = tick % sound.speed / sound.speed
    pitch: float = note.pitch
    volume: float = note.volume
    bend = 1.0
    match note.effect:
        case Effect.SLIDE:
            before = sound.note(index - 1) if index else note._replace(pitch=_MIDDLE_C)
            pitch = before.pitch + (note.pitch - before.pitch) * progress
            volume = before.volume + (note.volume - before.volume) * progress
        case Effect.VIBRATO:
            bend = _VIBRATO[tick // 2 % len(_VIBRATO)] / 128
        case Effect.DROP:
            bend = 1 - progress
        case Effect.FADE_IN:
            volume *= progress
        case Effect.FADE_OUT:
            volume *= 1 - progress
        case Effect.FAST_ARPEGGIO | Effect.SLOW_ARPEGGIO:
            ticks_each = (2 if note.effect == Effect.FAST_ARPEGGIO else 4) * (1 if sound.speed <= 8 else 2)
            pitch = sound.note(index // 4 * 4 + tick // ticks_each % 4).pitch
    return _Shape(pitch, bend, volume / 7)


def _tone(waveform: int | bytes, shape: _Shape, filters: Filters) -> Tone | None:
    if not shape.volume:
        return None
    octave, semitone = divmod(shape.pitch, 12)
    below = int(semitone)
    hertz = _HERTZ[below] + (_HERTZ[below + 1] - _HERTZ[below]) * (semitone - below)
    step = int(int(hertz * CYCLE / SAMPLE_RATE) * 2 ** (octave - 3))
    return Tone(waveform, shape.pitch, int(step * shape.bend), shape.volume, filters)
