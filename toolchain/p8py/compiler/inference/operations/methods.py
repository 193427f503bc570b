"""Calls of the methods of the game's own classes: direct where the types allow, else through a class table."""

from __future__ import annotations

from collections.abc import Callable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding, Dispatch
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ...types.classes import Class, Generated, Member, Method
from ..checker import Checker, expression
from ..proofs import purity
from ..references import Arguments, Library
from . import arguments, hierarchy, operands, signatures

# Does an operation as the given class defines it.
Implementation = Callable[[Checker, Class, Expr, Arguments], Expr]
Fallback = Callable[[Checker, Expr, Expr], Expr]  # gets the receiver and the operand


@expression
def by_class(
    c: Checker, receiver: Expr, name: str, args: Arguments, owners: dict[Class, Class], run: Implementation
) -> Expr:
    """Does an operation that depends on the receiver's class. `owners` says whose version each class uses.

    If it is not a method, its `name` starts with two underscores, as none of the game's own can.
    """
    versions = list(dict.fromkeys(owners.values()))
    if not versions:
        return b.never(receiver)
    if len(versions) == 1:
        return run(c, versions[0], _as_version(receiver, versions[0], owners), args)
    if len({cls.family for cls in versions}) > 1:
        names = " and ".join(f"`{cls.name}`" for cls in versions)
        raise Refusal(f"{names} are not related", "make them plain classes or dataclasses")
    everything = arguments.spread_out(c, args.after(receiver))
    values = arguments.packed_values(c, everything)
    if b.any_never(*values):
        return b.never(*values)
    common = versions[0]
    for cls in versions:
        common = common.common_base(cls)
    top = [cls for cls in common.mro if cls is common or name in cls.members][-1]
    key = top, name, isinstance(receiver.type, t.Classes), everything.shape
    dispatch = c.program.dispatches.setdefault(key, Dispatch(name.strip("_")))
    passed, _ = signatures.pass_arguments(c, dispatch.signature, everything.rest())
    dispatch.versions |= owners
    for cls in owners:
        cls.needs_table = True
    for cls in versions:

        def build(c: Checker, cls: Class = cls) -> None:
            own = c.instance.params[0]
            rest = signatures.adapt(c, dispatch.signature, lambda c, args: run(c, cls, c.load(own), args))
            c.instance.params = [own, *rest]

        entry = dispatch.entries[cls] = c.derived((dispatch, cls), f"{cls.name}_{dispatch.name}", build)
        entry.purpose = f"lets `{cls.name}.{dispatch.name}` be chosen at run time"
        entry.params = entry.params or [Binding("self", Cell(), entry)]
        c.put(entry.params[0].cell, _as_version(receiver, cls, owners).type)
        c.use(entry)
    result = t.NONE if args.is_discarded else c.read(dispatch.signature.result)
    return ir.CallVirtual(result, dispatch, [values[0], *passed])


def for_each_class(c: Checker, receiver: Expr, name: str, run: Implementation, *operands: Expr) -> Expr:
    """For an operation of which each class has its own version."""
    owners = {cls: cls for cls in hierarchy.possible_classes(c, receiver.type)}
    return by_class(c, receiver, name, Arguments([*operands]), owners, run)


def _as_version(receiver: Expr, version: Class, owners: dict[Class, Class]) -> Expr:
    if isinstance(receiver.type, t.Classes):
        return b.as_type(t.Classes(tuple(cls for cls, owner in owners.items() if owner is version)), receiver)
    assert isinstance(receiver.type, t.Object)
    return receiver if receiver.type.cls.inherits(version) else b.as_type(version.type, receiver)


def call(c: Checker, receiver: Expr, name: str, args: Arguments, above: Class | None = None) -> Expr:
    if above:
        return from_super(c, receiver, name, args, above, _invoke)
    owners = {cls: member.owner for cls in hierarchy.possible_classes(c, receiver.type) if (member := cls.lookup(name))}
    return by_class(c, receiver, name, args, owners, lambda c, cls, own, args: _invoke(c, cls.members[name], own, args))


def from_super(
    c: Checker,
    receiver: Expr,
    name: str,
    args: Arguments,
    above: Class,
    use: Callable[[Checker, Member, Expr, Arguments], Expr],
) -> Expr:
    """With mixins, which class comes after `above` depends on the receiver's."""

    def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        return b.none() if cls is above else use(c, cls.members[name], own, args)

    classes = [cls for cls in hierarchy.possible_classes(c, receiver.type) if cls.inherits(above)]
    owners = {cls: member.owner if (member := cls.lookup(name, above)) else above for cls in classes}
    return by_class(c, receiver, f"__{above.name}_super_{name}", args, owners, run)


def special(c: Checker, receiver: Expr, name: str, *operands: Expr) -> Expr:
    if name == "__iter__":
        require_quiet_length(c, receiver.type)
    return call(c, receiver, name, Arguments(list(operands)))


def special_or(c: Checker, receiver: Expr, name: str, operand: Expr, otherwise: Fallback | None) -> Expr:
    """Like `special`, where Python has something to fall back on for the classes that lack the method."""
    classes = hierarchy.possible_classes(c, receiver.type)
    if otherwise is None or all(cls.lookup(name) for cls in classes):
        return special(c, receiver, name, operand)

    def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        member = cls.lookup(name)
        return _invoke(c, member, own, args) if member else otherwise(c, own, *arguments.plain_values(args))

    owners = {cls: hierarchy.definer(cls, name) for cls in classes}
    return by_class(c, receiver, f"{name}or_else", Arguments([operand]), owners, run)


def reflection(c: Checker, receiver: Expr, operand: Expr, name: str) -> Fallback | None:
    """Asks the right side of an operator, by the method of this name."""
    for cls in hierarchy.possible_classes(c, operand.type):
        for base in hierarchy.possible_classes(c, receiver.type):
            if (
                cls.inherits(base)
                and isinstance(cls.lookup(name), Method)
                and cls.lookup(name) is not base.lookup(name)
            ):
                hint = f"define `{name}` only on `{base.name}`, and have it call a method that `{cls.name}` overrides"
                raise Refusal(f"with a `{cls.name}` on the right, Python would call its `{name}` instead", hint)
    return (lambda c, own, other: special(c, other, name, own)) if hierarchy.defines(c, operand.type, name) else None


def _invoke(c: Checker, member: Member, receiver: Expr, args: Arguments) -> Expr:
    if isinstance(member, Generated):
        return c.generated_method(member, receiver, args)
    if not isinstance(member, Method):
        raise Refusal("this is a method in some classes and a value in others", "make it a method in all of them")
    if member.kind == "staticmethod":
        return b.after([receiver], _call_member(c, member, args))
    if member.kind == "classmethod":
        receiver = receiver if isinstance(receiver.type, t.Classes) else hierarchy.class_of(c, receiver)
    elif isinstance(receiver.type, t.Classes):
        return b.after([receiver], _call_member(c, member, args))
    return _call_member(c, member, args.after(receiver))


@expression
def _call_member(c: Checker, member: Method, args: Arguments) -> Expr:
    if member.replacement:
        return c.materialise(c.invoke(c.load(c.binding(member.replacement)), args))
    return c.call_function(member.function, args)


def comparison(c: Checker, receiver: Expr, name: str, other: Expr, otherwise: Fallback | None = None) -> Expr:
    result = special_or(c, receiver, name, other, otherwise)
    if name != "__contains__" and result.type not in (t.BOOL, t.NEVER):
        raise Refusal(f"`{name}` must return a bool, not `{result.type}`", "wrap its result in `bool()`")
    return c.truth(result)


def equal(c: Checker, left: Expr, right: Expr) -> Expr:
    owners = {cls: hierarchy.definer(cls, "__eq__") for cls in hierarchy.possible_classes(c, left.type)}
    if hierarchy.has_own_equality(c, left.type) or hierarchy.has_own_equality(c, right.type):
        others = [cls for cls in hierarchy.possible_classes(c, t.present(right.type)) if cls.lookup("__eq__")]
        found = {cls.lookup("__eq__") for cls in [*owners, *others]}
        lacking = [cls for cls in owners if not cls.lookup("__eq__")]
        is_overridden = any(cls.inherits(base) for cls in others for base in lacking)  # Python asks such a class first
        is_clear = not others or (len(found - {None}) == 1 and isinstance(right.type, t.Object))
        if len(found) > 1 and is_clear and not is_overridden:
            return _equal_if_defined(c, left, right)
        if len(found) > 1:
            hint = "define `__eq__` once, on a common base, or compare attributes"
            raise Refusal("these objects may have different `__eq__` methods", hint)
        return comparison(c, left, "__eq__", right)

    def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        member, (other,) = cls.lookup("__eq__"), arguments.plain_values(args)
        return _invoke(c, member, own, args) if member else b.test("eq", own, other)

    return by_class(c, left, "__eq__", Arguments([right]), owners, run)


@expression
def _equal_if_defined(c: Checker, left: Expr, right: Expr) -> Expr:
    """Among unrelated classes, one with no `__eq__` leaves it to the other side, and that to identity."""

    def has_method(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        return b.boolean(bool(cls.lookup("__eq__")))

    left, right = c.temp_if_volatile(left), c.temp_if_volatile(right)
    result: Expr = b.test("eq", left, right)
    for own, other in (right, left), (left, right):
        if hierarchy.defines(c, own.type, "__eq__"):
            owners = {cls: hierarchy.definer(cls, "__eq__") for cls in hierarchy.possible_classes(c, own.type)}
            is_asked = by_class(c, own, "__has_eq", Arguments([]), owners, has_method)
            result = ir.Choice(t.BOOL, is_asked, comparison(c, own, "__eq__", other), result)
    return result


def require_quiet_length(c: Checker, type_: t.Type) -> None:
    """`list(value)` and its like call `__len__` in Python, for a guess at the size, and not in a cart."""
    if not hierarchy.defines(c, type_, "__len__"):
        return
    with c.block() as asking:
        c.evaluate(special(c, ir.Const(type_, None), "__len__"))
    hint = "have it only work out the length; update anything else in another method"
    c.require(lambda: not purity.changes_state(asking), Refusal("this object's `__len__` has side effects", hint))


def length(c: Checker, value: Expr) -> Expr:
    return operands.whole(special(c, value, "__len__"), "the result of `__len__`")


def truth(c: Checker, value: Expr) -> Expr:
    def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        member = cls.lookup("__bool__") or cls.lookup("__len__")
        return c.truth(_invoke(c, member, own, Arguments([]))) if member else b.after([own], b.boolean(True))

    owners = {cls: hierarchy.definer(cls, "__bool__", "__len__") for cls in hierarchy.possible_classes(c, value.type)}
    return by_class(c, value, "__bool__", Arguments([]), owners, run)


def text(c: Checker, value: Expr, names: tuple[str, ...] = ("__str__", "__repr__")) -> Expr:
    def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        member = cls.lookup(names[0]) or cls.lookup(names[-1])
        if not member and cls.wraps:
            return c.apply(Library("repr"), hierarchy.unwrapped(c, own))
        if not member:
            raise Refusal(f"`{cls.name}` has no text form", f"define `{names[0]}` on it, or print its attributes")
        result = b.present(_invoke(c, member, own, Arguments([])))
        if result.type not in (t.STR, t.NEVER):
            raise Refusal(f"`__str__` must return a str, not `{result.type}`", "wrap its result in `str()`")
        return result

    owners = {cls: hierarchy.definer(cls, *names) for cls in hierarchy.possible_classes(c, value.type)}
    return by_class(c, value, names[0], Arguments([]), owners, run)
