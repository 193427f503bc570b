"""The carts that a game loads or reads, and those that they do in turn. A build puts them all in one folder."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from p8py.cart import Cart, is_cart_path, read_cart
from p8py.cart.names import names_to_load
from p8py.host.files import real_path
from p8py.project import edits
from p8py.project.build import build_game
from p8py.project.game import find_main, load_game
from p8py.project.neighbours import UNREACHABLE_HINT, carts_like, find_cart
from p8py.project.output import Written, write_cart
from p8py.project.overwriting import refuse_inputs
from p8py.project.result import Build
from p8py.project.versions import span_of
from p8py.reporting.diagnostics import Diagnostic, GameError, Span, fault, warning

if TYPE_CHECKING:
    from p8py.compiler.lua.cart_names import CartRequest

_Request = tuple["CartRequest", Span]


@dataclass(frozen=True)
class Companion:
    source: Path  # a cart, or a game's main file
    cart: Cart
    build: Build | None = None


@dataclass
class Companions:
    carts: dict[str, Companion] = field(default_factory=dict)  # by the name asked for; the game's own may be one
    warnings: list[Diagnostic] = field(default_factory=list)
    inputs: list[Path] = field(default_factory=list)

    def beside(self, build: Build, *targets: Path) -> dict[Path, Companion]:
        """Where each goes when the game's own cart is written to the targets, unless it is there already."""
        refuse_inputs(targets, self.inputs)
        places = {}
        for name, companion in self.carts.items():
            if real_path(path := targets[0].parent / name) == companion.source:
                continue
            if real_path(path) not in map(real_path, targets):
                places[path] = companion
            elif companion.build is not build:
                raise fault(path, f"the game asks for {companion.source} by this name", "build it under another")
        return places

    def write(self, path: Path, companion: Companion) -> Written:
        return write_cart(companion.cart, self.inputs, path)


def gather_companions(build: Build) -> Companions:
    """Raises GameError if one that is asked for by its full name cannot be built."""
    game, found = build.game, Companions(inputs=[*build.game.inputs])
    home = Companion(real_path(game.main), build.cart, build)
    made, requests, missing = {home.source: home}, _requests_of(home), []
    for request, span in requests:  # which grows
        if not (paths := _resolve(game.shown_root, request)):
            missing.append((request, span))
        for name, path in paths:
            source = real_path(path if is_cart_path(path) else find_main(path))
            if source not in made:
                try:
                    made[source] = companion = _make(path, source, build)
                except GameError as error:
                    if "*" not in request.pattern:
                        raise
                    found.warnings.append(warning(span, f"left out {name}, which this may ask for", str(error)))
                    continue
                requests += _requests_of(companion)
                if companion.build:
                    found.inputs += companion.build.game.inputs
                    found.warnings += companion.build.warnings
                elif not edits.read_stamp(companion.cart):
                    found.inputs.append(source)
            found.carts[name.removeprefix("./")] = made[source]
    found.warnings += _unreachable(missing)
    return found


def _resolve(folder: Path, request: "CartRequest") -> list[tuple[str, Path]]:
    if "*" in request.pattern:
        return [(name, path) for name in carts_like(folder, request.pattern) if (path := find_cart(folder, name))]
    names = names_to_load(request.pattern) if request.function == "load" else [request.pattern]
    return [(name, path) for name in names if (path := find_cart(folder, name))][:1]


def _make(path: Path, source: Path, home: Build) -> Companion:
    if is_cart_path(path):
        home.game.follow(path)
        return Companion(source, read_cart(path).loadable())
    build = build_game(load_game(path, home.game.follow, home.game.release), home.compiled_from.optimize)
    return Companion(source, build.cart.loadable(), build)


def _requests_of(companion: Companion) -> list[_Request]:
    from p8py.compiler.lua.cart_names import find_cart_requests
    from p8py.compiler.lua.mentions import Mentions
    from p8py.compiler.lua.surveying import Survey
    from p8py.compiler.syntax.lua import parse_tree

    place = Span(str(companion.source))
    if build := companion.build:
        return [(each, span_of(each.origin, build.compiled) or place) for each in build.compiled.cart_requests]
    if re.search(r"\b(load|reload|cstore)\b", companion.cart.code):
        with suppress(SyntaxError):  # it may be there for its data alone
            definitions = Survey(parse_tree(companion.cart.code), place.path).definitions
            code = Mentions([stmt for each in definitions for stmt in each.block])
            return [(each, place) for each in find_cart_requests(code)]
    return []


def _unreachable(missing: list[_Request]) -> list[Diagnostic]:
    """PICO-8 itself finds a cart on the BBS, and makes one that `cstore` names."""
    stored = {request.pattern for request, _ in missing if request.function == "cstore"}
    return [
        warning(span, f"cannot reach the cart {request.pattern!r}", UNREACHABLE_HINT)
        for request, span in dict.fromkeys(missing)
        if request.pattern not in (*stored, "*") and not request.pattern.startswith("#")
    ]
