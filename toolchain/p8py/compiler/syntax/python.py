"""Python text to a tree of CPython's own `ast` classes, by the grammar in python.lark."""

import ast
import re
import unicodedata
import warnings
from collections.abc import Callable
from functools import cache
from threading import Lock
from types import SimpleNamespace
from typing import Any, cast

from lark import Token, UnexpectedInput
from lark.indenter import DedentError

from p8py.reporting.diagnostics import Diagnostic, GameError, Span

from ..source import Source
from .builders import BUILDERS
from .builders.strings import decoded
from .grammars import load_grammar
from .layout import Unreadable, python_tokens
from .limits import check_depth, check_size


def parse(source: Source) -> ast.Module:
    """Raises GameError for whatever the running Python would refuse. None of the code is run."""
    check_size(source)
    _check_characters(source)
    text = re.sub("\r\n?", "\n", source.text).encode().decode("latin-1") + "\n"
    try:
        module = _parser().parse(text)
    except Unreadable as error:
        _ask_cpython(source, was_parsed=False)
        raise GameError(_newer_syntax(source, decoded(text[: error.offset]))) from None
    check_depth(module, source)  # first, since a deep tree can overflow CPython's own stack
    _ask_cpython(source, was_parsed=True)
    return module


class _Parser:
    """Runs the builders as lark reduces, and tells each node where it stands. It parses one text at a time."""

    def __init__(self) -> None:
        self.values: list[Any] = []  # lark's stack
        self.firsts: dict[int, Token] = {}  # the token with which each of those begins
        self.last = Token("", "")
        self.lock = Lock()
        callbacks = {name: self.placing(builder) for name, builder in BUILDERS.items()}
        self.lark = load_grammar("python", transformer=SimpleNamespace(**callbacks, NAME=_identifier))

    def parse(self, text: str) -> ast.Module:
        parser = self.lark.parse_interactive(text)
        with self.lock:
            self.values = parser.parser_state.value_stack
            try:
                for token in python_tokens(parser.lexer_thread, text):
                    parser.feed_token(token)
                    self.firsts[len(self.values) - 1] = self.last = token
                return cast("ast.Module", parser.feed_eof())
            except UnexpectedInput as error:
                raise Unreadable(error.pos_in_stream or 0) from None
            except (ValueError, LookupError):  # from a builder
                raise Unreadable(self.firsts[len(self.values)].start_pos or 0) from None
            except (DedentError, AssertionError):  # the indenter asserts that brackets pair up
                raise Unreadable(0) from None

    def placing(self, builder: Callable[..., Any]) -> Callable[[list[Any]], Any]:
        def build(parts: list[Any]) -> Any:
            node: Any = builder(*parts)
            if getattr(node, "_attributes", None) and not hasattr(node, "lineno"):
                first: Any = self.firsts[len(self.values)]  # lark has taken the parts off its stack
                last: Any = self.last
                node.lineno, node.col_offset = first.line, first.column - 1
                node.end_lineno, node.end_col_offset = last.end_line, last.end_column - 1
            return node

        return build


_parser = cache(_Parser)


def _identifier(token: Token) -> str:
    word: str = token.value
    return word if word.isascii() else unicodedata.normalize("NFKC", decoded(word))


def _check_characters(source: Source) -> None:
    if found := re.search("[\0\ud800-\udfff]", source.text):
        span = _span_after(source, source.text[: found.start()])
        raise GameError(Diagnostic(span, "this file holds something that is not text", "save it as UTF-8"))


def _ask_cpython(source: Source, was_parsed: bool) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source.text, "<game>", "exec", dont_inherit=True, optimize=0)
    except SyntaxError as error:
        from .errors import explain  # only a failing build pays for this import

        raise GameError(explain(error, source, counts_bytes=was_parsed)) from None
    except (RecursionError, MemoryError):
        longest = max(range(len(source.lines)), key=lambda index: len(source.lines[index]))
        span = Span(source.path, longest + 1, text=source.lines[longest])
        hint = "split its longest expression or `elif` chain"
        raise GameError(Diagnostic(span, "this file is nested too deeply for Python", hint)) from None


def _newer_syntax(source: Source, before: str) -> Diagnostic:
    span = _span_after(source, before)
    if re.search(r"\b(t|rt|tr)$", before, re.IGNORECASE):
        return Diagnostic(span, "template strings are not supported", "use an f-string")
    return Diagnostic(span, "p8py does not know this syntax", "write it as you would for Python 3.13")


def _span_after(source: Source, before: str) -> Span:
    line = min(before.count("\n") + 1, len(source.lines))
    return Span(source.path, line, len(before) - before.rfind("\n"), 1, source.lines[line - 1])
