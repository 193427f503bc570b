"""Links a game's Lua library into its cart. The text stays the author's, and the optimiser never sees it.

Comments and unused definitions go, and each global gets the module's name in front: `area` in shapes.lua becomes
`shapes…area`. No name that the compiler makes has a glyph in it, so none can collide. A library that names `_ENV` may
reach its globals in any way, so it gets a copy of the console's environment instead.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from lark import ParseTree, Token

from p8py.compiler.source import Source
from p8py.hardware.console_functions import CALLBACKS, CONSOLE_GLOBALS, CONSOLE_LOCAL_NAMES
from p8py.reporting.diagnostics import GameError, Span, did_you_mean, fault

from ..syntax.lua import lex, parse_tree
from .page import Emitted
from .surveying import Definition, Survey
from .tokens import token_offsets
from .tree import Block, Builtin, Origin
from .walk import walk

SEPARATOR = "…"

_OWN_ENVIRONMENT = "do local …outer,…own=_ENV,{} for k,v in next,_ENV do …own[k]=v end local _ENV=…own"
_MEANS_SOMETHING_IN_A_CART = re.compile(r"^(__[\w:]+__$|-->8$|\s*#include)", re.MULTILINE)


def symbol(module: str, name: str = "") -> str:
    """What the cart calls a function of a library. With no name, it is the function that runs the top level."""
    parts = (re.sub(r"[^\x00-\x7f]", lambda found: f"u{ord(found[0]):x}", part) for part in module.split("."))
    return SEPARATOR.join([*parts, name])


class _Row(NamedTuple):
    origin: Origin
    text: str


@dataclass(frozen=True)
class LuaLibrary:
    module: str
    source: Source
    survey: Survey
    tokens: list[Token]

    @property
    def has_start(self) -> bool:
        """Whether its top level does anything that must wait for the `import`."""
        return any(definition.has_effects for definition in self.survey.definitions)

    def lacks(self, name: str) -> tuple[str, str] | None:
        """A message and a hint, if the stub declares a function that is not here."""
        if name in (known := self.survey.defined_names()):
            return None
        hint = did_you_mean(name, known) or f"add `function {name}(...)` to it, or take this out of the stub"
        return f"{self.source.path} does not define `{name}`", hint

    def statements(self, symbols: Collection[str]) -> Block:
        """What `link` keeps, as a tree to look at."""
        return [statement for definition in self._kept(symbols) for statement in definition.block]

    def _kept(self, symbols: Collection[str]) -> list[Definition]:
        exports = self._exports(symbols)
        return self.survey.needed_by(exports) if exports or symbol(self.module) in symbols else []

    def link(self, symbols: Collection[str]) -> Emitted:
        """The code that defines those of the symbols that are this library's."""
        exports, kept, survey = self._exports(symbols), self._kept(symbols), self.survey
        if not kept:
            return Emitted("", [], {})
        used = {var for definition in kept for var in definition.mentions}
        replaced = sorted(name for name, var in survey.globals.items() if var in used and self._replaces_builtin(name))
        if self._has_environment:
            opening, outer = [_OWN_ENVIRONMENT], "…outer."
            copies = [f"local {name}={name}" for name in replaced if name in CONSOLE_LOCAL_NAMES]
        else:
            opening, outer = ["do"] * (not self.has_start and not used.isdisjoint(survey.locals.values())), ""
            copies = [f"{symbol(self.module, name)}={name}" for name in replaced]
        opening += [f"function {outer}{symbol(self.module)}()"] * self.has_start
        aliases = [self._alias(name, outer) for name in exports if outer or name in survey.locals]
        top = Origin(self.source.path, 1)
        head, tail = (
            [_Row(top, text) for text in texts] for texts in (opening + copies, aliases + ["end"] * len(opening))
        )
        return _emitted([*head, *self._rows(kept), *tail])

    @property
    def _has_environment(self) -> bool:
        return self.survey.names_environment or self._replaces_builtin("print")  # which `?` calls by its name

    def _exports(self, symbols: Collection[str]) -> list[str]:
        return [name for name in self.survey.defined_names() if symbol(self.module, name) in symbols]

    def _replaces_builtin(self, name: str) -> bool:
        return _is_consoles(name) and self.survey.is_assigned(name)

    def _alias(self, name: str, outer: str) -> str:
        target = outer + symbol(self.module, name)
        return f"function {target}(...) return {name}(...) end" if self.survey.may_change(name) else f"{target}={name}"

    def _spelling(self, token: Token) -> str:
        is_own = token.start_pos in self.survey.global_uses and (
            self.survey.is_assigned(token) or not _is_consoles(token)
        )
        return symbol(self.module, token) if is_own and not self._has_environment else token.value

    def _rows(self, kept: list[Definition]) -> list[_Row]:
        """Lines stay lines, since a short `if` ends with its own."""
        rows: list[_Row] = []
        starts, last = [token.start_pos or 0 for token in self.tokens], None
        for definition in kept:
            for token in self.tokens[bisect(starts, definition.start - 1) : bisect(starts, definition.end - 1)]:
                line = token.line or 1
                if _MEANS_SOMETHING_IN_A_CART.search(token.partition("\n")[2]):
                    hint = 'write the string in quotes, with "\\n" for its line breaks'
                    raise _fault(self.source, line, "a line of this string would be taken for part of the cart", hint)
                if last is not None and last.end_line == line:
                    gap = " " * (last.end_pos != token.start_pos)
                    rows[-1] = rows[-1]._replace(text=rows[-1].text + gap + self._spelling(token))
                else:
                    indent = self.source.lines[line - 1][: (token.column or 1) - 1]
                    origin = Origin(self.source.path, line, definition.function)
                    rows.append(_Row(origin, indent * indent.isspace() + self._spelling(token)))
                last = token
        return rows


@lru_cache(maxsize=64)
def read_library(module: str, source: Source) -> LuaLibrary:
    try:
        tree: ParseTree = parse_tree(source.text)
        survey = Survey(tree, source.path)
    except SyntaxError as error:
        line = min(error.lineno or len(source.lines), len(source.lines))
        hint = "import the other file from Python, or copy its code in" * ("#include" in source.lines[line - 1])
        raise _fault(source, line, f"syntax error: {error.msg}", hint, error.offset) from None
    if survey.returns_at:
        hint = "remove it, and define plain functions, as in `function area(r)`: the stub says which Python can call"
        raise _fault(source, survey.returns_at, "a library's top level cannot `return`", hint)
    return LuaLibrary(module, source, survey, lex(source.text))


def symbols_in(block: Block) -> set[str]:
    return {node.name for node in walk(block) if type(node) is Builtin and SEPARATOR in node.name}


def joined(*parts: Emitted) -> Emitted:
    texts, origins, costs = zip(*parts)
    total = {origin: cost for each in costs for origin, cost in each.items()}
    return Emitted("".join(texts), [origin for each in origins for origin in each], total)


def _is_consoles(name: str) -> bool:
    """A name that starts with a glyph may be one of its constants, such as ⬅️."""
    return (name in CONSOLE_GLOBALS and name not in CALLBACKS) or not name[0].isascii()


def _emitted(rows: list[_Row]) -> Emitted:
    code = "".join(f"{row.text}\n" for row in rows)
    ends = list(accumulate(len(row.text) + 1 for row in rows))
    costs = Counter(rows[bisect(ends, offset)].origin for offset in token_offsets(code))
    origins: list[Origin | None] = [row.origin for row in rows for _ in row.text.split("\n")]
    return Emitted(code, origins, dict(costs))


def _fault(source: Source, line: int, message: str, hint: str, column: int | None = None) -> GameError:
    return fault(Span(source.path, line, column or 1, 1, source.lines[line - 1]), message, hint)
