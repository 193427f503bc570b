"""Fuzzes at length: `make fuzz FUZZ="--seconds 600 --seed 5000"`."""

import argparse
import sys
import time
from collections import Counter
from itertools import count
from random import Random

from tests.fuzz.oracle import FINE, shrink, verdict
from tests.fuzz.programs import program

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seconds", type=float, default=60)
parser.add_argument("--seed", type=int, default=0, help="of the first program")
options = parser.parse_args()

deadline, seen = time.monotonic() + options.seconds, Counter()
for seed in count(options.seed):
    if time.monotonic() > deadline:
        break
    text = program(Random(seed))
    seen[found := verdict(text)] += 1
    if found not in FINE:
        smallest = shrink(text, lambda candidate, found=found: verdict(candidate) == found)
        print(f"# seed {seed}: {found}\n{smallest}\n", flush=True)
print(dict(seen))
sys.exit(not set(seen) <= set(FINE))
