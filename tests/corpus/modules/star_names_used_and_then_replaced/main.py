from math import *

from only_one import *
from settings import *
from annotated import *
from extended import *


def speed():
    return SPEED


def bump():
    global score
    score += 1
    return score


def frame():
    return draw()


class Ship:
    size = SIZE
    turn = floor(pi)

    def __init__(self, hull=HULL):
        self.hull, self.lives = hull, self.first_lives()

    def first_lives(self):
        return LIVES


def rounded(value):
    sqrt = value + 1
    return ceil(value) + sqrt + hypot


hypot = 2  # the game's own from the start
ship = Ship()
level += 1
print(speed(), bump(), frame(), ship.size, ship.turn, ship.hull, ship.lives, level, rounded(1))
SPEED = SIZE = HULL = LIVES = score = level = pi = 50
sqrt = 4


def draw():
    return "own"


def alone():
    return 2


print(speed(), bump(), frame(), Ship().lives, level, pi, sqrt, alone())
print(shown, hidden, added)
