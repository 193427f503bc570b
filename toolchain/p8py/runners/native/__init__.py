"""Running a game's Python on CPython, with the console's arithmetic.

Modules are read with CPython's own `ast` and rewritten, as pytest rewrites asserts. Nothing here is shared with the
compiler's front end, which is why it means something when the two agree.
"""

from p8py.runners.native.runner import NativeRunner

__all__ = ["NativeRunner"]
