"""How many times faster than real time each runner plays, headless.

    python benchmarks/runner_speed.py

Each scene gets 1,500 frames of seeded random keys, three times; the best counts. Time is CPU time. Exits 1 when a scene
misses its target.
"""

import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from p8py.runners import open_runner
from p8py.runners.keys import BUTTONS, random_keys

FRAMES = 1500
DONSOL = Path(__file__).parents[1] / "game/donsol"
SCROLLING_MAP = """
from p8py import camera, cls, map, mset, rnd, spr, sset

for y in range(32):
    for x in range(128):
        sset(x, y, int(rnd(16)))
        mset(x, y, 1 + int(rnd(63)))
walkers = [[rnd(128), rnd(128), rnd(2) - 1] for _ in range(50)]
scroll = 0

def _update():
    global scroll
    scroll = (scroll + 1) % 896
    for walker in walkers:
        walker[0] = (walker[0] + walker[2]) % 128

def _draw():
    cls()
    camera(scroll, scroll % 128)
    map()
    camera()
    for number, walker in enumerate(walkers):
        spr(number + 1, walker[0], walker[1], 1, 1, walker[2] < 0)
"""


def frames_a_second(path: Path, native: bool) -> float:
    keys = [buttons & ~BUTTONS["P"] for buttons in islice(random_keys(1), FRAMES)]  # a paused game costs nothing
    with open_runner(path, native, seed=1) as runner:
        runner.start()
        began = process_time()
        for buttons in keys:
            runner.step(buttons)
        return FRAMES / (process_time() - began)


def main() -> int:
    missed = False
    with TemporaryDirectory() as folder:
        scrolling = Path(folder, "scrolling.py")
        scrolling.write_text(SCROLLING_MAP, encoding="utf-8")
        for scene, path, target in [("Donsol", DONSOL, 1000), ("scrolling map, 50 sprites", scrolling, 300)]:
            for runner in ("native", "cart"):
                rate = max(frames_a_second(path, runner == "native") for _ in range(3))
                missed |= rate < target
                print(f"{scene:26} {runner:7} {rate:6.0f} frames/s {rate / 30:5.0f}x real time, of {target / 30:.0f}x")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
