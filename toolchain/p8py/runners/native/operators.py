"""Python's operators with the console's numbers. `check` is what the compiler says of the place in the source."""

import math
import operator
from typing import Any

from p8py.compiler.range_checks import Check
from p8py.hardware import fixed
from p8py.hardware.fixed import LONGEST
from p8py.runners.native.errors import hinted, only_a_bound, out_of_range, too_long
from p8py.runners.native.formatting import format_percent
from p8py.runners.native.values import SEQUENCES, Infinity, cut, in_range, is_wide, sized

__tracebackhide__ = True

_NUMBERS = (int, float)


def add(a: Any, b: Any, check: Check = "narrow") -> Any:
    if check == "unbounded" and (end := _infinite_sum(a, b)):
        return end
    result = a + b
    if type(result) is int and -32768 <= result <= 32767:
        return result
    return _checked_sum(a, "+", b, result, check)


def subtract(a: Any, b: Any, check: Check = "narrow") -> Any:
    if check == "unbounded" and isinstance(b, _NUMBERS):
        return add(a, -b, check)
    result = a - b
    if type(result) is int and -32768 <= result <= 32767:
        return result
    return _checked_sum(a, "-", b, result, check)


def _infinite_sum(a: Any, b: Any) -> Infinity | None:
    """The cart takes any number at an end of the range for infinity."""
    ends = [each for each in (a, b) if isinstance(each, _NUMBERS) and abs(float(each)) * 65536 >= fixed.MAX]
    if ends and not all(isinstance(each, Infinity) and math.isinf(each.meant) and each == ends[0] for each in ends):
        raise only_a_bound(getattr(ends[0], "meant", ends[0]))
    return ends[0] if ends else None  # type: ignore[return-value]


def _checked_sum(a: Any, sign: str, b: Any, result: Any, check: Check) -> Any:
    if type(result) is float:
        if not (result * 65536).is_integer():  # an operand came from outside the game
            result = cut(a) + cut(b) if sign == "+" else cut(a) - cut(b)
    elif type(result) is not int:
        return sized(result)
    return result if -32768 <= result < 32768 else _large(a, sign, b, result, check)


def _large(a: Any, sign: str, b: Any, result: Any, check: Check) -> Any:
    """A result beyond 16 bits, if the cart has room for it."""
    has_room = check == "scaled" or (type(result) is int and (check == "wide" or is_wide(a) or is_wide(b)))
    if has_room and fixed.MIN <= result <= fixed.MAX:
        return result
    raise out_of_range(f"{_show(a)} {sign} {_show(b)}", round(result, 4) if abs(result) < 1e12 else None, has_room)


def multiply(a: Any, b: Any, check: Check = "narrow") -> Any:
    if type(a) is int and type(b) is int and -32768 <= a * b <= 32767:
        return a * b
    if isinstance(a, _NUMBERS) and isinstance(b, _NUMBERS):
        result = a * b
        if type(result) is not int:
            result = (int(a * 65536) * int(b * 65536) >> 16) / 65536
        return result if -32768 <= result < 32768 else _large(a, "*", b, result, check)
    _check_repetition(a, b)
    return sized(a * b)


def _check_repetition(a: Any, b: Any) -> None:
    """Before the fact, since the result could fill the machine."""
    items, times = (b, a) if isinstance(a, int) else (a, b)
    if isinstance(items, SEQUENCES) and isinstance(times, int) and len(items) * times > LONGEST:
        raise too_long(items, len(items) * times)


def divide(a: Any, b: Any, check: Check = "narrow") -> Any:
    if isinstance(a, _NUMBERS) and isinstance(b, _NUMBERS):
        return _quotient(a, "/", b, check) / 65536
    return a / b


def floor_divide(a: Any, b: Any, check: Check = "narrow") -> Any:
    if isinstance(a, int) and isinstance(b, int):
        result = a // b
        if b < 0 and (check == "wide" or is_wide(a) or is_wide(b)) and (fixed.MIN in (a, b) or b == -32768):
            raise out_of_range(f"{-a} // {-b}, which the cart works out for {a} // {b},", None, fixed.MIN in (a, b))
        return result if -32768 <= result <= 32767 else _large(a, "//", b, result, check)
    if isinstance(a, _NUMBERS) and isinstance(b, _NUMBERS):
        return float(_quotient(a, "//", b, check) >> 16)
    return a // b


def _quotient(a: float, sign: str, b: float, check: Check) -> int:
    top, bottom = int(a * 65536), int(b * 65536)
    if not bottom:
        raise ZeroDivisionError("division by zero")
    size = (abs(top) << 16) // abs(bottom)
    if size > fixed.MAX and (top, bottom) != (fixed.MIN, fixed.ONE):
        _large(a, sign, b, abs(a / b) if size == -fixed.MIN or check == "scaled" else a / b, check)
    return -size if (top < 0) != (bottom < 0) else size


def modulo(a: Any, b: Any, check: Check = "narrow") -> Any:
    if type(a) is int and type(b) is int and b > 0:
        return a % b
    if (type(a) is float and isinstance(b, _NUMBERS)) or (type(b) is float and isinstance(a, _NUMBERS)):
        return cut(a) % cut(b) + 0.0
    if isinstance(a, str):
        return format_percent(a, b)
    return sized(a % b)


def power(base: Any, exponent: Any, check: Check = "narrow") -> Any:
    if not (isinstance(base, _NUMBERS) and isinstance(exponent, _NUMBERS)):
        return base**exponent
    if isinstance(base, int) and isinstance(exponent, int) and exponent >= 0:
        exact = base ** min(exponent, 64 + exponent % 2)  # past 64, only 0 and ±1 fit
        return exact if -32768 <= exact <= 32767 else _large(base, "**", exponent, exact, check)
    if isinstance(base, int) and isinstance(exponent, int) and check != "fractional" and base:
        raise hinted(
            ValueError(f"{base} ** {exponent} is a float, and the cart expects an int here"),
            f"make the base a float, as in `{base}.0 ** n`",
        )
    if exponent == 0.5 and base > 0:
        return in_range(fixed.sqrt(int(base)) / 256) if is_wide(base) else _root(cut(base))
    base, exponent = cut(base), cut(exponent)
    try:
        return _float_power(base, exponent)
    except OverflowError:
        raise out_of_range(f"{_show(base)} ** {_show(exponent)}") from None


def _root(x: float) -> float:
    return fixed.to_float(fixed.sqrt(fixed.from_float(x)))


def _float_power(base: float, exponent: float) -> float:
    """The cart's steps: the whole part by repetition, then a square root for each binary digit of the fraction."""
    result, step = 1.0, divide if exponent < 0 else multiply
    times, fraction = divmod(abs(exponent), 1)
    if fraction and base < 0:
        raise hinted(ValueError("a negative number to a fractional power is complex"), "take `abs` of it first")
    for _ in range(int(times)):
        result = step(result, base)
    while fraction:
        base = _root(base)
        digit, fraction = divmod(fraction * 2, 1)
        result = step(result, base) if digit else result
    return result


def shift_left(a: Any, b: Any, check: Check = "narrow") -> Any:
    result = a << (min(b, 64) if type(a) is int else b)
    return _large(a, "<<", b, result, check) if type(result) is int and not -32768 <= result <= 32767 else result


def negate(a: Any, check: Check = "narrow") -> Any:
    if type(a) is float:
        return in_range(0.0 - cut(a), "-(-32768)")
    result = -a
    return (
        in_range(result, f"-({a})", check == "wide" or is_wide(a)) if type(result) is int and result > 32767 else result
    )


def in_place(helper: Any, method: str, a: Any, b: Any, check: Check = "narrow") -> Any:
    """An augmented assignment. `helper` is the plain operator."""
    if isinstance(a, _NUMBERS) or not hasattr(a, method):
        return helper(a, b, check)
    if helper is multiply:
        _check_repetition(a, b)
    return sized(getattr(operator, method)(a, b))


def _show(number: Any) -> str:
    return f"{round(number, 5):.10g}" if isinstance(number, _NUMBERS) else repr(number)
