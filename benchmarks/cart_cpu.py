"""The CPU that each compiled twin uses on the real PICO-8, over that of its Lua twin.

    python benchmarks/cart_cpu.py --engine "python real_pico8.py --player player.js"

The engine is not ours to ship. `--engine` is any command that takes `CART --frames N --keys SCRIPT`, runs the cart
headless and prints what it `printh`s. The figure is `stat(1)` at the end of `_draw`, averaged over the key script.
"""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean, mean
from tempfile import TemporaryDirectory

from p8py.project import build_game, load_game
from p8py.runners.keys import parse_keys

TWINS = Path(__file__).parents[1] / "tests/twins"

# The reading is printed after it is taken, so the probe costs both sides the same few cycles.
PROBE = """
local drawn_by_game=_draw
function _draw() drawn_by_game() printh("cpu "..tostr(stat(1),true)) end
"""


def cpu(engine: list[str], lua: str, keys: str) -> float:
    with TemporaryDirectory() as folder:
        cart = Path(folder) / "cart.lua"
        cart.write_text(lua + PROBE, encoding="utf-8")
        command = [*engine, str(cart), "--frames", str(len(parse_keys(keys))), "--keys", keys]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
    readings = [float.fromhex(text) for text in re.findall(r"^cpu (\S+)", run.stdout, re.MULTILINE)]
    if run.returncode or len(readings) < 2:
        sys.exit(f"the engine did not run the cart:\n{run.stderr or run.stdout}")
    return mean(readings[1:])  # the first frame includes starting up


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--engine", required=True, type=shlex.split, help="the command that runs a cart")
    engine = parser.parse_args().engine
    ratios = []
    print(f"{'game':12}{'twin':>8}{'p8py':>8}{'ratio':>7}")
    for source in sorted(TWINS.glob("*.py")):
        keys = source.with_suffix(".keys").read_text(encoding="utf-8").strip()
        theirs = cpu(engine, source.with_suffix(".lua").read_text(encoding="utf-8"), keys)
        ours = cpu(engine, build_game(load_game(source)).compiled.lua, keys)
        ratios.append(ours / theirs)
        print(f"{source.stem:12}{theirs:8.2%}{ours:8.2%}{ratios[-1]:7.2f}")
    print(f"{'geometric mean':28}{geometric_mean(ratios):7.2f}")


if __name__ == "__main__":
    main()
