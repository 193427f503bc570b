"""The `p8py` command. Each subcommand is the `command` of the module that bears its name."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from p8py.cli.terminal import report
from p8py.diagnostics import Diagnostic, GameError, Span, did_you_mean

COMMANDS = ("new", "play", "build", "check", "budget", "run", "verify", "where")


class _LazyCommands(click.Group):
    """Imports only the command that was asked for, so that `build` never pays for the window or the console."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            hint = did_you_mean(args[0], COMMANDS) or f"the commands are {', '.join(COMMANDS)}"
            ctx.fail(f"there is no command `{args[0]}`; {hint}")
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """click deals with wrong usage, Ctrl-C and closed pipes. Every other failure ends here."""
        try:
            return super().main(*args, **kwargs)
        except GameError as error:
            report(error.diagnostics)
        except OSError as error:
            report([Diagnostic(Span(str(error.filename or "p8py")), error.strerror or str(error))])
        except Exception as error:
            if os.environ.get("P8PY_TRACEBACK"):
                raise
            click.echo(_describe_bug(error), err=True)
        sys.exit(1)


@click.group(cls=_LazyCommands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="p8py", prog_name="p8py", message="%(prog)s %(version)s")
def p8py() -> None:
    """Write a PICO-8 game in Python, test it with pytest, ship a real cart.

    \b
    To begin:
      p8py new mygame      make a small working game
      p8py play mygame     play it; every save reloads it
      p8py build mygame    write build/mygame.p8

    Run `p8py COMMAND --help` for a command's options.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows code page has no glyphs
    gc.set_threshold(1_000_000)  # a build makes many objects, and next to no garbage
    try:
        p8py(prog_name="p8py")
    finally:
        gc.freeze()  # or Python would search all of the compiler's trees for garbage on its way out


def _describe_bug(error: Exception) -> str:
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    return (
        f"p8py: internal error: {type(error).__name__}: {error} ({os.path.basename(place.filename)}:{place.lineno})\n"
        "  hint: this is a bug in p8py, not in your game; set P8PY_TRACEBACK=1 for the details to report"
    )
