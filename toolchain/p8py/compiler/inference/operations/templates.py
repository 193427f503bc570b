"""`template.format(...)` and `template % values`. Each field compiles as it would in an f-string.

A template that is not a constant is filled at run time, from code for each field that the game's literals spell.
"""

from __future__ import annotations

import re
import string
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names.spelled_fields import BRACES, PERCENT
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..references import Library, Spread, Value
from . import formats, items, lists, sequences

_HINT = 'use an f-string, as in f"score {score}"'
_PATH = re.compile(r"\.(\w+)|\[([^]]+)\]")


class _Unfilled(Refusal):
    """Python would raise if this call met the field."""


class _Operands:
    def __init__(self, c: Checker, positional: list[Value], named: dict[str, Expr], mapping: Expr | None) -> None:
        self._c, self._mapping = c, mapping and c.temp(mapping)
        known = next((at for at, value in enumerate(positional) if isinstance(value, Spread)), len(positional))
        self.known = [c.temp_if_volatile(c.materialise(value)) for value in positional[:known]]
        match positional[known:]:
            case []:
                self.rest = None
            case [Spread(Expr() as listed)] if listed.type.is_sequence:
                self.rest = c.temp_if_volatile(listed)
            case others:
                self.rest = c.temp(lists.make_list(c, others, "operands"))
        self._named = {name: c.temp_if_volatile(value) for name, value in named.items()}

    def count_as_they_go(self) -> None:
        """For a template with any number of fields, as `"{:3}" * width` has. Each with no name takes the next item."""
        if self.rest:
            everything: list[Value] = [*self.known, Spread(self.rest)]
            self.rest = self._c.temp(lists.make_list(self._c, everything, "all")) if self.known else self.rest
            self.known, self._taken = [], self._c.let("taken", b.integer(0))

    def numbers(self, name: str) -> list[str]:
        """What the cart may put before a field to ask for it."""
        return [""] if name or self.rest else [*map(str, range(len(self.known)))]

    def get(self, name: str, path: str = "") -> Expr:
        c = self._c
        if not name and self.rest:
            c.assign(self._taken, b.plus(self._taken, 1))
            value = c.temp(sequences.at(c, self.rest, self._taken))
        elif name.isdecimal() and int(name) < len(self.known):
            value = self.known[int(name)]
        elif name.isdecimal() and self.rest:
            value = items.get(c, self.rest, b.integer(int(name) - len(self.known)))
        elif name in self._named:
            value = self._named[name]
        elif self._mapping and not name.isdecimal():
            value = items.get(c, self._mapping, b.string(name))
        else:
            raise _Unfilled(f"no argument is given for `{{{name}}}`", _HINT)
        if _PATH.sub("", path):
            raise _Unfilled(f"`{{{name}{path}}}` is not a field", _HINT)
        for attribute, key in _PATH.findall(path):
            index = b.integer(int(key)) if key.isdecimal() else b.string(key)
            try:
                value = c.attribute(value, attribute) if attribute else items.get(c, value, index)
            except Refusal as refusal:
                raise _Unfilled(refusal.message, refusal.hint) from None
        return value


def braces(c: Checker, template: Expr, /, *positional: Value, **named: Expr) -> Expr:
    template = c.temp_if_volatile(template)
    return _braces(c, template, _Operands(c, list(positional), named, None))


def braces_from(c: Checker, template: Expr, mapping: Expr, /) -> Expr:
    template = c.temp_if_volatile(template)
    return _braces(c, template, _Operands(c, [], {}, mapping))


def _braces(c: Checker, template: Expr, operands: _Operands) -> Expr:
    if not isinstance(template, ir.Const):
        return _filled(c, "fill_braces", template, dict(_brace_fields(c, operands)))
    numbers = count()

    def pieces(text: str) -> Iterator[tuple[Expr, str | None, list[Expr]]]:
        try:
            fields = list(string.Formatter().parse(text))
        except ValueError:
            raise Refusal("the braces in this template do not match", "write `{{` or `}}` for a brace itself") from None
        for literal, field, spec, conversion in fields:
            yield b.string(literal), None, []
            if field is not None:
                name = re.split(r"[.\[]", field)[0]
                value = operands.get(name or str(next(numbers)), field.removeprefix(name))
                yield value, conversion or "", [part for part, _, _ in pieces(spec or "")]

    found = pieces(str(template.value))
    return b.concatenate([value if how is None else formats.field(c, value, how, spec) for value, how, spec in found])


def _brace_fields(c: Checker, operands: _Operands) -> Iterator[tuple[str, Callable[[], Expr]]]:
    def text(name: str, found: re.Match[str]) -> Expr:
        value, spec = operands.get(name, found["path"]), found["spec"] or ""
        if found["end"] != "}":
            raise Refusal("a field that is put together at run time cannot be filled", _HINT)
        _try_in_python(t.STR if found["conversion"] else value.type, lambda sample: format(sample, spec))
        return formats.field(c, value, found["conversion"] or "", [b.string(spec)])

    operands.count_as_they_go()
    for literal in c.program.spelled_fields.templates:
        for found in BRACES.finditer(literal):
            for number in operands.numbers(found["name"]) if found["end"] == "}" or found["spec"] is not None else ():
                yield number + found["field"], partial(text, number + found["name"], found)


def percent(c: Checker, template: Expr, operand: Expr) -> Expr:
    template, inner = c.temp_if_volatile(template), t.present(operand.type)
    if operand.type.tuple_items is not None:
        operands = _Operands(c, [*sequences.of_tuple(c, operand)], {}, None)
    elif inner.kind == "tuple" or inner.tuple_items is not None:
        if t.may_be_none(operand.type):
            raise Refusal("`%` cannot take a tuple that may be None", _HINT)
        operands = _Operands(c, [Spread(operand)], {}, None)
    else:
        operand = c.temp_if_volatile(operand)
        operands = _Operands(c, [operand], {}, operand if isinstance(inner, t.Dict) else None)
    if not isinstance(template, ir.Const):
        return _filled(c, "fill_percents", template, dict(_percent_fields(c, operands)))
    pieces: list[Expr] = []
    used = 0
    for found in PERCENT.finditer(str(template.value)):
        if found["kind"] is None or found[0] == "%%":
            pieces.append(b.string(found["kind"] or found[0]))
        elif used >= len(operands.known) and not (operands.rest or found["name"]):
            raise Refusal(f"no value is given for `{found[0]}`", _HINT)
        else:
            pieces.append(_percent_field(c, operands.get(found["name"] or str(used)), found))
            used += 1
    if used < len(operands.known) and not isinstance(inner, t.Dict):
        raise Refusal("this gives more values than the template has places for", _HINT)
    return b.concatenate(pieces)


def _percent_fields(c: Checker, operands: _Operands) -> Iterator[tuple[str, Callable[[], Expr]]]:
    def text(name: str, found: re.Match[str]) -> Expr:
        value = operands.get(name)
        _try_in_python(value.type, lambda sample: f"%{found['spec']}" % sample)
        return _percent_field(c, value, found)

    operands.count_as_they_go()
    for literal in c.program.spelled_fields.templates:
        fields = [found for found in PERCENT.finditer(literal) if (found["kind"] or "").isalpha()]
        for found in fields:
            if " " in found["flags"] and found["kind"] not in "dif":
                continue  # as in "100% gold"
            for number in operands.numbers(found["name"]):
                yield number + found[0], partial(text, found["name"] or number, found)


def _percent_field(c: Checker, value: Expr, found: re.Match[str]) -> Expr:
    flags, kind, size = found["flags"], found["kind"].replace("i", "d"), found["width"] + (found["places"] or "")
    if kind not in tuple("srdoxXf"):
        raise Refusal(f"the format `{found[0]}` is not supported", _HINT)
    if kind in "sr":
        return formats.field(c, value, kind, [b.string(("<" if "-" in flags else ">") + size)])
    sign = "+" if "+" in flags else " " * (" " in flags)
    spec = "<" * ("-" in flags) + sign + "0" * ("0" in flags and "-" not in flags) + size + kind
    return formats.field(c, c.apply(Library("int"), value) if kind == "d" else value, "", [b.string(spec)])


def _try_in_python(type_: t.Type, attempt: Callable[[object], str]) -> None:
    for member in t.members(type_):
        with suppress(TypeError, ValueError):
            attempt(0.0 if member is t.FLOAT else 0 if member.numeric else "")
            return
    raise _Unfilled("the format does not suit the value")


def _filled(c: Checker, helper: str, template: Expr, fields: dict[str, Callable[[], Expr]]) -> Expr:
    wanted = c.temporary("field", t.STR)
    with c.closure([wanted]) as closure:
        for key, text in fields.items():
            with suppress(_Unfilled), c.when(b.test("eq", c.load(wanted), b.string(key))):
                c.emit(ir.Return(text()))
    return b.op(t.STR, helper, template, closure)
