"""Runs the LALR table that lark made from python.lark, building `ast` nodes as it reduces."""

import ast
import json
import re
from bisect import bisect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .builders import BUILDERS
from .lexer import Token, Unreadable

TABLE_PATH = Path(__file__).with_name("table.json")


class _Rule(NamedTuple):
    symbol: str
    length: int
    build: Callable[..., Any] | None
    parts: list[int | None]


class _Table(NamedTuple):
    """An action above zero is a state to shift to, one below is `~rule` to reduce by, and zero is an error."""

    actions: list[dict[str, int]]
    defaults: list[int]
    rules: list[_Rule]
    accept: int


@cache
def _load_table() -> _Table:
    stored = json.loads(TABLE_PATH.read_bytes())
    rules = [_Rule(symbol, size, name and BUILDERS[name], parts) for symbol, size, name, parts in stored["rules"]]
    return _Table([row for _, row in stored["states"]], [rule for rule, _ in stored["states"]], rules, stored["accept"])


@cache
def _settle(below: int, symbol: str, ahead: str) -> int:
    """The state after `symbol`, and after the rules that only rename it: a name is an atom, a primary, a power..."""
    actions, defaults, rules, _ = _load_table()
    while True:
        state = actions[below][symbol]
        action = actions[state].get(ahead, defaults[state])
        if action >= 0 or (rule := rules[~action]).length != 1 or rule.build:
            return state
        symbol = rule.symbol


def parse_tokens(tokens: list[Token], text: str) -> ast.Module:
    actions, defaults, rules, accept = _load_table()
    line_starts = [0, *(newline.end() for newline in re.finditer("\n", text))]
    states, values, starts = [0], list[Any](), list[int]()
    state = end = 0
    for kind, word, start, token_end in tokens:
        while (action := actions[state].get(kind, defaults[state])) < 0:
            symbol, length, build, parts = rules[~action]
            base = len(values) - length
            first = starts[base] if length else start
            if build is None:
                value = None if parts[0] is None else values[base + parts[0]]
            else:
                try:
                    value = build(*[None if part is None else values[base + part] for part in parts])
                except (ValueError, LookupError) as error:
                    raise Unreadable(first) from error
                if isinstance(value, ast.AST) and value._attributes and "lineno" not in value.__dict__:
                    place = value.__dict__
                    line = place["lineno"] = bisect(line_starts, first)
                    place["col_offset"] = first - line_starts[line - 1]
                    line = place["end_lineno"] = bisect(line_starts, end, line - 1)
                    place["end_col_offset"] = end - line_starts[line - 1]
            state = _settle(states[base], symbol, kind)
            values[base:], starts[base:], states[base + 1 :] = (value,), (first,), (state,)
        if not action:
            if state == accept and kind == "$END":
                break
            raise Unreadable(start)
        state, end = action, token_end
        states.append(state)
        values.append(word)
        starts.append(start)
    module: ast.Module = values[0]
    return module
