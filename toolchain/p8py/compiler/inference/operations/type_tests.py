"""`isinstance`, and the same test in a class pattern."""

from __future__ import annotations

import ast
from collections import abc
from collections.abc import Callable
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names.symbols import Variable
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class
from ..behaviour import BUILTIN_CLASSES, behaviour
from ..checker import Checker
from . import hierarchy, text, unions

Kinds = list[Class | str | t.Type]

_ABSTRACT = {"Iterable": ("Iterable",), "Generator": ("generator",), "types.GeneratorType": ("generator",)}


def is_instance(c: Checker, value: Expr, wanted: ast.expr) -> Expr:
    """The types settle it, unless the value may be None or one of several types or classes."""
    with c.block():  # only a look: nothing that it emits is kept
        is_computed = not (names_types(c, wanted) or isinstance(wanted, (ast.Tuple, ast.BinOp)))
        is_computed = is_computed and not c.statics.library_name(c.scope, wanted)
        options = getattr(c.value(wanted).type, "options", ()) if is_computed else ()
    if len(options) > 1:
        value = c.temp_if_volatile(value)
        if all(each.kind == "class" for each in [value.type, *(cls.type for cls in options)]):
            return _look_up(c, value, c.value(wanted), options)
        return _for_each_class(c, c.value(wanted), lambda cls: _test(c, value, [cls]))
    test = _test(c, value, _kinds(c, wanted))
    variable = c.module.variables.get(wanted)
    if variable and isinstance(c.statics.meaning(variable), Variable) and isinstance(held := c.value(wanted), ir.Load):
        inside = set(ir.descendants([ir.Evaluate(value)]))
        for node in ir.descendants([ir.Evaluate(test)]):
            if isinstance(node, ir.IsInstance) and node not in inside:
                node.named_by = held.binding
    return test


def is_subclass(c: Checker, value: Expr, wanted: ast.expr) -> Expr:
    kinds = _kinds(c, wanted)
    if value.type is t.NEVER or t.NEVER in kinds:
        return b.never(value)
    if not isinstance(t.present(value.type), t.Classes) or not all(isinstance(kind, Class) for kind in kinds):
        raise Refusal("`issubclass` works on the game's own classes", "use `isinstance` on a value")
    bases = [kind for kind in kinds if isinstance(kind, Class)]
    return _for_each_class(c, b.present(value), lambda cls: b.boolean(any(map(cls.inherits, bases))))


def _for_each_class(c: Checker, chosen: Expr, test: Callable[[Class], Expr]) -> Expr:
    """The test for whichever class the value is."""
    chosen = c.temp_if_volatile(chosen)
    tests = {cls: test(cls) for cls in hierarchy.possible_classes(c, chosen.type)}
    passing = {cls: each for cls, each in tests.items() if not isinstance(each, ir.Const) or each.value}
    if len(passing) == len(tests) and all(isinstance(each, ir.Const) for each in tests.values()):
        return b.boolean(True)
    sides = [(b.test("eq", chosen, b.class_value(cls)), each) for cls, each in passing.items()]
    return b.any_of([b.all_of([*side]) for side in sides])


def _look_up(c: Checker, value: Expr, wanted: Expr, options: tuple[Class, ...]) -> Expr:
    """Each of the classes is a key of its own table, which its objects inherit from."""
    for cls in hierarchy.possible_classes(c, value.type):
        cls.needs_table |= any(map(cls.inherits, options))
    return ir.Truthy(t.BOOL, b.op(t.OPAQUE, "has_tag", value, b.present(wanted)))


def is_exactly(c: Checker, value: Expr, wanted: ast.expr) -> Expr:
    """`type(value) is wanted`, or `in`."""
    return _test(c, value, _kinds(c, wanted), is_exact=True)


def asked_of(c: Checker, node: ast.expr) -> ast.expr | None:
    """The `x` of `type(x)`."""
    match node:
        case ast.Call(named, [subject], []) if c.statics.library_name(c.scope, named) == "type":
            return subject
    return None


def type_name(c: Checker, value: Expr) -> Expr:
    """`type(value).__name__`, which also tells apart the builtin types."""

    def name_of(value: Expr) -> Expr:
        if isinstance(value.type, t.Object):
            return c.attribute(hierarchy.class_of(c, value), "__name__")
        for name in (*BUILTIN_CLASSES, "None"):
            if ir.whole_constant(_test_member(c, value, [name], is_exact=True)):
                return b.after([value], b.string(name.replace("None", "NoneType")))
        raise b.unsupported("take `type` of", value, hint="use `isinstance`")

    return value if value.type is t.NEVER else unions.each_member(c, value, name_of)


def have_one_type(c: Checker, left: Expr, right: Expr) -> Expr:
    """`type(left) is type(right)`"""

    def compare(*sides: Expr) -> Expr:
        are_objects = all(isinstance(side.type, t.Object) for side in sides)
        return c.equal(*((hierarchy.class_of if are_objects else type_name)(c, side) for side in sides))

    left, right = c.temp_if_volatile(left), c.temp_if_volatile(right)
    return unions.each_member(c, left, lambda mine: unions.each_member(c, right, partial(compare, mine)))


def names_types(c: Checker, node: ast.expr) -> bool:
    if isinstance(node, (ast.Tuple, ast.List)):
        return all(names_types(c, each) for each in node.elts)
    name = c.statics.library_name(c.scope, node).removeprefix("collections.")
    return name in BUILTIN_CLASSES or isinstance(c.statics.resolve(c.scope, node), Class)


def _test(c: Checker, value: Expr, kinds: Kinds, is_exact: bool = False) -> Expr:
    if value.type is t.NEVER or t.NEVER in kinds:
        return b.never(value)
    return unions.test_members(c, value, lambda each: _test_member(c, each, kinds, is_exact))


def _test_member(c: Checker, value: Expr, kinds: Kinds, is_exact: bool) -> Expr:
    own = behaviour(c, value.type)
    if ("object" in kinds and not is_exact) or ("Iterable" in kinds and "__iter__" in own.python_names):
        return b.boolean(True)
    message = f"`{'type' if is_exact else 'isinstance'}` cannot tell what a value of type `{value.type}` started as"
    for cls in hierarchy.widened_to(c, value.type):
        if is_exact or cls in kinds:
            text.refuse_if_widened(c, value, message, f"keep each `{cls.name}` apart from plain values")
    lineages = own.lineages()
    passing = [each for each in lineages if any(kind in kinds for kind in (each[:1] if is_exact else each))]
    if len(passing) in (0, len(lineages)):
        return b.boolean(bool(passing))
    if not (classes := [cls for cls, *_ in passing if isinstance(cls, Class)]):
        raise Refusal(message, "keep each variable to one kind of value, or test the value itself, as in `x == int(x)`")
    path = ir.path_of(value)
    if is_exact:
        held = c.temp(hierarchy.class_of(c, value)) if len(classes) > 1 else hierarchy.class_of(c, value)
        tests: list[Expr] = [b.test("eq", held, b.class_value(cls)) for cls in classes]
    else:
        for cls in classes:
            cls.needs_table = True
        classes = [kind for kind in kinds if isinstance(kind, Class) and any(kind in each for each in passing)]
        held = c.temp_if_complex(value) if len(classes) > 1 else value
        tests = [ir.IsInstance(t.BOOL, held, cls) for cls in classes]
    return ir.Narrowing(t.BOOL, b.any_of(tests), path, t.join_all(cls.type for cls in classes), value.type)


def _kinds(c: Checker, node: ast.expr) -> list[Class | str | t.Type]:
    match node:
        case ast.Tuple(options) | ast.List(options):
            return [kind for option in options for kind in _kinds(c, option)]
        case ast.BinOp(left, ast.BitOr(), right):
            return _kinds(c, left) + _kinds(c, right)
        case ast.Constant(None):
            return ["None"]
    name = c.statics.library_name(c.scope, node).removeprefix("collections.")
    if name in BUILTIN_CLASSES:
        return [name]
    if (name := name.removeprefix("abc.").removeprefix("typing.")) in ("Sequence", "Mapping"):
        return [each for each, cls in BUILTIN_CLASSES.items() if issubclass(cls, getattr(abc, name))]
    if abstract := _ABSTRACT.get(name):
        return [*abstract, *(_classes_with(c, ["__iter__"]) if "Iterable" in abstract else ())]
    wanted = c.statics.resolve(c.scope, node)
    if isinstance(wanted, Class) and c.statics.is_protocol(wanted):
        return _implementers(c, wanted)
    found = b.none() if name else c.value(node)
    if found.type is t.NEVER:
        return [t.NEVER]
    if isinstance(found, (ir.Load, ir.Attribute, ir.ClassValue)) and len(getattr(found.type, "options", ())) == 1:
        return [*hierarchy.possible_classes(c, found.type)]
    raise c.refusal(node, "`isinstance` needs the class written out", "name the class, or a tuple of classes")


def _classes_with(c: Checker, names: list[str]) -> Kinds:
    return [cls for cls in c.statics.classes.values() if all(map(cls.lookup, names))]


def _implementers(c: Checker, protocol: Class) -> Kinds:
    """Python looks only at the names. It would find a field too, but only once that is set."""
    names = [name for cls in protocol.mro for name in [*cls.members, *cls.own_fields]]
    for cls in c.statics.classes.values():
        c.watch(cls.family)
    has_fields = any(cls.field_owner(name) for cls in c.statics.classes.values() for name in names)
    is_pythons = any(all(hasattr(each, name) for name in names) for each in BUILTIN_CLASSES.values())
    if has_fields or is_pythons or any(name.startswith("__") for name in names):
        raise Refusal(f"`isinstance` cannot test for `{protocol.name}`, which is not only methods", "use `hasattr`")
    return _classes_with(c, names)
