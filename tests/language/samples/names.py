import math
from dataclasses import dataclass

from p8py import circfil, cls, spr

score = 0


@dataclass
class Ship:
    health: int

    def repair(self):
        self.health = health + 1


def _update():
    score += 1
    ship = Ship(3)
    ship.repair()
    print(ship.helth, scroe)
    if btn(0):
        print(math.radians(90), random.random())


def _draw():
    cls()
    circfil(1, 2, 3)
    spr(1, 2, 3, flipx=True)
