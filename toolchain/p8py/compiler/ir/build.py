"""Short ways to write common pieces of the typed program."""

from typing import Literal

from p8py.hardware.console_functions import console_function

from ..refusal import Inapplicable, Mismatch, Refusal
from ..types import model as t
from ..types.cells import Cell
from ..types.classes import Class
from . import nodes as ir
from .nodes import Expr


def none() -> ir.Const:
    return ir.Const(t.NONE, None)


def boolean(value: bool) -> ir.Const:
    return ir.Const(t.BOOL, value)


def integer(value: int) -> ir.Const:
    return ir.Const(t.INT, value)


def string(value: str) -> ir.Const:
    return ir.Const(t.STR, value)


def class_value(cls: Class) -> ir.ClassValue:
    return ir.ClassValue(t.Classes((cls,)), cls)


def op(type_: t.Type, name: str, *args: Expr, cell: Cell | None = None) -> ir.Op:
    return ir.Op(type_, name, list(args), False, cell)


def effect(type_: t.Type, name: str, *args: Expr, cell: Cell | None = None) -> ir.Op:
    for arg in args:
        if isinstance(listed := t.present(arg.type), t.Container) and not getattr(arg, "is_boxed", False):
            listed.item.shift()  # whatever it does to a list may move the items
    return ir.Op(type_, name, list(args), True, cell)


def test(name: str, *args: Expr) -> ir.Op:
    return ir.Op(t.BOOL, name, list(args))


def plus(value: Expr, amount: int) -> Expr:
    """Adds to a whole number, wrapping at the ends of the range as the console does."""
    if (number := ir.whole_constant(value)) is not None:
        return integer((number + amount + 0x8000) % 0x10000 - 0x8000)
    if isinstance(value, ir.Op) and value.name in ("add", "sub") and (old := ir.whole_constant(value.args[1])):
        total = amount + (old if value.name == "add" else -old)
        if abs(total) < 0x8000:
            return plus(value.args[0], total)
    return op(t.INT, "add" if amount > 0 else "sub", value, integer(abs(amount))) if amount else value


def is_natural(value: Expr) -> bool:
    """Whether the number is sure not to be negative."""
    match value:
        case ir.Const(value=int() | float() as number):
            return number >= 0
        case ir.Load(binding=binding):
            return binding.is_natural
        case ir.Convert(value=inner) | ir.Sequence(value=inner):
            return is_natural(inner)
        case ir.Op(name="len" | "size" | "abs" | "mod" | "square" | "ord" | "count" | "counter"):
            return True
        case ir.Op(name="add" | "mul" | "truediv" | "floordiv" | "floor" | "min", args=args):
            return all(map(is_natural, args))
        case ir.Op(name="max" | "and", args=args):
            return any(map(is_natural, args))
        case ir.Api(name="rnd" | "flr" | "ceil", args=args):
            return all(arg.type.numeric and is_natural(arg) for arg in args)
        case ir.Api(name=name):
            return (bounds := console_function(name).bounds) is not None and bounds[0] >= 0
    return False


def after(operands: list[Expr], value: Expr) -> Expr:
    """The value, once the operands have been evaluated for their effects."""
    body: ir.Block = [
        ir.Evaluate(operand) for operand in operands if not isinstance(operand, (ir.Const, ir.Load, ir.ClassValue))
    ]
    return ir.Sequence(value.type, body, value) if body else value


def never(*operands: Expr) -> Expr:
    """Stands for an operation that no value reaches."""
    return after(list(operands), ir.Const(t.NEVER, None))


def any_never(*values: object) -> bool:
    return any(isinstance(value, Expr) and value.type is t.NEVER for value in values)


def as_type(type_: t.Type, value: Expr) -> Expr:
    return value if value.type is type_ else ir.Convert(type_, value)


def boxed(value: Expr, type_: t.Type | None = None) -> Expr:
    return ir.Convert(type_ or value.type, value, None, True)


def unboxed(value: Expr) -> Expr:
    return ir.Unbox(value.type, value) if t.is_tristate(value.type) else value


def present(value: Expr) -> Expr:
    """For an operation that raises in Python when given None, so the cart need not care."""
    is_plain_none = (certain := ir.known(value)) and not certain.spelled
    if value.type is t.NONE and (is_plain_none or isinstance(value, ir.Call) or getattr(value, "has_effect", False)):
        raise Refusal("this needs a value, but is given None", "a function with no `return value` gives None")
    return as_type(t.present(value.type), value)


def negation(value: Expr) -> Expr:
    if isinstance(value, ir.Const) and value.type is t.BOOL:
        return boolean(not value.value)
    if isinstance(value, ir.Narrowing):
        return ir.Narrowing(t.BOOL, negation(value.test), value.subject, value.no, value.yes)
    if isinstance(value, ir.Sequence):
        return ir.Sequence(value.type, value.body, negation(value.value))
    return value if value.type is t.NEVER else ir.Not(t.BOOL, value)


def is_missing(raw: Expr, type_: t.Type) -> Expr:
    """Whether a table or iterator that holds this type had no item to give."""
    return test("is_nil", raw) if t.may_be_false(type_) else ir.Not(t.BOOL, ir.Truthy(t.BOOL, raw))


def all_of(tests: list[Expr]) -> Expr:
    return _chain("and", tests, True)


def any_of(tests: list[Expr]) -> Expr:
    return _chain("or", tests, False)


def _chain(name: Literal["and", "or"], tests: list[Expr], neutral: bool) -> Expr:
    result: Expr | None = None
    for item in tests:
        if not (isinstance(item, ir.Const) and item.value is neutral):
            result = ir.Logic(t.BOOL, name, result, item) if result else item
    return result or boolean(neutral)


def unsupported(operation: str, *operands: Expr, hint: str = "") -> Refusal:
    return Mismatch(f"cannot {operation} {' and '.join(f'`{v.type}`' for v in operands)}", hint)


def inapplicable(operation: str, *operands: Expr, hint: str = "") -> Refusal:
    """For types on which Python raises too."""
    return Inapplicable(unsupported(operation, *operands).message, hint)


def entries_of(value: Expr) -> Expr | None:
    """The dict of a SimpleNamespace's attributes."""
    return as_type(value.type.of, value) if isinstance(value.type, t.Namespace) else None


def has_lua_type(value: Expr, member: t.Type) -> Expr:
    return test("eq", op(t.STR, "lua_type", value), string(member.lua_type))


def concatenate(pieces: list[Expr]) -> Expr:
    """Joins strings and numbers."""
    if any_never(*pieces):
        return never(*pieces)
    parts: list[Expr] = []
    for part in (part for p in pieces for part in (p.args if isinstance(p, ir.Op) and p.name == "concat" else [p])):
        if isinstance(part, ir.Const) and type(part.value) in (int, str):
            part = string(str(part.value))
            if parts and isinstance(last := parts[-1], ir.Const) and last.type is t.STR:
                part = string(f"{last.value}{part.value}")
                parts.pop()
        parts += [part] * (not isinstance(part, ir.Const) or part.value != "")
    if len(parts) > 1:
        return op(t.STR, "concat", *(p.args[0] if isinstance(p, ir.Op) and p.name == "tostr" else p for p in parts))
    return string("") if not parts else parts[0] if parts[0].type is t.STR else op(t.STR, "tostr", parts[0])


def is_none(value: Expr) -> Expr:
    type_ = value.type
    if not isinstance(type_, t.Maybe):
        return value if type_ is t.NEVER else after([value], boolean(type_ is t.NONE))
    is_nil = test("is_nil", value) if t.is_tristate(type_) else ir.Not(t.BOOL, ir.Truthy(t.BOOL, value))
    return ir.Narrowing(t.BOOL, is_nil, ir.path_of(value), t.NONE, type_.inner)


def halt(*message: Expr) -> Expr:
    return effect(t.NEVER, "assert", boolean(False), *message)
