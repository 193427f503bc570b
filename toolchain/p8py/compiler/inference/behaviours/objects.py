"""The game's own objects, exceptions and named tuples."""

from __future__ import annotations

import ast
from collections import namedtuple

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, ClassAttribute, Generated
from ..behaviour import Lineage, behaviour
from ..checker import Checker, expression
from ..operations import (
    arithmetic,
    comparisons,
    copying,
    exceptions,
    hierarchy,
    keys,
    methods,
    objects,
    sequences,
    stopping,
)
from ..proofs import hashed_fields, interned_records
from ..references import Arguments, Bound, Iteration, Library, Value
from .fields import Attributes
from .tuples import Tuple

_COPY_HINT = "give the class a method that builds the copy"
_COPY_HOOKS = ("__getstate__", "__setstate__", "__reduce__", "__reduce_ex__")


class Instance(Attributes, kinds="class"):
    """Its special methods decide."""

    @property
    def is_iterable(self) -> bool:
        return self.defines("__iter__", "__getitem__") or super().is_iterable

    @property
    def is_true_as_in_lua(self) -> bool:
        return super().is_true_as_in_lua and not self.defines("__bool__", "__len__")

    def truth(self, value: Expr) -> Expr:
        return super().truth(value) if self.is_true_as_in_lua else methods.truth(self.c, value)

    @property
    def is_plain(self) -> bool:
        return not self.defines("__eq__") or interned_records.is_interned(self.c, self.type)

    def is_equal_by_walking(self, other: Expr) -> bool:
        family = self.cls.family
        c = self.c
        c.watch(family)
        c.watch(family.askers[None])
        is_related = isinstance(other.type, t.Object) and other.type.cls.family is family
        if (
            not is_related
            or family.virtual_attributes
            or (len(family.classes) == 1 and len(self.cls.record_fields) < 3)
        ):
            return False
        for cls in family.classes:
            written = [cls.members.get(name) for name in ("__init__", "__eq__")]
            if cls.kind != "class" or not all(isinstance(method, Generated) for method in written):
                return False
            if not all(field.is_compared for field in cls.record_fields.values()):
                return False
        for (owner, name), cell in list(family.cells.items()):
            type_, cls = c.read(cell), owner if isinstance(owner, Class) else owner.cls
            if name not in cls.record_fields or t.may_be_none(type_) or isinstance(type_, t.Callback):
                return False
            if type_ is not t.NEVER and not (hierarchy.is_plain(c, type_) or interned_records.is_interned(c, type_)):
                return False
        family.is_walked = True
        return True

    def comparable(self, left: Expr, right: Expr) -> tuple[Expr, Expr] | None:
        if isinstance(other := t.present(right.type), t.Object) and not (other.is_text and self.type.is_text):
            return (left, right) if other.cls.family is self.cls.family else None
        return super().comparable(left, right)

    def note_identity_test(self) -> None:
        self.cls.family.shows_identity = True

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        if not self.defines(f"__{name}__"):
            return None
        reflected = methods.reflection(self.c, left, right, f"__{comparisons.MIRRORED[name]}__")
        return methods.comparison(self.c, left, f"__{name}__", right, reflected)

    def unary(self, name: str, value: Expr) -> Expr | None:
        return methods.special(self.c, value, f"__{name}__") if self.defines(f"__{name}__") else None

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        if not self.defines(f"__{name}__"):
            return None
        reflected = methods.reflection(self.c, left, right, f"__r{name}__")
        return methods.special_or(self.c, left, f"__{name}__", right, reflected)

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        is_settled = hierarchy.defines(self.c, left.type, f"__{name}__") or (left.type is t.STR and name == "mod")
        if is_settled or not self.defines(f"__r{name}__"):
            return None
        return methods.special(self.c, right, f"__r{name}__", self.c.temp_if_volatile(left))

    def in_place(self, name: str, old: Expr, operand: Expr) -> Expr | None:
        if not self.defines(f"__i{name}__"):
            return None
        has_plain = self.defines(f"__{name}__") or hierarchy.defines(self.c, operand.type, f"__r{name}__")
        plain = (lambda c, own, other: arithmetic.binary(c, name, own, other)) if has_plain else None
        return methods.special_or(self.c, old, f"__i{name}__", operand, plain)

    def length(self, value: Expr) -> Expr | None:
        return methods.length(self.c, value) if self.defines("__len__") else None

    def iterate(self, value: Expr, now: bool, node: ast.AST | None) -> Iteration | None:
        if not self.defines("__iter__"):
            if not self.defines("__getitem__"):
                return None
            methods.require_quiet_length(self.c, self.type)
            return self.c.iterate(self.c.invoke(self.c.written("_indexed"), Arguments([value])), now, node)
        for cls in hierarchy.possible_classes(self.c, self.type):
            if cls.lookup("__getitem__") and not cls.lookup("__iter__"):
                raise Refusal("only some of these classes have `__iter__`", f"define it on `{cls.name}` too")
        c, steps = self.c, methods.special(self.c, value, "__iter__")
        if hierarchy.defines(c, t.present(steps.type), "__next__"):
            return c.iterate(c.invoke(c.written("_stepped"), Arguments([steps])), now, node)
        return c.iterate(steps, now, node)

    def contains(self, item: Expr, value: Expr) -> Expr | None:
        if not self.defines("__contains__"):
            return None
        otherwise = comparisons.search if self.is_iterable else None
        return methods.comparison(self.c, value, "__contains__", self.c.temp_if_volatile(item), otherwise)

    def get_item(self, value: Expr, index: Expr) -> Expr:
        if not self.defines("__getitem__"):
            return super().get_item(value, index)
        return methods.special(self.c, value, "__getitem__", index)

    def set_item(self, value: Expr, index: Expr, item: Expr, is_present: bool) -> None:
        if not self.defines("__setitem__"):
            return super().set_item(value, index, item, is_present)
        args = Arguments([index, self.c.temp_if_volatile(item)], is_discarded=True)
        self.c.evaluate(methods.call(self.c, value, "__setitem__", args))

    def delete_item(self, value: Expr, index: Expr) -> None:
        if not self.defines("__delitem__"):
            return super().delete_item(value, index)
        self.c.evaluate(methods.special(self.c, value, "__delitem__", index))

    def call(self, value: Expr, args: Arguments) -> Value:
        return methods.call(self.c, value, "__call__", args) if self.defines("__call__") else super().call(value, args)

    def lineages(self) -> list[Lineage]:
        return [tuple(cls.mro) for cls in hierarchy.possible_classes(self.c, self.type)]

    def mark(self, value: Expr, rivals: list[t.Type]) -> Expr | None:
        if any(isinstance(rival, t.Classes) for rival in rivals):
            return None
        classes = hierarchy.possible_classes(self.c, self.type)
        own = b.op(t.OPAQUE, "class_of", ir.Convert(t.OPAQUE, value))
        for cls in classes:
            cls.needs_table = True
        if all(rival.kind in ("list", "dict") for rival in rivals):
            return ir.Truthy(t.BOOL, own)
        return b.any_of([b.test("eq", own, b.class_value(cls)) for cls in classes])

    @property
    def is_hashable(self) -> bool:
        return not all(map(hashed_fields.is_unhashable, hierarchy.possible_classes(self.c, self.type)))

    def key_types(self) -> tuple[t.Type, ...]:
        c, classes = self.c, hierarchy.possible_classes(self.c, self.type)
        cls = classes[0]
        if hashed_fields.go_by_class(classes):
            return (t.STR,)
        if (names := hashed_fields.shared_by(classes)) is None:
            if not self.defines("__hash__"):
                return super().key_types()
            hint = "use what `__hash__` hashes as the key, as in `seen.add(node.pos)`; or make it a frozen dataclass"
            raise Refusal(f"`{self.type}` cannot be a key", hint)
        if not cls.is_frozen:
            message = f"a `{cls.name}` cannot be a key, since the game changes the fields that it is hashed by"
            refusal = Refusal(message, "make a new one in place of changing it, or use a tuple as the key")
            c.require(lambda: hashed_fields.stay_as_made(c, self.type, classes, names), refusal)
        return tuple(c.read(cls.cell(name, self.type)) for name in names)

    def key_parts(self, value: Expr) -> list[Expr]:
        def fields(c: Checker, cls: Class, own: Expr) -> list[Expr]:
            own = c.temp_if_volatile(own)
            return [c.attribute(own, name) for name in hashed_fields.of(cls) or ()]

        def as_text(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
            return keys.pack_as_text(c, sequences.make_tuple([b.string(cls.tag), *fields(c, cls, own)]))

        if hashed_fields.go_by_class(classes := hierarchy.possible_classes(self.c, self.type)):
            return [methods.for_each_class(self.c, value, "__key", expression(as_text))]
        return fields(self.c, classes[0], value)

    def from_key_parts(self, parts: list[Expr]) -> Expr:
        c = self.c
        cls = hierarchy.possible_classes(c, self.type)[0]
        names = hashed_fields.of(cls) or [*cls.record_fields]
        interned_records.note_made(c, cls, None)
        values: list[Expr] = [
            ir.Convert(part.type, part, cls.cell(name, self.type), c.is_virtual(cls.family, name))
            for name, part in zip(names, parts)
        ]
        return ir.MakeObject(self.type if self.cls is cls else cls.type, cls, names, values)

    def can_change(self, enclosing: tuple[Class, ...] = ()) -> bool:
        return any(
            not cls.is_frozen
            or cls.family.shows_identity
            or not cls.options.get("eq", True)
            or any(behaviour(self.c, held).can_change((*enclosing, cls)) for held in _fields(self.c, cls).values())
            for cls in hierarchy.possible_classes(self.c, self.type)
            if cls not in enclosing
        )

    def copy(self, value: Expr) -> Expr:
        return methods.for_each_class(self.c, value, "__copied", _copied_object)

    def deep_copy(self, value: Expr, copies: Expr) -> Expr:
        copying.return_if_copied(self.c, value, copies)
        return methods.for_each_class(self.c, value, "__deep_copied", _copy_fields, copies)

    def text(self, value: Expr) -> Expr:
        return methods.text(self.c, value)

    def repr(self, value: Expr) -> Expr:
        return methods.text(self.c, value, ("__repr__",))

    @property
    def placeholder(self) -> str:
        return "<object>" * (self.cls.kind == "class" and not self.defines("__str__", "__repr__"))


class Error(Instance, kinds="exception"):
    """It is given only the parts that something reads: see `operations/exceptions.py`."""

    def get_attribute(self, value: Expr, name: str) -> Value | None:
        c, classes = self.c, hierarchy.possible_classes(self.c, self.type)
        is_result = name == "value" and self.cls.inherits(c.statics.exception(StopIteration))
        if is_result:
            stopping.ask_for_value(c)
        if is_result or name in ("args", "__cause__"):
            exceptions.want(classes, name)
        for cls in classes if name == "__cause__" else ():
            c.put(cls.cell(name), t.NONE)
        return super().get_attribute(value, name)


class NamedTuple(Tuple, Instance, kinds="NamedTuple", like=[namedtuple("Example", "")]):
    """A tuple, but for its text."""

    text, repr, from_key_parts, deep_copy = Instance.text, Instance.repr, Instance.from_key_parts, Instance.deep_copy

    @property
    def is_true_as_in_lua(self) -> bool:
        return super().is_true_as_in_lua and not self.defines("__bool__")

    def truth(self, value: Expr) -> Expr:
        return methods.truth(self.c, value) if self.defines("__bool__") else super().truth(value)

    def order(self, name: str, left: Expr, right: Expr) -> Expr | None:
        return Instance.order(self, name, left, right) or super().order(name, left, right)

    def contains(self, item: Expr, value: Expr) -> Expr:
        return Instance.contains(self, item, value) or super().contains(item, value)

    def binary(self, name: str, left: Expr, right: Expr, node: ast.AST | None) -> Expr | None:
        return Instance.binary(self, name, left, right, node) or super().binary(name, left, right, node)

    def reflected(self, name: str, left: Expr, right: Expr) -> Expr | None:
        return Instance.reflected(self, name, left, right) or super().reflected(name, left, right)

    def get_attribute(self, value: Expr, name: str) -> Value | None:
        if name == "_replace":
            return Bound(value, name)
        if name in ("count", "index") and not self.cls.has_attribute(name):
            return Bound(sequences.as_sequence(value), name)
        return objects.named_tuple_member(self.c, value, name) or super().get_attribute(value, name)

    def call_method(self, method: Bound, args: Arguments) -> Value | None:
        if method.name == "_replace":
            return self.c.invoke(Library("dataclasses.replace"), args.after(method.receiver))
        return super().call_method(method, args)

    def lineages(self) -> list[Lineage]:
        return [(self.cls, "tuple")]


def _fields(c: Checker, cls: Class) -> dict[str, t.Type]:
    c.watch(cls.family)
    names = sorted({name for each in cls.mro for name in each.own_fields})
    return {name: c.read(cls.cell(name)) for name in names}


@expression
def _copied_object(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
    if cls.lookup("__copy__"):
        return methods.special(c, own, "__copy__")
    return _twin(c, cls, c.temp_if_volatile(own))


def _twin(c: Checker, cls: Class, own: Expr) -> Expr:
    for hook in filter(cls.lookup, _COPY_HOOKS):
        raise Refusal(f"`copy` would call `{cls.name}.{hook}`, which is not supported", _COPY_HINT)
    fields = _fields(c, cls)
    for name in fields:
        member = cls.lookup(name) if c.is_virtual(cls.family, name) else None
        cell = c.binding(member.variable).cell if isinstance(member, ClassAttribute) else None
        if cell and c.read(cell) and hierarchy.ASSIGNED_ON_CLASS in cell.root.traits:
            raise Refusal(f"cannot copy `{name}`, which is assigned on both the class and its objects", _COPY_HINT)
    interned_records.note_made(c, cls, None)
    values: list[Expr] = [ir.Attribute(held, own, cls.family, name) for name, held in fields.items()]
    return ir.MakeObject(cls.type, cls, list(fields), values)


@expression
def _copy_fields(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
    if cls.lookup("__deepcopy__"):
        raise Refusal(f"`deepcopy` would call `{cls.name}.__deepcopy__`, which is not supported", _COPY_HINT)
    own, copies = c.temp(own), c.temp(c.materialise(args.values[0]))
    made = copying.noted(c, own, _twin(c, cls, own), copies)
    for name, held in _fields(c, cls).items():
        if not copying.can_change(c, held):
            continue
        if c.is_virtual(cls.family, name):
            raise Refusal(f"cannot make a deep copy of `{name}`, which may be the class's own", _COPY_HINT)
        cls.family.is_mutated = True
        if name not in cls.record_fields:  # it may not be set yet
            c.put(cls.cell(name), t.NONE)
        with c.when(ir.Truthy(t.BOOL, old := ir.Attribute(held, own, cls.family, name))):
            new = hierarchy.as_field(c, cls, name, copying.deep(c, b.as_type(t.present(held), old), copies))
            c.assign(ir.Attribute(held, made, cls.family, name), new)
    return made
