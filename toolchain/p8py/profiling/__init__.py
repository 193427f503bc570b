"""Where a run's CPU and memory would go on PICO-8."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from p8py.budget.carts import budget_of_cart
from p8py.budget.games import budget_of_build
from p8py.cart import is_cart_path, read_cart
from p8py.console.carts import HOME
from p8py.project import build_to_run, load_game
from p8py.reporting.diagnostics import Span, warning
from p8py.runners.cart import CartRunner
from p8py.runners.cart.monitor import Monitor, costliest_lines
from p8py.runners.keys import format_keys
from p8py.runners.places import Places

from .functions import costliest_functions
from .model import Profile, WorstFrame


def profile(path: Path, keys: Sequence[int], seed: float, release: bool = False) -> Profile:
    """Runs the cart alone, for as many frames as there are keys."""
    if is_cart_path(path):
        budget, runner = budget_of_cart(read_cart(path), path), CartRunner.from_file(path, seed)
    else:
        build = build_to_run(load_game(path, release=release))
        budget, runner = budget_of_build(build), CartRunner.from_build(build, seed)

    monitor, cpu, places = Monitor(runner, totals=True), [], runner.places.spread
    with runner:
        runner.console.on_output = lambda line: None
        runner.start()
        for buttons in keys:
            if runner.finished or runner.console.carts.current != HOME:
                break
            runner.step(buttons)
            runner.console.sounds.clear()
            cpu.append(runner.cpu)
        warnings = [*budget.warnings, *filter(None, [runner.memory_warning()])]
        if runner.console.carts.current != HOME:
            message = f"the profile ends at frame {runner.frame}, where the game loads another cart"
            warnings.append(warning(Span(places.main_path), message, "profile that one by its own path"))
        holders = runner.memory_holders()

    cycles = monitor.totals or monitor.startup.cycles
    lines, listed_at = costliest_lines(places, cycles), _tab_lines(places, list(budget.listings))
    listings: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for span, count in lines:
        listing, number = listed_at.get((span.path, span.line), (span.path, span.line))
        listings[listing][number] = count
    return Profile(
        budget=budget,
        seed=seed,
        fps=runner.fps,
        cpu=cpu,
        memory=runner.peak_memory,
        memory_holders=holders.splitlines(),
        startup_cpu=monitor.startup.cpu,
        startup_lines=costliest_lines(places, monitor.startup.cycles),
        counts_startup=not monitor.totals,
        lines=lines,
        functions=costliest_functions(places, cycles, budget),
        worst_frames=[
            WorstFrame(
                frame.number, frame.cpu, format_keys(keys[: frame.number]), costliest_lines(places, frame.cycles)
            )
            for frame in monitor.worst_frames
        ],
        listings=listings,
        listed_at=listed_at,
        warnings=warnings,
    )


def _tab_lines(places: Places, tabs: list[str]) -> dict[tuple[str, int], tuple[str, int]]:
    """A budget lists a cart by tab, where a profile names the lines of its files."""
    if places.is_python:
        return {}
    return {
        (span.path, span.line): (name, number)
        for name, tab in zip(tabs, places.tabs())
        for number, span in enumerate(map(places.span, tab), 1)
    }
