"""A class for each kind of type, with all that its values do."""

from . import dicts, enums, iterators, lists, mixed, numbers, objects, sets, strings, tuples  # noqa: F401
