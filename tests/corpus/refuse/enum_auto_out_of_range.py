from enum import Enum, auto


class Level(Enum):
    LAST = 32767
    BEYOND = auto()  # refused
