"""One record for each function that PICO-8 0.2.7 defines. The compiler and the cart runner both read it.

The signatures of those that a game can call are the annotations in `_api/`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Flag, auto
from typing import Literal

from p8py.hardware.cycles import Cost


class Effect(Flag):
    NONE = 0
    ALLOCATES = auto()  # gives a new table or coroutine
    READS_ITEMS = auto()  # of a table that it is given
    WRITES_ITEMS = auto()
    READS_METATABLES = auto()
    WRITES_METATABLES = auto()
    READS_CONSOLE = auto()  # memory, screen, buttons, clock, random numbers, output
    WRITES_CONSOLE = auto()
    HALTS = auto()  # may stop the cart with a message
    ANYTHING = auto()  # may run any code, or never return


@dataclass(frozen=True, slots=True)
class ConsoleFunction:
    effects: Effect = Effect.ANYTHING
    release: str = ""  # the first PICO-8 that has it, if some supported one does not
    is_local: bool = False  # it is also declared as a local ahead of a cart's first line, so no `_ENV` hides it

    # Results
    result: Literal["any", "int", "number", "string", "table"] = "any"
    bounds: tuple[int, int] | None = None  # whatever the arguments
    many_results_from: int | None = None  # with this many arguments or more, it gives other than one value
    keeps_ints: bool = False  # of whole numbers, it gives one
    gives_item: bool = False  # of its first argument
    walks: bool = False  # it is an iterator over a table, or makes one

    # Arguments
    defaults: Mapping[int, int | bool] = field(default_factory=dict)  # by their number: a last one that can be left out
    commutes: bool = False
    most_arguments: int | None = None  # it is known to ignore any more
    reads_numerals: bool = False  # as its only argument, "5" does as well as 5
    takes_bits: bool = False  # addresses and patterns, of which it takes 16 bits whatever their sign
    takes_list: bool = False  # its first may be a list, which it does not keep
    compares_items: bool = False  # of that list, with its second
    passes_on: bool = False  # it may keep them, call them or hand them back
    cart_name_at: int | None = None  # the one that may name another cart
    pokes: int = 0  # how many bytes it writes for each one after the address

    # Cycles
    cost: Cost = field(default_factory=Cost)  # beyond the instructions of the call. A negative one is a discount
    draws: bool = False  # it is also charged for its pixels
    is_polled: bool = False  # a loop that calls it may be waiting for the next frame

    @property
    def only_looks(self) -> bool:
        return self.effects in Effect.READS_CONSOLE | Effect.READS_ITEMS | Effect.READS_METATABLES

    @property
    def changes_list(self) -> bool:
        return self.takes_list and Effect.WRITES_ITEMS in self.effects


_UNKNOWN = ConsoleFunction()
_OF_A_LIBRARY = ConsoleFunction(many_results_from=0)
_PURE = ConsoleFunction(Effect.NONE)
_MATHS = ConsoleFunction(Effect.NONE, result="number", is_local=True)
_TEXT = ConsoleFunction(Effect.NONE, result="string", is_local=True)
_LOOKS = ConsoleFunction(Effect.READS_ITEMS)
_WALKS = replace(_LOOKS, many_results_from=0, walks=True)
_EDITS = ConsoleFunction(Effect.READS_ITEMS | Effect.WRITES_ITEMS, takes_list=True, is_local=True)
_READS = ConsoleFunction(Effect.READS_CONSOLE)
_READS_BYTE = replace(_READS, result="int", bounds=(0, 255), is_local=True)
_PEEKS = replace(_READS, many_results_from=2, takes_bits=True, cost=Cost(-2), is_local=True)
_CLOCK = replace(_READS, result="number", bounds=(0, 32767), is_polled=True)
_ACTS = ConsoleFunction(Effect.READS_CONSOLE | Effect.WRITES_CONSOLE)
_WRITES = replace(_ACTS, is_local=True)
_POKES = replace(_WRITES, takes_bits=True, cost=Cost(-2))
_DRAWS = replace(_WRITES, draws=True)
_SETS_STATE = replace(_WRITES, many_results_from=0)  # gives back what the state was
_PLAYS = replace(_ACTS, reads_numerals=True, cost=Cost(0, 8))
_TAKES_A_LIST_TOO = _ACTS.effects | Effect.READS_ITEMS


def _each(names: str, record: ConsoleFunction) -> dict[str, ConsoleFunction]:
    return dict.fromkeys(names.split(), record)


API_FUNCTIONS: dict[str, ConsoleFunction] = {
    # Numbers
    **_each("ceil flr", replace(_MATHS, result="int", cost=Cost(-1))),
    **_each("cos sin", replace(_MATHS, bounds=(-1, 1))),
    "atan2": replace(_MATHS, bounds=(0, 1)),
    "mid": replace(_MATHS, keeps_ints=True, commutes=True, defaults={3: 0}),
    "sgn": replace(_PURE, result="int", bounds=(-1, 1)),
    "sqrt": replace(_PURE, result="number", bounds=(0, 182), cost=Cost(0, 28)),
    "rnd": ConsoleFunction(
        _TAKES_A_LIST_TOO, takes_list=True, gives_item=True, defaults={1: 1}, reads_numerals=True, cost=Cost(0, 8)
    ),
    "srand": replace(_WRITES, reads_numerals=True, takes_bits=True, cost=Cost(0, 16)),
    # Memory
    **_each("mget pget sget", _READS_BYTE),
    **_each("fset mset pset sset", _WRITES),
    "fget": replace(_READS_BYTE, result="any"),
    "peek": replace(_PEEKS, result="int", bounds=(0, 255), reads_numerals=True),
    "peek2": replace(_PEEKS, result="int"),
    "peek4": _PEEKS,
    "poke": replace(_POKES, pokes=1),
    "poke2": replace(_POKES, pokes=2),
    "poke4": replace(_POKES, pokes=4),
    **_each("memcpy memset", replace(_WRITES, takes_bits=True)),
    **_each("cstore reload", replace(_ACTS, takes_bits=True, cart_name_at=3)),
    **_each("cartdata dset", _ACTS),
    "dget": replace(_READS, result="number", reads_numerals=True),
    # Drawing
    **_each("circ circfill line oval ovalfill rect rectfill tline", _DRAWS),
    **_each("rrect rrectfill", replace(_ACTS, draws=True, release="0.2.7")),
    "cls": replace(_ACTS, draws=True, defaults={1: 0}, reads_numerals=True),
    "map": replace(_ACTS, draws=True, defaults={7: 0}),
    "print": replace(_ACTS, draws=True, many_results_from=0, cost=Cost(70)),
    "spr": replace(_DRAWS, defaults={7: False, 6: False}),
    "sspr": replace(_DRAWS, defaults={10: False, 9: False}),
    # The draw state
    "camera": replace(_SETS_STATE, defaults={2: 0, 1: 0}, is_local=False),
    "clip": replace(_SETS_STATE, defaults={5: False}),
    "color": replace(_SETS_STATE, reads_numerals=True),
    "cursor": replace(_SETS_STATE, is_local=False),
    "fillp": replace(_SETS_STATE, defaults={1: 0}, takes_bits=True),
    "pal": replace(_SETS_STATE, effects=_TAKES_A_LIST_TOO, takes_list=True, defaults={3: 0}),
    "palt": _SETS_STATE,
    "reset": ConsoleFunction(cost=Cost(0, 48)),
    # Buttons, sound and the machine
    **_each("btn btnp", replace(_READS, defaults={2: 0}, reads_numerals=True, is_polled=True)),
    "t": _CLOCK,
    "time": replace(_CLOCK, is_local=True),
    "music": replace(_PLAYS, defaults={3: 0, 2: 0}),
    "sfx": replace(_PLAYS, defaults={4: 0, 3: 0, 2: -1}),
    "menuitem": replace(_ACTS, passes_on=True, cost=Cost(43)),
    "printh": replace(_ACTS, cost=Cost(70, 4)),
    # Its calls keep their order, since a checked run replays the answers.
    "stat": replace(_ACTS, many_results_from=0, reads_numerals=True, cost=Cost(0, 32)),
    "extcmd": ConsoleFunction(cost=Cost(13)),
    "load": ConsoleFunction(cart_name_at=0),
    **_each("flip run stop", _UNKNOWN),
}

_OF_THE_SHELL = """__flip __trace __type _get_menu_item_selected _map_display _mark_cpu _menuitem _pausemenu _set_fps
    _set_mainloop_exists _startframe _update_buttons _update_framerate backup cd dir exit export folder help holdframe
    import info install_demos install_games keyconfig login logout ls mkdir radio reboot save scoresub set_draw_slice
    shutdown splore"""

FUNCTIONS: dict[str, ConsoleFunction] = API_FUNCTIONS | {
    # Numbers and strings
    **_each("band bor bxor lshr rotl rotr shl shr", replace(_PURE, cost=Cost(-2), is_local=True)),
    "bnot": replace(_PURE, cost=Cost(-1), is_local=True),
    "abs": replace(_MATHS, keeps_ints=True, is_local=False),
    **_each("max min", replace(_MATHS, keeps_ints=True, commutes=True, defaults={2: 0})),
    "chr": _TEXT,
    "ord": replace(_PURE, bounds=(0, 255), many_results_from=3, is_local=True),
    "split": ConsoleFunction(Effect.ALLOCATES, result="table"),
    "sub": replace(_TEXT, defaults={3: -1}),
    "tonum": replace(_PURE, is_local=True),
    "tostr": replace(_TEXT, cost=Cost(36, 4)),
    "type": replace(_PURE, result="string"),
    # Tables
    "add": _EDITS,
    "del": replace(_EDITS, gives_item=True, compares_items=True),
    "deli": replace(_EDITS, gives_item=True),
    "count": replace(_LOOKS, result="int", bounds=(0, 32767), takes_list=True, compares_items=True),
    "unpack": replace(_LOOKS, many_results_from=0, takes_list=True, gives_item=True),
    "pack": ConsoleFunction(Effect.ALLOCATES, result="table", passes_on=True),
    "select": replace(_PURE, many_results_from=0),
    **_each("inext next", _WALKS),
    **_each("ipairs pairs", replace(_WALKS, passes_on=True, cost=Cost(9))),
    "all": replace(_WALKS, passes_on=True),
    "foreach": ConsoleFunction(cost=Cost(11)),
    "rawequal": _PURE,
    "rawlen": _LOOKS,
    "rawget": replace(_LOOKS, passes_on=True),
    "rawset": ConsoleFunction(_EDITS.effects, passes_on=True),
    "getmetatable": ConsoleFunction(Effect.READS_METATABLES),
    "setmetatable": ConsoleFunction(Effect.WRITES_METATABLES, result="table"),
    # Coroutines and errors
    "cocreate": ConsoleFunction(Effect.ALLOCATES),
    "coresume": ConsoleFunction(many_results_from=0, cost=Cost(34)),
    "yield": ConsoleFunction(many_results_from=0),
    "assert": ConsoleFunction(_ACTS.effects | Effect.HALTS, most_arguments=2),
    "trace": ConsoleFunction(cost=Cost(8)),
    "mapdraw": ConsoleFunction(draws=True),
    **_each(f"costatus serial tostring {_OF_THE_SHELL}", _UNKNOWN),
}

CALLBACKS = ("_init", "_update", "_update60", "_draw")
CONSOLE_GLOBALS = frozenset([*FUNCTIONS, *CALLBACKS, "_ENV"])  # all that it defines or looks for
CONSOLE_LOCAL_NAMES = frozenset(name for name, function in FUNCTIONS.items() if function.is_local)


def console_function(name: str) -> ConsoleFunction:
    """A name that is not the console's is a Lua library's, and may do anything."""
    return FUNCTIONS.get(name, _OF_A_LIBRARY)
