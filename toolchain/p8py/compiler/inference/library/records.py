"""The standard library's ways to make a record, and markers."""

from __future__ import annotations

from ...ir import build as b
from ...ir.nodes import Expr
from ...refusal import Refusal
from ...types import model as t
from ..checker import Checker
from ..operations import hierarchy, sequences
from ..references import Arguments, Library, Value
from .table import rule


@rule("typing.TypedDict", is_lazy=True, takes_unions=True)
def typed_dict(c: Checker, /, *sources: Value, **entries: Value) -> Value:
    """Every class that inherits from TypedDict is a name for this."""
    return c.invoke(Library("dict"), Arguments([*sources, *entries.values()], [], tuple(entries)))


@rule("typing.NewType", takes_unions=True)
def new_type(c: Checker, value: Expr, /) -> Expr:
    return value


@rule("collections.namedtuple", "typing.NamedTuple", is_lazy=True, takes_unions=True)
def named_tuple(c: Checker, /, *given: Value, **options: Value) -> Expr:
    hint = 'at the top level of a file, write `Point = namedtuple("Point", "x y")`'
    raise Refusal("a named tuple's fields must be written out, where it is given its name", hint)


@rule("object")
def marker(c: Checker) -> Value:
    return c.apply(c.written("builtins._Marker"))


@rule("p8py.stdlib.field_names")
def field_names(c: Checker, record: Expr, /) -> Expr:
    classes = getattr(record.type, "options", None) or hierarchy.possible_classes(c, t.present(record.type))
    if not classes or not all(any(each.options for each in cls.mro) for cls in classes):
        raise b.unsupported("list the fields of", record, hint="give `fields` a dataclass")
    if len({tuple(cls.record_fields) for cls in classes}) > 1:
        raise Refusal("the classes that get here have different fields", "use `asdict`, whose keys are their names")
    return b.after([record], sequences.make_tuple([b.string(name) for name in classes[0].record_fields]))
