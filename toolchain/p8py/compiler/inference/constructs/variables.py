"""Reading and assigning variables, and finding those that are named constants."""

from __future__ import annotations

import ast

from ...declarations.statics import LibraryName, ModuleName, Static, TypeName
from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Binding
from ...ir.nodes import Expr
from ...names.symbols import Scope, Variable
from ...refusal import Refusal
from ...types import model as t
from ...types.cells import Cell
from ...types.classes import Class
from .. import facts, library
from ..checker import Checker
from ..references import FunctionRef, Library, ModuleRef, Value

HOLDS_FUNCTION = "holds a function"  # a trait of a class attribute


def static_value(c: Checker, static: Static) -> Value:
    match static:
        case Variable(name="__all__"):
            raise Refusal("`__all__` is left out of the cart, so it cannot be read", "give the list another name")
        case Variable():
            return c.load(c.binding(static))
        case ModuleName(name):
            return ModuleRef(name)
        case LibraryName(name) if library.exists(name) and not library.has_rule(name):
            return c.written(name)
        case LibraryName(name):
            return library.constant(c, name) or Library(name)
        case TypeName(scope, definition):
            named = definition.value if isinstance(definition, ast.Subscript) else None
            return Library((named and c.statics.library_name(scope, named)) or "typing.TypeAlias")
        case Class():
            return b.never() if static.is_refused else b.class_value(static)
        case Scope():
            return b.never() if static.node in c.program.refused else FunctionRef(static)


def assign_variable(c: Checker, variable: Variable, value: Expr) -> None:
    note_constant(c, variable, value)
    if variable.scope.kind == "class":
        note_class_value(c.binding(variable).cell, value)
    c.assign(*prepare(c, c.binding(variable), value))


def note_class_value(cell: Cell, value: Expr) -> None:
    if any(isinstance(member, t.Callback) for member in t.members(value.type)):
        cell.add_trait(HOLDS_FUNCTION)


def note_constant(c: Checker, variable: Variable, value: Expr) -> None:
    if _is_constant(c, variable):
        set_constant(c.binding(variable), value)


def set_constant(binding: Binding, value: Expr) -> None:
    """A value that types decide, such as that of `isinstance`, may differ from one check to the next."""
    old, new = binding.constant, value if isinstance(value, ir.Const) and value.type is not t.NEVER else None
    binding.constant = new
    if (old and (old.type, old.value)) != (new and (new.type, new.value)):
        binding.cell.root.changed()


def _is_constant(c: Checker, variable: Variable) -> bool:
    """Whether the variable is a named constant, once it is given a constant value."""
    is_reassigned = len(variable.definitions) > 1 or c.binding(variable).is_volatile or variable.is_loop_local
    return variable.scope.kind in ("module", "class") and not is_reassigned


def prepare(c: Checker, binding: Binding, value: Expr) -> tuple[Expr, Expr]:
    """The target and value for storing in a variable. From here on, the variable is known to hold that value."""
    stored = c.store(binding.cell, value)
    is_natural = binding.is_steady and not binding.is_global and b.is_natural(value)
    if binding.is_natural and not is_natural:
        binding.cell.root.changed()  # a nested function may have relied on it
    binding.is_natural = is_natural
    c.facts = facts.without(c.facts, lambda path: path[0] is binding)
    if isinstance(binding.cell.type, (t.Mixed, t.Object)) and value.type not in (binding.cell.type, t.NEVER):
        c.facts = c.knowing((binding,), value.type)
    return ir.Load(value.type, binding), stored
