"""What the commands print. Colour goes only to a terminal, and never under NO_COLOR."""

import os
from collections.abc import Iterable

import click

from p8py.diagnostics import Diagnostic


def say(text: str, *, err: bool = False) -> None:
    """Print text that may hold `click.style` colours."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    click.echo(text, err=err, color=False if plain else None)


def report(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        label = f"{diagnostic.severity}:"
        colour = "red" if diagnostic.severity == "error" else "yellow"
        rest = str(diagnostic).removeprefix(f"{diagnostic.span}: {label}")
        place = click.style(f"{diagnostic.span}:", bold=True)
        say(f"{place} {click.style(label, fg=colour, bold=True)}{rest}\n", err=True)
