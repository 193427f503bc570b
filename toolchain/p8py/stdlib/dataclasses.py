from typing import Any

from p8py.stdlib import field_names, inline


class _Field:
    def __init__(self, name: str) -> None:
        self.name = name


@inline
def fields(class_or_instance: Any) -> Any:
    return tuple(_Field(name) for name in field_names(class_or_instance))
