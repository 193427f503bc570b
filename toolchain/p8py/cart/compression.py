"""The three ways that a .p8.png stores code: plain, `:c:` (before PICO-8 0.2.0) and `pxa`."""

import re

_OLD, _NEW = b":c:\0", b"\0pxa"
_HEADER_SIZE = 8
_OLD_ALPHABET = b"\0\n 0123456789abcdefghijklmnopqrstuvwxyz!#%(){}[]<>+=/*:;.,~_"
# PICO-8 once appended this when saving, for still older versions, and takes it off when loading.
_SHIM = re.compile(rb"\n?if\(_update60\)_update=function\(\)_update60\(\)(_update_buttons\(\))?_update60\(\)end\n?\Z")


def decompress(stored: bytes) -> bytes:
    """The code's P8SCII. Raises ValueError when it is damaged."""
    length, body = int.from_bytes(stored[4:6]), stored[_HEADER_SIZE:]
    try:
        if stored.startswith(_NEW):
            return _unpack_new(body, length)
        code = _unpack_old(body, length) if stored.startswith(_OLD) else stored
    except (IndexError, StopIteration):
        raise ValueError("the code ends early, or refers to text before its start") from None
    return _SHIM.sub(b"", code.partition(b"\0")[0])


def _unpack_old(body: bytes, length: int) -> bytes:
    code, rest = bytearray(), iter(body)
    while len(code) < length:
        byte = next(rest)
        if byte == 0:
            code.append(next(rest))
        elif byte < len(_OLD_ALPHABET):
            code.append(_OLD_ALPHABET[byte])
        else:
            count, near = divmod(next(rest), 16)
            _repeat(code, (byte - len(_OLD_ALPHABET)) * 16 + near, count + 2)
    return bytes(code[:length])


def _unpack_new(body: bytes, length: int) -> bytes:
    stream = (byte >> place & 1 for byte in body for place in range(8))

    def take(width: int) -> int:
        return sum([next(stream) << place for place in range(width)])

    code, recent = bytearray(), list(range(256))
    while len(code) < length:
        if take(1):  # one character, by how recently it was used
            width = 4
            while take(1):
                width += 1
            recent.insert(0, recent.pop(take(width) + (1 << width) - 16))
            code.append(recent[0])
            continue
        width = 15 if not take(1) else 5 if take(1) else 10
        distance = take(width) + 1
        if (width, distance) == (10, 1):  # plain bytes, up to a zero
            while byte := take(8):
                code.append(byte)
            continue
        count = 3
        while (part := take(3)) == 7:
            count += 7
        _repeat(code, distance, count + part)
    return bytes(code[:length])


def _repeat(code: bytearray, distance: int, count: int) -> None:
    for _ in range(count):
        code.append(code[-distance])
