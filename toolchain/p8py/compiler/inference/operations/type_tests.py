"""`isinstance`, and the same test in a class pattern."""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Callable

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...names.symbols import Variable
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class
from ..behaviour import behaviour
from ..checker import Checker, expression
from . import choices, hierarchy, text, unions

Kinds = list[Class | str | t.Type]

_BUILTIN = (
    *("object", "bool", "int", "float", "str", "list", "tuple", "range", "deque"),
    *("dict", "Counter", "OrderedDict", "defaultdict", "set", "frozenset"),
)
_SEQUENCES = ("str", "list", "tuple", "range", "deque")
_ABSTRACT = {
    "Sequence": _SEQUENCES,
    "Mapping": ("dict",),
    "Iterable": ("Iterable",),
}


def is_instance(c: Checker, value: Expr, wanted: ast.expr) -> Expr:
    """The types settle it, unless the value may be None or one of several types or classes."""
    with c.block():  # only a look: nothing that it emits is kept
        is_computed = not (names_types(c, wanted) or isinstance(wanted, (ast.Tuple, ast.BinOp)))
        is_computed = is_computed and not c.statics.library_name(c.scope, wanted)
        options = getattr(c.value(wanted).type, "options", ()) if is_computed else ()
    if len(options) > 1:
        value = c.temp_if_volatile(value)
        if _can_look_up(value.type, options):
            return _look_up(c, value, c.value(wanted), options)
        return _for_each_class(c, c.value(wanted), lambda cls: _test(c, value, [cls], _is_instance))
    test = _test(c, value, _kinds(c, wanted), _is_instance)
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


def _can_look_up(type_: t.Type, options: tuple[Class, ...]) -> bool:
    is_object = isinstance(type_, t.Object) and type_.cls.kind == "class" and not type_.cls.is_exception
    return is_object and all(cls.kind == "class" and not cls.is_exception for cls in options)


def _look_up(c: Checker, value: Expr, wanted: Expr, options: tuple[Class, ...]) -> Expr:
    """Each of the classes is a key of its own table, which its objects inherit from."""
    for cls in hierarchy.possible_classes(c, value.type):
        cls.needs_table |= any(map(cls.inherits, options))
    return ir.Truthy(t.BOOL, b.op(t.OPAQUE, "has_tag", value, b.present(wanted)))


def is_exactly(c: Checker, value: Expr, wanted: ast.expr) -> Expr:
    """`type(value) is wanted`, or `in`."""
    return _test(c, value, _kinds(c, wanted), _is_exactly)


def asked_of(c: Checker, node: ast.expr) -> ast.expr | None:
    """The `x` of `type(x)`."""
    match node:
        case ast.Call(named, [subject], []) if c.statics.library_name(c.scope, named) == "type":
            return subject
    return None


def type_name(c: Checker, value: Expr) -> Expr:
    """`type(value).__name__`, which also tells apart the builtin types."""
    if t.may_be_none(value.type) and value.type is not t.NONE:
        value = c.temp_if_volatile(value)
        return choices.choice(c, b.is_none(value), b.string("NoneType"), expression(type_name)(c, b.present(value)))
    if unions.is_mixed(value):
        return unions.split_value(c, [value], lambda each: type_name(c, each))
    if isinstance(value.type, t.Object) or value.type is t.NEVER:
        return value if value.type is t.NEVER else c.attribute(hierarchy.class_of(c, value), "__name__")
    names = [name for name in _BUILTIN[1:] if getattr(ir.known(_is_exactly(c, value, [name])), "value", False)]
    if not (names or value.type is t.NONE):
        raise b.unsupported("take `type` of", value, hint="use `isinstance`")
    return b.after([value], b.string(names[0] if names else "NoneType"))


@unions.distributed
def have_one_type(c: Checker, left: Expr, right: Expr) -> Expr:
    """`type(left) is type(right)`"""
    if all(isinstance(side.type, t.Object) for side in (left, right)):
        return c.equal(hierarchy.class_of(c, left), hierarchy.class_of(c, right))
    if any(isinstance(t.present(side.type), t.Object) for side in (left, right)) and t.may_be_none(
        left.type
    ) | t.may_be_none(right.type):
        raise b.unsupported("take `type` of", left, right, hint="test for None first")
    return c.equal(*(expression(type_name)(c, side) for side in (left, right)))


def names_types(c: Checker, node: ast.expr) -> bool:
    if isinstance(node, (ast.Tuple, ast.List)):
        return all(names_types(c, each) for each in node.elts)
    name = c.statics.library_name(c.scope, node).removeprefix("collections.")
    return name in _BUILTIN or isinstance(c.statics.resolve(c.scope, node), Class)


def proved(test: Expr, otherwise: t.Type) -> t.Type:
    """The type of a value that has passed the test."""
    while isinstance(test, ir.Sequence):
        test = test.value
    return test.yes if isinstance(test, ir.Narrowing) else otherwise


@expression
def _test(c: Checker, value: Expr, kinds: Kinds, single: Callable[[Checker, Expr, Kinds], Expr]) -> Expr:
    if t.NEVER in kinds or not (t.is_mixed(value.type) or (single is _is_exactly and t.may_be_none(value.type))):
        return single(c, value, kinds)
    path, members, value = ir.path_of(value), t.members(value.type), c.temp_if_complex(value)
    tests = {member: single(c, b.as_type(member, value), kinds) for member in members}
    passing = [member for member in members if getattr(ir.known(tests[member]), "value", None) is True]
    open_ = [member for member in members if not ir.known(tests[member])]
    others = [member for member in members if member not in passing]
    if not others or not (passing or open_):
        return b.boolean(bool(passing))
    options = [unions.is_among(c, value, passing, others)]
    for member in open_:
        options.append(
            b.all_of([unions.is_among(c, value, [member], [*filter(lambda m: m is not member, others)]), tests[member]])
        )
    yes = t.one_of(passing + [proved(tests[member], member) for member in open_])
    return ir.Narrowing(t.BOOL, b.any_of(options), path, yes, t.one_of(others))


def _is_exactly(c: Checker, value: Expr, kinds: Kinds) -> Expr:
    type_ = value.type
    if type_ is t.NEVER or t.NEVER in kinds:
        return b.never(value)
    if not isinstance(type_, t.Object):
        return b.after([value], b.boolean(_is_builtin_instance(c, value, kinds, is_exact=True)))
    possible = hierarchy.possible_classes(c, type_)
    passing = [cls for cls in possible if cls in kinds]
    if len(passing) in (0, len(possible)):
        return b.after([value], b.boolean(bool(passing)))
    path, own = ir.path_of(value), hierarchy.class_of(c, value)
    own = c.temp(own) if len(passing) > 1 else own
    test = b.any_of([b.test("eq", own, b.class_value(cls)) for cls in passing])
    return ir.Narrowing(t.BOOL, test, path, t.join_all(cls.type for cls in passing), type_)


def _is_instance(c: Checker, value: Expr, kinds: Kinds) -> Expr:
    inner = t.present(value.type)
    if value.type is t.NEVER or t.NEVER in kinds:
        return b.never(value)
    has_none = t.may_be_none(value.type)
    takes_none = "object" in kinds or "None" in kinds
    matched: t.Type = inner
    tested: list[Class] = []
    if "object" in kinds:
        verdict = True
    elif isinstance(inner, t.Object) and inner.cls.kind == "class":
        wanted_classes = [kind for kind in kinds if isinstance(kind, Class)]
        possible = hierarchy.possible_classes(c, inner)
        passing = [cls for cls in possible if any(map(cls.inherits, wanted_classes))]
        verdict = bool(passing)
        if passing and len(passing) < len(possible):
            tested = [kind for kind in wanted_classes if any(cls.inherits(kind) for cls in passing)]
            matched = tested[0].type
            for cls in [*passing, *tested]:
                cls.needs_table |= cls in passing
                cls.is_tested |= cls in tested
                matched = t.join(matched, cls.type)
    else:
        verdict = _is_builtin_instance(c, value, kinds)
    if not tested and (not has_none or verdict == takes_none or inner is t.NEVER):
        return b.after([value], b.boolean(takes_none if inner is t.NEVER else verdict))
    if not tested:
        return b.is_none(value) if takes_none else b.negation(b.is_none(value))
    path = ir.path_of(value)
    value = c.temp_if_complex(value) if has_none or len(tested) > 1 else value
    test = b.any_of([ir.IsInstance(t.BOOL, value, cls) for cls in tested])
    if has_none:
        absent = b.is_none(value)
        test = b.any_of([absent, test]) if takes_none else b.all_of([b.negation(absent), test])
    return ir.Narrowing(t.BOOL, test, path, t.maybe(matched) if takes_none else matched, value.type)


def _kinds(c: Checker, node: ast.expr) -> list[Class | str | t.Type]:
    match node:
        case ast.Tuple(options) | ast.List(options):
            return [kind for option in options for kind in _kinds(c, option)]
        case ast.BinOp(left, ast.BitOr(), right):
            return _kinds(c, left) + _kinds(c, right)
        case ast.Constant(None):
            return ["None"]
    name = c.statics.library_name(c.scope, node).removeprefix("collections.")
    if name in _BUILTIN:
        return [name]
    if abstract := _ABSTRACT.get(name.removeprefix("abc.").removeprefix("typing.")):
        return [*abstract, *(_classes_with(c, ["__iter__"]) if "Iterable" in abstract else ())]
    wanted = c.statics.resolve(c.scope, node)
    if isinstance(wanted, Class) and c.statics.is_protocol(wanted):
        return _implementers(c, wanted)
    found = b.none() if name else c.value(node)
    if (
        isinstance(found, (ir.Load, ir.Attribute))
        and isinstance(found.type, t.Classes)
        and len(found.type.options) == 1
    ):
        return [found.type.options[0]]
    if isinstance(found, ir.ClassValue) or found.type is t.NEVER:
        return [found.cls if isinstance(found, ir.ClassValue) else t.NEVER]
    raise c.refusal(node, "`isinstance` needs the class written out", "name the class, or a tuple of classes")


def _classes_with(c: Checker, names: list[str]) -> Kinds:
    return [cls for cls in c.statics.classes.values() if all(map(cls.lookup, names))]


def _implementers(c: Checker, protocol: Class) -> Kinds:
    """Python looks only at the names. It would find a field too, but only once that is set."""
    names = [name for cls in protocol.lineage() for name in [*cls.members, *cls.own_fields]]
    for cls in c.statics.classes.values():
        c.watch(cls.family)
    has_fields = any(cls.field_owner(name) for cls in c.statics.classes.values() for name in names)
    is_pythons = any(all(hasattr(each, name) for name in names) for each in (int, float, str, list, dict, set, deque))
    if has_fields or is_pythons or any(name.startswith("__") for name in names):
        raise Refusal(f"`isinstance` cannot test for `{protocol.name}`, which is not only methods", "use `hasattr`")
    return _classes_with(c, names)


def _is_builtin_instance(c: Checker, value: Expr, kinds: Kinds, is_exact: bool = False) -> bool:
    """For a value of which no test at run time can say more, unless it is None."""
    own = behaviour(c, type_ := t.present(value.type))
    if "Iterable" in kinds and "__iter__" in own.python_names:
        return True
    message = f"`{'type' if is_exact else 'isinstance'}` cannot tell what a value of type `{type_}` started as"
    hint = "keep each variable to one kind of value, or test the value itself, as in `x == int(x)`"
    if any(is_exact or cls in kinds for cls in hierarchy.widened_to(c, type_)):
        text.refuse_if_widened(c, value, message, hint)
    verdicts = {any(each in kinds for each in (lineage[:1] if is_exact else lineage)) for lineage in own.lineages()}
    if len(verdicts) > 1:
        raise Refusal(message, hint)
    return verdicts.pop()
