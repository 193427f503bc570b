"""The kinds of numpy array that drawing passes around. Two-dimensional ones are indexed [y, x]."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Integers = NDArray[np.int64]
