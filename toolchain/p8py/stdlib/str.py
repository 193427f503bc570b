"""The methods of `str` that have no Lua helper. Case is that of ASCII letters."""

from typing import Any

from p8py.stdlib import inline, pure

_BLANKS = " \t\n\r"


@pure
def isdigit(text: str) -> bool:
    for character in text:
        if character < "0" or character > "9":
            return False
    return text != ""


@pure
def isalpha(text: str) -> bool:
    for character in text:
        if ((ord(character) | 32) - 97) // 26:
            return False
    return text != ""


@pure
def isalnum(text: str) -> bool:
    for character in text:
        if not (character.isalpha() or character.isdigit()):
            return False
    return text != ""


@pure
def isupper(text: str) -> bool:
    return text == text.upper() and text != text.lower()


@pure
def islower(text: str) -> bool:
    return text == text.lower() and text != text.upper()


@pure
def isspace(text: str) -> bool:
    return text != "" and not text.lstrip()


@pure
def _change_case(text: str, first: str, last: str, shift: int) -> str:
    result = ""
    for character in text:
        result += chr(ord(character) + shift) if first <= character <= last else character
    return result


@inline
def upper(text: str) -> str:
    return _change_case(text, "a", "z", -32)


@inline
def lower(text: str) -> str:
    return _change_case(text, "A", "Z", 32)


@pure
def capitalize(text: str) -> str:
    return text[:1].upper() + text[1:].lower()


@pure
def title(text: str) -> str:
    result, previous = "", ""
    for character in text.lower():
        result += character if previous.isalpha() else character.upper()
        previous = character
    return result


@pure
def _lstrip(text: str, chars: str) -> str:
    while text[:1] in list(chars):
        text = text[1:]
    return text


@pure
def _rstrip(text: str, chars: str) -> str:
    while text[-1:] in list(chars):
        text = text[:-1]
    return text


@inline
def lstrip(text: str, chars: str | None = None, /) -> str:
    return _lstrip(text, _BLANKS if chars is None else chars)


@inline
def rstrip(text: str, chars: str | None = None, /) -> str:
    return _rstrip(text, _BLANKS if chars is None else chars)


@inline
def strip(text: str, chars: str | None = None, /) -> str:
    return rstrip(lstrip(text, chars), chars)


@pure
def replace(text: str, old: str, new: str, /) -> str:
    result, at = "", 0
    while at <= len(text):
        is_hit = text[at : at + len(old)] == old
        if is_hit:
            result += new
        if is_hit and old:
            at += len(old)
        else:
            at += 1
            result += text[at - 1 : at]
    return result


@pure
def ljust(text: str, width: int, fillchar: str, /) -> str:
    while len(text) < width:
        text += fillchar
    return text


@pure
def rjust(text: str, width: int, fillchar: str, /) -> str:
    while len(text) < width:
        text = fillchar + text
    return text


@pure
def center(text: str, width: int, fillchar: str = " ", /) -> str:
    """An odd space goes on the left when the width is odd."""
    while len(text) < width:
        text = fillchar + text if len(text) % 2 == 0 else text + fillchar
    return text


@pure
def removeprefix(text: str, prefix: str, /) -> str:
    return text[len(prefix) :] if text.startswith(prefix) else text


@pure
def casefold(text: str) -> str:
    return text.lower()


@pure
def swapcase(text: str) -> str:
    return "".join(character.lower() if character < "a" else character.upper() for character in text)


@pure
def istitle(text: str) -> bool:
    return text == text.title() and text != text.lower()


@pure
def isdecimal(text: str) -> bool:
    return text.isdigit()


@pure
def isnumeric(text: str) -> bool:
    return text.isdigit()


@pure
def isascii(text: str) -> bool:
    return all(ord(character) < 16 or " " <= character <= "~" for character in text)


@pure
def isprintable(text: str) -> bool:
    return all(ord(character) >= 16 for character in text)


@pure
def isidentifier(text: str) -> bool:
    return text.replace("_", "a").isalnum() and not text[0].isdigit()


@pure
def expandtabs(text: str, tabsize: int = 8) -> str:
    expanded, column = "", 0
    for character in text:
        if character == "\t":
            character = " " * (tabsize - column % tabsize) if tabsize > 0 else ""
        column = 0 if character in ("\n", "\r") else column + len(character)
        expanded += character
    return expanded


def maketrans(old: Any, new: Any = None, dropped: Any = None, /) -> Any:
    if new is None:
        return {ord(key) if isinstance(key, str) else key: value for key, value in old.items()}
    if len(old) != len(new):
        raise ValueError("the first two maketrans arguments must have equal length")
    table: Any = {ord(mine): ord(theirs) for mine, theirs in zip(old, new)}
    if dropped is not None:
        for character in dropped:
            table[ord(character)] = None
    return table


def translate(text: str, table: Any, /) -> str:
    translated = ""
    for character in text:
        if ord(character) not in table:
            translated += character
        elif (found := table[ord(character)]) is not None:
            translated += found if isinstance(found, str) else chr(found)
    return translated


@inline
def _from_start(text: str, start: int | None) -> int:
    return max(0 if start is None else len(text) + start if start < 0 else start, 0)


@inline
def _search_within(search: Any, text: str, part: str, start: int | None, end: int | None) -> Any:
    return search(text if end is None else text[:end], part, _from_start(text, start))


@inline
def _at_edge_within(is_at_edge: Any, text: str, part: Any, start: int | None, end: int | None) -> Any:
    window, first = text if end is None else text[:end], _from_start(text, start)
    return first <= len(window) and is_at_edge(window[first:], part)


def _last_words(text: str, maxsplit: int) -> list[str]:
    return [word[::-1] for word in reversed(text[::-1].split(None, maxsplit))]


def _whole_lines(text: str) -> list[str]:
    lines = text.split("\n")
    for at in range(len(lines) - 1):
        lines[at] += "\n"
    if not lines[-1]:
        lines.pop()
    return lines


@pure
def _repeated(part: str, times: int) -> str:
    text = ""
    for _ in range(times):
        text += part
    return text


@pure
def _quoted(text: str) -> str:
    """As `repr` shows it."""
    shown, quote = "", '"' if "'" in text and '"' not in text else "'"
    for character in text:
        code = ord(character)
        shown += (
            "\\" + character if character == quote or code == 92
            else "\\t" if code == 9
            else "\\n" if code == 10
            else "\\r" if code == 13
            else "\\x0" + "0123456789abcdef"[code] if code < 16
            else character
        )  # fmt: skip
    return quote + shown + quote


@pure
def _centred(text: str, width: int, fill: str) -> str:
    """For a format such as `^9`, where an odd space goes on the right."""
    while len(text) < width:
        text = fill + text if len(text) % 2 == width % 2 else text + fill
    return text


@pure
def _padded_after_sign(text: str, width: int, fill: str) -> str:
    at = int(text[:1] in ("-", "+"))
    while len(text) < width:
        text = text[:at] + fill + text[at:]
    return text


@pure
def _padded_after(text: str, mark: str, width: int, fill: str) -> str:
    """For a format such as `#06x`."""
    while len(text) < width:
        text = text.replace(mark, mark + fill, 1)
    return text


@pure
def _grouped(number: str) -> str:
    """For a format such as `,.2f`. A float has at most five digits before its point."""
    at = (number + ".").find(".") - 3
    return number[:at] + "," + number[at:] if at > number.startswith("-") else number
