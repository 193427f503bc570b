"""A class for each kind of type, with all that its values do."""

from . import enum_kinds, mixed, objects, scalars, sequences, tables  # noqa: F401
