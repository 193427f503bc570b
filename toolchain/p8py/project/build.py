"""From a loaded game to its cart, in memory, within the limits."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from p8py.cart import Cart, char_count
from p8py.cart.version import lowest_version
from p8py.compiler.source import Request
from p8py.diagnostics import Diagnostic
from p8py.project.config import Config
from p8py.project.game import Game
from p8py.project.limits import check_limits

if TYPE_CHECKING:
    from p8py.compiler.driver import Compiled
    from p8py.compiler.lua.tree import Origin


@dataclass(frozen=True)
class Build:
    game: Game
    cart: Cart
    compiled: "Compiled"
    tokens: int
    chars: int
    warnings: tuple[Diagnostic, ...]
    origins: "list[Origin | None]"  # one for each line of the cart's code


def build_game(game: Game, optimize: bool = True, enforce_limits: bool = True) -> Build:
    from p8py.compiler.driver import compile_program  # a native run loads games too, and does without the compiler

    compiled = compile_program(Request(game.main_source(), game.find_module, game.assets, optimize))
    heading = title_lines(game.config)
    code = "\n".join([*heading, compiled.lua]).removesuffix("\n")
    build = Build(
        game=game,
        cart=Cart(code, game.rom, game.label, lowest_version(compiled.lua, compiled.api_used, game.rom)),
        compiled=compiled,
        tokens=sum(compiled.costs.values()),
        chars=char_count(code),
        warnings=(*game.warnings, *compiled.warnings),
        origins=[*[None] * len(heading), *compiled.origins],
    )
    if enforce_limits:
        check_limits(build)
    return build


def title_lines(config: Config) -> list[str]:
    """PICO-8 prints the first two lines of code on the cartridge, if they are comments."""
    if not config.title and not config.author:
        return []
    byline = config.author and "by " + re.sub(r"(?i)^by ", "", config.author)
    return [f"-- {line}".rstrip() for line in (config.title, byline)]
