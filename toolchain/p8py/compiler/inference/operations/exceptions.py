"""Exception objects. One is made only if a handler looks at it, and has only the parts that something reads."""

from __future__ import annotations

import ast
from collections.abc import Callable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, Generated, Method
from ..checker import Checker
from ..references import Arguments
from . import arguments, hierarchy, sequences, text

OBJECT = "object"
PARTS = ("__text", "__shown", "args", "value")  # fields: for `str`, for `repr`, the arguments, and a StopIteration's


def want(classes: list[Class], part: str) -> None:
    for cls in classes:
        if part not in cls.wanted:
            cls.wanted.add(part)
            cls.own_fields.update({part} - {OBJECT})
            cls.family.changed()


def is_wanted(c: Checker, cls: Class, part: str) -> bool:
    c.watch(cls.family)
    return any(part in each.wanted for each in (cls.mro if part == OBJECT else [cls]))


def needs_object(c: Checker, cls: Class) -> bool:
    return is_wanted(c, cls, OBJECT) or not is_plain(cls.lookup("__init__"))


def is_plain(member: object) -> bool:
    """Whether it is one of `BaseException`'s own methods."""
    return isinstance(member, Generated) and member.owner.is_exception and not member.owner.options


def blank(c: Checker, cls: Class, args: Arguments) -> tuple[ir.MakeObject, Arguments]:
    """A new exception, and the arguments for its `__init__`. Python keeps them even if that does not pass them on."""
    made = ir.MakeObject(cls.type, cls, [], [])
    init = cls.lookup("__init__")
    wanted = [] if isinstance(init, Method) and _passes_on(cls) else [p for p in PARTS if is_wanted(c, cls, p)]
    if wanted or is_plain(init):
        args = _evaluated(c, args)
        made.names = wanted
        made.values = [hierarchy.as_field(c, cls, part, _part(c, cls, part, args)) for part in wanted]
    return made, args


def _passes_on(cls: Class) -> bool:
    """Whether each `__init__` is sure to call the next, up to `BaseException`'s."""
    inits = [each.members["__init__"] for each in cls.mro if "__init__" in each.members][:-1]
    return all(isinstance(init, Method) and any(map(_calls_init, init.function.node.body)) for init in inits)  # type: ignore[attr-defined]


def _calls_init(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and ast.unparse(statement).startswith("super().__init__(")


def _evaluated(c: Checker, args: Arguments) -> Arguments:
    args = arguments.spread_out(c, args)
    return Arguments([c.temp(value) for value in arguments.plain_values(args)], args.nodes, args.keywords)


def _part(c: Checker, cls: Class, part: str, args: Arguments) -> Expr:
    values = arguments.plain_values(args)[: args.positional]
    if part == "args":
        return sequences.make_tuple(values)
    if part == "value":
        return values[0] if values else b.none()
    names = {each.name for each in cls.mro}
    if part == "__text" and len(values) > 1 and names & {"OSError", "SyntaxError", "UnicodeError"}:
        raise Refusal(f"`{cls.name}` has its own way to show several arguments", "give it one string")
    if part == "__text" and len(values) == 1 and "KeyError" not in names:
        return text.of(c, fixed_text(values[0]))
    pieces = [piece for value in values for piece in (b.string(", "), text.repr_piece(c, fixed_text(value)))][1:]
    is_tuple = part == "__text" and len(values) > 1
    return b.concatenate([b.string("("), *pieces, b.string(")")] if is_tuple else pieces)


def fixed_text(value: Expr) -> Expr:
    """The text is worked out when the error is made, so it must be the same as Python's later."""
    if not _has_fixed_text(value.type):
        message = f"this error is shown somewhere, and its text would come from a `{value.type}`"
        raise Refusal(message, "give it a string, as an f-string does; or show a message of your own in the handler")
    return value


def _has_fixed_text(type_: t.Type) -> bool:
    if isinstance(type_, t.Object):
        return type_.cls.is_enum and not (type_.cls.lists_values or {"__str__", "__repr__"} & type_.cls.members.keys())
    if isinstance(type_, t.Numeric):
        return not type_.may_be_float
    return not t.cells_in(type_) and type_.kind not in ("range", "iterator") and all(map(_has_fixed_text, type_.parts))


def generated(c: Checker, member: Generated, receiver: Expr, args: Arguments) -> Expr:
    """`BaseException`'s own methods."""
    if isinstance(receiver.type, t.Classes):  # as in `Exception.__init__(self, message)`
        c.evaluate(receiver)
        receiver, args = c.materialise(args.values[0]), args.rest()
    if not isinstance(receiver.type, t.Object):
        return b.never(receiver)
    cls, receiver = receiver.type.cls, c.temp(receiver)
    classes = hierarchy.possible_classes(c, cls.type)
    if member.name == "__init__":
        args = _evaluated(c, args)
        for part in PARTS:
            if having := [each for each in classes if is_wanted(c, each, part)]:
                value = c.temp(_part(c, cls, part, args))
                stored = [hierarchy.as_field(c, each, part, value) for each in having]
                c.assign(ir.Attribute(value.type, receiver, cls.family, part), stored[0])
        return b.none()
    part = "__text" if member.name == "__str__" else "__shown"
    want(
        [each for each in classes if not is_plain(cls.lookup(member.name)) or is_plain(each.lookup(member.name))], part
    )
    found = ir.Attribute(t.STR, receiver, cls.family, part)
    if member.name == "__str__":
        return found
    name = c.attribute(hierarchy.class_of(c, receiver), "__name__")
    return b.concatenate([name, b.string("("), found, b.string(")")])


def fail(c: Checker, kind: type[BaseException], message: Callable[[], Expr] | None) -> None:
    """Raises one of Python's own errors. Its message is worked out only if something reads it."""
    cls = c.statics.exception(kind)
    c.emit(ir.Raise(cls, own_error(c, cls, message)))


def own_error(c: Checker, cls: Class, message: Callable[[], Expr] | None) -> ir.MakeObject | None:
    if not needs_object(c, cls):
        return None
    hierarchy.mark_made(cls)
    is_read = any(is_wanted(c, cls, part) for part in PARTS)
    return blank(c, cls, Arguments([message()] if message and is_read else []))[0]
