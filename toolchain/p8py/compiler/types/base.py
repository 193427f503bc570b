"""What every type must say of itself, the scalars, and unions."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import field
from itertools import combinations

from ..nodes import compiler_node

DEEPEST_TYPE = 10


class Type:
    """A type and its layout: how the cart holds its values. What they do is in `inference/behaviours/`."""

    __slots__ = ()

    is_sequence = False  # Python indexes and slices it by position, and its items may be anything
    is_markable = False  # it gets a metatable as it joins a union, if a test there needs one

    @property
    def kind(self) -> str:
        """The name that its behaviour and its methods go by, such as "list"."""
        raise NotImplementedError

    def __str__(self) -> str:
        """As messages show it."""
        return self.kind

    @property
    def lua_type(self) -> str:
        """What Lua's `type` says of it."""
        return "table"

    @property
    def numeric(self) -> Numeric | None:
        """The number or bool that it is to Python's arithmetic."""
        return None

    @property
    def is_whole(self) -> bool:
        """Whether the cart holds it as a number with no fraction."""
        return False

    @property
    def is_text(self) -> bool:
        """Whether it is a `str`, or inherits from that."""
        return self is STR

    @property
    def is_tagged(self) -> bool:
        """Whether its values are strings that no other type's can be."""
        return False

    def tag(self) -> bool:
        """Has it held that way, if it can be."""
        return False

    @property
    def tuple_items(self) -> tuple[Type, ...] | None:
        """The item types, if it is a tuple of known length, named or not."""
        return None

    @property
    def parts(self) -> tuple[Type, ...]:
        """The types of its items, keys or members."""
        return ()

    @property
    def depth(self) -> int:
        """How deeply it nests with no cell in between."""
        return 0

    @property
    def group(self) -> Hashable:
        """Types of one group join into a single type. A union has at most one member from each."""
        return self.kind

    @property
    def widened_from(self) -> str:
        """The kind of class whose objects it may have taken in, and then holds as its own."""
        return "StrEnum" if self is STR else ""

    @property
    def wider_group(self) -> Hashable:
        """Another group, which takes it in if a union has both."""
        return None

    def widened(self) -> Type:
        """What it becomes when it meets another type of its group."""
        return self

    def joined(self, other: Type) -> Type:
        """See `join`. The other is of its group, and both have been widened."""
        return self

    def is_held_as(self, wider: Type) -> bool:
        """See `same_layout`. Neither is None or a union."""
        return True

    def is_like(self, other: Type, depth: int) -> bool:
        """See `are_alike`. The other is of its group."""
        mine, theirs = self.parts, other.parts
        pairs = zip(mine, theirs) if len(mine) == len(theirs) else combinations(mine + theirs, 2)
        return all(are_alike(x, y, depth + 1) for x, y in pairs)

    def fingerprint(self, enclosing: tuple[object, ...] = ()) -> Hashable:
        """Equal for two types that can share one compiled function. `enclosing` are the cells that it is inside."""
        return (type(self), *(part.fingerprint(enclosing) for part in parts)) if (parts := self.parts) else self


@compiler_node
class Simple(Type):
    kind: str = field()
    lua_type: str = "number"

    def __str__(self) -> str:
        return "..." if self is NEVER else self.kind


NEVER = Simple("nothing")  # no value gets here: not yet seen, already refused, or past a call that never returns
NONE = Simple("None", "nil")
STR = Simple("str", "string")
OPAQUE = Simple("object")  # something that only generated code handles, such as a packed key


@compiler_node
class Numeric(Type):
    """A bool, which is a Lua boolean, or else which kinds of number a value may be."""

    kind: str = field()
    may_be_int: bool = False
    may_be_float: bool = False
    lua_type: str = "number"
    is_whole: bool = False
    group: str = "number"

    def __str__(self) -> str:
        return "Long" if self is LONG else self.kind

    @property
    def numeric(self) -> Numeric:
        return self

    @property
    def widened_from(self) -> str:
        return "IntEnum" if self.may_be_int else ""

    def joined(self, other: Type) -> Type:
        return self if self is other else LONG if {self, other} == {INT, LONG} else NUMBER

    def is_held_as(self, wider: Type) -> bool:
        if self is BOOL or (LONG in (self, wider) and wider.numeric):
            return self is wider
        return True


BOOL = Numeric("bool", lua_type="boolean", group="bool")
INT = Numeric("int", may_be_int=True, is_whole=True)
LONG = Numeric("int", may_be_int=True)  # an int of 32 bits, held as `value>>16`
FLOAT = Numeric("float", may_be_float=True)
NUMBER = Numeric("float", may_be_int=True, may_be_float=True)  # what the annotation `float` admits


class Mixed(Type):
    """A value of one of several types, each held as it is alone."""

    __slots__ = ()

    def __str__(self) -> str:
        return " | ".join(map(str, members(self)))

    @property
    def depth(self) -> int:
        return max(part.depth for part in self.parts)


@compiler_node
class Maybe(Mixed):
    inner: Type
    kind = "optional"

    @property
    def parts(self) -> tuple[Type, ...]:
        return (self.inner,)


@compiler_node
class Union(Mixed):
    members: tuple[Type, ...]  # None is never among them: `Maybe` adds it
    kind = "union"

    @property
    def parts(self) -> tuple[Type, ...]:
        return self.members

    def fingerprint(self, enclosing: tuple[object, ...] = ()) -> Hashable:
        return frozenset(member.fingerprint(enclosing) for member in self.members)


def maybe(inner: Type) -> Type:
    if inner is NEVER:
        return NONE
    return inner if may_be_none(inner) else Maybe(inner)


def may_be_none(type_: Type) -> bool:
    return type_ is NONE or isinstance(type_, Maybe)


def present(type_: Type) -> Type:
    """The type with None taken out."""
    return type_.inner if isinstance(type_, Maybe) else NEVER if type_ is NONE else type_


def is_mixed(type_: Type) -> bool:
    return isinstance(present(type_), Union)


def members(type_: Type) -> tuple[Type, ...]:
    """The single types that a value may have, None among them."""
    if isinstance(type_, Maybe):
        return *members(type_.inner), NONE
    return type_.members if isinstance(type_, Union) else () if type_ is NEVER else (type_,)


def one_of(options: Sequence[Type]) -> Type:
    """Undoes `members`."""
    others = tuple(option for option in options if option is not NONE)
    inner = Union(others) if len(others) > 1 else others[0] if others else NEVER
    return maybe(inner) if len(others) < len(options) else inner


def has_wide(type_: Type) -> bool:
    return type_ is LONG or (isinstance(type_, Mixed) and LONG in members(type_))


def is_tristate(type_: Type) -> bool:
    """Beside a bool, None cannot be spelt false."""
    return isinstance(type_, Maybe) and BOOL in members(type_.inner)


def may_be_false(type_: Type) -> bool:
    """Whether a table may hold it as `false`, so that only `nil` shows that there is no item."""
    return BOOL in members(type_) or may_be_none(type_)


def counterpart(member: Type, wider: Type) -> Type | None:
    """The member of the wider type that holds values of this one."""
    by_group = {each.group: each for each in members(wider)}
    return by_group.get(member.group) or (by_group.get("tuple") if member.tuple_items is not None else None)


def join(a: Type, b: Type) -> Type:
    """The narrowest type that holds both; `a` itself if that will do."""
    if a is b or b is NEVER:
        return a
    if a is NEVER:
        return b
    if may_be_none(a) or may_be_none(b):
        inner = join(present(a), present(b))
        return a if may_be_none(a) and inner is present(a) else maybe(inner)
    if a.group == b.group and not isinstance(a, Union):
        return a.widened().joined(b.widened())
    found = {member.group: member for member in members(a)}
    for member in members(b):
        found[member.group] = join(found.get(member.group, NEVER), member)
    taken_in = [member for member in found.values() if member.wider_group in found]
    if len(taken_in) == 1:
        group = taken_in[0].wider_group
        found[group] = found[group].joined(found.pop(taken_in[0].group).widened())
    return a if tuple(found.values()) == members(a) else one_of(tuple(found.values()))


def join_all(types: Iterable[Type]) -> Type:
    joined: Type = NEVER
    for type_ in types:
        joined = join(joined, type_)
    return joined


def same_layout(source: Type, target: Type) -> bool:
    """Whether a value needs no conversion to be held, loose or inside a container, as the wider type."""
    if source is target or source is NEVER:
        return True
    if source is NONE:
        return not is_tristate(target)
    if isinstance(source, Maybe) and is_tristate(target) and not is_tristate(source):
        return False
    source, target = present(source), present(target)
    if isinstance(source, Union) or isinstance(target, Union):
        return not (source.is_markable or reshaped_members(source, target))
    return source.is_held_as(target)


def reshaped_members(source: Type, target: Type) -> list[Type]:
    """The members that the target holds in another way."""
    if set(members(target)) <= set(members(source)):
        return []
    return [each for each in members(source) if not same_layout(each, counterpart(each, target) or each)]


def are_alike(a: Type, b: Type, depth: int = 0) -> bool:
    """Whether they would join with no union, and no meeting of unrelated classes, at any depth."""
    a, b = present(a), present(b)
    if a is b or NEVER in (a, b) or depth > DEEPEST_TYPE:
        return True
    return a.group == b.group and not isinstance(a, Union) and a.is_like(b, depth)
