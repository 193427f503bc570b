"""The cart runner: a sandboxed Lua whose API is the console."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from lupaz8.luaz8 import LuaError, LuaMemoryError, LuaRuntime  # type: ignore[import-untyped]

from p8py.cart.reading import read_located_cart
from p8py.console import GLYPH_CONSTANTS, CartError, Console, maths
from p8py.console.carts import HOME
from p8py.hardware import fixed, p8scii
from p8py.hardware.console_functions import CONSOLE_LOCAL_NAMES, FUNCTIONS, console_function
from p8py.hardware.cycles import BOOT_COST, CALLBACK_COSTS, CYCLES_A_SECOND, LONE_DRAW_COST, Cost
from p8py.project import Build, build_to_run
from p8py.project.limits import warnings_of
from p8py.reporting.diagnostics import Diagnostic, GameError, Span, warning
from p8py.runners import limits
from p8py.runners.base import Runner
from p8py.runners.cart import memory
from p8py.runners.cart.instrument import Tracing, instrument
from p8py.runners.places import Places
from p8py.runners.shelf import Shelf

__tracebackhide__ = True

_POSITION = re.compile(r"(?:cart|sandbox):(\d+): ")
_LOCALS = ",".join(sorted(CONSOLE_LOCAL_NAMES)).encode()
# What PICO-8 puts ahead of a cart's first line. The spare brings the locals to as many as it has.
_HEADER = b"local %s,__p8py_spare=%s;" % (_LOCALS, _LOCALS)
_HOST_BYTES = 64 << 20  # the sandbox keeps to PICO-8's limit itself; this catches what grows too fast for it


class CartRunner(Runner):
    """It measures what the cart would take of PICO-8's CPU, where 1 is a whole frame, and of its memory, in KB."""

    def __init__(
        self,
        code: str,
        rom: bytes | None = b"",
        seed: float | None = None,
        console: Console | None = None,
        places: Places | None = None,
    ) -> None:
        self.places = self._home = places or Places("cart", code)  # of the cart that is running, and of the first
        super().__init__(self.places.name, rom, seed, console)
        self.traces_lines = False  # slower, but `line_cycles` needs it; set it before `start`
        self.cpu = 0.0  # of the last frame, without any start-up
        self.update_cpu = 0.0  # the part of that which `_update` took
        self.peak_cpu = 0.0
        self.startup_cpu = 0.0  # of the top level and `_init`, as far as their first flip()
        self.on_frame: Callable[[], object] = lambda: None  # after start-up too, as frame 0
        self.follows_clock = False  # whether a frame has ended because its time was up, in a cart that never flips
        self._deadline = limits.Deadline()
        self._is_starting = True
        self._counts_on = True  # whether `stat(1)` runs on into the next frame
        self._kilobytes = self._peak_kilobytes = 0.0
        self._holders_near_limit = ""
        self._accounts: dict[int, int] = {}
        self._calling_lines: list[int] = []
        self._raised: BaseException | None = None
        self._lua: Any = None
        self._sandbox: Any = None  # these are the tables that the Lua files of the same names return
        self._meter: Any = None
        self._heap: Any = None

    @classmethod
    def from_build(cls, build: Build, seed: float | None = None, console: Console | None = None) -> "CartRunner":
        """Its errors are reported at their Python lines."""
        runner = cls(build.cart.code, build.cart.rom, seed, console, Places.of(build))
        runner.warnings, runner.shelf = warnings_of(build), Shelf.of(build.game)
        return runner

    @classmethod
    def from_file(cls, path: Path, seed: float | None = None, console: Console | None = None) -> "CartRunner":
        cart, written_at = read_located_cart(path)
        runner = cls(cart.code, cart.rom, seed, console, Places(str(path), cart.code, written_at=written_at))
        runner.shelf = Shelf(path)
        return runner

    @property
    def memory(self) -> float:
        if self._heap is not None:
            self._kilobytes = self._heap[b"measure"]()
        return self._kilobytes

    @property
    def peak_memory(self) -> float:
        """The most that was seen when memory was measured, which it is whenever it may have grown by a quarter."""
        return max(self._peak_kilobytes, 0 if self._heap is None else self._heap[b"peak"])

    def memory_holders(self) -> str:
        """The variables that hold the most memory, a line for each."""
        if self._heap is None:
            return ""
        return memory.describe_holders(self._heap[b"holders"](), self.memory, self.places.is_python)

    def memory_warning(self) -> Diagnostic | None:
        """For a game that has come within the estimate's error of the limit."""
        peak = max(self.memory, self.peak_memory)
        if peak < memory.MAYBE_OVER:
            return None
        message = f"the game may run out of memory on PICO-8: it takes about {peak:,.0f} of the {memory.LIMIT:,} KB"
        return warning(Span(self.places.main_path), message, f"{self._holders_near_limit}\n{memory.HINT}".strip())

    def line_cycles(self) -> dict[int, int]:
        """The last frame's cycles, or start-up's, by line of `places.spread`. Line 0 is PICO-8's own code."""
        if self._meter is not None:
            accounts = self._meter[b"accounts"]().items()
            self._accounts = {line & 0xFFFF: fixed.from_float(cycles) for line, cycles in accounts if cycles}
        return self._accounts

    def start(self) -> None:
        super().start()
        self.on_frame()

    def step(self, buttons: int = 0) -> None:
        if self.finished:
            return
        self.cpu, self.update_cpu, self._accounts = 0.0, 0.0, {}
        if self._meter is not None:
            self._meter[b"begin_frame"](not self._counts_on)
        super().step(buttons)
        self.peak_cpu = max(self.peak_cpu, self.cpu)
        self.on_frame()

    def position(self) -> Span | None:
        return next(iter(self.places.own_spans(self._calling_lines)), None)

    def _defines(self, function: str) -> bool:
        return self._global(function.encode()) is not None

    def _run(self, function: str | None) -> Iterator[None]:
        body = self._load() if function is None else self._global(function.encode())
        thread, before = self._thread(body), self._cycles()
        if self._in_game_loop:
            self._is_starting = self._counts_on = False
        clock = None if self._in_game_loop else self._frame_cycles()
        self._meter[b"begin_callback"](clock, *map(fixed.to_float, self._cost_ahead_of(function)))
        while True:
            self._deadline.reset()
            try:
                suspended, by_clock = self._resume(thread)
            finally:
                self._count(self._cycles() - before, function)
            if self._heap[b"is_full"]():
                raise self._fault(MemoryError(), [self._sandbox[b"first_line"](body) or 1], "")
            if not self._holders_near_limit and self._heap[b"last"] >= memory.MAYBE_OVER:
                self._holders_near_limit = self.memory_holders()
            if not suspended:
                return
            self._counts_on = by_clock is True
            if self._counts_on:
                self.follows_clock, self.cpu = True, float(not self._is_starting)
            self._is_starting = False
            yield
            before = self._cycles()

    def _cost_ahead_of(self, function: str | None) -> Cost:
        if function == "_draw" and not (self._defines("_update") or self._defines("_update60")):
            return LONE_DRAW_COST
        return CALLBACK_COSTS[function] if function else BOOT_COST

    def _cycles(self) -> int:
        return fixed.from_float(self._meter[b"read"]()[0])

    def _count(self, cycles: int, function: str | None) -> None:
        cpu = cycles * self.fps / CYCLES_A_SECOND
        if self._is_starting:
            self.startup_cpu += cpu
            return
        self.cpu += cpu
        if function in ("_update", "_update60"):
            self.update_cpu += cpu

    def _unload(self) -> None:
        self._kilobytes, self._peak_kilobytes, self._accounts = self.memory, self.peak_memory, self.line_cycles()
        self._lua = self._sandbox = self._meter = self._heap = None

    def _cart_in_console(self) -> Build | Places:
        key = self.console.carts.current
        if key == HOME or self.shelf is None:
            return self._home
        contents = self.shelf.open(key)
        return contents if isinstance(contents, Places) else build_to_run(contents)

    def _load(self) -> Any:
        cart = self._cart_in_console()
        self.places = cart if isinstance(cart, Places) else Places.of(cart)
        self._warn(*() if isinstance(cart, Places) else warnings_of(cart))
        code = self._encoded()
        self._is_starting = self._counts_on = True
        self.startup_cpu, self.follows_clock = 0.0, False
        self._lua = lua = LuaRuntime(
            encoding=None,
            register_eval=False,
            register_builtins=False,
            unpack_returned_tuples=True,
            attribute_filter=_refuse_attribute,
            max_memory=0,
        )
        self._open_sandbox(lua)
        chunk, message = self._sandbox[b"compile"](_HEADER + code)
        if chunk is None:
            raise self._fault(message, [], "syntax error")
        top_level = self._sandbox[b"load"](instrument(chunk, self._tracing() if self.traces_lines else None))
        self._heap[b"start"](memory.before_data(chunk))
        return top_level

    def _tracing(self) -> Tracing:
        spread = self.places.spread
        chunk, _ = self._sandbox[b"compile"](_HEADER + p8scii.encode("\n".join(spread.lines)))
        return Tracing(chunk, spread.own_lines())

    def _open_sandbox(self, lua: Any) -> None:
        def run_file(name: str, *arguments: object) -> Any:
            return lua.execute(lua_source(name), *arguments, name="=sandbox")

        own: dict[str, Any] = {"split": self._split, "menuitem": self._menuitem, "stat": self._stat}
        calls = self.console.calls | own
        exposed = {name.encode(): self._exposed(name, call) for name, call in calls.items()}
        host = {
            b"rnd_index": exposed.pop(b"rnd_index"),
            b"check_time": self._exposed("", self._deadline.check),
            b"frame_cycles": self._frame_cycles,
            b"has_drawn": self._has_drawn,
            b"cosines": lua.table_from(maths.quarter_of_cosines()),
            b"note_lines": self._note_lines,
            b"drawing": lua.table_from({name.encode(): function.draws for name, function in FUNCTIONS.items()}),
        }
        costs = {
            name.encode(): lua.table_from(map(fixed.to_float, function.cost))
            for name, function in FUNCTIONS.items()
            if any(function.cost)
        }
        ram, state = self.console.memory, self.console.draw_state
        cache_calls = partial(ram.read, length=64), ram.write, state.plain_registers
        cache = run_file("cache", *(self._exposed("", call) for call in cache_calls))
        random = run_file("random", exposed[b"peek4"], exposed[b"poke4"])
        self._meter, self._heap = run_file("meter"), run_file("heap", memory.SURELY_OVER, cache[b"kilobytes"])
        charge_calls = run_file("costs", self._meter, lua.table_from(costs), self._heap[b"check"])
        tables = map(lua.table_from, (exposed, GLYPH_CONSTANTS, host))
        self._sandbox = run_file("sandbox", *tables, self._meter, self._heap, cache, random, charge_calls)
        self._global: Callable[[bytes], Any] = self._sandbox[b"global"]

    def _exposed(self, name: str, call: Callable[..., Any]) -> Callable[..., Any]:
        """A function for Lua to call. lupa loses an exception that is raised inside a coroutine, so we keep it."""
        draws, state = console_function(name).draws, self.console.draw_state

        def exposed(*arguments: object) -> Any:
            try:
                if not draws:
                    return call(*arguments)
                state.cycles = 0
                result = call(*arguments)
                return (state.cycles / 65536, *result) if type(result) is tuple else (state.cycles / 65536, result)
            except (AttributeError, TypeError) as error:
                self._raised = self._raised or CartError(f"bad argument to '{name}' ({error})")
                raise
            except BaseException as error:
                self._raised = self._raised or error
                raise

        return exposed

    def _encoded(self) -> bytes:
        try:
            return p8scii.encode(code := "\n".join(self.places.lines))
        except p8scii.UnknownCharacter as error:
            line = code.count("\n", 0, error.index) + 1
            raise GameError(self.places.diagnostic([line], str(error))) from None

    def _thread(self, function: Any) -> Any:
        return self._sandbox[b"thread"](function)

    def _resume(self, thread: Any, *arguments: int) -> tuple[bool, Any]:
        """Whether the thread has more to do, and what it returned."""
        self._raised = None
        self._lua.set_max_memory(_HOST_BYTES)
        try:
            ok, suspended, result = self._sandbox[b"resume"](thread, self.tracks_position, *arguments)
        except (limits.EndlessLoop, CartError, LuaError, MemoryError) as error:
            ok, result = False, error
        finally:
            self._lua.set_max_memory(0)
        if ok and not self._raised:
            return suspended, result
        self._note_lines(*self._sandbox[b"failure_lines"]().values())
        raise self._fault(self._raised or result, self._calling_lines, "runtime error")

    def _frame_cycles(self) -> float:
        return fixed.to_float(CYCLES_A_SECOND // self.fps)

    def _has_drawn(self) -> bool:
        """A loop that shows nothing is only an endless loop."""
        return self.follows_clock or self.console.draw_state.cycles > 0 or any(self.console.memory.pixels)

    def _note_lines(self, *lines: int) -> None:
        self._calling_lines = [line & 0xFFFF for line in lines]  # Lua's numbers are signed

    def _fault(self, error: object, stack: list[int], kind: str) -> BaseException:
        if error == b"not enough memory" or isinstance(error, LuaMemoryError | MemoryError):
            message = f"out of memory: the game's data is past PICO-8's {memory.LIMIT:,} KB"
            diagnostic = self.places.diagnostic(stack, message, f"{self.memory_holders()}\n{memory.HINT}".strip())
        elif isinstance(error, limits.EndlessLoop):
            diagnostic = self.places.diagnostic(stack, str(error), limits.ENDLESS_HINT)
        elif isinstance(error, BaseException) and not isinstance(error, CartError | LuaError):
            return error  # Stop, Restart and Ctrl-C
        else:
            message = p8scii.decode(error) if isinstance(error, bytes) else str(error)
            if not stack and (named := _POSITION.search(message)):
                stack = [int(named[1])]
            diagnostic = self.places.diagnostic(stack, f"{kind}: {_POSITION.sub('', message)}")
        return GameError(diagnostic)

    def _stat(self, query: object, cycles: float, system: float, kilobytes: float | None) -> Any:
        usage = self.console.usage
        for number, count in (1, cycles), (2, system):
            usage[number] = fixed.to_float(fixed.from_float(count * fixed.ONE * self.fps / CYCLES_A_SECOND))
        if kilobytes is not None:
            usage[0] = usage[99] = kilobytes
        return self.console.calls["stat"](query)

    def _split(self, *arguments: object) -> Any:
        if arguments and isinstance(arguments[0], bytes) and len(arguments[0]) > 1 << 20:
            raise MemoryError
        parts = self.console.calls["split"](*arguments)
        return self._lua.table_from(parts) if isinstance(parts, list) else parts

    def _menuitem(self, index: object = None, label: object = None, place: int | None = None) -> Any:
        def chosen(buttons: int) -> Any:
            self._deadline.reset()
            thread = self._thread(self._sandbox[b"menu_callback"](place))
            suspended, result = self._resume(thread, buttons)
            while suspended:  # there is no frame to show here, so flip() does nothing
                suspended, result = self._resume(thread)
            return result

        return self.console.calls["menuitem"](index, label, None if place is None else chosen)


@cache
def lua_source(name: str) -> bytes:
    return files(__package__).joinpath(f"{name}.lua").read_bytes()


def _refuse_attribute(owner: object, name: object, is_setting: bool) -> None:
    raise AttributeError("a cart cannot look into Python objects")
