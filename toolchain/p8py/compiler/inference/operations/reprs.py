"""Values as `repr` shows them, which is also how they are printed inside a list, tuple, dict or dataclass."""

from __future__ import annotations

from ...ir import build as b
from ...ir.nodes import Expr
from ...types import model as t
from ...types.classes import Class
from ..behaviour import behaviour
from ..checker import Checker, expression
from ..references import Arguments, LoopRequirements
from . import hierarchy, methods, sequences


@expression
def piece(c: Checker, value: Expr) -> Expr:
    """Like `text.piece`, it leaves a number as a number."""
    return behaviour(c, value.type).repr(value)


def wrapped(name: str, *pieces: Expr) -> Expr:
    return b.concatenate([b.string(f"{name}("), *pieces, b.string(")")])


def joined(c: Checker, value: Expr, sign: str = ": ") -> Expr:
    """The items with commas between. `sign` follows each key of a dict; before "=", the key is a bare name."""
    result = c.let("text", b.string(""))

    def add(item: Expr, position: Expr | None) -> None:
        if isinstance(value.type, t.Dict) and item.type is not t.NEVER:
            key, held = sequences.of_tuple(c, item)
            shown = [key if sign == "=" else piece(c, key), b.string(sign), piece(c, held)]
        else:
            shown = [piece(c, item)]
        c.assign(result, b.concatenate([result, b.string(", "), *shown]))

    source = b.as_type(t.View("items", value.type), value) if isinstance(value.type, t.Dict) else value
    c.iterate(source).each(add, LoopRequirements())
    return b.op(t.STR, "substring", result, b.integer(3))


def record(c: Checker, value: Expr, owner: Class) -> Expr:
    """The `__repr__` that @dataclass and NamedTuple write."""

    def run(c: Checker, cls: Class, own: Expr, args: Arguments) -> Expr:
        def build(c: Checker, own: Expr) -> Expr:
            pieces: list[Expr] = []
            for name in (name for name, field in owner.record_fields.items() if field.is_shown):
                pieces += [b.string(", " * bool(pieces) + f"{name}="), piece(c, c.attribute(own, name))]
            return b.concatenate(
                [b.string(f"{cls.scope.python_name if cls.options else cls.name}("), *pieces, b.string(")")]
            )

        return c.call_helper(f"{cls.name}_text", {"self": own}, build, (cls, owner))

    classes = [cls for cls in hierarchy.possible_classes(c, value.type) if cls.inherits(owner)]
    return methods.by_class(c, value, f"__show_{owner.name}", Arguments([]), {cls: cls for cls in classes}, run)
