"""Feeds the synthesiser to the sound card from a thread of its own, so that a slow frame does not crackle."""

from threading import Event, Lock, Thread

import pygame

from p8py.audio import SAMPLE_RATE
from p8py.audio.sequencer import Sequencer
from p8py.audio.sounds import Memory
from p8py.audio.synthesiser import Synthesiser
from p8py.player.drivers import quietly

_DEVICE_SAMPLES = 512
_CHUNK_TICKS = 4  # 33 ms: longer than the device's buffer, so that the next chunk is always queued in time
_POLL_SECONDS, _RESTING_SECONDS = 0.004, 0.04


class Speaker:
    """With no sound card, `problem` says why and everything else does nothing."""

    def __init__(self, *, muted: bool = False) -> None:
        self.muted = muted
        self.paused = False
        self.problem = ""
        self._synthesiser: Synthesiser | None = None
        self._lock, self._closing = Lock(), Event()
        self._thread = Thread(target=self._feed, daemon=True)
        try:
            with quietly():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, _DEVICE_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            self.problem = str(error)
        else:
            self._thread.start()

    def start(self, memory: Memory) -> None:
        """Fall silent, and take sounds from this memory from now on."""
        self._synthesiser = Synthesiser(Sequencer(memory))

    def stop(self) -> None:
        self._synthesiser = None

    def call(self, name: str, arguments: tuple[int, ...]) -> None:
        """Pass on the game's `sfx` or `music` call."""
        if self._synthesiser:
            sequencer = self._synthesiser.sequencer
            with self._lock:
                (sequencer.sfx if name == "sfx" else sequencer.music)(*arguments)

    def close(self) -> None:
        if not self.problem:
            self._closing.set()
            self._thread.join()
            pygame.mixer.quit()

    def _feed(self) -> None:
        channel = pygame.mixer.Channel(0)
        idle_polls = 0
        while not self._closing.wait(_POLL_SECONDS if self._synthesiser else _RESTING_SECONDS):
            synthesiser, queued = self._synthesiser, channel.get_queue()
            idle_polls = idle_polls + 1 if queued and not channel.get_busy() else 0
            if queued and idle_polls > 3:  # a chunk queued at the very moment the last one ends is never started
                channel.play(queued)
            if synthesiser is None or self.paused or queued:
                continue
            with self._lock:
                samples = synthesiser.render(_CHUNK_TICKS)
            channel.queue(pygame.mixer.Sound(buffer=bytes(samples.nbytes) if self.muted else samples.tobytes()))
