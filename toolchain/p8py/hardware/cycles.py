"""What PICO-8 0.2.7 charges for Lua, in cycles of its virtual CPU. tests/recordings/cycles.tsv has the measurements.

A function's own cost is in its record. What depends on its arguments is in `console/draw_costs.py` and
`runners/cart/costs.lua`.
"""

from typing import NamedTuple

CYCLES_A_SECOND = 2**23


class Cost(NamedTuple):
    """`stat(1)` counts both parts, and `stat(2)` the second."""

    lua: int = 0
    system: int = 0


_CHEAP_INSTRUCTIONS = "MOVE LOADK ADD SUB UNM BAND BOR BXOR BNOT SHL SHR LSHR ROTL ROTR PEEK PEEK2 PEEK4"
_INSTRUCTIONS = dict.fromkeys(_CHEAP_INSTRUCTIONS.split(), 1) | {"TFORLOOP": 0}


def instruction_cycles(opcode: str) -> int:
    """By its name in Lua 5.2. The jump that follows a test is free."""
    return _INSTRUCTIONS.get(opcode, 2)


# What PICO-8's own code costs ahead of each part of a cart's.
BOOT_COST = Cost(312)
CALLBACK_COSTS = {"_init": Cost(10), "_update": Cost(54, 96), "_update60": Cost(35, 32), "_draw": Cost(36, 32)}
LONE_DRAW_COST = Cost(86, 160)  # in a cart with no `_update`
