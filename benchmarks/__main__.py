"""Runs each benchmark in a process of its own. The exit status is 1 when one misses its target."""

import subprocess
import sys

from .support import ROOT

# cart_cpu and real_corpus are not here, since they need the real PICO-8.
BENCHMARKS = ["sizes", "build_speed", "scaling", "runner_speed", "reload"]

statuses = [subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], cwd=ROOT).returncode for name in BENCHMARKS]
sys.exit(any(statuses))
