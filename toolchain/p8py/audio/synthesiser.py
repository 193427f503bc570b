"""Tones into samples: oscillators, noise, filters and the mix."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from p8py.audio import SAMPLES_PER_TICK
from p8py.audio.sequencer import Channel, Sequencer
from p8py.audio.sounds import Filters
from p8py.audio.tones import CYCLE, Performer, Tone
from p8py.audio.waveforms import NOISE, PHASER, Samples, second_voice_ratio, voices

_FULL_VOLUME = 12096  # the peak of a triangle at volume 7
_KNEE, _SLOPE_PAST_KNEE = 18432, 1 / 25  # how a loud mix is squeezed
_OFFSETS = np.arange(SAMPLES_PER_TICK)
_SILENCE = np.zeros(SAMPLES_PER_TICK)
_CROSSFADE = np.minimum(_OFFSETS / 64, 1)  # each tick takes over from the one before, so that nothing clicks

# Noise as measured at rising pitches: the step, how much of each sample stays in the next, and the loudness (RMS).
_NOISE_STEPS, _NOISE_MEMORY, _NOISE_LOUDNESS = np.array(
    [
        (0, 0.999, 0.39),
        (194, 0.984, 0.40),
        (388, 0.970, 0.41),
        (777, 0.935, 0.43),
        (1554, 0.845, 0.51),
        (2199, 0.765, 0.59),
        (3108, 0.660, 0.70),
        (4398, 0.360, 0.82),
        (5229, 0.330, 0.91),
        (6216, 0.110, 0.94),
        (7392, 0.040, 0.98),
    ]
).T


class Synthesiser:
    def __init__(self, sequencer: Sequencer) -> None:
        self.sequencer = sequencer
        self._outputs = [_ChannelOutput(channel, seed) for seed, channel in enumerate(sequencer.channels)]

    def render(self, ticks: int) -> NDArray[np.int16]:
        """Play the sequencer on for that many ticks."""
        mix = np.zeros((ticks, SAMPLES_PER_TICK))
        for row in mix:
            for output in self._outputs:
                row += output.next_tick(self.sequencer.music_volume)
            self.sequencer.advance()
        within = np.clip(mix, -_KNEE, _KNEE)
        return (within + (mix - within) * _SLOPE_PAST_KNEE).astype(np.int16).ravel()


class _ChannelOutput:
    def __init__(self, channel: Channel, seed: int) -> None:
        self._channel = channel
        self._performer: Performer | None = None
        self._oscillator = _Oscillator(seed)
        self._tone: Tone | None = None
        self._filters = Filters()  # the last tone's: an echo outlasts its sound
        self._history = deque([_SILENCE] * 4, maxlen=4)

    def next_tick(self, music_volume: float) -> Samples:
        before, self._tone = self._tone, self._next_tone(music_volume)
        samples = self._oscillator.play(before, self._tone)
        if self._tone:
            self._filters = self._tone.filters
        if self._filters.reverb:
            samples = samples + self._history[-2 * self._filters.reverb] / 2
        if self._filters.dampen:
            kept = (1 / 2, 3 / 4)[self._filters.dampen - 1]
            samples = _leaky_sum(samples * (1 - kept), kept, self._history[-1][-1])
        self._history.append(samples)
        return samples

    def _next_tone(self, music_volume: float) -> Tone | None:
        playhead = self._channel.heard
        if playhead is None:
            return None
        if self._performer is None or self._performer.playhead is not playhead:
            self._performer = Performer(playhead)
        tone = self._performer.next_tone()
        if tone and playhead is self._channel.music:
            return tone._replace(volume=tone.volume * music_volume)
        return tone


class _Oscillator:
    def __init__(self, seed: int) -> None:
        self._phases = (0, 0)
        self._random = np.random.default_rng(seed)
        self._noise_level = 0.0
        self._noise_age = 0

    def play(self, before: Tone | None, tone: Tone | None) -> Samples:
        if before and tone and (before == tone or before.waveform == tone.waveform == NOISE):
            return self._advance(tone)
        if not before and not tone:
            return _SILENCE
        phases = self._phases
        fading = self._advance(before) if before else _SILENCE
        self._phases = phases
        return fading + ((self._advance(tone) if tone else _SILENCE) - fading) * _CROSSFADE

    def _advance(self, tone: Tone) -> Samples:
        if tone.waveform != NOISE:
            shape = self._pitched(tone)
        else:
            shape = self._held_noise(tone) if tone.filters.noiz else self._brown_noise(tone)
        return shape * (tone.volume * _FULL_VOLUME)

    def _pitched(self, tone: Tone) -> Samples:
        main, second = voices(tone.waveform, tone.filters.buzz)
        second_step = int(tone.step * second_voice_ratio(tone.waveform, tone.filters.detune))
        phase, second_phase = self._phases
        if second_step == tone.step:
            second_phase = phase
        self._phases = (
            (phase + tone.step * SAMPLES_PER_TICK) % CYCLE,
            (second_phase + second_step * SAMPLES_PER_TICK) % CYCLE,
        )
        both = main((phase + tone.step * _OFFSETS) / CYCLE) * 2 + second(
            (second_phase + second_step * _OFFSETS) / CYCLE
        )
        boosted = tone.filters.detune and isinstance(tone.waveform, int) and tone.waveform != PHASER
        return both * (5 / 12 if boosted else 1 / 3)

    def _brown_noise(self, tone: Tone) -> Samples:
        kept = float(np.interp(tone.step, _NOISE_STEPS, _NOISE_MEMORY))
        white = self._random.standard_normal(SAMPLES_PER_TICK) * (1 - kept**2) ** 0.5
        noise = _leaky_sum(white, kept, self._noise_level)
        self._noise_level = noise[-1]
        return np.clip(noise * float(np.interp(tone.step, _NOISE_STEPS, _NOISE_LOUDNESS)), -1.6, 1.6)

    def _held_noise(self, tone: Tone) -> Samples:
        """Random levels, each held for longer the lower the pitch is."""
        hold = max(1, 64 - int(tone.pitch))
        which = (self._noise_age % hold + 1 + _OFFSETS) // hold
        levels = self._random.uniform(-0.5, 0.5, which[-1] + 1)
        levels[0] = np.clip(self._noise_level, -0.5, 0.5)
        self._noise_level, self._noise_age = levels[-1], self._noise_age + SAMPLES_PER_TICK
        held: Samples = levels[which]
        return held


def _leaky_sum(samples: Samples, kept: float, previous: float) -> Samples:
    """y[n] = samples[n] + kept * y[n-1], without a Python loop."""
    decay = kept**_OFFSETS
    total: Samples = np.convolve(samples, decay)[:SAMPLES_PER_TICK] + previous * kept * decay
    return total
