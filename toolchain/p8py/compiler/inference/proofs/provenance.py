"""What is true of a value, judged by all that the program stores where it comes from. Inference must have settled."""

from collections.abc import Callable

from ...ir import nodes as ir
from ...ir.nodes import Expr
from ...types import model as t
from ...types.cells import Cell

_MAKE_PLAIN_VALUES = frozenset(
    ["add", "sub", "mul", "floordiv", "mod", "neg", "abs", "floor", "flr", "ceil", "truncate", "round", "len", "concat"]
)


def is_never_blank(value: Expr) -> bool:
    return _always(value, _shows_text)


def was_never_widened(value: Expr) -> bool:
    """Whether this number, string or tuple cannot have started as an enum member or a named tuple."""

    def holds(each: Expr) -> bool:
        is_new = isinstance(each, (ir.Const, ir.MakeTuple)) or getattr(each, "name", "") in _MAKE_PLAIN_VALUES
        is_made = is_new and not isinstance(each, ir.Attribute)
        is_object = isinstance(each.type, t.Object) and each.type.cls.kind == "class"
        return each.type in (t.FLOAT, t.BOOL) or is_object or (is_made and not isinstance(each.type, t.Object))

    return _always(value, holds)


def ends_mid_line(value: Expr) -> bool:
    def holds(each: Expr) -> bool:
        return isinstance(each, ir.Const) and str(each.value)[-1:] not in ("", "\n")

    return _always(value, holds)


def ends_unspaced(value: Expr) -> bool:
    def holds(each: Expr) -> bool:
        if isinstance(each, ir.Call) and each.is_pure and each.instance.name == "str._rstrip":
            stripped = ir.known(ir.unconverted(each.args[1]))
            return stripped is not None and set(" \t\n\r") <= set(str(stripped.value))
        strings = possible_strings(each) if isinstance(each, ir.Const) or getattr(each, "name", "") == "at" else None
        return strings is not None and not any(text[-1:].isspace() for text in strings)

    return _always(value, holds)


def possible_strings(value: Expr) -> frozenset[str] | None:
    """Every string that it may be, if they are all written out."""
    found: set[str] = set()

    def holds(each: Expr) -> bool:
        match each:
            case ir.Const(value=str(text)):
                found.add(text)
            case ir.Op(name="at", cell=None, args=[ir.Expr(type=t.Tuple() | t.Series()) as items, _]):
                return bool(items.type.kind == "tuple" and items not in seen) and inside(items)
            case ir.MakeTuple(items=items_):
                return all(map(inside, items_))
        return isinstance(each, ir.Const)

    def inside(part: Expr) -> bool:
        seen.add(part)
        return _always(part, holds)

    seen: set[Expr] = set()
    return frozenset(found) if _always(value, holds) else None


def _always(value: Expr, holds: Callable[[Expr], bool]) -> bool:
    pending: list[tuple[Expr | None, tuple[int, ...]]] = [(value, ())]  # with the positions of an item in tuples
    seen: set[tuple[Cell, tuple[int, ...]]] = set()
    while pending:
        current, path = pending.pop()
        match current:
            case None:
                return False
            case _ if current.type in (t.NONE, t.NEVER) or (not path and holds(current)):
                pass
            case ir.Op(name="at", args=[ir.Expr(t.Tuple()) as whole, ir.Const(value=int(position))]) if len(path) < 4:
                pending.append((whole, (position, *path)))
            case ir.MakeTuple(items=items) if path and path[0] <= len(items):
                pending.append((items[path[0] - 1], path[1:]))
            case _ if cells := _homes(current):
                pending += [(source, path) for cell in cells if (cell, path) not in seen for source in cell.sources]
                seen |= {(cell, path) for cell in cells}
            case _:
                pending += [(each, path) for each in _alternatives(current)] or [(None, path)]
    return True


def _homes(value: Expr) -> set[Cell]:
    """The cells that the value may have been read from."""
    match value:
        case ir.Load(binding=binding):
            return {binding.cell.root}
        case ir.Call(instance=instance):
            return {instance.result.root}
        case ir.Attribute(family=family, name=name) if name not in family.virtual_attributes:
            return {cell.root for (_, field), cell in family.cells.items() if field == name}
        case ir.Op(name="at", cell=Cell() as cell):
            return {cell.root}
        case ir.Op(name="take_at" | "take_first" | "take_last", args=[ir.Expr(type=t.Container(item=cell)), *_]):
            return {cell.root}
        case ir.Op(name="lookup", args=[ir.Expr(type=t.Dict(value=cell)), _]):
            return {cell.root}
    return set()


def _alternatives(value: Expr) -> list[Expr]:
    """The value is one of these."""
    match value:
        case ir.Convert(value=inner) | ir.Sequence(value=inner):
            return [inner]
        case ir.Choice(yes=first, no=second) | ir.Logic(left=first, right=second):
            return [first, second]
        case ir.Op(name="min" | "max", args=args):
            return args
    return []


def _shows_text(value: Expr) -> bool:
    pieces = value.args if isinstance(value, ir.Op) and value.name == "concat" else [value]
    return any(isinstance(piece, ir.Const) and piece.type is t.STR and piece.value for piece in pieces)
