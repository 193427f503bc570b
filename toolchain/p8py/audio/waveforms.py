"""The instruments' shapes. Each maps phases, counted in periods, to samples; the triangle's peak is 1."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Waveform = Callable[[Samples], Samples]

TRIANGLE, TILTED_SAW, SAW, SQUARE, PULSE, ORGAN, NOISE, PHASER = range(8)


def _through(*corners: tuple[float, float]) -> Waveform:
    """Straight lines through (phase, level) corners."""
    phases, levels = np.array(corners).T
    return lambda phase: np.interp(phase % 1, phases, levels)


def _rectangle(rises_at: float, level: float = 0.5) -> Waveform:
    return lambda phase: np.where(phase % 1 < rises_at, -level, level)


_triangle = _through((0, -1), (1 / 2, 1), (1, -1))
_leaning_triangle = _through((0, -1), (1 / 2, 11 / 14), (7 / 8, -1 / 8), (1, -1))
_organ = _through((0, -2 / 3), (1 / 4, 2 / 3), (1 / 2, -2 / 3), (3 / 4, 2 / 9), (1, -2 / 3))

# Each instrument's plain form, then its form under the buzz filter.
_INSTRUMENTS: dict[int, tuple[Waveform, Waveform]] = {
    TRIANGLE: (_triangle, _leaning_triangle),
    TILTED_SAW: (_through((0, -1), (7 / 8, 1), (1, -1)), _through((0, -1), (15 / 16, 1), (1, -1))),
    SAW: (_through((0, -2 / 3), (1, 2 / 3)), _through((0, -2 / 3), (1, 1 / 3))),
    SQUARE: (_rectangle(1 / 2), _rectangle(19 / 32)),
    PULSE: (_rectangle(11 / 16), _rectangle(25 / 32)),
    ORGAN: (_organ, _organ),
    PHASER: (_triangle, _leaning_triangle),
}
_ORGAN_BUZZ = _rectangle(1 / 2, level=1 / 4)


@lru_cache(maxsize=64)
def voices(instrument: int | bytes, buzz: int) -> tuple[Waveform, Waveform]:
    """A note is two voices, in unison unless it is detuned or the phaser."""
    if isinstance(instrument, bytes):
        levels = np.frombuffer(instrument + instrument[:1], np.int8) / 96
        drawn = _through(*zip(np.linspace(0, 1, len(levels)), levels))
        return drawn, drawn
    waveform = _INSTRUMENTS[instrument][buzz]
    return waveform, _ORGAN_BUZZ if instrument == ORGAN and buzz else waveform


def second_voice_ratio(instrument: int | bytes, detune: int) -> float:
    if instrument == TRIANGLE:
        return (256, 193, 384)[detune] / 256
    if instrument == PHASER:
        return (254, 250, 508)[detune] / 256
    return (256, 255, 510)[detune] / 256
