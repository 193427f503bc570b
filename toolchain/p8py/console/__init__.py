"""A headless PICO-8: the one implementation behind both the native run and the cart run.

Its calls take and return Lua's values as lupaz8 shows them: int, float, bytes, bool and None.
"""

from typing import TYPE_CHECKING, Any

from p8py.console.events import CartError, Printed, Restart, SoundCall, Stop
from p8py.console.glyph_constants import GLYPH_CONSTANTS
from p8py.console.saves import FolderStore, MemoryStore, Store

if TYPE_CHECKING:
    from p8py.console.machine import Console

__all__ = [
    "GLYPH_CONSTANTS",
    "CartError",
    "Console",
    "FolderStore",
    "MemoryStore",
    "Printed",
    "Restart",
    "SoundCall",
    "Stop",
    "Store",
]


def __getattr__(name: str) -> Any:
    """Put off importing numpy until a console is wanted."""
    if name != "Console":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from p8py.console.machine import Console

    return Console
