"""Tokens of each compiled twin over those of the same game written in Lua, and the sizes of the two games."""

import sys
from statistics import geometric_mean

from p8py.budget import measure
from p8py.compiler.lua.tokens import count_tokens
from p8py.project import build_game, load_game

from .support import GAMES, TWINS, meets, print_table


def main() -> bool:
    rows: list[list[object]] = [["Game", "Lua twin", "`--no-optimize`", "p8py", "Ratio"]]
    ratios = []
    for source in TWINS:
        twin = count_tokens(source.with_suffix(".lua").read_text("utf-8"))
        plain, optimized = (build_game(load_game(source), optimize).tokens for optimize in (False, True))
        ratios.append(optimized / twin)
        rows.append([source.stem, twin, plain, optimized, ratios[-1]])
    print_table("Tokens", [*rows, ["geometric mean", "", "", "", geometric_mean(ratios)]])
    is_met = meets("the ratio of tokens", geometric_mean(ratios), 1.10)

    rows = [["Game", "`--no-optimize`", "Tokens", "Characters", "Compressed bytes"]]
    for game in GAMES:
        plain = build_game(load_game(game), optimize=False, enforce_limits=False).tokens
        budget = measure(game)
        rows.append([budget.name, plain, budget.tokens, budget.chars, budget.compressed])
    print_table("The games", rows)
    return is_met


if __name__ == "__main__":
    sys.exit(not main())
