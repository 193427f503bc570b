"""The root of the typed program's expressions, and constants. Cells and enums hold them; `ir/` has the rest."""

from __future__ import annotations

from typing import TypeAlias

from ..nodes import compiler_node
from .base import Type

Scalar: TypeAlias = bool | int | float | str | None


@compiler_node
class Expr:
    type: Type


@compiler_node
class Const(Expr):
    value: Scalar  # a float lies on the 16.16 grid, and a string has one character for each P8SCII code
    spelled: Expr | None = None  # how the source said it, for carts that are not optimised
