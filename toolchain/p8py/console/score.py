r"""The notes that follow `\a` in a printed string."""

import re

_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_BEEP = 46 | 5 << 9  # a pitch and a volume, for an empty score


def compose(score: str) -> bytes:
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
