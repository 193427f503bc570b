"""Whole-program inference: checks each function at the types it is called with, until no type changes."""

from __future__ import annotations

import ast
from collections.abc import Hashable
from dataclasses import field
from functools import cached_property

from p8py.compiler.nodes import compiler_node
from p8py.compiler.source import Request

from ..declarations.class_bodies import declare
from ..declarations.statics import Statics
from ..ir.instances import Binding, Dispatch, Instance
from ..ir.nodes import Expr, Site
from ..names.loader import Loader
from ..names.spelled_fields import SpelledFields
from ..names.spelled_names import SpelledNames
from ..names.symbols import Module, Scope, Variable
from ..range_checks import RangeChecks
from ..types.cells import Cell, Watched
from ..types.classes import Class
from ..types.functions import Signature
from ..types.model import OPAQUE, Tree


@compiler_node
class Marks:
    """What a rule notes about an operand, for the rule that will check it."""

    discarded: set[ast.AST] = field(default_factory=set)  # its value is not used
    decorators: set[ast.AST] = field(default_factory=set)  # its call shares no instance with another
    before_or: set[ast.AST] = field(default_factory=set)  # its value is dropped if it is false


class Program:
    def __init__(self, request: Request, keeps_types: bool = False) -> None:
        self.request, self.keeps_types = request, keeps_types
        self.is_infinity_wide = False  # `analysis.infer` decides that, from the next three
        self.uses_infinity = self.adds_to_infinity = self.long_meets_float = False
        loader = Loader(request)
        self.main = loader.load_program()
        self.modules, self.errors, self.stored = loader.modules, loader.errors, loader.stored
        self.runs, self.refused, self.stars = loader.runs, loader.refused, loader.stars
        self.marks = Marks()
        self.statics = Statics(loader, declare)
        self.statics.declare_classes()

        self.tops: dict[Module, Instance] = {}
        self.library_tops: dict[Instance, None] = {}  # in the order in which they are to run
        self.instances: dict[tuple[Scope, Instance | None], list[Instance]] = {}
        self.derived: dict[Hashable, Instance] = {}
        self.dispatches: dict[Hashable, Dispatch] = {}
        self.globals: dict[Variable | Hashable, Binding] = {}
        self.pinned: dict[Variable, bool] = {}  # whether a parameter's annotation fixes its type
        self.awake: dict[Instance, None] = {}
        self.unwatched_facts: list[object] = []  # as they were when every instance was last woken
        self.kept_methods: dict[tuple[Signature, str], str] = {}  # the field for each bound method that is compared
        self.widened_classes: list[Class] = []  # when `widening` last changed
        self.widening = Watched()  # by those that have asked which classes are widened
        self.copied_records: set[Class] = set()  # rebuilt from packed keys
        self.unfinished_lines = Cell()  # has a type once some `print` has an `end`
        self.marked_kinds: set[str] = set()  # those that a test tells from other tables in a union
        self.tree = Tree()
        self.function_attributes = Cell()  # has a type once some function is given one
        self.raised: set[Class] = set()  # by the game's own `raise` statements
        self.caught: dict[Hashable, dict[Class, None]] = {}  # the handlers that each function may run under
        self.overriding: set[object] = set()  # each `finally` that may replace an error, by raising or jumping
        self.sent = Binding("sent", Cell(), None, is_global=True)  # by `send`, until the generator takes it
        self.closing = Binding("closing", Cell(), None, is_global=True)  # likewise, by `close`
        self.sent.is_volatile = self.closing.is_volatile = True
        self.computed_names: dict[Hashable, Expr] = {}  # given to `getattr` and the like
        self.returned = Binding("returned", Cell(), None, is_global=True)  # by the generator that ended last
        self.returned.is_volatile = True
        self.has_handlers = False
        self.error = Binding("error", Cell(), None, is_global=True)  # the object of the error that is being raised
        self.error.is_volatile, self.error.cell.held, self.error.cell.sources = True, OPAQUE, [None]
        self.widths: dict[ast.AST, bool] = {}  # whether an operation is wide, where its operands do not decide
        self.origins: dict[Expr, list[Site]] = {}  # where the source spells each wide value
        self.range_checks: RangeChecks = {}
        self.roots: list[Instance] = []
        self.reached: dict[Instance, None] = {}

    @cached_property
    def spelled_names(self) -> SpelledNames:
        return SpelledNames(module.tree for module in self.modules.values())

    @cached_property
    def spelled_fields(self) -> SpelledFields:
        return SpelledFields(module.tree for module in self.modules.values())

    def widened(self, kind: str, asker: Instance) -> list[Class]:
        """The NamedTuples or IntEnums that a plain tuple or int may really be."""
        self.widening.watchers[asker] = None
        return [cls for cls in self.statics.classes.values() if kind in (cls.kind, cls.enum_base) and cls.is_widened]

    def find_reached(self) -> None:
        """Instances made for types that have since grown are left behind, and so are their errors."""
        self.reached = {}
        pending = self.roots[::-1]
        while pending:
            instance = pending.pop()
            if instance not in self.reached:
                self.reached[instance] = None
                pending += reversed(instance.callees)
