"""`match` statements, as chains of tests."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...ir.nodes import Expr
from ...refusal import Refusal, counted
from ...types import model as t
from ..checker import Checker, expression
from ..facts import meet
from ..operations import comparisons, hierarchy, items, lists, sequences, tables, type_tests, unions
from . import conditions, variables

Captures = list[tuple[ast.AST, Expr]]


def match(c: Checker, node: ast.Match) -> None:
    subject = c.value(node.subject)
    path = ir.path_of(subject)
    if isinstance(subject, ir.MakeTuple):
        subject = ir.MakeTuple(subject.type, sequences.of_tuple(c, subject, c.temp))
    else:
        subject = c.temp(subject, "subject")
    outer, ends = c.out, []
    try:
        for case in node.cases:
            if c.facts is None:
                break
            c.emit(ir.At(case.pattern.lineno))
            captures: Captures = []
            before = c.facts
            test = conditions.outcomes(c, _test(c, case.pattern, subject, captures))
            c.facts, missed = test.yes, None if test.no is None else meet(before, c.facts)
            if (
                c.facts is not None
                and isinstance(case.pattern, ast.MatchClass)
                and path
                and path == ir.path_of(subject)
            ):
                c.facts = c.knowing(path, _narrowed(c, case.pattern, subject).type)
            passes = b.boolean(True) if case is node.cases[-1] and _covers_enum(c, node, subject) else test.value
            with c.block() as body:
                _bind(c, captures)
            if case.guard and c.facts is not None:
                guard = conditions.branch(c, case.guard)
                passes = b.all_of([passes, ir.Sequence(t.BOOL, body, guard.value) if body else guard.value])
                body, c.facts, missed = [], guard.yes, meet(missed, guard.no)
            body += c.check_block(case.body, c.facts)
            ends.append(c.facts)
            c.facts = missed
            c.emit(chain := ir.If(passes, body, []))
            c.out = chain.orelse
    finally:
        c.out = outer
    c.facts = meet(c.facts, *ends)


def _covers_enum(c: Checker, node: ast.Match, subject: Expr) -> bool:
    """Whether the cases name every member, so that the last needs no test."""
    if not isinstance(subject.type, t.EnumMember) or subject.type.cls.is_flag:
        return False
    named = set()
    for case in node.cases:
        with c.block():  # only a look: nothing that it emits is kept
            member = c.value(case.pattern.value) if isinstance(case.pattern, ast.MatchValue) else None
        if case.guard or not isinstance(member, ir.Const) or member.type != subject.type:
            return False
        named.add(member.value)
    return named == {member.value for member in subject.type.cls.enum_members.values()}


def _bind(c: Checker, captures: Captures) -> None:
    if len(captures) > 1:
        captures = [(node, value if isinstance(value, ir.Attribute) else c.temp(value)) for node, value in captures]
    for node, value in captures:
        outer, c.node = c.node, node
        variables.assign_variable(c, c.module.variables[node], value)
        c.node = outer


def _all(steps: list[Callable[[], Expr]]) -> Expr:
    """Later steps are not checked once an earlier one is sure to fail, as they might make no sense."""
    tests = []
    for step in steps:
        tests.append(step())
        if (certain := ir.known(tests[-1])) and not certain.value:
            return b.after([b.all_of(tests)], certain)
    return b.all_of(tests)


@expression
def _test(c: Checker, pattern: ast.pattern, subject: Expr, captures: Captures) -> Expr:
    outer, c.node = c.node, pattern
    try:
        match pattern:
            case ast.MatchSequence() | ast.MatchMapping() if "wrapper" in (m.kind for m in t.members(subject.type)):
                raise b.unsupported("match this against", subject, hint="match `list(...)` or `dict(...)` of it")
            case ast.MatchValue(value):
                return c.equal(subject, c.value(value))
            case ast.MatchSingleton(value):
                return comparisons.identical(c, subject, b.none() if value is None else b.boolean(value))
            case ast.MatchAs(inner, name):
                test = _test(c, inner, subject, captures) if inner else b.boolean(True)
                captures += [(pattern, _narrowed(c, inner, subject))] * bool(name)
                return test
            case ast.MatchOr(options):
                return _alternatives(c, options, subject, captures)
            case ast.MatchSequence(parts):
                return _sequence(c, parts, subject, captures)
            case ast.MatchMapping():
                return _mapping(c, pattern, subject, captures)
            case ast.MatchClass():
                return _instance(c, pattern, subject, captures)
        return b.never()
    except Refusal as refusal:
        c.report(refusal)
        return b.never()
    finally:
        c.node = outer


def _alternatives(c: Checker, options: list[ast.pattern], subject: Expr, captures: Captures) -> Expr:
    """What they capture waits in temporaries, as a later part of the whole pattern may still fail."""
    waiting: dict[str, tuple[ast.AST, Binding]] = {}
    tests = []
    for option in options:
        found: Captures = []
        test = _test(c, option, subject, found)
        with c.block() as body:
            for node, value in found:
                name = c.module.variables[node].name
                _, binding = waiting.setdefault(name, (node, Binding(name, c.site(name), c.instance)))
                c.assign(ir.Load(value.type, binding), c.store(binding.cell, value))
        tests.append(b.all_of([test, ir.Sequence(t.BOOL, body, b.boolean(True))]) if body else test)
    captures += [(node, c.load(binding)) for node, binding in waiting.values()]
    return b.any_of(tests)


def _narrowed(c: Checker, pattern: ast.pattern | None, subject: Expr) -> Expr:
    if not isinstance(pattern, ast.MatchClass):
        return subject
    wanted, inner = c.statics.resolve(c.scope, pattern.cls), t.present(subject.type)
    if isinstance(inner, t.Union):
        with c.block():  # only a look: nothing that it emits is kept
            inner = t.present(getattr(ir.narrowing_of(type_tests.is_instance(c, subject, pattern.cls)), "yes", inner))
    elif isinstance(inner, t.Object) and isinstance(type_ := getattr(wanted, "type", None), t.Object):
        inner = type_ if type_.cls.inherits(inner.cls) and type_.cls is not inner.cls else inner
    return b.as_type(inner, subject)


def _instance(c: Checker, pattern: ast.MatchClass, subject: Expr, captures: Captures) -> Expr:
    wanted, value = c.statics.resolve(c.scope, pattern.cls), _narrowed(c, pattern, subject)
    steps: list[Callable[[], Expr]] = [lambda: type_tests.is_instance(c, subject, pattern.cls)]
    if c.statics.library_name(c.scope, pattern.cls):
        return _all(steps + [partial(_test, c, part, value, captures) for part in pattern.patterns])
    fields = getattr(wanted, "record_fields", {})
    names = [name for name, field in fields.items() if field.is_parameter and not field.is_keyword_only]
    if len(pattern.patterns) > len(names):
        message = f"`{ast.unparse(pattern.cls)}` takes {counted(len(names), 'positional pattern')}"
        raise Refusal(message, "name the attributes, as in `Point(x=0)`")
    for name, part in [*zip(names, pattern.patterns), *zip(pattern.kwd_attrs, pattern.kwd_patterns)]:
        steps.append(partial(_attribute, c, part, value, name, captures))
    return _all(steps)


def _attribute(c: Checker, pattern: ast.pattern, owner: Expr, name: str, captures: Captures) -> Expr:
    value = c.attribute(owner, name)
    for cls in hierarchy.possible_classes(c, owner.type):
        is_member_part = cls.is_enum and name in ("name", "value")
        if not (cls.has_attribute(name) or is_member_part or cls.is_refused):
            raise Refusal(f"this may be a `{cls.name}`, which has no `{name}`", "match the class that has it")
    if isinstance(value, (ir.Call, ir.CallVirtual)) and not isinstance(pattern, ast.MatchValue):
        raise Refusal("a pattern cannot take apart a property", "test it in a guard, after `if`")
    return _test(c, pattern, value, captures)


def _sequence(c: Checker, parts: list[ast.pattern], subject: Expr, captures: Captures) -> Expr:
    members = t.members(subject.type)
    listed = [member for member in members if member.is_sequence]
    value = unions.as_one_sequence(c, b.as_type(t.one_of(listed), subject))
    if not listed:
        return b.never() if subject.type is t.NEVER else b.boolean(False)
    star = next((index for index, part in enumerate(parts) if isinstance(part, ast.MatchStar)), None)
    wanted = len(parts) - (star is not None)
    steps: list[Callable[[], Expr]] = [
        lambda: unions.is_among(c, subject, listed, [member for member in members if member not in listed])
    ]
    types = value.type.tuple_items
    if types is None:
        steps.append(lambda: b.test("eq" if star is None else "ge", items.length(c, value), b.integer(wanted)))
    elif len(types) < wanted or (star is None and len(types) > wanted):
        return b.boolean(False)

    def item(index: int) -> Expr:
        return value.items[index] if isinstance(value, ir.MakeTuple) else items.get(c, value, b.integer(index))

    def test_item(part: ast.pattern, index: int) -> Expr:
        return _test(c, part, item(index), captures)

    for index, part in enumerate(parts):
        after = len(parts) - index - 1
        if not isinstance(part, ast.MatchStar):
            at = index if star is None or index < star else -after - 1
            steps.append(partial(test_item, part, at))
        elif part.name and types is None:
            stop = b.integer(-after) if after else None
            whole = lists.list_of(c, value, part) if unions.is_mixed(value) else value
            captures.append((part, lists.slice_of(c, whole, b.integer(index), stop, None, as_list=True)))
        elif part.name and types is not None:
            captures.append((part, lists.make_list(c, [item(at) for at in range(index, len(types) - after)], part)))
    return _all(steps)


def _mapping(c: Checker, pattern: ast.MatchMapping, subject: Expr, captures: Captures) -> Expr:
    members = t.members(subject.type)
    if not (found := [member for member in members if isinstance(member, t.Dict)]):
        return b.never() if subject.type is t.NEVER else b.boolean(False)
    table, keys = b.as_type(found[0], subject), [c.value(key) for key in pattern.keys]
    steps = [partial(unions.is_among, c, subject, found, [member for member in members if member not in found])]

    def entry(key: Expr, part: ast.pattern) -> Expr:
        value = tables.get(c, table, key)
        if value.type is t.NEVER:  # no such dict has the key
            return b.boolean(False)
        return _all([partial(tables.contains, c, key, table), partial(_test, c, part, value, captures)])

    @expression
    def rest(c: Checker) -> Expr:
        others = c.temp(tables.copy(c, table), "rest")
        for key in keys:
            tables.delete(c, others, key)
        return others

    test = _all([*steps, *(partial(entry, key, part) for key, part in zip(keys, pattern.patterns))])
    if pattern.rest:
        captures.append((pattern, rest(c)))
    return test
