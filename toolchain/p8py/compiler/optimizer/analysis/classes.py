"""The class tables of each family, where they are all built once, at the top level."""

from collections import defaultdict
from collections.abc import Iterator

from p8py.compiler.lua.tree import Constant, Expr, Field, Intrinsic, Name, Record, Table, Var
from p8py.compiler.nodes import compiler_node

from .index import Use, args_of
from .program import Program
from .values import is_constant, simple_store


@compiler_node
class ClassTable:
    definition: Use  # the call of the `class` helper
    members: Table
    base: Var | None


class Hierarchy(dict[Var, ClassTable]):
    def ancestors(self, var: Var | None) -> Iterator[Var]:
        """The class itself comes first."""
        while var:
            yield var
            var = self[var].base

    def members_of(self, var: Var) -> dict[Field, Expr]:
        """Its own, and those that it inherits."""
        chain = reversed(list(self.ancestors(var)))
        return {field: value for each in chain for field, value in self[each].members.fields}


def class_definitions(program: Program) -> list[Use]:
    """Every one, or none."""
    helper = program.helper(Intrinsic.CLASS)
    calls = program.direct_calls(helper) if helper else None
    if not helper or not calls:
        return []
    # A copy of the helper that was inlined makes a class that these calls do not show.
    unit = program.functions[helper]
    indexed = [place for place in program.indexes[unit].stores if type(place) is Field]
    return calls if all(store.site.unit is unit for field in indexed for store in program.stores[field]) else []


def hierarchies(program: Program) -> dict[Record, Hierarchy | None]:
    """None for a family with a class that is made in any other way."""
    families: defaultdict[Record, list[Use]] = defaultdict(list)
    for call in class_definitions(program):
        members = args_of(call)[0]
        if type(members) is not Table or not members.record:
            return {}
        families[members.record].append(call)
    return {record: _hierarchy(program, calls) for record, calls in families.items()}


def _hierarchy(program: Program, definitions: list[Use]) -> Hierarchy | None:
    classes = Hierarchy()
    for call in definitions:
        target, value = simple_store(call.site.stmt) or (None, None)
        members, base, *_ = *args_of(call), Constant(None)  # the helper loses a parameter that is always nil
        if type(target) is not Name or value is not call.node or not program.only_store(target.var):
            return None
        if type(members) is not Table or not (type(base) is Name or is_constant(base, None)):
            return None
        classes[target.var] = ClassTable(call, members, base.var if type(base) is Name else None)
    return None if any(cls.base and cls.base not in classes for cls in classes.values()) else classes
