"""What each of the optimiser's passes earns: the tokens or cycles that the sample programs gain without it.

It optimises every program once for each pass, so it takes some minutes. Name passes to measure only those.
"""

import pickle
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from p8py.compiler.lua.emit import emit
from p8py.compiler.lua.tree import Block
from p8py.compiler.optimizer.pipeline import PASS_NAMES, optimize
from p8py.project import build_game, load_game
from p8py.runners.cart import CartRunner

from .cart_cpu import cpu_by_frame
from .support import GAMES, ROOT, meets, print_table

SAMPLE_GAMES = [main.parent for main in sorted(ROOT.glob("tests/games/samples/*/main.py"))]
WITH_HANDLERS = [path for path in sorted(ROOT.glob("tests/corpus/everyday/*.py")) if b"except " in path.read_bytes()]
PROGRAMS = [*sorted((ROOT / "tests/twins").rglob("*.py")), *GAMES, *SAMPLE_GAMES, *WITH_HANDLERS]
NOTICEABLE = 0.005


class Earned(NamedTuple):
    tokens: int
    cpu: float  # a share of the whole run's; measured only where there is a key script, and no token is saved


def earnings(program: Path, names: list[str]) -> dict[str, Earned]:
    earned: dict[str, Earned] = {}
    keys = program.with_suffix(".keys")

    def measure(tree: Block, **_: object) -> Block:
        def built(*skip: str) -> tuple[str, int]:
            emitted = emit(optimize(pickle.loads(saved), skip), compact=True)
            return emitted.lua, sum(emitted.costs.values())

        saved = pickle.dumps(tree)
        usual_lua, usual_tokens = built()
        for name in names:
            lua, tokens = built(name)
            is_timed = tokens <= usual_tokens and lua != usual_lua and keys.exists()
            earned[name] = Earned(tokens - usual_tokens, cpu(lua, keys) / cpu(usual_lua, keys) - 1 if is_timed else 0)
        return tree

    with patch("p8py.compiler.driver.optimize", measure):
        build_game(load_game(program), enforce_limits=False)
    return earned


@cache
def cpu(lua: str, keys: Path) -> float:
    return sum(cpu_by_frame(CartRunner(lua, seed=0), keys))


def main(names: list[str]) -> bool:
    results = [earnings(program, names) for program in PROGRAMS]
    saved = {name: sum(each[name].tokens for each in results) for name in names}
    smaller = {name: sum(each[name].tokens > 0 for each in results) for name in names}
    faster = {name: sum(each[name].cpu > NOTICEABLE for each in results) for name in names}
    rows: list[list[object]] = [["Pass", "Tokens saved", "Programs made smaller", "Only faster"]]
    rows += [[f"`{name}`", saved[name], smaller[name], faster[name]] for name in sorted(names, key=lambda n: -saved[n])]
    print_table(f"{len(names)} passes, on {len(PROGRAMS)} programs", rows)
    fewest = min(smaller[name] + faster[name] for name in names)
    return meets("the fewest programs that a pass helps", fewest, 2, at_least=True)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:] or PASS_NAMES))
