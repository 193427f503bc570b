"""Running a cart on lupaz8, which has PICO-8's dialect of Lua and its numbers."""

from p8py.runners.cart.runner import CartRunner

__all__ = ["CartRunner"]
