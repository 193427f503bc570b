"""Warnings about code that is valid, but gives a first game a blank screen."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from p8py.hardware.console_functions import CALLBACKS
from p8py.reporting.diagnostics import Diagnostic

from ..names.symbols import Module


def lint(main: Module) -> Iterator[Diagnostic]:
    functions = [node for node in main.tree.body if isinstance(node, ast.FunctionDef)]
    for function in functions:
        yield from (replace(diagnostic, severity="warning") for diagnostic in _misnamed_callback(main, function))


def _misnamed_callback(main: Module, function: ast.FunctionDef) -> Iterator[Diagnostic]:
    """Other engines call `update` and `draw`."""
    meant = "_" + function.name.strip("_").lower()
    if meant not in CALLBACKS or _binds(main, meant):
        return
    if not any(isinstance(node, ast.Name) and node.id == function.name for node in ast.walk(main.tree)):
        yield main.at(function).error(f"nothing calls `{function.name}`", f"for PICO-8 to call it, name it `{meant}`")


def _binds(main: Module, name: str) -> bool:
    imports = (node for node in main.tree.body if isinstance(node, ast.ImportFrom))
    return name in main.scope.bound or any(alias.name == "*" for node in imports for alias in node.names)
