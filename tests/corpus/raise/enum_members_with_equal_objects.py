from enum import Enum


class Foe(Enum):
    RAT = {"hp": 1}
    MOUSE = {"hp": 1}  # raises ValueError
