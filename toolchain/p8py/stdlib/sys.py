from typing import Any

from p8py import stop
from p8py.stdlib import inline

maxsize = 2147483647


@inline
def exit(status: Any = None, /) -> None:
    if isinstance(status, str):
        stop(status)
    else:
        stop()


def setrecursionlimit(limit: int, /) -> None:
    """A cart recurses until its memory runs out."""
