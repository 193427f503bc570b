"""Runs a program every way, says whether the runs agree, and cuts down one where they do not."""

import ast
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from p8py.compiler.optimizer import helpers
from p8py.compiler.optimizer.analysis.frequencies import Frequencies
from p8py.compiler.optimizer.finish import outlining
from p8py.compiler.optimizer.whole import partial_evaluation
from p8py.reporting.diagnostics import GameError
from tests.language.support import compiled
from tests.optimizer import support
from tests.printing import lua_output, native_output

AGREES, RAISES, REFUSED = "agrees", "raises natively", "refused"
FINE = (AGREES, RAISES, REFUSED)


@contextmanager
def as_if(kind):
    """Lets a small program that runs once have the passes that pay only in "hot" code, or only in a "large" cart."""
    with ExitStack() as patches:
        if kind != "small":
            patches.enter_context(patch.object(partial_evaluation, "_MOST_ROUNDS", 0))
        if kind == "hot":
            patches.enter_context(patch.object(Frequencies, "_worth", lambda self, site, cycles: 4 * cycles))
        if kind == "large":
            patches.enter_context(patch.object(helpers, "cost", lambda function: -1))
            patches.enter_context(patch.object(outlining, "_LEAST_GAIN", -6))
        yield


def verdict(text, frames=0):
    try:
        native = native_output(text, frames=frames)
    except GameError:
        return RAISES
    for optimize in (False, True):
        try:
            with patch("p8py.compiler.driver.optimize", support.optimize):  # checks the tree after each pass
                lua = compiled(text, optimize=optimize).lua
        except GameError:
            return REFUSED
        except Exception as crash:
            return f"the compiler crashes with {type(crash).__name__}, {optimize=}"
        try:
            if lua_output(lua, frames) != native:
                return f"the cart prints something else, {optimize=}"
        except GameError:
            return f"the cart fails, {optimize=}"
    return AGREES


def shrink(text, is_interesting):
    """Drops statements, and swaps blocks and expressions for their parts, for as long as the fault stays."""
    tree = ast.parse(text)

    def attempt(put, new, old):
        put(new)
        try:
            if is_interesting(ast.unparse(tree)):
                return True
        except (SyntaxError, ValueError):
            pass
        put(old)
        return False

    def drop_statements(node):
        for name in ("body", "orelse", "finalbody"):
            block = getattr(node, name, None)
            for statement in block[::-1] if isinstance(block, list) else ():
                old = getattr(node, name)
                at = old.index(statement)
                is_block = isinstance(statement, (ast.If, ast.For, ast.While, ast.Try, ast.With))
                for inner in [[], *([statement.body] if is_block else [])]:
                    new = old[:at] + inner + old[at + 1 :] or [ast.Pass()] * (name == "body")
                    if attempt(lambda value, name=name: setattr(node, name, value), new, old):
                        break
                else:
                    drop_statements(statement)
        for case in [*getattr(node, "cases", ()), *getattr(node, "handlers", ())]:
            drop_statements(case)

    def simplify_expressions():
        for node in ast.walk(tree):
            for name, child in ast.iter_fields(node):
                for part in ast.iter_child_nodes(child) if isinstance(child, ast.expr) else ():
                    put = lambda value, node=node, name=name: setattr(node, name, value)  # noqa: E731
                    if isinstance(part, ast.expr) and attempt(put, part, child):
                        break

    for step in (drop_statements, drop_statements, lambda _: simplify_expressions(), drop_statements):
        step(tree)
    return ast.unparse(tree)
