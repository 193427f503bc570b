"""Starting SDL's drivers quietly."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quietly() -> Iterator[None]:
    """ALSA and Wayland complain straight to stderr while SDL tries each driver. We report the outcome ourselves."""
    if sys.platform != "linux":
        yield
        return
    sys.stderr.flush()
    with open(os.devnull, "wb") as nowhere, open(os.dup(2), "wb") as stderr:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), 2)
