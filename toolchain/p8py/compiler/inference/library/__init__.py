"""The builtins, library functions and methods that compile. Each is a rule in a table, under its Python name."""

from . import (  # noqa: F401  # they fill the table
    api,
    callables,
    combinators,
    conversions,
    iteration,
    map_objects,
    maths,
    plain_data,
    records,
    reductions,
    strings,
)
from .strings import folded
from .table import FORMS, builtin, builtin_names, call, constant, exists, has_rule, method_name, split, takes_spread

__all__ = [
    "FORMS",
    "builtin",
    "builtin_names",
    "call",
    "constant",
    "exists",
    "folded",
    "has_rule",
    "method_name",
    "split",
    "takes_spread",
]
