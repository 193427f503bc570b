"""`try` and `with`. Only an error that the cart would detect reaches the game's handlers and `finally` blocks.

Those are the errors that the game raises, and the ones listed here, for which the compiler writes tests
with `operations/failures.py`.
"""

import ast
import re
import sys
from traceback import walk_tb
from types import FrameType, GeneratorType, TracebackType
from typing import Any

from p8py.runners.native.errors import hinted

__tracebackhide__ = True

# Each message, as any version of CPython words it, and the cart's words if they may differ.
_DETECTED: dict[type[BaseException], dict[str, str | None]] = {
    ValueError: {
        r"invalid literal for int\(\).*|could not convert string to float.*|substring not found": None,
        r".* is not in (list|deque)|\w+\.(index|remove)\(x\): x not in \w+|.* is not a valid [\w.<>]+": None,
        r"(not enough|too many) values to unpack \(expected (at least )?\d+(, got \d+)?\)": None,
        r"(min|max)\(\) .* empty.*": r"\1() arg is an empty sequence",
    },
    IndexError: {
        r"(list|list assignment|tuple|string|deque|range object|pop) index out of range|pop from .*": None,
        r".*[Cc]annot choose from an empty.*": "Cannot choose from an empty sequence",
    },
    KeyError: {r".*": None},
    StopIteration: {r".*": ""},
    AssertionError: {r".*": None},
}
_BY_ZERO = {
    "floor_divide": "integer division or modulo by zero",
    "modulo": "integer modulo by zero",
    "power": "0.0 cannot be raised to a negative power",
}
_VERDICT = "@is_detected"  # an attribute of the error
_closing: list[FrameType | None] = []


def raised(error: Any) -> Any:
    """Marks what a `raise` statement is given."""
    if isinstance(error, type) and issubclass(error, BaseException):
        error = error()
    if isinstance(error, BaseException):
        vars(error)[_VERDICT] = True
    return error


def is_detected(error: BaseException) -> bool:
    if "_sort" in _helpers_left(error):
        if vars(error).get(_VERDICT) is not False:
            hinted(error, "a cart cannot catch an error inside a sort; work out the keys first, in a list")
        vars(error)[_VERDICT] = False
    if _VERDICT not in vars(error):
        vars(error)[_VERDICT] = not hasattr(error, "__notes__") and _is_listed(error)
    return bool(vars(error)[_VERDICT])


def _helpers_left(error: BaseException) -> list[str]:
    """The functions of this package that the error has come out of."""
    frames = (frame for frame, _ in walk_tb(error.__traceback__))
    return [frame.f_code.co_name for frame in frames if frame.f_globals.get("__package__") == __package__]


def _is_listed(error: BaseException) -> bool:
    if {"format_braces", "format_map", "format_percent"}.intersection(_helpers_left(error)):
        return False
    if type(error) is TypeError and _helpers_left(error)[-1:] in (["_int"], ["_float"]):
        return str(error).endswith("'NoneType'")
    if type(error) is ZeroDivisionError:
        error.args = (next(filter(None, map(_BY_ZERO.get, _helpers_left(error)[::-1])), "division by zero"),)
        return True
    for pattern, words in _DETECTED.get(type(error), {}).items():
        if found := re.fullmatch(pattern, "" if type(error) is KeyError else str(error), re.DOTALL):
            if words is not None:
                error.args = (found.expand(words),) if words else ()
            return True
    return False


def undetected() -> tuple[type[BaseException], ...]:
    """What the first handler of each `try` names. It raises the error again."""
    error = sys.exception()
    return () if error is None or is_detected(error) else (BaseException,)


class Watch:
    """Sees how the body of a `finally` ends."""

    may_clean_up = True

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        is_closed = kind is GeneratorExit and sys._getframe(1) in _closing
        self.may_clean_up = error is None or is_closed or is_detected(error)


def close(generator: Any) -> None:
    """Lets it clean up, and those that it yields from. One that is merely dropped does not."""
    count, inner = len(_closing), generator
    while isinstance(inner, GeneratorType):
        _closing.append(inner.gi_frame)
        inner = inner.gi_yieldfrom
    try:
        generator.close()
    finally:
        del _closing[count:]


class Managed:
    """Stands for the object of a `with`."""

    def __init__(self, manager: Any) -> None:
        if not all(hasattr(type(manager), name) for name in ("__enter__", "__exit__")):
            raise TypeError(f"{type(manager).__name__!r} object does not support the context manager protocol")
        self._manager = manager

    def __enter__(self) -> Any:
        return self._manager.__enter__()

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> Any:
        if error is not None and not is_detected(error):
            return False
        is_pythons = type(self._manager).__module__ == "contextlib"  # a cart has no tracebacks
        return self._manager.__exit__(kind, error, traceback if is_pythons else None)


def guard_handlers(tree: ast.Module) -> None:
    _Guard().visit(tree)


def _call(place: ast.AST, helper: str, *arguments: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(f"@{helper}", ast.Load()), list(arguments), []), place)


class _Guard(ast.NodeTransformer):
    def visit_Raise(self, node: ast.Raise) -> ast.stmt:
        node.exc = node.exc and _call(node.exc, "raised", node.exc)
        return node

    def visit_withitem(self, node: ast.withitem) -> ast.withitem:
        node.context_expr = _call(node.context_expr, "Managed", node.context_expr)
        return node

    def visit_Try(self, node: ast.Try) -> list[ast.stmt]:
        self.generic_visit(node)
        if node.handlers:
            first = node.handlers[0]
            passing = ast.ExceptHandler(_call(first, "undetected"), None, [ast.copy_location(ast.Raise(), first)])
            node.handlers.insert(0, ast.copy_location(passing, first))
        if not node.finalbody:
            return [node]
        name, final, node.finalbody = f"@watch{node.lineno}", node.finalbody, []
        start = ast.Assign([ast.Name(name, ast.Store())], _call(node, "Watch"))
        body = ast.With([ast.withitem(ast.Name(name, ast.Load()))], [node] if node.handlers else node.body)
        cleanup = ast.If(ast.Attribute(ast.Name(name, ast.Load()), "may_clean_up", ast.Load()), final, [])
        whole = ast.Try([body], [], [], [ast.copy_location(cleanup, final[0])])
        return [ast.copy_location(each, node) for each in (start, whole)]

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return node if isinstance(node, ast.expr) else super().generic_visit(node)
