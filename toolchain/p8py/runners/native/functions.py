"""The functions that a game sees in place of Python's own."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from p8py._api import host
from p8py.compiler.range_checks import Check
from p8py.hardware.fixed import LONGEST
from p8py.runners.native import operators, text
from p8py.runners.native.counters import Counter
from p8py.runners.native.errors import hinted, out_of_range, too_long
from p8py.runners.native.formatting import format_field, to_str
from p8py.runners.native.iteration import walked, walked_backwards
from p8py.runners.native.sets import FrozenSet, Set
from p8py.runners.native.sorting import sorted_
from p8py.runners.native.values import Infinity, cut, in_range, is_wide, sized

__tracebackhide__ = True

CHECK_OF_CALL = "@check_of_call"  # a parameter that each `@inline` function of the library is given

# The spellings that PICO-8's tonum reads as Python does.
_SPACE = f"[{text.WHITESPACE}]*"
_WHOLE = re.compile(f"{_SPACE}[-+]?[0-9]+{_SPACE}")
_DECIMAL = re.compile(rf"{_SPACE}[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?{_SPACE}")


def _int(value: Any = 0, /, base: int | None = None, check: Check = "narrow") -> int:
    number = int(value) if base is None else int(value, base)
    if isinstance(value, str) and base is None and not _WHOLE.fullmatch(value):
        raise hinted(ValueError(f"PICO-8 cannot read {value!r} as an int"), "keep to digits, after an optional sign")
    return int(in_range(number, is_wide=check == "wide" or is_wide(value)))


def _float(value: Any = 0) -> float:
    number = float(value)
    if isinstance(value, Infinity):
        return value
    if isinstance(value, str) and not _DECIMAL.fullmatch(value):
        raise hinted(ValueError(f"PICO-8 cannot read {value!r} as a float"), "keep to digits, a sign and a point")
    return cut(number)


def _abs(value: Any, check: Check = "narrow") -> Any:
    result = abs(value)
    return (
        in_range(result, f"abs({value})", check == "wide" or is_wide(value)) if type(result) in (int, float) else result
    )


def _round(value: Any, ndigits: int | None = None, check: Check = "narrow") -> Any:
    if not isinstance(value, int | float):
        return round(value, ndigits)
    if ndigits is None and is_wide(value):
        return in_range(round(value), "the rounded number", is_wide=True)
    if ndigits is None:
        return in_range(round(cut(value)), "the rounded number")
    if ndigits < -4:
        raise out_of_range(f"10 ** {-ndigits}, which round() works with,")
    if ndigits < 0:
        return in_range(round(value, ndigits) + 0, "the rounded number", check == "wide" or is_wide(value))
    if isinstance(value, int) or ndigits > 4:
        return value + 0
    if ndigits == 0:
        return float(_round(value))
    whole, fraction = divmod(cut(value), 1)
    return operators.add(whole, operators.divide(round(fraction * 10**ndigits), 10**ndigits))


def measurable(values: Any) -> Any:
    """A cart measures a range by subtracting its ends."""
    if type(values) is range and not -32768 <= values.stop - values.start <= 32767:
        raise out_of_range(f"the width of {values}", values.stop - values.start)
    return values


def _len(values: Any) -> int:
    length = len(text.adopt(values) if type(values) is str else measurable(values))
    if length > LONGEST:
        raise too_long(values, length)
    return length


def _enumerate(iterable: Iterable[Any], start: int = 0) -> Iterator[tuple[int, Any]]:
    if start == 0 and type(iterable) in (list, str, tuple):
        return enumerate(walked(iterable))
    return ((in_range(count, "the count of enumerate()"), value) for count, value in enumerate(walked(iterable), start))


def _map(function: Callable[..., Any], source: Iterable[Any], /, *others: Iterable[Any]) -> Iterator[Any]:
    """As a generator, so that a `next()` that fails inside the function raises. Python's would quietly end there."""
    return (function(*values) for values in zip(*map(walked, (source, *others))))


def _chr(code: int) -> str:
    if not 0 <= code <= 255:
        raise hinted(ValueError(f"chr({code}): PICO-8's characters have the codes 0 to 255"), "write chr(n % 256)")
    return text.from_codes(bytes([code]))


def _ord(character: str) -> int:
    code = ord(text.to_codes(character) if isinstance(character, str) else character)
    if code > 255:
        raise ValueError(f"PICO-8 has no character {character!r}")
    return code


def _walking(extreme: Callable[..., Any]) -> Callable[..., Any]:
    """A `key` runs the game's code during the walk."""
    return lambda *values, **options: extreme(*map(walked, values) if len(values) == 1 else values, **options)


def _choice(seq: Sequence[Any]) -> Any:
    if not _len(seq):
        raise IndexError("Cannot choose from an empty sequence")
    return seq[host.calls["rnd_index"](len(seq))]


def _ceil(x: float) -> Any:
    return in_range(math.ceil(x if is_wide(x) else cut(x)), "the number rounded up", is_wide(x))


def printed(*values: object, sep: str | None = " ", end: str | None = "\n", flush: bool = False) -> str:
    """What a call of `print` writes."""
    return text.adopt((" " if sep is None else sep).join(map(to_str, values)) + ("\n" if end is None else end))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": _abs,
    "chr": _chr,
    "enumerate": _enumerate,
    "format": lambda value, spec="": text.adopt(format_field(value, "", spec)),
    "frozenset": FrozenSet,
    "iter": lambda values, *sentinel: iter(walked(values), *sentinel),
    "len": _len,
    "map": _map,
    "max": _walking(max),
    "min": _walking(min),
    "ord": _ord,
    "pow": operators.power,
    "repr": lambda value: text.adopt(format_field(value, "r", "")),
    "reversed": lambda values: walked_backwards(measurable(values)),
    "round": _round,
    "set": Set,
    "sorted": sorted_,
    "zip": lambda *sources, **options: zip(*map(walked, sources), **options),
}

# The members of modules that are rules in the compiler, where CPython's would not do.
MEMBERS: dict[str, object] = {
    "collections.Counter": Counter,
    "math.ceil": _ceil,
    "math.floor": lambda x: math.floor(x if is_wide(x) else cut(x)),
    "math.inf": Infinity(math.inf),
    "random.choice": _choice,
}

# These names are types as well as functions, so they are swapped where they are used and not in `__builtins__`.
_CONVERSIONS: dict[type, Callable[..., Any]] = {
    int: _int,
    float: _float,
    str: to_str,
    list: lambda values=(): sized(list(values)),
    tuple: lambda values=(): sized(tuple(values)),
}
CONVERTING_TYPES = frozenset(kind.__name__ for kind in _CONVERSIONS)


def _stand_in(kind: type, convert: Callable[..., Any]) -> type:
    """A class that converts as the console does when called, and is otherwise as good as `kind`."""
    behaviour = {"__call__": staticmethod(convert), "__instancecheck__": lambda _, value: isinstance(value, kind)}
    stand_in: type = type("Conversion", (type,), behaviour)(kind.__name__, (kind,), {})
    return stand_in


_STAND_INS = {id(kind): _stand_in(kind, convert) for kind, convert in _CONVERSIONS.items()}


def checked_as(function: Any, check: Check) -> object:
    """For a call that the compiler has marked."""
    function = _int if function is _STAND_INS[id(int)] else function
    if CHECK_OF_CALL in (getattr(function, "__kwdefaults__", None) or ()):
        return partial(function, **{CHECK_OF_CALL: check})
    return partial(function, check=check) if function in (_abs, _int, _round, operators.power) else function


def conversion(value: object) -> object:
    """What a name such as `int` stands for: the game may have given it another meaning."""
    return _STAND_INS.get(id(value), value)
