"""A game's strings: one character for each P8SCII code.

A glyph is held as its own Unicode character, so `"♥"` in a test equals `"♥"` in the game. Unicode sorts glyphs
differently from P8SCII, so every string that holds one is a `Text`. Plain ASCII stays a plain `str`.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, SupportsIndex

from p8py.hardware.fixed import LONGEST
from p8py.hardware.p8scii import GLYPHS, VARIATION_SELECTOR
from p8py.runners.native.errors import too_long

__tracebackhide__ = True

# Control codes stay themselves, and so does the yen sign's, which the API would take for code 0xa5.
_HELD = [chr(code) if code < 16 or glyph == "¥" else glyph for code, glyph in enumerate(GLYPHS)]
_FROM_SPELLING = {ord(glyph): held for glyph, held in zip(GLYPHS, _HELD)} | {ord(VARIATION_SELECTOR): ""}
_FROM_CODE = dict(enumerate(_HELD))
_TO_CODE = {ord(held): code for code, held in enumerate(_HELD)}
_FROM_LITERAL = _FROM_SPELLING | _FROM_CODE
_FROM_OUTSIDE = _FROM_CODE | _FROM_SPELLING

WHITESPACE = " \t\n\r"
# CPython finds letters and spaces among the console's other characters, so these methods are `p8py.stdlib`'s.
_WRITTEN = "isalnum isalpha isascii isidentifier islower isprintable isspace istitle isupper maketrans title translate"
WRITTEN_METHODS = frozenset(_WRITTEN.split())


class Text(str):
    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, str):
            return NotImplemented
        return str.__eq__(self, other if type(other) is Text else other.translate(_FROM_OUTSIDE))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: str) -> bool:
        return to_codes(self) < to_codes(other) if isinstance(other, str) else NotImplemented

    def __le__(self, other: str) -> bool:
        return to_codes(self) <= to_codes(other) if isinstance(other, str) else NotImplemented

    def __gt__(self, other: str) -> bool:
        return to_codes(self) > to_codes(other) if isinstance(other, str) else NotImplemented

    def __ge__(self, other: str) -> bool:
        return to_codes(self) >= to_codes(other) if isinstance(other, str) else NotImplemented

    def __contains__(self, part: Any) -> bool:
        return str.__contains__(self, adopt(part) if isinstance(part, str) else part)

    def __getitem__(self, index: SupportsIndex | slice) -> str:
        return adopt(str.__getitem__(self, index))

    def __iter__(self) -> Iterator[str]:
        return map(adopt, str.__iter__(self))


def adopt(text: str) -> str:
    """Any string as the game holds it."""
    if not text.isascii() and type(text) in (str, Text):
        text = Text(text.translate(_FROM_OUTSIDE))
    if len(text) > LONGEST:
        raise too_long(text, len(text))
    return text


def respell_literal(text: str) -> str:
    r"""In source, `\xNN` is code NN."""
    return text.translate(_FROM_LITERAL)


literal = lru_cache(maxsize=4096)(adopt)


def from_codes(codes: bytes) -> str:
    return adopt(codes.decode("latin-1").translate(_FROM_CODE))


def to_codes(text: str) -> str:
    """One character below 256 for each code."""
    return text if text.isascii() else adopt(text).translate(_TO_CODE)


def _split(text: str, sep: str | None = None, maxsplit: int = -1) -> list[str]:
    if sep is not None:
        parts = text.split(sep, maxsplit)
    else:
        text = text.lstrip(WHITESPACE)
        parts = re.split(f"[{WHITESPACE}]+", text, maxsplit=max(0, maxsplit)) if maxsplit else [text]
        parts = [part for part in parts if part]
    if len(parts) > LONGEST:
        raise too_long(parts, len(parts))
    return parts if text.isascii() else [adopt(part) for part in parts]


def _splitlines(text: str, keepends: bool = False) -> list[str]:
    return [adopt(line if keepends else line.removesuffix("\n")) for line in re.findall(r".*\n|.+", text)]


def _rsplit(text: str, sep: str | None = None, maxsplit: int = -1) -> list[str]:
    if sep is None:
        return [adopt(word[::-1]) for word in reversed(_split(text[::-1], None, maxsplit))]
    return [adopt(part) for part in text.rsplit(sep, maxsplit)]


def _stripping(method: Callable[[str, str], str]) -> Callable[..., str]:
    return lambda text, chars=None: adopt(method(text, WHITESPACE if chars is None else chars))


def _adopting(method: Callable[..., str]) -> Callable[..., str]:
    return lambda *arguments, **named: adopt(method(*arguments, **named))


_MAKE_TEXT = """capitalize casefold center expandtabs join ljust lower removeprefix removesuffix replace rjust swapcase
    upper zfill"""
METHODS: dict[str, Callable[..., Any]] = {
    "split": _split,
    "splitlines": _splitlines,
    "rsplit": _rsplit,
    "partition": lambda text, sep: tuple(map(adopt, text.partition(sep))),
    "rpartition": lambda text, sep: tuple(map(adopt, text.rpartition(sep))),
    **{name: _stripping(getattr(str, name)) for name in ("strip", "lstrip", "rstrip")},
    **{name: _adopting(getattr(str, name)) for name in _MAKE_TEXT.split()},
}
