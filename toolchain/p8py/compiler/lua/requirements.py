"""Finds what a program uses that only the later versions of PICO-8 have."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from p8py.cart.version import V0_2_6, V0_2_7, version_of
from p8py.hardware.console_functions import console_function

from .mentions import Mentions
from .page import Emitted
from .tree import Binary, Builtin, Call, Expr, Origin, String

# Under its own _ENV, code reaches the functions that the engine declares as locals, and those are known only for 0.2.7.
ENVIRONMENT_VERSION = V0_2_7

_OUTLINED_OR_UNDERLINED = re.compile("\x06[ou]")
_MENU_FILTER = 0xFF00
_NEW_DRAW_STATE = {  # the bits that came with 0.2.6, and what they do
    0x5F34: (0x02, "inverted drawing (0x5f34)"),
    0x5F54: (0x80, "moving the sprite sheet to high memory (0x5f54)"),
    0x5F55: (0x80, "moving the screen to high memory (0x5f55)"),
}


class Requirement(NamedTuple):
    version: int  # of the cart format
    feature: str
    origin: Origin | None  # None for a choice of the optimiser's


def find_requirements(code: Mentions) -> list[Requirement]:
    """An unknown value counts as a need."""
    found, saves = [], set[tuple[str, int]]()
    for expr, origin in code.mentions:
        features = list(_features(expr, code))
        if type(expr) is Call and _builtin(expr) == "cartdata":
            saves.add(origin[:2])
            if len(saves) > 1:
                features.append((V0_2_7, "a second call of `cartdata`"))
            elif expr.args and type(code.resolve(expr.args[0])) is not String:
                features.append((V0_2_7, "`cartdata` with a name that may change"))
        for version, feature in features:
            found.append(Requirement(version, feature, origin))
    return list(dict.fromkeys(found))


def environments_in(emitted: Emitted) -> list[Requirement]:
    has_one = re.search(r"\b_ENV\b", emitted.lua)
    return [Requirement(ENVIRONMENT_VERSION, "the optimiser's use of `_ENV`", None)] if has_one else []


def _builtin(call: Call) -> str:
    return call.function.name if type(call.function) is Builtin else ""


def _features(expr: Expr, code: Mentions) -> Iterator[tuple[int, str]]:
    if type(expr) is String and _OUTLINED_OR_UNDERLINED.search(expr.text):
        yield V0_2_7, "outlined or underlined text"
    if type(expr) is Builtin and (version := version_of(console_function(expr.name).release)):
        yield version, f"`{expr.name}`"
    if type(expr) is not Call or not expr.args:
        return
    if _builtin(expr) == "menuitem":
        index = code.resolve(expr.args[0])
        parts = [index, *index.operands] if type(index) is Binary and index.op in "|+" else [index]
        if any((code.whole(part) or 0) & _MENU_FILTER for part in parts):
            yield V0_2_6, "a menu item that ignores buttons"
    for address, byte in _writes(expr, code):
        bits, feature = _NEW_DRAW_STATE[address]
        if byte is None or byte & bits:
            yield V0_2_6, feature


def _writes(call: Call, code: Mentions) -> Iterator[tuple[int, int | None]]:
    """The addresses of the new draw state that a call may write to, each with its byte if that is known."""
    name, (first, *values) = _builtin(call), call.args
    if not name:  # a function of the game's own may poke at any address that it is given
        yield from ((address, None) for address in map(code.whole, call.args) if address in _NEW_DRAW_STATE)
    if (start := code.whole(first)) is None or not values:
        return
    for address in _NEW_DRAW_STATE:
        if address < start:
            continue
        if size := console_function(name).pokes:
            index, part = divmod(address - start, size)
            is_spread = type(last := values[-1]) is Call and _builtin(last) == "unpack"
            if index < len(values) - is_spread:
                raw = code.raw(values[index])
                yield address, None if raw is None else raw >> 8 * (part + (0 if size == 4 else 2)) & 0xFF
            elif is_spread and address - start < 0x40:
                yield address, None
        elif name == "memset" and address < start + (code.whole(values[-1]) or 1):
            yield address, code.whole(values[0])
