"""`try`, `raise`, `assert` and `with`. `unwinding.py` later turns what they emit into plain branches."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names.symbols import Scope
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, Method
from .. import facts
from ..checker import Checker
from ..facts import Facts, meet
from ..operations import exceptions, failures, hierarchy, methods, sequences, text
from . import conditions, targets, variables

# A handler may name these even if the game does not raise them: the cart detects them, or they never happen in it.
_DETECTED = (ValueError, KeyError, IndexError, ZeroDivisionError, StopIteration, AssertionError)
_NEVER_HAPPEN = (KeyboardInterrupt, SystemExit, EOFError, OSError, ImportError, RuntimeError, GeneratorExit)
_TEST_FIRST = {
    "AttributeError": "test first, with `is not None`, `isinstance` or `hasattr`",
    "TypeError": "test first, with `is not None` or `isinstance`",
    "OverflowError": "keep the number in range, with `min` or `mid`",
    "NameError": "give the variable a first value, such as None",
}


def raise_(c: Checker, node: ast.Raise) -> None:
    if node.exc:
        _raise(c, node.exc, node.cause)
    elif c.is_handling:
        c.emit(ir.Reraise())
    else:
        raise Refusal("a bare `raise` must stand directly in an `except` block", "pass the error here, and raise it")
    c.facts = None


def _raise(c: Checker, node: ast.expr, cause: ast.expr | None) -> None:
    call = node if isinstance(node, ast.Call) else ast.Call(node, [], [])
    cls = c.statics.resolve(c.scope, call.func)
    is_named = isinstance(cls, Class) and cls.is_exception
    if isinstance(cls, Class) and is_named and not (c.catches(cls) and exceptions.needs_object(c, cls)):
        c.program.raised.update([] if c.module.source.is_library else [cls])
        parts = [*call.args, *(keyword.value for keyword in call.keywords)]
        values = [c.value(part.value if isinstance(part, ast.Starred) else part) for part in parts]
        if not c.catches(cls):
            return _halt(c, cls.name, values)
        c.evaluate(*values, *(c.value(each) for each in [cause] if each))
        return c.emit(ir.Raise(cls, None))
    value = b.present(c.value(node))
    if isinstance(value.type, t.Classes):
        value = c.apply(value)
    if value.type is t.NEVER:
        return c.evaluate(value)
    possible = [cls] if isinstance(cls, Class) and is_named else hierarchy.possible_classes(c, value.type)
    classes = [each for each in possible if each.is_exception]
    if not classes:
        raise b.unsupported("raise", value, hint='raise an exception, as in `raise ValueError("why")`')
    c.program.raised.update(classes)
    value = c.temp(value, "error")
    if cause:
        _give_cause(c, value, classes, c.value(cause))
    caught = [each for each in classes if c.catches(each)]
    for each in caught[:-1]:
        with c.when(b.test("eq", hierarchy.class_of(c, value), b.class_value(each))):
            c.emit(ir.Raise(each, value))
    if caught:  # one that nothing catches stops the native run, so it needs no test
        c.emit(ir.Raise(caught[-1], value))
    else:
        _halt(c, classes[0].name if len(classes) == 1 else "Exception", [])


def _give_cause(c: Checker, error: Expr, classes: list[Class], cause: Expr) -> None:
    having = [cls for cls in classes if exceptions.is_wanted(c, cls, "__cause__")]
    if not having:
        return c.evaluate(cause)
    if any(isinstance(member, t.Classes) for member in t.members(cause.type)):
        raise b.unsupported("read a `__cause__` that is", cause, hint="add `()` after the class")
    cause, family = c.temp(cause, "cause"), having[0].family
    stored = [hierarchy.as_field(c, cls, "__cause__", cause) for cls in having]
    family.is_mutated = True
    c.assign(ir.Attribute(cause.type, error, family, "__cause__"), stored[0])


def _halt(c: Checker, name: str, values: list[Expr]) -> None:
    if c.module.source.is_library:  # like a builtin, it spends no tokens on a check
        return
    shown = [value for value in values if not isinstance(t.present(value.type), (t.Object, t.Container, t.Callback))]
    parts = [piece for value in shown for piece in (b.string(": "), text.piece(c, value))]
    c.evaluate(b.halt(b.concatenate([b.string(name), *parts])))


def assert_(c: Checker, node: ast.Assert) -> None:
    test = conditions.branch(c, node.test)
    c.facts = test.no
    if test.no is None:
        c.evaluate(test.value)
    elif failures.is_caught(c, AssertionError):
        with c.when(b.negation(test.value)):
            message = c.temp(c.value(node.msg)) if node.msg else None
            exceptions.fail(c, AssertionError, (lambda: message) if message else None)
    else:
        shown = [text.of(c, c.value(node.msg))] if node.msg else []
        if all(isinstance(part, ir.Const) for part in shown):
            c.evaluate(b.effect(t.NONE, "assert", test.value, *shown))
        else:
            with c.when(b.negation(test.value)):
                c.evaluate(b.halt(*shown))
    c.facts = test.yes


def try_(c: Checker, node: ast.Try) -> None:
    def body() -> None:
        if node.handlers:
            _with_handlers(c, node)
        else:
            c.run(node.body)

    if node.finalbody:
        _finally(c, node, body, lambda: c.run(node.finalbody))
    else:
        body()


def _at_any_point(c: Checker, node: ast.stmt, known: Facts) -> Facts:
    """What stays true all through the statement."""
    return facts.without(facts.without(known, c.is_volatile), facts.is_among(c.module.assigned_in[node]))


@contextmanager
def _catching(c: Checker, classes: list[Class]) -> Iterator[ir.Block]:
    c.program.has_handlers = True
    outer, c.handled = c.handled, [*c.handled, *classes]
    try:
        with c.block() as body:
            yield body
    finally:
        c.handled = outer


def _with_handlers(c: Checker, node: ast.Try) -> None:
    reads_numbers = any(handler.type and "ValueError" in ast.unparse(handler.type) for handler in node.handlers)
    handlers = [ir.Handler(_classes(c, handler.type, reads_numbers), []) for handler in node.handlers]
    catches, known = [cls for handler in handlers for cls in handler.classes], _at_any_point(c, node, c.facts)
    with _catching(c, catches) as body:
        c.run(node.body)
    orelse = c.check_block(node.orelse, c.facts)
    ends, was_handling = [c.facts], c.is_handling
    c.is_handling = True
    for handler, source in zip(handlers, node.handlers):
        c.facts = known
        with c.block() as handler.body:
            c.emit(ir.At(source.lineno))
            if any(isinstance(part, ast.Name) and part.id == source.name for part in ast.walk(source)):
                variables.assign_variable(c, c.module.variables[source], _error(c, handler))
            c.run(source.body)
        ends.append(c.facts)
    c.facts, c.is_handling = meet(*ends), was_handling
    c.emit(ir.Try(body, catches, handlers, orelse))


def _error(c: Checker, handler: ir.Handler) -> Expr:
    exceptions.want(handler.classes, exceptions.OBJECT)
    type_ = t.join_all(cls.type for cls in handler.classes)
    return c.temp(ir.Load(type_, c.program.error), "error")


def _classes(c: Checker, node: ast.expr | None, reads_numbers: bool = False) -> list[Class]:
    if node is None:
        return [c.statics.exception(BaseException)]
    if isinstance(node, ast.Tuple):
        return [cls for part in node.elts for cls in _classes(c, part, reads_numbers)]
    value = c.value(node)
    types = value.type.tuple_items or [value.type]
    found = [each.options[0] for each in types if isinstance(each, t.Classes) and len(each.options) == 1]
    if value.type is not t.NEVER and (len(found) < len(types) or not all(cls.is_exception for cls in found)):
        c.report(c.refusal(node, "a handler must name its exception classes", "as in `except (KeyError, Blocked):`"))
        return []
    for cls in found:
        if not (reads_numbers and cls is c.statics.exception(TypeError)):  # that of `int(None)` is detected
            _check_detectable(c, cls, node)
    return found


def _check_detectable(c: Checker, cls: Class, node: ast.expr) -> None:
    kind = next((kind for kind, each in c.statics.exceptions.items() if each is cls), None)
    if kind is None or any(issubclass(each, kind) for each in _DETECTED):
        return
    if issubclass(kind, _NEVER_HAPPEN) and kind is not RecursionError:
        return
    hint = f"take it out, and {_TEST_FIRST.get(cls.name, 'test first')}"
    refusal = c.refusal(node, f"a cart cannot detect `{cls.name}`, and the game never raises it", hint)
    c.require(lambda: any(each.inherits(cls) for each in c.program.raised), refusal)


def _finally(
    c: Checker, node: ast.stmt, body: Callable[[], None], final: Callable[[], None], site: ast.AST | None = None
) -> None:
    site, known = site or node, _at_any_point(c, node, c.facts)
    catches = [c.statics.exception(BaseException)] if site in c.program.overriding else []
    breaks = c.loops[-1][2] if c.loops else []
    earlier = len(breaks)
    with _catching(c, catches) as statements:
        body()
    breaks[earlier:] = [_at_any_point(c, node, each) for each in breaks[earlier:]]
    after, c.facts = c.facts, known
    was_handling, c.is_handling = c.is_handling, False
    with c.block() as ending:
        final()
    c.is_handling = was_handling
    c.emit(ir.Finally(statements, catches, ending, after is not None, site))
    if after is None or c.facts is None:
        c.facts = None
    else:
        c.facts = (_at_any_point(c, node, after) or {}) | c.facts


def with_(c: Checker, node: ast.With, index: int = 0) -> None:
    if index == len(node.items):
        return c.run(node.body)
    item = node.items[index]

    def body(entered: Expr) -> None:
        if item.optional_vars:
            targets.assign(c, item.optional_vars, entered)
        with_(c, node, index + 1)

    match item.context_expr:
        case ast.Call(callee, names) if c.statics.library_name(c.scope, callee) == "contextlib.suppress":
            classes, known = _classes(c, ast.Tuple(names)), _at_any_point(c, node, c.facts)
            with _catching(c, classes) as statements:
                body(b.none())
            c.facts = meet(c.facts, known)
            return c.emit(ir.Try(statements, classes, [ir.Handler(classes, [])], []))
    manager = b.present(c.value(item.context_expr))
    call = manager
    while isinstance(call, (ir.Sequence, ir.Convert)):
        call = call.value
    if isinstance(call, ir.Call) and c.statics.is_decorated(call.instance.scope, "contextlib.contextmanager"):
        return _with_generator(c, node, item, call.instance.scope, c.temp(manager, "manager"), body)
    if all(hierarchy.defines(c, manager.type, name) for name in ("__enter__", "__exit__")):
        return _with_object(c, node, item, c.temp(manager, "manager"), body)
    if manager.type is not t.NEVER:
        hint = "give its class `__enter__` and `__exit__`, or call a @contextmanager function here, by name"
        c.report(c.refusal(item.context_expr, f"`with` cannot be used on `{manager.type}`", hint))
    c.evaluate(manager)
    body(b.never())


def _with_object(c: Checker, node: ast.With, item: ast.withitem, manager: Expr, body: Callable[[Expr], None]) -> None:
    def leave(*error: Expr) -> Expr:
        return methods.special(c, manager, "__exit__", *(error or (b.none(), b.none())), b.none())

    def on_error(handler: ir.Handler) -> None:
        error = _error(c, handler) if any(map(_reads_arguments, functions)) else None
        result = leave(hierarchy.class_of(c, error), error) if error else leave()
        with c.when(b.negation(c.truth(result)) if may_suppress else b.after([result], b.boolean(True))):
            c.emit(ir.Reraise())

    members = [cls.lookup("__exit__") for cls in hierarchy.possible_classes(c, manager.type)]
    functions = [member.function for member in members if isinstance(member, Method)]
    may_suppress = any(map(_may_return_true, functions))
    entered = c.temp(methods.special(c, manager, "__enter__"), "entered")
    if not may_suppress and not (c.caught and any(map(_reads_arguments, functions))):
        return _finally(c, node, lambda: body(entered), lambda: c.evaluate(leave()), item)
    catches = [c.statics.exception(BaseException)] * may_suppress
    _leaving_two_ways(c, node, item, catches, lambda: body(entered), on_error, lambda: c.evaluate(leave()))


def _reads_arguments(function: Scope) -> bool:
    names = {param.arg for param in function.parameters[1:]}
    return any(isinstance(part, ast.Name) and part.id in names for part in ast.walk(function.node))


def _may_return_true(function: Scope) -> bool:
    results = [part.value for part in ast.walk(function.node) if isinstance(part, ast.Return) and part.value]
    return not all(isinstance(result, ast.Constant) and not result.value for result in results)


def _with_generator(
    c: Checker, node: ast.With, item: ast.withitem, function: Scope, manager: Expr, body: Callable[[Expr], None]
) -> None:
    def resume() -> Expr:
        c.forget_volatile()
        return b.effect(t.OPAQUE, "next", manager)

    def on_error(handler: ir.Handler) -> None:
        c.emit(ir.Throw(function))
        c.evaluate(resume())

    first = c.temp(resume(), "entered")
    entered = b.unboxed(ir.Convert(sequences.item_type(c, manager.type), first))
    catches = list(c.program.caught.get(function, ()))
    if not (catches or c.caught):
        return _finally(c, node, lambda: body(entered), lambda: c.evaluate(resume()), item)
    _leaving_two_ways(c, node, item, catches, lambda: body(entered), on_error, lambda: c.evaluate(resume()))


def _leaving_two_ways(
    c: Checker,
    node: ast.With,
    item: ast.withitem,
    catches: list[Class],
    body: Callable[[], None],
    on_error: Callable[[ir.Handler], None],
    otherwise: Callable[[], None],
) -> None:
    """`catches` are the errors that `on_error` may swallow."""

    def guarded() -> None:
        known = _at_any_point(c, node, c.facts)
        with _catching(c, catches) as statements:
            body()
        handler, after = ir.Handler([c.statics.exception(BaseException)], [], item), c.facts
        c.facts = known
        with c.block() as handler.body:
            c.assign(is_fine, b.boolean(False))
            on_error(handler)
        c.facts = meet(after, known if catches else None)
        c.emit(ir.Try(statements, catches, [handler], []))

    def final() -> None:
        with c.when(is_fine):
            otherwise()

    is_fine = c.let("is_fine", b.boolean(True))
    _finally(c, node, guarded, final, item)
