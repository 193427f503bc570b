"""Which sound is on each channel, and how far it has got. Making the samples is the player's job."""

from dataclasses import dataclass

from p8py.console import memory as at

_SAMPLES_A_SECOND = 22050
_SAMPLES_A_TICK = 183
_SFX_SIZE = 68


@dataclass
class Channel:
    sfx: int = -1
    tick: int = 0
    last_note: int = 32
    may_loop: bool = True
    is_music: bool = False


class Sequencer:
    def __init__(self, ram: bytearray) -> None:
        self._ram = ram
        self.reset()

    def reset(self) -> None:
        self._channels = [Channel() for _ in range(4)]
        self._pattern = -1
        self._patterns_played = 0
        self._pattern_tick = 0
        self._pattern_length = 0
        self._reserved = 0
        self._fade_ticks_left = 0
        self._spare_samples = 0.0

    def _shape(self, sfx: int) -> tuple[int, int, int]:
        """Ticks a note, and the notes at which the loop starts and ends."""
        start = at.SFX + sfx * _SFX_SIZE + 65
        return max(1, self._ram[start]), self._ram[start + 1] & 127, self._ram[start + 2]

    def _notes(self, sfx: int) -> int:
        _, loop_start, loop_end = self._shape(sfx)
        return loop_start if loop_start and not loop_end else 32

    def sfx(self, n: int, channel: int, offset: int, length: int) -> int:
        """Returns the channel that it plays on, or -1."""
        chosen = self._channels[channel : channel + 1] if channel >= 0 else self._channels
        if n < 0 or channel == -2:
            for each in chosen:
                if n == -2:
                    each.may_loop = each.is_music
                elif (n == -1 and (channel >= 0 or not each.is_music)) or each.sfx == n:
                    each.sfx = -1
            return -1
        if n > 63 or channel > 3:
            return -1
        if channel < 0 and (channel := self._free_channel(n)) < 0:
            return -1
        offset = max(0, offset)
        last_note = offset + length if length > 0 else self._notes(n)
        self._channels[channel] = Channel(n, offset * self._shape(n)[0], last_note)
        return channel

    def _free_channel(self, n: int) -> int:
        def claim(index: int) -> tuple[bool, bool, bool, int]:
            channel = self._channels[index]
            playing = channel.sfx >= 0
            return channel.sfx != n, playing, playing and channel.is_music, -channel.tick * playing

        return min((index for index in range(4) if not self._reserved >> index & 1), key=claim, default=-1)

    def music(self, n: int, fade_ms: int, channels: int) -> None:
        if n < 0 and fade_ms > 0:
            self._fade_ticks_left = max(1, fade_ms * _SAMPLES_A_SECOND // (1000 * _SAMPLES_A_TICK))
            return
        self._patterns_played = self._fade_ticks_left = 0
        self._reserved = channels & 15
        self._start_pattern(n)

    def _pattern_bytes(self, n: int) -> bytearray:
        return self._ram[at.MUSIC + 4 * n : at.MUSIC + 4 * n + 4]

    def _start_pattern(self, n: int) -> None:
        for channel in self._channels:
            if channel.is_music:
                channel.sfx, channel.is_music = -1, False
        parts = {i: byte & 63 for i, byte in enumerate(self._pattern_bytes(n)) if not byte & 64} if 0 <= n < 64 else {}
        self._pattern, self._pattern_tick = n if parts else -1, 0
        if not parts:
            self._reserved = 0
            return
        for index, sfx in parts.items():
            if self._channels[index].sfx < 0 or self._reserved >> index & 1:
                self._channels[index] = Channel(sfx, last_note=self._notes(sfx), is_music=True)
        unlooped = [sfx for sfx in parts.values() if self._shape(sfx)[1] >= self._shape(sfx)[2]]
        self._pattern_length = max(self._shape(sfx)[0] * self._notes(sfx) for sfx in unlooped[:1] or parts.values())

    def _next_pattern(self) -> int:
        _, loops_back, stops, _ = self._pattern_bytes(self._pattern)
        if stops & 128:
            return -1
        if loops_back & 128:
            return next((n for n in range(self._pattern, 0, -1) if self._pattern_bytes(n)[0] & 128), 0)
        return self._pattern + 1

    def advance(self, fps: int) -> None:
        """Let one frame's worth of sound go by."""
        ticks, self._spare_samples = divmod(self._spare_samples + _SAMPLES_A_SECOND / fps, _SAMPLES_A_TICK)
        left = int(ticks)
        while left:
            step = min(left, self._pattern_length - self._pattern_tick) if self._pattern >= 0 else left
            left -= step
            for channel in self._channels:
                if channel.sfx >= 0:
                    self._advance_channel(channel, step)
            if self._pattern >= 0:
                self._advance_music(step)

    def _advance_channel(self, channel: Channel, ticks: int) -> None:
        speed, loop_start, loop_end = self._shape(channel.sfx)
        channel.tick += ticks
        if channel.may_loop and loop_start < loop_end:
            while channel.tick >= loop_end * speed:
                channel.tick -= (loop_end - loop_start) * speed
        elif channel.tick >= channel.last_note * speed:
            channel.sfx = -1

    def _advance_music(self, ticks: int) -> None:
        self._pattern_tick += ticks
        if self._fade_ticks_left:
            self._fade_ticks_left = max(0, self._fade_ticks_left - ticks)
            if not self._fade_ticks_left:
                return self._start_pattern(-1)
        if self._pattern_tick >= self._pattern_length:
            self._patterns_played += 1
            self._start_pattern(self._next_pattern())

    def stat(self, n: int) -> int:
        """The answer to `stat(46)` to `stat(57)`."""
        if n < 54:
            channel = self._channels[(n - 46) % 4]
            return channel.sfx if n < 50 or channel.sfx < 0 else channel.tick // self._shape(channel.sfx)[0]
        if n == 57:
            return self._pattern >= 0
        return (self._pattern, self._patterns_played, self._pattern_tick)[n - 54] if self._pattern >= 0 else -1
