"""Has lark turn python.lark into the LALR table, and stores it as table.json.

That takes seconds, and even importing lark would be a tenth of a build. So the table ships with the package, and a test
fails when it is stale.
"""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from lark import Lark
from lark.grammar import Rule
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

from .parser import TABLE_PATH

GRAMMAR_PATH = Path(__file__).with_name("python.lark")


class _NoLexer(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Any:
        return iter(())


def generate_table() -> str:
    """The same text on every run: states and rules are numbered in the order that a walk from the start meets them."""
    lark = Lark(GRAMMAR_PATH.read_text("utf-8"), parser="lalr", lexer=_NoLexer, strict=True)
    table = lark.parse_interactive("").parser_state.parse_conf
    spellings = {terminal.name: terminal.pattern.value for terminal in lark.terminals}

    order = [table.start_state]
    numbers = {table.start_state: 0}
    rules: dict[Rule, int] = {}
    states = []
    for state in order:
        row: dict[str, int] = {}
        for symbol, (action, target) in sorted(table.states[state].items()):
            if action is Shift and target not in numbers:
                numbers[target] = len(order)
                order.append(target)
            key = spellings.get(symbol) or _symbol(symbol)
            row[key] = numbers[target] if action is Shift else ~rules.setdefault(target, len(rules))
        # The commonest reduction stands in for every missing entry. An error still shows before the next shift.
        reductions = Counter(action for action in row.values() if action < 0)
        default = reductions.most_common(1)[0][0] if reductions else 0
        states.append([default, {key: action for key, action in row.items() if action != default}])

    def lines(rows: list[Any]) -> str:
        return ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)

    accept, described = numbers[table.end_state], [_describe(rule) for rule in rules]
    return f'{{"accept":{accept},\n"rules":[\n{lines(described)}],\n"states":[\n{lines(states)}]}}\n'


def _symbol(name: str) -> str:
    """A rule is capitalised, so that the rule `else` is not the keyword."""
    return name if name.isupper() else name.capitalize()


def _describe(rule: Rule) -> list[Any]:
    """What it makes, its length, its builder, and which symbol gives each argument (None for a missing [part])."""
    is_missing = rule.options.empty_indices or [False] * len(rule.expansion)
    symbols = iter(enumerate(rule.expansion))
    parts: list[int | None] = []
    for missing in is_missing:
        if missing:
            parts.append(None)
            continue
        index, symbol = next(symbols)
        if rule.options.keep_all_tokens or not getattr(symbol, "filter_out", False):
            parts.append(index)
    return [_symbol(rule.origin.name), len(rule.expansion), rule.alias, parts]


if __name__ == "__main__":
    TABLE_PATH.write_text(generate_table(), "utf-8", newline="\n")
