"""The CPU that each compiled twin uses on the real PICO-8, over that of its Lua twin.

    python -m benchmarks.cart_cpu --engine COMMAND

COMMAND takes `CART --frames N --keys SCRIPT`, runs the cart headless and prints what it `printh`s. The figure is
`stat(1)` at the end of `_draw`, averaged over the key script.
"""

import re
import sys
from statistics import geometric_mean, mean

from p8py.project import build_game, load_game
from p8py.runners.keys import parse_keys

from .engine import engine_parser, run_lua
from .support import TWINS, meets, print_table

# The reading is printed after it is taken, so the probe costs both sides the same few cycles.
PROBE = """
local drawn_by_game=_draw
function _draw() drawn_by_game() printh("cpu "..tostr(stat(1),true)) end
"""


def cpu(engine: list[str], lua: str, keys: str) -> float:
    run = run_lua(engine, lua + PROBE, "--frames", str(len(parse_keys(keys))), "--keys", keys)
    readings = [float.fromhex(text) for text in re.findall(r"^cpu (\S+)", run.stdout, re.MULTILINE)]
    if run.returncode or len(readings) < 2:
        sys.exit(f"the engine did not run the cart:\n{run.stderr or run.stdout}")
    return mean(readings[1:])  # the first frame includes starting up


def main() -> bool:
    engine = engine_parser(__doc__).parse_args().engine
    rows: list[list[object]] = [["Game", "Lua twin's CPU", "p8py", "Ratio"]]
    ratios = []
    for source in TWINS:
        keys = source.with_suffix(".keys").read_text(encoding="utf-8").strip()
        theirs = cpu(engine, source.with_suffix(".lua").read_text(encoding="utf-8"), keys)
        ours = cpu(engine, build_game(load_game(source)).compiled.lua, keys)
        ratios.append(ours / theirs)
        rows.append([source.stem, f"{theirs:.2%}", f"{ours:.2%}", ratios[-1]])
    print_table("CPU of carts", [*rows, ["geometric mean", "", "", geometric_mean(ratios)]])
    return meets("the ratio of CPU", geometric_mean(ratios), 1.15)


if __name__ == "__main__":
    sys.exit(not main())
