from dataclasses import dataclass
from typing import NamedTuple


@dataclass
class Unit:
    hp: int


class Armoured(Unit):
    @property
    def hp(self):  # refused
        return self.hidden

    @hp.setter
    def hp(self, value):
        self.hidden = value * 2


class Pair(NamedTuple):
    x: int
    y: int

    def __radd__(self, other):  # refused
        return self


def describe(unit=None):
    return "nobody" if unit is None else "somebody"


class Sign:
    label = [describe][0]
    later = None


Sign.later = describe
print(Sign().label())  # refused
print(Sign().later())  # refused
print(Sign.label(), Sign.later())


class Link:
    def __init__(self, other):  # refused
        if other is not None:
            self = other
        self.length = 1


class Base:
    def name(self):
        return "base"


class Derived(Base):
    def swap(self, other):
        self = other
        return super().name()  # refused


print(Derived().swap(Derived()), Link(None))
Unit(1).hp: int  # refused
