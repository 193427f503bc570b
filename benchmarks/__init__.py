"""The figures of docs/performance.md. `python -m benchmarks` runs them all, and `python -m benchmarks.NAME` one."""
