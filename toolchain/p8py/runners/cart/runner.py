"""The cart runner: a sandboxed Lua whose API is the console."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from lupaz8.luaz8 import LuaError, LuaMemoryError, LuaRuntime, lua_type

from p8py import p8scii
from p8py.console import GLYPH_CONSTANTS, CartError, Console
from p8py.diagnostics import Diagnostic, GameError, Span
from p8py.runners import limits
from p8py.runners.base import Runner
from p8py.runners.cart.dialect import mend
from p8py.runners.places import Places

if TYPE_CHECKING:
    from p8py.project import Build

__tracebackhide__ = True

_POSITION = re.compile(r"(?:cart|sandbox):(\d+): ")
_NOT_LUA_GLOBALS = ("rnd_index",)
_MOST_FLIPS_IN_MENU = 1000  # a callback runs to its end within one frame
_mend = lru_cache(maxsize=8)(mend)


class CartRunner(Runner):
    def __init__(
        self,
        code: str,
        rom: bytes = b"",
        seed: float | None = None,
        console: Console | None = None,
        name: str = "cart",
        places: Places | None = None,
    ) -> None:
        super().__init__(name, rom, seed, console)
        self._code = code
        self._places = places or Places(name, code)
        self._deadline = limits.Deadline()
        self._lua: Any = None
        self._sandbox: Any = None  # the table that sandbox.lua returns

    @classmethod
    def from_build(cls, build: "Build", seed: float | None = None, console: Console | None = None) -> "CartRunner":
        """Its errors are reported at their Python lines."""
        places = Places.of(build)
        return cls(build.cart.code, build.cart.rom, seed, console, places.name, places)

    def position(self) -> Span | None:
        return next(iter(self._places.own_spans(self._lines(b"current_lines"))), None)

    def _defines(self, function: str) -> bool:
        return self._global(function.encode()) is not None

    def _run(self, function: str | None) -> Iterator[None]:
        thread = self._thread(self._load() if function is None else self._global(function.encode()))
        while self._resume(thread)[0]:
            yield

    def _unload(self) -> None:
        self._lua = self._sandbox = None

    def _load(self) -> Any:
        code = self._encoded()
        self._lua = lua = LuaRuntime(
            encoding=None,
            register_eval=False,
            register_builtins=False,
            unpack_returned_tuples=True,
            attribute_filter=_refuse_attribute,
            max_memory=0,
        )
        calls = {name.encode(): call for name, call in self.console.calls.items() if name not in _NOT_LUA_GLOBALS}
        calls |= {b"split": self._split, b"menuitem": self._menuitem}
        self._sandbox = lua.execute(
            _sandbox_source(),
            lua.table_from(calls),
            lua.table_from(GLYPH_CONSTANTS),
            self._deadline.check,
            name="=sandbox",
        )
        self._global: Callable[[bytes], Any] = self._sandbox[b"global"]
        if message := self._sandbox[b"syntax_error"](code):
            raise self._fault(message, [], "syntax error")
        try:
            return self._sandbox[b"load"](_mend(code))
        except LuaError as error:  # mending took it over one of Lua's limits on nesting
            raise self._fault(str(error).partition("\n")[0].encode(), [], "syntax error") from None

    def _encoded(self) -> bytes:
        try:
            return p8scii.encode(self._code)
        except p8scii.UnknownCharacter as error:
            line = self._code.count("\n", 0, error.index) + 1
            raise GameError(self._places.diagnostic([line], str(error))) from None

    def _thread(self, function: Any) -> Any:
        return self._sandbox[b"thread"](function)

    def _resume(self, thread: Any, *arguments: int) -> tuple[bool, Any]:
        """Whether the thread has more to do, and what it returned."""
        self._deadline.reset()
        self._lua.set_max_memory(limits.CART_MEGABYTES << 20)
        try:
            ok, suspended, result = self._sandbox[b"resume"](thread, *arguments)
        except (limits.EndlessLoop, CartError, LuaError, MemoryError) as error:
            ok, result = False, error
        finally:
            self._lua.set_max_memory(0)
        if ok:
            return suspended, result
        raise self._fault(result, self._lines(b"failure_lines"), "runtime error")

    def _lines(self, handle: bytes) -> list[int]:
        return [line & 0xFFFF for line in self._sandbox[handle]().values()]

    def _fault(self, error: object, stack: list[int], kind: str) -> BaseException:
        diagnostic: Diagnostic
        if error == b"not enough memory" or isinstance(error, LuaMemoryError | MemoryError):
            message = f"out of memory: the cart took more than {limits.CART_MEGABYTES} MB"
            diagnostic = self._places.diagnostic(stack, message, limits.MEMORY_HINT)
        elif isinstance(error, limits.EndlessLoop):
            diagnostic = self._places.diagnostic(stack, str(error), limits.ENDLESS_HINT)
        elif isinstance(error, BaseException) and not isinstance(error, CartError | LuaError):
            return error  # Stop, Restart and Ctrl-C
        else:
            message = p8scii.decode(error) if isinstance(error, bytes) else str(error)
            if not stack and (named := _POSITION.search(message)):
                stack = [int(named[1])]
            diagnostic = self._places.diagnostic(stack, f"{kind}: {_POSITION.sub('', message)}")
        return GameError(diagnostic)

    def _split(self, *arguments: object) -> Any:
        parts = self.console.calls["split"](*arguments)
        return self._lua.table_from(parts) if isinstance(parts, list) else parts

    def _menuitem(self, index: object = None, label: object = None, callback: object = None, *_: object) -> Any:
        def chosen(buttons: int) -> Any:
            thread = self._thread(callback)
            suspended, result = self._resume(thread, buttons)
            for _flip in range(_MOST_FLIPS_IN_MENU):
                if suspended:
                    suspended, result = self._resume(thread)
            return result

        return self.console.calls["menuitem"](index, label, chosen if lua_type(callback) == "function" else None)


@cache
def _sandbox_source() -> bytes:
    return files(__package__).joinpath("sandbox.lua").read_bytes()


def _refuse_attribute(owner: object, name: object, is_setting: bool) -> None:
    raise AttributeError("a cart cannot look into Python objects")
