"""What `build` and `check` share: choosing the games, going through them, and the summary of each."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from p8py.cart import MAX_CHARS, MAX_COMPRESSED, MAX_TOKENS, Cart, char_count
from p8py.cli.terminal import report
from p8py.diagnostics import GameError, fault
from p8py.project import Build, find_games

paths_argument = click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(path_type=Path, readable=False))
optimize_option = click.option(
    "--no-optimize", "optimize", flag_value=False, default=True, help="Make Lua that reads like the source."
)


def game_here() -> Path:
    """For a command that was given no PATH."""
    if not Path("main.py").is_file():
        raise click.UsageError("Missing argument 'PATH', and this folder has no main.py.")
    return Path()


def choose_games(paths: Sequence[Path]) -> list[Path]:
    games = {os.path.abspath(path): path for path in paths or find_games(".")}
    if not games:
        hint = "name a game (a .py file, or a folder with main.py), or start one with `p8py new FOLDER`"
        if Path("main.py").is_file():
            hint = "add a cart.toml beside main.py (it may be empty), or give `.` as the path"
        raise fault(Path(), "there is no cart.toml in this folder or below it", hint)
    return list(games.values())


def for_each(games: list[Path], action: Callable[[Path], object]) -> None:
    """A fault in one game does not stop the others."""
    failed = False
    for game in games:
        try:
            action(game)
        except GameError as error:
            report(error.diagnostics)
            failed = True
    if failed:
        raise click.exceptions.Exit(1)


def summary(build: Build, previous: Cart | None = None, compressed: int | None = None) -> str:
    old_tokens = old_chars = None
    if previous and previous.code == build.cart.code:
        old_tokens, old_chars = build.tokens, build.chars
    elif previous:
        from p8py.compiler.lua.tokens import count_tokens

        old_tokens, old_chars = count_tokens(previous.code), char_count(previous.code)
    budget = build.game.config.token_budget
    rows = [
        _row("tokens", build.tokens, MAX_TOKENS, old_tokens) + ("" if budget is None else f"  (budget {budget})"),
        _row("chars", build.chars, MAX_CHARS, old_chars),
    ]
    if compressed is not None:
        rows.append(_row("compressed", compressed, MAX_COMPRESSED))
    return "\n".join(rows)


def _row(name: str, size: int, limit: int, before: int | None = None) -> str:
    row = f"  {name:<10} {size:>5} / {limit:<5} {size / limit:>4.0%}"
    if before is None:
        return row
    if size == before:
        return f"{row}  no change"
    return f"{row}  " + click.style(f"{size - before:+}", fg="green" if size < before else "yellow")
