"""Which attributes a computed name, as in `getattr(hero, stat)`, may mean.

A cart has no names at run time, so it compares the string with each of these. The native run raises for any other.
"""

import ast
import re
from collections.abc import Iterable

BY_NAME = ("getattr", "setattr", "hasattr")


class SpelledNames:
    def __init__(self, trees: Iterable[ast.AST]) -> None:
        self.attributes: set[str] = set()  # all that the game has or reads
        self._strings: set[str] = set()  # in lower case, as are the next two
        self._words: set[str] = set()
        self._patterns: set[str] = set()
        self._fields: set[str] = set()
        self._lists_fields = False  # with `dataclasses.fields`
        for tree in trees:
            for node in ast.walk(tree):
                self._note(node)

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Constant(str(text)):
                self._strings.add(text.lower())
                self._words.update(_words(text))
            case ast.keyword(str(name)):
                self._strings.add(name.lower())
            case ast.Attribute(ast.Constant(str(text)), "split"):
                self._strings.update(_words(text))
            case ast.Attribute(_, name):
                self.attributes.add(name)
            case ast.Call(ast.Name(called), [_, ast.Constant(str(name)), *_]) if called in BY_NAME:
                self.attributes.add(name)
            case ast.Call(ast.Name("fields") | ast.Attribute(attr="fields")):
                self._lists_fields = True
            case ast.ClassDef(_, _, _, body):
                self._fields.update(name for each in body if type(each) is ast.AnnAssign for name in _defined_by(each))
                names = {name for statement in body for name in _defined_by(statement)}
                self.attributes |= names
                self._strings.update(name.lower() for name in names if name.isupper())  # as in `stat.name.lower()`
            case ast.JoinedStr() | ast.BinOp(op=ast.Add()):
                if "_" in (pattern := _pattern(node)):  # as in `f"do_{verb}"`
                    self._patterns.add(pattern.lower())

    def covers(self, name: str, is_method: bool) -> bool:
        """A method's name may also be a word of a longer string, such as a command that the player types."""
        if name.startswith("__") or name not in self.attributes:
            return False
        if self._lists_fields and name in self._fields:
            return True
        name = name.lower()
        is_written = name in self._strings or (is_method and name in self._words)
        return is_written or any(re.fullmatch(pattern, name) for pattern in self._patterns)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _defined_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    return [node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def _pattern(node: ast.expr) -> str:
    match node:
        case ast.Constant(str(text)):
            return re.escape(text)
        case ast.JoinedStr(parts):
            return "".join(map(_pattern, parts))
        case ast.BinOp(left, ast.Add(), right):
            return (_pattern(left) + _pattern(right)).replace(".*.*", ".*")
    return ".*"
