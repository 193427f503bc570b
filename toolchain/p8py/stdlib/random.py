import random as shared
from collections.abc import Iterable, Sequence
from math import log, sqrt
from typing import Any

from p8py import peek4, poke4, rnd, srand, stat
from p8py.stdlib import inline, random_below

_STATE = 0x5F44  # the eight bytes of the console's generator


@inline
def seed(a: Any = None) -> None:
    srand(rnd() + stat(84) * 60 + stat(85) if a is None else _number_for(a) if isinstance(a, str) else a)


def _number_for(text: str) -> int:
    number = 0
    for character in text:
        number = number % 1021 * 31 + ord(character)
    return number


@inline
def random() -> float:
    return rnd()


@inline
def uniform(a: float, b: float) -> float:
    return a + rnd() * (b - a)


@inline
def _below(limit: int) -> int:
    if limit <= 0:
        raise ValueError("empty range for randrange()")
    return random_below(limit)


@inline
def randint(a: int, b: int) -> int:
    return a + _below(b - a + 1)


@inline
def randrange(start: int, stop: int | None = None, step: int | None = None) -> int:
    if stop is None:
        return _below(start)
    if step is None:
        return start + _below(stop - start)
    if step == 0:
        raise ValueError("zero step for randrange()")
    return start + step * _below(-((start - stop) // step))


def shuffle(x: Any) -> None:
    for count in range(len(x), 1, -1):
        other = random_below(count)
        x[count - 1], x[other] = x[other], x[count - 1]


def _pick(population: Sequence[Any], weights: Sequence[float]) -> Any:
    if len(weights) != len(population):
        raise ValueError("The number of weights does not match the population")
    if sum(weights) <= 0:
        raise ValueError("Total of weights must be greater than zero")
    left = rnd(sum(weights))
    for index, weight in enumerate(weights):
        left -= weight
        if left < 0:
            return population[index]
    raise ValueError("Weights must not be negative")


def choices(
    population: Sequence[Any],
    weights: Iterable[float] | None = None,
    *,
    cum_weights: Sequence[float] | None = None,
    k: int = 1,
) -> list[Any]:
    if cum_weights is not None:
        steps = [total - (cum_weights[index - 1] if index else 0) for index, total in enumerate(cum_weights)]
        return [_pick(population, steps) for _ in range(k)]
    if weights is None:
        return [shared.choice(population) for _ in range(k)]
    listed = list(weights)
    return [_pick(population, listed) for _ in range(k)]


def sample(population: Sequence[Any], k: int) -> list[Any]:
    pool = list(population)
    if not 0 <= k <= len(pool):
        raise ValueError("Sample larger than population or is negative")
    return [pool.pop(shared.randrange(len(pool))) for _ in range(k)]


def gauss(mu: float = 0.0, sigma: float = 1.0) -> float:
    """The sum of twelve uniform numbers, which needs no logarithm."""
    total = -6.0
    for _ in range(12):
        total += rnd()
    return mu + total * sigma


def normalvariate(mu: float = 0.0, sigma: float = 1.0) -> float:
    return gauss(mu, sigma)


def expovariate(lambd: float = 1.0) -> float:
    return -log(1 - rnd()) / lambd


def triangular(low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
    peak = 0.5 if mode is None or low == high else (mode - low) / (high - low)
    share = rnd()
    return low + (high - low) * (sqrt(share * peak) if share <= peak else 1 - sqrt((1 - share) * (1 - peak)))


def getrandbits(k: int, /) -> int:
    return shared.randrange(1 << k)


class Random:
    """Lends its own state to the console's generator for each call. So it gives what the module does after `seed`."""

    def __init__(self, x: Any = None) -> None:
        self._high = self._low = 0.0
        self.seed(x)

    def _swap(self, result: Any = None) -> Any:
        high, low = peek4(_STATE), peek4(_STATE + 4)
        poke4(_STATE, self._high, self._low)
        self._high, self._low = high, low
        return result

    def seed(self, a: Any = None) -> None:
        a = rnd(32767) if a is None else a
        self._swap()
        self._swap(shared.seed(a))

    def random(self) -> Any:
        self._swap()
        return self._swap(rnd())

    def uniform(self, a: float, b: float) -> Any:
        return a + self.random() * (b - a)

    def randint(self, a: int, b: int) -> Any:
        self._swap()
        return self._swap(shared.randint(a, b))

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> Any:
        self._swap()
        return self._swap(shared.randrange(start) if stop is None else shared.randrange(start, stop, step))

    def choice(self, seq: Sequence[Any]) -> Any:
        self._swap()
        return self._swap(shared.choice(seq))

    def shuffle(self, x: list[Any]) -> None:
        self._swap()
        shared.shuffle(x)
        self._swap()

    def choices(self, population: Sequence[Any], weights: Any = None, *, k: int = 1) -> Any:
        self._swap()
        return self._swap(shared.choices(population, weights, k=k))

    def sample(self, population: Sequence[Any], k: int) -> Any:
        self._swap()
        return self._swap(shared.sample(population, k))

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> Any:
        self._swap()
        return self._swap(shared.gauss(mu, sigma))
