"""Making objects, and the methods that @dataclass and NamedTuple write."""

from __future__ import annotations

import ast
from functools import partial

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...ir.nodes import Expr
from ...names.symbols import Variable
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ...types.classes import CONTENTS, Class, ClassAttribute, Generated, Method, RecordField
from .. import generics
from ..checker import Checker, expression
from ..proofs import interned_records
from ..references import Applied, Arguments, Library, Spread, Value
from . import arguments, comparisons, exceptions, hierarchy, methods, sequences, spreads, tables, text, unions


@expression
def make(c: Checker, cls: Class, args: Arguments) -> Expr:
    hierarchy.mark_made(cls)
    type_ = generics.type_made(c, cls, args)
    init, blank = cls.lookup("__init__"), ir.MakeObject(type_, cls, [], [])
    if cls.is_exception:
        blank, args = exceptions.blank(c, cls, args)
        if exceptions.is_plain(init):
            return blank
    if cls.wraps:
        contents = c.materialise(c.invoke(Library(cls.wraps), Arguments([]) if init else args))
        blank = ir.MakeObject(type_, cls, [CONTENTS], [hierarchy.as_field(c, cls, CONTENTS, contents)])
        if not init:
            return blank
    if isinstance(init, Method):
        made = c.call_function(init.function, args.after(blank))
        return _retyped(made, type_) if _is_call(made) else made
    if init is None:
        given = spreads.without_options(args)
        if not any(isinstance(value, Spread) for value in given.values):  # Python raises unless they are empty
            arguments.bind(c, cls.name, [], given)
        return b.after(arguments.packed_values(c, arguments.spread_out(c, args)), blank)
    fields = _field_values(c, init.owner, args, type_)
    for name, field in init.owner.record_fields.items():
        if _is_left_to_class(init.owner, field) and isinstance(member := cls.lookup(name), ClassAttribute):
            fields[name] = c.load(c.binding(member.variable))
    if b.any_never(*fields.values()):
        return b.never(*fields.values())
    interned_records.note_made(c, cls, fields)
    blank.names = [*blank.names, *fields]
    blank.values += [hierarchy.as_field(c, cls, name, value, type_) for name, value in fields.items()]
    if not init.owner.lookup("__post_init__"):
        return blank
    made = c.temp(blank, "self")
    assert isinstance(made, ir.Load)
    made.binding.is_being_made = True
    return _post_init(c, init.owner, made)


def _is_call(value: Expr) -> bool:
    return _is_call(value.value) if isinstance(value, ir.Sequence) else isinstance(value, ir.Call)


def _retyped(value: Expr, type_: t.Type) -> Expr:
    value.type = type_
    if isinstance(value, ir.Sequence):
        _retyped(value.value, type_)
    elif isinstance(value, ir.Call):
        value.instance.gives_object = True
    return value


def _post_init(c: Checker, owner: Class, made: Expr) -> Expr:
    if owner.lookup("__post_init__"):
        c.evaluate(methods.call(c, made, "__post_init__", Arguments([], is_discarded=True)))
    return made


def _field_values(c: Checker, cls: Class, args: Arguments, holder: t.Type) -> dict[str, Expr]:
    """In the order in which they are evaluated."""
    params = [
        arguments.Parameter(name, bool(field.default or field.factory), not field.is_keyword_only)
        for name, field in cls.record_fields.items()
        if field.is_parameter
    ]
    args = arguments.spread_out(c, args)
    if b.any_never(*args.values):
        return {str(index): value for index, value in enumerate(args.values) if isinstance(value, Expr)}
    args = spreads.without_options(spreads.fill(c, args, params, lambda name: _default(c, cls.record_fields[name])))
    given = arguments.plain_values(args)
    values = {}
    for name, index in arguments.bind(c, cls.name, params, args).items():
        values[name] = given[index]
        c.put(cls.cell(name, holder), given[index].type, source=given[index])
    for name, field in cls.record_fields.items():
        if name not in values and (field.default or field.factory) and not _is_left_to_class(cls, field):
            values[name] = _default(c, field)
    return values


def _default(c: Checker, field: RecordField) -> Expr:
    return c.load(c.binding(field.default)) if field.default else from_factory(c, field)


def _is_left_to_class(cls: Class, field: RecordField) -> bool:
    """`__init__` does not assign such a field, so an object starts with its class's value, perhaps a subclass's."""
    return bool(field.default) and not field.is_parameter and not cls.options["slots"]


def _kept_factory(c: Checker, field: RecordField) -> Binding | None:
    """Python evaluates a `default_factory` once. It needs a variable, unless it means the same whenever it is named."""
    scope = field.owner.scope
    match field.factory:
        case ast.Lambda() if not scope.module.scopes[field.factory].defaults:
            return None
        case ast.Attribute(owner, name) if isinstance(cls := c.statics.resolve(scope, owner), Class):
            is_fixed = isinstance(cls.lookup(name), Method)
        case ast.Subscript(named) | (ast.expr() as named):
            is_fixed = not isinstance(c.statics.resolve(scope, named), Variable | None)
        case _:
            return None
    if not is_fixed and field not in c.program.globals:
        c.program.globals[field] = Binding(f"{field.owner.name}_factory", Cell(), None, is_global=True)
    return c.program.globals.get(field)


def evaluate_factory(c: Checker, field: RecordField) -> None:
    if field.factory and (kept := _kept_factory(c, field)):
        value = c.value(field.factory)
        c.assign(ir.Load(value.type, kept), c.store(kept.cell, value))


@expression
def from_factory(c: Checker, field: RecordField) -> Expr:
    assert field.factory is not None
    saved = c.module, c.node, c.on_behalf_of
    c.module, c.node, c.on_behalf_of = field.owner.scope.module, field.factory, c.node
    try:
        kept = _kept_factory(c, field)
        return c.apply(c.load(kept) if kept else c.refer(field.factory))
    except Refusal as refusal:
        refusal.place = refusal.place or c.place
        raise
    finally:
        c.module, c.node, c.on_behalf_of = saved


@expression
def generated(c: Checker, member: Generated, receiver: Expr, args: Arguments) -> Expr:
    cls = member.owner
    if exceptions.is_plain(member):
        return exceptions.generated(c, member, receiver, args)
    if member.based_on:
        sides = {"a": receiver, "b": arguments.plain_values(args)[0]}
        return c.call_helper(f"{cls.name}_{member.name.strip('_')}", sides, partial(_ordering, member), member)
    if member.name == "__init__":
        interned_records.note_made(c, cls, None)
        receiver = c.temp_if_volatile(receiver)
        values = {name: c.temp(value, name) for name, value in _field_values(c, cls, args, receiver.type).items()}
        for name, value in values.items() if not b.any_never(*values.values()) else ():
            cls.family.is_mutated = True
            c.assign(
                ir.Attribute(value.type, receiver, cls.family, name),
                hierarchy.as_field(c, cls, name, value, receiver.type),
            )
        c.forget_volatile()
        _post_init(c, cls, receiver)
        return b.none()
    if member.name == "__repr__":
        return _record_text(c, receiver, cls)
    (other,) = arguments.plain_values(args)
    other = other if member.name == "__eq__" else b.present(other)
    receiver = c.temp_if_volatile(receiver) if isinstance(other.type, t.Mixed) else receiver
    return unions.each_member(c, other, partial(_compared, c, member, receiver))


def _compared(c: Checker, member: Generated, receiver: Expr, other: Expr) -> Expr:
    """If the method is chosen at run time, `other` has the types of all its calls together."""
    cls = member.owner
    if not (isinstance(other.type, t.Object) and other.type.cls.family is cls.family):
        if member.name != "__eq__":
            raise b.inapplicable("order", receiver, other)
        return b.after([receiver, other], b.boolean(False))

    def compare(c: Checker, left: Expr, right: Expr) -> Expr:
        is_exact = isinstance(right.type, t.Object) and right.type.cls is cls
        mine, theirs = (
            compared_fields(c, cls, side) for side in (left, right if is_exact else b.as_type(cls.type, right))
        )
        if member.name != "__eq__":
            return comparisons.order_fields(c, member.name.strip("_"), mine, theirs)
        classes = {*hierarchy.possible_classes(c, left.type), *hierarchy.possible_classes(c, right.type)}
        same_class = (
            [b.test("eq", hierarchy.class_of(c, left), hierarchy.class_of(c, right))] if len(classes) > 1 else []
        )
        for each in classes if same_class else ():
            each.needs_table = True
        return b.all_of([*same_class, *(c.same_item(*pair) for pair in zip(mine, theirs))])

    return c.call_helper(f"{cls.name}_{member.name.strip('_')}", {"a": receiver, "b": other}, compare, member)


def _ordering(member: Generated, c: Checker, left: Expr, right: Expr) -> Expr:
    """A comparison that @total_ordering adds."""
    wanted, given = member.name.strip("_"), member.based_on.strip("_")
    known = methods.comparison(c, left, member.based_on, right)
    known = known if wanted[0] == given[0] else b.negation(known)
    if wanted[0] != given[0] and wanted[1] != given[1]:
        return known
    if wanted[1] == "e":
        return b.any_of([known, comparisons.compare(c, ast.Eq(), left, right)])
    return b.all_of([known, comparisons.compare(c, ast.NotEq(), left, right)])


def compared_fields(c: Checker, cls: Class, value: Expr) -> list[Expr]:
    return [c.attribute(value, name) for name, field in cls.record_fields.items() if field.is_compared]


def replace(c: Checker, original: Expr, changes: dict[str, Expr]) -> Expr:
    """dataclasses.replace and NamedTuple._replace."""
    classes = hierarchy.possible_classes(c, original.type)
    records = [cls for cls in classes if cls.record_fields or isinstance(cls.lookup("__init__"), Generated)]
    records = [cls for cls in records if changes.keys() <= cls.record_fields.keys()] or records  # else Python raises
    if not records or not all(isinstance(cls.lookup("__init__"), Generated) for cls in records):
        raise b.unsupported("replace fields of", original, hint="call the class yourself")

    def rebuild(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        own = c.temp_if_volatile(own)
        names = [name for name, field in cls.record_fields.items() if field.is_parameter and name not in changes]
        kept = [c.attribute(own, name) for name in names]
        return make(c, cls, Arguments([*args.values, *kept], [], (*changes, *names)))

    given = Arguments([*changes.values()], [], tuple(changes))
    return methods.by_class(c, original, "__replace", given, {cls: cls for cls in records}, expression(rebuild))


def named_tuple_member(c: Checker, owner: Expr, name: str) -> Value | None:
    """`_fields`, `_make` and `_asdict`."""
    classes = hierarchy.possible_classes(c, owner.type) if name in ("_fields", "_make", "_asdict") else []
    if len(classes) != 1 or (cls := classes[0]).kind != "NamedTuple":
        return None
    keys: list[Expr] = [*map(b.string, cls.record_fields)]
    owner = c.temp(owner)
    if name == "_fields":
        return sequences.make_tuple(keys)

    @expression
    def call(c: Checker, args: Arguments) -> Expr:
        arguments.bind(c, name, [arguments.Parameter("iterable")] * (name == "_make"), args)
        if name == "_make":
            return make(c, cls, Arguments([Spread(args.values[0])]))
        return tables.make_dict(c, [*zip(keys, sequences.of_tuple(c, owner))])

    return Applied(lambda args: call(c, args))


def _record_text(c: Checker, value: Expr, owner: Class) -> Expr:
    """The `__repr__` that @dataclass and NamedTuple write."""

    def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        def build(c: Checker, own: Expr) -> Expr:
            pieces: list[Expr] = []
            for name in (name for name, field in owner.record_fields.items() if field.is_shown):
                pieces += [b.string(", " * bool(pieces) + f"{name}="), text.repr_piece(c, c.attribute(own, name))]
            return text.wrapped(cls.scope.python_name if cls.options else cls.name, *pieces)

        return c.call_helper(f"{cls.name}_text", {"self": own}, build, (cls, owner))

    classes = [cls for cls in hierarchy.possible_classes(c, value.type) if cls.inherits(owner)]
    return methods.by_class(c, value, f"__show_{owner.name}", Arguments([]), {cls: cls for cls in classes}, run)
