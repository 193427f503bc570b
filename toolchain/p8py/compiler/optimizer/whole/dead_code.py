"""Dead code elimination: drops functions that nothing reaches, and stores to globals and fields that nothing reads.

    function unused() end  ->  f()
    unread=f()

Precondition: the console does not look for the name, and Lua does not look for the field. What a value does is kept.
"""

from p8py.compiler.lua.tree import Assign, Field, Table, Update, Var

from ..analysis.effects import Place
from ..analysis.index import Store
from ..analysis.program import Program
from ..analysis.values import is_open


def eliminate_dead_code(program: Program) -> None:
    _drop_unreached_functions(program)
    program.refresh()
    for place, stores in program.stores.items():
        if place not in program.reads and _is_ours(program, place):
            for store in stores:
                _drop(program, place, store)


def _drop_unreached_functions(program: Program) -> None:
    reached = {var for var in program.functions if var.exported}
    pending = [program.main, *(unit for var, unit in program.functions.items() if var.exported)]
    while pending:
        for place in program.indexes[pending.pop()].reads:
            if type(place) is Var and place in program.functions and place not in reached:
                reached.add(place)
                pending.append(program.functions[place])
    for var in [var for var in program.functions if var not in reached]:
        program.remove_function(var)


def _is_ours(program: Program, place: Place) -> bool:
    if type(place) is Field:
        return place.record is not None and not place.record.is_walked
    return not place.exported and (place.is_global or place in program.captured)


def _drop(program: Program, place: Place, store: Store) -> None:
    owner, site, effects = store.owner, store.site, program.effects
    if type(owner) is Table:
        if store.value and effects.is_pure(store.value):
            owner.fields = [(field, value) for field, value in owner.fields if field is not place]
            program.edited(site)
    elif store.target is None:
        return
    elif type(owner) is Update or (type(owner) is Assign and len(owner.targets) == 1):
        program.replace_statement(site, effects.leftovers(owner.expressions, owner.origin))
    elif type(owner) is Assign and store.value and len(owner.targets) == len(owner.values):
        if is_open(owner.values) or effects.of_all([store.target, store.value])[1]:
            return
        owner.targets.remove(store.target)
        owner.values.remove(store.value)
        program.edited(site)
