"""Operations on a value of several types.

A line that raises in Python may do anything in the cart. So the members for which it would raise are dropped, and a
test at run time chooses among the rest only if they need different Lua.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable, Refusal
from ...types import model as t
from .. import facts
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..references import Value
from . import choices, sequences

P = ParamSpec("P")

_SAME_FOR_ALL = ("lt", "le", "gt", "ge", "len")  # Lua's own operator suits every type that has it


def is_mixed(*values: object) -> bool:
    return any(isinstance(value, Expr) and t.is_mixed(value.type) for value in values)


def only(value: Expr, keeps: Callable[[t.Type], object]) -> Expr:
    """The value without the members for which Python would raise; as it was, if that leaves none."""
    kept = [member for member in t.members(t.present(value.type)) if keeps(member)]
    return b.as_type(t.one_of(kept), value) if kept and is_mixed(value) else value


def as_one_sequence(c: Checker, value: Expr) -> Expr:
    """For an operation that only reads: its lists, deques and tuples as one member, since the cart holds them alike."""
    members = t.members(value.type)
    listed = [each for each in members if each.is_sequence and not isinstance(each, t.Object)]
    if len(listed) < 2:
        return value
    items = [item for each in listed for item in each.tuple_items or [sequences.item_type(c, each)]]
    joined = t.join_all(items)
    if not all(t.same_layout(item, joined) for item in items):
        return value
    return ir.Convert(t.one_of([t.AnySequence(joined), *(each for each in members if each not in listed)]), value)


def distributed(rule: Callable[Concatenate[Checker, P], Expr]) -> Callable[Concatenate[Checker, P], Expr]:
    """Makes a rule for single types work on unions, in any of its positional operands."""

    @wraps(rule)
    def wrapped(c: Checker, /, *args: P.args, **kwargs: P.kwargs) -> Expr:
        if not is_mixed(*args):
            return rule(c, *args, **kwargs)
        return split_value(c, args, lambda *narrowed: wrapped(c, *narrowed, **kwargs))

    return wrapped


@expression
def split_value(c: Checker, operands: Sequence[Any], rule: Callable[..., Value], at: int | None = None) -> Expr:
    return c.materialise(split(c, operands, rule, at))


@expression
def each_member(c: Checker, value: Expr, rule: Callable[[Expr], Expr]) -> Expr:
    """Applies the rule for each type that the value may have, None among them."""
    if not isinstance(value.type, t.Maybe):
        return split_value(c, [value], rule) if is_mixed(value) else rule(value)
    value = c.temp_if_volatile(value)
    return choices.choice(c, b.is_none(value), each_member(c, b.none(), rule), each_member(c, b.present(value), rule))


@expression
def test_members(c: Checker, value: Expr, test: Callable[[Expr], Expr]) -> Expr:
    """A test that narrows the value, from a test for each member. That may be a constant, which evaluates nothing."""
    if not isinstance(value.type, t.Mixed):
        return b.after([value], found) if isinstance(found := test(value), ir.Const) else found
    path, members, value = ir.path_of(value), t.members(value.type), c.temp_if_complex(value)
    tests = {member: expression(lambda c, each: test(each))(c, b.as_type(member, value)) for member in members}
    passing = [member for member in members if getattr(tests[member], "value", None) is True]
    others = [member for member in members if member not in passing]
    doubtful = [member for member in others if not isinstance(tests[member], ir.Const)]
    if not others or not (passing or doubtful):
        return b.boolean(bool(passing))
    options = [is_among(c, value, passing, others)]
    for member in doubtful:
        rivals = [other for other in others if other is not member]
        options.append(b.all_of([is_among(c, value, [member], rivals), tests[member]]))
    proved = [getattr(ir.narrowing_of(tests[member]), "yes", member) for member in doubtful]
    return ir.Narrowing(t.BOOL, b.any_of(options), path, t.one_of(passing + proved), t.one_of(others))


def split_statement(c: Checker, operands: Sequence[Any], rule: Callable[..., None], at: int) -> None:
    def run(*narrowed: Any) -> Expr:
        rule(*narrowed)
        return b.none()

    c.evaluate(split_value(c, operands, run, at))


def split(
    c: Checker,
    operands: Sequence[Any],
    rule: Callable[..., Value],
    at: int | None = None,
    hold: Callable[[Checker, Any], object] | None = None,
) -> Value:
    """Applies the rule for each member of the operand at this position, or else of the first that is mixed.

    The operands are in the order of their evaluation.
    """
    at = next(index for index, operand in enumerate(operands) if is_mixed(operand)) if at is None else at
    whole, before = operands[at].type, c.facts

    def narrowed(values: Sequence[Any], member: t.Type) -> list[Any]:
        type_ = t.maybe(member) if t.may_be_none(whole) else member  # None goes with whichever is tested last
        return [*values[:at], b.as_type(type_, values[at]), *values[at + 1 :]]

    with c.block() as holding:
        held: list[Any] = [(hold or _hold)(c, operand) for operand in operands]
    outcomes: dict[t.Type, tuple[ir.Block, Value, facts.Facts]] = {}
    dropped = []
    for member in t.members(t.present(whole)):
        try:
            with c.block() as body:
                outcomes[member] = body, rule(*narrowed(held, member)), c.facts
        except Inapplicable as refusal:
            dropped.append(refusal)
        c.facts = before
    if not outcomes:
        raise dropped[0]
    if len(outcomes) == 1:
        return rule(*narrowed(operands, *outcomes))
    if shared := _shared_operation([result for body, result, _ in outcomes.values() if not body], len(outcomes), held):
        return b.op(shared.type, shared.name, *(operand for operand in operands if isinstance(operand, Expr)))
    c.out += holding
    results = {}
    for member, (body, found, _) in outcomes.items():
        result = c.materialise(found)
        results[member] = ir.Sequence(result.type, body, result) if body else result
    c.facts = facts.meet(*(after for _, _, after in outcomes.values()))
    return _chain(c, held[at], results)


def _hold(c: Checker, operand: object) -> object:
    return c.temp_if_volatile(operand) if isinstance(operand, Expr) else operand


def _shared_operation(results: list[Value], count: int, held: list[object]) -> ir.Op | None:
    def spelling(value: Expr) -> object:
        while isinstance(value, ir.Convert) and t.same_layout(value.value.type, value.type):
            value = value.value
        return repr(value.value) if isinstance(value, ir.Const) else value

    wanted = [spelling(operand) for operand in held if isinstance(operand, Expr)]
    found = [each for each in results if isinstance(each, ir.Op) and [*map(spelling, each.args)] == wanted]
    is_shared = len(found) == count and len({each.name for each in found}) == 1 and found[0].name in _SAME_FOR_ALL
    return found[0] if is_shared else None


def _chain(c: Checker, value: Expr, results: dict[t.Type, Expr]) -> Expr:
    members = sorted(results, key=lambda member: member.lua_type == "table")
    chain = results[members[-1]]
    for index in reversed(range(len(members) - 1)):
        others = members[index + 1 :] + [t.NONE] * t.may_be_none(value.type)
        chain = choices.choice(c, is_among(c, value, [members[index]], others), results[members[index]], chain)
    return chain


def is_among(c: Checker, value: Expr, wanted: Sequence[t.Type], others: Sequence[t.Type]) -> Expr:
    """Whether the value is of a wanted member, given that it is otherwise of one of the others. It must be held."""
    if not wanted or not others:
        return b.boolean(bool(wanted))
    if len(others) < len(wanted) or list(others) == [t.NONE]:
        return b.negation(is_among(c, value, others, wanted))
    return b.any_of([_is_member(c, value, member, others) for member in wanted])


def _is_member(c: Checker, value: Expr, member: t.Type, others: Sequence[t.Type]) -> Expr:
    if member is t.NONE:
        return b.is_none(value)
    rivals = [other for other in others if other.lua_type == member.lua_type]
    tests = [b.has_lua_type(value, member)] * (len(rivals) < len(others))
    if rivals and (mark := behaviour(c, member).mark(value, rivals)):
        return b.all_of([*tests, mark])
    for rival in rivals:
        if mark := behaviour(c, member).mark(value, [rival]):
            tests.append(mark)
        elif mark := behaviour(c, rival).mark(value, [member]):
            tests.append(b.negation(mark))
        else:
            both = f"`{member}` and `{rival}`"
            hint = "use one of the two throughout, or keep them in different variables"
            raise Refusal(f"the cart holds {both} alike, and cannot tell which this is", hint)
    return b.all_of(tests)
