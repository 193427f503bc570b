"""Lua that a native run plays in the cart runner's sandbox."""

from collections.abc import Callable, Iterator
from typing import Any

from p8py._api import host
from p8py.console import Console
from p8py.reporting.diagnostics import GameError
from p8py.runners.cart.runner import CartRunner, lua_source
from p8py.runners.places import Places

__tracebackhide__ = True


class GuestCart(CartRunner):
    """A cart with no Python, which the game has loaded. Its host begins and ends each frame."""

    def __init__(self, places: Places, console: Console) -> None:
        super().__init__("", None, None, console, places)

    def frames(self, host_frame: Callable[[], int]) -> Iterator[bool]:
        """At the end of each, yields whether `_update` or `_draw` is waiting in a `flip()`."""
        self.frame = host_frame()
        for _ in self._live():
            yield self._mid_update
            self.frame = host_frame()
            self._meter[b"begin_frame"](not self._counts_on)


class GuestLibrary(CartRunner):
    """A Lua library. Its calls go to whichever console the API is bound to, as those of a Python module do."""

    def __init__(self, places: Places) -> None:
        console = Console()
        console.calls.update({name: _forwarding(name) for name in console.calls})
        super().__init__("", console=console, places=places)
        self.tracks_position = True  # which also keeps the sandbox from caching that console's memory
        self.before_lua: Callable[[], None] = lambda: None
        self.after_lua: Callable[[], None] = lambda: None
        self._top_level = self._load()
        self.exchange = self._lua.execute(lua_source("exchange"), name="=sandbox")
        self.new_table = self._lua.table_from

    def call(self, symbol: str | None, arguments: list[Any], count: int = 0) -> tuple[Any, ...]:
        """The first `count` results of a global function, or for None of the top level."""
        body = self._top_level if symbol is None else self._global(symbol.encode("latin-1"))
        self._meter[b"begin_frame"](True)
        thread = self._thread(self.exchange[b"call"])
        suspended, signal = self._resume(thread, body, *arguments)
        while suspended:
            if self.exchange[b"type"](signal) != b"table":
                hint = "a library can yield only inside a coroutine of its own; to wait for a frame, call flip()"
                raise GameError(
                    self.places.diagnostic([self._sandbox[b"first_line"](body)], "this yields to Python", hint)
                )
            host.calls["flip"]()
            suspended, signal = self._resume(thread)
        results = self.exchange[b"take_results"](max(count, 2))
        return tuple(results[:count])

    def _resume(self, thread: Any, *arguments: Any) -> tuple[bool, Any]:
        """A menu item's callback comes here too."""
        self.before_lua()
        self._deadline.reset()
        outcome = super()._resume(thread, *arguments)
        self.after_lua()
        return outcome


def _forwarding(name: str) -> Callable[..., Any]:
    return lambda *arguments: host.calls[name](*arguments)
