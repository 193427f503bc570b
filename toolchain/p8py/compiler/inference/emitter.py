"""The part of the checker that writes statements and makes temporaries."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ..ir import nodes as ir
from ..ir.instances import Binding, Instance
from ..ir.nodes import Block, Expr
from ..refusal import Inapplicable, Mismatch
from ..types import model as t
from ..types.cells import Cell


class Emitter:
    instance: Instance
    out: Block  # the block that is being written

    def emit(self, statement: ir.Stmt) -> None:
        self.out.append(statement)

    def assign(self, target: Expr, value: Expr) -> None:
        self.out.append(ir.Assign([target], [value]))

    def evaluate(self, *values: Expr) -> None:
        self.out += [ir.Evaluate(value) for value in values]

    @contextmanager
    def block(self) -> Iterator[Block]:
        outer, self.out = self.out, []
        try:
            yield self.out
        finally:
            self.out = outer

    @contextmanager
    def perhaps(self) -> Iterator[Block]:
        """A block that may not run, so that what it cannot do is not sure to raise."""
        try:
            with self.block() as body:
                yield body
        except Inapplicable as refusal:
            raise Mismatch(refusal.message, refusal.hint, refusal.place, refusal.note) from None

    @contextmanager
    def labelled(self, name: str = "done") -> Iterator[ir.Labelled]:
        with self.block() as body:
            label = ir.Labelled(body, name)
            yield label
        self.emit(label)

    def exit(self, label: ir.Labelled) -> None:
        self.emit(ir.Exit(label))

    def temporary(self, name: str, type_: t.Type) -> Binding:
        binding = Binding(name, Cell(), self.instance)
        binding.cell.held, binding.cell.sources, binding.is_steady = type_, [None], True
        return binding

    def let(self, name: str, value: Expr | None, type_: t.Type | None = None) -> ir.Load:
        """A temporary that may be assigned again."""
        binding = self.temporary(name, type_ or (value.type if value else t.NONE))
        binding.is_steady = False
        self.out.append(ir.Let(binding, value))
        return ir.Load(binding.cell.type, binding)

    def temp_if_volatile(self, value: Expr, name: str = "value") -> Expr:
        """Evaluates the value now, to be used any number of times in the same expression."""
        plain = value.value if isinstance(value, ir.Convert) else value
        if isinstance(plain, ir.Load) and plain.binding.owner is self.instance and not plain.binding.is_volatile:
            return value
        return self.temp(value, name)

    def temp_if_complex(self, value: Expr) -> Expr:
        """For when nothing runs between the uses: a short path is then cheaper read twice than copied."""
        plain = value.value if isinstance(value, ir.Convert) else value
        owner = plain.owner if isinstance(plain, ir.Attribute) else plain
        is_short = isinstance(owner.value if isinstance(owner, ir.Convert) else owner, ir.Load)
        return value if is_short else self.temp_if_volatile(value)

    def temp(self, value: Expr, name: str = "value") -> Expr:
        """Evaluates the value now, to be used after any statements."""
        if isinstance(value, (ir.Const, ir.ClassValue)):
            return value
        if isinstance(value, ir.Load) and value.binding.is_steady:
            return value
        kept = self.let(name, value)
        kept.binding.cell.sources, kept.binding.is_steady = [value], True
        return kept
