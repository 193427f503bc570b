"""Reading anyone's cart, from a .p8, a .p8.png or plain Lua."""

import re
from dataclasses import replace
from pathlib import Path

from p8py.cart import p8_text, png_files
from p8py.cart.cart import Cart
from p8py.cart.files import decode, fault, is_utf16, read_bytes
from p8py.cart.spelling import respell
from p8py.diagnostics import Span

_TAB_BREAK = "\n-->8\n"
# Comments and strings are matched so that an #include inside one is passed over.
_INCLUDE = re.compile(
    r"""^[ \t]*\#include[ \t]+(?P<name>[^\n]*?)(?::(?P<tab>\d{1,2}|[a-f]))?(?:[ \t]+(?:--|//)[^\n]*|[ \t]*)$
      | (?:--)?\[(?P<level>=*)\[.*?(?:\](?P=level)\]|\Z)
      | (?:--|//)[^\n]*
      | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'""",
    re.VERBOSE | re.MULTILINE | re.DOTALL | re.IGNORECASE,
)


def is_cart_path(path: str | Path) -> bool:
    return Path(path).suffix.lower() in (".p8", ".png", ".lua")


def read_cart(path: str | Path, *, includes: bool = True) -> Cart:
    """With `includes`, each #include line gives way to the code that it names."""
    path = Path(path)
    data = read_bytes(path)
    if data.startswith(png_files.SIGNATURE) or path.suffix.lower() == ".png":
        from p8py.cart.p8_png import from_png

        return from_png(data, path)

    text = _text_of(path, data)
    if path.suffix.lower() == ".p8" or text.startswith(p8_text.SIGNATURE):
        cart = p8_text.from_p8(text, path)
    else:
        cart = Cart(respell(text.removesuffix("\n")))
    if includes and "#include" in cart.code.lower():
        first_line = text.partition("__lua__")[0].count("\n") + 2 if "__lua__" in text else 1
        cart = replace(cart, code=_INCLUDE.sub(lambda found: _included(found, path, first_line), cart.code))
    return cart


def _text_of(path: Path, data: bytes) -> str:
    if is_utf16(data) or b"\n" not in data:
        return decode(path, data, "utf-16" if is_utf16(data) else "utf-8-sig", "replace")
    # Old carts hold glyphs as single bytes, and a lone carriage return in a string is a character of it.
    return data.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n")


def _included(found: re.Match[str], path: Path, first_line: int) -> str:
    if found["name"] is None:
        return found[0]
    line = first_line + found.string.count("\n", 0, found.start())
    span = Span(str(path), line, found.start("name") - found.start() + 1, len(found["name"]), found[0])
    file = _find(path.parent, found["name"].replace("\\", "/").lstrip("/"))  # even /src/x.lua is from the cart
    if not file:
        raise fault(span, f"cannot find the included file `{found['name']}`", "its path is from the cart's folder")
    code = read_cart(file, includes=False).code  # as in PICO-8, includes do not nest
    if found["tab"] is None:
        return code
    tabs, tab = code.split(_TAB_BREAK), int(found["tab"], 10 if found["tab"].isdigit() else 16)
    if tab >= len(tabs):
        raise fault(span, f"`{found['name']}` has no tab {tab}", f"its last tab is {len(tabs) - 1}")
    return tabs[tab]


def _find(folder: Path, name: str) -> Path | None:
    """Carts made on Windows and macOS often spell a file's name in another case."""
    file = folder / name
    try:
        if file.is_file():
            return file
        return min((other for other in file.parent.iterdir() if other.name.lower() == file.name.lower()), default=None)
    except (OSError, ValueError):
        return None
