from enum import Enum, StrEnum


class Day(Enum):
    START = 1


class Night(Enum):
    START = 2


class Key(StrEnum):
    UP = "up"


def first(phases):
    for phase in phases:
        print(phase["START"].value)  # refused


def plain(names):
    for name in names:
        print(type(name) is str)  # refused


first([Day, Night])
plain(["left", Key.UP])
