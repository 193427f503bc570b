"""A roguelike: every step is a turn, and the monsters know the shortest way to you."""

import random
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from p8py import btnp, cls, print, rectfill, srand

MAP = [
    "################",
    "#......#.......#",
    "#.##...#..###..#",
    "#..#........#..#",
    "#..#...##...#..#",
    "#......##......#",
    "###.#......##.##",
    "#...#..#.......#",
    "#......#...#...#",
    "################",
]
TILE = 8
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
BUTTON_X = 5
DARK_GREY, GREY, WHITE, RED, YELLOW = 5, 6, 7, 8, 10
MAX_HEALTH = 12
POTION_HEALING = 4
LOG_LINES = 4
SIGHT = 8


class Species(NamedTuple):
    name: str
    color: int
    health: int
    damage: int


HERO = Species("you", WHITE, MAX_HEALTH, 3)
MONSTERS = [Species("rat", 4, 2, 1), Species("goblin", 11, 4, 2), Species("ogre", 14, 7, 4)]


@dataclass
class Actor:
    species: Species
    x: int
    y: int
    health: int

    def attack(self, target: "Actor") -> None:
        damage = random.randint(1, self.species.damage)
        target.health = max(0, target.health - damage)
        say(f"{self.species.name} hit {target.species.name} for {damage}")


hero: Actor
monsters: list[Actor] = []
potions: list[tuple[int, int]] = []
log: list[str] = []
depth = 0


def say(message: str) -> None:
    log.append(message)
    if len(log) > LOG_LINES:
        log.pop(0)


def is_floor(x: int, y: int) -> bool:
    return MAP[y][x] != "#"


def monster_at(x: int, y: int) -> Actor | None:
    for monster in monsters:
        if (monster.x, monster.y) == (x, y):
            return monster
    return None


def free_tile() -> tuple[int, int]:
    while True:
        x, y = random.randint(4, 14), random.randint(1, 8)
        if is_floor(x, y) and monster_at(x, y) is None:
            return x, y


def descend() -> None:
    global depth, potions
    depth += 1
    hero.x, hero.y = 1, 1
    for _ in range(depth + 2):
        species = random.choice(MONSTERS)
        x, y = free_tile()
        monsters.append(Actor(species, x, y, species.health))
    potions = [free_tile() for _ in range(2)]
    say(f"welcome to floor {depth}")


def new_game() -> None:
    global hero, depth
    hero = Actor(HERO, 1, 1, HERO.health)
    depth = 0
    monsters.clear()
    log.clear()
    descend()


def distances_to_hero() -> dict[tuple[int, int], int]:
    distances = {(hero.x, hero.y): 0}
    queue = deque([(hero.x, hero.y)])
    while queue:
        x, y = queue.popleft()
        for dx, dy in STEPS:
            tile = (x + dx, y + dy)
            if is_floor(*tile) and tile not in distances:
                distances[tile] = distances[x, y] + 1
                queue.append(tile)
    return distances


def move_monsters() -> None:
    distances = distances_to_hero()
    for monster in monsters:
        distance = distances[monster.x, monster.y]
        if distance == 1:
            monster.attack(hero)
        elif distance <= SIGHT:
            options = [(monster.x + dx, monster.y + dy) for dx, dy in STEPS]
            x, y = min(options, key=lambda tile: distances.get(tile, 99))
            if monster_at(x, y) is None:
                monster.x, monster.y = x, y


def take_turn(dx: int, dy: int) -> None:
    x, y = hero.x + dx, hero.y + dy
    target = monster_at(x, y)
    if target is not None:
        hero.attack(target)
        if target.health == 0:
            monsters.remove(target)
            say(f"the {target.species.name} dies")
    elif is_floor(x, y):
        hero.x, hero.y = x, y
        if (x, y) in potions:
            potions.remove((x, y))
            hero.health = min(MAX_HEALTH, hero.health + POTION_HEALING)
    move_monsters()
    if not monsters:
        descend()


def _init() -> None:
    srand(7)
    new_game()


def _update() -> None:
    if hero.health == 0:
        if btnp(BUTTON_X):
            new_game()
        return
    for button, (dx, dy) in enumerate(STEPS):
        if btnp(button):
            take_turn(dx, dy)
            break


def draw_glyph(glyph: str, x: int, y: int, color: int) -> None:
    print(glyph, x * TILE + 2, y * TILE + 1, color)


def _draw() -> None:
    cls()
    for y, row in enumerate(MAP):
        for x, tile in enumerate(row):
            if tile == "#":
                rectfill(x * TILE, y * TILE, x * TILE + 6, y * TILE + 6, DARK_GREY)
    for x, y in potions:
        draw_glyph("!", x, y, YELLOW)
    for monster in monsters:
        draw_glyph(monster.species.name[0], monster.x, monster.y, monster.species.color)
    draw_glyph("@", hero.x, hero.y, WHITE if hero.health > 0 else RED)
    print(f"hp {hero.health}/{MAX_HEALTH}  floor {depth}", 2, 84, YELLOW)
    for index, message in enumerate(log):
        print(message, 2, 96 + index * 7, WHITE if index == len(log) - 1 else GREY)
