"""Builtins that use up an iterable."""

from __future__ import annotations

import ast
import re
from functools import lru_cache, partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import (
    choices,
    closures,
    comparisons,
    failures,
    hierarchy,
    iterables,
    lists,
    methods,
    sequences,
    stopping,
    wide,
)
from ..proofs import purity
from ..references import LoopRequirements, Spread, Value
from .table import rule

_CHEAP_PARTS = (ir.Attribute, ir.Const, ir.Convert, ir.Evaluate, ir.Let, ir.Load, ir.MakeTuple, ir.Sequence)
_CHEAP_OPS = frozenset(["abs", "add", "at", "len", "lookup", "mul", "neg", "position", "sub"])
_FEWEST_TO_SHARE = 3
_LONGEST_CHEAP_KEY = 16  # nodes


@rule("next", is_lazy=True)
def next_(c: Checker, source: Value, default: Value | None = None, /) -> Expr:
    fallback = c.materialise(default) if default else None
    if isinstance(source, Expr):
        source = b.present(source)
        if hierarchy.defines(c, source.type, "__next__"):
            return (
                c.apply(c.written("_next_or"), source, fallback) if fallback else methods.special(c, source, "__next__")
            )
        if source.type is not t.NEVER and source.type.kind != "iterator":
            raise b.inapplicable("call `next` on", source, hint="wrap it in `iter()`")
        if fallback and not isinstance(fallback, ir.Const):
            source, fallback = c.temp_if_volatile(source), c.temp_if_volatile(fallback)
        c.forget_volatile()
        raw = b.effect(t.OPAQUE, "next", source) if fallback else stopping.step(c, source)
        return choices.item_or_default(c, raw, sequences.item_type(c, source.type), fallback)
    walk = c.iterate(source, now=fallback is None or isinstance(fallback, ir.Const))
    first = Binding("first", c.site("first"), c.instance)
    c.emit(ir.Let(first, fallback and c.store(first.cell, fallback)))
    with c.labelled() as done:

        def take(item: Expr, position: Expr | None) -> None:
            c.assign(ir.Load(item.type, first), c.store(first.cell, item))
            c.exit(done)

        walk.each(take, LoopRequirements())
        if not fallback and failures.is_caught(c, StopIteration):
            if not isinstance(getattr(source, "node", None), ast.GeneratorExp):
                stopping.refuse_other(c)
            failures.fail_if(c, b.boolean(True), StopIteration)
    return c.load(first)


def _key_function(c: Checker, key: Value | None) -> Value | None:
    return None if key is None or (isinstance(key, Expr) and key.type is t.NONE) else closures.pin(c, key)


def _score(c: Checker, key: Value, item: Expr) -> Expr:
    """A key that is None at run time leaves the item as it is."""
    if not (isinstance(key, Expr) and isinstance(key.type, t.Maybe)):
        return c.apply(key, item)
    return choices.choice(c, b.is_none(key), item, c.apply(key, item))


def _is_single(c: Checker, type_: t.Type) -> bool:
    """Whether it cannot be walked."""
    if isinstance(type_, t.Object):
        return (
            not any(hierarchy.defines(c, type_, f"__{name}__") for name in ("iter", "getitem"))
            and type_.cls.kind != "NamedTuple"
        )
    return type_ is t.NEVER or isinstance(type_, t.Numeric)


def _extreme(
    name: str, c: Checker, first: Value, /, *others: Value, key: Value | None = None, default: Value | None = None
) -> Expr:
    if any(isinstance(value, Spread) for value in (first, *others)):
        given = [first, *others]
        first, others = lists.make_list(c, given, purpose="operands"), ()
        if sum(isinstance(value, Expr) for value in given) < 2 and not _is_single(
            c, t.present(sequences.item_type(c, first.type))
        ):
            raise Refusal(f"`{name}(*items)` changes its meaning when there is only one item", "leave out the `*`")
    if others:
        values = [b.present(c.materialise(value)) for value in (first, *others)]
        kinds = [value.type.numeric for value in values]
        if key is None and all(kind and kind is not t.BOOL for kind in kinds):
            return _of_numbers(name, values)
        if key is None:
            with c.block():  # only a look: these two are sure to be compared, so Python would raise if they cannot be
                comparisons.order(c, "lt" if name == "min" else "gt", values[1], values[0])
        first = sequences.make_tuple(values)
    if key and not default and isinstance(first, Expr) and _shares_search(c, first):
        first, key = c.temp_if_volatile(first), _key_function(c, key)
        if key and (found := _shared_search(c, name, first, key)):
            return found
    walk = c.iterate(first, now=default is None or isinstance(default, ir.Const))
    key, fallback = _key_function(c, key), c.temp_if_volatile(c.materialise(default)) if default else None
    must_have_items = not (others or fallback) and failures.is_caught(c, ValueError)
    best = c.let("best", None, t.OPAQUE)
    opening = c.out[-1]
    best_key = c.let("best_key", None, t.OPAQUE) if key else None
    types: list[t.Type] = [t.NEVER]
    site = c.site("item")

    def consider(item: Expr, position: Expr | None) -> None:
        item, types[0] = c.temp(item, "item"), item.type
        if (
            not (key or fallback or must_have_items)
            and item.type in (t.INT, t.FLOAT, t.NUMBER)
            and isinstance(opening, ir.Let)
        ):
            # Python raises when there are no items, so the far end of the range will do as a start.
            largest = 32767 if item.type is t.INT else 32768 - 1 / 0x10000
            opening.value = ir.Const(item.type, largest if name == "min" else -32768)
            return c.assign(best, b.op(item.type, name, best, item))
        score = c.temp(_score(c, key, item), "key") if key else item
        record = ir.Convert(score.type, best_key) if best_key else b.unboxed(ir.Convert(item.type, best))
        is_better = comparisons.order(c, "lt" if name == "min" else "gt", score, record)
        with c.when(b.any_of([b.is_missing(best, item.type), is_better])):
            c.emit(ir.Assign([best, best_key] if best_key else [best], [b.boxed(item), score][: 2 if key else 1]))

    ignores_order = key is None and iterables.has_no_ties(c, c.read(site))
    walk.each(consider, LoopRequirements(ignores_order))
    c.put(site, types[0])
    if must_have_items:
        failures.fail_if(c, b.is_missing(best, types[0]), ValueError, f"{name}() arg is an empty sequence")
    return choices.item_or_default(c, best, types[0], fallback)


def _shares_search(c: Checker, source: Expr) -> bool:
    """Whether the game searches enough lists by a key to pay for one helper, in place of a loop at each."""
    if source.type.kind != "list" or t.may_be_false(sequences.item_type(c, source.type)) or c.program.has_handlers:
        return False
    modules = [module for module in c.program.modules.values() if re.search(r"\bkey\s*=", module.source.text)]
    return sum(_searches_in(module.tree) for module in modules) >= _FEWEST_TO_SHARE


@lru_cache(maxsize=64)
def _searches_in(tree: ast.Module) -> int:
    def is_search(node: ast.AST) -> bool:
        match node:
            case ast.Call(ast.Name("min" | "max"), [ast.Name() | ast.Attribute()], [ast.keyword("key")]):
                return True
        return False

    return sum(map(is_search, ast.walk(tree)))


def _shared_search(c: Checker, name: str, source: Expr, key: Value) -> Expr | None:
    """None unless the key gives a plain number. Flipping its bits reverses the order, and cannot overflow."""
    item = c.temporary("item", sequences.item_type(c, source.type))
    with c.closure([item]) as scoring:
        score = _score(c, key, c.load(item))
        c.emit(ir.Return(score if name == "min" else b.op(t.OPAQUE, "invert_bits", score)))
    scoring.type = t.OPAQUE
    c.forget_volatile()
    return b.op(item.cell.type, "least", source, scoring) if score.type in (t.INT, t.FLOAT, t.NUMBER) else None


def _of_numbers(name: str, values: list[Expr]) -> Expr:
    result = values[0]
    for value in values[1:]:
        type_ = t.join(result.type, value.type)
        if isinstance(result, ir.Const) and isinstance(value, ir.Const) and result.type is value.type:
            is_lower = float(value.value or 0) < float(result.value or 0)
            result = value if is_lower == (name == "min") else result
        else:
            result = b.op(type_, name, *wide.alike(result, value))
    return result


rule("min", is_lazy=True, takes_spread=True)(partial(_extreme, "min"))
rule("max", is_lazy=True, takes_spread=True)(partial(_extreme, "max"))


@rule("sorted", is_lazy=True)
def sorted_(c: Checker, source: Value, /, *, key: Value | None = None, reverse: Value | None = None) -> Expr:
    ignores_order = key is None and iterables.has_no_ties(c, c.read(c.site()))
    return _sort(c, lists.list_of(c, source, needs=LoopRequirements(ignores_order)), key, reverse)


@rule("list.sort", is_lazy=True)
def sort(c: Checker, target: Expr, /, *, key: Value | None = None, reverse: Value | None = None) -> Expr:
    call = c.node
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
        keys = [keyword.value for keyword in call.keywords if keyword.arg == "key"]
        hidden = {part.arg for key_node in keys for part in ast.walk(key_node) if isinstance(part, ast.arg)}
        name = ast.unparse(call.func.value)
        if name.partition(".")[0] not in hidden and any(
            ast.unparse(part) == name for each in keys for part in ast.walk(each)
        ):
            hint = f"write `{name}[:] = sorted({name}, key=...)`"
            raise Refusal(f"the key reads `{name}`, which Python leaves empty while it is being sorted", hint)
    return b.after([_sort(c, target, key, reverse, has_effect=True)], b.none())


def _sort(c: Checker, target: Expr, key: Value | None, reverse: Value | None, has_effect: bool = False) -> Expr:
    item_type = score_type = sequences.item_type(c, target.type)
    scoring = None
    sequences.cell_of(target).shift()
    if key := _key_function(c, key):
        item = c.temporary("item", item_type)
        with c.closure([item]) as scoring:
            score = _score(c, key, b.unboxed(c.load(item)))
            c.emit(ir.Return(b.boxed(score)))
        scoring.type, score_type = t.OPAQUE, score.type
        if _is_cheap(score, target):
            scoring = None
        c.forget_volatile()
    if t.present(score_type) is t.NEVER:
        return target

    def precedes(is_reversed: bool) -> Expr:
        def build(c: Checker, first: Expr, second: Expr) -> Expr:
            return comparisons.order(c, "lt", *((second, first) if is_reversed else (first, second)))

        if key and not scoring:
            pair = [c.temporary(name, item_type) for name in "ab"]
            with c.closure(pair) as closure:
                scores = [c.temp(_score(c, key, b.unboxed(c.load(each))), "key") for each in pair]
                c.emit(ir.Return(build(c, *scores)))
            closure.type = t.OPAQUE
            return closure
        instance = c.helper("descending" if is_reversed else "ascending", {"a": score_type, "b": score_type}, build)
        refusal = Refusal("sorting would call a comparison method that has effects", "move them out of `__lt__`")
        purity.require(c, [ir.Evaluate(comparison := ir.FunctionValue(t.OPAQUE, instance))], refusal)
        return comparison

    backwards = c.truth(c.materialise(reverse)) if reverse else b.boolean(False)
    if isinstance(backwards, ir.Const):
        order = precedes(bool(backwards.value))
    else:
        order = ir.Logic(t.OPAQUE, "or", ir.Logic(t.OPAQUE, "and", backwards, precedes(True)), precedes(False))
    if scoring:
        return ir.Op(target.type, "sort_by_key", [target, order, scoring], has_effect)
    return ir.Op(target.type, "sort", [target, order], has_effect)


def _is_cheap(score: Expr, target: Expr) -> bool:
    """Whether a key can be worked out again at each comparison, as `unit.y` or `(unit.layer, unit.y)` can."""
    parts = list(ir.descendants([ir.Evaluate(score)]))
    held = (t.present(part.type) for part in parts if isinstance(part, Expr))
    if any(isinstance(type_, t.Container) and type_.item.root is sequences.cell_of(target).root for type_ in held):
        return False  # it may read the list, which changes as it is sorted
    is_plain = all(each is t.STR or isinstance(each, t.Numeric) for each in score.type.tuple_items or [score.type])
    is_simple = all(
        part.name in _CHEAP_OPS if isinstance(part, ir.Op) else isinstance(part, _CHEAP_PARTS) for part in parts
    )
    return is_plain and is_simple and len(parts) <= _LONGEST_CHEAP_KEY and purity.is_inert([score])
