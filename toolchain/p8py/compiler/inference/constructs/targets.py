"""Assignment: to names, attributes and items, with unpacking and augmented operators."""

from __future__ import annotations

import ast

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Inapplicable, Refusal, counted
from ...types import model as t
from ..behaviour import behaviour
from ..checker import Checker
from ..operations import arithmetic, failures, items, lists, sequences, unions
from ..proofs import purity
from ..references import LoopRequirements, Range, Value
from . import attributes, variables


def assign(c: Checker, target: ast.expr, value: Value) -> None:
    outer, c.node = c.node, target
    if isinstance(value, Expr):
        c.note_type(target, value.type)
    try:
        if isinstance(target, (ast.Tuple, ast.List)):
            _unpack(c, target.elts, value)
        elif isinstance(target, ast.Name):
            variables.assign_variable(c, c.module.variables[target], c.materialise(value))
        elif isinstance(target, ast.Attribute):
            stored = c.materialise(value)
            attributes.store(c, c.refer(target.value), target.attr, stored)
        elif isinstance(target, ast.Subscript):
            stored = c.materialise(value)
            items.store(c, c.value(target.value), target.slice, stored)
    except Refusal as refusal:
        c.report(refusal, whole=outer)
    finally:
        c.node = outer


def _unpack(c: Checker, targets: list[ast.expr], source: Value) -> None:
    star = next((index for index, target in enumerate(targets) if isinstance(target, ast.Starred)), None)
    if isinstance(source, Range) and star is None:
        start, stop, step = map(ir.whole_constant, (source.start, source.stop, source.step))
        if start is not None and stop is not None and step and len(range(start, stop, step)) == len(targets):
            source = sequences.make_tuple([b.integer(number) for number in range(start, stop, step)])
    if isinstance(source, ir.Sequence) and isinstance(source.value, ir.MakeTuple):
        c.out += source.body
        source = source.value
    if isinstance(source, Expr):
        source = unions.as_one_sequence(c, unions.only(b.present(source), lambda each: behaviour(c, each).is_iterable))
    if isinstance(source, Expr) and source.type is t.NEVER:
        c.evaluate(source)
        parts = [b.never() for _ in targets]
    elif isinstance(source, Expr) and (types := source.type.tuple_items) is not None:
        if len(types) != len(targets) if star is None else len(types) < len(targets) - 1:
            if failures.is_caught(c, ValueError):
                return _unpack(c, targets, sequences.as_sequence(source))
            raise Inapplicable(f"cannot unpack {counted(len(types), 'value')} into {counted(len(targets), 'name')}")
        if star is None and _assign_together(c, targets, source, types):
            return
        parts = sequences.of_tuple(c, source, c.temp)
        if star is not None:
            end = len(parts) - (len(targets) - star - 1)
            parts[star:end] = [lists.make_list(c, parts[star:end] if _is_read(c, targets[star]) else [])]
    else:
        is_indexable = isinstance(source, Expr) and source.type.is_sequence
        if failures.is_caught(c, ValueError):
            sequence = _counted_out(c, source, len(targets), star is not None)
        else:
            sequence = source if isinstance(source, Expr) and is_indexable else lists.list_of(c, source)
        types = tuple(sequences.at(c, sequence, b.integer(index + 1)).type for index in range(len(targets)))
        if star is None and _assign_together(c, targets, sequence, types):
            return
        parts = _split(c, c.temp(sequence), len(targets), star)
    for target, part in zip(targets, parts):
        assign(c, target.value if isinstance(target, ast.Starred) else target, part)


def _counted_out(c: Checker, source: Value, count: int, has_star: bool) -> Expr:
    """The items, once there are sure to be as many as the targets. Python stops at the first that is too many."""

    def check_excess(size: Expr) -> None:
        message = f"too many values to unpack (expected {count})"
        if not has_star:
            failures.fail_if(c, b.test("gt", size, b.integer(count)), ValueError, message)

    def take(item: Expr, position: Expr | None) -> None:
        c.evaluate(lists.append(c, sequence, item, is_fresh=True))
        check_excess(items.length(c, sequence))

    if isinstance(source, Expr) and source.type.is_sequence:
        sequence = c.temp(source, "items")
        check_excess(items.length(c, sequence))
    else:
        sequence = c.temp(lists.make_list(c, []), "items")
        c.iterate(source).each(take, LoopRequirements())
    size, least = items.length(c, sequence), count - has_star
    message = f"not enough values to unpack (expected {'at least ' * has_star}{least}, got "
    failures.fail_if(c, b.test("lt", size, b.integer(least)), ValueError, message, size, ")")
    return sequence


def _is_read(c: Checker, starred: ast.expr) -> bool:
    """In `name, *_ = row`, the rest need not be gathered, nor their types mixed."""
    variable = c.module.variables.get(name := getattr(starred, "value", starred))
    uses = [node for node, each in c.module.variables.items() if each is variable]
    return not variable or variable.is_shared or uses != [name]


def _split(c: Checker, sequence: Expr, count: int, star: int | None) -> list[Expr]:
    parts = []
    for index in range(count):
        if index == star:
            stop = b.integer(index + 1 - count) if index + 1 < count else None
            part = lists.slice_of(c, sequence, b.integer(index), stop, None, as_list=True)
        else:
            part = items.get(c, sequence, b.integer(index if star is None or index < star else index - count))
        parts.append(c.temp(part))
    return parts


def _assign_together(c: Checker, targets: list[ast.expr], source: Expr, types: tuple[t.Type, ...]) -> bool:
    """One Lua assignment does it, if the targets are distinct variables."""
    named = [c.module.variables[target] for target in targets if isinstance(target, ast.Name)]
    if len(set(named)) < len(targets) or not targets:
        return False
    bindings = [c.binding(variable) for variable in named]
    for target, type_ in zip(targets, types):
        c.note_type(target, type_)
    if isinstance(source, ir.MakeTuple):
        if all(isinstance(item, ir.Const) for item in source.items) or all(v.is_loop_local for v in bindings):
            for target, item in zip(targets, source.items):
                assign(c, target, item)
            return True
        values = source.items
        for variable, value in zip(named, values):
            variables.note_constant(c, variable, value)
    else:
        for binding, type_ in zip(bindings, types):
            c.put(binding.cell, type_)
        if isinstance(source.type, t.Object) or not all(
            t.same_layout(type_, c.read(binding.cell)) and not t.is_tristate(type_)
            for binding, type_ in zip(bindings, types)
        ):
            return False
        values = [ir.Const(type_, None) for type_ in types]
    pairs = [variables.prepare(c, *each) for each in zip(bindings, values)]
    stored = [value for _, value in pairs]
    stored = stored if isinstance(source, ir.MakeTuple) else [b.op(t.OPAQUE, "unpack", source)]
    c.emit(ir.Assign([target for target, _ in pairs], stored))
    return True


def swap(c: Checker, node: ast.Assign) -> bool:
    """`a[i], a[j] = a[j], a[i]` is one Lua assignment, and is right even when both are the same place."""
    match node:
        case ast.Assign([ast.Tuple([first, second])], ast.Tuple([third, fourth])) if not isinstance(first, ast.Name):
            if ast.unparse(first) != ast.unparse(fourth) or ast.unparse(second) != ast.unparse(third):
                return False
            places = [c.value(side) for side in (fourth, third)]
            cells = [p.cell.root for p in places if isinstance(p, ir.Op) and p.name == "at" and p.cell]
            cells = [cell for cell in cells if cell.type is not t.NONE]
            if len(cells) == 2 and cells[0] is cells[1] and purity.is_inert(places) and not _is_chosen_by(places):
                cells[0].shift()
                c.emit(ir.Assign(places, places[::-1]))
                return True
    return False


def _is_chosen_by(places: list[Expr]) -> bool:
    """In `a[0], a[a[0]] = ...`, Python finds the second place after it has assigned the first."""
    first, second = places
    assert isinstance(first, ir.Op) and first.cell and isinstance(second, ir.Op)
    reads = (node for node in ir.descendants([*map(ir.Evaluate, second.args)]) if isinstance(node, ir.Op))
    sources = (t.present(arg.type) for node in reads if node.name != "len" for arg in node.args)
    return any(cell.root is first.cell.root for source in sources for cell in t.cells_in(source))


def augment(c: Checker, node: ast.AugAssign) -> None:
    name, target = arithmetic.OPERATORS[type(node.op)][0], node.target
    if isinstance(target, ast.Name):
        variable = c.module.variables[node]
        if variable.name == "__all__":
            return
        if variable.definitions == [node] and not variable.is_volatile:
            hint = f"to change the module's `{target.id}`, add `global {target.id}` at the top of the function"
            is_shadowing = variable.scope.parent and target.id in c.module.scope.bound
            raise c.refusal(target, f"`{target.id}` is used before it has a value", hint if is_shadowing else "")
        old = c.load(c.binding(variable))
        c.note_type(target, old.type)
        return variables.assign_variable(c, variable, arithmetic.in_place(c, name, old, c.value(node.value), node))
    assert isinstance(target, (ast.Attribute, ast.Subscript))
    owner = c.refer(target.value)
    owner = c.temp(owner, "owner") if isinstance(owner, Expr) else owner
    if isinstance(target, ast.Attribute):
        old = c.materialise(attributes.get(c, owner, target.attr))
        c.note_type(target, old.type)
        attributes.store(c, owner, target.attr, arithmetic.in_place(c, name, old, c.value(node.value), node))
    elif isinstance(target.slice, ast.Slice):
        raise Refusal("a slice cannot be updated in place", "write it out: `xs[a:b] = xs[a:b] + more`")
    else:
        container = c.materialise(owner)
        index = c.temp(c.value(target.slice), "key")
        new = arithmetic.in_place(c, name, items.get(c, container, index), c.value(node.value), node)
        items.put(c, container, index, new, is_present=not items.may_vanish(c, container, new))
