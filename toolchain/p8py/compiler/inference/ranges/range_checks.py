"""Tells the native run where the cart's numbers are not the usual 16 bits, and refuses what it could not check."""

from __future__ import annotations

import ast
import builtins
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import TypeGuard

from p8py.reporting.diagnostics import Diagnostic

from ...ir import nodes as ir
from ...ir.instances import Instance
from ...ir.nodes import Expr
from ...range_checks import OF_VALUES, Check, FileChecks, RangeChecks, positions
from ...refusal import Place
from ...types import model as t
from ..operations import wide
from ..program import Program

# These take a wide operand as it is, whatever their result. Any other operation needs one that is stored as an item.
_TAKE_WIDE = re.compile(r"long_\w+|narrowed|low_bits|same_bits|truediv|is_nil|lua_type")
_ON_FLOATS = ("scaled", "unbounded")  # these would loosen the check on a plain float too
_OPERATIONS = (ir.Convert, ir.Op, ir.Api)
_COMPARISONS = ("lt", "le", "gt", "ge", "eq", "ne")


def find(program: Program) -> tuple[RangeChecks, list[Diagnostic]]:
    """An operation that stands in several instances is checked loosely only if all of them agree."""
    kinds: defaultdict[ast.AST, set[Check]] = defaultdict(set)
    sites = [site for instance in program.reached for site in instance.operations]
    for site in sites:
        for spelled in (site.node, site.operator or site.node):
            kinds[spelled].update({site.check}.difference(OF_VALUES))
    agreed = [site for site in sites if kinds[site.node] <= {site.check, "" if site.check in _ON_FLOATS else "float"}]
    marked, errors = [site for site in agreed if site.check not in ("narrow", "float")], []
    for instance in program.reached if program.origins else ():
        nodes = [*ir.descendants(instance.body)]
        operations = [node for node in reversed(nodes) if isinstance(node, _OPERATIONS) and _may_meet_wide(node)]
        bounds = Counter[Expr | ir.Stmt](node.value for node in operations if _is_bound(node))
        bounds.subtract([node for node in nodes if node in bounds] if bounds else ())  # 0 where it has no other use
        for node in operations:
            if _is_bound(node) and not bounds[node.value] and node.value in program.origins:
                marked += [ir.Site(site.module, site.node, "bound") for site in program.origins[node.value]]
            elif isinstance(outcome := _inspect(program, node), list):
                marked += outcome
            else:
                errors.append(_place(program, instance, node).error(*outcome))
    program.adds_to_infinity = any(site.check == "unbounded" for site in marked)
    checks: defaultdict[str, FileChecks] = defaultdict(FileChecks)
    for module, star in program.stars:
        checks[module.source.path].starred[star.lineno, star.module or ""] = [alias.name for alias in star.names]
    known = cache(positions)
    for site in [*marked, *_own_reads(program)]:
        around = known(_definition_around(site.node, site.module.tree))
        position = around.get(site.node) or positions(site.node).get(site.node, ())
        in_file = checks[site.module.source.path].marks
        in_file[position] = in_file.get(position, frozenset()) | {site.check}
    return dict(checks), errors


def _own_reads(program: Program) -> Iterator[ir.Site]:
    for module in program.modules.values():
        for node, variable in module.variables.items():
            match node:
                case ast.Name(name, ast.Load()) if name in vars(builtins) and not module.means_builtin(node):
                    yield from [ir.Site(module, node, "own")] if variable.scope is module.scope else []


def _definition_around(node: ast.AST, tree: ast.Module | ast.FunctionDef | ast.ClassDef) -> ast.AST:
    line = getattr(node, "lineno", 0)
    for inner in tree.body:
        if isinstance(inner, (ast.FunctionDef, ast.ClassDef)) and inner.lineno < line <= (inner.end_lineno or 0):
            return _definition_around(node, inner)
    return tree


def _may_meet_wide(node: ir.Convert | ir.Op | ir.Api) -> bool:
    if isinstance(node, ir.Convert):
        return node.value.type is not node.target or t.has_wide(node.value.type)
    return any(t.has_wide(arg.type) for arg in node.args)


def _line_of(expr: Expr, body: ir.Block) -> int | None:
    line, pending = None, list[Expr | ir.Stmt](body[::-1])
    while (node := pending.pop()) is not expr:
        pending += ir.children(node)[::-1]
        line = node.line if isinstance(node, ir.At) else line
    return line


def _place(program: Program, instance: Instance, node: Expr) -> Place:
    """Where the game spells the wide operand, or else the statement."""
    for site in (
        site for part in ir.children(node) if isinstance(part, Expr) for site in program.origins.get(part, ())
    ):
        if not site.module.source.is_library:
            return site.module.at(site.node)
    if instance.place.source.is_library:
        return instance.shown_at
    line = _line_of(node, instance.body)
    statements = (each for each in ast.walk(instance.scope.module.tree) if isinstance(each, ast.stmt))
    return instance.scope.module.at(next((each for each in statements if each.lineno == line), instance.place.node))


def _inspect(program: Program, node: ir.Convert | ir.Op | ir.Api) -> list[ir.Site] | tuple[str, str]:
    """Where the native run must check that a number fits in 16 bits, or else a message and a hint."""
    if isinstance(node, ir.Convert):
        source, target = node.value.type, node.target
        program.long_meets_float |= _loses_width(source, target) and _has_float(target)
        if t.has_wide(source) and _has_narrow(target):
            return _narrowing(program, node.value)
        if t.has_wide(target) and any(getattr(member, "may_be_float", False) for member in t.members(source)):
            return "a float cannot be looked for among `Long`s", "wrap it in `int()`"
        if _loses_width(source, target):
            return "a `Long` in a tuple cannot become a float", "unpack it, and convert it with `float()`"
    else:
        if node.name in _COMPARISONS:
            is_right = not any(_has_narrow(arg.type) and ir.whole_constant(arg) != 0 for arg in node.args)
        else:
            is_item = all(_is_stored(arg) for arg in node.args if t.has_wide(arg.type))
            is_right = is_item or node.type is t.LONG or bool(_TAKE_WIDE.fullmatch(node.name))
        if not is_right:
            return (
                "a `Long` cannot be used here",
                "keep it in a variable that holds only ints, or format it with `str()`",
            )
    return []


def _is_bound(node: Expr) -> TypeGuard[ir.Convert]:
    return isinstance(node, ir.Convert) and wide.is_literal(node.value) and t.NUMBER in t.members(node.target)


def _is_stored(value: Expr) -> bool:
    return isinstance(value, ir.Convert) and (value.is_boxed or value.cell is not None)


def _has_narrow(type_: t.Type) -> bool:
    return any(member.numeric not in (None, t.LONG, t.BOOL) for member in t.members(type_))


def _has_float(type_: t.Type) -> bool:
    return getattr(type_, "may_be_float", False) or (not t.cells_in(type_) and any(map(_has_float, type_.parts)))


def _loses_width(source: t.Type, target: t.Type) -> bool:
    if t.same_layout(source, target):
        return False
    if t.has_wide(source) and _has_narrow(target):
        return True
    for member in t.members(source):
        if (items := member.tuple_items) and (wider := t.counterpart(member, target)):
            wanted = (wider.item,) * len(items) if isinstance(wider, t.Series) else wider.tuple_items or ()
            if any(map(_loses_width, items, wanted)):
                return True
    return False


def _narrowing(program: Program, value: Expr) -> list[ir.Site] | tuple[str, str]:
    while value not in program.origins and not isinstance(value, ir.Const):
        match value:
            case ir.Convert(value=inner) | ir.Sequence(value=inner):
                if not t.has_wide((value := inner).type):
                    return []
            case ir.Load(binding=binding) if (
                binding.is_steady and len(binding.cell.sources) == 1 and binding.cell.sources[0]
            ):
                value = binding.cell.sources[0]
            case _:
                hint = "give the `Long` a name of its own, and use that name here"
                return "a `Long` is used here as a plain number, where its range cannot be checked", hint
    if not isinstance(value, ir.Const):
        return program.origins[value]
    if -0x8000 <= (number := ir.whole_constant(value) or 0) < 0x8000:
        return []
    hint = "keep it among ints, and bring the result into range with `//` or `%` before it meets a float or this use"
    return f"{number} is used here as a float or a plain number, which ends at 32767", hint
