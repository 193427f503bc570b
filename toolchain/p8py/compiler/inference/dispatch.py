"""The dispatch table. Code and types nest, so the rules are mutually recursive, but their imports run one way."""

from . import behaviours  # noqa: F401  # they fill the table of `behaviour.py`
from .checker import Checker
from .constructs import attributes, calls, conditions, definitions, expressions, statements
from .operations import comparisons, iterables, objects


class Dispatcher(Checker):
    refer = expressions.refer
    value = expressions.value
    materialise = expressions.materialise
    run = statements.run
    check_block = statements.block
    apply = calls.apply
    invoke = calls.call
    written = definitions.library_member
    call_function = calls.call_function
    generated_method = objects.generated
    attribute = attributes.value_of
    iterate = iterables.start
    truth = conditions.truth
    equal = comparisons.equal
    same_item = comparisons.same_item
