"""Turns `try` and `raise` into plain branches, so that no later stage knows of exceptions.

A `raise` jumps straight to its handler, if that is in the same function. Otherwise it puts the number of its class in a
global, `raised`, and returns; each call that it can come out of is followed by a test. `raised` is nil at other times.
"""

from __future__ import annotations

from dataclasses import field, fields

from ..ir import build as b
from ..ir import nodes as ir
from ..ir.instances import Binding, Instance
from ..ir.nodes import Block, Expr
from ..nodes import compiler_node
from ..types import model as t
from ..types.cells import Cell
from ..types.classes import Class
from .error_flow import Errors, Escapes, matches
from .program import Program

_TAG = t.maybe(t.INT)


def unwind(program: Program) -> None:
    program.roots[0].body[:0] = [ir.DefineClass(cls, []) for cls in program.statics.exceptions.values()]
    if not program.has_handlers:
        return
    escapes, raised = Escapes(program), _variable("raised", _TAG, None)
    for node, body, instance in escapes.concerned():
        if node is not instance or instance.name:
            body[:] = _Unwinder(escapes, raised, program.caught.get(node, {}), instance, ir.Return(None)).function(body)
        else:  # a module's top level
            body[:] = _Unwinder(escapes, raised, {}, instance, ir.Evaluate(b.halt())).block(body)


def _variable(name: str, type_: t.Type, owner: Instance | None) -> ir.Load:
    binding = Binding(name, Cell(), owner, is_global=owner is None)
    binding.cell.held, binding.cell.sources, binding.is_volatile = type_, [None], owner is None
    return ir.Load(type_, binding)


def _set(target: Expr, value: Expr) -> ir.Stmt:
    return ir.Assign([target], [value])


def _labelled(name: str = "done") -> ir.Labelled:
    return ir.Labelled([], name)


@compiler_node
class _Region:
    """The body of a `try`."""

    node: ir.Try | ir.Finally
    landing: ir.Labelled = field(default_factory=lambda: _labelled("failed"))
    arriving: Errors = field(default_factory=dict)  # at the end of `landing`, with `raised` set
    entries: dict[ir.Handler, ir.Labelled] = field(default_factory=dict)  # a handler starts where its label ends
    ways_out: list[ir.Labelled | None] = field(default_factory=list)  # through a `finally`; None is a return
    way: ir.Load | None = None
    result: ir.Load | None = None


class _Unwinder:
    def __init__(self, escapes: Escapes, raised: ir.Load, caught: Errors, instance: Instance, way_out: ir.Stmt) -> None:
        self.way_out = way_out
        self.escapes, self.raised, self.caught, self.instance = escapes, raised, caught, instance
        self.error = ir.Load(t.OPAQUE, escapes.program.error)
        self.open: list[_Region | ir.Labelled] = []
        self.handling: tuple[Errors, Block] = {}, []  # what a bare `raise` raises, and what puts it back

    def function(self, body: Block) -> Block:
        match body:
            case [ir.Evaluate(ir.Call() as call) | ir.Return(ir.Convert(_, ir.Call() as call)) as only]:
                converted = only.value
                if not isinstance(converted, ir.Convert) or not converted.cell or converted.cell.type is call.type:
                    self.rewrite_parts(call)  # it returns anyway, and stays a bare wrapper
                    return body
        return self.block(body)

    def block(self, body: Block) -> Block:
        return [part for node in body for part in self.statement(node)]

    def statement(self, node: ir.Stmt) -> Block:
        match node:
            case ir.Try():
                return self.try_(node)
            case ir.Finally():
                return self.finally_(node)
            case ir.Raise(cls, value):
                return self.raise_(cls, value)
            case ir.Reraise():
                return [*self.handling[1], *self.leave(self.handling[0])]
            case ir.Throw():
                return self.handling[1]
            case ir.Resumed():
                return self.test(self.escapes.of_callees(node))
            case ir.Exit():
                return self.jump(node)
        self.open += [node] if isinstance(node, ir.Labelled) else []
        self.rewrite_parts(node)
        if isinstance(node, ir.Labelled):
            self.open.pop()
        return self.jump(node) if isinstance(node, ir.Return) else [node, *self.test(self.expected(node))]

    def rewrite_parts(self, node: Expr | ir.Stmt) -> None:
        for name in (each.name for each in fields(node)):
            part = getattr(node, name)
            if isinstance(part, Expr):
                setattr(node, name, self.value(part))
            elif isinstance(part, list) and part and isinstance(part[0], Expr):
                setattr(node, name, [self.value(each) for each in part])
            elif isinstance(part, list) and part and isinstance(part[0], ir.Stmt):
                setattr(node, name, self.block(part))

    def value(self, node: Expr) -> Expr:
        if isinstance(node, (ir.Const, ir.Load, ir.Closure)):
            return node
        self.rewrite_parts(node)
        if not (test := self.test(self.expected(node))):
            return node
        if node.type in (t.NONE, t.NEVER):
            return ir.Sequence(node.type, [ir.Evaluate(node), *test], ir.Const(node.type, None))
        result = _variable("result", node.type, self.instance)
        result.binding.cell.sources, result.binding.is_steady = [node], True
        return ir.Sequence(node.type, [ir.Let(result.binding, node), *test], result)

    def regions(self) -> list[_Region]:
        return [each for each in reversed(self.open) if isinstance(each, _Region)]

    def expected(self, node: Expr | ir.Stmt) -> Errors:
        """The errors of a call that something catches. Any other stops the native run."""
        if not (errors := self.escapes.of_callees(node)):
            return errors
        handled = [*self.caught, *(cls for region in self.regions() for cls in region.node.catches)]
        return {cls: None for cls in errors if matches(cls, handled)}

    def test(self, errors: Errors) -> Block:
        return [ir.If(ir.Truthy(t.BOOL, self.raised), self.leave(errors), [])] if errors else []

    def destination(self, errors: Errors) -> _Region | None:
        for region in self.regions():
            if isinstance(region.node, ir.Finally) or any(_handler(region.node, cls) for cls in errors):
                return region
        return None

    def leave(self, errors: Errors) -> Block:
        """With `raised` set."""
        if region := self.destination(errors):
            region.arriving.update(errors)
            return [ir.Exit(region.landing)]
        return [self.way_out]

    def tag(self, cls: Class) -> Expr:
        return b.integer(cls.family.classes.index(cls))

    def raise_(self, cls: Class, value: Expr | None) -> Block:
        before = [_set(self.error, self.value(value))] if value else []
        region = self.destination({cls: None})
        handler = _handler(region.node, cls) if region and isinstance(region.node, ir.Try) else None
        if region and handler and not _raises_again(handler):
            return [*before, ir.Exit(region.entries.setdefault(handler, _labelled("handler")))]
        return [*before, _set(self.raised, self.tag(cls)), *self.leave({cls: None})]

    def set_aside(self, errors: Errors) -> tuple[Block, Block, ir.Load]:
        """Code that keeps the error while other code runs, and code that puts it back."""
        tag, error = _variable("pending", _TAG, self.instance), _variable("pending_error", t.OPAQUE, self.instance)
        pairs = [(tag, self.raised), (error, self.error)]
        pairs = pairs[: 1 + any(each.wanted for cls in errors for each in cls.mro)]
        return [_set(*pair) for pair in pairs], [_set(shared, own) for own, shared in pairs], tag

    def try_(self, node: ir.Try) -> Block:
        region, done = _Region(node), _labelled()
        self.open.append(region)
        body = self.block(node.body)
        self.open.pop()
        body += self.block(node.orelse)
        if not (region.arriving or region.entries):
            return body
        region.landing.body = [*body, ir.Exit(done)]
        code: Block = [region.landing]
        left, handling = region.arriving, {}
        for handler in node.handlers:
            taken = {cls: None for cls in left if matches(cls, handler.classes)}
            left = {cls: None for cls in left if cls not in taken}
            save, restore, _ = self.set_aside(taken)
            handling[handler] = taken, restore
            if taken:
                entry = region.entries.setdefault(handler, _labelled("handler"))
                enter = [*save * _raises_again(handler), _set(self.raised, b.none()), ir.Exit(entry)]
                code += [ir.If(self.is_one_of(taken, left), enter, [])] if left else enter
        code += self.leave(left) if left else []
        outer = self.handling
        for handler in (each for each in node.handlers if each in region.entries):
            region.entries[handler].body, self.handling = code, handling[handler]
            code = [region.entries[handler], *self.block(handler.body), ir.Exit(done)]
        self.handling, done.body = outer, code
        return [done]

    def is_one_of(self, errors: Errors, others: Errors) -> Expr:
        if len(others) < len(errors):
            return b.all_of([b.test("ne", self.raised, self.tag(cls)) for cls in others])
        return b.any_of([b.test("eq", self.raised, self.tag(cls)) for cls in errors])

    def jump(self, node: ir.Exit | ir.Return) -> Block:
        """A jump out of a `finally`'s body notes where it was going, and is made again afterwards."""
        target = node.label if isinstance(node, ir.Exit) else None
        for region in reversed(self.open):
            if region is target:
                break
            if isinstance(region, _Region) and region.way:
                region.ways_out += [target] * (target not in region.ways_out)
                code = [_set(region.way, b.integer(region.ways_out.index(target))), ir.Exit(region.landing)]
                if isinstance(node, ir.Return) and node.value:
                    cell = node.value.cell if isinstance(node.value, ir.Convert) else None
                    type_ = cell.layout if cell else node.value.type
                    region.result = region.result or _variable("result", type_, self.instance)
                    code.insert(0, _set(region.result, node.value))
                return code
        return [node]

    def finally_(self, node: ir.Finally) -> Block:
        way = _variable("way_out", _TAG, self.instance)
        region = _Region(node, _labelled("finally"), way=way)
        self.open.append(region)
        region.landing.body = self.block(node.body)
        self.open.pop()
        code: Block = [*[ir.Let(way.binding, None)] * bool(region.ways_out), region.landing]
        save, restore, pending = self.set_aside(region.arriving)
        code += [*save, _set(self.raised, b.none())] if region.arriving else []
        code += self.block(node.final)
        if region.arriving:
            code.append(ir.If(ir.Truthy(t.BOOL, pending), [*restore, *self.leave(region.arriving)], []))
        for number, target in enumerate(region.ways_out):
            onward = self.jump(ir.Exit(target) if target else ir.Return(region.result))
            is_only_way = not node.can_finish and number == len(region.ways_out) - 1
            code += onward if is_only_way else [ir.If(b.test("eq", way, b.integer(number)), onward, [])]
        return code


def _handler(node: ir.Try, cls: Class) -> ir.Handler | None:
    return next((handler for handler in node.handlers if matches(cls, handler.classes)), None)


def _raises_again(handler: ir.Handler) -> bool:
    return any(isinstance(node, (ir.Reraise, ir.Throw)) for node in ir.descendants(handler.body))
