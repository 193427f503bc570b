"""Class patterns. Python takes an attribute that is not set for a failed match, where a cart would read None."""

from functools import lru_cache
from typing import Any

from p8py.runners.native.errors import hinted

__tracebackhide__ = True


@lru_cache(maxsize=256)
def with_attributes(cls: Any, positional: int, named: tuple[str, ...]) -> Any:
    """Stands for the class in a pattern, and raises for an instance that lacks one of the pattern's attributes."""
    if not isinstance(cls, type) or cls.__module__ == "builtins":
        return cls
    fields = getattr(cls, "__match_args__", ())

    def is_instance(_: type, value: object) -> bool:
        if not isinstance(value, cls):
            return False
        for name in (*fields[:positional], *named):
            if not isinstance(getattr(type(value), name, None), property) and not hasattr(value, name):
                error = AttributeError(f"the pattern reads `{name}`, which this `{type(value).__name__}` does not have")
                raise hinted(error, f"set `self.{name}` in `__init__`, if only to None")
        return True

    return type("Pattern", (type,), {"__instancecheck__": is_instance})(cls.__name__, (), {"__match_args__": fields})
