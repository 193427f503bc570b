"""Spelling variables, fields and labels: as in the Python, changed only where Lua would confuse two of them."""

import re
import unicodedata
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from p8py.hardware.console_functions import CONSOLE_GLOBALS

from ..nodes import compiler_node
from . import forms
from .tree import (
    Assign,
    Block,
    Builtin,
    Expr,
    Field,
    Function,
    Label,
    Local,
    Mark,
    Member,
    Name,
    Number,
    Record,
    Repeat,
    Table,
    Var,
)
from .walk import bound_by

_NEVER = forms.KEYWORDS | {"_ENV"}
_Named = TypeVar("_Named", Var, Field, Label)


@dataclass(frozen=True)
class Names:
    variables: dict[Var, str]
    fields: dict[Field, str]
    labels: dict[Label, str]


def choose_names(block: Block) -> Names:
    survey = _Survey()
    survey.block(block)
    fields = _name_fields(survey)
    wishes = _top_level_wishes(survey, {fields[field] for field in survey.bare_fields})
    variables = _name_globals(survey, wishes)
    _name_locals(survey, variables, fields, wishes)
    labels: dict[Label, str] = {}
    for marks in survey.marks:
        labels |= _distinct({label: _legal(label.name) for label in marks}, _NEVER)
    return Names(variables, fields, labels)


@compiler_node
class _Binding:
    vars: list[Var]
    start: int
    end: int = 0
    is_outermost: bool = False


class _Survey:
    """Numbers every use in reading order, so that a scope is a range of numbers."""

    def __init__(self) -> None:
        self.clock = 0
        self.depth = 0
        self.uses: defaultdict[Var, list[int]] = defaultdict(list)
        self.builtins: defaultdict[str, list[int]] = defaultdict(list)
        self.bindings: list[_Binding] = []
        self.fields: dict[Field, None] = {}
        self.bare_fields: defaultdict[Field, list[int]] = defaultdict(list)
        self.aliases: dict[Var, str] = {}  # as in `local print=print`
        self.marks: list[list[Label]] = [[]]  # for each function
        self.own_marks = self.marks[0]

    def bind(self, variables: list[Var]) -> _Binding:
        self.clock += 1
        self.bindings.append(_Binding(variables, self.clock, is_outermost=self.depth == 1))
        return self.bindings[-1]

    def block(self, block: Block, bound: list[Var] | None = None, until: Expr | None = None) -> None:
        self.depth += 1
        opened = [self.bind(bound)] if bound else []
        for stmt in block:
            if type(stmt) is Repeat:
                self.block(stmt.body, until=stmt.until)
                continue
            is_recursive = type(stmt) is Local and forms.defined_function(stmt)
            if type(stmt) is Local and is_recursive:
                opened.append(self.bind(stmt.vars))
            for expr in stmt.expressions:
                self.expr(expr)
            if type(stmt) is Local and not is_recursive:
                opened.append(self.bind(stmt.vars))
                for var, value in zip(stmt.vars, stmt.values):
                    if type(value) is Builtin and value.name == var.name:
                        self.aliases[var] = value.name
            elif type(stmt) is Assign:
                for target in stmt.targets:
                    if type(target) is Name:
                        self.aliases.pop(target.var, None)
            elif type(stmt) is Mark:
                self.own_marks.append(stmt.label)
            for inner in stmt.blocks:
                self.block(inner, bound_by(stmt))
        if until:
            self.expr(until)
        for binding in opened:
            binding.end = self.clock
        self.depth -= 1

    def expr(self, expr: Expr) -> None:
        if type(expr) is Name:
            self.clock += 1
            self.uses[expr.var].append(self.clock)
        elif type(expr) is Member:
            self.fields[expr.field] = None
            self.expr(expr.table)
            if forms.is_bare_field(expr):
                self.bare_fields[expr.field].append(self.clock)
        elif type(expr) is Builtin:
            self.clock += 1
            self.builtins[expr.name].append(self.clock)
        elif type(expr) is Function:
            outer_marks, self.own_marks = self.own_marks, []
            self.marks.append(self.own_marks)
            self.block(expr.body, expr.params)
            self.own_marks = outer_marks
        elif type(expr) is not Number:
            if type(expr) is Table:
                self.fields.update((field, None) for field, _ in expr.fields)
            for operand in expr.operands:
                self.expr(operand)


def _top_level_wishes(survey: _Survey, bare_fields: set[str]) -> dict[Var, str]:
    """`draw` if it is the only one, else `Ship_draw`."""
    variables = [var for var in survey.uses if var.is_global]
    variables += [var for binding in survey.bindings if binding.is_outermost for var in binding.vars]
    short = {var: _legal(var.name.rpartition(".")[2]) for var in variables if var not in survey.aliases}
    counts = Counter(short.values())
    taken = _NEVER | CONSOLE_GLOBALS | {*survey.builtins, *bare_fields}
    wishes = {
        var: name if counts[name] == 1 and name not in taken and not var.name.endswith("__") else _legal(var.name)
        for var, name in short.items()
    }
    counts = Counter(wishes.values())
    return wishes | {
        var: _legal(f"{wish}_{var.variant}") for var, wish in wishes.items() if var.variant and counts[wish] > 1
    }


def _name_globals(survey: _Survey, wishes: dict[Var, str]) -> dict[Var, str]:
    names = {var: var.name.rpartition(".")[2] for var in wishes if var.exported}
    reserved = _NEVER | CONSOLE_GLOBALS | {*survey.builtins, *names.values()}
    return names | _distinct({var: wishes[var] for var in wishes if var.is_global and not var.exported}, reserved)


def _name_locals(survey: _Survey, names: dict[Var, str], fields: dict[Field, str], wishes: dict[Var, str]) -> None:
    """A local may hide an outer name that its own scope never uses."""
    # For each spelling, what it has stood for, innermost last: the end of that scope, and the uses.
    holders: defaultdict[str, list[tuple[int, list[int]]]] = defaultdict(list)
    outermost: defaultdict[str, list[int]] = defaultdict(list)
    for name, uses in survey.builtins.items():
        outermost[name] += uses
    for var, name in names.items():
        outermost[name] += survey.uses[var]
    for field, uses in survey.bare_fields.items():
        outermost[fields[field]] += uses
    for name, uses in outermost.items():
        holders[name].append((survey.clock, sorted(uses)))
    suffixes: dict[str, int] = {}

    def is_free(name: str) -> bool:
        # The console's game loop is appended to the top level, so it sees the locals there.
        if name in _NEVER or name in siblings or (binding.is_outermost and name in CONSOLE_GLOBALS):
            return False
        stack = holders[name]
        while stack and stack[-1][0] < binding.start:
            stack.pop()
        uses = stack[-1][1] if stack else []
        return bisect(uses, binding.start) == bisect(uses, binding.end)

    for binding in survey.bindings:
        siblings: set[str] = set()
        for var in binding.vars:
            uses = survey.uses.get(var, [])
            # Lua would quietly take it for a global.
            assert not uses or binding.start <= uses[0] <= uses[-1] <= binding.end, f"{var.name} is out of scope"
            wish = wishes.get(var) or _legal(var.name.rpartition(".")[2])
            if var.is_environment:
                names[var] = "_ENV"
                continue
            if binding.is_outermost and var in survey.aliases:  # it stands in for the builtin, and hides nothing
                names[var] = var.name
                outermost[var.name] += survey.uses.get(var, [])
                holders[var.name][0] = (survey.clock, sorted(outermost[var.name]))
                continue
            name = names[var] = wish if is_free(wish) else _variant(wish, is_free, suffixes)
            siblings.add(name)
            holders[name].append((binding.end, survey.uses.get(var, [])))
    if unbound := [var.name for var in survey.uses if var not in names]:
        raise AssertionError(f"locals that nothing binds: {unbound}")


def fix_spellings(fields: Iterable[Field]) -> None:
    """Makes each field's `name` the one that the cart will use, so that a string can hold it."""
    families: defaultdict[Record | None, dict[Field, str]] = defaultdict(dict)
    for field in fields:
        families[field.record][field] = _legal(field.name)
    for wishes in families.values():
        for field, name in _distinct(wishes, _NEVER | CONSOLE_GLOBALS).items():
            field.name, field.is_in_text = name, True


def _name_fields(survey: _Survey) -> dict[Field, str]:
    fields = survey.fields
    names = {field: field.name for field in fields if field.record is None}
    reserved = _NEVER | set(names.values())
    families: defaultdict[Record, dict[Field, str]] = defaultdict(dict)
    for field in fields:
        if field.record:
            wish = _legal(field.name)
            is_hidden = field in survey.bare_fields and wish in CONSOLE_GLOBALS  # by the console's own locals
            families[field.record][field] = wish + "_" if is_hidden else wish
    for wishes in families.values():
        fixed = {field: field.name for field in wishes if field.is_in_text}
        free = {field: wish for field, wish in wishes.items() if field not in fixed}
        names |= fixed | _distinct(free, reserved | {*fixed.values()})
    return names


def _distinct(wishes: dict[_Named, str], reserved: frozenset[str]) -> dict[_Named, str]:
    """Wishes are granted first, so that a made-up name never takes the name of something else."""
    taken: dict[str, _Named] = {}
    for thing, wish in sorted(wishes.items(), key=lambda item: item[0].name != item[1]):
        if wish not in reserved:
            taken.setdefault(wish, thing)
    suffixes: dict[str, int] = {}
    for thing, wish in wishes.items():
        if taken.get(wish) is not thing:
            taken[_variant(wish, lambda name: name not in taken and name not in reserved, suffixes)] = thing
    return {thing: name for name, thing in taken.items()}


_SUFFIXES_RETRIED = 20


def _variant(wish: str, is_free: Callable[[str], bool], suffixes: dict[str, int]) -> str:
    """`end_` for a word that Lua or the console has taken, else `x2`, `x3` and so on."""
    if (wish in _NEVER or wish in CONSOLE_GLOBALS) and is_free(wish + "_"):
        return wish + "_"
    stem = wish + "_" if wish[-1].isdigit() else wish
    number = 2
    while f"{stem}{number}" in CONSOLE_GLOBALS or not is_free(f"{stem}{number}"):
        # Going on from the last high number keeps a thousand variables of one name from being quadratic.
        number = number + 1 if number != _SUFFIXES_RETRIED else suffixes.get(stem, number) + 1
    if number > _SUFFIXES_RETRIED:
        suffixes[stem] = number
    return f"{stem}{number}"


def _legal(name: str) -> str:
    """An ASCII name. It never begins with two underscores, as metamethods and the sections of a .p8 file do."""
    if name.isascii() and name.isidentifier() and not name.startswith("__"):
        return name
    name = "_".join(re.sub(r"^__(\w+)__$", r"\1", part) for part in name.split("."))
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    name = re.sub(r"\W", "_", "".join(c if c.isascii() else f"u{ord(c):x}" for c in letters))
    return re.sub(r"^__+|^(?=\d)|^$", "_", name)
