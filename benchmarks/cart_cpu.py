"""The share of PICO-8's CPU that each compiled twin uses, over that of its Lua twin, averaged over the key script."""

import sys
from pathlib import Path
from statistics import geometric_mean, mean

from p8py.runners import open_runner
from p8py.runners.base import Runner
from p8py.runners.cart import CartRunner
from p8py.runners.keys import parse_keys

from .support import TWIN_SETS, meets, print_table


def cpu_by_frame(runner: Runner, keys: Path) -> list[float]:
    readings = []
    with runner:
        assert isinstance(runner, CartRunner)
        runner.start()
        for buttons in parse_keys(keys.read_text(encoding="utf-8")):
            runner.step(buttons)
            readings.append(runner.cpu)
    return readings


def twins_meet_targets(name: str, sources: list[Path]) -> bool:
    rows: list[list[object]] = [["Game", "Lua twin's CPU", "p8py", "Ratio", "Of worst frames"]]
    ratios, peaks = [], []
    for source in sources:
        keys = source.with_suffix(".keys")
        theirs, ours = (cpu_by_frame(open_runner(path, seed=0), keys) for path in (source.with_suffix(".lua"), source))
        ratios.append(mean(ours) / mean(theirs))
        peaks.append(max(ours) / max(theirs))
        rows.append([source.stem, f"{mean(theirs):.2%}", f"{mean(ours):.2%}", ratios[-1], peaks[-1]])
    print_table(f"CPU of the {name} twins", [*rows, ["geometric mean", "", "", geometric_mean(ratios), ""]])
    return meets("the ratio of CPU", geometric_mean(ratios), 1.15) & meets("the ratio of worst frames", max(peaks), 2)


def main() -> bool:
    results = [twins_meet_targets(name, sources) for name, sources in TWIN_SETS.items()]
    return all(results)


if __name__ == "__main__":
    sys.exit(not main())
