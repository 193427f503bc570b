"""Functions as values."""

from __future__ import annotations

from types import FunctionType

from ...ir import build as b
from ...ir.nodes import Expr
from ...refusal import Mismatch, Refusal
from ...types import model as t
from ...types.classes import Class
from ..behaviour import Behaviour
from ..operations import closures, signatures
from ..references import Applied, Arguments, Value


class Function(Behaviour[t.Callback], kinds="function", like=[FunctionType]):
    placeholder = "<function>"

    def comparable(self, left: Expr, right: Expr) -> tuple[Expr, Expr] | None:
        if (other := t.present(right.type)).kind != "function":
            return None
        t.join(self.type, other)
        self.c.watch(signature := self.type.signature.root)
        signature.note_tests("==")
        if signature.has_copies:
            message = "one of these may be a method that is bound afresh each time, so they cannot be compared"
            hint = "use `==`, on functions or the methods of a plain class; wrap any other method in a function"
            raise Refusal(message, hint)
        return left, right

    def note_identity_test(self) -> None:
        self.type.signature.note_tests("is")

    def has_attribute(self, name: str) -> bool:
        return name in self.c.program.stored or super().has_attribute(name)

    def entries(self, value: Expr, name: str) -> Expr | None:
        c = self.c
        if name not in c.program.stored or name.startswith("__"):
            return None
        c.put(c.program.function_attributes, t.BOOL)
        found = c.apply(c.written("function._attributes_of"), closures.identity(c, value))
        return None if found.type is t.NEVER else found

    def get_attribute(self, value: Expr, name: str) -> Value:
        if name == "__name__":
            return signatures.query(self.c, value, name, t.STR)
        if name != "cache_clear":
            raise Mismatch(f"a function has no attribute `{name}` in a cart", "to call it, add `()`")
        held = self.c.temp(value)
        return Applied(lambda args: signatures.query(self.c, held, "__clear", t.NONE))

    def set_attribute(self, value: Expr, name: str, new: Expr) -> None:
        raise Refusal(f"a function's `{name}` cannot be assigned", "to copy a name, use `@functools.wraps`")

    def call(self, value: Expr, args: Arguments) -> Value:
        return signatures.call(self.c, value, args)

    def can_change(self, enclosing: tuple[Class, ...] = ()) -> bool:
        """A plain function is its own copy."""
        self.c.read(result := self.type.signature.root.result)
        return closures.HOLDS_OBJECTS in result.root.traits

    def text(self, value: Expr) -> Expr:
        raise b.unsupported("make text of", value, hint="to call it, add `()`")
