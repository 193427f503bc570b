"""Keeps values to those that the console can hold. A float is always a whole number of 65536ths, and never -0.0."""

import math
import sys
from collections import deque
from typing import Any, NoReturn

from p8py.hardware import fixed
from p8py.hardware.fixed import LONGEST
from p8py.runners.native.errors import hinted, only_a_bound, out_of_range, too_long, too_wide
from p8py.runners.native.text import adopt

__tracebackhide__ = True

SEQUENCES = (list, str, tuple, deque)


def cut(value: float) -> float:
    """A float as the console holds it, cut toward zero."""
    if not -32768 <= value < 32768:
        raise out_of_range(f"{value:.10g}")
    return int(value * 65536) / 65536


def admit(value: Any) -> Any:
    """A value that may have come from a test, as the game would hold it."""
    return cut(value) if type(value) is float else adopt(value) if type(value) is str else value


def in_range(value: Any, working: str = "", is_wide: bool = False) -> Any:
    if -32768 <= value < 32768 or (is_wide and fixed.MIN <= value <= fixed.MAX):
        return value
    raise out_of_range(working or f"{value:.12g}", value if working else None, is_wide)


def is_wide(value: Any) -> bool:
    """Whether it shows that the cart holds it in 32 bits. The compiler has said where smaller values are held so."""
    return isinstance(value, int | float) and not -32768 <= value < 32768


def narrowed(value: Any) -> Any:
    if isinstance(value, Infinity):
        raise only_a_bound(value.meant)
    if is_wide(value):
        raise too_wide(value)
    return value


def distinct(value: Any) -> Any:
    """Called from the body of an enum."""
    body: Any = sys._getframe(1).f_locals
    for name in body._member_names:
        if body[name] == value:
            hint = f"Python would make this member another name for `{name}`. If you mean that, write `= {name}`"
            raise hinted(ValueError(f"`{name}` already has this value"), hint)
    return value


def own(value: Any, name: str) -> Any:
    """The value of a module's variable, unless Python has fallen back on the builtin of that name."""
    if name not in sys._getframe(1).f_globals:
        raise hinted(
            NameError(f"`{name}` is still Python's own here, and the game's later"),
            "give the game's one another name, or assign it at the top of the file",
        )
    return value


def _compared(name: str) -> Any:
    def compare(self: "Infinity", other: object) -> Any:
        if type(other) is int and abs(other) < fixed.MAX < abs(self.meant):  # it may be the largest `Long`
            return getattr(float, name)(float(self.meant), other)
        other = Infinity(other) if type(other) is int and is_wide(other) else other
        if isinstance(other, Infinity) and other.meant != self.meant and float(other) == float(self):
            raise only_a_bound(min(self.meant, other.meant, key=abs))
        is_from_a_test = type(other) is float and math.isinf(other)
        return getattr(float, name)(float(self.meant) if is_from_a_test else self, other)

    return compare


class Infinity(float):
    """The largest number, which in a cart stands for infinity, and for any other bound that no float reaches."""

    meant: float

    def __new__(cls, meant: float) -> "Infinity":
        self = super().__new__(cls, math.copysign(fixed.to_float(fixed.MAX), meant))
        self.meant = getattr(meant, "meant", meant)
        return self

    def _refuse(self, *_: object) -> NoReturn:
        raise only_a_bound(self.meant)

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = __rmod__ = __pow__ = __rpow__ = _refuse
    __int__ = __round__ = __floor__ = __ceil__ = __trunc__ = __format__ = __str__ = is_integer = _refuse

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = map(
        _compared, ["__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__"]
    )
    __hash__ = float.__hash__

    def __neg__(self) -> "Infinity":
        return Infinity(-self.meant)

    def __abs__(self) -> "Infinity":
        return Infinity(abs(self.meant))

    def __repr__(self) -> str:
        return repr(self.meant)

    def __reduce__(self) -> tuple[Any, ...]:
        return Infinity, (self.meant,)


bound = Infinity


def sized(value: Any) -> Any:
    if isinstance(value, SEQUENCES):
        if len(value) > LONGEST:
            raise too_long(value, len(value))
        if type(value) is str:
            return adopt(value)
    return value
