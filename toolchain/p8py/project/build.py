"""From a loaded game to its cart, in memory, within the limits."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from p8py.assets.objects import ObjectLayer, choose_layers, unread
from p8py.cart import Cart, char_count
from p8py.compiler.source import FindModule, Request, Source
from p8py.host.gc_tuning import undisturbed
from p8py.host.recursion import COMPILER_FRAMES, recursion_limit
from p8py.project.config import Config
from p8py.project.game import Game
from p8py.project.limits import check_limits
from p8py.project.result import Build, Inputs
from p8py.project.versions import needed_version
from p8py.reporting.diagnostics import GameError

if TYPE_CHECKING:
    from p8py.compiler.driver import Compiled
    from p8py.compiler.inference.knowledge import Knowledge

_last_run: dict[Path, Build] = {}  # by main file


def build_game(
    game: Game,
    optimize: bool = True,
    enforce_limits: bool = True,
    previous: Build | None = None,
    *,
    for_profiler: bool = False,
) -> Build:
    """With the `previous` build, a change to art or sound alone needs no compiling.

    `for_profiler` makes the same cart, with a finer map from its instructions to the Python.
    """
    with undisturbed():
        compiled, inputs = _compile(game, optimize, previous, for_profiler)
    heading = title_lines(game.config)
    code = "\n".join([*heading, compiled.lua]).removesuffix("\n")
    version, reason = needed_version(game, compiled)
    cart = Cart(code, game.rom, game.label, version)
    build = Build(
        game=game,
        cart=cart.loadable() if compiled.cart_requests else cart,  # a breadcrumb may lead back to it
        compiled=compiled,
        tokens=sum(compiled.costs.values()),
        chars=char_count(code),
        warnings=(*game.warnings, *compiled.warnings, *unread(game.objects, inputs.layers_read)),
        origins=[*[None] * len(heading), *compiled.origins],
        compiled_from=inputs,
        version_reason=reason,
    )
    if enforce_limits:
        check_limits(build)
    return build


def build_to_run(game: Game) -> Build:
    """Even past the limits. Every test and every replay starts its game afresh, so only an edit compiles it again."""
    _last_run[game.main] = build_game(game, enforce_limits=False, previous=_last_run.get(game.main), for_profiler=True)
    return _last_run[game.main]


def inspect_game(game: Game) -> tuple["Knowledge", dict[str, Source]]:
    """Its errors, warnings and types, and its sources by path. This stops short of any Lua, so it is quick."""
    from p8py.compiler.driver import inspect_program

    inputs = _inputs_of(game, optimize=False)
    with recursion_limit(COMPILER_FRAMES):
        knowledge = inspect_program(_request(inputs, cache(game.find_module)))
    files = [file for source in (inputs.main, *inputs.modules.values()) if source for file in (source, source.lua)]
    diagnostics = [*game.warnings, *knowledge.diagnostics]
    return replace(knowledge, diagnostics=diagnostics), {file.path: file for file in files if file}


def _compile(game: Game, optimize: bool, previous: Build | None, for_profiler: bool) -> tuple["Compiled", Inputs]:
    from p8py.compiler.driver import compile_program  # a native run loads games too, and does without the compiler

    inputs = _inputs_of(game, optimize)
    find_once = cache(game.find_module)
    if previous:
        with suppress(GameError):  # the compiler reports a module that cannot be read
            modules = {name: find_once(name) for name in previous.compiled_from.modules}
            if replace(inputs, modules=modules) == previous.compiled_from:
                return previous.compiled, previous.compiled_from
    with recursion_limit(COMPILER_FRAMES):
        return compile_program(replace(_request(inputs, find_once), for_profiler=for_profiler)), inputs


def _inputs_of(game: Game, optimize: bool) -> Inputs:
    return Inputs(game.main_source(), game.assets, game.objects, optimize, game.config.version, {})


def _request(inputs: Inputs, find_once: FindModule) -> Request:
    """What the compiler goes on to ask for is noted in `inputs`."""

    def find_module(name: str) -> Source | None:
        inputs.modules[name] = find_once(name)
        return inputs.modules[name]

    def find_layers(name: str | None) -> list[ObjectLayer]:
        inputs.layers_read.extend(layers := choose_layers(inputs.objects, name))
        return layers

    return Request(inputs.main, find_module, inputs.assets, inputs.optimize, find_layers, inputs.version)


def title_lines(config: Config) -> list[str]:
    """PICO-8 prints the first two lines of code on the cartridge, if they are comments."""
    if not config.title and not config.author:
        return []
    byline = config.author and "by " + re.sub(r"(?i)^by ", "", config.author)
    return [f"-- {line}".rstrip() for line in (config.title, byline)]
