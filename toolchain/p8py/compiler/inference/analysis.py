"""Runs inference over a whole program, and gathers what it has to say."""

from __future__ import annotations

import ast

from p8py.compiler.source import Request
from p8py.hardware.console_functions import CALLBACKS
from p8py.reporting.diagnostics import Diagnostic, GameError

from ..ir import nodes as ir
from ..ir.instances import Instance
from ..names.symbols import Variable
from ..refusal import Refusal
from ..types import model as t
from . import dead_branches, error_flow, generics, unknown_names
from .checker import Checker
from .constructs import definitions, variables
from .dispatch import Dispatcher
from .knowledge import Knowledge, gather
from .lints import lint
from .program import Program
from .proofs import provenance
from .ranges import range_checks, widths
from .ranges.builder import Ranges
from .ranges.signs import settle_signs
from .unwinding import unwind

MOST_CHECKS = 1000  # of one instance; types settle in a handful


def analyse(request: Request) -> tuple[Program, list[Diagnostic]]:
    """The typed program and its warnings. Raises GameError with every independent error."""
    program, diagnostics = infer(request)
    if _has_errors(diagnostics):
        raise GameError(*diagnostics)
    unwind(program)
    settle_signs(Ranges(program))
    return program, diagnostics


def inspect(request: Request) -> Knowledge:
    """All that can be found out, whatever is wrong with the program."""
    try:
        return gather(*infer(request, keeps_types=True))
    except GameError as error:
        return Knowledge([*error.diagnostics], [])


def infer(request: Request, keeps_types: bool = False) -> tuple[Program, list[Diagnostic]]:
    """Types the program as far as it can be, and gives all that there is to say of it.

    Infinity is the largest float. If a `Long` meets a float only for that reason, it is the largest `Long` instead.
    """
    found = _infer(program := Program(request, keeps_types))
    if program.uses_infinity and program.long_meets_float and not program.adds_to_infinity:
        other = Program(request, keeps_types)
        other.is_infinity_wide = True
        if not _has_errors(others := _infer(other)) and not other.long_meets_float:
            return other, others
    return program, found


def _has_errors(diagnostics: list[Diagnostic]) -> bool:
    return any(each.severity == "error" for each in diagnostics)


def _infer(program: Program) -> list[Diagnostic]:
    for module in program.modules.values():
        definitions.top_level(Dispatcher, program, module)
    program.roots = [program.tops[program.main]]
    for name in CALLBACKS:
        if variable := program.main.named.get((program.main.scope, name)):
            program.roots.append(_callback(program, variable))
    _settle(program)
    widths.choose(program, _settle)
    program.range_checks, errors = range_checks.find(program)
    program.errors += errors
    found = _diagnostics(program)
    return found if _has_errors(found) else [*found, *lint(program.main)]


def _callback(program: Program, variable: Variable) -> Instance:
    def build(c: Checker) -> None:
        for node in variable.definitions:
            if isinstance(node, ast.FunctionDef) and len(node.args.args) > len(node.args.defaults):
                hint = f"write `def {variable.name}():`; frames come at a fixed rate"
                raise Refusal(f"PICO-8 calls `{variable.name}` with no arguments", hint)
        found = variables.static_value(c, c.statics.meaning(variable))
        if isinstance(found, ir.Const) and found.type is t.NONE and found.spelled:
            found = found.spelled
        if not isinstance(found, ir.Load):
            return c.evaluate(c.apply(found))
        c.instance.variable = found.binding
        cell = found.binding.cell
        if variable.name == "_update60":
            hint = "assign it a function that is only called with no arguments, or always give it a value"
            refusal = Refusal("the console could not tell whether this `_update60` is set", hint)
            c.require(lambda: t.is_plain_function(cell.type) or not t.may_be_none(cell.type), refusal)
        if not any(map(variable.is_surely_assigned_by, program.main.tree.body)):
            c.put(cell, t.NONE)
        with c.when(ir.Truthy(t.BOOL, found)):
            c.evaluate(c.apply(found))

    place = program.main.at(variable.definitions[0] if variable.definitions else program.main.tree)
    instance = Dispatcher.new_instance(program, variable.name, program.main.scope, place, build)
    instance.is_exported = True
    return instance


def _settle(program: Program) -> None:
    checks: dict[Instance, int] = {}
    clones: set[Instance] = set()
    roots = program.roots[::-1]
    while True:
        while program.awake or roots:
            # `_draw` waits until `_update` has settled, or most of it would be checked twice.
            instance = next(iter(program.awake)) if program.awake else roots.pop()
            checks[instance] = checks.get(instance, 0) + 1
            if checks[instance] > MOST_CHECKS:
                raise GameError(instance.shown_at.error("the types here never settle", "annotate the variables"))
            instance.check()
        generics.merge_alike(program)
        program.find_reached()
        generics.wake_callers_of_clones(program, clones)
        if program.has_handlers:
            error_flow.spread_handlers(program)
        previous, program.unwatched_facts = program.unwatched_facts, _unwatched_facts(program)
        if program.unwatched_facts != previous:
            for instance in program.reached:
                instance.wake()
        widened = [cls for cls in program.statics.classes.values() if cls.is_widened]
        if widened != program.widened_classes:
            program.widened_classes = widened
            program.widening.changed()
        if not program.awake:
            return


def _unwatched_facts(program: Program) -> list[object]:
    """What rules may read without being woken when it changes. It seldom does; then everything is checked again."""
    facts: list[object] = [*program.overriding]
    facts += [cls for node, caught in program.caught.items() if not isinstance(node, Instance) for cls in caught]
    facts += [program.tree.item] * (program.tree.item is not program.tree)
    facts += map(provenance.possible_strings, program.computed_names.values())
    for cls in program.statics.classes.values():
        if cls.kind == "NamedTuple":
            cells = [cls.cell(name) for name in cls.record_fields]
            facts += [cell.type for cell in cells if cell.type is not cell.root.declared]
        facts += [cls] * (cls.family.shows_identity and cls in program.copied_records)
        facts += [cls, cls.stored_as] * cls.is_tagged
    return facts


def _diagnostics(program: Program) -> list[Diagnostic]:
    found = [*program.errors, *unknown_names.mistakes(program)]
    for instance in program.reached:
        found += dead_branches.real_errors(program, instance)
        found += [error for holds, error in instance.requirements if not holds()]
    first_at_place = {(d.span.path, d.span.line, d.span.column): d for d in reversed(found)}
    files = {module.source.path: index for index, module in enumerate(program.modules.values())}
    return sorted(first_at_place.values(), key=lambda d: (files.get(d.span.path, -1), d.span.line, d.span.column))
