"""A class for each kind of type, with all that its values do."""

from . import dicts, flags, functions, iterators, lists, mixed, wrappers  # noqa: F401
