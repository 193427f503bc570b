"""Python's tokens. F-strings are read as in Python 3.12, which takes in all that 3.11 allows.

The text holds one character for each UTF-8 byte, so that offsets give the columns that CPython's trees have.
"""

import keyword
import re
import unicodedata
from typing import TypeAlias

Token: TypeAlias = tuple[str, str, int, int]  # kind, text, start, end

MAX_BRACKETS = 200  # as in CPython

_KEYWORDS = frozenset(keyword.kwlist)
_BLANK_LINES = r"(?>(?:[ \t\f]*+(?:\#[^\n]*+)?\n|\\\n)*)"
_TOKEN = re.compile(
    rf"""(?>(?:[ \t\f]+|\\\n|\#[^\n]*)*) (?:
      (?P<name> (?![rRbBuUfF]{{1,2}}["'])[A-Za-z_\x80-\xff][\w\x80-\xff]* )
    | (?P<open> [(\[{{] ) | (?P<close> [)\]}}] )
    | (?P<newline> \n{_BLANK_LINES} )
    | (?P<number> 0[xX][\da-fA-F_]+ | 0[bB][01_]+ | 0[oO][0-7_]+
                | (?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*) (?:[eE][-+]?\d[\d_]*)? [jJ]? )
    | (?P<operator> \.\.\. | -> | (?:\*\*|//|<<|>>|[-+*/%@&|^<>=!:])=? | [~,.;] )
    | (?P<fstring> (?:[fF][rR]?|[rR][fF]) (?:\"\"\"|'''|"|') )
    | (?P<string> [rRbBuU]{{0,2}} (?: \"\"\"(?>(?:[^"\\]+|\\.|"(?!""))*)\"\"\" | '''(?>(?:[^'\\]+|\\.|'(?!''))*)'''
                                   | "(?>(?:[^"\\\n]+|\\.)*)" | '(?>(?:[^'\\\n]+|\\.)*)' ) )
    | (?P<end> \Z ) | (?P<stray> . ) )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_FIRST_LINE = re.compile(_BLANK_LINES)
_INDENT = re.compile(r"[ \t\f]*")
_SPACE = re.compile(r"\s*", re.ASCII)


class Unreadable(Exception):
    """The text is not Python as far as the grammar goes."""

    def __init__(self, offset: int) -> None:
        super().__init__(offset)
        self.offset = offset


def tokenize(text: str) -> list[Token]:
    """The text must end with a newline. Tokens of layout end where the last real token did, as statements do."""
    lexer = _Lexer(text)
    first = _FIRST_LINE.match(text)
    assert first
    lexer.indent(first.end())
    lexer.code(first.end())
    lexer.layout("$END", len(text))
    return lexer.tokens


def decoded(text: str) -> str:
    return text if text.isascii() else text.encode("latin-1").decode()


class _Lexer:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[Token] = []
        self.indents = [0]
        self.case_levels: list[int] = []  # how many indents are open where `case` is a keyword
        self.line_start = 0  # the first token of this logical line
        self.brackets = 0

    def code(self, at: int, in_field: bool = False) -> int:
        """Reads to the end of the text, or of the expression in an f-string's field."""
        text, add, match = self.text, self.tokens.append, _TOKEN.match
        outside = self.brackets
        while True:
            found = match(text, at)
            assert found and found.lastgroup
            kind = found.lastgroup
            start, at = found.span(kind)
            word = text[start:at]
            if kind == "name":
                if word in _KEYWORDS:
                    add((word, word, start, at))
                else:
                    add(("NAME", word if word.isascii() else unicodedata.normalize("NFKC", decoded(word)), start, at))
            elif kind == "operator":
                if in_field and self.brackets == outside and word in ("=", "!", ":", ":="):
                    return start
                add((word, word, start, at))
            elif kind == "open":
                self.open(word, start)
            elif kind == "close":
                if self.brackets == outside:
                    if in_field:
                        return start
                    raise Unreadable(start)
                self.brackets -= 1
                add((word, word, start, at))
            elif kind == "newline":
                if not self.brackets:
                    self.end_line(start)
                    self.indent(at)
            elif kind == "number":
                add(("NUMBER", word, start, at))
            elif kind == "string":
                add(("STRING", word, start, at))
            elif kind == "fstring":
                at = self.fstring(word, start)
            elif kind == "end" and not self.brackets:
                return at
            else:
                raise Unreadable(start)

    def open(self, bracket: str, start: int) -> None:
        self.brackets += 1
        if self.brackets > MAX_BRACKETS:
            raise Unreadable(start)
        self.tokens.append((bracket, bracket, start, start + 1))

    # Lines

    def layout(self, kind: str, start: int) -> None:
        self.tokens.append((kind, "", start, self.tokens[-1][3] if self.tokens else 0))

    def indent(self, at: int) -> None:
        found = _INDENT.match(self.text, at)
        assert found
        width = len(found[0].rpartition("\f")[2].expandtabs())
        if width > self.indents[-1]:
            self.indents.append(width)
            self.layout("_INDENT", found.end())
        while width < self.indents[-1]:
            if self.case_levels and self.case_levels[-1] == len(self.indents):
                self.case_levels.pop()
            self.indents.pop()
            self.layout("_DEDENT", found.end())
        if width != self.indents[-1]:
            raise Unreadable(found.end())
        self.line_start = len(self.tokens)

    def end_line(self, at: int) -> None:
        """With the whole line in view, settles what one token of lookahead cannot."""
        tokens, first = self.tokens, self.line_start
        self.layout("_NEWLINE", at)
        word = tokens[first][1]
        if word == "match" and tokens[-2][0] == ":":
            self.retag(first, "_MATCH")
            self.case_levels.append(len(self.indents) + 1)
        elif word == "case" and self.case_levels and self.case_levels[-1] == len(self.indents):
            self.retag(first, "_CASE")
        elif word == "except" and tokens[first + 1][0] == "*":
            tokens[first : first + 2] = [("_EXCEPT_STAR", word, tokens[first][2], tokens[first + 1][3])]
        elif word in ("with", "async"):
            opening = first + 1 + (word == "async")
            if tokens[opening - 1][0] == "with" and self.holds_with_items(opening):
                self.retag(opening, "_WITH_OPEN")
        if self.text.find("type", tokens[first][2], at) >= 0:
            for index in range(first, len(tokens) - 1):
                if tokens[index][:2] == ("NAME", "type") and tokens[index + 1][0] == "NAME":
                    self.retag(index, "_TYPE")

    def retag(self, index: int, kind: str) -> None:
        self.tokens[index] = (kind, *self.tokens[index][1:])

    def holds_with_items(self, opening: int) -> bool:
        """Whether this is `with (a as b, c):`, and not a parenthesis that begins an expression."""
        tokens, depth = self.tokens, 0
        if tokens[opening][0] != "(":
            return False
        for index in range(opening, len(tokens) - 1):
            kind = tokens[index][0]
            depth += (kind in ("(", "[", "{")) - (kind in (")", "]", "}"))
            is_starred = kind == "*" and tokens[index - 1][0] in ("(", ",")
            if depth == 1 and (is_starred or kind in ("for", "yield", ":=")):
                return False
            if depth == 0:
                return index > opening + 1 and tokens[index + 1][0] == ":"
        return False

    # F-strings

    def fstring(self, opening: str, start: int) -> int:
        self.tokens.append(("FSTRING_START", opening, start, start + len(opening)))
        quote = opening.lstrip("fFrR")
        at = self.fstring_parts(start + len(opening), quote, "r" in opening.lower(), in_spec=False)
        if not self.text.startswith(quote, at):
            raise Unreadable(at)
        self.tokens.append(("_FSTRING_END", quote, at, at + len(quote)))
        return at + len(quote)

    def fstring_parts(self, at: int, quote: str, is_raw: bool, in_spec: bool) -> int:
        named = "" if is_raw else r"\\N\{[^{}]*\}|"
        doubled = "" if in_spec else r"\{\{|\}\}|"
        literal = re.compile(rf"(?>(?:{named}{doubled}\\[^{{}}]|(?!{quote})[^{{}}])*)")
        while True:
            found = literal.match(self.text, at)
            assert found
            if found[0]:
                self.tokens.append(("FSTRING_TEXT", "fr"[is_raw] + found[0], at, found.end()))
            at = found.end()
            if not self.text.startswith("{", at):
                return at
            at = self.field(at, quote, is_raw)

    def field(self, start: int, quote: str, is_raw: bool) -> int:
        text, add = self.text, self.tokens.append
        self.open("{", start)
        at = self.code(start + 1, in_field=True)
        if text[at] == "=":
            spaces = _SPACE.match(text, at + 1)
            assert spaces
            at = spaces.end()
            add(("FSTRING_DEBUG", text[start + 1 : at], start + 1, at))
        if text.startswith("!", at):
            add(("!", "!", at, at + 1))
            at = self.code(at + 1, in_field=True)
        if text.startswith(":", at):
            add(("_FSTRING_SPEC", ":", at, at + 1))
            at = self.fstring_parts(at + 1, quote, is_raw, in_spec=True)
        if not text.startswith("}", at):
            raise Unreadable(at)
        self.brackets -= 1
        add(("}", "}", at, at + 1))
        return at + 1
