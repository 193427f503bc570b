"""Counting tokens as PICO-8 does, in anyone's code, whether or not it parses."""

from bisect import bisect
from collections import Counter
from collections.abc import Collection
from itertools import accumulate

from ..syntax.lua import lex

_FREE = frozenset({",", ".", ":", ";", "::", ")", "]", "}", "end", "local"})
_VALUE_KINDS = frozenset({"NAME", "NUMBER", "STRING", "LONG_STRING"})
# After one of these, the console takes a `-` for a subtraction.
_VALUE_ENDS = frozenset({")", "]", "}", ";", "end", "nil", "true", "false", "break", "goto", "local", "function"})
_BREAK = "\n,"  # is free, and ends a comment or a value


def count_tokens(lua: str) -> int:
    return len(token_offsets(lua))


def count_each(pieces: Collection[str]) -> Counter[str]:
    """The tokens of each piece of code, standing alone. It is quickest to lex them all at once."""
    listed = [*pieces]
    ends = list(accumulate(len(piece) + len(_BREAK) for piece in listed))
    return Counter(listed[bisect(ends, offset)] for offset in token_offsets(_BREAK.join(listed)))


def token_offsets(lua: str) -> list[int]:
    """Where each token that counts begins."""
    offsets: list[int] = []
    after_value, sign_end = False, None
    for token in lex(lua):
        word, start = token.value, token.start_pos or 0
        if token.type == "NUMBER" and start == sign_end:  # a sign is part of its number
            offsets.pop()
        if word not in _FREE:
            offsets.append(start)
        sign_end = token.end_pos if word in ("-", "~") and not after_value else None
        after_value = token.type in _VALUE_KINDS or word in _VALUE_ENDS
    return offsets
