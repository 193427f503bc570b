"""Counting tokens as PICO-8 does, in anyone's code, whether or not it parses."""

import re
from collections.abc import Iterator

_LETTER = r"(?:[A-Za-z_]|[^\x00-\x7f])"  # every glyph is a letter; as one range it would be slow to compile
_LEXEME = re.compile(
    rf"""
      (?P<comment> --\[(?P<dashes>=*)\[ .*? (?:\](?P=dashes)\]|\Z) | (?:--|//)[^\n]* )
    | (?P<name> {_LETTER} (?>(?:\w+|{_LETTER})*) )
    | (?P<number> 0[xX][0-9a-fA-F.]* | 0[bB][01.]* | \.?[0-9][0-9.]* )
    | (?P<string> "(?>(?:[^"\\\n]+|\\z\s*|\\.)*)"? | '(?>(?:[^'\\\n]+|\\z\s*|\\.)*)'?
                | \[(?P<level>=*)\[ .*? (?:\](?P=level)\]|\Z) )
    | (?P<sign> [-~](?=\.?[0-9]) )
    | (?P<symbol> \.\.\. | (?:\.\.|>>>|<<>|>><|<<|>>|\^\^|[-+*/\\%^&|<>=~!])=? | :: | \S )
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)

_FREE = frozenset({",", ".", ":", ";", "::", ")", "]", "}", "end", "local"})
_CLOSERS = frozenset({")", "]", "}", ";"})
_BEFORE_A_VALUE = frozenset(
    {"and", "or", "not", "if", "elseif", "then", "else", "while", "do", "until", "repeat", "return", "in", "for"}
)


def count_tokens(lua: str) -> int:
    return len(token_offsets(lua))


def token_offsets(lua: str) -> list[int]:
    """Where each token that counts begins."""
    offsets = []
    after_value = False
    for match in _LEXEME.finditer(lua):
        kind = match.lastgroup
        if kind == "comment":
            continue
        text = match[0]
        # A sign is part of its number unless it could be a subtraction.
        if text not in _FREE and (after_value or kind != "sign"):
            offsets.append(match.start())
        if kind == "name":
            after_value = text not in _BEFORE_A_VALUE
        else:
            after_value = kind == "number" or kind == "string" or text in _CLOSERS
    return offsets


def lexemes(lua: str) -> Iterator[tuple[str, str, int]]:
    """The kind (comment, name, number, string, sign or symbol), text and offset of everything but white space."""
    for match in _LEXEME.finditer(lua):
        yield match.lastgroup or "", match[0], match.start()
