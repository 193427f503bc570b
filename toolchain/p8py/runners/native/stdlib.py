"""The members of `random` and `math` that are rules in the compiler. `p8py.stdlib` has the rest."""

import math
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from p8py._api import host
from p8py.runners.native.functions import FUNCTIONS
from p8py.runners.native.values import Infinity, cut, in_range, is_wide

__tracebackhide__ = True


def _choice(seq: Sequence[Any]) -> Any:
    if not FUNCTIONS["len"](seq):
        raise IndexError("Cannot choose from an empty sequence")
    return seq[host.calls["rnd_index"](len(seq))]


def _floor(x: float) -> int:
    return math.floor(x if is_wide(x) else cut(x))


def _ceil(x: float) -> Any:
    return in_range(math.ceil(x if is_wide(x) else cut(x)), "the number rounded up", is_wide(x))


def _module(name: str, **members: object) -> ModuleType:
    def refuse(missing: str) -> None:
        raise AttributeError(f"a cart has no {name}.{missing}")

    module = ModuleType(name)
    vars(module).update(members, __getattr__=refuse)
    return module


MODULES = {
    "random": _module("random", choice=_choice),
    "math": _module("math", floor=_floor, ceil=_ceil, inf=Infinity(math.inf)),
}
