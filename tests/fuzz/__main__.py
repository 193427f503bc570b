"""Fuzzes at length: `make fuzz FUZZ="--seconds 600 --seed 5000"`."""

import argparse
import sys
import time
import traceback
from collections import Counter
from functools import partial
from itertools import count
from random import Random

from tests.fuzz import constants, control, definitions, edits, games, layouts, mixed, numbers, texts, unwinding
from tests.fuzz.oracle import FINE, REFUSED, as_if, shrink, verdict
from tests.fuzz.programs import program

SOURCES = {
    "typed": program,
    "definitions": definitions.program,
    "control": control.program,
    "unwinding": unwinding.program,
    "signs": numbers.signs_program,
    "wide": numbers.wide_program,
    "mixed": mixed.program,
    "layouts": layouts.program,
    "game": games.game,
    "constants": constants.game,
    "edited": edits.program,
    "swapped": texts.swapped_expressions,
    "damaged": texts.damaged,
    "library": lambda random: texts.called_library(random.choice(texts.LIBRARY), random),
}


def is_judged(found, kind, guise, text):
    return judge(kind, text, guise) == found


def judge(kind, text, guise):
    with as_if(guise):
        return judge_as_it_is(kind, text)


def judge_as_it_is(kind, text):
    if kind not in ("swapped", "damaged", "library"):
        return verdict(text, games.FRAMES if kind in ("game", "constants") else 0)
    try:
        is_compiled = texts.is_compiled(text)
    except Exception as crash:
        frame = traceback.extract_tb(crash.__traceback__)[-1]
        return f"{type(crash).__name__} at {frame.filename}:{frame.lineno}"
    return verdict(text) if is_compiled and kind != "library" else REFUSED


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seconds", type=float, default=60)
parser.add_argument("--seed", type=int, default=0, help="of the first program")
parser.add_argument("--kind", choices=SOURCES, default="typed")
options = parser.parse_args()

deadline, seen = time.monotonic() + options.seconds, Counter()
for seed in count(options.seed):
    if time.monotonic() > deadline:
        break
    text = SOURCES[options.kind](Random(seed))
    guise = ("small", "hot", "large")[seed % 3]
    seen[found := judge(options.kind, text, guise)] += 1
    if found not in FINE and (seen[found] == 1 or " at " not in found):
        is_small = len(text) < 30_000 and texts.cpython_accepts(text)
        smallest = shrink(text, partial(is_judged, found, options.kind, guise)) if is_small else ""
        print(f"# seed {seed}: {found}\n{smallest}\n", flush=True)
print(dict(seen))
sys.exit(not set(seen) <= set(FINE))
