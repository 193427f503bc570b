"""Finding one of PICO-8's colours by its value."""

from functools import lru_cache
from math import dist

from p8py.palette import PALETTE

Rgb = tuple[int, int, int]

# Many palette files still hold the yellow and green of early versions.
_VALUES = [*enumerate(PALETTE), (10, (0xFF, 0xFF, 0x27)), (10, (0xFF, 0xF0, 0x24)), (11, (0x00, 0xE7, 0x56))]


@lru_cache(maxsize=4096)
def nearest(rgb: Rgb, colours: int) -> tuple[float, int]:
    """The distance to the closest of the first `colours` colours, and its number."""
    return min((dist(rgb, value), number) for number, value in _VALUES if number < colours)
