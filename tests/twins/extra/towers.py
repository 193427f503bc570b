"""Towers: build beside the road, and stop the creeps before they reach its end."""

from dataclasses import dataclass
from typing import NamedTuple

from p8py import btnp, circfill, cls, line, mid, print, rect, rectfill, sgn, srand

TILE = 8
BUILD, SWITCH = 4, 5
DARK_GREEN, BROWN, WHITE, RED, YELLOW = 3, 4, 7, 8, 10
ROAD = [(4, 28), (100, 28), (100, 68), (28, 68), (28, 124)]
SPAWN_INTERVAL = 16
BOUNTY = 4


class Design(NamedTuple):
    name: str
    cost: int
    reach: int
    damage: int
    reload: int
    color: int


DESIGNS = [Design("arrow", 10, 28, 1, 6, 6), Design("cannon", 25, 20, 5, 20, 0)]


class Creep:
    def __init__(self, health: int) -> None:
        self.x, self.y = ROAD[0]
        self.health = health
        self.leg = 1

    @property
    def arrived(self) -> bool:
        return self.leg == len(ROAD)

    def walk(self) -> None:
        goal_x, goal_y = ROAD[self.leg]
        if self.x != goal_x:
            self.x += 2 * int(sgn(goal_x - self.x))
        elif self.y != goal_y:
            self.y += 2 * int(sgn(goal_y - self.y))
        else:
            self.leg += 1


@dataclass
class Tower:
    design: Design
    x: int
    y: int
    cooldown: int = 0
    target: Creep | None = None

    def in_reach(self, creep: Creep) -> bool:
        return abs(creep.x - self.x) + abs(creep.y - self.y) <= self.design.reach

    def update(self, creeps: list[Creep]) -> None:
        self.target = None
        self.cooldown = max(0, self.cooldown - 1)
        nearby = [creep for creep in creeps if self.in_reach(creep)]
        if nearby and self.cooldown == 0:
            self.target = min(nearby, key=lambda creep: creep.health)
            self.target.health -= self.design.damage
            self.cooldown = self.design.reload

    def draw(self) -> None:
        rectfill(self.x - 3, self.y - 3, self.x + 3, self.y + 3, self.design.color)
        if self.target is not None:
            line(self.x, self.y, self.target.x, self.target.y, YELLOW)


class Game:
    def __init__(self) -> None:
        self.towers: list[Tower] = []
        self.creeps: list[Creep] = []
        self.x, self.y = 60, 44
        self.choice = 0
        self.gold = 40
        self.lives = 5
        self.frame = 0

    @property
    def design(self) -> Design:
        return DESIGNS[self.choice]

    def build(self) -> None:
        taken = any((tower.x, tower.y) == (self.x, self.y) for tower in self.towers)
        if not taken and self.gold >= self.design.cost:
            self.gold -= self.design.cost
            self.towers.append(Tower(self.design, self.x, self.y))

    def handle_input(self) -> None:
        self.x = mid(4, self.x + TILE * (int(btnp(1)) - int(btnp(0))), 124)
        self.y = mid(12, self.y + TILE * (int(btnp(3)) - int(btnp(2))), 124)
        if btnp(SWITCH):
            self.choice = (self.choice + 1) % len(DESIGNS)
        if btnp(BUILD):
            self.build()

    def update(self) -> None:
        self.handle_input()
        self.frame += 1
        if self.frame % SPAWN_INTERVAL == 0:
            self.creeps.append(Creep(health=3 + self.frame // 40))
        for tower in self.towers:
            tower.update(self.creeps)
        for creep in list(self.creeps):
            creep.walk()
            if creep.health <= 0:
                self.gold += BOUNTY
                self.creeps.remove(creep)
            elif creep.arrived:
                self.lives -= 1
                self.creeps.remove(creep)


game = Game()


def _init() -> None:
    srand(7)


def _update() -> None:
    global game
    if game.lives > 0:
        game.update()
    elif btnp(BUILD):
        game = Game()


def _draw() -> None:
    cls(DARK_GREEN)
    for (x0, y0), (x1, y1) in zip(ROAD, ROAD[1:]):
        rectfill(min(x0, x1) - 4, min(y0, y1) - 4, max(x0, x1) + 3, max(y0, y1) + 3, BROWN)
    for tower in game.towers:
        tower.draw()
    for creep in game.creeps:
        circfill(creep.x, creep.y, 1 + min(creep.health // 2, 2), RED)
    rect(game.x - 4, game.y - 4, game.x + 4, game.y + 4, WHITE)
    print(f"{game.design.name} ${game.design.cost}  gold {game.gold}  lives {game.lives}", 1, 1, WHITE)
    if game.lives <= 0:
        print("overrun!", 48, 90, RED)
