"""The kinds of numpy array that drawing passes around. Two-dimensional ones are indexed [y, x]."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]  # of uint8, which numpy's own annotations widen at every operator
Mask = NDArray[np.bool_]
Integers = NDArray[np.int64]


class Stencil:
    """A mask that is painted often. Writing to a list of offsets is three times as fast as writing through a mask."""

    __slots__ = ("height", "mask", "offsets", "width")

    def __init__(self, mask: Mask) -> None:
        self.mask = mask
        self.height, self.width = mask.shape
        rows, columns = mask.nonzero()
        self.offsets: Integers = rows * 128 + columns  # from its top left pixel, on the screen
