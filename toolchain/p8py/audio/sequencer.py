"""What `sfx` and `music` do: which sound is on which channel, and how far it has got."""

from p8py.audio import SAMPLE_RATE, SAMPLES_PER_TICK
from p8py.audio.sounds import CHANNELS, NOTES, PATTERNS, SOUNDS, Effect, Memory, Sound, read_pattern

_STOP, _RELEASE = -1, -2  # in place of a number
_ANY_CHANNEL, _STOP_EVERYWHERE = -1, -2  # in place of a channel
_TICK_MILLISECONDS = 1000 * SAMPLES_PER_TICK / SAMPLE_RATE


class Playhead:
    """A place in a sound, counted in ticks."""

    def __init__(self, sound: Sound, first_note: int = 0, notes: int = 0) -> None:
        self.sound = sound
        self.tick = first_note * sound.speed
        self.released = False
        self._end = sound.length
        self._ticks_left = notes * sound.speed if notes > 0 else None

    @property
    def note_index(self) -> int:
        return self.tick // self.sound.speed

    @property
    def finished(self) -> bool:
        if self._ticks_left == 0:
            return True
        return self.note_index >= self._end and (self.released or not self.sound.loop)

    def drop_closing_rests(self) -> None:
        while self._end and not (note := self.sound.note(self._end - 1)).volume and note.effect != Effect.SLIDE:
            self._end -= 1

    def advance(self) -> None:
        self.tick += 1
        if self._ticks_left:
            self._ticks_left -= 1
        loop = self.sound.loop
        if loop and not self.released and self.note_index >= loop.stop:
            self.tick = loop.start * self.sound.speed


class Channel:
    """An effect hides the channel's music, which goes on unheard and returns when the effect ends."""

    def __init__(self) -> None:
        self.effect: Playhead | None = None
        self.music: Playhead | None = None

    @property
    def heard(self) -> Playhead | None:
        return self.effect or self.music


class Sequencer:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.channels = [Channel() for _ in range(CHANNELS)]
        self.pattern: int | None = None
        self.patterns_played = 0
        self.pattern_tick = 0
        self.music_volume = 1.0
        self._pattern_length = 0
        self._fade = 0.0  # the change in music_volume each tick
        self._reserved = 0

    def sfx(self, number: int, channel: int = _ANY_CHANNEL, offset: int = 0, length: int = 0) -> int:
        """Returns the channel that the sound plays on, or -1. A number out of range plays the nearest sound."""
        if not _STOP_EVERYWHERE <= channel < CHANNELS:
            return -1
        if number in (_STOP, _RELEASE):
            for target in self.channels if channel < 0 else [self.channels[channel]]:
                if number == _STOP:
                    target.effect = None
                elif target.effect:
                    target.effect.released = True
            return -1
        if channel == _STOP_EVERYWHERE:
            self._stop_effect(number)
            return -1
        chosen = self._choose_channel(number) if channel == _ANY_CHANNEL else self.channels[channel]
        number = min(max(number, 0), SOUNDS - 1)
        self._stop_effect(number)
        if not chosen:
            return -1
        chosen.effect = Playhead(Sound(self._memory, number), max(0, offset), length)
        chosen.effect.drop_closing_rests()
        return self.channels.index(chosen)

    def music(self, number: int, fade_milliseconds: int = 0, reserved_channels: int = 0) -> None:
        """A number out of range plays the nearest pattern."""
        fade = _TICK_MILLISECONDS / fade_milliseconds if fade_milliseconds > 0 else 0.0
        if number != _STOP:
            self.music_volume = 0.0 if fade and self.pattern is None else 1.0
            self._fade, self._reserved, self.patterns_played = fade, reserved_channels, 0
            self._start_pattern(min(max(number, 0), PATTERNS - 1))
        elif fade:
            self._fade = -fade * self.music_volume
        else:
            self._stop_music()

    def advance(self) -> None:
        """Move on by one tick."""
        for channel in self.channels:
            channel.effect, channel.music = _advanced(channel.effect), _advanced(channel.music)
        if self.pattern is None:
            return
        self.pattern_tick += 1
        self.music_volume = min(1.0, self.music_volume + self._fade)
        if self.music_volume <= 0:
            self._stop_music()
        elif self.pattern_tick >= self._pattern_length:
            self.patterns_played += 1
            self._leave_pattern(self.pattern)

    def _choose_channel(self, number: int) -> Channel | None:
        """Where that sound already plays, or a free channel, or one with only music, or the quickest effect's."""
        allowed = [channel for index, channel in enumerate(self.channels) if not self._reserved >> index & 1]
        same = [channel for channel in allowed if channel.heard and channel.heard.sound.number == number]
        free = [channel for channel in allowed if not channel.heard]
        only_music = [channel for channel in allowed if not channel.effect]
        last_first = allowed[::-1]
        busy = sorted(last_first, key=lambda channel: channel.effect.sound.speed if channel.effect else 0)
        return next(iter(same + free + only_music + busy), None)

    def _stop_effect(self, number: int) -> None:
        for channel in self.channels:
            if channel.effect and channel.effect.sound.number == number:
                channel.effect = None

    def _start_pattern(self, number: int) -> None:
        numbers = read_pattern(self._memory, number).sounds
        for channel, sound_number in zip(self.channels, numbers):
            channel.music = None if sound_number is None else Playhead(Sound(self._memory, sound_number))
        sounds = [channel.music.sound for channel in self.channels if channel.music]
        if not sounds:
            self._stop_music()
            return
        once = [sound.length * sound.speed for sound in sounds if not sound.loop]
        self._pattern_length = once[0] if once else NOTES * max(sound.speed for sound in sounds)
        self.pattern, self.pattern_tick = number, 0

    def _leave_pattern(self, number: int) -> None:
        pattern = read_pattern(self._memory, number)
        if pattern.stops or (number == PATTERNS - 1 and not pattern.loops_back):
            self._stop_music()
        elif pattern.loops_back:
            while number > 0 and not read_pattern(self._memory, number).starts_loop:
                number -= 1
            self._start_pattern(number)
        else:
            self._start_pattern(number + 1)

    def _stop_music(self) -> None:
        self.pattern, self._reserved = None, 0
        for channel in self.channels:
            channel.music = None


def _advanced(playhead: Playhead | None) -> Playhead | None:
    if playhead is None:
        return None
    playhead.advance()
    return None if playhead.finished else playhead
