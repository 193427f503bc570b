from enum import Enum


def describe(unit=None):
    return "nobody" if unit is None else "somebody"


class Unit:
    label = describe


Unit.label = describe
print(Unit().label())  # refused


class Sides:
    left, right = 1, 2
    left, right = right, left  # refused


class Level(Enum):
    __secret = 1  # refused
