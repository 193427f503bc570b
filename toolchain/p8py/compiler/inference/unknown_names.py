"""Names that mean nothing. They are reported even in functions that nothing calls yet."""

from __future__ import annotations

import builtins
from collections.abc import Iterator

from p8py.reporting.diagnostics import Diagnostic, did_you_mean

from ..declarations.statics import Statics
from ..names import pico8_names, standard
from ..names.symbols import Scope
from ..refusal import Refusal
from . import library
from .program import Program

_NEVER_COMPILE = ("eval", "exec", "open", "input")


def mistakes(program: Program) -> Iterator[Diagnostic]:
    for module in program.modules.values():
        reported = module.unsupported | program.refused.intersection(module.imports)
        refused = {line for node in reported for line in range(*_lines(node))}
        for node, scope in module.unbound:
            if node.lineno in refused:
                continue
            try:
                if node.id in _NEVER_COMPILE:
                    library.builtin(node.id)
                elif not hasattr(builtins, node.id):
                    raise undefined(program.statics, scope, node.id)
            except Refusal as refusal:
                yield refusal.diagnostic(module.at(node))


def _lines(node: object) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "end_lineno", 0) + 1


def undefined(statics: Statics, scope: Scope, name: str) -> Refusal:
    homes = [module for module in standard.MODULES if name in standard.names_in(module)]
    owner = statics.receivers.get(scope)
    if owner and name in owner.attribute_names():
        hint = f"did you mean `self.{name}`?"
    elif name in standard.MODULES:
        hint = f"add `import {name}`"
    elif instead := pico8_names.instead_of(name):
        hint = instead + "".join(f"; or add `from {home} import {name}`" for home in homes)
    elif homes:
        hint = f"add `from {'p8py' if 'p8py' in homes else homes[0]} import {name}`"
    else:
        builtin = [*library.builtin_names(), "True", "False", "None"] if not name.isupper() else []
        hint = did_you_mean(name, _visible(scope)) or did_you_mean(name, builtin)
    return Refusal(f"`{name}` is not defined", hint or "assign it, define it or import it first")


def _visible(scope: Scope | None) -> set[str]:
    if scope is None:
        return set()
    return _visible(scope.parent) | (scope.bound if scope.kind != "class" else set())
