"""The .p8 format: code, then each part of memory as rows of hex digits."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from p8py.cart.cart import BLANK_ROM, FLAGS, GFX, LABEL_SIDE, MAP, MUSIC, SFX, Cart, chunks
from p8py.cart.spelling import respell
from p8py.hardware.memory_map import PATTERN_SIZE, SFX_SIZE
from p8py.reporting.diagnostics import Span, fault

SIGNATURE = "pico-8 cartridge"

_HEADING = re.compile(r"__(\w+|meta:.*)__\s*", re.ASCII)
_LABEL_DIGITS = b"0123456789abcdefghijklmnopqrstuv"
_SWAP_NIBBLES = bytes(byte >> 4 | (byte & 15) << 4 for byte in range(256))  # the left pixel is the low nibble


@lru_cache(maxsize=128)  # a rebuild meets the same sounds again
def _read_sound(digits: str) -> bytes:
    """A row has the sound's four settings and then its notes, five digits each. Memory has the notes first."""
    notes = b""
    for start in range(8, 168, 5):
        pitch = int(digits[start : start + 2], 16) & 63
        wave, volume, effect = (int(digit, 16) for digit in digits[start + 2 : start + 5])
        note = pitch | (wave & 7) << 6 | (volume & 7) << 9 | (effect & 7) << 12 | (wave & 8) << 12
        notes += note.to_bytes(2, "little")
    return notes + bytes.fromhex(digits[:8])


@lru_cache(maxsize=128)
def _write_sound(sound: bytes) -> str:
    notes = (int.from_bytes(pair, "little") for pair in chunks(sound[:64], 2))
    return sound[64:].hex() + "".join(
        f"{note & 63:02x}{note >> 6 & 7 | note >> 12 & 8:x}{note >> 9 & 7}{note >> 12 & 7}" for note in notes
    )


def _read_pattern(digits: str) -> bytes:
    """A row has the flags in a byte of their own. Memory has one in the top bit of each channel."""
    flags, *channels = bytes.fromhex(digits)
    return bytes(channel | (flags >> index & 1) << 7 for index, channel in enumerate(channels))


def _write_pattern(pattern: bytes) -> str:
    flags = sum(channel >> 7 << index for index, channel in enumerate(pattern))
    return f"{flags:02x} " + bytes(channel & 127 for channel in pattern).hex()


@dataclass(frozen=True)
class _Section:
    memory: slice
    row_size: int
    digits: int
    read: Callable[[str], bytes] = bytes.fromhex
    write: Callable[[bytes], str] = bytes.hex

    def rows(self, rom: bytes) -> list[str]:
        """Like PICO-8, leaves out the rows at the end that are as in a new cart."""
        rows, blank = (chunks(data[self.memory], self.row_size) for data in (rom, BLANK_ROM))
        while rows and rows[-1] == blank[len(rows) - 1]:
            rows.pop()
        return [self.write(row) for row in rows]


_SECTIONS = {
    "gfx": _Section(
        GFX,
        64,
        128,
        lambda digits: bytes.fromhex(digits).translate(_SWAP_NIBBLES),
        lambda row: row.translate(_SWAP_NIBBLES).hex(),
    ),
    "gff": _Section(FLAGS, 128, 256),
    "map": _Section(MAP, 128, 256),
    "sfx": _Section(SFX, SFX_SIZE, 168, _read_sound, _write_sound),
    "music": _Section(MUSIC, PATTERN_SIZE, 10, _read_pattern, _write_pattern),
}


def to_p8(cart: Cart) -> bytes:
    sections = [(name, rows) for name, section in _SECTIONS.items() if (rows := section.rows(cart.rom))]
    if cart.label:
        digits = cart.label.translate(_LABEL_DIGITS.ljust(256))
        after_gfx = int(bool(sections) and sections[0][0] == "gfx")  # where PICO-8 saves it
        sections.insert(after_gfx, ("label", [row.decode() for row in chunks(digits, LABEL_SIDE)]))
    sections += [(name, text.split("\n") if text else []) for name, text in cart.extras]
    lines = [f"{SIGNATURE} // http://www.pico-8.com", f"version {cart.version}", "__lua__", cart.code]
    for name, rows in sections:
        lines += [f"__{name}__", *rows]
    return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")


def from_p8(text: str, path: Path) -> Cart:
    """Sections may be missing, short, or in any order. `path` is only for diagnostics."""
    if not text.lstrip().lower().startswith((SIGNATURE, "__lua__")):
        raise fault(path, "this is not a PICO-8 cart", f"a .p8 file begins `{SIGNATURE}`; name plain Lua .lua")

    preamble: list[tuple[int, str]] = []
    sections = [("", preamble)]
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        if heading := _HEADING.fullmatch(line):
            sections.append((heading[1], []))
        else:
            sections[-1][1].append((number, line))

    code, rom, label, extras = [], bytearray(BLANK_ROM), None, []
    for name, lines in sections[1:]:
        if name == "lua":
            code += lines
        elif name == "label":
            digits = "".join(_digit_rows(path, name, lines, LABEL_SIDE, "0-9a-v")).encode()[: LABEL_SIDE**2]
            colours = digits.translate(bytes.maketrans(_LABEL_DIGITS, bytes(range(32))))
            label = colours.ljust(LABEL_SIDE**2, b"\0") if colours else None
        elif section := _SECTIONS.get(name):
            rows = _digit_rows(path, name, lines, section.digits, "0-9a-f")
            data = b"".join(map(section.read, rows))[: section.memory.stop - section.memory.start]
            rom[section.memory.start : section.memory.start + len(data)] = data
        else:
            extras.append((name, _joined(lines).rstrip("\n")))
    version = re.search(r"^version +(\d{1,3})", _joined(preamble), re.MULTILINE | re.ASCII)
    return Cart(respell(_joined(code)), bytes(rom), label, int(version[1]) if version else 0, tuple(extras))


def _joined(lines: list[tuple[int, str]]) -> str:
    return "\n".join(line for _, line in lines)


def _digit_rows(path: Path, name: str, lines: list[tuple[int, str]], width: int, digits: str) -> list[str]:
    rows = []
    not_a_digit = re.compile(rf"[^{digits}\s]", re.IGNORECASE | re.ASCII)
    for number, line in lines:
        if stray := not_a_digit.search(line):
            span = Span(str(path), number, stray.start() + 1, 1, line)
            raise fault(span, f"the __{name}__ section is damaged here", f"it holds only the digits {digits}")
        if row := "".join(line.lower().split()):
            rows.append(row[:width].ljust(width, "0"))
    return rows
