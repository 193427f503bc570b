from typing import TYPE_CHECKING

LIMIT = 0
import pong

if TYPE_CHECKING:
    from notes import Note


def play(n: int, note: "Note | None" = None) -> str:
    return "ping " + pong.play(n - 1) if n > LIMIT else "out"
