"""Time and memory of a build as a game grows from a full cart to ten times that."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .support import compile_toolchain, measure, meets, print_table, write_arcade

FULL_CART = 14  # twins

BUILD = """
from p8py.project import build_game, load_game
print(build_game(load_game("."), enforce_limits=False).tokens)
"""


def main() -> bool:
    compile_toolchain()
    rows: list[list[object]] = [["Modules", "Tokens", "CPU (s)", "Peak MB"]]
    runs = []
    for games in (0, FULL_CART, 3 * FULL_CART, 10 * FULL_CART):
        with TemporaryDirectory() as scratch:
            game = Path(scratch, "arcade")
            write_arcade(game, games)
            if not games:
                (game / "main.py").write_text("")
            runs.append(min((measure("-c", BUILD, cwd=game) for _ in range(2)), key=lambda run: run.cpu))
        rows.append([games, int(runs[-1].output), runs[-1].cpu, round(runs[-1].megabytes)])
    print_table("Scaling", rows)
    # Above the cost of starting, linear growth gives 10 and quadratic 100.
    empty, one, _, ten = runs
    time = (ten.cpu - empty.cpu) / (one.cpu - empty.cpu)
    memory = (ten.megabytes - empty.megabytes) / (one.megabytes - empty.megabytes)
    return meets("the growth in time for 10 times the code", time, 15) & meets("the growth in memory", memory, 15)


if __name__ == "__main__":
    sys.exit(not main())
