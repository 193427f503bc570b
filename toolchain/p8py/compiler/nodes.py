"""The decorator for the compiler's many small classes."""

from dataclasses import dataclass, field, fields
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform

_T = TypeVar("_T")


@recursive_repr()
def _show(self: Any) -> str:
    return f"{type(self).__name__}({', '.join(repr(getattr(self, each.name)) for each in fields(self))})"


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def compiler_node(cls: type[_T]) -> type[_T]:
    """A dataclass that compares by identity. Writing a repr and a docstring for each would slow every start."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    type.__setattr__(cls, "__repr__", _show)
    return dataclass(eq=False, repr=False, slots=True)(cls)
