r"""String literals. A str `Constant` may have `escaped`: the indexes in its value that were \x or octal escapes.

That tells "\xe9", the console's character 233, from a typed "é".
"""

import ast
import re
import unicodedata
from itertools import groupby
from typing import Any, NamedTuple

_CODE = r"\\(?:x(?P<hex>[0-9a-fA-F]{2})|(?P<octal>[0-7]{1,3})|(?P<letter>[\n\\'\"abfnrtv]))"
_UNICODE = r"\\(?:u(?P<short>[0-9a-fA-F]{4})|U(?P<long>[0-9a-fA-F]{8})|N\{(?P<named>[^{}]*)\})"
_BRACES = r"(?P<brace>\{\{|\}\})"
_LETTERS = {**dict(zip("\\'\"abfnrtv", "\\'\"\a\b\f\n\r\t\v")), "\n": ""}


class FString(NamedTuple):
    parts: list[ast.expr]


def decoded(text: str) -> str:
    """The lexer's text has a character for each UTF-8 byte."""
    return text.encode("latin-1").decode()


def plain_string(token: str) -> ast.Constant:
    literal = decoded(token)
    quoted = literal.lstrip("rRbBuU")
    prefix = literal[: len(literal) - len(quoted)]
    width = 3 if quoted[:3] in ('"""', "'''") else 1
    text = quoted[width:-width]
    is_bytes = "b" in prefix.lower()
    if "\\" not in text or "r" in prefix.lower():
        node: Any = ast.Constant(text)
    else:
        node = _unescape(text, _CODE if is_bytes else f"{_CODE}|{_UNICODE}")
    if is_bytes:
        return ast.Constant(bytes(ord(character) & 0xFF for character in node.value))
    return _constant(node.value, _escaped(node), "u" if prefix == "u" else None)


def fstring_text(text: str) -> ast.Constant:
    return _unescape(decoded(text), f"{_CODE}|{_UNICODE}|{_BRACES}")


def raw_fstring_text(text: str) -> ast.Constant:
    return _unescape(decoded(text), _BRACES)


def debug_text(text: str) -> ast.Constant:
    return ast.Constant(decoded(text))


def field(value: ast.expr, debug: ast.Constant | None, letter: str | None, spec: ast.JoinedStr | None) -> ast.expr:
    conversion = ord(letter[0]) if letter else ord("r") if debug and not spec else -1
    node = ast.FormattedValue(value, conversion, spec)
    if debug:
        vars(node)["debug"] = debug  # _joined puts it in front
    return node


def format_spec(parts: list[ast.expr]) -> ast.JoinedStr:
    return _joined(parts)


def fstring(_opening: str, parts: list[ast.expr]) -> FString:
    return FString(parts)


def strings(*literals: ast.Constant | FString) -> ast.expr:
    """Literals side by side are one."""
    if any(isinstance(literal, FString) for literal in literals):
        return _joined([part for item in literals for part in (item.parts if isinstance(item, FString) else [item])])
    return _concatenated([literal for literal in literals if isinstance(literal, ast.Constant)])


def _joined(parts: list[ast.expr]) -> ast.JoinedStr:
    pieces = [piece for part in parts for piece in (vars(part).pop("debug", None), part) if piece]
    values: list[ast.expr] = []
    for is_text, group in groupby(pieces, lambda piece: isinstance(piece, ast.Constant)):
        run = list(group)
        if not is_text:
            values += run
        elif (text := _concatenated(run)).value:
            text.lineno, text.col_offset = run[0].lineno, run[0].col_offset
            text.end_lineno, text.end_col_offset = run[-1].end_lineno, run[-1].end_col_offset
            values.append(text)
    return ast.JoinedStr(values)


def _concatenated(run: list[Any]) -> ast.Constant:
    if len({type(node.value) for node in run}) > 1:
        raise ValueError("bytes beside text")
    escaped: list[int] = []
    length = 0
    for node in run:
        escaped += [length + index for index in _escaped(node)]
        length += len(node.value)
    return _constant(run[0].value[:0].join(node.value for node in run), escaped, run[0].kind)


def _unescape(text: str, pattern: str) -> ast.Constant:
    escaped: list[int] = []
    shrunk = 0

    def replace(found: re.Match[str]) -> str:
        nonlocal shrunk
        kind = found.lastgroup or ""
        if kind in ("hex", "octal"):
            escaped.append(found.start() - shrunk)
        meaning = _meaning(kind, found[kind])
        shrunk += len(found[0]) - len(meaning)
        return meaning

    return _constant(re.sub(pattern, replace, text), escaped, None)


def _meaning(kind: str, written: str) -> str:
    if kind == "letter":
        return _LETTERS[written]
    if kind == "brace":
        return written[0]
    if kind == "named":
        return unicodedata.lookup(written)
    return chr(min(int(written, 8 if kind == "octal" else 16), 0x110000))


def _constant(value: str, escaped: list[int], kind: str | None) -> ast.Constant:
    node = ast.Constant(value, kind)
    if escaped:
        vars(node)["escaped"] = frozenset(escaped)
    return node


def _escaped(node: ast.Constant) -> list[int]:
    return list(getattr(node, "escaped", ()))
