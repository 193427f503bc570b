import math
from collections.abc import Iterable, Sequence
from typing import Any

import p8py
from p8py.stdlib import inline, pure

# The nearest that a float holds.
e = 2.718292236328125
pi = 3.1415863037109375
tau = 6.283172607421875
_DEGREES = 57.29578  # in a radian


def fabs(x: float, /) -> float:
    return float(abs(x))


def trunc(x: float, /) -> int:
    return int(x)


def copysign(x: float, y: float, /) -> float:
    return float(-abs(x) if y < 0 else abs(x))


def fmod(x: float, y: float, /) -> float:
    return copysign(abs(x) % abs(y), x)


def modf(x: float, /) -> tuple[float, float]:
    return float(x - int(x)), float(int(x))


def isinf(x: Any, /) -> bool:
    return x in (math.inf, -math.inf)


def isfinite(x: Any, /) -> bool:
    return not isinf(x)


def isnan(x: float, /) -> bool:
    return False


def isclose(a: float, b: float, *, rel_tol: float = 0, abs_tol: float = 0) -> bool:
    return abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol)


# Angles


def radians(x: float, /) -> float:
    return x / _DEGREES


def degrees(x: float, /) -> float:
    """Rounded to a 256th, so that a whole number of degrees comes back whole."""
    x = x * _DEGREES + 1 / 512
    return x - x % (1 / 256)


@inline
def sin(x: float, /) -> float:
    return -p8py.sin(x / math.tau)


@inline
def cos(x: float, /) -> float:
    return p8py.cos(x / math.tau)


@pure
def atan2(y: float, x: float, /) -> float:
    turns = p8py.atan2(x, -y)
    if x == 0 and y == 0:
        return 0.0
    if turns > 0.5:
        turns -= 1
    return turns * math.tau


def tan(x: float, /) -> float:
    return math.sin(x) / (math.cos(x) or 1 / 16384)


def atan(x: float, /) -> float:
    return math.atan2(x, 1)


def asin(x: float, /) -> float:
    return math.atan2(x, math.sqrt(1 - x * x))


def acos(x: float, /) -> float:
    return math.atan2(math.sqrt(1 - x * x), x)


@inline
def hypot(x: float, y: float, z: float | None = None, /) -> float:
    return _hypot(x, y) if z is None else _hypot(_hypot(x, y), z)


@pure
def _hypot(x: float, y: float) -> float:
    """Long sides are scaled first, as their squares would overflow."""
    scale = max(abs(x), abs(y))
    if scale < 128:
        scale = 1
    x /= scale
    y /= scale
    return scale * p8py.sqrt(x * x + y * y)


def dist(p: Sequence[float], q: Sequence[float], /) -> float:
    total = 0.0
    for a, b in zip(p, q, strict=True):
        total = math.hypot(total, a - b)
    return total


# Powers


@inline
def sqrt(x: float, /) -> Any:
    if x < 0:
        raise ValueError("math domain error")
    return x**0.5


def pow(x: float, y: float, /) -> Any:
    if x == 0 and y < 0:
        raise ValueError("math domain error")
    return float(x) ** y


def exp(x: float, /) -> Any:
    return e**x


def _log(x: float, base: float) -> float:
    """Squaring `x` doubles its logarithm, which brings out the next binary digit. The base is from 1 to 181."""
    if x <= 0:
        raise ValueError("math domain error")
    result, digit = 0.0, 1.0
    while x < 1:
        x *= base
        result -= 1
    while digit:
        while x >= base:
            x /= base
            result += digit
        x *= x
        digit /= 2
    return result


@inline
def log(x: float, /, *base: float) -> float:
    if not base:
        return _log(x, 2) * 0.693147
    return _log(x, base[0]) if 2 <= base[0] <= 181 else _log(x, 2) / _log(base[0], 2)


def log2(x: float, /) -> float:
    return _log(x, 2)


def log10(x: Any, /) -> float:
    places = 0
    while x > 32767:  # a wide int
        x //= 10
        places += 1
    return _log(x, 10) + places


# Whole numbers


def isqrt(n: int, /) -> int:
    return math.floor(math.sqrt(n))


def _gcd(a: int, b: int) -> int:
    while b:
        a, b = b, a % b
    return a


@inline
def gcd(*integers: int) -> int:
    result = 0
    for n in integers:
        result = _gcd(result, abs(n))
    return result


def lcm(*integers: int) -> int:
    result = 1
    for n in integers:
        result = result // _gcd(result, abs(n)) * abs(n) if n else 0
    return result


def factorial(n: int, /) -> int:
    if n < 0:
        raise ValueError("factorial() not defined for negative values")
    return prod(range(2, n + 1))  # type: ignore[no-any-return]


def perm(n: int, k: int | None = None, /) -> int:
    k = n if k is None else k
    if min(n, k) < 0:
        raise ValueError("n and k must be non-negative integers")
    return prod(range(n - k + 1, n + 1)) if k <= n else 0


def comb(n: int, k: int, /) -> int:
    if min(n, k) < 0:
        raise ValueError("n and k must be non-negative integers")
    result = int(k <= n)
    for i in range(1, min(k, n - k) + 1):
        shared = _gcd(result, i)  # dividing first keeps every step within the result
        result = result // shared * ((n - i + 1) // (i // shared))
    return result


@inline
def fsum(seq: Iterable[float], /) -> float:
    return sum(seq, 0.0)


@inline
def prod(iterable: Iterable[Any], /, *, start: Any = 1) -> Any:
    for item in iterable:
        start = start * item
    return start
