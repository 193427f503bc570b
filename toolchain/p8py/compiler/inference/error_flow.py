"""Which handlers each function can run under, and which errors can come out of it.

Both are solved over the call graph. Function values that share a signature are one node, and so are all iterators.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator

from ..ir import nodes as ir
from ..ir.instances import Instance
from ..types import model as t
from ..types.classes import Class
from .program import Program

Errors = dict[Class, None]  # in a fixed order
_Unit = tuple[Hashable, ir.Block, Instance]
_ITERATORS = "iterators"


def node_of(unit: Instance | ir.Closure) -> Hashable:
    """None for a closure that only a runtime helper calls, such as a sort's key. No error is caught through one."""
    if isinstance(unit, Instance):
        return unit
    return unit.type.signature.root if isinstance(unit.type, t.Callback) else None if unit.params else _ITERATORS


def callees(node: ir.Expr | ir.Stmt) -> list[Hashable]:
    match node:
        case ir.Call(instance=instance):
            return [instance]
        case ir.CallVirtual(dispatch=dispatch):
            return [*dispatch.entries.values()]
        case ir.CallValue(callee=ir.Expr(type=t.Callback(signature))):
            return [signature.root]
        case ir.Op(name="next") | ir.For(kind="iterator"):
            return [_ITERATORS]
        case ir.Resumed(function):  # the block of a `with` runs, in effect, at the generator's `yield`
            return [function]
    return []


def units(program: Program) -> Iterator[_Unit]:
    """Each body, with its node of the graph and the instance that it is written in."""
    for instance in program.reached:
        yield instance, instance.body, instance
        for node in ir.descendants(instance.body):
            if isinstance(node, ir.Closure):
                yield node_of(node), node.body, instance
            elif isinstance(node, ir.FunctionValue) and isinstance(node.type, t.Callback):
                yield node.type.signature.root, [ir.Evaluate(ir.Call(t.NONE, node.instance, []))], instance


def matches(cls: Class, handled: list[Class] | Errors) -> bool:
    return any(map(cls.inherits, handled))


def spread_handlers(program: Program) -> None:
    """Adds to `program.caught` and `program.overriding`."""
    calls: defaultdict[Hashable, list[tuple[Hashable, list[Class]]]] = defaultdict(list)
    for node, body, _ in units(program):
        calls[node] += _calls(body, [])
    pending = list(calls)
    while pending:
        caller = pending.pop()
        for callee, handled in calls[caller]:
            caught = program.caught.setdefault(callee, {})
            added = [cls for cls in [*program.caught.get(caller, ()), *handled] if cls not in caught]
            # Python turns a StopIteration that leaves a generator into an error that nothing catches.
            if added := [cls for cls in added if callee is not _ITERATORS or cls.name != "StopIteration"]:
                caught.update(dict.fromkeys(added))
                pending.append(callee)
                if isinstance(callee, Instance):
                    callee.wake()
    Escapes(program)


def _calls(block: list[ir.Expr | ir.Stmt] | ir.Block, handled: list[Class]) -> Iterator[tuple[Hashable, list[Class]]]:
    for node in block:
        yield from ((callee, handled) for callee in callees(node))
        if isinstance(node, (ir.Try, ir.Finally)):
            yield from _calls(node.body, [*handled, *node.catches])
            yield from _calls([*node.handlers, *node.orelse] if isinstance(node, ir.Try) else node.final, handled)
        elif not isinstance(node, ir.Closure):
            yield from _calls(ir.children(node), handled)


class Escapes:
    """The errors that can come out of each node of the graph."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.errors: defaultdict[Hashable, Errors] = defaultdict(dict)
        self._units = [(unit, _plain_callees(unit[1])) for unit in units(program)]
        count = -1
        while count < (count := sum(map(len, self.errors.values()))):
            for node, body, _ in reversed(self.concerned()):
                self.errors[node].update(self.of_block(body, {}))

    def concerned(self) -> list[_Unit]:
        """The units that raise or handle errors, or call something that may raise. Most do neither."""
        return [unit for unit, called in self._units if called is None or any(self.errors[each] for each in called)]

    def of_callees(self, node: ir.Expr | ir.Stmt) -> Errors:
        return {cls: None for callee in callees(node) for cls in self.errors[callee]}

    def of_block(self, block: list[ir.Expr | ir.Stmt] | ir.Block, handling: Errors) -> Errors:
        return {cls: None for node in block for cls in self.of(node, handling)}

    def of(self, node: ir.Expr | ir.Stmt, handling: Errors) -> Errors:
        match node:
            case ir.Closure():
                return {}
            case ir.Reraise():
                return handling
            case ir.Throw(function):
                self.errors[function].update(handling)
            case ir.Try():
                return self.of_try(node, handling)
            case ir.Finally(body, _, final, _, site):
                if (own := self.of_block(final, {})) or _is_left_early(final):
                    self.program.overriding.add(site)
                return self.of_block(body, handling) | own
        own = {node.cls: None} if isinstance(node, ir.Raise) else self.of_callees(node)
        return self.of_block(ir.children(node), handling) | own

    def of_try(self, node: ir.Try, handling: Errors) -> Errors:
        left, found = self.of_block(node.body, handling), self.of_block(node.orelse, handling)
        for handler in node.handlers:
            if handler.site and self.of_block(handler.body, {}):
                self.program.overriding.add(handler.site)
            if taken := {cls: None for cls in left if matches(cls, handler.classes)}:
                found |= self.of_block(handler.body, taken)
                left = {cls: None for cls in left if cls not in taken}
        return found | left


def _plain_callees(body: ir.Block) -> list[Hashable] | None:
    """None if it raises or handles errors itself."""
    nodes = list(ir.descendants(body))
    if any(isinstance(node, (ir.Try, ir.Finally, ir.Raise, ir.Reraise, ir.Throw, ir.Resumed)) for node in nodes):
        return None
    return [callee for node in nodes for callee in callees(node)]


def _is_left_early(block: ir.Block) -> bool:
    nodes = list(ir.descendants(block))
    return any(isinstance(node, ir.Return) or (isinstance(node, ir.Exit) and node.label not in nodes) for node in nodes)
